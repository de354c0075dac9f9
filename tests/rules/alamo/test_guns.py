"""Hauling and spiking guns."""

import pytest

from game.boards.table import NOBODY, distance
from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.alamo import commands as c
from game.rules.alamo import guns, mexican_fire, naming, texan_fire, touch
from game.rules.alamo.state import TEXANS, Volley
from tests.rules.alamo.field import EAST, NORTH, WEST, Field, at, move, path


def haul(gun, crew, *places):
    """A light gun, whose crew end on either side of it."""
    x, y = places[-1]
    return c.MoveGun(gun, path(*places), tuple(zip(crew, path((x - 0.9, y), (x + 0.9, y)), strict=False)))


def in_the_plaza(x=10, y=15):
    field = Field()
    return field, field.gun_at(x, y), field.texans((x - 0.9, y), (x + 0.9, y))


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


@pytest.mark.rule("AL-20")
def test_a_hauler_pays_for_his_own_path_if_it_is_dearer_than_the_guns():
    field, gun, crew = in_the_plaza()
    changing_sides = haul(gun, crew[::-1], (10, 15.1))
    assert field.texan_move(1).refusal(changing_sides) == "AL-20"
    field.play(Done()).texan_move(2).play(changing_sides)
    assert all(15 < field.state.left(man) < 25 for man in crew)


@pytest.mark.rule("AL-20", "AL-29")
def test_a_gun_that_has_moved_is_no_use_to_its_captors_until_next_turn():
    field, gun, crew = in_the_plaza()
    field.mexicans((10, 13.2), (10, 14.1))
    field.texan_move(12).play(haul(gun, crew, (10, 14.99)))
    field.play(*(move(man, (field.where(man)[0], 20)) for man in crew), Done())
    assert mexican_fire.held_guns(field.state) == {}
    assert list(mexican_fire.held_guns(field.run(Step("begin_turn")).state)) == [gun]


@pytest.mark.rule("AL-16")
def test_only_a_mexican_stands_on_a_gun_and_only_to_touch_a_texan():
    field, _, (texan, _) = in_the_plaza()
    mexican = field.mexican(10, 12)
    assert field.texan_move(6).refusal(move(texan, (10, 14.5))) == "AL-16"
    assert field.play(Done()).mexican_move(6).refusal(move(mexican, (10, 14.3))) == "AL-16"
    assert field.play(move(mexican, (10, 15))).where(mexican) == (10, 15)


def two_seats_at_a_gun(*commands):
    field = Field(texan_seats="4")
    places = (8.6, 24.2), (10.4, 24.2), (9.5, 23.3)
    crew = tuple(field.texan(*place, command=each) for place, each in zip(places, commands, strict=False))
    field.mexicans((9.5, 10), (10.5, 10))
    return field.begin("fire"), Volley(0, crew[:2], field.gun(9.5, 24.25))


@pytest.mark.rule("AL-25", "AL-10")
def test_the_north_fires_a_gun_whose_crew_is_from_two_seats_and_they_lose_their_rifles():
    field, volley = two_seats_at_a_gun(EAST, WEST)
    assert field.seat == "texans.north"
    assert texan_fire.default_fire(field.state, field.seat).volleys == (volley,)
    assert field.refusal(c.DeclareFire((Volley(0, volley.men),))) == "AL-10"
    assert len(field.play(c.DeclareFire((volley,)), Done(), dice=[1]).state.loose) == 1


@pytest.mark.rule("AL-25", "AL-10")
def test_the_north_leaves_a_gun_to_a_seat_that_has_a_whole_crew_for_it():
    field, volley = two_seats_at_a_gun(NORTH, WEST, WEST)
    assert field.refusal(c.DeclareFire((volley,))) == "AL-10"


@pytest.mark.rule("AL-25", "AL-10")
def test_where_two_seats_could_crew_one_gun_no_man_is_also_put_to_its_neighbour():
    field = Field(texan_seats="4")
    field.texans((8, 0.5), (8, 1.3))
    field.texan(9.6, 1.7, command=WEST), field.texan(8.8, 2, command=WEST), field.texan(6, 0.75, command=EAST)
    men = [man for crew in texan_fire.crews_for(field.state, "texans.north").values() for man in crew]
    assert men and len(set(men)) == len(men)


@pytest.mark.rule("AL-20", "AL-16")
def test_a_crew_who_stand_shoulder_to_shoulder_keep_their_places_at_a_gun_that_has_room_to_stop():
    field = Field()
    gun = field.gun_at(10, 15)
    crew = field.texans((9.8, 16), (10.56, 16))
    state = field.texan_move(24).state
    assert guns.haul(state, TEXANS, gun, path((19, 20))) is None  # astride the low wall
    field.play(guns.haul(state, TEXANS, gun, path((10, 13))))
    assert [field.where(man) for man in crew] == [(9.8, 14), (10.56, 14)]


@pytest.mark.rule("AL-20")
def test_the_nearest_men_with_most_move_left_haul_and_a_short_crew_cannot():
    field, gun, (tired, near) = in_the_plaza()
    far, _ = field.texans((10, 16.5), (10, 13.3))
    field.texan_move(6).play(move(tired, (9.1, 15.1)))
    assert guns.haul(field.state, TEXANS, gun, path((11, 15))).crew == ((near, at(11.9, 15)), (far, at(11, 16.5)))
    field, gun, (spent, _) = in_the_plaza()
    field.texan_move(1).play(move(spent, (9.1, 16)))
    assert guns.haul(field.state, TEXANS, gun, path((10, 14.9))) is None


@pytest.mark.rule("AL-20", "AL-16")
@pytest.mark.parametrize("end", [(13.1, 10), (6, 15)], ids=["against the barracks", "beside a comrade"])
def test_a_hauler_whose_place_is_not_free_takes_another_beside_the_gun(end):
    field, gun, crew = in_the_plaza()
    field.texan(5.1, 15)
    field.play(guns.haul(field.texan_move(24).state, TEXANS, gun, path(end)))
    assert texan_fire.crews(field.state, list(field.state.texans.values())) == {}  # it has been hauled
    assert all(texan_fire.at_gun(field.state, field.state.guns[gun], field.state.texans[man]) for man in crew)


@pytest.mark.rule("AL-20")
def test_the_crew_follow_the_gun_s_track_round_a_corner_and_a_man_may_keep_his_place():
    field, gun, crew = in_the_plaza(12.4, 12)
    order = c.MoveGun(
        gun, path((12.4, 13.75), (15, 13.75)), tuple(zip(crew, path((14.1, 13.75), (15.9, 13.75)), strict=True))
    )
    (facts,) = field.texan_move(18).play(order).facts("haul")
    assert naming.read_paths(facts["paths"])[crew[1]] == path((13.3, 12), (12.4, 13.75), (15.9, 13.75))
    field, gun, crew = in_the_plaza()
    field.texan_move(6).play(
        c.MoveGun(gun, path((10, 15.5)), tuple(zip(crew, path((9.1, 15), (10.9, 15)), strict=True)))
    )
    assert [field.state.left(man) for man in crew] == [450, 450]


@pytest.mark.rule("AL-20")
def test_the_hauls_of_one_step_add_up_against_the_gun():
    field, gun, crew = in_the_plaza()
    fresh = field.texans((9.3, 18), (10.7, 18))
    field.texan_move(9).play(haul(gun, crew, (10, 16)), haul(gun, crew, (10, 17)))
    assert field.reason(haul(gun, fresh, (10, 18.5))) == "That takes 4.5 inches, with only 3 inches left. (AL-20)"


@pytest.mark.rule("AL-20", "AL-10")
@pytest.mark.parametrize(("commands", "seat"), [((EAST, WEST), "north"), ((WEST, WEST), "west")])
def test_the_north_hauls_a_gun_whose_crew_is_from_two_seats(commands, seat):
    field = Field(texan_seats="4")
    gun = field.gun_at(10, 15)
    crew = [field.texan(x, 15, command=each) for x, each in zip((9.1, 10.9), commands, strict=True)]
    assert field.texan_move(3).seat == f"texans.{seat}"
    assert field.play(haul(gun, crew, (10, 16))).state.guns[gun].at == at(10, 16)


@pytest.mark.rule("AL-21")
def test_those_who_may_spike_are_the_men_who_touch_an_unspiked_gun_and_no_mexican():
    field = Field()
    gun, spiked = field.gun_at(10, 15), field.state.guns[field.gun(26.25, 9.5)]
    field.state.put_gun(spiked._replace(spiked=True))
    west, south, *_ = field.texans((8.88, 15), (10, 16.12), (10, 13.87), (11, 15), (25.3, 9.5))
    field.mexican(12, 15)
    assert guns.may_spike(field.state, TEXANS) == [c.Spike(west, gun), c.Spike(south, gun)]


@pytest.mark.rule("AL-25")
def test_the_places_for_a_crew_are_beside_the_gun_and_behind_it_first():
    state = Field().state
    gun = state.guns[Field().gun(9, 0.75)]
    places = guns.crew_places(state, gun, 20, touch.occupied(state))
    assert all(distance(gun.at, place) >= 87.5 for place in guns.crew_places(state, gun, 20, NOBODY))
    assert places[0] == at(9, 1.64) and guns.crew_places(state, gun, 2, touch.occupied(state)) == places[:2]
    assert len(places) == 5 and all(87.5 <= distance(gun.at, place) <= 187.5 for place in places)


@pytest.mark.rule("AL-20", "AL-25")
@pytest.mark.parametrize(("far", "beside"), [(1.87, True), (1.88, False)])
def test_men_haul_and_serve_a_gun_from_an_inch_away_on_either_side(far, beside):
    field = Field()
    number, _ = field.gun_at(10, 15), field.texans((10 - far, 15), (10 + far, 15))
    men = list(field.state.texans.values())
    gun = field.state.guns[number]
    assert guns.haulers(field.state, TEXANS, gun) == texan_fire.beside_gun(field.state, gun, men) == men * beside


@pytest.mark.rule("AL-20", "AL-25")
def test_a_man_may_serve_a_gun_from_across_a_barrier_but_not_haul_it():
    field = Field()
    number, (beside, across) = field.gun_at(19, 19.3), field.texans((18, 19.3), (19, 20.5))
    gun, men = field.state.guns[number], list(field.state.texans.values())
    assert [man.id for man in texan_fire.beside_gun(field.state, gun, men)] == [beside, across]
    assert [man.id for man in guns.haulers(field.state, TEXANS, gun)] == [beside]


@pytest.mark.rule("AL-25")
def test_men_who_could_serve_either_of_two_guns_serve_one():
    field = Field()
    field.texans((8, 0.4), (8, 1.15), (8, 1.9))
    assert list(texan_fire.crews(field.state, list(field.state.texans.values()))) == [field.gun(7, 0.75)]


@pytest.mark.rule("AL-20", "AL-10")
def test_the_north_is_not_asked_to_haul_once_the_mixed_crew_have_no_move_left():
    field = Field(texan_seats="4")
    field.gun_at(10, 15)
    east, _ = field.texan(9.1, 15, command=EAST), field.texan(10.9, 15, command=WEST)
    state = field.texan_move(1).state
    for spent, asked in ((99, True), (100, False)):
        state.spent[east] = spent
        assert guns.may_haul(state, "texans.north") == asked


@pytest.mark.rule("AL-21")
@pytest.mark.parametrize(("gun", "place"), [(0, (2, 1)), (11, (8.6, 24.2))], ids=["first", "last"])
def test_the_gun_that_is_named_is_spiked_and_no_other(gun, place):
    field = Field()
    man = field.texan(*place)
    assert [each.id for each in field.texan_move(1).play(c.Spike(man, gun)).state.guns if each.spiked] == [gun]


@pytest.mark.rule("AL-20")
def test_a_hauler_whose_place_is_taken_stands_as_near_to_it_as_he_can():
    field, gun, _ = in_the_plaza()
    field.texan(10.9, 17.5)
    (_, kept), (_, shifted) = guns.haul(field.texan_move(9).state, TEXANS, gun, path((10, 17))).crew
    assert kept == at(9.1, 17) and 0 < distance(shifted, at(10.9, 17)) < 45


@pytest.mark.rule("AL-16", "AL-20")
def test_two_haulers_are_not_given_one_place():
    field = Field()
    gun, _ = field.gun_at(10, 15), field.texans((9.6, 16), (10.4, 16))
    field.texans((9.1, 13.3), (10.9, 13.3))
    order = guns.haul(field.texan_move(9).state, TEXANS, gun, path((10, 12.2)))
    assert distance(*(place for _, place in order.crew)) >= 75
    assert field.play(order).state.guns[gun].at == at(10, 12.2)
