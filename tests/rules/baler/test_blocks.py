"""Convex blocks, held to what shapely says of the same shapes."""

from random import Random

import numpy as np
import pytest
from shapely import LineString, MultiPoint, Point, Polygon

from game.rules.baler.blocks import Block, Blocks, corners_of, is_convex

SQUARE = [(0, 0), (400, 0), (400, 400), (0, 400)]


def scattered(rng, count, size=3000):
    return [(rng.randrange(size), rng.randrange(size)) for _ in range(count)]


def random_blocks(rng, count):
    """They may overlap."""
    hulls = (
        MultiPoint([(x + east, y + south) for east, south in scattered(rng, 7, 800)]).convex_hull
        for x, y in scattered(rng, count, 2200)
    )
    return [Block([(int(x), int(y)) for x, y in hull.exterior.coords[:-1]]) for hull in hulls]


@pytest.mark.parametrize(
    ("outline", "convex"),
    [
        (SQUARE, True),
        (SQUARE[::-1], True),
        (SQUARE[:3], True),
        ([(0, 0), (400, 0), (100, 100), (0, 400)], False),
        ([(0, 0), (400, 400), (400, 0), (0, 400)], False),
        ([(0, 0), (200, 0), (400, 0)], False),
        ([(0, -100), (59, 81), (-95, -31), (95, -31), (-59, 81)], False),  # a star turns one way, but twice round
    ],
)
def test_convexity(outline, convex):
    assert is_convex(outline) == convex


@pytest.mark.parametrize("outline", [SQUARE, SQUARE[::-1]])
def test_a_block_is_the_same_whichever_way_round_it_is_drawn(outline):
    block = Block(outline)
    assert (block.area, block.centre) == (160_000, (200, 200))
    assert [block.normal(wall) for wall in range(4)] == [(0, -1), (1, 0), (0, 1), (-1, 0)]
    assert block.grown(100).outline == ((-100, -100), (500, -100), (500, 500), (-100, 500))
    assert block.outside_of([(500, -1), (200, 200)]).tolist() == [[True, True, False, False], [False] * 4]


@pytest.mark.parametrize("radius", [25, 140, 999])
def test_an_octagon_just_holds_its_circle(radius):
    octagon = Polygon(Block.around((50, 70), radius).outline)
    assert octagon.exterior.distance(Point(50, 70)) == pytest.approx(radius, abs=0.01)
    assert octagon.hausdorff_distance(Point(50, 70)) < 1.09 * radius + 1


@pytest.mark.parametrize("seed", range(3))
def test_a_block_agrees_with_shapely_on_what_it_holds_and_how_far_off_the_rest_is(seed):
    rng = Random(seed)
    for block in random_blocks(rng, 4):
        shape, spots = Polygon(block.outline), scattered(rng, 100)
        assert [block.holds(spot) for spot in spots] == [shape.covers(Point(spot)) for spot in spots]
        assert block.distances(spots) == pytest.approx([shape.distance(Point(spot)) for spot in spots], abs=1)
        assert all(shape.exterior.distance(Point(spot)) < 1 for spot in block.rim(spots))
        assert Polygon(block.grown(100).outline).exterior.distance(shape) == pytest.approx(100, abs=1)


@pytest.mark.parametrize("seed", range(5))
def test_a_line_is_stopped_when_shapely_says_that_it_cuts_more_than_a_sliver_off_a_block(seed):
    rng = Random(seed)
    blocks = random_blocks(rng, 5)
    starts = [*scattered(rng, 200), *(corner for block in blocks for corner in block.outline)]
    ends = [*starts[:20], *rng.sample(starts, len(starts) - 20)]
    deep, shallow = ([Polygon(each.outline).buffer(-depth) for each in blocks] for depth in (2.1, 1.9))
    clear = Blocks(blocks).clear(starts, ends)
    for start, end, found in zip(starts, ends, clear, strict=True):
        line = Point(start) if start == end else LineString([start, end])
        assert not any(map(line.intersects, deep)) if found else any(map(line.intersects, shallow))
    assert 0.1 < clear.mean() < 0.9
    assert (Blocks(blocks).clear(ends, starts) == clear).all()
    assert Blocks(blocks).free(starts).tolist() == [Blocks(blocks).at(spot) is None for spot in starts]


def test_a_line_may_run_along_a_wall_touch_a_corner_or_start_from_either():
    starts, ends = [(-100, 0), (-100, 100), (200, 0), (200, 0)], [(500, 0), (100, -100), (200, -50), (200, 50)]
    assert Blocks([Block(SQUARE)]).clear(starts, ends).tolist() == [True, True, True, False]


def test_there_may_be_no_blocks_or_no_lines():
    assert (Blocks([]).clear([(0, 0)], SQUARE).tolist(), Blocks([]).at((0, 0))) == ([True] * 4, None)
    assert Blocks([Block(SQUARE)]).clear([(0, 0)], np.empty((0, 2))).tolist() == []


def test_many_lines_at_once_fare_as_they_do_a_few_at_a_time(monkeypatch):
    rng = Random(7)
    blocks, starts, ends = Blocks(random_blocks(rng, 5)), scattered(rng, 600), scattered(rng, 600)
    together = blocks.clear(starts, ends).tolist()
    monkeypatch.setattr("game.rules.baler.blocks._AT_ONCE", 35)
    assert blocks.clear(starts, ends).tolist() == together
    assert blocks.clear(starts[:1], ends).tolist() == blocks.clear(ends, starts[:1]).tolist()


@pytest.mark.parametrize("copies", [1, 400])
@pytest.mark.parametrize(("depth", "clear"), [(2, True), (3, False)])
def test_a_line_may_cut_two_hundredths_into_any_wall(depth, clear, copies):
    blocks, far = Blocks([Block([(x + 1000, y + 2000) for x, y in SQUARE])]), 400 - depth
    for x, y, east, south in ((depth, -50, 0, 1), (far, -50, 0, 1), (-50, depth, 1, 0), (-50, far, 1, 0)):
        start, middle, end = ((1000 + x + east * gone, 2000 + y + south * gone) for gone in (0, 250, 500))
        assert blocks.clear([start], [end] * copies).tolist() == [clear] * copies
        assert blocks.at(middle) == (None if clear else 0)


def test_a_block_holds_its_own_walls_and_nothing_is_outside_of_them():
    block, walls = Block(SQUARE), [(200, 0), (400, 200), (200, 400), (0, 0)]
    assert all(map(block.holds, walls))
    assert not block.outside_of(walls).any()


def test_the_nearest_spot_of_a_slanting_wall_is_rounded_to_the_nearest():
    assert Block([(0, 0), (300, 100), (0, 400)]).rim([(100, -1), (101, -3)]).tolist() == [[90, 30], [90, 30]]
    assert Block([(0, 0), (1, 0), (0, 400)]).rim([(1, -5)]).tolist() == [[1, 0]]


@pytest.mark.parametrize("outline", [[(0, 50), (200, 0), (400, 100), (400, 400), (0, 400)], SQUARE[:3]])
def test_the_corners_are_the_same_however_an_outline_is_drawn(outline):
    drawn = [*outline, outline[-1], ((outline[0][0] + outline[-1][0]) // 2, (outline[0][1] + outline[-1][1]) // 2)]
    first = 1 if len(outline) > 3 else 0  # the most northerly
    for start in range(len(drawn)):
        turned = drawn[start:] + drawn[:start]
        assert corners_of(turned) == corners_of(turned[::-1]) == outline[first:] + outline[:first]
        assert is_convex(corners_of(turned)[::-1])


def test_the_least_of_triangles_is_convex_either_way_round_and_a_line_has_no_corners():
    least = [(0, 0), (1, 0), (0, 1)]
    assert is_convex(least) and is_convex(least[::-1]) and corners_of(least) == list(Block(least).outline) == least
    assert not is_convex([(0, 0), (200, 0), *SQUARE[1:]]) and not is_convex([*SQUARE[:0:-1], (200, 0), (0, 0)])
    assert corners_of([(0, 0), (200, 0), (400, 0)]) == []
