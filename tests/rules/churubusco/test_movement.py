"""Facing, stacking and moving."""

import pytest

from game.rules.churubusco import passage, shots, stacking
from game.rules.churubusco.state import Spot, Status
from tests.rules.churubusco.field import NE, NW, SE, SW, Field, N, S, fire, foot, move, unit_id


@pytest.mark.rule("CH-26")
@pytest.mark.parametrize(
    ("there", "covered"),
    [
        (3715, True),
        (3716, True),
        (3816, True),
        (3717, True),
        (3714, True),
        (3718, False),
        (3617, False),
        (3516, False),
    ],
)
def test_an_arc_is_sixty_degrees_to_either_side_inclusive(there, covered):
    field = Field().put("Light", 3616)
    assert stacking.covers(field.state, field.unit("Light"), there) == covered


@pytest.mark.rule("CH-26")
def test_troops_take_the_facing_of_those_they_join_for_nothing_but_guns_keep_their_own():
    field = Field().put("12 US", 3716, S).put("9 US a", 3616).put("3rd Art", 3616)
    assert field.cost("9 US a", 3716, facing=N) == 2
    field.begin("move", "Shields").play(move("9 US a", 3716, facing=N), move("3rd Art", 3716, facing=NE))
    assert (field.unit("9 US a").facing, field.unit("3rd Art").facing) == (S, NE)


@pytest.mark.rule("CH-26")
@pytest.mark.parametrize(
    "command", [move("Light", 3716, facing=6), move("Light", facing=-1), move("Light", facing=N)]
)
def test_a_facing_must_be_a_corner_and_a_turn_must_change_it(command):
    assert Field().put("Light", 3616).begin("move", "Clarke").refusal(command) == "CH-26"


@pytest.mark.rule("CH-27", "CH-29")
@pytest.mark.parametrize("attacking", [[], ["Clarke"]])
@pytest.mark.parametrize(
    ("path", "facing", "cost"),
    [
        ([3716], N, 2),
        ([3617], NE, 2),
        ([3516], SE, 3),
        ([3716], S, 3),
        ([3715], S, 3),
        ([3716], SW, 3),
        ([3716, 3717, 3618, 3517], S, 8),
    ],
)
def test_the_first_corner_in_each_hex_is_free_and_the_others_cost_one(attacking, path, facing, cost):
    assert Field().put("Light", 3616).attacking(*attacking).cost("Light", *path, facing=facing) == cost


@pytest.mark.rule("CH-27")
def test_a_turn_is_free_if_it_lines_up_a_step_along_a_road():
    field = Field().put("Light", 3711)
    assert field.cost("Light", 3611, 3511, facing=S) == 2
    assert field.cost("Light", 3611, 3511, facing=N) == 3


@pytest.mark.rule("CH-27", "CH-36")
@pytest.mark.parametrize(("facing", "moved"), [(NE, False), (SE, True), (S, True)])
def test_one_corner_on_the_spot_is_not_moving(facing, moved):
    field = Field().put("Light", 3616).begin("move", "Clarke").play(move("Light", facing=facing))
    light = field.unit("Light")
    assert light.facing == facing
    assert bool(shots.why_not_fire(field.state, light, shots.Occasion.OWN)) == moved
    assert shots.is_prepared(field.state, light) != moved


@pytest.mark.rule("CH-27")
def test_troops_in_a_hex_turn_together():
    field = Field().put("12 US", 3616).put("9 US a", 3616).put("3rd Art", 3616).begin("move", "Shields")
    field.play(move("12 US", facing=S))
    assert [field.unit(name).facing for name in ("12 US", "9 US a", "3rd Art")] == [S, S, N]
    assert field.refusal(move("9 US a", 3516)) == "CH-29"


@pytest.mark.rule("CH-28")
@pytest.mark.parametrize(
    ("there", "name", "place", "fits"),
    [
        ([], "11 Line a", 3616, True),
        (["9 US a"], "12 US", 3616, True),
        (["9 US a"], "9 US b", 3616, False),
        (["3 Line"], "Hussars", 3616, True),
        (["2 Line"], "Hussars", 3616, False),
        (["3 Ligero c"], "4-pdr", 3616, True),
        (["4-pdr", "8-pdr a", "11 Line a"], "8-pdr b", 3616, True),
        (["4-pdr", "8-pdr a", "8-pdr b"], "6-pdr", 3616, False),
        (["6-pdr", "11 Line a"], "12-pdr a", 4013, True),
        (["6-pdr"], "4-pdr", 4013, False),
    ],
)
def test_what_a_hex_will_hold(there, name, place, fits):
    field = Field()
    for each in there:
        field.put(each, place)
    assert stacking.has_room(field.state, field.unit(name), Spot(place)) == fits


@pytest.mark.rule("CH-28")
def test_cavalry_never_stacks_with_infantry():
    field = Field().put("3 Line", 3616).put("San Pat", 3716, strength=1).begin("move", "Torrejón")
    assert field.refusal(move("3 Line", 3716)) == "CH-28"


@pytest.mark.rule("CH-28")
@pytest.mark.parametrize(
    ("marks", "lead"),
    [
        ({"9 US a": {}, "Voltgrs": {"strength": 2}}, "Voltgrs"),
        ({"9 US a": {}, "Voltgrs": {"strength": 2, "disordered": True}}, "9 US a"),
        ({"9 US a": {"strength": 2}, "15 US b": {}}, "15 US b"),
        ({"12 US": {}, "15 US b": {"strength": 2}}, "15 US b"),
    ],
)
def test_the_lead_unit_is_the_steadiest_then_the_strongest_then_the_first_listed(marks, lead):
    field = Field()
    for name, mark in marks.items():
        field.put(name, 3616, **mark)
    assert stacking.lead_of(field.state, field.state.troops_at(3616)).id == unit_id(lead)


@pytest.mark.rule("CH-29")
def test_a_unit_has_one_move_within_its_allowance():
    field = Field().put("Light", 4501, NE).put("5 US a", 3616).begin("move", "Clarke")
    assert field.refusal(move("Light", 4502, 4503, 4504, 4505, facing=NE)) == "CH-29"
    assert field.reason == "That costs 8, and Light has 6."
    field.play(move("Light", 4502, facing=NE), move("5 US a", facing=NE))
    for command in (move("Light", 4503), move("Light", facing=N), move("5 US a", 3617)):
        assert field.refusal(command) == "CH-29"


@pytest.mark.rule("CH-29")
@pytest.mark.parametrize("path", [[3816], [3715], [3715, 3815], [3716, 3616], [3716, 3717, 3716], [3616]])
def test_a_move_goes_from_hex_to_hex_never_into_the_enemy_nor_back_on_its_tracks(path):
    field = Field().put("TulCrsr a", 3616).put("3rd Art", 3715, SW).begin("move", "Santa Anna")
    assert field.refusal(move("TulCrsr a", *path)) == "CH-29"


@pytest.mark.rule("CH-29")
@pytest.mark.parametrize(("friend", "cost"), [("12 US", 4), ("9 US b", 5), ("3rd Art", 4)])
def test_passing_through_a_hex_with_no_room_costs_one_more(friend, cost):
    assert Field().put("9 US a", 3616).put(friend, 3716).cost("9 US a", 3716, 3816) == cost


@pytest.mark.rule("CH-29")
@pytest.mark.parametrize("start", [4013, foot(4013)])
def test_a_unit_can_always_spend_its_whole_move_on_one_hex(start):
    field = Field().put("Light", start).attacking("Clarke").begin("move", "Clarke")
    assert field.play(move("Light", 3913, facing=NW)).unit("Light")[3:6] == (3913, False, NW)


@pytest.mark.rule("CH-29")
@pytest.mark.parametrize("disordered", [False, True])
def test_fording_disorders_but_is_never_a_second_disorder(disordered):
    field = Field().put("Light", 4216, disordered=disordered).begin("move", "Clarke").play(move("Light", 4316))
    assert (field.unit("Light").hex, field.unit("Light").disordered) == (4316, True)


@pytest.mark.rule("CH-29")
def test_a_unit_that_fords_keeps_its_whole_allowance_and_the_bridge_does_not_disorder():
    field = Field().put("Light", 4216).put("5 US a", 4212).begin("move", "Clarke")
    field.play(move("Light", 4316, 4416), move("5 US a", 4311))
    assert [field.unit(name).disordered for name in ("Light", "5 US a")] == [True, False]


@pytest.mark.rule("CH-30")
def test_a_unit_stops_in_front_of_enemy_troops_and_may_leave_later():
    field = Field().put("Light", 3615, NE).put("San Pat", 3716, S).begin("move", "Clarke")
    assert field.refusal(move("Light", 3616, 3516)) == "CH-30"
    assert field.put("Light", 3616, S).play(move("Light", 3516, 3416, facing=S)).unit("Light").hex == 3416


@pytest.mark.rule("CH-30", "CH-51")
@pytest.mark.parametrize(
    ("name", "facing", "marks"), [("San Pat", N, {}), ("San Pat", S, {"strength": 2}), ("4-pdr", S, {})]
)
def test_a_flank_a_collapsed_unit_and_guns_stop_nobody(name, facing, marks):
    field = Field().put("Light", 3615, NE).put(name, 3716, facing, **marks)
    assert field.cost("Light", 3616, 3617, facing=NE) == 4


@pytest.mark.rule("CH-30")
def test_troops_do_not_stop_those_they_cannot_see():
    assert Field().put("Light", 3914, NW).put("San Pat", foot(4013), S).cost("Light", 3913, 3912, facing=NW) == 4


@pytest.mark.rule("CH-31", "CH-3")
@pytest.mark.parametrize("name", ["4-pdr", "8-pdr b"])
def test_mexican_guns_turn_but_never_move(name):
    field = Field().put(name, 3616).put("San Pat", 4212).begin("move", "Rincón")
    assert field.refusal(move(name, 3716)) == "CH-31"
    assert field.play(move(name, facing=S)).unit(name).facing == S


@pytest.mark.rule("CH-31")
def test_guns_that_fire_turn_one_corner_at_most_and_do_not_move():
    field = Field().put("3rd Art", 3614).put("3 Vol Art", 3714, NE).put("San Pat", 3617).put("Bravos 1", 3414)
    field.put("12 US", 4501).begin("gun_fire", "Shields")
    assert field.refusal(fire("3rd Art", "Bravos 1")) == "CH-32"
    field.play(fire("3rd Art", "San Pat"), fire("3 Vol Art", "San Pat"), dice=[0, 0]).begin("move", "Shields")
    assert field.unit("3rd Art").facing == NE
    assert field.refusal(move("3rd Art", facing=SE)) == "CH-29"
    assert [field.refusal(each) for each in (move("3 Vol Art", 3815), move("3 Vol Art", facing=S))] == ["CH-31"] * 2
    assert field.play(move("3 Vol Art", facing=SE)).unit("3 Vol Art").facing == SE


@pytest.mark.rule("CH-31")
def test_guns_never_move_next_to_the_enemy():
    field = Field().put("3rd Art", 3516).put("4-pdr", 3716).begin("move", "Shields")
    assert field.refusal(move("3rd Art", 3616)) == "CH-31"


@pytest.mark.rule("CH-29")
def test_only_a_move_of_one_hex_may_cost_more_than_the_allowance():
    field = Field().put("Light", 3616, S).attacking("Clarke").begin("move", "Clarke")
    assert field.refusal(move("Light", 3617, 3716)) == "CH-29"
    way = passage.Passage(field.state, field.put("Light", 4013).unit("Light"))
    assert way.course(move("Light", 3913)).cost == way.allowance == 3


@pytest.mark.rule("CH-29", "CH-7")
def test_the_one_step_over_a_wall_is_still_barred_by_the_enemy():
    field = Field().put("Light", foot(4013)).put("4-pdr", 3913).begin("move", "Clarke")
    assert field.refusal(move("Light", 3913)) == "CH-29"


@pytest.mark.rule("CH-12", "CH-27", "CH-29", "CH-31")
def test_the_log_tells_each_kind_of_move():
    field = Field().put("12 US", 3616).put("9 US a", 3616).put("3rd Art", 3616).put("1 SC", 4216)
    field.begin("move", "Shields").play(move("12 US", facing=S), move("3rd Art", facing=SE), move("1 SC", 4316))
    field.begin("move", "Clarke").play(move("Light", 3411, 3511))
    assert field.told() == [
        "CH-27 9 US a and 12 US turn to face S",
        "CH-31 3rd Art turns to face SE",
        "CH-29 1 SC moves to 4316",
        "CH-13 US troops are over the river (Torrejón's cavalry may enter from the next turn.)",
        "CH-29 1 SC is disordered by the river",
        "CH-12 Light enters, and reaches 3511",
    ]
    assert [event.facts["path"] for event in field.logged("move")] == ["4216,4316", "3411,3511"]


@pytest.mark.rule("CH-27", "CH-29", "CH-50")
def test_a_unit_does_not_turn_before_it_has_entered_nor_move_after_it_has_left_the_field():
    field = Field().mark("Light", status=Status.ROUTED).begin("move", "Clarke")
    assert [field.refusal(each) for each in (move("5 US a", facing=S), move("Light", 3411))] == ["CH-17", "CH-50"]


@pytest.mark.rule("CH-29", "CH-38")
def test_a_unit_fired_on_beyond_a_ford_is_disordered_only_when_its_move_ends():
    field = Field().put("Light", 4216).put("4-pdr", 4315, NE).begin("move", "Clarke")
    assert (field.play(move("Light", 4316, 4417)).step, field.unit("Light").disordered) == ("reaction_fire", False)
    light = field.play(fire("4-pdr", "Light"), dice=[0]).unit("Light")
    assert (light.hex, light.disordered) == (4417, True)
