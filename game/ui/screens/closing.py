"""The verdict, and what became of everyone."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import HUMAN
from game.engine.match import Match
from game.storage.games import Game, fresh_seed
from game.ui.brush import Brush, Style
from game.ui.play.front import Front
from game.ui.report.screen import Report
from game.ui.screens import starting
from game.ui.screens.menu import Menu
from game.ui.screens.page import BUTTON_HEIGHT, Page, draw_sheet
from game.ui.theme import MASONRY_EDGE, NAVY, SEPIA, Face
from game.ui.widgets import ASIDE, BODY, HARM, HEAD, STRIPE, STRONG, Button

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMNS = 3


class Closing(Page):
    def __init__(self, app: "App", front: Front, game: Game, side: str) -> None:
        super().__init__(app)
        match = game.match
        self._game, self._side = game, side
        self._verdict = match.result.verdict if match.result else ""
        self._aftermath = front.aftermath(match.view(side))

    @property
    def _sheet(self) -> FRect:
        return self.centred(1560, 868)

    def enter(self) -> None:
        app, game = self.app, self._game
        buttons = [
            Button("See the field", self.back),
            Button("Replay", lambda: starting.replay(app, game, self._side)),
            Button("Play again", self._play_again),
            Button("Main menu", lambda: app.show(Menu(app))),
            Button("Report", lambda: app.push(Report(app, game))),
        ]
        self.add_buttons(self._sheet, buttons)

    def _play_again(self) -> None:
        battle = self._game.battle
        starting.start(self.app, Game(battle, Match(battle.rules, fresh_seed()), dict(self._game.players)))

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, self._verdict, self._aftermath.reason)
        if set(self._game.players.values()) != {HUMAN}:
            words = "On the field, “Why?” in the log now gives the computer's reasons."
            brush.text(words, (room.left + 10, room.bottom + 16 + BUTTON_HEIGHT / 2), ASIDE._replace(size=18))
        figures, rolls = self._aftermath.figures, self._aftermath.rolls
        for number, (figure, what) in enumerate(figures):
            x = room.centerx + (number - (len(figures) - 1) / 2) * 210
            brush.text(figure, (x, room.top + 26), Style(Face.BOLD, 42, MASONRY_EDGE), "centre")
            brush.text(what, (x, room.top + 60), ASIDE._replace(size=18), "centre", 200)
        tiers = [rolls[at : at + _COLUMNS] for at in range(0, len(rolls), _COLUMNS)]
        lines = [max(len(fates) for _, fates in tier) + 2 for tier in tiers]
        top, width = room.top + 92, room.w / _COLUMNS
        pitch = min(27, (room.bottom - top + 20) / max(1, sum(lines)))
        for tier, depth in zip(tiers, lines, strict=True):
            for column, (title, fates) in enumerate(tier):
                row = FRect(room.left + width * column + 10, top, width - 20, pitch)
                brush.text(title.upper(), row.midleft, HEAD, room=row.w)
                brush.rule(row.left, row.right, row.bottom - 2, SEPIA)
                for number, fate in enumerate(fates):
                    row.move_ip(0, pitch)
                    if number % 2:
                        brush.fill(row, STRIPE)
                    name = BODY if fate.fallen else STRONG.inked(NAVY)
                    used = brush.text(fate.name, row.move(4, 0).midleft, name, room=row.w * 0.46)
                    style = ASIDE.inked(HARM) if fate.fallen else ASIDE
                    brush.text(fate.words, row.move(-4, 0).midright, style, "right", row.w - used - 18)
            top += depth * pitch
