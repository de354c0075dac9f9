"""The main menu. It must open at once, so the rules are imported only when a button needs them."""

from pygame import FRect

from game.storage.folders import saves_folder
from game.ui.brush import Brush, Style
from game.ui.screens.page import Page, backdrop, draw_flourish
from game.ui.theme import BRASS, CARD, CLOTH, Face
from game.ui.widgets import DIM, Button, Look

_PANEL = 560


class Menu(Page):
    covers = True

    def enter(self) -> None:
        brush = self.app.brush()
        saved = any(saves_folder().glob("*.json*"))
        buttons = [
            Button("New battle", self._new_battle),
            Button("Continue", self._continue if saved else None),
            Button("Load", self._load if saved else None),
            Button("Quit", self.app.quit),
        ]
        for number, button in enumerate(buttons):
            place = FRect(_PANEL / 2 - 160, brush.page.centery + 10 + 68 * number, 320, 54)
            self.app.gui.button(brush.pixels(place), button, Look.CLOTH if number else Look.GOLD)

    def back(self) -> None:
        """There is nowhere to go back to."""

    def paint(self, brush: Brush) -> None:
        brush.surface.blit(backdrop(brush.surface.size), (0, 0))
        panel = FRect(0, 0, _PANEL, brush.page.h)
        brush.fill(panel, CLOTH)
        brush.outline(panel.inflate(-28, -28), BRASS)
        brush.fill(FRect(panel.right, 0, 3, panel.h), BRASS)
        x, y = panel.center
        for word, height in (("FORLORN", 270), ("HOPE", 190)):
            brush.text(word, (x, y - height), Style(Face.TITLE, 74, CARD, spacing=9), "centre")
        draw_flourish(brush, x, y - 126)
        brush.text("Tabletop wargames of desperate stands", (x, y - 90), Style(Face.PLACE, 25, BRASS), "centre")
        words = "You give the orders. The program is the umpire."
        brush.text(words, (x, panel.bottom - 56), Style(Face.ITALIC, 18, DIM), "centre")

    def _new_battle(self) -> None:
        from game.ui.screens.new_battle import NewBattle

        self.app.push(NewBattle(self.app))

    def _continue(self) -> None:
        from game.ui.screens.saves import continue_latest

        continue_latest(self.app)

    def _load(self) -> None:
        from game.ui.screens.saves import Load

        self.app.push(Load(self.app))
