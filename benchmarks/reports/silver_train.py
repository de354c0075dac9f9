"""The Silver Train."""

from typing import Any

from benchmarks.reports import Facts, states_of
from game.engine.match import Match
from game.rules.silver_train import victory


def observe(match: Match[Any, Any]) -> Facts:
    score = victory.score(states_of(match)[-1])
    return {"turns": match.turn, **{name.replace("_", " "): count for name, count in score._asdict().items()}}
