"""Loose Mexicans run the Texans down: the standing order, and the stall guard's (AL-36)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from game.boards.table import (
    LOW_BARRIERS,
    NEVER,
    Discs,
    Kind,
    Terrain,
    Walk,
    along,
    distance,
    distances,
    first_within,
)
from game.boards.table.geometry import Floats, Ints, Mask, array
from game.boards.table.segments import Segments
from game.boards.table.terrain import segments_of
from game.caching import kept
from game.engine.commands import IllegalCommand
from game.rules.alamo import bodies, closing, touch
from game.rules.alamo.commands import Move, Route
from game.rules.alamo.ground import Measures
from game.rules.alamo.moves import Mover
from game.rules.alamo.state import MEXICANS, Figure, Point, State

_WORTH_PASSING = 400  # a Texan in the way is met, unless the runner could go this much farther
_DETOURS = 40  # the most that one chase looks for: they are dear
_FRUITLESS = 4  # one that is not found is as dear as this many
_SPARE = 20  # of his allowance, kept for a step to one side
_FAN = 250  # how far from the end of his walk a man looks for room
_PLACES = 6  # that he tries there
_NOWHERE = (-NEVER, -NEVER)  # the place of a man who has yet to go in
_TRIES = 3  # of places round a Texan for each Mexican, and of spare Mexicans for each Texan


Mark = tuple[dict[int, Route], Ints, Counter[int]]


class Runner(NamedTuple):
    """A Mexican who has yet to move, and how far he may go."""

    figure: Figure
    left: int


class Chase:
    """Finds routes for runners, one after another, each of which leaves room for those before it."""

    party = 2  # men who are sent together at each Texan

    def __init__(self, state: State, runners: Sequence[Runner]) -> None:
        self.state, self.mover, self.runners = state, Mover(state, MEXICANS), runners
        self.routes: dict[int, Route] = {}
        self.pursuers = Counter(texan for texan, _ in touch.contacts(state))
        running, ground = {runner.figure.id for runner in runners}, state.terms.ground
        still = (each for each in (*state.texans.values(), *state.loose.values()) if each.id not in running)
        self._fixed = ground.figures(touch.spots(still))
        self._standing = self._fixed + ground.pieces((), touch.spots(state.guns))
        self._rows = {runner.figure.id: row for row, runner in enumerate(runners)}
        self._places = array([each.figure.at if each.figure.id in state.loose else _NOWHERE for each in runners])
        self._detours = min(_DETOURS, 2 * _FRUITLESS + len(runners) // 2)
        self._rings: dict[int, tuple[list[Point], list[Point]]] = {}

    def occupied(self, runner: Runner) -> Discs:
        return self._standing + Discs(self._others(runner), bodies.BASE)

    def _others(self, runner: Runner) -> Ints:
        """Where the other runners are to stand. His own row is far from everything."""
        places = self._places.copy()
        places[self._rows[runner.figure.id]] = _NOWHERE
        return places

    def has_room(self, runner: Runner, at: Point) -> bool:
        x, y = (self._others(runner) - at).T
        return not (len(self._standing.overlapping(at, bodies.BASE)) or (x * x + y * y < bodies.BASE**2).any())

    def settle(self, route: Route) -> None:
        self.routes[route.figure] = route
        if route.path:
            self._places[self._rows[route.figure]] = route.path[-1]

    def attack(self, runner: Runner, texan: Figure) -> bool:
        """Settles a route that ends touching a Texan, and counts the runner against all whom he then touches."""
        if route := self.reach(runner, texan):
            self.settle(route)
            x, y = route.path[-1] if route.path else runner.figure.at
            raised = bool(self.state.terms.level_at((x, y)))
            there = runner.figure._replace(x=x, y=y, raised=raised, stairs=route.stairs)
            self.pursuers.update(self.mover.touched(there))
        return route is not None

    def mark(self) -> Mark:
        return dict(self.routes), self._places.copy(), self.pursuers.copy()

    def go_back(self, mark: Mark) -> None:
        """Forgets the routes settled since a mark."""
        self.routes, self._places, self.pursuers = mark

    def _ring(self, texan: Figure) -> tuple[list[Point], list[Point]]:
        """The places from which a Texan can be touched: beside him, on a gun if need be, and on the stairs."""
        if texan.id not in self._rings:
            state, room, size = self.state, self._standing, bodies.SNUG
            level = closing.beside(state, texan, room, size) or closing.beside(state, texan, self._fixed, size)
            self._rings[texan.id] = level, closing.on_the_stairs(state, texan, room, size)
        return self._rings[texan.id]

    def reach(self, runner: Runner, texan: Figure) -> Route | None:
        """A route that ends touching a Texan: on his own level, or failing that on the stairs."""
        if self.least_cost(runner, texan) > runner.left:
            return None
        level, stairs = self._ring(texan)
        route = self._to_one_of(runner, level)
        if route or runner.figure.id not in self.state.loose:  # a man who is going in cannot end on the stairs
            return route
        return self._to_one_of(runner, stairs, closing.stairs_to(self.state.terms, texan))

    def _to_one_of(self, runner: Runner, ring: list[Point], stairs: int | None = None) -> Route | None:
        """`stairs` is the cost of halting on them, if that is where these places are."""
        figure, left = runner.figure, runner.left - (stairs or 0)
        places = [at for far, at in sorted((distance(figure.at, at), at) for at in ring) if far <= left]
        if not places:
            return None
        free = distances(places, self._others(runner)).min(axis=1) >= (bodies.BASE + bodies.SNUG) / 2
        paid = self.state.terms.ground.measures.stairs_up * figure.stairs
        for at in list(compress(places, free.tolist()))[:_TRIES]:
            walk = self.mover.walker.route(figure.at, at, limit=left + paid)
            if walk and self.mover.discs.in_the_way(walk.points, bodies.SNUG):
                walk = self._round_texans(figure.at, at, left)
            if walk and (route := self.legal(runner, Route(figure.id, walk.points[1:], stairs is not None))):
                return route
        return None

    def _round_texans(self, start: Point, goal: Point, limit: int) -> Walk | None:
        if self._detours <= 0:
            return None
        walk = self.mover.walker.route(start, goal, self.mover.discs, limit)
        self._detours -= 1 if walk else _FRUITLESS
        return walk

    def legal(self, runner: Runner, route: Route) -> Route | None:
        try:
            cost = self.mover.judge(runner.figure, route)[1]
        except IllegalCommand:
            return None
        return route if cost <= runner.left and (route.path or route.stairs) else None

    def towards(self, runner: Runner, goal: Point) -> Route | None:
        """A route as far towards a place as the runner can go. A Texan in the way is passed, or else met."""
        walker, discs, room = self.mover.walker, self.mover.discs, self.occupied(runner)
        walk: Walk | None = walker.route(runner.figure.at, goal)
        meeting = first_within(walk.points, discs.centres, bodies.BASE + 1) if walk else None
        if walk and meeting and discs.in_the_way(walk.points, bodies.BASE):
            if meeting.far + _WORTH_PASSING < min(runner.left, walk.length) and self._detours > 0:
                beyond = walker.advance(walk, runner.left - bodies.BASE, room).end
                detour = self._round_texans(runner.figure.at, beyond, runner.left)
                if detour and (route := self.legal(runner, Route(runner.figure.id, detour.points[1:]))):
                    return route
            walk = walker.tolls.attempt(along(walk.points, meeting.far - 2))
        if walk is None or len(walk.points) < 2:
            return None
        return self._along(runner, walk, room)

    def _along(self, runner: Runner, walk: Walk, room: Discs) -> Route | None:
        """As far along a walk as he can go. Where friends are in the way he fans out, and does not queue."""
        walker, ground = self.mover.walker, self.state.terms.ground
        best = walker.advance(walk, runner.left - _SPARE * (walk.cost > runner.left))
        if not best.length:
            return None
        surface = ground.terrain.surface_at(best.end)
        for count in (1, _PLACES):
            for place in ground.free_places(best.end, count, room, surface=surface, within=_FAN)[count > 1 :]:
                if distance(place, best.end) < best.length and (
                    route := self.legal(runner, Route(runner.figure.id, (*best.points[1:-1], place)))
                ):
                    return route
        part = walker.advance(walk, runner.left, room, self.mover.discs)
        return self.legal(runner, Route(runner.figure.id, part.points[1:])) if part.length else None

    def arrive(self, runner: Runner, goal: Point) -> Route | None:
        """A route that ends at a place, round any Texans in the way."""
        if not self.has_room(runner, goal):
            return None
        walk = self.mover.walker.route(runner.figure.at, goal, self.mover.discs, runner.left)
        return self.legal(runner, Route(runner.figure.id, walk.points[1:])) if walk else None

    def make_for(self, runner: Runner, goal: Point) -> Route | None:
        return self.arrive(runner, goal) or self.towards(runner, goal)

    @cached_property
    def costs(self) -> dict[int, dict[int, float]]:
        """By runner and Texan, about what it costs to come into touch."""
        ids = [texan.id for texan in self.mover.enemies]
        rows = zip(self.runners, self.floors().tolist(), strict=True)
        return {runner.figure.id: dict(zip(ids, row, strict=True)) for runner, row in rows}

    def floors(self) -> Floats:
        """The same, with a row for each runner. It errs on the low side."""
        terrain, measures = self.state.terms.terrain, self.state.terms.ground.measures
        starts, texans = touch.spots(runner.figure for runner in self.runners), self.mover.enemies
        costs = distances(starts, touch.spots(texans)) - self.state.terms.ground.touch_distance
        # A man on the stairs has paid for them.
        saved = np.array([measures.stairs_up * runner.figure.stairs for runner in self.runners])
        saved += self.state.terms.ground.touch_distance
        areas = terrain.area_numbers(touch.spots(texans))
        across = near_a_crossing(terrain, touch.spots(texans), measures) * max(measures.barrier, measures.ramp)
        for area in set(areas.tolist()):
            way = self.mover.walker.field_to_areas(terrain.areas[area].id).costs(starts)
            floor = np.where(way < NEVER, way - saved, 0)
            costs[:, areas == area] = np.maximum(costs[:, areas == area], floor[:, None] - across[areas == area])
        return costs

    def least_cost(self, runner: Runner, texan: Figure) -> float:
        return (
            bodies.gap(runner.figure, texan) - bodies.BASE
            if texan.stairs
            else self.costs[runner.figure.id][texan.id]
        )

    def run(self) -> None:
        """Two to each Texan whom two can reach, the nearest first; then the rest."""
        texans = self.mover.enemies
        if not self.runners or not texans:
            return
        apart = np.array([list(row.values()) for row in self.costs.values()])
        for column in np.argsort(apart.min(axis=0), kind="stable").tolist():
            self._corner(texans[column], apart[:, column].tolist())
        self.send_spare([runner for runner in self.runners if runner.figure.id not in self.routes])

    def send_spare(self, spare: list[Runner]) -> None:
        """Each goes after the nearest of the Texans who have fewest pursuers."""
        for runner in spare:
            fewest = min(self.pursuers[texan.id] for texan in self.mover.enemies)
            neglected = (texan for texan in self.mover.enemies if self.pursuers[texan.id] == fewest)
            quarry = min(neglected, key=lambda texan: distance(runner.figure.at, texan.at))
            self.pursuers[quarry.id] += 1
            if route := self.reach(runner, quarry) or self.towards(runner, quarry.at):
                self.settle(route)

    def _corner(self, texan: Figure, far: list[float]) -> None:
        need = max(self.state.terms.tunables.cornering_touches, self.party) - self.pursuers[texan.id]
        if need <= 0:
            return
        before, sent = self.mark(), 0
        near = sorted(
            (far[row], runner)
            for row, runner in enumerate(self.runners)
            if far[row] <= runner.left and runner.figure.id not in self.routes
        )
        for _, runner in near[: need + _TRIES - 1] if need <= len(near) else ():
            sent += sent < need and self.attack(runner, texan)
        if sent < need:
            self.go_back(before)


def near_a_crossing(terrain: Terrain, spots: Sequence[Point], measures: Measures) -> Mask:
    """Which figures may be touched from the far side of a barrier or a ramp head, without paying to cross it."""
    return ~_inner_crossings(terrain).clear(array(spots), 2 * (bodies.BASE + measures.reach))


@kept(1)
def _inner_crossings(terrain: Terrain) -> Segments:
    kinds = (*LOW_BARRIERS, Kind.RAMP_HEAD)
    return segments_of([edge for edge in terrain.edges if edge.kind in kinds and not edge.perimeter])


def runners_of(state: State, figures: Iterable[int]) -> list[Runner]:
    return [Runner(state.loose[number], state.left(number)) for number in figures if state.left(number) > 0]


def hunt(state: State, figures: Iterable[int], chase: type[Chase] = Chase) -> Move:
    """The hunt by some loose Mexicans. It has no routes if none of them can move."""
    runners = runners_of(state, figures)
    engaged = {mexican for _, mexican in touch.contacts(state)} if runners else set()
    if not (runners := [runner for runner in runners if runner.figure.id not in engaged]):
        return Move(())
    party = chase(state, runners)
    party.run()
    return Move(tuple(party.routes.values()))
