"""What a map of hexes holds. It says what is where, and leaves the cost of it to the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.boards.hexes.geometry import Hex, Hexside, hexside
from game.boards.hexes.grid import Grid
from game.boards.plan import Point


class Terrain(StrEnum):
    FIELDS = "fields"
    CLEAR = "clear"
    VILLAGE = "village"
    CONVENT = "convent"
    WALL = "wall"


class Feature(StrEnum):
    """What may lie along a hexside. A bridge always comes with a river, and a gate with a convent wall."""

    RIVER = "river"
    BRIDGE = "bridge"
    DITCH = "ditch"
    CONVENT_WALL = "convent_wall"
    GATE = "gate"


BARE: frozenset[Feature] = frozenset()


@dataclass(frozen=True, slots=True)
class Road:
    id: str
    title: str
    hexes: tuple[Hex, ...]  # in order, each beside the last


@dataclass(frozen=True, slots=True)
class Work:
    """A fortification. Its walls, its inside and its building have no hex in common."""

    id: str
    title: str
    walls: tuple[Hex, ...]
    inside: tuple[Hex, ...]
    building: Hex | None

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.walls + self.inside + (() if self.building is None else (self.building,))


@dataclass(frozen=True, slots=True)
class Zone:
    """Where some of a side may set up."""

    id: str
    title: str
    hexes: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    title: str
    side: str
    hexes: tuple[Hex, ...]
    first_turn: int
    road: bool  # every one of its hexes is on a road
    battery: Hex | None  # the place off the map where guns may stand
    headquarters: bool  # the army's commander comes this way


@dataclass(frozen=True, slots=True, eq=False)
class HexBoard:
    """Hexes are listed lowest number first, except along a road. Named things go by their object ids."""

    grid: Grid
    hexes: tuple[Hex, ...]
    terrain: Mapping[Hex, Terrain]
    adjacent: Mapping[Hex, tuple[Hex, ...]]  # neighbours on the map
    hexsides: Mapping[Hexside, frozenset[Feature]]  # only those that have something
    roads: Mapping[str, Road]
    road_links: Mapping[Hex, tuple[Hex, ...]]  # for each hex on a road, those next along any road
    works: Mapping[str, Work]
    work_at: Mapping[Hex, Work]  # for walls, insides and buildings
    zones: Mapping[str, Zone]
    entries: Mapping[str, Entry]
    objectives: tuple[Hex, ...]
    far_bank: frozenset[Hex]  # across the river from the first attack; empty if there is no river
    rim: tuple[Hex, ...]  # the hexes at the edge of the map
    titles: Mapping[Hex, str]  # what to call a hex that is part of a named place or road

    def __contains__(self, here: object) -> bool:
        return here in self.terrain

    def features(self, one: Hex, other: Hex) -> frozenset[Feature]:
        """What lies between two hexes."""
        return self.hexsides.get(hexside(one, other), BARE)

    def by_road(self, one: Hex, other: Hex) -> bool:
        """Whether a road runs straight from one hex into the other."""
        return other in self.road_links.get(one, ())

    def in_one_work(self, one: Hex, other: Hex) -> bool:
        work = self.work_at.get(one)
        return work is not None and work is self.work_at.get(other)

    def hex_at(self, point: Point) -> Hex | None:
        """The hex of the map that holds a point."""
        found = self.grid.hex_at(point)
        return found if found in self.terrain else None

    @property
    def batteries(self) -> tuple[Hex, ...]:
        return tuple(sorted({entry.battery for entry in self.entries.values() if entry.battery is not None}))
