"""Every roll of the battle, as a check that gives both its odds and its result."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, reduce
from operator import add

from game.engine.checks import Check, Modifier, Table, modifiers
from game.engine.duels import Duellist, duel, in_the_end
from game.rules.alamo.state import Gun, Melee, State
from game.rules.alamo.terms import Terms

_FACES = 6

HIT, MISS = "hit", "miss"
STANDS, FALLS, RUNS = "stands", "falls", "runs"
BREAKS, HOLDS = "breaks", "holds"
FIRES, SILENT = "fires", "silent"
SHARPSHOOTER, OTHER = "sharpshooter", "other"
TEXANS_WIN, TIE, MEXICANS_WIN = "Texans win", "tie", "Mexicans win"


@lru_cache(maxsize=64)
def added_up(rule: str, dice: int) -> Check:
    """Dice whose total is the outcome."""
    return Check(rule, Table(str(dice), tuple((n, str(n)) for n in range(dice + 1, _FACES * dice + 1))), dice=dice)


def _on(least: int, success: str, failure: str) -> Table:
    return Table(failure, ((least, success),))


def ladder(terms: Terms) -> Check:
    return Check("AL-18", _on(terms.tables.movement.ladder_falls_on, FALLS, STANDS))


def gate(terms: Terms) -> Check:
    return Check("AL-19", _on(terms.tables.movement.gate_breaks_on, BREAKS, HOLDS))


def small_arms(terms: Terms, texan: int) -> Check:
    man, fire = terms.roster[texan], terms.tables.fire
    return _small_arms(fire.texans_hit_on, fire.sharpshooter * man.sharpshooter, fire.hero * man.hero)


@lru_cache(maxsize=64)
def _small_arms(hit_on: int, sharpshooter: int, hero: int) -> Check:
    bonus = modifiers(
        Modifier(sharpshooter, "sharpshooter", "AL-24") if sharpshooter else None,
        Modifier(hero, "hero", "AL-24") if hero else None,
    )
    return Check("AL-24", _on(hit_on, HIT, MISS), bonus)


def cannon(state: State, gun: Gun) -> Check:
    by_wave = state.terms.tables.guns[gun.calibre].dice
    return added_up("AL-25", by_wave[min(state.wave, len(by_wave)) - 1])


def musketry(terms: Terms) -> Check:
    return Check("AL-27", _on(terms.tables.fire.mexicans_hit_on, HIT, MISS))


def share(sharpshooters: int, exposed: int) -> Check:
    """Whether a hit falls on a sharpshooter: their share to the nearest sixth, but neither none nor all."""
    sixths = (2 * _FACES * sharpshooters + exposed) // (2 * exposed)  # a half rounds up
    most = min(max(sixths, 1), _FACES - 1)
    return Check("AL-28", _on(most + 1, OTHER, SHARPSHOOTER))


def captured_gun(terms: Terms) -> Check:
    return Check("AL-29", _on(terms.tables.fire.captured_gun_on, FIRES, SILENT))


def melee(terms: Terms, texans: int, mexicans: int, led: bool) -> Check:
    """The Texans' die against the Mexicans'. A tie is rolled again."""
    table = terms.tables.melee
    for_texans = modifiers(
        Modifier(table.texan, "Texan", "AL-32"),
        Modifier(table.hero, "hero leading", "AL-32") if led else None,
        Modifier(table.numbers, "outnumbering", "AL-32") if texans > mexicans else None,
    )
    for_mexicans = modifiers(Modifier(table.numbers, "outnumbered", "AL-32") if texans < mexicans else None)
    return duel("AL-32", Duellist(TEXANS_WIN, for_texans), Duellist(MEXICANS_WIN, for_mexicans), TIE)


def melee_of(terms: Terms, fought: Melee) -> Check:
    return melee(terms, len(fought.texans), len(fought.mexicans), fought.leader is not None)


def texans_win(check: Check) -> Fraction:
    """The Texans' chance in a melee, once ties are rolled again."""
    return in_the_end(check, TEXANS_WIN)


def morale(terms: Terms) -> Check:
    return Check("AL-33", _on(terms.tables.morale.stands_on, STANDS, RUNS))


def count_hits(outcomes: tuple[str, ...]) -> int:
    return sum(int(outcome) if outcome.isdecimal() else outcome == HIT for outcome in outcomes)


@lru_cache(maxsize=64)
def hits_by(check: Check) -> tuple[float, ...]:
    """The chance of each number of hits, from none upwards, in one roll of a check of fire."""
    chances = {count_hits((outcome,)): float(chance) for outcome, chance in check.odds().items()}
    return tuple(chances.get(hits, 0.0) for hits in range(max(chances) + 1))


@lru_cache(maxsize=64)
def mean_hits(check: Check) -> float:
    return plain_sum(hits * chance for hits, chance in enumerate(hits_by(check)))


def plain_sum(numbers: Iterable[float]) -> float:
    """From left to right. `sum` rounds otherwise from Python 3.12 on, which would break near ties differently."""
    return reduce(add, numbers, 0.0)
