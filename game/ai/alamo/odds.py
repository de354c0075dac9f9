"""The odds of a melee and of a move, as both sides reckon with them."""

from functools import lru_cache

import numpy as np

from game.boards.table import INCH
from game.boards.table.geometry import Floats, Ints
from game.caching import kept
from game.rules.alamo import checks
from game.rules.alamo.terms import Terms


@kept(256)
def texans_win(terms: Terms, texans: int, mexicans: int, led: bool = False) -> float:
    return float(checks.texans_win(checks.melee(terms, texans, mexicans, led)))


def move_pays(dice: int, costs: Ints | Floats) -> Floats:
    """The chance that a move of so many dice pays for each of some costs."""
    chances = _at_least(dice)
    return chances[np.ceil(costs / INCH).clip(0, len(chances) - 1).astype(np.int64)]


@lru_cache(maxsize=8)
def _at_least(dice: int) -> Floats:
    """The chance that a move comes to each whole number of inches or more. The last is nil."""
    odds = {int(total): float(chance) for total, chance in checks.added_up("AL-14", dice).odds().items()}
    lengths = range(max(odds) + 2)
    return np.array([checks.plain_sum(odds[total] for total in odds if total >= inches) for inches in lengths])
