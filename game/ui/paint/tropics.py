"""A town in the tropics: its plaza, paddies, palm groves, nipa houses and stone church."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.boards.plan import Point
from game.ui.paint import buildings, roofs
from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import (
    Frame,
    along,
    chance,
    clipped,
    dashes,
    grown,
    pairs,
    paths,
    polygons,
    scatter,
    wobble,
)
from game.ui.paint.marks import Dots, Fill, Lines, Wash, outline, shadow, solid
from game.ui.paint.plants import LEAF_INK, palms, tufts
from game.ui.theme import EARTH, INK, PAPER, SCRUB, SEPIA, WHITE, Colour, mix

_FLOOD: Colour = (0x38, 0x68, 0x70)
_RICE: Colour = (0x9C, 0xD0, 0x80)
_DYKE: Colour = (0xA4, 0xA0, 0x80)
_UNDERGROWTH: Colour = (0x38, 0x5C, 0x30)
_FRONDS: tuple[Colour, Colour] = (0x6C, 0xB4, 0x58), (0xB4, 0xE4, 0x80)
_STONE: Colour = (0xE4, 0xDE, 0xD0)
_PLOT = 9.0


def plaza(shape: BaseGeometry, well: BaseGeometry) -> Iterator[Mark]:
    """Swept earth within a kerb, and cobbles round the well."""
    random = chance(shape)
    yield from solid(shape, WHITE)
    yield Wash(shape, EARTH, 0.2, soft=0.4, vary=0.5, seed=10)
    specks = scatter(shape, 1.2, random, keep=0.45)
    yield Dots(specks, random.uniform(0.03, 0.08, len(specks)), mix(SEPIA, EARTH, 0.3))
    yield outline(shape, SEPIA, 0.14)
    yield Lines(dashes(grown(shape, -0.7), 1.3, 0.3), mix(SEPIA, EARTH, 0.35), 0.1)
    yield from buildings.paving(well.buffer(4.2))


def paddy(shape: BaseGeometry) -> Iterator[Mark]:
    """Flooded plots between dykes, planted in rows."""
    random, frame = chance(shape), Frame(shape)
    cuts = np.concatenate([frame.rules(_PLOT * 1.15, lengthwise=False), frame.rules(_PLOT, lengthwise=True)])
    dykes = wobble(shapely.MultiLineString(cuts.tolist()), 0.5, 22).buffer(0.26, quad_segs=2)
    yield from solid(shape, _DYKE)
    for plot in polygons(grown(shape, -0.5).difference(dykes).buffer(-0.7).buffer(0.7, quad_segs=3)):
        water = mix(_FLOOD, _UNDERGROWTH, random.uniform(0, 0.55))
        yield from solid(plot, water)
        glints = scatter(plot, 2.2, random, keep=0.5)
        run = random.uniform(0.4, 1.2, (len(glints), 1)) * (1, 0)
        yield Lines(clipped(pairs(glints - run, glints + run), plot), mix(water, WHITE, 0.2), 0.07)
        x0, y0, x1, y1 = plot.bounds
        feet = np.stack(np.meshgrid(np.arange(x0 + 1, x1, 1.5), np.arange(y0 + 1.4, y1, 1.5)), -1).reshape(-1, 2)
        feet = feet[shapely.contains_xy(plot.buffer(-0.5), feet[:, 0], feet[:, 1] - 0.3)]
        yield tufts(feet + random.normal(0, 0.07, feet.shape), random, mix(_RICE, water, 0.2), 0.7)
        yield outline(plot, mix(INK, _FLOOD, 0.3), 0.11)
    yield outline(shape, INK, 0.14)


def grove(shape: BaseGeometry) -> Iterator[Mark]:
    """Palms over undergrowth, whose edge is the edge of the cover that it gives."""
    random = chance(shape)
    yield from solid(shape, _UNDERGROWTH)
    yield tufts(scatter(shape.buffer(-0.7), 1.4, random, keep=0.7), random, mix(_UNDERGROWTH, SCRUB, 0.4))
    yield outline(shape, LEAF_INK, 0.3)
    yield Lines(dashes(shape, 0.7, 0.5), mix(_RICE, _UNDERGROWTH, 0.2), 0.16)
    rings = [ring for inset in (2.7, 7.0) for ring in paths(shape.buffer(-inset))]
    spots = [along(ring, np.linspace(0, ring.length, math.ceil(ring.length / 4.6) + 1)[1:]) for ring in rings]
    trunks = np.concatenate([*spots, scatter(shape.buffer(-10), 4.6, random)])
    if not len(trunks):
        trunks = shapely.get_coordinates(shape.centroid)
    trunks += random.normal(0, 0.35, trunks.shape)
    yield from palms(trunks, random.uniform(2.7, 3.4, len(trunks)), random, _FRONDS)


def nipa_house(shape: BaseGeometry) -> Iterator[Mark]:
    """A hipped thatch, held down by bamboos."""
    yield shadow(shape, 1.5, 1.1)
    yield from roofs.roof(shape, "thatch")
    for inset in (1.3, 3.2):
        batten = grown(shape, -inset)
        yield outline(shapely.transform(batten, np.array([0.1, 0.12]).__add__), mix(SEPIA, INK, 0.3), 0.1)
        yield outline(batten, mix(PAPER, EARTH, 0.6), 0.1)
    yield outline(shape, INK, 0.26)


def church(shape: BaseGeometry) -> Iterator[Mark]:
    """A tiled roof within thick stone walls, with a cross on its ridge."""
    yield shadow(shape, 2.4, 1.3)
    yield from solid(shape, _STONE)
    nave = grown(shape, -1.1)
    for wall in paths(shape) if nave.area else ():
        joints = along(wall, np.arange(0, wall.length, 1.7))
        yield Lines(shapely.get_coordinates(shapely.shortest_line(shapely.points(joints), nave)), SEPIA, 0.08)
        yield from roofs.roof(nave, "tile")
    yield outline(shape, INK, 0.26)
    yield from _cross((shape.centroid.x, shape.centroid.y), min(3.4, Frame(shape).width / 5))


def _cross(centre: Point, reach: float) -> Iterator[Mark]:
    upright, arms = shapely.box(-0.15, -1, 0.15, 1), shapely.box(-0.64, -0.5, 0.64, -0.2)
    cross = shapely.transform(upright.union(arms), lambda points: points * reach + centre)
    yield shadow(cross, 0.7, 1.2)
    yield Fill(shapely.get_coordinates(cross), WHITE)
    yield outline(cross, INK, 0.14)
