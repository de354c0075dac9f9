"""The field of Churubusco as a picture, built from the same hexes and hexsides that the rules use.

Lengths here are in the painter's units, twelve to the hex.
"""

from collections.abc import Iterator
from dataclasses import replace

import shapely
from pygame import FRect
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from game.boards.hexes import Feature, Hex, HexBoard, Terrain, neighbours
from game.boards.plan import Plan, Point
from game.ui.churubusco import courses
from game.ui.churubusco.entries import entry_signs
from game.ui.churubusco.motifs import crops, ramparts, signs, town
from game.ui.churubusco.outlines import HEX, Outlines
from game.ui.paint import buildings, land, scenery
from game.ui.paint.artwork import Artwork, Depth, Motif, motif
from game.ui.paint.geometry import curve, grown, polygons

# Breadths.
_RIVER, _BRIDGE, _DITCH = 4.2, 4.2, 1.35
_PARAPET, _WALL, _GATE = 1.25, 0.95, 3.4

_HIGHWAY = 0.4 * HEX  # a road this broad is lined with trees
_SURROUND = 2 * HEX  # of sheet to the east and west, where arrows and their captions stand
_NUMBER_PLACES = (-0.37, -0.33, -0.27, 0.35, 0.29, -0.2)  # in hexes, south of the centre


def home(board: HexBoard) -> FRect:
    """All that matters to play, in board units: the hexes and the batteries, with a little to spare."""
    xs, ys = zip(*(spot for here in board.rim + board.batteries for spot in board.grid.corners(here)), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(0.3, 0.3)


def artwork(board: HexBoard, plan: Plan) -> Artwork:
    """The picture of a board and of the scenery on its plan, or a PlanError."""
    field = _Field(board, plan)
    motifs = [*field.country(), *field.waters(), *field.structures(), *field.trees(), *field.markings()]
    decoration = replace(plan, shapes=tuple(shape for shape in plan.shapes if shape.kind != "road"))
    return scenery.compose(decoration, motifs, built=field.sheet, board=field.sheet, fineness=HEX, verdure=0.12)


class _Field:
    """The shapes that several kinds of motif must agree on, and the motifs."""

    def __init__(self, board: HexBoard, plan: Plan) -> None:
        self._board, self._outlines = board, Outlines(board)
        outlines, frame = self._outlines, home(board)
        shown = [shape for shape in plan.shapes if not shape.flag("hidden")]
        least = shapely.box(
            frame.left * HEX - _SURROUND, frame.top * HEX, frame.right * HEX + _SURROUND, frame.bottom * HEX
        )
        sheets = [scenery.area(shape, HEX) for shape in shown if shape.kind == "sheet"]
        entries = outlines.region(here for entry in board.entries.values() for here in entry.hexes)
        self.sheet = shapely.GeometryCollection([least, entries.buffer(0.8 * HEX), *sheets]).envelope
        self._routes, self._rivers = courses.roads(outlines, plan), courses.rivers(outlines)
        self._roadway = shapely.union_all([land.roadway(*route) for route in self._routes])
        self._water = shapely.union_all([land.roadway(line, _RIVER) for line in self._rivers])
        self._walls = outlines.region(outlines.hexes_of(Terrain.WALL))
        self._ditches = self._trace_ditches()
        self._parapets, self._enclosure = self._trace_parapets(), self._trace_enclosure()
        self._labels = shapely.union_all([scenery.area(shape, HEX) for shape in shown if shape.form == "text"])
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
        for one, other in outlines.sides_of(Feature.BRIDGE):
            middle, step = outlines.middle(one, other), outlines.centre(other) - outlines.centre(one)
            yield motif(
                Depth.BUILDING, ramparts.bridge, LineString([middle - step * 0.3, middle + step * 0.3]), _BRIDGE
            )

    def trees(self) -> Iterator[Motif]:
        """They mean nothing to the rules, so they keep to the cornfields, and off all that does."""
        board, outlines = self._board, self._outlines
        others = [here for here in board.hexes if board.terrain[here] is not Terrain.FIELDS]
        entries = [here for entry in board.entries.values() for here in entry.hexes]
        signed = outlines.region([*entries, *board.batteries]).buffer(HEX / 2, quad_segs=2)
        kept = outlines.region([*others, *board.objectives])
        clear = shapely.union_all([self._roadway, self._ditches.buffer(4), self._lettering, kept, signed])
        if self._rivers:
            yield motif(Depth.TREE, ramparts.willows, self._rivers, _RIVER, clear)
        highways = [(line, breadth) for line, breadth in self._routes if breadth >= _HIGHWAY]
        yield motif(Depth.TREE, crops.avenues, highways, clear.union(self._water.buffer(2)))

    def structures(self) -> Iterator[Motif]:
        outlines = self._outlines
        for part in polygons(self._parapets):
            yield motif(Depth.BUILDING, ramparts.parapet, part)
        taken = [
            self._roadway,
            self._water.buffer(0.8),
            self._ditches.buffer(0.4),
            self._lettering,
            self._enclosure,
        ]
        clear = shapely.union_all(taken)
        for here in outlines.hexes_of(Terrain.VILLAGE):
            ground = outlines.hexagon(here)
            yield motif(Depth.BUILDING, town.houses, ground, clear.intersection(ground))
        for here in outlines.hexes_of(Terrain.CONVENT):
            yield motif(Depth.FLOOR, buildings.flags, outlines.hexagon(here))
            x, y = outlines.spot(here)
            yield motif(Depth.BUILDING, town.church, (x, y + 0.5), 0.7 * HEX)
        for gate in self._gates():
            yield motif(Depth.BUILDING, buildings.threshold, gate.buffer(0.7, cap_style="flat"))
        if not self._enclosure.is_empty:
            yield motif(Depth.BUILDING, ramparts.parapet, self._enclosure)

    def markings(self) -> Iterator[Motif]:
        board, outlines = self._board, self._outlines
        sides = [
            outlines.edge(here, there) for here in board.hexes for there in board.adjacent[here] if here < there
        ]
        yield motif(Depth.FLOOR, signs.grid, shapely.MultiLineString(sides))
        yield motif(Depth.FLOOR, signs.limit, outlines.whole, self._roadway)
        for here in board.objectives:
            yield motif(Depth.TREE, signs.objective, outlines.hexagon(here), self._water)
        for entry in board.entries.values():
            yield from entry_signs(outlines, entry, self._routes)
        yield motif(Depth.TREE, signs.numbers, [(f"{here:04}", spot) for here, spot in self._numbers.items()])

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
        """At the top of each hex, or else at the first place in it where nothing is in the way."""
        busy = shapely.union_all([self._water, self._ditches, self._parapets, self._enclosure, self._labels])
        shapely.prepare(busy)
        places = {}
        for here in self._board.hexes + self._board.batteries:
            x, y = self._outlines.spot(here)
            spots = [(x, y + down * HEX) for down in _NUMBER_PLACES]
            places[here] = next((spot for spot in spots if not busy.intersects(_number_box(spot))), spots[0])
        return places


def _number_box(centre: Point) -> BaseGeometry:
    (x, y), (width, height) = centre, signs.NUMBER
    return shapely.box(x - width / 2, y - height / 3, x + width / 2, y + height / 3)
