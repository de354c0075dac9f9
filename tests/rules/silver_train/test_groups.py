"""Formations, detaching and merging."""

import pytest

from game.rules.silver_train.commands import Detach, Merge
from game.rules.silver_train.state import RAIDERS, SPANISH, Deed
from tests.rules.silver_train.field import LINE, Field, charge, fire, move, raiders, spanish, string


@pytest.mark.rule("ST-5")
def test_a_file_is_two_abreast_with_shooters_and_then_officers_in_front():
    f = Field(foot=spanish("swordsman swordsman musketeer ensign", *((x, 12) for x in (10, 11, 12, 13))))
    f.moving(move(f.foot, (18, 12)))
    assert [f.where(f.foot + man) for man in (3, 2, 0, 1)] == [(18, 11.5), (18, 12.5), (17, 11.5), (17, 12.5)]


@pytest.mark.rule("ST-5")
def test_a_line_is_two_deep():
    f = Field(foot=spanish("musketeer", *((x, y) for x in (12, 11, 10) for y in (11.5, 12.5))))
    f.moving(move(f.foot, (18, 12), formation=LINE))
    assert [f.where(f.foot + man) for man in range(6)] == [(x, y) for x in (18, 17) for y in (11, 12, 13)]


@pytest.mark.rule("ST-5")
def test_a_man_with_mules_goes_at_the_rear_and_they_follow_him():
    f = Field(foot=spanish("musketeer swordsman", (10, 12), (11, 12), mules=((8.5, 12), (7, 12))))
    f.moving(move(f.foot, (18, 12)))
    assert [f.where(each) for each in (f.foot + 1, f.foot, *f.loads[:2])] == [(x, 12) for x in (18, 17, 15.5, 14)]


@pytest.mark.rule("ST-5")
def test_a_detachment_is_a_group_with_its_own_order():
    f = Field(foot=spanish("musketeer", (10, 11.5), (10, 12.5), (9, 12)))
    f.do(SPANISH, Detach((f.foot + 2,))).moving(move(f.figure(f.foot + 2).group, (5, 12)))
    assert [f.where(f.foot + man) for man in range(3)] == [(10, 11.5), (10, 12.5), (5, 12)]


@pytest.mark.rule("ST-5")
def test_a_detachment_is_some_but_not_all_of_one_of_your_own_groups():
    f = Field(a=spanish("musketeer", (10, 12), (9, 12)), b=spanish("scout", (8, 12), (7, 12)))
    for men in ((), (f.a, f.a + 1), (f.a, f.b), (f.a, f.a), (f.last_raider,), (f.loads[0],), (-1,)):
        assert f.refusal(Detach(men)) == "ST-5"


@pytest.mark.rule("ST-5")
def test_a_side_may_have_sixteen_groups():
    f = Field(foot=spanish("musketeer", *((x, 12) for x in range(1, 18))))
    f.do(SPANISH, *(Detach((man,)) for man in range(1, 15)))
    assert len(f.state.groups_of(SPANISH)) == 16
    assert f.refusal(Detach((15,))) == "ST-5"


@pytest.mark.rule("ST-5", "ST-3")
def test_groups_merge_within_two_inches_unless_only_one_is_mounted():
    f = Field(
        a=spanish("musketeer", (10, 12)),
        b=spanish("scout", (12, 12)),
        far=spanish("scout", (7.99, 12)),
        horse=spanish("lancer", (10, 13)),
    )
    assert [f.refusal(Merge(group, f.a)) for group in (f.far, f.horse, f.a)] == ["ST-5"] * 3
    f.state.orders[f.a] = fire(f.a)
    f.do(SPANISH, Merge(f.b, f.a))
    assert [man.id for man in f.state.members(f.a)] == [f.a, f.b]
    assert (f.b in f.state.groups, f.state.order_of(f.a).deed) == (False, Deed.LIE_LOW)


@pytest.mark.rule("ST-14")
@pytest.mark.parametrize("both", [True, False])
def test_a_merged_group_is_hidden_only_if_both_were(both):
    f = Field(a=raiders("spearman", (20, 17), hidden=True), b=raiders("spearman", (21, 17), hidden=both))
    assert f.do(RAIDERS, Merge(f.b, f.a)).hidden(f.a) is both


@pytest.mark.rule("ST-5")
def test_a_charge_follows_the_men_that_were_seen_into_their_new_group():
    f = Field(train=string(20, 12), guard=spanish("swordsman", (15.5, 12)), band=raiders("spearman", (28, 12)))
    f.do(SPANISH, Merge(f.train, f.guard)).moving(charge(f.band, f.train))
    assert f.figure(f.train).contact


@pytest.mark.rule("ST-5", "ST-19")
def test_fire_follows_the_most_of_the_men_that_were_seen():
    f = Field(
        foot=spanish("swordsman", (24, 12), (19, 12), (18, 12)),
        band=raiders("musketeer", (28, 12)),
    )
    f.do(SPANISH, Detach((f.foot + 1, f.foot + 2))).only("movement fire", fire(f.band, target=f.foot))
    assert f.shots == {f.band: f.foot + 1}
