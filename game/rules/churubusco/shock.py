"""A shock from its declaration to the advance (CH-42 to CH-45)."""

from typing import NamedTuple

from game.boards.hexes import Hex
from game.engine.commands import Done, require
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.rules.churubusco import assaults, chain, moves, placing, results, rolls, stacking
from game.rules.churubusco.commands import Advance, DeclareShocks, ResolveShock
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.scenario import Profile
from game.rules.churubusco.state import Reaction, Shock, Spot, State, Status, Unit
from game.rules.churubusco.terms import SHOCK_RESULTS
from game.wording import listed


class Fate(NamedTuple):
    """What a line of the shock table does to one side."""

    losses: int = 0  # of the lead unit
    everyone: bool = False  # whether the rest share the D and the retreat
    retreat: bool = False
    shaken_first: bool = False


class Line(NamedTuple):
    attackers: Fate | None
    defenders: Fate | None
    words: str


LINES = dict(
    zip(
        SHOCK_RESULTS,
        (
            Line(Fate(1, everyone=True, retreat=True), None, "all the attackers are thrown back, with loss"),
            Line(Fate(1, retreat=True), None, "the lead attacker is thrown back, with loss"),
            Line(Fate(retreat=True), None, "the lead attacker is thrown back"),
            Line(Fate(), Fate(), "both lead units are disordered"),
            Line(None, Fate(everyone=True, retreat=True), "the defenders are driven back"),
            Line(None, Fate(1, everyone=True, retreat=True), "the defenders are driven back, with loss"),
            Line(None, Fate(1, everyone=True, shaken_first=True), "the defenders are overrun"),
        ),
        strict=True,
    )
)


def declarers(state: State) -> list[str]:
    return [state.active_side] if any(assaults.targets(state, unit) for unit in state.acting_units()) else []


def declare(state: State, command: DeclareShocks | Done, umpire: Umpire) -> None:
    """Every shock is declared first. No unit is in two, and no hex is attacked twice (CH-42)."""
    declared = command.assaults if isinstance(command, DeclareShocks) else ()
    named = [number for assault in declared for number in assault.attackers]
    require(all(assault.attackers for assault in declared), "A shock needs an attacker.", "CH-42")
    require(len(set(named)) == len(named), "A unit joins one shock.", "CH-42")
    require(len({assault.hex for assault in declared}) == len(declared), "A hex is shocked once a step.", "CH-42")
    by_hex = {assault.hex: set(assault.attackers) for assault in declared}
    for there, attackers in by_hex.items():
        for number in sorted(attackers):
            state.terms.require_unit(number, state.active_side)
            unit = state.units[number]
            if refusal := assaults.why_not_shock(state, unit) or assaults.why_out_of_reach(state, unit, there):
                raise refusal
            require(there in assaults.targets(state, unit), "Cavalry shocks only the hex that it charged.", "CH-45")
    for number, there in state.charges:
        if there in assaults.targets(state, state.units[number]):
            by_hex.setdefault(there, set()).add(number)
    state.stack.pop()
    state.shocked |= {number for attackers in by_hex.values() for number in attackers}
    state.shocks = tuple(
        Shock(there, tuple((number, state.units[number].hex) for number in sorted(attackers)))
        for there, attackers in by_hex.items()
    )


def resolvers(state: State) -> list[str]:
    return [state.active_side] if state.shocks else []


def begin(state: State, command: ResolveShock, umpire: Umpire) -> None:
    """1. The defenders may take reaction fire at one hex of attackers (CH-42)."""
    shock = next((each for each in state.shocks if each.hex == command.hex), None)
    require(shock, "No shock has been declared on that hex.", "CH-42")
    state.shock, state.shocks = shock, tuple(each for each in state.shocks if each is not shock)
    units, terms = attackers(state), state.terms
    names = listed(terms.label(unit.id) for unit in units)
    text = f"{names} {'assault' if len(units) > 1 else 'assaults'} {terms.place_name(command.hex)}"
    umpire.report("assault", text, "CH-42", side=state.active_side, hex=command.hex, hexes=_hexes(units))
    state.reaction = Reaction(tuple((unit.id, unit.hex) for unit in units), (command.hex,))
    after = ("close", "fall_back", "stand", "fall_back", "clash", "fall_back", "capture", "advance", "end_shock")
    state.push(Step("reaction_fire"), Step("end_reaction"), *map(Step, after))


def attackers(state: State) -> list[Unit]:
    """Those who are still in the shock and in their places."""
    pairs = state.shock.attackers if state.shock else ()
    return [state.units[number] for number, here in pairs if state.units[number].hex == here]


def close(state: State, umpire: Umpire) -> None:
    """2. Every attacker makes a cohesion check. Those who fail take a D and are out."""
    if shock := state.shock:
        fit = [unit for unit in attackers(state) if not state.terms.counters[unit.id].collapsed(unit)]
        passed = []
        for number in [unit.id for unit in fit]:
            check = assaults.attacker_check(state, state.units[number])
            if results.stand_test(state, number, check, shock.hex, umpire, " to close"):
                passed.append(number)
        pressing = [state.units[number] for number in passed]
        lead = assaults.lead_attacker(state, shock.hex, pressing).id if pressing else None
        state.shock = Shock(shock.hex, tuple((unit.id, unit.hex) for unit in pressing), lead)
        if not pressing:
            umpire.report("balk", "The assault does not go in", "CH-42", side=state.active_side, hex=shock.hex)


def stand(state: State, umpire: Umpire) -> None:
    """3. Every defender makes a cohesion check, and takes a D on failing."""
    if (shock := state.shock) and shock.lead is not None:
        for unit in state.troops_at(shock.hex):
            check = assaults.defender_check(state, state.units[unit.id], attackers(state))
            results.stand_test(state, unit.id, check, state.units[shock.lead].hex, umpire, " to stand")


def clash(state: State, umpire: Umpire) -> None:
    """4. If troops still hold the hex, roll on the shock table (CH-43)."""
    shock, ours = state.shock, attackers(state)
    if not shock or not ours or not (theirs := state.troops_at(shock.hex)):
        return
    terms, roll = state.terms, umpire.roll(assaults.check(state, ours, theirs))
    lead, foe = assaults.lead_attacker(state, shock.hex, ours), stacking.lead_of(state, theirs)
    line = LINES[roll.outcome]
    state.shock = shock._replace(lead=lead.id)
    umpire.report(
        "shock",
        f"{terms.label(lead.id)} closes with {terms.label(foe.id)}",
        "CH-43",
        note=rolls.sum_of(roll) + line.words,
        side=state.active_side,
        roll=roll,
        hex=shock.hex,
        hexes=_hexes(ours),
    )
    if line.attackers:
        _suffer(state, line.attackers, lead, ours, shock.hex, umpire, may_hold=False)
    if line.defenders:
        _suffer(state, line.defenders, foe, theirs, lead.hex, umpire, may_hold=terms.options.wall_retreats == "all")


def _suffer(
    state: State, fate: Fate, lead: Unit, units: list[Unit], cause: Hex, umpire: Umpire, *, may_hold: bool
) -> None:
    for unit in [lead, *(each for each in units if each.id != lead.id and fate.everyone)]:
        losses = fate.losses if unit.id == lead.id else 0
        if fate.shaken_first:
            results.shake(state, unit.id, umpire)
        results.lose_and_disorder(state, unit.id, losses, cause, umpire)
        if fate.retreat:
            results.order_retreat(state, unit.id, cause, may_hold=may_hold)


def capture(state: State, umpire: Umpire) -> None:
    """When a shock leaves no troops in a hex, any guns there are captured (CH-44)."""
    if (shock := state.shock) and shock.lead is not None and not state.troops_at(shock.hex):
        for gun in state.guns_at(shock.hex):
            results.remove(state, gun.id, Status.LOST)
            results.tell(state, gun, "captured", "is captured", "CH-44", umpire)


def advancers(state: State) -> list[str]:
    return [state.active_side] if state.shock and attackers(state) and not state.at(state.shock.hex) else []


def bound_to_advance(state: State) -> Unit | None:
    """The lead attacker, if it charged or its brigadier is Aggressive, unless it holds an objective (CH-44)."""
    lead = next((unit for unit in attackers(state) if state.shock and unit.id == state.shock.lead), None)
    if lead is None or lead.hex in state.terms.board.objectives:
        return None
    leader = chain.brigadier(state, state.terms.counters[lead.id].brigade)
    rash = leader.status is Status.PRESENT and state.terms.officer(leader).profile is Profile.AGGRESSIVE
    return lead if rash or lead.id in dict(state.charges) else None


def advance(state: State, command: Advance, umpire: Umpire) -> None:
    assert state.shock
    terms, there = state.terms, state.shock.hex
    able, bound = {unit.id for unit in attackers(state)}, bound_to_advance(state)
    named = len(set(command.units)) == len(command.units) and able.issuperset(command.units)
    require(named, "Only attackers who are still in place may advance.", "CH-44")
    stacking.require_corner(command.facing)
    if bound:
        why = "it charged" if bound.id in dict(state.charges) else "its brigadier is Aggressive"
        require(bound.id in command.units, f"{terms.label(bound.id)} must advance, since {why}.", "CH-44")
    for number in command.units:
        unit, counter = state.units[number], terms.counters[number]
        spot = Spot(there, there in terms.ground.walls and counter.arm is not Arm.INFANTRY)
        if refusal := stacking.why_no_room(state, unit, spot):
            raise refusal
        placing.set_down(state, unit, spot, command.facing)
        text = f"{counter.label} advances into {terms.place_name(there)}"
        umpire.report("advance", text, "CH-44", side=counter.side, unit=number, path=f"{unit.hex},{there}")
        placing.aftermath(state, number, [there], umpire)
        if terms.ground.fords(unit.hex, there):
            moves.ford(state, number, umpire)
    state.stack.pop()


def end(state: State, umpire: Umpire) -> None:
    state.shock = None


def blow_horses(state: State, umpire: Umpire) -> None:
    """Once the shocks are over, every unit that charged is blown (CH-45)."""
    for number, _ in state.charges:
        if (unit := state.units[number]).hex:
            state.put(unit._replace(blown=True, disordered=True))
            results.tell(state, unit, "disorder", "is blown by its charge", "CH-45", umpire)


def _hexes(units: list[Unit]) -> str:
    return ",".join(map(str, dict.fromkeys(unit.hex for unit in units)))
