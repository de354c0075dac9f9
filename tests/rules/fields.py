"""What the hand-built positions of Baler and the Silver Train have in common."""

import pytest

from game.boards.table import hundredths
from game.engine.commands import IllegalCommand


def at(x, y):
    """A spot, from inches."""
    return hundredths(x), hundredths(y)


def known(match, side):
    """All that a side can learn from a match."""
    return {
        "log": match.seen_by(side),
        "view": match.view(side),
        "scene": list(match.scene(side).items()),
        "decisions": match.decisions,
        "offers": match.offers(side),
        "undo": match.can_undo(side),
    }


def refused(match, side, command):
    """The refusal of a command, which must have given a reason and changed nothing."""
    before = match.snapshot()
    with pytest.raises(IllegalCommand) as caught:
        match.play(side, command)
    assert match.snapshot() == before
    assert caught.value.reason.endswith(".")
    return caught.value


class Witnessed:
    """A position with its `rules`, its `state`, and the `events` so far."""

    def view(self, side):
        return self.rules.view(self.state, side)

    def logged(self, kind, side=None):
        """All such events, or those that a side saw."""
        return [event for event in self.events if event.kind == kind and (not side or event.visible_to(side))]

    def told(self, side):
        return [event.text for event in self.events if event.text and event.visible_to(side)]

    def log(self, side):
        """What a side has read, each line with its rule and its note."""
        seen = (event for event in self.events if event.text and event.visible_to(side))
        return [f"{event.rule} {event.text}" + f" ({event.note})" * bool(event.note) for event in seen]
