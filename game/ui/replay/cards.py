"""The cards at the right of a replay's map: the units, the forces and the log."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.ui.blocks import Card
from game.ui.brush import Brush
from game.ui.play.front import Front
from game.ui.play.log import Log
from game.ui.play.playback import Moment
from game.ui.play.sidebar import draw_forces, draw_scroll_bar
from game.ui.theme import CLOTH
from game.ui.widgets import Button, draw_card

_GAP = 9
_UNITS = 0.4  # the most of the column that they may take from the log


class Cards:
    def __init__(self, front: Front) -> None:
        self._front = front
        self._log = Log(front.side_number)
        self._scrolled = 0.0

    def draw(self, brush: Brush, rect: FRect, moment: Moment, log: Sequence[Event], why: Button | None) -> None:
        brush.spot(rect, "")
        brush.fill(rect, CLOTH)
        column = rect.inflate(-24, -20)
        card = self._front.overview(moment.scene)
        units = FRect(column.topleft, (column.w, min(column.h * _UNITS, 48 + card.height(brush, column.w - 28))))
        self._draw_units(brush, units, card)
        standing, forces = self._front.forces(moment.scene)
        tally = FRect(column.left, units.bottom + _GAP, column.w, 48 + 24 * len(forces))
        draw_forces(brush, draw_card(brush, tally, "Forces", standing), forces)
        rest = FRect(column.left, tally.bottom + _GAP, column.w, column.bottom - tally.bottom - _GAP)
        self._log.draw(brush, rest, log, moment, why)

    def _draw_units(self, brush: Brush, rect: FRect, card: Card) -> None:
        room = draw_card(brush, rect, card.title, card.note)
        spare = max(0.0, card.height(brush, room.w) - room.h - 0.5)
        scrolled = min(self._scrolled, spare)

        def scroll(notches: int) -> None:
            self._scrolled = max(0.0, min(spare, scrolled - 50 * notches))

        brush.spot(rect, card.title, scroll=scroll)
        with brush.within(room.inflate(16, 4)):
            card.draw_blocks(brush, room.move(0, -scrolled))
        if spare:
            draw_scroll_bar(brush, FRect(rect.right - 7, room.top, 4, room.h), scrolled, spare)
