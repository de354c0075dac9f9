"""One trial: a sound file is changed, and must then be refused with FileError, or load and play."""

import gzip
import re
import shutil
import traceback
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.cpu_limit import cpu_limit
from benchmarks.fuzz.mutations import Mutation, of_bytes, of_json, of_toml, of_xml
from benchmarks.rewritings import rewritten
from game import FileError, Game, new_game, read_save, write_save
from game.storage.scenarios import read_scenario

READERS = ("maps", "scenarios", "saves")
MOST_SECONDS = 20  # of CPU, for one input
_COMMANDS = 6
_SAVED_AFTER = (0, 40)  # commands
_MAP_FORMS = ((), (), ("decorated", "zlib", "external"), ("class-from-tiles", "decorated", "infinite", "grouped"))
_MUTATIONS: dict[str, Mutation] = {
    ".tmx": of_xml,
    ".tsx": of_xml,
    ".tx": of_xml,
    ".toml": of_toml,
    ".json": of_json,
}


class Hang(BaseException):
    """Not an Exception, so that no reader can turn it into a refusal."""


@dataclass(frozen=True)
class Outcome:
    verdict: str  # loaded, refused or failed
    failure: str = ""  # the exception and where it was raised: the same for inputs that fail alike
    kept: Path | None = None


class Fuzzer:
    """A trial depends only on its reader, scenario and seed. Failing inputs stay in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._samples: dict[tuple[object, ...], Path] = {}

    def trial(self, reader: str, scenario: Path, seed: int) -> Outcome:
        rng = Random(f"{reader} {scenario.stem} {seed}")
        if reader == "saves":
            opened = target = self._save(scenario, rng.choice(_SAVED_AFTER))
        else:
            opened = target = self._scenario(scenario, rng.choice(_MAP_FORMS) if reader == "maps" else ())
        if reader == "maps":
            files = sorted(path for path in opened.parent.rglob("*.*") if path != opened)
            target = rng.choice(files if rng.random() < 0.3 else [path for path in files if path.suffix == ".tmx"])
        sound = target.read_bytes()
        target.write_bytes(_mutated(sound, target.suffix, rng))
        try:
            with cpu_limit(MOST_SECONDS, Hang()):
                return Outcome(_try(opened, rng))
        except (Exception, Hang) as error:
            kept = self._folder / f"{reader}-{scenario.stem}-{seed}"
            shutil.copytree(opened.parent, kept, dirs_exist_ok=True)
            (kept / "traceback.txt").write_text(traceback.format_exc(), encoding="utf-8", errors="replace")
            frames = traceback.extract_tb(error.__traceback__)
            last = next((each for each in reversed(frames) if "game" in Path(each.filename).parts), frames[-1])
            place = "/".join(Path(last.filename).parts[-3:])
            return Outcome("failed", f"{type(error).__name__} at {place}:{last.lineno}", kept / opened.name)
        finally:
            target.write_bytes(sound)

    def _scenario(self, scenario: Path, ways: tuple[str, ...]) -> Path:
        if (scenario, ways) not in self._samples:
            path = self._place(scenario.name)
            name = rewritten(read_scenario(scenario).map_path, path.parent, *ways).name
            text = re.sub(r"(?m)^map *=.*", f'map = "{name}"', scenario.read_text(encoding="utf-8"), count=1)
            path.write_text(text, encoding="utf-8")
            self._samples[scenario, ways] = path
        return self._samples[scenario, ways]

    def _save(self, scenario: Path, commands: int) -> Path:
        if (scenario, commands) not in self._samples:
            path, game = self._place("save.json"), new_game(scenario, seed=1)
            _play(game, commands, Random(1))
            write_save(path, game)
            self._samples[scenario, commands] = path
        return self._samples[scenario, commands]

    def _place(self, name: str) -> Path:
        folder = self._folder / "samples" / str(len(self._samples))
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder / name


def _mutated(data: bytes, suffix: str, rng: Random) -> bytes:
    if suffix in _MUTATIONS and rng.random() < 0.8:
        return _MUTATIONS[suffix](data, rng)
    return of_bytes(gzip.compress(data, 1, mtime=0) if suffix == ".json" and rng.random() < 0.3 else data, rng)


def _try(path: Path, rng: Random) -> str:
    try:
        game = read_save(path) if path.suffix == ".json" else new_game(path, seed=1)
    except FileError as error:
        if not error.cause:
            raise
        return "refused"
    _play(game, _COMMANDS, rng)
    return "loaded"


def _play(game: Game, commands: int, rng: Random) -> None:
    match = game.match
    for _ in range(commands):
        if match.decisions:
            seat = match.decisions[0].seat
            match.play(seat, rng.choice(match.offers(seat)))
