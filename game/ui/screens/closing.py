"""The verdict, and what became of everyone."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import HUMAN, human_sides
from game.engine.match import Match
from game.storage.games import Game, fresh_seed
from game.ui.brush import Brush, Style
from game.ui.play.front import Fate, Front
from game.ui.report.screen import Report
from game.ui.screens import starting
from game.ui.screens.menu import Menu
from game.ui.screens.page import BUTTON_HEIGHT, Page, draw_sheet
from game.ui.theme import MASONRY_EDGE, SEPIA, Face
from game.ui.widgets import ASIDE, BODY, HARM, HEAD, STRIPE, STRONG, Button

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMNS = 3


class Closing(Page):
    def __init__(self, app: "App", front: Front, game: Game, side: str) -> None:
        super().__init__(app)
        match = game.match
        self._game, self._side = game, side
        self._verdict = _headline(game)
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
        depths, places = [0.0] * _COLUMNS, []  # in lines; each roll goes under the shortest column
        for _, fates in rolls:
            column = depths.index(min(depths))
            places.append((column, depths[column]))
            depths[column] += len(fates) + 1.6
        top, width = room.top + 92, room.w / _COLUMNS
        pitch = min(27, (room.bottom - top + 16) / max(1, *depths))
        for (column, line), (title, fates) in zip(places, rolls, strict=True):
            _draw_roll(
                brush, FRect(room.left + width * column + 10, top + line * pitch, width - 20, pitch), title, fates
            )


def _headline(game: Game) -> str:
    """Where one side is a person's, it begins with how he fared."""
    result = game.match.result
    people = human_sides(game.players)
    if result is None or result.winner is None or len(people) != 1:
        return result.verdict if result else ""
    return f"{'You win' if result.winner in people else 'You lose'}. {result.verdict}"


def _draw_roll(brush: Brush, row: FRect, title: str, fates: Sequence[Fate]) -> None:
    brush.text(title.upper(), row.midleft, HEAD, room=row.w)
    brush.rule(row.left, row.right, row.bottom - 2, SEPIA)
    for number, fate in enumerate(fates):
        row.move_ip(0, row.h)
        if number % 2:
            brush.fill(row, STRIPE)
        used = brush.text(fate.name, row.move(4, 0).midleft, BODY if fate.fallen else STRONG, room=row.w * 0.68)
        style = ASIDE.inked(HARM) if fate.fallen else ASIDE
        brush.text(fate.words, row.move(-4, 0).midright, style, "right", row.w - used - 18)
