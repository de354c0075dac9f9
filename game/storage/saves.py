"""Saved games. docs/saves.md describes the file."""

from pathlib import Path

from game.storage.games import Game
from game.storage.save_file import SAVE_SUFFIX, is_save, read_document
from game.storage.save_list import SaveSummary, list_saves, path_for_name
from game.storage.save_reading import game_from
from game.storage.save_writing import Writer, still_of

__all__ = [
    "SAVE_SUFFIX",
    "Game",
    "SaveSummary",
    "is_save",
    "list_saves",
    "path_for_name",
    "read_save",
    "write_save",
]


def write_save(path: Path | str, game: Game) -> None:
    """All or nothing, and in gzip if the name ends in .gz. Raises FileError."""
    Writer().write(Path(path), still_of(game))


def read_save(path: Path | str) -> Game:
    """Raises FileError, naming the cause, for a file that is damaged in any way."""
    return game_from(Path(path), read_document(Path(path)))
