"""The Mexican move: fill the posts in order of worth, relieve the broken, and strike back where it pays."""

from game.ai.churubusco import posts, staff, storming
from game.ai.churubusco.atlas import Field
from game.ai.churubusco.marching import March, rests, take_ground
from game.ai.churubusco.outlook import Outlook
from game.ai.churubusco.posts import Post
from game.boards.hexes import Hex, distance, in_arc, turns_between
from game.engine.commands import Command
from game.rules.churubusco import passage, reach, stacking
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import Spot, State, Unit

_WORTH_LEAVING = 3.0  # how much more another post must matter
_A_POINT = 0.35  # of movement, against a unit's fitness
_LONGEST_MARCH = 20
_BETTER = 3.0  # the fitness by which a relief must excel
_FRONT_LINE = 5.0  # the least worth of a post at which units are relieved
_PACE = 0.15


def move(outlook: Outlook) -> list[Command]:
    march, threat = March(outlook), posts.pressure(outlook)
    wanted = posts.posts(outlook, threat)
    worth = {post.hex: post.worth for post in wanted}
    keys = [post for post in wanted if post.hex in outlook.terms.board.objectives]
    for post in keys:
        _fill(march, post, worth, threat)
    spare = [unit for unit in _troops(march) if unit.hex not in outlook.terms.ground.walls]
    storming.storm(march, spare)
    for unit in _troops(march):
        if outlook.terms.counters[unit.id].arm is Arm.CAVALRY and unit.hex:
            storming.charge(march, unit)
    for post in wanted[len(keys) :]:
        _fill(march, post, worth, threat)
    for unit in _troops(march):
        _stand_by(march, unit)
    for gun in march.free():
        if outlook.terms.counters[gun.id].is_gun:
            _lay(march, gun)
    staff.ride(march)
    return march.commands


def fitness(state: State, unit: Unit) -> float:
    """To hold a place."""
    counter = state.terms.counters[unit.id]
    broken = 2 * unit.disordered + 3 * counter.collapsed(unit)
    return counter.cohesion(unit) + unit.strength / 2 - broken - 2 * (counter.arm is Arm.CAVALRY)


def _troops(march: March) -> list[Unit]:
    counters = march.state.terms.counters
    return [unit for unit in march.free() if not counters[unit.id].is_gun and not counters[unit.id].escort]


def _fill(march: March, post: Post, worth: dict[Hex, float], threat: Field) -> None:
    state, outlook = march.state, march.outlook
    holders = state.troops_at(post.hex)
    if not holders:
        for unit in _volunteers(march, post, worth)[:2]:
            if _send(march, unit, post.hex, threat, at_once=False):
                return
        return
    holder = stacking.lead_of(state, holders)
    if holder not in _troops(march):
        return
    if outlook.doctrine.relieves and post.worth >= _FRONT_LINE and len(holders) == 1:
        field = outlook.atlas.towards(Arm.INFANTRY, Spot(post.hex))
        for unit in _volunteers(march, post, worth)[:2]:
            near = unit.hex and field[unit.spot] <= passage.allowance(state, unit)
            better = fitness(state, unit) >= fitness(state, holder) + _BETTER
            if near and better and march.attempt(lambda unit=unit: _relieve(march, holder, unit, threat)):  # type: ignore[misc]
                return
    if not holder.disordered or post.worth >= _FRONT_LINE or not outlook.doctrine.rests:
        _hold(march, holder, threat)


def _volunteers(march: March, post: Post, worth: dict[Hex, float]) -> list[Unit]:
    """Those who could be spared for a post, the best first."""
    state, outlook, found = march.state, march.outlook, []
    vital = post.hex in state.terms.board.objectives
    for unit in _troops(march):
        arm = state.terms.counters[unit.id].arm
        if not unit.hex or unit.hex == post.hex or (unit.disordered and not vital):
            continue
        if arm is Arm.CAVALRY and post.hex not in state.terms.board.north_bank and not vital:
            continue
        own, way = worth.get(unit.hex, 0), outlook.atlas.towards(arm, Spot(post.hex))[unit.spot]
        if way <= _LONGEST_MARCH and (not own or post.worth >= own + _WORTH_LEAVING + _A_POINT * way / 2):
            engaged = outlook.gap(unit.hex) == 1
            if (vital or not engaged) and not passage.why_not_move(state, unit):
                late = way > passage.allowance(state, unit)
                found.append((_A_POINT * way + own / 3 + 3 * late - fitness(state, unit), unit))
    return [unit for _, unit in sorted(found)]


def _send(march: March, unit: Unit, there: Hex, threat: Field, *, at_once: bool) -> bool:
    outlook, places, spot = march.outlook, march.places(unit), Spot(there)
    if spot not in places or all(route.fords for route in places[spot].values()):
        field = outlook.atlas.towards(outlook.terms.counters[unit.id].arm, spot)
        dry = [each for each, routes in places.items() if not all(route.fords for route in routes.values())]
        spot = min(
            dry, key=lambda each: (field[each] + 3 * outlook.danger(unit, each, unit.facing), each), default=spot
        )
        if at_once or spot not in dry or field[spot] >= field[unit.spot]:
            return False
    march.go(unit, places, spot, posts.watch(outlook, threat, spot, sorted(places[spot])))
    return True


def _relieve(march: March, holder: Unit, relief: Unit, threat: Field) -> bool:
    outlook, places = march.outlook, march.places(holder)
    exposed = (*outlook.terms.board.objectives, *outlook.terms.ground.walls)
    refuges = [
        spot for spot in places if spot.hex not in exposed and not all(r.fords for r in places[spot].values())
    ]
    if not refuges:
        return False

    def risk(spot: Spot) -> float:
        return outlook.danger(holder, spot, holder.facing) + (outlook.gap(spot.hex) == 1) - threat[spot] / 20

    refuge = min(refuges, key=lambda spot: (risk(spot), spot))
    march.go(holder, places, refuge, posts.watch(outlook, threat, refuge, sorted(places[refuge])))
    return _send(march, relief, holder.hex, threat, at_once=True)


def _hold(march: March, unit: Unit, threat: Field) -> None:
    """Stays, on top of any wall, and turns no further than it can without losing its shot."""
    outlook = march.outlook
    if unit.foot and not unit.disordered and _send(march, unit, unit.hex, threat, at_once=True):
        return
    facings = march.facings(unit)
    slight = [facing for facing in facings if turns_between(facing, unit.facing) <= 1]
    if any(outlook.aspects(unit.spot)[facing] >= max(outlook.aspects(unit.spot)) / 2 > 0 for facing in slight):
        facings = slight
    march.go(unit, {}, unit.spot, posts.watch(outlook, threat, unit.spot, slight if unit.disordered else facings))


def _stand_by(march: March, unit: Unit) -> None:
    """A unit with no post rallies in safety, or draws towards the nearest objective."""
    outlook, state = march.outlook, march.state
    board, arm = state.terms.board, state.terms.counters[unit.id].arm
    if unit.hex and outlook.gap(unit.hex) > 2 and (rests(state, unit) or outlook.atlas.remoteness[unit.hex] <= 2):
        march.settled.add(unit.id)
        return
    north = not unit.hex or unit.hex in board.north_bank
    goal = min(board.objectives, key=lambda each: ((each in board.north_bank) != north, distance(unit.hex, each)))
    field = {spot: max(4.0, way) for spot, way in outlook.atlas.towards(arm, Spot(goal)).items()}
    take_ground(march, unit, field, _PACE / (3 if unit.disordered else 1), goal)


def _lay(march: March, gun: Unit) -> None:
    """Guns that found nothing to fire at turn to the nearest enemy."""
    state, foes = march.state, march.outlook.foes
    if foes and gun.id not in state.fired:
        there = min(foes, key=lambda each: distance(gun.hex, each))
        facings = [gun.facing, *reach.turns_on_the_spot(state, gun)]
        march.go(gun, {}, gun.spot, max(facings, key=lambda facing: in_arc(gun.hex, facing, there)))
