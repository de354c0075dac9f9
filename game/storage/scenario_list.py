"""Where scenarios are: those that come with the game, and the player's own."""

import os
from collections import Counter
from itertools import filterfalse
from pathlib import Path

from game.storage.errors import FileError
from game.storage.folders import shipped, user_folder
from game.wording import spelt, unknown

SUFFIX = ".toml"


def own_folder() -> Path:
    return user_folder() / "scenarios"


def shipped_scenarios() -> list[Path]:
    return sorted(shipped("scenarios").glob(f"*{SUFFIX}"))


def scenarios_in(folder: Path) -> list[Path]:
    """And in the folders directly inside it. Hidden files are left out, such as those that macOS adds."""
    try:
        paths = [*folder.glob("*"), *folder.glob("*/*")]
    except OSError:
        return []
    named = (path for path in paths if path.suffix.lower() == SUFFIX and not path.name.startswith("."))
    return sorted(filterfalse(os.path.isdir, named))


def scenarios_by_id() -> dict[str, Path]:
    """An id is the file's name. A player's scenario that shares its name with another goes by its path."""
    ours, own = shipped_scenarios(), scenarios_in(own_folder())
    stems = Counter(path.stem for path in (*ours, *own))
    return {path.stem if path in ours or stems[path.stem] == 1 else str(path): path for path in (*ours, *own)}


def find_scenario(name: str) -> Path:
    """By its id, as a file, or as a folder that holds just one.

    The id of a shipped scenario outranks any file, and a folder that is spelt just the same. A player's does not.
    """
    ids, path = scenarios_by_id(), Path(name)
    by_id = ids.get(spelt(name, ids))
    is_shipped = by_id in shipped_scenarios()
    is_file, is_folder = os.path.isfile(path), os.path.isdir(path)  # noqa: PTH112, PTH113 (these never raise)
    inside = [each for each in scenarios_in(path) if each.parent == path] if is_folder else []
    if len(inside) == 1 and not (is_shipped and name in ids):
        return inside[0]
    if by_id and (is_shipped or not is_file):
        return by_id
    if is_folder:
        raise FileError(name, f"this is not a file but a folder, with {len(inside) or 'no'} scenarios in it")
    if is_file or path.suffix or len(path.parts) > 1:
        return path
    raise FileError(name, unknown("scenario", name, ids))
