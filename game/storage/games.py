"""A game in progress: all that a save holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from secrets import randbits
from typing import Any

from game.engine.match import Match
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import Battle, open_battle, read_scenario

_SEED_BITS = 48  # few enough for any reader of JSON to hold exactly


@dataclass
class Game:
    battle: Battle
    match: Match[Any, Any]
    players: dict[str, str]  # for each seat, "human" or a level; whoever plays the game checks the levels


def fresh_seed() -> int:
    return randbits(_SEED_BITS)


def new_game(scenario: Path | str, seed: int | None = None, options: Mapping[str, str] | None = None) -> Game:
    """Begins a scenario, named by id or file, with a human in every seat. Raises FileError."""
    path = scenario if isinstance(scenario, Path) else find_scenario(scenario)
    return game_of(open_battle(read_scenario(path, options)), seed)


def game_of(battle: Battle, seed: int | None = None) -> Game:
    """At its beginning, with a human in every seat."""
    match = Match(battle.rules, fresh_seed() if seed is None else seed)
    return Game(battle, match, dict.fromkeys(battle.rules.seats, "human"))


def game_from_turn(game: Game, turn: int, players: Mapping[str, str]) -> Game:
    """A new game with the same past and the same dice, from the start of a turn; 0 is set-up.

    Standing orders and the computer's plans are not recorded turn by turn, so they begin afresh.
    """
    old = game.match
    if (start := old.start_of(turn)) is None:
        raise ValueError(f"the start of turn {turn} is not on record")
    match = Match.resume(old.rules, old.seed, start, old.history, old.events, old.turn_starts)
    return Game(game.battle, match, game.players | dict(players))
