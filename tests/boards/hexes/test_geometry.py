"""The whole-number geometry of hexes, against plain trigonometry on their centres."""

import math
import random
import sys
from itertools import pairwise, product

import pytest
import shapely

from game.boards.hexes import (
    DIRECTIONS,
    FACINGS,
    Facing,
    Grid,
    between,
    direction,
    distance,
    facings_towards,
    flanks,
    front,
    in_arc,
    neighbours,
    numbered,
    offset,
    rear,
    strides,
    turns_between,
    within,
)

GRID = Grid((-0.5, 41.25))
_random = random.Random(1847)
HEXES = [numbered(_random.randint(32, 47), _random.randint(1, 18)) for _ in range(400)]
PAIRS = [(one, other) for one, other in pairwise(HEXES) if one != other]


def degrees_off(here, facing, there):
    (x1, y1), (x2, y2) = GRID.centre(here), GRID.centre(there)
    return round(abs((math.degrees(math.atan2(x2 - x1, y1 - y2)) - facing.degrees + 180) % 360 - 180), 6)


def test_odd_rows_lie_further_east():
    assert neighbours(4212) == (4312, 4213, 4112, 4111, 4211, 4311)
    assert neighbours(4105) == (4206, 4106, 4006, 4005, 4104, 4205)


def test_neighbours_are_mutual_and_one_unit_away_on_their_bearing():
    for here in HEXES:
        x, y = GRID.centre(here)
        for way, there in zip(DIRECTIONS, neighbours(here), strict=True):
            bearing = math.radians(30 + 60 * way)
            assert GRID.centre(there) == pytest.approx((x + math.sin(bearing), y - math.cos(bearing)))
            assert (direction(here, there), direction(there, here)) == (way, (way + 3) % 6)
    assert direction(4212, 4212) is direction(4212, 4214) is None


@pytest.mark.parametrize("start", [4010, 4111])
def test_distance_and_within_count_the_fewest_steps(start):
    reached, ring = {start}, {start}
    for steps in range(1, 8):
        ring = {there for here in ring for there in neighbours(here)} - reached
        reached |= ring
        assert {distance(start, there) for there in ring} == {distance(there, start) for there in ring} == {steps}
        assert within(start, steps) == tuple(sorted(reached))


def test_offsets_hold_from_one_edge_of_the_numbers_to_the_other():
    assert (offset(0, 9999), offset(9999, 0)) == ((199, 99), (-199, -99))
    assert (offset(4199, 4200), offset(4200, 4199)) == ((-199, 1), (199, -1))
    assert (distance(4199, 4200), distance(4000, 4099), distance(0, 9999)) == (100, 99, 149)


def test_nothing_more_is_remembered_for_new_pairs_of_hexes_that_lie_alike():
    def ask(corner):
        block = [corner + numbered(row, column) for row in range(6) for column in range(6)]
        for question, one, other in product((distance, facings_towards, strides), block, block):
            question(one, other)
            in_arc(one, Facing.N, other)
        return [within(here, 3)[0] for here in block]

    ask(6060)
    before = sys.getallocatedblocks()
    ask(7070)
    assert sys.getallocatedblocks() - before < 200  # a little for each of the 36 hexes, and not for 1,296 pairs


def test_within_does_not_wrap_round_to_another_row():
    assert within(4000, 1) == (3900, 4000, 4001, 4100)


def test_front_flanks_and_rear_lie_ever_further_from_the_facing():
    for here in HEXES[:20]:
        for facing in FACINGS:
            parts = front(here, facing), flanks(here, facing), rear(here, facing)
            assert [{degrees_off(here, facing, there) for there in part} for part in parts] == [{30}, {90}, {150}]
            assert sorted(sum(parts, ())) == sorted(neighbours(here))
    assert front(4012, Facing.S) == (3912, 3911)


def test_turning_goes_the_short_way_round():
    assert [turns_between(Facing.NW, facing) for facing in FACINGS] == [1, 2, 3, 2, 1, 0]


def test_an_arc_is_sixty_degrees_each_way_with_its_edges():
    on_edge = 0
    for here, there in PAIRS + [(4010, there) for there in within(4010, 4) if there != 4010]:
        off = {facing: degrees_off(here, facing, there) for facing in FACINGS}
        on_edge += 60 in off.values()
        assert [in_arc(here, facing, there) for facing in FACINGS] == [angle <= 60 for angle in off.values()]
        assert facings_towards(here, there) == tuple(each for each in FACINGS if off[each] == min(off.values()))
    assert on_edge >= 12
    assert not any(in_arc(4010, facing, 4010) for facing in FACINGS)


def test_a_line_passes_just_the_hexes_that_a_ruler_does():
    for start, end in PAIRS[:120] + [(4010, there) for there in within(4010, 5) if there != 4010]:
        ruler = shapely.LineString([GRID.centre(start), GRID.centre(end)])
        near = [here for here in within(start, distance(start, end)) if here not in (start, end)]
        near = [here for here in near if distance(here, end) <= distance(start, end)]
        hexagons = shapely.buffer(shapely.polygons([GRID.corners(here) for here in near]), 1e-7) if near else []
        cut = {
            here
            for here, part in zip(near, shapely.intersection(hexagons, ruler), strict=True)
            if part.length > 1e-4
        }
        passed = between(start, end)
        assert {here for step in passed for here in step} == cut
        assert between(end, start) == passed[::-1]
        reached = [ruler.project(shapely.Point(GRID.centre(step[0]))) for step in passed]
        assert reached == sorted(reached)


def test_a_line_along_a_hexside_gives_both_hexes():
    assert between(3211, 3611) == ((3310, 3311), (3411,), (3510, 3511))
    assert between(4010, 4013) == ((4011,), (4012,))
    assert between(4010, 4011) == between(4010, 4010) == ()


@pytest.mark.parametrize("grid", [GRID, Grid((3, 90), 2, 1.72)])
def test_a_point_is_in_the_hex_whose_outline_holds_it(grid):
    rng = random.Random(20)
    for here in HEXES:
        x, y = grid.centre(here)
        assert grid.hex_at((x, y)) == here
        assert {grid.hex_at((x + (cx - x) * 0.99, y + (cy - y) * 0.99)) for cx, cy in grid.corners(here)} == {here}
        point = x + rng.uniform(-1, 1), y + rng.uniform(-1, 1)
        assert shapely.Polygon(grid.corners(grid.hex_at(point))).contains(shapely.Point(point))


def test_no_hex_is_found_where_there_are_no_numbers():
    assert [GRID.hex_at(point) for point in ((-3, 5), (120, 5), (5, 60))] == [None] * 3


def test_two_hexes_share_the_ends_of_their_hexside():
    for here in HEXES[:20]:
        for there in neighbours(here):
            ours, theirs = GRID.edge(here, there), GRID.edge(there, here)
            assert [*ours[0], *ours[1]] == pytest.approx([*theirs[1], *theirs[0]])
