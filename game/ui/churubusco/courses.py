"""The lines that roads and the river take in the picture.

Both run through the middles of their hexsides, which makes a zigzag straight and keeps it in its own hexes.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString

from game.boards.hexes import Feature, Hex, Terrain, neighbours
from game.boards.plan import Plan
from game.ui.churubusco.outlines import HEX, Outlines
from game.ui.paint import scenery
from game.ui.paint.geometry import Points, curve
from game.ui.paint.water import Route

_BREADTH, _NARROWEST, _BROADEST = 0.3, 0.1, 0.5  # of a road, in hexes
_BEYOND = 8  # hexes for which a road or river runs on off the map
_MEANDER = 0.3  # the share of its hexsides' zigzag that the river keeps


def roads(outlines: Outlines, plan: Plan) -> list[Route]:
    """Broadest first. A road that ends in a hex of an earlier one ends on its line."""
    routes: list[Route] = []
    met: dict[Hex, LineString] = {}
    for hexes, breadth in sorted(_chains(outlines, plan), key=lambda chain: -chain[1]):
        crossings = [point for step in pairwise(hexes) for point in _crossing(outlines, *step)]
        first, last = _end(outlines, hexes, met), _end(outlines, hexes[::-1], met)
        line = LineString([*first[::-1], *crossings, *last])
        routes.append((line, breadth * HEX))
        met = dict.fromkeys(hexes, curve(line)) | met
    return routes


def rivers(outlines: Outlines) -> list[LineString]:
    found = []
    for run in outlines.runs(outlines.sides_of(Feature.RIVER)):
        corners = shapely.get_coordinates(run)
        eased = (corners[:-2] + 2 * corners[1:-1] + corners[2:]) / 4
        inner = eased + (corners[1:-1] - eased) * _MEANDER
        found.append(LineString([*_mouth(outlines, corners)[::-1], *inner, *_mouth(outlines, corners[::-1])]))
    return found


def way_off(outlines: Outlines, here: Hex) -> Points:
    """The direction in which the map is left from a hex at its edge."""
    west, north, east, south = outlines.whole.bounds
    x, y = outlines.centre(here)
    ways = ((y - north, (0, -1)), (south - y, (0, 1)), (x - west, (-1, 0)), (east - x, (1, 0)))
    return np.array(min(ways)[1], dtype=np.float64)


def _chains(outlines: Outlines, plan: Plan) -> list[tuple[tuple[Hex, ...], float]]:
    """Each road with its breadth. One that goes on from another of the same breadth is joined to it."""
    chains: list[tuple[tuple[Hex, ...], float]] = []
    for shape in sorted(plan.of_kind("road"), key=lambda shape: shape.number):
        hexes = outlines.board.roads[shape.name].hexes
        breadth = scenery.number(shape, "breadth", _BREADTH, _NARROWEST, _BROADEST)
        for number, (earlier, its_breadth) in enumerate(chains):
            if its_breadth == breadth and earlier[-1] == hexes[0] and earlier[-2] != hexes[1]:
                chains[number] = earlier + hexes[1:], breadth
                break
        else:
            chains.append((hexes, breadth))
    return chains


def _crossing(outlines: Outlines, one: Hex, other: Hex) -> list[Points]:
    """A road goes squarely over a bridge or through a gate."""
    middle, step = outlines.middle(one, other), outlines.centre(other) - outlines.centre(one)
    if outlines.board.features(one, other) & {Feature.BRIDGE, Feature.GATE}:
        return [middle - step * 0.3, middle + step * 0.3]
    return [middle]


def _end(outlines: Outlines, hexes: Sequence[Hex], met: dict[Hex, LineString]) -> list[Points]:
    """The points beyond the last hexside, at the end of a road where these hexes begin."""
    here, board = hexes[0], outlines.board
    centre, last = outlines.centre(here), outlines.middle(here, hexes[1])
    if here in met:
        return [shapely.get_coordinates(shapely.shortest_line(met[here], shapely.Point(centre)))[0]]
    if here not in board.rim or len(board.road_links[here]) > 1 or board.terrain[here] is Terrain.CONVENT:
        return [centre]
    onward = _unit(centre - outlines.centre(hexes[min(2, len(hexes) - 1)]))
    others = outlines.region(there for there in neighbours(here) if there in board and there != hexes[1])
    if LineString([last, last + onward * _BEYOND * HEX]).distance(others) > 0.2 * HEX:
        return _ray(last, onward)
    return [centre, *_ray(centre, way_off(outlines, here))]


def _mouth(outlines: Outlines, corners: Points) -> list[Points]:
    """The points of a river from its first corner outwards: off the sheet, if that is at the edge of the map."""
    if outlines.whole.boundary.distance(shapely.Point(corners[0])) > 0.01:
        return [corners[0]]
    start = (corners[0] + corners[1]) / 2
    onward = _unit(corners[0] - corners[min(2, len(corners) - 1)])
    if LineString(_ray(start, onward)[2:]).intersects(outlines.whole):
        onward = _unit(corners[0] - corners[1])
    return _ray(start, onward)


def _ray(start: Points, onward: Points) -> list[Points]:
    return [start + onward * step * HEX / 2 for step in range(1, 2 * _BEYOND + 1)]


def _unit(run: Points) -> Points:
    return np.asarray(run / (np.hypot(*run) or 1))
