"""The Alamo."""

from typing import Any

from benchmarks.reports import Facts, states_of
from game.engine.match import Match
from game.rules.alamo.state import MEXICANS


def observe(match: Match[Any, Any]) -> Facts:
    states = states_of(match)
    end = states[-1]
    facts: Facts = {"first wave fails": end.wave > 1}
    for wave in range(1, end.terms.scenario.mexicans.waves + 1):
        facts[f"the fort falls to wave {wave}"] = end.winner == MEXICANS and end.wave == wave
        facts[f"garrison after wave {wave}"] = len(next((each for each in states if each.wave > wave), end).texans)
    return facts
