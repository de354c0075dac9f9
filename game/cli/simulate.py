"""simulate: the computer plays both sides, and the wins are counted."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from statistics import median
from typing import Any

from game.cli.outcomes import DONE, FAILED, Guarded, complain, printable
from game.cli.sides import default_level, named_players
from game.contests.series import Played, Series, SeriesError, play_series
from game.contests.shares import wilson
from game.engine.rules import Rules
from game.engine.steps import side_of
from game.storage.errors import FileError
from game.storage.saves.wrapping import is_save
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario
from game.wording import counted


def run(arguments: Namespace) -> int:
    path = find_scenario(arguments.source)
    if is_save(path):
        raise FileError(path, "simulate takes a scenario, not a save")
    file = read_scenario(path, dict(arguments.option))
    battle = open_battle(file)
    rules = battle.rules
    players = dict.fromkeys(rules.seats, default_level(rules)) | named_players(
        rules, arguments.player, humans=False
    )
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    playing = play_series(Series(file, battle.plan, players, arguments.saves), seeds, arguments.jobs)
    try:
        games = (
            _with_progress(playing, file.scenario.title, arguments.games) if sys.stderr.isatty() else list(playing)
        )
    except SeriesError as error:
        complain(error)
        return FAILED
    if arguments.json:
        records = [{key: value for key, value in asdict(game).items() if key != "observed"} for game in games]
        print(json.dumps({"games": records}, indent=2))
    else:
        print("\n".join(map(printable, _report(rules, players, games))))
    return DONE


def _with_progress(playing: Iterator[Played], title: str, total: int) -> list[Played]:
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    terminal = sys.stderr.stream if isinstance(sys.stderr, Guarded) else sys.stderr  # The bar is made of escapes.
    columns = TextColumn("{task.description}", markup=False), *Progress.get_default_columns()[1:]
    with Progress(*columns, console=Console(file=terminal), transient=True) as progress:
        return list(progress.track(playing, total, description=printable(title)[:40]))


def _report(rules: Rules[Any, Any], players: dict[str, str], games: Sequence[Played]) -> Iterator[str]:
    seeds = f"seeds {games[0].seed} to {games[-1].seed}" if len(games) > 1 else f"seed {games[0].seed}"
    yield f"{rules.scenario.title}: {counted(len(games), 'game')}, {seeds}"
    rows: dict[str | None, str] = {
        side: f"{side} ({', '.join(dict.fromkeys(players[seat] for seat in players if side_of(seat) == side))})"
        for side in rules.sides
    }
    if any(game.winner is None for game in games):
        rows[None] = "drawn"
    width = max(map(len, rows.values()))
    yield f"{'':{width}}  {'wins':>6}  {'rate':>6}  95% confidence interval"
    for winner, label in rows.items():
        wins = sum(game.winner == winner for game in games)
        low, high = wilson(wins, len(games))
        yield f"{label:{width}}  {wins:>6}  {wins / len(games):>6.1%}  {low:.1%} to {high:.1%}"
    yield (
        f"Medians: margin {median(game.margin for game in games):g}, "
        f"{median(game.turns for game in games):g} turns, "
        f"{median(game.decisions for game in games):g} decisions, {median(game.seconds for game in games):.2f} s"
    )
