"""What the ground costs, and what it bars."""

import pytest

from game.boards.hexes import Feature
from game.rules.churubusco import assaults, reach
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import Spot
from tests.rules.churubusco.field import NE, NW, SE, SW, Field, S, added, foot, move, ride, rules_with, spot

BARRED = None


@pytest.mark.rule("CH-4")
def test_the_map_has_every_hex_that_the_original_names_in_the_role_that_it_gives():
    terms = rules_with().terms
    board = terms.board
    assert (len(board.hexes), board.hexes[0], board.hexes[-1]) == (14 * 18, 3401, 4718)
    assert board.objectives == (4212, 4311)
    assert Feature.BRIDGE in board.features(4212, 4311)
    assert 4103 in terms.ground.walls
    assert {3402, 3411, 3907, 4209, 4618} <= board.road_links.keys()
    assert {4311, 4312, 4501, 4601, 4618} <= board.far_bank
    assert board.batteries == (3202, 3211)


@pytest.mark.rule("CH-5", "CH-6", "CH-7", "CH-8")
@pytest.mark.parametrize(
    ("start", "end", "infantry", "cavalry", "guns", "leader"),
    [
        pytest.param(3616, 3716, 2, 2, 4, 2, id="cornfield"),
        pytest.param(4111, 4112, 1, 1, 1, 1, id="clear"),
        pytest.param(4206, 4207, 2, 3, 3, 2, id="village"),
        pytest.param(3511, 3611, 1, 1, 1, 1, id="road"),
        pytest.param(4108, 4107, 1, 1, 1, 1, id="road through a village"),
        pytest.param(4207, 4107, 2, 3, 3, 2, id="on to a road from the side"),
        pytest.param(3612, 3611, 3, 4, BARRED, 3, id="ditch"),
        pytest.param(4216, 4316, 4, 6, BARRED, 3, id="river"),
        pytest.param(4212, 4311, 1, 1, 1, 1, id="bridge"),
        pytest.param(4104, 4105, 3, BARRED, BARRED, 3, id="in by the gate"),
        pytest.param(4105, 4106, 3, 3, 3, 3, id="out by the gate"),
        pytest.param(4005, 4105, BARRED, BARRED, BARRED, BARRED, id="convent wall"),
        pytest.param(3912, 4013, 4, BARRED, BARRED, 3, id="over the ditch and up the wall"),
        pytest.param(4013, 3912, 5, BARRED, BARRED, 4, id="down the wall and over the ditch"),
        pytest.param(4112, 4013, 3, BARRED, BARRED, 2, id="up from inside"),
        pytest.param(4012, 4013, 1, BARRED, BARRED, 1, id="along the top"),
        pytest.param(foot(4013), 4013, 2, BARRED, BARRED, 1, id="climbing"),
        pytest.param(4013, foot(4013), 2, BARRED, BARRED, 1, id="climbing down"),
        pytest.param(4112, foot(4013), 1, BARRED, BARRED, 1, id="to the foot from inside"),
        pytest.param(foot(4012), foot(4013), 1, BARRED, BARRED, 1, id="along the foot"),
        pytest.param(3912, foot(4013), BARRED, BARRED, BARRED, BARRED, id="to the foot from outside"),
        pytest.param(3911, foot(4012), 1, 1, 1, 1, id="to the foot by road"),
        pytest.param(foot(4012), 4111, 1, 1, 1, 1, id="from the foot by road"),
        pytest.param(3911, 4012, 3, BARRED, BARRED, 2, id="to the top by road"),
    ],
)
def test_the_cost_of_a_step(start, end, infantry, cavalry, guns, leader):
    ground, costs = rules_with().terms.ground, dict(zip(Arm, (infantry, cavalry, guns, leader), strict=True))
    for arm in (Arm.INFANTRY, Arm.LEADER) if start == 4105 else Arm:
        way = ground.ways(arm, spot(start)).get(spot(end))
        assert (way and way.cost) == costs[arm], arm


@pytest.mark.rule("CH-5", "CH-6", "CH-7")
@pytest.mark.parametrize(
    ("here", "beside", "farther", "shock"),
    [
        pytest.param(3616, 0, -1, 0, id="cornfield"),
        pytest.param(4112, 0, 0, 0, id="clear"),
        pytest.param(3611, 0, 0, 0, id="road"),
        pytest.param(4207, -1, -1, -1, id="village"),
        pytest.param(4107, 0, 0, 0, id="village on a road"),
        pytest.param(4105, 0, 0, 0, id="convent"),
        pytest.param(4013, -1, -1, -2, id="wall"),
        pytest.param(4012, -1, -1, -2, id="wall on a road"),
    ],
)
def test_the_cover_of_a_hex(here, beside, farther, shock):
    ground = rules_with().terms.ground
    found = (ground.fire_cover(here, 1), ground.fire_cover(here, 2), ground.shock_cover(here))
    assert [each.value if each else 0 for each in found] == [beside, farther, shock]


@pytest.mark.rule("CH-5")
@pytest.mark.parametrize(
    ("start", "end", "value"),
    [(4216, 4316, -3), (4212, 4311, 0), (3912, 4012, -1), (3911, 4012, 0), (4104, 4105, 0)],
)
def test_what_a_hexside_does_to_a_shock(start, end, value):
    modifier = rules_with().terms.ground.shock_hexside(start, end)
    assert (modifier.value if modifier else 0) == value


@pytest.mark.rule("CH-5", "CH-7")
def test_a_barred_step_is_refused():
    field = Field().put("3rd Art", 3612, NW).put("12 US", 3912).begin("move", "Shields")
    assert field.refusal(move("3rd Art", 3611)) == "CH-5"
    assert field.refusal(move("12 US", foot(4013))) == "CH-7"


@pytest.mark.rule("CH-7")
def test_a_wall_protects_either_army_at_either_level_and_from_inside():
    for place in (4013, foot(4013)):
        field = Field().put("3 US", place).put("San Pat", 4112, S, stirred=True)
        assert added(field.shot("San Pat", "3 US")) == 3 - 1


@pytest.mark.rule("CH-7")
def test_troops_in_a_hex_share_a_level():
    field = Field().put("12 US", 4013).put("9 US a", 4112, S).begin("move", "Shields")
    assert field.refusal(move("9 US a", foot(4013))) == "CH-7"
    assert field.play(move("9 US a", 4013)).unit("9 US a").spot == Spot(4013)


@pytest.mark.rule("CH-7")
def test_a_unit_climbs_down_without_leaving_its_hex():
    field = Field().put("11 Line a", 4012, S).begin("move", "Pérez").play(move("11 Line a", foot(4012), facing=S))
    assert field.unit("11 Line a").spot == foot(4012)
    assert field.logged("move")[0].text == "11 Line a climbs down from the wall"


@pytest.mark.rule("CH-7", "CH-24")
def test_a_leader_in_a_wall_hex_is_at_the_level_of_the_troops():
    field = Field().post("Pérez", 4112)
    assert reach.leader_reach(field.state, field.leader("Pérez"))[4013].cost == 2
    field.put("11 Line a", foot(4013))
    assert reach.leader_reach(field.state, field.leader("Pérez"))[4013].cost == 1


@pytest.mark.rule("CH-8")
def test_the_roof_holds_one_unit_and_any_leaders():
    field = Field().put("Bravos 2", 4104, NE, strength=2).put("Indep 2", 4106, NW, strength=2).post("Rincón", 4106)
    field.begin("move", "Rincón").play(move("Bravos 2", 4105), ride("Rincón", 4105))
    assert field.unit("Bravos 2").hex == field.leader("Rincón").hex == 4105
    assert field.refusal(move("Indep 2", 4105)) == "CH-8"
    assert field.refusal(move("Bravos 2", facing=SE)) == "CH-26"


@pytest.mark.rule("CH-8", "CH-30")
def test_the_roof_stops_the_enemy_only_at_its_gates():
    field = Field().put("San Pat", 4105).put("3 US", 4204, SE)
    assert field.cost("3 US", 4205, 4206, facing=SE) == 2
    assert field.begin("move", "Smith").refusal(move("3 US", 4104, 4005)) == "CH-30"


@pytest.mark.rule("CH-8", "CH-42")
def test_the_roof_gives_and_takes_shock_only_through_its_gates():
    field = Field().put("San Pat", 4105).put("3 US", 4104, NE).put("1 Art", 4005).put("7 US", 4106, SW)
    field.attacking("Smith", "Rincón").begin("shock", "Smith")
    assert assaults.targets(field.state, field.unit("3 US")) == [4105]
    assert assaults.targets(field.state, field.unit("1 Art")) == []
    assert assaults.targets(field.begin("shock", "Rincón").state, field.unit("San Pat")) == [4104, 4106]
    assert added(assaults.defender_check(field.state, field.unit("San Pat"), [field.unit("3 US")])) == 0


@pytest.mark.rule("CH-7")
def test_a_climb_within_a_hex_costs_the_charts_figure_and_leaves_the_rest_of_the_move():
    field = Field().put("11 Line a", foot(4013), S)
    assert field.cost("11 Line a", 4013, facing=S) == 2
    assert field.cost("11 Line a", 4013, 3913, facing=S) == 2 + 5
    field.begin("move", "Pérez").play(move("11 Line a", 4013, facing=S))
    assert field.told() == ["CH-7 11 Line a climbs on to the wall"]
