"""The garrison's guns, and which Mexicans fall to fire."""

import pytest

from game.engine.commands import Done
from game.rules.alamo import bodies
from game.rules.alamo.sight import sights
from game.rules.alamo.state import Volley, unit_of
from tests.rules.alamo.battery import CREWS, battery, refused
from tests.rules.alamo.field import EAST, Field, at, move


@pytest.mark.rule("AL-25")
@pytest.mark.parametrize("wave", [1, 2, 3])
@pytest.mark.parametrize(("calibre", "dice"), [("light", (1, 1, 1)), ("medium", (2, 1, 1)), ("heavy", (3, 2, 1))])
def test_a_gun_kills_the_total_of_its_dice_for_the_wave(calibre, dice, wave):
    field, cannon = battery(calibre, wave)
    thrown = [5, 2, 6][: dice[wave - 1]]
    assert field.fire(cannon, dice=thrown).unit(cannon.target).men == 28 - sum(thrown)


@pytest.mark.rule("AL-25")
@pytest.mark.parametrize("calibre", CREWS)
def test_a_short_crew_cannot_fire_the_gun_but_may_use_their_rifles(calibre):
    field, cannon = battery(calibre, sight_over_raised=2)
    assert refused(field, cannon._replace(men=cannon.men[1:])) == "AL-25"
    assert field.fire(Volley(cannon.target, cannon.men[:1]), dice=[4]).unit(cannon.target).men == 27


@pytest.mark.rule("AL-25")
def test_a_crew_is_within_an_inch_on_the_gun_s_level_and_may_come_up_that_turn():
    field, cannon = battery("light", sight_over_raised=2)
    below, late = field.texan(10.5, 0.75), field.texan(9, 2.63)
    for man in (below, late):
        assert refused(field, cannon._replace(men=(cannon.men[0], man))) == "AL-25"
    field.texan_move(1).play(move(late, (9, 2.62)), Done())
    assert refused(field, cannon._replace(men=(*cannon.men, late))) == "AL-25"
    field.fire(cannon._replace(men=(cannon.men[0], late)), Volley(0, cannon.men[1:]), dice=[3, 4])
    assert field.unit(0).men == 24


@pytest.mark.rule("AL-25")
def test_the_crew_distance_is_tunable():
    field, cannon = battery("medium", crew_distance=0.25)
    assert refused(field, cannon) == "AL-25"


@pytest.mark.rule("AL-25")
def test_a_man_serves_one_gun_and_a_gun_fires_once():
    field, medium = battery("medium")
    extra = field.texans((9.5, 1.8), (9, 2.5), (8.75, 1.7))
    light = field.gun(9, 0.75)
    assert refused(field, medium, Volley(0, (medium.men[2], extra[0]), light)) == "AL-24"
    assert refused(field, Volley(0, (medium.men[2], extra[2]), light), Volley(0, extra[:2], light)) == "AL-25"


@pytest.mark.rule("AL-26")
def test_a_raised_gun_cannot_fire_at_a_column_whose_nearest_man_is_within_twelve_inches():
    field, cannon = battery("light", head=(9.375, -11.74))
    assert bodies.nearest_gap(field.state.guns[cannon.gun], bodies.column_figures(field.unit(0))) < 1200
    assert refused(field, cannon) == "AL-26"
    field, cannon = battery("light", head=(9.375, -11.76))
    assert field.fire(cannon, dice=[3]).unit(0).men == 25


@pytest.mark.rule("AL-26")
def test_a_column_is_measured_to_its_front_rank_though_that_is_in_melee():
    field = Field()
    unit = field.column(21.5, 8)
    gun = field.gun(29.25, 20.75)
    field.state.put_gun(field.state.guns[gun]._replace(x=2250, y=2040))
    assert not sights(field.state).clear_of_dead_ground(gun, unit)
    front = bodies.column_figures(field.unit(unit))[:4]
    field.state.fought = frozenset((field.texan(21.5, 8.5), *(man.id for man in front)))
    assert not sights(field.state).clear_of_dead_ground(gun, unit)


@pytest.mark.rule("AL-26")
def test_a_gun_on_the_ground_has_no_dead_ground():
    field = Field()
    crew, unit = field.texans((25.3, 9), (25.3, 10)), field.column(27, 9.5, group=EAST)
    assert field.fire(Volley(unit, crew, field.gun(26.25, 9.5)), dice=[6]).unit(unit).men == 22


@pytest.mark.rule("AL-26")
def test_loose_men_are_in_dead_ground_one_by_one_and_never_when_raised():
    field, cannon = battery("light")
    near, *others = field.mexicans((11.5, 0.75), (15, 1), (28, 22))
    assert sights(field.state).seen_by_gun(cannon.gun, cannon.men, unit_of(near)) == others
    assert len(field.fire(cannon._replace(target=unit_of(near)), dice=[6]).state.loose) == 1


@pytest.mark.rule("AL-26")
def test_a_man_on_a_ladder_counts_with_his_column():
    field, cannon = battery("light")
    assert refused(field, cannon._replace(target=unit_of(field.climber(14.5, 0)))) == "AL-26"


@pytest.mark.rule("AL-26")
def test_a_gun_fires_down_its_own_ramp_without_a_line_of_sight_but_not_into_a_melee():
    field, cannon = battery("light")
    on_ramp, fighting, *_ = field.mexicans((8.5, 4), (7.5, 6), (9.6, 5), (3, 5))
    field.state.fought = frozenset((fighting, field.texan(7.5, 7)))
    assert sights(field.state).seen_by_gun(cannon.gun, cannon.men, unit_of(on_ramp)) == [on_ramp]
    assert len(field.fire(cannon._replace(target=unit_of(on_ramp)), dice=[6]).state.loose) == 3


@pytest.mark.rule("AL-30")
@pytest.mark.parametrize(("dice", "back"), [((1, 2), 0), ((2, 2), 0.75), ((6, 1), 0.75), ((6, 6), 2.25)])
def test_an_approaching_column_loses_its_front_and_falls_back_by_whole_ranks(dice, back):
    field, cannon = battery("medium")
    assert field.fire(cannon, dice=dice).unit(0).head == at(7, -25 - back)


@pytest.mark.rule("AL-30")
def test_a_column_with_men_inside_loses_its_rear():
    field, cannon = battery("medium")
    inside = field.mexican(20, 15, cannon.target)
    field.fire(cannon, dice=[6, 6])
    assert (field.unit(0).head, field.unit(0).men, list(field.state.loose)) == (at(7, -25), 16, [inside])


@pytest.mark.rule("AL-30")
@pytest.mark.parametrize("hits", range(1, 7))
def test_at_the_walls_the_column_goes_first_then_the_farthest_loose_men_then_the_climber(hits):
    field = Field(friends_block_fire="off")
    men = field.texans(*((x, y) for x in (0.5, 1.3) for y in (5, 6, 8)))
    unit = unit_of(field.climber(0, 7, men=2))
    near, far, fighting = field.mexicans((3, 8), (8, 8), (12, 12), unit=unit)
    field.state.fought = frozenset((fighting, field.texan(12, 13)))
    field.fire(Volley(unit, men), dice=[4] * hits + [1] * (6 - hits))
    record = field.unit(unit)
    assert (record.head, record.men, record.climber) == (at(0, 7), max(2 - hits, 0), hits < 5)
    assert set(field.state.loose) == {fighting, *[near, far][: max(4 - hits, 0)]}


@pytest.mark.rule("AL-26", "AL-29")
@pytest.mark.parametrize(("x", "safe"), [(2.13, True), (2.12, False)])
def test_the_dead_ground_of_either_side_s_gun_is_twelve_inches_between_bases(x, safe):
    field = Field()
    gun, unit = field.gun_at(15, 17), unit_of(field.mexican(x, 17))
    man = field.texan(x, 16.98)
    assert sights(field.state).clear_of_dead_ground(gun, unit) != safe
    assert sights(field.state).exposed_to_gun(gun) == ({} if safe else {"west": (man,)})


@pytest.mark.rule("AL-26")
def test_a_gun_commands_no_ramp_but_its_own():
    field = Field()
    unit = unit_of(field.mexican(8, 5))
    assert [gun.id for gun in field.state.guns[:4] if sights(field.state).clear_of_dead_ground(gun.id, unit)] == [
        1,
        2,
    ]


@pytest.mark.rule("AL-22", "AL-25")
def test_a_seat_is_asked_to_fire_if_only_a_gun_has_a_target():
    field, _ = battery("light", sight_over_raised=1)
    assert not any(sights(field.state).units_seen_by(man) for man in field.state.texans)
    assert field.begin("fire").step == "texan_fire"


@pytest.mark.rule("AL-25")
def test_the_first_gun_on_the_map_fires_like_any_other():
    field = Field()
    crew, unit = field.texans((2, 1), (1, 2), (1.8, 1.8)), field.column(1, -25)
    assert field.fire(Volley(unit, crew, 0), dice=[1, 2]).unit(unit).men == 25
