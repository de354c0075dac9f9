"""Which hint is up. Each side has its own, so that in hot-seat a hint tells nothing of what the other has seen."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from game.ui.play.hint import Hint
from game.ui.play.notes import Note
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.session import Session

_AT_ONCE = 2  # hints at one decision
_A_TURN = 5  # and in one turn
_IGNORED = 2  # decisions for which a hint about an event stays up unanswered
_STALE = 2  # turns after which one that is still waiting is dropped, to come again with its mechanic


@dataclass(slots=True)
class _Reader:
    heard: int  # how much of the side's log has been looked through
    due: dict[Hint, int] = field(default_factory=dict)  # about events, each with the turn in which it fell
    up: Hint | None = None
    ignored: int = 0
    decision: object = None
    shown: int = 0  # at that decision
    turns: Counter[int] = field(default_factory=Counter)  # how many have been shown in each
    sought: object = None  # the position in which there was last nothing to show


class Hinting:
    def __init__(self, app: "App", session: "Session") -> None:
        self._app, self._session = app, session
        self._readers = {side: _Reader(len(session.playback_of(side).log)) for side in session.match.rules.sides}

    @property
    def _reader(self) -> _Reader:
        return self._readers[self._session.viewer]

    def update(self) -> None:
        session, reader = self._session, self._reader
        log, turn = session.playback.log, session.match.turn
        news, reader.heard = log[reader.heard :], len(log)
        if not self._app.settings.hints or session.over or session.viewer not in session.human_sides:
            reader.up, reader.due = None, {}
            return
        if news:
            reader.due |= {hint: turn for hint in self._unseen() if any(map(hint.follows, news))}
        if not (session.hand and (decision := session.decision)):
            return
        if reader.decision != (turn, decision.seat, decision.step):
            reader.decision, reader.shown = (turn, decision.seat, decision.step), 0
            reader.ignored += 1
            # One about a step would speak of buttons that are no longer there.
            if reader.up and (reader.up.steps or reader.ignored >= _IGNORED):
                reader.up = None
        wanting = reader.up is None and reader.shown < _AT_ONCE and reader.turns[turn] < _A_TURN
        if wanting and not session.playback.busy:
            self._put_up(decision.step)

    def _put_up(self, step: str) -> None:
        """What is wanted now comes before what has happened."""
        match, reader, seen = self._session.match, self._reader, self._app.settings.hints_seen
        if reader.sought == (position := (reader.decision, len(match.history), reader.heard, seen)):
            return
        reader.sought, view, unseen = position, match.view(self._session.viewer), self._unseen()
        reader.due = {hint: fell for hint, fell in reader.due.items() if match.turn - fell <= _STALE}
        wanted = [hint for hint in unseen if hint.fits(step, view)]
        if hint := next((hint for hint in (*wanted, *reader.due) if hint in unseen), None):
            reader.up, reader.ignored, reader.shown = hint, 0, reader.shown + 1
            reader.turns[match.turn] += 1
            self._app.change(hints_seen=(*seen, self._name(hint)))

    def note(self) -> Note | None:
        """It is out of the way while there is anything to watch."""
        session, hint = self._session, self._reader.up
        if hint is None or session.hand is None or session.playback.busy:
            return None
        off = Button("No more hints", partial(self._app.change, hints=False), "Settings brings them back")
        return Note(hint.title, "a hint", hint.words, [off, Button("Got it", self.dismiss)], hint.rule)

    def dismiss(self) -> None:
        self._reader.up = None

    def _name(self, hint: Hint) -> str:
        return f"{self._session.match.rules.id}/{self._session.viewer}/{hint.id}"

    def _unseen(self) -> list[Hint]:
        session, seen = self._session, self._app.settings.hints_seen
        hints = (hint for hint in session.front.hints if hint.side in (None, session.viewer))
        return [hint for hint in hints if self._name(hint) not in seen]
