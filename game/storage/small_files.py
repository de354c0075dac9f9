"""The small JSON files in a player's folder: their marks, and what becomes of a damaged one."""

import json
import os
from itertools import count
from pathlib import Path
from typing import Any

from game.storage.errors import FileError
from game.storage.files import as_text, read_bytes, why, write_bytes


def read_marked(path: Path, kind: str, version: int) -> dict[str, Any] | None:
    """None if there is no file yet. Raises FileError unless its `format` is `kind`, of at most `version`."""
    if not os.path.lexists(path):
        return None
    text = as_text(path, read_bytes(path))
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"its JSON breaks off at line {error.lineno}, column {error.colno}"
        raise FileError(path, cause if text.strip() else "it is empty") from error
    except (ValueError, RecursionError) as error:
        raise FileError(path, "it has an endless number or nesting") from error
    if not isinstance(document, dict) or document.get("format") != kind:
        raise FileError(path, f'its "format" is not "{kind}"')
    if type(found := document.get("version")) is not int or found < 1:
        raise FileError(path, "it does not give its format version")
    if found > version:
        raise FileError(path, f"it was written by a newer Forlorn Hope, in format {found}")
    return document


def write_marked(path: Path, kind: str, version: int, contents: dict[str, Any]) -> None:
    """All or nothing. Raises FileError."""
    write_bytes(path, json.dumps({"format": kind, "version": version, **contents}, indent=2).encode() + b"\n")


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be used, never over an earlier one, and says where it is. Raises FileError."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not os.path.lexists(name)))
    except OSError as error:
        raise FileError(path, f"it cannot be renamed: {why(error)}") from error
