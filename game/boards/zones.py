"""A board of named zones, joined by links and by lines of sight. Nothing on it is measured."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.boards.plan import Plan, PlanError, Point, Shape


@dataclass(frozen=True, slots=True)
class Link:
    id: str
    ends: tuple[str, str]
    shape: Shape

    def beyond(self, zone: str) -> str:
        """The zone at the other end."""
        return self.ends[zone == self.ends[0]]


class ZoneBoard:
    """Polygons of the class `section`, and polylines of the class `link` with the properties `from` and `to`."""

    def __init__(self, plan: Plan) -> None:
        sections = sorted(plan.of_kind("section"), key=lambda shape: (shape.whole("order") or 0, shape.number))
        if not sections:
            raise PlanError('it has no polygon of the class "section"')
        self.zones = _by_name(sections, "polygon", 3)
        self.links: dict[str, Link] = {}
        for name, shape in _by_name(sorted(plan.of_kind("link"), key=lambda s: s.number), "polyline", 2).items():
            ends = self.named(shape, shape.text("from")), self.named(shape, shape.text("to"))
            if ends[0] == ends[1]:
                raise shape.fault("it links a section to itself")
            self.links[name] = Link(name, ends, shape)

    def named(self, shape: Shape, name: str) -> str:
        """The zone that one of an object's properties names."""
        if name not in self.zones:
            raise shape.fault(f'it names "{name}", but there is no such section')
        return name

    def all_named(self, shape: Shape, key: str) -> tuple[str, ...]:
        return tuple(self.named(shape, name) for name in shape.names(key))

    def zone_at(self, point: Point) -> str | None:
        return next((name for name, shape in self.zones.items() if encloses(shape.points, point)), None)


def _by_name(shapes: Iterable[Shape], form: str, least: int) -> dict[str, Shape]:
    found: dict[str, Shape] = {}
    for shape in shapes:
        if shape.form != form or len(set(shape.points)) < least:
            raise shape.fault(f"a {shape.kind} must be a {form} of {least} points or more")
        if not shape.name:
            raise shape.fault(f"a {shape.kind} needs a name")
        if shape.name in found:
            raise shape.fault(f"object {found[shape.name].number} has the same name")
        found[shape.name] = shape
    return found


def encloses(outline: tuple[Point, ...], point: Point) -> bool:
    x, y = point
    inside = False
    for (x1, y1), (x2, y2) in zip(outline, outline[1:] + outline[:1], strict=True):
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside


def routes_from(start: str, onward: Callable[[str], Iterable[str]]) -> dict[str, tuple[str, ...]]:
    """A shortest way to each zone that can be reached, as the zones entered. Ties go to the first named."""
    routes: dict[str, tuple[str, ...]] = {start: ()}
    frontier = deque([start])
    while frontier:
        zone = frontier.popleft()
        for beyond in onward(zone):
            if beyond not in routes:
                routes[beyond] = (*routes[zone], beyond)
                frontier.append(beyond)
    return routes
