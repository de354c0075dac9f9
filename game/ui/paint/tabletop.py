"""Where a table that is measured in inches lies on the sheet. Lengths are in the painter's units unless stated."""

import shapely
from pygame import FRect
from shapely import Polygon

from game.boards.plan import Point
from game.boards.table.tabletop import Tabletop

INCH = 3.0
_MARGIN = 1.6  # inches
_SURROUND = 40 * INCH, 18 * INCH  # enough for the farthest view


def home(top: Tabletop) -> FRect:
    """The table with a slim margin, in inches."""
    (x0, y0), (x1, y1) = top.to_plan((0, 0)), top.to_plan(top.size)
    return FRect(x0, y0, x1 - x0, y1 - y0).inflate(2 * _MARGIN, 2 * _MARGIN)


def place(top: Tabletop, spot: Point) -> Point:
    """Where a spot of the rules is painted."""
    x, y = top.to_plan(spot)
    return x * INCH, y * INCH


def table_and_sheet(top: Tabletop) -> tuple[Polygon, Polygon]:
    table = shapely.box(*place(top, (0, 0)), *place(top, top.size))
    x0, y0, x1, y1 = table.bounds
    return table, shapely.box(x0 - _SURROUND[0], y0 - _SURROUND[1], x1 + _SURROUND[0], y1 + _SURROUND[1])
