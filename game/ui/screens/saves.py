"""Saving under a name, loading, and continuing."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import HUMAN
from game.engine.steps import side_of
from game.engine.wording import counted, listed
from game.storage.errors import FileError
from game.storage.folders import saves_folder
from game.storage.saves import SaveSummary, list_saves
from game.ui.brush import Brush
from game.ui.play.sidebar import draw_scroll_bar
from game.ui.screens.page import Page, draw_sheet
from game.ui.screens.starting import open_save
from game.ui.widgets import ASIDE, BODY, HARM, LIT, STRIPE, STRONG, Button

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 56
_CALLED = {HUMAN: ("person", "people"), "random": ("random player", "")}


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
