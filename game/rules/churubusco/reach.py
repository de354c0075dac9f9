"""Everywhere that a unit or a leader could go."""

from heapq import heappop, heappush
from typing import NamedTuple

from game.boards.hexes import Hex, front, neighbours, turns_between
from game.rules.churubusco import stacking
from game.rules.churubusco.commands import Move
from game.rules.churubusco.passage import Passage, facings_for, why_not_turn
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import Leader, Spot, State, Unit


class Route(NamedTuple):
    cost: int
    fords: bool
    path: tuple[Spot, ...]


Reach = dict[Spot, dict[int, Route]]  # by where the move ends, then by facing


def reach(state: State, unit: Unit, charge: Hex | None = None) -> Reach:
    """The best route to each spot and facing, were the unit free to move. A dry one beats any that fords."""
    passage, found = Passage(state, unit, charge), Reach()
    start = unit.spot if unit.hex else None
    for spot, arrivals in _search(passage, start).items():
        if spot != start and stacking.has_room(state, unit, spot):
            shared, turning = stacking.shared_facing(state, unit, spot.hex), passage.turning(spot, None)
            routes: dict[int, Route] = {}
            for old, (cost, fords, path) in arrivals:
                for new in range(6) if shared is None else (shared,):
                    spent = cost + (turning[old][new] if shared is None else 0)
                    better = new not in routes or (fords, spent) < (routes[new].fords, routes[new].cost)
                    if spent <= passage.allowance and better:
                        routes[new] = Route(spent, fords, path)
            found[spot] = routes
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
    fellows = [unit] if state.terms.counters[unit.id].is_gun else state.troops_at(unit.hex) or [unit]
    return [
        facing
        for facing in range(6)
        if (corners := turns_between(unit.facing, facing))
        and not any(why_not_turn(state, each, corners) for each in fellows)
    ]


def _search(passage: Passage, start: Spot | None) -> dict[Spot, list[tuple[int, Route]]]:
    found: dict[Spot, list[tuple[int, Route]]] = {}
    queue = [(0, False, tuple[Spot, ...](), passage.unit.facing)]
    best: dict[tuple[Spot, int, bool], int] = {}
    while queue:
        cost, fords, path, facing = heappop(queue)
        here = path[-1] if path else start
        if path:
            if cost > best[path[-1], facing, fords]:
                continue
            found.setdefault(path[-1], []).append((facing, Route(cost, fords, path)))
            if cost == passage.allowance or passage.must_stop(path[-1]):
                continue
        toll = passage.toll(path[-1]) if path else 0
        for way in passage.ways(here).values():
            climbs = way.heading is None and here is not None
            spent, wet = cost + way.cost + (0 if climbs else toll), fords or way.ford
            if spent > passage.allowance or way.to == start or passage.why_barred(here, way):
                continue
            turning = passage.turning(here, way)[facing]
            for new in (facing,) if climbs else facings_for(way):
                if (total := spent + turning[new]) < best.get((way.to, new, wet), passage.allowance + 1):
                    best[way.to, new, wet] = total
                    heappush(queue, (total, wet, (*path, way.to), new))
    return found


def _add_leaps(passage: Passage, start: Spot | None, found: Reach) -> None:
    state, unit = passage.state, passage.unit
    around = [Spot(there, foot) for there in neighbours(unit.hex) for foot in (False, True)] if start else None
    for spot in around or passage.ways(None):
        way = passage.leap(spot)
        if way and not passage.why_barred(start, way) and stacking.has_room(state, unit, spot):
            shared, routes = stacking.shared_facing(state, unit, spot.hex), found.setdefault(spot, {})
            for facing in range(6) if shared is None else (shared,):
                if facing not in routes or routes[facing].fords > way.ford:
                    routes[facing] = Route(passage.allowance, way.ford, (spot,))


def leader_reach(state: State, leader: Leader) -> dict[Hex, Route]:
    """In a wall hex a leader stands with the troops there, and otherwise on top."""
    terms, side = state.terms, state.terms.posts[leader.id].side

    def standing(here: Hex) -> Spot:
        return Spot(here, any(unit.foot for unit in state.troops_at(here)))

    start, found = standing(leader.hex), dict[Hex, Route]()
    queue, best = [(0, start, tuple[Spot, ...]())], {start: 0}
    while queue:
        cost, here, path = heappop(queue)
        if cost > best[here]:
            continue
        if here.hex != leader.hex and (here.hex not in terms.ground.walls or here == standing(here.hex)):
            found[here.hex] = Route(cost, False, path)
        for way in terms.ground.ways(Arm.LEADER, here).values():
            spent = cost + way.cost
            if spent < best.get(way.to, terms.tables.leader_movement + 1) and state.holder(way.to.hex) in (
                None,
                side,
            ):
                best[way.to] = spent
                heappush(queue, (spent, way.to, (*path, way.to)))
    return found
