"""The march of the columns."""

from collections.abc import Sequence

from game.ai.alamo.mexicans import reasons
from game.ai.alamo.mexicans.approaches import Approaches, way_to_go
from game.ai.alamo.mexicans.doctrine import Doctrine, Plan
from game.rules.alamo import assault, bodies, columns
from game.rules.alamo.commands import March
from game.rules.alamo.state import Point, State, Unit

_SHORT_OF_THE_WALL = 150  # where an early column waits: out of touch, and under the guns of the wall before it
_TOGETHER = 0.3  # the share of the columns that must be up before any goes in


def _may_choose(state: State, unit: Unit) -> bool:
    """A column keeps to a ladder that is getting men over the wall."""
    return not columns.why_not_march(state, unit.id) and not unit.exploited


def _has_time(state: State, unit: Unit) -> bool:
    """A column that has been held up may go on when those ahead have gone in."""
    if unit.id not in state.marched:
        return True
    return bool(state.filed) and not unit.at_wall and state.column_left(unit.id) > bodies.BASE


def march(state: State, units: Sequence[int], doctrine: Doctrine, plan: Plan) -> tuple[March, str] | None:
    """The frontages are shared among the whole wave, so that a seat leaves room for its neighbours."""
    free = [unit.id for unit in state.units.values() if _may_choose(state, unit)]
    if not (own := [unit for unit in units if unit in free and _has_time(state, state.units[unit])]):
        return None
    aims = Approaches(state, doctrine, plan).share_out(free)
    aims |= {unit: _in_reserve(state, state.units[unit]) for unit in free if unit not in aims}
    to_go = way_to_go(state, aims)
    early = _early(state, to_go) if doctrine.keeps_step else []
    goals = {unit: aims[unit] for unit in sorted((unit for unit in own if to_go.get(unit)), key=to_go.__getitem__)}
    order = assault.march_on(state, goals, {unit: to_go[unit] - _SHORT_OF_THE_WALL for unit in early})
    marching = {step.unit: aims[step.unit] for step in order.advances}
    return (order, reasons.for_march(state, marching, len(marching.keys() & early))) if marching else None


def _in_reserve(state: State, unit: Unit) -> Point:
    """With no frontage to be had, a column goes for the nearest way in and queues there."""
    return unit.head if unit.at_wall else assault.free_frontage(state, unit, None, {}) or unit.head


def _early(state: State, to_go: dict[int, int]) -> list[int]:
    """The columns that would reach the walls before the attack has begun, too few to stretch the garrison."""
    if state.loose or state.quiet_turns or any(unit.at_wall for unit in state.units.values()):
        return []
    arriving = [unit for unit, far in to_go.items() if far <= state.column_left(unit)]
    waited = any(to_go[unit] <= _SHORT_OF_THE_WALL + bodies.BASE for unit in arriving)
    return [] if waited or len(arriving) >= _TOGETHER * len(to_go) else arriving
