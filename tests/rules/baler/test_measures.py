"""Where men stand, what is measured between them, and where a path ends."""

from math import cos, radians, sin

import pytest

from game.rules.baler import collection, measure, ranks, routes, shots, spotting, wanderer
from game.rules.baler.commands import Target
from game.rules.baler.routes import Pace
from game.rules.baler.state import INSURRECTOS, Charge
from tests.rules.baler.field import (
    AGUILAR,
    CHURCH,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LINE,
    MASS,
    OPEN,
    PLATOON,
    SCHOOL,
    SENTRY,
    STATION,
    TIGRES,
    WANDERER,
    E,
    Field,
    N,
    S,
    W,
    at,
    charge,
    move,
    room,
    target,
)

FAR = (6, 6, 6)


def spots(array):
    return list(map(tuple, array.tolist()))


@pytest.mark.rule("BA-14")
@pytest.mark.parametrize(
    ("formation", "northwards"),
    [
        (MASS, [(-200, -50), (200, -50), (-100, -50), (100, -50), (0, -50), (-50, 50), (50, 50)]),
        (LINE, [(-100, -50), (100, -50), (0, -50), (-50, 50), (50, 50)]),
        (OPEN, [(-225, 0), (225, 0), (-75, 0), (75, 0)]),
    ],
)
def test_a_formation_fills_each_rank_from_the_flanks_and_turns_about_its_centre(formation, northwards):
    for facing in range(24):
        c, s = cos(radians(15 * facing)), sin(radians(15 * facing))
        turned = ranks.offsets(formation, len(northwards), facing).ravel().tolist()
        assert turned == pytest.approx(
            [at for x, y in northwards for at in (x * c - y * s, x * s + y * c)], abs=0.52
        )


@pytest.mark.rule("BA-14")
def test_a_man_who_does_not_fit_takes_the_closest_free_spot_and_may_touch_his_neighbour():
    town = Field().town
    assert spots(ranks.places(town, at(0.4, 0.4), OPEN, 1, N)) == [at(0.4, 0.4)]
    assert spots(ranks.places(town, at(71.6, 47.6), OPEN, 1, N)) == [at(71.6, 47.6)]
    assert spots(ranks.places(town, at(71.7, 0.3), OPEN, 1, N)) == [at(71.3, 0.7)]
    assert spots(ranks.places(town, at(1.2, 10), OPEN, 3, N)) == [at(0.4, 10), at(2.7, 10), at(1.2, 10)]
    assert spots(ranks.places(town, at(0.4, 10), OPEN, 5, N)) == [
        (40, 920),
        (340, 1000),
        (40, 1080),
        (190, 1000),
        (40, 1000),
    ]
    assert spots(ranks.places(town, at(36, 8), OPEN, 2, N)) == [at(36, 8)] * 2  # with no free spot at all


@pytest.mark.rule("BA-17")
def test_a_path_is_looked_at_every_quarter_inch_and_at_its_nearest_to_an_enemy():
    found, ways = spotting.strides([(0, 0), (100, 0), (100, -49)], [(33, 20)])
    assert spots(found) == [
        *((x, 0) for x in range(0, 101, 20)),
        (33, 0),
        (100, 0),
        (100, -24),
        (100, -49),
        (100, 0),
    ]
    assert spots(ways) == [(100, 0)] * 7 + [(0, -49)] * 4


@pytest.mark.rule("BA-14", "BA-17")
def test_every_man_of_a_face_up_unit_looks_and_is_seen_along_the_whole_of_its_move():
    field = Field().put(GUARD, (30, 18), E, LINE).keep(GUARD, 0, 1)
    body = spotting.track(field.state, field.piece(GUARD), [at(30, 18.2), at(30, 18)])
    assert spots(body.spots) == [(x, y) for y in (1820, 1800, 1800) for x in (3050, 2950)]
    assert spots(body.fronts) == [(0, -20)] * 4 + [(10000, 0)] * 2


@pytest.mark.rule("BA-14", "BA-17")
@pytest.mark.parametrize("moves", [False, True])
def test_two_units_see_each_other_by_their_nearest_men_however_far_apart_their_centres(moves):
    field = Field(alarm=0).put(HQ, (26, 18), N).put(TIGRES, (44, 18), N, OPEN)
    field.do(move(TIGRES, (44, 17.9), facing=N), dice=FAR) if moves else field.run("look_round")
    assert [event.text[-5:] for event in field.logged("look")] == ['at 9"'] * 2


@pytest.mark.rule("BA-17", "BA-18")
def test_a_marker_is_watched_on_its_way_indoors_and_not_once_it_is_there():
    field = Field().put(SENTRY, (44, 28), S).put(FEINT, (44, 32))
    assert len(field.do(move(FEINT, SCHOOL), dice=FAR, looks=[3]).logged("look")) == 1
    assert field.token(FEINT, moved=False).do(move(FEINT, facing=W), looks=[]).where(FEINT) == SCHOOL


@pytest.mark.rule("BA-7", "BA-14")
def test_gaps_are_from_wall_to_wall_and_to_the_nearest_hundredth():
    field = Field().put(HQ, CHURCH).put(PLATOON, CHURCH).put(TIGRES, "town_hall").put(FEINT, (45, 15))
    gaps = [measure.between(field.state, field.piece(HQ), field.piece(each)) for each in (PLATOON, TIGRES, FEINT)]
    assert gaps == [0, 600, 361]
    one, other = (measure.body(field.state, field.piece(each)) for each in (HQ, FEINT))
    assert [measure.sighted(field.town, one, other, limit) for limit in (360, 361)] == [None, 361]


@pytest.mark.rule("BA-14")
def test_a_wide_unit_stops_when_its_nearest_man_is_an_inch_from_the_enemys():
    field = Field().put(HQ, (26, 18), N).put(TIGRES, (40, 18), N)
    assert field.do(move(HQ, (31, 18), facing=N), dice=FAR).where(HQ) == pytest.approx((30.25, 18), abs=0.3)
    assert measure.between(field.state, field.piece(HQ), field.piece(TIGRES)) == pytest.approx(100, abs=2)


@pytest.mark.rule("BA-14")
def test_a_path_ends_at_the_first_enemy_that_it_comes_within_an_inch_of():
    def cut(*enemies):
        field = Field().put(FEINT, (26, 18))
        for number, place in enumerate(enemies, DECOY):
            field.put(number, place)
        path, stopper = routes.cut_short(field.state, field.piece(FEINT), (at(26, 18), at(28.4, 18), at(34, 18)))
        return path[-1][0] / 100, stopper

    assert cut((32, 18), (30.1, 18), (33, 18)) == (29.1, DECOY + 1)
    assert (cut((35, 18)), cut((35.01, 18))) == ((34, DECOY), (34, None))
    assert (cut((28.4, 19)), cut((28.4, 19.01))) == ((28.4, DECOY), (34, None))
    assert (cut((26.5, 18)), cut((25.5, 18))) == ((26, DECOY), (34, None))
    assert cut((30, 18), (30, 18)) == (29, DECOY)


@pytest.mark.rule("BA-14")
def test_an_enemy_shuts_a_door_from_within_an_inch_of_its_doorstep():
    field, order = Field().put(DECOY, COMANDANCIA), move(DECOY, (48, 18))
    assert routes.plot(field.put(FEINT, (47, 23.5)).state, order.marches[0])[-1] == at(48, 18)
    assert field.put(FEINT, (47.01, 23.5)).refusal(order) == "BA-14"


@pytest.mark.rule("BA-7", "BA-15")
def test_nobody_ends_between_a_door_and_its_doorstep():
    field = Field().put(FEINT, (44, 31.5))
    assert field.do(move(FEINT, SCHOOL), dice=(1, 1, 1)).where(FEINT) == (44, 34)
    assert field.logged("move")[0].facts["path"] == "4400,3150 4400,3400"
    assert Field().put(FEINT, (44, 32)).do(move(FEINT, SCHOOL), dice=(1, 1, 1)).where(FEINT) == SCHOOL


@pytest.mark.rule("BA-7")
def test_a_building_is_full_at_a_man_to_the_square_inch_and_dummies_take_no_room():
    field = Field().put(TIGRES, "house_1").put(FEINT, "house_1").put(AGUILAR, (26, 13)).keep(AGUILAR, 0, 1)
    assert routes.why_not_enter(field.state, field.piece(AGUILAR), room("house_1"))
    assert not routes.why_not_enter(field.state, field.piece(TIGRES), room("house_1"))
    assert not routes.why_not_enter(field.keep(AGUILAR, 0).state, field.piece(AGUILAR), room("house_1"))


@pytest.mark.rule("BA-15", "BA-39")
def test_dice_are_dropped_from_either_end_but_never_the_last():
    paces = [Pace(3, rough, laden) for rough in (False, True) for laden in (False, True)]
    assert [[pace.inches(faces) for pace in paces] for faces in ((4, 1, 2), (5, 3), (6,))] == [
        [7, 6, 3, 2],
        [8, 5, 3, 3],
        [6, 6, 6, 6],
    ]


@pytest.mark.rule("BA-15")
@pytest.mark.parametrize(("x", "rough"), [(35.9, True), (36.1, False)])
def test_rough_ground_counts_as_far_as_six_inches_a_die(x, rough):
    field = Field().put(GUARD, (x, 3), W, LINE)
    assert routes.pace(field.state, field.piece(GUARD), (at(x, 3), at(20, 3))).rough == rough


@pytest.mark.rule("BA-21")
def test_the_wanderer_may_come_to_six_inches_from_a_billet_and_may_always_draw_away():
    field = Field().put(WANDERER, (8, 24))
    assert routes.shunned(field.town, [at(10, 24), at(10.01, 24)]).tolist() == [False, True]

    def end(*places):
        return routes.cut_short(field.state, field.piece(WANDERER), [at(*each) for each in places])[0][-1]

    assert (end((8, 24), (10, 24)), end((12, 24), (11, 24))) == (at(10, 24), at(11, 24))
    assert end((10, 22), (10, 26)) == at(10, 26)
    assert end((8, 24), (10, 24), (12, 24)) == at(9.97, 24)


@pytest.mark.rule("BA-21")
def test_the_wanderer_lands_more_than_an_inch_from_everyone_outdoors():
    assert wanderer.landing(Field().put(FEINT, (67, 6)).state, 5, 0) == at(66, 5.75)
    assert wanderer.landing(Field().put(FEINT, (67.01, 6)).state, 5, 0) == at(66, 6)
    assert wanderer.landing(Field().state, 0, 3) == at(6, 42)


@pytest.mark.rule("BA-21")
@pytest.mark.parametrize(
    ("start", "hour", "end"),
    [((6, 2), 12, (6, 0.2)), ((70, 10), 3, (71.8, 10)), ((6, 46), 6, (6, 47.8)), ((6, 1), 12, (6, 0.11))],
)
def test_he_stops_short_of_every_edge(start, hour, end):
    assert Field(alarm=0).hide(WANDERER, start).run("wander", dice=(1, hour, 1, 1)).where(
        WANDERER
    ) == pytest.approx(end, abs=0.03)


@pytest.mark.rule("BA-27")
def test_a_charge_of_24_inches_goes_at_the_nearest_man():
    field = Field().hide(TIGRES, (15.5, 18)).put(GUARD, (41, 18), N).keep(GUARD, 0, 1, 2)
    assert routes.plot(field.state, charge(TIGRES, GUARD).marches[0]) == (at(15.5, 18), at(39.5, 18))


@pytest.mark.rule("BA-27")
def test_a_charge_at_a_door_reaches_it_only_if_it_gets_there_and_meets_nobody():
    def charged(field, *dice):
        field.hide(TIGRES, (40, 23.5), E, MASS).hide(HQ, COMANDANCIA).do(charge(TIGRES, HQ), dice=dice)
        return field.state.charges, field.piece(HQ).face_up

    assert charged(Field(), 1, 1, 2, 2) == ((Charge(TIGRES),), False)
    assert charged(Field().hide(SENTRY, (46, 23.5)), 1, 1, 2, 2) == ((Charge(TIGRES, SENTRY),), False)
    assert charged(Field().hide(SENTRY, (47, 23.5)), 1, 1, 1, 1) == ((Charge(TIGRES),), False)


@pytest.mark.rule("BA-22")
@pytest.mark.parametrize(
    ("friend", "clear"),
    [((34, 18.39), False), ((34, 18.4), True), ((34, 17.61), False), ((29.61, 18), False), ((38.39, 18), False)],
)
def test_a_friend_is_in_the_way_if_the_line_of_fire_passes_through_him(friend, clear):
    field = Field().put(SENTRY, (30, 18), E).hide(WANDERER, friend).put(DECOY, (33, 18)).put(FEINT, (38, 18))
    assert bool(shots.volley(field.state, field.piece(SENTRY), target(FEINT))) == clear


@pytest.mark.rule("BA-22", "BA-25")
@pytest.mark.parametrize(
    ("place", "fires"), [((44, 18), True), ((44.01, 18), False), ((20, 19.5), True), ((19.99, 19.5), False)]
)
def test_a_man_fires_to_the_end_of_his_range_and_as_far_round_as_his_shoulder(place, fires):
    field = Field().put(SENTRY, (20, 18), E).put(FEINT, place)
    assert bool(shots.volley(field.state, field.piece(SENTRY), target(FEINT))) == fires


@pytest.mark.rule("BA-19", "BA-22")
def test_indoors_the_shortest_weapon_has_the_nearest_loophole_and_flashes_there():
    field = Field().put(HQ, COMANDANCIA).keep(HQ, 0, 5).put(FEINT, (41, 22.5))
    volley = shots.volley(field.state, field.piece(HQ), target(FEINT))
    assert [shot.man for shot in volley] == [0, 5]
    assert spots(shots.muzzles(field.state, field.piece(HQ), volley)) == [at(49, 22.5), at(49, 23.5)]


@pytest.mark.rule("BA-23", "BA-25")
def test_the_hits_that_are_expected_of_a_volley():
    field = Field().put(GUARD, (36, 18), N).put(TIGRES, (36, 15), S, MASS)

    def expected(mark):
        piece = field.piece(GUARD)
        return shots.expected_hits(field.state, piece, mark, shots.volley(field.state, piece, mark))

    assert [expected(target(TIGRES)), expected(target(CHURCH))] == [5 * 6 / 20, 5 * 1 / 20 / 2]
    assert expected(Target("grove", 5)) == 0


@pytest.mark.rule("BA-23")
def test_the_targets_that_a_unit_may_name():
    field = Field().put(HQ, CHURCH).put(DECOY, (30, 14)).put(TIGRES, (36, 15)).put(FEINT, (40, 15))
    piece = field.piece(HQ)
    assert shots.open_targets(field.state, piece) == [target(TIGRES)]
    assert shots.open_targets(field.state, piece, blind=True) == [
        target(TIGRES),
        *(Target("building", each) for each in range(14) if each != room(CHURCH)),
        *(Target("grove", each) for each in range(6)),
    ]
    assert all(shots.why_no_target(field.state, piece, Target(*each)) for each in (("grove", 6), ("building", 14)))
    middles = [shots.middle_of(field.state, each) for each in (target(TIGRES), Target("grove", 0), target(CHURCH))]
    assert middles == [at(36, 15), at(5, 14), at(36, 8)]


@pytest.mark.rule("BA-38")
def test_a_wide_unit_gathers_and_disputes_by_its_nearest_man_and_takes_the_nearest_heap_first():
    field = Field().put(HQ, (30, 18), N).strew(TIGRES, (22.5, 18), 1).strew(TIGRES, (36, 18), 1)
    assert [heap.at for heap in collection.in_reach(field.state, field.piece(HQ))] == [at(36, 18), at(22.5, 18)]
    field.put(TIGRES, (41, 18), N)
    assert [heap.at for heap in collection.in_reach(field.state, field.piece(HQ))] == [at(22.5, 18)]


@pytest.mark.rule("BA-34")
def test_a_routed_unit_keeps_an_inch_clear_of_the_outermost_man_of_an_enemy():
    field = Field(turn=1).put(TIGRES, (13, 10), routed=1).put(GUARD, (7, 10), N).keep(GUARD, 0, 1, 2)
    path = field.run("movement", dice=FAR).logged("move", INSURRECTOS)[0].facts["path"]
    corners = [tuple(map(int, spot.split(","))) for spot in path.split()]
    assert max(abs(y - 1000) for _, y in corners) == 250
    assert corners[-1] == at(0, 10)


@pytest.mark.rule("BA-34")
@pytest.mark.parametrize(("enemies", "y"), [((18,), 24), ((18, 24), 12), ((12, 18, 24), 30), ((12, 18, 24, 30), 6)])
def test_a_routed_unit_whose_exit_is_barred_tries_along_the_edge_six_inches_at_a_time(enemies, y):
    field = Field(turn=1).put(TIGRES, (4, 18), routed=1)
    for piece, place in zip((HQ, PLATOON, GUARD, SENTRY), enemies, strict=False):
        field.put(piece, (0.5, place)).keep(piece, 0)
    path = field.run("movement", dice=FAR).logged("move")[0].facts["path"]
    assert path.endswith(f" 0,{y}00")


@pytest.mark.rule("BA-22")
@pytest.mark.parametrize(
    ("place", "fires"), [((29.05, 18), True), ((28.95, 18), False), ((31.05, 21.46), True), ((30.95, 21.46), False)]
)
def test_a_man_who_faces_aslant_fires_over_the_half_circle_before_him(place, fires):
    field = Field().put(SENTRY, (30, 19.73), 4).put(FEINT, place)
    assert bool(shots.volley(field.state, field.piece(SENTRY), target(FEINT))) == fires


@pytest.mark.rule("BA-17", "BA-18")
def test_a_marker_is_watched_even_from_the_doorstep_to_the_door():
    field = Field().put(SENTRY, (44, 28), S).put(FEINT, (44, 34))
    assert len(field.do(move(FEINT, SCHOOL), dice=FAR, looks=[3]).logged("look")) == 1


@pytest.mark.rule("BA-7", "BA-14")
def test_the_gap_between_two_buildings_or_a_building_and_a_man_is_the_same_either_way():
    field = Field().put(HQ, STATION).put(TIGRES, "house_3").put(FEINT, (26, 31))
    for other, far in (TIGRES, 500), (FEINT, 500):
        ends = field.piece(HQ), field.piece(other)
        assert measure.between(field.state, *ends) == measure.between(field.state, *ends[::-1]) == far
