"""Small plans of hexes, drawn by their numbers: rows 10 to 15 and columns 1 to 6, all fields unless told."""

import math
from dataclasses import replace

from game.boards.hexes import Grid, column_of, row_of
from game.boards.plan import Cell, Honeycomb, Plan, Shape

SIDE = 1 / math.sqrt(3)
GRID = Grid((-0.5, SIDE + 15 * 1.5 * SIDE))


def shape(kind, form, points, name="", **properties):
    return Shape("Things", 0, name, kind, form, tuple(points), properties)


def spot(kind, here, name="", **properties):
    return shape(kind, "point", [GRID.centre(here)], name, **properties)


def through(kind, *hexes, name="it", **properties):
    return shape(kind, "polyline", map(GRID.centre, hexes), name, **properties)


def on_side(kind, one, other):
    (x1, y1), (x2, y2) = GRID.edge(one, other)
    return shape(kind, "point", [((x1 + x2) / 2, (y1 + y2) / 2)])


def river(row=12, columns=range(1, 7)):
    """Along the north of an even row."""
    corners = [GRID.corners(row * 100 + column)[corner] for column in columns for corner in (0, 1)]
    return shape("river", "polyline", corners)


def sketch(*shapes, terrain=None, **properties):
    kinds = {row * 100 + column: "fields" for row in range(10, 16) for column in range(1, 7)} | (terrain or {})
    cells = tuple(Cell(column_of(here) - 1, 15 - row_of(here), kind) for here, kind in kinds.items() if kind)
    numbered = tuple(replace(each, number=number) for number, each in enumerate(shapes, 1))
    comb = Honeycomb(6, 6, (1, 2 * SIDE), SIDE, True, cells)
    return Plan(6.5, 9.5 * SIDE, numbered, {"top_row": 15, "left_column": 1} | properties, honeycomb=comb)
