"""The cards at the right of a replay's map: the units, the forces and the log."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.ui.brush import Brush
from game.ui.play.front import Front
from game.ui.play.log import Log
from game.ui.play.playback import Moment
from game.ui.play.scrolling import ScrollingCard
from game.ui.play.sidebar import draw_forces
from game.ui.theme import CLOTH
from game.ui.widgets import Button, draw_card

_GAP = 9
_UNITS = 0.4  # the most of the column that they may take from the log


class Cards:
    def __init__(self, front: Front) -> None:
        self._front = front
        self._log = Log(front.side_number)
        self._units = ScrollingCard()

    def draw(self, brush: Brush, rect: FRect, moment: Moment, log: Sequence[Event], why: Button | None) -> None:
        brush.spot(rect, "")
        brush.fill(rect, CLOTH)
        column = rect.inflate(-24, -20)
        units = self._units.draw(brush, column.move_to(h=column.h * _UNITS), self._front.overview(moment.scene))
        standing, forces = self._front.forces(moment.scene)
        tally = FRect(column.left, units.bottom + _GAP, column.w, 48 + 24 * len(forces))
        draw_forces(brush, draw_card(brush, tally, "Forces", standing), forces)
        rest = FRect(column.left, tally.bottom + _GAP, column.w, column.bottom - tally.bottom - _GAP)
        self._log.draw(brush, rest, log, moment, why)
