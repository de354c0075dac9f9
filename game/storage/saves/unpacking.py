"""The text of a save, a piece at a time, however the file is packed or encoded."""

import codecs
import os
import zlib
from collections.abc import Generator, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from game.storage.errors import FileError
from game.storage.files import LARGEST_FILE, encoding_of, not_text, opened
from game.storage.saves.limits import PIECE

GZIP = b"\x1f\x8b"
_ZIP = b"PK\x03\x04"
_MOST_MEMBERS = 1000  # gzip files laid end to end
_UNSOUND = "it is damaged: it cannot be unpacked"


def text_of(path: Path) -> Generator[bytes, None, None]:
    """In UTF-8. It is for the caller to stop when it has had enough. Raises FileError."""
    with opened(path) as file:
        first = file.read(PIECE)
        if first.startswith(_ZIP):
            raise FileError(path, "this is a zip archive; take the save out of it first")
        pieces: Iterator[bytes] = chain([first], _rest(path, file))
        if first.startswith(GZIP):
            pieces = _bounded(path, _unpacked(path, pieces))
        yield from _in_utf8(path, filter(None, pieces))


def _rest(path: Path, file: BinaryIO) -> Iterator[bytes]:
    """The size is judged only after the first piece, which may tell of a newer format."""
    if os.fstat(file.fileno()).st_size > LARGEST_FILE:
        raise FileError(path, f"it is larger than {LARGEST_FILE >> 20} MB, the limit for a save")
    yield from iter(partial(file.read, PIECE), b"")


def _bounded(path: Path, pieces: Iterator[bytes]) -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        if (size := size + len(piece)) > LARGEST_FILE:
            raise FileError(path, f"it unpacks to more than {LARGEST_FILE >> 20} MB, the limit for a save")
        yield piece


def _unpacked(path: Path, pieces: Iterator[bytes]) -> Iterator[bytes]:
    """The gzip module can be kept busy for minutes by padding, an endless header or countless empty members."""
    stream, members, barren = zlib.decompressobj(wbits=31), 1, 0
    try:
        for piece in pieces:
            given, rest = 0, piece
            while rest := rest.lstrip(b"\0") if stream.eof else rest:
                if stream.eof:
                    stream, members = zlib.decompressobj(wbits=31), members + 1
                    if members > _MOST_MEMBERS:
                        raise FileError(path, _UNSOUND)
                yield (text := stream.decompress(rest, PIECE))
                given, rest = given + len(text), stream.unused_data if stream.eof else stream.unconsumed_tail
            barren += given < len(piece) // 2  # Packing never makes anything twice as large.
            if barren > 16:
                raise FileError(path, _UNSOUND)
        yield stream.flush()
    except zlib.error as error:
        raise FileError(path, _UNSOUND) from error
    if not stream.eof:
        raise FileError(path, "it is cut short")


def _in_utf8(path: Path, pieces: Iterator[bytes]) -> Iterator[bytes]:
    first, lines = next(pieces, b""), 0
    decoder = codecs.getincrementaldecoder(encoding_of(first))()
    try:
        for piece in chain([first], pieces):
            yield (text := decoder.decode(piece).encode())
            lines += text.count(b"\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        if error.encoding == "utf-8":  # What came before may be the mark of a newer format.
            yield error.object[: error.start]
        raise not_text(path, error, lines) from error
