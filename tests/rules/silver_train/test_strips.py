"""Lines with a breadth, held to what shapely says of the same shapes."""

from random import Random

import pytest
from shapely import LineString, Point, union_all

from game.rules.silver_train.strips import Strips

ROAD = Strips([([(0, 0), (1000, 0)], 200)])


def scattered(rng, count):
    return [(rng.randrange(-1500, 1500), rng.randrange(-1500, 1500)) for _ in range(count)]


def random_lines(rng):
    """They cross each other, and themselves."""
    return [(scattered(rng, 4), breadth) for breadth in (150, 300, 700)]


@pytest.mark.parametrize("seed", range(3))
def test_gaps_and_holding(seed):
    rng = Random(seed)
    lines, spots = random_lines(rng), scattered(rng, 150)
    gaps = [min(LineString(line).distance(Point(spot)) - breadth / 2 for line, breadth in lines) for spot in spots]
    strips = Strips(lines)
    assert strips.gaps(spots).tolist() == pytest.approx(gaps)
    assert [strips.holds(spot) for spot in spots] == [gap <= 0 for gap in gaps]


@pytest.mark.parametrize("seed", range(3))
def test_ground_that_strips_share_is_covered_once(seed):
    rng = Random(seed)
    lines, starts, ends = random_lines(rng), scattered(rng, 40), scattered(rng, 40)
    ground = union_all([LineString(line).buffer(breadth / 2, quad_segs=128) for line, breadth in lines])
    lengths = [ground.intersection(LineString(leg)).length for leg in zip(starts, ends, strict=True)]
    assert Strips(lines).covered(starts, ends).tolist() == pytest.approx(lengths, abs=0.5)


@pytest.mark.parametrize(
    ("start", "end", "length"),
    [
        ((500, -300), (500, 300), 200),
        ((-500, 0), (1500, 0), 1200),  # The ends are round.
        ((200, 50), (700, 50), 500),
        ((200, 101), (700, 101), 0),
        ((500, 0), (500, 0), 0),
        ((500, 200), (500, 300), 0),
    ],
)
def test_lines_that_are_square_parallel_or_of_no_length(start, end, length):
    assert ROAD.covered([start, end], [end, start]).tolist() == pytest.approx([length] * 2)


@pytest.mark.parametrize("y", [100, -100])
def test_the_edge_belongs_to_the_strip(y):
    assert ROAD.holds((500, y))
    assert not ROAD.holds((500, y * 1.001))


@pytest.mark.parametrize("seed", range(2))
def test_a_short_line_by_itself_is_covered_as_it_is_among_others(seed):
    rng = Random(seed)
    strips, starts = Strips(random_lines(rng)), scattered(rng, 60)
    ends = [(x + rng.randrange(-90, 90), y + rng.randrange(-90, 90)) for x, y in starts]
    alone = [strips.covered([start], [end])[0] for start, end in zip(starts, ends, strict=True)]
    assert alone == pytest.approx(strips.covered(starts, ends).tolist())


@pytest.mark.parametrize(
    ("start", "end", "length"),
    [
        ((500, 110), (500, 99), 1),
        ((1099, 0), (1110, 0), 1),
        ((500, 0), (501, 0), 1),
        ((0, -300), (0, 300), 200),
        ((1080, -300), (1080, 300), 120),
        ((-900, 0), (-500, 0), 0),
    ],
)
def test_a_line_is_covered_to_the_very_edge_of_a_strip_and_no_farther_than_its_own_ends(start, end, length):
    assert ROAD.covered([start], [end]).tolist() == pytest.approx([length], abs=1e-3)
    assert ROAD.covered([start, (0, 0)], [end, (9, 9)])[0] == pytest.approx(length, abs=1e-3)


def test_both_round_ends_belong_to_the_strip():
    assert all(map(ROAD.holds, [(-100, 0), (-60, 80), (1100, 0), (1060, -80)]))
    assert not any(map(ROAD.holds, [(-101, 0), (-61, 80), (1101, 0), (1061, -80)]))
