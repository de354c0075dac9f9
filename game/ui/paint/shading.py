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

from game.ui.paint.geometry import Bounds, polygons

Values = NDArray[np.float32]
Axis = NDArray[np.float64]

_LATTICE = 256
_MOST_CELLS = 500_000
_WHOLE = 9 * 4**4  # a cell's count where all is covered: nine spots, blurred four times with weights of 1, 2 and 1
_SHARES = np.linspace(0, 255, _WHOLE + 1).round().astype(np.uint8)  # A large map keeps millions of cells.


def _sample(grid: Values | NDArray[np.uint8], xs: Axis, ys: Axis) -> Values:
    """The grid, repeated endlessly, between its points at every pairing of xs and ys."""
    left, top = np.floor(xs).astype(np.intp), np.floor(ys).astype(np.intp)
    first = left.min()
    strip = grid.take(np.arange(first, left.max() + 2), axis=0, mode="wrap")
    highest = top.min()
    cells = strip.take(np.arange(highest, top.max() + 2), axis=1, mode="wrap").astype(np.float32)
    strip = np.diff(cells, axis=1).take(top - highest, axis=1) * (ys - top).astype(np.float32)
    strip += cells.take(top - highest, axis=1)
    values: Values = np.diff(strip, axis=0)[left - first]
    values *= (xs - left).astype(np.float32)[:, None]
    values += strip[left - first]
    return values


def noise(xs: Axis, ys: Axis, period: float, *, seed: int = 0, rough: bool = False) -> Values:
    """Cloudy values about 0, mostly within 2 of it, that repeat every `period` units."""
    step = _LATTICE / period
    return _sample(_lattice(rough), xs * step + seed * 97 % _LATTICE, ys * step + seed * 57 % 251)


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
        counts = np.ascontiguousarray(self._cover(shape, size), dtype=np.uint16)
        for _ in range(2):  # The grid's margin is wider than the blur, so its rim stays empty.
            counts[1:-1] = counts[:-2] + 2 * counts[1:-1] + counts[2:]
            counts[:, 1:-1] = counts[:, :-2] + 2 * counts[:, 1:-1] + counts[:, 2:]
        self._grid = _SHARES[counts]
        self.width = 2.7 * self._step  # the distance over which its steepest slope would run from 0 to 1

    def _cover(self, shape: BaseGeometry, size: tuple[int, int]) -> NDArray[np.uint8]:
        """How many of each cell's nine spots the shape covers."""
        mask = pygame.Surface((size[0] * 3, size[1] * 3), 0, 8)
        # Largest first, or a hole would rub out an island that lies in it.
        parts = np.array(polygons(shape), dtype=object)
        for part in parts[np.argsort(-shapely.area(shapely.envelope(parts)), kind="stable")]:
            rings = shapely.get_rings(part) if shapely.get_num_interior_rings(part) else [part]
            for number, ring in enumerate(rings):
                spots = (shapely.get_coordinates(ring) - self._corner) * (3 / self._step) + 1.5
                pygame.draw.polygon(mask, int(number == 0), spots.tolist())
        covered = pygame.surfarray.pixels2d(mask)
        counts = covered[::3, ::3].copy(order="K")
        for x, y in list(np.ndindex(3, 3))[1:]:
            counts += covered[x::3, y::3]
        return counts

    def within(self, bounds: Bounds) -> Bounds | None:
        """The part of some bounds outside which all is 0, if there is any."""
        (x, y), step = self._corner, self._step
        left, top = max(0, math.floor((bounds[0] - x) / step)), max(0, math.floor((bounds[1] - y) / step))
        right, bottom = max(0, math.ceil((bounds[2] - x) / step)), max(0, math.ceil((bounds[3] - y) / step))
        cells = self._grid[left : right + 1, top : bottom + 1]
        columns, rows = (np.flatnonzero(cells.any(axis=axis)).tolist() for axis in (1, 0))
        if not columns:
            return None
        x0, x1 = x + (left + columns[0] - 1) * step, x + (left + columns[-1] + 1) * step
        return x0, y + (top + rows[0] - 1) * step, x1, y + (top + rows[-1] + 1) * step

    def at(self, xs: Axis, ys: Axis) -> Values:
        across = np.clip((xs - self._corner[0]) / self._step, 0, self._grid.shape[0] - 1)
        down = np.clip((ys - self._corner[1]) / self._step, 0, self._grid.shape[1] - 1)
        values = _sample(self._grid, across, down)
        values /= 255
        return values
