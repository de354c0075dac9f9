"""Where the game's own files are, and where a player's go."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "FORLORN_HOPE_HOME"
_APPLICATION = "forlorn-hope"


def shipped(*parts: str) -> Path:
    """A file that comes with the game: under `game/data` in a wheel, beside `game` in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "data"
    return (installed if installed.is_dir() else package.parent).joinpath(*parts)


def user_folder() -> Path:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home) if home else platformdirs.user_data_path(_APPLICATION, appauthor=False)


def saves_folder() -> Path:
    return user_folder() / "saves"


def cache_folder() -> Path:
    """For what can be made again, such as painted ground."""
    home = os.environ.get(HOME_VARIABLE)
    return Path(home) / "cache" if home else platformdirs.user_cache_path(_APPLICATION, appauthor=False)
