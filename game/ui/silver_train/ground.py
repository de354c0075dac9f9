"""The forest as a picture, built from the same trails that the rules use.

Lengths here are in the painter's units, three to the inch.
"""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon

from game.boards.plan import Plan, Point
from game.boards.table import INCH as RULES_INCH
from game.rules.silver_train.forest import Forest, Trail
from game.ui.paint import Artwork, jungle, lettering, ornaments, scenery, trails
from game.ui.paint.artwork import Depth, motif
from game.ui.paint.geometry import grown, heading
from game.ui.paint.tabletop import INCH, home, place, table_and_sheet
from game.ui.paint.water import Route

__all__ = ["artwork", "home"]

_NAME_HEIGHT = 3.9
_UNWOODED = ("pond", "hut", "earth", "paving", "pasture", "corn")


def artwork(forest: Forest, plan: Plan) -> Artwork:
    table, sheet = table_and_sheet(forest)
    shapes = [shape for shape in plan.shapes if shape.kind != "table" and not shape.flag("hidden")]
    sheets = [scenery.area(shape, INCH) for shape in shapes if shape.kind == "sheet"]
    whole = shapely.box(0, 0, plan.width * INCH, plan.height * INCH)
    sheet = shapely.box(*shapely.total_bounds([sheet, whole, *sheets]))
    routes = [_route(forest, trail, sheet) for trail in forest.trails]
    names = [(trail.title, *_name(forest, trail)) for trail in forest.trails]
    lettered = shapely.union_all([Polygon(box) for _, _, box in names])
    cleared = [scenery.area(shape, INCH) for shape in shapes if shape.kind in _UNWOODED]
    labels = [scenery.area(shape, INCH) for shape in shapes if shape.kind == "label" and shape.form == "text"]
    # Crowns lean over a stream, which is no obstacle.
    clear = shapely.union_all([trails.bed(routes), scenery.ways(plan, INCH).buffer(-0.5), *cleared])
    motifs = [
        motif(Depth.WASH, jungle.floor, sheet),
        motif(Depth.FLOOR, trails.tracks, routes, lettered),
        motif(Depth.FLOOR, trails.cobbles, routes[forest.main.id], lettered),
        motif(Depth.TREE, jungle.forest, sheet, clear),
        motif(Depth.TREE, ornaments.crosses, table.difference(lettered), table.bounds[:2], 6 * INCH),
        motif(Depth.CARD, jungle.beyond, table, sheet),
        motif(Depth.CARD, jungle.glades, shapely.GeometryCollection(labels)),
        motif(Depth.CARD, ornaments.table, table, sheet, INCH),
        *(motif(Depth.LABEL, lettering.label, *name) for name in names),
    ]
    rest = replace(plan, shapes=tuple(shapes))
    return scenery.compose(rest, motifs, built=grown(sheet, INCH), board=sheet, fineness=INCH)


def _route(forest: Forest, trail: Trail, sheet: Polygon) -> Route:
    """A major trail runs straight on to each side of the sheet."""
    points = [place(forest, spot) for spot in trail.line]
    if trail.major:
        west, _, east, _ = sheet.bounds
        points = [(west, points[0][1]), *points, (east, points[-1][1])]
    return LineString(points), trail.breadth / RULES_INCH * INCH


def _name(forest: Forest, trail: Trail) -> tuple[lettering.Style, tuple[Point, ...]]:
    """A trail's name is lettered on its longest stretch, or on the most central of those that are long enough."""
    style = lettering.STYLES["zone" if trail.major else "place"]
    height = _NAME_HEIGHT * (0.85 if trail.major else 1)
    length = lettering.set_line(trail.title.upper() if style.capitals else trail.title, style)[1] * height
    middle = place(forest, (forest.size[0] / 2, forest.size[1] / 2))
    start, end = sorted(
        min(
            pairwise(place(forest, spot) for spot in trail.line),
            key=lambda leg: (-min(math.dist(*leg), length * 1.1), math.dist(np.mean(leg, axis=0), middle)),
        )
    )
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (min(length, math.dist(start, end)), height) / 2
    box = np.mean([start, end], axis=0) + corners @ heading([angle, angle + math.pi / 2])
    return style, tuple((x, y) for x, y in box.tolist())
