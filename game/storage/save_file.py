"""The wrapping of a save: gzip, JSON, and the marks that say what it is. Quick to import, for the menu's sake."""

import codecs
import gzip
import io
import json
import re
import zlib
from pathlib import Path
from typing import Any

from game.storage.errors import FileError
from game.storage.files import LARGEST_FILE, as_text, read_bytes

FORMAT = "forlorn-hope-save"
VERSION = 1
SAVE_SUFFIX = ".json.gz"

_GZIP = b"\x1f\x8b"
_MOST_VALUES = 8_000_000  # a small file of empty lists could otherwise fill the memory
_OPENING = 4096  # bytes
# Valid JSON can spell these, but no font or terminal can show them: NUL, and half of a surrogate pair.
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(u0000|ud[89a-f]..)|.)", re.IGNORECASE)


def pack(path: Path, data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0) if path.name.lower().endswith(".gz") else data


def is_save(path: Path) -> bool:
    """Whether a file is meant as a save, sound or not: by how it begins, or else by its name."""
    opening = _opening(path)
    if opening.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        opening = opening.decode("utf-16", "ignore").encode()
    looks_like_one = opening.startswith(_GZIP) or opening.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")
    return looks_like_one or path.suffix.lower() in (".json", ".gz")


def read_document(path: Path) -> dict[str, Any]:
    """The whole of a save of a version that this program reads, as yet unchecked within."""
    text = as_text(path, _unpacked(path, read_bytes(path)))
    if not text.strip():
        raise FileError(path, "it is empty")
    if not text.lstrip().startswith("{"):
        raise FileError(path, "this is not a Forlorn Hope save")
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise FileError(path, "it holds far more than any save could")
    try:
        document: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise FileError(path, f"it is damaged or cut short: its JSON breaks off at {place}") from error
    except (ValueError, RecursionError) as error:
        raise FileError(path, "it is damaged: it has an endless number or nesting") from error
    _check_marks(path, document)
    if any(found[1] for found in _ESCAPE.finditer(text)):
        raise FileError(path, "it is damaged: its text has a character that cannot be shown")
    return document


def read_heading(path: Path) -> dict[str, Any]:
    """At least the marks and the summary. As we write them they fill the first line, and no more is read."""
    opening = _opening(path)
    try:
        if opening.startswith(_GZIP):
            opening = zlib.decompressobj(wbits=31).decompress(opening, _OPENING)
        line = opening.partition(b"\n")[0].decode()
        heading: dict[str, Any] = json.loads(line.rstrip().removesuffix(",") + "}")
    except (ValueError, RecursionError, zlib.error):
        return read_document(path)
    if "summary" not in heading or any(found[1] for found in _ESCAPE.finditer(line)):
        return read_document(path)
    _check_marks(path, heading)
    return heading


def _opening(path: Path) -> bytes:
    """Nothing if the file cannot be read: reading it in full will say why."""
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(_OPENING)
    except (OSError, ValueError):
        return b""


def _unpacked(path: Path, data: bytes) -> bytes:
    if not data.startswith(_GZIP):
        return data
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(LARGEST_FILE + 1)
    except EOFError as error:
        raise FileError(path, "it is cut short") from error
    except (OSError, zlib.error) as error:
        raise FileError(path, "it is damaged: it cannot be unpacked") from error
    if len(unpacked) > LARGEST_FILE:
        raise FileError(path, f"it unpacks to more than {LARGEST_FILE >> 20} MB, which no save does")
    return unpacked


def _check_marks(path: Path, document: dict[str, Any]) -> None:
    if document.get("format") != FORMAT:
        raise FileError(path, "this is not a Forlorn Hope save")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise FileError(path, "it is damaged: it does not give its format version")
    if version > VERSION:
        cause = f"it was saved by a newer Forlorn Hope, in format {version}; this one reads up to format {VERSION}"
        raise FileError(path, cause)
