"""`python -m benchmarks.crashes [KILLS]`: whether anything is lost to a kill, a bad disk or a second copy.

Each trial is forked from one warm process, so this needs Linux or macOS. Any loss ends the run with an error.
"""

import io
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.flags import at_least_one
from game.ai.levels import play_one, play_out
from game.cli import main as command_line
from game.engine.match import Match
from game.storage.errors import FileError
from game.storage.folders import HOME_VARIABLE, saves_folder, user_folder
from game.storage.games import Game, new_game
from game.storage.record import note_result, read_record
from game.storage.saves.autosave import BATTLES_KEPT, TURNS_KEPT, Autosaver
from game.storage.saves.listing import SaveSummary, list_saves, path_for_name
from game.storage.saves.reading import read_save
from game.storage.saves.writing import still_of, write_proved_save, write_save
from game.storage.settings import SettingsFile

_NOBODY = 65534
_Work = Callable[[], object]


def require(holds: object, loss: str) -> None:
    if not holds:
        raise AssertionError(loss)


def _fork(work: _Work) -> int:
    sys.stdout.flush()
    if pid := os.fork():
        return pid
    try:
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def _together(*works: _Work) -> None:
    statuses = [os.waitpid(pid, 0)[1] for pid in [_fork(work) for work in works]]
    require(not any(statuses), "a trial failed")


def _begun(game: Game, seed: int, turn: int = 1) -> Game:
    game = replace(game, match=Match(game.battle.rules, seed))
    while game.match.decisions and game.match.turn < turn:
        _step(game)
    return game


def _step(game: Game) -> None:
    if game.match.decisions:
        play_one(game.match, game.match.decisions[0].seat, "random")


def _finished(game: Game, seed: int) -> Game:
    game = _begun(game, seed)
    play_out(game.match, dict.fromkeys(game.players, "random"))
    return game


def _autosave(saver: Autosaver, game: Game) -> None:
    saver.save(game)
    saver.close()
    if problem := saver.problem():
        raise problem


def _simulate(scenario: str, game: Game) -> int:
    players = [f"--player={side}=random" for side in game.match.rules.sides]
    with redirect_stdout(io.StringIO()):
        return command_line(["simulate", scenario, "--games=1", f"--saves={saves_folder()}", *players])


def _loaded() -> list[Game]:
    """Every save that the menu would list."""
    saves = list_saves(saves_folder())
    require(all(isinstance(save, SaveSummary) for save in saves), f"something damaged is listed: {saves}")
    return [read_save(Path(save.path)) for save in saves]


def _hidden(pattern: str = ".*") -> list[Path]:
    return list(saves_folder().glob(pattern))


def _keep_saving(way: str, scenario: str, game: Game, pipe: int) -> None:
    """After each save, tells how many commands it holds."""
    saver = Autosaver(saves_folder())
    while True:
        _step(game)
        if way == "named":
            write_proved_save(path_for_name("mine"), game)
        elif way == "autosave":
            _autosave(saver, game)
        else:
            require(_simulate(scenario, game) == 0, "simulate failed")
        os.write(pipe, b"%d\n" % (0 if way == "simulate" else len(game.match.history)))


def kills(scenario: str, home: Path, ways: list[str]) -> Counter[str]:
    """One kill for each way of saving listed. Every other one waits until a file is being written."""
    game, rng, tally = _begun(new_game(scenario, 1), 1), Random(1), Counter[str]()
    for number, way in enumerate(ways):
        os.environ[HOME_VARIABLE] = str(home / str(number))
        hear, say = os.pipe()
        pid = _fork(partial(_keep_saving, way, scenario, game, say))
        os.close(say)
        with os.fdopen(hear) as pipe:
            try:
                began, first = time.monotonic(), pipe.readline()
                time.sleep(rng.uniform(0, min(0.3, time.monotonic() - began)))
                deadline = time.monotonic() + 2
                while number % 2 and not _hidden("*.part") and time.monotonic() < deadline:
                    time.sleep(0.0002)
            finally:
                os.kill(pid, signal.SIGKILL)
                status = os.waitpid(pid, 0)[1]
            require(os.WIFSIGNALED(status), "the program ended before it was killed")
            promised = int([first, *pipe][-1])
        kept = max(len(each.match.history) for each in _loaded())
        require(kept >= promised, f"kill {number}: {promised} commands had been saved, and {kept} are left")
        tally.update([way, *["in mid-write"] * bool(_hidden("*.part"))])
        _autosave(saver := Autosaver(saves_folder()), game)
        saver.release()
        require(not _hidden(), f"kill {number}: {_hidden()} were not swept up")
    return tally


@contextmanager
def small_disk(folder: Path) -> Iterator[bool]:
    """Mounts 2 MB at the folder, and says whether that was allowed."""
    folder.mkdir()
    mounted = False
    with suppress(OSError):
        mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", str(folder)]
        mounted = subprocess.run(mount, capture_output=True, check=False).returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", str(folder)], check=True)


@contextmanager
def disk_filled() -> Iterator[None]:
    """Only for a home on `small_disk`."""
    filler = user_folder() / "filler"
    with suppress(OSError):
        filler.write_bytes(bytes(4 * 2**20))
    yield
    filler.unlink()


@contextmanager
def files_limited() -> Iterator[None]:
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (64, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only() -> Iterator[None]:
    """Root ignores modes, so it steps down meanwhile."""
    folders, user = (user_folder(), saves_folder()), os.geteuid()
    for folder in folders:
        folder.chmod(0o555)
    os.seteuid(user or _NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for folder in folders:
            folder.chmod(0o755)


def mishap(scenario: str, home: Path, trouble: Callable[[], AbstractContextManager[None]], cause: str) -> None:
    """All five kinds of writing must name the cause, change nothing, and succeed once the trouble is over."""

    def trial() -> None:
        os.environ[HOME_VARIABLE] = str(home)
        game, saver, settings = _begun(new_game(scenario, 1), 1), Autosaver(saves_folder()), SettingsFile()
        results, volumes = [_finished(game, seed) for seed in (1, 2)], count()

        def change_settings() -> None:
            settings.notice = ""
            settings.change(volume=next(volumes))
            if settings.notice:
                raise FileError(home, settings.notice)

        def simulate() -> None:
            with redirect_stderr(io.StringIO()) as said:
                if _simulate(scenario, game):
                    raise FileError(home, said.getvalue())

        def complaints(result: Game) -> Iterator[str]:
            named = partial(write_proved_save, path_for_name("mine"), game)
            auto = partial(_autosave, saver, game)
            for write in named, auto, change_settings, partial(note_result, result), simulate:
                try:
                    write()
                except FileError as error:
                    yield error.cause

        def files() -> dict[Path, bytes]:
            return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

        require(not list(complaints(results[0])), "it fails on a sound disk")
        before = files()
        _step(game)
        with trouble():
            told = list(complaints(results[1]))
        require([cause in each for each in told] == [True] * 5, f"the player was told only {told}")
        require(files() == before, "a file was changed, or left behind")
        require(not list(complaints(results[1])), "it does not recover")
        require(len(read_record().results) == 2 and _loaded(), "something was lost")

    _together(trial)


def two_copies(scenario: str, home: Path, rounds: int) -> None:
    """One copy stands idle in a battle, while two more each finish battles, change settings and save."""
    os.environ[HOME_VARIABLE] = str(home)
    game, idle = _begun(new_game(scenario, 1), 0, 0), Autosaver(saves_folder())
    for turn in range(1, TURNS_KEPT + 1):
        while game.match.decisions and game.match.turn < turn:
            _step(game)
        _autosave(idle, game)
    its_own = set(saves_folder().glob("autosave-*"))
    ended = _finished(game, 1)

    def copy(number: int, setting: str) -> None:
        settings = SettingsFile()
        for seed in range(number * rounds, (number + 1) * rounds):
            ended.match.seed = seed
            note_result(ended)
            settings.change(
                **{setting: 80 + seed % rounds % 20}, hints_seen=(*settings.settings.hints_seen, str(seed))
            )
            require(not settings.notice, settings.notice)
            _autosave(saver := Autosaver(saves_folder()), battle := _begun(game, seed))
            write_save(path_for_name("shared"), game)
            battles = [save.battle for save in list_saves(saves_folder()) if isinstance(save, SaveSummary)]
            require(still_of(battle).summary["battle"] in battles, "the battle in hand lost its autosave")
            saver.release()

    _together(partial(copy, 1, "scale"), partial(copy, 2, "volume"))
    kept, last = SettingsFile().settings, 80 + (rounds - 1) % 20
    require((kept.scale, kept.volume, len(kept.hints_seen)) == (last, last, 2 * rounds), f"settings lost: {kept}")
    require(len(read_record().results) == 2 * rounds, "results were lost")
    require(all(path.exists() for path in its_own), "the idle copy's autosaves were pruned")
    require(len(_loaded()) <= len(its_own) + BATTLES_KEPT + 3, "nothing was pruned")
    idle.release()
    require(not list(home.rglob(".*")), "something was left behind")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.crashes", description="Kills saves, and spoils their disk.")
    parser.add_argument("kills", nargs="?", type=at_least_one, default=200, metavar="KILLS")
    scenario, times = "camerone", parser.parse_args().kills
    with tempfile.TemporaryDirectory() as name:
        (root := Path(name)).chmod(0o755)
        os.environ[HOME_VARIABLE] = str(root / "warm")
        _simulate(scenario, new_game(scenario, 1))
        _loaded()
        ways = ["named", "autosave", "named", "autosave", "autosave", "named", "simulate"]
        tally = kills(scenario, root / "kills", [ways[number % len(ways)] for number in range(times)])
        print(f"{times} kills, nothing lost: {', '.join(f'{number} {what}' for what, number in tally.items())}")
        with small_disk(root / "small") as mounted:
            trouble, cause = (disk_filled, "no space left") if mounted else (files_limited, "file too large")
            mishap(scenario, root / "small", trouble, cause)
        print(f"A full disk ({'a 2 MB tmpfs' if mounted else 'RLIMIT_FSIZE'}): told, nothing lost, and recovered")
        mishap(scenario, root / "read-only", read_only, "cannot be written: permission denied")
        print("A read-only folder: told, nothing lost, and recovered")
        two_copies(scenario, root / "shared", 50)
        print("Two copies at once, 50 battles each, beside a third that is idle: nothing lost")


if __name__ == "__main__":
    main()
