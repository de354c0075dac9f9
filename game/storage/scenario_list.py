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
    """By its id, as a file, or as a folder that holds just one."""
    ids, path = scenarios_by_id(), Path(name)
    by_id = ids.get(spelt(name, ids))
    # Unlike Path's, these tests never raise.
    if by_id and (not os.path.exists(path) or (name in ids and by_id in shipped_scenarios())):  # noqa: PTH110
        return by_id
    if os.path.isdir(path):  # noqa: PTH112
        if len(inside := [each for each in scenarios_in(path) if each.parent == path]) == 1:
            return inside[0]
        if by_id is None:
            raise FileError(name, f"this is not a file but a folder, with {len(inside) or 'no'} scenarios in it")
        return by_id
    if by_id and by_id in shipped_scenarios():
        return by_id
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113
        return path
    raise FileError(name, unknown("scenario", name, ids))
