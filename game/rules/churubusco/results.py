"""What fire and shock do to a unit (CH-46, CH-47, CH-50, CH-51). Retreats are noted, and made afterwards."""

from game.boards.hexes import Hex, neighbours
from game.engine.checks import Check, Modifier, Roll
from game.engine.umpire import Umpire
from game.rules.churubusco import leaders, rolls
from game.rules.churubusco.state import NOWHERE, Retreat, State, Status, Unit
from game.rules.churubusco.terms import NO_EFFECT
from game.wording import counted


def losses_of(outcome: str) -> int:
    """The SP that 1D or 2D costs (CH-46)."""
    return int(outcome[0]) if outcome[0].isdigit() else 0


def calls_for_check(outcome: str) -> bool:
    """Whether a result is a small d (CH-46)."""
    return outcome[0] == "d"


def figure_of(outcome: str) -> int:
    """What a small d, such as d+1, adds to the die of its check (CH-46)."""
    return int(outcome[1:] or 0)


def check_after(state: State, unit: Unit, outcome: str) -> Check:
    """The cohesion check that a small d calls for (CH-46)."""
    added = figure_of(outcome)
    return rolls.cohesion(state, unit, Modifier(added, f"the result {outcome}", "CH-39") if added else None)


def suffer_fire(state: State, number: int, outcome: str, cause: Hex, umpire: Umpire) -> None:
    if outcome == NO_EFFECT or not state.units[number].hex:
        return
    if calls_for_check(outcome):
        stand_test(state, number, check_after(state, state.units[number], outcome), cause, umpire)
    else:
        lose_and_disorder(state, number, losses_of(outcome), cause, umpire)


def stand_test(state: State, number: int, check: Check, cause: Hex, umpire: Umpire, doing: str = "") -> bool:
    """A cohesion check whose failure is a D. Whether it was passed."""
    unit, roll = state.units[number], umpire.roll(check)
    passed, value = roll.outcome == rolls.PASSES, state.terms.counters[number].cohesion(unit)
    if not passed and not unit.disordered:
        state.put(unit._replace(disordered=True))
    note = rolls.sum_of(roll) + ("passes" if passed else "fails" if unit.disordered else "fails: disordered")
    kind = "check" if passed or unit.disordered else "disorder"
    tell(state, unit, kind, f"checks its cohesion of {value}{doing}", check.rule, umpire, note, roll)
    if not passed and unit.disordered:
        disorder(state, number, cause, umpire)
    return passed


def lose_and_disorder(state: State, number: int, losses: int, cause: Hex, umpire: Umpire) -> None:
    """Losses, then a D. Collapse is not itself a D, so a unit that was in good order is only disordered (CH-51)."""
    steady = not state.units[number].disordered
    if losses:
        lose(state, number, losses, umpire)
    if not (steady and state.units[number].disordered):
        disorder(state, number, cause, umpire)


def shake(state: State, number: int, umpire: Umpire) -> None:
    """Disorder that is never a second one."""
    unit = state.units[number]
    if unit.hex and not unit.disordered:
        state.put(unit._replace(disordered=True))
        tell(state, unit, "disorder", "is disordered", "CH-46", umpire)


def disorder(state: State, number: int, cause: Hex, umpire: Umpire) -> None:
    """A D. A unit that is disordered already suffers a second disorder (CH-46, CH-47)."""
    unit = state.units[number]
    if not unit.hex:
        return
    if not unit.disordered:
        shake(state, number, umpire)
        return
    roll = umpire.roll(rolls.second_disorder(state, unit))
    tell(state, unit, "check", "is disordered again", "CH-47", umpire, rolls.sum_of(roll) + roll.outcome, roll)
    if roll.outcome == rolls.ROUT:
        rout(state, number, umpire)
        return
    if roll.outcome == rolls.LOSS:
        lose(state, number, 1, umpire)
    order_retreat(state, number, cause, may_hold=True)


def order_retreat(state: State, number: int, cause: Hex, *, may_hold: bool) -> None:
    """A unit retreats once for a result, however many reasons it has (CH-49)."""
    here = state.units[number].hex
    earlier = [each for each in state.retreats if each.unit == number]
    optional = may_hold and here in state.terms.ground.walls and all(each.optional for each in earlier)
    if here:
        others = (each for each in state.retreats if each.unit != number)
        state.retreats = (*others, Retreat(number, earlier[0].cause if earlier else cause, optional))


def rout(state: State, number: int, umpire: Umpire, why: str = "") -> None:
    """Troops lose 1 SP and leave the map, guns are destroyed, and steady friends beside them check (CH-50)."""
    unit, counter = state.units[number], state.terms.counters[number]
    gone = counter.is_gun or unit.strength == 1
    state.put(unit._replace(strength=unit.strength - 1, disordered=True))
    remove(state, number, Status.LOST if gone else Status.ROUTED)
    text = "is abandoned" if counter.is_gun else "routs, and is no more" if gone else "routs, losing 1 SP"
    tell(state, unit, "rout", text, "CH-50", umpire, why)
    for here in sorted(neighbours(unit.hex)):
        for friend in state.troops_at(here) if state.holder(here) == counter.side else ():
            if not friend.disordered:
                check = rolls.cohesion(state, friend, rule="CH-50")
                stand_test(state, friend.id, check, unit.hex, umpire, " at the sight")


def lose(state: State, number: int, losses: int, umpire: Umpire, rule: str = "CH-46") -> None:
    """A unit with no SP left is destroyed (CH-46), and troops with no more than half collapse (CH-51)."""
    unit, counter = state.units[number], state.terms.counters[number]
    if not unit.hex:
        return
    after = unit._replace(strength=max(0, unit.strength - losses))
    if not after.strength:
        remove(state, number, Status.LOST)
        tell(state, unit, "eliminated", "is destroyed", rule, umpire)
    else:
        collapses = counter.collapsed(after) and not counter.collapsed(unit)
        state.put(after._replace(disordered=unit.disordered or collapses))
        text = f"loses {counted(losses, 'gun') if counter.is_gun else f'{losses} SP'}"
        text, rule = (f"{text} and collapses", "CH-51") if collapses else (text, rule)
        tell(state, unit, "loss", text, rule, umpire)
    leaders.risk(state, unit.hex, umpire)


def remove(state: State, number: int, status: Status) -> None:
    unit = state.units[number]
    strength = 0 if status is Status.LOST else unit.strength
    state.put(unit._replace(status=status, strength=strength, hex=NOWHERE, foot=False, astray=False, blown=False))
    state.retreats = tuple(each for each in state.retreats if each.unit != number)


def tell(
    state: State,
    unit: Unit,
    kind: str,
    text: str,
    rule: str,
    umpire: Umpire,
    note: str = "",
    roll: Roll | None = None,
) -> None:
    """Reports something that befell a unit where it stood."""
    counter = state.terms.counters[unit.id]
    umpire.report(
        kind, f"{counter.label} {text}", rule, note=note, side=counter.side, roll=roll, unit=unit.id, hex=unit.hex
    )
