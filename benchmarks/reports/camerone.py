"""Camerone."""

from typing import Any

from benchmarks.reports import Facts, states_of
from game.engine.match import Match


def observe(match: Match[Any, Any]) -> Facts:
    states = states_of(match)
    end = states[-1]
    tarnished = end.lasted >= end.terms.scenario.victory.turns and end.won_with is None
    facts: Facts = {"major victories": end.major, "lasted, but lost for want of gallantry": tarnished}
    rounds = [sum(man.rounds for man in state.men if man.fighting and man.armed) for state in states]
    if turn := next((states[at - 1].turn for at, left in enumerate(rounds) if left * 4 < rounds[0]), None):
        facts["turn in which the cartridges fall under a quarter"] = turn
    return facts
