"""Where hexes lie on the map, in board units with x east and y south."""

import math
from dataclasses import dataclass

from game.boards.hexes.geometry import COLUMNS, Hex, neighbours, numbered
from game.boards.plan import Point


@dataclass(frozen=True, slots=True)
class Grid:
    """Any hex has a place, whether it is on the map or not."""

    origin: Point  # the centre of hex 0000
    across: float = 1.0  # from centre to centre along a row
    rise: float = math.sqrt(3) / 2  # from row to row

    def centre(self, here: Hex) -> Point:
        row, column = divmod(here, COLUMNS)
        return self.origin[0] + (column + (row & 1) / 2) * self.across, self.origin[1] - row * self.rise

    def corners(self, here: Hex) -> tuple[Point, ...]:
        """Clockwise from the top, and so indexed by `Facing`."""
        (x, y), half, third = self.centre(here), self.across / 2, self.rise / 3
        return (
            (x, y - 2 * third),
            (x + half, y - third),
            (x + half, y + third),
            (x, y + 2 * third),
            (x - half, y + third),
            (x - half, y - third),
        )

    def edge(self, here: Hex, neighbour: Hex) -> tuple[Point, Point]:
        """The ends of the hexside between two hexes, clockwise round the first."""
        side, corners = neighbours(here).index(neighbour), self.corners(here)
        return corners[side], corners[side - 5]

    def hex_at(self, point: Point) -> Hex | None:
        """The hex that holds a point, or None so far out that no hex has a number."""
        x, y = (point[0] - self.origin[0]) / self.across, (self.origin[1] - point[1]) / self.rise
        nearest = []
        for row in (math.floor(y), math.floor(y) + 1):
            along = x - (row & 1) / 2
            nearest.append(((along - round(along)) ** 2 + 0.75 * (y - row) ** 2, row, round(along)))
        _, row, column = min(nearest)
        return numbered(row, column) if row >= 0 and 0 <= column < COLUMNS else None
