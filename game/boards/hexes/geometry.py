"""Hexes with a point at the top, numbered RRCC: rows rise northwards, and odd rows lie half a hex further east.

All of it is whole-number arithmetic on the numbers alone, so it holds off the map too, from column 0 to column 99.

The caches here outlive a battle, so none goes by pairs of hexes. They go by one hex, or by the offset between two.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache
from typing import TypeVar

Hex = int
Hexside = tuple[Hex, Hex]  # the two hexes that share it, lower number first

Corner = frozenset[Hex]  # the three hexes that meet there

COLUMNS = 100
_SPAN = 4 * COLUMNS  # more than the half hexes from the furthest offset west to the furthest east

Answer = TypeVar("Answer")


class _Table(dict[int, Answer]):
    """Fills itself as it is read, which is quicker than a call to a cache."""

    def __init__(self, work: Callable[[int], Answer]) -> None:
        self._work = work

    def __missing__(self, key: int) -> Answer:
        found = self[key] = self._work(key)
        return found


class Direction(IntEnum):
    """The six neighbours of a hex, clockwise."""

    NE = 0
    E = 1
    SE = 2
    SW = 3
    W = 4
    NW = 5


class Facing(IntEnum):
    """The six corners of a hex, clockwise. Corner n lies between the directions n - 1 and n."""

    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5

    @property
    def degrees(self) -> int:
        """Clockwise from north."""
        return 60 * self


DIRECTIONS = tuple(Direction)
FACINGS = tuple(Facing)

# Offsets are in half hexes east and rows north, which puts every centre on whole numbers.
_STEPS = ((1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1))
# A corner lies towards the sum of the two steps beside it.
_CORNERS = ((0, 2), (3, 1), (3, -1), (0, -2), (-3, -1), (-3, 1))


def numbered(row: int, column: int) -> Hex:
    return row * COLUMNS + column


def row_of(here: Hex) -> int:
    return here // COLUMNS


def column_of(here: Hex) -> int:
    return here % COLUMNS


def hexside(one: Hex, other: Hex) -> Hexside:
    return (one, other) if one < other else (other, one)


def ends_of(side: Hexside) -> tuple[Corner, Corner]:
    one, other = side
    around = neighbours(one)
    way = around.index(other)
    return frozenset((one, other, around[way - 1])), frozenset((one, other, around[way - 5]))


# A centre as one number, so that all pairs of hexes with the same offset have the same difference: their gap.
_CENTRES = _Table(lambda here: row_of(here) * _SPAN + 2 * column_of(here) + row_of(here) % 2)


def _offset_of(gap: int) -> tuple[int, int]:
    north = (gap + _SPAN // 2) // _SPAN
    return gap - north * _SPAN, north


def _by_gap(work: Callable[[int, int], Answer]) -> _Table[Answer]:
    return _Table(lambda gap: work(*_offset_of(gap)))


def offset(start: Hex, end: Hex) -> tuple[int, int]:
    """How many half hexes east and rows north the second hex lies."""
    return _offset_of(_CENTRES[end] - _CENTRES[start])


def _moved(here: Hex, east: int, north: int) -> Hex:
    row = here // COLUMNS
    return here + north * COLUMNS + (east + (row & 1) - ((row + north) & 1)) // 2


@cache
def neighbours(here: Hex) -> tuple[Hex, ...]:
    """All six, whether on the map or not, indexed by `Direction`."""
    return tuple(_moved(here, east, north) for east, north in _STEPS)


def direction(start: Hex, end: Hex) -> Direction | None:
    """The way to a neighbour, or None if the hexes do not touch."""
    around = neighbours(start)
    return DIRECTIONS[around.index(end)] if end in around else None


def distance(start: Hex, end: Hex) -> int:
    return _distances[_CENTRES[end] - _CENTRES[start]]


@_by_gap
def _distances(east: int, north: int) -> int:
    return max(abs(north), (abs(east) + abs(north)) // 2)


def within(here: Hex, reach: int) -> tuple[Hex, ...]:
    """Every hex at that distance or less, itself included, lowest number first."""
    row, found = row_of(here), list[Hex]()
    for north in range(max(-reach, -row), reach + 1):
        first = _moved(here, abs(north) - 2 * reach, north) - numbered(row + north, 0)
        last = first + 2 * reach - abs(north)
        found += range(numbered(row + north, max(first, 0)), numbered(row + north, min(last + 1, COLUMNS)))
    return tuple(found)


@cache
def front(here: Hex, facing: int) -> tuple[Hex, Hex]:
    """The two hexes beside the corner faced, left then right."""
    around = neighbours(here)
    return around[facing - 1], around[facing]


@cache
def flanks(here: Hex, facing: int) -> tuple[Hex, Hex]:
    around = neighbours(here)
    return around[facing - 2], around[facing - 5]


@cache
def rear(here: Hex, facing: int) -> tuple[Hex, Hex]:
    around = neighbours(here)
    return around[facing - 3], around[facing - 4]


@lru_cache(maxsize=64)
def turns_between(one: int, other: int) -> int:
    """The fewest corners from one facing to the other: 0 to 3."""
    return min((one - other) % 6, (other - one) % 6)


def in_arc(here: Hex, facing: int, there: Hex) -> bool:
    """Whether a hex's centre lies within 60 degrees of the facing, inclusive. No hex is in its own arc."""
    return facing in facings_covering(here, there)


def facings_covering(here: Hex, there: Hex) -> tuple[int, ...]:
    """Those that have a hex in their arc."""
    return _arcs[_CENTRES[there] - _CENTRES[here]] if here != there else ()


@_by_gap
def _arcs(east: int, north: int) -> tuple[int, ...]:
    turn = [x * north - y * east for x, y in _CORNERS]  # above 0 if the hex lies to the left of that corner
    return tuple(facing for facing in range(6) if turn[facing - 1] <= 0 <= turn[facing - 5])


def facings_towards(here: Hex, there: Hex) -> tuple[Facing, ...]:
    """The corner that points most nearly at a hex, or the two that tie. From a hex to itself, all six."""
    return _bearings[_CENTRES[there] - _CENTRES[here]]


@_by_gap
def _bearings(east: int, north: int) -> tuple[Facing, ...]:
    ahead = [east * x + 3 * north * y for x, y in _CORNERS]  # a row is root 3 half hexes high
    best = max(ahead)
    return tuple(facing for facing in FACINGS if ahead[facing] == best)


def between(start: Hex, end: Hex) -> tuple[tuple[Hex, ...], ...]:
    """What the line from centre to centre passes, in order and without its ends.

    Each item is one hex that it goes through, or the two (lower number first) whose hexside it runs along.
    A hex that it only touches at a corner is left out.
    """
    return tuple(
        (start + low,) if low == high else (start + low, start + high) for low, high in strides(start, end)
    )


def strides(start: Hex, end: Hex) -> tuple[tuple[int, int], ...]:
    """`between`, as what to add to the start's number. A hex that the line goes through is given twice."""
    return _strides(start // COLUMNS & 1, _CENTRES[end] - _CENTRES[start])


@lru_cache(maxsize=1 << 11)
def _strides(row: int, gap: int) -> tuple[tuple[int, int], ...]:
    """All lines of one length and bearing are alike, if they start in rows that are both odd or both even."""
    start, (east, north) = numbered(row, 0), _offset_of(gap)
    left, right = ([_moved(start, *cell) - start for cell in _walk(east, north, lean)] for lean in (1, -1))
    if any(x * north == y * east for x, y in _CORNERS):  # aimed at a corner, so every other step is a hexside
        return tuple(hexside(one, other) for one, other in zip(left, right, strict=True))
    return tuple((stride, stride) for stride in left if stride in right)


def _walk(east: int, north: int, lean: int) -> list[tuple[int, int]]:
    """The hexes between the ends of a line that has been moved a hair to its left (1) or right (-1)."""
    # Three times a corner's offset is whole. The line leaves between a corner on its left and one on its right.
    leftness = [2 * (east * dy - north * dx) for dx, dy in _CORNERS]
    sides = [(leftness[side], leftness[side - 5], step) for side, step in enumerate(_STEPS)]
    cells, x, y = [], 0, 0
    while (x, y) != (east, north):
        line = lean - 6 * (east * y - north * x)
        for first, second, (dx, dy) in sides:
            if first > line >= second:
                x, y = x + dx, y + dy
                break
        cells.append((x, y))
    return cells[:-1]
