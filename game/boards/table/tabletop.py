"""The rectangle that a map calls its table, and spots measured from its north-west corner."""

from game.boards.plan import Plan, PlanError, Point, Shape
from game.boards.table.geometry import INCH, Spot, hundredths

_SMALLEST, _LARGEST = 12 * INCH, 200 * INCH


def only(plan: Plan, kind: str) -> Shape:
    shapes = plan.of_kind(kind)
    if len(shapes) != 1:
        raise PlanError(f'the map needs one object of the class "{kind}", and has {len(shapes)}')
    return shapes[0]


class Tabletop:
    def __init__(self, plan: Plan) -> None:
        table = only(plan, "table")
        self.origin = min(x for x, _ in table.points), min(y for _, y in table.points)
        self.size = self.spot((max(x for x, _ in table.points), max(y for _, y in table.points)))
        if not _SMALLEST <= min(self.size) <= max(self.size) <= _LARGEST:
            raise table.fault("the table must be from 12 to 200 inches each way")

    def spot(self, point: Point) -> Spot:
        return hundredths(point[0] - self.origin[0]), hundredths(point[1] - self.origin[1])

    def to_plan(self, spot: Point) -> Point:
        return self.origin[0] + spot[0] / INCH, self.origin[1] + spot[1] / INCH

    def on_table(self, spot: Spot) -> bool:
        return 0 <= spot[0] <= self.size[0] and 0 <= spot[1] <= self.size[1]

    def clamped(self, spot: Spot) -> Spot:
        return min(max(spot[0], 0), self.size[0]), min(max(spot[1], 0), self.size[1])
