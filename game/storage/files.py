"""Reading and writing whole files, with every failure in a player's words."""

import codecs
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from game.storage.errors import FileError

LARGEST_FILE = 128 * 2**20


def why(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise FileError(path, "this is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > LARGEST_FILE:
            raise FileError(path, f"it is larger than {LARGEST_FILE >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise FileError(path, f"it cannot be read: {why(error)}") from error
    except ValueError as error:
        raise FileError(path, "that cannot be the name of a file") from error


def as_text(path: Path, data: bytes) -> str:
    """UTF-8, with or without a byte-order mark, or UTF-16 with one."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(path, f"line {line} is not UTF-8 text") from error


def write_bytes(path: Path, data: bytes) -> None:
    """All or nothing: if this fails, whatever was at `path` is still there."""
    partial = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, partial = tempfile.mkstemp(dir=path.parent, prefix=".writing-")
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(partial).chmod(0o644)
        Path(partial).replace(path)
        partial = None
    except OSError as error:
        raise FileError(path, f"it cannot be written: {why(error)}") from error
    except ValueError as error:
        raise FileError(path, "that cannot be the name of a file") from error
    finally:
        if partial:
            with suppress(OSError):
                Path(partial).unlink()
