"""Reads a table from a plan, and works out its walls, stairs, ramp heads and surfaces from the areas."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from math import isfinite

import shapely

from game.boards.plan import Plan, PlanError, Point, Shape
from game.boards.table.features import LOW_BARRIERS, Area, Edge, Kind, Layout, Level, Line, Ramp
from game.boards.table.geometry import INCH, Spot, distance_to, hundredths, rounded, squared
from game.boards.table.segments import encloses, sides_of

_LEVELS = {"ground": Level.GROUND, "raised": Level.RAISED}
_LINES = {kind.value: kind for kind in (*LOW_BARRIERS, Kind.GATE)}
_SNAP = 1.5  # a corner this near a line is on it
_PROBE = 3  # how far from an edge to look for what lies beside it
_SLIVER = 100  # the overlap, in square hundredths, that rounding may account for
_FARTHEST = 300  # inches from the origin, within which the arithmetic is exact
_WIDEST = 120  # inches across a perimeter, which bounds the memory that paths take


@dataclass(frozen=True, slots=True)
class Frame:
    """Converts between the table's spots and the plan's inches. `origin` is where the plan has the spot 0,0."""

    origin: Point

    @staticmethod
    def of(plan: Plan) -> "Frame":
        return Frame((_offset(plan, "origin_x"), _offset(plan, "origin_y")))

    def to_plan(self, spot: tuple[float, float]) -> Point:
        return spot[0] / INCH + self.origin[0], spot[1] / INCH + self.origin[1]

    def from_plan(self, point: Point) -> Spot:
        return hundredths(point[0] - self.origin[0]), hundredths(point[1] - self.origin[1])

    def spots(self, shape: Shape, form: str) -> tuple[Spot, ...]:
        """The points of an object that must have a given form, with none repeated."""
        if shape.form != form:
            raise shape.fault(f"it must be a {form}, not a {shape.form}")
        if any(max(abs(x - self.origin[0]), abs(y - self.origin[1])) > _FARTHEST for x, y in shape.points):
            raise shape.fault(f"it is more than {_FARTHEST} inches from the origin")
        spots = [self.from_plan(point) for point in shape.points]
        return (spots[0], *(spot for last, spot in pairwise(spots) if spot != last))

    def outline(self, shape: Shape) -> tuple[Spot, ...]:
        spots = self.spots(shape, "polygon")
        spots = spots[:-1] if spots[0] == spots[-1] else spots
        if len(spots) < 3 or not shapely.Polygon(spots).is_valid:
            raise shape.fault("its outline crosses itself or encloses nothing")
        return spots if sum(a[0] * b[1] - a[1] * b[0] for a, b in sides_of(spots)) > 0 else spots[::-1]


def _offset(plan: Plan, key: str) -> float:
    value = plan.properties.get(key, 0)
    try:
        if isfinite(float(value)):
            return float(value)
    except ValueError:
        pass
    raise PlanError(f'the map property "{key}" must be a number, not "{value}"')


def the_only(plan: Plan, kind: str) -> Shape:
    shapes = plan.of_kind(kind)
    if not shapes:
        raise PlanError(f'the map has no object of the class "{kind}"')
    if len(shapes) > 1:
        raise shapes[1].fault(f'the map already has an object of the class "{kind}"')
    return shapes[0]


def named(plan: Plan, kind: str) -> dict[str, Shape]:
    """The objects of a class by name, in the order of their ids, so that moving a layer changes nothing."""
    shapes: dict[str, Shape] = {}
    for shape in sorted(plan.of_kind(kind), key=lambda shape: shape.number):
        if not shape.name:
            raise shape.fault(f"every {kind} needs a name")
        if shapes.setdefault(shape.name, shape) is not shape:
            raise shape.fault(f"another {kind} has the same name")
    return shapes


def one_of(shape: Shape, key: str, known: Sequence[str], default: str | None = None) -> str:
    value = shape.text(key, default)
    if value not in known and value != default:
        raise shape.fault(f'"{key}" must be one of {", ".join(known)}, not "{value}"')
    return value


def _count(shape: Shape, key: str) -> int | None:
    if shape.whole(key) == 0:
        raise shape.fault(f'"{key}" must be 1 or more')
    return shape.whole(key)


def survey(plan: Plan) -> Layout:
    """Raises PlanError if the map makes no sense as a table."""
    return _Survey(plan).layout()


class _Survey:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.frame = plan, Frame.of(plan)
        self.wall = the_only(plan, "perimeter")
        self.perimeter = self.frame.outline(self.wall)
        self.shapes = {kind: named(plan, kind) for kind in ("area", "line", "ramp")}
        areas = [self._area(shape) for shape in self.shapes["area"].values()]
        self.areas = tuple(sorted(areas, key=lambda area: area.rest))
        self.lines = tuple(self._line(shape) for shape in self.shapes["line"].values())
        self.ramps = tuple(self._ramp(shape) for shape in self.shapes["ramp"].values())
        outlines = [self.perimeter, *(area.outline for area in areas), *(ramp.outline for ramp in self.ramps)]
        self.corners = sorted({spot for run in (*outlines, *(line.points for line in self.lines)) for spot in run})
        self.surfaces = {area.id: 0 if area.level is Level.GROUND else at for at, area in enumerate(self.areas, 1)}

    def layout(self) -> Layout:
        bounds = self._bounds()
        self._check_areas()
        edges = (*self._outer_edges(), *self._level_edges(), *self._inner_lines())
        for ramp in self.ramps:
            if not any(edge.kind is Kind.RAMP_HEAD and edge.line == ramp.id for edge in edges):
                raise self.shapes["ramp"][ramp.id].fault(f'it shares no edge with "{ramp.platform}"')
        order = sorted({0, *self.surfaces.values()})
        surfaces = tuple(order.index(self.surfaces[area.id]) for area in self.areas)
        return Layout(bounds, self.perimeter, self.areas, self.lines, self.ramps, _joined(edges), surfaces)

    def _bounds(self) -> tuple[int, int, int, int]:
        table = the_only(self.plan, "table")
        outline = self.frame.outline(table)
        xs, ys = sorted({x for x, _ in outline}), sorted({y for _, y in outline})
        if (len(outline), len(xs), len(ys)) != (4, 2, 2):
            raise table.fault("it must be an upright rectangle")
        if not all(xs[0] < x < xs[1] and ys[0] < y < ys[1] for x, y in self.perimeter):
            raise self.wall.fault("it runs off the table")
        if any(max(run) - min(run) > _WIDEST * INCH for run in zip(*self.perimeter, strict=True)):
            raise self.wall.fault(f"it is more than {_WIDEST} inches across")
        return xs[0], ys[0], xs[1], ys[1]

    def _area(self, shape: Shape) -> Area:
        rest = shape.form == "point"
        outline = self.perimeter if rest else self.frame.outline(shape)
        level = _LEVELS[one_of(shape, "level", list(_LEVELS))]
        if rest and level is Level.RAISED:
            raise shape.fault("the area that is drawn as a point must be at ground level")
        return Area(
            id=shape.name,
            title=shape.text("title", shape.name),
            level=level,
            outline=outline,
            centre=self.frame.spots(shape, "point")[0] if rest else _centre(outline),
            section=shape.text("section", ""),
            stairs=shape.flag("stairs"),
            rest=rest,
            role=shape.text("role", ""),
            melee_limit=_count(shape, "melee_limit"),
            refuge=shape.text("refuge", ""),
        )

    def _line(self, shape: Shape) -> Line:
        points = self.frame.spots(shape, "polyline")
        if len(points) < 2:
            raise shape.fault("it has no length")
        if not shapely.Polygon(self.perimeter).buffer(_SNAP).covers(shapely.LineString(points)):
            raise shape.fault("it lies outside the perimeter")
        kind = _LINES[one_of(shape, "kind", list(_LINES))]
        return Line(shape.name, shape.text("title", shape.name), kind, points, _count(shape, "abreast"))

    def _ramp(self, shape: Shape) -> Ramp:
        platform, outline = shape.text("to"), self.frame.outline(shape)
        raised = [area for area in self.areas if area.level is Level.RAISED]
        if all(area.id != platform for area in raised):
            raise shape.fault(f'"to" names "{platform}", which is not a raised area')
        for area in raised:
            if shapely.Polygon(outline).intersection(shapely.Polygon(area.outline)).area > _SLIVER:
                raise shape.fault(f'a ramp is a strip of ground, but it overlaps "{area.id}"')
        return Ramp(shape.name, shape.text("title", shape.name), platform, outline)

    def _check_areas(self) -> None:
        shapes, fort = self.shapes["area"], shapely.Polygon(self.perimeter).buffer(_SNAP)
        rests = [area for area in self.areas if area.rest]
        if not rests:
            raise PlanError("one area must be a point, to stand for all the ground that no other area covers")
        if len(rests) > 1:
            raise shapes[rests[1].id].fault(f'only one area may be a point, and "{rests[0].id}" is')
        if self._area_at(rests[0].centre) is not rests[0]:
            raise shapes[rests[0].id].fault("it must be inside the perimeter, and in no other area")
        polygons = {area.id: shapely.Polygon(area.outline) for area in self.areas if not area.rest}
        for name, polygon in polygons.items():
            if not fort.covers(polygon):
                raise shapes[name].fault("it lies outside the perimeter")
        for one, other in combinations(polygons, 2):
            if polygons[one].intersects(polygons[other]) and (polygons[one] & polygons[other]).area > _SLIVER:
                raise shapes[other].fault(f'it overlaps "{one}"')

    def _area_at(self, spot: Spot) -> Area | None:
        return next((area for area in self.areas if encloses(area.outline, spot)), None)

    def _pieces(self, start: Spot, end: Spot) -> Iterator[Edge]:
        """A side, cut at every corner that lies on it."""
        cuts = [spot for spot in self.corners if distance_to(spot, start, end) < _SNAP and spot not in (start, end)]
        for one, other in pairwise((start, *sorted(cuts, key=lambda spot: squared(start, spot)), end)):
            yield Edge(Kind.DROP, one, other)

    def _outer_edges(self) -> Iterator[Edge]:
        for side in sides_of(self.perimeter):
            for piece in self._pieces(*side):
                area = self._area_at(piece.inside(piece.middle, _PROBE)) or self.areas[-1]
                line = next((line for line in self.lines if _runs_along(piece, list(pairwise(line.points)))), None)
                if area.level is Level.RAISED and line:
                    raise self.shapes["line"][line.id].fault(f'it runs along the high wall of "{area.id}"')
                if area.level is Level.GROUND and not line:
                    x, y = self.frame.to_plan(piece.middle)
                    raise self.wall.fault(
                        f"it has neither a raised area nor a line at {x:g}, {y:g} inches on the map"
                    )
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
    return any(max(distance_to(piece.start, *side), distance_to(piece.end, *side)) < _SNAP for side in sides)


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
