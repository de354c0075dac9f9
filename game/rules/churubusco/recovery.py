"""Rally, the return of routed units, and brigades that are fought out (CH-45, CH-50, CH-52, CH-53)."""

from game.boards.hexes import Hex, distance, facings_towards, within
from game.engine.commands import IllegalCommand
from game.engine.umpire import Umpire
from game.rules.churubusco import chain, placing, results, rolls, stacking
from game.rules.churubusco.state import US, Order, Spot, State, Status, Unit, enemy_of


def recall_the_routed(state: State, umpire: Umpire) -> None:
    """In every End phase each makes a check against its disordered cohesion (CH-50)."""
    terms = state.terms
    for unit in [unit for unit in state.units if unit.status is Status.ROUTED]:
        roll = umpire.roll(rolls.cohesion(state, unit, rule="CH-50"))
        note = f"{rolls.sum_of(roll)}needing {terms.counters[unit.id].cohesion(unit)} or less"
        here = rallying_point(state, unit) if roll.outcome == rolls.PASSES else None
        if here is None:
            text = "has nowhere to re-form" if roll.outcome == rolls.PASSES else "is still in flight"
            results.tell(state, unit, "check", text, "CH-50", umpire, note, roll)
            continue
        shared = stacking.shared_facing(state, unit, here)
        placing.set_down(state, unit, Spot(here), facing_the_enemy(state, unit, here) if shared is None else shared)
        text = f"re-forms at {terms.place_name(here)}"
        results.tell(state, state.units[unit.id], "return", text, "CH-50", umpire, note, roll)
        placing.aftermath(state, unit.id, [here], umpire)


def rallying_point(state: State, unit: Unit) -> Hex | None:
    """The closest hex to its brigadier in which a routed unit may come back (CH-50)."""
    terms, counter = state.terms, state.terms.counters[unit.id]
    leader, beyond = chain.brigadier(state, counter.brigade), terms.board.far_bank
    if leader.status is not Status.PRESENT:
        return None
    places = (
        here
        for here in within(leader.hex, placing.ESCORT_RANGE if counter.escort else terms.officer(leader).range)
        if here in terms.board
        and (here in beyond) == (leader.hex in beyond)
        and not terms.ground.is_high(Spot(here))
        and state.holder(here) in (None, counter.side)
        and not stacking.beside_enemy(state, counter.side, here)
        and stacking.has_room(state, unit, Spot(here))
    )
    return min(places, key=lambda here: (distance(here, leader.hex), here), default=None)


def facing_the_enemy(state: State, unit: Unit, here: Hex) -> int:
    """Towards the nearest enemy on the map."""
    enemies = state.present(enemy_of(state.terms.counters[unit.id].side))
    hexes = [enemy.hex for enemy in enemies if enemy.hex in state.terms.board and enemy.hex != here]
    nearest = min(hexes, key=lambda there: (distance(here, there), there), default=None)
    return unit.facing if nearest is None else int(facings_towards(here, nearest)[0])


def wastage(state: State, brigade: int) -> tuple[int, int]:
    """The SP of a brigade's troops that are lost or routed, and those printed."""
    troops = state.troops_of(brigade)
    printed = sum(state.terms.counters[unit.id].strength for unit in troops)
    return printed - sum(unit.strength for unit in troops if unit.status is not Status.ROUTED), printed


def judge_brigades(state: State, umpire: Umpire) -> None:
    """A brigade is combat ineffective while too many of its SP are lost or routed (CH-52)."""
    tunables = state.terms.tunables
    for brigade in state.terms.brigades:
        (gone, printed), standing = wastage(state, brigade.id), state.brigades[brigade.id]
        limit = tunables.us_ineffective_percent if brigade.side == US else tunables.mexican_ineffective_percent
        spent = 100 * gone >= limit * printed
        if spent != standing.ineffective:
            order = Order.ADVANCE if spent else standing.order
            state.brigades[brigade.id] = standing._replace(ineffective=spent, order=order)
            text = f"{brigade.title} is {'combat ineffective' if spent else 'fit to fight again'}"
            note = f"{gone} of its {printed} SP are lost or routed."
            umpire.report("ineffective", text, "CH-52", note=note, side=brigade.side, brigade=brigade.id)


def is_idle(state: State, unit: Unit) -> bool:
    return not any(unit.id in done for done in (state.moved, state.fired, state.shocked))


def why_not_rally(state: State, unit: Unit) -> IllegalCommand | None:
    """Why a disordered unit could not try at the end of its activation, as things stand."""
    counter = state.terms.counters[unit.id]
    if counter.collapsed(unit):
        return IllegalCommand("A collapsed unit is disordered for good.", "CH-51")
    if unit.blown:
        return IllegalCommand("Blown cavalry must first rest for a whole activation.", "CH-45")
    if state.is_acting(unit.id) and not is_idle(state, unit):
        return IllegalCommand("A unit that has moved, fired or shocked cannot rally.", "CH-53")
    if stacking.beside_enemy(state, counter.side, unit.hex):
        return IllegalCommand("A unit next to the enemy cannot rally.", "CH-53")
    return None


def rally(state: State, umpire: Umpire) -> None:
    """There is nothing to lose by trying, so all who may, do (CH-53)."""
    for unit in state.acting_units():
        if unit.blown and is_idle(state, unit):
            state.put(unit._replace(blown=False))
            results.tell(state, unit, "rest", "rests its horses", "CH-45", umpire)
        elif unit.hex and unit.disordered and not why_not_rally(state, unit):
            roll = umpire.roll(rolls.rally(state, unit))
            rallied, value = roll.outcome == rolls.PASSES, state.terms.counters[unit.id].cohesion(unit)
            state.put(unit._replace(disordered=not rallied))
            kind, text = ("rally", "rallies") if rallied else ("check", "fails to rally")
            results.tell(
                state, unit, kind, text, "CH-53", umpire, f"{rolls.sum_of(roll)}needing {value} or less", roll
            )
