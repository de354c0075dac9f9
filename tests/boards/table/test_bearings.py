"""The 24 facings."""

from math import atan2, cos, degrees, radians, sin
from random import Random

import pytest

from game.boards.table.bearings import POINTS, compass_name, facing_towards, way_of


def test_facings_are_fifteen_degrees_apart_clockwise_from_north():
    for facing in range(POINTS):
        angle = radians(15 * facing)
        assert way_of(facing) == pytest.approx((sin(angle), -cos(angle)), abs=1e-4)


def test_the_facing_towards_a_spot_is_the_nearest_of_them():
    rng = Random(1)
    for _ in range(300):
        east, south = rng.randint(-999, 999), rng.randint(1, 999) * rng.choice((-1, 1))
        error = degrees(atan2(east, -south)) - 15 * facing_towards((50, 70), (50 + east, 70 + south))
        assert abs((error + 180) % 360 - 180) < 7.52


def test_a_spot_has_no_bearing_from_itself():
    assert facing_towards((5, 5), (5, 5), otherwise=7) == 7


def test_each_point_of_the_compass_names_three_facings():
    assert " ".join(map(compass_name, (23, 0, 1, 2, 4, 6, 12, 16, 18, 22))) == "N N N NE NE E S SW W NW"
