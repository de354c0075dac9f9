"""How strong the computer players are, and how the battle goes between equals: `python -m benchmarks.strength`."""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from time import process_time
from typing import Any

from game.ai.levels import DEFAULT_LEVEL, levels, play_out
from game.contests.shares import wilson
from game.engine.match import Match
from game.engine.rules import Result, Rules
from game.engine.steps import side_of
from game.rules.alamo.state import MEXICANS
from game.rules.alamo.state import State as AlamoState
from game.rules.baler import victory as raid
from game.rules.baler.state import INSURRECTOS
from game.rules.baler.state import State as BalerState
from game.rules.camerone.state import State
from game.rules.churubusco import victory
from game.rules.churubusco.state import US
from game.rules.churubusco.state import State as ChurubuscoState
from game.storage.errors import FileError
from game.storage.scenarios import find_scenario, open_battle, read_scenario


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Result
    seconds: float  # of processor time, the engine's included
    states: tuple[Any, ...]  # at the start of each turn, and at the end


def play(rules: Rules[Any, Any], first: str, second: str, seeds: range) -> list[Outcome]:
    by_side = dict(zip(rules.sides, (first, second), strict=True))
    outcomes = []
    for seed in seeds:
        began = process_time()
        match = Match(rules, seed)
        play_out(match, {seat: by_side[side_of(seat)] for seat in rules.seats})
        assert match.result
        states = tuple(snapshot.state for snapshot in (*match.turn_starts, match.snapshot()))
        outcomes.append(Outcome(match.result, process_time() - began, states))
    return outcomes


def share(successes: Sequence[float]) -> str:
    low, high = wilson(round(sum(successes)), len(successes))
    return f"{sum(successes) / len(successes):.0%} ({low:.0%}-{high:.0%})"


def ladder(rules: Rules[Any, Any], level: str, rival: str, seeds: range) -> None:
    """Each seed is played twice with the sides swapped. The better margin takes the pair, and a tie counts half."""
    first, second = rules.sides
    as_first, as_second = play(rules, level, rival, seeds), play(rules, rival, level, seeds)
    leads = [one.result.margin - other.result.margin for one, other in zip(as_first, as_second, strict=True)]
    print(f"{level} against {rival}")
    print(f"  wins as {first}: {share([game.result.winner == first for game in as_first])}")
    print(f"  wins as {second}: {share([game.result.winner == second for game in as_second])}")
    print(f"  pairs: {share([0.5 if lead == 0 else lead > 0 for lead in leads])}", flush=True)


def balance(rules: Rules[Any, Any], level: str, seeds: range) -> None:
    games = play(rules, level, level, seeds)
    print(f"{level} against {level}")
    print(f"  {rules.sides[0]} win: {share([game.result.winner == rules.sides[0] for game in games])}")
    print(f"  median game: {median(game.seconds for game in games):.2f} s")
    if report := _REPORTS.get(rules.id):
        report(games)


def _camerone(games: list[Outcome]) -> None:
    ends: list[State] = [game.states[-1] for game in games]
    tarnished = [end.lasted >= end.terms.scenario.victory.turns and end.won_with is None for end in ends]
    print(f"  major victories: {share([end.major for end in ends])}")
    print(f"  lasted, but lost for want of gallantry: {share(tarnished)}")
    turns = [turn for game in games if (turn := _runs_low(game.states))]
    if turns:
        print(f"  cartridges under a quarter: in {len(turns)} games, at the median during turn {median(turns):g}")


def _runs_low(states: Sequence[State]) -> int | None:
    """The turn by whose end the men still fighting have less than a quarter of the company's rounds."""
    rounds = [sum(man.rounds for man in state.men if man.fighting and man.armed) for state in states]
    return next((states[at - 1].turn for at, left in enumerate(rounds) if left * 4 < rounds[0]), None)


def _alamo(games: list[Outcome]) -> None:
    ends: list[AlamoState] = [game.states[-1] for game in games]
    print(f"  first wave destroyed: {share([end.wave > 1 for end in ends])}")
    for wave in range(1, ends[0].terms.scenario.mexicans.waves + 1):
        left = [
            next((len(state.texans) for state in game.states if state.wave > wave), len(game.states[-1].texans))
            for game in games
        ]
        falls = share([end.winner == MEXICANS and end.wave == wave for end in ends])
        print(f"  wave {wave}: the fort falls in {falls}; the median garrison after it is {median(left):g}")


def _churubusco(games: list[Outcome]) -> None:
    ends: list[ChurubuscoState] = [game.states[-1] for game in games]
    if won := Counter(end.turn for end in ends if end.winner == US):
        print(f"  US wins by turn: {', '.join(f'{count} on turn {turn}' for turn, count in sorted(won.items()))}")
    for side in ends[0].terms.units_of:
        print(f"  median SP lost by {side}: {median(victory.lost(end, side) for end in ends):g}")


def _baler(games: list[Outcome]) -> None:
    ends: list[BalerState] = [game.states[-1] for game in games]
    print(f"  median margin: {median(game.result.margin for game in games):g}")
    print(f"  median turn of the alarm: {median(end.alarm or end.turn for end in ends):g}")
    stormed = [any(raid.billets(state, INSURRECTOS) for state in game.states) for game in games]
    print(f"  a billet is taken: {share(stormed)}")
    for label, wanted in (("when one is", True), ("when none is", False)):
        if wins := [
            game.result.winner == INSURRECTOS for game, took in zip(games, stormed, strict=True) if took == wanted
        ]:
            print(f"  {INSURRECTOS} win {label}: {share(wins)}")


# What else is worth knowing, by the id of a battle's rules.
_REPORTS = {"camerone": _camerone, "alamo": _alamo, "churubusco": _churubusco, "baler": _baler}


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("scenario", nargs="?", default="camerone")
    parser.add_argument("--games", type=int, default=100, help="for each pairing and side")
    parser.add_argument(
        "--seed", type=int, default=100_000, help="the first; those below the default are for tuning"
    )
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--balance", action="store_true", help="play only the games between equals")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    settings = dict(option.partition("=")[::2] for option in arguments.option)
    try:
        rules = open_battle(read_scenario(find_scenario(arguments.scenario), settings)).rules
    except FileError as error:
        print(error, file=sys.stderr)
        return 2
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for rival in levels(rules.id):
        if rival != DEFAULT_LEVEL and not arguments.balance:
            ladder(rules, DEFAULT_LEVEL, rival, seeds)
    balance(rules, DEFAULT_LEVEL, seeds)
    return 0


if __name__ == "__main__":
    sys.exit(main())
