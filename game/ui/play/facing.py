"""A hand on a table measured in inches, where a selected piece is turned by dragging a knob round it."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.boards.table import INCH, Spot, shifted
from game.boards.table.bearings import facing_towards, way_of
from game.boards.table.tabletop import Tabletop
from game.ui.brush import Point
from game.ui.play.hand import remembered
from game.ui.play.intent import Intent
from game.ui.play.marks import Arrow, Mark
from game.ui.play.measures import Halo, Handle
from game.ui.play.selecting import SelectingHand

_GRID = INCH // 4
_KNOB_INCHES, _KNOB_PIXELS = 0.6, 12  # a drag takes hold of the knob from within the larger of these


def snapped(spot: Spot) -> Spot:
    """So that a preview is worked out afresh only when the pointer has moved enough to matter."""
    return round(spot[0] / _GRID) * _GRID, round(spot[1] / _GRID) * _GRID


class Pivot(NamedTuple):
    """Where a piece is to stand, and how it is to face."""

    at: Spot
    facing: int
    arm: int = 5 * INCH // 2  # how far from it the knob is


class FacingHand(SelectingHand[int]):
    tabletop: Tabletop
    _turning = False  # whether the last drag began on the knob

    @abstractmethod
    def own_pieces(self) -> Iterable[int]: ...

    @abstractmethod
    def centre_of(self, piece: int) -> Point: ...

    @abstractmethod
    def pivot(self, piece: int) -> Pivot | None:
        """None unless its facing may be chosen now."""

    @abstractmethod
    def turn_intent(self, piece: int, facing: int) -> Intent:
        """The knob is about to be dropped."""

    @abstractmethod
    def place_intent(self, place: Point, adding: bool, dragging: bool) -> Intent:
        """Any other click or drop."""

    def intent(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        if dragging and self._turning and (pivot := self._pivot()):
            return self._turned(pivot._replace(facing=facing_towards(pivot.at, self.tabletop.spot(place))))
        return self.place_intent(place, adding, dragging)

    def sketch(self, place: Point, dragging: bool) -> Sequence[Mark]:
        """For many pieces, a dot for their goal and a straight arrow from the nearest."""
        if len(self.chosen) <= self.mode.quick_for or (not dragging and self.own_at(place) is not None):
            return ()
        nearest = min(map(self.centre_of, self.chosen), key=partial(math.dist, place))
        return [Arrow((nearest, place), later=True, weight=0.55), Halo([place], 0)]

    @remembered
    def marks(self) -> Sequence[Mark]:
        pivot = self._pivot()
        return [*self.mode.marks(), *([self._handle(pivot)] if pivot else [])]

    def grab(self, place: Point) -> bool:
        pivot, reach = self._pivot(), max(_KNOB_INCHES, _KNOB_PIXELS * self.grain)
        self._turning = pivot is not None and math.dist(self._handle(pivot).knob, place) <= reach
        return self._turning or super().grab(place)

    def own_within(self, area: FRect) -> Iterable[int]:
        return (piece for piece in self.own_pieces() if area.collidepoint(self.centre_of(piece)))

    @remembered
    def _pivot(self) -> Pivot | None:
        return self.pivot(self.chosen[0]) if len(self.chosen) == 1 else None

    @remembered
    def _turned(self, pivot: Pivot) -> Intent:
        intent = self.turn_intent(self.chosen[0], pivot.facing)
        return replace(intent, marks=[*intent.marks, self._handle(pivot)])

    def _handle(self, pivot: Pivot) -> Handle:
        knob = shifted(pivot.at, way_of(pivot.facing), pivot.arm)
        return Handle(self.tabletop.to_plan(pivot.at), self.tabletop.to_plan(knob))
