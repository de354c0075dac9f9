"""Churubusco."""

from typing import Any

from benchmarks.reports import Facts, states_of
from game.engine.match import Match
from game.rules.churubusco import victory
from game.rules.churubusco.state import US


def observe(match: Match[Any, Any]) -> Facts:
    end = states_of(match)[-1]
    facts: Facts = {f"SP lost by {side}": victory.lost(end, side) for side in end.terms.units_of}
    return facts | {"turn of a US win": end.turn} if end.winner == US else facts
