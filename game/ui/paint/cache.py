"""Keeps the last few paintings on disk. They can always be made again, so every failure here is passed over."""

import hashlib
import os
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.ui import theme

KEPT = 10  # every shipped scenario, and two more; at most 8 MB each, as to unpack one would slow the opening
_PREFIX = "ground-"
_CHECKSUM = 4  # bytes, before the pixels


@cache
def painter_version() -> str:
    """A digest of the painter, the battles' motifs and the palette, so that no change leaves a stale picture."""
    palette = Path(theme.__file__)
    sources = [*sorted(palette.parent.glob("paint/*.py")), *sorted(palette.parent.glob("*/motifs/*.py")), palette]
    digest = hashlib.sha256()
    for source in sources:
        with suppress(OSError):
            digest.update(source.read_bytes())
    return digest.hexdigest()


def entry(folder: Path, digest: str) -> Path:
    return folder / f"{_PREFIX}{digest[:24]}-{painter_version()[:12]}.raw"


def load(file: Path, pixels: memoryview) -> bool:
    """Reads a picture straight into its place, and says whether it was whole and of that size."""
    try:
        with file.open("rb") as stored:
            checksum, length, rest = stored.read(_CHECKSUM), stored.readinto(pixels), stored.read(1)
    except OSError:
        return False
    with suppress(OSError):
        os.utime(file)
    return length == pixels.nbytes and not rest and checksum == _checksum(pixels)


def store(file: Path, pixels: bytes | memoryview) -> None:
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(prefix=_PREFIX, suffix=".part", dir=file.parent)
        try:
            with os.fdopen(handle, "wb") as part:
                part.write(_checksum(pixels))
                part.write(pixels)
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
        others = [other for other in file.parent.glob(f"{_PREFIX}*") if other != file]
        for stale in sorted(others, key=lambda other: -other.stat().st_mtime)[KEPT - 1 :]:
            stale.unlink()


def _checksum(pixels: bytes | memoryview) -> bytes:
    return zlib.crc32(pixels).to_bytes(_CHECKSUM)
