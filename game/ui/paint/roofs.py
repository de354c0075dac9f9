"""Roofs of tile and thatch, and the huts under them."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from numpy.random import Generator
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.ui.paint.buildings import TIMBER, masonry, rubble, yard
from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import Frame, Points, chance, clipped, heading, pairs, scatter, segments, wobble
from game.ui.paint.marks import Fill, Lines, Wash, outline, shadow, solid
from game.ui.theme import INK, MASONRY_EDGE, SEPIA, TILE, WHITE, Colour, mix

COVERINGS = ("tile", "thatch")

_STRAW: Colour = (0xD2, 0xAC, 0x5C)
_BURNT_TILE: Colour = (0x9E, 0x50, 0x34)
TILE_INK = mix(MASONRY_EDGE, SEPIA, 0.35)
_PITCH, _COURSE = 0.62, 1.05  # a tile's width and length


def roof(shape: BaseGeometry, covering: str, holes: int = 0) -> Iterator[Mark]:
    """A hipped roof."""
    random, frame = chance(shape), Frame(shape)
    long, wide = frame.length / 2, frame.width / 2
    ridge = long - wide * 0.9
    a, b, c, d, west, east = frame.place(
        [(-long, -wide), (long, -wide), (long, wide), (-long, wide), (-ridge, 0), (ridge, 0)]
    )
    u, v = frame.axes
    yield shadow(shape, min(1.3, 0.5 + wide * 0.2))
    for corners, downhill in (
        ([a, b, east, west], -v),
        ([c, d, west, east], v),
        ([d, a, west], -u),
        ([b, c, east], u),
    ):
        yield from slope(Polygon(corners).intersection(shape), covering, downhill, random)
    hips = clipped(np.array([(a, west), (d, west), (b, east), (c, east), (west, east)]), shape)
    ink = TILE_INK if covering == "tile" else mix(SEPIA, INK, 0.3)
    yield Lines(hips, ink, 0.2 + wide * 0.04)
    yield Lines(hips, mix(TILE if covering == "tile" else _STRAW, WHITE, 0.15), 0.04 + wide * 0.03)
    for number in range(holes if wide >= 1 else 0):
        u0 = ((number + 0.5) / holes - 0.5) * frame.length * 0.72
        yield from _hole(
            frame, (u0, wide * (0.5 if number % 2 == 0 else -0.5)), min(2.8, wide * 0.5), shape, random
        )
    yield outline(shape, ink, 0.15)


def hut(shape: BaseGeometry, covering: str, holes: int) -> Iterator[Mark]:
    """A small building: roofed, or with the covering "none" a broken shell."""
    if covering in COVERINGS:
        yield from roof(shape, covering, holes)
        return
    frame = Frame(shape)
    fall = shapely.Point(frame.place((frame.length * 0.36, frame.width * 0.4))).buffer(frame.width * 0.45)
    door = shapely.Point(frame.place((-frame.length * 0.15, -frame.width / 2))).buffer(0.9)
    yield from yard(shape, 0.65)
    shell = shape.difference(shape.buffer(-0.65, join_style="mitre"))
    yield from masonry(shell.difference(wobble(fall, 0.3, 3)).difference(door), 0.7)
    yield from rubble(fall.buffer(-0.2))


def slope(
    shape: BaseGeometry, covering: str, downhill: Points, random: Generator, shaded: bool = True
) -> Iterator[Mark]:
    if not shape.area:
        return
    dusk = 0.5 + float(downhill @ (0.32, 0.42)) if shaded else 0.35
    if covering == "tile":
        yield from _tiles(shape, downhill, mix(mix(TILE, WHITE, 0.22), _BURNT_TILE, dusk * 0.72), random)
    else:
        yield from _thatch(shape, downhill, mix(mix(_STRAW, WHITE, 0.25), mix(_STRAW, SEPIA, 0.62), dusk), random)
    yield Wash(shape.buffer(-0.2), mix(TILE, _STRAW, 0.5), 0.12, soft=0.5, vary=0.8, seed=12)


def _tiles(shape: BaseGeometry, downhill: Points, colour: Colour, random: Generator) -> Iterator[Mark]:
    axes = np.array([(-downhill[1], downhill[0]), downhill])
    local = shapely.get_coordinates(shape) @ axes.T
    (u0, v0), (u1, v1) = local.min(axis=0), local.max(axis=0)
    us, vs = np.arange(u0, u1 + _PITCH, _PITCH), np.arange(v1, v0 - _COURSE, -_COURSE)
    yield from solid(shape, colour)
    grid = np.stack(np.meshgrid(us, vs), axis=-1).reshape(-1, 1, 2)
    tiles = (grid + np.array([(0, 0), (_PITCH, 0), (_PITCH, -_COURSE), (0, -_COURSE)])) @ axes
    tiles = random.permutation(
        tiles[shapely.contains_xy(shape.buffer(0.02), tiles[..., 0], tiles[..., 1]).all(axis=1)]
    )
    yield Fill(tiles[::7], mix(colour, WHITE, 0.16))
    yield Fill(tiles[1::7], mix(colour, _BURNT_TILE, 0.26))
    runs = np.array([[(u, v0), (u, v1)] for u in us])
    yield Lines(clipped((runs + np.array([_PITCH * 0.42, 0])) @ axes, shape), mix(colour, WHITE, 0.22), 0.1)
    yield Lines(clipped(np.array([[(u0, v), (u1, v)] for v in vs]) @ axes, shape), mix(colour, TILE_INK, 0.3), 0.05)
    yield Lines(clipped(runs @ axes, shape), mix(colour, TILE_INK, 0.52), 0.08)


def _thatch(shape: BaseGeometry, downhill: Points, colour: Colour, random: Generator) -> Iterator[Mark]:
    yield from solid(shape, colour)
    for straw in (mix(colour, SEPIA, 0.45), mix(colour, WHITE, 0.42), mix(colour, INK, 0.5)):
        spots = scatter(shape, 0.42, random, keep=0.7)
        turns = math.atan2(downhill[1], downhill[0]) + random.normal(0, 0.11, len(spots))
        strokes = heading(turns) * random.uniform(0.2, 0.48, (len(spots), 1))
        yield Lines(pairs(spots - strokes, spots + strokes), straw, 0.05)


def _hole(
    frame: Frame, centre: tuple[float, float], size: float, within: BaseGeometry, random: Generator
) -> Iterator[Mark]:
    """A ragged gap, with the rafters showing."""
    u0, v0 = centre
    strips = []
    for u in np.arange(-size, size, _PITCH):
        up, down = size * 0.55 * math.sqrt(1.1 - (u / size) ** 2) * random.uniform(0.5, 1.15, 2)
        strips.append(shapely.box(u0 + u - 0.01, v0 - up, u0 + u + _PITCH, v0 + down))
    gap = shapely.transform(shapely.union_all(strips), frame.place).intersection(within)
    yield from solid(gap, mix(INK, SEPIA, 0.25))
    rafters = [[(u0 + u, v0 - size), (u0 + u, v0 + size)] for u in np.arange(-size + 0.9, size, _PITCH * 2.5)]
    yield Lines(clipped(frame.place([[(u0 - size, v0), (u0 + size * 2, v0)]]), gap), mix(TIMBER, INK, 0.25), 0.2)
    yield Lines(clipped(frame.place(rafters).reshape(-1, 2, 2), gap), mix(TIMBER, WHITE, 0.1), 0.28)
    yield Lines(segments(gap), TILE_INK, 0.1)
