"""Who fights whom, and who wins."""

from fractions import Fraction

import pytest

from game.rules.silver_train import melee
from game.rules.silver_train.state import RAIDERS, SPANISH
from tests.rules.silver_train.field import Field, party, raiders, spanish


def duel(one="musketeer", other="musketeer", **more):
    return Field(a=spanish(one, (20, 12)), b=raiders(other, (21, 12)), **more)


def fights(f):
    return [[[man.id for man in side] for side in fight] for fight in melee.fights(f.state)]


def lead(f):
    """By how much the raiders' die must beat the Spanish die to tie."""
    (fight,) = melee.fights(f.state)
    check = melee.check(f.state, fight)
    return next(b - a for a in check.faces for b in check.faces if check.outcome(a, b) == melee.TIE)


@pytest.mark.rule("ST-22")
def test_the_closest_pairs_are_principals_and_the_rest_join_the_nearest_enemy():
    f = Field(a=spanish("musketeer", (20, 12), (21.6, 12), (20, 13.4)), b=raiders("seaman", (20.9, 12), (20, 12.5)))
    assert fights(f) == [[[f.a, f.a + 2], [f.b + 1]], [[f.a + 1], [f.b]]]


@pytest.mark.rule("ST-22", "ST-6")
def test_a_tie_for_principal_goes_to_the_man_listed_first():
    f = Field(a=spanish("musketeer", (20, 12)), b=raiders("seaman", (21, 12), (19, 12)))
    assert fights(f) == [[[f.a], [f.b, f.b + 1]]]


@pytest.mark.rule("ST-22")
def test_mules_and_men_over_an_inch_away_do_not_fight():
    assert fights(Field(a=spanish("muleteer", (20, 12), mules=((21, 12),)), b=raiders("seaman", (21.01, 12)))) == []


@pytest.mark.rule("ST-23")
@pytest.mark.parametrize(("dice", "loser"), [([10, 9], "b"), ([1, 2], "a"), ([4, 4, 7, 7, 2, 3], "a")])
def test_the_high_die_wins_and_ties_are_rolled_again(dice, loser):
    f = duel()
    assert f.only("melee", open=dice).dead == [getattr(f, loser)]


@pytest.mark.rule("ST-23", "ST-24")
@pytest.mark.parametrize(
    ("kind", "other", "bonus"),
    [
        ("pedro", "bowman", 1),  # officer
        ("musketeer", "bowman", 1),  # sword against knife
        ("seaman", "musketeer", 1),  # shield
        ("swordsman", "seaman", 1),  # armor
        ("captain", "le_testu", 2),  # horse
        ("spearman", "seaman", 1),  # spear against sword
        ("spearman", "bowman", 2),  # shield, and a longer weapon counts only once
        ("sergeant", "le_testu", 1),  # halberd against sword
        ("sergeant", "spearman", 1),  # officer and armor against a shield; the weapons are as long
        ("lancer", "spearman", 2),  # horse and armor against a shield
        ("lancer", "musketeer", 4),
        ("drake", "muleteer", 4),
    ],
)
def test_each_modifier_is_the_same_for_either_side(kind, other, bonus):
    assert (lead(duel(kind, other)), lead(duel(other, kind))) == (bonus, -bonus)


@pytest.mark.rule("ST-23")
@pytest.mark.parametrize(("side", "other", "bonus"), [(SPANISH, RAIDERS, 2), (RAIDERS, SPANISH, -2)])
def test_each_further_man_adds_one_whatever_he_is(side, other, bonus):
    many = party(side, "musketeer drake muleteer", (20.8, 12), (19, 12), (20, 13))
    assert lead(Field(many=many, one=party(other, "musketeer", (20, 12)))) == bonus


@pytest.mark.rule("ST-23")
def test_only_the_losing_principal_is_hit_and_a_fight_is_rolled_once_a_turn():
    f = Field(a=spanish("musketeer", (20, 12)), b=raiders("musketeer", (21, 12), (19.2, 12)))
    f.turn(open=[5, 4, 6, 4], spanish_fire=[10], raiders_fire=[10, 10])
    assert (f.dead, len(f.logged("melee")), f.figure(f.b).contact) == ([f.b + 1], 1, 3)


@pytest.mark.rule("ST-21", "ST-23")
@pytest.mark.parametrize(("die", "killed"), [(3, False), (4, True)])
def test_a_beaten_rider_rolls_for_horse_or_man(die, killed):
    f = duel("lancer")
    f.only("melee", open=[1, 6], spanish_saddle=[die])
    assert (f.dead, f.figure(f.a).wounds) == ([f.a] * killed, not killed)


@pytest.mark.rule("ST-23")
@pytest.mark.parametrize(
    ("other", "die", "chance"),
    [("spearman", "d10", Fraction(1, 2)), ("seaman", "d10", Fraction(55, 91)), ("seaman", "d6", Fraction(21, 31))],
)
def test_the_worked_example_and_the_smaller_die(other, die, chance):
    f = duel("swordsman", other, settings={"melee_die": die})
    (fight,) = melee.fights(f.state)
    assert (melee.chance(f.state, fight, SPANISH), melee.chance(f.state, fight, RAIDERS)) == (chance, 1 - chance)
    assert f.only("melee").logged("melee")[0].roll.sides == int(die[1:])
