"""Where a column may form up (AL-9)."""

import numpy as np

from game.boards.table import OUTSIDE, Terrain, distances
from game.boards.table.geometry import Mask, array
from game.caching import kept
from game.rules.alamo import bodies, footprints
from game.rules.alamo.scenario import Wall
from game.rules.alamo.state import Point, State, Unit

TOWARDS = {Wall.NORTH: (0, 1), Wall.EAST: (-1, 0), Wall.SOUTH: (0, -1), Wall.WEST: (1, 0)}  # each group's wall
_SPACING = 25  # between the starting places that are tried


def formed(number: int, group: Wall, head: Point, men: int, zapadores: bool = False) -> Unit:
    """A column that faces its group's wall."""
    return Unit(number, *head, *bodies.facing_along(*TOWARDS[group]), men, group, zapadores)


@kept(32)
def line_of(terrain: Terrain, centre: Point, group: Wall, far: int) -> list[Point]:
    """The places in a group's quarter that are a given distance from the fort."""
    west, north, east, south = terrain.layout.bounds
    size, (x, y) = max(east - west, south - north), TOWARDS[group]
    aside = np.arange(-size, size, _SPACING)
    low, high = np.zeros_like(aside), np.full_like(aside, size)
    base = np.array(centre) + np.outer(aside, (y, x))
    for _ in range(int(size).bit_length() + 1):
        middle = (low + high) // 2
        spots = base - np.outer(middle, (x, y))
        beyond = (terrain.perimeter_distances(spots) >= far) & (terrain.area_numbers(spots) == OUTSIDE)
        low, high = np.where(beyond, low, middle), np.where(beyond, middle, high)
    spots = (base - np.outer(high, (x, y)))[high >= np.abs(aside)]
    spots = spots[terrain.perimeter_distances(spots) <= far + bodies.SLACK]
    return [(x, y) for x, y in spots.tolist() if terrain.on_table((x, y))]


def start_line(state: State, group: Wall) -> list[Point]:
    """The nearest places to the fort at which a group's columns may start."""
    ground, near = state.terms.ground, bodies.hundredths(state.terms.scenario.mexicans.distance[0])
    return line_of(ground.terrain, ground.centre, group, near)


def _surely_taken(state: State, unit: Unit, places: list[Point]) -> Mask:
    """Spares the exact test at the places where a rank would lie on that of a column which faces the same way."""
    heads, taken = array(places), np.zeros(len(places), np.bool_)
    x, y = np.array(unit.facing) / bodies.FACING
    for other in state.units.values():
        if other.id != unit.id and other.facing == unit.facing and other.men and unit.men:
            ranks, apart = max(1, min(unit.men, other.men) // bodies.FILES), heads - other.head
            deep, wide = np.abs(apart @ (x, y)), np.abs(apart @ (-y, x))
            taken |= (deep <= (ranks - 0.5) * bodies.BASE) & (wide <= (bodies.FILES - 0.5) * bodies.BASE)
    return taken


def starting_place(state: State, unit: Unit, spot: Point) -> Point | None:
    """The nearest place to a spot where a column may start, clear of the others."""
    ground, (near, far) = state.terms.ground, bodies.spot(state.terms.scenario.mexicans.distance)
    terrain = ground.terrain
    places = [*start_line(state, unit.group), *line_of(terrain, ground.centre, unit.group, max(near, far - 1))]
    if terrain.on_table(spot) and not terrain.inside(spot) and unit.group in ground.quarters(spot):
        places += [spot] if near <= terrain.perimeter_distance(spot) <= far else []
    if not places:
        return None
    order = np.argsort(distances([spot], places)[0], kind="stable")
    for at in map(int, order[~_surely_taken(state, unit, places)[order]]):
        there = unit._replace(x=places[at][0], y=places[at][1])
        if not footprints.overlapped(state, there) and footprints.clear_of_fort(terrain, there):
            return places[at]
    return None
