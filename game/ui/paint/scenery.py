"""Reads the scenery of any battle's map, as docs/scenery.md describes it."""

import math
from collections.abc import Collection, Iterable, Iterator

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.boards.plan import Plan, PlanError, Shape
from game.ui.paint import buildings, land, lettering, ornaments, plants, roofs, stamps
from game.ui.paint.artwork import Artwork, Depth, Motif, motif
from game.ui.paint.geometry import polygons

_RADII = {"tree": 2.2, "palm": 3.6, "agave": 1.2, "well": 2.0, "compass": 8.0}  # for a point, which has no size
_LARGEST = 100.0  # of any number in a property
_WIDEST = 400.0  # of a piece of scenery, in units: the time to paint it grows with its area
_FARTHEST = 2000.0
_KEPT_CLEAR = ("corn", "hut", "well", "label", "card", "cartouche", "compass")
_NOTHING = Polygon()


def compose(
    plan: Plan,
    motifs: Iterable[Motif] = (),
    *,
    built: BaseGeometry = _NOTHING,
    quiet: BaseGeometry = _NOTHING,
    board: BaseGeometry = _NOTHING,
) -> Artwork:
    """A plan's scenery together with a battle's own motifs, or a PlanError for the first object that is unusable.

    Nothing grows by itself on `built` ground, and little on `quiet` ground, where pieces will stand. The sheet
    takes in `board` even where that lies off the map.
    """
    if max(plan.width, plan.height) > _FARTHEST:
        raise PlanError(
            f"the map is over {_FARTHEST:g} units across, too large to paint: check its pixels_per_unit"
        )
    shapes = [shape for shape in plan.shapes if not shape.flag("hidden")]
    sheets = [area(shape) for shape in shapes if shape.kind == "sheet"]
    sheet = shapely.GeometryCollection([shapely.box(0, 0, plan.width, plan.height), board, *sheets]).envelope
    routes = [(line(shape), number(shape, "breadth", 4.0, 0.5)) for shape in shapes if shape.kind == "road"]
    taken = [land.roadway(*route) for route in routes]
    taken += [_spot(shape)[0].buffer(0.7, quad_segs=2) for shape in shapes if shape.kind in _KEPT_CLEAR]
    clear = shapely.union_all([built, *taken])
    found = [motif(Depth.WASH, land.plain, sheet), motif(Depth.GRASS, land.grass, sheet.difference(clear), quiet)]
    if routes:
        found.append(motif(Depth.ROAD, land.roads, routes))
    if plan.stamps:
        stamps.cuttings(plan.stamps, plan.images)  # a bad image is reported now, as the map's fault
        found.append(motif(Depth.STAMP, stamps.pictures, plan.stamps, plan.images))
    found += motifs
    for shape in shapes:
        found += _motifs(shape, clear)
    found.append(motif(Depth.CARD, ornaments.margin, sheet))
    return Artwork(sheet.buffer(ornaments.MARGIN, join_style="mitre").bounds, tuple(found))


def _motifs(shape: Shape, clear: BaseGeometry) -> Iterator[Motif]:
    match shape.kind:
        case "scrub":
            yield motif(Depth.WASH, land.scrub, _patch(shape))
            yield motif(Depth.TREE, land.bushes, _patch(shape), clear)
        case "earth":
            yield motif(Depth.FLOOR, land.earth, _patch(shape))
        case "hill":
            yield motif(Depth.GRASS, land.hill, _patch(shape))
        case "corn":
            yield motif(Depth.GRASS, land.corn, _patch(shape))
        case "paving":
            yield motif(Depth.FLOOR, buildings.paving, _patch(shape))
        case "tree" | "palm" | "agave":
            yield motif(Depth.TREE, plants.plant, shape.kind, *_spot(shape))
        case "hut":
            covering = choice(shape, "roof", (*roofs.COVERINGS, "none"))
            yield motif(Depth.BUILDING, roofs.hut, _patch(shape), covering, round(number(shape, "holes", 0, 0)))
        case "well":
            yield motif(Depth.BUILDING, buildings.well, *_spot(shape))
        case "rubble":
            yield motif(Depth.BUILDING, buildings.rubble, _patch(shape))
        case "card":
            yield motif(Depth.CARD, ornaments.card, _patch(shape), shape.text("title", ""))
        case "cartouche":
            yield motif(Depth.CARD, ornaments.cartouche, _patch(shape), _legend(shape))
        case "compass":
            yield motif(Depth.CARD, ornaments.compass, *_spot(shape))
        case "label":
            if shape.form != "text":
                raise shape.fault("a label must be a text object")
            style = lettering.STYLES[choice(shape, "style", lettering.STYLES)]
            yield motif(Depth.LABEL, lettering.label, shape.text("text"), style, shape.points)


def area(shape: Shape) -> BaseGeometry:
    _check_reach(shape)
    if shape.form in ("polygon", "text") and len(shape.points) >= 3:
        parts = polygons(shapely.make_valid(Polygon(shape.points)))
        if sum(part.area for part in parts) > 0.01:
            return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)
    raise shape.fault(f"a {shape.kind} must be a rectangle, an ellipse or a polygon that encloses some ground")


def line(shape: Shape) -> LineString:
    _check_reach(shape)
    if shape.form != "polyline" or len(set(shape.points)) < 2:
        raise shape.fault(f"a {shape.kind} must be a polyline of some length")
    return shapely.remove_repeated_points(LineString(shape.points))


def number(shape: Shape, key: str, default: float, least: float) -> float:
    text = shape.text(key, "") or str(default)
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not least <= value <= _LARGEST:
        raise shape.fault(f'"{key}" must be a number from {least:g} to {_LARGEST:g}, not "{text}"')
    return value


def choice(shape: Shape, key: str, choices: Collection[str]) -> str:
    """A property that is one of some words: the first of them if it is left out."""
    text = shape.text(key, next(iter(choices)))
    if text not in choices:
        raise shape.fault(f'"{key}" must be one of {", ".join(choices)}, not "{text}"')
    return text


def _check_reach(shape: Shape) -> None:
    if any(abs(side) > _FARTHEST for point in shape.points for side in point):
        raise shape.fault(f"it reaches over {_FARTHEST:g} units from the corner of the map")


def _patch(shape: Shape) -> BaseGeometry:
    ground = area(shape)
    x0, y0, x1, y1 = ground.bounds
    if max(x1 - x0, y1 - y0) > _WIDEST:
        raise shape.fault(f"a {shape.kind} may be at most {_WIDEST:g} units across")
    return ground


def _spot(shape: Shape) -> tuple[BaseGeometry, float]:
    """The ground that something covers, and its radius."""
    if shape.form == "point" and shape.kind in _RADII:
        radius = number(shape, "radius", _RADII[shape.kind], 0.3)
        return shapely.Point(shape.points[0]).buffer(radius, quad_segs=4), radius
    ground = _patch(shape)
    return ground, math.sqrt(ground.area / math.pi)


def _legend(shape: Shape) -> ornaments.Legend:
    above, title, below = shape.text("above", ""), shape.text("title"), shape.text("below", "")
    length = round(number(shape, "scale", 0, 0))
    return ornaments.Legend(above, title, below, length, shape.text("unit", ""))
