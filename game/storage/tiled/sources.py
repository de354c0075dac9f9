"""Finding and reading the files that a map refers to."""

import os
import posixpath
import stat
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize
from xml.etree.ElementTree import Element

from game.storage.files import as_path, legible
from game.storage.tiled.document import parse
from game.storage.tiled.findings import MapFault, Once, quoted
from game.storage.tiled.limits import LONGEST_PATH, Limit, Tally

_PUT_BESIDE = "put the file beside the map, and choose it again in Tiled"


class BadPath(MapFault):
    """A path leads to no one file that may be opened. `reason` is the cause without its advice to use Tiled."""

    def __init__(self, reason: str, advice: str = _PUT_BESIDE) -> None:
        super().__init__(f"{reason}: {advice}")
        self.reason = reason


class NoSuchFile(BadPath):
    def __init__(self) -> None:
        super().__init__("there is no such file")


class Sources:
    """The files of one map. Each is looked for once and read once, however often it is named."""

    def __init__(self) -> None:
        self.tally = Tally()
        self._found: Once[Path] = Once()
        self._roots: Once[Element] = Once()
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def find(self, folder: Path, source: str) -> Path:
        """The file that a map, tileset or template in this folder refers to, as Windows would find it."""
        return self._found.get((folder, source), lambda: self._search(folder, source))

    def xml(self, path: Path, tag: str) -> Element:
        """The root of a map, tileset or template."""
        return self._roots.get((path, tag), lambda: parse(self.read(path), tag, self.tally))

    def read(self, path: Path) -> bytes:
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise MapFault("there is no such file") from None
        except OSError as error:
            raise _unreadable(error) from None
        if stat.S_ISDIR(status.st_mode):
            raise MapFault("this is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise MapFault("this is not an ordinary file")
        self.tally.spend(Limit.BYTES, status.st_size)
        try:
            with path.open("rb") as file:
                return file.read(status.st_size)  # some of the system's own files claim no size, and never end
        except OSError as error:
            raise _unreadable(error) from None

    def _search(self, folder: Path, source: str) -> Path:
        self.tally.spend(Limit.FILES)
        if len(source) > LONGEST_PATH:
            raise BadPath(f"the path is longer than {LONGEST_PATH:,} characters")
        written = source.replace("\\", "/")
        plain = posixpath.normpath(written)
        # Merely to look at \\host\share or \??\UNC\host\share makes Windows sign in to that host.
        if written.startswith("//") or plain.startswith("/?") or "://" in written:
            raise BadPath("a file on a network is never opened")
        if os.path.lexists(folder / as_path(plain)):
            return folder / as_path(plain)
        for part in as_path(plain).parts:
            folder = self._entry(folder, part)
        return folder

    def _entry(self, folder: Path, name: str) -> Path:
        if os.path.lexists(folder / name):
            return folder / name
        if folder not in self._listings:
            self._listings[folder] = {}
            with suppress(OSError, ValueError):
                for entry in folder.iterdir():
                    self._listings[folder].setdefault(caseless(entry.name), []).append(entry.name)
        match sorted(self._listings[folder].get(caseless(name), [])):
            case []:
                raise NoSuchFile
            case [only]:
                return folder / only
            case alike:
                raise BadPath(f"it could mean {quoted(alike[0])} or {quoted(alike[1])}", "choose it again in Tiled")


def caseless(name: str) -> str:
    """The same for names that Windows or macOS takes for one."""
    return normalize("NFC", legible(name)).casefold()


def _unreadable(error: OSError) -> MapFault:
    return MapFault(f"the file cannot be read ({error.strerror})")
