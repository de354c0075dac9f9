"""A game in progress: all that a save holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from secrets import randbits
from typing import Any

from game.engine.match import Match
from game.storage.scenarios import Battle, find_scenario, open_battle, read_scenario

_SEED_BITS = 48  # few enough for any reader of JSON to hold exactly


@dataclass
class Game:
    battle: Battle
    match: Match[Any, Any]
    players: dict[str, str]  # for each seat, "human" or a level; whoever plays the game checks the levels


def new_game(scenario: Path | str, seed: int | None = None, options: Mapping[str, str] | None = None) -> Game:
    """Begins a scenario, named by id or file, with a human in every seat. Raises FileError."""
    path = scenario if isinstance(scenario, Path) else find_scenario(scenario)
    battle = open_battle(read_scenario(path, options))
    match = Match(battle.rules, randbits(_SEED_BITS) if seed is None else seed)
    return Game(battle, match, dict.fromkeys(battle.rules.seats, "human"))
