"""Loose Mexicans run the Texans down, by standing order or because the battle has stalled."""

from collections import Counter

import pytest

from game.boards.table import distance
from game.rules.alamo import bodies, closing, hunt, touch
from game.rules.alamo import commands as c
from tests.rules.alamo.field import Field, at, move, path

pytestmark = pytest.mark.rule("AL-36")


def hunted(field, inches):
    """Plays the hunt by every loose man, which the rules must accept."""
    order = hunt.hunt(field.mexican_move(inches).state, list(field.state.loose))
    return field.play(order) if order.routes else field


def held(field):
    """How many Mexicans touch each Texan."""
    return Counter(texan for texan, _ in touch.contacts(field.state))


def chase(field, inches):
    runners = hunt.runners_of(field.mexican_move(inches).state, field.state.loose)
    return hunt.Chase(field.state, runners), *runners


# Where a Texan can be touched from


@pytest.mark.parametrize(("reach", "far"), [(0.25, 97), (0.5, 122)])
def test_in_the_open_there_are_sixteen_places_round_a_man_each_just_within_reach(reach, far):
    field = Field(reach=reach)
    texan = field.state.texans[field.texan(10, 15)]
    offsets = [(x - 1000, y - 1500) for x, y in closing.beside(field.state, texan, touch.occupied(field.state))]
    assert len(offsets) == 16 and {(far, 0), (0, far)} < set(offsets)
    assert set(offsets) == {(-y, x) for x, y in offsets}
    assert [distance((0, 0), each) for each in offsets] == pytest.approx([far] * 16, abs=0.7)


def test_a_place_beside_a_man_is_free_and_on_his_level():
    field = Field()
    texan = field.state.texans[field.texan(14.2, 10)]
    friend = field.state.texans[field.texan(14.2, 11)]
    room = touch.occupied(field.state)
    beside, stairs = closing.beside(field.state, texan, room), closing.on_the_stairs(field.state, texan, room)
    assert (len(beside), len(stairs)) == (7, 5)
    assert all(x >= 1413 for x, _ in beside) and all(x < 1375 for x, _ in stairs)
    assert all(distance(friend.at, place) >= 75 for place in beside + stairs)
    assert closing.on_the_stairs(field.state, texan._replace(stairs=True), room) == []


@pytest.mark.rule("AL-31", "AL-3")
@pytest.mark.parametrize(
    ("texan", "places"),
    [
        ((21.6, 23.5), [(22.49, 23.13), (22.49, 23.87)]),
        ((23.4, 23.5), [(22.51, 23.13), (22.51, 23.87)]),
        ((2.7, 21.75), [(1.81, 21.38), (1.81, 22.12)]),
    ],
    ids=["before the chapel door", "behind it", "small gate"],
)
def test_two_can_stand_abreast_in_a_door_each_against_a_post(texan, places):
    field = Field()
    man, terrain = field.state.texans[field.texan(*texan)], field.state.terms.terrain
    found = closing.beside(field.state, man, touch.occupied(field.state))
    assert tuple(place for place in found if terrain.area_at(place).melee_limit) == path(*places)


# Whom they go for


@pytest.mark.rule("AL-17")
def test_two_corner_the_nearer_texan_rather_than_go_one_at_each():
    field = Field()
    _, near = field.texans((10, 10), (10, 15))
    field.mexicans((10, 19), (11, 19))
    assert held(hunted(field, 18)) == {near: 2}


@pytest.mark.rule("AL-17")
@pytest.mark.parametrize(("touches", "sent"), [(1, [2, 2]), (2, [2, 2]), (3, [3, 1])])
def test_as_many_go_together_as_it_takes_to_corner_a_man_and_never_fewer_than_two(touches, sent):
    field = Field(cornering_touches=touches)
    texans = field.texans((10, 15), (6, 14))
    field.mexicans((9, 19), (10, 19), (11, 19), (12, 19))
    assert held(hunted(field, 18)) == dict(zip(texans, sent, strict=True))


def test_a_man_in_touch_stays_and_counts_as_one_of_the_two():
    field = Field()
    near, far = field.texans((10, 15), (6, 13))
    holding, *_ = field.mexicans((10, 14), (9, 19), (10, 19), (11, 19))
    assert held(hunted(field, 18)) == {near: 2, far: 2}
    assert field.where(holding) == (10, 14)


def test_a_man_who_has_come_into_touch_or_spent_his_move_hunts_no_more():
    field = Field()
    field.texan(10, 15)
    touching, spent, nearly = field.mexicans((10, 18), (5, 10), (5, 20))
    field.mexican_move(6).play(move(touching, (10, 16)), move(spent, (5, 16)), move(nearly, (10.99, 20)))
    assert hunt.hunt(field.state, [touching, spent]) == c.Move(())
    assert [each.left for each in hunt.runners_of(field.state, [spent, nearly])] == [1]


def test_a_man_who_touches_two_texans_counts_against_both():
    field = Field()
    texans = field.texans((9.6, 15), (10.4, 15))
    field.mexican(11.6, 19)
    party, runner = chase(field, 9)
    assert party.attack(runner, field.state.texans[texans[0]])
    assert party.pursuers == held(field.play(c.Move(tuple(party.routes.values())))) == dict.fromkeys(texans, 1)


def test_spare_men_go_after_the_nearest_of_the_least_pursued():
    field = Field()
    field.texans((4, 14), (10, 8), (12, 14))
    field.mexican(12, 13)
    first, second = field.mexicans((10, 22), (4, 22))
    hunted(field, 3)
    assert field.where(first) == pytest.approx((8.32, 19.76), abs=0.02)  # towards 4,14
    assert field.where(second) == pytest.approx((5.1, 19.43), abs=0.02)  # towards 10,8


def test_an_attack_that_has_no_room_for_the_second_man_can_be_taken_back():
    field = Field()
    sheltered = field.texan(4.4, 0.4)
    field.texans((3.65, 0.4), (4.4, 1.12))
    field.mexicans((6.5, 2), (7.5, 2.5))
    party, *runners = chase(field, 18)
    mark = party.mark()
    assert party.attack(runners[0], field.state.texans[sheltered])
    assert not party.attack(runners[1], field.state.texans[sheltered])
    party.go_back(mark)
    assert (party.routes, +party.pursuers) == ({}, {})
    assert not party.has_room(runners[1], at(6.5, 2))


# How they get there


@pytest.mark.parametrize(("start", "touches"), [(18.97, True), (18.98, False)])
def test_a_man_goes_straight_to_the_nearest_place_with_the_last_of_his_move(start, touches):
    field = Field()
    texan = field.texan(10, 15)
    field.mexican(10, start)
    party, runner = chase(field, 3)
    route = party.reach(runner, field.state.texans[texan])
    assert route == (c.Route(runner.figure.id, path((10, 15.97))) if touches else None)


@pytest.mark.rule("AL-3")
def test_hunters_reckon_on_touching_a_texan_across_a_low_wall_without_crossing_it():
    field = Field()
    near, _ = field.texans((19, 20.4), (19, 11))
    field.mexicans((17.8, 17.2), (20.2, 17.2))
    assert held(hunted(field, 3)) == {near: 2}


@pytest.mark.parametrize(("y", "near"), [(20.9, True), (21.1, False)])
def test_only_a_man_within_touch_of_an_inner_barrier_is_reckoned_so(y, near):
    terms = Field().state.terms
    by_the_perimeter = at(23.5, 15)
    assert hunt.near_a_crossing(terms.terrain, [at(19, y), by_the_perimeter], terms.ground.measures).tolist() == [
        near,
        False,
    ]


@pytest.mark.rule("AL-15")
def test_what_a_man_reckons_on_paying_is_the_distance_or_else_the_crossing():
    field = Field()
    level, roof, court, behind_wall = field.texans((5, 10), (15, 10), (19, 23), (19, 20.5))
    plaza, yard = field.mexicans((12, 10), (19, 17))
    costs = chase(field, 3)[0].costs
    assert costs[plaza][level] == 600
    assert costs[plaza][roof] == pytest.approx(175 + 600 - 100, abs=50)
    assert (costs[yard][court], costs[yard][behind_wall]) == (500, 250)


@pytest.mark.rule("AL-16")
def test_a_hunter_keeps_off_a_gun_while_there_is_other_room_beside_his_man():
    field = Field()
    gun = field.state.guns[field.gun(1, 29)]
    man, hunter = field.texan(2, 29), field.mexican(0.5, 27.8)
    assert touch.contacts(hunted(field, 18).state) == [(man, hunter)]
    assert bodies.gap(gun, field.state.loose[hunter]) > -10


@pytest.mark.rule("AL-16")
def test_he_climbs_on_a_gun_to_reach_a_man_in_the_corner_behind_it():
    field = Field()
    gun = field.state.guns[field.gun(1, 1)]
    man, hunter = field.texan(0.38, 0.38), field.mexican(3, 3)
    assert touch.contacts(hunted(field, 6).state) == [(man, hunter)]
    assert bodies.gap(gun, field.state.loose[hunter]) < -10


@pytest.mark.rule("AL-15", "AL-16")
@pytest.mark.parametrize(
    ("texan", "hunter", "inches", "ends"),
    [
        ((14.2, 10), (12.26, 10), 7, "on the stairs"),
        ((14.2, 10), (12.22, 10), 7, "short"),
        ((14.2, 10), (12.23, 10), 10, "beside him"),
        ((13.3, 10), (15.27, 10), 3, "on the stairs"),
        ((13.3, 10), (15.28, 10), 3, "short"),
    ],
)
def test_he_halts_on_the_stairs_if_he_can_pay_for_them_and_no_more(texan, hunter, inches, ends):
    field = Field()
    man, hunter = field.texan(*texan), field.mexican(*hunter)
    hunted(field, inches)
    assert (held(field)[man], field.state.loose[hunter].stairs) == (ends != "short", ends == "on the stairs")


@pytest.mark.rule("AL-16")
def test_a_man_on_the_stairs_goes_on_up_without_paying_again():
    field = Field()
    texan, hunter = field.texan(15, 12.5), field.mexican(13, 10)
    field.on_stairs(hunter, 13.7, 10)
    assert held(hunted(field, 3)) == {texan: 1}


@pytest.mark.rule("AL-16")
def test_hunters_corner_a_texan_on_the_stairs_with_the_last_of_their_move():
    field = Field()
    near, _ = field.texans((13.3, 10), (5, 10))
    field.on_stairs(near, 13.3, 10)
    field.mexicans((9.8, 9.5), (9.8, 10.5))
    assert held(hunted(field, 3)) == {near: 2}


def test_a_hunter_goes_round_a_texan_who_is_held_to_reach_one_who_is_not():
    field = Field()
    first, second = field.texans((8, 12), (8, 16))
    field.mexicans((7.1, 12), (8.9, 12), (8, 9))
    assert held(hunted(field, 9)) == {first: 2, second: 1}


@pytest.mark.parametrize(
    ("inches", "goal", "end"),
    [(9, 22, (8, 17.25)), (7, 22, (8, 15.25)), (6, 22, (8, 11.22)), (9, 15, (8, 11.22))],
    ids=["far to go", "just enough", "little move left", "near his goal"],
)
def test_a_texan_in_the_way_is_passed_by_a_man_who_could_go_four_inches_farther(inches, goal, end):
    field = Field()
    field.texan(8, 12), field.mexican(8, 9)
    party, runner = chase(field, inches)
    assert party.towards(runner, at(8, goal)).path[-1] == at(*end)


def test_men_with_one_goal_fan_out_round_the_end_of_their_move():
    field = Field()
    field.texan(28, 22)
    men = field.mexicans((8, 9), (8, 8.25), (8, 7.5))
    field.mexican(8, 15)
    party, *runners = chase(field, 9)
    for runner in runners[:3]:
        party.settle(party.make_for(runner, at(8, 15)))
    field.play(c.Move(tuple(party.routes.values())))
    assert all(75 <= distance(field.state.loose[man].at, at(8, 15)) < 100 for man in men)


@pytest.mark.parametrize(
    ("goal", "arrives"),
    [
        ((8, 15), True),
        ((8, 15.01), False),
        ((10, 9.74), False),
        ((10, 9.75), True),
        ((6, 9.5), False),
        ((8, 9), False),
    ],
)
def test_a_man_arrives_at_a_place_that_is_free_and_within_his_move(goal, arrives):
    field = Field()
    field.texan(6, 9), field.mexicans((8, 9), (10, 9))
    party, runner, _ = chase(field, 6)
    assert party.arrive(runner, at(*goal)) == (c.Route(runner.figure.id, path(goal)) if arrives else None)


def test_a_man_who_cannot_pay_for_a_wall_goes_up_to_it():
    field = Field()
    field.texan(19, 26)
    hunter = field.mexican(19, 18)
    assert hunted(field, 3).where(hunter) == pytest.approx((19, 19.6), abs=0.05)
    assert hunt.hunt(field.state, [hunter]).routes == ()


@pytest.mark.parametrize(("men", "detours"), [(1, 8), (10, 13), (70, 40)])
def test_a_chase_looks_for_only_so_many_detours_and_one_not_found_counts_as_four(men, detours):
    field = Field()
    field.texan(8, 12)
    field.mexicans((8, 9), *((4.5 + n % 10 * 0.8, 15 + n // 10 * 0.8) for n in range(men - 1)))
    party, *_ = chase(field, 9)
    assert party._round_texans(at(8, 11), at(8, 13), 200) is None
    found = [party._round_texans(at(8, 11), at(8, 13), 300) for _ in range(detours - 3)]
    assert all(found[:-1]) and found[-1] is None


def test_a_man_who_has_no_room_near_the_end_of_his_walk_stops_behind_the_crowd():
    field = Field()
    field.texan(28, 22)
    field.mexican(15, 5.5), field.mexicans(*((x, 8.6 + 0.8 * n) for x in (14.4, 15.4) for n in range(6)))
    party, runner, *_ = chase(field, 9)
    (end,) = party.towards(runner, at(15, 12.4)).path
    assert end == pytest.approx(at(15, 7.95), abs=15)


@pytest.mark.parametrize(
    ("place", "room"), [((10.45, 9.6), True), ((10.44, 9.6), False), ((10.45, 9.59), False), ((8, 9), True)]
)
def test_a_runner_has_room_clear_of_the_other_runners_and_on_his_own_place(place, room):
    field = Field()
    field.texan(28, 22), field.mexicans((8, 9), (10, 9))
    party, runner, _ = chase(field, 6)
    assert party.has_room(runner, at(*place)) == room


def test_a_place_is_free_once_its_runner_has_a_route_and_the_end_of_that_route_is_not():
    field = Field()
    field.texan(28, 22), field.mexicans((8, 9), (10, 9))
    party, runner, other = chase(field, 6)
    party.settle(c.Route(other.figure.id, path((11, 10), (10, 12))))
    assert [party.has_room(runner, place) for place in path((10, 9), (11, 10), (10, 12))] == [True, True, False]


@pytest.mark.parametrize("crowded", [False, True])
def test_a_man_keeps_to_his_route_round_a_corner_though_he_must_end_to_one_side(crowded):
    field = Field()
    field.texan(28, 22), field.mexican(12, 11), field.mexicans(*[(18, 12)] * crowded)
    party, runner, *_ = chase(field, 12)
    *corners, end = party.towards(runner, at(18, 12)).path
    assert tuple(corners) == party.mover.walker.route(at(12, 11), at(18, 12)).points[1:-1] != ()
    assert 75 * crowded <= distance(end, at(18, 12)) <= 90 * crowded


def test_a_man_who_is_at_his_goal_has_no_route():
    field = Field()
    field.texan(28, 22), field.mexican(8, 9)
    party, runner = chase(field, 6)
    assert party.towards(runner, at(8, 9)) is None


@pytest.mark.rule("AL-16")
def test_a_man_on_the_stairs_is_reckoned_to_have_paid_for_them_and_to_be_in_reach_from_either_level():
    field = Field()
    roof, stairs = field.texans((15, 6), (13, 18))
    climbing, _ = field.mexicans((13, 10), (10, 18))
    field.on_stairs(climbing, 13.7, 10), field.on_stairs(stairs, 14, 18)
    party, *runners = chase(field, 3)
    assert party.costs[climbing][roof] == pytest.approx(distance(at(13.7, 10), at(15, 6)) - 100)
    assert party.least_cost(runners[1], field.state.texans[stairs]) == 250


@pytest.mark.parametrize("on_the_roof", [0, 2, 3])
def test_the_nearest_two_corner_a_texan_passing_over_up_to_two_who_cannot_get_there(on_the_roof):
    field = Field()
    texan = field.texan(16.5, 10)
    field.texan(28, 22)
    field.mexicans(*((15, 9 + n) for n in range(on_the_roof)))
    one, two, _ = field.mexicans((19, 10), (19, 11), (20, 9))
    party, *_ = chase(field, 6)
    party._corner(field.state.texans[texan], [*[0] * on_the_roof, 150, 170, 270])
    assert list(party.routes) == ([one, two] if on_the_roof < 3 else [])


def test_nobody_is_sent_to_corner_a_texan_whom_only_one_can_reach():
    field = Field()
    texan = field.texan(16.5, 10)
    field.mexicans((19, 10), (15.5, 10))
    party, *_ = chase(field, 6)
    party._corner(field.state.texans[texan], [150, 0])
    assert (party.routes, +party.pursuers) == ({}, {})


@pytest.mark.parametrize(("goal", "passes"), [(15.24, False), (15.25, True)])
def test_he_passes_only_if_his_goal_is_more_than_four_inches_beyond_the_meeting(goal, passes):
    field = Field()
    field.texan(8, 12), field.mexican(8, 9)
    party, runner = chase(field, 9)
    assert (party.towards(runner, at(8, goal)).path[-1][1] > 1200) == passes


@pytest.mark.parametrize(("detours", "passes"), [(0, False), (1, True)])
def test_with_no_detours_left_he_meets_the_texan_in_his_way(detours, passes):
    field = Field()
    field.texan(8, 12), field.mexican(8, 9)
    party, runner = chase(field, 9)
    party._detours = detours
    assert (party.towards(runner, at(8, 22)).path[-1][1] > 1200) == passes


def test_each_spare_man_counts_once_against_his_quarry_though_he_does_not_reach_him():
    field = Field()
    near, far = field.texans((10, 14), (4, 8))
    field.mexicans((10, 22), (11, 22), (12, 22))
    party, *_ = chase(field, 3)
    party.run()
    assert party.pursuers == {near: 2, far: 1}


@pytest.mark.rule("AL-17")
def test_a_second_man_goes_to_corner_a_texan_before_anyone_goes_after_another():
    field = Field()
    near, _ = field.texans((10, 15), (6, 13))
    field.mexicans((10, 14), (10, 19))
    assert held(hunted(field, 18)) == {near: 2}
