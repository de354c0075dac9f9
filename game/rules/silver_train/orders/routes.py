"""Ways through the forest: the quickest between two spots, to an exit, and alongside a trail."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.boards.table import INCH, Spot, Spots, distance, distances, heading, shifted
from game.boards.table.geometry import Floats, array, distance_to
from game.rules.silver_train.forest import Forest, Trail
from game.rules.silver_train.state import SPANISH

_IN_LINE = 8  # a point so near the straight line is no corner
SCOUTING = 3 * INCH  # from the trail's edge


def _efforts(forest: Forest, spot: Spot, others: Spots, drag: float) -> Floats:
    """Of going straight, in lengths of trail. `drag` is how many times slower the jungle is."""
    ends = array(others)
    far = distances([spot], ends)[0]
    found: Floats = far * drag - forest.ways.covered(np.broadcast_to(spot, ends.shape), ends) * (drag - 1)
    return found


def effort(forest: Forest, path: Sequence[Spot], drag: float) -> float:
    return sum(float(_efforts(forest, start, [end], drag)[0]) for start, end in pairwise(path))


def quickest(forest: Forest, start: Spot, ends: Sequence[Spot], drag: float = 2) -> tuple[Spot, ...]:
    """To whichever of the ends is soonest reached. The start is left out."""
    if start[0] < 0:
        start = forest.entry(start).line[0]
    network = forest.network
    direct = _efforts(forest, start, ends, drag)
    reaching = _efforts(forest, start, network.spots, drag)[:, None] + network.far
    best, route = float(direct.min()) - INCH / 2, [ends[int(direct.argmin())]]
    nearest = reaching.min(axis=0)
    for end in ends:
        leaving = _efforts(forest, end, network.spots, drag)
        if (least := float((nearest + leaving).min())) < best:
            best, totals = least, (reaching + leaving).round()
            route = [*network.spots_between(*divmod(int(totals.argmin()), len(totals))), end]
    return straightened([start, *route])[1:]


def straightened(path: Sequence[Spot]) -> tuple[Spot, ...]:
    found = [path[0]]
    for spot, following in pairwise(path[1:]):
        if distance_to(spot, found[-1], following) > _IN_LINE:
            found.append(spot)
    return *found, path[-1]


def exits(forest: Forest, side: str, start: Spot) -> list[Spot]:
    """A side's exits that may be the quickest from there."""
    if side == SPANISH:
        return [trail.line[-1] for trail in forest.majors]
    xs = dict.fromkeys((forest.clamped(start)[0], *(x for trail in forest.trails for x, _ in trail.line)))
    return [(x, y) for x in xs if abs(x - start[0]) <= 24 * INCH for y in (0, forest.size[1])]


def way_out(forest: Forest, side: str, start: Spot, drag: float = 2) -> tuple[Spot, ...]:
    """The Spanish keep to a major trail that they are on."""
    trail = forest.nearest_major(start)
    if side == SPANISH and start[0] < 0:
        return trail.line[1:]
    if side == SPANISH and trail.gap(start) <= 0:
        return ahead_of(start, trail.onward(start))
    return quickest(forest, start, exits(forest, side, start), drag)


def ahead_of(start: Spot, line: Sequence[Spot]) -> tuple[Spot, ...]:
    """A line from abreast of the start, less any first points too near to be worth making for."""
    first = next((at for at, spot in enumerate(line[1:], 1) if distance(start, spot) > INCH // 2), len(line) - 1)
    joining = distance(start, line[0]) > INCH // 2 and distance(line[0], line[first]) > 2 * INCH
    return (*([shifted(line[0], heading(line[0], line[first]), 2 * INCH)] if joining else []), *line[first:])


def alongside(forest: Forest, trail: Trail, *, north: bool) -> Trail:
    """The line that scouts follow. It comes back to the trail at the east edge."""
    line, reach, found = trail.line, (trail.breadth / 2 + SCOUTING) * (1 if north else -1), []
    for at, spot in enumerate(line):
        (ax, ay), (bx, by) = (heading(line[leg], line[leg + 1]) for leg in (max(at - 1, 0), min(at, len(line) - 2)))
        mitre = reach / max(1 + ax * bx + ay * by, 1)
        found.append(forest.clamped(shifted(spot, (ay + by, -ax - bx), mitre)))
    return trail._replace(line=tuple(dict.fromkeys((*found, line[-1]))))
