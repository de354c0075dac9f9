"""Mexican morale."""

import pytest

from game.engine.steps import Step
from game.rules.alamo.state import Volley
from tests.rules.alamo.field import FACES, Field


def weak(men, **settings):
    field = Field(**settings)
    man = field.texan(11.5, 0.5)
    field.column(-30, 15)
    return field, field.column(11.5, -20, men), man


@pytest.mark.rule("AL-33")
@pytest.mark.parametrize("die", FACES)
def test_a_unit_of_ten_runs_on_one_to_three_with_its_men_inside(die):
    field, unit, _ = weak(9)
    inside = field.mexican(10, 15, unit)
    field.begin("morale", [die])
    assert (unit in field.state.units, inside in field.state.loose) == (die > 3, die > 3)


@pytest.mark.rule("AL-33")
def test_eleven_men_the_zapadores_and_the_texans_never_test():
    field, unit, _ = weak(10)
    field.mexican(10, 15, unit)
    field.column(0, -20, 1, zapadores=True)
    field.climber(0, 7, men=10)
    assert field.begin("morale").logged("morale") == []


@pytest.mark.rule("AL-33")
@pytest.mark.parametrize(
    ("option", "after_a_quiet_turn", "after_a_loss"), [("once", 0, 0), ("each_loss", 0, 1), ("every_turn", 1, 1)]
)
def test_how_often_a_unit_tests(option, after_a_quiet_turn, after_a_loss):
    field, unit, man = weak(11, morale_tests=option)
    for die, tests in ((4, 1), (1, after_a_quiet_turn), (4, after_a_loss)):
        field.run(Step("begin_turn")).fire(Volley(unit, (man,)), dice=[die]).begin("morale", [6] * tests)
    assert len(field.logged("morale")) == 1 + after_a_quiet_turn + after_a_loss


@pytest.mark.rule("AL-33")
def test_a_unit_that_runs_is_counted_and_takes_only_its_own_men_and_marks():
    field, unit, man = weak(6)
    own, other = field.mexican(10, 15, unit), field.mexican(12, 15, 0)
    field.state.fought, field.state.mexicans_fled = frozenset((man, own, other)), 3
    state = field.begin("morale", [3]).state
    assert (state.fought, list(state.loose), state.mexicans_fled, state.mexicans_lost) == (
        {man, other},
        [other],
        10,
        0,
    )
