"""Outlines and scatterings with the unevenness of handwork."""

import math
import zlib
from collections.abc import Iterable

import numpy as np
import shapely
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

Bounds = tuple[float, float, float, float]
Points = NDArray[np.float64]  # the last axis is x and y
AnyPoints = NDArray[np.floating]  # Marks keep theirs in single precision, at half the size.

_MOST_POINTS = 200_000


def chance(shape: BaseGeometry) -> Generator:
    """Random numbers that belong to one shape, so that editing a map changes only what was edited."""
    return np.random.default_rng(zlib.crc32(np.round(shapely.get_coordinates(shape), 2).tobytes()))


def grown(shape: BaseGeometry, distance: float) -> BaseGeometry:
    """A shape made larger or smaller all round, with its corners kept square."""
    return shape.buffer(distance, join_style="mitre")


def _parts(shape: BaseGeometry) -> Iterable[BaseGeometry]:
    """Most shapes are of one part, and shapely is slow to say so."""
    return shapely.get_parts(shapely.get_parts(shape)) if isinstance(shape, BaseMultipartGeometry) else [shape]


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in _parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def paths(shape: BaseGeometry) -> list[LineString]:
    """Every line and outline in a shape."""
    found: list[LineString] = []
    for part in _parts(shape):
        if isinstance(part, Polygon):
            found += [part.exterior, *part.interiors]
        elif isinstance(part, LineString):
            found.append(part)
    return [path for path in found if path.length > 0]


def joined(points: Points) -> Points:
    """The segments between successive points, of one run of points or of many."""
    return np.concatenate([points[..., :-1, :], points[..., 1:, :]], axis=-1).reshape(-1, 2, 2)


def segments(shape: BaseGeometry) -> Points:
    return np.concatenate([np.empty((0, 2, 2)), *(joined(shapely.get_coordinates(path)) for path in paths(shape))])


def pairs(starts: Points, ends: Points) -> Points:
    return np.stack(np.broadcast_arrays(starts, ends), axis=-2).reshape(-1, 2, 2)


def heading(angles: ArrayLike) -> Points:
    """Unit vectors, for angles in radians clockwise from east."""
    vectors = np.empty((*np.shape(angles), 2))
    vectors[..., 0], vectors[..., 1] = np.cos(angles), np.sin(angles)
    return vectors


def along(path: LineString, distances: ArrayLike) -> Points:
    points = shapely.get_coordinates(path)
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    wanted = np.asarray(distances, dtype=np.float64)
    return np.stack([np.interp(wanted, run, points[:, 0]), np.interp(wanted, run, points[:, 1])], axis=-1)


def dashes(shape: BaseGeometry, dash: float, gap: float) -> Points:
    found = [np.empty((0, 2, 2))]
    for path in paths(shape):
        count = max(1, round(path.length / (dash + gap)))
        pitch = path.length / count
        starts = (np.arange(count) + gap / (dash + gap) / 2) * pitch
        found.append(joined(along(path, starts[:, None] + np.linspace(0, pitch * dash / (dash + gap), 3))))
    return np.concatenate(found)


def curve(line: LineString) -> LineString:
    """A line with its corners cut until it flows. A closed line stays closed, and an open one keeps its ends."""
    points = shapely.get_coordinates(line)
    for _ in range(3):
        cut = np.stack([points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75], axis=1)
        first, last = (cut[0, :0], cut[0, :1]) if line.is_closed else (points[:1], points[-1:])
        points = np.concatenate([first, cut.reshape(-1, 2), last])
    return LineString(points)


def wobble(shape: BaseGeometry, amount: float, wavelength: float) -> BaseGeometry:
    """A shape whose outline wanders by about `amount`."""
    random = np.random.default_rng(5)
    lengths = wavelength * 0.72 ** np.arange(7)
    waves = heading(random.uniform(0, math.tau, 7)) * (math.tau / lengths)[:, None]
    pushes = heading(random.uniform(0, math.tau, 7)) * (amount * 0.7 * lengths / wavelength)[:, None]

    def push(points: Points) -> Points:
        return np.asarray(points + np.sin(points @ waves.T + np.arange(7)) @ pushes)

    return shapely.make_valid(shapely.transform(shape.segmentize(wavelength / 12), push))


def scatter(shape: BaseGeometry, spacing: float, random: Generator, keep: float = 1.0) -> Points:
    """Points in a shape, about `spacing` apart but in no order, of which the share `keep` is kept."""
    if shape.is_empty:
        return np.empty((0, 2))
    x0, y0, x1, y1 = shape.bounds
    spacing = max(spacing, math.sqrt((x1 - x0) * (y1 - y0) / _MOST_POINTS))
    grid = np.stack(np.meshgrid(np.arange(x0, x1, spacing), np.arange(y0, y1, spacing)), axis=-1).reshape(-1, 2)
    points = (grid + random.uniform(0.05, 0.95, grid.shape) * spacing)[random.random(len(grid)) < keep]
    shapely.prepare(shape)
    return np.asarray(points[shapely.contains_xy(shape, points[:, 0], points[:, 1])])


class Frame:
    """The smallest rectangle round a shape, as axes from its centre: u along its length and v across it."""

    def __init__(self, shape: BaseGeometry) -> None:
        corners = shapely.get_coordinates(shapely.oriented_envelope(shape))[:4]
        short, long = sorted([corners[1] - corners[0], corners[2] - corners[1]], key=lambda side: math.hypot(*side))
        self.length, self.width = math.hypot(*long), math.hypot(*short)
        self.centre: Points = corners.mean(axis=0)
        angle = (math.atan2(long[1], long[0]) + 1) % math.pi - 1
        self.axes = heading([angle, angle + math.pi / 2])

    def place(self, points: ArrayLike) -> Points:
        return np.asarray(self.centre + np.asarray(points, dtype=np.float64) @ self.axes)

    def rules(self, pitch: float, *, lengthwise: bool) -> Points:
        """Parallel segments that cover the rectangle."""
        span, reach = (self.width, self.length) if lengthwise else (self.length, self.width)
        steps = np.linspace(-span / 2, span / 2, max(2, round(span / pitch) + 1))
        ends = np.array([[(step, -reach / 2), (step, reach / 2)] for step in steps])
        return self.place(ends[..., ::-1] if lengthwise else ends)


def clipped(lines: Points, shape: BaseGeometry) -> Points:
    """The parts of some segments that lie in a shape."""
    strokes = np.asarray(shapely.linestrings(lines))
    shapely.prepare(shape)
    strokes = strokes[shapely.intersects(shape, strokes)]
    crossing = ~shapely.contains_properly(shape, strokes)  # To ask costs far less than to cut.
    strokes[crossing] = shapely.intersection(strokes[crossing], shape)
    parts = shapely.get_parts(strokes)
    return shapely.get_coordinates(parts[shapely.get_num_points(parts) == 2]).reshape(-1, 2, 2)
