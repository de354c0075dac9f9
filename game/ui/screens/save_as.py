"""Saving under a name."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.storage.folders import saves_folder
from game.storage.saves import Game, path_for_name, write_save
from game.ui.brush import Action, Brush
from game.ui.screens.dialogs import Dialog
from game.ui.screens.page import MARGIN, Page, draw_sheet
from game.ui.widgets import ASIDE, Button

if TYPE_CHECKING:
    from game.ui.app import App


class SaveAs(Page):
    def __init__(self, app: "App", game: Game, saved: Action, then: Action | None = None) -> None:
        """`saved` is done once the file is written, and `then` in place of saying so."""
        super().__init__(app)
        self._game, self._saved, self._then = game, saved, then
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
        self._saved()
        self.app.pop()
        if self._then:
            self._then()
        else:
            self.app.tell("Saved", f"The battle is saved as {path}")
