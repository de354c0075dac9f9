"""Hauling and spiking guns."""

import pytest

from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import commands as c
from game.rules.alamo.state import Volley
from tests.rules.alamo.field import Field, at, move, path


def haul(gun, crew, *places):
    """A light gun, whose crew end on either side of it."""
    x, y = places[-1]
    return c.MoveGun(gun, path(*places), tuple(zip(crew, path((x - 0.9, y), (x + 0.9, y)), strict=False)))


def in_the_plaza(x=10, y=15):
    field = Field()
    gun = field.gun(9.5, 24.25)
    field.state.put_gun(field.state.guns[gun]._replace(x=at(x, y)[0], y=at(x, y)[1]))
    return field, gun, field.texans((x - 0.9, y), (x + 0.9, y))


@pytest.mark.rule("AL-20")
def test_a_gun_costs_each_of_its_crew_three_inches_for_one():
    field, gun, crew = in_the_plaza()
    assert field.texan_move(9).refusal(haul(gun, crew, (10, 18.01))) == "AL-20"
    field.play(haul(gun, crew, (10, 17)))
    assert field.state.guns[gun].at == at(10, 17)
    assert [(field.where(man), field.state.left(man)) for man in crew] == [((9.1, 17), 300), ((10.9, 17), 300)]


@pytest.mark.rule("AL-20")
def test_a_full_crew_starts_with_the_gun_and_goes_with_it():
    field, gun, crew = in_the_plaza()
    far = field.texan(10, 13.1)
    field.texan_move(9)
    left_behind = c.MoveGun(gun, path((10, 18)), tuple(zip(crew, path((9.1, 18), (10.9, 15)), strict=True)))
    for men in (crew[:1], (crew[0], crew[0]), (crew[0], far)):
        assert field.refusal(haul(gun, men, (10, 16))) == "AL-20"
    assert field.refusal(left_behind) == "AL-20"
    assert field.refusal(haul(gun, crew, (10, 15))) == "AL-20"
    assert field.refusal(haul(12, crew, (10, 16))) == "AL-1"
    assert field.play(move(crew[0], (9, 15))).refusal(haul(gun, crew, (10, 18))) == "AL-20"


@pytest.mark.rule("AL-20")
def test_a_fresh_crew_cannot_take_a_gun_beyond_one_allowance():
    field, gun, crew = in_the_plaza()
    fresh = field.texans((9.3, 18), (10.7, 18))
    field.texan_move(9).play(haul(gun, crew, (10, 17)))
    assert field.refusal(haul(gun, fresh, (10, 18.5))) == "AL-20"
    assert field.play(haul(gun, fresh, (10, 18))).state.guns[gun].at == at(10, 18)


@pytest.mark.rule("AL-20")
def test_a_gun_goes_up_a_ramp_for_two_more():
    field, gun, crew = in_the_plaza(8, 4.5)
    assert field.texan_move(7).refusal(haul(gun, crew, (8, 2.5))) == "AL-20"
    field.texan_move(8).play(haul(gun, crew, (8, 2.5)))
    assert field.state.guns[gun].raised and all(field.state.texans[man].raised for man in crew)


@pytest.mark.rule("AL-20", "AL-16")
@pytest.mark.parametrize(
    ("start", "way", "rule"),
    [
        ((12, 10), [(14.85, 10)], "AL-20"),
        ((19, 19), [(19, 21)], "AL-20"),
        ((12, 10), [(13.4, 11), (12, 12)], "AL-16"),
    ],
    ids=["stairs", "low wall", "grazing stairs"],
)
def test_a_gun_crosses_no_stairs_or_barrier(start, way, rule):
    field, gun, crew = in_the_plaza(*start)
    assert field.texan_move(24).refusal(haul(gun, crew, *way)) == rule


@pytest.mark.rule("AL-20", "AL-16")
def test_a_gun_ends_on_nobody_and_is_not_hauled_past_a_mexican():
    field, gun, crew = in_the_plaza()
    field.texan(10, 12)
    field.mexican(10.9, 18)
    field.texan_move(24)
    assert field.refusal(haul(gun, crew, (10, 12.5))) == "AL-16"
    assert field.refusal(haul(gun, crew, (10, 21))) == "AL-16"


@pytest.mark.rule("AL-20", "AL-16")
def test_a_gun_is_not_hauled_while_one_of_its_crew_is_across_a_barrier():
    field, gun, (man, beyond) = in_the_plaza(19, 19.3)
    field.state.put(field.state.texans[beyond]._replace(x=1900, y=2050))
    assert field.texan_move(1).refusal(haul(gun, (man, beyond), (19, 19.2))) == "AL-20"


@pytest.mark.rule("AL-20")
def test_a_gun_that_has_moved_fires_next_turn_and_not_in_this():
    field, gun, crew = in_the_plaza()
    field.mexicans((10, 10), (11, 10))
    volley = Volley(0, crew, gun)
    field.texan_move(3).play(haul(gun, crew, (10, 16)), Done())
    assert field.begin("fire").refusal(c.DeclareFire((volley,))) == "AL-20"
    assert len(field.run(Step("begin_turn")).fire(volley, dice=[1]).state.loose) == 1


@pytest.mark.rule("AL-21")
def test_a_man_spikes_a_gun_in_passing_for_nothing_and_for_good():
    field, gun, crew = in_the_plaza()
    man = field.texan(10, 12)
    field.mexican(10, 20)
    field.texan_move(4).play(move(man, (10, 13.87)))
    assert field.refusal(c.Spike(man, gun)) == "AL-21"
    field.play(move(man, (10, 13.88)), c.Spike(man, gun), move(man, (10, 11.76)))
    assert field.refusal(c.Spike(crew[0], gun)) == "AL-21"
    field.play(Done()).run(Step("begin_turn"))
    assert field.begin("fire").refusal(c.DeclareFire((Volley(0, crew, gun),))) == "AL-21"


@pytest.mark.rule("AL-21", "AL-13")
def test_spiking_needs_no_allowance_but_a_man_in_melee_cannot():
    field, gun, (free, fighting) = in_the_plaza()
    assert field.texan_move(0).step is None
    field.mexican(11.9, 15)
    assert field.texan_move(0).refusal(c.Spike(fighting, gun)) == "AL-21"
    assert field.play(c.Spike(free, gun)).state.guns[gun].spiked
