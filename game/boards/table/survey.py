"""Reads a table from a plan, and works out its walls, stairs, ramp heads and surfaces from the areas."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from game.boards.outlines import encloses, sides_of
from game.boards.plan import Plan, PlanError, Shape
from game.boards.table.boxes import box_round
from game.boards.table.features import LOW_BARRIERS, Area, Edge, Kind, Layout, Level, Line, Ramp
from game.boards.table.frame import Frame
from game.boards.table.geometry import INCH, Spot, distance_to, rounded, squared
from game.boards.table.objects import named, one_of, the_only
from game.boards.table.seams import SNAP, gaps, quoted, width, within
from game.faults import Faults
from game.wording import hint

T = TypeVar("T")

_LEVELS = {"ground": Level.GROUND, "raised": Level.RAISED}
_LINES = {kind.value: kind for kind in (*LOW_BARRIERS, Kind.GATE)}
_WORKS = ("area", "line", "ramp")
_PROBE = 3  # how far from an edge to look for what lies beside it
_SLIVER = 100  # the overlap, in square hundredths, that rounding may account for
_WIDEST = 120  # inches across a perimeter, which bounds the memory that paths take
_MOST_CORNERS = 2000  # the ways between corners are all kept


def _count(shape: Shape, key: str) -> int | None:
    if shape.whole(key) == 0:
        raise shape.fault(f'"{key}" must be 1 or more')
    return shape.whole(key)


def survey(plan: Plan) -> Layout:
    """Raises PlanError, with all that is wrong, if the map makes no sense as a table."""
    return _Survey(plan).layout()


def _check_size(plan: Plan) -> None:
    shapes = [shape for shape in plan.shapes if shape.kind in ("perimeter", *_WORKS)]
    if (corners := sum(len(shape.points) for shape in shapes)) > _MOST_CORNERS:
        raise max(shapes, key=lambda shape: len(shape.points)).fault(
            f"the fort has {corners} corners, and may have {_MOST_CORNERS}. This object has the most"
        )


class _Survey:
    def __init__(self, plan: Plan) -> None:
        _check_size(plan)
        self.plan, self.frame = plan, Frame.of(plan)
        self.sound: set[tuple[str, int]] = set()  # the objects that could be read
        with Faults() as self.faults:
            self.shapes = {kind: named(plan, kind, self.faults) for kind in _WORKS}
            self.perimeter: tuple[Spot, ...] = ()
            with self.faults.noted():
                self._read_perimeter()
            with self.faults.noted():
                self.bounds = self._bounds()
            self.areas = tuple(sorted(self._read("area", self._area), key=lambda area: area.rest))
            self.lines = tuple(self._read("line", self._line))
            self.ramps = tuple(self._read("ramp", self._ramp))
            self._check_places()
        outlines = [self.perimeter, *(each.outline for each in self.areas), *(each.outline for each in self.ramps)]
        self.corners = sorted({spot for run in (*outlines, *(line.points for line in self.lines)) for spot in run})
        self.surfaces = {area.id: 0 if area.level is Level.GROUND else at for at, area in enumerate(self.areas, 1)}

    def layout(self) -> Layout:
        with Faults() as self.faults:
            edges = (*self._outer_edges(), *self._level_edges(), *self._inner_lines())
            for ramp in self.ramps:
                if not any(edge.kind is Kind.RAMP_HEAD and edge.line == ramp.id for edge in edges):
                    self.faults.add(self._adrift(ramp))
        order = sorted({0, *self.surfaces.values()})
        surfaces = tuple(order.index(self.surfaces[area.id]) for area in self.areas)
        return Layout(self.bounds, self.perimeter, self.areas, self.lines, self.ramps, _joined(edges), surfaces)

    def _read(self, kind: str, read: Callable[[Shape], T]) -> Iterator[T]:
        for shape in self.shapes[kind].values():
            with self.faults.noted():
                yield read(shape)
                self.sound.add((kind, shape.number))

    def _outline(self, shape: Shape) -> tuple[Spot, ...]:
        """Clockwise from the westmost of its northmost corners, however it was drawn."""
        spots = self.frame.spots(shape, "polygon")
        spots = spots[:-1] if spots[0] == spots[-1] else spots
        if len(spots) < 3 or not shapely.Polygon(spots).is_valid:
            raise shape.fault("its outline crosses itself or encloses nothing")
        if sum(a[0] * b[1] - a[1] * b[0] for a, b in sides_of(spots)) < 0:
            spots = spots[::-1]
        first = spots.index(min(spots, key=lambda spot: spot[::-1]))
        return spots[first:] + spots[:first]

    def _read_perimeter(self) -> None:
        self.wall = the_only(self.plan, "perimeter")
        outline = self._outline(self.wall)
        if any(max(run) - min(run) > _WIDEST * INCH for run in zip(*outline, strict=True)):
            raise self.wall.fault(f"it is more than {_WIDEST} inches across")
        self.perimeter = outline

    def _bounds(self) -> tuple[int, int, int, int]:
        table = the_only(self.plan, "table")
        outline = self._outline(table)
        xs, ys = sorted({x for x, _ in outline}), sorted({y for _, y in outline})
        if (len(outline), len(xs), len(ys)) != (4, 2, 2):
            raise table.fault("it must be an upright rectangle")
        for x, y in self.perimeter:
            if not (xs[0] < x < xs[1] and ys[0] < y < ys[1]):
                raise self.wall.fault(f"it runs off the table at {self.frame.place((x, y))}")
        return xs[0], ys[0], xs[1], ys[1]

    def _area(self, shape: Shape) -> Area:
        rest = shape.form == "point"
        with Faults() as faults:
            with faults.noted():
                outline = self.perimeter if rest else self._outline(shape)
                centre = self.frame.spots(shape, "point")[0] if rest else _centre(outline)
            with faults.noted():
                level = _LEVELS[one_of(shape, "level", list(_LEVELS))]
                if rest and level is Level.RAISED:
                    raise shape.fault("the area that is drawn as a point must be at ground level")
            with faults.noted():
                stairs = shape.flag("stairs")
            melee_limit = _count(shape, "melee_limit")
        return Area(
            id=shape.name,
            title=shape.text("title", "") or shape.name,
            level=level,
            outline=outline,
            centre=centre,
            section=shape.text("section", ""),
            stairs=stairs,
            rest=rest,
            role=shape.text("role", ""),
            melee_limit=melee_limit,
            refuge=shape.text("refuge", ""),
        )

    def _line(self, shape: Shape) -> Line:
        with Faults() as faults:
            with faults.noted():
                if len(points := self.frame.spots(shape, "polyline")) < 2:
                    raise shape.fault("it has no length")
            with faults.noted():
                kind = _LINES[one_of(shape, "kind", list(_LINES))]
            abreast = _count(shape, "abreast")
        return Line(shape.name, shape.text("title", "") or shape.name, kind, min(points, points[::-1]), abreast)

    def _ramp(self, shape: Shape) -> Ramp:
        with Faults() as faults:
            with faults.noted():
                outline = self._outline(shape)
            platform = shape.text("to")
            raised = [area.id for area in self.areas if area.level is Level.RAISED]
            if platform not in (*raised, *(each.name for each in self._unread("area"))):
                raise shape.fault(f'"to" names "{platform}", which is not a raised area; {hint(platform, raised)}')
        return Ramp(shape.name, shape.text("title", "") or shape.name, platform, outline)

    def _unread(self, kind: str) -> list[Shape]:
        return [shape for shape in self.plan.of_kind(kind) if (kind, shape.number) not in self.sound]

    def _check_places(self) -> None:
        """How the objects that could be read lie together. What follows from one that could not is left unsaid."""
        polygons = {area.id: shapely.Polygon(area.outline) for area in self.areas if not area.rest}
        runs = {line.id: shapely.LineString(line.points) for line in self.lines}
        misplaced = self._check_overlaps(polygons)
        if self.perimeter:
            misplaced |= self._check_perimeter(polygons, runs)
        with self.faults.noted():
            self._check_rest(misplaced)
        raised = {area.id: polygons[area.id] for area in self.areas if area.level is Level.RAISED}
        placed = {name: polygon for name, polygon in raised.items() if name not in misplaced}
        for ramp in self.ramps:
            slope = shapely.Polygon(ramp.outline)
            if found := self._overlap(slope, placed):
                self.faults.add(self.shapes["ramp"][ramp.id].fault(f"a ramp is a strip of ground, but {found[1]}"))
            elif ramp.platform in placed and slope.distance(placed[ramp.platform]) > _PROBE:
                self.faults.add(self._adrift(ramp))

    def _overlap(self, polygon: BaseGeometry, others: dict[str, shapely.Polygon]) -> tuple[str, str] | None:
        """The first of the others that a polygon overlaps, and the words for it."""
        for (name, other), meets in zip(others.items(), polygon.intersects(list(others.values())), strict=True):
            if meets and (both := polygon & other).area > _SLIVER:
                return name, f'it overlaps "{name}" at {self.frame.place(within(both))}. Make their edges meet'
        return None

    def _check_overlaps(self, polygons: dict[str, shapely.Polygon]) -> set[str]:
        earlier, misplaced = dict[str, shapely.Polygon](), set[str]()
        for name, polygon in polygons.items():
            if found := self._overlap(polygon, earlier):
                self.faults.add(self.shapes["area"][name].fault(found[1]))
                misplaced |= {name, found[0]}
            earlier[name] = polygon
        return misplaced

    def _check_perimeter(
        self, polygons: dict[str, shapely.Polygon], runs: dict[str, shapely.LineString]
    ) -> set[str]:
        """Returns the names of what lies outside it."""
        fort = shapely.Polygon(self.perimeter).buffer(SNAP)
        parts: list[tuple[Shape, BaseGeometry]] = [(self.shapes["area"][n], part) for n, part in polygons.items()]
        parts += [(self.shapes["line"][name], run) for name, run in runs.items()]
        outside = [(shape, part - fort) for shape, part in parts if not fort.covers(part)]
        names = [shape.name for shape, _ in outside]
        if len(outside) > 2:  # so it is the perimeter that has moved
            spots = shapely.get_coordinates([part for _, part in outside])
            worst = spots[shapely.distance(fort, shapely.points(spots)).argmax()]
            place = self.frame.place(tuple(worst.tolist()))
            self.faults.add(self.wall.fault(f"it cuts off part of {quoted(names)}, most of all at {place}"))
            return set(names)
        for shape, part in outside:
            self.faults.add(shape.fault(f"it lies outside the perimeter at {self.frame.place(within(part))}"))
        excused = [part for _, part in outside if not part.area]
        for shape in (*self._unread("area"), *self._unread("line")):
            spots = (shapely.get_coordinates(shapely.MultiPoint(shape.points)) - self.frame.origin).clip(-1e4, 1e4)
            excused.append(shapely.MultiPoint(spots * INCH).convex_hull)
        self.faults.add(*map(self.wall.fault, gaps(self.frame, self.perimeter, self.areas, self.lines, excused)))
        return set(names)

    def _check_rest(self, misplaced: set[str]) -> None:
        shapes, rests = self.shapes["area"], [area for area in self.areas if area.rest]
        if not any(shape.form == "point" for shape in self.plan.of_kind("area")):
            raise PlanError("one area must be a point, to stand for all the ground that no other area covers")
        if len(rests) > 1:
            raise shapes[rests[1].id].fault(f'only one area may be a point, and "{rests[0].id}" is')
        if rests and self.perimeter:
            found = self._area_at(rests[0].centre)
            if found is not rests[0] and not (found and found.id in misplaced):
                raise shapes[rests[0].id].fault("it must be inside the perimeter, and in no other area")

    def _adrift(self, ramp: Ramp) -> PlanError:
        platform = shapely.Polygon(next(area.outline for area in self.areas if area.id == ramp.platform))
        gap = shapely.shortest_line(shapely.Polygon(ramp.outline), platform)
        where = f"a gap of {width(gap.length)}" if gap.length >= 1 else "only a corner in common"
        return self.shapes["ramp"][ramp.id].fault(
            f'it shares no edge with "{ramp.platform}": there is {where} at {self.frame.place(gap.coords[0])}. '
            "Make their edges meet"
        )

    def _area_at(self, spot: Spot) -> Area | None:
        return next((area for area in self.areas if encloses(area.outline, spot)), None)

    def _pieces(self, start: Spot, end: Spot) -> Iterator[Edge]:
        """A side, cut at every corner that lies on it."""
        west, north, east, south = box_round((start, end), ceil(SNAP))
        about = ((x, y) for x, y in self.corners if west <= x <= east and north <= y <= south)
        cuts = [spot for spot in about if spot not in (start, end) and distance_to(spot, start, end) < SNAP]
        for one, other in pairwise((start, *sorted(cuts, key=lambda spot: squared(start, spot)), end)):
            yield Edge(Kind.DROP, one, other)

    def _outer_edges(self) -> Iterator[Edge]:
        for side in sides_of(self.perimeter):
            for piece in self._pieces(*side):
                area = self._area_at(piece.inside(piece.middle, _PROBE)) or self.areas[-1]
                line = next((line for line in self.lines if _runs_along(piece, list(pairwise(line.points)))), None)
                if area.level is Level.RAISED and line:
                    run = self.frame.place(piece.start, piece.end)
                    cause = f'it runs along the high wall of "{area.id}" from {run}. End it where that wall begins'
                    self.faults.add(self.shapes["line"][line.id].fault(cause))
                if area.level is Level.GROUND and not line:
                    run = self.frame.place(piece.start, piece.end)
                    cause = f"there is a gap in the wall from {run}: it has neither a raised area nor a line"
                    self.faults.add(self.wall.fault(cause))
                kind, name = (line.kind, line.id) if line else (Kind.HIGH_WALL, None)
                yield Edge(kind, piece.start, piece.end, name, area.id, perimeter=True)

    def _level_edges(self) -> Iterator[Edge]:
        for area in (area for area in self.areas if area.level is Level.RAISED):
            for piece in (piece for side in sides_of(area.outline) for piece in self._pieces(*side)):
                foot = piece.outside(piece.middle, _PROBE)
                below = self._area_at(foot)
                if below and below.level is Level.RAISED:
                    self._join(area, below)
                elif below:
                    ramps = [
                        ramp.id for ramp in self.ramps if ramp.platform == area.id and encloses(ramp.outline, foot)
                    ]
                    kind = Kind.RAMP_HEAD if ramps else Kind.STAIRS if below.stairs else Kind.DROP
                    yield Edge(kind, piece.start, piece.end, ramps[0] if ramps else None, area.id)

    def _join(self, one: Area, other: Area) -> None:
        kept, lost = sorted((self.surfaces[one.id], self.surfaces[other.id]))
        self.surfaces = {name: kept if surface == lost else surface for name, surface in self.surfaces.items()}

    def _inner_lines(self) -> Iterator[Edge]:
        for line in self.lines:
            for piece in (piece for side in pairwise(line.points) for piece in self._pieces(*side)):
                if not _runs_along(piece, list(sides_of(self.perimeter))):
                    yield Edge(line.kind, piece.start, piece.end, line.id)


def _runs_along(piece: Edge, sides: Sequence[tuple[Spot, Spot]]) -> bool:
    return any(distance_to(piece.start, *side) < SNAP and distance_to(piece.end, *side) < SNAP for side in sides)


def _joined(edges: Sequence[Edge]) -> tuple[Edge, ...]:
    """Mends the cuts that turned out to divide nothing."""
    kept: list[Edge] = []
    for edge in edges:
        alike = kept and replace(kept[-1], start=kept[-1].end, end=edge.end) == edge
        if alike and distance_to(edge.start, kept[-1].start, edge.end) < 1e-6:
            kept[-1] = replace(kept[-1], end=edge.end)
        else:
            kept.append(edge)
    return tuple(kept)


def _centre(outline: Sequence[Spot]) -> Spot:
    """The middle of the widest stretch across an outline, on whichever of a few rows leaves most room."""
    rows = sorted({y for _, y in outline})
    sides, middles = list(sides_of(outline)), []
    for y in ((rows[0] + rows[-1]) / 2, *((upper + lower) / 2 for upper, lower in pairwise(rows))):
        xs = sorted(ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in sides if (ay < y) != (by < y))
        middles += [rounded((west + east) / 2, y) for west, east in zip(xs[::2], xs[1::2], strict=True)]
    return max(middles, key=lambda spot: min(distance_to(spot, *side) for side in sides))
