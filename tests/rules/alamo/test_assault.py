"""Columns make for a way in and go through it, by order or because the battle has stalled."""

from collections import Counter

import pytest

from game.boards.table import distance
from game.rules.alamo import assault, bodies, columns, touch
from game.rules.alamo import commands as c
from game.rules.alamo.state import Ladder, unit_of
from tests.rules.alamo.field import WEST, Field, at, march, path

pytestmark = pytest.mark.rule("AL-36", "AL-14")


def test_frontages_are_half_an_inch_apart_from_the_middle_of_a_stretch_and_a_gate_has_one():
    terrain = Field().state.terms.terrain
    heads = assault.frontages.__wrapped__(terrain)

    def along(line):
        return tuple(head for head, stretch in heads.items() if stretch.line == line)

    assert along("breach_rubble") == path((11.5, 0), (11, 0), (12, 0))
    assert sorted(along("west_gap_wall")) == [(0, y) for y in range(1450, 1851, 50)]
    assert along("main_gate_leaves") + along("small_gate_leaves") == path((9.5, 30), (0, 21.75))
    assert min(x for x, y in along("yard_wall") if y == 800) == 1750  # a column's half width from the barracks


@pytest.mark.parametrize(
    ("claimed", "found"),
    [(None, (5.2, 0)), ((8.18, 0), (5.2, 0)), ((8.17, 0), (5, 0)), ((5, 0), (8, 0))],
    ids=["free", "a neighbour just clear", "a neighbour just not", "taken"],
)
def test_a_column_is_given_the_wall_nearest_its_aim_or_the_nearest_free_frontage(claimed, found):
    field = Field()
    unit, rival = field.column(5, -10), field.column(9, -10)
    claims = {unit: at(5, 0)} | ({rival: at(*claimed)} if claimed else {})
    assert assault.free_frontage(field.state, field.unit(unit), at(5.2, -1), claims) == at(*found)


def test_a_frontage_is_not_free_if_the_column_would_lie_across_another():
    field = Field()
    unit, rival = field.column(20, -10), field.column(9, -10)
    assert assault.free_frontage(field.state, field.unit(unit), at(19, 8), {}) == at(19, 8)
    assert assault.free_frontage(field.state, field.unit(unit), at(19, 8), {rival: at(16, 4)})[0] >= 2250


@pytest.mark.parametrize(("aim", "found"), [(5.7, 5), (5.8, 5.8)])
def test_a_column_at_the_wall_does_not_shift_to_gain_less_than_a_base(aim, found):
    field = Field()
    unit = field.unit(field.column(5, 0))
    assert assault.free_frontage(field.state, unit, at(aim, 0), {}) == at(found, 0)


@pytest.mark.parametrize(
    ("x", "open_only", "found"), [(4, False, 11), (3, False, 3), (3, True, 11)], ids=["near", "far", "forced"]
)
def test_with_no_aim_a_way_in_is_worth_the_six_inches_of_a_climb(x, open_only, found):
    field = Field()
    unit = field.unit(field.column(x, -1.5))
    assert assault.free_frontage(field.state, unit, None, {}, open_only=open_only) == at(found, 0)


def test_the_nearer_of_two_columns_has_the_frontage_and_one_at_the_wall_keeps_its_own():
    field = Field()
    far, near, there = field.column(11.5, -20), field.column(11.5, -10), field.column(0, 7)
    gone = field.column(8, 0, men=0)
    aims = {far: at(11.5, 0), near: at(11.5, 0), there: None, gone: at(5, 0)}
    assert assault.share_frontages(field.mexican_move(3).state, aims) == {near: at(11.5, 0), far: at(8.5, 0)}
    assert assault.share_frontages(field.state, {far: at(0, 7)}) == {far: at(0, 10.75)}


def test_a_forced_attack_sends_the_nearest_first_and_leaves_those_that_are_fighting_or_going_in():
    field = Field()
    far, near = field.column(11.5, -20), field.column(11.5, -10)
    going_in, fighting = field.column(0, 16.5), unit_of(field.climber(0, 7))
    field.texan(0.5, 7)
    aims = assault.forced_aims(field.mexican_move(3).state)
    assert aims == {far: at(17.5, 8), near: at(11.5, 0), going_in: None, fighting: None}


@pytest.mark.parametrize(("inches", "most", "y"), [(6, 900, -4), (6, 250, -7.5), (18, 1500, 0)])
def test_a_column_goes_as_far_as_its_allowance_its_limit_or_its_goal(inches, most, y):
    field = Field()
    unit = field.column(5, -10)
    assert assault.march_on(field.mexican_move(inches).state, {unit: at(5, 0)}, {unit: most}) == march(unit, (5, y))


def test_a_column_that_has_arrived_cannot_march_or_has_no_way_there_does_not_advance():
    field = Field()
    there, fighting, free = field.column(5, 0), unit_of(field.climber(0, 7)), field.column(11, -10)
    field.texan(0.5, 7)
    goals = {there: at(5, 0), fighting: at(-5, 7), free: at(10, 15)}
    assert assault.march_on(field.mexican_move(6).state, goals) == c.March(())


def test_a_column_lets_one_that_is_in_its_way_go_first():
    field = Field()
    behind, ahead = field.column(5, -20), field.column(5, -14)
    order = assault.march_on(field.mexican_move(6).state, {behind: at(5, 0), ahead: at(5, 0)})
    assert order == c.March(march(ahead, (5, -8)).advances + march(behind, (5, -14)).advances)


@pytest.mark.parametrize(
    ("others", "end"),
    [
        ([(7.5, -10)], (4, -12)),
        ([(2.5, -10)], (6, -12)),
        ([(6.5, -10)], (3, -12)),
        ([(3.5, -10)], (7, -12)),
        ([(5, -7.5)], (5, -13)),
        ([(5, -10)], (1.75, -12)),
        ([(5, -10), (2, -10)], (8.25, -12)),
        ([(x, -8.5) for x in (2, 5, 8)], (5, -14.5)),
        ([(x, -10.5) for x in (2, 5, 8)], (5, -16.5)),
        ([(x, -12) for x in (2, 5, 8)], (5, -19)),
    ],
)
def test_a_column_with_no_room_at_the_end_of_its_move_halts_to_one_side_or_sooner(others, end):
    field = Field()
    unit = field.column(5, -29, men=4)
    for other in others:
        field.column(*other)
    step = assault.towards(field.mexican_move(18).state, unit, at(5, 0), 1700)
    assert assault.towards(field.state, unit, at(5, 0), 1700, give_way=False) is None
    assert field.play(c.March((step,))).unit(unit).head == at(*end)


def test_a_column_does_not_step_aside_to_gain_nothing():
    field = Field()
    unit, _ = field.column(5, -5.25), field.column(5, 0)
    assert assault.towards(field.mexican_move(18).state, unit, at(5, -4)) is None


def test_a_column_that_has_no_room_along_its_path_turns_to_the_wall():
    field = Field()
    unit = field.column(2, -1)
    assert assault.march_on(field.mexican_move(3).state, {unit: at(9, -1)}) == march(
        unit, (5, -1), facing=(0, bodies.FACING)
    )


@pytest.mark.parametrize(("inches", "most", "men"), [(3, 100, 4), (18, 5, 5), (18, 100, 12)])
def test_as_many_go_in_as_can_pay_for_their_ranks_and_find_room(inches, most, men):
    field = Field()
    field.texan(10, 21)
    unit = field.column(0, 16.5, men=12)
    field.play(assault.file_in(field.mexican_move(inches).state, unit, most=most))
    assert len(field.state.loose) == men


def test_men_who_go_in_start_from_each_file_and_attack():
    field = Field()
    texan, unit = field.texan(5, 16.5), field.column(0, 16.5, men=5)
    order = assault.file_in(field.mexican_move(9).state, unit)
    assert [way[0] for way in order.paths] == columns.doorsteps(field.state, unit)
    assert Counter(man for man, _ in touch.contacts(field.play(order).state))[texan] >= 3


def test_men_who_are_sent_to_a_spot_go_there_and_not_at_the_texans():
    field = Field()
    _, unit = field.texan(3, 19), field.column(0, 16.5, men=3)
    field.play(assault.file_in(field.mexican_move(12).state, unit, at(7, 15)))
    first, *others = field.state.loose.values()
    assert first.at == at(7, 15) and [distance(man.at, first.at) < 110 for man in others] == [True, True]


def test_men_with_nobody_to_attack_step_just_inside_and_those_in_touch_stay_out():
    field = Field()
    unit, wall = field.column(0, 16.5, men=2), field.column(5, 0)
    assert assault.file_in(field.mexican_move(9).state, wall) is None
    assert [man.x for man in field.play(assault.file_in(field.state, unit)).state.loose.values()] == [62, 62]
    field = Field()
    _, unit = field.texan(0.5, 15.2), field.column(0, 16.5, men=4)
    assert field.play(assault.file_in(field.mexican_move(18).state, unit)).unit(unit).men == 1


def test_an_assault_marches_then_goes_in_then_climbs_and_changes_nothing_by_itself():
    field = Field()
    field.texan(10, 21)
    low, high = field.column(-3, 16.5, men=4, group=WEST), field.column(5, 0, ladder=Ladder.UP)
    before = field.mexican_move(9).state.copy()
    orders = assault.assault(field.state, {high: None, low: at(0, 16.5)})
    assert (orders[0], orders[1].unit, *orders[2:]) == (march(low, (0, 16.5)), low, c.Climb((high,)))
    assert field.state == before


def test_a_forced_attack_carries_out_all_of_that():
    field = Field()
    field.state.quiet_turns = 6
    field.texan(10, 15), field.mexican(10, 19)
    field.column(-3, 16.5, men=4, group=WEST), field.column(11.5, 0, men=1)
    field.mexican_move(9)
    assert [event.kind for event in field.events if event.text] == [
        "allowance",
        "stall",
        "move",
        "march",
        "enter",
        "enter",
    ]


def test_with_no_aim_the_column_that_is_nearest_the_fort_chooses_first():
    field = Field()
    far, near = field.column(11.5, -20), field.column(11.5, -10)
    goals = assault.share_frontages(field.mexican_move(3).state, {far: None, near: None})
    assert list(goals.items()) == [(near, at(11.5, 0)), (far, at(8.5, 0))]


def test_a_column_steps_aside_no_farther_than_it_could_go_ahead():
    field = Field()
    unit, _ = field.column(5, -20, men=4), field.column(5, -18.5, men=4)
    assert assault.towards(field.mexican_move(18).state, unit, at(5, 0), 150).path == path((5, -19.5))
    assert assault.towards(field.state, unit, at(5, 0), 99) is None


def test_a_column_s_frontage_is_three_inches():
    field = Field()
    first, *_, last = bodies.column_places(field.unit(field.column(5, -10)), 4)
    assert bodies.FRONTAGE == 300 == pytest.approx(distance(first, last) + 75, abs=1)


def test_a_forced_column_is_given_no_frontage_while_every_way_in_is_claimed():
    field = Field()
    heads = assault.frontages(field.state.terms.terrain)
    ways = [head for head, stretch in heads.items() if columns.is_open(field.state, stretch)]
    claimed = {field.column(5, -30, men=4): head for head in ways}
    unit = field.unit(field.column(5, -10))
    assert assault.free_frontage(field.state, unit, None, claimed, open_only=True) is None
    assert assault.free_frontage(field.state, unit, None, claimed) == at(5, 0)


def test_a_column_would_rather_go_two_inches_aside_than_halt_an_inch_sooner_but_not_three():
    field = Field()
    unit, _ = field.column(5, -29, men=4), field.column(6.5, -7.5)
    assert assault.towards(field.mexican_move(18).state, unit, at(5, 0), 1700).path == path((3, -12))
    field.column(3.5, -7.5)
    assert assault.towards(field.mexican_move(18).state, unit, at(5, 0), 1700).path == path((5, -13))
