"""Small arms, and fire out of turn."""

import pytest

from game.engine.commands import Done
from game.rules.churubusco import commands as c
from game.rules.churubusco import firing, shots
from game.rules.churubusco.state import ARMY, MEXICANS, US
from tests.rules.churubusco.field import NE, NW, SE, SW, Field, S, added, declare, fire, foot, ids, move, unit_id

ROAD = (4612, 4613, 4614, 4615, 4616, 4617, 4618)  # a straight line with no cover


def offered(field):
    """The firers and the target of every shot that is open."""
    label = field.state.terms.label
    return {(*map(label, shot.firers), label(shot.target)) for shot in firing.open_shots(field.state)}


@pytest.mark.rule("CH-33")
def test_a_unit_has_one_shot():
    field = Field().put("Light", 3616).put("5 US a", 3617).put("San Pat", 3716).begin("small_arms", "Clarke")
    assert field.play(fire("Light", "San Pat"), dice=[0]).refusal(fire("Light", "San Pat")) == "CH-33"
    for firers in ([], ["5 US a", "5 US a"], ["8 US a"]):
        assert field.refusal(fire(firers, "San Pat")) == "CH-33"


@pytest.mark.rule("CH-33")
def test_small_arms_strike_the_lead_unit_and_guns_may_pick_a_section():
    field = (
        Field().put("3 Line", 3816).put("Hussars", 3816).put("4-pdr", 3816).put("1 SC", 3616).put("3rd Art", 3616)
    )
    assert offered(field.begin("gun_fire", "Shields")) == {("3rd Art", "Hussars"), ("3rd Art", "4-pdr")}
    assert offered(field.begin("small_arms", "Shields")) == {("1 SC", "Hussars")}
    assert [field.refusal(fire("1 SC", name)) for name in ("3 Line", "4-pdr")] == ["CH-33", "CH-33"]


@pytest.mark.rule("CH-33")
def test_small_arms_strike_a_section_if_they_can_see_no_troops():
    field = Field().put("11 Line a", foot(4013)).put("12-pdr a", 4013).put("6-pdr", 4013).put("1 SC", 3913)
    assert offered(field.begin("small_arms", "Shields")) == {("1 SC", "12-pdr a"), ("1 SC", "6-pdr")}


@pytest.mark.rule("CH-34")
@pytest.mark.parametrize(
    ("firers", "strength"),
    [({"11 Line a": 3616}, 5), ({"11 Line a": 3616, "11 Line c": 3617}, 10), ({"12 US": 3616, "9 US a": 3616}, 5)],
)
def test_five_strength_points_fire_from_a_hex(firers, strength):
    field = Field()
    for name, here in firers.items():
        field.put(name, here)
    assert shots.fire_strength(field.state, list(map(field.unit, firers))) == strength


@pytest.mark.rule("CH-34")
def test_the_troops_of_a_hex_have_one_shot_between_them():
    field = Field().put("12 US", 3616).put("9 US a", 3616).put("1 SC", 3617).put("San Pat", 3716)
    assert ("9 US a", "12 US", "San Pat") in offered(field.begin("small_arms", "Shields"))
    assert field.play(fire("12 US", "San Pat"), dice=[0]).refusal(fire("9 US a", "San Pat")) == "CH-34"


@pytest.mark.rule("CH-34")
def test_any_two_parts_of_a_regiment_side_by_side_may_combine():
    field = Field().put("3 Ligero a", 3615).put("3 Ligero b", 3616).put("3 Ligero c", 3617).put("4 Ligero a", 3516)
    field.put("Light", 3816).begin("small_arms", "Pérez")
    assert {shot[:-1] for shot in offered(field) if len(shot) > 2} == {
        ("3 Ligero a", "3 Ligero b"),
        ("3 Ligero b", "3 Ligero c"),
    }
    for firers in (["3 Ligero a", "3 Ligero c"], ["3 Ligero a", "3 Ligero b", "3 Ligero c"]):
        assert field.refusal(fire(firers, "Light")) == "CH-34"
    field.put("4 Ligero a", 3717, NW)
    assert field.refusal(fire(["3 Ligero c", "4 Ligero a"], "Light")) == "CH-34"
    assert field.mark("3 Ligero a", facing=S).refusal(fire(["3 Ligero a", "3 Ligero b"], "Light")) == "CH-32"


@pytest.mark.rule("CH-34")
def test_a_combined_shot_takes_the_worse_figures():
    field = Field().put("4 US a", 4613).put("4 US b", 4614).put("San Pat", 4612, SE)
    both = ["4 US a", "4 US b"]
    assert added(field.shot(both, "San Pat")) == 2 + 1
    assert added(field.mark("4 US a", disordered=True).shot(both, "San Pat")) == 3 - 1
    field = Field().put("3 Line", 4613).put("GuanAct", 4613, strength=2).put("Light", 4612, SE)
    assert added(field.shot(["3 Line", "GuanAct"], "Light")) == 1


@pytest.mark.rule("CH-35")
@pytest.mark.parametrize(
    ("name", "brigade", "figures"),
    [
        ("San Pat", "Rincón", [3, 2, 0, -1, -3]),
        ("1 Ligero a", "Pérez", [2, 1, 0, -1, -2, -3, -3]),
        ("2 Line", "Torrejón", [1, 0, -1, -2, -4]),
        ("GuanAct", "Torrejón", [3]),
    ],
)
def test_each_weapon_has_its_ranges(name, brigade, figures):
    field = Field().put("Light", 4618, SW)
    for far, figure in enumerate(figures, 1):
        assert added(field.put(name, 4618 - far, NE, stirred=True).shot(name, "Light")) == figure
    field.put(name, 4617 - len(figures), NE).put("5 US a", 4717 - len(figures)).begin("small_arms", brigade)
    assert field.refusal(fire(name, "Light")) == "CH-35"


@pytest.mark.rule("CH-36")
@pytest.mark.parametrize(
    ("name", "far", "marks", "bonus"),
    [
        ("San Pat", 2, {}, True),
        ("San Pat", 3, {}, False),
        ("1 Ligero a", 2, {}, True),
        ("1 Ligero a", 3, {}, False),
        ("San Pat", 1, {"stirred": True}, False),
        ("San Pat", 1, {"disordered": True}, False),
        ("2 Line", 1, {}, False),
    ],
)
@pytest.mark.parametrize("value", [1, 2])
def test_prepared_fire(name, far, marks, bonus, value):
    field = Field(prepared_bonus=str(value)).put(name, ROAD[0], NE, **marks).put("Light", ROAD[far])
    assert [each.value for each in field.shot(name, "Light").modifiers if each.rule == "CH-36"] == [value] * bonus


@pytest.mark.rule("CH-36")
def test_only_mexicans_on_a_wall_are_prepared_at_any_range():
    assert added(Field().put("San Pat", 4012, S).put("Light", 3611).shot("San Pat", "Light")) == -1 + 1
    assert added(Field().put("Light", 4012, S).put("San Pat", 3611).shot("Light", "San Pat")) == -1


@pytest.mark.rule("CH-36")
def test_a_unit_that_moves_is_unprepared_until_it_next_begins_to_act():
    field = Field.opening().activate(ARMY).skip_to("mexican_move").play(move("Indep 3", 4205), Done())
    assert not shots.is_prepared(field.activate("Worth").state, field.unit("Indep 3"))
    assert shots.is_prepared(field.activate(ARMY).state, field.unit("Indep 3"))


@pytest.mark.rule("CH-37")
@pytest.mark.parametrize(
    ("shift", "marks", "facing", "total"),
    [(0, {}, S, 1), (0, {"disordered": True}, S, 0), (0, {}, SE, 1), (0, {}, NE, 2), (1, {}, S, 2), (-1, {}, S, 0)],
)
def test_the_modifiers_of_small_arms(shift, marks, facing, total):
    field = Field(fire_shift=str(shift)).put("Light", 3616, stirred=True, **marks).put("San Pat", 3816, facing)
    assert added(field.shot("Light", "San Pat")) == total


@pytest.mark.rule("CH-38")
def test_return_fire_is_rolled_before_the_shot_takes_effect():
    field = (
        Field().put("3 US", 3616).put("San Pat", 3716, S, strength=1, disordered=True).begin("small_arms", "Smith")
    )
    assert (field.play(fire("3 US", "San Pat")).step, field.seat) == ("return_fire", MEXICANS)
    field.play(fire("San Pat", "3 US"), dice=[9, 9])
    assert (field.unit("San Pat").strength, field.unit("3 US").disordered) == (0, True)


@pytest.mark.rule("CH-38", "CH-34")
def test_only_the_hex_fired_at_replies_at_one_firing_hex_and_once_an_activation():
    field = Field().put("4 US a", 3616).put("4 US b", 3617).put("3 Art a", 3618, NW)
    field.put("11 Line a", 3716, S).put("11 Line b", 3715, S).begin("small_arms", "Garland")
    field.play(fire(["4 US a", "4 US b"], "11 Line a"))
    assert offered(field) == {("11 Line a", "4 US a"), ("11 Line a", "4 US b")}
    assert field.refusal(fire("11 Line a", "3 Art a")) == "CH-38"
    assert field.refusal(fire(["11 Line a", "11 Line b"], "4 US a")) == "CH-38"
    field.play(fire("11 Line a", "4 US b"), dice=[0, 0, 0])
    assert field.play(fire("3 Art a", "11 Line a"), dice=[0]).step is None


@pytest.mark.rule("CH-38")
def test_guns_reply_to_small_arms_but_nobody_replies_to_guns():
    field = Field().put("1 SC", 3616).put("3rd Art", 3616).put("San Pat", 3816, S).put("4-pdr", 3816, S)
    assert field.begin("gun_fire", "Shields").play(fire("3rd Art", "San Pat"), dice=[0]).step is None
    field.begin("small_arms", "Shields").play(fire("1 SC", "San Pat"))
    assert offered(field) == {("San Pat", "1 SC"), ("4-pdr", "1 SC"), ("4-pdr", "3rd Art")}
    assert field.play(fire("San Pat", "1 SC"), fire("4-pdr", "1 SC"), dice=[0, 0, 0]).step is None


@pytest.mark.rule("CH-38")
def test_a_unit_reacts_once_an_activation_and_keeps_a_shot_that_it_declines():
    field = Field().put("San Pat", 3716, S).put("Light", 3516).put("5 US a", 3517).put("8 US a", 3515)
    field.begin("move", "Clarke").play(move("Light", 3616))
    assert (field.step, field.seat) == ("reaction_fire", MEXICANS)
    assert field.play(Done(), move("5 US a", 3617)).refusal(fire("San Pat", "Light")) == "CH-38"
    assert field.play(fire("San Pat", "5 US a"), dice=[0]).seat == US
    field.put("Light", 3416).play(move("8 US a", 3616))
    assert not field.state.reaction
    assert not field.run("end_activation").state.reacted


@pytest.mark.rule("CH-38")
def test_reacting_does_not_spend_the_return_shot():
    field = Field().put("San Pat", 3716, S).put("Light", 3516).attacking("Clarke").begin("move", "Clarke")
    field.play(move("Light", 3616), fire("San Pat", "Light"), dice=[0])
    assert field.begin("small_arms", "Clarke").play(fire("Light", "San Pat")).step == "return_fire"


@pytest.mark.rule("CH-38")
def test_a_flank_draws_no_reaction():
    field = Field().put("San Pat", 3716, S).put("Light", 3714, NE).begin("move", "Clarke")
    assert field.play(move("Light", 3715)).seat == US


@pytest.mark.rule("CH-38", "CH-34")
def test_hexes_react_in_the_order_of_their_numbers_and_sister_units_may_combine():
    field = Field().put("11 Line a", 3716, S).put("11 Line b", 3715, S).put("Light", 3516).begin("move", "Clarke")
    field.play(move("Light", 3616))
    assert offered(field) == {("11 Line b", "Light"), ("11 Line a", "11 Line b", "Light")}
    assert field.refusal(fire("11 Line a", "Light")) == "CH-38"
    assert offered(field.play(Done())) == {("11 Line a", "Light")}


@pytest.mark.rule("CH-38")
def test_reaction_fire_falls_on_the_unit_that_moved():
    field = Field().put("San Pat", 3716, S).put("Voltgrs", 3616).put("12 US", 3516).begin("move", "Shields")
    assert offered(field.play(move("12 US", 3616))) == {("San Pat", "12 US")}


@pytest.mark.rule("CH-38")
@pytest.mark.parametrize(("dice", "end"), [([0], 3617), ([9, 0], 3515)])
def test_a_unit_fired_on_in_passing_goes_on_unless_it_is_driven_back(dice, end):
    field = Field().put("4-pdr", 3716, S).put("Light", 3615, NE, disordered=True).begin("move", "Clarke")
    assert field.play(move("Light", 3616, 3617, facing=NE)).unit("Light").hex == 3616
    assert field.play(fire("4-pdr", "Light"), dice=dice).unit("Light").hex == end
    assert (field.state.march, field.seat) == (None, US)


@pytest.mark.rule("CH-38", "CH-42")
def test_before_a_shock_the_defenders_fire_at_the_lead_attacker_of_one_hex_in_their_front():
    field = Field().put("San Pat", 3716, S).put("4-pdr", 3716, S).put("Voltgrs", 3616).put("12 US", 3616)
    field.put("1 SC", 3617).put("2 NY", 3717, NW).attacking("Shields").begin("shock", "Shields")
    field.play(declare((3716, ["Voltgrs", "12 US", "1 SC", "2 NY"])), c.ResolveShock(3716))
    assert offered(field) == {(firer, each) for firer in ("San Pat", "4-pdr") for each in ("Voltgrs", "1 SC")}
    assert offered(field.play(fire("San Pat", "1 SC"), dice=[0])) == {("4-pdr", "1 SC")}


@pytest.mark.rule("CH-1")
def test_only_your_own_units_fire():
    field = Field().put("Light", 3616).put("San Pat", 3716, S).begin("small_arms", "Clarke")
    assert field.refusal(fire("San Pat", "Light")) == field.refusal(c.Fire((-1,), unit_id("San Pat"))) == "CH-1"
    assert field.refusal(c.Fire(ids("Light"), -1)) == "CH-32"


@pytest.mark.rule("CH-32", "CH-33")
def test_the_open_shots_follow_every_change_in_the_field_and_a_copy_keeps_its_own():
    field = Field().put("1 SC", 3616).put("3 Line", 3816).put("Hussars", 3816).begin("small_arms", "Shields")
    assert offered(field) == {("1 SC", "Hussars")}
    before = field.state.copy()
    assert offered(field.put("Light", 3715).put("5 US a", 3716)) == set()
    assert firing.open_shots(before) == [(ids("1 SC"), unit_id("Hussars"))]
    assert offered(field.put("Light", 3402)) == {("1 SC", "Hussars")}
    assert offered(field.mark("1 SC", facing=S)) == set()


@pytest.mark.rule("CH-37", "CH-38", "CH-39")
def test_the_log_tells_each_kind_of_shot():
    field = Field().put("4 US b", 3617).put("A, 2US a", 3416).put("San Pat", 3716, S).attacking("Garland")
    field.begin("gun_fire", "Garland").play(fire("A, 2US a", "San Pat"), dice=[0]).put("4 US a", 3516)
    field.begin("move", "Garland").play(move("4 US a", 3616))
    assert field.match.decisions[0].prompt == "Your units in 3716 may fire as the enemy comes on."
    field.play(fire("San Pat", "4 US a"), dice=[0])
    field.begin("small_arms", "Garland").play(fire(["4 US a", "4 US b"], "San Pat"))
    assert field.match.decisions[0].prompt == "San Pat is under fire, and its hex may reply."
    assert field.play(fire("San Pat", "4 US b"), dice=[0, 0, 0]).told("fire") == [
        "CH-39 A, 2US a fires at San Pat (+ 1 = 1, no effect)",
        "CH-38 San Pat fires in reaction at 4 US a (+ 4 = 4, no effect)",
        "CH-37 4 US a and 4 US b fire at San Pat (+ 3 = 3, cohesion check)",
        "CH-38 San Pat fires back at 4 US b (+ 4 = 4, no effect)",
    ]
    assert [event.facts["hexes"] for event in field.logged("fire")] == ["3416", "3716", "3616,3617", "3716"]


@pytest.mark.rule("CH-32")
def test_there_is_no_target_after_the_last_unit():
    field = Field().put("Light", 3616).put("San Pat", 3716, S).begin("small_arms", "Clarke")
    assert field.refusal(c.Fire(ids("Light"), len(field.state.units))) == "CH-32"
