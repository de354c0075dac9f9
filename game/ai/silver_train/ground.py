"""Measuring along trails."""

from itertools import pairwise

from game.boards.table import INCH, Spot, along, distance, shifted
from game.boards.table.geometry import distance_to
from game.rules.silver_train.forest import Forest, Trail

_ROOM = 6 * INCH  # of jungle, in which groups can wait unseen from either side
_ASIDE, _MARGIN = 9 * INCH, 2 * INCH


def span(line: tuple[Spot, ...]) -> float:
    return sum(distance(*leg) for leg in pairwise(line))


def progress(trail: Trail, spot: Spot) -> float:
    """How far along a trail a spot is abreast of. Below nought for one that waits to come on."""
    return spot[0] if spot[0] < 0 else span(trail.line) - span(trail.onward(spot))


def abreast(trail: Trail, x: float) -> Spot:
    """Where a trail first gets so far east."""
    for (west, y), (east, next_y) in pairwise(trail.line):
        if west <= x < east:
            return round(x), round(y + (next_y - y) * (x - west) / (east - west))
    return trail.line[-1 if x > 0 else 0]


def is_north(trail: Trail, spot: Spot) -> bool:
    return spot[1] < abreast(trail, spot[0])[1]


def beside(forest: Forest, trail: Trail, x: float, depth: float, *, north: bool) -> Spot:
    """The spot due north or south of a trail that is so deep in the jungle."""
    spot, way = abreast(trail, x), (0, -1 if north else 1)
    for _ in range(4):
        spot = shifted(spot, way, depth - trail.gap(spot))
    return _inland(forest, spot)


def midway(forest: Forest, x: float) -> Spot:
    """In the widest gap between major trails. If there is none, well to the side that has the ambush ground."""
    ys = sorted(abreast(trail, x)[1] for trail in forest.majors)
    north, south = max(pairwise(ys), key=lambda pair: pair[1] - pair[0], default=(0, 0))
    if south - north >= _ROOM + max(trail.breadth for trail in forest.majors):
        return _inland(forest, (round(x), (north + south) // 2))
    ground = [forest.clamped(corner)[1] for corner in forest.ambush]
    northward = ys[0] - min(ground) > max(ground) - ys[-1]
    return _inland(forest, (round(x), ys[0] - _ASIDE if northward else ys[-1] + _ASIDE))


def _inland(forest: Forest, spot: Spot) -> Spot:
    """Raiders who touch the north or south edge have left the table (ST-27)."""
    return forest.clamped((spot[0], min(max(spot[1], _MARGIN), forest.size[1] - _MARGIN)))


def crossings(forest: Forest, trail: Trail) -> list[Trail]:
    """Each whole way from a trail's entry to another's exit by one footpath, the westernmost first."""
    found = []
    for path in sorted((each for each in forest.trails if not each.major), key=lambda each: min(each.line)):
        for line in (path.line, path.line[::-1]):
            other = forest.nearest_major(line[-1])
            if other != trail and trail.gap(line[0]) <= 0 and other.gap(line[-1]) <= 0:
                start = along(trail.line, progress(trail, line[0]))
                found.append(trail._replace(line=tuple(dict.fromkeys((*start, *line, *other.onward(line[-1]))))))
    return found


def clearance(path: tuple[Spot, ...], spot: Spot) -> float:
    return min((distance_to(spot, *leg) for leg in pairwise(path)), default=distance(path[0], spot))
