"""Everywhere that a unit or a leader could go."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.boards.hexes import FACINGS, Hex, front, turns_between
from game.rules.churubusco import stacking
from game.rules.churubusco.commands import Move
from game.rules.churubusco.passage import Passage, facings_for, why_not_turn
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import Leader, Spot, State, Unit, enemy_of


class Route(NamedTuple):
    cost: int
    fords: bool
    path: tuple[Spot, ...]


Reach = dict[Spot, dict[int, Route]]  # by where the move ends, then by facing


class _Step(NamedTuple):
    """A way that is open to one unit."""

    to: Spot
    cost: int  # with any toll
    ford: bool
    turning: tuple[tuple[int, ...], ...]
    facings: tuple[int, ...] | None  # None for a climb, on which the unit keeps its own


_Arrival = tuple[int, bool, tuple[Spot, ...], int]  # the cost, whether it fords, the path and the facing


def reach(state: State, unit: Unit, charge: Hex | None = None) -> Reach:
    """The best route to each spot and facing, were the unit free to move. A dry one beats any that fords."""
    passage, start = Passage(state, unit, charge), unit.spot if unit.hex else None
    found = {
        spot: _last_turns(passage, spot, arrivals)
        for spot, arrivals in _search(passage, start).items()
        if stacking.has_room(state, unit, spot)
    }
    if charge is None:
        _add_leaps(passage, start, found)
        return found
    ends = (
        (spot, {facing: route for facing, route in routes.items() if charge in front(spot.hex, facing)})
        for spot, routes in found.items()
        if passage.gallops(spot.hex, charge)
    )
    return {spot: routes for spot, routes in ends if routes}


def move_to(unit: Unit, places: Reach, spot: Spot, facing: int, charge: Hex | None = None) -> Move:
    """The move to a spot in reach, facing as nearly that way as it can."""
    routes = places[spot]
    best = min(routes, key=lambda each: (routes[each].fords, turns_between(each, facing), routes[each].cost, each))
    return Move(unit.id, routes[best].path, best, charge)


def turns_on_the_spot(state: State, unit: Unit) -> list[int]:
    """The other facings that a unit may take where it stands."""
    fellows = stacking.turning_together(state, unit)
    return [
        facing
        for facing in range(6)
        if (corners := turns_between(unit.facing, facing))
        and not any(why_not_turn(state, each, corners) for each in fellows)
    ]


def _search(passage: Passage, start: Spot | None) -> dict[Spot, list[_Arrival]]:
    """The ways of arriving at each spot, the cheapest first."""
    found: dict[Spot, list[_Arrival]] = {}
    queue: list[_Arrival] = [(0, False, (), passage.unit.facing)]
    best: dict[tuple[Spot, int, bool], int] = {}
    steps: dict[Spot | None, list[_Step]] = {}
    too_dear = passage.allowance + 1
    while queue:
        cost, fords, path, facing = arrival = heappop(queue)
        here = path[-1] if path else start
        if path:
            if cost > best[path[-1], facing, fords]:
                continue
            found.setdefault(path[-1], []).append(arrival)
        if here not in steps:  # no later arrival has more to spend
            steps[here] = _steps(passage, start, here, passage.allowance - cost)
        for to, price, ford, turning, facings in steps[here]:
            wet = fords or ford
            for new in facings or (facing,):
                total = cost + price + turning[facing][new]
                if total < too_dear and total < best.get((to, new, wet), too_dear):
                    best[to, new, wet] = total
                    heappush(queue, (total, wet, (*path, to), new))
    return found


def _steps(passage: Passage, start: Spot | None, here: Spot | None, left: int) -> list[_Step]:
    """Those that a unit with so much of its MA left could take from a spot."""
    toll, found = 0, []
    if here and here != start:
        if not left or passage.must_stop(here):
            return []
        toll = passage.toll(here)
    for way in passage.ways(here).values():
        climbs = way.heading is None and here is not None
        cost = way.cost + (0 if climbs else toll)
        if cost <= left and way.to != start and not passage.why_barred(here, way):
            found.append(
                _Step(way.to, cost, way.ford, passage.turning(here, way), None if climbs else facings_for(way))
            )
    return found


def _last_turns(passage: Passage, spot: Spot, arrivals: list[_Arrival]) -> dict[int, Route]:
    """The best route for each facing with which a move could end. To fall in with troops is free (CH-26)."""
    shared, turning = stacking.shared_facing(passage.state, passage.unit, spot.hex), passage.turning(spot, None)
    routes: dict[int, Route] = {}
    for cost, fords, path, old in arrivals:
        for new, turn in enumerate(turning[old]) if shared is None else ((shared, 0),):
            spent, rival = cost + turn, routes.get(new)
            if spent <= passage.allowance and (rival is None or (fords, spent) < (rival.fords, rival.cost)):
                routes[new] = Route(spent, fords, path)
    return routes


def _add_leaps(passage: Passage, start: Spot | None, found: Reach) -> None:
    state, unit = passage.state, passage.unit
    around = passage.ground.spots_beside(unit.hex) if start else None
    for spot in around or passage.ways(None):
        known = found.get(spot, {})
        if len(known) == len(FACINGS) and not any(route.fords for route in known.values()):
            continue
        way = passage.leap(spot)
        if way and not passage.why_barred(start, way) and stacking.has_room(state, unit, spot):
            shared, routes = stacking.shared_facing(state, unit, spot.hex), found.setdefault(spot, {})
            for facing in range(6) if shared is None else (shared,):
                if facing not in routes or routes[facing].fords > way.ford:
                    routes[facing] = Route(passage.allowance, way.ford, (spot,))


def leader_reach(state: State, leader: Leader) -> dict[Hex, Route]:
    return dict(leader_routes(state, leader))


def leader_routes(state: State, leader: Leader) -> Iterator[tuple[Hex, Route]]:
    """The nearest first (CH-24). In a wall hex a leader stands with the troops there, or else on top (CH-7)."""
    ground, enemy = state.terms.ground, enemy_of(state.terms.posts[leader.id].side)
    too_dear = state.terms.tables.leader_movement + 1

    def standing(here: Hex) -> Spot:
        return Spot(here, any(unit.foot for unit in state.troops_at(here)))

    start = standing(leader.hex)
    queue, best = [(0, start, tuple[Spot, ...]())], {start: 0}
    while queue:
        cost, here, path = heappop(queue)
        if cost > best[here]:
            continue
        if here.hex != leader.hex and (here.hex not in ground.walls or here == standing(here.hex)):
            yield here.hex, Route(cost, False, path)
        for to, way in ground.ways(Arm.LEADER, here).items():
            spent = cost + way.cost
            if spent < best.get(to, too_dear) and state.holder(to.hex) != enemy:
                best[to] = spent
                heappush(queue, (spent, to, (*path, to)))
