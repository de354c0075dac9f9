"""The history, each side's aim, and how the battle is played."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.ui.brush import Brush
from game.ui.play.front import Front
from game.ui.screens.page import BUTTON_HEIGHT, MARGIN, Page, draw_sheet
from game.ui.widgets import ASIDE, BODY, HAIRLINE, HEAD, STRONG, TITLE, Button, draw_side_mark

if TYPE_CHECKING:
    from game.ui.app import App

_TEXT, _AIM = BODY._replace(size=19), STRONG._replace(size=19)
_WIDTH, _INSET = 1240, MARGIN + 8
_SURROUND = 250  # the depth of the sheet's title and buttons
_HEADS = 92  # the width of the headings beside the orders


class Briefing(Page):
    def __init__(self, app: "App", front: Front, sides: Sequence[str]) -> None:
        """One page for each of the sides in turn; an onlooker reads the first side's."""
        super().__init__(app)
        self._front = front
        self._sides = list(sides or front.battle.rules.sides[:1])

    @property
    def _sheet(self) -> FRect:
        return self.centred(_WIDTH, self.depth)

    @property
    def depth(self) -> float:
        """Of a sheet that just holds it. It is found by setting the text where nothing shows."""
        return _SURROUND + self._set(Brush(Surface((1, 1)), self.app.scale), FRect(0, 0, _WIDTH - 2 * _INSET, 0))

    def enter(self) -> None:
        self.add_buttons(self._sheet, [Button("Next side" if self._sides[1:] else "To the field", self._next)])

    def _next(self) -> None:
        self.app.pop()
        if self._sides[1:]:
            self.app.push(Briefing(self.app, self._front, self._sides[1:]))

    def paint(self, brush: Brush) -> None:
        scenario, sheet = self._front.battle.rules.scenario, self._sheet
        room = draw_sheet(brush, sheet, scenario.title, scenario.date)
        with brush.within(room):
            self._set(brush, FRect(sheet.left + _INSET, room.top, sheet.w - 2 * _INSET, 0))
        foot = sheet.left + _INSET, sheet.bottom - 34 - BUTTON_HEIGHT / 2
        brush.text("F1 lists the keys. In battle, B brings this briefing back.", foot, ASIDE._replace(size=19))

    def _set(self, brush: Brush, room: FRect) -> float:
        """Returns the height that it takes."""
        top = room.top + brush.paragraph(self._front.battle.rules.scenario.history, room, _TEXT) + 22
        left = FRect(room.left, top, room.w * 0.54 - 24, 0)
        right = FRect(left.right + 48, top, room.right - left.right - 48, 0)
        brush.text("HOW TO PLAY", (right.left, right.top + 15), HEAD)
        bottom = max(self._set_orders(brush, left), _points(brush, right.move(0, 40), self._front.controls))
        brush.fill(FRect(left.right + 24, top, 1, bottom - top), HAIRLINE)
        return bottom - room.top

    def _set_orders(self, brush: Brush, column: FRect) -> float:
        """Returns where they end."""
        front, side = self._front, self._sides[0]
        draw_side_mark(brush, (column.left + 8, column.top + 14), front.side_number(side), 16)
        heading = f"Orders for the {front.side_name(side)}"
        brush.text(heading, (column.left + 28, column.top + 14), TITLE, room=column.w - 28)
        body = FRect(column.left + _HEADS, column.top + 40, column.w - _HEADS, 0)
        if (briefing := front.battle.rules.scenario.briefings.get(side)) is None:
            return body.top
        for head, words, style in (("AIM", briefing.aim, _AIM), ("FORCES", briefing.forces, _TEXT)):
            brush.text(head, (column.left, body.top + _TEXT.leading / 2 + 1), HEAD)
            body.top += brush.paragraph(words, body, style) + 12
        if briefing.advice:
            brush.text("ADVICE", (column.left, body.top + _TEXT.leading / 2 + 1), HEAD)
        return _points(brush, body, briefing.advice)


def _points(brush: Brush, rect: FRect, points: Sequence[str]) -> float:
    """Returns where they end."""
    top = rect.top
    for point in points:
        draw_side_mark(brush, (rect.left + 6, top + _TEXT.leading / 2), None)
        top += brush.paragraph(point, FRect(rect.left + 22, top, rect.w - 22, 0), _TEXT) + 7
    return top
