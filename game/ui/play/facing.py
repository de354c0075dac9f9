"""A hand on a table measured in inches, where a selected piece is turned by dragging a knob round it."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.boards.table import INCH, Spot
from game.ui.brush import Point
from game.ui.play.hand import remembered
from game.ui.play.marks import Arrow, Mark
from game.ui.play.measures import Halo, Handle
from game.ui.play.selecting import SelectingHand

KNOB = 5 * INCH // 2  # from the piece that it turns
_GRID = INCH // 4
_KNOB_INCHES, _KNOB_PIXELS = 0.6, 12  # a drag takes hold of the knob from within the larger of these


def snapped(spot: Spot) -> Spot:
    """So that a preview is worked out afresh only when the pointer has moved enough to matter."""
    return round(spot[0] / _GRID) * _GRID, round(spot[1] / _GRID) * _GRID


class FacingHand(SelectingHand[int]):
    turning = False  # whether the last drag began on the knob

    @abstractmethod
    def centre_of(self, piece: int) -> Point: ...

    @abstractmethod
    def handle(self) -> Handle | None:
        """The knob, if one piece is selected and its facing may be chosen now."""

    @remembered
    def marks(self) -> Sequence[Mark]:
        handle = self.handle()
        return [*self.mode.marks(), *([handle] if handle else [])]

    def sketch(self, place: Point, dragging: bool) -> Sequence[Mark]:
        """For many pieces, a dot for their goal and a straight arrow from the nearest."""
        if len(self.chosen) <= self.mode.quick_for or (not dragging and self.own_at(place) is not None):
            return ()
        nearest = min(map(self.centre_of, self.chosen), key=partial(math.dist, place))
        return [Arrow((nearest, place), later=True, weight=0.55), Halo([place], 0)]

    def grab(self, place: Point) -> bool:
        handle, reach = self.handle(), max(_KNOB_INCHES, _KNOB_PIXELS * self.grain)
        self.turning = handle is not None and math.dist(handle.knob, place) <= reach
        return self.turning or super().grab(place)
