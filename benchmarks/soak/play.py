"""One random game, checked after every command."""

import time
import traceback
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.cpu_limit import cpu_limit
from benchmarks.soak.change import Change
from benchmarks.soak.invariants import breaches
from benchmarks.soak.schedule import Fixture
from game.ai.levels import play_one
from game.boards.plan import Plan
from game.engine.match import Match, Snapshot
from game.engine.replay import named
from game.storage.errors import FileError
from game.storage.games import Game
from game.storage.saves.wrapping import SAVE_SUFFIX
from game.storage.saves.writing import Writer, still_of
from game.storage.scenarios import Battle, ScenarioFile, open_battle, read_scenario, with_settings

MOST_COMMANDS = 20_000
MOST_SECONDS = 300.0  # of processor time, for rules that never come to the next decision


class Breach(Exception):
    """Something has happened that never should."""


class Outcome(NamedTuple):
    fixture: Fixture  # as it was played
    commands: int
    seconds: float  # of processor time
    refused: bool  # the scenario would not have the options that were drawn, and was played as written
    failure: str = ""
    save: str = ""  # where the failure is kept, or why it is not


@cache
def _read(path: Path) -> tuple[ScenarioFile, Plan]:
    file = read_scenario(path)
    return file, open_battle(file).plan


@lru_cache(maxsize=64)
def _battle(path: Path, options: tuple[tuple[str, str], ...]) -> Battle:
    file, plan = _read(path)
    return with_settings(file, dict(options)).on(plan)


def _check(match: Match[Any, Any], before: Snapshot[Any]) -> Snapshot[Any]:
    now, rules = match.snapshot(), match.rules
    if wrong := breaches(rules.id, Change(before.state, now.state, match.events[before.events :])):
        raise Breach("; ".join(wrong))
    if not match.decisions:
        result = match.result
        if now.state.stack or not (result and result.verdict and result.winner in (*rules.sides, None)):
            raise Breach("ends: nobody is to decide, and yet there is no verdict")
        if rules.load(rules.dump(now.state)) != now.state:
            raise Breach("ends: the last position does not survive being saved")
    elif now.commands >= MOST_COMMANDS:
        raise Breach(f"ends: the game is not over after {now.commands} commands")
    return now


def _keep(battle: Battle, match: Match[Any, Any], sound: Snapshot[Any], path: Path) -> str:
    """Saves the last sound position, with the command that came next: an unsound one might not load."""
    try:
        kept = Match.resume(match.rules, match.seed, sound, match.history, match.events, match.turn_starts)
        kept.failed = next(iter(match.history[sound.commands :]), match.failed)
        Writer().write(path, still_of(Game(battle, kept, dict.fromkeys(match.rules.seats, "random")), crashed=True))
    except Exception as error:
        return f"none could be made: {named(error)}"
    return str(path)


def _told(error: Exception) -> str:
    if isinstance(error, Breach):
        return str(error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{named(error)} ({where.filename}, line {where.lineno})"


def play(fixture: Fixture, saves: Path) -> Outcome:
    """Whatever goes wrong in the game is reported, never raised."""
    began, refused = time.process_time(), False
    try:
        battle = _battle(fixture.path, fixture.options)
    except FileError:
        fixture, refused, battle = fixture._replace(options=()), True, _battle(fixture.path, ())
    match, sound, failure, save = None, None, "", ""
    try:
        with cpu_limit(MOST_SECONDS, Breach(f"ends: the game has taken {MOST_SECONDS:g} seconds")):
            match = Match(battle.rules, fixture.seed)
            sound = match.snapshot()
            _check(match, match.turn_starts[0])
            while match.decisions:
                play_one(match, match.decisions[-(fixture.seed % 2)].seat, "random")  # sealed orders, either first
                sound = _check(match, sound)
    except Exception as error:
        path = saves / f"{fixture.path.stem}-{fixture.seed}{SAVE_SUFFIX}"
        failure = _told(error)
        save = _keep(battle, match, sound, path) if match and sound else "none, as the game never began"
    return Outcome(fixture, len(match.history) if match else 0, time.process_time() - began, refused, failure, save)
