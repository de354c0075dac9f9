"""The history, each side's aim, and how the battle is played."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.brush import Brush
from game.ui.play.front import Front
from game.ui.screens.page import Page, draw_sheet
from game.ui.widgets import BODY, HAIRLINE, HEAD, STRONG, TITLE, Button, draw_side_mark

if TYPE_CHECKING:
    from game.ui.app import App

_TEXT = BODY._replace(size=19)


class Briefing(Page):
    def __init__(self, app: "App", front: Front, sides: Sequence[str]) -> None:
        """One page for each of the sides in turn; an onlooker reads the first side's."""
        super().__init__(app)
        self._front = front
        self._sides = list(sides or front.battle.rules.sides[:1])

    @property
    def _sheet(self) -> FRect:
        return self.centred(1200, 760)

    def enter(self) -> None:
        self.add_buttons(self._sheet, [Button("Next side" if self._sides[1:] else "To the field", self._next)])

    def _next(self) -> None:
        self.app.pop()
        if self._sides[1:]:
            self.app.push(Briefing(self.app, self._front, self._sides[1:]))

    def paint(self, brush: Brush) -> None:
        scenario, side = self._front.battle.rules.scenario, self._sides[0]
        room = draw_sheet(brush, self._sheet, scenario.title, scenario.date).inflate(-16, 0)
        top = room.top + brush.paragraph(scenario.history, room, _TEXT) + 22
        left = FRect(room.left, top, room.w * 0.53 - 24, room.bottom - top)
        right = FRect(left.right + 48, top, room.right - left.right - 48, left.h)
        brush.fill(FRect(left.right + 24, top, 1, left.h - 10), HAIRLINE)
        draw_side_mark(brush, (left.left + 8, top + 14), self._front.side_number(side), 16)
        brush.text(
            f"Orders for the {self._front.side_name(side)}", (left.left + 28, top + 14), TITLE, room=left.w - 28
        )
        if briefing := scenario.briefings.get(side):
            top += 38
            top += brush.paragraph(briefing.aim, left.move_to(top=top), STRONG._replace(size=19)) + 6
            top += brush.paragraph(briefing.forces, left.move_to(top=top), _TEXT) + 12
            _points(brush, left.move_to(top=top), briefing.advice)
        brush.text("HOW TO PLAY", (right.left, right.top + 15), HEAD)
        _points(brush, right.move(0, 38), self._front.controls)


def _points(brush: Brush, rect: FRect, points: Sequence[str]) -> None:
    top = rect.top
    for point in points:
        draw_side_mark(brush, (rect.left + 6, top + _TEXT.leading / 2), None)
        top += brush.paragraph(point, FRect(rect.left + 22, top, rect.w - 22, 0), _TEXT) + 7
