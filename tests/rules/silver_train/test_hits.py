"""Counting hits off along the column, and what they do."""

import pytest

from game.rules.silver_train import counting
from game.rules.silver_train.state import NOBODY, Aim, Fate
from tests.rules.silver_train.field import E, Field, W, fire, move, raiders, spanish, string


def column(facing=E, y=15):
    """Eight Spaniards two abreast, the pairs from east to west and the northern man first, and the sheet's five."""
    return Field(
        foot=spanish("swordsman", *((x, y) for x in (22, 21, 20, 19) for y in (11.5, 12.5)), facing=facing),
        band=raiders("musketeer musketeer musketeer musketeer archer", *((x, y) for x in (19, 20, 21, 22, 23))),
    )


@pytest.mark.rule("ST-20", "ST-19")
def test_the_sheets_example_of_four_musketeers_and_a_bowman():
    f = column()
    f.firing(fire(f.band, named=f.foot + 7), raiders_fire=[2, *(1, 6, 5, 10), 3])
    assert f.dead == [3, 4, 7]  # the third and the sixth, the nearer of each pair being first, and the bow's choice


@pytest.mark.rule("ST-20")
@pytest.mark.parametrize(
    ("facing", "y", "order"), [(E, 15, "1 0 3 2 5 4 7 6"), (E, 9, "0 1 2 3 4 5 6 7"), (W, 15, "7 6 5 4 3 2 1 0")]
)
def test_the_count_starts_at_the_front_and_with_the_man_nearest_the_fire(facing, y, order):
    f = column(facing, y)
    f.firing(fire(f.band), raiders_fire=[1, 9, 9, 9, 9, 1])
    assert (f.logged("count")[0].facts["column"], f.dead) == (order, [int(order[0])])


@pytest.mark.rule("ST-20")
@pytest.mark.parametrize(("x", "first"), [(19.5, 1), (19.49, 0)])
def test_men_are_abreast_within_half_an_inch(x, first):
    f = Field(foot=spanish("swordsman", (20, 11.5), (x, 12.5)), band=raiders("musketeer", (20, 15)))
    assert f.firing(fire(f.band), raiders_fire=[1, 1]).dead == [first]


@pytest.mark.rule("ST-20")
def test_the_front_is_the_way_that_the_column_has_just_marched():
    f = Field(foot=spanish("swordsman", (24, 11.5), (24, 12.5), (25, 12)), band=raiders("musketeer", (21, 15)))
    assert f.turn(move(f.foot, (20, 12)), fire(f.band), raiders_fire=[1, 3]).dead == [f.foot + 2]


@pytest.mark.rule("ST-20")
@pytest.mark.parametrize(
    ("figures", "every", "struck"),
    [
        (5, 3, [3, 4, 1, 4]),
        (4, 6, [2, 2, 2, 2]),
        (1, 5, [1, 1, 1]),
        (4, 1, [1, 2, 3, 4, 3, 2, 1, 2]),
        (2, 3, [1, 2]),
    ],
)
def test_the_count_turns_round_at_each_end(figures, every, struck):
    assert [place + 1 for place in counting.struck(figures, len(struck), every)] == struck


@pytest.mark.rule("ST-20")
def test_one_man_may_draw_all_the_hits_and_the_rest_are_wasted():
    f = Field(
        foot=spanish("swordsman", *((x, 12) for x in (22, 21, 20, 19))),
        band=raiders("musketeer", *((x, 15) for x in (19, 20, 21, 22))),
    )
    assert f.firing(fire(f.band), raiders_fire=[1, 1, 1, 1, 6]).dead == [f.foot + 1]


@pytest.mark.rule("ST-20")
def test_a_second_volley_counts_the_men_whom_the_first_has_hit():
    f = Field(
        foot=spanish("swordsman", (21, 12), (20, 12)), a=raiders("seaman", (20, 15)), b=raiders("seaman", (22, 15))
    )
    assert f.firing(fire(f.a), fire(f.b), raiders_fire=[1, 1, 1, 1]).dead == [f.foot]


@pytest.mark.rule("ST-21", "ST-26")
def test_a_mule_dies_of_its_second_hit_in_whatever_turn_and_its_load_falls():
    f = Field(train=string(20, 12), b=raiders("archer", (12, 12)))
    order, mule = fire(f.b, aim=Aim.MULE), f.loads[1]
    f.turn(order, raiders_fire=[1])
    assert (f.figure(mule).fate, f.figure(mule).holder) == (Fate.AFOOT, f.train)
    f.turn(order, raiders_fire=[1])
    assert (f.figure(mule).fate, f.figure(mule).holder, f.where(mule)) == (Fate.DROPPED, NOBODY, (17, 12))


@pytest.mark.rule("ST-21", "ST-15")
def test_a_side_knows_that_its_mule_has_died_with_its_leader():
    f = Field(train=string(20, 12), b=raiders("musketeer", (19, 15), (20, 15)))
    f.mark(f.loads[0], wounds=1).firing(fire(f.b), raiders_fire=[1, 1, 1])
    assert f.dead == [f.train]
    assert f.state.knows["spanish"].figures[f.loads[0]].fate is Fate.DROPPED


def horse():
    return Field(horse=spanish("lancer", (20, 12), (10, 12)), b=raiders("archer", (24, 11), (24, 13)))


@pytest.mark.rule("ST-21")
@pytest.mark.parametrize("die", range(1, 7))
def test_an_odd_die_strikes_the_horse_and_an_even_one_the_rider(die):
    f = horse()
    f.firing(fire(f.b, aim=Aim.RIDER), raiders_fire=[1, 10], spanish_saddle=[die])
    rider = f.figure(f.horse)
    assert (rider.fate, rider.mounted, rider.wounds) == (
        (Fate.AFOOT, True, 1) if die % 2 else (Fate.DEAD, False, 0)
    )


@pytest.mark.rule("ST-21")
def test_each_hit_on_a_rider_has_its_own_die():
    f = horse()
    assert f.firing(fire(f.b, aim=Aim.RIDER), raiders_fire=[1, 1], spanish_saddle=[1, 2]).dead == [f.horse]


@pytest.mark.rule("ST-21")
def test_a_man_whose_horse_has_had_two_hits_goes_on_alone_and_on_foot():
    f = horse()
    for _ in range(2):
        f.turn(fire(f.b, aim=Aim.RIDER), raiders_fire=[1, 10], spanish_saddle=[5])
    group = f.figure(f.horse).group
    assert (f.figure(f.horse).mounted, f.state.members(group)) == (False, [f.figure(f.horse)])
    assert f.moving(move(group, (1, 12))).where(f.horse) == (8, 12)
