"""Sealed orders, acting at once, the weather, and orders that are refused."""

from fractions import Fraction

import pytest

from game.engine.commands import Done
from game.rules.silver_train import weather
from game.rules.silver_train.commands import Give, Marshal
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Deed, Order
from tests.rules.fields import known, refused
from tests.rules.silver_train.field import (
    LINE,
    E,
    Field,
    W,
    at,
    charge,
    fire,
    move,
    party,
    raiders,
    spanish,
    string,
)


def duel(**marks):
    return Field(a=spanish("musketeer", (20, 12)), b=raiders("musketeer", (28, 12)), **marks)


def skirmish(west=SPANISH, east=RAIDERS):
    """Its orders bring on movement, contact, volleys, named shots and melee."""
    f = Field(
        shot=party(west, "musketeer musketeer scout", (20, 11.3), (20, 12.4), (19, 12.9)),
        horse=party(west, "lancer", (14, 11), (13, 13)),
        train=string(12, 12, west),
        spears=party(east, "spearman", (29, 11.4), (29.2, 12.6), facing=W),
        bows=party(east, "pedro bowman musketeer", (27, 16), (26, 16.2), (25, 16.1), facing=W),
    )
    orders = (
        fire(f.shot),
        charge(f.horse, f.spears),
        move(f.train, (18, 12)),
        charge(f.spears, f.shot),
        fire(f.bows),
    )
    return f, orders


@pytest.mark.rule("ST-6")
def test_nothing_happens_until_both_have_sealed_and_until_then_an_order_can_be_changed():
    f = duel()
    match = f.start()
    assert [(each.seat, each.sealed) for each in match.decisions] == [(SPANISH, True), (RAIDERS, True)]
    for command in (Give((move(f.a, (10, 12)),)), Give((move(f.a, (22, 12)),)), Done()):
        match.play(SPANISH, command)
    assert match.view(SPANISH).figures[f.a].at == at(20, 12)
    assert refused(match, SPANISH, Give((fire(f.a),))).rule == "ST-6"
    match.play(RAIDERS, Done())
    assert (match.turn, match.view(SPANISH).figures[f.a].at) == (4, at(22, 12))


@pytest.mark.rule("ST-6")
@pytest.mark.parametrize("seed", range(2))
def test_it_makes_no_difference_who_seals_first(seed):
    (one, orders), (two, _) = skirmish(), skirmish()
    one.turn(*orders, seed=seed)
    two.turn(*orders, seed=seed, sides=SIDES[::-1])
    assert (one.state, one.events) == (two.state, two.events)
    assert one.dead


@pytest.mark.rule("ST-6")
def test_two_sides_that_change_places_and_dice_change_fates():
    def played(west, east):
        f, orders = skirmish(west, east)
        melee = [8, 2, 1, 10] if west == SPANISH else [2, 8, 10, 1]
        f.turn(*orders, open=melee, **{f"{east}_fire": [9, 9, 1, 2], f"{west}_saddle": [1, 2]})
        groups = (f.shot, f.horse, f.train, f.spears, f.bows)
        men = [n for group in groups for n, kit in enumerate(f.terms.kits) if kit.company == group and not kit.mule]
        assert len(f.dead) == 2
        return [f.figure(number)._replace(id=0, group=0, holder=0) for number in (*men, *f.loads)]

    assert played(SPANISH, RAIDERS) == played(RAIDERS, SPANISH)


@pytest.mark.rule("ST-6", "ST-10")
def test_men_who_charge_each_other_meet_in_the_middle():
    f = Field(a=spanish("swordsman", (20, 12), facing=E), b=raiders("swordsman", (29, 12), facing=W))
    f.moving(charge(f.a, f.b), charge(f.b, f.a))
    assert (f.where(f.a), f.where(f.b)) == ((24, 12), (25, 12))


@pytest.mark.rule("ST-6", "ST-20")
def test_two_men_can_shoot_each_other_dead():
    f = duel()
    assert f.turn(fire(f.a), fire(f.b), spanish_fire=[5, 1], raiders_fire=[5, 1]).dead == [f.a, f.b]


@pytest.mark.rule("ST-6")
def test_the_dice_of_one_side_do_not_depend_on_whether_the_other_rolls():
    def rolled(both, seed):
        f = duel()
        f.firing(fire(f.b), *[fire(f.a)] * both, seed=seed)
        return [event.roll for event in f.logged("fire") if event.side == RAIDERS]

    assert [rolled(True, seed) for seed in range(4)] == [rolled(False, seed) for seed in range(4)]


@pytest.mark.rule("ST-6")
def test_fire_comes_after_movement_and_only_from_those_who_stood_still():
    f = Field(a=spanish("musketeer", (10, 12)), b=raiders("musketeer", (28, 12)))
    assert f.turn(fire(f.a), move(f.b, (20, 12))).shots == {f.a: f.b}
    f = duel()
    assert f.turn(fire(f.a), move(f.b, (33, 12))).shots == {}


@pytest.mark.rule("ST-6", "ST-18")
def test_a_charger_does_not_shoot_and_one_who_is_shot_down_does_not_fight():
    f = duel()
    f.turn(charge(f.b, f.a), spanish_fire=[6])
    assert (f.shots, f.dead, f.logged("melee")) == ({f.a: f.b}, [f.b], [])


@pytest.mark.rule("ST-7")
@pytest.mark.parametrize("raining", [False, True])
def test_only_a_nine_changes_the_weather(raining):
    after = [duel(raining=raining).only("begin_turn", open=[die]).state.raining for die in range(1, 11)]
    assert after == [raining] * 8 + [not raining, raining]


@pytest.mark.rule("ST-7")
def test_nobody_fires_in_the_rain_not_even_a_bow_or_at_an_attacker():
    f = Field(a=spanish("musketeer scout", (20, 12), (18, 13)), b=raiders("spearman", (26, 12)), raining=True)
    f.turn(fire(f.a), charge(f.b, f.a))
    assert (f.shots, len(f.logged("melee"))) == ({}, 1)


@pytest.mark.rule("ST-7")
def test_the_chance_of_rain_in_turn_two():
    change = weather.check(duel().state).chance("change")
    assert 2 * change * (1 - change) == Fraction(9, 50)


@pytest.mark.rule("ST-8")
def test_a_group_with_no_order_lies_low_and_an_order_lasts_one_turn():
    f = duel()
    f.turn(move(f.a, (10, 12), pace=2)).turn()
    assert (f.where(f.a), f.where(f.b), f.shots) == ((18, 12), (28, 12), {})


@pytest.mark.rule("ST-8")
def test_a_group_in_contact_cannot_move_but_its_free_men_may_fire_charge_or_lie_low():
    def grappling():
        a, b = spanish("musketeer", (20, 12), (18, 13)), raiders("spearman", (21, 12), (26, 13))
        return Field(a=a, b=b).grappling()

    f = grappling()
    assert f.refusal(move(f.a, (10, 12))) == "ST-8"
    assert f.firing(fire(f.a)).shots == {f.a + 1: f.b + 1}
    f = grappling().moving(charge(f.a, f.b))
    assert (f.where(f.a), f.figure(f.a + 1).contact) == ((20, 12), 3)
    f = grappling().only("movement fire", Order(f.a, Deed.LIE_LOW))
    assert (f.where(f.a + 1), f.shots) == ((18, 13), {})


@pytest.mark.rule("ST-6", "ST-8")
@pytest.mark.parametrize(
    ("order", "rule", "cause"),
    [
        (lambda f: move(f.b, (1, 1)), "ST-8", "not one of your groups"),
        (lambda f: fire(-7), "ST-8", "not one of your groups"),
        (lambda f: move(f.a), "ST-8", "needs a path"),
        (lambda f: move(f.a, *[(1, 1)] * 101), "ST-8", "needs a path"),
        (lambda f: move(f.a, (73, 12), (70, 12)), "ST-27", "leaves the table"),
        (lambda f: move(f.a, (-1, 12)), "ST-27", "leaves the table"),
        (lambda f: move(f.a, (1, 1), facing=24), "ST-5", "no such facing"),
        (lambda f: move(f.a, (1, 1), pace=-2), "ST-9", "no such pace"),
        (lambda f: move(f.late, (5, 12), formation=LINE), "ST-3", "must march on in file"),
        (lambda f: fire(f.a, path=(at(1, 1),)), "ST-6", "move or fire, but not both"),
        (lambda f: Order(f.a, Deed.CHARGE), "ST-8", "that you can see"),
        (lambda f: charge(f.a, f.late), "ST-8", "that you can see"),
        (lambda f: fire(f.a, target=f.last_raider), "ST-8", "that you can see"),
        (lambda f: fire(f.a, named=f.last_raider), "ST-19", "that you can see"),
        (lambda f: Give((fire(f.a), fire(f.a))), "ST-8", "one order"),
        (lambda f: Give((fire(f.a), fire(f.b))), "ST-8", "not one of your groups"),
        (lambda f: Marshal(()), "ST-6", "cannot be done in this step"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason_and_rule(order, rule, cause):
    f = duel(late=spanish("scout", (-1, 12)))
    before = [known(f.start(), side) for side in SIDES]
    assert f.refusal(order(f)) == rule
    assert cause in f.reason
    assert [known(f.match, side) for side in SIDES] == before
