"""Measuring along trails."""

from itertools import pairwise

from game.boards.table import INCH, Spot, along, distance, shifted
from game.boards.table.geometry import distance_to
from game.rules.silver_train.forest import Forest, Trail


def nearest_major(forest: Forest, spot: Spot) -> Trail:
    return forest.entry(spot) if spot[0] < 0 else min(forest.majors, key=lambda trail: trail.gap(spot))


def span(line: tuple[Spot, ...]) -> float:
    return sum(distance(*leg) for leg in pairwise(line))


def progress(trail: Trail, spot: Spot) -> float:
    """How far along a trail a spot is abreast of. Below nought for one that waits to come on."""
    return spot[0] if spot[0] < 0 else span(trail.line) - span(trail.onward(spot))


def point(trail: Trail, far: float) -> Spot:
    return along(trail.line, far)[-1]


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
    return forest.clamped(spot)


def midway(forest: Forest, x: float) -> Spot:
    """Between the outermost major trails, or well to one side if there is only one."""
    ys = [abreast(trail, x)[1] for trail in forest.majors]
    return forest.clamped((round(x), (min(ys) + max(ys)) // 2 if len(ys) > 1 else ys[0] + 9 * INCH))


def crossings(forest: Forest, trail: Trail) -> list[Trail]:
    """Each whole way from a trail's entry to another's exit by one footpath, the westernmost first."""
    found = []
    for path in sorted((each for each in forest.trails if not each.major), key=lambda each: min(each.line)):
        for line in (path.line, path.line[::-1]):
            other = nearest_major(forest, line[-1])
            if other != trail and trail.gap(line[0]) <= 0 and other.gap(line[-1]) <= 0:
                start = along(trail.line, progress(trail, line[0]))
                found.append(trail._replace(line=tuple(dict.fromkeys((*start, *line, *other.onward(line[-1]))))))
    return found


def clearance(path: tuple[Spot, ...], spot: Spot) -> float:
    return min((distance_to(spot, *leg) for leg in pairwise(path)), default=distance(path[0], spot))
