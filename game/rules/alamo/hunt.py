"""Loose Mexicans run the Texans down: the standing order, and the stall guard's (AL-36)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import isqrt
from typing import NamedTuple

import numpy as np

from game.boards.table import (
    LOW_BARRIERS,
    NEVER,
    Area,
    Discs,
    Kind,
    Terrain,
    Walk,
    along,
    distance,
    distances,
    first_within,
    heading,
    shifted,
)
from game.boards.table.geometry import Mask, array
from game.boards.table.terrain import segments_of
from game.engine.commands import IllegalCommand
from game.rules.alamo import bodies, touch
from game.rules.alamo.commands import Move, Route
from game.rules.alamo.ground import Measures
from game.rules.alamo.moves import Mover
from game.rules.alamo.state import MEXICANS, Figure, Point, State
from game.rules.alamo.terms import Terms

_WAYS = [heading((0, 0), (x, y)) for x in range(-2, 3) for y in range(-2, 3) if np.gcd(x, y) == 1]
_WORTH_PASSING = 400  # a Texan in the way is met, unless the runner could go this much farther
_DETOURS = 40  # the most that one chase looks for: they are dear
_FRUITLESS = 4  # one that is not found is as dear as this many
_SNUG = bodies.BASE - bodies.SLACK  # a base, less what rounding allows
_SPARE = 20  # of his allowance, kept for a step to one side
_FAN = 250  # how far from the end of his walk a man looks for room
_PLACES = 6  # that he tries there
_TRIES = 3  # of places round a Texan for each Mexican, and of spare Mexicans for each Texan


Mark = tuple[dict[int, Route], dict[int, Point], Counter[int]]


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
        self._detours = min(_DETOURS, 2 * _FRUITLESS + len(runners) // 2)
        self._rings: dict[int, list[tuple[Point, bool]]] = {}

    def occupied(self, runner: Runner) -> Discs:
        others = [at for number, at in self._places.items() if number != runner.figure.id]
        return self._fixed + Discs(others, bodies.BASE)

    def settle(self, route: Route) -> None:
        self.routes[route.figure] = route
        if route.path:
            self._places[route.figure] = route.path[-1]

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
        return dict(self.routes), dict(self._places), self.pursuers.copy()

    def go_back(self, mark: Mark) -> None:
        """Forgets the routes settled since a mark."""
        self.routes, self._places, self.pursuers = mark

    def _ring(self, texan: Figure) -> list[tuple[Point, bool]]:
        """The places from which a Texan can be touched, and whether each is on the stairs."""
        if texan.id not in self._rings:
            terms, found = self.state.terms, []
            ring = [shifted(texan.at, way, terms.ground.touch_distance - 3) for way in _WAYS]
            if doorways := _in_doorways(terms, texan.at):
                ring = [at for at in ring if not _narrow(terms.terrain.area_at(at))] + doorways
            room = zip(ring, self._fixed.leave_room(ring, _SNUG), terms.terrain.fit(ring, bodies.BASE), strict=True)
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
        if self.least_cost(runner, texan) > runner.left:
            return None
        stairs = measures.stairs_down if figure.raised else measures.stairs_up
        places = sorted((distance(figure.at, at) + stairs * paying, at, paying) for at, paying in self._ring(texan))
        inside = figure.id in self.state.loose  # a man who is going in cannot end on the stairs
        places = [place for place in places if place[0] <= runner.left and (inside or not place[2])]
        free = self.occupied(runner).leave_room([at for _, at, _ in places], _SNUG) if places else ()
        for _, at, paying in [place for place, room in zip(places, free, strict=True) if room][:_TRIES]:
            walk = self.mover.walker.route(figure.at, at, limit=runner.left + stairs * figure.stairs)
            if walk and self.mover.discs.in_the_way(walk.points, bodies.BASE - bodies.SLACK):
                walk = self._round_texans(figure.at, at, runner.left - stairs * paying)
            if walk and (route := self.legal(runner, Route(figure.id, walk.points[1:], paying))):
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
        if len(self.occupied(runner).overlapping(goal, bodies.BASE)):
            return None
        walk = self.mover.walker.route(runner.figure.at, goal, self.mover.discs, runner.left)
        return self.legal(runner, Route(runner.figure.id, walk.points[1:])) if walk else None

    def make_for(self, runner: Runner, goal: Point) -> Route | None:
        return self.arrive(runner, goal) or self.towards(runner, goal)

    @cached_property
    def costs(self) -> dict[int, dict[int, float]]:
        """By runner and Texan, about what it costs to come into touch. It errs on the low side."""
        terrain, measures = self.state.terms.terrain, self.state.terms.ground.measures
        starts, texans = touch.spots(runner.figure for runner in self.runners), self.mover.enemies
        costs = distances(starts, touch.spots(texans)) - self.state.terms.ground.touch_distance
        # A man on the stairs has paid for them.
        saved = np.array([measures.stairs_up * runner.figure.stairs for runner in self.runners])
        saved += self.state.terms.ground.touch_distance
        areas = terrain.area_numbers(touch.spots(texans))
        across = _near_a_crossing(terrain, touch.spots(texans), measures) * max(measures.barrier, measures.ramp)
        for area in set(areas.tolist()):
            way = self.mover.walker.field_to_areas(terrain.areas[area].id).costs(starts)
            floor = np.where(way < NEVER, way - saved, 0)
            costs[:, areas == area] = np.maximum(costs[:, areas == area], floor[:, None] - across[areas == area])
        ids = [texan.id for texan in texans]
        rows = zip(self.runners, costs.tolist(), strict=True)
        return {runner.figure.id: dict(zip(ids, row, strict=True)) for runner, row in rows}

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
        need = max(self.state.terms.tunables.cornering_touches, 2) - self.pursuers[texan.id]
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


def _narrow(area: Area | None) -> bool:
    return area is not None and area.melee_limit == 2


def _in_doorways(terms: Terms, texan: Point) -> list[Point]:
    """Two men can stand abreast in a narrow door only if each is hard against a doorpost."""
    far, found = terms.ground.touch_distance - 3, []
    for door in terms.terrain.areas:
        if _narrow(door) and distance(door.centre, texan) < 3 * far:
            for axis in (0, 1):
                sides = [corner[axis] for corner in door.outline]
                for across in (min(sides) + bodies.BASE // 2 + 1, max(sides) - bodies.BASE // 2 - 1):
                    if (square := far * far - (across - texan[axis]) ** 2) > 0:
                        for way in (-1, 1):
                            ahead = texan[1 - axis] + way * isqrt(square)
                            found.append((ahead, across) if axis else (across, ahead))
    return found


def _near_a_crossing(terrain: Terrain, spots: Sequence[Point], measures: Measures) -> Mask:
    """Which figures may be touched from the far side of a barrier or a ramp head, without paying to cross it."""
    edges = [edge for edge in terrain.edges if edge.kind in (*LOW_BARRIERS, Kind.RAMP_HEAD) and not edge.perimeter]
    return ~segments_of(edges).clear(array(spots), 2 * (measures.figure + measures.reach))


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
