"""The town by night as a picture, built from the same buildings, doors and rough ground that the rules use.

Lengths here are in the painter's units, three to the inch.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import shapely
from pygame import FRect
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.boards.plan import Plan
from game.boards.table import Spot
from game.rules.baler.town import SQUARE, Building, Role, Town
from game.ui.baler.motifs import markings, tropics
from game.ui.paint import land, lettering, night, scenery
from game.ui.paint.artwork import Artwork, Depth, Motif, motif
from game.ui.paint.geometry import grown
from game.ui.paint.tabletop import INCH, home, place, table_and_sheet

__all__ = ["DOOR", "INCH", "artwork", "home", "lettered"]

DOOR = 1.2  # inches wide
_NAME = night.pale(lettering.STYLES["place"])
_NAME_HEIGHT = 3.3
_CARD_CORNER = 8 * INCH


def artwork(town: Town, plan: Plan) -> Artwork:
    table, sheet = table_and_sheet(town)
    x0 = table.bounds[0]
    pitch = place(town, (SQUARE, 0))[0] - x0
    radius = place(town, (town.well_radius, 0))[0] - x0
    plaza, well = _ground(town, town.plaza.outline), shapely.Point(place(town, town.well)).buffer(radius)
    houses = [_ground(town, each.block.outline) for each in town.buildings]
    paddies, groves = ([_ground(town, each.outline) for each in kind] for kind in (town.paddies, town.groves))
    standing = shapely.union_all([well, *houses, *paddies, *groves])
    built, lanes = standing.union(plaza), scenery.ways(plan, INCH)
    motifs = [
        *(motif(Depth.WASH, land.earth, house.buffer(1.5 * INCH), 0.3) for house in houses),
        motif(Depth.FLOOR, tropics.plaza, plaza, well),
        motif(Depth.BORDER, tropics.sward, grown(table, 4 * INCH).difference(built.union(lanes))),
        motif(Depth.BORDER, tropics.verges, lanes, built),
        *(motif(Depth.BORDER, tropics.paddy, paddy) for paddy in paddies),
        *(motif(Depth.BORDER, tropics.grove, grove) for grove in groves),
        motif(Depth.BUILDING, tropics.well, well),
        *(each for building in town.buildings for each in _building(town, building)),
        motif(Depth.TREE, markings.beyond, table, grown(sheet, 30 * INCH)),
        motif(Depth.LABEL, markings.squares, table, pitch, standing),
        motif(Depth.LABEL, markings.edges, table, INCH, pitch),
        *(
            motif(
                Depth.LABEL, lettering.label, title, _NAME, ((left, top), (right, top), (right, foot), (left, foot))
            )
            for title, (left, top, right, foot) in _names(town)
        ),
    ]
    # These two are painted above, as the rules read them.
    rest = replace(plan, shapes=tuple(shape for shape in plan.shapes if shape.kind not in ("table", "well")))
    return scenery.compose(
        rest,
        motifs,
        built=built,
        quiet=grown(sheet, 500 * INCH),
        board=sheet,
        fineness=INCH,
        verdure=0.7,
        dark=True,
    )


def _building(town: Town, building: Building) -> Iterator[Motif]:
    draw = tropics.church if building.role is Role.CHURCH else tropics.nipa_house
    yield motif(Depth.BUILDING, draw, _ground(town, building.block.outline))
    (x, y), (east, south) = building.door, building.doorstep
    yield motif(
        Depth.LABEL, markings.door, place(town, building.door), math.atan2(south - y, east - x), DOOR * INCH
    )


def lettered(town: Town) -> list[FRect]:
    """Where the buildings' names are written, in inches."""
    return [FRect(x0 / INCH, y0 / INCH, (x1 - x0) / INCH, (y1 - y0) / INCH) for _, (x0, y0, x1, y1) in _names(town)]


def _names(town: Town) -> Iterator[tuple[str, tuple[float, float, float, float]]]:
    """Each main building is named on whichever side has most room, away from doors and the drawn card."""
    table, _ = table_and_sheet(town)
    x0, y0, _, _ = table.bounds
    blocks = *(each.block for each in town.buildings), town.obstacles[-1], *town.paddies, *town.groves
    standing = [_ground(town, each.outline) for each in blocks]
    doors = [shapely.Point(place(town, each.doorstep)).buffer(1.2 * INCH) for each in town.buildings]
    taken = shapely.union_all([*standing, *doors, shapely.box(x0, y0, x0 + _CARD_CORNER, y0 + _CARD_CORNER)])
    for building in town.buildings:
        if building.role is not Role.HOUSE:
            length = lettering.set_line(building.title, _NAME)[1] * _NAME_HEIGHT
            boxes = _beside(_ground(town, building.block.outline), min(length, 16 * INCH))
            box = min(boxes, key=lambda box: round(box.intersection(taken).area + box.difference(table).area, 2))
            taken = taken.union(box)
            yield building.title, box.bounds


def _beside(house: BaseGeometry, length: float) -> list[Polygon]:
    """Boxes for a name: below, above, to the east and to the west."""
    x0, y0, x1, y1 = house.bounds
    across, down = length / 2, _NAME_HEIGHT / 2
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    middles = (x, y1 + down + 1.2), (x, y0 - down - 0.6), (x1 + across + 1.6, y), (x0 - across - 1, y)
    return [shapely.box(x - across, y - down, x + across, y + down) for x, y in middles]


def _ground(town: Town, outline: Iterable[Spot]) -> Polygon:
    return Polygon([place(town, spot) for spot in outline])
