"""The forest as a picture, built from the same trails that the rules use.

Lengths here are in the painter's units, three to the inch.
"""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.boards.plan import Plan, Point
from game.boards.table import INCH as RULES_INCH
from game.rules.silver_train.forest import Forest, Trail
from game.ui.paint import lettering, ornaments, scenery
from game.ui.paint.artwork import Artwork, Depth, motif
from game.ui.paint.geometry import grown, heading
from game.ui.paint.tabletop import INCH, home, place, table_and_sheet
from game.ui.paint.water import Route
from game.ui.silver_train.motifs import jungle, trails

__all__ = ["artwork", "home"]

_NAME_HEIGHT = 3.9
_LONGEST_NAME = 16 * INCH
_UNWOODED = ("pond", "hut", "earth", "paving", "pasture", "corn")


def artwork(forest: Forest, plan: Plan) -> Artwork:
    table, sheet = table_and_sheet(forest)
    shapes = [shape for shape in plan.shapes if shape.kind != "table" and not shape.flag("hidden")]
    sheets = [scenery.area(shape, INCH) for shape in shapes if shape.kind == "sheet"]
    whole = shapely.box(0, 0, plan.width * INCH, plan.height * INCH)
    sheet = shapely.box(*shapely.total_bounds([sheet, whole, *sheets]))
    routes = [_route(forest, trail, sheet) for trail in forest.trails]
    beds = trails.bed(routes)
    wet = scenery.ways(plan, INCH)
    names = [_name(forest, trail, beds.union(wet)) for trail in forest.trails]
    cleared = [scenery.area(shape, INCH) for shape in shapes if shape.kind in _UNWOODED]
    lettered: list[BaseGeometry] = [Polygon(box) for _, _, box in names]
    lettered += [scenery.area(shape, INCH) for shape in shapes if shape.kind == "label" and shape.form == "text"]
    # Crowns lean over a stream, which is no obstacle.
    clear = shapely.union_all([beds, wet.buffer(-0.7), *cleared])
    motifs = [
        motif(Depth.WASH, jungle.floor, sheet),
        motif(Depth.FLOOR, trails.tracks, routes),
        motif(Depth.FLOOR, trails.cobbles, routes[forest.main.id]),
        motif(Depth.TREE, jungle.forest, sheet, clear),
        motif(Depth.TREE, ornaments.crosses, table, table.bounds[:2], 6 * INCH),
        motif(Depth.CARD, jungle.beyond, table, sheet),
        motif(Depth.CARD, jungle.glades, shapely.GeometryCollection(lettered)),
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


def _name(forest: Forest, trail: Trail, taken: BaseGeometry) -> tuple[str, lettering.Style, tuple[Point, ...]]:
    """A name lies beside its trail, where no column hides it: on the table, on free ground, and near the middle."""
    style = lettering.STYLES["zone" if trail.major else "place"]
    height = _NAME_HEIGHT * (0.8 if trail.major else 1)
    length = lettering.set_line(trail.title.upper() if style.capitals else trail.title, style)[1] * height
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (min(length, _LONGEST_NAME), height) / 2
    aside = np.array([0, trail.breadth / RULES_INCH * INCH / 2 + height / 2 + 1.3])
    boxes = []
    for start, end in map(sorted, pairwise(place(forest, spot) for spot in trail.line)):
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        axes = heading([angle, angle + math.pi / 2])
        boxes += [Polygon(np.mean([start, end], axis=0) + (corners + side * aside) @ axes) for side in (-1, 1)]
    table, _ = table_and_sheet(forest)
    free = table.difference(taken)
    box = min(boxes, key=lambda box: (round(box.difference(free).area), box.distance(table.centroid)))
    return trail.title, style, tuple((x, y) for x, y in shapely.get_coordinates(box)[:4].tolist())
