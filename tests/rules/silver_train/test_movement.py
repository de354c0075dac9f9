"""Rates, marching on, charges, contact and easing apart."""

from math import dist

import pytest

from game.rules.silver_train import contact
from game.rules.silver_train.state import MULES_PACE, RAIDERS, SPANISH
from tests.rules.silver_train.field import Field, charge, fire, move, raiders, spanish, string


@pytest.mark.rule("ST-9")
@pytest.mark.parametrize(
    ("kind", "y", "inches"), [("musketeer", 12, 12), ("musketeer", 16, 6), ("lancer", 36, 18), ("lancer", 16, 12)]
)
def test_the_rates_of_men_and_riders(kind, y, inches):
    f = Field(a=spanish(kind, (10, y)), b=raiders(kind, (69, y)))
    f.moving(move(f.a, (34, y)), move(f.b, (38, y)))
    assert (f.where(f.a), f.where(f.b)) == ((10 + inches, y), (69 - inches, y))


@pytest.mark.rule("ST-9")
@pytest.mark.parametrize(("y", "die", "inches"), [(12, 1, 7), (12, 5, 11), (12, 10, 12), (16, 10, 6)])
def test_mules_go_six_and_a_die_on_a_trail_but_no_faster_than_their_leader(y, die, inches):
    f = Field(train=string(10, y))
    f.moving(move(f.train, (34, y)), spanish_mules=[die])
    assert f.near(f.train, (10 + inches, y))
    assert f.near(f.loads[1], (7 + inches, y))


@pytest.mark.rule("ST-9")
def test_one_die_serves_all_the_mules_of_a_side_and_those_who_keep_their_pace():
    f = Field(a=string(10, 12), b=string(10, 36), horse=spanish("lancer", (20, 12)), c=string(50, 36, RAIDERS))
    orders = move(f.a, (70, 12)), move(f.b, (70, 36)), move(f.horse, (70, 12), pace=MULES_PACE), move(f.c, (70, 36))
    f.moving(*orders, spanish_mules=[2], raiders_mules=[4])
    assert [f.where(each)[0] for each in (f.a, f.b, f.horse, f.c)] == [18, 18, 28, 60]


@pytest.mark.rule("ST-9", "ST-12")
def test_a_footpath_is_trail_and_nobody_is_lost_on_it():
    f = Field(a=spanish("musketeer", (36, 22)))
    assert f.moving(move(f.a, (36, 36))).where(f.a) == (36, 34)


@pytest.mark.rule("ST-9", "ST-10")
def test_a_move_over_both_kinds_of_ground_is_shared_between_their_rates():
    f = Field(a=spanish("musketeer", (20, 16.4)))  # three inches of jungle take half of the turn
    assert f.moving(move(f.a, (20, 13.4), (34, 13.4))).near(f.a, (26, 13.4), 0.26)


@pytest.mark.rule("ST-9")
def test_a_group_goes_at_the_rate_of_its_slowest_figure():
    f = Field(
        laden=spanish("musketeer", (10, 11.5), (10, 12.5), laden=True),
        astride=spanish("musketeer", (10, 37), (10, 38)),
    )
    f.moving(move(f.laden, (34, 12)), move(f.astride, (34, 37.5)))
    assert [f.where(man)[0] for man in (f.laden + 1, f.astride, f.astride + 1)] == [16, 16, 16]


@pytest.mark.rule("ST-9")
def test_a_straggler_closes_up_no_faster_than_his_own_rate():
    f = Field(a=spanish("musketeer", (20, 11.5), (20, 12.5), (2, 12)))
    f.moving(move(f.a, (60, 12), pace=3))
    assert (f.where(f.a), f.where(f.a + 2)) == ((23, 11.5), (14, 12))


@pytest.mark.rule("ST-3", "ST-9")
def test_the_way_to_the_edge_is_moved_as_trail_and_a_group_may_be_held_back():
    f = Field(held=spanish("scout", (-1, 12)), a=spanish("musketeer", (-5, 12)))
    f.moving(move(f.a, (30, 12)))
    assert (f.where(f.a), f.where(f.held)) == ((7, 12), (-1, 12))


@pytest.mark.rule("ST-3")
def test_a_waiting_group_comes_on_by_its_own_trail():
    f = Field(a=spanish("musketeer", (-11, 12)))
    assert f.moving(move(f.a, (0, 36))).near(f.a, (0, 13))


@pytest.mark.rule("ST-3")
def test_a_waiting_man_cannot_follow_his_group_down_the_outside_of_the_edge():
    f = Field(a=spanish("scout", (0, 11.5), (0, 12.5), (-1, 11.5), (-1, 12.5)))
    f.moving(move(f.a, (0, 36)))
    assert f.where(f.a)[1] > 17
    assert [f.where(man) for man in range(4) if f.figure(man).waiting and f.where(man)[1] > 13.5] == []


@pytest.mark.rule("ST-3")
def test_waiting_figures_neither_see_nor_shoot_and_are_not_seen_heard_or_touched():
    f = Field(a=spanish("musketeer", (-0.5, 36), mules=((-2, 36),)), b=raiders("musketeer", (0.2, 36)))
    assert (f.sees(SPANISH, f.b), f.sees(RAIDERS, f.a), f.state.knows[RAIDERS].heard) == (False, False, ())
    f.turn(fire(f.a), fire(f.b))
    assert (f.shots, f.logged("melee")) == ({}, [])


@pytest.mark.rule("ST-10")
def test_a_group_follows_its_path_round_a_corner_and_through_friends():
    f = Field(a=spanish("musketeer", (30, 12)), train=string(34, 12))
    f.moving(move(f.a, (36, 12), (36, 30)))
    assert (f.where(f.a), f.where(f.train)) == ((36, 18), (34, 12))


@pytest.mark.rule("ST-10", "ST-9")
def test_each_charger_runs_at_the_nearest_man_at_his_own_rate():
    f = Field(a=spanish("swordsman", (10, 12), (10, 16)), b=raiders("spearman", (18.5, 12), (17.5, 16)))
    f.moving(charge(f.a, f.b))
    assert (f.where(f.a), f.where(f.a + 1)) == ((17.5, 12), (16, 16))


@pytest.mark.rule("ST-10")
def test_a_charger_who_loses_sight_of_his_man_runs_to_where_he_last_saw_him():
    f = Field(a=spanish("swordsman", (10, 16)), b=raiders("lancer", (15.9, 16)))
    f.moving(charge(f.a, f.b), move(f.b, (30, 16)))
    assert (f.where(f.a), f.where(f.b)) == ((15.9, 16), (27.9, 16))


@pytest.mark.rule("ST-10")
@pytest.mark.parametrize(("enemy", "kept"), [(12.5, True), (13, False)])
def test_a_chargers_mules_stand_and_he_loses_them_beyond_three_inches(enemy, kept):
    f = Field(train=string(10, 12), b=raiders("spearman", (enemy, 12)))
    f.moving(charge(f.train, f.b))
    assert (f.where(f.train), f.where(f.loads[0])) == ((enemy - 1, 12), (8.5, 12))
    assert f.holders() == [f.train if kept else -1] * 2


@pytest.mark.rule("ST-10")
def test_only_the_man_who_moved_is_eased_away_and_he_keeps_to_his_ground():
    f = Field(a=spanish("musketeer", (20, 13.3)), b=spanish("musketeer", (20, 16)), c=spanish("scout", (20, 13.2)))
    f.moving(move(f.b, (20, 13.45)))
    assert (f.where(f.a), f.where(f.c)) == ((20, 13.3), (20, 13.2))
    assert dist(f.where(f.a), f.where(f.b)) >= 0.8
    assert f.where(f.b)[1] <= 13.5


@pytest.mark.rule("ST-10")
@pytest.mark.parametrize("gap", [1.2, 2.2])
def test_nobody_is_eased_into_contact_even_with_an_enemy_who_is_eased_too(gap):
    f = Field(  # Each mover has his back to the other, and would give way towards him.
        a=spanish("swordsman", (20, 12), moved=True, facing=18),
        b=spanish("swordsman", (20, 12)),
        c=raiders("spearman", (20 + gap, 12), moved=True),
        d=raiders("spearman", (20 + gap, 12)),
    )
    contact.ease(f.state)
    assert contact.pairs(f.state) == []
    assert gap > 2 or dist(f.where(f.a), f.where(f.b)) > 0.75  # With no room behind him, he goes aside.


@pytest.mark.rule("ST-11")
@pytest.mark.parametrize(("y", "stops"), [(13, True), (13.01, False)])
def test_an_enemy_within_an_inch_halts_a_moving_group(y, stops):
    f = Field(a=spanish("musketeer", (10, 11), (10, 12), (9, 11.5)), b=raiders("spearman", (15, y)))
    f.moving(move(f.a, (30, 11.5)))
    assert [f.where(f.a + man)[0] for man in range(3)] == ([15, 15, 14] if stops else [22, 22, 21])
    assert [bool(f.figure(man).contact) for man in (f.a, f.a + 1, f.b)] == [False, stops, stops]
    assert (f.figure(f.a).moved, f.figure(f.b).moved) == (True, False)


@pytest.mark.rule("ST-11")
def test_the_rest_of_a_charge_runs_on():
    f = Field(a=spanish("swordsman", (18, 12), (30, 12)), b=raiders("spearman", (20, 12)))
    f.moving(charge(f.a, f.b))
    assert (f.where(f.a), f.where(f.a + 1)) == ((19, 12), (21, 12))


@pytest.mark.rule("ST-11")
def test_contact_lasts_until_one_is_dead():
    f = Field(a=spanish("lancer", (20, 12)), b=raiders("spearman", (21, 12))).grappling()
    f.turn(open=[1, 10], spanish_saddle=[1])
    assert f.refusal(move(f.a, (10, 12))) == "ST-8"
    assert f.turn(open=[10, 1]).turn(move(f.a, (10, 12))).where(f.a) == (10, 12)
