"""What else is worth knowing of each battle. A module's `observe` gives a finished game's facts, by name."""

from typing import Any

from game.engine.match import Match

Facts = dict[str, bool | float]  # a truth is reported as a share, and a number by its median


def states_of(match: Match[Any, Any]) -> list[Any]:
    """At the start of each turn, and at the end."""
    return [snapshot.state for snapshot in (*match.turn_starts, match.snapshot())]
