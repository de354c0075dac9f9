"""The charge itself."""

import pytest

from game.rules.baler.commands import Move
from game.rules.baler.state import SPANISH, Charge
from tests.rules.baler.field import (
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LINE,
    MASS,
    PRONE,
    SECTION,
    SENTRY,
    TIGRES,
    WANDERER,
    E,
    Field,
    S,
    charge,
    march,
    move,
    room,
)


def raid(formation=MASS, **marks):
    return Field().hide(TIGRES, (26, 18), S, formation, **marks).put(FEINT, (4, 10)).hide(SENTRY, (40, 18), E)


@pytest.mark.rule("BA-27")
def test_a_charge_that_falls_short_stays_where_it_got_to_face_up():
    field = raid().do(charge(TIGRES, SENTRY), dice=(3, 3, 3, 2))
    assert (field.where(TIGRES), field.piece(TIGRES).face_up, field.piece(TIGRES).facing) == ((37, 18), True, E)
    assert (field.state.charges, field.piece(SENTRY).face_up) == ((Charge(TIGRES),), False)


@pytest.mark.rule("BA-27", "BA-18")
@pytest.mark.parametrize("dice", [(3, 3, 3, 3), (6, 6, 6, 6)])
def test_a_charge_stops_an_inch_from_its_target_turns_it_up_and_holds_it(dice):
    field = raid().put(HQ, COMANDANCIA).do(charge(TIGRES, SENTRY), dice=dice)
    assert (field.where(TIGRES), field.state.charges) == ((38, 18), (Charge(TIGRES, SENTRY),))
    assert field.piece(SENTRY).face_up
    assert field.moving(SPANISH).refusal(move(SENTRY, facing=S)) == "BA-27"


@pytest.mark.rule("BA-27", "BA-15")
def test_the_spanish_charge_with_four_dice_less_the_highest_over_rough_ground():
    def reached(y):
        return Field().put(GUARD, (1, y), E, LINE).put(FEINT, (18, y)).do(charge(GUARD, FEINT), dice=(1, 2, 3, 6))

    assert (reached(10).where(GUARD), reached(5).where(GUARD)) == ((13, 10), (7, 5))


@pytest.mark.rule("BA-27")
def test_dummies_and_prone_pinned_routed_broken_or_panicking_units_cannot_charge():
    order = charge(TIGRES, SENTRY)
    assert (
        raid().refusal(charge(FEINT, SENTRY)) == raid().refusal(charge(TIGRES, SENTRY, formation=PRONE)) == "BA-27"
    )
    assert raid(PRONE).refusal(charge(TIGRES, SENTRY, formation=MASS)) == raid(pinned=3).refusal(order) == "BA-27"
    rules = [raid(**marks).refusal(order) for marks in ({"routed": 2}, {"broken": True}, {"panic": 3})]
    assert rules == ["BA-34", "BA-35", "BA-36"]


@pytest.mark.rule("BA-27")
@pytest.mark.parametrize(
    ("start", "place"),
    [((20, 18), (44.01, 18)), ((9, 15), (17, 15)), ((30, 24), (42, 24)), ((60, 23), COMANDANCIA)],
)
def test_a_charge_needs_a_clear_line_of_no_more_than_24_inches(start, place):
    assert Field().hide(TIGRES, start).put(DECOY, place).refusal(charge(TIGRES, DECOY)) == "BA-27"


@pytest.mark.rule("BA-27")
def test_a_charge_reaches_the_first_enemy_piece_in_its_way_and_removes_a_dummy():
    field = raid().put(DECOY, (33, 18)).do(charge(TIGRES, SENTRY), dice=[6] * 4, looks=[1, 1])
    assert (field.where(TIGRES), field.where(DECOY), field.state.charges) == ((31, 18), None, (Charge(TIGRES),))
    field = raid().hide(GUARD, (33, 18), E).do(charge(TIGRES, SENTRY), dice=[6] * 4)
    assert field.state.charges == (Charge(TIGRES, GUARD),)


@pytest.mark.rule("BA-27")
def test_a_unit_that_is_already_among_the_enemy_reaches_him():
    field = Field().hide(TIGRES, (30, 18), E, MASS).hide(SENTRY, (30, 18)).do(charge(TIGRES, SENTRY), dice=[1] * 4)
    assert field.state.charges == (Charge(TIGRES, SENTRY),)


@pytest.mark.rule("BA-27", "BA-18")
def test_a_charge_at_a_building_stops_at_its_door_and_holds_all_inside():
    field = Field().hide(TIGRES, (40, 23.5), E, MASS).hide(HQ, COMANDANCIA).hide(SECTION, COMANDANCIA)
    field.put(DECOY, COMANDANCIA).put(GUARD, (4, 4)).do(charge(TIGRES, DECOY), dice=(2, 2, 2, 1))
    assert (field.where(TIGRES), field.state.charges) == ((47, 23.5), (Charge(TIGRES, None, room(COMANDANCIA)),))
    assert (field.piece(HQ).face_up, field.piece(SECTION).face_up, field.where(DECOY)) == (True, True, None)
    assert field.refusal(move(SECTION)) == "BA-27"


@pytest.mark.rule("BA-27")
def test_chargers_enter_a_building_that_held_only_dummies():
    field = (
        Field().hide(TIGRES, (40, 23.5), E, MASS).put(DECOY, COMANDANCIA).do(charge(TIGRES, DECOY), dice=[2] * 4)
    )
    assert (field.where(TIGRES), field.run("close_combat").logged("combat")) == (COMANDANCIA, [])


@pytest.mark.rule("BA-27", "BA-12")
def test_a_marker_whose_target_has_just_proved_a_dummy_stays_hidden():
    field = Field().hide(100, (30, 16), E).hide(TIGRES, (26, 18), E).put(DECOY, (34, 18))
    field.do(Move((march(100), march(TIGRES, charge=DECOY))), looks=[10])
    assert (field.where(TIGRES), field.piece(TIGRES).face_up, field.state.charges) == ((26, 18), False, ())


@pytest.mark.rule("BA-27", "BA-21")
def test_the_wanderer_charges_no_door():
    assert Field().hide(WANDERER, (17, 15)).put(FEINT, "house_2").refusal(charge(WANDERER, FEINT)) == "BA-21"
