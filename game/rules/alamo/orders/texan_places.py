"""Where a group of Texans should stand: round a spot, along a wall, in a gap, in a refuge, or in touch."""

from collections.abc import Collection, Sequence

import numpy as np

from game.boards.table import LOW_BARRIERS, Area, Discs, Edge, Level, Terrain, distance, distances, heading, shifted
from game.caching import kept
from game.rules.alamo import bodies, closing, guns, touch
from game.rules.alamo.bodies import SNUG
from game.rules.alamo.state import Figure, Gun, Point, State
from game.rules.alamo.terms import Terms
from game.rules.alamo.texan_fire import at_gun, crew_needed

_FILE = bodies.BASE + 1  # between neighbours in a line
_FIRST_RANK = bodies.BASE // 2 + 2  # from the edge
_OTHER_SURFACE = 600  # roughly what it adds to a walk
_GOOD_SHOT = 400  # how much farther a gun looks for a rifleman, before it takes a sharpshooter or a hero


def gaps(terms: Terms) -> dict[str, str]:
    """The ways in that can be held, by id: the perimeter's gates and low barriers, and narrow places within."""
    ground = terms.ground
    outer = [edge for edge in ground.stretches if edge.line]
    found = {line.id: line.title for line in ground.lines.values() if any(edge.line == line.id for edge in outer)}
    behind = {edge.area for edge in outer}
    return found | {a.id: a.title for a in ground.terrain.areas if a.melee_limit and a.id not in behind}


def refuges(terms: Terms) -> dict[str, str]:
    return {title.lower().replace(" ", "_"): title for title in terms.ground.refuges}


@kept(512)
def line_behind(terrain: Terrain, edge: Edge, rank: int) -> tuple[Point, ...]:
    """Places shoulder to shoulder behind a stretch of the perimeter. The first rank is 0."""
    count, way = max(1, int(edge.length) // bodies.BASE), heading(edge.start, edge.end)
    spacing = min(_FILE, edge.length / count)
    first = (edge.length - (count - 1) * spacing) / 2
    marks = (shifted(edge.start, way, round(first + file * spacing)) for file in range(count))
    places = (edge.inside(mark, _FIRST_RANK + rank * _FILE) for mark in marks)
    surface = terrain.surface_at(edge.inside(edge.middle, 10))
    return tuple(at for at in places if terrain.fits(at, bodies.BASE) and terrain.surface_at(at) == surface)


def behind_door(terrain: Terrain, door: Area) -> list[Point]:
    """Two ranks across the mouth of a refuge's door, where only those in the doorway can touch them."""
    for start, end in zip(door.outline, (*door.outline[1:], door.outline[0]), strict=True):
        x, y = heading(start, end)
        middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
        behind = terrain.area_at(shifted(middle, (y, -x), bodies.BASE))
        if behind and behind.refuge and not behind.rest and behind.level is Level.GROUND:
            ranks = [shifted(middle, (y, -x), _FIRST_RANK + rank * _FILE) for rank in range(2)]
            places = (shifted(rank, (x, y), side * _FILE // 2) for rank in ranks for side in (-1, 1))
            return [at for at in places if terrain.fits(at, bodies.BASE)]
    return []


def room_among(state: State, ignoring: Collection[int]) -> Discs:
    pieces = touch.occupied(state, ignoring)
    return Discs(pieces.centres, pieces.sizes - bodies.SLACK)


def nearest_inside(terms: Terms, spot: Point) -> Point:
    if terms.level_at(spot) is not None:
        return spot
    stretch, at = terms.terrain.nearest_stretch(spot)
    return stretch.inside(stretch.nearest(at, _FIRST_RANK), _FIRST_RANK)


class Posting:
    """Finds places for some men, a few at a time. `places` is the result; men without one are still `waiting`."""

    def __init__(self, state: State, men: Sequence[int], reserved: Collection[Point] = ()) -> None:
        self.state, self.ground, self.terrain = state, state.terms.ground, state.terms.terrain
        self.waiting = [state.texans[man] for man in men]
        self.places: dict[int, Point] = {}
        self._men = set(men)
        self._reserved = list(reserved)
        self.room = room_among(state, self._men) + Discs(self._reserved, SNUG)

    def post(self, man: Figure, at: Point) -> None:
        self.waiting.remove(man)
        self.places[man.id] = at
        self.room += Discs([at], SNUG)

    def fill(self, places: Sequence[Point], *, gunners: bool = False) -> None:
        """Gives out free places that do not overlap each other, the shortest walks first."""
        if not places or not self.waiting:
            return
        men, roster = list(self.waiting), self.state.terms.roster
        surfaces = [
            self.terrain.area_surfaces[self.terrain.area_numbers(spots)] for spots in (touch.spots(men), places)
        ]
        far = distances(touch.spots(men), places) + _OTHER_SURFACE * (surfaces[0][:, None] != surfaces[1])
        if gunners:
            far += np.array([[_GOOD_SHOT * (roster[man.id].hero + roster[man.id].sharpshooter)] for man in men])
        for _ in range(min(far.shape)):
            row, column = divmod(int(far.argmin()), len(places))
            self.post(men[row], places[column])
            far[row, :] = far[:, column] = np.inf

    def free(self, places: Sequence[Point], count: int) -> list[Point]:
        """The first so many of these places that are free, and clear of each other."""
        found: list[Point] = []
        for at, free in zip(places, self.room.leave_room(places, bodies.BASE) if places else (), strict=True):
            if free and len(found) < count and all(distance(at, taken) > SNUG for taken in found):
                found.append(at)
        return found

    def round(self, spot: Point, areas: Collection[str] | None = None) -> None:
        """Everybody left stands round a spot: in these areas or on its surface, while there is room."""
        spot = nearest_inside(self.state.terms, spot)
        surface = None if areas else self.terrain.surface_at(spot)
        if self.waiting:
            self.fill(self.ground.free_places(spot, len(self.waiting), self.room, surface=surface, areas=areas))
        if self.waiting:
            self.fill(self.ground.free_places(spot, len(self.waiting), self.room))

    def wanted_at(self, gun: Gun) -> int:
        """How many of these men a gun needs, besides those who are there or on their way."""
        others = [man.at for man in self.state.texans.values() if man.id not in self._men] + self._reserved
        far = self.state.terms.serving
        beside = [
            at
            for at in (*others, *self.places.values())
            if distance(at, gun.at) <= far
            and self.state.terms.level_at(at) == gun.raised
            and min(self.state.guns, key=lambda each: distance(at, each.at)) == gun
        ]
        return max(0, crew_needed(self.state, gun) - len(beside))

    def crew(self, gun: Gun, count: int) -> None:
        """So many serve a gun. Those beside it stay where they are."""
        for man in sorted(self.waiting, key=lambda each: bodies.gap(gun, each)):
            if count and at_gun(self.state, gun, man) and self.may_stay(man):
                self.post(man, man.at)
                count -= 1
        if count and self.waiting:
            self.fill(guns.crew_places(self.state, gun, count, self.room), gunners=True)

    def may_stay(self, man: Figure) -> bool:
        return not man.stairs and not len(self.room.overlapping(man.at, SNUG))

    def line(self, edges: Sequence[Edge], ranks: int) -> None:
        """Lines stretches of the perimeter, rank by rank, where the enemy is nearest or else evenly."""
        enemy = [unit.head for unit in self.state.units.values() if unit.men] + touch.spots(
            self.state.loose.values()
        )
        for rank in range(ranks):
            if not self.waiting:
                return
            low = sorted(edges, key=lambda edge: edge.kind not in LOW_BARRIERS)
            places = [at for edge in low for at in line_behind(self.terrain, edge, rank)]
            if enemy and places:
                places = [places[at] for at in np.argsort(distances(places, enemy).min(axis=1), kind="stable")]
                self.fill(self.free(places, len(self.waiting)))
            elif places := self.free(places, len(places)):
                count = min(len(places), len(self.waiting))
                self.fill([places[(2 * at + 1) * len(places) // (2 * count)] for at in range(count)])

    def wall(self, section: str) -> None:
        terrain = self.terrain
        pieces = [gun for gun in self.state.guns if not gun.spiked and terrain.section_at(gun.at) == section]
        for gun in sorted(pieces, key=lambda each: -crew_needed(self.state, each)):
            if (wanted := self.wanted_at(gun)) <= len(self.waiting):
                self.crew(gun, wanted)
        areas = {area.id: area for area in terrain.areas if area.section == section}
        edges = [edge for edge in terrain.stretches if edge.area in areas]
        self.line([edge for edge in edges if not edge.line or edge.kind in LOW_BARRIERS], 2)
        self.round(next(iter(areas.values())).centre, areas)

    def gap(self, gap: str) -> None:
        if edges := [edge for edge in self.terrain.stretches if edge.line == gap]:
            self.line(edges, 3)
            self.round(edges[0].inside(edges[0].middle, _FIRST_RANK))
        else:
            door = self.ground.areas[gap]
            places = behind_door(self.terrain, door)
            self.fill(self.free(places, len(self.waiting)))
            within = self.terrain.area_at(places[0]) if places else None
            self.round(door.centre, [within.id] if within else None)

    def refuge(self, title: str) -> None:
        areas = self.ground.refuges[title]
        names = [area.id for area in areas]
        for man in list(self.waiting):
            if (area := self.terrain.area_at(man.at)) and area.id in names and not area.rest and self.may_stay(man):
                self.post(man, man.at)
        self.round(self.ground.centre if areas[0].rest else areas[0].centre, names)

    def attack(self, man: Figure, near: Point, enemies: Sequence[Figure]) -> None:
        """A man takes a place in touch with one of the Mexicans nearest a spot, or failing that close by."""
        nearest = sorted(enemies, key=lambda enemy: distance(enemy.at, near))
        for enemy in nearest[:6]:
            if places := closing.beside(self.state, enemy, self.room):
                self.post(man, min(places, key=lambda at: distance(at, man.at)))
                return
        for at in self.ground.free_places(nearest_inside(self.state.terms, nearest[0].at), 1, self.room):
            self.post(man, at)
