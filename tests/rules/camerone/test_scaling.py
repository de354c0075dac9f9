import pytest

from game.rules.camerone.commands import Advance, PullUp, Scale, Shoot, Stance, Withdraw
from game.rules.camerone.state import Duty
from tests.rules.camerone.field import DISMOUNTED, FOOT, MOUNTED, Field


@pytest.mark.rule("CA-18")
def test_two_lift_a_third_and_then_neither_move_nor_fire():
    field = Field()
    field.man("n_wall")
    field.mexicans("n_face", 8)
    field.mexicans("n_face", 1, MOUNTED)
    assert field.refusal(Scale("n_climb", FOOT, 3)) == "CA-18"
    field.play(Scale("n_climb", FOOT, 2))
    assert (field.count("n_wall", crossing="n_climb"), field.count("n_face", duty=Duty.LIFTING)) == (2, 4)
    assert field.refusal(Advance("n_face", "n_advance", FOOT, 3)) == "CA-15"
    assert field.refusal(Shoot("n_face", "n_wall")) == "CA-23"


@pytest.mark.rule("CA-18", "CA-36")
def test_dismounted_men_do_the_lifting_before_foot():
    field = Field()
    field.mexicans("n_face", 6)
    field.mexicans("n_face", 3, DISMOUNTED)
    field.play(Scale("n_climb", FOOT, 2))
    assert [field.count("n_face", arm=arm, duty=Duty.LIFTING) for arm in (DISMOUNTED, FOOT)] == [3, 1]


@pytest.mark.rule("CA-18")
@pytest.mark.parametrize(("settings", "most"), [({}, 12), ({"climbers": "4"}, 4)])
def test_only_so_many_are_lifted_at_each_wall_in_a_turn(settings, most):
    field = Field(**settings)
    field.mexicans("n_face", 60)
    field.mexicans("e_face", 60)
    field.play(Scale("n_climb", FOOT, most))
    assert field.refusal(Scale("n_climb", FOOT, 1)) == "CA-18"
    field.play(Scale("e_climb", FOOT, most))


@pytest.mark.rule("CA-18")
def test_a_wall_is_climbed_only_inwards_by_lifting_and_from_a_face_free_of_frenchmen():
    field = Field()
    field.mexicans("n_face", 6)
    field.mexicans("n_wall", 6)
    for order in (Advance("n_face", "n_climb", FOOT, 1), Advance("n_wall", "n_climb", FOOT, 1)):
        assert field.refusal(order) == "CA-18"
    assert field.refusal(Scale("n_advance", FOOT, 1)) == "CA-18"
    field.man("n_face")
    assert field.refusal(Scale("n_climb", FOOT, 1)) == "CA-15"


@pytest.mark.rule("CA-18", "CA-19")
def test_an_unopposed_climber_is_crossing_then_on_top_until_he_goes_down():
    field = Field()
    field.man("roof")
    field.mexicans("n_face", 3)
    field.play(Scale("n_climb", FOOT, 1))
    assert field.count("n_wall", crossing="n_climb", on_top=False) == 1
    assert field.refusal(Advance("n_wall", "n_yard", FOOT, 1, Stance.ON_TOP)) == "CA-15"
    for _ in range(2):
        field.melee()
        field.end_turn()
        assert field.count("n_wall", crossing="", on_top=True) == 1
    field.play(Advance("n_wall", "n_yard", FOOT, 1, Stance.ON_TOP))
    assert field.count("courtyard", on_top=False) == 1


@pytest.mark.rule("CA-19")
def test_a_man_on_top_goes_nowhere_but_the_courtyard():
    field = Field()
    field.mexicans("w_wall", 1, on_top=True)
    for way in ("nw_corner", "west_gate", "w_shed_side_door"):
        assert field.refusal(Advance("w_wall", way, FOOT, 1, Stance.ON_TOP)) == "CA-19"


@pytest.mark.rule("CA-19")
def test_frenchmen_at_the_wall_do_not_stop_him_going_down_or_back():
    field = Field()
    field.man("n_wall")
    field.mexicans("n_wall", 2, on_top=True)
    field.play(Advance("n_wall", "n_yard", FOOT, 1, Stance.ON_TOP))
    field.play(Withdraw("n_wall", "n_face", FOOT, 1, Stance.ON_TOP))
    assert field.count("courtyard") == field.count("n_face", on_top=False) == 1


@pytest.mark.rule("CA-19")
def test_each_man_on_top_pulls_up_one_more_climber_instead_of_moving_or_firing():
    field = Field()
    field.man("n_wall")
    field.mexicans("n_wall", 3, on_top=True)
    field.mexicans("n_face", 40)
    field.play(Scale("n_climb", FOOT, 12))
    assert field.refusal(PullUp("n_climb", FOOT, 4)) == "CA-19"
    field.play(PullUp("n_climb", FOOT, 3))
    assert (field.count("n_wall", crossing="n_climb"), field.count("n_face", duty=Duty.NONE)) == (15, 1)
    assert field.refusal(PullUp("n_climb", FOOT, 1)) == "CA-19"
    assert field.refusal(Advance("n_wall", "n_yard", FOOT, 1, Stance.ON_TOP)) == "CA-15"
    assert field.refusal(Shoot("n_wall", "n_wall")) == "CA-23"


@pytest.mark.rule("CA-18", "CA-19")
def test_the_log_tells_who_is_lifted_who_is_hauled_up_and_who_gains_the_top():
    field = Field()
    field.mexicans("n_face", 7), field.mexicans("n_wall", 1, on_top=True)
    field.mexicans("w_wall", 1, crossing="west_gate")
    field.play(Scale("n_climb", FOOT, 2))
    field.play(PullUp("n_climb", FOOT, 1))
    field.melee()
    assert field.told() == [
        "CA-18 2 infantry are lifted over the north wall",
        "CA-19 1 infantryman is pulled up the north wall",
        "CA-18 3 Mexicans gain the top of the north wall",
    ]
    assert (field.count("n_face", duty=Duty.LIFTING), field.count("n_wall", duty=Duty.PULLING)) == (4, 1)
