"""The menu within a battle."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.brush import Action, Brush
from game.ui.screens.menu import Menu
from game.ui.screens.options import Options
from game.ui.screens.page import MARGIN, Page, draw_sheet
from game.ui.widgets import ASIDE, Button, Look

if TYPE_CHECKING:
    from game.ui.app import App

_PITCH = 54


class Pause(Page):
    def __init__(self, app: "App", own: Sequence[Button]) -> None:
        """`own` are the battle's buttons. The pause is over once one of them is pressed."""
        super().__init__(app)
        self._buttons = [
            Button("Resume", self.back),
            *(Button(each.label, each.action and partial(self._instead, each.action)) for each in own),
            Button("Settings", partial(self._instead, lambda: app.push(Options(app)))),
            Button("Keys", partial(self._instead, app.show_keys)),
            Button("Main menu", partial(self._instead, partial(app.leave, lambda: app.show(Menu(app))))),
            Button("Quit", partial(self._instead, partial(app.leave, app.quit))),
        ]

    @property
    def _sheet(self) -> FRect:
        return self.centred(460, 208 + _PITCH * len(self._buttons))

    def enter(self) -> None:
        app, sheet, self._main = self.app, self._sheet, self.back
        for number, button in enumerate(self._buttons):
            place = FRect(sheet.left + MARGIN, sheet.top + 116 + _PITCH * number, sheet.w - 2 * MARGIN, 45)
            app.gui.button(app.brush().pixels(place), button, Look.CARD if number else Look.GOLD)

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "A pause")
        words = "The battle is saved as you play. Continue, on the main menu, takes it up again."
        brush.paragraph(words, room.move_to(top=self._sheet.bottom - 84), ASIDE, "centre")

    def _instead(self, action: Action) -> None:
        self.app.pop()
        action()
