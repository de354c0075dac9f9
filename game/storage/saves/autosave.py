"""Saves that nobody asks for: the rolling autosave, and the save that reproduces a failure."""

import tempfile
import threading
import time
import weakref
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from game.storage.claims import claim, clear
from game.storage.errors import FileError
from game.storage.folders import saves_folder
from game.storage.games import Game
from game.storage.saves.listing import AUTOSAVE
from game.storage.saves.wrapping import SAVE_SUFFIX
from game.storage.saves.writing import Still, Writer, still_of

TURNS_KEPT = 3  # of the battle in hand
BATTLES_KEPT = 5  # earlier ones, each with its last autosave
_IN_PLAY = ".playing-"  # and a tag: the claim that keeps other copies of the program from a battle's autosaves
_BREATH = 0.0001  # seconds


class _Autosave(NamedTuple):
    written: int
    turn: int
    playing: str
    path: Path


class Autosaver:
    """Keeps one file for each of the last few turns. Call it from one thread; it writes on another."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._writer = Writer(pause=_breathe)
        self._match: object = None
        self._playing = ""  # tells this match's files from those of any other
        self._lock = threading.Lock()
        self._waiting: dict[str, Still] = {}  # the latest moment of each playing
        self._thread: threading.Thread | None = None
        self._problem: FileError | None = None
        self._claim, self._claimed = ExitStack(), ""
        weakref.finalize(self, self._claim.close)
        self.failing = False

    def save(self, game: Game) -> None:
        """Returns at once. If the disk is behind, only the latest moment is written."""
        if game.match is not self._match:
            self._match, self._playing = game.match, token_hex(4)
        still = still_of(game)
        with self._lock:
            self._waiting[self._playing] = still
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="autosave")
                self._thread.start()

    def problem(self) -> FileError | None:
        """A failure not yet reported. A run of failures is reported once."""
        with self._lock:
            problem, self._problem = self._problem, None
        return problem

    def close(self) -> None:
        """Waits until all that was asked for is written."""
        if thread := self._thread:
            thread.join()

    def try_again(self, game: Game) -> None:
        """Waits for the outcome, and has a failure reported afresh."""
        self.close()
        self.failing, self._problem = False, None
        self.save(game)
        self.close()

    def release(self) -> None:
        """The battle is left, and counts from now on among the earlier ones."""
        self.close()
        self._claim.close()
        self._claimed = ""

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                playing = next(iter(self._waiting))
                still = self._waiting.pop(playing)
            self._write(playing, still)

    def _write(self, playing: str, still: Still) -> None:
        path = self._folder / f"autosave-{still.battle.rules.id}-{playing}-turn-{still.now.state.turn}{SAVE_SUFFIX}"
        if self._claimed != playing:
            self._claim.close()
            with suppress(OSError):  # The writing will say what is wrong with the folder.
                self._claim.enter_context(claim(self._folder / f"{_IN_PLAY}{playing}"))
                self._claimed = playing
        try:
            self._writer.write(path, still)
        except FileError as error:
            with self._lock:
                if not self.failing:
                    self._problem = error
            self.failing = True
            return
        self.failing = False
        with suppress(OSError):  # a spare file does no harm
            saves = _autosaves(self._folder)  # first, since a battle is claimed before it is saved
            theirs = _in_play(self._folder) - {playing}
            for spare in _spare([save for save in saves if save.playing not in theirs], playing):
                if spare != path:
                    spare.unlink(missing_ok=True)


def _breathe() -> None:
    """Sleeping hands the interpreter to the window."""
    time.sleep(_BREATH)


def _in_play(folder: Path) -> set[str]:
    """The tags of the battles that any copy of the program has open."""
    return {path.name.removeprefix(_IN_PLAY) for path in folder.glob(f"{_IN_PLAY}{'?' * 8}") if not clear(path)}


def _autosaves(folder: Path) -> list[_Autosave]:
    """Newest first."""
    saves = []
    for path in folder.iterdir():
        if found := AUTOSAVE.fullmatch(path.name):
            with suppress(FileNotFoundError):  # Another copy has just removed it.
                saves.append(_Autosave(path.stat().st_mtime_ns, int(found["turn"]), found["playing"], path))
    return sorted(saves, reverse=True)


def _spare(saves: list[_Autosave], playing: str) -> list[Path]:
    earlier: dict[str, _Autosave] = {}
    for save in saves:
        if save.playing != playing:
            earlier.setdefault(save.playing, save)
    kept = [save for save in saves if save.playing == playing][:TURNS_KEPT]
    # Battles left in set-up are counted apart, so that no number of false starts pushes out a real one.
    kept += [save for save in earlier.values() if save.turn][:BATTLES_KEPT]
    kept += [save for save in earlier.values() if not save.turn][:1]
    return [save.path for save in saves if save not in kept]


def write_crash_save(game: Game) -> Path:
    """Saves the game with the command that broke it, if one did. Raises FileError if no folder will have it."""
    name = f"crash-{game.battle.rules.id}-{datetime.now():%Y%m%d-%H%M%S}-{token_hex(2)}{SAVE_SUFFIX}"
    still, path = still_of(game, crashed=True), saves_folder() / name
    try:
        Writer().write(path, still)
    except FileError as error:
        try:
            path = Path(tempfile.gettempdir()) / name
        except OSError:
            raise error from None
        Writer().write(path, still)
    return path
