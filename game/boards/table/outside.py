"""Paths over the open ground round a fort, for a point such as the head of a column."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.boards.outlines import encloses, sides_of
from game.boards.table.corners import all_ways, follow
from game.boards.table.geometry import Ints, Spot, array, heading, length, rounded, spot_of
from game.boards.table.segments import Segments
from game.boards.table.terrain import Terrain
from game.boards.table.walks import NEVER, Blocked, Obstacle, Walk
from game.caching import kept

_GRACE = 2  # a spot on a slanting wall may have been rounded to just inside it


def _offset(outline: Sequence[Spot], far: int) -> list[tuple[Spot, bool]]:
    """Each corner of an outline that is moved outwards, and whether it juts out."""
    corners = []
    for at, corner in enumerate(outline):
        (ax, ay), (bx, by) = heading(outline[at - 1], corner), heading(corner, outline[(at + 1) % len(outline)])
        scale = far / max(1 + ax * bx + ay * by, 0.25)
        corners.append((rounded(corner[0] + (ay + by) * scale, corner[1] - (ax + bx) * scale), ax * by > ay * bx))
    return corners


@kept(16)
def outside_of(terrain: Terrain, berth: int) -> "Outside":
    return Outside(terrain, berth)


class Outside:
    """A path may start or end on the perimeter. A route keeps `berth` away from the corners that it turns."""

    def __init__(self, terrain: Terrain, berth: int) -> None:
        self.terrain = terrain
        self._core = [corner for corner, _ in _offset(terrain.layout.perimeter, -_GRACE)]
        self._walls = Segments(list(sides_of(self._core)))
        wide, tight = _offset(terrain.layout.perimeter, berth), _offset(terrain.layout.perimeter, _GRACE)
        turns = [
            far if self.holds(far) else near for (far, juts), (near, _) in zip(wide, tight, strict=True) if juts
        ]
        self._nodes = array([turn for turn in turns if self.holds(turn)])
        self._costs, self._first = all_ways(np.array([self._legs(spot_of(node)) for node in self._nodes]))

    def holds(self, spot: Spot) -> bool:
        """Whether a spot is on the table, and on or outside the perimeter."""
        return self.terrain.on_table(spot) and not (self.terrain.inside(spot) and encloses(self._core, spot))

    def _legs(self, spot: Spot) -> Ints:
        lengths = np.ceil(np.sqrt(((self._nodes - spot) ** 2).sum(axis=1))).astype(np.int64)
        return np.where(self._walls.fan(spot, self._nodes)[0].any(axis=1), NEVER, lengths)

    def trace(self, path: Sequence[Spot]) -> Walk:
        """Raises Blocked if the path leaves the table or enters the fort."""
        for spot in path:
            if not self.holds(spot):
                raise Blocked(Obstacle.ENTERS if self.terrain.on_table(spot) else Obstacle.OFF_TABLE, spot)
        for start, end in pairwise(path):
            for share, _, _ in self._walls.crossed(start, end):
                spot = rounded(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
                raise Blocked(Obstacle.ENTERS, spot)
        return Walk(tuple(path), length(path), length(path))

    def route(self, start: Spot, goal: Spot) -> Walk | None:
        """None if either spot is in the fort or off the table."""
        if not (self.holds(start) and self.holds(goal)):
            return None
        path = [start] if start == goal else [start, goal]
        if self._walls.crossed(start, goal):
            totals = self._legs(start)[:, None] + self._costs + self._legs(goal)
            node, last = divmod(int(totals.argmin()), len(self._nodes))
            if totals[node, last] >= NEVER:
                return None
            turns = follow(self._nodes, self._first, node, last)
            path = [start, *(turn for turn in turns if turn not in path), goal]
        return Walk(tuple(path), length(path), length(path))

    def advance(self, walk: Walk, allowance: int) -> Walk:
        """As much of a walk as an allowance pays for."""
        points = walk.points
        while length(points) > max(allowance, 0):
            before, last = points[:-1], points[-1]
            x, y = heading(before[-1], last)
            for far in range(allowance - length(before), 0, -1):
                path = (*before, rounded(before[-1][0] + x * far, before[-1][1] + y * far))
                if length(path) <= allowance and self.holds(path[-1]) and not self._walls.crossed(*path[-2:]):
                    return Walk(path, length(path), length(path))
            points = before
        return Walk(points, length(points), length(points))
