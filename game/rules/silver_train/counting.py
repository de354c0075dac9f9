"""Counting hits off along the column (ST-20)."""

from collections.abc import Sequence

from game.boards.table import INCH, Spot
from game.boards.table.bearings import AHEAD
from game.boards.table.geometry import squared
from game.engine.checks import Check, Table
from game.rules.silver_train.state import Figure

ABREAST = INCH // 2
_EVERY = ("every figure", "every 2nd figure", "every 3rd figure", *(f"every {n}th figure" for n in (4, 5, 6)))


def check(side: str) -> Check:
    return Check("ST-20", Table(_EVERY[0], tuple(enumerate(_EVERY[1:], 2))), stream=f"{side}/fire")


def in_order(area: Sequence[Figure], facing: int, fire_from: Spot) -> list[Figure]:
    """From the head of the column to its rear; of those abreast, the nearest to the fire first."""
    east, south = AHEAD[facing]
    left, listed = sorted(area, key=lambda each: -(each.x * east + each.y * south)), []
    while left:
        front = left[0]
        rank = [each for each in left if (front.x - each.x) * east + (front.y - each.y) * south <= ABREAST * 10_000]
        listed += sorted(rank, key=lambda each: (squared(each.at, fire_from), each.id))
        left = left[len(rank) :]
    return listed


def reached(figures: int, count: int) -> int:
    """The place, from 0, that a count has come to. It turns round at each end, and counts neither twice."""
    if figures == 1:
        return 0
    steps = (count - 1) % (2 * figures - 2)
    return steps if steps < figures else 2 * figures - 2 - steps


def struck(figures: int, hits: int, every: int) -> list[int]:
    return [reached(figures, hit * every) for hit in range(1, hits + 1)]
