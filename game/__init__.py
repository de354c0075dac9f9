"""Forlorn Hope: tabletop wargames, with the computer as umpire and opponent.

The names here are the public API, which docs/api.md describes. Each is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.contests.entrants import PlayerError, play_match
    from game.contests.ladders import ladder
    from game.engine.commands import IllegalCommand
    from game.storage.errors import FileError
    from game.storage.games import Game, new_game
    from game.storage.saves.reading import read_save
    from game.storage.saves.writing import write_save

__all__ = [
    "FileError",
    "Game",
    "IllegalCommand",
    "PlayerError",
    "ladder",
    "new_game",
    "play_match",
    "read_save",
    "write_save",
]

_HOMES = {
    "FileError": "game.storage.errors",
    "Game": "game.storage.games",
    "IllegalCommand": "game.engine.commands",
    "PlayerError": "game.contests.entrants",
    "ladder": "game.contests.ladders",
    "new_game": "game.storage.games",
    "play_match": "game.contests.entrants",
    "read_save": "game.storage.saves.reading",
    "write_save": "game.storage.saves.writing",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
