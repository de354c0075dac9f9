"""Who can see whom (CH-32)."""

from itertools import pairwise, product
from typing import NamedTuple

from game.boards.hexes import Hex, between, strides
from game.rules.churubusco.state import Spot, State

_SHELTER = "the wall that shelters those at its foot"


class Obstacle(NamedTuple):
    hexes: tuple[Hex, ...]  # two if the line runs along their hexside
    what: str


def obstacle(state: State, start: Spot, end: Spot) -> Obstacle | None:
    """The first thing that hides one spot from the other."""
    ground, here, there = state.terms.ground, start.hex, end.hex
    if start.foot and not _sees_foot(state, here, there):
        return Obstacle((here,), _SHELTER)
    if end.foot and not _sees_foot(state, there, here):
        return Obstacle((there,), _SHELTER)
    roof = here in ground.roofs or there in ground.roofs
    solid = ground.roofs if roof else ground.heights
    units = () if ground.is_high(start) or ground.is_high(end) else state.stacks
    for low, high in strides(here, there):  # along a hexside, the hexes on both sides must block
        one, other = here + low, here + high
        if (one in solid or one in units) and (other in solid or other in units):
            what = "the convent" if one in ground.roofs else "a wall" if one in solid else "other units"
            return Obstacle((one,) if one == other else (one, other), what)
    return _high_wall(state, here, there) if ground.loose_walls and not roof else None


def sees(state: State, start: Spot, end: Spot) -> bool:
    return obstacle(state, start, end) is None


def _high_wall(state: State, here: Hex, there: Hex) -> Obstacle | None:
    """A convent wall that stands apart from any convent."""
    for before, after in pairwise(((here,), *between(here, there), (there,))):
        if all(state.terms.ground.walled_off(*pair) for pair in product(before, after)):
            return Obstacle(after, "a high wall")
    return None


def _sees_foot(state: State, wall: Hex, other: Hex) -> bool:
    """The foot of a wall is seen only from the same work, or from the next hex along a road."""
    board = state.terms.board
    return board.in_one_work(wall, other) or board.by_road(wall, other)
