"""Saving under a name, and if need be in another folder."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.storage.errors import FileError
from game.storage.files import as_path
from game.storage.folders import saves_folder
from game.storage.games import Game
from game.storage.saves.listing import path_for_name
from game.storage.saves.writing import write_proved_save
from game.ui.brush import Action, Brush
from game.ui.screens.dialogs import Dialog
from game.ui.screens.page import MARGIN, Page, draw_sheet
from game.ui.showable import showable
from game.ui.widgets import ASIDE, Button

if TYPE_CHECKING:
    from game.ui.app import App

_TITLE_BYTES = 48  # leaves room for the turn, within the letters that may be typed
_LONGEST_NAME, _LONGEST_FOLDER = 60, 250
_ELSEWHERE = "The folder, in full. Load does not list it: to open the save, drop it on the window."


class SaveAs(Page):
    def __init__(self, app: "App", game: Game, saved: Action, then: Action | None = None) -> None:
        """`saved` is done once the file is written, and `then` in place of saying so."""
        super().__init__(app)
        self._game, self._saved, self._then = game, saved, then
        turn = game.match.turn
        title = showable(game.battle.rules.scenario.title).encode()[:_TITLE_BYTES].decode(errors="ignore")
        self._name = f"{title.strip()}, {f'turn {turn}' if turn else 'set-up'}"
        self._folder: str | None = None  # as typed; None for the saves folder

    @property
    def _sheet(self) -> FRect:
        return self.centred(720, 340 if self._folder is None else 400)

    def enter(self) -> None:
        self.app.gui.clear()
        other = Button("Another folder", self._go_elsewhere)
        if self._folder is not None:
            other = Button("Usual folder", partial(self._choose, None))
        self.add_buttons(self._sheet, [Button("Cancel", self.back), other, Button("Save", self._save)])
        self._add_entry(120, "_name", _LONGEST_NAME)
        if self._folder is not None:
            self._add_entry(180, "_folder", _LONGEST_FOLDER)

    def _add_entry(self, down: float, field: str, most: int) -> None:
        sheet = self._sheet
        place = self.app.brush().pixels(FRect(sheet.left + MARGIN, sheet.top + down, sheet.w - 2 * MARGIN, 46))
        self.app.gui.entry(place, getattr(self, field), partial(setattr, self, field), self._save, most)

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "Save the battle")
        if self._folder is None:
            brush.paragraph(f"Saves are kept in {saves_folder()}", room.move(0, 72), ASIDE)
        else:
            brush.paragraph(_ELSEWHERE, room.move(0, 132), ASIDE)

    def _go_elsewhere(self) -> None:
        self._choose(self._folder or os.path.expanduser("~"))  # noqa: PTH111 (it never raises)

    def _choose(self, folder: str | None) -> None:
        self._folder = folder
        self.enter()

    def _save(self) -> None:
        path = path_for_name(self._name)
        if self._folder is not None:
            folder = as_path(os.path.expanduser(self._folder.strip().strip('"')))  # noqa: PTH111
            if not (folder.is_absolute() and os.path.isdir(folder)):  # noqa: PTH112 (nor does this)
                self.app.tell("There is no such folder", f'Give the whole path of a folder, not "{self._folder}".')
                return
            path = folder / path.name
        if os.path.lexists(path):
            answers = [Button("Replace it", partial(self._write, path)), Button("Keep it", None)]
            self.app.push(Dialog(self.app, "That name is taken", f"There is a save called {path.name}.", answers))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            write_proved_save(path, self._game)
        except FileError as error:
            again = Button("Try again", partial(self._write, path))
            answers = [Button("Close", None), Button("Another folder", self._go_elsewhere), again]
            words = f"{error}. Earlier saves are untouched."
            self.app.push(Dialog(self.app, "The battle is not saved", words, answers))
            return
        self._saved()
        self.app.pop()
        if self._then:
            self._then()
        else:
            self.app.tell("Saved", f"The battle is saved as {path}")
