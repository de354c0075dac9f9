"""Putting columns on their start line (AL-9)."""

from functools import lru_cache

import numpy as np

from game.boards.table import Terrain, distances
from game.rules.alamo import bodies, columns, waves
from game.rules.alamo.commands import CommitZapadores, FormUp
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.scenario import Wall
from game.rules.alamo.state import Point, State, Unit

_SPACING = 25  # between the starting places that are tried


@lru_cache(maxsize=32)
def _line(terrain: Terrain, centre: Point, group: Wall, far: int) -> list[Point]:
    """The places in a group's quarter that are a given distance from the fort."""
    west, north, east, south = terrain.layout.bounds
    size, (x, y) = max(east - west, south - north), waves.TOWARDS[group]
    aside = np.arange(-size, size, _SPACING)
    low, high = np.zeros_like(aside), np.full_like(aside, size)
    spots = base = np.array(centre) + np.outer(aside, (y, x))
    for _ in range(int(size).bit_length() + 1):
        middle = (low + high) // 2
        spots = base - np.outer(middle, (x, y))
        beyond = terrain.perimeter_distances(spots) >= far
        low, high = np.where(beyond, low, middle), np.where(beyond, middle, high)
    spots = (base - np.outer(high, (x, y)))[high >= np.abs(aside)]
    return [(x, y) for x, y in spots.tolist() if terrain.on_table((x, y))]


def start_line(state: State, group: Wall) -> list[Point]:
    """The nearest places to the fort at which a group's columns may start."""
    ground, near = state.terms.ground, bodies.hundredths(state.terms.scenario.mexicans.distance[0])
    return _line(ground.terrain, ground.centre, group, near)


def starting_place(state: State, unit: Unit, spot: Point) -> Point | None:
    """The nearest place to a spot where a column may start, clear of the others."""
    ground, (near, far) = state.terms.ground, bodies.spot(state.terms.scenario.mexicans.distance)
    terrain = ground.terrain
    places = [*start_line(state, unit.group), *_line(terrain, ground.centre, unit.group, far - 1)]
    if terrain.on_table(spot) and unit.group in ground.quarters(spot):
        places += [spot] if near <= terrain.perimeter_distance(spot) <= far else []
    for at in map(int, np.argsort(distances([spot], places)[0], kind="stable")) if places else ():
        if not columns.overlapped(state, unit._replace(x=places[at][0], y=places[at][1])):
            return places[at]
    return None


def form_up(proposal: Proposal, unit: int, spot: Point) -> None:
    """A column starts as near a spot as it may. The Zapadores join the group in whose quarter the spot lies."""
    state, terms = proposal.state, proposal.state.terms
    record, joining = state.units.get(unit), False
    if unit == terms.zapadores and (record is None or proposal.seat == terms.mexican_seats.senior):
        group = Wall(terms.ground.quarters(spot)[0])
        if joining := record is None or record.group != group or terms.mexican_seats.of[group] != proposal.seat:
            record = Unit(unit, *spot, *bodies.facing_along(*waves.TOWARDS[group]), terms.tunables.zapadores, group)
    if state.step != "form_up" or record is None:
        proposal.refuse("A column forms up before its wave begins.", "AL-9")
    elif (head := starting_place(state, record, spot)) is None:
        proposal.refuse("There is no room for the column on its start line.", "AL-9")
    else:
        proposal.attempt(CommitZapadores(record.group, head) if joining else FormUp(((unit, head),)))
