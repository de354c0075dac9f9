"""Setting up a wave: whether the Zapadores go, and where each column starts."""

import numpy as np

from game.ai.alamo.mexicans.approaches import Approaches
from game.ai.alamo.mexicans.doctrine import Doctrine, Plan
from game.boards.table import distances
from game.boards.table.geometry import Floats
from game.rules.alamo import bodies, waves
from game.rules.alamo.commands import CommitZapadores, FormUp
from game.rules.alamo.scenario import Wall
from game.rules.alamo.start_lines import TOWARDS, formed, start_line, starting_place
from game.rules.alamo.state import Point, State


def _marches(approaches: Approaches, group: Wall) -> Floats:
    """From a group's start line to each frontage. One that faces away from it is out of the question."""
    line = start_line(approaches.state, group)[::8]
    far: Floats = distances(approaches.spots, line).min(axis=1) if line else np.full(len(approaches.heads), np.inf)
    facing = approaches.normals @ np.array(TOWARDS[group])
    return np.where(facing > 0.5, np.inf, far + (facing > -0.25) * bodies.FRONTAGE)


def _wanted(state: State, doctrine: Doctrine, plan: Plan) -> bool:
    rng = plan.rng("zapadores")
    if not doctrine.husbands:
        return rng.random() < 0.5
    return len(state.texans) <= rng.uniform(*doctrine.ripe) * len(state.terms.roster)


def commit_zapadores(state: State, seat: str, doctrine: Doctrine, plan: Plan) -> CommitZapadores | None:
    """They join the group that has the best way in."""
    terms = state.terms
    listed, present = terms.scenario.mexicans.zapadores, state.units.get(terms.zapadores)
    if not listed or waves.why_not_zapadores(state, seat) or not (present or _wanted(state, doctrine, plan)):
        return None
    if present and (present.head != bodies.spot(listed.head) or not doctrine.reads_the_walls):
        return None
    group, aim = listed.group, bodies.spot(listed.head)
    if doctrine.reads_the_walls:
        approaches = Approaches(state, doctrine, plan)
        costs = {wall: approaches.prices + _marches(approaches, wall) for wall in Wall}
        group = min(Wall, key=lambda wall: costs[wall].min())
        aim = approaches.heads[int(costs[group].argmin())]
    column = formed(terms.zapadores, group, aim, terms.tunables.zapadores)
    head = starting_place(state, column, aim)
    return CommitZapadores(group, head) if head and not (present and present.group == group) else None


def form_up(state: State, seat: str, doctrine: Doctrine, plan: Plan) -> FormUp | None:
    """Each column starts as near as it can to its frontage. It is done once, from the usual places."""
    own, listed = state.terms.units_of(state, seat), state.terms.scenario.mexicans.columns
    usual = [unit.head == bodies.spot(listed[unit.id].head) for unit in own if not unit.zapadores]
    if not doctrine.reads_the_walls or not usual or not all(usual):
        return None
    aims, trial = _aims(state, Approaches(state, doctrine, plan)), state.copy()
    trial.units = {unit.id: unit for unit in state.units.values() if unit not in own}
    for unit in sorted(own, key=lambda unit: not unit.zapadores):
        if (head := starting_place(trial, unit, aims[unit.id])) is None:
            return None
        trial.units[unit.id] = unit._replace(x=head[0], y=head[1])
    if all(trial.units[unit.id] == unit for unit in own if not unit.zapadores):
        return None
    return FormUp(tuple((unit.id, trial.units[unit.id].head) for unit in own))


def _aims(state: State, approaches: Approaches) -> dict[int, Point]:
    marches, prices = {wall: _marches(approaches, wall) for wall in Wall}, approaches.prices.copy()
    waiting, aims = list(state.units.values()), {}
    while waiting:
        unit = min(waiting, key=lambda unit: (not unit.zapadores, (prices + marches[unit.group]).min()))
        waiting.remove(unit)
        aims[unit.id] = approaches.heads[int((prices + marches[unit.group]).argmin())]
        prices += approaches.taken(aims[unit.id])
    return aims
