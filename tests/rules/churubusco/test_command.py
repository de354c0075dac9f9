"""Who is in command, and how orders are changed."""

import pytest

from game.engine.commands import Done
from game.rules.churubusco import chain, passage, rolls
from game.rules.churubusco import commands as c
from game.rules.churubusco.state import ARMY, MEXICANS, Order, Status
from tests.rules.churubusco.field import NE, SW, Field, S, added, brigade_id, declare, fire, move, ride, unit_id

ADVANCE, ATTACK = Order


def give(name, order=ATTACK):
    return c.GiveOrders(brigade_id(name), order)


def roll(name):
    return c.RollOrders(brigade_id(name))


@pytest.mark.rule("CH-18")
@pytest.mark.parametrize(
    ("chief", "brigadier", "here", "in_command"),
    [
        ("Worth", "Clarke", 4506, True),
        ("Worth", "Clarke", 4507, False),
        ("Twiggs", "Riley", 4504, True),
        ("Twiggs", "Riley", 4505, False),
        ("Santa Anna", "Pérez", 4103, True),
        ("Santa Anna", "Pérez", 4506, False),
    ],
)
def test_a_brigadier_is_in_command_within_his_chiefs_range_whatever_lies_between(
    chief, brigadier, here, in_command
):
    field = Field().post(chief, 4501).post(brigadier, here).put("San Pat", 4502).put("3 US", 4503)
    assert field.run("begin_turn").standing(brigadier).in_command == in_command


@pytest.mark.rule("CH-18")
def test_a_brigadier_off_the_map_is_in_command():
    assert Field().post("Worth", 4718).run("begin_turn").standing("Garland").in_command


@pytest.mark.rule("CH-18")
def test_a_brigadier_is_judged_only_as_the_turn_begins():
    field = Field().post("Pillow", 4501).post("Shields", 4502).run("begin_turn")
    field.begin("move", "Shields").play(ride("Shields", 4506))
    assert chain.in_command(field.state, brigade_id("Shields"))
    assert not chain.in_command(field.run("begin_turn").state, brigade_id("Shields"))


@pytest.mark.rule("CH-19")
def test_command_reaches_troops_in_range_and_passes_along_a_chain_of_their_own_troops():
    field = Field().post("Shields", 4501).put("9 US a", 4505).put("9 US b", 4506).put("12 US", 4507)
    field.put("3rd Art", 4508).put("1 SC", 4509).put("3 US", 4608).put("2 NY", 4708).activate("Pillow")
    assert {unit.id for unit in field.state.units if unit.astray} == {unit_id("1 SC"), unit_id("2 NY")}


@pytest.mark.rule("CH-19")
def test_troops_are_judged_afresh_each_time_that_they_act():
    field = Field().post("Shields", 4501).put("1 SC", 4506).activate("Pillow").skip_to("us_move")
    assert field.play(ride("Shields", 4503)).unit("1 SC").astray
    assert not field.skip_to(None).activate("Pillow").unit("1 SC").astray


@pytest.mark.rule("CH-19")
def test_troops_out_of_command_neither_shock_nor_combine_their_fire():
    field = Field().put("4 US a", 3616, astray=True).put("4 US b", 3617).put("San Pat", 3716).attacking("Garland")
    assert field.begin("small_arms", "Garland").refusal(fire(["4 US a", "4 US b"], "San Pat")) == "CH-19"
    assert field.begin("shock", "Garland").refusal(declare((3716, "4 US a"))) == "CH-19"


@pytest.mark.rule("CH-19")
def test_troops_out_of_command_go_next_to_the_enemy_only_on_a_wall_or_at_the_bridge():
    field = Field().put("11 Line a", 4111, astray=True).put("3 US", 4213, NE).put("7 US", 3912, S)
    field.begin("move", "Pérez")
    assert field.refusal(move("11 Line a", 4112)) == "CH-19"
    assert field.cost("11 Line a", 4212) == 1
    assert field.cost("11 Line a", 4012, facing=S) == 4


@pytest.mark.rule("CH-21")
@pytest.mark.parametrize(
    ("percent", "name", "disordered", "advancing", "attacking"),
    [
        (50, "1 SC", False, 5, 3),
        (50, "1 SC", True, 4, 2),
        (50, "12 US", False, 6, 3),
        (66, "12 US", False, 6, 4),
        (50, "3rd Art", False, 7, 7),
    ],
)
def test_attack_orders_halve_the_allowance_of_troops(percent, name, disordered, advancing, attacking):
    field = Field(attack_ma_percent=str(percent)).put(name, 3616, disordered=disordered)
    assert passage.allowance(field.state, field.unit(name)) == advancing
    assert passage.allowance(field.attacking("Shields").state, field.unit(name)) == attacking


@pytest.mark.rule("CH-21")
def test_under_advance_a_unit_moves_or_fires_and_never_shocks():
    field = Field().put("Light", 3516).put("5 US a", 3617).put("San Pat", 3716).put("4 US a", 3717, SW)
    field.begin("move", "Clarke").play(move("Light", 3616))
    assert field.begin("small_arms", "Clarke").refusal(fire("Light", "San Pat")) == "CH-21"
    assert field.play(fire("5 US a", "San Pat"), dice=[0]).logged("fire")
    assert (
        field.attacking("Garland").begin("shock", "Clarke", "Garland").refusal(declare((3716, "5 US a"))) == "CH-21"
    )


@pytest.mark.rule("CH-21")
def test_under_attack_a_unit_moves_fires_and_shocks():
    field = Field().put("Light", 3516).put("San Pat", 3716).attacking("Clarke")
    field.begin("move", "Clarke").play(move("Light", 3616))
    field.begin("small_arms", "Clarke").play(fire("Light", "San Pat"), dice=[0])
    assert field.begin("shock", "Clarke").play(declare((3716, "Light"))).step == "next_shock"


@pytest.mark.rule("CH-22")
def test_us_brigadiers_in_command_take_either_order_as_the_turn_begins():
    field = Field().post("Worth", 4501).post("Clarke", 4502).post("Garland", 4510).run("begin_turn")
    assert field.play(give("Clarke")).standing("Clarke").order is ATTACK
    assert field.refusal(give("Clarke")) == "CH-21"
    assert field.play(give("Clarke", ADVANCE)).standing("Clarke").order is ADVANCE
    assert field.refusal(give("Garland")) == "CH-22"
    assert field.refusal(give("Pérez")) == "CH-1"
    assert field.play(Done()).step == "choose_markers"


@pytest.mark.rule("CH-22")
def test_an_option_gives_the_same_to_mexicans_in_command():
    field = Field.opening(mexican_division_orders="true").play(Done(), Done(), Done())
    assert (field.step, field.seat) == ("division_orders", MEXICANS)
    assert field.play(give("Pérez")).standing("Pérez").order is ATTACK
    assert field.refusal(give("Rincón")) == "CH-22"


@pytest.mark.rule("CH-23")
@pytest.mark.parametrize(("name", "value"), [("Garland", 1), ("Clarke", 0), ("Pérez", -1)])
def test_a_roll_for_orders_adds_the_brigadiers_value_and_one_in_command(name, value):
    field = Field()
    assert added(rolls.orders(field.state, brigade_id(name))) == value + 1
    assert added(rolls.orders(field.brief(name, in_command=False).state, brigade_id(name))) == value


@pytest.mark.rule("CH-23")
@pytest.mark.parametrize(
    ("name", "before", "die", "after", "halted"),
    [
        ("Clarke", ADVANCE, 5, ATTACK, False),
        ("Clarke", ATTACK, 5, ADVANCE, False),
        ("Clarke", ADVANCE, 4, ADVANCE, False),
        ("Clarke", ADVANCE, 2, ADVANCE, False),
        ("Clarke", ATTACK, 1, ATTACK, True),
        ("Garland", ADVANCE, 0, ATTACK, False),
        ("Garland", ATTACK, 0, ATTACK, False),
        ("Torrejón", ATTACK, 1, ADVANCE, True),
    ],
)
def test_what_comes_of_a_roll_for_orders(name, before, die, after, halted):
    field = Field().brief(name, order=before, in_command=False).begin("orders", name).play(roll(name), dice=[die])
    assert (field.standing(name).order, bool(field.state.halted)) == (after, halted)


@pytest.mark.rule("CH-23")
def test_the_score_that_changes_orders_can_be_tuned():
    check = rolls.orders(Field(orders_target="7").state, brigade_id("Clarke"))
    assert [check.outcome(die) for die in (5, 6)] == [rolls.NO_CHANGE, rolls.CHANGE]


@pytest.mark.rule("CH-23")
def test_a_brigade_rolls_once_and_if_it_is_halted_neither_it_nor_its_brigadier_moves():
    field = Field.opening().activate(ARMY).play(roll("Pérez"), dice=[0])
    assert [field.refusal(each) for each in (roll("Pérez"), roll("Santa Anna"), give("Rincón"))] == ["CH-23"] * 3
    field.skip_to("mexican_move")
    for command in (move("3 Ligero b", 4311), move("3 Ligero b", facing=NE), ride("Pérez", 4111)):
        assert field.refusal(command) == "CH-23"
    field.play(move("3 Ligero b", facing=SW), move("Indep 3", 4205))
    assert not field.skip_to(None).state.halted


@pytest.mark.rule("CH-54", "CH-18", "CH-19")
def test_those_under_a_fallen_leader_are_out_of_command():
    field = Field().put("1 SC", 4501).post("Shields", 4501, status=Status.LOST).post("Pillow", 4501)
    assert field.activate("Pillow").unit("1 SC").astray
    assert field.step == "us_move"
    field = Field().post("Worth", 4501, status=Status.LOST).post("Clarke", 4501).post("Garland", 4501)
    assert field.activate("Worth").step == "next_brigade"


@pytest.mark.rule("CH-54")
def test_a_brigade_without_a_leader_cannot_change_its_orders():
    field = Field().post("Clarke", 4501, status=Status.LOST).begin("orders", "Clarke", "Garland")
    assert [field.refusal(command) for command in (roll("Clarke"), give("Clarke"))] == ["CH-54", "CH-54"]


@pytest.mark.rule("CH-10", "CH-22", "CH-23")
def test_the_log_tells_each_change_of_orders_and_by_what_rule():
    field = Field().run("begin_turn").play(give("Smith")).begin("orders", "Clarke", "Garland").play(give("Garland"))
    field.play(roll("Clarke"), dice=[4]).begin("orders", "Pérez").play(roll("Pérez"), dice=[1])
    assert field.told("orders") == [
        "CH-22 Smith's brigade takes Attack orders",
        "CH-10 Garland's brigade takes Attack orders",
        "CH-23 Clarke's brigade takes Attack orders (+ 1 = 5, change)",
        "CH-23 Pérez's brigade keeps its Advance orders (it cannot move)",
    ]


@pytest.mark.rule("CH-1")
@pytest.mark.parametrize("number", [-1, 9])
def test_orders_are_for_a_brigade_that_there_is(number):
    field = Field().begin("orders", "Pérez")
    assert field.refusal(c.RollOrders(number)) == field.refusal(c.GiveOrders(number, ATTACK)) == "CH-1"


@pytest.mark.rule("CH-52")
def test_a_brigade_that_has_only_its_guns_left_takes_no_orders():
    field = Field().mark("3 US", status=Status.LOST, strength=0).mark("1 Art", status=Status.LOST, strength=0)
    assert field.begin("orders", "Smith", "Riley").refusal(roll("Smith")) == "CH-52"


@pytest.mark.rule("CH-19")
def test_command_passes_over_no_gap_in_the_chain():
    field = Field().post("Shields", 4501).put("9 US a", 4505).put("9 US b", 4507)
    assert chain.strays(field.state, brigade_id("Shields")) == {unit_id("9 US b")}
