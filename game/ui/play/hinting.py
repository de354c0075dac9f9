"""Which hint is up. Each side has its own, so that in hot-seat a hint tells nothing of what the other has seen."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.events import Event
from game.ui.play.hint import Hint
from game.ui.play.notes import Note
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.session import Session

_IGNORED = 3  # decisions for which a hint stays up unanswered


class Hinting:
    def __init__(self, app: "App", session: "Session") -> None:
        self._app, self._session = app, session
        sides = session.match.rules.sides
        self._due: dict[str, dict[Hint, int]] = {side: {} for side in sides}  # each with the turn in which it fell
        self._up: dict[str, tuple[Hint, set[object]]] = {}  # with the decisions at which it has been read
        self._heard = {side: len(session.playback_of(side).log) for side in sides}

    def update(self) -> None:
        session, side = self._session, self._session.viewer
        log, hand, turn = session.playback.log, session.hand, session.match.turn
        news, self._heard[side] = log[self._heard[side] :], len(log)
        if not self._app.settings.hints or session.over or side not in session.human_sides:
            self._up.pop(side, None)
            return
        step = session.decision.step if hand and session.decision else ""
        # One that has waited too long is dropped, and comes again with its mechanic.
        due = self._due[side] = {hint: fell for hint, fell in self._due[side].items() if fell >= turn - 1}
        due |= {hint: turn for hint in self._arising(step, news) if hint not in due}
        if hand and side in self._up:
            self._up[side][1].add((turn, step))
            if len(self._up[side][1]) > _IGNORED:
                del self._up[side]
        if due and hand and side not in self._up:
            hint = min(due, key=lambda each: step not in each.steps)
            del due[hint]
            self._up[side] = hint, {(turn, step)}
            self._app.change(hints_seen=(*self._app.settings.hints_seen, self._name(hint)))

    def note(self) -> Note | None:
        side = self._session.viewer
        if side not in self._up:
            return None
        hint, off = self._up[side][0], partial(self._app.change, hints=False)
        buttons = [Button("No more hints", off, "Settings brings them back"), Button("Got it", self.dismiss)]
        return Note(hint.title, "a hint", hint.words, buttons, hint.rule)

    def dismiss(self) -> None:
        self._up.pop(self._session.viewer, None)

    def _name(self, hint: Hint) -> str:
        return f"{self._session.match.rules.id}/{self._session.viewer}/{hint.id}"

    def _arising(self, step: str, news: Iterable[Event]) -> list[Hint]:
        return [
            hint
            for hint in self._session.front.hints
            if hint.side in (None, self._session.viewer)
            and (step in hint.steps or any(event.kind in hint.events and hint.only_if(event) for event in news))
            and self._name(hint) not in self._app.settings.hints_seen
        ]
