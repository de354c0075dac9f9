"""How much a save may hold. Reader and writer are held to the same limits, which docs/saves.md states."""

from array import array
from itertools import accumulate

from game.storage.files import LARGEST_FILE

MOST_VALUES = 8_000_000
MOST_LISTS = 3_000_000  # and objects
MOST_IN_A_PART = 250_000  # values
DEEPEST = 64
MOST_DIGITS = 100
PIECE = 2**16  # bytes that are read, unpacked or measured at a time

_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
_DIGITS = bytes.maketrans(b"123456789", b"0" * 9)
_IDLE = bytes(set(range(256)) - set(b"[{]},.eE0123456789"))


class TooMuch(ValueError):
    """A limit is passed."""


class Gauge:
    """Measures JSON as it goes by, so that too much is refused before any of it has been built in memory."""

    def __init__(self, most_bytes: int = LARGEST_FILE, most_values: int = MOST_VALUES) -> None:
        self._most_bytes, self._most_values = most_bytes, most_values
        self._bytes = self._quotes = self._escapes = self._commas = self._lists = self._brackets = self._depth = 0
        self._escaping = False  # whether the last piece ended half-way through an escape
        self._tail = b""

    def take(self, piece: bytes) -> None:
        """The next piece, in UTF-8. Raises TooMuch."""
        self._bytes += len(piece)
        if self._bytes > self._most_bytes:
            raise TooMuch(f"it unpacks to more than {self._most_bytes >> 20} MB, the limit for a save")
        bare = self._without_strings(piece).translate(_DIGITS, _IDLE)
        steps = bare.translate(_STEPS, _NOT_BRACKETS)
        self._commas += bare.count(b",")
        self._lists += steps.count(1)
        self._brackets += len(steps)
        if max(accumulate(array("b", steps), initial=self._depth)) > DEEPEST:
            raise TooMuch(f"it is nested more than {DEEPEST} deep, the limit for a save")
        self._depth = 2 * self._lists - self._brackets
        if max(self._lists, self._brackets // 2) > MOST_LISTS:
            raise TooMuch(f"it holds more than {MOST_LISTS:,} lists and objects, the limit for a save")
        if max(self._commas + self._lists, self._quotes // 2, self._escapes) > self._most_values:
            raise TooMuch(f"it holds more than {self._most_values:,} values, the limit for a save")
        digits = self._tail + bare
        if b"0" * (MOST_DIGITS + 1) in digits:
            raise TooMuch(f"it has a number of more than {MOST_DIGITS} digits, the limit for a save")
        self._tail = digits[-MOST_DIGITS:]

    def _without_strings(self, piece: bytes) -> bytes:
        if self._escaping or b"\\" in piece:
            length = len(piece) + self._escaping
            piece = (b"\\" * self._escaping + piece).replace(b"\\\\", b"_")
            self._escaping = piece.endswith(b"\\")
            piece = piece.replace(b'\\"', b"_")
            self._escapes += length - len(piece)  # Each costs as much time as a value.
        parts = piece.split(b'"')
        bare = b" ".join(parts[self._quotes % 2 :: 2])
        self._quotes += len(parts) - 1
        return bare


def check_part(data: bytes) -> None:
    """For the JSON of what the rules will read. They list every fault, which for millions would take gigabytes."""
    if len(data) > MOST_IN_A_PART and sum(map(data.count, b",[{")) > MOST_IN_A_PART:
        raise TooMuch(f"one part holds more than {MOST_IN_A_PART:,} values, the limit for a save")
