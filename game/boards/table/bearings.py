"""Facings on an open table: 24 of them, clockwise from north, with no trigonometry for platforms to differ on."""

from functools import lru_cache

from game.boards.table.geometry import Spot, Vector

POINTS = 24
_SINES = (0, 2588, 5000, 7071, 8660, 9659, 10000)
_HALF = (*_SINES, *reversed(_SINES[1:-1]))
_WAVE = (*_HALF, *(-sine for sine in _HALF))
AHEAD = tuple((_WAVE[point], -_WAVE[(point + 6) % POINTS]) for point in range(POINTS))  # 10,000 long
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


def way_of(facing: int) -> Vector:
    return AHEAD[facing][0] / 10000, AHEAD[facing][1] / 10000


def facing_towards(start: Spot, end: Spot, otherwise: int = 0) -> int:
    east, south = end[0] - start[0], end[1] - start[1]
    if not east and not south:
        return otherwise
    return _facing(east, south)


@lru_cache(maxsize=4096)  # Marching figures take the same few steps again and again.
def _facing(east: int, south: int) -> int:
    return max(range(POINTS), key=lambda point: AHEAD[point][0] * east + AHEAD[point][1] * south)


def compass_name(facing: int) -> str:
    return COMPASS[(facing + 1) // 3 % len(COMPASS)]
