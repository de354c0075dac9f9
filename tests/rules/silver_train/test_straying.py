"""Getting lost, and guides."""

import pytest

from tests.rules.silver_train.field import Field, charge, fire, move, raiders, spanish


@pytest.mark.rule("ST-12")
@pytest.mark.parametrize(("hour", "end"), [(12, (20, 18)), (3, (26, 24)), (7, (17, 29.2))])
def test_a_lost_group_makes_a_full_move_towards_the_hour_of_a_die(hour, end):
    f = Field(a=spanish("musketeer", (20, 24)))
    assert f.moving(move(f.a, (19, 24), pace=1), spanish_lost=[hour]).near(f.a, end)


@pytest.mark.rule("ST-12")
def test_lost_ground_begins_over_six_inches_from_the_edge_of_a_major_trail_and_a_footpath_is_no_help():
    f = Field(
        a=spanish("musketeer", (20, 19.5)), b=spanish("musketeer", (10, 19.51)), c=raiders("seaman", (38, 24))
    )
    f.moving(move(f.a, (20, 30)), move(f.b, (10, 12)), move(f.c, (36, 24)), spanish_lost=[6], raiders_lost=[3])
    assert [f.where(each) for each in (f.a, f.b, f.c)] == [(20, 25.5), (10, 25.51), (44, 24)]


@pytest.mark.rule("ST-12")
def test_one_lost_figure_loses_his_group():
    f = Field(a=spanish("muleteer", (20, 19), mules=((20, 20.5),)))
    assert f.moving(move(f.a, (20, 12)), spanish_lost=[3]).where(f.a) == (26, 19)


@pytest.mark.rule("ST-12")
@pytest.mark.parametrize(
    ("other", "lost"),
    [
        (spanish("scout", (20, 27)), False),
        (spanish("scout", (20, 27.01)), True),
        (spanish("sergeant", (20, 26)), True),
        (raiders("bowman", (20, 26)), True),
    ],
)
def test_a_friendly_native_within_three_inches_is_a_guide(other, lost):
    f = Field(a=spanish("musketeer", (20, 24)), other=other)
    f.moving(move(f.a, (10, 24)), spanish_lost=[3] * lost)
    assert f.where(f.a) == (26 if lost else 14, 24)


@pytest.mark.rule("ST-12")
def test_a_lost_charge_goes_astray_too_but_a_lost_group_can_fire():
    f = Field(a=spanish("swordsman", (20, 24)), b=raiders("musketeer", (16, 24)), c=spanish("muleteer", (12, 24)))
    f.only("movement fire", charge(f.a, f.b), fire(f.b), spanish_lost=[3], raiders_lost=[])
    assert (f.where(f.a), f.where(f.b), f.shots) == ((26, 24), (16, 24), {f.b: f.c})


@pytest.mark.rule("ST-12")
def test_a_lost_group_in_contact_stands():
    f = Field(a=spanish("swordsman", (20, 24), (17, 24)), b=raiders("spearman", (21, 24))).grappling()
    f.moving(charge(f.a, f.b), spanish_lost=[])
    assert (f.where(f.a), f.where(f.a + 1)) == ((20, 24), (17, 24))


@pytest.mark.rule("ST-12", "ST-27")
@pytest.mark.parametrize(("goal", "stays"), [((26, 2), True), ((26, 0), False)])
def test_a_lost_group_that_wanders_to_its_exit_leaves_only_if_it_meant_to(goal, stays):
    f = Field(b=raiders("seaman", (20, 2), laden=True))
    f.moving(move(f.b, goal), raiders_lost=[12])
    assert (f.where(f.b), f.figure(f.b).present, f.figure(f.loads[0]).present) == ((20, 0), stays, stays)
