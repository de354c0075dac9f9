"""Playing a match's commands again, to see whether today's rules make the same game of them."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from game.engine.commands import IllegalCommand
from game.engine.events import Event
from game.engine.match import Entry, Match


@dataclass(frozen=True, slots=True)
class Difference:
    step: int  # the number of the command, from 1; 0 is what happens before the first
    turn: int
    what: str


def first_difference(recorded: Match[Any, Any]) -> Difference | None:
    """Wording is not compared. If the rules broke on a command, that is given again too."""
    ends = [entry.events for entry in recorded.history] + [len(recorded.events)]
    try:
        again = Match(recorded.rules, recorded.seed)
    except Exception as error:
        return Difference(0, 0, f"the opening fails with {named(error)}")
    if what := _unlike(recorded.events[: ends[0]], again.events):
        return Difference(0, 0, f"the opening differs: {what}")
    for step, entry in enumerate(recorded.history, 1):
        turn, start = again.turn, len(again.events)
        if what := _mishap(again, entry):
            return Difference(step, turn, what)
        if what := _unlike(recorded.events[start : ends[step]], again.events[start:]):
            return Difference(step, turn, f"{_called(entry)} differs: {what}")
    step, turn = len(recorded.history), again.turn
    if again.snapshot() != recorded.snapshot():
        return Difference(step, turn, "the saved position differs from the one that the commands lead to")
    if recorded.failed and (what := _mishap(again, recorded.failed)):
        return Difference(step + 1, turn, what)
    return None


def named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


def _mishap(match: Match[Any, Any], entry: Entry) -> str:
    try:
        match.play(entry.seat, entry.command)
    except IllegalCommand as refusal:
        return f"{_called(entry)} is refused: {refusal}"
    except Exception as error:
        return f"{_called(entry)} fails with {named(error)}"
    return ""


def _called(entry: Entry) -> str:
    return f'the command "{entry.command.kind}" of {entry.seat}'


def _unlike(saved: list[Event], replayed: list[Event]) -> str:
    for old, new in zip_longest(saved, replayed):
        if old is None or new is None or old.substance() != new.substance():
            if _told(old) == _told(new):
                return f"{_told(old)} has other particulars"
            return f"the save has {_told(old)}, the replay {_told(new)}"
    return ""


def _told(event: Event | None) -> str:
    if event is None:
        return "nothing more"
    if not event.text:
        return "a change on the board"
    if event.seen_by is not None:
        return "a secret event"
    return f'"{event.text}"' + (f" (rolled {' '.join(map(str, event.roll.dice))})" if event.roll else "")
