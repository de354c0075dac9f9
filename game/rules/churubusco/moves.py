"""Carrying out a unit's move, with a pause wherever the enemy may react (CH-29, CH-38)."""

from game.boards.hexes import FACINGS, neighbours, turns_between
from game.engine.commands import require
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.rules.churubusco import entries, passage, placing, shots, stacking
from game.rules.churubusco.commands import Move
from game.rules.churubusco.state import March, Reaction, State, Status, Unit
from game.wording import listed


def move(state: State, command: Move, umpire: Umpire) -> None:
    state.terms.require_unit(command.unit, state.active_side)
    if command.path:
        set_off(state, command, check(state, command), umpire)
    else:
        _turn(state, command, umpire)


def check(state: State, command: Move, *, escorting: bool = False) -> passage.Course:
    unit = state.units[command.unit]
    refusal = passage.why_not_move(state, unit, escorting=escorting)
    if refusal is None and command.charge is not None:
        refusal = passage.why_not_charge(state, unit, command.charge)
    if refusal:
        raise refusal
    return passage.Passage(state, unit, command.charge).course(command)


def set_off(state: State, command: Move, course: passage.Course, umpire: Umpire) -> None:
    unit = state.units[command.unit]
    state.moved |= {unit.id}
    if command.charge is not None:
        state.charges += ((unit.id, command.charge),)
    if unit.status is Status.WAITING:
        entries.bring_on(state, unit, command.path[0].hex)
    state.march = March(unit.id, unit.hex, command.path, course.facings)
    march_on(state, umpire)


def march_on(state: State, umpire: Umpire) -> None:
    """Goes as far as the next hex in which the unit may be fired at. One that was driven back goes no further."""
    march, state.march = state.march, None
    if march is None:
        return
    unit = state.units[march.unit]
    if unit.hex != march.at or not march.path:
        _dry_off(state, march, umpire)
        return
    steps = next((n for n, spot in enumerate(march.path, 1) if shots.reactors(state, unit, spot)), 0)
    taken = march.path[: steps or None]
    hexes = [unit.hex, *(spot.hex for spot in taken)]
    forded = march.forded or any(map(state.terms.ground.fords, hexes, hexes[1:]))
    placing.set_down(state, unit, taken[-1], march.facings[len(taken) - 1])
    _report(state, unit, hexes, umpire)
    placing.aftermath(state, unit.id, hexes[1:], umpire)
    rest = March(unit.id, hexes[-1], march.path[len(taken) :], march.facings[len(taken) :], forded)
    if not rest.path:
        _dry_off(state, rest, umpire)
    elif steps:
        state.march = rest
        state.push(Step("march_on"))
    if steps:
        state.reaction = Reaction(((unit.id, rest.at),), tuple(sorted(neighbours(rest.at))))
        state.push(Step("reaction_fire"), Step("end_reaction"))


def _dry_off(state: State, march: March, umpire: Umpire) -> None:
    if march.forded:
        ford(state, march.unit, umpire)


def ford(state: State, number: int, umpire: Umpire) -> None:
    """A unit that fords the river is disordered when its move ends (CH-29)."""
    unit, counter = state.units[number], state.terms.counters[number]
    if unit.hex and not unit.disordered:
        state.put(unit._replace(disordered=True))
        text = f"{counter.label} is disordered by the river"
        umpire.report("disorder", text, "CH-29", side=counter.side, unit=number, hex=unit.hex)


def _report(state: State, before: Unit, hexes: list[int], umpire: Umpire) -> None:
    terms, unit = state.terms, state.units[before.id]
    counter, place = terms.counters[unit.id], terms.place_name(unit.hex)
    if any(number == unit.id for number, _ in state.charges):
        text, rule = f"charges to {place}", "CH-45"
    elif not before.hex:
        text, rule = f"enters, and reaches {place}", "CH-12"
    elif before.hex == unit.hex and before.foot != unit.foot:
        text, rule = f"climbs {'down from' if unit.foot else 'on to'} the wall", "CH-7"
    else:
        text, rule = f"moves to {place}", "CH-29"
    path = ",".join(str(here) for here in hexes if here)
    umpire.report("move", f"{counter.label} {text}", rule, side=counter.side, unit=unit.id, path=path)


def _turn(state: State, command: Move, umpire: Umpire) -> None:
    """A turn on the spot uses up a unit's move, but one corner does not count as having moved (CH-27, CH-29)."""
    terms, unit = state.terms, state.units[command.unit]
    stacking.require_corner(command.facing)
    require(command.charge is None, "A charge must cover some ground.", "CH-45")
    is_gun, corners = terms.counters[unit.id].is_gun, turns_between(unit.facing, command.facing)
    fellows = stacking.turning_together(state, unit)
    for each in fellows:
        if refusal := passage.why_not_turn(state, each, corners):
            raise refusal
    require(corners, f"{terms.label(unit.id)} faces that way already.", "CH-26")
    moving, numbers = corners > passage.FREE_CORNERS and not is_gun, {each.id for each in fellows}
    for each in fellows:
        state.put(each._replace(facing=command.facing, stirred=each.stirred or moving))
    if moving:
        state.moved |= numbers
    else:
        state.turned |= numbers
    names = listed(terms.label(each.id) for each in fellows)
    text = f"{names} {'turn' if len(fellows) > 1 else 'turns'} to face {FACINGS[command.facing].name}"
    umpire.report("face", text, "CH-31" if is_gun else "CH-27", side=state.active_side, unit=unit.id)
