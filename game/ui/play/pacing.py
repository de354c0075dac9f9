"""What a hand has to show, spread over frames when it is too much for one."""

import time
from collections.abc import Callable, Sequence

from game.ui.blocks import Card
from game.ui.play.hand import Hand
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark

ALLOWANCE = 0.003  # seconds of a frame, after which nothing more is begun


class Pacer:
    """A change makes the marks, the card and the preview stale at once. They are worked out in that order.

    Whichever finds the frame's time spent stays as it was until the next, when the hand remembers the others.
    """

    def __init__(self) -> None:
        self._hand: Hand | None = None
        self.marks: Sequence[Mark] = ()
        self.card: Card | None = None
        self.intent = Intent()
        self.behind = False

    def work_out(self, hand: Hand | None, preview: Callable[[], Intent], *, on_card: bool) -> None:
        """While the pointer is `on_card`, its buttons must be up to date."""
        if hand is not self._hand:  # Nothing of one seat's may be shown to another.
            self._hand, self.marks, self.card, self.intent, self.behind = hand, (), None, Intent(), False
        if hand is None:
            return
        until = time.perf_counter() + ALLOWANCE
        self.marks = hand.marks()
        if on_card or time.perf_counter() <= until:
            self.card = hand.card()
        self.behind = time.perf_counter() > until
        if not self.behind:
            self.intent = preview()
