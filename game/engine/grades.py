"""A victory on points: narrow, clear or decisive."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.rules import Result


class Grades(NamedTuple):
    contest: str  # such as "raid"
    victors: Mapping[str, str]  # what each side is called, the first side first
    clear: int  # the least lead
    decisive: int

    def result(self, margin: int, lead: int) -> Result:
        """The margin says who has won, and the lead by how much."""
        if not margin:
            return Result(None, 0, f"The {self.contest} is drawn")
        first, second = self.victors
        winner = first if margin > 0 else second
        grade = "decisive" if lead >= self.decisive else "clear" if lead >= self.clear else "narrow"
        return Result(winner, margin, f"A {grade} victory for the {self.victors[winner]}")
