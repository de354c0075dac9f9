"""Garrisons with other plans than the veteran's. `python -m tests.ai.alamo.runaway` measures them.

The runaway leaves the guns and the walls before the columns are in reach, shoots from wherever it is safest, spikes
what it leaves and joins no melee. The other is the veteran, except that it meets columns at the low barriers.
"""

from statistics import mean

from game import new_game
from game.ai.alamo import mexicans
from game.ai.alamo.texans.commander import Commander
from game.ai.alamo.texans.doctrine import Doctrine
from game.ai.player import ask
from game.rules.alamo.commands import Join
from game.rules.alamo.state import MEXICANS, TEXANS

_DODGER = Commander(Doctrine(caution=30, serves_guns=False, guards_ladders=False, falls_back_at=0))
_SEEDS = range(100_000, 100_020)


def runaway(question):
    return (Join(()), {}) if question.view.step == "join" else _DODGER(question)


def _result(garrison, seed):
    match, players = new_game("alamo", seed).match, {TEXANS: garrison, MEXICANS: mexicans.veteran}
    while match.decisions:
        seat = match.decisions[0].seat
        command, memory = players[seat](ask(match, seat))
        match.play(seat, command)
        match.memory[seat] = memory
    return match.result


if __name__ == "__main__":
    for name, garrison in (("runs away", runaway), ("mans the barriers", Commander(Doctrine(lines_gaps=True)))):
        results = [_result(garrison, seed) for seed in _SEEDS]
        wins, margin = sum(each.winner == TEXANS for each in results), mean(each.margin for each in results)
        print(f"{name}: wins {wins} of {len(results)}, mean margin {margin:.0f}", flush=True)
