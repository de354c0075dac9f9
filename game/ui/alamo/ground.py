"""The mission as a picture, built from the same areas, lines and ramps that the rules use.

Lengths here are in the painter's units, three to the inch.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from game.boards.plan import Plan, PlanError, Shape
from game.ui.alamo.motifs import works
from game.ui.paint import buildings, land, scenery
from game.ui.paint.artwork import Artwork, Depth, Motif, motif
from game.ui.paint.geometry import along, grown, paths, polygons, segments
from game.ui.paint.tabletop import INCH

_HEIGHT = 1.7
_HIGH_WALL = 1.0  # beyond the perimeter, so that it takes no room from the men on it
_LOW_WALL = 0.62
_HAIR = 0.05  # edges this close are one edge


class _Surface(StrEnum):
    ROOF = "roof"
    DECK = "deck"
    MASONRY = "masonry"


@dataclass(frozen=True, slots=True)
class _Fort:
    inside: BaseGeometry
    raised: BaseGeometry
    surfaces: list[tuple[_Surface, BaseGeometry]]
    ramps: list[tuple[BaseGeometry, LineString]]  # each with its head

    def of(self, surface: _Surface) -> BaseGeometry:
        return _merged([ground for kind, ground in self.surfaces if kind is surface])


def artwork(plan: Plan) -> Artwork:
    fort = _read(plan)
    motifs = [
        motif(Depth.WASH, land.earth, fort.inside.buffer(2.5 * INCH), 0.18),
        motif(Depth.FLOOR, buildings.yard, fort.inside, 0.42),
        *_floors(plan, fort),
        *_lines(plan, fort),
        *_heights(fort),
    ]
    # Far from the fort the ground is seldom seen close, so it is spared the cost of stray plants.
    near = fort.inside.buffer(20 * INCH).difference(fort.inside.buffer(2 * INCH))
    quiet = grown(fort.inside.envelope, 500 * INCH).difference(near)
    return scenery.compose(plan, motifs, built=grown(fort.inside, 2), quiet=quiet, fineness=INCH, verdure=0.22)


def _read(plan: Plan) -> _Fort:
    if not plan.of_kind("perimeter"):
        raise PlanError('the map has no object of the class "perimeter"')
    inside = _merged([scenery.area(shape, INCH) for shape in plan.of_kind("perimeter")])
    high = [shape for shape in plan.of_kind("area") if shape.text("level", "") == "raised"]
    grounds = {shape.name: scenery.area(shape, INCH) for shape in high}
    ramps, platforms = [], []
    for shape in plan.of_kind("ramp"):
        slope, platform = scenery.area(shape, INCH), grounds.get(shape.text("to"), shapely.Polygon())
        edges = [LineString(edge).intersection(grown(platform, _HAIR)) for edge in segments(slope)]
        heads = paths(shapely.GeometryCollection(edges))
        if not heads:
            raise shape.fault("a ramp must share an edge with the raised area that it leads to")
        ramps.append((slope, max(heads, key=lambda head: head.length)))
        platforms.append(platform)
    surfaces = [(_surface(shape, grounds[shape.name], platforms), grounds[shape.name]) for shape in high]
    return _Fort(inside, _merged(list(grounds.values())), surfaces, ramps)


def _surface(shape: Shape, ground: BaseGeometry, platforms: list[BaseGeometry]) -> _Surface:
    """What a raised area is made of, going by its shape unless the map says."""
    if shape.text("surface", ""):
        return _Surface(scenery.choice(shape, "surface", list(_Surface)))
    if ground in platforms:
        return _Surface.DECK
    if grown(ground, -0.6 * INCH).is_empty:
        return _Surface.MASONRY
    between = sum(ground.distance(platform) < _HAIR for platform in platforms) > 1
    return _Surface.DECK if between and grown(ground, -0.8 * INCH).is_empty else _Surface.ROOF


def _floors(plan: Plan, fort: _Fort) -> Iterator[Motif]:
    """Paving, ramps, and the stairs of AL-6."""
    low = [shape for shape in plan.of_kind("area") if shape.text("level", "") != "raised"]
    bounded = [(shape, scenery.area(shape, INCH)) for shape in low if shape.form != "point"]
    stepped = [ground for shape, ground in bounded if shape.flag("stairs")]
    for _, ground in bounded:
        # Ground that is mostly walled in is a floor: a nave, a doorway or a passage.
        if ground.boundary.intersection(grown(fort.raised, _HAIR)).length > 0.38 * ground.length:
            yield motif(Depth.FLOOR, buildings.flags, ground)
    # An area given as a point is all the ground that no other has.
    if any(shape.form == "point" and shape.flag("stairs") for shape in low):
        stepped.append(fort.inside.difference(_merged([fort.raised, *(ground for _, ground in bounded)])))
    foot = _merged(stepped)
    heads = shapely.union_all([head.buffer(4 * _HAIR, cap_style="flat") for _, head in fort.ramps])
    edge = grown(fort.raised, _HAIR).boundary.intersection(foot).difference(heads)
    for slope, head in fort.ramps:
        yield motif(Depth.BORDER, works.ramp, slope, head)
    stairs = shapely.MultiLineString([path for path in paths(edge) if path.length > 8 * _HAIR])
    if not stairs.is_empty:
        yield motif(Depth.BORDER, works.steps, shapely.line_merge(stairs), foot)


def _lines(plan: Plan, fort: _Fort) -> Iterator[Motif]:
    lines = [(shape.text("kind"), scenery.line(shape, INCH)) for shape in plan.of_kind("line")]
    walls = []
    for kind, line in lines:
        others = [fort.raised, fort.inside.boundary, *(other for _, other in lines if other is not line)]
        if kind == "gate":
            yield motif(Depth.BORDER, buildings.threshold, line.buffer(0.5, cap_style="flat"))
        elif kind == "breach":
            spill = line.buffer(3.4, cap_style="flat").difference(fort.inside.buffer(-0.8))
            for heap in (spill.buffer(-1.8).buffer(1.8), spill.intersection(line.buffer(1.8))):
                yield motif(Depth.TREE, buildings.rubble, heap)
        elif kind == "palisade":
            yield motif(Depth.BUILDING, works.stockade, line)
        elif all(line.distance(other) > _HAIR for other in others):
            yield motif(Depth.BUILDING, works.earthwork, line)
        else:
            walls.append(line.buffer(_LOW_WALL / 2, cap_style="square", join_style="mitre"))
    if walls:
        yield motif(Depth.BUILDING, buildings.masonry, _merged(walls), 0.4)


def _heights(fort: _Fort) -> Iterator[Motif]:
    """Everything at wall level."""
    if fort.raised.is_empty:
        return
    outer = fort.inside.boundary.intersection(grown(fort.raised, _HAIR))
    sides = [side for side in map(LineString, segments(outer)) if side.length > 4 * _HAIR]
    runs = paths(shapely.line_merge(shapely.MultiLineString(sides)))
    band = _merged([run.buffer(_HIGH_WALL, cap_style="flat", join_style="mitre") for run in runs])
    stone = fort.of(_Surface.MASONRY)
    walls = _merged([band.difference(grown(fort.inside, -0.4)), stone, *_buttresses(fort, stone)])
    yield motif(Depth.BUILDING, works.cast_shadow, _merged([fort.raised, walls]), _HEIGHT)
    for part in polygons(fort.of(_Surface.DECK)):
        yield motif(Depth.BUILDING, works.deck, part)
    for surface, ground in fort.surfaces:
        if surface is _Surface.ROOF:
            yield motif(Depth.BUILDING, works.flat_roof, ground)
    if not walls.is_empty:
        yield motif(Depth.BUILDING, buildings.masonry, walls, 0.35)


def _buttresses(fort: _Fort, stone: BaseGeometry) -> Iterator[BaseGeometry]:
    """Piers along the outer walls of any building that is partly of solid masonry."""
    for building in polygons(fort.raised):
        if building.intersects(stone):
            outer = building.boundary.intersection(fort.inside.boundary.buffer(_HAIR)).simplify(_HAIR)
            for side in map(LineString, segments(outer)):
                count = round(side.length / (2.4 * INCH))
                for middle in (np.arange(count) + 0.5) * side.length / max(1, count):
                    pier = LineString(along(side, [middle - 0.8, middle + 0.8]))
                    yield pier.buffer(_HIGH_WALL + 0.7, cap_style="flat").difference(fort.inside)


def _merged(grounds: Iterable[BaseGeometry]) -> BaseGeometry:
    """One shape, with no slivers left between its parts."""
    return grown(shapely.union_all([grown(ground, _HAIR) for ground in grounds]), -_HAIR).simplify(0.01)
