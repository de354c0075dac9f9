"""What the selection card and the hover cards are made of: blocks, stacked one above another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface

from game.engine.commands import IllegalCommand
from game.ui.brush import Action, Brush, Style
from game.ui.theme import GOLD, INK, MASONRY_EDGE, NAVY, SEPIA, WHITE, Face
from game.ui.widgets import (
    ASIDE,
    BODY,
    HAIRLINE,
    LIT,
    STRIPE,
    STRONG,
    TAG_WIDTH,
    TITLE,
    WARNING,
    Button,
    draw_button,
    draw_tag,
    draw_tick,
    percent,
)

_BUTTON = 27
_GAP = 5


class Block(ABC):
    @abstractmethod
    def height(self, brush: Brush, width: float) -> float: ...

    @abstractmethod
    def draw(self, brush: Brush, rect: FRect) -> None: ...


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    note: str = ""
    blocks: Sequence[Block] = ()
    footer: str = ""  # on a hover card, what a click does

    def height(self, brush: Brush, width: float) -> float:
        return sum(block.height(brush, width) for block in self.blocks)

    def draw_blocks(self, brush: Brush, rect: FRect) -> None:
        top = rect.top
        for block in self.blocks:
            height = block.height(brush, rect.w)
            if brush.pixels(place := FRect(rect.left, top, rect.w, height)).colliderect(brush.surface.get_clip()):
                block.draw(brush, place)
            top += height


@dataclass(frozen=True)
class Heading(Block):
    title: str
    aside: str
    picture: Callable[[int], Surface] | None = None  # given its size in pixels

    def height(self, brush: Brush, width: float) -> float:
        return 54

    def draw(self, brush: Brush, rect: FRect) -> None:
        left = rect.left + (58 if self.picture else 0)
        if self.picture:
            brush.picture(self.picture(brush.thick(34)), (rect.left + 24, rect.centery - 2))
        brush.text(self.title, (left, rect.top + 15), TITLE, room=rect.right - left)
        brush.text(self.aside, (left, rect.top + 39), ASIDE, room=rect.right - left)


@dataclass(frozen=True)
class Words(Block):
    text: str
    rule: str = ""
    style: Style = BODY

    @classmethod
    def why_not(cls, refusal: IllegalCommand, style: Style = WARNING) -> "Words":
        return cls(refusal.reason, refusal.rule, style)

    def height(self, brush: Brush, width: float) -> float:
        return brush.depth(self.text, self.style, width - (TAG_WIDTH + 6) * bool(self.rule)) + 3

    def draw(self, brush: Brush, rect: FRect) -> None:
        width = rect.w - (TAG_WIDTH + 6) * bool(self.rule)
        brush.paragraph(self.text, FRect(rect.topleft, (width, rect.h)), self.style)
        draw_tag(brush, (rect.right, rect.top + self.style.leading / 2), self.rule)


@dataclass(frozen=True)
class Tiles(Block):
    figures: Sequence[tuple[str, str]]  # each with its caption

    def height(self, brush: Brush, width: float) -> float:
        return 54

    def draw(self, brush: Brush, rect: FRect) -> None:
        pitch = (rect.w + 4) / len(self.figures)
        for number, (figure, caption) in enumerate(self.figures):
            tile = FRect(rect.left + pitch * number, rect.top, pitch - 4, 49)
            brush.fill(tile, STRIPE)
            style = Style(Face.BOLD, 23 if len(figure) < 6 else 18)
            brush.text(figure, (tile.centerx, tile.top + 16), style, "centre", tile.w - 2)
            brush.text(caption, (tile.centerx, tile.top + 37), ASIDE, "centre", tile.w - 2)


@dataclass(frozen=True)
class Divider(Block):
    def height(self, brush: Brush, width: float) -> float:
        return 9

    def draw(self, brush: Brush, rect: FRect) -> None:
        brush.rule(rect.left, rect.right, rect.centery - 1, HAIRLINE)


@dataclass(frozen=True)
class Factor(Block):
    """A figure, its reason and its rule."""

    figure: str
    reason: str
    rule: str = ""

    def height(self, brush: Brush, width: float) -> float:
        return brush.depth(self.reason, BODY, width - 50 - TAG_WIDTH) + 1

    def draw(self, brush: Brush, rect: FRect) -> None:
        middle = rect.top + BODY.leading / 2
        brush.text(self.figure, (rect.left + 34, middle), STRONG, "right", 38)
        brush.paragraph(self.reason, FRect(rect.left + 44, rect.top, rect.w - 50 - TAG_WIDTH, rect.h), BODY)
        draw_tag(brush, (rect.right, middle), self.rule)


@dataclass(frozen=True)
class Row(Block):
    """A line of a list, with something to say at each end."""

    left: str
    right: str
    action: Action | None = None
    tip: str = ""
    ticked: bool | None = None  # None for a line with no box to tick

    def height(self, brush: Brush, width: float) -> float:
        return 25

    def draw(self, brush: Brush, rect: FRect) -> None:
        if brush.spot(rect, self.left, self.action, self.tip) and self.action:
            brush.fill(rect.inflate(12, 0), LIT)
        left = rect.left
        if self.ticked is not None:
            box, left = FRect(left, rect.centery - 8, 16, 16), left + 23
            brush.plate(box, NAVY if self.ticked else WHITE, INK, 3)
            draw_tick(brush, box.center, WHITE)
        used = brush.text(self.right, rect.midright, ASIDE, "right", rect.w * 0.62)
        brush.text(self.left, (left, rect.centery), BODY, room=rect.right - left - used - 10)


@dataclass(frozen=True)
class Odds(Block):
    """One large chance, then a bar of up to three outcomes: solid, hatched and empty."""

    chance: float
    of: str
    aside: str = ""
    outcomes: Sequence[tuple[str, float]] = ()

    def height(self, brush: Brush, width: float) -> float:
        return 54 + (24 + 22 * len(self.outcomes) if self.outcomes else 0)

    def draw(self, brush: Brush, rect: FRect) -> None:
        large = Style(Face.BOLD, 42, MASONRY_EDGE)
        left = rect.left + brush.text(percent(self.chance), (rect.left, rect.top + 25), large) + 12
        brush.text(self.of, (left, rect.top + (15 if self.aside else 27)), STRONG, room=rect.right - left)
        brush.text(self.aside, (left, rect.top + 36), ASIDE, room=rect.right - left)
        x = rect.left
        for number, (name, chance) in enumerate(self.outcomes):
            kind = 2 if number == len(self.outcomes) - 1 else number
            _swatch(brush, FRect(x, rect.top + 55, rect.w * chance, 14), kind)
            x += rect.w * chance
            y = rect.top + 87 + 22 * number
            _swatch(brush, FRect(rect.left, y - 6, 13, 13), kind)
            brush.text(name, (rect.left + 21, y), BODY, room=rect.w - 90)
            brush.text(percent(chance, 1), (rect.right, y), STRONG, "right")


def _swatch(brush: Brush, rect: FRect, kind: int) -> None:
    if rect.w < 1:
        return
    brush.fill(rect, (MASONRY_EDGE, GOLD, STRIPE)[kind])
    if kind == 1:
        area = brush.pixels(rect)
        with brush.within(rect):
            for x in range(area.left - area.h, area.right, brush.thick(5)):
                pygame.draw.aaline(brush.surface, MASONRY_EDGE, (x, area.bottom), (x + area.h, area.top))
    brush.outline(rect, INK)


@dataclass(frozen=True)
class Buttons(Block):
    """Buttons that flow from line to line, after a label if there is one."""

    buttons: Sequence[Button]
    label: str = ""
    named: bool = False  # whether they go by the label too, where several rows have the same buttons

    def _places(self, brush: Brush, width: float) -> list[FRect]:
        places = []
        x, y = brush.measure(self.label, BODY) + 9 if self.label else 0.0, 2.0
        for button in self.buttons:
            wide = min(width, brush.measure(button.label, Style(Face.BODY, 16)) + 17)
            if x and x + wide > width:
                x, y = 0, y + _BUTTON + _GAP
            places.append(FRect(x, y, wide, _BUTTON))
            x += wide + _GAP
        return places

    def height(self, brush: Brush, width: float) -> float:
        return self._places(brush, width)[-1].bottom + _GAP - 2 if self.buttons else 0

    def draw(self, brush: Brush, rect: FRect) -> None:
        brush.text(self.label, (rect.left, rect.top + 2 + _BUTTON / 2), BODY)
        for button, place in zip(self.buttons, self._places(brush, rect.w), strict=True):
            name = f"{self.label}: {button.label}" if self.named else ""
            draw_button(brush, place.move(rect.topleft), button, name=name)


@dataclass(frozen=True)
class Stepper(Block):
    """A number between `least` and `most`, changed by its buttons or the wheel."""

    label: str
    value: int
    most: int
    change: Callable[[int], object]
    least: int = 0
    leap: int = 0  # a second, longer step
    tip: str = ""

    def height(self, brush: Brush, width: float) -> float:
        return 29

    def draw(self, brush: Brush, rect: FRect) -> None:
        brush.spot(rect, self.label, tip=self.tip, scroll=self._step)
        steps = (self.leap, 1, 0, -1, -self.leap) if self.leap else (1, 0, -1)
        right = rect.right
        for step in steps:
            place = FRect(0, rect.top + 2, 40 if abs(step) != 1 else 27, 25)
            place.right, right = right, right - place.w - 3
            if not step:
                brush.text(str(self.value), place.center, STRONG, "centre")
                continue
            sign = ("+" if step > 0 else "\N{MINUS SIGN}") + (str(abs(step)) if abs(step) > 1 else "")
            able = self.value < self.most if step > 0 else self.value > self.least
            button = Button(sign, partial(self._step, step) if able else None)
            draw_button(brush, place, button, name=f"{self.label} {step:+}")
        brush.text(self.label, rect.midleft, BODY.inked(INK if self.most else SEPIA), room=right - rect.left - 4)

    def _step(self, step: int) -> None:
        if (value := max(self.least, min(self.most, self.value + step))) != self.value:
            self.change(value)
