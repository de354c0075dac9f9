"""Close combat."""

import pytest

from game.rules.baler import duels
from game.rules.baler.state import Charge, Fate, Load
from tests.rules.baler.field import (
    AGUILAR,
    CHURCH,
    COMANDANCIA,
    DECOY,
    GUARD,
    HQ,
    LIBERTADS,
    LINE,
    MASS,
    OPEN,
    PLATOON,
    PRONE,
    SECTION,
    SENTRY,
    TIGRES,
    UNITS,
    E,
    Field,
    W,
    room,
)

WIN, LOSE = (6, 1), (1, 6)  # for the charger
KILLED, WOUNDED, DRIVEN = 1, 2, 6
RUN = (1, 1, 1)


def street(defender=GUARD, men=(0,), raiders=(0,), **marks):
    """Some of a band have reached some of a Spanish unit."""
    field = Field().put(TIGRES, (30, 18), E, MASS).put(defender, (32, 18), W, **marks)
    field.keep(TIGRES, *raiders).keep(defender, *men).state.charges = (Charge(TIGRES, defender),)
    return field


def doorway(*defenders, building=COMANDANCIA, at=(47, 23.5), **marks):
    field = Field().put(TIGRES, at, E, MASS)
    for piece in defenders:
        field.put(piece, building, **marks).keep(piece, 0)
    field.state.charges = (Charge(TIGRES, None, room(building)),)
    return field


def fight(field, *dice):
    return field.run("close_combat", dice=dice)


@pytest.mark.rule("BA-28")
def test_a_charger_who_will_not_close_falls_back_two_dice_and_nobody_need_stand():
    field = fight(street(), 4, 2, 3)
    assert (field.where(TIGRES), field.piece(TIGRES).facing, field.unit(TIGRES).routed) == ((25, 18), E, 0)


@pytest.mark.rule("BA-28", "BA-31")
def test_a_defender_who_will_not_stand_routs_and_the_charger_takes_his_ground():
    field = fight(street(), 3, 4, 2, 2, 2)
    assert (field.unit(GUARD).routed, field.where(TIGRES), field.logged("duel")) == (3, (32, 18), [])


@pytest.mark.rule("BA-28", "BA-40")
def test_a_lone_man_who_will_not_stand_surrenders():
    field = fight(street(SENTRY), 3, 4)
    assert (field.where(SENTRY), field.fates(SENTRY)) == (None, {0: Fate.PRISONER})
    assert field.unit(TIGRES).prisoners == ((4, 0),)


@pytest.mark.rule("BA-28")
def test_a_building_adds_one_to_the_score_for_standing():
    assert fight(doorway(GUARD), 1, 4, *WIN, KILLED).logged("duel")
    assert fight(doorway(GUARD), 1, 5, *RUN).unit(GUARD).routed


@pytest.mark.rule("BA-28")
@pytest.mark.parametrize("marks", [{"asleep": True}, {"routed": 2}])
def test_sleepers_and_routed_men_take_no_test_to_stand(marks):
    assert len(fight(street(**marks), 1, *WIN, KILLED).logged("test")) == 1


@pytest.mark.rule("BA-28")
def test_all_chargers_of_a_building_fight_all_who_are_in_it():
    field = doorway(SECTION, GUARD).keep(TIGRES, 0).put(AGUILAR, (48, 22), E).keep(AGUILAR, 0)
    field.state.charges += (Charge(AGUILAR, None, room(COMANDANCIA)),)
    fight(field, 1, 1, 1, 1, *WIN, KILLED, *WIN, KILLED)
    assert len(field.logged("combat")) == 1
    assert [field.where(each) for each in (SECTION, GUARD, TIGRES, AGUILAR)] == [None, None, *[COMANDANCIA] * 2]


@pytest.mark.rule("BA-28", "BA-11")
def test_combats_are_fought_in_the_order_charged():
    field = street().put(LIBERTADS, (30, 30), E).put(SENTRY, (33, 30))
    field.state.charges += (Charge(LIBERTADS, SENTRY),)
    assert [each.facts["piece"] for each in fight(field, *[6, 1, 1] * 2).logged("test")] == [TIGRES, LIBERTADS]


@pytest.mark.rule("BA-28", "BA-18")
def test_markers_that_have_slipped_into_a_charged_building_are_turned_up():
    field = fight(doorway(GUARD).hide(SECTION, COMANDANCIA).put(DECOY, COMANDANCIA), 1, 6, *RUN, 6, *RUN)
    assert (field.piece(SECTION).face_up, field.where(DECOY), field.where(TIGRES)) == (True, None, COMANDANCIA)


@pytest.mark.rule("BA-28", "BA-31")
def test_there_is_no_combat_if_fire_has_destroyed_either_party():
    assert fight(doorway()).where(TIGRES) == COMANDANCIA
    field = street()
    del field.state.pieces[TIGRES]
    assert fight(field).logged("combat") == []


@pytest.mark.rule("BA-29")
def test_privates_are_paired_first_then_key_figures_and_the_leader_last():
    field = Field().put(HQ, (30, 18)).put(GUARD, (30, 22)).keep(HQ, 0, 1, 3, 4).keep(GUARD, 0, 1)
    order = duels.line_up(field.load(HQ, Load.OWN_RIFLE, 3).state, [field.piece(HQ), field.piece(GUARD)])
    assert order == [(0, 4), (3, 1), (0, 1), (0, 3), (0, 0), (3, 0)]


@pytest.mark.rule("BA-29", "BA-31")
def test_ties_are_rolled_again_spare_men_wait_and_the_rest_are_paired_afresh():
    field = street(men=(0, 1), raiders=(0, 1, 2))
    first = (1, 3, *WIN, DRIVEN, *LOSE, DRIVEN)  # +1 for the mass and -1 for the police make the first a tie
    fight(field, 1, 1, *first, *WIN, WOUNDED, *RUN)
    assert [event.text for event in field.logged("duel")] == [
        "A rifleman beats a private",
        "An NCO beats a rifleman",
        "A rifleman beats an NCO",
    ]
    assert (field.unit(TIGRES).fit, field.unit(GUARD).fit, field.unit(GUARD).routed) == ([0, 1, 2], [1], 3)


@pytest.mark.rule("BA-29")
@pytest.mark.parametrize(
    ("piece", "man", "place", "formation", "charging", "marks", "foe", "figures"),
    [
        (HQ, 5, (30, 18), OPEN, False, {}, (TIGRES, 5), []),
        (HQ, 0, (30, 18), OPEN, False, {}, (TIGRES, 5), [1]),
        (HQ, 1, (30, 18), OPEN, False, {}, (TIGRES, 5), []),
        (HQ, 5, (30, 18), LINE, False, {}, (TIGRES, 5), [1]),
        (HQ, 5, (30, 18), LINE, True, {}, (TIGRES, 5), [1]),
        (HQ, 5, (30, 18), PRONE, False, {}, (TIGRES, 5), [-1]),
        (HQ, 5, (30, 18), PRONE, False, {"routed": 2}, (TIGRES, 5), [-1]),
        (HQ, 5, COMANDANCIA, LINE, False, {}, (TIGRES, 5), [1]),
        (HQ, 5, COMANDANCIA, PRONE, False, {}, (TIGRES, 5), [1]),
        (HQ, 5, COMANDANCIA, OPEN, False, {"asleep": True}, (TIGRES, 5), [-1]),
        (GUARD, 1, (30, 18), OPEN, False, {}, (TIGRES, 5), [-1]),
        (TIGRES, 5, (30, 18), MASS, True, {}, (GUARD, 1), [1]),
        (TIGRES, 5, (30, 18), MASS, False, {}, (GUARD, 1), []),
        (TIGRES, 5, (30, 18), OPEN, True, {}, (HQ, 5), [-1]),
        (TIGRES, 5, (30, 18), OPEN, True, {}, (HQ, 0), []),
        (TIGRES, 5, (30, 18), OPEN, True, {}, (PLATOON, 0), [-1]),
        (TIGRES, 5, (30, 18), OPEN, True, {}, (SECTION, 1), []),  # he is asleep
        (TIGRES, 7, (30, 18), OPEN, True, {}, (GUARD, 1), [1]),
        (TIGRES, 14, (30, 18), OPEN, True, {}, (HQ, 5), [1, -1]),
    ],
)
def test_every_modifier_of_a_duel(piece, man, place, formation, charging, marks, foe, figures):
    field = Field(insurrecto_arms="mixed").put(piece, place, E, formation, **marks).mark(SECTION, asleep=True)
    found = duels.advantages(field.state, field.piece(piece), man, (UNITS.index(foe[0]), foe[1]), charging=charging)
    assert [each.value for each in found] == figures


@pytest.mark.rule("BA-29")
@pytest.mark.parametrize(("asleep", "figure"), [(True, -2), (False, 2)])
def test_the_modifiers_for_sleep_and_for_a_building_are_tunable(asleep, figure):
    field = Field(asleep_modifier=-2, building_modifier=2).put(HQ, COMANDANCIA, asleep=asleep)
    assert [each.value for each in duels.advantages(field.state, field.piece(HQ), 5, (7, 5), charging=False)] == [
        figure
    ]


@pytest.mark.rule("BA-30")
@pytest.mark.parametrize(
    ("piece", "marks", "outcomes"),
    [
        (HQ, {}, "kwwddd"),
        (HQ, {"asleep": True}, "kwwtdd"),
        (TIGRES, {"routed": 2}, "kwwtdd"),
        (SENTRY, {}, "kwwttt"),
    ],
)
def test_a_die_says_what_becomes_of_the_loser(piece, marks, outcomes):
    field = Field().put(piece, (30, 18), **marks)
    check = duels.fate(field.state, field.piece(piece))
    assert "".join(check.outcome(face)[0] for face in range(1, 7)) == outcomes


@pytest.mark.rule("BA-31")
def test_beaten_chargers_rout_and_the_defenders_stay_where_they_are():
    field = fight(street(), 1, 1, *LOSE, DRIVEN, 2, 2, 2)
    assert (field.unit(TIGRES).routed, field.where(TIGRES), field.where(GUARD)) == (3, (24, 18), (32, 18))


@pytest.mark.rule("BA-31", "BA-20")
def test_beaten_sleepers_wake_and_leave_by_the_back_wall():
    field = fight(doorway(HQ, asleep=True), 1, *WIN, DRIVEN, *RUN)
    assert field.logged("move")[0].facts["path"].startswith("5800,2350 ")
    assert (field.unit(HQ).asleep, field.unit(HQ).routed, field.where(TIGRES)) == (False, 3, COMANDANCIA)


@pytest.mark.rule("BA-31", "BA-34")
def test_spaniards_who_are_beaten_in_the_church_run_for_the_edge():
    field = fight(doorway(HQ, building=CHURCH, at=(36, 14)), 1, 6, *RUN)
    assert (field.where(HQ), field.where(TIGRES)) == ((33, 3), CHURCH)


@pytest.mark.rule("BA-31", "BA-39", "BA-33")
def test_winners_carry_their_newly_wounded_in_with_them():
    field = fight(doorway(GUARD), 1, 1, *LOSE, WOUNDED, *WIN, KILLED)
    assert (field.where(TIGRES), field.unit(TIGRES).wounded) == (COMANDANCIA, ((7, 1),))
    assert not field.unit(TIGRES).disheartened


@pytest.mark.rule("BA-28", "BA-39")
def test_chargers_who_fall_back_carry_their_newly_wounded_and_drop_a_die_for_them():
    field = fight(street(raiders=(0, 1, 2)).wound(TIGRES, 2), 6, 2, 3)
    assert (field.where(TIGRES), field.unit(TIGRES).wounded, field.state.litter) == ((27, 18), ((7, 2),), ())


@pytest.mark.rule("BA-40", "BA-30")
def test_prisoners_go_with_the_largest_winning_unit():
    field = doorway(HQ, asleep=True).keep(TIGRES, 0, 1).put(AGUILAR, (48, 22), E).keep(AGUILAR, 0, 1, 2)
    field.state.charges += (Charge(AGUILAR, None, room(COMANDANCIA)),)
    fight(field, 1, 1, *WIN, 4)
    assert (field.unit(TIGRES).prisoners, field.unit(AGUILAR).prisoners) == ((), ((0, 0),))


@pytest.mark.rule("BA-40")
def test_men_taken_by_the_side_that_then_loses_are_freed():
    field = fight(street(men=(0, 1), asleep=True), 1, *WIN, 4, *LOSE, KILLED)
    assert (field.fates(GUARD)[1], field.where(TIGRES)) == (Fate.FREED, None)
