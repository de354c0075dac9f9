"""The dice of the general's imagined battles."""

from collections import Counter

import pytest

from game.ai.even_dice import EvenUmpire
from game.engine.checks import Check, Table

SHOT = Check("X-1", Table("miss", ((5, "hit"),)))
DUEL = Check("X-2", Table("lost", ((0, "tie"), (1, "won"))), dice=2, sides=10, against=1, first_face=0)


def test_a_volley_is_never_far_from_its_odds():
    hits = {EvenUmpire(deal).roll(SHOT, 30).outcomes.count("hit") for deal in range(200)}
    assert 10 in hits
    assert hits <= {8, 9, 10, 11, 12}


@pytest.mark.parametrize("check", [SHOT, DUEL])
def test_any_one_roll_is_fair_and_so_is_a_long_run(check):
    third = Counter(EvenUmpire(deal).roll(check, 3).outcomes[2] for deal in range(2000))
    run = Counter(EvenUmpire(1).roll(check, 2000).outcomes)
    for outcome, chance in check.odds().items():
        assert third[outcome] / 2000 == pytest.approx(chance, abs=0.03)
        assert run[outcome] / 2000 == pytest.approx(chance, abs=0.01)


def test_other_rolls_do_not_change_a_checks_luck():
    idle, busy = EvenUmpire(7), EvenUmpire(7)
    busy.roll(DUEL, 5)
    busy.draw(52)
    assert idle.roll(SHOT, 12) == busy.roll(SHOT, 12)
