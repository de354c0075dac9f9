"""The ground that a column takes up, and whether it is clear of the edge, the fort and other columns (AL-14)."""

from functools import lru_cache

from game.boards.table import OUTSIDE, Terrain, pairs_within
from game.boards.table.boxes import Box, box_round
from game.boards.table.geometry import Ints, array
from game.caching import kept
from game.rules.alamo import bodies
from game.rules.alamo.state import State, Unit

ON_THE_LINE = 3  # a head this near the perimeter is on it


def on_table(terrain: Terrain, unit: Unit) -> bool:
    if terrain.on_table(unit.head, 2 * _depth(unit.men)):
        return True
    return all(map(terrain.on_table, _footprint(unit)[0].tolist()))


@kept(512)
def clear_of_fort(terrain: Terrain, unit: Unit) -> bool:
    if terrain.perimeter_distance(unit.head) > _depth(unit.men):
        return True
    places = _footprint(unit)[0]
    outside = (terrain.area_numbers(places) == OUTSIDE).all()
    return bool(outside and terrain.perimeter_distances(places).min() >= bodies.BASE / 2 - 2 * ON_THE_LINE)


def overlapped(state: State, unit: Unit) -> bool:
    """Whether a column would stand on another."""
    x, y, far = unit.x, unit.y, _depth(unit.men) + _depth(max([0, *(each.men for each in state.units.values())]))
    near = [each for each in state.units.values() if -far < each.x - x < far and -far < each.y - y < far]
    return any(each.id != unit.id and _overlap(unit, each) for each in near)


def _overlap(one: Unit, other: Unit) -> bool:
    (places, mine), (others, theirs) = _footprint(one), _footprint(other)
    if not mine or not theirs or any(mine[at] > theirs[at + 2] or theirs[at] > mine[at + 2] for at in (0, 1)):
        return False
    return bool(len(pairs_within(places, others, bodies.SNUG - 1)[0]))


@lru_cache(maxsize=512)
def _footprint(unit: Unit) -> tuple[Ints, Box | None]:
    """A column's places and the box round them: never less than a whole front rank, if anybody is left outside."""
    places = bodies.column_places(unit, max(unit.men, bodies.FILES) if unit.outside else 0)
    return array(places), box_round(places, bodies.BASE // 2) if places else None


def _depth(men: int) -> int:
    """More than any base of a column reaches from its head."""
    return (men // bodies.FILES + 3) * bodies.BASE
