"""Loose Mexicans run the Texans down: the standing order, and the stall guard's (AL-36)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.boards.table import Discs, Walk, along, distance, distances, first_within, heading, shifted
from game.engine.commands import IllegalCommand
from game.rules.alamo import bodies, touch
from game.rules.alamo.commands import Move, Route
from game.rules.alamo.moves import Mover
from game.rules.alamo.state import MEXICANS, Figure, Point, State

_WAYS = [heading((0, 0), (x, y)) for x in range(-2, 3) for y in range(-2, 3) if np.gcd(x, y) == 1]
_TRIES = 3  # of places round a Texan for each Mexican, and of spare Mexicans for each Texan


class Runner(NamedTuple):
    """A Mexican who has yet to move, and how far he may go."""

    figure: Figure
    left: int


class Chase:
    """Finds routes for runners, one after another, each of which leaves room for those before it."""

    def __init__(self, state: State, runners: Sequence[Runner]) -> None:
        self.state, self.mover, self.runners = state, Mover(state, MEXICANS), runners
        self.routes: dict[int, Route] = {}
        self.pursuers = Counter(texan for texan, _ in touch.contacts(state))
        self._fixed = touch.occupied(state, {runner.figure.id for runner in runners})
        self._places = {runner.figure.id: runner.figure.at for runner in runners if runner.figure.id in state.loose}
        self._rings: dict[int, list[tuple[Point, bool]]] = {}

    def occupied(self, runner: Runner) -> Discs:
        others = [at for number, at in self._places.items() if number != runner.figure.id]
        return self._fixed + Discs(others, bodies.BASE)

    def settle(self, route: Route) -> None:
        self.routes[route.figure] = route
        if route.path:
            self._places[route.figure] = route.path[-1]

    def _ring(self, texan: Figure) -> list[tuple[Point, bool]]:
        """The places from which a Texan can be touched, and whether each is on the stairs."""
        if texan.id not in self._rings:
            terms, found = self.state.terms, []
            ring = [shifted(texan.at, way, terms.ground.touch_distance - 3) for way in _WAYS]
            room = zip(
                ring, self._fixed.leave_room(ring, bodies.BASE), terms.terrain.fit(ring, bodies.BASE), strict=True
            )
            for at, free, fits in room:
                if (
                    free
                    and fits
                    and terms.ground.touch(at, texan.at, self.state.open_gates, None, touch.level(texan))
                ):
                    found.append((at, False))
                elif free and terms.level_at(at) == (not texan.raised) and not texan.stairs:
                    found.append((at, True))
            self._rings[texan.id] = found
        return self._rings[texan.id]

    def reach(self, runner: Runner, texan: Figure) -> Route | None:
        """A route that ends touching a Texan."""
        figure, measures = runner.figure, self.state.terms.ground.measures
        if bodies.gap(figure, texan) > runner.left + measures.reach:
            return None
        stairs = measures.stairs_down if figure.raised else measures.stairs_up
        places = sorted((distance(figure.at, at) + stairs * paying, at, paying) for at, paying in self._ring(texan))
        inside = figure.id in self.state.loose  # a man who is going in cannot end on the stairs
        places = [place for place in places if place[0] <= runner.left and (inside or not place[2])]
        free = self.occupied(runner).leave_room([at for _, at, _ in places], bodies.BASE) if places else ()
        for _, at, paying in [place for place, room in zip(places, free, strict=True) if room][:_TRIES]:
            walk = self.mover.walker.route(figure.at, at, limit=runner.left + stairs * figure.stairs)
            if walk and (route := self.legal(runner, Route(figure.id, walk.points[1:], paying))):
                return route
        return None

    def legal(self, runner: Runner, route: Route) -> Route | None:
        try:
            cost = self.mover.judge(runner.figure, route)[1]
        except IllegalCommand:
            return None
        return route if cost <= runner.left and (route.path or route.stairs) else None

    def towards(self, runner: Runner, goal: Point) -> Route | None:
        """A route as far towards a place as the runner can go, stopping at any Texan in the way."""
        walker, discs = self.mover.walker, self.mover.discs
        walk: Walk | None = walker.route(runner.figure.at, goal)
        if walk and discs.in_the_way(walk.points, bodies.BASE):
            meeting = first_within(walk.points, discs.centres, bodies.BASE + 1)
            walk = walker.tolls.attempt(along(walk.points, meeting.far - 2)) if meeting else None
        if walk is None or len(walk.points) < 2:
            return None
        part = walker.advance(walk, runner.left, self.occupied(runner), discs)
        return self.legal(runner, Route(runner.figure.id, part.points[1:])) if part.length else None

    def make_for(self, runner: Runner, goal: Point) -> Route | None:
        """A route to a place, round any Texans in the way if the runner can get there now, or else towards it."""
        walk = self.mover.walker.route(runner.figure.at, goal, self.mover.discs, runner.left)
        free = walk and not len(self.occupied(runner).overlapping(goal, bodies.BASE))
        route = self.legal(runner, Route(runner.figure.id, walk.points[1:])) if walk and free else None
        return route or self.towards(runner, goal)

    def run(self) -> None:
        """Two to each Texan whom two can reach, the nearest first; the rest after those with fewest pursuers."""
        texans = self.mover.enemies
        if not self.runners or not texans:
            return
        apart = distances(touch.spots(runner.figure for runner in self.runners), touch.spots(texans))
        for column in np.argsort(apart.min(axis=0), kind="stable").tolist():
            self._corner(texans[column], apart[:, column].tolist())
        for runner, far in zip(self.runners, apart.tolist(), strict=True):
            if runner.figure.id not in self.routes:
                quarry = texans[min(range(len(texans)), key=lambda at: (self.pursuers[texans[at].id], far[at]))]
                self.pursuers[quarry.id] += 1
                if route := self.reach(runner, quarry) or self.towards(runner, quarry.at):
                    self.settle(route)

    def _corner(self, texan: Figure, far: list[float]) -> None:
        need = max(self.state.terms.tunables.cornering_touches, 2) - self.pursuers[texan.id]
        touching, sent = self.state.terms.ground.touch_distance, list[Route]()
        before = dict(self.routes), dict(self._places)
        near = sorted(
            (far[row], runner)
            for row, runner in enumerate(self.runners)
            if far[row] <= runner.left + touching and runner.figure.id not in self.routes
        )
        for _, runner in near[: need + _TRIES - 1] if 0 < need <= len(near) else ():
            if len(sent) < need and (route := self.reach(runner, texan)):
                self.settle(route)
                sent.append(route)
        if len(sent) >= need:
            self.pursuers[texan.id] += len(sent)
        elif sent:
            self.routes, self._places = before


def runners_of(state: State, figures: Iterable[int]) -> list[Runner]:
    return [Runner(state.loose[number], state.left(number)) for number in figures if state.left(number) > 0]


def hunt(state: State, figures: Iterable[int]) -> Move:
    """The hunt by some loose Mexicans. It has no routes if none of them can move."""
    runners = runners_of(state, figures)
    engaged = {mexican for _, mexican in touch.contacts(state)} if runners else set()
    if not (runners := [runner for runner in runners if runner.figure.id not in engaged]):
        return Move(())
    chase = Chase(state, runners)
    chase.run()
    return Move(tuple(chase.routes.values()))
