"""Cavalry charges, and is blown."""

import pytest

from game.engine.commands import Done, IllegalCommand
from game.rules.churubusco import assaults, passage
from game.rules.churubusco import commands as c
from game.rules.churubusco.state import CAVALRY, NOWHERE, Order, Retreat
from tests.rules.churubusco.field import NE, SE, SW, Field, N, added, advance, declare, fire, move, unit_id


def drawn_up(name="TulCrsr b", start=4502, there=4506, facing=NE, **marks):
    """Cavalry under Attack orders, behind an enemy who cannot fire on it."""
    field = Field().put(name, start, facing, **marks).put("1 SC", there, NE).post("Santa Anna", 4701)
    return field.attacking("Santa Anna").begin("move", "Santa Anna")


def charged(name="TulCrsr b"):
    return drawn_up(name).play(move(name, 4503, 4504, 4505, facing=NE, charge=4506))


@pytest.mark.rule("CH-45")
def test_a_charge_has_the_whole_allowance():
    assert drawn_up().refusal(move("TulCrsr b", 4503, 4504, 4505, facing=NE)) == "CH-29"
    assert charged().unit("TulCrsr b").hex == 4505


@pytest.mark.rule("CH-45")
@pytest.mark.parametrize(
    ("start", "there", "path", "facing", "reason"),
    [
        (4501, 4506, [4502, 4503, 4504, 4505], NE, "two to four"),
        (4505, 4506, [4606], SE, "two to four"),
        (4503, 4506, [4604, 4605, 4505], NE, "nearer"),
        (4503, 4506, [4504], NE, "must end facing"),
        (4503, 4506, [4504, 4505], N, "must end facing"),
        (4503, 4506, [], SE, "some ground"),
        (4707, 4709, [4708], NE, "a village"),
        (4708, 4711, [4709, 4710], NE, "a village"),
        (4016, 4013, [4015, 4014], SW, "a wall"),
        (3609, 3611, [3610], NE, "open ground"),
        (3609, 3613, [3610, 3611, 3612], NE, "a ditch"),
        (4116, 4416, [4216, 4316], N, "the river"),
    ],
)
def test_a_charge_needs_a_clear_run_at_its_target(start, there, path, facing, reason):
    field = drawn_up(start=start, there=there)
    assert field.refusal(move("TulCrsr b", *path, facing=facing, charge=there)) == "CH-45"
    assert reason in field.reason


@pytest.mark.rule("CH-45")
def test_a_charge_is_made_by_steady_cavalry_under_attack_orders_at_troops_in_sight():
    charge = move("TulCrsr b", 4503, 4504, 4505, facing=NE, charge=4506)
    assert drawn_up(disordered=True).refusal(charge) == "CH-45"
    assert drawn_up().put("LtMtVC", 4504).refusal(charge) == "CH-45"
    assert drawn_up().put("1 SC", 4718).put("3rd Art", 4506).refusal(charge) == "CH-45"
    assert drawn_up(astray=True).refusal(charge) == "CH-19"
    assert drawn_up().brief("Santa Anna", order=Order.ADVANCE).refusal(charge) == "CH-21"
    field = Field().put("Light", 4504, NE).put("San Pat", 4506).attacking("Clarke").begin("move", "Clarke")
    assert field.refusal(move("Light", 4505, facing=NE, charge=4506)) == "CH-45"


@pytest.mark.rule("CH-45")
def test_a_charge_may_cross_the_bridge():
    field = drawn_up(start=4411, there=4111, facing=SW).mark("1 SC", facing=SW)
    assert field.play(move("TulCrsr b", 4311, 4212, facing=SW, charge=4111)).unit("TulCrsr b").hex == 4212


@pytest.mark.rule("CH-45")
def test_cavalry_that_charges_does_not_fire_and_must_shock_its_target():
    field = charged().put("TulCrsr a", 4504, N).put("2 NY", 4606).begin("small_arms", "Santa Anna")
    assert field.refusal(fire("TulCrsr b", "1 SC")) == "CH-45"
    assert field.begin("shock", "Santa Anna").refusal(declare((4606, "TulCrsr b"))) == "CH-45"
    assert [shock.hex for shock in field.play(Done()).state.shocks] == [4506]


@pytest.mark.rule("CH-45", "CH-42", "CH-43")
@pytest.mark.parametrize(("name", "total"), [("TulCrsr b", 3 + 2), ("LtMtVC", 3 - 2 + 3)])
def test_what_a_charge_adds(name, total):
    field = charged(name)
    state, horse, foe = field.state, field.unit(name), field.unit("1 SC")
    assert added(assaults.check(state, [horse], [foe])) == total
    assert added(assaults.defender_check(state, foe, [horse])) == 1 + 1


@pytest.mark.rule("CH-45")
def test_a_charge_that_is_driven_back_does_not_shock_but_is_still_blown():
    field = drawn_up().mark("1 SC", facing=SW).put("2 NY", 4606, SW)
    field.play(move("TulCrsr b", 4503, 4504, 4505, facing=NE, charge=4506))
    field.play(fire("1 SC", "TulCrsr b"), fire("2 NY", "TulCrsr b"), dice=[5, 5, 0])
    assert field.unit("TulCrsr b").hex != 4505
    assert field.begin("shock", "Santa Anna").step is None
    assert field.unit("TulCrsr b").blown


@pytest.mark.rule("CH-45", "CH-44")
def test_a_charge_must_advance_and_is_blown_until_it_has_rested_for_an_activation():
    field = charged().begin("shock", "Santa Anna").play(Done(), c.ResolveShock(4506), dice=[0, 0, 1])
    assert field.refusal(advance()) == "CH-44"
    field.play(advance("TulCrsr b", facing=NE)).run("rally", "end_activation").post("Santa Anna", 4706)

    def condition():
        return field.unit("TulCrsr b").blown, field.unit("TulCrsr b").disordered

    assert condition() == (True, True)
    assert assaults.why_not_shock(field.activate(CAVALRY).state, field.unit("TulCrsr b")).rule == "CH-45"
    field.skip_to("mexican_move").play(move("TulCrsr b", 4505, facing=SW)).skip_to(None)
    assert condition() == (True, True)
    field.activate(CAVALRY).skip_to(None)
    assert condition() == (False, True)
    field.activate(CAVALRY).skip_to(None, dice=[0])
    assert condition() == (False, False)


@pytest.mark.rule("CH-45")
def test_the_log_follows_a_charge_until_the_horses_are_rested():
    field = charged().begin("blown", "Santa Anna").run("end_activation").begin("rally", "Santa Anna")
    assert field.told() == [
        "CH-45 TulCrsr b charges to 4505",
        "CH-45 TulCrsr b is blown by its charge",
        "CH-45 TulCrsr b rests its horses",
    ]


@pytest.mark.rule("CH-45", "CH-49")
def test_a_charge_that_retreats_has_lost_its_target_and_any_other_keeps_its_own():
    field, other = charged(), (unit_id("LtMtVC"), 4606)
    field.state.charges += (other,)
    field.state.retreats = (Retreat(unit_id("TulCrsr b"), 4506, optional=False),)
    assert field.run("fall_back").state.charges == ((unit_id("TulCrsr b"), NOWHERE), other)


@pytest.mark.rule("CH-45", "CH-29")
def test_a_charge_of_one_hex_must_pay_for_its_turns():
    field = drawn_up(start=4504, facing=SW)
    way = passage.Passage(field.state, field.unit("TulCrsr b"), 4506)
    way.allowance = 2
    with pytest.raises(IllegalCommand, match="That costs 3"):
        way.course(move("TulCrsr b", 4505, facing=NE, charge=4506))
