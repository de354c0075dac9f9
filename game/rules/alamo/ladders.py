"""Placing, opposing and climbing ladders (AL-18)."""

from collections.abc import Sequence

from game.engine.commands import IllegalCommand, require
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, checks, columns, losses, naming, touch
from game.rules.alamo.commands import Climb, Oppose, PlaceLadders
from game.rules.alamo.state import MEXICANS, TEXANS, Ladder, State, climber_id, column_id
from game.wording import capitalised, counted


def why_not_place(state: State, unit: int) -> IllegalCommand | None:
    record = state.units[unit]
    if not record.men or not columns.at_high_wall(state, record):
        return IllegalCommand("A ladder is placed at the head of a column, against high wall.", "AL-18")
    if record.ladder == Ladder.DOWN:
        return IllegalCommand("That ladder is down until next turn.", "AL-18")
    if record.ladder != Ladder.CARRIED:
        return IllegalCommand("That ladder is already placed.", "AL-18")
    return None


def may_place(state: State, units: Sequence[int]) -> tuple[int, ...]:
    return tuple(unit for unit in units if not why_not_place(state, unit))


def place(state: State, command: PlaceLadders, umpire: Umpire) -> None:
    _check_units(state, command.units)
    set_ladders(state, command.units, umpire, command.climb)


def set_ladders(state: State, units: Sequence[int], umpire: Umpire, climb: bool) -> None:
    for unit in units:
        if refusal := why_not_place(state, unit):
            raise refusal
        state.units[unit] = state.units[unit]._replace(ladder=Ladder.RISING)
    who = f"{capitalised(naming.units_name(state, units))} {naming.unit_verb(state, units, 'place')}"
    text = f"{who} {counted(len(units), 'ladder')}."
    umpire.report("ladders", text, "AL-18", side=MEXICANS, units=naming.write_ids(units))
    opposing = (Step("oppose", (seat,)) for seat in state.terms.texan_seats.seats)
    state.push(*opposing, Step("raise_ladders", (int(climb),)))


def _check_units(state: State, units: Sequence[int]) -> None:
    require(units and len(set(units)) == len(units), "Name each unit once.", "AL-18")
    for unit in units:
        state.terms.own_unit(state, state.asked, unit)


def may_oppose(state: State, seat: str) -> dict[int, dict[int, float]]:
    """For each Texan of a seat who is free to, the rising ladders that he may oppose and his distance from each."""
    busy = {texan for texan, _ in touch.contacts(state)} | set(state.opposing)
    tops = {unit.id: bodies.climber(unit) for unit in state.units.values() if unit.ladder == Ladder.RISING}
    found: dict[int, dict[int, float]] = {}
    for man in state.terms.men_of(state, seat):
        for unit, top in tops.items():
            if man.id not in busy and (distance := bodies.gap(man, top)) <= state.terms.support:
                found.setdefault(man.id, {})[unit] = distance
    return found


def default_opposition(state: State, seat: str) -> Oppose:
    """The nearest man to each ladder that nobody yet opposes, and a hero only for want of another."""
    free, chosen, roster = may_oppose(state, seat), dict[int, int](), state.terms.roster
    pairs = ((roster[man].hero, far, man, unit) for man, near in free.items() for unit, far in near.items())
    for _, _, man, unit in sorted(pairs):
        if man not in chosen and unit not in (*chosen.values(), *state.opposing.values()):
            chosen[man] = unit
    return Oppose(tuple(chosen.items()))


def opposers(state: State) -> list[str]:
    seat = state.asked
    return [seat] if default_opposition(state, seat).men else []


def oppose(state: State, command: Oppose, umpire: Umpire) -> None:
    seat = state.asked
    free = may_oppose(state, seat)
    for man, unit in command.men:
        state.terms.own_texan(state, seat, man)
        require(unit in free.pop(man, {}), "He is busy, or too far from that ladder.", "AL-18")
        state.opposing[man] = unit
    state.stack.pop()


def raise_ladders(state: State, umpire: Umpire, then_climb: int) -> None:
    rising = [unit.id for unit in state.units.values() if unit.ladder == Ladder.RISING]
    for unit in rising:
        men = [man for man, opposed in state.opposing.items() if opposed == unit]
        roll = umpire.roll(checks.ladder(state.terms)) if men else None
        falls = roll is not None and roll.outcome == checks.FALLS
        state.units[unit] = state.units[unit]._replace(ladder=Ladder.DOWN if falls else Ladder.UP)
        fate = "is thrown down" if falls else "stands" if men else "goes up unopposed"
        text, ids = f"The ladder of {naming.unit_name(state, unit)} {fate}.", naming.write_ids(men)
        side = TEXANS if falls else MEXICANS
        umpire.report("ladder", text, "AL-18", side=side, roll=roll, unit=unit, falls=falls, figures=ids)
    if then_climb and (ready := may_climb(state, rising)):
        send_up(state, ready, umpire)


def bound_to_fight(state: State) -> dict[int, int]:
    """The Texans who have opposed a ladder this turn, each with the Mexican who has climbed it."""
    return {
        man: climber_id(unit)
        for man, unit in state.opposing.items()
        if man in state.texans and unit in state.units and state.units[unit].climber
    }


def why_not_climb(state: State, unit: int) -> IllegalCommand | None:
    record, cost = state.units[unit], state.terms.ladder_cost
    if record.ladder != Ladder.UP or record.climber or not record.men:
        return IllegalCommand("A man can climb only from a column whose ladder is up and empty.", "AL-18")
    if state.column_left(unit) < cost:
        return IllegalCommand(f"It takes {naming.inches(cost)} of movement to climb a ladder.", "AL-15")
    return None


def may_climb(state: State, units: Sequence[int]) -> tuple[int, ...]:
    return tuple(unit for unit in units if not why_not_climb(state, unit))


def climb(state: State, command: Climb, umpire: Umpire) -> None:
    _check_units(state, command.units)
    send_up(state, command.units, umpire)


def send_up(state: State, units: Sequence[int], umpire: Umpire) -> None:
    for unit in units:
        if refusal := why_not_climb(state, unit):
            raise refusal
        if column_id(unit, 0) in state.fought:  # AL-23
            state.fought |= {climber_id(unit)}
            state.moved |= {climber_id(unit)}
        losses.close_up(state, unit, [column_id(unit, 0)])
        state.units[unit] = state.units[unit]._replace(climber=True)
        state.marched[unit] = state.marched.get(unit, 0) + state.terms.ladder_cost
        state.filed[unit] = 1
    text = f"A man of {naming.unit_name(state, units[0])} climbs its ladder."
    if len(units) > 1:
        text = f"Men climb {len(units)} ladders."
    umpire.report("climb", text, "AL-18", side=MEXICANS, units=naming.write_ids(units))
