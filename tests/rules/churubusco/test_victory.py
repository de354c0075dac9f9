"""Who wins, and by how much."""

import pytest

from game.rules.churubusco.state import MEXICANS, US, Status
from tests.rules.churubusco.field import Field, move


def ended(turn, **places):
    field = Field()
    field.state.turn = turn
    for name, here in places.items():
        field.put(name, here)
    return field


@pytest.mark.rule("CH-55")
@pytest.mark.parametrize(("turn", "margin"), [(3, 8), (10, 1)])
def test_the_us_wins_with_infantry_at_both_ends_of_the_bridge_when_a_turn_ends(turn, margin):
    field = ended(turn, Light=4212, Voltgrs=4411).mark("Light", disordered=True).begin("move", "Shields")
    assert field.play(move("Voltgrs", 4311)).match.result is None
    result = field.run("end_turn").match.result
    assert (result.winner, result.margin) == (US, margin)


@pytest.mark.rule("CH-55")
def test_guns_and_leaders_hold_nothing():
    field = ended(9, Light=4212).put("3rd Art", 4311).post("Scott", 4311).run("end_turn")
    assert (field.match.result, field.state.turn) == (None, 10)


@pytest.mark.rule("CH-55")
@pytest.mark.parametrize(("here", "margin"), [(4111, -3), (4212, -2)])
def test_otherwise_the_mexicans_win_when_the_tenth_turn_ends(here, margin):
    result = ended(10, Light=here).run("end_turn").match.result
    assert (result.winner, result.margin) == (MEXICANS, margin)


@pytest.mark.rule("CH-55")
def test_the_margin_counts_the_losses_of_troops():
    field = ended(10, Light=4111).mark("Light", strength=3).mark("San Pat", status=Status.LOST, strength=0)
    assert field.mark("4-pdr", status=Status.LOST, strength=0).run("end_turn").match.result.margin == -2.98
