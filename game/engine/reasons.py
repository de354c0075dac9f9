"""The computer players' reasons, set among the events that they led to."""

from collections.abc import Sequence
from typing import Any

from game.engine.events import Event
from game.engine.match import Match
from game.engine.steps import side_of

WHY = "why"  # the kind of event that a reason is shown as


def with_reasons(match: Match[Any, Any], log: Sequence[Event]) -> list[Event]:
    """`log` is some of the match's events, in order. While a side may have secrets, it gains nothing."""
    if match.keeps_secrets:
        return list(log)
    reasons = [entry for entry in reversed(match.history) if entry.reason]
    found, shown, turn = list[Event](), 0, 0
    for at, event in enumerate((*match.events, None)):
        if shown == len(log) and event and event.text:
            break
        while reasons and reasons[-1].events <= at:
            entry = reasons.pop()
            found.append(Event(turn, WHY, entry.reason, side=side_of(entry.seat)))
        if event and shown < len(log) and (event.turn, event.text) == (log[shown].turn, log[shown].text):
            found.append(log[shown])
            shown += 1
        turn = event.turn if event else turn
    return [*found, *log[shown:]]
