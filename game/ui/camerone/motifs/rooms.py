"""What shows of a building whose roof is cut away."""

from collections.abc import Iterator

import numpy as np
from shapely.geometry.base import BaseGeometry

from game.ui.paint.buildings import TIMBER
from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import Frame, chance
from game.ui.paint.marks import Fill, Lines, outline, shadow
from game.ui.paint.roofs import TILE_INK, slope
from game.ui.theme import EARTH, INK, PAPER, SEPIA, mix


def eaves(strip: BaseGeometry, covering: str, downhill: tuple[float, float]) -> Iterator[Mark]:
    """What is left of a roof that has been cut away to show the room."""
    yield shadow(strip, 0.5, 0.6)
    yield from slope(strip, covering, np.array(downhill), chance(strip), shaded=False)
    yield outline(strip, TILE_INK if covering == "tile" else mix(SEPIA, INK, 0.2), 0.08)


def staircase(flight: BaseGeometry) -> Iterator[Mark]:
    frame = Frame(flight)
    yield shadow(flight, 0.4, 0.5)
    treads = frame.rules(0.7, lengthwise=False)
    for number in range(len(treads) - 1):
        shade = mix(mix(PAPER, EARTH, 0.25), TIMBER, 0.6 * number / len(treads))
        yield Fill([*treads[number], *treads[number + 1][::-1]], shade)
    yield Lines(treads, mix(SEPIA, INK, 0.2), 0.08)
    yield outline(flight, mix(SEPIA, INK, 0.5), 0.13)
