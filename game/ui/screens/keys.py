"""The list on F1."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.brush import Brush
from game.ui.screens.page import Page, draw_sheet
from game.ui.theme import SEPIA, WHITE
from game.ui.widgets import BODY, STRIPE, STRONG, Button

if TYPE_CHECKING:
    from game.ui.app import App

_ANYWHERE = (("F1", "This list"), ("F11", "Full screen, or a window"))
_ON_A_SHEET = (("Enter", "Press the gold button"), ("Esc", "Go back"))
_PITCH, _KEY = 36, 176


class Keys(Page):
    def __init__(self, app: "App", keys: Sequence[tuple[str, str]]) -> None:
        """Those of the screen beneath; the keys that work everywhere are added."""
        super().__init__(app)
        self._keys = [*(keys or _ON_A_SHEET), *_ANYWHERE]
        self._rows = (len(self._keys) + 1) // 2

    @property
    def _sheet(self) -> FRect:
        return self.centred(1260, 250 + _PITCH * self._rows)

    def enter(self) -> None:
        self.add_buttons(self._sheet, [Button("Close", self.back)])

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "Keys", "The mouse can do all of this too")
        for number, (key, does) in enumerate(self._keys):
            column, line = divmod(number, self._rows)
            row = FRect(room.left + column * (room.w / 2 + 12), room.top + line * _PITCH, room.w / 2 - 12, _PITCH)
            if line % 2:
                brush.fill(row, STRIPE)
            cap = FRect(0, 0, min(_KEY - 8, max(34, brush.measure(key, STRONG) + 20)), 27)
            cap.midright = row.left + _KEY, row.centery
            brush.plate(cap, WHITE, SEPIA)
            brush.text(key, cap.center, STRONG, "centre", cap.w - 6)
            brush.text(does, (cap.right + 16, row.centery), BODY._replace(size=19), room=row.w - _KEY - 20)
