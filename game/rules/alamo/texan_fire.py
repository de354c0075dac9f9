"""Declaring Texan fire, and what may be expected of it (AL-22 to AL-26)."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.engine.checks import Check
from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, checks, morale, naming
from game.rules.alamo.commands import DeclareFire
from game.rules.alamo.sight import Sights, sights
from game.rules.alamo.state import Figure, Gun, State, Volley, in_column
from game.wording import capitalised


def firers(state: State) -> list[str]:
    seat, seen = state.asked, sights(state)
    men = able_to_fire(state, seat)
    if any(seen.units_seen_by(man.id) for man in men):
        return [seat]
    guns = crews_for(state, seat).items()
    return [seat] if any(seen.seen_by_gun(gun, crew, unit) for gun, crew in guns for unit in state.units) else []


def declare(state: State, command: DeclareFire, umpire: Umpire) -> None:
    """A seat names all its targets before any die is rolled (AL-22)."""
    seat, seen = state.asked, sights(state)
    others = declared_by_others(state, seat)
    men = [man for volley in (*others, *command.volleys) for man in volley.men]
    guns = [volley.gun for volley in (*others, *command.volleys) if volley.gun is not None]
    for volley in command.volleys:
        _check_command(state, seat, volley)
    require(len(set(men)) == len(men), "A man fires once a turn, or serves one gun.", "AL-24")
    require(len(set(guns)) == len(guns), "A gun fires once a turn.", "AL-25")
    for man in men:
        if refusal := why_not_fire(state, man):
            raise refusal
    for volley in command.volleys:
        require(
            volley.target in state.units and volley.men, "A volley needs firers, and a unit to aim at.", "AL-22"
        )
        require(seen.targets(volley.target), "Men who remain in melee cannot be shot at.", "AL-23")
        if volley.gun is None:
            blind = [man for man in volley.men if volley.target not in seen.units_seen_by(man)]
            if blind:
                who, target = naming.men_name(state, blind), naming.unit_name(state, volley.target)
                raise IllegalCommand(f"{capitalised(who)} cannot see {target}.", "AL-7")
        else:
            _check_gun(state, volley, volley.gun, seen)
    state.volleys = others + command.volleys


def _check_command(state: State, seat: str, volley: Volley) -> None:
    """Only the north gives orders to another seat's men, and only at a gun that no other seat can fire (AL-10)."""
    require(all(man in state.texans for man in volley.men), "There is no such Texan.", "AL-1")
    mixed = volley.gun is not None and seat == state.terms.texan_seats.senior == _seat_of(state, volley)
    if not mixed or volley.gun in _crewed_by_others(state, seat):
        for man in volley.men:
            state.terms.own_texan(state, seat, man)


def _check_gun(state: State, volley: Volley, number: int, seen: Sights) -> None:
    require(0 <= number < len(state.guns), "There is no such gun.", "AL-25")
    if refusal := why_gun_is_silent(state, number):
        raise refusal
    gun = state.guns[number]
    full = len(volley.men) == crew_needed(state, gun) and all(
        at_gun(state, gun, state.texans[m]) for m in volley.men
    )
    require(full, f"That gun needs a crew of {crew_needed(state, gun)} beside it.", "AL-25")
    require(seen.clear_of_dead_ground(number, volley.target), "That unit is in the gun's dead ground.", "AL-26")
    require(
        seen.seen_by_gun(number, volley.men, volley.target), "The gun has no line of sight to that unit.", "AL-7"
    )


def declared_by_others(state: State, seat: str) -> tuple[Volley, ...]:
    return tuple(volley for volley in state.volleys if _seat_of(state, volley) != seat)


def _seat_of(state: State, volley: Volley) -> str:
    return state.terms.texan_seats.settles(state.texans[man].command for man in volley.men)


def most_losses(state: State, volleys: Sequence[Volley], seen: Sights) -> int:
    """How many figures of one unit its firers see between them. To see part of a column is to see all (AL-22)."""
    unit, figures = volleys[0].target, set[int]()
    for volley in volleys:
        if volley.gun is None:
            figures.update(*(seen.seen_by(man, unit) for man in volley.men))
        else:
            figures.update(seen.seen_by_gun(volley.gun, volley.men, unit))
    if any(map(in_column, figures)):
        figures.update(figure.id for figure in seen.targets(unit) if in_column(figure.id))
    return len(figures)


def why_not_fire(state: State, texan: int) -> IllegalCommand | None:
    if texan in state.fought:
        return IllegalCommand("A man who fought last turn cannot fire.", "AL-23")
    if state.terms.options.fire_after_leaving == "off" and texan in state.left_touch:
        return IllegalCommand("A man who has just stepped out of touch cannot fire.", "AL-23")
    return None


def able_to_fire(state: State, seat: str) -> list[Figure]:
    """A seat's men who may fire, less any whom the north has put in a mixed crew."""
    lent = {man for volley in declared_by_others(state, seat) for man in volley.men}
    return [
        man for man in state.terms.men_of(state, seat) if man.id not in lent and not why_not_fire(state, man.id)
    ]


def check_of(state: State, man: int, gun: int | None) -> Check:
    """A rifle (AL-24), or the gun that the man serves (AL-25)."""
    return checks.small_arms(state.terms, man) if gun is None else checks.cannon(state, state.guns[gun])


def _rolls(state: State, volley: Volley) -> list[Check]:
    return [check_of(state, man, volley.gun) for man in (volley.men if volley.gun is None else volley.men[:1])]


def why_gun_is_silent(state: State, gun: int) -> IllegalCommand | None:
    if state.guns[gun].spiked:
        return IllegalCommand("That gun is spiked.", "AL-21")
    if gun in state.guns_moved:
        return IllegalCommand("A gun that has moved cannot fire this turn.", "AL-20")
    return None


def crew_needed(state: State, gun: Gun) -> int:
    return state.terms.tables.guns[gun.calibre].crew


def at_gun(state: State, gun: Gun, figure: Figure) -> bool:
    """Whether a man is near enough to serve a gun, and on its level (AL-25)."""
    return figure.raised == gun.raised and bodies.gap(gun, figure) <= state.terms.crew_distance


def beside_gun(state: State, gun: Gun, figures: Iterable[Figure]) -> list[Figure]:
    """Those of many who are `at_gun`."""
    west, east = gun.x - state.terms.serving, gun.x + state.terms.serving
    return [each for each in figures if west <= each.x <= east and at_gun(state, gun, each)]


def crews(state: State, men: Sequence[Figure], but: Collection[int] = ()) -> dict[int, tuple[int, ...]]:
    """Full crews from these men, for as many guns as they can serve, `but` some. The best shots are taken last."""
    roster, found = state.terms.roster, dict[int, tuple[int, ...]]()
    guns = [gun for gun in state.guns if gun.id not in but and not why_gun_is_silent(state, gun.id)]
    near = {gun.id: beside_gun(state, gun, men) for gun in guns}
    taken: set[int] = set()
    for gun in guns:
        wanted = {man.id for other in guns if other.id > gun.id for man in near[other.id]}
        free = sorted(
            (man.id in wanted, roster[man.id].hero + roster[man.id].sharpshooter, bodies.gap(gun, man), man.id)
            for man in near[gun.id]
            if man.id not in taken
        )
        if len(free) >= crew_needed(state, gun):
            found[gun.id] = tuple(each[-1] for each in free[: crew_needed(state, gun)])
            taken.update(found[gun.id])
    return found


def crews_for(state: State, seat: str) -> dict[int, tuple[int, ...]]:
    """The guns that a seat can fire, with their crews. The north has those that need men of several seats."""
    seats, served = state.terms.texan_seats, {v.gun for v in declared_by_others(state, seat) if v.gun is not None}
    own = crews(state, able_to_fire(state, seat), served)
    if seat != seats.senior or len(seats.seats) == 1:
        return own
    theirs = _crewed_by_others(state, seat)
    busy = {man for crew in (*own.values(), *theirs.values()) for man in crew}
    spare = [man for each in seats.seats for man in state.terms.men_of(state, each) if man.id not in busy]
    return own | crews(state, [man for man in spare if not why_not_fire(state, man.id)], own | theirs)


def _crewed_by_others(state: State, seat: str) -> dict[int, tuple[int, ...]]:
    found: dict[int, tuple[int, ...]] = {}
    for other in state.terms.texan_seats.seats:
        if other != seat:
            men = [man for man in state.terms.men_of(state, other) if not why_not_fire(state, man.id)]
            found |= crews(state, men, found)
    return found


class Forecast(NamedTuple):
    """What the fire at one unit may do."""

    expected: float  # losses
    most: int
    test: float  # the chance that it must test its morale
    runs: float
    destroyed: float


def forecast(state: State, volleys: Sequence[Volley]) -> dict[int, Forecast]:
    """By unit, for a plan of fire that is legal."""
    found, seen = {}, sights(state)
    for unit in sorted({volley.target for volley in volleys}):
        own = [volley for volley in volleys if volley.target == unit]
        hits = np.ones(1)
        for check in (check for volley in own for check in _rolls(state, volley)):
            hits = np.convolve(hits, checks.hits_by(check))
        most = min(most_losses(state, own, seen), len(hits) - 1)
        chances = [*hits[:most].tolist(), float(hits[most:].sum())]
        test = checks.plain_sum(
            chance for lost, chance in enumerate(chances) if morale.would_test(state, unit, lost)
        )
        runs = test * float(checks.morale(state.terms).chance(checks.RUNS))
        expected = checks.plain_sum(lost * chance for lost, chance in enumerate(chances))
        found[unit] = Forecast(expected, most, test, runs, chances[-1] if most == state.strength(unit) else 0.0)
    return found


def default_fire(state: State, seat: str, *, down_to: int | None = None) -> DeclareFire:
    """Each fires at the nearest unit, moving on once its expected losses would bring it to its morale test.

    `down_to` is the strength to move on at, if not that of the test.
    """
    seen = sights(state)
    enough = state.terms.tables.morale.tests_at if down_to is None else down_to
    left = {unit: float(state.strength(unit)) for unit in state.units}
    floor = {unit: enough if morale.would_test(state, unit, int(left[unit]) - 1) else 0 for unit in state.units}
    for volley in declared_by_others(state, seat):
        left[volley.target] -= checks.plain_sum(map(checks.mean_hits, _rolls(state, volley)))

    def aim(firer: Figure | Gun, units: list[int], check: Check) -> int:
        units.sort(key=lambda unit: seen.distance(firer, unit))
        wanting = [unit for unit in units if left[unit] > floor[unit]] or [max(units, key=left.__getitem__)]
        left[wanting[0]] -= checks.mean_hits(check)
        return wanting[0]

    men, volleys = able_to_fire(state, seat), []
    for gun, crew in crews_for(state, seat).items():
        if units := [unit for unit in state.units if seen.seen_by_gun(gun, crew, unit)]:
            volleys.append(Volley(aim(state.guns[gun], units, checks.cannon(state, state.guns[gun])), crew, gun))
    serving = {man for volley in volleys for man in volley.men}
    choices = {man: seen.units_seen_by(man.id) for man in men if man.id not in serving}
    rifles: dict[int, list[int]] = {}
    for man in sorted(choices, key=lambda each: len(choices[each])):  # those with the least choice aim first
        if choices[man]:
            rifles.setdefault(aim(man, choices[man], checks.small_arms(state.terms, man.id)), []).append(man.id)
    return DeclareFire((*volleys, *(Volley(unit, tuple(sorted(rifles[unit]))) for unit in sorted(rifles))))
