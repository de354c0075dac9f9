"""The cards at the right of a battle in play, with the computer's reasons in the log if they are wanted."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.engine.reasons import with_reasons
from game.ui.blocks import Card
from game.ui.brush import Brush
from game.ui.play.cards import WHY_WITHHELD, Cards, why_button
from game.ui.play.playback import Moment
from game.ui.play.session import Session
from game.ui.widgets import (
    Button,
)


class Sidebar:
    def __init__(self, session: Session) -> None:
        self._session, self._cards = session, Cards(session.front)
        self._explaining = False
        self._explained: tuple[object, Sequence[Event]] = None, ()

    def draw(self, brush: Brush, rect: FRect, card: Card | None, moment: Moment) -> None:
        self._cards.draw(brush, rect, card, moment, self._entries(), self.why())

    def why(self) -> Button | None:
        """It shows the computer's reasons in the log."""
        session = self._session
        if len(session.hands) == len(session.match.rules.seats):
            return None
        return WHY_WITHHELD if session.match.keeps_secrets else why_button(self._explain, self._explaining)

    def _explain(self) -> None:
        self._explaining = not self._explaining

    def _entries(self) -> Sequence[Event]:
        match, log = self._session.match, self._session.playback.log
        key = id(log), len(log), len(match.history)
        if self._explaining and self._explained[0] != key:
            self._explained = key, with_reasons(match, log)
        return self._explained[1] if self._explaining else log
