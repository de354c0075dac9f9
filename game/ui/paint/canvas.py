"""One tile while it is being painted."""

import math
from functools import cache, cached_property
from typing import Protocol

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.paint.geometry import AnyPoints, Bounds
from game.ui.paint.shading import Values, noise
from game.ui.theme import PAPER

_GRAIN = 256
_BAND = 64  # pixels
_DISTANT = 3.6  # pixels a unit: from further off, stipple would be a rash of whole pixels


class Mark(Protocol):
    """One touch of the pen or brush. It must look the same whichever tile it falls on."""

    @property
    def bounds(self) -> Bounds: ...

    def paint(self, canvas: "Canvas") -> None: ...


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """A surface in the one pixel format that all the ground uses, whatever the display's."""
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def bands(picture: pygame.Surface) -> list[pygame.Surface]:
    """A picture in strips, so that work on it needs no second picture as large."""
    tops = range(0, picture.height, _BAND)
    return [picture.subsurface(0, top, picture.width, min(_BAND, picture.height - top)) for top in tops]


class Canvas:
    """The pixels `area` of the whole board at `scale` pixels a unit."""

    def __init__(self, area: pygame.Rect, scale: float) -> None:
        self.area = area
        self.scale = scale
        self.distant = scale < _DISTANT
        self.times = 3 if scale < 24 else 2
        self.bounds: Bounds = area.left / scale, area.top / scale, area.right / scale, area.bottom / scale
        self.xs = (np.arange(area.left, area.right) + 0.5) / scale
        self.ys = (np.arange(area.top, area.bottom) + 0.5) / scale
        self._surface = opaque(area.size)
        self._surface.fill(PAPER)
        self._enlarged = False

    @property
    def sheet(self) -> pygame.Surface:
        """The tile, `times` too large, for line work. Washes laid before its first use cost a fraction as much."""
        if not self._enlarged:
            self._surface = pygame.transform.scale_by(self._surface, self.times)
            self._enlarged = True
        return self._surface

    @cached_property
    def fibre(self) -> Values:
        """The paper's fine unevenness, which makes edges wander and pigment settle."""
        return noise(self.xs, self.ys, 31.0, rough=True)

    def place(self, points: AnyPoints) -> NDArray[np.int64]:
        """Board points as pixels of `sheet`, rounded before they are shifted so that tiles agree."""
        corner = self.area.left * self.times, self.area.top * self.times
        pixels: NDArray[np.int64] = np.floor(points * (self.scale * self.times)).astype(np.int64)
        return pixels - corner

    def nib(self, width: float) -> int:
        """A line's width on `sheet`. Lines thicken more slowly than the view grows, so a close view is fine."""
        return max(1, round(width * self.scale * self.times * min(1.0, 8 / self.scale) ** 0.3))

    def window(self, bounds: Bounds) -> pygame.Rect:
        """The part of the tile that some board bounds touch."""
        left, top = math.floor(bounds[0] * self.scale), math.floor(bounds[1] * self.scale)
        right, bottom = math.ceil(bounds[2] * self.scale), math.ceil(bounds[3] * self.scale)
        return self.area.clip(left, top, right - left, bottom - top).move(-self.area.left, -self.area.top)

    def lay(self, patch: pygame.Surface, window: pygame.Rect, blend: int = 0) -> None:
        """Blends in a patch that was made at the tile's true size."""
        if not self._enlarged:
            self._surface.blit(patch, window, special_flags=blend)
            return
        for band in bands(patch):
            corner = window.x * self.times, (window.y + band.get_offset()[1]) * self.times
            self._surface.blit(pygame.transform.scale_by(band, self.times), corner, special_flags=blend)

    def finish(self) -> pygame.Surface:
        tile = pygame.transform.smoothscale(self._surface, self.area.size)
        for x in range(-(self.area.left % _GRAIN), self.area.width, _GRAIN):
            for y in range(-(self.area.top % _GRAIN), self.area.height, _GRAIN):
                tile.blit(_grain(), (x, y), special_flags=pygame.BLEND_RGB_MULT)
        return tile


@cache
def _grain() -> pygame.Surface:
    """Fine tooth and faint laid lines."""
    tooth = np.random.default_rng(1).normal(0, 1.5, (_GRAIN, _GRAIN))
    tooth += 0.6 * np.roll(tooth, 1, axis=0) + 0.5 * np.roll(tooth, 1, axis=1)
    laid = 0.7 * np.sin(np.arange(_GRAIN) * math.tau / 4)
    surface = opaque((_GRAIN, _GRAIN))
    pygame.surfarray.pixels3d(surface)[:] = np.clip(252.5 + tooth + laid, 0, 255)[..., None]
    return surface
