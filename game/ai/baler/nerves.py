"""What fire is likely to cost a unit, in victory points: the men, and what a failed test would lose (BA-32)."""

from functools import lru_cache
from math import exp, factorial
from typing import NamedTuple

_LEADER = 1 / 13  # BA-26
_PINNED = 0.3  # the share of its stake that a unit risks by being kept under fire for another turn
_GRAIN = 4  # hits are reckoned to a quarter


class Nerve(NamedTuple):
    critical: int  # the losses that bring on a critical test
    major: int  # and a major one, which takes its place and costs the unit nothing that it carries
    fails: float  # the chance of failing a critical or a pinned test


@lru_cache(maxsize=4096)
def _tests(grains: int, nerve: Nerve) -> tuple[float, float]:
    """The chances of failing a critical test, and a pinned one."""
    hits, critical, pinned = grains / _GRAIN, 0.0, 0.0
    for lost in range(1, nerve.major):
        chance = exp(-hits) * hits**lost / factorial(lost)
        grave = 1 if lost >= nerve.critical else min(1, lost * _LEADER)
        critical, pinned = critical + chance * grave, pinned + chance * (1 - grave) * (lost >= 2)
    return critical * nerve.fails, pinned * nerve.fails


def shaken(hits: float, nerve: Nerve, *, indoors: bool) -> float:
    """The share of its stake that a unit can expect to lose by so many hits. Indoors it is pinned at worst."""
    critical, pinned = _tests(round(hits * _GRAIN), nerve)
    return _PINNED * pinned + critical * (_PINNED if indoors else 1)
