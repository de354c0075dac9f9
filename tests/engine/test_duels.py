"""One die against another."""

from fractions import Fraction

from game.engine.checks import Modifier
from game.engine.duels import Duellist, duel, in_the_end


def test_the_second_mans_bonus_counts_against_the_first_and_ties_are_rolled_again():
    check = duel("X-1", Duellist("red", ()), Duellist("blue", [Modifier(1, "shield", "X-2")], "his foe"), "tie")
    assert check.modifiers == (Modifier(-1, "his foe: shield", "X-2"),)
    assert [check.outcome(face, 3) for face in (3, 4, 5)] == ["blue", "tie", "red"]
    assert (in_the_end(check, "red"), in_the_end(check, "blue")) == (Fraction(10, 31), Fraction(21, 31))


def test_each_bonus_keeps_its_size_and_is_labelled_with_its_man():
    first = Duellist("first", [Modifier(2, "horse", "FO-1")])
    second = Duellist("second", [Modifier(3, "wall", "FO-1")], "foe")
    applied = duel("FO-1", first, second, "tie").modifiers
    assert [(each.value, each.reason) for each in applied] == [(2, "horse"), (-3, "foe: wall")]
