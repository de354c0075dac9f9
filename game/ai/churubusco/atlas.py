"""What a commander reads from the map once: marching distances, cover, lines of sight and rolls."""

from collections.abc import Mapping
from functools import lru_cache, partial
from heapq import heappop, heappush
from math import inf

from game.boards.hexes import Hex, distance, within
from game.caching import kept
from game.engine.checks import total
from game.rules.churubusco import shots, sight
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import Spot, State, Unit
from game.rules.churubusco.terms import Terms

_FAR = 99.0  # on a small map
_DETOURS = 4  # how many times the infantry's longest march a gun's may be, or one that pays tolls
_RAMPART_REACH = 2  # hexes from an objective: a wall that is further off does not guard it
_GUN_RANGE = 26  # beyond which guns are not feared: on a map so large they have nearer marks
_WETTING = 5  # what the disorder of a ford is worth in movement points
_SIGHTS_KEPT, _FIELDS_KEPT, _ROLLS_KEPT, _AREAS_KEPT = 1 << 16, 512, 4096, 8192

_Graph = Mapping[Spot, list[tuple[Spot, int]]]


class Field:
    """Movement points to or from somewhere. It spreads only as far as it is asked about."""

    def __init__(self, steps: _Graph, seeds: Mapping[Spot, float], tolls: Mapping[Hex, float], far: float) -> None:
        self._steps, self._tolls, self._far = steps, tolls, far
        self._best, self._settled = dict(seeds), dict[Spot, float]()
        self._queue = sorted((cost, spot) for spot, cost in seeds.items())

    def __getitem__(self, spot: Spot) -> float:
        return self._settled[spot] if spot in self._settled else self.up_to(spot, inf)

    def up_to(self, spot: Spot, most: float) -> float:
        """The march, if it is no more than `most`. A longer one may be given as one that cannot be made."""
        queue, best, settled, far = self._queue, self._best, self._settled, self._far
        while spot not in settled and queue and queue[0][0] <= most:
            cost, here = heappop(queue)
            if here not in settled:
                settled[here] = cost
                cost += self._tolls.get(here.hex, 0)
                for there, step in self._steps[here]:
                    if there not in settled and cost + step < best.get(there, far):
                        best[there] = cost + step
                        heappush(queue, (cost + step, there))
        return settled.get(spot, far)


class Atlas:
    def __init__(self, terms: Terms) -> None:
        self.terms, board, ground = terms, terms.board, terms.ground
        self.spots = [Spot(here) for here in board.hexes] + [Spot(here, True) for here in sorted(ground.walls)]
        # The works that have an objective in them.
        self.keeps = [work for work in board.works.values() if not set(work.hexes).isdisjoint(board.objectives)]
        self.remoteness = {
            here: min(distance(here, goal) for goal in board.objectives)
            for here in (*board.hexes, *terms.batteries)
        }
        walls = (here for work in self.keeps for here in work.walls)
        self.ramparts = frozenset(here for here in walls if self.remoteness[here] <= _RAMPART_REACH)
        self.cover = {  # against fire from the next hex, and from further off
            here: tuple(cover.value if (cover := ground.fire_cover(here, far)) else 0 for far in (1, 2))
            for here in self.remoteness
        }
        self.empty = State(terms=terms, units=[], leaders=[], brigades=[], entries=())
        self._steps: dict[tuple[Arm, bool], dict[Spot, list[tuple[Spot, int]]]] = {}
        self.sees = lru_cache(_SIGHTS_KEPT)(partial(sight.sees, self.empty))  # were there no units in the way
        self.gunshot = lru_cache(_SIGHTS_KEPT)(self._gunshot)
        self.towards = lru_cache(_FIELDS_KEPT)(self._towards)
        self.roll = lru_cache(_ROLLS_KEPT)(self._roll)
        self.within = lru_cache(_AREAS_KEPT)(within)
        self.far = inf  # stands for any march that cannot be made, so it is longer than those that can
        marches = self.spread(Arm.INFANTRY, {Spot(board.objectives[0]): 0}, {}, inwards=True)
        longest = max(marches[spot] for spot in self.spots if marches[spot] < inf)
        self.far = _FAR if 2 * longest < _FAR else _DETOURS * longest

    def _gunshot(self, guns: Spot, target: Spot) -> int:
        """The range, or 0 if the guns would not fire there even with no units in the way."""
        far = distance(guns.hex, target.hex)
        return far if 1 < far <= _GUN_RANGE and sight.sees(self.empty, guns, target) else 0

    def _roll(self, firers: tuple[Unit, ...], there: Hex, facing: int) -> tuple[int, int]:
        """A shot's line of the table and its modifier, which owe nothing to the field but how the target stands."""
        target = Unit(0, 0, hex=there, facing=facing)
        line = 0 if firers[0].id in self.terms.guns else shots.fire_strength(self.empty, firers)
        return line, total(shots.check(self.empty, firers, target).modifiers)

    def _towards(self, arm: Arm, goal: Spot) -> Field:
        """The march to a spot over an empty map."""
        return self.spread(arm, {goal: 0}, {}, inwards=True)

    def spread(self, arm: Arm, seeds: Mapping[Spot, float], tolls: Mapping[Hex, float], *, inwards: bool) -> Field:
        """The march to the nearest seed, or from it. A toll is paid for passing through a hex."""
        return Field(self._graph(arm, inwards), seeds, tolls, self.far)

    def _graph(self, arm: Arm, inwards: bool) -> _Graph:
        if (arm, inwards) not in self._steps:
            steps = self._steps[arm, inwards] = {spot: [] for spot in self.spots}
            for spot in self.spots:
                for way in self.terms.ground.ways(arm, spot).values():
                    start, end = (way.to, spot) if inwards else (spot, way.to)
                    steps[start].append((end, way.cost + _WETTING * way.ford))
        return self._steps[arm, inwards]


@kept(1)
def atlas_of(terms: Terms) -> Atlas:
    return Atlas(terms)
