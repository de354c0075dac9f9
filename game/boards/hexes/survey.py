"""Reads a plan as a board of hexes, and refuses one that makes no sense.

docs/making/churubusco.md lists the classes.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import groupby, pairwise
from typing import TypeVar

from game.boards.hexes.board import BARE, Entry, Feature, HexBoard, Road, Terrain, Work, Zone
from game.boards.hexes.geometry import Hex, Hexside, distance, hexside, neighbours, row_of
from game.boards.hexes.numbering import number_hexes
from game.boards.hexes.tracing import called, hex_under, hexes_along, hexes_of, hexsides_of, loose_ends
from game.boards.plan import Plan, PlanError, Shape
from game.faults import Faults
from game.wording import hint, listed

T = TypeVar("T")

_OPENINGS = {Feature.BRIDGE: Feature.RIVER, Feature.GATE: Feature.CONVENT_WALL}
_FARTHEST_BATTERY = 3
_LATEST_TURN = 99
_MOST_OBJECTS = {
    "objective": 100,
    "battery": 100,
    "entry": 100,
    "work": 200,
    "zone": 200,
    "place": 200,
    "road": 500,
}
_MOST_PLACES = 4  # that one message lists


def survey(plan: Plan, attacker: str = "us") -> HexBoard:
    """The board of a hexagonal map, or a PlanError that carries all its faults."""
    with Faults() as faults:
        for kind, most in _MOST_OBJECTS.items():
            if len(shapes := plan.of_kind(kind)) > most:
                faults.add(shapes[most].fault(f'a map may have {most} of the class "{kind}", not {len(shapes)}'))
    with Faults() as faults:
        return _Survey(plan, faults).board(attacker)


def _title(shape: Shape) -> str:
    return shape.text("title", "") or shape.name


class _Survey:
    """An object at fault is noted and left out, and what rests on its class is not then checked."""

    def __init__(self, plan: Plan, faults: Faults) -> None:
        self._plan, self._faults = plan, faults
        self._spoilt: set[str] = set()  # the classes that have an object at fault
        self._grid, self._terrain = number_hexes(plan, faults)
        self._painted = not faults.found
        self._rows = {row: tuple(hexes) for row, hexes in groupby(self._terrain, row_of)}
        self._adjacent = {
            here: tuple(sorted(there for there in neighbours(here) if there in self._terrain))
            for here in self._terrain
        }
        self._rim = tuple(here for here, around in self._adjacent.items() if len(around) < 6)
        self._hexsides: dict[Hexside, frozenset[Feature]] = {}
        for feature in Feature:  # which lists each barrier before its opening
            self._each(feature, partial(self._lay, feature))

    def board(self, attacker: str) -> HexBoard:
        """Works and entries are put in order of their hexes, since the order of the objects must not matter."""
        roads = self._named("road", self._road)
        links, works = _links(roads.values()), self._works()
        entries = self._entries(links)
        return HexBoard(
            grid=self._grid,
            hexes=tuple(self._terrain),
            terrain=self._terrain,
            adjacent=self._adjacent,
            hexsides=dict(sorted(self._hexsides.items())),
            roads=roads,
            road_links=links,
            works=works,
            work_at={here: work for work in works.values() for here in work.hexes},
            zones=self._named("zone", lambda shape: Zone(shape.name, _title(shape), self._hexes(shape))),
            entries=entries,
            objectives=self._objectives(),
            far_bank=self._far_bank([entry for entry in entries.values() if entry.side == attacker]),
            rim=self._rim,
            titles=self._titles(roads, works),
        )

    def _each(self, kind: str, read: Callable[[Shape], T]) -> list[T]:
        shapes = sorted(self._plan.of_kind(kind), key=lambda shape: shape.number)
        made = self._faults.each(read, shapes)
        if len(made) < len(shapes):
            self._spoilt.add(kind)
        return made

    def _named(self, kind: str, read: Callable[[Shape], T]) -> dict[str, T]:
        first: dict[str, Shape] = {}

        def named(shape: Shape) -> tuple[str, T]:
            if not shape.name:
                raise shape.fault(f"every {kind} needs a name")
            if first.setdefault(shape.name, shape) is not shape:
                raise shape.fault(f"object {first[shape.name].number} has the same name: rename one of them")
            return shape.name, read(shape)

        return dict(self._each(kind, named))

    def _hexes(self, shape: Shape) -> tuple[Hex, ...]:
        return hexes_of(self._grid, shape, self._rows)

    def _lay(self, feature: Feature, shape: Shape) -> None:
        sides = [side for side in hexsides_of(self._grid, shape) if set(side) <= self._terrain.keys()]
        if not sides:
            raise shape.fault("it lies between no two hexes of the map")
        barrier = _OPENINGS.get(feature)
        for one, other in sides:
            there = self._hexsides.get((one, other), BARE)
            if barrier and barrier not in there and barrier not in self._spoilt:
                raise shape.fault(f"there is no {barrier} between {one:04} and {other:04}: move it on to one")
            self._hexsides[one, other] = there | {feature}

    def _road(self, shape: Shape) -> Road:
        if shape.form != "polyline":
            raise shape.fault("a road must be a polyline")
        hexes = tuple(here for here in hexes_along(self._grid, shape) if here in self._terrain)
        if len(hexes) < 2:
            raise shape.fault("a road must join at least two hexes of the map")
        for one, other in pairwise(hexes):
            if other not in self._adjacent[one]:
                raise shape.fault(f"it leaves the map at {one:04} and comes back: draw it as two roads")
            crossed = self._hexsides.get(hexside(one, other), BARE)
            for opening, barrier in _OPENINGS.items():
                if barrier in crossed and opening not in crossed and opening not in self._spoilt:
                    cause = f"it crosses the {barrier} from {one:04} to {other:04} with no {opening}"
                    self._faults.add(shape.fault(f"{cause}: put one on that hexside"))
        return Road(shape.name, _title(shape), hexes)

    def _works(self) -> dict[str, Work]:
        owners: dict[Hex, str] = {}
        works = self._named("work", partial(self._work, owners))
        for terrain in () if "work" in self._spoilt else (Terrain.WALL, Terrain.CONVENT):
            if stray := [here for here, each in self._terrain.items() if each is terrain and here not in owners]:
                more = f" (nor does {listed((f'{here:04}' for here in stray[1:_MOST_PLACES]), 'or')})"
                cause = f'hex {stray[0]:04} is a {terrain}, but lies in no polygon of the class "work"'
                self._faults.add(PlanError(f"{cause}{more if stray[1:] else ''}: draw one round it"))
        return dict(sorted(works.items(), key=lambda each: min(each[1].hexes)))

    def _work(self, owners: dict[Hex, str], shape: Shape) -> Work:
        hexes = self._hexes(shape)
        if shared := [here for here in hexes if here in owners]:
            raise shape.fault(f'hex {shared[0]:04} is already part of the work "{owners[shared[0]]}"')
        owners |= dict.fromkeys(hexes, shape.name)
        walls = tuple(here for here in hexes if self._terrain[here] is Terrain.WALL)
        buildings = [here for here in hexes if self._terrain[here] is Terrain.CONVENT]
        if self._painted and not (walls or buildings):
            raise shape.fault("a work needs a wall or a convent among its hexes")
        if len(buildings) > 1:
            raise shape.fault(f"a work has room for one convent, not {buildings[0]:04} and {buildings[1]:04}")
        inside = tuple(here for here in hexes if self._terrain[here] not in (Terrain.WALL, Terrain.CONVENT))
        return Work(shape.name, _title(shape), walls, inside, buildings[0] if buildings else None)

    def _entries(self, links: Mapping[Hex, tuple[Hex, ...]]) -> dict[str, Entry]:
        batteries: dict[str, Hex] = {}
        self._each(
            "battery", partial(self._battery, [each.name for each in self._plan.of_kind("entry")], batteries)
        )
        entries = self._named("entry", partial(self._entry, links, batteries))
        return dict(sorted(entries.items(), key=lambda each: (each[1].hexes, each[0])))

    def _entry(self, links: Mapping[Hex, tuple[Hex, ...]], batteries: Mapping[str, Hex], shape: Shape) -> Entry:
        with Faults() as faults:
            with faults.noted():
                hexes = self._hexes(shape)
                if inland := [here for here in hexes if len(self._adjacent[here]) == 6]:
                    raise shape.fault(f"hex {inland[0]:04} is not at the edge of the map: move the entry there")
            with faults.noted():
                side = shape.text("side")
            with faults.noted():
                turn = shape.whole("first_turn")
                if turn is not None and not 1 <= turn <= _LATEST_TURN:
                    raise shape.fault(f'"first_turn" must be 1 or more, and at most {_LATEST_TURN}')
            chief = shape.flag("headquarters")
        road = all(here in links for here in hexes)
        return Entry(shape.name, _title(shape), side, hexes, turn or 1, road, batteries.get(shape.name), chief)

    def _battery(self, entries: list[str], found: dict[str, Hex], shape: Shape) -> None:
        entry, here = shape.text("entry"), self._spot(shape)
        if entry not in entries:
            raise shape.fault(f'it names "{entry}", but there is no such entry; {hint(entry, entries)}')
        if entry in found:
            raise shape.fault(f'the entry "{entry}" already has a battery')
        if here in found.values():
            raise shape.fault(f"there is already a battery in {here:04}")
        if here in self._terrain or min(distance(here, there) for there in self._rim) > _FARTHEST_BATTERY:
            raise shape.fault(f"a battery must stand off the map, within {_FARTHEST_BATTERY} hexes of it")
        if not here:
            raise shape.fault("nothing can stand in hex 0000: move it by a hex")
        found[entry] = here

    def _spot(self, shape: Shape) -> Hex:
        if shape.form != "point":
            raise shape.fault(f"every {shape.kind} must be a point")
        return hex_under(self._grid, shape, shape.points[0])

    def _objectives(self) -> tuple[Hex, ...]:
        found: list[Hex] = []

        def add(shape: Shape) -> None:
            here = self._spot(shape)
            if here not in self._terrain:
                raise shape.fault("it lies off the map")
            if here in found:
                raise shape.fault(f"there is already an objective in {here:04}")
            found.append(here)

        self._each("objective", add)
        return tuple(sorted(found))

    def _far_bank(self, attacks: list[Entry]) -> frozenset[Hex]:
        """All that the river cuts off from the attacker's first entry, his headquarters' before another."""
        river = [side for side, features in self._hexsides.items() if Feature.RIVER in features]
        if not river or Feature.RIVER in self._spoilt:
            return frozenset()
        banks, dry = list[set[Hex]](), set(self._terrain)
        for here in self._terrain:
            if here in dry:
                banks.append(self._bank(here))
                dry -= banks[-1]
        if len(banks) == 2:
            first = min(attacks, key=lambda entry: (entry.first_turn, not entry.headquarters), default=None)
            return frozenset(banks[first is None or first.hexes[0] in banks[0]])
        cause = f"the river cuts the map into {len(banks)} parts, and there can be only two banks"
        if len(banks) == 1:
            ends = [called(corner) for corner in loose_ends(river) if corner <= self._terrain.keys()]
            where = f", at {' and at '.join(ends[:_MOST_PLACES])}" if ends else ""
            cause = f"the river has a gap, or stops short{where}: it must run from one edge of the map to another"
        self._faults.add(min(self._plan.of_kind(Feature.RIVER), key=lambda shape: shape.number).fault(cause))
        return frozenset()

    def _bank(self, start: Hex) -> set[Hex]:
        bank, frontier = {start}, [start]
        while frontier:
            here = frontier.pop()
            for there in self._adjacent[here]:
                if there not in bank and Feature.RIVER not in self._hexsides.get(hexside(here, there), BARE):
                    bank.add(there)
                    frontier.append(there)
        return bank

    def _titles(self, roads: Mapping[str, Road], works: Mapping[str, Work]) -> dict[Hex, str]:
        """A work's name comes before a place's, and a place's before that of the first road."""
        titles = {here: road.title for road in reversed(list(roads.values())) for here in road.hexes}
        for title, hexes in self._named("place", lambda shape: (_title(shape), self._hexes(shape))).values():
            titles |= dict.fromkeys(hexes, title)
        titles |= {here: work.title for work in works.values() for here in work.hexes}
        return dict(sorted(titles.items()))


def _links(roads: Iterable[Road]) -> dict[Hex, tuple[Hex, ...]]:
    links: dict[Hex, set[Hex]] = {}
    for road in roads:
        for one, other in pairwise(road.hexes):
            links.setdefault(one, set()).add(other)
            links.setdefault(other, set()).add(one)
    return {here: tuple(sorted(links[here])) for here in sorted(links)}
