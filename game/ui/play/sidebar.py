"""The cards at the right of the map (selection, forces, log)."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.engine.reasons import with_reasons
from game.ui.blocks import Card
from game.ui.brush import Brush
from game.ui.play.front import Force
from game.ui.play.log import Log
from game.ui.play.playback import Moment
from game.ui.play.scrolling import ScrollingCard
from game.ui.play.session import Session
from game.ui.theme import CLOTH
from game.ui.widgets import (
    BODY,
    SIDE_COLOURS,
    Button,
    draw_card,
    draw_meter,
    draw_side_mark,
)

_GAP = 9
_LEAST_LOG = 140


class Sidebar:
    def __init__(self, session: Session) -> None:
        self._session, self._front = session, session.front
        self._log = Log(session.front.side_number)
        self._explaining = False
        self._explained: tuple[object, Sequence[Event]] = None, ()
        self._selection = ScrollingCard()

    def draw(self, brush: Brush, rect: FRect, card: Card, moment: Moment) -> None:
        brush.spot(rect, "")
        brush.fill(rect, CLOTH)
        column = rect.inflate(-24, -20)
        standing, forces = self._front.forces(moment.scene)
        forces_height = 48 + 24 * len(forces)
        most = column.h - forces_height - _LEAST_LOG - 2 * _GAP
        selection = self._selection.draw(brush, column.move_to(h=most), card)
        tally = FRect(column.left, selection.bottom + _GAP, column.w, forces_height)
        draw_forces(brush, draw_card(brush, tally, "Forces", standing), forces)
        brush.spot(tally, "Forces")
        log = FRect(column.left, tally.bottom + _GAP, column.w, column.bottom - tally.bottom - _GAP)
        self._log.draw(brush, log, self._entries(), moment, self.why())

    def why(self) -> Button | None:
        """It shows the computer's reasons in the log."""
        session = self._session
        if len(session.hands) == len(session.match.rules.seats):
            return None
        if session.match.keeps_secrets:
            return Button("Why?", None, "The computer keeps its reasons to itself while there are secrets.")
        return Button("Why?", self._explain, "Show the computer's reasons for its moves.", self._explaining)

    def _explain(self) -> None:
        self._explaining = not self._explaining

    def _entries(self) -> Sequence[Event]:
        match, log = self._session.match, self._session.playback.log
        key = id(log), len(log), len(match.history)
        if self._explaining and self._explained[0] != key:
            self._explained = key, with_reasons(match, log)
        return self._explained[1] if self._explaining else log


def draw_forces(brush: Brush, rect: FRect, forces: Sequence[Force]) -> None:
    for number, force in enumerate(forces):
        y = rect.top + 13 + 24 * number
        draw_side_mark(brush, (rect.left + 7, y), force.side)
        brush.text(force.name, (rect.left + 21, y), BODY, room=92)
        draw_meter(brush, FRect(rect.left + 118, y - 6, 104, 12), force.share, SIDE_COLOURS[force.side])
        brush.text(force.words, (rect.right, y), BODY, "right", rect.w - 230)
