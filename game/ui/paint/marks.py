"""The marks that everything is made of: washes, fills, lines and dots. Lengths are in the painter's units."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache, reduce

import numpy as np
import pygame
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Canvas, Mark, opaque
from game.ui.paint.geometry import AnyPoints, Bounds, polygons, segments
from game.ui.paint.shading import Blur, noise
from game.ui.theme import SHADOW, Colour

_NOWHERE: Bounds = (math.inf, math.inf, -math.inf, -math.inf)
_FAR = 5.2  # pixels a unit
_MOST_CORNERS = 1000  # pygame visits every corner on every row of a polygon, even rows that are off the tile
_STEPS = 100  # of a wash's palette, for each unit of density


class Wash:
    """Transparent colour: what lies under it is multiplied by the colour raised to the density.

    With `soft` it fades out over that distance; without, its edge wanders and dries darker.
    `vary` is how cloudy it is.
    """

    def __init__(
        self,
        shape: BaseGeometry,
        colour: Colour,
        density: float,
        *,
        soft: float = 0,
        vary: float = 0.16,
        seed: int = 0,
    ) -> None:
        self._shape, self._colour, self._density = shape, colour, density
        self._soft, self._vary, self._seed = soft, vary, seed
        self.bounds = extent(shapely.get_coordinates(shape), 1.6 * soft or 0.6)

    @cached_property
    def _blur(self) -> Blur:
        return Blur(self._shape, self._soft or 0.7)

    def paint(self, canvas: Canvas) -> None:
        reached = self._blur.within(canvas.bounds)
        if not reached or not (window := canvas.window(reached).clip(canvas.window(self.bounds))):
            return
        across, down = slice(window.left, window.right), slice(window.top, window.bottom)
        xs, ys = canvas.xs[across], canvas.ys[down]
        density = self._blur.at(xs, ys)
        if not self._soft:
            inside = (density - 0.5) * self._blur.width + canvas.fibre[across, down] * 0.07 * (density < 0.98)
            rim = np.clip(1 - inside / 0.34, 0, 1) * np.clip((1 - density) * 6, 0, 1)
            density = np.clip(inside * canvas.scale + 0.5, 0, 1) * (density > 0.02) * (1 + 0.5 * rim)
        if self._vary:
            cloud = noise(xs, ys, 150.0, seed=self._seed)
            density *= 1 + self._vary * cloud + 0.045 * canvas.fibre[across, down]
        steps = pygame.surfarray.make_surface(
            np.clip(density * (self._density * _STEPS) + 0.5, 0, 255).astype(np.uint8)
        )
        steps.set_palette(_palette(self._colour))
        patch = opaque(window.size)
        patch.blit(steps, (0, 0))
        canvas.lay(patch, window, pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=64)
def _palette(colour: Colour) -> list[pygame.Color]:
    shades = 255 * (np.array(colour) / 255) ** (np.arange(256)[:, None] / _STEPS)
    return [pygame.Color(*shade) for shade in shades.round().astype(int).tolist()]


class Fill:
    """Opaque polygons: the points of one, or of many with as many corners each."""

    __slots__ = ("_colour", "_polygons")  # A map has thousands.

    def __init__(self, points: ArrayLike, colour: Colour) -> None:
        corners = np.asarray(points)
        self._polygons, self._colour = corners.reshape(-1, *corners.shape[-2:]).astype(np.float32), colour

    @property
    def bounds(self) -> Bounds:
        return extent(self._polygons, 0.1)

    def paint(self, canvas: Canvas) -> None:
        sheet = canvas.sheet
        for corners in canvas.place(_near(self._polygons, canvas, 0.2)).tolist():
            pygame.draw.polygon(sheet, self._colour, corners)


class Lines:
    """Straight segments of one colour and width."""

    __slots__ = ("_colour", "_ends", "_width")

    def __init__(self, ends: ArrayLike, colour: Colour, width: float) -> None:
        self._ends, self._colour, self._width = np.reshape(ends, (-1, 2, 2)).astype(np.float32), colour, width

    @property
    def bounds(self) -> Bounds:
        return extent(self._ends, self._width + 0.1)

    def paint(self, canvas: Canvas) -> None:
        sheet, colour, nib = canvas.sheet, self._colour, canvas.nib(self._width)
        ends = canvas.place(_near(self._ends, canvas, self._width + 0.1))
        if nib <= 2:
            for start, end in ends.tolist():
                pygame.draw.line(sheet, colour, start, end, nib)
            return
        # pygame's own thick lines are thinner on the slant, and leave notches where they join.
        run = ends[:, 1] - ends[:, 0]
        side = run[:, ::-1] * (1, -1) * ((nib - 1) / 2 / np.maximum(np.hypot(*run.T), 1))[:, None]
        quads = np.stack([ends[:, 0] + side, ends[:, 1] + side, ends[:, 1] - side, ends[:, 0] - side], axis=1)
        for corners in np.floor(quads + 0.5).tolist():
            pygame.draw.polygon(sheet, colour, corners)
        if nib > 3:
            for end in ends.reshape(-1, 2).tolist():
                pygame.draw.circle(sheet, colour, end, nib // 2)


class Dots:
    """Discs of one colour."""

    def __init__(self, centres: ArrayLike, radii: ArrayLike, colour: Colour) -> None:
        self._centres, self._colour = np.asarray(centres, dtype=np.float32).reshape(-1, 2), colour
        self._radii = np.broadcast_to(np.asarray(radii, dtype=np.float32), len(self._centres))
        self._reach = float(self._radii.max(initial=0)) + 0.1
        self.bounds = extent(self._centres, self._reach)

    def paint(self, canvas: Canvas) -> None:
        if canvas.distant and self._reach < 0.2:
            return
        sheet = canvas.sheet
        near = _touching(self._centres, self._centres, canvas, self._reach)
        radii = np.maximum(1, self._radii[near] * canvas.scale * canvas.times).round()
        for centre, radius in zip(canvas.place(self._centres[near]).tolist(), radii.tolist(), strict=True):
            pygame.draw.circle(sheet, self._colour, centre, radius)


class NearOrFar:
    """One mark for a close view, and a plainer or larger one for a view of the whole field."""

    def __init__(self, near: Mark, far: Mark) -> None:
        self._near, self._far = near, far
        self.bounds = extent(np.array([mark.bounds for mark in (near, far) if mark.bounds != _NOWHERE]), 0)

    def paint(self, canvas: Canvas) -> None:
        (self._far if canvas.scale < _FAR else self._near).paint(canvas)


def solid(shape: BaseGeometry, colour: Colour) -> Iterator[Mark]:
    """Fills any shape, even one with holes."""
    for part in polygons(shape):
        if part.interiors or shapely.get_num_coordinates(part) > _MOST_CORNERS:
            triangles = shapely.constrained_delaunay_triangles(part)
            yield Fill(shapely.get_coordinates(triangles).reshape(-1, 4, 2), colour)
        else:
            yield Fill(shapely.get_coordinates(part), colour)


def outline(shape: BaseGeometry, colour: Colour, width: float) -> Mark:
    return Lines(segments(shape), colour, width)


def shadow(shape: BaseGeometry, length: float, density: float = 0.75) -> Mark:
    """What a shape throws to the south-east, when it stands about `length` high."""
    steps = np.linspace(0, length, math.ceil(length / 0.7) + 1)[1:]
    copies = [
        part for step in steps for part in polygons(shapely.transform(shape, (step * np.array([0.8, 1])).__add__))
    ]
    return Wash(shapely.GeometryCollection(copies), SHADOW, density, soft=0.25 + length * 0.25, vary=0)


def extent(points: AnyPoints, margin: float) -> Bounds:
    if not points.size:
        return _NOWHERE
    axes = points.reshape(-1, 2).T.copy()  # numpy searches along a row many times faster than down a column
    (x0, y0), (x1, y1) = axes.min(axis=1).tolist(), axes.max(axis=1).tolist()
    return x0 - margin, y0 - margin, x1 + margin, y1 + margin


def _near(runs: AnyPoints, canvas: Canvas, margin: float) -> AnyPoints:
    if len(runs) <= 64:
        return runs
    corners = runs.swapaxes(0, 1)
    return runs[_touching(reduce(np.minimum, corners), reduce(np.maximum, corners), canvas, margin)]


def _touching(low: AnyPoints, high: AnyPoints, canvas: Canvas, margin: float) -> NDArray[np.bool_]:
    x0, y0, x1, y1 = canvas.bounds
    return (
        (high[:, 0] > x0 - margin)
        & (low[:, 0] < x1 + margin)
        & (high[:, 1] > y0 - margin)
        & (low[:, 1] < y1 + margin)
    )
