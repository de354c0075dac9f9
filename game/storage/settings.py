"""The player's settings. docs/saves.md describes the file. Quick to import, for the menu's sake."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from game.storage.errors import FileError
from game.storage.folders import user_folder
from game.storage.small_files import read_marked, set_aside, write_marked

FORMAT = "forlorn-hope-settings"
VERSION = 1
SCALES = range(80, 121)
SPEEDS = ("slow", "ordinary", "fast")


@dataclass(frozen=True, slots=True)
class Settings:
    scale: int = 100  # per cent of the size that suits the window
    full_screen: bool = False
    speed: str = "ordinary"
    volume: int = 75
    reduced_motion: bool = False
    high_contrast: bool = False
    warnings: bool = True  # before a phase is ended with something undone
    hints: bool = True
    hints_seen: tuple[str, ...] = ()
    guided: bool = False  # whether the guided battle has been followed to its end, or left


_CHOICES: dict[str, tuple[Sequence[object], str]] = {
    "scale": (SCALES, f"a whole number from {SCALES[0]} to {SCALES[-1]}"),
    "volume": (range(101), "a whole number from 0 to 100"),
    "speed": (SPEEDS, "slow, ordinary or fast"),
}


def settings_path() -> Path:
    return user_folder() / "settings.json"


class SettingsFile:
    """Nothing here raises. What goes wrong is left in `notice`, and the settings hold until the program ends."""

    def __init__(self) -> None:
        self._path: Path | None = settings_path()
        self._failing = False
        self.notice = ""
        self.settings = Settings()
        try:
            self.settings = _settings(self._path, read_marked(self._path, FORMAT, VERSION) or {})
        except FileError as error:
            self.notice = f"The usual settings are in use, because {self._path.name} cannot be: {error.cause}."
            try:
                self.notice += f" It is kept as {set_aside(self._path)}"
            except FileError:
                self.notice += f" It is left as it is, in {self._path.parent}, and changes will not be kept."
                self._path = None

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        if self._path is None:
            return
        try:
            write_marked(self._path, FORMAT, VERSION, asdict(self.settings))
        except FileError as error:
            if not self._failing:
                self.notice = f"Your settings hold for now, but will not be kept. {error}"
            self._failing = True
        else:
            self._failing = False


def _settings(path: Path, document: dict[str, Any]) -> Settings:
    """A setting that is left out has its default."""
    defaults = asdict(Settings())
    given = {name: value for name, value in document.items() if name not in ("format", "version")}
    for name, value in given.items():
        if name not in defaults:
            raise FileError(path, f"there is no setting called {json.dumps(name[:40])}")
        if name == "hints_seen":
            if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
                raise FileError(path, "hints_seen should be a list of names")
            given[name] = tuple(value)
            continue
        allowed, wanted = _CHOICES.get(name, ((True, False), "true or false"))
        if type(value) is not type(defaults[name]) or value not in allowed:
            raise FileError(path, f"{name} should be {wanted}")
    return Settings(**given)
