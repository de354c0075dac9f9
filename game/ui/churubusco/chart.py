"""Blocks for a card: a chart with its live line lit, a row of large figures, a strip of steps, and switches."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.ui.blocks import Block, Buttons
from game.ui.brush import Brush, Style
from game.ui.theme import GOLD, SEPIA, Face, mix
from game.ui.widgets import ASIDE, BODY, HAIRLINE, LIT, STRIPE, STRONG, draw_button

_LINE = 20
_SWITCH = 31


@dataclass(frozen=True)
class Chart(Block):
    """The first line is the heading. With `widths`, which are shares, the second column is set from the left."""

    lines: Sequence[Sequence[str]]
    lit: Collection[int]
    widths: Sequence[float] = ()

    def height(self, brush: Brush, width: float) -> float:
        return _LINE * len(self.lines) + 7

    def draw(self, brush: Brush, rect: FRect) -> None:
        for number, cells in enumerate(self.lines):
            row = FRect(rect.left, rect.top + _LINE * number, rect.w, _LINE)
            if number in self.lit:
                brush.fill(row.inflate(8, 0), LIT)
            style = STRONG if number in self.lit else BODY.inked(SEPIA) if number else ASIDE
            x = row.left
            for column, cell in enumerate(cells):
                width = row.w * (self.widths[column] if self.widths else 1 / len(cells))
                if self.widths and column == 1:
                    brush.text(cell, (x + 4, row.centery), style._replace(size=16), room=width - 4)
                else:
                    brush.text(cell, (x + width / 2, row.centery), style._replace(size=16), "centre", width)
                x += width
        brush.rule(rect.left, rect.right, rect.top + _LINE - 1, SEPIA)
        brush.rule(rect.left, rect.right, rect.bottom - 6, HAIRLINE)


@dataclass(frozen=True)
class Steps(Block):
    """A strip of steps, with the one in hand lit."""

    names: Sequence[str]
    current: int

    def height(self, brush: Brush, width: float) -> float:
        return 29

    def draw(self, brush: Brush, rect: FRect) -> None:
        pitch = (rect.w + 2) / len(self.names)
        for number, name in enumerate(self.names):
            cell = FRect(rect.left + pitch * number, rect.top + 1, pitch - 2, 22)
            brush.fill(cell, GOLD if number == self.current else STRIPE)
            style = (
                STRONG if number == self.current else BODY.inked(mix(SEPIA, STRIPE, 0.45 * (number < self.current)))
            )
            brush.text(name, cell.center, style._replace(size=16), "centre", cell.w)


@dataclass(frozen=True)
class Switches(Block):
    """Labelled rows of buttons, which all begin and end in line."""

    rows: Sequence[Buttons]

    def height(self, brush: Brush, width: float) -> float:
        return _SWITCH * len(self.rows) + 1

    def draw(self, brush: Brush, rect: FRect) -> None:
        indent = min(rect.w * 0.4, max(brush.measure(row.label, BODY) for row in self.rows) + 10)
        for number, row in enumerate(self.rows):
            top, left = rect.top + 2 + _SWITCH * number, rect.left + indent
            brush.text(row.label, (rect.left, top + (_SWITCH - 4) / 2), BODY, room=indent - 4)
            widths = [brush.measure(button.label, Style(Face.BOLD, 16)) for button in row.buttons]
            spare = (rect.w - indent + 4 - sum(widths)) / len(widths)
            for button, width in zip(row.buttons, widths, strict=True):
                place = FRect(left, top, width + spare - 4, _SWITCH - 4)
                draw_button(brush, place, button, name=f"{row.label}: {button.label}")
                left += width + spare
