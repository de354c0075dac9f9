"""Shortest ways round blocks."""

from heapq import heappop, heappush
from itertools import pairwise
from random import Random

import pytest
from shapely import LineString, Polygon, prepare, union_all

from game.boards.table import distance
from game.rules.baler.blocks import Block
from game.rules.baler.detours import Detours
from tests.rules.baler.test_blocks import random_blocks, scattered

SIZE = (3000, 3000)


def box(left, top, right, bottom):
    return Block([(left, top), (right, top), (right, bottom), (left, bottom)])


def shortest(solid, corners, start, end):
    """By Dijkstra's method, with shapely to say which lines are open."""
    queue, reached = [(0.0, start)], set()
    while queue:
        far, here = heappop(queue)
        if here == end:
            return far
        if here not in reached:
            reached.add(here)
            for there in {*corners, end} - reached:
                if not solid.intersects(LineString([here, there])):
                    heappush(queue, (far + distance(here, there), there))
    return None


@pytest.mark.parametrize("seed", range(4))
def test_a_path_is_clear_and_no_other_is_shorter(seed):
    rng = Random(seed)
    blocks = random_blocks(rng, 6)
    detours, corners = Detours(blocks, SIZE), [corner for block in blocks for corner in block.outline]
    solid = union_all([Polygon(block.outline).buffer(-2) for block in blocks])
    prepare(solid)
    paths = []
    for start, end in pairwise(spot for spot in scattered(rng, 16) if detours.blocks.at(spot) is None):
        paths.append(path := detours.path(start, end))
        assert (path[0], path[-1]) == (start, end)
        assert not solid.intersects(LineString(path))
        assert LineString(path).length == pytest.approx(shortest(solid, corners, start, end))
    assert max(map(len, paths)) > 2


def test_a_path_stays_on_the_table():
    detours = Detours([box(1000, -100, 1200, 2000)], SIZE)
    assert detours.path((500, 100), (1700, 100)) == ((500, 100), (1000, 2000), (1200, 2000), (1700, 100))


def test_there_is_no_way_into_a_block_or_past_one_that_cuts_the_table_in_two():
    assert Detours([box(1000, 1000, 1200, 2000)], SIZE).path((500, 100), (1100, 1500)) is None
    assert Detours([box(1000, -100, 1200, 3100)], SIZE).path((500, 100), (1700, 100)) is None


def test_a_start_within_a_block_steps_out_by_the_nearest_way_that_is_open():
    detours = Detours([box(1000, 1000, 1200, 2000)], SIZE)
    assert detours.path((1050, 1500), (500, 1500)) == ((1050, 1500), (1000, 1500), (500, 1500))
    assert detours.step_out((500, 1500)) == (500, 1500)
    edge = Detours([box(-50, 1000, 400, 1200)], SIZE)
    assert edge.blocks.at(out := edge.step_out((10, 1090))) is None
    assert out[0] >= 0


def test_an_empty_table_and_a_path_of_no_length():
    assert Detours([], SIZE).path((1, 2), (30, 40)) == ((1, 2), (30, 40))
    assert Detours([], SIZE).path((1, 2), (1, 2)) == ((1, 2),)


def test_a_search_among_many_corners_finds_ways_as_short_as_those_worked_out_for_few(monkeypatch):
    rng = Random(3)
    places = [(rng.randrange(2600), rng.randrange(2600)) for _ in range(22)]
    blocks = [box(x, y, x + rng.randrange(50, 400), y + rng.randrange(50, 400)) for x, y in places]
    blocks += [box(-100, 2700, 300, 2750), box(250, 2700, 300, 3100)]  # They shut in a corner of the table.
    few = Detours(blocks, (3000, 3000))
    monkeypatch.setattr("game.rules.baler.detours._FEW", 0)
    many = Detours(blocks, (3000, 3000))
    assert many.path((2990, 10), (100, 2900)) is None
    for _ in range(40):
        ends = [(rng.randrange(3000), rng.randrange(3000)) for _ in range(2)]
        known, found = few.path(*ends), many.path(*ends)
        assert (known is None) == (found is None)
        if known:
            assert sum(map(distance, found, found[1:])) == pytest.approx(sum(map(distance, known, known[1:])))


@pytest.mark.parametrize(("west", "x", "out"), [(0, 10, 0), (2600, 2990, 3000)])
def test_a_start_may_step_out_on_to_the_very_edge_of_the_table(west, x, out):
    assert Detours([box(west, 1000, west + 400, 2000)], SIZE).step_out((x, 1500)) == (out, 1500)
