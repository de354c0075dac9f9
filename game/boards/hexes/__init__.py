"""A board of hexes: their geometry, and what a map puts in and between them.

A hex is its printed number, RRCC. `survey(plan)` gives the `HexBoard`, whose `grid` places hexes in board units.
"""

from game.boards.hexes.board import Entry, Feature, HexBoard, Road, Terrain, Work, Zone
from game.boards.hexes.geometry import (
    DIRECTIONS,
    FACINGS,
    Direction,
    Facing,
    Hex,
    Hexside,
    between,
    column_of,
    direction,
    distance,
    facings_towards,
    flanks,
    front,
    hexside,
    in_arc,
    neighbours,
    numbered,
    offset,
    rear,
    row_of,
    turns_between,
    within,
)
from game.boards.hexes.grid import Grid
from game.boards.hexes.survey import survey

__all__ = [
    "DIRECTIONS",
    "FACINGS",
    "Direction",
    "Entry",
    "Facing",
    "Feature",
    "Grid",
    "Hex",
    "HexBoard",
    "Hexside",
    "Road",
    "Terrain",
    "Work",
    "Zone",
    "between",
    "column_of",
    "direction",
    "distance",
    "facings_towards",
    "flanks",
    "front",
    "hexside",
    "in_arc",
    "neighbours",
    "numbered",
    "offset",
    "rear",
    "row_of",
    "survey",
    "turns_between",
    "within",
]
