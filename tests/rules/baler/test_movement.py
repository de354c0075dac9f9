"""Formations, paths and the dice for a move."""

from itertools import combinations

import pytest

from game.boards.table import distance
from game.rules.baler import measure, ranks
from game.rules.baler.commands import March, Move, SetLoads
from game.rules.baler.state import INSURRECTOS, Load
from tests.rules.baler.field import (
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    LINE,
    MASS,
    OPEN,
    PRONE,
    SECTION,
    SENTRY,
    TIGRES,
    E,
    Field,
    N,
    S,
    W,
    at,
    charge,
    fire,
    march,
    move,
)


def figures(field, piece):
    return [tuple(spot) for spot in ranks.figures(field.state, field.piece(piece)).tolist()]


@pytest.mark.rule("BA-14")
@pytest.mark.parametrize(
    ("piece", "formation", "rows", "apart"),
    [
        (TIGRES, MASS, [5, 5, 5], 100),
        (HQ, LINE, [11, 10], 100),
        (TIGRES, OPEN, [7, 7, 1], 150),
        (HQ, PRONE, [7, 7, 7], 150),
    ],
)
def test_each_formation_has_its_shape_with_the_leader_at_the_back(piece, formation, rows, apart):
    field = Field().put(piece, (36, 18), N, formation)
    spots = figures(field, piece)
    depths = sorted({y for _, y in spots})
    assert [sum(y == depth for _, y in spots) for depth in depths] == rows
    assert (depths[1] - depths[0], min(distance(*pair) for pair in combinations(spots, 2))) == (apart, apart)
    assert (field.terms.standing(field.unit(piece))[-1], spots[-1][1]) == (0, depths[-1])


@pytest.mark.rule("BA-14")
@pytest.mark.parametrize("place", [(48, 22), (38, 38), (34.5, 24), (1, 1), (22, 17)])
def test_men_who_would_be_in_a_wall_the_well_or_off_the_table_shift_to_free_ground(place):
    for facing in range(0, 24, 5):
        field = Field().put(HQ, place, facing)
        spots = figures(field, HQ)
        assert field.town.solid.free(spots).all()
        assert field.town.walls.clear([at(*place)], spots).all()
        assert all(map(field.town.on_table, spots))
        assert min(distance(*pair) for pair in combinations(spots, 2)) >= 80


@pytest.mark.rule("BA-14")
def test_a_marker_is_measured_from_its_centre_and_a_unit_from_its_nearest_man():
    field = Field().put(SENTRY, (40, 18)).hide(TIGRES, (30, 18), E, MASS)
    assert measure.between(field.state, field.piece(SENTRY), field.piece(TIGRES)) == 1000
    field.put(TIGRES, (30, 18), E, MASS)
    assert measure.between(field.state, field.piece(SENTRY), field.piece(TIGRES)) == 900


@pytest.mark.rule("BA-14")
def test_each_side_has_its_own_formations():
    field = Field().put(HQ, (36, 18)).put(TIGRES, (4, 10))
    assert field.refusal(move(HQ, formation=MASS)) == "BA-14"
    assert field.moving(INSURRECTOS).refusal(move(TIGRES, formation=LINE)) == "BA-14"


@pytest.mark.rule("BA-14")
def test_a_path_goes_round_a_building_an_inch_from_its_walls():
    field = Field().put(FEINT, (9, 14)).do(move(FEINT, (16.5, 14)), dice=(6, 6, 6))
    assert field.logged("move")[0].facts["path"] == "900,1400 1000,1200 1600,1200 1650,1400"
    assert Field().put(FEINT, (9, 14)).refusal(move(FEINT, (10.1, 14))) == "BA-14"


@pytest.mark.rule("BA-14")
def test_a_path_passes_through_friends_and_stops_an_inch_from_any_enemy_piece():
    field = Field().put(FEINT, (26, 18)).put(TIGRES, (29, 18)).put(DECOY, (40, 18))
    assert field.do(move(FEINT, (46, 18)), dice=(6, 6, 6)).where(FEINT) == (39, 18)
    field = Field().put(TIGRES, (29, 18), E, MASS).put(SENTRY, (40, 18), E)
    assert field.do(move(TIGRES, (46, 18)), dice=(6, 6, 6)).where(TIGRES) == (38, 18)


@pytest.mark.rule("BA-14")
def test_a_piece_in_contact_may_draw_away():
    field = Field().put(FEINT, (39, 18)).put(DECOY, (40, 18))
    assert field.do(move(FEINT, (30, 18)), dice=(1, 1, 1)).where(FEINT) == (36, 18)


@pytest.mark.rule("BA-14")
def test_a_unit_cannot_walk_out_through_an_enemy_on_its_doorstep():
    field = Field().put(HQ, COMANDANCIA).put(TIGRES, (47, 23.5), E, MASS)
    assert field.refusal(move(HQ, (48, 15))) == "BA-14"
    assert field.do(charge(HQ, TIGRES), dice=[1] * 4).state.chargers_of(field.piece(TIGRES)) == [HQ]


@pytest.mark.rule("BA-15")
@pytest.mark.parametrize(
    ("piece", "formation", "dice"),
    [
        (TIGRES, MASS, 3),
        (TIGRES, OPEN, 3),
        (TIGRES, PRONE, 1),
        (HQ, LINE, 2),
        (HQ, OPEN, 3),
        (GUARD, LINE, 2),
        (HQ, PRONE, 1),
        (FEINT, PRONE, 3),
        (DECOY, LINE, 3),
    ],
)
def test_a_move_rolls_the_dice_of_the_formation_that_is_chosen_for_it(piece, formation, dice):
    field = Field().put(piece, (26, 18), N, PRONE).do(move(piece, (46, 18), formation=formation), dice=[4] * dice)
    assert (field.where(piece), field.piece(piece).formation) == ((26 + 4 * dice, 18), formation)


@pytest.mark.rule("BA-15")
def test_a_unit_stops_at_its_goal_facing_the_way_it_went_or_as_ordered():
    field = Field().put(HQ, (26, 18)).put(GUARD, (26, 30))
    field.do(move(HQ, (30, 18)), dice=(6, 6, 6)).do(move(GUARD, (30, 30), facing=S), dice=(6, 6, 6))
    assert [(field.where(each), field.piece(each).facing) for each in (HQ, GUARD)] == [((30, 18), E), ((30, 30), S)]


@pytest.mark.rule("BA-15")
def test_turning_or_changing_formation_takes_no_dice_but_is_the_move():
    field = Field().put(HQ, (26, 18)).put(GUARD, (26, 30)).do(move(HQ, facing=W, formation=LINE))
    assert (field.where(HQ), field.piece(HQ).facing, field.piece(HQ).formation) == ((26, 18), W, LINE)
    assert field.refusal(move(HQ, (30, 18))) == "BA-12"


@pytest.mark.rule("BA-15")
@pytest.mark.parametrize(
    ("piece", "formation", "dice", "inches"),
    [(HQ, OPEN, (2, 6, 3), 5), (HQ, LINE, (6, 2), 2), (HQ, PRONE, (5,), 5), (TIGRES, MASS, (2, 6, 3), 11)],
)
def test_rough_ground_costs_the_spanish_their_highest_die_and_the_insurrectos_nothing(
    piece, formation, dice, inches
):
    for start, goal, end in (((1, 5), (26, 5), (1 + inches, 5)), ((9, 18), (9, 29), (9, 18 + inches))):
        assert Field().put(piece, start, E, formation).do(move(piece, goal), dice=dice).where(piece) == end


@pytest.mark.rule("BA-15")
def test_rough_ground_beyond_the_best_roll_costs_nothing():
    def reached(x):
        return Field().put(HQ, (x, 1), E, LINE).do(move(HQ, (x, 6)), dice=(1, 2)).where(HQ)

    assert (reached(26), reached(20)) == ((26, 4), (20, 2))
    field = Field().put(HQ, (37, 47), E, LINE).do(move(HQ, (53, 45)), dice=(1, 2))
    assert distance(field.piece(HQ).at, at(37, 47)) == pytest.approx(300, abs=1)


@pytest.mark.rule("BA-39")
def test_bearers_cost_the_lowest_die_and_never_the_last():
    def reached(formation, *dice, start=(26, 18), goal=(46, 18)):
        field = Field().put(HQ, start, E, formation).wound(HQ, 20).load(HQ, Load.WOUNDED, 3)
        return field.do(move(HQ, goal), dice=dice).where(HQ)[0] - start[0]

    assert (reached(OPEN, 5, 1, 3), reached(PRONE, 4)) == (8, 4)
    rough = {"start": (1, 5), "goal": (26, 5)}
    assert (reached(OPEN, 5, 1, 3, **rough), reached(LINE, 5, 2, **rough)) == (3, 2)


@pytest.mark.rule("BA-16")
def test_a_leaderless_unit_moves_or_charges_on_three_or_less_and_otherwise_loses_its_move():
    def leaderless():
        return Field().put(SECTION, (26, 18)).kill(SECTION, 0).put(GUARD, (26, 30)).put(TIGRES, (46, 18))

    assert leaderless().do(move(SECTION, (40, 18)), dice=(3, 1, 1, 1)).where(SECTION) == (29, 18)
    for order in (move(SECTION, (40, 18), formation=LINE), charge(SECTION, TIGRES)):
        field = leaderless().do(order, dice=[4])
        assert (field.where(SECTION), field.piece(SECTION).formation, field.state.charges) == ((26, 18), OPEN, ())
        assert field.refusal(move(SECTION)) == "BA-12"
    assert leaderless().do(move(SECTION, facing=S)).piece(SECTION).facing == S


@pytest.mark.rule("BA-16")
def test_a_pinned_unit_may_turn_lie_down_and_fire_and_is_free_a_turn_later():
    field = Field().put(GUARD, (30, 18), pinned=3).put(TIGRES, (38, 18))
    assert field.refusal(move(GUARD, (26, 18))) == field.refusal(move(GUARD, formation=LINE)) == "BA-16"
    field.do(move(GUARD, facing=E, formation=PRONE)).do(fire(GUARD, TIGRES), dice=[20] * 5)
    assert field.logged("fire")
    assert Field(turn=4).put(GUARD, (30, 18), pinned=3).do(move(GUARD, (26, 18)), dice=(1, 1, 1)).where(GUARD) == (
        27,
        18,
    )


@pytest.mark.rule("BA-12", "BA-7")
def test_a_marker_whose_place_is_taken_by_an_earlier_one_stays():
    field = Field().hide(LIBERTADS, (25, 13)).hide(TIGRES, (25, 14))
    field.do(Move((march(TIGRES, "house_1"), march(LIBERTADS, "house_1"))), dice=(1, 1, 1))
    assert (field.where(LIBERTADS), field.where(TIGRES)) == ("house_1", (25, 14))


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (Move(()), "BA-12"),
        (Move((March(TIGRES), March(TIGRES, facing=1))), "BA-12"),
        (Move((March(HQ),)), "BA-12"),
        (Move((March(-7),)), "BA-12"),
        (Move((March(TIGRES, facing=-1),)), "BA-14"),
        (Move((March(TIGRES, (10**30, 5)),)), "BA-6"),
        (Move((March(TIGRES, building=14),)), "BA-6"),
        (Move((March(TIGRES, building=-2),)), "BA-6"),
        (Move((March(TIGRES, (500, 500), 0),)), "BA-15"),
        (Move((March(TIGRES, (500, 500), charge=HQ),)), "BA-15"),
        (Move((March(TIGRES, charge=TIGRES),)), "BA-27"),
        (Move((March(TIGRES, charge=55),)), "BA-27"),
        (Move((March(TIGRES, (500, 500)), March(FEINT, (-1, 0)))), "BA-6"),
        (SetLoads(HQ, True), "BA-12"),
        (SetLoads(FEINT, True), "BA-41"),
        (SetLoads(TIGRES, False), "BA-41"),
        (fire(TIGRES, HQ), "BA-11"),
    ],
)
def test_a_silly_move_is_refused(command, rule):
    field = Field().put(HQ, (36, 18)).hide(TIGRES, (26, 18)).put(FEINT, (4, 10))
    assert field.moving(INSURRECTOS).refusal(command) == rule
