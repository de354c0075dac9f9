"""Standing orders, and the chances shown before they are given."""

from fractions import Fraction

import pytest

from game.boards.table import INCH, distance
from game.engine.commands import Done
from game.rules.baler.commands import Target
from game.rules.baler.orders import answers, errands, forecast
from game.rules.baler.orders.standing import Errand, FireOrder, Orders
from game.rules.baler.routes import Pace
from game.rules.baler.state import INSURRECTOS, SPANISH, Kind
from tests.rules.baler.field import (
    AGUILAR,
    COMANDANCIA,
    DECOY,
    FEINT,
    HQ,
    LIBERTADS,
    MASS,
    PRONE,
    SCHOOL,
    SENTRY,
    TIGRES,
    E,
    Field,
    S,
    W,
    at,
    fire,
    room,
    rules_with,
)


def answer(field, *given, **orders):
    side = INSURRECTOS if "insurrectos" in str(field.state.stack[-1]) else SPANISH
    return answers.answer(field.view(side), Orders(given, **orders), side)


def storm(piece, **how):
    return Errand(piece, "storm", building=room(COMANDANCIA), **how)


def raid():
    return Field(alarm=0).hide(HQ, COMANDANCIA, asleep=True).moving(INSURRECTOS)


def test_an_errand_goes_on_until_the_piece_arrives():
    field, errand = raid().hide(LIBERTADS, (4, 19)), Errand(LIBERTADS, "go", at(14, 19))
    assert field.play(answer(field, errand).command, dice=[2, 2, 2]).where(LIBERTADS) == (10, 19)
    field.token(LIBERTADS, moved=False).moving(INSURRECTOS)
    field.play(answer(field, errand).command, dice=[6, 6, 6]).token(LIBERTADS, moved=False).moving(INSURRECTOS)
    assert answer(field, errand)[:2] == (Done(), Orders())


def test_pieces_that_are_sent_together_end_side_by_side():
    field = raid().hide(LIBERTADS, (4, 14)).hide(TIGRES, (4, 30))
    sent = errands.go_to(field.state, [field.piece(LIBERTADS), field.piece(TIGRES)], at(14, 22))
    assert {each.piece: each.to for each in sent} == {LIBERTADS: at(14, 19), TIGRES: at(14, 25)}


def test_a_storm_creeps_to_within_eight_inches_of_the_door_and_then_charges():
    field = raid().hide(LIBERTADS, (30, 19), E, MASS)
    (march,) = answer(field, storm(LIBERTADS)).command.marches
    assert march.charge is None and 7 * INCH < distance(march.to, at(49, 23.5)) <= 8 * INCH
    field.hide(LIBERTADS, (march.to[0] / INCH, march.to[1] / INCH), E, MASS)
    assert answer(field, storm(LIBERTADS)).command.marches[0].charge == HQ


@pytest.mark.parametrize(("x", "charges"), [(40, True), (38.5, True), (36, False)])
def test_a_storm_that_is_all_but_sure_to_reach_spends_no_turn_in_creeping(x, charges):
    (march,) = answer(raid().hide(LIBERTADS, (x, 22.5), E, MASS), storm(LIBERTADS)).command.marches
    assert (march.charge == HQ) is charges


@pytest.mark.parametrize("plight", [{"routed": 2}, {"broken": True}])
def test_a_unit_that_runs_forgets_its_errand(plight):
    field = raid().put(LIBERTADS, (30, 19), W, **plight).hide(FEINT, (4, 30))
    assert answer(field, storm(LIBERTADS)).orders == Orders()


def test_blind_fire_stops_when_friends_go_in():
    field, school = Field().put(LIBERTADS, (44, 28), S).firing(INSURRECTOS), Target("building", room(SCHOOL))
    named = (FireOrder(LIBERTADS, targets=(school,)),)
    assert answer(field, fire=named).command.targets == (school,)
    assert answer(field.hide(TIGRES, SCHOOL), fire=named).command == Done()


@pytest.mark.parametrize(("dice", "inches", "turns"), [(3, 0, 1), (3, 11, 1), (3, 12, 2), (3, 25, 3), (1, 35, 10)])
def test_a_march_takes_as_many_turns_as_give_it_an_even_chance(dice, inches, turns):
    assert forecast.turns_to_cover(Pace(dice), inches * INCH) == turns


def test_those_who_storm_together_wait_for_the_last_and_take_a_card_each():
    field = raid().hide(LIBERTADS, (43, 22), E, MASS).hide(TIGRES, (20, 18), E, MASS)
    both = storm(LIBERTADS, together=True), storm(TIGRES, together=True)
    assert [(m.piece, m.charge) for m in answer(field, *both).command.marches] == [(TIGRES, None)]
    field.hide(TIGRES, (43, 27), E, MASS).moving(INSURRECTOS, cards=True)
    assert [(m.piece, m.charge) for m in answer(field, *both).command.marches] == [(LIBERTADS, HQ)]


def test_a_prone_band_stands_up_before_it_storms():
    (march,) = answer(raid().hide(LIBERTADS, (43, 22), E, PRONE), storm(LIBERTADS)).command.marches
    assert (march.formation, march.charge) == (MASS, None)


def test_a_dummy_feints_but_never_charges_and_can_shadow_a_unit():
    field = raid().hide(FEINT, (43, 22)).hide(FEINT + 1, (4, 10)).hide(LIBERTADS, (4, 19))
    given = storm(FEINT), Errand(FEINT + 1, "shadow", other=LIBERTADS), Errand(LIBERTADS, "go", at(26, 20))
    assert {m.piece: m.to for m in answer(field, *given).command.marches} == {
        LIBERTADS: at(26, 20),
        FEINT + 1: at(26, 16),
    }


def test_a_card_goes_to_the_unit_nearest_the_enemy_or_to_all_the_markers():
    field = (
        raid().put(LIBERTADS, (40, 18)).hide(TIGRES, (4, 19)).hide(FEINT, (4, 30)).moving(INSURRECTOS, cards=True)
    )
    given = [Errand(piece, "withdraw") for piece in (TIGRES, FEINT, LIBERTADS)]
    assert [m.piece for m in answer(field, *given).command.marches] == [LIBERTADS]
    field.token(LIBERTADS, moved=True)
    assert {m.piece for m in answer(field, *given).command.marches} == {TIGRES, FEINT}


def test_an_order_that_can_no_longer_be_obeyed_lapses_with_its_reason():
    field = raid().hide(LIBERTADS, (44, 30)).hide(DECOY, SCHOOL)
    command, orders, refusal = answer(field, Errand(LIBERTADS, "enter", building=room(SCHOOL)))
    assert (command, orders, refusal.rule) == (Done(), Orders(), "BA-7")


def test_the_insurrectos_hold_their_fire_until_the_alarm():
    field = Field(alarm=0).put(SENTRY, (30, 24)).hide(LIBERTADS, (30, 17), S).firing(INSURRECTOS)
    assert answer(field).command == Done()
    assert answer(field, fire=(FireOrder(LIBERTADS),)).command == fire(LIBERTADS, SENTRY)
    field.state.alarm = 2
    assert answer(field).command == fire(LIBERTADS, SENTRY)
    assert answer(field, fire=(FireOrder(LIBERTADS, hold=True),)).command == Done()


def test_at_will_takes_the_best_target_unless_another_is_named():
    field = Field().put(HQ, (40, 24), W).put(LIBERTADS, (32, 19), E, PRONE).put(AGUILAR, (32, 29), E, MASS)
    assert answer(field.firing(SPANISH)).command.targets[0].id == AGUILAR
    named = (FireOrder(HQ, targets=(Target("piece", LIBERTADS),)),)
    assert answer(field, fire=named).command.targets[0].id == LIBERTADS


def test_the_chance_of_being_spotted_is_shared_among_sentries_and_ignores_other_markers():
    field = Field(alarm=0).hide(SENTRY, (30, 24), W).hide(DECOY, (44, 24), E, kind=Kind.SENTRY)
    field.hide(HQ, (27, 18), W).hide(LIBERTADS, (24, 30))
    chance, each = forecast.spotted_by(field.view(INSURRECTOS), field.piece(LIBERTADS), [at(24, 18), at(24, 30)])
    assert (chance, [own for _, own in each]) == (Fraction(1, 4), [Fraction(1, 2)])


def test_the_chance_of_covering_a_distance_is_exact():
    assert forecast.to_cover(Pace(3), 11 * INCH) == Fraction(1, 2)
    assert forecast.to_cover(Pace(2, rough=True), 6 * INCH) == Fraction(1, 36)


@pytest.mark.parametrize(
    "errand", [Errand(1, "go"), Errand(1, "go", (-5, 0)), Errand(1, "storm"), Errand(1, facing=24)]
)
def test_saved_orders_that_do_not_fit_the_battle_are_refused(errand):
    with pytest.raises(ValueError, match=r"order|facing"):
        Orders((errand,)).check_sound(rules_with().terms)
