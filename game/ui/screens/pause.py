"""The menu within a battle."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.brush import Action, Brush
from game.ui.screens.menu import Menu
from game.ui.screens.page import MARGIN, Page, draw_sheet
from game.ui.screens.saves import Load
from game.ui.widgets import ASIDE, Button, Look

if TYPE_CHECKING:
    from game.ui.app import App


class Pause(Page):
    def __init__(self, app: "App", save: Action, briefing: Action, seating: Action) -> None:
        super().__init__(app)
        self._save, self._briefing, self._seating = save, briefing, seating

    @property
    def _sheet(self) -> FRect:
        return self.centred(460, 656)

    def enter(self) -> None:
        app, sheet = self.app, self._sheet
        buttons = [
            Button("Resume", self.back),
            Button("Save", partial(self._instead, self._save)),
            Button("Load", partial(self._instead, lambda: app.push(Load(app)))),
            Button("Briefing and controls", partial(self._instead, self._briefing)),
            Button("Who plays", partial(self._instead, self._seating)),
            Button("Turn sound off" if app.sounds.on else "Turn sound on", self._switch_sound),
            Button("Main menu", lambda: app.show(Menu(app))),
            Button("Quit", app.quit),
        ]
        app.gui.clear()
        for number, button in enumerate(buttons):
            place = FRect(sheet.left + MARGIN, sheet.top + 116 + 56 * number, sheet.w - 2 * MARGIN, 46)
            app.gui.button(app.brush().pixels(place), button, Look.CARD if number else Look.GOLD)

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "A pause")
        words = "The battle is saved as you play. Continue, on the main menu, takes it up again."
        brush.paragraph(words, room.move_to(top=self._sheet.bottom - 84), ASIDE, "centre")

    def _instead(self, action: Action) -> None:
        self.app.pop()
        action()

    def _switch_sound(self) -> None:
        self.app.sounds.on = not self.app.sounds.on
        self.enter()
