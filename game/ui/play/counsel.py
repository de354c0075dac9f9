"""The general's advice to the person at the screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.ai.advice import Advice, advise
from game.ai.levels import BEST_LEVEL, levels
from game.engine.match import Match
from game.ui import trouble
from game.ui.play.hand import Hand
from game.ui.play.marks import Mark
from game.ui.play.thinker import Failure, Job


class Counsel:
    """Advice holds for one moment of the match. Any command, or Undo, puts it out of date."""

    def __init__(
        self,
        match: Match[Any, Any],
        hand: Callable[[], Hand | None],
        consult: Callable[[Job, str, Callable[[Any], None]], None],
    ) -> None:
        """`hand` gives the one that is being asked. `consult` has a seat's job done, and passes on the answer."""
        self._match, self._hand, self._consult = match, hand, consult
        self._adviser = levels(match.rules.id).get(BEST_LEVEL)
        self._asking: object | None = None  # marks the request whose answer is still wanted
        self._left: tuple[Hand, object] | None = None  # whose spell the general has been left to finish
        self.advice: Advice | None = None
        self.marks: Sequence[Mark] = ()

    @property
    def on_offer(self) -> bool:
        return self._adviser is not None and self._hand() is not None and not self.open

    @property
    def thinking(self) -> bool:
        return self._asking is not None

    @property
    def open(self) -> bool:
        return self.thinking or self.advice is not None

    def ask(self) -> None:
        if (hand := self._hand()) and self._adviser:
            hand.cancel()
            self._asking = object()
            self._consult(partial(advise, self._adviser), hand.seat, partial(self._hear, hand, self._asking))

    def accept(self) -> None:
        hand, advice = self._hand(), self.advice
        if hand and advice:
            self.advice = None
            self._match.memory[hand.seat] = advice.memory
            hand.give(advice.commands, hand.heeding(advice.commands))

    def leave_to_him(self) -> None:
        """Takes this advice, and all that follows until the hand's spell is over."""
        if hand := self._hand():
            self._left = hand, hand.spell
            self.accept()

    def resume(self) -> None:
        """The player is about to be asked for a decision."""
        if self._left and (hand := self._hand()) and not self.open:
            if self._left == (hand, hand.spell):
                self.ask()
            elif hand is self._left[0]:
                self._left = None

    def dismiss(self) -> None:
        if self.open:
            self._left = None
        self._asking, self.advice, self.marks = None, None, ()

    def _hear(self, hand: Hand, request: object, reply: Advice | Failure) -> None:
        if request is not self._asking:
            return
        self._asking = None
        if isinstance(reply, Failure):
            self._left = None
            log = trouble.note(reply.details)
            hand.say(f"The general failed to advise{f'; see {log.name}' if log else ''}.")
        else:
            self.advice, self.marks = reply, hand.foresee(reply.commands)
            if self._left == (hand, hand.spell):
                self.accept()
