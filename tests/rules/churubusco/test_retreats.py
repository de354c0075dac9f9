"""Falling back, or holding a wall instead."""

import pytest

from game.rules.churubusco import commands as c
from game.rules.churubusco import results
from game.rules.churubusco.state import MEXICANS, US, Retreat, Spot, Status
from tests.rules.churubusco.field import NE, NW, SE, SW, Field, N, S, fire, foot, unit_id

FRIENDS = ["4 US a", "4 US b", "5 US a", "8 US a", "3 US", "7 US", "2 US a", "1 SC", "2 NY", "1 Art"]
FOES = ["11 Line a", "11 Line b", "11 Line c", "San Pat", "Bravos 1", "Indep 1", "Bravos 2", "Indep 2"]


def driven(field, name, cause):
    field.mark(name, disordered=True).state.retreats = (Retreat(unit_id(name), cause, optional=False),)
    return field.run("fall_back").unit(name)


def among(start, friends=(), foes=()):
    """Light with others about it. The foes have collapsed, so that they have no front."""
    field = Field().put("Light", start, SE)
    for name, here in zip(FRIENDS, friends, strict=False):
        field.put(name, here)
    for name, here in zip(FOES, foes, strict=False):
        field.put(name, here, strength=1, disordered=True)
    return field


def stormed(**settings):
    return Field(**settings).put("Light", 3911).put("1 Ligero a", 4012, S)


@pytest.mark.rule("CH-48")
@pytest.mark.parametrize("place", [4012, foot(4012)])
@pytest.mark.parametrize(
    ("name", "firer", "brigade", "seat"),
    [("7 US", "San Pat", "Rincón", US), ("3 Ligero a", "3 US", "Smith", MEXICANS)],
)
@pytest.mark.parametrize("stay", [True, False])
def test_either_side_may_hold_a_wall_against_a_second_disorder_but_keeps_its_loss(
    place, name, firer, brigade, seat, stay
):
    field = Field().put(name, place, disordered=True).put(firer, 3911).begin("small_arms", brigade)
    assert (field.play(fire(firer, name), dice=[5, 6]).step, field.seat) == ("hold_wall", seat)
    unit = field.play(c.HoldWall(stay)).unit(name)
    assert (unit.hex == 4012, unit.strength) == (stay, 4)


@pytest.mark.rule("CH-48")
def test_a_wall_does_not_save_a_unit_from_rout():
    field = Field().put("7 US", 4012, disordered=True).put("San Pat", 3911).begin("small_arms", "Rincón")
    assert field.play(fire("San Pat", "7 US"), dice=[5, 9]).unit("7 US").status is Status.ROUTED


@pytest.mark.rule("CH-48")
@pytest.mark.parametrize(("option", "step"), [("all", "hold_wall"), ("second_disorder", "advance")])
def test_the_option_says_whether_a_wall_can_be_held_against_the_shock_table(option, step):
    assert stormed(wall_retreats=option).shock(4012, "Light", dice=[0, 0, 7]).step == step


@pytest.mark.rule("CH-48")
def test_an_attacker_on_a_wall_may_refuse_a_second_disorders_retreat_but_not_the_tables():
    def sally(*dice):
        return Field().put("Light", 4011, NE, disordered=True).put("1 Ligero a", 4111, S).shock(4111, "Light", dice)

    assert sally(9, 0).step == "hold_wall"
    assert sally(0, 0, 4, 0).unit("Light").hex != 4011


@pytest.mark.rule("CH-49")
@pytest.mark.parametrize(
    ("start", "cause", "friends", "foes", "end"),
    [
        pytest.param(4505, 4504, [], [], 4406, id="the farthest, and then the lowest"),
        pytest.param(4505, 4504, [4406], [], 4506, id="one with room"),
        pytest.param(4505, 4504, [], [4406, 4506, 4606], 4405, id="no nearer will do"),
        pytest.param(4405, 4505, [], [4404], 4406, id="a dry hex before a farther ford"),
        pytest.param(4405, 4505, [], [4404, 4406, 4504], 4304, id="a ford if it must"),
        pytest.param(4701, 4501, [4702], [], 4703, id="through one friend"),
        pytest.param(4701, 4501, [4702, 4703], [4603], 4704, id="through two"),
        pytest.param(4701, 4501, [4702, 4703, 4704], [4603, 4604], 0, id="never through three"),
        pytest.param(4701, 4501, [], [4702], 0, id="never nearer, nor off the map"),
        pytest.param(4005, 3904, [], [4004, 3905, 4006, 4104], 0, id="never through the convent's wall"),
    ],
)
def test_where_a_unit_retreats(start, cause, friends, foes, end):
    field = among(start, friends, foes)
    for name in FRIENDS:
        field.mark(name, disordered=True)
    unit = driven(field, "Light", cause)
    assert (unit.hex, unit.status, unit.facing) == (end, Status.PRESENT if end else Status.ROUTED, SE)


@pytest.mark.rule("CH-49", "CH-38")
def test_a_retreat_shuns_an_enemys_front_and_draws_no_fire_if_it_cannot():
    assert driven(among(4505).put("Indep 3", 4407, NW), "Light", 4504).hex == 4606
    field = among(4701).put("Indep 3", 4703, SW)
    assert (driven(field, "Light", 4501).hex, field.step) == (4702, None)


@pytest.mark.rule("CH-49")
def test_between_equal_hexes_a_unit_retreats_towards_its_brigadier():
    assert driven(among(4505).post("Clarke", 4706), "Light", 4504).hex == 4606


@pytest.mark.rule("CH-49", "CH-26", "CH-7")
def test_a_unit_that_retreats_among_friends_takes_their_facing_and_level():
    field = Field().put("12 US", 3913).put("9 US a", foot(4013), NE).put("San Pat", 3912).put("Bravos 1", 4014)
    assert driven(field.put("Indep 1", 3914), "12 US", 3713)[3:6] == (4013, True, NE)


@pytest.mark.rule("CH-49")
def test_a_unit_retreats_once_though_both_the_table_and_a_second_disorder_say_so():
    field = (
        Field().put("2 NY", 3616).put("1 Ligero a", 3716, S, disordered=True).shock(3716, "2 NY", dice=[0, 0, 4, 0])
    )
    assert len(field.logged("retreat")) == 1


@pytest.mark.rule("CH-49", "CH-48")
@pytest.mark.parametrize(
    ("name", "here", "firer", "brigade", "after"),
    [
        ("4-pdr", 3611, "3rd Art", "Shields", (1, Spot(3611))),
        ("4-pdr", 4012, "3rd Art", "Shields", (2, Spot(4012))),
        ("3rd Art", 3211, "4-pdr", "Rincón", (1, Spot(3211))),
        ("3rd Art", 3611, "4-pdr", "Rincón", (2, Spot(3511))),
    ],
)
def test_guns_that_cannot_move_lose_a_gun_instead_unless_they_are_on_a_wall(name, here, firer, brigade, after):
    field = (
        Field()
        .put(name, here, disordered=True)
        .put(firer, 3812, S if here < 3812 else N)
        .begin("gun_fire", brigade)
    )
    unit = field.play(fire(firer, name), dice=[9, 0]).unit(name)
    assert (unit.strength, unit.spot) == after


@pytest.mark.rule("CH-48", "CH-49")
def test_the_log_tells_of_a_wall_that_is_held_and_of_a_unit_with_no_way_out():
    field = stormed().shock(4012, "Light", dice=[0, 0, 7])
    assert field.match.decisions[0].prompt == "1 Ligero a may hold the wall, or retreat."
    assert field.play(c.HoldWall(True)).told("hold") == ["CH-48 1 Ligero a holds the wall"]
    field = among(4701, foes=[4702])
    driven(field, "Light", 4501)
    assert field.told() == ["CH-50 Light routs, losing 1 SP (It has no way out.)"]


@pytest.mark.rule("CH-49", "CH-50")
def test_a_unit_that_routs_owes_no_retreat_and_the_others_still_do():
    field = Field().put("Light", 3616).put("5 US a", 4501)
    field.state.retreats = light, other = tuple(Retreat(unit_id(name), 3716, False) for name in ("Light", "5 US a"))
    results.remove(field.state, light.unit, Status.ROUTED)
    assert field.state.retreats == (other,)


@pytest.mark.rule("CH-48", "CH-49")
@pytest.mark.parametrize(("first", "second"), [(True, True), (True, False), (False, True)])
def test_two_reasons_make_one_retreat_from_the_first_cause_which_may_be_refused_only_if_both_may(first, second):
    state = Field().put("Light", 4013).state
    results.order_retreat(state, unit_id("Light"), 3913, may_hold=first)
    results.order_retreat(state, unit_id("Light"), 3912, may_hold=second)
    assert state.retreats == (Retreat(unit_id("Light"), 3913, optional=first and second),)
