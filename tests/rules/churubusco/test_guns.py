"""Artillery, on the map and off it."""

import pytest

from game.rules.churubusco import shots
from tests.rules.churubusco.field import NE, SE, SW, Field, S, added, fire, move


@pytest.mark.rule("CH-39")
@pytest.mark.parametrize(
    ("name", "marks", "there", "total"),
    [
        pytest.param("3rd Art", {}, 4616, 1, id="two guns"),
        pytest.param("3rd Art", {"strength": 1}, 4616, 0, id="one gun"),
        pytest.param("3rd Art", {}, 4615, 2, id="within three hexes"),
        pytest.param("4-pdr", {}, 4616, 0, id="Mexican"),
        pytest.param("3rd Art", {"stirred": True}, 4616, 0, id="moved"),
        pytest.param("3rd Art", {"disordered": True}, 4616, 0, id="disordered"),
        pytest.param("3rd Art", {}, 4601, 0, id="cornfield, far off"),
        pytest.param("3rd Art", {}, 4712, 2, id="cornfield, adjacent"),
        pytest.param("3rd Art", {}, 4214, 0, id="wall"),
    ],
)
def test_the_modifiers_of_artillery(name, marks, there, total):
    field = Field().put(name, 4612, **marks).put("San Pat", there)
    assert added(field.shot(name, "San Pat")) == total


@pytest.mark.rule("CH-39", "CH-46")
@pytest.mark.parametrize(("score", "limit"), [(4, 8), (5, 7), (6, 6), (7, 5), (8, 4)])
def test_a_small_d_from_the_guns_is_a_check_with_its_figure(score, limit):
    for die in (limit, limit + 1):
        field = Field().put("3rd Art", 4501, NE).put("11 Line b", 4518).begin("gun_fire", "Shields")
        assert field.play(fire("3rd Art", "11 Line b"), dice=[score, die]).unit("11 Line b").disordered == (
            die > limit
        )


@pytest.mark.rule("CH-39")
def test_guns_count_as_having_moved_until_they_next_act():
    field = Field().put("3rd Art", 4612, NE).put("San Pat", 4618).begin("move", "Shields")
    assert added(field.play(move("3rd Art", 4613, facing=NE)).run("end_activation").shot("3rd Art", "San Pat")) == 0
    assert added(field.activate("Pillow").shot("3rd Art", "San Pat")) == 1


@pytest.mark.rule("CH-40")
def test_mexican_guns_combine_only_within_a_hex():
    field = (
        Field().put("4-pdr", 3616).put("12-pdr a", 3616).put("6-pdr", 3617).put("San Pat", 3616).put("Light", 3816)
    )
    field.begin("gun_fire", "Pérez", "Rincón")
    assert field.refusal(fire(["4-pdr", "6-pdr"], "Light")) == "CH-40"
    roll = field.play(fire(["4-pdr", "12-pdr a"], "Light"), dice=[0]).logged("fire")[0].roll
    assert added(roll) == 2 + 1 - 1 - 1


@pytest.mark.rule("CH-40")
def test_us_guns_combine_from_adjacent_hexes_with_the_worse_figures():
    field = Field().put("A, 2US a", 3616).put("A, 2US b", 3516).put("San Pat", 3916).begin("gun_fire", "Garland")
    both = ["A, 2US a", "A, 2US b"]
    assert added(field.shot(both, "San Pat")) == 3 - 1
    assert field.put("A, 2US b", 3614).refusal(fire(both, "San Pat")) == "CH-40"
    assert field.put("3rd Art", 3617).refusal(fire(["A, 2US a", "3rd Art"], "San Pat")) == "CH-17"
    assert field.put("A, 2US b", 3615).play(fire(both, "San Pat"), dice=[0]).step is None


@pytest.mark.rule("CH-40")
def test_guns_and_small_arms_do_not_make_one_shot():
    field = Field().put("1 SC", 3616).put("San Pat", 3816, S).put("4-pdr", 3816, S).begin("small_arms", "Shields")
    assert field.play(fire("1 SC", "San Pat")).refusal(fire(["San Pat", "4-pdr"], "1 SC")) == "CH-40"


@pytest.mark.rule("CH-40")
def test_mexican_guns_on_a_wall_never_fire_at_the_next_hex():
    field = Field().put("12-pdr a", 4012, S).put("Light", 3812).put("3 US", 3611).attacking("Clarke")
    assert not field.begin("move", "Clarke").play(move("Light", 3911)).state.reaction
    assert field.begin("small_arms", "Clarke").play(fire("Light", "12-pdr a"), dice=[0]).step is None
    assert field.begin("gun_fire", "Pérez").refusal(fire("12-pdr a", "Light")) == "CH-40"
    assert field.play(fire("12-pdr a", "3 US"), dice=[0]).step is None


@pytest.mark.rule("CH-41")
@pytest.mark.parametrize(("there", "far", "total"), [(3411, 3, 2), (3511, 4, 1)])
@pytest.mark.parametrize("option", [0, -1])
def test_the_position_off_the_map_is_the_first_hex_of_the_range(there, far, total, option):
    field = Field(off_map_drm=str(option)).put("3rd Art", 3211).put("4-pdr", there, S)
    assert shots.reach(field.state, 3211, there) == shots.reach(field.state, there, 3211) == far
    assert added(field.shot("3rd Art", "4-pdr")) == total + option
    assert added(field.shot("4-pdr", "3rd Art")) == total - 1


@pytest.mark.rule("CH-41")
def test_guns_off_the_map_face_all_ways_but_never_fire_next_to_their_own_side():
    field = Field().put("3rd Art", 3211, S).put("11 Line a", 4012).put("San Pat", 3905).put("Light", 3912)
    assert field.begin("gun_fire", "Shields").refusal(fire("3rd Art", "11 Line a")) == "CH-41"
    assert field.play(fire("3rd Art", "San Pat"), dice=[0]).unit("3rd Art").facing == S


@pytest.mark.rule("CH-41")
def test_only_artillery_reaches_guns_off_the_map():
    field = Field().put("3rd Art", 3211).put("San Pat", 3411, S).put("4-pdr", 3905, SE).put("Light", 3410, SW)
    field.mark("San Pat", facing=SW).begin("small_arms", "Rincón")
    assert field.refusal(fire("San Pat", "3rd Art")) == "CH-41"
    field.put("Light", 4718).begin("gun_fire", "Rincón").play(fire("4-pdr", "3rd Art"), dice=[9])
    assert field.unit("3rd Art").disordered
