"""A victory on points."""

import pytest

from game.engine.grades import Grades
from game.engine.rules import Result


@pytest.mark.parametrize(
    ("margin", "lead", "winner", "verdict"),
    [
        (0, 9, None, "The skirmish is drawn"),
        (1, 2, "red", "A narrow victory for the Reds"),
        (-1, 3, "blue", "A clear victory for the Blues"),
        (40, 6, "red", "A clear victory for the Reds"),
        (-40, 7, "blue", "A decisive victory for the Blues"),
    ],
)
def test_the_margin_says_who_has_won_and_the_lead_by_how_much(margin, lead, winner, verdict):
    grades = Grades("skirmish", {"red": "Reds", "blue": "Blues"}, clear=3, decisive=7)
    assert grades.result(margin, lead) == Result(winner, margin, verdict)
