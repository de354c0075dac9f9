"""Which column attacks where. Every drawback of a frontage is priced as so much more ground to cross."""

from collections.abc import Collection, Mapping

import numpy as np

from game.ai.alamo.mexicans.cordon import shut_in
from game.ai.alamo.mexicans.doctrine import Doctrine, Plan
from game.boards.table import Kind, distance, distances
from game.boards.table.geometry import Floats, array
from game.rules.alamo import assault, bodies, checks, columns, touch
from game.rules.alamo.state import Point, State, Unit

_LADDER = 1500
_SHUT_GATE = 2200
_DEFENDER = 15  # for each Texan near enough to join a fight there
_MOST_DEFENDERS = 10
_BARRED = 400  # if Texans stand in every doorway
_GUN = 20  # for each hit a turn from the guns that bear on it
_REMOTE = 1.0  # for each unit of the mean walk from there to a Texan
_FARTHEST = 3500
_CROWDING = 100  # for each other column bound for the same stretch of wall, so that the garrison must spread out
_QUEUE = 500  # for each column that is to go in by the same opening first
_STAYING = 300  # in favour of the place where a column already stands
_LOOKS = 12  # routes measured for each column


class Approaches:
    """The frontages of the fort, as they look this turn."""

    def __init__(self, state: State, doctrine: Doctrine, plan: Plan) -> None:
        self.state, found = state, assault.frontages(state.terms.terrain)
        standing = {
            unit.head: stretch for unit in state.units.values() if (stretch := columns.stretch_of(state, unit))
        }
        self.stretches = found | standing
        self.heads = list(self.stretches)
        self.spots = array(self.heads)
        self.normals = np.array([stretch.normal for stretch in self.stretches.values()])
        rng = plan.rng("walls")
        prices = {stretch: rng.random() * doctrine.whim for stretch in state.terms.terrain.stretches}
        for stretch in prices:
            if not columns.is_open(state, stretch):
                prices[stretch] += _SHUT_GATE if stretch.kind is Kind.GATE else _LADDER
        self.prices: Floats = np.array([prices[stretch] for stretch in self.stretches.values()])
        self._queueing = np.array(
            [_QUEUE if columns.is_open(state, each) else np.inf for each in self.stretches.values()]
        )
        if doctrine.reads_the_walls and state.texans:
            self.prices += self._defenders() + self._guns() + self._remoteness()

    def _defenders(self) -> Floats:
        texans = touch.spots(self.state.texans.values())
        near = (distances(self.spots, texans) <= self.state.terms.support + bodies.BASE).sum(axis=1)
        sideways = self.normals[:, ::-1] * (1, -1)
        doors = ((self.spots + sideways * file).astype(np.int64) for file in columns.DOORSTEPS)
        barred = sum(distances(door, texans).min(axis=1) < bodies.BASE for door in doors) / len(columns.DOORSTEPS)
        prices: Floats = np.minimum(near, _MOST_DEFENDERS) * _DEFENDER + barred * _BARRED
        return prices

    def _remoteness(self) -> Floats:
        """A way in is worth less if it is a long walk from there to the garrison."""
        state, terrain = self.state, self.state.terms.terrain
        inside, texans = (
            (self.spots - self.normals * bodies.BASE * 0.7).astype(np.int64),
            touch.spots(state.texans.values()),
        )
        walker, areas = state.terms.ground.men(), terrain.area_numbers(texans).tolist()
        by_area = {area: walker.field_to_areas(terrain.areas[area].id).costs(inside) for area in set(areas)}
        walks = np.minimum([by_area[area] for area in areas], _FARTHEST)
        walks[shut_in(state, texans)[:, None] != shut_in(state, inside)] = _FARTHEST
        prices: Floats = _REMOTE * walks.mean(axis=0)
        return prices

    def _guns(self) -> Floats:
        """Dead ground is what makes one frontage cheaper than another here (AL-26)."""
        state = self.state
        guns = [gun for gun in state.guns if not gun.spiked]
        if not guns:
            return np.zeros(len(self.heads))
        outside = (self.spots + self.normals * 3 * bodies.BASE).astype(np.int64)
        seen = state.terms.ground.sight(state.open_gates).matrix(
            touch.spots(guns), outside, list(map(touch.level, guns)), state.terms.terrain.levels(outside)
        )
        raised = np.array([[gun.raised] for gun in guns])
        dead = raised & (distances(touch.spots(guns), outside) <= state.terms.dead_ground)
        hits = np.array([checks.mean_hits(checks.cannon(state, gun)) for gun in guns])
        prices: Floats = _GUN * (hits[:, None] * (seen & ~dead)).sum(axis=0)
        return prices

    def taken(self, head: Point) -> Floats:
        """What a column bound for one place adds to the price of each frontage."""
        far = distances([head], self.spots)[0]
        prices: Floats = np.where(far < bodies.FRONTAGE, self._queueing, (far < 2 * bodies.FRONTAGE) * _CROWDING)
        return prices

    def _best(self, unit: Unit, prices: Floats) -> tuple[float, Point] | None:
        """The straight line is a floor under the march, so few routes need be measured."""
        outside, found = self.state.terms.ground.outside, list[tuple[float, Point]]()
        far = distances([unit.head], self.spots)[0]
        prices = prices - _STAYING * (far == 0)
        behind = ((unit.head - self.spots) * self.normals).sum(axis=1) < -bodies.BASE
        floors = prices + far + behind * 2 * bodies.FRONTAGE
        for at in map(int, np.argsort(floors, kind="stable")[:_LOOKS]):
            if floors[at] == np.inf or (found and floors[at] >= min(found)[0]):
                break
            if walk := outside.route(unit.head, self.heads[at]):
                found.append((max(prices[at] + walk.length, floors[at]), self.heads[at]))
        return min(found, default=None)

    def share_out(self, free: Collection[int]) -> dict[int, Point]:
        """A frontage for each of some columns: those with the best prospects choose first, and the strong before
        the weak. The other columns keep the places where they stand."""
        state, prices, aims = self.state, self.prices.copy(), dict[int, Point]()
        for unit in state.units.values():
            if unit.id not in free and unit.at_wall and unit.outside:
                prices += self.taken(unit.head)
        units = [state.units[unit] for unit in free]
        hopes = {unit.id: best[0] for unit in units if (best := self._best(unit, prices))}
        placed = list[Unit]()
        for number in sorted(hopes, key=lambda unit: (not state.units[unit].at_wall, hopes[unit])):
            if found := self._with_room(state.units[number], prices, placed):
                aims[number] = found.head
                placed.append(found)
                prices += self.taken(found.head)
        return aims

    def _with_room(self, unit: Unit, prices: Floats, placed: list[Unit]) -> Unit | None:
        """Where walls meet at an inward corner, the tail of one column may lie across the frontage of another."""
        trial, terrain, prices = self.state.copy(), self.state.terms.terrain, prices.copy()
        trial.units = {
            each.id: each for each in (*(each for each in trial.units.values() if each.at_wall), *placed)
        }
        for _ in range(_LOOKS // 2):
            if (best := self._best(unit, prices)) is None:
                break
            there = columns.placed(terrain, unit, best[1], unit.facing)
            queues = any(distance(each.head, best[1]) < bodies.FRONTAGE for each in trial.units.values())
            if best[1] == unit.head or queues or not columns.why_not_stand(trial, there):
                return there
            prices[distances([best[1]], self.spots)[0] <= bodies.BASE] = np.inf
        return None


def way_to_go(state: State, aims: Mapping[int, Point]) -> dict[int, int]:
    outside = state.terms.ground.outside
    return {unit: walk.length for unit, aim in aims.items() if (walk := outside.route(state.units[unit].head, aim))}
