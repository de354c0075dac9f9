"""Between a plan's inches and a table's spots, and how to tell a map's author of a place."""

from dataclasses import dataclass
from itertools import pairwise
from math import isfinite

from game.boards.plan import Plan, PlanError, Point, Shape
from game.boards.table.geometry import INCH, Spot, hundredths
from game.faults import Faults

_FARTHEST = 300  # inches from the origin, within which the arithmetic is exact


@dataclass(frozen=True, slots=True)
class Frame:
    """`origin` is where the plan has the spot 0,0."""

    origin: Point
    pixels: float = 0  # to an inch in the map's file, if that is known

    @staticmethod
    def of(plan: Plan) -> "Frame":
        with Faults() as faults:
            numbers = faults.each(lambda key: _number(plan, key), ("origin_x", "origin_y", "pixels_per_inch"))
        return Frame((numbers[0], numbers[1]), numbers[2])

    def to_plan(self, spot: tuple[float, float]) -> Point:
        return spot[0] / INCH + self.origin[0], spot[1] / INCH + self.origin[1]

    def from_plan(self, point: Point) -> Spot:
        return hundredths(point[0] - self.origin[0]), hundredths(point[1] - self.origin[1])

    def place(self, *spots: tuple[float, ...]) -> str:
        """A spot, or a run from one to another, in the figures that Tiled shows."""
        points = [self.to_plan((spot[0], spot[1])) for spot in spots]
        inches = " to ".join(f"{round(x, 2):g}, {round(y, 2):g}" for x, y in points)
        pixels = " to ".join(f"{round(x * self.pixels)}, {round(y * self.pixels)}" for x, y in points)
        return f"{inches} inches on the map" + (f" (pixel {pixels})" if self.pixels else "")

    def spots(self, shape: Shape, form: str) -> tuple[Spot, ...]:
        """The points of an object that must have a given form, with none repeated."""
        if shape.form != form:
            raise shape.fault(f"it must be a {form}, not a {shape.form}")
        if any(max(abs(x - self.origin[0]), abs(y - self.origin[1])) > _FARTHEST for x, y in shape.points):
            raise shape.fault(f"it is more than {_FARTHEST} inches from the origin")
        spots = [self.from_plan(point) for point in shape.points]
        return (spots[0], *(spot for last, spot in pairwise(spots) if spot != last))


def _number(plan: Plan, key: str) -> float:
    value = plan.properties.get(key, 0)
    try:
        if isfinite(float(value)):
            return float(value)
    except (ValueError, OverflowError):
        pass
    raise PlanError(f'the map property "{key}" must be a number, not "{value}"')
