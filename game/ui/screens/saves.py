"""Saving under a name, loading, and continuing."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import HUMAN, levels
from game.engine.steps import side_of
from game.engine.wording import counted, listed, unknown
from game.storage.errors import FileError
from game.storage.folders import saves_folder
from game.storage.saves import Game, SaveSummary, list_saves, path_for_name, read_save, write_save
from game.ui.brush import Brush
from game.ui.play.sidebar import draw_scroll_bar
from game.ui.screens.dialogs import Dialog
from game.ui.screens.menu import start
from game.ui.screens.page import MARGIN, Page, draw_sheet
from game.ui.widgets import ASIDE, BODY, HARM, LIT, STRIPE, STRONG, Button

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 56
_CALLED = {HUMAN: ("person", "people"), "random": ("random player", "")}


def open_save(app: "App", path: Path) -> None:
    """Raises FileError, leaving whatever is on the screen as it was."""
    game = read_save(path)
    known = [HUMAN, *levels(game.match.rules.id)]
    for player in game.players.values():
        if player not in known:
            raise FileError(path, unknown("player", player, known))
    start(app, game)


def continue_latest(app: "App") -> None:
    """Opens the newest save that can be read, and says so if a newer one cannot."""
    passed_over: list[FileError] = []
    for save in list_saves(saves_folder()):
        try:
            if isinstance(save, FileError):
                raise save
            open_save(app, save.path)
        except FileError as error:
            passed_over.append(error)
            continue
        if passed_over:
            app.tell("An earlier save was opened", f"The newest one cannot be used. {passed_over[0]}")
        return
    raise passed_over[0] if passed_over else FileError(saves_folder(), "there is no save here")


def who_plays(players: Mapping[str, str]) -> str:
    """Given each seat's player: "2 people and a veteran against 4 recruits"."""
    sides: dict[str, Counter[str]] = {}
    for seat, player in players.items():
        sides.setdefault(side_of(seat), Counter())[player] += 1
    teams = (sorted(side.items(), key=lambda each: each[0] != HUMAN) for side in sides.values())
    return " against ".join(listed(starmap(_team_mates, team)) for team in teams)


def _team_mates(player: str, seats: int) -> str:
    one, many = _CALLED.get(player, (player, ""))
    return f"a {one}" if seats == 1 else counted(seats, one, many)


class SaveAs(Page):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self._game = game
        turn = game.match.turn
        self._name = f"{game.battle.rules.scenario.title}, {f'turn {turn}' if turn else 'set-up'}"

    @property
    def _sheet(self) -> FRect:
        return self.centred(720, 340)

    def enter(self) -> None:
        sheet = self._sheet
        self.add_buttons(sheet, [Button("Cancel", self.back), Button("Save", self._save)])
        place = FRect(sheet.left + MARGIN, sheet.top + 120, sheet.w - 2 * MARGIN, 46)
        self.app.gui.entry(self.app.brush().pixels(place), self._name, partial(setattr, self, "_name"), self._save)

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "Save the battle")
        brush.paragraph(f"Saves are kept in {saves_folder()}", room.move(0, 72), ASIDE)

    def _save(self) -> None:
        path = path_for_name(self._name)
        if path.exists():
            answers = [Button("Replace it", partial(self._write, path)), Button("Keep it", None)]
            self.app.push(Dialog(self.app, "That name is taken", f"There is a save called {path.name}.", answers))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        write_save(path, self._game)
        self.app.pop()
        self.app.tell("Saved", f"The battle is saved as {path}")


class Load(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._saves = list_saves(saves_folder())
        self._first = 0

    @property
    def _sheet(self) -> FRect:
        return self.centred(900, 780)

    def enter(self) -> None:
        self.add_buttons(self._sheet, [Button("Back", self.back)])

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "Load a battle", "Click a save to open it" if self._saves else "")
        fit = int(room.h // _ROW)
        spare = max(0, len(self._saves) - fit)

        def scroll(notches: int) -> None:
            self._first = max(0, min(spare, self._first - notches))

        brush.spot(room, "Saves", scroll=scroll)
        if not self._saves:
            brush.text("Nothing has been saved yet.", room.center, ASIDE._replace(size=21), "centre")
        for number, save in enumerate(self._saves[self._first : self._first + fit]):
            self._paint_row(brush, FRect(room.left, room.top + _ROW * number, room.w - 14, _ROW - 4), save)
        if spare:
            draw_scroll_bar(brush, FRect(room.right - 5, room.top, 5, fit * _ROW), self._first * _ROW, spare * _ROW)

    def _paint_row(self, brush: Brush, row: FRect, save: SaveSummary | FileError) -> None:
        path = Path(save.path)
        name = path.name.removesuffix(".gz").removesuffix(".json")
        brush.fill(row, LIT if brush.spot(row, name, partial(open_save, self.app, path)) else STRIPE)
        left, first, second = row.left + 14, row.top + 16, row.top + 37
        title = "Autosave" if name.startswith("autosave-") else name
        brush.text(title, (left, first), STRONG._replace(size=19), room=row.w - 230)
        if isinstance(save, FileError):
            brush.text(f"Damaged: {save.cause}", (left, second), ASIDE.inked(HARM), room=row.w - 28)
            return
        stage = "finished" if save.finished else f"turn {save.turn}" if save.turn else "set-up"
        brush.text(f"{save.title}, {stage}: {who_plays(save.players)}", (left, second), ASIDE, room=row.w - 28)
        brush.text(f"{save.saved:%d %B %Y, %H:%M}", (row.right - 14, first), BODY, "right")
