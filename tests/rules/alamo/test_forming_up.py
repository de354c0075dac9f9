"""Where a column may form up, and the ground that it takes."""

from itertools import pairwise

import pytest

from game.rules.alamo import bodies, footprints, start_lines
from tests.rules.alamo.field import EAST, NORTH, SOUTH, WEST, Field, at


@pytest.mark.rule("AL-9")
@pytest.mark.parametrize(
    ("group", "opposite"), [(NORTH, (5, -30)), (EAST, (60, 25)), (SOUTH, (5, 60)), (WEST, (-30, 5))]
)
def test_a_group_s_line_crosses_its_quarter_thirty_inches_off_with_a_place_every_quarter_inch(group, opposite):
    state = Field().state
    ground = state.terms.ground
    line = start_lines.line_of.__wrapped__(ground.terrain, ground.centre, group, 3000)
    assert line == start_lines.start_line(state, group) and at(*opposite) in line
    assert all(3000 <= far <= 3001 for far in ground.terrain.perimeter_distances(line))
    assert all(group in ground.quarters(place) for place in line)
    across = sorted(place[group in (EAST, WEST)] for place in line)
    assert {after - before for before, after in pairwise(across)} == {25}
    for x, y in (line[0], line[-1]):
        assert abs(abs(x - 1300) - abs(y - 1500)) < 60  # each end is at a diagonal


@pytest.mark.rule("AL-9")
def test_there_is_no_line_beyond_the_edge_of_the_table():
    ground = Field().state.terms.ground
    line = start_lines.line_of(ground.terrain, ground.centre, NORTH, 4100)
    assert line and all(y >= -4000 and not 0 <= x <= 1600 for x, y in line)


@pytest.mark.rule("AL-9")
@pytest.mark.parametrize(
    ("spot", "found"),
    [
        ((5.1, -30), (5.1, -30)),
        ((5.1, -31), (5.1, -31)),
        ((5.1, -29.99), (5, -30)),
        ((5.1, -31.01), (5, -30.99)),
        ((5.1, -50), (5, -30.99)),
        ((5.1, 5), (5, -30)),
        ((-30, 0), (-22, -20.4)),
    ],
)
def test_a_column_is_put_at_the_spot_if_it_may_start_there_and_else_at_the_nearest_place(spot, found):
    field = Field()
    unit = field.unit(field.column(5, -30))
    assert start_lines.starting_place(field.state, unit, at(*spot)) == at(*found)


@pytest.mark.rule("AL-9", "AL-14")
@pytest.mark.parametrize(
    ("group", "other", "men", "spot", "found"),
    [
        (NORTH, (5, -30), 28, (5.5, -30), (8, -30)),
        (NORTH, (5, -30), 28, (7.9, -30), (8, -30)),
        (WEST, (-30, 9), 28, (-30, 8.5), (-30, 6)),
        (NORTH, (5, -30), 4, (5, -30.5), (5, -30.99)),
        (NORTH, (5, -30), 4, (5, -30.75), (5, -30.75)),
        (NORTH, (5, -30), 0, (5, -30), (5, -30)),
    ],
)
def test_it_is_put_beside_a_column_that_is_there_or_behind_a_single_rank(group, other, men, spot, found):
    field = Field()
    field.column(*other, men, group)
    unit = field.unit(field.column(*spot, group=group))
    assert start_lines.starting_place(field.state, unit, at(*spot)) == at(*found)


@pytest.mark.rule("AL-14")
@pytest.mark.parametrize("men", [4, 28, 100])
@pytest.mark.parametrize(("group", "across"), [(NORTH, (1, 0)), (WEST, (0, 1))])
def test_columns_may_stand_side_by_side_or_nose_to_tail(men, group, across):
    def overlaps(aside, behind):
        field = Field()
        field.column(-20, -20, men, group)
        x, y = across
        other = field.column(-20 + x * aside - y * behind, -20 + y * aside - x * behind, men, group)
        return footprints.overlapped(field.state, field.unit(other))

    depth = men / 4 * 0.75
    for way in (1, -1):
        assert [overlaps(way * aside, 0) for aside in (0, 2.95, 2.98)] == [True, True, False]
        assert [overlaps(0, way * (depth - less)) for less in (0.04, 0.01)] == [True, False]


@pytest.mark.rule("AL-14")
def test_long_columns_that_face_apart_meet_tail_to_tail():
    for apart, meet in ((37.4, True), (37.5, False)):
        field = Field()
        field.column(-20, -20, 100, SOUTH)
        assert footprints.overlapped(field.state, field.unit(field.column(-20, apart - 20, 100))) == meet


@pytest.mark.rule("AL-14")
@pytest.mark.parametrize(
    ("marks", "meet"), [({"men": 1}, True), ({"men": 0, "climber": True}, True), ({"men": 0}, False)]
)
def test_a_unit_keeps_its_whole_frontage_while_any_man_is_outside(marks, meet):
    field = Field()
    field.column(5, 0, **marks)
    assert footprints.overlapped(field.state, field.unit(field.column(7.9, 0))) == meet


@pytest.mark.rule("AL-14")
@pytest.mark.parametrize("men", [4, 28, 100])
def test_the_last_rank_must_be_on_the_table_and_clear_of_the_fort(men):
    field, tail = Field(), men / 4 * 0.75
    terrain = field.state.terms.terrain
    edge = [field.unit(field.column(5, -40 + tail - less, men)) for less in (0.37, 0.39)]
    assert [footprints.on_table(terrain, unit) for unit in edge] == [True, False]
    leaving = [field.unit(field.column(5, less - tail, men, SOUTH)) for less in (0.05, 0.07, 1)]
    assert [footprints.clear_of_fort(terrain, unit) for unit in leaving] == [True, False, False]


@pytest.mark.rule("AL-14")
@pytest.mark.parametrize(("y", "at_wall"), [(-0.03, True), (-0.04, False)])
def test_a_head_within_three_hundredths_of_the_perimeter_is_on_it(y, at_wall):
    field = Field()
    assert field.unit(field.column(5, y)).at_wall == at_wall


@pytest.mark.rule("AL-14")
def test_ranks_lie_square_to_a_column_that_marches_aslant():
    field = Field()
    unit = field.unit(field.column(-10, -10, 5))._replace(facing_x=6000, facing_y=8000)
    assert bodies.facing_along(3, 4) == unit.facing
    assert bodies.behind_head(unit, 100, 50) == at(-11, -10.5)
    assert bodies.column_places(unit, 5) == [
        (-932, -1098),
        (-992, -1052),
        (-1052, -1008),
        (-1112, -962),
        (-1068, -1090),
    ]


@pytest.mark.rule("AL-9", "AL-14")
@pytest.mark.parametrize(("group", "men", "deep"), [(NORTH, 28, 487), (WEST, 9, 112), (NORTH, 3, 37)])
def test_the_quick_test_for_room_rules_out_a_place_within_the_ranks_of_a_column_that_faces_the_same_way(
    group, men, deep
):
    field = Field()
    field.column(-20, -20, men, group), field.column(-20, -15, group=SOUTH)
    unit = field.unit(field.column(-20, -20, group=group))
    offsets = [(262, deep), (-262, -deep), (263, 0), (0, deep + 1), (0, -deep - 1)]
    places = [(x - 2000, y - 2000) if group == NORTH else (y - 2000, x - 2000) for x, y in offsets]
    assert start_lines._surely_taken(field.state, unit, places).tolist() == [True, True, False, False, False]
