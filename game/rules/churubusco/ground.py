"""What the terrain chart makes of the map: the ways between hexes, and cover (CH-5 to CH-8)."""

from typing import NamedTuple

from game.boards.hexes import Feature, Hex, HexBoard, Terrain, direction, neighbours
from game.engine.checks import Modifier
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.scenario import Going, TerrainChart
from game.rules.churubusco.state import Spot

TERRAIN_NAMES = {
    Terrain.FIELDS: "cornfield",
    Terrain.CLEAR: "clear ground",
    Terrain.VILLAGE: "village",
    Terrain.CONVENT: "convent roof",
    Terrain.WALL: "defensive wall",
}


class Way(NamedTuple):
    """One step."""

    to: Spot
    cost: int
    heading: int | None  # a Direction; None for a climb within the hex
    road: bool = False
    ford: bool = False


class Ground:
    def __init__(self, board: HexBoard, chart: TerrainChart) -> None:
        self.board, self.chart = board, chart
        self.walls = frozenset(here for here in board.hexes if board.terrain[here] is Terrain.WALL)
        self.roofs = frozenset(here for here in board.hexes if board.terrain[here] is Terrain.CONVENT)
        self.heights = self.walls | self.roofs
        self.loose_walls = any(self.walled_off(*side) and self.roofs.isdisjoint(side) for side in board.hexsides)
        self._ways: dict[tuple[Arm, Spot], dict[Spot, Way]] = {}

    def __reduce__(self) -> tuple[type["Ground"], tuple[HexBoard, TerrainChart]]:
        """What it has worked out stays behind when it is sent to another process."""
        return Ground, (self.board, self.chart)

    def ways(self, arm: Arm, start: Spot) -> dict[Spot, Way]:
        """Every step open to an arm from a spot, whoever may be standing there."""
        found = self._ways.get((arm, start))
        if found is None:
            found = self._ways[arm, start] = {way.to: way for way in self._find_ways(arm, start)}
        return found

    def landing(self, arm: Arm, start: Spot, there: Hex) -> Way | None:
        """The cheapest way into an adjacent hex, over a wall if need be. None if the hex is barred."""
        ways = [way for way in self.ways(arm, start).values() if way.to.hex == there != start.hex]
        if not ways and start.foot and Spot(start.hex) in self.ways(arm, start):
            return self.landing(arm, Spot(start.hex), there)
        return min(ways, key=lambda way: way.cost, default=None)

    def spots_beside(self, here: Hex) -> list[Spot]:
        """Clockwise, and for a wall its top and then its foot."""
        return [
            Spot(there, foot)
            for there in neighbours(here)
            for foot in ((False, True) if there in self.walls else (False,))
        ]

    def cost_in(self, arm: Arm, here: Hex) -> int | None:
        """Of a hex's own terrain."""
        return _cost(self.chart.of(self.board.terrain[here]), arm)

    def fords(self, one: Hex, other: Hex) -> bool:
        features = self.board.features(one, other)
        return Feature.RIVER in features and Feature.BRIDGE not in features

    def walled_off(self, one: Hex, other: Hex) -> bool:
        features = self.board.features(one, other)
        return Feature.CONVENT_WALL in features and Feature.GATE not in features

    def is_high(self, spot: Spot) -> bool:
        return spot.hex in (self.roofs if spot.foot else self.heights)

    def cover(self, here: Hex) -> Terrain:
        """The terrain that counts in combat (CH-6, CH-41)."""
        terrain = self.board.terrain.get(here, Terrain.CLEAR)
        return Terrain.CLEAR if here in self.board.road_links and not self.is_high(Spot(here)) else terrain

    def fire_cover(self, here: Hex, reach: int) -> Modifier | None:
        terrain = self.cover(here)
        value = 0 if terrain is Terrain.FIELDS and reach == 1 else self.chart.of(terrain).fire
        return Modifier(value, f"target in a {TERRAIN_NAMES[terrain]}", "CH-5") if value else None

    def shock_cover(self, here: Hex) -> Modifier | None:
        terrain = self.cover(here)
        value = self.chart.of(terrain).shock
        return Modifier(value, f"defenders in a {TERRAIN_NAMES[terrain]}", "CH-5") if value else None

    def shock_hexside(self, start: Hex, there: Hex) -> Modifier | None:
        crossed = {"the river": self.chart.river.shock} if self.fords(start, there) else {}
        if Feature.DITCH in self.board.features(start, there):
            crossed["a ditch"] = self.chart.ditch.shock
        value = sum(crossed.values())
        return Modifier(value, f"across {' and '.join(crossed)}", "CH-5") if value else None

    def _find_ways(self, arm: Arm, start: Spot) -> list[Way]:
        here, climb, ways = start.hex, _cost(self.chart.wall, arm), []
        if here in self.walls and climb is not None:
            ways.append(Way(Spot(here, not start.foot), climb, None))
        for there in self.board.adjacent.get(here, ()):
            for foot in (False, True) if there in self.walls else (False,):
                if way := self._way(arm, start, Spot(there, foot)):
                    ways.append(way)
        return ways

    def _way(self, arm: Arm, start: Spot, end: Spot) -> Way | None:
        """One step, by the chart (CH-5) and the rules for roads, walls and the convent (CH-6 to CH-8)."""
        here, there, chart = start.hex, end.hex, self.chart
        climb, by_road = _cost(chart.wall, arm), self.board.by_road(here, there)
        if self.walled_off(here, there) or (there in self.roofs and self.cost_in(arm, there) is None):
            return None
        from_within = climb is not None and self.board.in_one_work(here, there)
        if (start.foot or end.foot) and not (by_road or from_within):
            return None
        tops = sum(spot.hex in self.walls and not spot.foot for spot in (start, end))
        if here in self.roofs or there in self.roofs:
            parts = [_cost(chart.convent, arm)]
        elif by_road:
            parts = [_cost(chart.road, arm)]
        else:
            parts = [_cost(chart.clear, arm) if there in self.walls else self.cost_in(arm, there)]
        if ford := self.fords(here, there):
            parts = [*([] if arm is Arm.LEADER else parts), _cost(chart.river, arm)]
        if Feature.DITCH in self.board.features(here, there) and not by_road:
            parts.append(_cost(chart.ditch, arm))
        if tops:
            parts.append(0 if tops == 2 and climb is not None else climb)
        if None in parts:
            return None
        return Way(end, sum(part or 0 for part in parts), direction(here, there), by_road and tops != 1, ford)


def _cost(going: Going, arm: Arm) -> int | None:
    cost: int | str = getattr(going, arm.value)
    return cost if isinstance(cost, int) else None
