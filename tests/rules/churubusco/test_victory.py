"""Who wins, and by how much."""

from dataclasses import replace

import pytest

from game.rules.churubusco import victory
from game.rules.churubusco.goal import Goal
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


@pytest.mark.rule("CH-55")
def test_the_verdict_is_told_and_lost_guns_are_counted_apart():
    field = ended(3, Light=4212, Voltgrs=4311).mark("4-pdr", strength=1).mark("San Pat", strength=2).run("end_turn")
    assert field.told() == [f"CH-55 {field.match.result.verdict}"]
    assert (victory.lost(field.state, MEXICANS), victory.guns_lost(field.state, MEXICANS)) == (3, 1)


@pytest.mark.rule("CH-55")
@pytest.mark.parametrize(
    ("objectives", "name", "hexes", "one"),
    [
        ((4212, 4311), "the bridge", "both ends of the bridge", "the end of the bridge"),
        ((4105,), "the Convent of San Mateo", "the star", "the objective"),
        ((4105, 4212), "the Convent of San Mateo and the Tête de pont", "both stars", "the objective"),
        ((3616,), "the objective", "the star", "the objective"),
        ((3616, 4105), "the objectives", "both stars", "the objective"),
        ((4105, 4212, 4311), "the objectives", "all 3 stars", "the objective"),
    ],
)
def test_what_the_objectives_are_called(objectives, name, hexes, one):
    goal = Goal(replace(Field().state.terms.board, objectives=objectives))
    assert (goal.name, goal.hexes, goal.one) == (name, hexes, one)
