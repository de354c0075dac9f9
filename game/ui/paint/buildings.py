"""Walls, floors, stairs, wells and rubble."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from numpy.random import Generator
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import Frame, Points, chance, clipped, heading, joined, pairs, scatter, wobble
from game.ui.paint.marks import Dots, Fill, Lines, Wash, outline, shadow, solid
from game.ui.paint.shading import Axis
from game.ui.theme import EARTH, INK, MASONRY, MASONRY_EDGE, PAPER, SEPIA, SHADOW, TILE, WHITE, Colour, mix

TIMBER: Colour = (0xA8, 0x7C, 0x48)
_STONES = (MASONRY, mix(MASONRY, PAPER, 0.4), mix(MASONRY, PAPER, 0.75), mix(MASONRY, MASONRY_EDGE, 0.2))


def masonry(walls: BaseGeometry, height: float) -> Iterator[Mark]:
    """Carmine walls cut through, with a shadow as long as they are high."""
    random = chance(walls)
    yield shadow(walls, height)
    walls = wobble(walls, 0.025, 4)
    yield from solid(walls, mix(MASONRY, PAPER, 0.2))
    yield from solid(walls.difference(affinity.translate(walls, 0.26, 0.26)), mix(MASONRY, WHITE, 0.48))
    yield from solid(walls.difference(affinity.translate(walls, -0.26, -0.26)), mix(MASONRY, MASONRY_EDGE, 0.2))
    core = walls.buffer(-0.36)
    for colour, keep in ((mix(MASONRY, WHITE, 0.55), 0.4), (mix(MASONRY, MASONRY_EDGE, 0.35), 0.36)):
        spots = scatter(core, 0.55, random, keep)
        turns = random.integers(2, size=len(spots)) * math.pi / 2 + random.normal(0, 0.2, len(spots))
        strokes = heading(turns) * random.uniform(0.06, 0.2, (len(spots), 1))
        yield Lines(pairs(spots - strokes, spots + strokes), colour, 0.07)
    yield Wash(walls.buffer(-0.15), mix(MASONRY, WHITE, 0.35), 0.34, soft=0.5, vary=0.5, seed=9)
    yield outline(walls, MASONRY_EDGE, 0.16)


def yard(shape: BaseGeometry, density: float) -> Iterator[Mark]:
    """Beaten earth, bare of grass."""
    random = chance(shape)
    yield from solid(shape, PAPER)
    yield Wash(shape.buffer(0.2, join_style="mitre"), EARTH, density, soft=0.4, vary=0.17, seed=10)
    specks = scatter(shape, 1.1, random, keep=0.45)
    yield Dots(specks, random.uniform(0.025, 0.07, len(specks)), mix(SEPIA, EARTH, 0.5))


def boards(shape: BaseGeometry) -> Iterator[Mark]:
    """A plank floor."""
    yield from _laid(shape, mix(EARTH, PAPER, 0.3), TIMBER, (6.5, 1.15), grained=True)


def flags(shape: BaseGeometry) -> Iterator[Mark]:
    """A floor of flagstones."""
    yield from _laid(
        shape, mix(mix(EARTH, TILE, 0.2), PAPER, 0.42), mix(TILE, SEPIA, 0.3), (2.3, 1.6), grained=False
    )


def _laid(
    shape: BaseGeometry, pale: Colour, dark: Colour, piece: tuple[float, float], grained: bool
) -> Iterator[Mark]:
    """Courses of pieces with staggered joints, each its own shade."""
    random, frame = chance(shape), Frame(shape)
    length, width = piece[0], frame.width / max(1, round(frame.width / piece[1]))
    yield from solid(shape, pale)
    joints = []
    for v in np.arange(-frame.width / 2, frame.width / 2 - width / 2, width):
        for u in np.arange(-frame.length / 2 - random.uniform(0, length), frame.length / 2, length):
            corners = frame.place([(u, v), (u, v + width), (u + length, v + width), (u + length, v)])
            joints.append(corners[:2])
            if random.random() < 0.6:
                yield from solid(
                    shapely.Polygon(corners).intersection(shape), mix(pale, dark, random.uniform(0.03, 0.2))
                )
    if grained:
        spots = scatter(shape, 1.0, random, keep=0.5)
        strokes = frame.axes[0] * random.uniform(0.4, 1.3, (len(spots), 1))
        yield Lines(clipped(pairs(spots - strokes, spots + strokes), shape), mix(pale, dark, 0.42), 0.04)
    seams = np.concatenate([np.array(joints), frame.rules(width, lengthwise=True)])
    yield Lines(clipped(seams, shape), mix(pale, SEPIA, 0.5), 0.065)
    yield Wash(shape, EARTH, 0.16, soft=0.5, vary=0.6, seed=11)


def paving(shape: BaseGeometry) -> Iterator[Mark]:
    """Worn cobbles, thinning towards the edge."""
    random = chance(shape)
    spots = np.concatenate(
        [scatter(shape, 0.95, random, keep=0.3), scatter(shape.buffer(-1), 0.95, random, keep=0.7)]
    )
    cobbles = _stones(spots, random.uniform(0.3, 0.46, len(spots)), random, corners=7)
    for part, share in ((cobbles[::2], 0.55), (cobbles[1::2], 0.3)):
        yield Fill(part, mix(EARTH, PAPER, share))
        yield Lines(joined(part), mix(SEPIA, EARTH, 0.55), 0.05)


def threshold(shape: BaseGeometry) -> Iterator[Mark]:
    """The sill of a door or window."""
    yield from solid(shape, mix(PAPER, EARTH, 0.3))
    yield outline(shape, mix(SEPIA, EARTH, 0.35), 0.06)


def well(shape: BaseGeometry, radius: float) -> Iterator[Mark]:
    """A ring of stones round a shaft, with a beam across it."""
    middle = shape.centroid
    centre, shaft = shapely.get_coordinates(middle)[0], middle.buffer(radius * 0.6)
    yield from solid(shaft, mix(SHADOW, EARTH, 0.25))
    yield from solid(shaft.difference(affinity.translate(shaft, radius * 0.4, radius * 0.5)), mix(SHADOW, INK, 0.6))
    yield from masonry(middle.buffer(radius).difference(shaft), 0.6)
    rays = heading(np.arange(10) * math.tau / 10 + 0.3) * radius
    yield Lines(pairs(centre + rays * 0.6, centre + rays), mix(MASONRY, MASONRY_EDGE, 0.6), 0.06)
    beam = shapely.box(*(centre - (radius * 1.2, 0.17)), *(centre + np.array([radius * 1.2, 0.17])))
    yield from solid(beam, TIMBER)
    yield outline(beam, INK, 0.08)


def rubble(shape: BaseGeometry) -> Iterator[Mark]:
    """Fallen stones on their own dust, largest in the middle."""
    random = chance(shape)
    yield Wash(shape, mix(TILE, EARTH, 0.3), 0.55, soft=1.1, vary=0.3)
    for inset, spacing, keep, size in ((-0.7, 0.6, 0.3, 0.15), (0.1, 0.62, 0.6, 0.27), (0.9, 0.9, 0.65, 0.44)):
        spots = random.permutation(scatter(shape.buffer(-inset), spacing, random, keep))
        stones = _stones(spots, random.uniform(0.65, 1.2, len(spots)) * size, random, corners=5)
        yield Fill(stones + size * 0.3, mix(SHADOW, TILE, 0.35))
        for number, colour in enumerate(_STONES):
            yield Fill(stones[number :: len(_STONES)], colour)
            yield Lines(joined(stones[number :: len(_STONES)]), mix(MASONRY_EDGE, SEPIA, 0.4), 0.06)


def _stones(spots: Points, radii: Axis, random: Generator, corners: int) -> Points:
    """Closed, uneven polygons."""
    turns = random.uniform(0, math.tau, (len(spots), 1)) + np.arange(corners) * math.tau / corners
    stones = spots[:, None] + heading(turns) * (radii[:, None] * random.uniform(0.75, 1.1, turns.shape))[..., None]
    return np.concatenate([stones, stones[:, :1]], axis=1)
