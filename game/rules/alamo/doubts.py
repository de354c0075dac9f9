"""What would spoil a battle without stopping it."""

from collections.abc import Iterator

import numpy as np

from game.boards.plan import Plan
from game.boards.table import NEVER, Kind
from game.boards.table.objects import named, the_only
from game.engine.scenario import ScenarioError
from game.faults import Fault
from game.rules.alamo import assault, bodies, texan_fire
from game.rules.alamo.state import State
from game.rules.alamo.terms import Terms
from game.wording import counted

_PACE = 3.5  # inches to a die


def doubts(opening: State, plan: Plan) -> list[Fault]:
    from game.boards.table.seams import near_misses

    terms = opening.terms
    # A crack may be all that cuts a roof off, so the one is mended before the other is looked for.
    ground = near_misses(plan, terms.terrain.layout) or _out_of_reach(terms, plan)
    return [*ground, *_ways_in(terms, plan), *_crews(opening, plan), *_army(terms)]


def _out_of_reach(terms: Terms, plan: Plan) -> Iterator[Fault]:
    terrain, shapes, ground = terms.terrain, named(plan, "area"), terms.ground
    rest, room = terrain.areas[-1], terrain.fitting_cells(bodies.BASE)
    costs = ground.men([gate.id for gate in ground.gates]).field_to(rest.centre).cells
    outer, told = {edge.area for edge in terrain.stretches}, set[int]()
    for number, area in enumerate(terrain.areas):
        cells, surface = np.flatnonzero(room & (terrain.cell_areas == number)), terrain.layout.surfaces[number]
        if not len(cells) and area.id in outer:
            yield shapes[area.id].fault("nobody has room to stand in it. Make it at least 1 inch wide")
        elif len(cut_off := cells[costs[cells] >= NEVER]) and surface not in told:
            told |= {surface} - {0}
            place = ground.frame.place(tuple(terrain.grid.centres[cut_off[len(cut_off) // 2]].tolist()))
            mend = 'a ramp, or "stairs" on the ground beside it' if surface else "a way in at least 1 inch wide"
            yield shapes[area.id].fault(f'nobody can walk from "{rest.id}" to {place}. Give it {mend}')


def _ways_in(terms: Terms, plan: Plan) -> Iterator[Fault]:
    usable = {edge.line for edge in assault.frontages(terms.terrain).values()}
    if not usable:
        yield the_only(plan, "perimeter").fault("no column has room to come up to it. Give it longer sides")
        return
    outer = {edge.line: edge.kind for edge in terms.terrain.stretches}
    for name, shape in named(plan, "line").items():
        if name in outer and name not in usable:
            what = "gate" if outer[name] is Kind.GATE else "barrier"
            yield shape.fault(f"no column has room before this {what}. Clear a frontage of 3 inches outside it")


def _crews(opening: State, plan: Plan) -> Iterator[Fault]:
    for gun, shape in zip(opening.guns, named(plan, "gun").values(), strict=True):
        beside = sum(texan_fire.at_gun(opening, gun, man) for man in opening.texans.values())
        if beside < (needed := texan_fire.crew_needed(opening, gun)):
            yield shape.fault(
                f"it needs a crew of {needed}, and there is room beside it for {beside}, so it starts silent. "
                "Move it, or the men posted near it"
            )


def _army(terms: Terms) -> Iterator[Fault]:
    army, tables = terms.scenario.mexicans, terms.tables
    if army.unit_strength <= tables.morale.tests_at:
        cause = (
            f"a unit of {army.unit_strength} is already weak enough to test its morale (AL-33). "
            f"Make it more than tables.morale.tests_at, which is {tables.morale.tests_at}"
        )
        yield ScenarioError(cause, "mexicans", "unit_strength")
    elif army.unit_strength < tables.fire.men_to_a_die:
        cause = (
            f"a unit of {army.unit_strength} can never fire (AL-27). "
            f"Make it at least tables.fire.men_to_a_die, which is {tables.fire.men_to_a_die}"
        )
        yield ScenarioError(cause, "mexicans", "unit_strength")
    turns = round(army.distance[0] / (_PACE * tables.movement.mexican_dice))
    if turns >= terms.tunables.stall_end:
        cause = (
            f"a column needs about {counted(turns, 'turn')} to reach the fort, and a wave withdraws after "
            f"{terms.tunables.stall_end} with no loss (AL-36). Start it nearer"
        )
        yield ScenarioError(cause, "mexicans", "distance")
