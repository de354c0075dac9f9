"""The cards at the right of a battle in play, with the computer's reasons in the log if they are wanted."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Event
from game.engine.reasons import with_reasons
from game.ui.blocks import Card
from game.ui.brush import Action, Brush
from game.ui.keep import Keep
from game.ui.play.cards import WHY_WITHHELD, Cards, why_button
from game.ui.play.playback import Moment
from game.ui.play.session import Session
from game.ui.theme import CLOTH
from game.ui.widgets import Button, Look, draw_button

_AIDS = 40  # the depth of the buttons under the log
_ADVISE = "Show what the general would order, knowing only what you know (H)"
_NEXT = "Select the next unit that can act (Tab)"


class Sidebar:
    def __init__(self, session: Session, next_unit: Action) -> None:
        self._session, self._next_unit = session, next_unit
        self._cards, self._kept = Cards(session.front), Keep()
        self._explaining = False
        self._explained: tuple[object, Sequence[Event]] = None, ()

    def draw(self, brush: Brush, rect: FRect, moment: Moment, card: Card | None) -> None:
        playback, why, cards = self._session.playback, self._why(), rect.move_to(h=rect.h - _AIDS)
        shown = card, moment.scene, playback, len(playback.log), moment.tumbling, why
        self._kept.draw(
            brush, cards, shown, lambda: self._cards.draw(brush, cards, card, moment, self._entries(), why)
        )
        self._draw_aids(brush, FRect(cards.bottomleft, (rect.w, _AIDS)))

    def _draw_aids(self, brush: Brush, rect: FRect) -> None:
        session = self._session
        brush.spot(rect, "")
        brush.fill(rect, CLOTH)
        aids = (
            Button("Next unit", self._next_unit if session.hand else None, _NEXT),
            Button("Advise me", session.counsel.ask if session.counsel.on_offer else None, _ADVISE),
        )
        width = (rect.w - 32) / 2
        for number, button in enumerate(aids):
            place = FRect(rect.left + 12 + (width + 8) * number, rect.top - 2, width, 30)
            draw_button(brush, place, button, Look.CLOTH, 18)

    def _why(self) -> Button | None:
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
