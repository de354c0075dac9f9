"""The defended place as a picture, built from the same sections and links that the rules use."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry

from game.boards.plan import Plan, Shape
from game.ui.camerone.motifs.rooms import eaves, staircase
from game.ui.camerone.motifs.sections import borders, box_within
from game.ui.paint import buildings, land, roofs, scenery
from game.ui.paint.artwork import Artwork, Depth, Motif, motif
from game.ui.paint.geometry import Frame, along, segments, wobble

OUTER_WALL = 1.9
INNER_WALL = 0.9
_PIER = 2.7
_EAVES = 2.5  # from the middle of the outer wall
_OUTSIDE = ("approach", "face")
_ROOMS = ("outbuilding", "floor")


@dataclass(frozen=True, slots=True)
class _Section:
    shape: Shape
    role: str
    ground: BaseGeometry
    inset: bool


def artwork(plan: Plan) -> Artwork:
    sections = [
        _Section(shape, shape.text("role").lower(), scenery.area(shape), bool(shape.text("above", "")))
        for shape in plan.of_kind("section")
    ]
    links = plan.of_kind("link")
    inner = [section for section in sections if not section.inset and section.role not in _OUTSIDE]
    # Grown and shrunk again, so that a sliver left between two sections is not taken for the outside.
    compound = _grown(shapely.union_all([_grown(section.ground, 0.3) for section in inner]), -0.3).simplify(0.05)
    outside = [section.ground for section in sections if section.role in _OUTSIDE]
    motifs = [
        motif(Depth.WASH, land.earth, compound.buffer(5), 0.3),
        *_floors(inner),
        *_borders(outside, inner, compound),
        *_eaves(inner, compound),
        *_walls(inner, links, compound),
        *(each for section in sections if section.inset for each in _inset(section)),
        *_stairs(links, sections),
    ]
    faces = shapely.union_all([section.ground for section in sections if section.role == "face"])
    board = shapely.GeometryCollection([section.ground for section in sections]).envelope
    return scenery.compose(
        _lettered(plan, sections, compound), motifs, built=_grown(compound, OUTER_WALL), quiet=faces, board=board
    )


def _lettered(plan: Plan, sections: list[_Section], compound: BaseGeometry) -> Plan:
    """The plan with a title on every section.

    A label that names a section or a link takes that one's title, and is dropped if the name has gone.
    """
    named = {(shape.kind, shape.name): shape for shape in plan.shapes}
    shapes, done = [], set()
    for shape in plan.shapes:
        kind = next((kind for kind in ("section", "link") if shape.text(kind, "")), None)
        if shape.kind != "label" or kind is None:
            shapes.append(shape)
        elif (subject := (kind, shape.text(kind))) in named:
            words = named[subject].text("title", "") or shape.text("text", "")
            shapes.append(replace(shape, properties=shape.properties | {"text": words}))
            done.add(subject)
    walls = compound.buffer(_EAVES * 0.7).difference(compound.buffer(-_EAVES * 0.7))
    shapes += [_label(section, walls) for section in sections if ("section", section.shape.name) not in done]
    return replace(plan, shapes=tuple(shapes))


def _label(section: _Section, walls: BaseGeometry) -> Shape:
    words = section.shape.text("title", "") or section.shape.name.replace("_", " ").capitalize()
    style = "place" if section.role in (*_ROOMS, "roof") else "small" if section.role == "wall" else "zone"
    height = 2.1 if style == "small" else 2.4
    length = len(words) * height * (0.4 if style == "place" else 0.72)
    if section.inset:
        x, y = section.ground.bounds[0], section.ground.bounds[1] - 1.2
        box: tuple[tuple[float, float], ...] = (x, y - height), (x + length, y - height), (x + length, y), (x, y)
    else:
        box = box_within(section.ground, length, height, avoid=walls)
    return replace(section.shape, kind="label", form="text", points=box, properties={"text": words, "style": style})


def _floors(inner: list[_Section]) -> Iterator[Motif]:
    for role, density in (("yard", 0.42), ("wall", 0.82)):
        grounds = [section.ground for section in inner if section.role == role]
        if grounds:
            yield motif(Depth.FLOOR, buildings.yard, shapely.union_all(grounds), density)
    for section in inner:
        if section.role in _ROOMS:
            yield motif(
                Depth.FLOOR, buildings.flags if section.role == "floor" else buildings.boards, section.ground
            )
        elif section.role == "roof":
            yield motif(Depth.FLOOR, roofs.roof, section.ground, "tile")


def _borders(outside: list[BaseGeometry], inner: list[_Section], compound: BaseGeometry) -> Iterator[Motif]:
    """Dashes along every edge of a section that no wall marks."""
    rooms = [section.ground for section in inner if section.role in _ROOMS]
    walled = shapely.union_all([compound.boundary, *rooms]).buffer(0.4)
    in_the_open = [section.ground for section in inner if section.role not in _ROOMS]
    for grounds, fine in ((outside, False), (in_the_open, True)):
        edges = shapely.union_all([ground.boundary for ground in grounds]).difference(walled)
        yield motif(Depth.BORDER, borders, edges, fine=fine)


def _walls(inner: list[_Section], links: tuple[Shape, ...], compound: BaseGeometry) -> Iterator[Motif]:
    line = compound.boundary if compound.area else compound
    rooms = [section.ground for section in inner if section.role in _ROOMS]
    corners = [Point(corner) for corner in shapely.get_coordinates(line)]
    solids = [_grown(line, OUTER_WALL / 2), *(_grown(room.boundary, INNER_WALL / 2) for room in rooms)]
    solids += [corner.buffer(_PIER / 2, cap_style="square") for corner in corners]
    gaps, heaps = [], []
    for link in links:
        kind = link.text("kind").lower()
        if kind not in ("gate", "breach", "door"):
            continue
        opening = scenery.line(link)
        in_outer_wall = opening.centroid.distance(line) < OUTER_WALL / 2
        gap: BaseGeometry = opening.buffer(_PIER if in_outer_wall else INNER_WALL * 0.7, cap_style="flat")
        if kind == "gate":
            solids += _gateposts(opening)
        if kind == "breach":
            gap = wobble(gap, 0.4, 3)
            heaps.append(wobble(opening.buffer(1.9), 0.5, 6))
        else:
            sill = opening.buffer(INNER_WALL / 2, cap_style="flat")
            yield motif(Depth.BORDER, buildings.threshold, sill)
        gaps.append(gap)
    yield motif(
        Depth.BUILDING, buildings.masonry, shapely.union_all(solids).difference(shapely.union_all(gaps)), 1.25
    )
    for heap in heaps:
        yield motif(Depth.BUILDING, buildings.rubble, heap)


def _gateposts(opening: LineString) -> list[BaseGeometry]:
    start, end = shapely.get_coordinates(opening)[[0, -1]]
    step = (end - start) * 1.7 / (math.dist(start, end) or 1)
    return [
        LineString(post).buffer(_PIER / 2, cap_style="flat") for post in ([start, start - step], [end, end + step])
    ]


def _eaves(inner: list[_Section], compound: BaseGeometry) -> Iterator[Motif]:
    """A fringe of roof along each room's longest stretch of outer wall."""
    for section in inner:
        if section.role in _ROOMS:
            sides = [LineString(ends) for ends in segments(section.ground)]
            backs = [side for side in sides if side.centroid.distance(compound.boundary) < 0.5]
            back = max(backs or sides, key=lambda side: side.length)
            strip = wobble(back.buffer(_EAVES), 0.22, 5).intersection(section.ground)
            (x0, y0), (x1, y1) = back.coords
            downhill = (y1 - y0) / back.length, (x0 - x1) / back.length
            covering = "tile" if section.role == "floor" else "thatch"
            yield motif(Depth.BUILDING, eaves, strip, covering, downhill)


def _stairs(links: tuple[Shape, ...], sections: list[_Section]) -> Iterator[Motif]:
    """A flight at each end of a stair, or a hatch where it comes out on a roof."""
    for link in links:
        if link.text("kind").lower() == "stair":
            for x, y in (link.points[0], link.points[-1]):
                for section in sections:
                    if section.ground.contains(Point(x, y)):
                        half = 1.4 if section.role == "roof" else 2.7
                        flight = shapely.box(x - 1.4, y - half, x + 1.4, y + half)
                        yield motif(Depth.INSET if section.inset else Depth.BORDER, staircase, flight)


def _inset(section: _Section) -> Iterator[Motif]:
    ground = section.ground
    if section.role == "roof":
        yield motif(Depth.INSET, roofs.roof, _grown(ground, 0.5), "tile", 2)
        return
    windows = []
    for side in map(LineString, segments(ground)):
        count = int(side.length // 9) if side.length > Frame(ground).width * 1.1 else 0
        middles = (np.arange(count) + 0.5) * side.length / max(1, count)
        windows += [LineString(along(side, [middle - 1.1, middle + 1.1])) for middle in middles]
    yield motif(Depth.INSET, buildings.boards, ground)
    for window in windows:
        yield motif(Depth.INSET, buildings.threshold, window.buffer(0.3, cap_style="flat"))
    gaps = shapely.union_all([window.buffer(1, cap_style="flat") for window in windows])
    yield motif(Depth.INSET, buildings.masonry, _grown(ground.boundary, 0.6).difference(gaps), 0.7)


def _grown(shape: BaseGeometry, distance: float) -> BaseGeometry:
    return shape.buffer(distance, join_style="mitre")
