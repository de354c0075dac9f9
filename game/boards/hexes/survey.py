"""Reads a plan as a board of hexes, and refuses one that makes no sense. docs/maps.md lists the classes."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from game.boards.hexes.board import BARE, Entry, Feature, HexBoard, Road, Terrain, Work, Zone
from game.boards.hexes.geometry import Hex, Hexside, distance, hexside, neighbours
from game.boards.hexes.numbering import number_hexes
from game.boards.hexes.tracing import hex_under, hexes_along, hexes_of, hexsides_of
from game.boards.plan import Plan, PlanError, Shape

_OPENINGS = {Feature.BRIDGE: Feature.RIVER, Feature.GATE: Feature.CONVENT_WALL}
_FARTHEST_BATTERY = 3


def survey(plan: Plan) -> HexBoard:
    """The board of a hexagonal map, or a PlanError."""
    return _Survey(plan).board()


def _title(shape: Shape) -> str:
    return shape.text("title", "") or shape.name


class _Survey:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._grid, self._terrain = number_hexes(plan)
        self._adjacent = {
            here: tuple(sorted(there for there in neighbours(here) if there in self._terrain))
            for here in self._terrain
        }
        self._rim = tuple(here for here, around in self._adjacent.items() if len(around) < 6)
        self._hexsides = self._read_hexsides()

    def board(self) -> HexBoard:
        roads = {name: self._road(shape) for name, shape in self._named("road").items()}
        links = _links(roads.values())
        works = self._works()
        zones = {name: Zone(name, _title(shape), self._hexes(shape)) for name, shape in self._named("zone").items()}
        return HexBoard(
            grid=self._grid,
            hexes=tuple(self._terrain),
            terrain=self._terrain,
            adjacent=self._adjacent,
            hexsides=self._hexsides,
            roads=roads,
            road_links=links,
            works=works,
            work_at={here: work for work in works.values() for here in work.hexes},
            zones=zones,
            entries=self._entries(links),
            objectives=self._objectives(),
            north_bank=self._north_bank(),
            rim=self._rim,
            titles=self._titles(roads, works),
        )

    def _all(self, kind: str) -> list[Shape]:
        return sorted(self._plan.of_kind(kind), key=lambda shape: shape.number)

    def _named(self, kind: str) -> dict[str, Shape]:
        found: dict[str, Shape] = {}
        for shape in self._all(kind):
            if not shape.name:
                raise shape.fault(f"every {kind} needs a name")
            if shape.name in found:
                raise shape.fault(f"object {found[shape.name].number} has the same name")
            found[shape.name] = shape
        return found

    def _hexes(self, shape: Shape) -> tuple[Hex, ...]:
        return hexes_of(self._grid, shape, self._terrain)

    def _read_hexsides(self) -> dict[Hexside, frozenset[Feature]]:
        found: dict[Hexside, frozenset[Feature]] = {}
        for feature in Feature:  # which lists each barrier before its opening
            for shape in self._all(feature):
                sides = [side for side in hexsides_of(self._grid, shape) if set(side) <= self._terrain.keys()]
                if not sides:
                    raise shape.fault("it lies between no two hexes of the map")
                for one, other in sides:
                    there = found.get((one, other), BARE)
                    if feature in _OPENINGS and _OPENINGS[feature] not in there:
                        raise shape.fault(f"there is no {_OPENINGS[feature]} between {one:04} and {other:04}")
                    found[one, other] = there | {feature}
        return dict(sorted(found.items()))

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
                if barrier in crossed and opening not in crossed:
                    raise shape.fault(f"it crosses the {barrier} from {one:04} to {other:04} with no {opening}")
        return Road(shape.name, _title(shape), hexes)

    def _works(self) -> dict[str, Work]:
        works: dict[str, Work] = {}
        owners: dict[Hex, str] = {}
        for name, shape in self._named("work").items():
            hexes = self._hexes(shape)
            if shared := [here for here in hexes if here in owners]:
                raise shape.fault(f'hex {shared[0]:04} is already part of the work "{owners[shared[0]]}"')
            owners |= dict.fromkeys(hexes, name)
            walls = tuple(here for here in hexes if self._terrain[here] is Terrain.WALL)
            buildings = [here for here in hexes if self._terrain[here] is Terrain.CONVENT]
            if not (walls or buildings):
                raise shape.fault("a work needs a wall or a convent among its hexes")
            if len(buildings) > 1:
                raise shape.fault(f"a work has room for one convent, not {buildings[0]:04} and {buildings[1]:04}")
            inside = tuple(here for here in hexes if here not in walls and here not in buildings)
            works[name] = Work(name, _title(shape), walls, inside, buildings[0] if buildings else None)
        for here, terrain in self._terrain.items():
            if terrain in (Terrain.WALL, Terrain.CONVENT) and here not in owners:
                raise PlanError(f'hex {here:04} is a {terrain}, but lies in no polygon of the class "work"')
        return works

    def _entries(self, links: Mapping[Hex, tuple[Hex, ...]]) -> dict[str, Entry]:
        shapes = self._named("entry")
        batteries = self._batteries(shapes)
        entries = {}
        for name, shape in shapes.items():
            hexes, side, turn = self._hexes(shape), shape.text("side"), shape.whole("first_turn")
            if inland := [here for here in hexes if here not in self._rim]:
                raise shape.fault(f"hex {inland[0]:04} is not at the edge of the map")
            if turn == 0:
                raise shape.fault('"first_turn" must be 1 or more')
            road, chief = all(here in links for here in hexes), shape.flag("headquarters")
            entries[name] = Entry(name, _title(shape), side, hexes, turn or 1, road, batteries.get(name), chief)
        return entries

    def _batteries(self, entries: Mapping[str, Shape]) -> dict[str, Hex]:
        found: dict[str, Hex] = {}
        for shape in self._all("battery"):
            entry, here = shape.text("entry"), self._spot(shape)
            if entry not in entries:
                raise shape.fault(f'it names "{entry}", but there is no such entry')
            if entry in found:
                raise shape.fault(f'the entry "{entry}" already has a battery')
            if here in found.values():
                raise shape.fault(f"there is already a battery in {here:04}")
            if not 0 < min(distance(here, there) for there in self._terrain) <= _FARTHEST_BATTERY:
                raise shape.fault(f"a battery must stand off the map, within {_FARTHEST_BATTERY} hexes of it")
            found[entry] = here
        return found

    def _spot(self, shape: Shape) -> Hex:
        if shape.form != "point":
            raise shape.fault(f"every {shape.kind} must be a point")
        return hex_under(self._grid, shape, shape.points[0])

    def _objectives(self) -> tuple[Hex, ...]:
        found: list[Hex] = []
        for shape in self._all("objective"):
            here = self._spot(shape)
            if here not in self._terrain:
                raise shape.fault("it lies off the map")
            if here in found:
                raise shape.fault(f"there is already an objective in {here:04}")
            found.append(here)
        return tuple(sorted(found))

    def _north_bank(self) -> frozenset[Hex]:
        """All that the river cuts off from the south. With no river, nothing."""
        river = [side for side, features in self._hexsides.items() if Feature.RIVER in features]
        if not river:
            return frozenset()
        banks: list[set[Hex]] = []
        for here in self._terrain:
            if not any(here in bank for bank in banks):
                banks.append(self._bank(here))
        if len(banks) == 1:
            raise PlanError("the river has a gap, or stops short: it must run from one edge of the map to another")
        if len(banks) > 2:
            raise PlanError(f"the river cuts the map into {len(banks)} parts, and there can be only two banks")
        return frozenset(max(banks, key=lambda bank: sum(bank) / len(bank)))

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
        for shape in self._named("place").values():
            titles |= dict.fromkeys(self._hexes(shape), _title(shape))
        titles |= {here: work.title for work in works.values() for here in work.hexes}
        return dict(sorted(titles.items()))


def _links(roads: Iterable[Road]) -> dict[Hex, tuple[Hex, ...]]:
    links: dict[Hex, set[Hex]] = {}
    for road in roads:
        for one, other in pairwise(road.hexes):
            links.setdefault(one, set()).add(other)
            links.setdefault(other, set()).add(one)
    return {here: tuple(sorted(links[here])) for here in sorted(links)}
