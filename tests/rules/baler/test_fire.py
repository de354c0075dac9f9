"""Who fires, at what, and to what effect."""

from fractions import Fraction

import pytest

from game.rules.baler import casualties, shots
from game.rules.baler.commands import Fire, Target
from game.rules.baler.state import INSURRECTOS, SPANISH, Charge, Fate, Load, Man
from tests.rules.baler.field import (
    AGUILAR,
    CHURCH,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    LINE,
    MASS,
    OPEN,
    PLATOON,
    PRONE,
    SCHOOL,
    SECTION,
    SENTRY,
    STATION,
    TIGRES,
    E,
    Field,
    N,
    S,
    W,
    card,
    fire,
    move,
    room,
    target,
)

GROVE = Target("grove", 1)  # at 9, 23
WOUND = card("two of spades")


def volley(field, piece, what):
    return shots.volley(field.state, field.piece(piece), target(what))


def duel(formation=OPEN, **settings):
    """A band, some seven inches from the police."""
    return Field(**settings).put(GUARD, (28, 18), E, LINE).put(TIGRES, (36, 18), W, formation)


@pytest.mark.rule("BA-22")
def test_a_unit_fires_though_it_has_moved_but_not_if_it_is_routed_charging_or_a_dummy():
    assert duel().do(move(GUARD, (29, 18)), dice=(1, 1)).do(fire(GUARD, TIGRES), dice=[20] * 5).logged("fire")
    assert duel().put(HQ, (4, 4)).mark(GUARD, routed=2).refusal(fire(GUARD, TIGRES)) == "BA-22"
    assert duel().put(DECOY, (30, 20)).refusal(fire(DECOY, TIGRES)) == "BA-22"
    field = duel().put(HQ, (4, 4))
    field.state.charges = (Charge(GUARD),)
    assert field.refusal(fire(GUARD, TIGRES)) == "BA-22"


@pytest.mark.rule("BA-22")
def test_no_spaniard_fires_before_the_alarm():
    field = duel(alarm=0)
    assert shots.why_not_fire(field.state, field.piece(GUARD)).rule == "BA-22"
    assert field.run("fire_phase", dice=(1, 51)).seat == INSURRECTOS


@pytest.mark.rule("BA-22", "BA-14")
@pytest.mark.parametrize(("formation", "men"), [(MASS, 10), (OPEN, 15), (PRONE, 15)])
def test_only_the_first_two_ranks_of_a_mass_fire(formation, men):
    assert len(volley(duel(formation), TIGRES, GUARD)) == men


@pytest.mark.rule("BA-22")
def test_each_man_needs_the_target_in_front_in_range_and_clear_of_buildings_and_friends():
    def firers(field):
        return len(volley(field.put(FEINT, field.where(FEINT) or (44, 18)).token(FEINT, flash=3), GUARD, FEINT))

    assert firers(Field().put(GUARD, (28, 18), W, LINE)) == 0
    assert firers(Field().put(GUARD, (24, 18), E, LINE)) == 3  # the rear rank is 20.5" away
    assert firers(Field().put(GUARD, (28, 18), E, LINE).put(SENTRY, (30, 18))) == 4
    assert firers(Field().put(GUARD, (28, 18), E, LINE).put(DECOY, (30, 18))) == 5
    assert firers(Field().put(GUARD, (27, 13), W, LINE).put(FEINT, (17, 13))) == 0
    assert duel().token(GUARD, facing=W).refusal(fire(GUARD, TIGRES)) == "BA-22"


@pytest.mark.rule("BA-22")
@pytest.mark.parametrize(("place", "men"), [((44, 23), 7), ((53, 18), 8), ((45, 17), 15)])
def test_a_wall_that_faces_the_target_serves_one_man_an_inch(place, men):
    field = Field().put(HQ, COMANDANCIA).put(FEINT, place).token(FEINT, flash=3)
    assert len(volley(field, HQ, FEINT)) == men


@pytest.mark.rule("BA-22")
def test_a_wall_serves_once_in_a_turn():
    field = Field().put(GUARD, STATION).put(SECTION, STATION).put(TIGRES, (30, 24), W, MASS)
    assert len(volley(field.do(fire(GUARD, TIGRES), dice=[20] * 5), SECTION, TIGRES)) == 1
    assert len(volley(field.run("begin_turn", seed=1), SECTION, TIGRES)) == 6


@pytest.mark.rule("BA-22")
def test_men_with_no_shot_at_the_first_target_may_have_a_second():
    field = Field().put(SECTION, STATION).put(TIGRES, (30, 24), W, MASS).put(AGUILAR, (12, 24), E, MASS)
    field.do(fire(SECTION, TIGRES, AGUILAR), dice=[20] * 10)
    assert [len(event.roll.dice) for event in field.logged("fire")] == [6, 4]
    assert duel().put(AGUILAR, (34, 15), W, MASS).refusal(fire(GUARD, TIGRES, AGUILAR)) == "BA-22"


@pytest.mark.rule("BA-22", "BA-23")
def test_a_second_target_that_the_first_volley_has_destroyed_is_not_fired_at():
    field = Field(insurrecto_arms="mixed").put(TIGRES, (44, 32.5), S).keep(TIGRES, 0, 7).put(SENTRY, SCHOOL)
    field.do(fire(TIGRES, SCHOOL, SENTRY), dice=(1, 1, WOUND))
    assert (field.where(SENTRY), len(field.logged("fire"))) == (None, 1)


@pytest.mark.rule("BA-22")
def test_guards_never_fire_and_bearers_only_if_their_unit_has_stood_still():
    field = duel().load(GUARD, Load.WOUNDED, 1).load(GUARD, Load.ENEMY_RIFLE, 3)
    field.state.put(field.unit(GUARD).with_man(2, Man(guard=True)))
    assert sorted(shot.man for shot in volley(field, GUARD, TIGRES)) == [0, 1, 3, 4]
    field.do(move(GUARD, (29, 18)), dice=(1, 1))
    assert sorted(shot.man for shot in volley(field, GUARD, TIGRES)) == [0, 3, 4]


@pytest.mark.rule("BA-22")
def test_a_unit_that_a_charge_has_reached_fires_only_at_its_chargers():
    field = duel().put(AGUILAR, (34, 15), W, MASS)
    field.state.charges = (Charge(TIGRES, GUARD), Charge(AGUILAR))
    assert field.refusal(fire(GUARD, AGUILAR)) == field.refusal(fire(GUARD, CHURCH)) == "BA-22"
    assert field.do(fire(GUARD, TIGRES), dice=[20] * 5).logged("fire")


@pytest.mark.rule("BA-23")
def test_a_piece_is_a_target_if_it_is_face_up_within_ten_inches_or_has_a_flash_token():
    def targets(field):
        return [each.id for each in shots.open_targets(field.state, field.piece(SENTRY))]

    field = Field().put(SENTRY, (26, 18), E).put(TIGRES, (37, 18), W, MASS).hide(AGUILAR, (30, 16))
    field.put(LIBERTADS, (37.01, 18), W, MASS)
    assert targets(field) == [TIGRES]
    assert field.refusal(fire(SENTRY, AGUILAR)) == field.refusal(fire(SENTRY, LIBERTADS)) == "BA-23"
    assert targets(field.token(AGUILAR, flash=2).token(LIBERTADS, flash=3)) == [LIBERTADS, TIGRES, AGUILAR]


@pytest.mark.rule("BA-23")
def test_each_hit_of_blind_fire_stands_on_three_or_less_against_a_unit_drawn_by_lot():
    field = Field().put(TIGRES, (30, 24), W, MASS).hide(SECTION, STATION).hide(GUARD, STATION).put(DECOY, STATION)
    field.do(fire(TIGRES, STATION), dice=[2, 2, 3] + [20] * 7 + [4, 3, 2, WOUND, 1])
    assert (field.fates(SECTION), field.fates(GUARD)) == ({}, {1: Fate.WOUNDED})


@pytest.mark.rule("BA-23")
def test_blind_fire_at_a_grove_falls_on_whoever_is_in_it():
    def fired(place, *dice):
        field = Field().put(SENTRY, (9, 17), S).hide(TIGRES, place)
        return field.do(fire(SENTRY, GROVE), dice=(3, *dice)).fates(TIGRES)

    assert (fired((9, 25), 1, WOUND, 1), fired((9, 26))) == ({1: Fate.WOUNDED}, {})


@pytest.mark.rule("BA-24")
@pytest.mark.parametrize(
    ("firer", "place", "formation", "grade"),
    [
        ((36, 14), CHURCH, MASS, "IV"),
        ((44, 33), SCHOOL, MASS, "III"),
        ((7, 10), (7, 5), PRONE, "IV"),
        ((7, 25), (7, 5), PRONE, "IV"),
        ((7, 10), (7, 5), MASS, "III"),
        ((9, 18), (9, 23), MASS, "III"),
        ((9, 18), (9, 23), PRONE, "III"),
        ((26, 18), (37.01, 18), MASS, "III"),
        ((26, 18), (37, 18), MASS, "I"),
        ((26, 18), (36, 18), OPEN, "II"),
        ((26, 18), (36, 18), PRONE, "III"),
    ],
)
def test_a_target_has_the_class_of_the_first_line_that_fits(firer, place, formation, grade):
    field = Field().put(SENTRY, firer).put(TIGRES, place, W, formation)
    assert shots.CLASSES[shots.cover(field.state, field.piece(SENTRY), target(TIGRES)).grade] == grade


@pytest.mark.rule("BA-24")
def test_a_line_and_any_charger_are_class_one_and_a_routed_unit_class_two():
    field = duel()
    assert shots.cover(field.state, field.piece(TIGRES), target(GUARD)) == (0, "in line")
    assert shots.cover(field.mark(TIGRES, routed=2).state, field.piece(GUARD), target(TIGRES)) == (1, "routed")
    field.state.charges = (Charge(TIGRES),)
    assert shots.cover(field.state, field.piece(GUARD), target(TIGRES)) == (0, "charging")


@pytest.mark.rule("BA-24", "BA-42")
def test_fire_at_a_marker_is_shown_as_class_three_but_falls_on_its_true_class():
    field = Field().put(SENTRY, (26, 18), E).hide(TIGRES, (32, 18), W, MASS).token(TIGRES, flash=3)
    field.do(fire(SENTRY, TIGRES), dice=(7, WOUND, 1))
    assert (field.logged("fire")[0].roll.outcome, field.fates(TIGRES)) == ("miss", {1: Fate.WOUNDED})


@pytest.mark.rule("BA-25")
@pytest.mark.parametrize(
    ("name", "inches", "dice", "needed"),
    [
        ("magazine_rifle", 24, 1, [7, 5, 3, 2]),
        ("police_rifle", 20, 1, [6, 4, 2, 1]),
        ("insurrecto_rifle", 20, 1, [5, 3, 2, 1]),
        ("revolver", 8, 2, [5, 3, 2, 1]),
        ("spear", 5, 1, [5, 4, 2, 1]),
    ],
)
def test_darkness_takes_two_from_every_weapon_but_a_spear(name, inches, dice, needed):
    state = Field().state
    weapon = state.terms.tables.weapons[name]
    checks = [shots.check(state, weapon, shots.Cover(grade, "")) for grade in range(4)]
    assert (weapon.range, weapon.shots) == (inches, dice)
    assert [check.chance(shots.HIT) for check in checks] == [Fraction(each, 20) for each in needed]
    assert [sum(factor.value for factor in check.factors) for check in checks] == needed


@pytest.mark.rule("BA-25", "BA-3")
@pytest.mark.parametrize(
    ("piece", "x", "dice"), [(PLATOON, 35, 2), (PLATOON, 35.01, 1), (HQ, 35, 2), (HQ, 35.01, 0)]
)
def test_an_officer_fires_his_revolver_twice_within_eight_inches_and_never_a_rifle_as_well(piece, x, dice):
    field = Field().put(piece, (26, 18), E).keep(piece, 0).put(TIGRES, (x, 18), W, MASS)
    assert sum(shots.by_weapon(volley(field, piece, TIGRES)).values()) == dice


@pytest.mark.rule("BA-25")
def test_a_second_firearm_adds_no_shot_but_arms_a_man_who_had_none():
    field = duel(insurrecto_arms="mixed").load(TIGRES, Load.ENEMY_RIFLE, 1, 14)
    assert {weapon.title: dice for weapon, dice in shots.by_weapon(volley(field, TIGRES, GUARD)).items()} == {
        "rifles": 8
    }


@pytest.mark.rule("BA-25", "BA-20")
def test_a_spear_is_thrown_once_at_what_is_seen_with_no_flash_and_no_alarm():
    field = Field(alarm=0, insurrecto_arms="mixed").hide(TIGRES, (36, 16), N).keep(TIGRES, 7, 8)
    assert field.put(SENTRY, (33, 14), S).refusal(fire(TIGRES, CHURCH)) == "BA-22"
    field.do(fire(TIGRES, SENTRY), dice=(5, 5))
    assert (field.state.alarm, field.state.firing, field.piece(TIGRES).flash) == (0, False, 0)
    assert [(each.text, each.facts["silent"]) for each in field.logged("fire", SPANISH)] == [
        ("Spears out of the dark, at the sentry", True)
    ]
    assert volley(field.tally(TIGRES, fired=False), TIGRES, SENTRY) == []


@pytest.mark.rule("BA-26")
@pytest.mark.parametrize(
    ("name", "lots", "fates"),
    [
        ("ace of hearts", (), {0: Fate.KILLED}),
        ("ace of diamonds", (), {0: Fate.WOUNDED}),
        ("king of hearts", (2,), {2: Fate.KILLED}),
        ("jack of clubs", (1,), {1: Fate.WOUNDED}),
        ("ten of spades", (18,), {20: Fate.WOUNDED}),
        ("two of hearts", (1,), {3: Fate.KILLED}),
    ],
)
def test_a_card_says_who_is_hit_and_a_heart_kills(name, lots, fates):
    field = Field().put(HQ, (30, 18), E, LINE).put(TIGRES, (36, 18), W).keep(TIGRES, 0)
    assert field.do(fire(TIGRES, HQ), dice=(5, card(name), *lots)).fates(HQ) == fates


@pytest.mark.rule("BA-26", "BA-4")
@pytest.mark.parametrize(
    ("piece", "men", "ace", "court", "other"),
    [
        (HQ, (0, 1, 2, 3), [0], [1, 2], [3]),
        (HQ, (1, 2, 3), [1], [2], [3]),
        (HQ, (2, 3), [2], [2], [3]),
        (HQ, (2, 3, 4), [2], [4, 2], [3]),
        (HQ, (3, 4), [3], [4], [3]),
        (HQ, (0, 3), [0], [3], [3]),
        (HQ, (0, 1), [0], [1], [1]),
        (HQ, (0,), [0], [0], [0]),
        (TIGRES, (0, 3), [0], [3], [3]),
    ],
)
def test_a_hit_falls_on_the_next_sort_of_man_when_there_is_none_of_its_own(piece, men, ace, court, other):
    field = Field().load(piece, Load.OWN_RIFLE, 4).keep(piece, *men)
    names = ("ace of clubs", "queen of clubs", "five of clubs")
    assert [casualties.exposed(field.terms, field.unit(piece), card(name) - 1) for name in names] == [
        ace,
        court,
        other,
    ]


@pytest.mark.rule("BA-26")
@pytest.mark.parametrize(("up", "left"), [(True, None), (False, (36, 18))])
def test_a_unit_with_no_man_left_is_removed_but_a_marker_stays_as_a_dummy(up, left):
    field = duel().put(TIGRES, (36, 18), up=up).keep(TIGRES, 0).token(TIGRES, flash=3)
    field.do(fire(GUARD, TIGRES), dice=(1, 1, 20, 20, 20, WOUND))
    assert (field.where(TIGRES), field.state.piece_of(7), field.logged("abandon")) == (left, None, [])
    assert [heap.wounded for heap in field.state.litter] == [((7, 0),)]


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (Fire(TIGRES, (target(GUARD),)), "BA-12"),
        (Fire(77, (target(TIGRES),)), "BA-12"),
        (Fire(HQ, ()), "BA-22"),
        (fire(HQ, TIGRES, TIGRES), "BA-22"),
        (fire(HQ, TIGRES, CHURCH, SCHOOL), "BA-22"),
        (fire(HQ, GUARD), "BA-23"),
        (fire(HQ, 177), "BA-23"),
        (fire(HQ, Target("grove", 6)), "BA-23"),
        (fire(HQ, Target("grove", -1)), "BA-23"),
        (fire(HQ, Target("building", -1)), "BA-23"),
        (fire(HQ, Target("building", 10**30)), "BA-23"),
        (fire(HQ, Target("building", room(COMANDANCIA))), "BA-23"),
        (fire(HQ, STATION), "BA-22"),
        (move(HQ), "BA-11"),
    ],
)
def test_silly_fire_is_refused(command, rule):
    assert duel().put(HQ, COMANDANCIA).firing(SPANISH).refusal(command) == rule
