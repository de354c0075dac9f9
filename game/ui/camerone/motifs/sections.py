"""The edges of the sections, and where their names go."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import Frame, dashes, segments
from game.ui.paint.marks import Dots, Lines
from game.ui.theme import INK, PAPER, SEPIA, mix


def borders(lines: BaseGeometry, *, fine: bool = False) -> Iterator[Mark]:
    """The edges of zones in dashed ink. Bold ones are ringed where they meet."""
    edges = segments(lines)
    for edge in edges:
        yield Lines(dashes(LineString(edge), *((0.55, 0.5) if fine else (1.4, 0.75))), mix(INK, SEPIA, 0.55), 0.13)
    if not fine:
        ends, counts = np.unique(edges.reshape(-1, 2).round(2), axis=0, return_counts=True)
        yield Dots(ends[counts > 2], 0.44, INK)
        yield Dots(ends[counts > 2], 0.32, PAPER)


def box_within(
    shape: BaseGeometry, length: float, height: float, avoid: BaseGeometry
) -> tuple[tuple[float, float], ...]:
    """The corners of a box for a name, shortened if need be: along an edge of a shape, to leave its middle free."""
    frame, room = Frame(shape), shape.difference(avoid).buffer(-1.1)
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (min(length, frame.length * 0.75), height) / 2
    boxes = (frame.place(corners + np.array([0, v])) for v in np.linspace(frame.width / 2, -frame.width / 2, 60))
    anywhere = shapely.get_coordinates(shape.representative_point()) + corners @ frame.axes
    box = next((box for box in boxes if room.contains(Polygon(box))), anywhere)
    return tuple((x, y) for x, y in box.tolist())
