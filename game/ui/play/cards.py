"""The column of cards at the right of the map, in play and in a replay: a card of units, the forces and the log."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.ui.blocks import Card
from game.ui.brush import Action, Brush
from game.ui.play.front import Force, Front
from game.ui.play.log import Log
from game.ui.play.playback import Moment
from game.ui.play.scrolling import ScrollingCard
from game.ui.theme import CLOTH
from game.ui.widgets import BODY, SIDE_COLOURS, Button, draw_card, draw_meter, draw_side_mark

_GAP = 9
_LEAST_LOG = 140
WHY_WITHHELD = Button("Why?", None, "The computer keeps its reasons to itself while there are secrets.")


def why_button(switch: Action, explaining: bool) -> Button:
    return Button("Why?", switch, "Show the computer's reasons for its moves.", explaining)


class Cards:
    def __init__(self, front: Front, share: float = 1.0) -> None:
        """`share` is the most of the column that the first card may take."""
        self._front, self._share = front, share
        self._log = Log(front.side_number)
        self._first = ScrollingCard()

    def draw(
        self, brush: Brush, rect: FRect, card: Card | None, moment: Moment, log: Sequence[Event], why: Button | None
    ) -> None:
        """With no `card`, the first is the battle's overview."""
        brush.spot(rect, "")
        brush.fill(rect, CLOTH)
        column = rect.inflate(-24, -20)
        standing, forces = self._front.forces(moment.scene)
        forces_height = 48 + 24 * len(forces)
        most = min(column.h * self._share, column.h - forces_height - _LEAST_LOG - 2 * _GAP)
        first = self._first.draw(brush, column.move_to(h=most), card or self._front.overview(moment.scene))
        tally = FRect(column.left, first.bottom + _GAP, column.w, forces_height)
        _draw_forces(brush, draw_card(brush, tally, "Forces", standing), forces)
        brush.spot(tally, "Forces")
        rest = FRect(column.left, tally.bottom + _GAP, column.w, column.bottom - tally.bottom - _GAP)
        self._log.draw(brush, rest, log, moment, why)


def _draw_forces(brush: Brush, rect: FRect, forces: Sequence[Force]) -> None:
    for number, force in enumerate(forces):
        y = rect.top + 13 + 24 * number
        draw_side_mark(brush, (rect.left + 7, y), force.side)
        brush.text(force.name, (rect.left + 21, y), BODY, room=92)
        draw_meter(brush, FRect(rect.left + 118, y - 6, 104, 12), force.share, SIDE_COLOURS[force.side])
        brush.text(force.words, (rect.right, y), BODY, "right", rect.w - 230)
