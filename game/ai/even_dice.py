"""Dice for imagined battles, which keep close to their odds, so that a few trials tell more."""

from collections import Counter
from math import sqrt

from game.engine.checks import Check, Roll, Table, total
from game.engine.dice import SeededDice, derive_seed
from game.engine.umpire import Umpire

# For each die of a check, the share of the way round its faces by which one throw is ahead of the last.
_STRIDES = ((sqrt(5) - 1) / 2, sqrt(2) - 1, sqrt(3) - 1, sqrt(7) - 2, sqrt(11) - 3)


class EvenUmpire(Umpire):
    """Each kind of check steps round the faces from a start of its own. Any one roll is fair, and a run is even.

    So the tenth such shot has the same luck in every course that is tried on a deal, whatever else has been rolled.
    """

    def __init__(self, deal: int) -> None:
        super().__init__(SeededDice(deal))
        self._deal, self._thrown = deal, Counter[tuple[str, Table, int, int]]()

    def roll(self, check: Check, times: int = 1) -> Roll:
        return check.record(*(self.throw(check) for _ in range(times * check.dice)))

    def throw(self, check: Check) -> int:
        kind = check.rule, check.table, total(check.modifiers), check.dice
        rolls, die = divmod(self._thrown[kind], check.dice)
        self._thrown[kind] += 1
        start = derive_seed(self._deal, f"{check.rule} {check.table.bands} {kind[2]} {die}") / 2**64
        return check.faces[int((start + rolls * _STRIDES[die % len(_STRIDES)]) % 1 * check.sides)]
