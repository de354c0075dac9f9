"""A small fort that can be worked by hand, and the shipped one."""

import random
from dataclasses import replace
from functools import cache

from game.boards.plan import Plan, Shape
from game.boards.table import Discs, Gait, distance
from game.boards.table.survey import survey
from game.boards.table.terrain import terrain_of
from game.boards.table.walker import walker_of
from game.storage.folders import shipped
from game.storage.tiled import read_plan

MAN = Gait(75, barrier=200, ramp=200, stairs_up=600, stairs_down=200)
GUN = Gait(100, barrier=None, ramp=200, stairs_up=None, stairs_down=None, rate=3)


def box(west, north, east, south):
    return (west, north), (east, north), (east, south), (west, south)


def small_plan():
    """Twenty inches by ten. A tower and its ramp are in the west; a fence and gate shut off a pen in the east."""
    rows = [
        ("table", "table", "polygon", box(-10, -10, 30, 20), {}),
        ("perimeter", "perimeter", "polygon", box(0, 0, 20, 10), {}),
        ("area", "court", "point", ((8, 8),), {"level": "ground", "stairs": True}),
        ("area", "tower", "polygon", box(0, 0, 4, 4), {"level": "raised"}),
        ("area", "walk", "polygon", box(4, 0, 10, 2), {"level": "raised"}),
        ("area", "pen", "polygon", box(14, 0, 20, 10), {"level": "ground"}),
        ("area", "shed", "polygon", box(12, 0, 14, 2), {"level": "raised"}),
        ("ramp", "slope", "polygon", box(1, 4, 3, 7), {"to": "tower"}),
        ("line", "gap", "polyline", ((10, 0), (12, 0)), {"kind": "breach"}),
        ("line", "wall", "polyline", ((14, 0), (20, 0), (20, 10), (0, 10), (0, 4)), {"kind": "low_wall"}),
        ("line", "fence", "polyline", ((14, 2), (14, 7)), {"kind": "palisade"}),
        ("line", "wicket", "polyline", ((14, 7), (14, 10)), {"kind": "gate"}),
    ]
    shapes = (Shape("Fort", at, name, kind, *rest) for at, (kind, name, *rest) in enumerate(rows, 1))
    return Plan(40, 30, tuple(shapes))


def changed(plan, called, *, set_to=None, **fields):
    """The plan with one object altered. A property set to None is removed."""

    def alter(shape):
        properties = {key: value for key, value in (shape.properties | (set_to or {})).items() if value is not None}
        return replace(shape, properties=properties, **fields)

    assert any(shape.name == called for shape in plan.shapes)
    return replace(plan, shapes=tuple(alter(shape) if shape.name == called else shape for shape in plan.shapes))


def without(plan, called):
    return replace(plan, shapes=tuple(shape for shape in plan.shapes if shape.name != called))


@cache
def small():
    return terrain_of(survey(small_plan()))


@cache
def alamo_plan():
    return read_plan(shipped("maps", "alamo.tmx"))


@cache
def alamo():
    return terrain_of(survey(alamo_plan()))


def walker(terrain, gait=MAN, shut=()):
    return walker_of(terrain, gait, frozenset(shut))


def standing(terrain, rng: random.Random, others=(), size=75, around=None, spread=3000):
    """A random place where a base may rest."""
    x, y = around or (0, 0)
    while True:
        spot = x + rng.randint(-spread, spread), y + rng.randint(-spread, spread)
        if terrain.fits(spot, size) and all(distance(spot, other) >= size for other in others):
            return spot


def crowd(terrain, rng, count, **where):
    spots = []
    for _ in range(count):
        spots.append(standing(terrain, rng, spots, **where))
    return spots, Discs(spots, 75)
