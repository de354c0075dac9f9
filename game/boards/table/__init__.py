"""A table measured in inches: free positions, two levels, walls, paths and lines of sight.

Spots and lengths are whole hundredths of an inch, x east and y south. The size of a base is its diameter.

Only `survey` and `seams`, which read and check a map, need shapely. They are imported when there is a map to read,
so that the computer's process does without it.
"""

from game.boards.table.discs import NOBODY, Discs
from game.boards.table.features import LOW_BARRIERS, Area, Edge, Kind, Layout, Level, Line, Ramp
from game.boards.table.frame import Frame
from game.boards.table.geometry import (
    INCH,
    Meeting,
    Spot,
    Spots,
    along,
    distance,
    distances,
    first_within,
    gap,
    heading,
    hundredths,
    length,
    meetings,
    pairs_within,
    shifted,
)
from game.boards.table.lattice import Field
from game.boards.table.outside import Outside
from game.boards.table.places import free_places
from game.boards.table.sight import Screen, Sight, Viewshed
from game.boards.table.terrain import OUTSIDE, Terrain
from game.boards.table.walker import Reach, Walker
from game.boards.table.walks import NEVER, Blocked, Crossing, Gait, Obstacle, Walk

__all__ = [
    "INCH",
    "LOW_BARRIERS",
    "NEVER",
    "NOBODY",
    "OUTSIDE",
    "Area",
    "Blocked",
    "Crossing",
    "Discs",
    "Edge",
    "Field",
    "Frame",
    "Gait",
    "Kind",
    "Layout",
    "Level",
    "Line",
    "Meeting",
    "Obstacle",
    "Outside",
    "Ramp",
    "Reach",
    "Screen",
    "Sight",
    "Spot",
    "Spots",
    "Terrain",
    "Viewshed",
    "Walk",
    "Walker",
    "along",
    "distance",
    "distances",
    "first_within",
    "free_places",
    "gap",
    "heading",
    "hundredths",
    "length",
    "meetings",
    "pairs_within",
    "shifted",
]
