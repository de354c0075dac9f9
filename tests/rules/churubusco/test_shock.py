"""A shock, from its declaration to the advance."""

import pytest

from game.engine.commands import Done
from game.rules.churubusco import assaults
from game.rules.churubusco import commands as c
from game.rules.churubusco.state import Spot, Status
from tests.rules.churubusco.field import NE, NW, SE, SW, Field, S, added, advance, declare, fire, foot, ids, unit_id


def duel(**settings):
    """Equals in the open: every modifier of the shock is nought."""
    return Field(**settings).put("2 NY", 3616).put("1 Ligero a", 3716, S)


def figures(field, attackers, there=3716):
    units = [field.state.units[number] for number in ids(attackers)]
    return added(assaults.check(field.state, units, field.state.troops_at(there)))


def plight(field, name, start):
    unit = field.unit(name)
    return unit.strength, unit.disordered, unit.hex != start


@pytest.mark.rule("CH-42")
def test_what_may_not_be_declared():
    field = duel().put("1 SC", 3617).put("San Pat", 3715).put("12 US", 3717, NE).put("3rd Art", 3617)
    field.put("9 US a", 3816, S, strength=1, disordered=True).attacking("Shields").begin("shock", "Shields")
    assert [
        field.refusal(declare(*each))
        for each in (
            [(3716, "2 NY"), (3715, "2 NY")],
            [(3716, "2 NY"), (3716, "1 SC")],
            [(3716, [])],
            [(3716, "12 US")],
            [(3717, "1 SC")],
            [(3716, "3rd Art")],
            [(3716, "15 US a")],
            [(3716, "9 US a")],
        )
    ] == [*["CH-42"] * 7, "CH-51"]


@pytest.mark.rule("CH-42")
def test_a_unit_shocks_only_a_hex_that_it_could_enter():
    field = Field().put("2 Line", 3912).put("7 Line", 3911).put("Light", 4012).attacking("Torrejón")
    assert field.begin("shock", "Torrejón").refusal(declare((4012, "2 Line"))) == "CH-42"
    assert field.play(declare((4012, "7 Line"))).step == "next_shock"


@pytest.mark.rule("CH-42")
def test_shocks_are_all_declared_and_then_fought_in_any_order():
    field = Field().put("2 NY", 3616).put("1 Ligero a", 3716).put("1 SC", 4501).put("San Pat", 4601)
    field.attacking("Shields").begin("shock", "Shields").play(declare((3716, "2 NY"), (4601, "1 SC")))
    assert field.refusal(c.ResolveShock(3715)) == "CH-42"
    assert field.refusal(Done()) == "CH-14"
    assert field.play(c.ResolveShock(4601), dice=[9]).refusal(c.ResolveShock(4601)) == "CH-42"
    assert field.play(c.ResolveShock(3716), dice=[9]).step is None


@pytest.mark.rule("CH-42")
@pytest.mark.parametrize(
    ("marks", "dice", "goes_in"),
    [({}, [6, 0, 0, 9], True), ({"disordered": True}, [6, 0], False), ({"strength": 3}, [9], False)],
    ids=["disordered", "driven back", "collapsed"],
)
def test_an_attacker_who_is_driven_back_or_collapses_under_fire_drops_out(marks, dice, goes_in):
    field = duel().mark("2 NY", **marks).attacking("Shields").begin("shock", "Shields")
    field.play(declare((3716, "2 NY")), c.ResolveShock(3716))
    field.play(fire("1 Ligero a", "2 NY"), dice=dice)
    assert bool(field.logged("shock")) == goes_in != bool(field.logged("balk"))


@pytest.mark.rule("CH-42")
def test_an_attacker_who_fails_his_check_takes_a_d_and_the_rest_go_in_without_him():
    field = duel().put("1 SC", 3617).shock(3716, ["1 SC", "2 NY"], dice=[8, 6, 6, 5])
    assert field.unit("1 SC")[3:7] == (3617, False, 0, True)
    assert (field.logged("shock")[0].text, added(field.logged("shock")[0].roll)) == (
        "2 NY closes with 1 Ligero a",
        0,
    )


@pytest.mark.rule("CH-42")
@pytest.mark.parametrize(
    ("attacker", "defender", "facing", "total"),
    [(3616, 3716, S, 0), (3616, 3716, SE, 1), (3616, 3716, NE, 1), (3912, 4013, S, -1), (4112, foot(4013), S, 0)],
)
def test_the_defenders_check(attacker, defender, facing, total):
    field = Field().put("2 NY", attacker).put("1 Ligero a", defender, facing)
    assert added(assaults.defender_check(field.state, field.unit("1 Ligero a"), [field.unit("2 NY")])) == total


@pytest.mark.rule("CH-42")
def test_a_defender_who_fails_his_check_fights_disordered_or_is_gone_before_the_clash():
    assert added(duel().shock(3716, "2 NY", dice=[0, 7, 2]).logged("shock")[0].roll) == 1 + 1
    field = duel().mark("1 Ligero a", disordered=True).shock(3716, "2 NY", dice=[0, 6, 0])
    assert (field.logged("shock"), field.step) == ([], "advance")


@pytest.mark.rule("CH-43")
@pytest.mark.parametrize(
    ("ours", "theirs", "value"),
    [
        (6, 2, 3),
        (5, 2, 2),
        (4, 2, 2),
        (5, 3, 1),
        (3, 2, 1),
        (4, 3, 0),
        (3, 4, 0),
        (2, 3, -1),
        (3, 5, -1),
        (2, 4, -2),
        (1, 6, -2),
    ],
)
def test_the_odds(ours, theirs, value):
    field = duel().mark("2 NY", strength=ours).mark("1 Ligero a", strength=theirs).put("4-pdr", 3716)
    assert figures(field, "2 NY") == value


@pytest.mark.rule("CH-43")
def test_cohesion_counts_up_to_three_and_disorder_for_one_more():
    assert figures(duel().mark("2 NY", disordered=True), "2 NY") == -1 - 1
    assert figures(duel().mark("1 Ligero a", disordered=True), "2 NY") == 1 + 1
    assert figures(Field().put("3 US", 3616).put("Bravos 2", 3716, S), "3 US") == 3
    assert figures(Field().put("Bravos 2", 3616).put("3 US", 3716, S), "Bravos 2") == -3


@pytest.mark.rule("CH-43")
@pytest.mark.parametrize(("hexes", "value"), [((3616, 3617), 0), ((3616, 3715), 2), ((3715, 3816), 3)])
def test_any_attacker_on_a_flank_or_in_the_rear_counts(hexes, value):
    field = duel().put("2 NY", hexes[0]).put("12 US", hexes[1], strength=1)
    assert figures(field, ["2 NY", "12 US"]) == value


@pytest.mark.rule("CH-43")
def test_only_a_units_own_brigadier_in_its_hex_counts():
    assert figures(duel().post("Shields", 3616), "2 NY") == 1
    assert figures(duel().post("Pérez", 3716), "2 NY") == -1
    assert figures(duel().post("Pillow", 3616).post("Shields", 3617).post("Rincón", 3716), "2 NY") == 0


@pytest.mark.rule("CH-43")
def test_lancers_who_do_not_charge_are_at_a_loss():
    field = Field().put("LtMtVC", 3616).put("2 NY", 3716, S)
    assert figures(field, "LtMtVC") == -1 - 1
    assert figures(field.put("LtMtVC", 3716, S).put("2 NY", 3616), "2 NY") == 1 + 1


@pytest.mark.rule("CH-43")
@pytest.mark.parametrize("shift", [-1, 1])
def test_every_shock_can_be_shifted(shift):
    assert figures(duel(shock_shift=str(shift)), "2 NY") == shift


@pytest.mark.rule("CH-43")
@pytest.mark.parametrize(("name", "lead", "total"), [("6 US a", "6 US a", -2 + 1), ("5 US b", "Light", -2 - 1 + 1)])
def test_the_steadiest_attacker_leads_or_between_equals_the_one_with_the_best_hexside(name, lead, total):
    field = Field().put("Light", 3912).put(name, 3911).put("11 Line b", 4012, S)
    attackers = [field.unit("Light"), field.unit(name)]
    assert assaults.lead_attacker(field.state, 4012, attackers).id == unit_id(lead)
    assert figures(field, ["Light", name], 4012) == total


@pytest.mark.rule("CH-43")
@pytest.mark.parametrize(
    ("scores", "lead", "second", "foe", "his_second"),
    [
        ([0], (3, True, True), (3, True, True), (4, False, False), (1, False, False)),
        ([1, 2], (3, True, True), (3, False, False), (4, False, False), (1, False, False)),
        ([3, 4], (4, True, True), (3, False, False), (4, False, False), (1, False, False)),
        ([5], (4, True, False), (3, False, False), (4, True, False), (1, False, False)),
        ([6, 7], (4, False, False), (3, False, False), (4, True, True), (1, True, True)),
        ([8, 9], (4, False, False), (3, False, False), (3, True, True), (1, True, True)),
    ],
)
def test_the_lines_of_the_shock_table(scores, lead, second, foe, his_second):
    """Each plight is the SP left, whether disordered, and whether retreated."""
    for score in scores:
        field = duel().put("9 US a", 3617).put("4 Ligero b", 3716, S, strength=1)
        field.shock(3716, ["2 NY", "9 US a"], dice=[0, 0, 0, 0, score])
        starts = {"2 NY": 3616, "9 US a": 3617, "1 Ligero a": 3716, "4 Ligero b": 3716}
        assert [plight(field, *each) for each in starts.items()] == [lead, second, foe, his_second]


@pytest.mark.rule("CH-43")
@pytest.mark.parametrize(("die", "after"), [(5, (3, True, True)), (6, (2, True, True)), (9, (2, True, True))])
def test_at_ten_the_defender_loses_one_and_goes_straight_to_a_second_disorder(die, after):
    field = duel(shock_shift="1").shock(3716, "2 NY", dice=[0, 0, 9, die])
    assert plight(field, "1 Ligero a", 3716) == after
    assert (field.unit("1 Ligero a").status is Status.ROUTED) == (die == 9)


@pytest.mark.rule("CH-43")
def test_at_five_the_attacker_suffers_first():
    field = duel().mark("2 NY", disordered=True).mark("1 Ligero a", disordered=True)
    field.shock(3716, "2 NY", dice=[0, 0, 5, 9, 0])
    assert (field.unit("2 NY").status, field.unit("1 Ligero a").status) == (Status.ROUTED, Status.PRESENT)


@pytest.mark.rule("CH-44")
def test_guns_are_captured_when_their_troops_go_and_lone_guns_without_a_roll():
    field = duel().put("4-pdr", 3716).shock(3716, "2 NY", dice=[0, 0, 6])
    assert (field.unit("4-pdr").status, field.step) == (Status.LOST, "advance")
    assert Field().put("2 NY", 3616).put("4-pdr", 3716).shock(3716, "2 NY", dice=[6]).unit("4-pdr").strength == 0
    assert Field().put("2 NY", 3616).put("4-pdr", 3716).shock(3716, "2 NY", dice=[7]).unit("4-pdr").strength == 2


@pytest.mark.rule("CH-44")
def test_attackers_who_went_in_advance_as_far_as_there_is_room_with_any_facing():
    field = Field().put("9 US a", 3616).put("12 US", 3617).put("1 SC", 3717, NW).put("2 NY", 3715, NE)
    field.put("4-pdr", 3716).shock(3716, ["9 US a", "12 US", "1 SC", "2 NY"], dice=[0, 0, 0, 9])
    assert [field.refusal(advance(*each)) for each in (["2 NY"], ["Light"], ["12 US", "12 US"])] == ["CH-44"] * 3
    assert field.refusal(advance("9 US a", "1 SC")) == "CH-28"
    assert field.refusal(advance("9 US a", facing=6)) == "CH-26"
    field.play(advance("9 US a", "12 US", facing=SW))
    assert [(unit.facing, unit.stirred) for unit in field.state.at(3716)] == [(SW, True), (SW, True)]


@pytest.mark.rule("CH-44")
@pytest.mark.parametrize(
    ("name", "brigadier", "start", "there", "bound"),
    [
        ("4 US a", "Garland", 3616, 3716, True),
        ("Light", "Clarke", 3616, 3716, False),
        ("4 US a", "Garland", 4311, 4411, False),
    ],
)
def test_an_aggressive_brigadiers_lead_attacker_must_advance_unless_it_holds_an_objective(
    name, brigadier, start, there, bound
):
    field = Field().put(name, start).post(brigadier, 3401).put("4-pdr", there).shock(there, name, dice=[0])
    if bound:
        assert field.refusal(advance()) == "CH-44"
    else:
        assert field.play(advance()).unit(name).hex == start


@pytest.mark.rule("CH-44", "CH-13", "CH-54")
def test_an_advance_goes_on_top_of_a_wall_and_is_disordered_by_a_ford():
    field = (
        Field().put("Light", 4112, S).put("12-pdr a", 4013).shock(4013, "Light", dice=[0]).play(advance("Light"))
    )
    assert field.unit("Light").spot == Spot(4013)
    field = Field().put("Light", 4216).put("4-pdr", 4316).put("San Pat", 4516).post("Rincón", 4316)
    field.shock(4316, "Light", dice=[0]).play(advance("Light"))
    assert (field.unit("Light").disordered, field.state.crossed, field.leader("Rincón").hex) == (True, 1, 4516)


@pytest.mark.rule("CH-38")
def test_an_advance_draws_no_reaction():
    field = Field().put("Light", 3616).put("4-pdr", 3716).put("San Pat", 3816, S).shock(3716, "Light", dice=[0])
    assert field.play(advance("Light")).step is None


@pytest.mark.rule("CH-42", "CH-43", "CH-44")
def test_the_log_follows_a_shock_from_the_assault_to_the_advance():
    field = duel().put("4-pdr", 3716).shock(3716, "2 NY", dice=[0, 0, 6]).play(advance("2 NY"))
    assert field.told() == [
        "CH-42 2 NY assaults 3716",
        "CH-42 2 NY checks its cohesion of 6 to close (passes)",
        "CH-42 1 Ligero a checks its cohesion of 6 to stand (passes)",
        "CH-43 2 NY closes with 1 Ligero a (the defenders are driven back)",
        "CH-46 1 Ligero a is disordered",
        "CH-49 1 Ligero a retreats to 3717",  # the lowest of three that are as far from 3616
        "CH-44 4-pdr is captured",
        "CH-44 2 NY advances into 3716",
    ]
    assert field.state.shock is None


@pytest.mark.rule("CH-42")
def test_an_assault_by_several_that_all_fail_to_close_is_told():
    field = duel().put("1 SC", 3617).shock(3716, ["2 NY", "1 SC"], dice=[9, 9])
    assert field.told("assault", "balk") == ["CH-42 1 SC and 2 NY assault 3716", "CH-42 The assault does not go in"]


@pytest.mark.rule("CH-44")
def test_it_is_the_lead_attacker_who_is_bound_to_advance_and_not_the_first_named():
    field = Field().put("4 US a", 3616, disordered=True).put("2 Art a", 3617).put("4 US b", 3715, NE)
    field.post("Garland", 3401).put("4-pdr", 3716).shock(3716, ["4 US a", "4 US b", "2 Art a"], dice=[0, 0, 0])
    assert field.refusal(advance("4 US a")) == "CH-44"
    assert field.reason == "4 US b must advance, since its brigadier is Aggressive."


@pytest.mark.rule("CH-44")
def test_attackers_who_choose_to_stay_where_they_are_are_not_asked_again():
    field = Field().put("Light", 3616).put("4-pdr", 3716).shock(3716, "Light", dice=[0]).play(advance())
    assert (field.step, field.state.shock, field.unit("Light").hex) == (None, None, 3616)
