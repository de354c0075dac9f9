"""What can be seen from each station, and how hard the Mexicans can strike it in their next move."""

from functools import cached_property
from itertools import compress

import numpy as np

from game.ai.alamo.odds import move_pays
from game.ai.alamo.texans.stations import Stations
from game.boards.table import LOW_BARRIERS, NEVER, distances
from game.boards.table.geometry import Floats, Ints, Mask
from game.rules.alamo import bodies, columns, touch
from game.rules.alamo.sight import remaining_in_melee
from game.rules.alamo.state import Figure, Gun, Point, State, Unit, in_column, place_in_column

_MARKS = 3  # of a unit's loose men, how many are looked for
_CROWD = 8  # so many Mexicans in reach make a place half as dangerous as it can be
_DOORSTEPS = 150  # between the places along a barrier where a column is reckoned to come in


class Outlook:
    def __init__(self, state: State, stations: Stations) -> None:
        self.state, self.stations, self.ground = state, stations, state.terms.ground
        self.enemies = bodies.foremost(state)
        self.strength = sum(unit.outside for unit in state.units.values()) + len(state.loose)
        self._sight = self.ground.sight(state.open_gates)

    @cached_property
    def _marks(self) -> list[Figure]:
        """A few figures that stand for all who can be shot at."""
        marks, safe = [], remaining_in_melee(self.state)
        for unit in self.state.units.values():
            loose = [man for man in self.state.loose_of(unit.id) if man.id not in safe]
            column = [man for man in bodies.column_figures(unit) if man.id not in safe]
            marks += [*column[:1], *column[1:][-1:], *loose[:: len(loose) // _MARKS + 1]]
            marks += [bodies.climber(unit)] if unit.climber else []
        return marks

    def _lines(self, spots: Ints | list[Point], levels: Ints | list[int]) -> Mask:
        return self._sight.matrix(spots, touch.spots(self._marks), levels, list(map(touch.level, self._marks)))

    @cached_property
    def targets(self) -> Ints:
        """How many of the marks each station sees."""
        if not self._marks:
            return np.zeros(len(self.stations.spots), np.int64)
        seen: Ints = self._lines(self.stations.spots, self.stations.levels).sum(axis=1)
        return seen

    def has_target(self, gun: Gun) -> bool:
        if not self._marks:
            return False
        return any(
            not gun.raised or bodies.gap(gun, mark) > self.state.terms.dead_ground + self._depth(mark)
            for mark in compress(self._marks, self._seen_by_guns[gun.id])
        )

    @cached_property
    def _seen_by_guns(self) -> list[Mask]:
        guns, marks = self.state.guns, self._marks
        levels = list(map(touch.level, guns)), list(map(touch.level, marks))
        return list(self._sight.rows(touch.spots(guns), touch.spots(marks), *levels))

    def _depth(self, mark: Figure) -> float:
        """How far a mark is behind the head of its column, from which dead ground is measured."""
        return place_in_column(mark.id) // bodies.FILES * bodies.BASE if in_column(mark.id) else 0

    @cached_property
    def in_touch(self) -> Mask:
        """The stations where a man would touch a Mexican."""
        found = np.zeros(len(self.stations.spots), np.bool_)
        if self.enemies:
            levels = self.stations.levels, list(map(touch.level, self.enemies))
            rows, _ = self.ground.touching(
                self.stations.spots, touch.spots(self.enemies), self.state.open_gates, *levels
            )
            found[rows] = True
        return found

    @cached_property
    def _ways_in(self) -> tuple[list[Point], Ints]:
        """Places on the open parts of the perimeter, and the cost from each to every station."""
        outer, inner, tolls = [], [], []
        for edge in self.ground.stretches:
            if columns.is_open(self.state, edge):
                count = max(1, int(edge.length) // _DOORSTEPS)
                for share in ((2 * n + 1) / (2 * count) for n in range(count)):
                    x, y = (round(a + (b - a) * share) for a, b in zip(edge.start, edge.end, strict=True))
                    outer.append((x, y))
                    inner.append(edge.inside((x, y), bodies.BASE // 2))
                    tolls.append(self.ground.measures.barrier if edge.kind in LOW_BARRIERS else 0)
        return outer, self.stations.costs_from(inner) + np.array(tolls, np.int64)[:, None]

    def _column_costs(self, unit: Unit) -> Floats:
        outer, onward = self._ways_in
        if not outer:
            return np.full(len(self.stations.spots), float(NEVER))
        costs: Floats = (distances([unit.head], outer).T + onward).min(axis=0)
        return costs

    @cached_property
    def approach(self) -> Floats:
        """What the nearest Mexican would pay to come to each station."""
        nearest: Floats = self._comers[0].min(axis=0, initial=NEVER)
        return nearest

    @cached_property
    def _comers(self) -> tuple[Floats, Floats]:
        """For each loose man and each rank of a column, the cost to every station, and how many men it is."""
        costs, men = [np.zeros((0, len(self.stations.spots)))], list[int]()
        if self.state.loose:
            costs.append(self.stations.costs_from(touch.spots(self.state.loose.values())).astype(np.float64))
            men += [1] * len(self.state.loose)
        for unit in self.state.units.values():
            if ranks := [min(bodies.FILES, unit.men - first) for first in range(0, unit.men, bodies.FILES)]:
                costs.append(self._column_costs(unit) + bodies.BASE * np.arange(len(ranks))[:, None])
                men += ranks
        return np.concatenate(costs), np.array(men, np.float64)

    @cached_property
    def danger(self) -> Floats:
        """From 0 towards 1, by the number of Mexicans who can expect to reach each station in one move."""
        costs, men = self._comers
        dice = self.state.terms.tables.movement.mexican_dice
        crowd = (men[:, None] * move_pays(dice, costs - self.ground.touch_distance)).sum(axis=0)
        found: Floats = crowd / (crowd + _CROWD)
        return found
