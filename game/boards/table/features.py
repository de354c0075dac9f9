"""What stands on a table, as plain records."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from game.boards.table.geometry import Spot, Vector, closest, distance, distance_to, heading, rounded, shifted


class Level(IntEnum):
    """Two pieces share a level if `one & other`. No ground is `BOTH`, but a man on the stairs is."""

    GROUND = 1
    RAISED = 2
    BOTH = 3


class Kind(StrEnum):
    HIGH_WALL = "high_wall"  # the perimeter, where it bounds a raised area
    DROP = "drop"  # a change of level with no way up or down
    STAIRS = "stairs"
    RAMP_HEAD = "ramp_head"
    LOW_WALL = "low_wall"
    PALISADE = "palisade"
    BREACH = "breach"
    GATE = "gate"


LOW_BARRIERS = (Kind.LOW_WALL, Kind.PALISADE, Kind.BREACH)
CHANGES_OF_LEVEL = (Kind.HIGH_WALL, Kind.DROP, Kind.STAIRS, Kind.RAMP_HEAD)


@dataclass(frozen=True, slots=True)
class Area:
    id: str
    title: str
    level: Level
    outline: tuple[Spot, ...]  # clockwise as drawn
    centre: Spot  # a spot well within it
    section: str = ""
    stairs: bool = False  # its edges with raised areas are stairs
    rest: bool = False  # it is whatever no other area covers, and its outline is the perimeter
    role: str = ""
    melee_limit: int | None = None
    refuge: str = ""  # the title of the refuge that it is part of


@dataclass(frozen=True, slots=True)
class Line:
    """A barrier or a gate."""

    id: str
    title: str
    kind: Kind
    points: tuple[Spot, ...]
    abreast: int | None = None  # how many pass it side by side, if it is narrower than a column


@dataclass(frozen=True, slots=True)
class Ramp:
    id: str
    title: str
    platform: str
    outline: tuple[Spot, ...]


@dataclass(frozen=True, slots=True)
class Edge:
    """A straight piece of wall, barrier or change of level. The upper or inner side is on its right."""

    kind: Kind
    start: Spot
    end: Spot
    line: str | None = None  # the id of the line or ramp that it belongs to
    area: str | None = None  # the raised area above it, or the area behind the perimeter
    perimeter: bool = False

    @property
    def length(self) -> float:
        return distance(self.start, self.end)

    @property
    def middle(self) -> Spot:
        return rounded((self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2)

    @property
    def normal(self) -> Vector:
        """The unit vector that points out of the fort, or down from a raised area."""
        x, y = heading(self.start, self.end)
        return y, -x

    def nearest(self, spot: Spot, margin: int = 0) -> Spot:
        """Its nearest spot that is at least `margin` from both ends, or its middle if it is too short."""
        if 2 * margin >= self.length:
            return self.middle
        way = heading(self.start, self.end)
        return rounded(*closest(spot, shifted(self.start, way, margin), shifted(self.end, way, -margin)))

    def distance(self, spot: Spot) -> float:
        return distance_to(spot, self.start, self.end)

    def outside(self, spot: Spot, far: float) -> Spot:
        return shifted(spot, self.normal, far)

    def inside(self, spot: Spot, far: float = 2) -> Spot:
        """By default, just far enough over the line for a path to start there."""
        return shifted(spot, self.normal, -far)


@dataclass(frozen=True, slots=True)
class Layout:
    """All that a terrain is built from."""

    bounds: tuple[int, int, int, int]  # west, north, east and south
    perimeter: tuple[Spot, ...]  # clockwise as drawn
    areas: tuple[Area, ...]
    lines: tuple[Line, ...]
    ramps: tuple[Ramp, ...]
    edges: tuple[Edge, ...]
    surfaces: tuple[int, ...]  # for each area: 0 on the ground, and one number for raised areas that adjoin
