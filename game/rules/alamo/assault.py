"""Columns make for a way in and go through it: the order to assault, and the stall guard's (AL-36)."""

from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from game.boards.table import NEVER, Edge, Kind, Terrain, distance, distances, heading, shifted
from game.caching import kept
from game.engine.commands import IllegalCommand
from game.engine.dice import ScriptedDice
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, columns, footprints, ladders
from game.rules.alamo.commands import Advance, Climb, Enter, March, Route
from game.rules.alamo.hunt import Chase, Runner
from game.rules.alamo.scenario import Wall
from game.rules.alamo.start_lines import formed
from game.rules.alamo.state import Figure, Path, Point, State, Unit, loose_id

Aims = Mapping[int, Point | None]  # by unit, the point to assault; None for the nearest way in

_SPACING = 50  # between the frontages that are tried
_LOOKS = 40  # frontages
_PROBE = formed(0, Wall.NORTH, (0, 0), men=28)  # a usual column, to try for room
_ANY_WAY = (0, 1)  # the facing of a column that is put at the perimeter, and will turn square to it
# A column that cannot stand at the end of its move halts so much sooner, and so much to one side.
_SHIFTS = sorted(
    ((short, aside) for short in (0, 100, 250, 450, 700) for aside in (0, 100, -100, 200, -200, 325, -325)),
    key=lambda shift: 2 * shift[0] + abs(shift[1]),
)


@kept(1)
def frontages(terrain: Terrain) -> dict[Point, Edge]:
    """Places on the perimeter where the head of a column has room, each with its stretch."""
    found = {}
    for stretch in terrain.stretches:
        way, half = heading(stretch.start, stretch.end), int(stretch.length) // 2
        spare = 0 if stretch.kind is Kind.GATE else max(half - bodies.BASE, 0) // _SPACING
        for step in sorted(range(-spare, spare + 1), key=abs):
            head = shifted(stretch.middle, way, step * _SPACING)
            if footprints.clear_of_fort(terrain, columns.placed(terrain, _PROBE, head, _ANY_WAY)):
                found[head] = stretch
    return found


def free_frontage(
    state: State, unit: Unit, aim: Point | None, claimed: Mapping[int, Point], *, open_only: bool = False
) -> Point | None:
    """The frontage nearest an aim that is not claimed by another unit. With no aim, the nearest way in."""
    terrain = state.terms.terrain
    heads = list(frontages(terrain))
    if aim is None:
        delay = np.inf if open_only else state.terms.ladder_cost
        delays = [0 if columns.is_open(state, each) else delay for each in frontages(terrain).values()]
        costs = distances([unit.head], heads)[0] + delays
    else:
        heads = [*([unit.head] if unit.at_wall else []), terrain.nearest_stretch(aim)[1], *heads]
        costs = distances([aim], heads)[0]
        costs[0] -= bodies.BASE * unit.at_wall  # it is not worth taking down a ladder to gain less than this
    others = [head for number, head in claimed.items() if number != unit.id]
    rivals = state.copy()
    rivals.units = {
        number: columns.placed(terrain, state.units[number], head, _ANY_WAY) for number, head in claimed.items()
    }
    if others:
        costs[distances(heads, others).min(axis=1) < bodies.FRONTAGE - bodies.SLACK] = np.inf
    for at in map(int, np.argsort(costs, kind="stable")[:_LOOKS]):
        trial = columns.placed(terrain, unit, heads[at], _ANY_WAY)
        if costs[at] < np.inf and not columns.why_not_stand(rivals, trial):
            return heads[at]
    return None


def towards(state: State, unit: int, goal: Point, most: int = NEVER, *, give_way: bool = True) -> Advance | None:
    """A legal advance as far towards a place as the column's allowance takes it, or by `most` if that is less.

    If there is no room there and it may give way, it halts sooner or to one side.
    """
    outside, head, left = state.terms.ground.outside, state.units[unit].head, state.column_left(unit)
    walk = outside.route(head, goal)
    if walk is None or columns.why_not_march(state, unit):
        return None
    most = min(left, walk.length, most)
    for short, aside in _SHIFTS if give_way else _SHIFTS[:1]:
        points = outside.advance(walk, most - short).points
        if len(points) < 2 or abs(aside) > most - short:
            continue
        x, y = heading(*points[-2:])
        if aside:
            detour = outside.route(head, shifted(points[-1], (-y, x), aside))
            points = outside.advance(detour, left).points if detour else points[:1]
            if len(points) < 2 or distance(points[-1], goal) > walk.length - bodies.BASE:
                continue
        if step := _facing_somehow(state, unit, points[1:]):
            return step
    return None


def _facing_somehow(state: State, unit: int, path: Path) -> Advance | None:
    """Along its path if there is room, or else towards the nearest wall."""
    x, y = state.terms.terrain.nearest_stretch(path[-1])[0].normal
    for step in (Advance(unit, path), Advance(unit, path, bodies.facing_along(-x, -y))):
        with suppress(IllegalCommand):
            columns.after(state, step)
            return step
    return None


def march_on(state: State, goals: Mapping[int, Point], limits: Mapping[int, int] | None = None) -> March:
    """Columns go towards their goals, in this order. One that finds another in its way lets the rest go first."""
    trial, advances = state.copy(), dict[int, Advance]()
    for give_way in (False, True):
        for unit, goal in goals.items():
            most = (limits or {}).get(unit, NEVER)
            if unit not in advances and (step := towards(trial, unit, goal, most, give_way=give_way)):
                trial.units[unit], advances[unit] = columns.after(trial, step)[0], step
    return March(tuple(advances.values()))


def _frontages_held(state: State) -> dict[int, Point]:
    return {unit.id: unit.head for unit in state.units.values() if unit.at_wall and unit.outside}


def share_frontages(state: State, aims: Aims) -> dict[int, Point]:
    """The frontage of each column that can march, the nearest to its aim first."""
    goals = {}
    claimed = _frontages_held(state)
    marching = [
        unit
        for unit in map(state.units.__getitem__, aims)
        if not columns.why_not_march(state, unit.id) and not (unit.at_wall and aims[unit.id] is None)
    ]

    def way_to_go(unit: Unit) -> float:
        aim = aims[unit.id]
        return distance(unit.head, aim) if aim else state.terms.terrain.perimeter_distance(unit.head)

    for unit in sorted(marching, key=way_to_go):
        if goal := free_frontage(state, unit, aims[unit.id], claimed):
            goals[unit.id] = claimed[unit.id] = goal
    return goals


def forced_aims(state: State) -> dict[int, Point | None]:
    """The stall guard's (AL-36). One Texan can hold up a ladder for ever, so columns go where they can walk in."""
    aims: dict[int, Point | None] = dict.fromkeys(state.units)
    claimed = _frontages_held(state)
    for unit in sorted(state.units.values(), key=lambda each: state.terms.terrain.perimeter_distance(each.head)):
        going_in = columns.why_not_march(state, unit.id) or columns.doorsteps(state, unit.id)
        if not going_in and (goal := free_frontage(state, unit, None, claimed, open_only=True)):
            aims[unit.id] = claimed[unit.id] = goal
    return aims


def advance(state: State, aims: Aims) -> March:
    """Each column marches on its aim. It has no advances if none can or need."""
    return march_on(state, share_frontages(state, aims))


def file_in(
    state: State, unit: int, goal: Point | None = None, most: int = 100, chase: type[Chase] = Chase
) -> Enter | None:
    """As many of a column's men as can go in, up to `most`: after the Texans, or else towards a goal."""
    steps, record = columns.doorsteps(state, unit), state.units[unit]
    runners = []
    for place in range(min(record.men - len(columns.pinned(state, unit)), most) if steps else 0):
        figure = Figure(loose_id(unit, record.entered + place), *steps[place % len(steps)], False, record.group)
        if (left := columns.entry_allowance(state, unit, place)) > bodies.BASE // 2:
            runners.append(Runner(figure, left))
    if not runners:
        return None
    party = chase(state, runners)
    if goal is None:
        party.run()
    for runner in reversed(runners) if goal is None else runners:
        if runner.figure.id in party.routes:
            continue
        if route := (party.towards(runner, goal) if goal else None) or _just_inside(party, runner):
            party.settle(route)
    paths = [
        (each.figure.at, *party.routes[each.figure.id].path) for each in runners if each.figure.id in party.routes
    ]
    return Enter(unit, tuple(paths)) if paths else None


def _just_inside(chase: Chase, runner: Runner) -> Route | None:
    ground, at = chase.state.terms.ground, runner.figure.at
    for place in ground.free_places(at, 3, chase.occupied(runner), surface=0, within=runner.left):
        if route := chase.legal(runner, Route(runner.figure.id, (place,))):
            return route
    return None


def assault(state: State, aims: Aims) -> list[March | Enter | Climb]:
    """The whole of an assault that needs no dice. Ladders are placed afterwards, with `ladders.may_place`."""
    trial, orders = state.copy(), list[March | Enter | Climb]()

    def give(order: March | Enter | Climb) -> None:
        carry_out(trial, [order], Umpire(ScriptedDice()))
        orders.append(order)

    if (march := advance(trial, aims)).advances:
        give(march)
    for unit in aims:
        if entry := file_in(trial, unit):
            give(entry)
    if ready := ladders.may_climb(trial, list(aims)):
        give(Climb(ready))
    return orders


def carry_out(state: State, orders: list[March | Enter | Climb], umpire: Umpire) -> None:
    """Whichever seats the units belong to."""
    for order in orders:
        match order:
            case March():
                columns.march_columns(state, order.advances, umpire)
            case Enter():
                columns.go_in(state, order.unit, order.paths, umpire)
            case Climb():
                ladders.send_up(state, order.units, umpire)
