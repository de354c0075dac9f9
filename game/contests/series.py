"""Playing a series of games between computer players, in this process or in several."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from game.boards.plan import Plan
from game.contests.entrants import Entrant, PlayerError, check_portable, play_match
from game.engine.match import Match
from game.engine.replay import named
from game.storage.errors import FileError
from game.storage.games import Game, game_of
from game.storage.saves.autosave import write_crash_save
from game.storage.saves.wrapping import SAVE_SUFFIX
from game.storage.saves.writing import write_save
from game.storage.scenarios import Battle, ScenarioFile


class SeriesError(Exception):
    """A game could not be finished, through a fault of the program's."""


@dataclass(frozen=True, slots=True)
class Series:
    """All that another process needs in order to play any of the games."""

    file: ScenarioFile
    plan: Plan
    players: Mapping[str, Entrant]  # by seat
    saves: Path | None = None
    observe: Callable[[Match[Any, Any]], Any] | None = None  # what else to note of each finished game


@dataclass(frozen=True, slots=True)
class Played:
    """But for the last, the fields are those of `simulate --json`."""

    seed: int
    winner: str | None
    margin: float
    turns: int
    decisions: int
    seconds: float
    digest: str
    observed: Any = None


def play_series(series: Series, seeds: range, jobs: int) -> Iterator[Played]:
    """In the order of the seeds, and the same games however many jobs there are."""
    workers = min(jobs, seeds.stop - seeds.start, os.cpu_count() or 1)
    if workers > 1:
        check_portable(series.players.values())
        return _in_parallel(series, iter(seeds), workers)
    battle = series.file.on(series.plan)
    return (_play(series, battle, seed) for seed in seeds)


def _play(series: Series, battle: Battle, seed: int) -> Played:
    began = time.perf_counter()
    game = game_of(battle, seed)
    match = game.match
    try:
        play_match(game, series.players)
        result = battle.rules.result(match.snapshot().state)
    except PlayerError as error:
        raise PlayerError(f"in the game with seed {seed}, {error}") from error
    except Exception as error:
        raise SeriesError(f"the game with seed {seed} failed with {named(error)}\n{_keep(game)}") from error
    seconds = round(time.perf_counter() - began, 4)
    if series.saves:
        write_save(series.saves / f"{series.file.id}-{seed}{SAVE_SUFFIX}", game)
    observed = series.observe(match) if series.observe else None
    return Played(
        seed, result.winner, result.margin, match.turn, len(match.history), seconds, match.digest(), observed
    )


def _keep(game: Game) -> str:
    try:
        return f'"log --verify" reproduces the failure from the save {write_crash_save(game)}'
    except FileError as error:
        return f"No save of it could be made: {error}"


def _in_parallel(series: Series, seeds: Iterator[int], workers: int) -> Iterator[Played]:
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _Worker.begin, (series,))
    try:
        with _deaf_to_ctrl_c():  # the workers start here, and inherit the deafness
            waiting = deque(pool.submit(_Worker.play, seed) for seed in islice(seeds, 8 * workers))
        while waiting:
            played = waiting.popleft().result()
            waiting.extend(pool.submit(_Worker.play, seed) for seed in islice(seeds, 1))
            yield played
    except BrokenExecutor as error:
        raise SeriesError("a process that was playing games stopped without a word; try fewer --jobs") from error
    finally:
        with _deaf_to_ctrl_c():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    hearing = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, hearing)


class _Worker:
    """What a worker process keeps from game to game."""

    series: Series
    battle: Battle

    @classmethod
    def begin(cls, series: Series) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass the deafness on
        threading.Thread(target=_end_with_parent, daemon=True).start()
        cls.series, cls.battle = series, series.file.on(series.plan)

    @classmethod
    def play(cls, seed: int) -> Played:
        return _play(cls.series, cls.battle, seed)


def _end_with_parent() -> None:
    """If the command is killed, its workers would otherwise wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
