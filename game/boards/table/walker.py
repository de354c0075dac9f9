"""Finds paths inside a fort for one kind of piece."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import sqrt
from typing import Any

import numpy as np

from game.boards.table.corners import Corners
from game.boards.table.discs import NOBODY, Discs
from game.boards.table.geometry import Ints, Mask, Spot, Vector, array, distance, heading, rounded, spot_of
from game.boards.table.grid import PITCH
from game.boards.table.lattice import Field, Lattice, Steps
from game.boards.table.terrain import Terrain
from game.boards.table.walks import NEVER, Gait, Tolls, Walk
from game.caching import kept

_DETOUR = 30  # a way round a few enemies that adds no more than this and 1% is not worth bettering
_DODGES = 5
_SLOP = 8  # what each turn at a corner may waste, and a search of the lattice may save
_SAMPLE = 5  # the spacing of the places tried for a halt
_ASIDE = np.array((0, 20, -20, 40, -40))  # a path may skirt a barrier too closely for a base to rest on it
_BATCH = 24


@dataclass(frozen=True, slots=True)
class Reach:
    """Resting places a quarter of an inch apart, the start first, each with a cost that `walk` does not exceed."""

    spots: Ints
    costs: Ints
    halted: Mask  # whether the move is forced to end there
    walk: Callable[[int], Walk]  # the way to the place of a given index

    def __len__(self) -> int:
        return len(self.spots)

    def spot(self, index: int) -> Spot:
        return spot_of(self.spots[index])

    def nearest(self, spot: Spot) -> int:
        return int(((self.spots - spot) ** 2).sum(axis=1).argmin())


@kept(32)
def walker_of(terrain: Terrain, gait: Gait, shut: frozenset[str]) -> "Walker":
    return Walker(terrain, gait, shut)


class Walker:
    def __init__(self, terrain: Terrain, gait: Gait, shut: frozenset[str]) -> None:
        self.terrain, self.gait, self.shut = terrain, gait, shut
        self.tolls = Tolls(terrain, gait, shut)
        # A gate in the perimeter bars a path whether it is open or shut, so the searches need not be built again.
        inner = frozenset(
            edge.line for edge in terrain.edges if edge.line in shut and edge.line and not edge.perimeter
        )
        self._twin = self if inner == shut else walker_of(terrain, gait, inner)
        self._fields = lru_cache(maxsize=256)(self._field)
        self._open_route = lru_cache(maxsize=256)(self._across_empty_fort)

    def __reduce__(self) -> tuple[Callable[..., "Walker"], tuple[Terrain, Gait, frozenset[str]]]:
        return walker_of, (self.terrain, self.gait, self.shut)

    @cached_property
    def _corners(self) -> Corners:
        return Corners(self.tolls) if self._twin is self else self._twin._corners

    @cached_property
    def _lattice(self) -> Lattice:
        return Lattice(self.tolls) if self._twin is self else self._twin._lattice

    def prepare(self) -> None:
        """Builds the tables that the first search would otherwise wait for."""
        _ = self._corners, self._lattice, self.terrain.fitting_cells(self.gait.size)

    def trace(self, path: Sequence[Spot]) -> Walk:
        """The cost and crossings of a path, the start first. Raises Blocked. Other pieces are not considered."""
        return self.tolls.trace(path)

    def route(self, start: Spot, goal: Spot, enemies: Discs = NOBODY, limit: int = NEVER) -> Walk | None:
        """The cheapest way that passes through no enemy, or None if there is none within the limit.

        The goal need not be a place where the base may rest. A limit makes a hopeless search much shorter.
        A squeeze between enemies that leaves under 0.2 inches on each side may be overlooked.
        """
        walk = self._open_route(start, goal) if distance(start, goal) * self.gait.rate <= limit else None
        if walk is None or walk.cost > limit + _SLOP * len(walk.points[2:]) * self.gait.rate:
            return None
        if walk.cost <= limit and enemies.in_the_way(walk.points, self.gait.size) is None:
            return walk
        if len(enemies.overlapping(goal, self.gait.size)):
            return None
        dodged = self._dodge(walk, enemies, limit, _DODGES) if walk.cost <= limit else None
        if dodged and dodged.cost <= walk.cost + (_DETOUR + walk.length // 100) * self.gait.rate:
            return dodged
        # The steps of the lattice cost a little more than the path that they are straightened into.
        bound = dodged.cost if dodged else limit + limit // 25 + _DETOUR
        steps = self._lattice.search(start, goal, bound, enemies)
        found = self._straighten(steps, enemies) if steps else dodged
        return found if found and found.cost <= limit else None

    def _across_empty_fort(self, start: Spot, goal: Spot) -> Walk | None:
        if start == goal:
            return self.tolls.attempt((start,))
        straight = self.tolls.attempt((start, goal))
        if straight and straight.cost == straight.length * self.gait.rate:
            return straight
        if not straight and not self._passable(goal):
            return None
        bent = self._corners.way(start, goal, straight.cost if straight else NEVER)
        return self.tolls.attempt(bent) if bent else straight

    def _dodge(self, walk: Walk, enemies: Discs, limit: int, tries: int) -> Walk | None:
        """Bends a walk round each enemy in its way, on the cheaper side."""
        while hit := enemies.in_the_way(walk.points, self.gait.size):
            if not tries:
                return None
            tries, (leg, index) = tries - 1, hit
            before, after = walk.points[: leg + 1], walk.points[leg + 1 :]
            radius = (int(enemies.sizes[index]) + self.gait.size) / 2 + 1.5
            turns = _round(before[-1], after[0], spot_of(enemies.centres[index]), radius)
            free = (turn for turn in turns if not len(enemies.overlapping(turn, self.gait.size)))
            walks = (self.tolls.attempt((*before, turn, *after)) for turn in free)
            bent = next((bent for bent in walks if bent and bent.cost <= limit), None)
            if bent is None:
                return None
            walk = bent
        return walk

    def _straighten(self, way: Steps, enemies: Discs, shy_of: Discs = NOBODY) -> Walk:
        """Cuts every corner of a path of short steps that can be cut for nothing."""
        way = [way[0], *(step for last, step in pairwise(way) if step[0] != last[0])]
        steps, spent = [spot for spot, _ in way], np.array([cost for _, cost in way])
        points, size, kept, avoided = array(steps), self.gait.size, [0], enemies + shy_of
        while (at := kept[-1]) < len(steps) - 1:
            ahead = points[at + 1 :]
            cheap = self.tolls.fan(steps[at], ahead) <= spent[at + 1 :] - spent[at]
            good = np.flatnonzero(cheap & ~avoided.screen(steps[at], ahead, size))
            kept.append(at + 1 + (int(good[-1]) if len(good) else 0))
        return self.tolls.trace([steps[at] for at in kept])

    def advance(self, walk: Walk, allowance: int, occupied: Discs = NOBODY, enemies: Discs = NOBODY) -> Walk:
        """As much of a walk as an allowance pays for and that ends where the base may rest; at worst, none of it.

        The halt may be up to 0.4 inches to one side. `occupied` is every other piece, enemies included.
        """
        size, end = self.gait.size, walk.end
        if walk.cost <= allowance and self.terrain.fits(end, size) and not len(occupied.overlapping(end, size)):
            return walk
        for leg in reversed(range(len(walk.points) - 1)):
            before = walk.points[: leg + 1]
            paid = self.tolls.trace(before).cost if leg else 0
            for place in self._resting(self._halts(walk, leg, allowance - paid), occupied):
                part = self.tolls.attempt((*before, place))
                if part and part.cost <= allowance and not enemies.in_the_way(part.points[-2:], size):
                    return part
        return Walk(walk.points[:1], 0, 0)

    def _resting(self, places: Ints, occupied: Discs) -> Iterator[Spot]:
        """Those where the base may rest. The first usually serves, so they are tried in growing batches."""
        size = self.gait.size
        for place in map(spot_of, places[:1]):
            if self.terrain.fits(place, size) and not len(occupied.overlapping(place, size)):
                yield place
        for batch in places[1:_BATCH], places[_BATCH : 8 * _BATCH], places[8 * _BATCH :]:
            if len(batch):
                fitting = batch[self.terrain.fit(batch, size)]
                yield from map(spot_of, fitting[occupied.leave_room(fitting, size)])

    def _halts(self, walk: Walk, leg: int, allowance: int) -> Ints:
        """Places on and beside one leg that an allowance may pay for, the farthest first."""
        start, end = walk.points[leg : leg + 2]
        far = min(distance(start, end), allowance / self.gait.rate)
        for crossing in walk.crossings:
            if crossing.leg == leg:
                allowance -= crossing.cost
                far = min(far, max(distance(start, crossing.spot), allowance / self.gait.rate))
        if far <= 0:
            return array(())
        x, y = heading(start, end)
        ahead = np.concatenate(([far], np.arange(int(far) - 1, 0, -_SAMPLE)))[:, None]
        order = np.argsort((np.abs(_ASIDE) - ahead).ravel(), kind="stable")
        places = np.stack((start[0] + ahead * x - _ASIDE * y, start[1] + ahead * y + _ASIDE * x), axis=2)
        spots: Ints = np.floor(places.reshape(-1, 2).take(order, axis=0) + 0.5).astype(np.int64)
        return spots

    def reach(
        self,
        start: Spot,
        allowance: int,
        enemies: Discs = NOBODY,
        occupied: Discs = NOBODY,
        halts: Mask | None = None,
        shy_of: Discs = NOBODY,
    ) -> Reach:
        """Where a piece could end its move. `occupied` are the pieces that it may pass through but not rest on.

        A move ends on entering a cell of the grid marked in `halts`. Those cells lie within `shy_of`.
        """
        grid, size = self.terrain.grid, self.gait.size
        far = allowance + 2 * size + PITCH
        flood = self._lattice.flood(start, allowance, enemies.near(start, far), shy_of=shy_of, halts=halts)
        resting = (flood.costs > 0) & (flood.costs <= min(allowance, NEVER - 1)) & self.terrain.fitting_cells(size)
        cells = np.flatnonzero(resting & ~grid.covered(occupied.near(start, far), size))

        def walk(index: int) -> Walk:
            steps = self._lattice.way_back(flood, int(cells[index - 1])) if index else [(start, 0)]
            return self._straighten(steps, enemies, shy_of)

        return Reach(
            np.concatenate((array([start]), grid.centres[cells])),
            np.concatenate(([0], flood.costs[cells])).astype(np.int64),
            np.concatenate(([False], np.zeros(len(cells), np.bool_) if halts is None else halts[cells])),
            walk,
        )

    def field_to(self, goal: Spot) -> Field:
        """Costs to a spot, or to the nearest place to it where the piece could be. Fields are cached."""
        return self._twin._fields(Walker._near_spot, goal)

    def field_to_areas(self, *areas: str) -> Field:
        """Costs to a resting place in any of some areas."""
        return self._twin._fields(Walker._in_areas, areas)

    def _field(self, goals: Callable[["Walker", Any], tuple[Ints, Ints]], goal: Hashable) -> Field:
        return self._lattice.field(*goals(self, goal))

    def _near_spot(self, spot: Spot) -> tuple[Ints, Ints]:
        if not self._passable(spot):
            spot = self._lattice.nearest_open(spot)
        return self._lattice.doorstep(spot, NOBODY, inward=True)

    def _in_areas(self, areas: tuple[str, ...]) -> tuple[Ints, Ints]:
        wanted = np.array([*(area.id in areas for area in self.terrain.areas), False])
        cells = np.flatnonzero(self.terrain.fitting_cells(self.gait.size) & wanted[self.terrain.cell_areas])
        return cells, np.zeros_like(cells)

    def _passable(self, spot: Spot) -> bool:
        return self.terrain.inside(spot) and self.tolls.walls.under(spot, self.gait.size) is None


def _round(start: Spot, end: Spot, centre: Spot, radius: float) -> list[Spot]:
    """Where the tangents to a circle from two spots meet, on each side of it, the nearer side first."""
    turns = []
    for side in (1, -1):
        (ax, ay), (bx, by) = _touching(start, centre, radius, side), _touching(end, centre, radius, -side)
        spread = 1 + ax * bx + ay * by
        if spread > 0.3:
            turns.append(rounded(centre[0] + (ax + bx) * radius / spread, centre[1] + (ay + by) * radius / spread))
    return sorted(turns, key=lambda turn: distance(start, turn) + distance(turn, end))


def _touching(spot: Spot, centre: Spot, radius: float, side: int) -> Vector:
    """The direction from a circle's centre to where a tangent from a spot touches it."""
    (x, y), cosine = heading(centre, spot), radius / max(distance(centre, spot), radius)
    sine = side * sqrt(1 - cosine * cosine)
    return x * cosine - y * sine, x * sine + y * cosine
