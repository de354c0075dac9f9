"""Who can see whom."""

from random import Random

import pytest

from game.rules.churubusco import sight
from tests.rules.churubusco.field import NE, Field, S, fire, foot, spot


@pytest.mark.rule("CH-32", "CH-5")
@pytest.mark.parametrize(
    ("start", "end", "units", "hidden_by"),
    [
        pytest.param(4501, 4508, [], None, id="over cornfields"),
        pytest.param(4205, 4209, [], None, id="through the village"),
        pytest.param(4216, 4416, [], None, id="over the river"),
        pytest.param(4104, 4106, [], "the convent", id="through the convent"),
        pytest.param(4103, 4107, [], "the convent", id="through the convent from a wall"),
        pytest.param(4010, 4014, [], "a wall", id="through a wall"),
        pytest.param(4011, 4013, [], "a wall", id="along the top of a wall"),
        pytest.param(4105, 3705, [], None, id="from the roof over a wall"),
        pytest.param(4105, 4005, [], None, id="from the roof over the convent's own wall"),
        pytest.param(4501, 4504, [4502], "other units", id="through a unit"),
        pytest.param(4013, 4016, [4015], None, id="from a wall over a unit"),
        pytest.param(4105, 4108, [4107], None, id="from the roof over a unit"),
        pytest.param(3616, 3816, [3715], None, id="along a hexside with one side blocked"),
        pytest.param(3616, 3816, [3715, 3716], "other units", id="along a hexside with both sides blocked"),
        pytest.param(foot(4013), 4212, [], None, id="from the foot to the inside"),
        pytest.param(foot(4013), 4214, [4113], "a wall", id="from the foot past another wall"),
        pytest.param(foot(4013), 3913, [], "the wall that shelters those at its foot", id="from the foot outwards"),
        pytest.param(foot(4012), 3911, [], None, id="from the foot along the road"),
        pytest.param(foot(4012), 3812, [], "the wall that shelters those at its foot", id="farther along the road"),
    ],
)
def test_a_line_of_sight(start, end, units, hidden_by):
    field = Field()
    for name, here in zip(("Light", "San Pat"), units, strict=False):
        field.put(name, here)
    obstacle = sight.obstacle(field.state, spot(start), spot(end))
    assert (obstacle and obstacle.what) == hidden_by


@pytest.mark.rule("CH-32")
def test_the_obstacle_is_the_first_hex_in_the_way_or_the_two_beside_a_hexside():
    state = Field().put("Light", 3715).put("San Pat", 3716).state
    lines = [(3714, 3717), (3717, 3714), (3616, 3816)]
    assert [sight.obstacle(state, *map(spot, line)).hexes for line in lines] == [(3715,), (3716,), (3715, 3716)]


@pytest.mark.rule("CH-32")
def test_sight_is_mutual():
    state, rng = Field.opening().state, Random(32)
    spots = [*map(spot, state.terms.board.hexes), *map(foot, sorted(state.terms.ground.walls))]
    pairs = [rng.sample(spots, 2) for _ in range(1500)]
    assert [pair for pair in pairs if sight.sees(state, *pair) != sight.sees(state, *pair[::-1])] == []


@pytest.mark.rule("CH-32")
def test_a_target_must_be_an_enemy_in_arc_and_in_sight():
    field = Field().put("Light", 4502, NE).put("5 US a", 4503, NE).put("San Pat", 4505).put("Bravos 1", 4302, S)
    field.begin("small_arms", "Clarke")
    for target, reason in [
        ("San Pat", "blocked"),
        ("Bravos 1", "arc"),
        ("5 US a", "no such"),
        ("Hussars", "no such"),
    ]:
        assert field.refusal(fire("Light", target)) == "CH-32"
        assert reason in field.reason
