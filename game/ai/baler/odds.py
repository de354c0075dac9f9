"""The odds of a move and of a look, and what a charge is likely to come to in victory points (BA-27 to BA-31)."""

from functools import cache, lru_cache
from itertools import product
from math import ceil, comb
from typing import NamedTuple

import numpy as np

from game.boards.table import INCH
from game.boards.table.geometry import Floats
from game.rules.baler import spotting
from game.rules.baler.orders.forecast import to_cover
from game.rules.baler.routes import CHARGE_DICE, Pace

CHARGE = Pace(CHARGE_DICE)
_FALLS = 0.5  # the share of beaten men who are killed or wounded
_CAPTURED = 1 / 3  # and of those who are wounded, and so left to the winner
_TAKEN = 1 / 6  # of beaten sleepers, besides
_MAN = 1.25  # a point, and a little for the fighting that he would have done


class Charger(NamedTuple):
    men: int
    closes: float  # the chance that it is real, reaches and closes
    stake: float  # what a rout would cost it


class Defender(NamedTuple):
    men: int
    chance: float  # that it is there
    asleep: float
    stands: float
    duel: float  # a charger's chance against one of its men
    duel_asleep: float
    stake: float


class Booty(NamedTuple):
    rifle: float  # to the chargers
    their_rifle: float  # to the defenders
    prisoner: int


class Outcome(NamedTuple):
    won: float = 0.0  # the chance that the chargers take the ground
    gain: float = 0.0  # to the chargers
    loss: float = 0.0  # to the defenders


@cache
def _at_least(pace: Pace) -> tuple[float, ...]:
    return tuple(float(to_cover(pace, inches * INCH)) for inches in range(6 * pace.dice + 1))


def reach(pace: Pace, far: float) -> float:
    """The chance that one roll carries so far."""
    chances = _at_least(pace)
    return chances[max(0, ceil(far / INCH))] if far <= (len(chances) - 1) * INCH else 0.0


def stride(pace: Pace) -> float:
    """The mean move."""
    return sum(_at_least(pace)[1:]) * INCH


def spotted(far: Floats, sight: int) -> Floats:
    """The chance of being spotted at each distance, by one who has a clear view (BA-17)."""
    faces = np.clip(spotting.DIE + 1 - np.ceil(far / INCH), 0, spotting.DIE)
    chances: Floats = faces / spotting.DIE * (far <= sight)
    return chances


@lru_cache(maxsize=8192)
def _brawl(ours: int, theirs: int, duel: float) -> tuple[float, float, float]:
    """The chance of winning, and the men beaten on the winning side, weighted by its chance: ours, then theirs."""
    wins = [comb(theirs - 1 + lost, lost) * duel**theirs * (1 - duel) ** lost for lost in range(ours)]
    defeats = [comb(ours - 1 + lost, lost) * (1 - duel) ** ours * duel**lost for lost in range(theirs)]
    ours_beaten, theirs_beaten = (sum(lost * each for lost, each in enumerate(ways)) for ways in (wins, defeats))
    return sum(wins), ours_beaten, theirs_beaten


def _waves(chargers: tuple[Charger, ...]) -> dict[int, float]:
    """The chance of each number of men closing."""
    waves = {0: 1.0}
    for charger in chargers:
        before, waves = waves, {}
        for men, chance in before.items():
            waves[men] = waves.get(men, 0) + chance * (1 - charger.closes)
            waves[men + charger.men] = waves.get(men + charger.men, 0) + chance * charger.closes
    return {men: chance for men, chance in waves.items() if men and chance}


def _garrisons(defenders: tuple[Defender, ...]) -> list[tuple[float, int, int, float, float, float]]:
    """Each way that it may be: its chance, men, sleepers, summed duel chances, stake, and the stake that ran."""
    found = [(1.0, 0, 0, 0.0, 0.0, 0.0)]
    for each in defenders:
        awake = each.chance * (1 - each.asleep)
        ways = [
            (1 - each.chance, 0, 0, 0.0, 0.0, 0.0),
            (each.chance * each.asleep, each.men, each.men, each.men * each.duel_asleep, each.stake, 0.0),
            (awake * each.stands, each.men, 0, each.men * each.duel, each.stake, 0.0),
            (awake * (1 - each.stands), 0, 0, 0.0, 0.0, each.stake),
        ]
        found = [
            (a[0] * b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4], a[5] + b[5])
            for a, b in product(found, ways)
            if a[0] * b[0] > 0.004
        ]
    return found


def assault(chargers: tuple[Charger, ...], defenders: tuple[Defender, ...], booty: Booty) -> Outcome:
    won = gain = loss = 0.0
    stake = sum(each.stake for each in chargers) / max(1, sum(each.men for each in chargers))
    ours, theirs = (_FALLS * (_MAN + rifle) + _CAPTURED for rifle in (booty.rifle, booty.their_rifle))
    for (men, closing), (chance, foes, sleepers, duels, held, fled) in product(
        _waves(chargers).items(), _garrisons(defenders)
    ):
        wins, our_beaten, their_beaten = _brawl(men, foes, round(duels / foes, 2)) if foes else (1.0, 0.0, 0.0)
        spoils = foes * ours + sleepers * _TAKEN * (booty.prisoner + booty.rifle) + held
        won += closing * chance * wins
        gain += closing * chance * (fled + wins * spoils + their_beaten * _FALLS * _MAN)
        loss += closing * chance * ((1 - wins) * men * (theirs + stake) + our_beaten * _FALLS * _MAN)
    return Outcome(won, gain, loss)
