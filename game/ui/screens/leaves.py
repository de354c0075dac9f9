"""A long list, shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.ui.brush import Brush, Point
from game.ui.widgets import BODY, Button, Look, draw_button

T = TypeVar("T")
KEYS = (("Page Up or Left", "Turn back a page"), ("Page Down or Right", "Turn to the next page"))
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_LEFT: -1, pygame.K_PAGEDOWN: 1, pygame.K_RIGHT: 1}


class Leaves(Generic[T]):
    def __init__(self, items: Sequence[T], each: int) -> None:
        self.items, self._each = items, each
        self._page, self._pages = 0, max(1, -(-len(items) // each))

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self._page * self._each :][: self._each]

    def turn(self, pages: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + pages))

    def turn_to(self, item: T) -> None:
        self._page = self.items.index(item) // self._each

    def takes(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in _TURNS:
            self.turn(_TURNS[event.key])
            return True
        return False

    def scroll(self, notches: int) -> None:
        self.turn((notches < 0) - (notches > 0))

    def draw(self, brush: Brush, left_middle: Point) -> None:
        """The buttons that turn the pages, if there is more than one."""
        if self._pages == 1:
            return
        place = FRect(0, 0, 110, 40).move_to(midleft=left_middle)
        for label, way, shift in (("Previous", -1, 0), ("Next", 1, 250)):
            action = partial(self.turn, way) if 0 <= self._page + way < self._pages else None
            draw_button(brush, place.move(shift, 0), Button(label, action), Look.CARD, 19)
        words = f"Page {self._page + 1} of {self._pages}"
        brush.text(words, (place.right + 70, place.centery), BODY._replace(size=19), "centre", 130)
