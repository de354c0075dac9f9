"""A part of the frame that is drawn once and shown many times."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.ui.brush import Brush, Spot


class Keep:
    def __init__(self) -> None:
        self._key: object = None
        self._picture: Surface | None = None
        self._spots: list[Spot] = []

    def draw(self, brush: Brush, rect: FRect, key: object, paint: Callable[[], None]) -> None:
        """Paints afresh if `key` has changed, and whenever the pointer is there to light or scroll things."""
        area = brush.pixels(rect).clip(brush.surface.get_rect())
        key = key, brush.stark, brush.scale
        pointed = area.collidepoint(brush.pointer)
        if not pointed and self._picture and (area, key) == self._key:
            brush.surface.blit(self._picture, area)
            brush.spots += self._spots
            return
        first = len(brush.spots)
        paint()
        settled = not pointed and (area, key) == self._key  # What changes with every frame is not worth copying.
        self._key, self._spots = (area, key), brush.spots[first:]
        self._picture = brush.surface.subsurface(area).copy() if settled else None
