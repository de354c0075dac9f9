"""Baler."""

from typing import Any

from benchmarks.reports import Facts, states_of
from game.engine.match import Match
from game.rules.baler import victory
from game.rules.baler.state import INSURRECTOS


def observe(match: Match[Any, Any]) -> Facts:
    states = states_of(match)
    stormed = any(victory.billets(state, INSURRECTOS) for state in states)
    won = bool(match.result and match.result.winner == INSURRECTOS)
    return {
        "turn of the alarm": states[-1].alarm or states[-1].turn,
        "a billet is taken": stormed,
        f"{INSURRECTOS} win when {'one' if stormed else 'none'} is": won,
    }
