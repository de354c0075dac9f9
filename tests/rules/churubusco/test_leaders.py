"""Leaders move, fall and are replaced."""

import pytest

from game.engine.commands import Done
from game.rules.churubusco import commands as c
from game.rules.churubusco.state import ARMY, CAVALRY, Status
from tests.rules.churubusco.field import NE, SE, Field, S, declare, fire, move, ride


def names(field, *posts):
    return [field.state.terms.leader_name(field.leader(post)) for post in posts]


def guarded():
    return Field().post("Santa Anna", 4504).put("Hussars", 4504, NE).post("Pérez", 4212)


@pytest.mark.rule("CH-24")
def test_a_leader_has_an_allowance_of_eight():
    field = Field().post("Clarke", 4501).begin("move", "Clarke")
    assert field.refusal(ride("Clarke", 4506)) == "CH-24"
    assert field.play(ride("Clarke", 4505)).leader("Clarke").hex == 4505
    assert field.refusal(ride("Clarke", 4504)) == "CH-24"


@pytest.mark.rule("CH-24")
def test_a_leader_neither_enters_nor_passes_an_enemy_but_ignores_his_front():
    field = Field().post("Clarke", 4501).put("San Pat", 4502, S).begin("move", "Clarke")
    assert [field.refusal(ride("Clarke", here)) for here in (4502, 4505)] == ["CH-24", "CH-24"]
    assert field.play(ride("Clarke", 4404)).leader("Clarke").hex == 4404


@pytest.mark.rule("CH-24")
def test_a_brigadier_moves_with_his_brigade_a_division_commander_once_an_activation_and_scott_once_a_turn():
    field = Field()
    for name in ("Scott", "Worth", "Clarke", "Garland", "Twiggs"):
        field.post(name, 4504)

    def first_brigade():
        return field.activate("Worth").play(Done(), c.Activate(1)).skip_to("us_move")

    first_brigade().play(ride("Clarke", 4505), ride("Worth", 4505), ride("Scott", 4505))
    assert [field.refusal(ride(name, 4506)) for name in ("Garland", "Twiggs", "Pillow")] == ["CH-24"] * 3
    field.play(Done()).skip_to("us_move").play(ride("Garland", 4505))
    assert field.refusal(ride("Worth", 4506)) == "CH-24"
    field.play(Done())
    assert first_brigade().play(ride("Worth", 4506)).refusal(ride("Scott", 4506)) == "CH-24"
    field.skip_to(None).run("begin_turn")
    assert first_brigade().play(ride("Scott", 4506)).leader("Scott").hex == 4506


@pytest.mark.rule("CH-25")
@pytest.mark.parametrize("marker", [ARMY, CAVALRY])
def test_the_hussars_move_only_with_santa_anna_on_either_marker(marker):
    field = guarded().activate(marker).skip_to("mexican_move")
    assert field.refusal(move("Hussars", 4505)) in ("CH-25", "CH-17")
    assert field.refusal(ride("Santa Anna", 4506)) == "CH-25"
    assert field.refusal(ride("Santa Anna", 4507, move("Hussars", 4505))) == "CH-25"
    assert field.refusal(ride("Santa Anna", 4505, move("LtMtVC", 4505))) == "CH-25"
    field.play(ride("Santa Anna", 4507, move("Hussars", 4505, 4506, facing=NE)))
    assert (field.leader("Santa Anna").hex, field.unit("Hussars").hex) == (4507, 4506)


@pytest.mark.rule("CH-25")
def test_santa_anna_and_the_hussars_move_once_a_turn():
    field = guarded().put("LtMtVC", 4701).activate(ARMY).skip_to("mexican_move").play(ride("Santa Anna", 4505))
    field.skip_to(None).activate(CAVALRY).skip_to("mexican_move")
    assert field.refusal(ride("Santa Anna", 4506, move("Hussars", 4505))) == "CH-24"


@pytest.mark.rule("CH-25")
def test_santa_anna_is_free_while_the_hussars_are_off_the_map():
    field = guarded().mark("Hussars", status=Status.ROUTED, hex=0).begin("move", "Pérez")
    assert field.play(ride("Santa Anna", 4508)).leader("Santa Anna").hex == 4508


@pytest.mark.rule("CH-25", "CH-54")
def test_santa_anna_is_never_hit_and_goes_with_the_hussars_when_they_retreat():
    field = guarded().mark("Hussars", disordered=True).put("3 US", 4503, SE).begin("small_arms", "Smith")
    field.play(fire("3 US", "Hussars"), dice=[7, 0])
    assert field.unit("Hussars").strength == 1
    assert field.leader("Santa Anna").hex == field.unit("Hussars").hex != 4504


@pytest.mark.rule("CH-25")
def test_the_hussars_never_shock():
    field = guarded().put("3 US", 4505).put("LtMtVC", 4605, S).attacking("Santa Anna").begin("shock", "Santa Anna")
    assert field.refusal(declare((4505, "Hussars"))) == "CH-25"


@pytest.mark.rule("CH-54")
@pytest.mark.parametrize(
    ("faces", "dice", "fallen"),
    [(1, [1, 0], ["Clarke"]), (1, [0, 9], ["Worth"]), (2, [1, 2], ["Worth"]), (0, [0, 0], [])],
)
def test_each_leader_in_the_hex_rolls_when_a_unit_loses_strength(faces, dice, fallen):
    field = Field(leader_hit_faces=str(faces)).put("Light", 3716).put("San Pat", 3616)
    field.post("Worth", 3716).post("Clarke", 3716).post("Garland", 3717).begin("small_arms", "Rincón")
    field.play(fire("San Pat", "Light"), dice=[7, *dice])
    assert [name for name in ("Worth", "Clarke", "Garland") if field.leader(name).status is Status.LOST] == fallen


@pytest.mark.rule("CH-54")
def test_a_leader_runs_no_risk_from_disorder_or_rout():
    field = Field().put("Light", 3716, disordered=True, strength=2).put("San Pat", 3616).post("Clarke", 3716)
    field.begin("small_arms", "Rincón").play(fire("San Pat", "Light"), dice=[4, 9])
    assert (field.unit("Light").status, field.leader("Clarke").hex) == (Status.ROUTED, 3716)


@pytest.mark.rule("CH-54")
@pytest.mark.parametrize(
    ("units", "refuge"),
    [
        ({"11 Line a": 4508, "11 Line b": 4708, "San Pat": 4706}, 4508),
        ({"11 Line a": 4707, "11 Line b": 4508}, 4508),
        ({"San Pat": 4212}, 4212),
    ],
)
def test_a_leader_who_is_ridden_over_escapes_to_his_nearest_unit(units, refuge):
    field = Field().post("Pérez", 4505).put("3 US", 4504, NE)
    for name, here in units.items():
        field.put(name, here)
    field.begin("move", "Smith").play(move("3 US", 4505, 4506, facing=NE))
    assert field.leader("Pérez").hex == refuge


@pytest.mark.rule("CH-54")
def test_a_replacement_joins_the_unit_nearest_to_where_the_last_man_fell():
    field = Field().post("Pérez", 4505, status=Status.LOST).put("11 Line a", 4212).put("11 Line b", 4508)
    leader = field.put("San Pat", 4505).run("end_turn").leader("Pérez")
    assert (leader.status, leader.hex, field.state.terms.officer(leader).range) == (Status.PRESENT, 4508, 2)


@pytest.mark.rule("CH-54")
@pytest.mark.parametrize(
    ("fallen", "after"),
    [
        (["Garland"], ["Scott", "Worth", "Belton"]),
        (["Worth"], ["Scott", "Garland", "Belton"]),
        (["Scott"], ["Worth", "Garland", "Belton"]),
        (["Scott", "Worth"], ["Scott's successor", "Garland", "Belton"]),
        (["Worth", "Garland"], ["Scott", "Worth's successor", "Belton"]),
    ],
)
def test_a_promotion_brings_up_the_next_man_at_once(fallen, after):
    field = Field().put("4 US a", 3616)
    for name in ("Scott", "Worth", "Garland"):
        field.post(name, 3616, status=Status.LOST if name in fallen else Status.PRESENT)
    assert names(field.run("end_turn"), "Scott", "Worth", "Garland") == after
    assert {field.leader(name).status for name in ("Scott", "Worth", "Garland")} == {Status.PRESENT}


@pytest.mark.rule("CH-54")
def test_when_a_replacement_falls_an_unnamed_officer_takes_his_values():
    field = Field().put("3 US", 3616).post("Smith", 3616, status=Status.LOST, succession=1).run("end_turn")
    assert names(field, "Smith") == ["Smith's successor"]
    assert field.state.terms.officer(field.leader("Smith")).range == 2


@pytest.mark.rule("CH-54")
def test_a_leader_with_no_troops_to_escape_to_is_lost():
    field = Field().post("Pérez", 4505).put("3 US", 4504, NE).begin("move", "Smith").play(move("3 US", 4505))
    assert field.leader("Pérez").status is Status.LOST
    assert field.told("leader_lost") == ["CH-54 Pérez has no troops to ride to"]


@pytest.mark.rule("CH-25", "CH-54")
def test_santa_anna_escapes_to_the_hussars_though_others_are_as_near():
    field = Field().post("Santa Anna", 4505).put("Hussars", 4606).put("LtMtVC", 4406).put("3 US", 4504, NE)
    field.begin("move", "Smith").play(move("3 US", 4505))
    assert field.told("leader_move") == ["CH-54 Santa Anna rides clear to 4606"]


@pytest.mark.rule("CH-24", "CH-54")
def test_the_log_tells_who_rides_who_falls_and_who_takes_over():
    field = Field().put("Light", 3716).put("San Pat", 3616).post("Worth", 3716).post("Clarke", 3717)
    field.begin("move", "Clarke").play(ride("Clarke", 3716)).begin("small_arms", "Rincón")
    field.play(fire("San Pat", "Light"), dice=[7, 1, 0]).run("end_turn")
    field.post("Clarke", 3716, status=Status.LOST, succession=1).post("Santa Anna", 3616, status=Status.LOST)
    assert field.run("end_turn").told("leader_move", "leader_lost", "leader_spared", "replacement") == [
        "CH-24 Clarke rides to 3716",
        "CH-54 Worth is unhurt",
        "CH-54 Clarke falls",
        "CH-54 Abercrombie takes over from Clarke",
        "CH-54 Another officer takes over from Abercrombie",
        "CH-54 Santa Anna rejoins his army",
    ]
    assert field.logged("leader_move")[0].facts["path"] == "3717,3716"


@pytest.mark.rule("CH-54")
def test_a_man_who_has_been_replaced_already_is_not_promoted():
    field = Field().put("4 US a", 3616).post("Worth", 3616, status=Status.LOST).post("Garland", 3616, succession=1)
    assert names(field.run("end_turn"), "Worth", "Garland") == ["Worth's successor", "Belton"]


@pytest.mark.rule("CH-2")
@pytest.mark.parametrize("post", [-1, 13])
def test_there_is_no_leader_before_the_first_or_after_the_last(post):
    assert guarded().begin("move", "Pérez").refusal(c.MoveLeader(post, 4505)) == "CH-2"
