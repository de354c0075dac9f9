"""Disorder, rout, collapse and recovery."""

import pytest

from game.rules.churubusco import commands as c
from game.rules.churubusco import results, rolls
from game.rules.churubusco.state import Order, Status
from tests.rules.churubusco.field import NE, NW, Field, N, S, added, brigade_id, fire, move

SMALL_D, BIG_D, ONE_D, TWO_D = 0, 1, 4, 7  # what the volley of `under_fire` rolls for each result


def under_fire(name="Light", field=None, **marks):
    """A unit in 3716, with its back to ten prepared SP."""
    field = (field or Field()).put(name, 3716, **marks).put("11 Line a", 3616).put("11 Line b", 3617)
    return field.begin("small_arms", "Pérez")


def volley(field, *dice, at="Light"):
    return field.play(fire(["11 Line a", "11 Line b"], at), dice=dice)


def routed(field, *names):
    for name in names:
        field.mark(name, status=Status.ROUTED, disordered=True, strength=field.unit(name).strength - 1)
    return field


@pytest.mark.rule("CH-46")
@pytest.mark.parametrize(
    ("dice", "strength", "disordered"),
    [([SMALL_D, 7], 5, False), ([SMALL_D, 8], 5, True), ([BIG_D], 5, True), ([ONE_D], 4, True), ([TWO_D], 3, True)],
)
def test_the_results_of_fire_on_a_unit_in_good_order(dice, strength, disordered):
    unit = volley(under_fire("3 US"), *dice, at="3 US").unit("3 US")
    assert (unit.strength, unit.disordered, unit.hex) == (strength, disordered, 3716)


@pytest.mark.rule("CH-46")
def test_a_disordered_unit_checks_at_its_lower_cohesion_and_failure_is_a_second_disorder():
    assert volley(under_fire(disordered=True), SMALL_D, 6).unit("Light").hex == 3716
    assert volley(under_fire(disordered=True), SMALL_D, 7, 0).unit("Light").hex != 3716


@pytest.mark.rule("CH-46")
def test_a_unit_with_no_strength_left_is_destroyed():
    unit = volley(under_fire(strength=1, disordered=True), TWO_D).unit("Light")
    assert (unit.status, unit.strength, unit.hex) == (Status.LOST, 0, 0)


@pytest.mark.rule("CH-47")
@pytest.mark.parametrize(
    ("margin", "die", "strength", "status"),
    [
        (4, 5, 5, Status.PRESENT),
        (4, 6, 4, Status.PRESENT),
        (4, 8, 4, Status.PRESENT),
        (4, 9, 4, Status.ROUTED),
        (3, 8, 4, Status.ROUTED),
        (5, 9, 4, Status.PRESENT),
    ],
)
def test_a_second_disorder(margin, die, strength, status):
    field = under_fire("7 US", Field(rout_margin=str(margin)), disordered=True)
    unit = volley(field, BIG_D, die, at="7 US").unit("7 US")
    assert (unit.strength, unit.status) == (strength, status)
    assert unit.hex != 3716


@pytest.mark.rule("CH-50")
def test_a_rout_tests_the_steady_friendly_troops_beside_it():
    field = Field().put("5 US a", 3715).put("3 US", 3717).put("8 US a", 3816, disordered=True).put("3rd Art", 3817)
    field = volley(under_fire("7 US", field.put("1 SC", 3916), disordered=True), BIG_D, 9, 8, 7, at="7 US")
    assert [field.unit(name).disordered for name in ("5 US a", "3 US", "3rd Art", "1 SC")] == [
        True,
        False,
        False,
        False,
    ]
    assert field.unit("8 US a").hex == 3816


@pytest.mark.rule("CH-50")
def test_guns_and_a_last_strength_point_that_rout_are_gone_for_good():
    assert volley(under_fire("3 Vol Art", disordered=True), BIG_D, 9, at="3 Vol Art").unit("3 Vol Art")[1:3] == (
        0,
        "lost",
    )
    assert volley(under_fire(strength=1, disordered=True), BIG_D, 9).unit("Light")[1:3] == (0, "lost")


@pytest.mark.rule("CH-50")
@pytest.mark.parametrize(("die", "here"), [(6, 4505), (7, 0)])
def test_a_routed_unit_that_passes_its_check_returns_to_its_brigadier_facing_the_enemy(die, here):
    field = routed(Field(), "Light").post("Clarke", 4505).put("San Pat", 4205).put("Hussars", 4718)
    unit = field.run("end_turn", dice=[die]).unit("Light")
    assert (unit.hex, unit.disordered, unit.strength) == (here, True, 3)
    assert not here or unit.facing == S


@pytest.mark.rule("CH-50")
@pytest.mark.parametrize(
    ("leader", "others", "here"),
    [
        pytest.param(4505, {"5 US a": 4505}, 4405, id="no room"),
        pytest.param(4405, {"5 US a": 4405}, 4404, id="the other bank"),
        pytest.param(4012, {}, 3911, id="a wall"),
        pytest.param(4105, {}, 4005, id="the convent"),
        pytest.param(4505, {"San Pat": 4405}, 4506, id="beside the enemy"),
    ],
)
def test_where_a_routed_unit_will_not_re_form(leader, others, here):
    field = routed(Field(), "Light").post("Clarke", leader)
    for name, there in others.items():
        field.put(name, there)
    assert field.run("end_turn", dice=[0]).unit("Light").hex == here


@pytest.mark.rule("CH-50")
def test_a_routed_unit_with_no_place_in_its_brigadiers_range_waits():
    field = routed(Field(), "1 Art").post("Smith", 4701, succession=1).put("San Pat", 4602).put("Bravos 1", 4603)
    assert field.run("end_turn", dice=[0]).unit("1 Art").status is Status.ROUTED


@pytest.mark.rule("CH-51")
def test_collapse_comes_at_half_strength_and_is_not_itself_a_d():
    field = volley(under_fire(), TWO_D)
    assert (field.unit("Light").hex, field.unit("Light").disordered) == (3716, True)
    assert field.logged("loss")[0].text == "Light loses 2 SP and collapses"
    assert volley(under_fire("3 US"), TWO_D, at="3 US").logged("loss")[0].text == "3 US loses 2 SP"


@pytest.mark.rule("CH-51")
@pytest.mark.parametrize(("die", "status"), [(6, Status.PRESENT), (7, Status.ROUTED)])
def test_a_collapsed_unit_routs_on_any_score_above_nought(die, status):
    assert volley(under_fire(strength=3, disordered=True), ONE_D, die).unit("Light").status is status


@pytest.mark.rule("CH-51")
def test_a_collapsed_unit_never_rallies_and_guns_never_collapse():
    field = Field().put("1 SC", 3616, strength=2, disordered=True).put("3rd Art", 3616, strength=1, disordered=True)
    field.begin("rally", "Shields", dice=[0])
    assert (field.unit("1 SC").disordered, field.unit("3rd Art").disordered) == (True, False)


@pytest.mark.rule("CH-52")
@pytest.mark.parametrize(
    ("percent", "left", "spent"), [(50, 4, False), (50, 3, True), (60, 3, False), (40, 4, True)]
)
def test_a_brigade_is_ineffective_when_half_of_it_is_lost_or_routed(percent, left, spent):
    field = routed(Field(us_ineffective_percent=str(percent)), "7 US").put("2 US a", 3616, strength=left)
    standing = field.attacking("Riley").run("end_turn", dice=[9]).standing("Riley")
    assert (standing.ineffective, standing.order) == (spent, Order.ADVANCE if spent else Order.ATTACK)


@pytest.mark.rule("CH-52")
@pytest.mark.parametrize(("percent", "spent"), [(50, False), (30, True)])
def test_the_mexicans_have_a_limit_of_their_own_and_lost_guns_do_not_count(percent, spent):
    field = Field(mexican_ineffective_percent=str(percent))
    for name in ("Bravos 1", "Indep 1", "San Pat", "4-pdr", "6-pdr", "8-pdr a"):
        field.mark(name, status=Status.LOST, strength=0)
    assert field.run("end_turn").standing("Rincón").ineffective == spent


@pytest.mark.rule("CH-52")
def test_an_ineffective_brigade_keeps_to_advance_and_its_units_and_guns_are_shakier():
    field = Field().brief("Smith", ineffective=True).put("3 US", 3616).put("K, 1US a", 3616)
    for name in ("3 US", "K, 1US a"):
        assert added(rolls.cohesion(field.state, field.unit(name))) == 1
    assert added(rolls.second_disorder(field.state, field.mark("3 US", disordered=True).unit("3 US"))) == 1 - 6
    assert field.begin("orders", "Smith", "Riley").refusal(c.RollOrders(brigade_id("Smith"))) == "CH-52"
    assert field.run("begin_turn").refusal(c.GiveOrders(brigade_id("Smith"), Order.ATTACK)) == "CH-52"


@pytest.mark.rule("CH-52")
def test_a_brigade_recovers_when_its_routed_units_return():
    field = routed(Field(), "3 US").post("Smith", 3616).run("end_turn", dice=[9])
    assert field.standing("Smith").ineffective
    assert field.run("end_turn", dice=[6]).standing("Smith").ineffective
    assert not field.run("end_turn", dice=[5]).standing("Smith").ineffective


@pytest.mark.rule("CH-53")
@pytest.mark.parametrize(
    ("shift", "leader", "attacking", "astray", "needs"),
    [
        (0, 3618, [], False, 6),
        (0, 3617, [], False, 7),
        (0, 3616, [], False, 7),
        (0, 3618, ["Clarke"], False, 5),
        (0, 3618, [], True, 5),
        (1, 3618, [], False, 5),
        (-1, 3618, [], False, 7),
    ],
)
def test_what_a_unit_needs_to_rally(shift, leader, attacking, astray, needs):
    for die in (needs, needs + 1):
        field = (
            Field(rally_shift=str(shift)).put("Light", 3616, disordered=True, astray=astray).post("Clarke", leader)
        )
        unit = field.attacking(*attacking).begin("rally", "Clarke", dice=[die]).unit("Light")
        assert (unit.disordered, unit.hex) == (die > needs, 3616)


@pytest.mark.rule("CH-53")
def test_only_an_idle_unit_away_from_the_enemy_rallies():
    field = Field().put("San Pat", 3716).put("4-pdr", 4510)
    places = {"Light": 4501, "5 US a": 3516, "8 US a": 4509, "6 US a": 4701, "3 US": 4703}
    for name, here in places.items():
        field.put(name, here, disordered=True)
    field.begin("move", "Clarke").play(move("Light", 4502, facing=NE), move("6 US a", facing=NW))
    field.begin("small_arms", "Clarke").play(fire("5 US a", "San Pat"), dice=[0]).begin("rally", "Clarke", dice=[0])
    assert [name for name in places if not field.unit(name).disordered] == ["6 US a"]


@pytest.mark.rule("CH-53")
def test_a_unit_that_has_shocked_does_not_rally():
    field = Field().put("Light", 3616, disordered=True).put("4-pdr", 3716).shock(3716, "Light", dice=[0])
    assert field.play(c.Advance(())).begin("rally", "Clarke").unit("Light").disordered


@pytest.mark.rule("CH-46", "CH-47", "CH-50", "CH-51")
@pytest.mark.parametrize(
    ("marks", "dice", "lines"),
    [
        ({}, [SMALL_D, 7], ["CH-46 Light checks its cohesion of 7 (passes)"]),
        ({}, [SMALL_D, 8], ["CH-46 Light checks its cohesion of 7 (fails: disordered)"]),
        ({}, [ONE_D], ["CH-46 Light loses 1 SP", "CH-46 Light is disordered"]),
        ({}, [TWO_D], ["CH-51 Light loses 2 SP and collapses"]),
        ({"strength": 2, "disordered": True}, [TWO_D], ["CH-46 Light is destroyed"]),
        (
            {"disordered": True},
            [SMALL_D, 7, 0],
            [
                "CH-46 Light checks its cohesion of 6 (fails)",
                "CH-47 Light is disordered again (- 6 = -6, retreat)",
                "CH-49 Light retreats to 3816",
            ],
        ),
        (
            {"strength": 3, "disordered": True},
            [ONE_D, 7],
            [
                "CH-51 Light loses 1 SP and collapses",
                "CH-47 Light is disordered again (- 6 = 1, rout)",
                "CH-50 Light routs, losing 1 SP",
            ],
        ),
        (
            {"strength": 2, "disordered": True},
            [ONE_D, 7],
            [
                "CH-46 Light loses 1 SP",
                "CH-47 Light is disordered again (- 6 = 1, rout)",
                "CH-50 Light routs, and is no more",
            ],
        ),
    ],
)
def test_the_log_follows_a_result_to_its_end(marks, dice, lines):
    assert volley(under_fire(**marks), *dice).told()[1:] == lines


@pytest.mark.rule("CH-46")
@pytest.mark.parametrize(("dice", "kind"), [([SMALL_D, 7], "check"), ([SMALL_D, 8], "disorder")])
def test_a_check_is_told_as_a_disorder_only_if_it_disorders(dice, kind):
    assert [event.kind for event in volley(under_fire(), *dice).events if event.rule == "CH-46"] == [kind]


@pytest.mark.rule("CH-46", "CH-52")
@pytest.mark.parametrize("ineffective", [False, True])
@pytest.mark.parametrize("name", ["San Pat", "Light", "GuanAct"])
def test_the_quick_count_of_failing_faces_agrees_with_the_check(name, ineffective):
    field = Field().put(name, 3616, disordered=name == "GuanAct")
    field.state.brigades = [each._replace(ineffective=ineffective) for each in field.state.brigades]
    for figure in range(-2, 3):
        check = results.check_after(field.state, field.unit(name), f"d{figure:+}")
        assert rolls.failing_faces(field.state, field.unit(name), figure) == 10 * check.chance(rolls.FAILS)


@pytest.mark.rule("CH-50", "CH-52", "CH-53")
def test_the_log_tells_of_recovery():
    field = routed(Field(), "3 US").post("Smith", 3616).run("end_turn", dice=[9]).run("end_turn", dice=[0])
    field.begin("rally", "Smith", dice=[9]).begin("rally", "Smith", dice=[0])
    assert field.told("check", "return", "ineffective", "rally") == [
        "CH-50 3 US is still in flight (needing 6 or less)",
        "CH-52 Smith's brigade is combat ineffective (5 of its 9 SP are lost or routed.)",
        "CH-50 3 US re-forms at 3616 (+ 1 = 1, needing 6 or less)",
        "CH-52 Smith's brigade is fit to fight again (1 of its 9 SP are lost or routed.)",
        "CH-53 3 US fails to rally (- 1 = 8, needing 6 or less)",
        "CH-53 3 US rallies (- 1 = -1, needing 6 or less)",
    ]


@pytest.mark.rule("CH-50", "CH-26", "CH-13")
def test_a_unit_that_re_forms_among_friends_faces_as_they_do_and_counts_as_entering_the_hex():
    field = routed(Field(), "9 US a").put("12 US", 4505, NW).post("Shields", 4505).put("San Pat", 4205)
    assert field.run("end_turn", dice=[0]).unit("9 US a")[3:6] == (4505, False, NW)
    assert field.state.crossed == 1


@pytest.mark.rule("CH-53", "CH-19")
def test_attack_orders_do_not_hinder_the_rally_of_guns():
    field = Field().put("3rd Art", 3616, disordered=True).attacking("Shields")
    assert added(rolls.rally(field.state, field.unit("3rd Art"))) == 0


@pytest.mark.rule("CH-50", "CH-41")
def test_a_unit_that_re_forms_faces_the_nearest_enemy_on_the_map_and_not_guns_off_it():
    field = routed(Field(), "San Pat").post("Rincón", 3402).put("3rd Art", 3202).put("Light", 3802)
    assert field.run("end_turn", dice=[0]).unit("San Pat")[3:6] == (3402, False, N)
