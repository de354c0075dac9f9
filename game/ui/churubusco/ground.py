"""The field of Churubusco as a picture, built from the same hexes and hexsides that the rules use.

Lengths here are in the painter's units, twelve to the hex.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely
from pygame import FRect
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from game.boards.hexes import Entry, Feature, Hex, HexBoard, Terrain, neighbours
from game.boards.plan import Plan, Point
from game.ui.churubusco import courses
from game.ui.churubusco.outlines import HEX, Outlines
from game.ui.paint import Artwork, buildings, crops, land, ramparts, scenery, signs, town
from game.ui.paint.artwork import Depth, Motif, motif
from game.ui.paint.geometry import curve, grown, polygons
from game.ui.theme import GREEN, NAVY

_RIVER, _DITCH, _PARAPET, _WALL, _GATE, _BRIDGE = 4.2, 1.15, 1.25, 0.95, 3.4, 4.2  # breadths
_SURROUND = 2 * HEX  # of sheet to the east and west, where arrows and their captions stand
_CAPTION = 1.45 * HEX


def home(board: HexBoard) -> FRect:
    """All that matters to play, in board units: the hexes and the batteries, with a little to spare."""
    xs, ys = zip(*(spot for here in board.rim + board.batteries for spot in board.grid.corners(here)), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(0.3, 0.3)


def artwork(board: HexBoard, plan: Plan) -> Artwork:
    """The picture of a board and of the scenery on its plan, or a PlanError."""
    field = _Field(board, plan)
    motifs = [*field.country(), *field.waters(), *field.works(), *field.buildings(), *field.signs()]
    decoration = replace(plan, shapes=tuple(shape for shape in plan.shapes if shape.kind != "road"))
    return scenery.compose(decoration, motifs, built=field.sheet, board=field.sheet, fineness=HEX, verdure=0.12)


class _Field:
    def __init__(self, board: HexBoard, plan: Plan) -> None:
        self._board, self._outlines = board, Outlines(board)
        outlines, frame = self._outlines, home(board)
        shown = [shape for shape in plan.shapes if not shape.flag("hidden")]
        least = shapely.box(
            frame.left * HEX - _SURROUND, frame.top * HEX, frame.right * HEX + _SURROUND, frame.bottom * HEX
        )
        sheets = [scenery.area(shape, HEX) for shape in shown if shape.kind == "sheet"]
        self.sheet = shapely.GeometryCollection([least, *sheets]).envelope
        self._routes, self._rivers = courses.roads(outlines, plan), courses.rivers(outlines)
        self._roadway = shapely.union_all([land.roadway(*route) for route in self._routes])
        self._water = shapely.union_all([land.roadway(line, _RIVER) for line in self._rivers])
        self._walls = outlines.region(outlines.hexes_of(Terrain.WALL))
        self._ditches = self._trace_ditches()
        self._parapets, self._enclosure = self._trace_parapets(), self._trace_enclosure()
        self._labels = shapely.union_all([scenery.area(shape, HEX) for shape in shown if shape.kind == "label"])
        self._numbers = self._place_numbers()
        boxes = [_number_box(spot) for spot in self._numbers.values()]
        self._lettering = shapely.union_all([self._labels, *boxes])

    def country(self) -> Iterator[Motif]:
        outlines = self._outlines
        verges = self._roadway.buffer(0.5, quad_segs=2)
        sown = outlines.region(outlines.hexes_of(Terrain.FIELDS)).difference(verges)
        fallow = self.sheet.difference(outlines.whole).difference(verges)
        yield motif(Depth.WASH, crops.farmland, self.sheet, sown, fallow)
        for terrain, density in ((Terrain.CLEAR, 0.42), (Terrain.VILLAGE, 0.8)):
            for ground in polygons(outlines.region(outlines.hexes_of(terrain))):
                yield motif(Depth.GRASS, buildings.yard, ground, density)
        inside = outlines.region(here for work in self._board.works.values() for here in work.inside)
        for ground in polygons(self._walls):
            yield motif(Depth.GRASS, ramparts.platform, ground, inside)
        if self._routes:
            yield motif(Depth.ROAD, land.roads, self._routes)

    def waters(self) -> Iterator[Motif]:
        outlines = self._outlines
        if not self._ditches.is_empty:
            yield motif(Depth.BORDER, ramparts.ditches, self._ditches)
        if self._rivers:
            built = shapely.union_all([self._roadway, self._walls, self._ditches])
            yield motif(Depth.BORDER, ramparts.river, self._rivers, _RIVER, built)
            open_ground = outlines.region([*self._board.work_at, *self._board.objectives])
            clear = shapely.union_all([built, open_ground, self._lettering])
            yield motif(Depth.TREE, ramparts.willows, self._rivers, _RIVER, clear)
        for one, other in outlines.sides_of(Feature.BRIDGE):
            middle, step = outlines.middle(one, other), outlines.centre(other) - outlines.centre(one)
            yield motif(
                Depth.BUILDING, ramparts.bridge, LineString([middle - step * 0.3, middle + step * 0.3]), _BRIDGE
            )

    def works(self) -> Iterator[Motif]:
        for part in polygons(self._parapets):
            yield motif(Depth.BUILDING, ramparts.parapet, part)

    def buildings(self) -> Iterator[Motif]:
        outlines = self._outlines
        taken = [self._roadway, self._water.buffer(1), self._ditches.buffer(0.4), self._lettering, self._enclosure]
        clear = shapely.union_all(taken)
        for here in outlines.hexes_of(Terrain.VILLAGE):
            ground = outlines.hexagon(here)
            yield motif(Depth.BUILDING, town.houses, ground, clear.intersection(ground))
        for here in outlines.hexes_of(Terrain.CONVENT):
            yield motif(Depth.FLOOR, buildings.flags, outlines.hexagon(here))
            yield motif(Depth.BUILDING, town.church, outlines.spot(here), 0.68 * HEX)
        for gate in self._gates():
            yield motif(Depth.BUILDING, buildings.staircase, gate.buffer(0.9, cap_style="flat"))
        if not self._enclosure.is_empty:
            yield motif(Depth.BUILDING, ramparts.parapet, self._enclosure)

    def signs(self) -> Iterator[Motif]:
        board, outlines = self._board, self._outlines
        sides = [
            outlines.edge(here, there) for here in board.hexes for there in board.adjacent[here] if here < there
        ]
        yield motif(Depth.FLOOR, signs.grid, shapely.MultiLineString(sides))
        yield motif(Depth.FLOOR, signs.limit, outlines.whole, self._roadway)
        for here in board.objectives:
            yield motif(Depth.BORDER, signs.objective, outlines.hexagon(here))
        for entry in board.entries.values():
            yield from self._entry(entry)
        yield motif(Depth.TREE, signs.numbers, [(f"{here:04}", spot) for here, spot in self._numbers.items()])

    def _entry(self, entry: Entry) -> Iterator[Motif]:
        """Arrows into its hexes, a caption beside them, and its battery."""
        outlines = self._outlines
        colour, name = (NAVY, "US") if entry.side == "us" else (GREEN, "Mexican")
        tips = []
        for here in entry.hexes:
            out = courses.way_off(outlines, here)
            x, y = (outlines.centre(here) + out * 0.42 * HEX).tolist()
            yield motif(Depth.TREE, signs.arrow, (x, y), math.atan2(-out[1], -out[0]), colour)
            tips.append((x, y) + out * 3.2)
        (west, north), (east, south) = np.min(tips, axis=0).tolist(), np.max(tips, axis=0).tolist()
        if out[1]:
            x, y = east + 3.4 + _CAPTION / 2, (north + south) / 2 + out[1] * 1.2
        else:
            x, y = (east if out[0] > 0 else west) + out[0] * (_CAPTION / 2 - 1), south + 5
        yield motif(Depth.LABEL, signs.caption, f"{name} entry", (x, y), _CAPTION, colour, heavy=True)
        if entry.first_turn > 1:
            when = f"from turn {entry.first_turn}"
            yield motif(Depth.LABEL, signs.caption, when, (x, y + 2.9), _CAPTION, colour, heavy=False)
        if entry.battery is not None:
            yield motif(Depth.BORDER, signs.battery, outlines.hexagon(entry.battery), colour)

    def _trace_ditches(self) -> BaseGeometry:
        runs = self._outlines.runs(self._outlines.sides_of(Feature.DITCH))
        eased = [curve(run.segmentize(HEX / 5)).simplify(0.02) for run in runs]
        return shapely.union_all([line.buffer(_DITCH / 2, quad_segs=3) for line in eased])

    def _trace_parapets(self) -> BaseGeometry:
        """Along each side of a wall hex that looks out of its work, but not on the river, and open at roads."""
        board = self._board
        faces = [
            (here, there)
            for work in board.works.values()
            for here in work.walls
            for there in neighbours(here)
            if there not in work.hexes and Feature.RIVER not in board.features(here, there)
        ]
        runs = shapely.MultiLineString(self._outlines.runs(faces))
        berm = _DITCH / 2 + 0.15
        band = grown(runs, berm + _PARAPET).difference(grown(runs, berm)).intersection(self._walls)
        return grown(grown(band.difference(self._roadway).difference(self._water), -0.2), 0.2)

    def _trace_enclosure(self) -> BaseGeometry:
        runs = shapely.MultiLineString(self._outlines.runs(self._outlines.sides_of(Feature.CONVENT_WALL)))
        gaps = shapely.union_all([gate.buffer(_WALL, cap_style="flat") for gate in self._gates()])
        piers = [
            shapely.Point(end).buffer(0.75, cap_style="square") for gate in self._gates() for end in gate.coords
        ]
        return shapely.union_all([grown(runs, _WALL / 2).difference(gaps), *piers])

    def _gates(self) -> list[LineString]:
        edges = [self._outlines.edge(*side) for side in self._outlines.sides_of(Feature.GATE)]
        reach = _GATE / 2 + 0.75
        return [LineString([edge.interpolate(edge.length / 2 + way * reach) for way in (-1, 1)]) for edge in edges]

    def _place_numbers(self) -> dict[Hex, Point]:
        """At the top of each hex, or else at its foot if less is in the way there."""
        busy = shapely.union_all([self._water, self._parapets, self._enclosure, self._labels])
        shapely.prepare(busy)
        places = {}
        for here in self._board.hexes + self._board.batteries:
            x, y = self._outlines.spot(here)
            spots = [(x, y + down * HEX) for down in (-0.38, 0.38, -0.24, 0.24)]
            places[here] = next((spot for spot in spots if not busy.intersects(_number_box(spot))), spots[0])
        return places


def _number_box(centre: Point) -> BaseGeometry:
    (x, y), (width, height) = centre, signs.NUMBER
    return shapely.box(x - width / 2, y - height / 3, x + width / 2, y + height / 3)
