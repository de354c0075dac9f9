"""Smooth values spread over the board: noise, and blurred shapes.

They are fixed to the board and only sampled by tiles, so tiles meet and every zoom shows the same picture.
Arrays are indexed [x, y], as pygame's are.
"""

import math
from functools import cache

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.ui.paint.geometry import polygons

Values = NDArray[np.float32]
Axis = NDArray[np.float64]

_LATTICE = 256
_MOST_CELLS = 500_000


def sample(grid: Values, xs: Axis, ys: Axis) -> Values:
    """The grid, repeated endlessly, between its points at every pairing of xs and ys."""
    left, top = np.floor(xs).astype(np.intp), np.floor(ys).astype(np.intp)
    first = left.min()
    strip = grid.take(np.arange(first, left.max() + 2), axis=0, mode="wrap")
    upper = strip.take(top, axis=1, mode="wrap")
    strip = upper + (strip.take(top + 1, axis=1, mode="wrap") - upper) * (ys - top).astype(np.float32)
    values: Values = np.diff(strip, axis=0)[left - first]
    values *= (xs - left).astype(np.float32)[:, None]
    values += strip[left - first]
    return values


def noise(xs: Axis, ys: Axis, period: float, *, seed: int = 0, rough: bool = False) -> Values:
    """Cloudy values about 0, mostly within 2 of it, that repeat every `period` units."""
    step = _LATTICE / period
    return sample(_lattice(rough), xs * step + seed * 97 % _LATTICE, ys * step + seed * 57 % 251)


@cache
def _lattice(rough: bool) -> Values:
    waves = np.hypot(np.fft.fftfreq(_LATTICE)[:, None], np.fft.rfftfreq(_LATTICE)) * _LATTICE
    strength = (waves + (14 if rough else 3)) ** (-1.5 if rough else -2.0) * np.exp(-((waves / 90) ** 2))
    strength[0, 0] = 0
    white = np.random.default_rng(int(rough)).normal(size=(_LATTICE, _LATTICE))
    cloud = np.fft.irfft2(np.fft.rfft2(white) * strength)
    return np.asarray(cloud / cloud.std(), dtype=np.float32)


class Blur:
    """A shape blurred: 1 well inside, a half on its outline, and 0 from `reach` outside it."""

    def __init__(self, shape: BaseGeometry, reach: float) -> None:
        x0, y0, x1, y1 = shape.bounds
        self._step = max(reach / 2, math.sqrt((x1 - x0) * (y1 - y0) / _MOST_CELLS))
        self._corner = x0 - 4 * self._step, y0 - 4 * self._step
        size = math.ceil((x1 - x0) / self._step) + 9, math.ceil((y1 - y0) / self._step) + 9
        mask = pygame.Surface((size[0] * 3, size[1] * 3), 0, 8)
        # Largest first, or a hole would rub out an island that lies in it.
        for part in sorted(polygons(shape), key=lambda part: -part.envelope.area):
            for number, ring in enumerate([part.exterior, *part.interiors]):
                spots = (shapely.get_coordinates(ring) - self._corner) * (3 / self._step) + 1.5
                pygame.draw.polygon(mask, int(number == 0), spots.tolist())
        cells = pygame.surfarray.pixels2d(mask)
        grid = np.add.reduce([cells[x::3, y::3] for x in range(3) for y in range(3)], dtype=np.float32) / 9
        for axis in (0, 1, 0, 1):
            grid = grid / 2 + (np.roll(grid, 1, axis) + np.roll(grid, -1, axis)) / 4
        self._grid: Values = grid
        self.width = 2.7 * self._step  # the distance over which its steepest slope would run from 0 to 1

    def at(self, xs: Axis, ys: Axis) -> Values:
        across = np.clip((xs - self._corner[0]) / self._step, 0, self._grid.shape[0] - 1)
        down = np.clip((ys - self._corner[1]) / self._step, 0, self._grid.shape[1] - 1)
        return sample(self._grid, across, down)
