"""Spotting, flashes, the alarm and the wandering soldier."""

from fractions import Fraction

import pytest

from game.engine.commands import Done
from game.rules.baler import routes, spotting, wanderer
from game.rules.baler.state import INSURRECTOS, SPANISH, Kind
from tests.rules.baler.field import (
    CHURCH,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    MASS,
    PLATOON,
    SCHOOL,
    SENTRY,
    TEACHERS,
    TIGRES,
    WANDERER,
    E,
    Field,
    N,
    S,
    W,
    at,
    charge,
    fire,
    move,
)

FAR = (6, 6, 6)


def quiet(**settings):
    return Field(alarm=0, **settings)


@pytest.mark.rule("BA-17")
@pytest.mark.parametrize(("far", "tenths"), [(0, 10), (100, 10), (101, 9), (600, 5), (640, 4), (1000, 1)])
def test_a_d10_spots_if_it_is_at_least_the_distance(far, tenths):
    assert spotting.check(far).chance(spotting.SPOTS) == Fraction(tenths, 10)


@pytest.mark.rule("BA-17", "BA-18")
@pytest.mark.parametrize(("roll", "spotted"), [(4, False), (5, True)])
def test_a_move_is_rolled_for_once_at_its_nearest_and_is_then_completed(roll, spotted):
    field = Field().put(SENTRY, (36, 20), N).put(FEINT, (27, 15))
    field.do(move(FEINT, (45, 15)), dice=FAR, looks=[roll])
    assert field.logged("move")[0].facts["x"] == 4500
    assert (field.where(FEINT) is None) == spotted


@pytest.mark.rule("BA-17")
@pytest.mark.parametrize(
    ("facing", "place", "rolls"),
    [
        (N, (30, 14), 1),
        (N, (30, 13.99), 0),
        (N, (33, 24), 1),
        (N, (33, 24.01), 0),
        (S, (30, 20), 0),
    ],
)
def test_a_man_sees_ten_inches_over_the_half_circle_before_him(facing, place, rolls):
    field = Field().put(SENTRY, (30, 24), facing).put(FEINT, place).run("look_round", looks=[1] * rolls)
    assert len(field.logged("look")) == rolls


@pytest.mark.rule("BA-17")
def test_sleepers_and_dummies_never_spot_and_nobody_does_through_a_building():
    field = Field().hide(HQ, COMANDANCIA, asleep=True).put(DECOY, (44, 20), S).put(SENTRY, (59, 23), W)
    assert field.put(FEINT, (44, 23)).do(move(FEINT, (48, 23)), dice=FAR, looks=[]).run("look_round", looks=[])
    assert field.mark(HQ, asleep=False).run("look_round", looks=[1]).where(FEINT) is None


@pytest.mark.rule("BA-17")
def test_each_of_a_pair_rolls_and_a_mover_looks_the_way_he_goes_and_then_the_way_he_faces():
    def looks(goal, facing, *rolls):
        field = Field().hide(SENTRY, (36, 18), W).hide(TIGRES, (30, 18), E)
        field.do(move(TIGRES, goal, facing=facing), dice=FAR, looks=rolls)
        return [event.text for event in field.logged("look")]

    assert looks((32, 18), W, 4, 3) == [
        'The Tigres band spots the sentry at 4"',
        'The sentry misses the Tigres band at 4"',
    ]
    assert looks((28, 18), W, 1) == ['The sentry misses the Tigres band at 6"']
    assert looks((28, 18), E, 1, 1)[0] == 'The Tigres band misses the sentry at 8"'


@pytest.mark.rule("BA-17")
def test_a_marker_that_stops_at_a_doorstep_does_not_see_behind_it():
    field = Field().hide(TIGRES, (44, 30.5), S).put(DECOY, (44, 28))
    assert field.do(move(TIGRES, SCHOOL), dice=(1, 1, 2), looks=[]).where(TIGRES) == (44, 34)


@pytest.mark.rule("BA-17")
def test_the_last_look_round_is_for_pairs_that_have_not_rolled():
    field = Field().put(SENTRY, (36, 18), W).put(FEINT, (28, 18)).put(121, (30, 16))
    field.do(move(FEINT, (29, 18)), dice=FAR, looks=[1]).run("look_round", looks=[10]).run("look_round", looks=[])
    assert (field.where(FEINT), field.where(121)) == ((29, 18), None)


@pytest.mark.rule("BA-17", "BA-20")
def test_a_face_up_band_is_rolled_for_only_until_the_alarm():
    def watched(alarm):
        return Field(alarm=alarm).put(SENTRY, (36, 18), W).put(TIGRES, (30, 18), W, MASS)

    assert watched(1).run("look_round", looks=[]).logged("look") == []
    assert watched(0).run("look_round", looks=[5]).state.alarm == 3


@pytest.mark.rule("BA-18")
def test_a_spotted_unit_stays_face_up_and_a_spotted_dummy_is_removed():
    field = Field().put(GUARD, (36, 18), W).hide(TIGRES, (30, 18), W).put(FEINT, (30, 16))
    field.run("look_round", looks=[10, 10]).do(move(TIGRES, (12, 18.5)), dice=FAR)
    assert (field.view(SPANISH).pieces[TIGRES].unit, field.where(FEINT)) == (7, None)


@pytest.mark.rule("BA-18")
@pytest.mark.parametrize(("piece", "x", "found"), [(TIGRES, 47, True), (TIGRES, 46.9, False), (FEINT, 48, False)])
def test_only_a_real_unit_at_the_door_finds_out_who_is_inside(piece, x, found):
    field = quiet().hide(HQ, COMANDANCIA, asleep=True).put(DECOY, COMANDANCIA).hide(piece, (42, 23.5))
    field.do(move(piece, (x, 23.5)), dice=FAR, looks=[])
    assert (field.piece(HQ).face_up, field.where(DECOY) is None, field.state.alarm) == (found, found, 0)


@pytest.mark.rule("BA-18", "BA-9")
def test_the_sentry_is_turned_up_when_he_fires():
    field = Field().hide(SENTRY, (36, 18), W).put(TIGRES, (30, 18)).do(fire(SENTRY, TIGRES), dice=[20])
    assert field.piece(SENTRY).face_up


@pytest.mark.rule("BA-19")
@pytest.mark.parametrize(
    ("place", "facing", "asleep", "flash"),
    [((70, 19), W, False, 3), ((70, 19), E, False, 0), ((70, 19), W, True, 0), ((36, 2), S, False, 0)],
)
def test_a_flash_is_seen_from_any_distance_by_a_waking_enemy_who_faces_it(place, facing, asleep, flash):
    field = Field().put(GUARD, place, facing, asleep=asleep).put(DECOY, (40, 17), W)
    field.hide(TIGRES, (36, 17), N, MASS).do(fire(TIGRES, CHURCH), dice=[20] * 10)
    assert (field.piece(TIGRES).flash, field.piece(TIGRES).face_up) == (flash, False)


@pytest.mark.rule("BA-19")
@pytest.mark.parametrize(("place", "facing", "flash"), [((30, 23), E, 3), ((69, 23), W, 0)])
def test_a_flash_from_a_building_is_not_seen_from_behind_it(place, facing, flash):
    field = Field().hide(HQ, COMANDANCIA).hide(TIGRES, place, facing).put(FEINT, (40, 23)).token(FEINT, flash=3)
    assert field.do(fire(HQ, FEINT), dice=[20] * 7).piece(HQ).flash == flash


@pytest.mark.rule("BA-19")
def test_a_flash_token_lasts_until_the_piece_moves_or_the_next_turn_ends():
    def flashed(turn=3):
        return Field().hide(TIGRES, (30, 18)).token(TIGRES, flash=turn).put(DECOY, (31, 18))

    assert flashed().do(move(TIGRES, (26, 18)), dice=FAR).piece(TIGRES).flash == 0
    assert flashed().do(move(TIGRES, facing=W)).piece(TIGRES).flash == 3
    assert flashed().do(move(TIGRES, (40, 18)), dice=FAR).piece(TIGRES).flash == 3  # it could not get by
    assert [flashed(turn).run("begin_turn", seed=1).piece(TIGRES).flash for turn in (3, 2)] == [3, 0]


def asleep(field):
    return field.hide(HQ, COMANDANCIA, asleep=True).hide(PLATOON, TEACHERS, asleep=True)


def sleepers(field):
    return [piece for piece in (HQ, PLATOON) if field.unit(piece).asleep]


@pytest.mark.rule("BA-20", "BA-9")
@pytest.mark.parametrize(("watcher", "turned_up"), [(SENTRY, True), (WANDERER, False)])
def test_a_lone_man_who_spots_a_band_gives_the_alarm(watcher, turned_up):
    field = asleep(quiet()).hide(watcher, (12, 10), W).hide(TIGRES, (6, 10), W)
    field.run("look_round", looks=[6], dice=(1, 2))
    assert (field.state.alarm, field.piece(watcher).face_up, sleepers(field)) == (3, turned_up, [PLATOON])


@pytest.mark.rule("BA-20")
def test_spotting_a_dummy_gives_no_alarm():
    field = quiet().hide(SENTRY, (12, 10), W).put(FEINT, (6, 10)).run("look_round", looks=[6])
    assert (field.where(FEINT), field.state.alarm, field.piece(SENTRY).face_up) == (None, 0, False)


@pytest.mark.rule("BA-20")
@pytest.mark.parametrize(("score", "left"), [(0, [HQ, PLATOON]), (2, [PLATOON]), (4, [])])
def test_the_first_shot_gives_the_alarm_and_may_wake_the_garrison(score, left):
    field = asleep(quiet(wake_at_alarm=score)).hide(TIGRES, (36, 17), N, MASS)
    field.do(fire(TIGRES, CHURCH), dice=[20] * 10 + [1, 4])
    assert (field.state.alarm, field.state.firing, sleepers(field)) == (3, True, left)


@pytest.mark.rule("BA-20")
def test_sleepers_roll_again_as_the_next_turn_begins_and_wake_on_the_one_after():
    assert sleepers(asleep(quiet()).run("waking")) == [HQ, PLATOON]
    assert sleepers(asleep(Field(4, alarm=3)).run("waking", dice=(3, 4))) == [PLATOON]
    assert sleepers(asleep(Field(4, alarm=3, wake_next_turn=2)).run("waking", dice=(3, 2))) == [HQ]
    assert sleepers(asleep(Field(5, alarm=3)).run("waking")) == []


@pytest.mark.rule("BA-20")
@pytest.mark.parametrize(
    ("dice", "alarm"),
    [
        ((1, 1, 6, 1, 1), 0),  # he stands, and is killed
        ((1, 1, 1, 6, 1, 6, 1, 1), 3),  # he wins a duel first
        ((1, 6), 3),  # he gives himself up
        ((6, 1, 1), 3),  # they do not close
    ],
)
def test_a_fight_is_heard_unless_a_lone_man_loses_his_first_duel(dice, alarm):
    field = asleep(quiet()).hide(SENTRY, (30, 18), E).hide(TIGRES, (25, 18), E, MASS)
    field.do(charge(TIGRES, SENTRY), dice=[1] * 4)
    assert field.state.alarm == 0
    assert (field.run("close_combat", dice=dice).state.alarm, sleepers(field)) == (alarm, [HQ, PLATOON])


@pytest.mark.rule("BA-20", "BA-22")
def test_sleepers_neither_move_nor_fire_nor_test_their_morale():
    field = asleep(Field()).put(TIGRES, (44, 23)).tally(HQ, lost=9, hits=9)
    assert field.refusal(move(HQ, facing=S)) == "BA-20"
    assert field.firing(SPANISH).refusal(fire(HQ, TIGRES)) == "BA-22"
    assert field.run("morale").logged("test") == []


@pytest.mark.rule("BA-20")
def test_dummy_sentries_move_from_the_alarm_and_dummy_cards_from_the_next_turn():
    field = Field(alarm=3).put(DECOY, CHURCH).put(21, (30, 18), kind=Kind.SENTRY)
    assert field.refusal(move(DECOY, (36, 18))) == "BA-20"
    assert field.do(move(21, (33, 18)), dice=FAR).where(21) == (33, 18)
    assert Field(alarm=2).put(DECOY, CHURCH).do(move(DECOY, (36, 18)), dice=FAR).where(DECOY) == (36, 18)


def lot(column, row):
    """The face that draws a square."""
    return 4 * (column - 1) + "ABCD".index(row) + 1


@pytest.mark.rule("BA-21")
def test_the_wanderer_arrives_on_turn_two_when_the_insurrectos_have_moved():
    assert quiet(turn=1).run("wander").where(WANDERER) is None
    field = quiet(turn=2).put(FEINT, (68, 10)).run("movement")
    assert field.where(WANDERER) is None
    assert field.play(Done(), dice=(lot(1, "D"), 4)).where(WANDERER) == (6, 42)


@pytest.mark.rule("BA-21")
def test_he_arrives_as_near_the_middle_of_his_square_as_he_may():
    field = Field().put(FEINT, (6, 6)).put(121, (24.25, 0.25))
    spots = {(column, row): wanderer.landing(field.state, column, row) for column in range(6) for row in range(4)}
    found = [spot for spot in spots.values() if spot]
    assert all(spot is None or (spot[0] // 1200, spot[1] // 1200) == square for square, spot in spots.items())
    assert not routes.shunned(field.town, found).any()
    assert field.town.solid.free(found).all()
    assert (spots[2, 0], spots[2, 1], spots[5, 0]) == (None, at(30, 18), at(66, 6))
    assert 100 < abs(complex(*spots[0, 0]) - complex(600, 600)) < 110


@pytest.mark.rule("BA-21")
def test_a_square_with_no_room_for_him_is_drawn_again():
    field = quiet(turn=2).put(FEINT, (24.25, 0.25))  # on the only corner of A3 that is 6" from the church
    assert field.run("wander", dice=(lot(3, "A"), lot(1, "A"), 4)).where(WANDERER) == (6, 6)


@pytest.mark.rule("BA-21")
@pytest.mark.parametrize(
    ("start", "dice", "end"),
    [
        ((6, 10), (3, 12, 2, 3), (6, 5)),
        ((6, 10), (1, 3, 2, 3), (11, 10)),
        ((6, 10), (4,), (6, 10)),
        ((3, 10), (1, 9, 6, 6), (0.1, 10)),  # the edge
        ((6, 15), (1, 3, 6, 6), (9.92, 15)),  # a house
        ((6, 24), (1, 3, 6, 6), (9.89, 24)),  # the police station, less six inches
    ],
)
def test_until_the_alarm_he_strays_by_the_clock_and_stops_at_forbidden_ground(start, dice, end):
    field = quiet().hide(WANDERER, start).run("wander", dice=dice)
    assert field.where(WANDERER) == pytest.approx(end, abs=0.1)


@pytest.mark.rule("BA-21")
def test_he_never_creeps_within_six_inches_however_often_he_walks_that_way():
    for hour in (2, 3, 4):
        for y in range(1900, 2900, 37):
            field = quiet().hide(WANDERER, (8.5, y / 100))
            for _ in range(2):
                field.run("wander", dice=(1, hour, 2, 2))
                assert not routes.shunned(field.town, [field.piece(WANDERER).at])[0]


@pytest.mark.rule("BA-21")
def test_after_the_alarm_he_takes_orders_but_keeps_out_of_the_same_places():
    field = Field().hide(WANDERER, (6, 24)).run("wander")
    assert field.refusal(move(WANDERER, (12, 24))) == field.refusal(move(WANDERER, "house_4")) == "BA-21"
    assert field.do(move(WANDERER, (6, 30)), dice=(3, *FAR)).where(WANDERER) == (6, 30)


@pytest.mark.rule("BA-21", "BA-34")
def test_he_runs_for_the_edge_and_not_for_the_church():
    field = Field().hide(WANDERER, (6, 10), routed=2).put(LIBERTADS, (68, 40)).run("movement", dice=(1, 1, 2, 52))
    assert (field.where(WANDERER), field.seat) == ((2, 10), INSURRECTOS)
