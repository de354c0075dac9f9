"""The places where a commander thinks of posting a man, and what it costs to walk between them."""

from collections.abc import Iterable

import numpy as np

from game.boards.table import (
    LOW_BARRIERS,
    NEVER,
    OUTSIDE,
    Area,
    Discs,
    Level,
    Spots,
    Terrain,
    Walker,
    distance,
    distances,
    free_places,
)
from game.boards.table.geometry import Ints, Mask, array
from game.boards.table.lattice import Costs
from game.caching import kept
from game.rules.alamo.bodies import BASE, SNUG
from game.rules.alamo.ground import GUN
from game.rules.alamo.orders.texan_places import behind_door, line_behind
from game.rules.alamo.state import Point, State

_OPEN_ORDER = 150  # between stations on open ground
_MOST = 1400  # the walks between stations take time as the cube of their number
_ELSEWHERE = 2.0**48  # more than any squared distance, and small enough for sums to stay exact
_BLOCK = 64  # rows of those walks that are worked on together, so that they stay in the processor's cache
_ALL = 500  # more places than any area has


class Stations:
    """Places that overlap neither each other nor a gun, so that any of them can be taken together.

    The strong point is the refuge behind a narrow door, with the walls that adjoin it.
    """

    def __init__(self, walker: Walker, guns: tuple[Point, ...], serving: float) -> None:
        terrain = self.terrain = walker.terrain
        self._guns, self._serving = guns, serving
        self.places: list[Point] = []
        strong, door = _strong_point(terrain)
        self.door = self._add(behind_door(terrain, door) if door else ())
        self._lay_out(strong)
        self.spots = array(self.places)
        self.levels = terrain.levels(self.spots)
        self.raised = self.levels == Level.RAISED
        numbers = terrain.area_numbers(self.spots)
        self.surfaces = terrain.area_surfaces[numbers]
        self._columns = self.spots.T.astype(np.float64)
        surfaces = np.array([*range(terrain.area_surfaces.max() + 1), OUTSIDE])[:, None]
        self._squares = (self._columns**2).sum(axis=0) + _ELSEWHERE * (surfaces != self.surfaces)  # by surface
        self.areas = [terrain.areas[number] for number in numbers]
        self.strong = np.array([area in strong for area in self.areas], np.bool_)
        self.costs = _walks(walker, self.spots)
        self._costs_to = self.costs.T.copy()
        self.to_strong_point = self.costs_to_nearest(self.strong)
        self.crews = [self._beside(gun) for gun in guns]

    def _room(self) -> Discs:
        return Discs(self.places, SNUG) + Discs(self._guns, GUN)

    def _add(self, places: Iterable[Point]) -> list[int]:
        first, room = len(self.places), self._room()
        for at in places:
            if self.terrain.fits(at, BASE) and not len(room.overlapping(at, BASE)):
                self.places.append(at)
                room += Discs([at], SNUG)
        return list(range(first, len(self.places)))

    def _lay_out(self, strong: list[Area]) -> None:
        terrain = self.terrain
        for gun in self._guns:
            surface = terrain.surface_at(gun)
            self._add(free_places(terrain, gun, BASE, 4, self._room(), surface=surface, within=int(self._serving)))
        needed = len(self.places)
        for edge in terrain.stretches:
            if edge.kind in LOW_BARRIERS or not edge.line:
                self._add(line_behind(terrain, edge, 0))
        for area in terrain.areas:
            if area.level is Level.RAISED or area in strong:
                self._add(
                    free_places(terrain, area.outline[0], BASE, _ALL, self._room(), areas=[area.id], within=1200)
                )
        corners = array(terrain.layout.perimeter)
        (west, north), (east, south) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        across, down = range(west + 130, east, _OPEN_ORDER), range(north + 75, south, _OPEN_ORDER)
        self._add(at for x in across for y in down if terrain.level_at(at := (x, y)) is Level.GROUND)
        if len(self.places) > _MOST:
            chosen = np.linspace(needed, len(self.places) - 1, _MOST - needed).astype(np.int64)
            self.places[needed:] = [self.places[at] for at in chosen]

    def _beside(self, gun: Point) -> Ints:
        near = distances([gun], self.spots)[0] <= self._serving
        return np.flatnonzero(near & (self.surfaces == self.terrain.surface_at(gun)))

    def nearest(self, spots: Spots) -> tuple[Ints, Ints]:
        """For each spot inside the fort, the nearest station on its surface and the distance to it."""
        places = array(spots)
        surfaces = self.terrain.area_surfaces[self.terrain.area_numbers(places)]
        # |s - p|² is |s|² - 2 s·p + |p|², whose last term is the same for every station.
        rows = (self._squares[surfaces] - (2.0 * places) @ self._columns).argmin(axis=1)
        x, y = (self.spots[rows] - places).T
        return rows, np.sqrt(x * x + y * y).astype(np.int64)

    def costs_to_nearest(self, chosen: Mask) -> Ints:
        """From each station to the cheapest of some."""
        costs: Ints = self._costs_to[chosen].min(axis=0, initial=NEVER).astype(np.int64)
        return costs

    def costs_from(self, spots: Spots) -> Ints:
        rows, far = self.nearest(spots)
        costs: Ints = self.costs[rows] + far[:, None]
        return costs


def stations_of(state: State) -> Stations:
    terms = state.terms
    return _stations(terms.ground.men(), tuple(gun.at for gun in state.guns), terms.serving)


@kept(2)
def _stations(walker: Walker, guns: tuple[Point, ...], serving: float) -> Stations:
    return Stations(walker, guns, serving)


def _walks(walker: Walker, spots: Ints) -> Costs:
    """The cheapest way between every two stations, by Floyd and Warshall's method."""
    costs = np.empty((len(spots), len(spots)), np.int32)
    for row, (x, y) in enumerate(spots.tolist()):
        costs[row] = np.minimum(walker.tolls.fan((x, y), spots), NEVER)
    blocks = [range(first, min(first + _BLOCK, len(spots))) for first in range(0, len(spots), _BLOCK)]
    for vias in blocks:
        for block in (vias, *(other for other in blocks if other != vias)):
            rows = costs[block.start : block.stop]
            for via in vias:
                np.minimum(rows, rows[:, via, None] + costs[via], out=rows)
    return costs


def _strong_point(terrain: Terrain) -> tuple[list[Area], Area | None]:
    """The areas of the best refuge, and its door if it has one."""
    outer = {edge.area for edge in terrain.stretches}
    doors = [area for area in terrain.areas if area.melee_limit and area.id not in outer]
    refuges = [area for area in terrain.areas if area.refuge and not area.rest]
    if not refuges:
        return [], None
    door = min(doors, key=lambda area: area.melee_limit or 0, default=None)
    heart = min(refuges, key=lambda area: distance(area.centre, door.centre)) if door else refuges[0]
    parts = [area for area in refuges if area.refuge == heart.refuge]
    roofs = {terrain.surface_at(area.centre) for area in parts if area.level is Level.RAISED}
    areas = [area for area in terrain.areas if area in parts or terrain.surface_at(area.centre) in roofs]
    return areas, door if heart.level is Level.GROUND else None
