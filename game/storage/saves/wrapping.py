"""The wrapping of a save: gzip, JSON, and the marks that say what it is. Quick to import, for the menu's sake."""

import gzip
import io
import json
import re
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.storage.errors import FileError
from game.storage.files import encoding_of, opened
from game.storage.saves.limits import Gauge, TooMuch
from game.storage.saves.unpacking import GZIP, text_of

FORMAT = "forlorn-hope-save"
VERSION = 1
SAVE_SUFFIX = ".json.gz"

_NOT_A_SAVE = "this is not a Forlorn Hope save"
_UNSHOWABLE = "its text has a character that cannot be shown"
_MARKS = re.compile(rf'\s*\{{\s*"format"\s*:\s*"{FORMAT}"\s*,\s*"version"\s*:\s*"?(\d{{1,9}})'.encode())
_SUMMARY = re.compile(rb'\s*,\s*"summary"\s*:\s*')
_SEARCHED = 16 * 2**20, 1_000_000  # bytes and values, of a file whose heading is not at its head


def pack(path: Path, data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0) if path.name.lower().endswith(".gz") else data


def is_save(path: Path) -> bool:
    """Whether a file is meant as a save, sound or not: by how it begins, or else by its name."""
    opening = b""
    with suppress(FileError), opened(path) as file:  # Reading it in full will say what is wrong.
        opening = file.read(4096)
    is_json = opening.decode(encoding_of(opening), "replace").lstrip().startswith("{")
    return is_json or opening.startswith(GZIP) or path.suffix.lower() in (".json", ".gz", ".zip")


def read_document(path: Path) -> dict[str, Any]:
    """The whole of a save of a version that this program reads, as yet unchecked within."""
    try:
        return _document(path, Gauge())
    except TooMuch as error:
        raise FileError(path, str(error)) from error


def read_heading(path: Path) -> dict[str, Any]:
    """At least the summary. Unless an editor has put the keys in another order, only the first piece is read."""
    with closing(text_of(path)) as pieces:
        opening = next(pieces)
    if (marks := _MARKS.match(opening)) and (key := _SUMMARY.match(opening, marks.end())):
        _check_version(path, int(marks[1]))
        with suppress(ValueError, RecursionError):
            text = opening[key.end() :].decode()
            summary = text[: json.JSONDecoder().raw_decode(text)[1]].encode()
            Gauge().take(summary)
            check_characters(summary)
            return {"summary": json.loads(summary)}
    try:
        return _document(path, Gauge(*_SEARCHED))
    except TooMuch as error:
        raise FileError(path, "it does not begin as a save does, and holds too much to be searched") from error


def check_characters(data: bytes) -> None:
    """JSON can spell what no font or terminal can show: NUL, and half of a surrogate pair. Raises ValueError."""
    if b"\\u" not in data:
        return
    escapes = data.replace(b"\\\\", b"__")
    lone = rb"\\u(?:0000|d[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..\\u)d[c-f])"
    if re.search(lone, escapes, re.IGNORECASE):
        raise ValueError(_UNSHOWABLE)


def _document(path: Path, gauge: Gauge) -> dict[str, Any]:
    from pydantic_core import from_json  # It reads bytes: as a string, one rare letter makes all four times larger.

    data = _measured(path, gauge)
    try:
        document: dict[str, Any] = from_json(data)
    except ValueError as error:
        if re.search("hex escape|code point", str(error)):
            raise FileError(path, f"it is damaged: {_UNSHOWABLE}") from error
        place = str(error).rpartition(" at ")[2].replace(" column", ", column")
        raise FileError(path, f"it is damaged or cut short: its JSON breaks off at {place}") from error
    if document.get("format") != FORMAT:
        raise FileError(path, _NOT_A_SAVE)
    _check_version(path, document.get("version"))
    if b"\\u0000" in data and b"\\u0000" in data.replace(b"\\\\", b"__"):
        raise FileError(path, f"it is damaged: {_UNSHOWABLE}")
    return document


def _measured(path: Path, gauge: Gauge) -> bytes:
    whole, begun = io.BytesIO(), False
    with closing(text_of(path)) as pieces:
        for piece in pieces:
            if not begun and (opening := piece.lstrip()):
                begun = True
                if not opening.startswith(b"{"):
                    raise FileError(path, _NOT_A_SAVE)
                if marks := _MARKS.match(opening):  # First of all: a newer format may differ in anything else.
                    _check_version(path, int(marks[1]))
            gauge.take(piece)
            whole.write(piece)
    if not begun:
        raise FileError(path, "it is empty")
    return whole.getvalue()


def _check_version(path: Path, version: object) -> None:
    if isinstance(version, int | float) and version > VERSION:
        cause = f"it was saved by a newer Forlorn Hope, in format {version}; this one reads up to format {VERSION}"
        raise FileError(path, cause)
    if type(version) is not int or version < 1:
        raise FileError(
            path, f"it is damaged: it does not give its format version as a whole number, such as {VERSION}"
        )
