"""Keeps the last few paintings on disk. They can always be made again, so every failure here is passed over."""

import hashlib
import os
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.ui import theme

KEPT = 4
_PREFIX = "ground-"


@cache
def painter_version() -> str:
    """A digest of the painter's own source and palette, so that no change to either can leave a stale picture."""
    sources = [*sorted(Path(__file__).parent.glob("*.py")), Path(theme.__file__)]
    digest = hashlib.sha256()
    for source in sources:
        with suppress(OSError):
            digest.update(source.read_bytes())
    return digest.hexdigest()


def entry(folder: Path, digest: str) -> Path:
    return folder / f"{_PREFIX}{digest[:24]}-{painter_version()[:12]}.z"


def load(file: Path, length: int) -> bytes | None:
    """The bytes stored, if they are whole and there are `length` of them."""
    try:
        reader = zlib.decompressobj()
        pixels = reader.decompress(file.read_bytes(), length + 1)
    except (OSError, zlib.error):
        return None
    with suppress(OSError):
        os.utime(file)
    return pixels if reader.eof and len(pixels) == length else None


def store(file: Path, pixels: bytes) -> None:
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(prefix=_PREFIX, suffix=".part", dir=file.parent)
        try:
            with os.fdopen(handle, "wb") as part:
                part.write(zlib.compress(pixels, 1))
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
        others = [other for other in file.parent.glob(f"{_PREFIX}*") if other != file]
        for stale in sorted(others, key=lambda other: -other.stat().st_mtime)[KEPT - 1 :]:
            stale.unlink()
