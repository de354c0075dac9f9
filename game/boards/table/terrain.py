"""What is where on a table: areas, levels, the perimeter, room for a base, and touch."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache
from weakref import WeakValueDictionary

import numpy as np

from game.boards.outlines import encloses
from game.boards.table.boxes import Boxes, box_round
from game.boards.table.features import Area, Edge, Kind, Layout, Level, Ramp
from game.boards.table.geometry import Floats, Ints, Mask, Spot, Spots, array, pairs_within, spot_of, squares_to
from game.boards.table.grid import Grid
from game.boards.table.segments import Segments, enclosed

OUTSIDE = -1  # the number of the area, and of the surface, beyond the perimeter
_MIXED = -2

Gates = Collection[str]  # the ids of the gates that are open
Levels = Sequence[int] | Ints


def segments_of(edges: Sequence[Edge]) -> Segments:
    return Segments([(edge.start, edge.end) for edge in edges])


_in_use = WeakValueDictionary[Layout, "Terrain"]()


def terrain_of(layout: Layout) -> "Terrain":
    """Battles on one layout share a terrain, and all that it has worked out. It goes with the last of them."""
    return _in_use.get(layout) or _in_use.setdefault(layout, Terrain(layout))


@lru_cache(maxsize=1)
def _received(layout: Layout) -> "Terrain":
    """Another process is sent the battle afresh with every question, and keeps the terrain between them."""
    return terrain_of(layout)


class Terrain:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.areas, self.edges = layout.areas, layout.edges
        self.stretches = tuple(edge for edge in self.edges if edge.perimeter)
        self.segments, self._wall = segments_of(self.edges), segments_of(self.stretches)
        self.grid = Grid(layout.perimeter)
        # Each table ends with the entry for OUTSIDE.
        self.area_levels = np.array([*(area.level for area in self.areas), Level.GROUND], np.int64)
        self.area_surfaces = np.array([*layout.surfaces, OUTSIDE], np.int64)
        self._doors = tuple(edge for edge in self.edges if edge.kind in (Kind.GATE, Kind.RAMP_HEAD))
        self._door_segments = segments_of(self._doors)
        self._area_boxes = Boxes([box_round(area.outline) for area in self.areas])
        self._ramp_boxes = Boxes([box_round(ramp.outline) for ramp in layout.ramps])
        self._fitting: dict[int, Mask] = {}

    def __reduce__(self) -> tuple[Callable[[Layout], "Terrain"], tuple[Layout]]:
        return _received, (self.layout,)

    @cached_property
    def cell_areas(self) -> Ints:
        """The number of the area at the centre of each cell of the grid."""
        numbers = np.full(len(self.grid.centres), OUTSIDE, np.int64)
        for number, area in reversed(list(enumerate(self.areas))):
            cells = self.grid.around(area.outline, 0)
            numbers[cells[enclosed(area.outline, self.grid.centres[cells])]] = number
        return numbers

    @cached_property
    def _plain_cells(self) -> Ints:
        """The same, but _MIXED where a border runs through the cell."""
        numbers = self.cell_areas.copy()
        for area in self.areas:
            numbers[self.grid.cut_by(area.outline)] = _MIXED
        return numbers

    def area_number(self, spot: Spot) -> int:
        """An index into `areas`, or OUTSIDE."""
        number: int = self._plain_cells.item(self.grid.cell(spot))
        if number != _MIXED:
            return number
        about = self._area_boxes.meeting(*spot, *spot)
        return next((at for at in about if encloses(self.areas[at].outline, spot)), OUTSIDE)

    def area_numbers(self, spots: Spots) -> Ints:
        places = array(spots)
        numbers = self._plain_cells[self.grid.cells(places)]
        for at in (numbers == _MIXED).nonzero()[0].tolist():
            numbers[at] = self.area_number(spot_of(places[at]))
        return numbers

    def area_at(self, spot: Spot) -> Area | None:
        number = self.area_number(spot)
        return None if number == OUTSIDE else self.areas[number]

    def level_at(self, spot: Spot) -> Level:
        area = self.area_at(spot)
        return area.level if area else Level.GROUND

    def levels(self, spots: Spots) -> Ints:
        return self.area_levels[self.area_numbers(spots)]

    def surface_at(self, spot: Spot) -> int:
        """0 for all the ground inside, a number from 1 for each run of raised areas, or OUTSIDE."""
        return int(self.area_surfaces[self.area_number(spot)])

    def section_at(self, spot: Spot) -> str | None:
        area = self.area_at(spot)
        return area.section if area else None

    def ramp_at(self, spot: Spot) -> Ramp | None:
        about = (self.layout.ramps[at] for at in self._ramp_boxes.meeting(*spot, *spot))
        return next((ramp for ramp in about if encloses(ramp.outline, spot)), None)

    def inside(self, spot: Spot) -> bool:
        return self.area_number(spot) != OUTSIDE

    def on_table(self, spot: Spot, size: int = 0) -> bool:
        west, north, east, south = self.layout.bounds
        half = size / 2
        return west + half <= spot[0] <= east - half and north + half <= spot[1] <= south - half

    def astride(self, spot: Spot, size: int) -> Edge | None:
        """The barrier, wall or change of level that a base would lie across. A gateway counts, open or shut."""
        index = self.segments.under(spot, size)
        return None if index is None else self.edges[index]

    def fits(self, spot: Spot, size: int) -> bool:
        """Whether a base may rest here: inside the perimeter, and astride nothing."""
        return self.inside(spot) and self.segments.under(spot, size) is None

    def fit(self, spots: Spots, size: int) -> Mask:
        places = array(spots)
        fitting = self.segments.clear(places, size)
        fitting[fitting] = self.area_numbers(places[fitting]) != OUTSIDE
        return fitting

    def fitting_cells(self, size: int) -> Mask:
        if size not in self._fitting:
            self._fitting[size] = (self.cell_areas != OUTSIDE) & self.segments.clear(self.grid.centres, size)
        return self._fitting[size]

    def nearest_stretch(self, spot: Spot) -> tuple[Edge, Spot]:
        """The nearest stretch of the perimeter, and its nearest spot."""
        stretch = self.stretches[int(squares_to(np.array(spot), self._wall.starts, self._wall.stops).argmin())]
        return stretch, stretch.nearest(spot)

    def perimeter_distance(self, spot: Spot) -> float:
        return float(self.perimeter_distances([spot])[0])

    def perimeter_distances(self, spots: Spots) -> Floats:
        far: Floats = np.sqrt(squares_to(array(spots)[:, None], self._wall.starts, self._wall.stops).min(axis=1))
        return far

    def by_a_door(self, spot: Spot, far: int) -> bool:
        """False only if no gate or ramp head is within a distance of a spot."""
        return bool(self._door_segments.boxes.along(spot, spot, far + 1))

    def joined(self, one: Spot, other: Spot, same_level: bool, open_gates: Gates) -> bool:
        """Whether pieces that are near enough would touch: on one level or over a ramp head, with no gate shut."""
        doors = [self._doors[index] for _, index, _ in self._door_segments.crossed(one, other)]
        if not doors:
            return same_level
        if any(door.kind is Kind.GATE and door.line not in open_gates for door in doors):
            return False
        return same_level or any(door.kind is Kind.RAMP_HEAD for door in doors)

    def contacts(
        self, ones: Spots, others: Spots, far: float, open_gates: Gates, levels: tuple[Levels | None, Levels | None]
    ) -> tuple[Ints, Ints]:
        """The pairs whose centres are within `far` and that are `joined`. Levels not given are the ground's."""
        first, second = array(ones), array(others)
        rows, columns = pairs_within(first, second, far)
        if not len(rows):
            return rows, columns
        starts, ends = first[rows], second[columns]
        mine = self.levels(starts) if levels[0] is None else np.asarray(levels[0], np.int64)[rows]
        theirs = self.levels(ends) if levels[1] is None else np.asarray(levels[1], np.int64)[columns]
        touching = (mine & theirs) != 0
        for at in np.flatnonzero(~self._door_segments.clear((starts + ends) // 2, int(far) + 4)):
            touching[at] = self.joined(spot_of(starts[at]), spot_of(ends[at]), bool(touching[at]), open_gates)
        return rows[touching], columns[touching]
