"""Figures measured on a sample of games, each with its 95% confidence interval."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

_Z = 1.959964
_STUDENT = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)  # by degrees of freedom, from 1


class Share(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.0%} ({100 * self.low:.0f}-{100 * self.high:.0f})"


class Mean(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:+.1f} ({self.low:+.1f} to {self.high:+.1f})"


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The Wilson interval, which stays honest for few games and for rates near 0 and 1."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def share(scores: Sequence[float]) -> Share:
    """Each score is 1, a half or 0."""
    return Share(fmean(scores), *wilson(sum(scores), len(scores)))


def mean(values: Sequence[float]) -> Mean:
    """Student's interval. One value alone says nothing of the spread."""
    freedom, middle = len(values) - 1, fmean(values)
    if not freedom:
        return Mean(middle, -inf, inf)
    factor = _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else _Z + 2.4 / freedom + 3 / freedom**2
    spread = factor * stdev(values) / sqrt(len(values))
    return Mean(middle, middle - spread, middle + spread)
