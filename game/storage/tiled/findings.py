"""The faults of a map: where each lies, and how the reading goes on past it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from game.faults import Fault

MOST_FAULTS = 100

T = TypeVar("T")


class MapFault(Fault):
    """What is wrong with a map, and the places that lead its author there, outermost first."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.places: list[str] = []

    @property
    def message(self) -> str:
        return f"{', '.join(self.places)}: {self.cause}" if self.places else self.cause


class TooMuch(MapFault):
    """A limit is passed, so nothing more is read."""


class Told(MapFault):
    """This part rests on one whose fault is already reported."""

    def __init__(self) -> None:
        super().__init__("it depends on something that cannot be read")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Adds a place to any fault found inside."""
    try:
        yield
    except MapFault as fault:
        if place:
            fault.places.insert(0, place)
        raise


class Findings:
    def __init__(self) -> None:
        self.faults: list[MapFault] = []
        self._places: list[str] = []

    @contextmanager
    def part(self, place: str = "", about: str = "") -> Iterator[None]:
        """A part of the map that is left out if it is at fault. Parts may lie within parts.

        If it is an object, `about` is its name.
        """
        self._places.append(place)
        earlier = len(self.faults)
        try:
            yield
        except TooMuch as fault:
            fault.places[:0] = filter(None, [place])
            raise
        except Told:
            pass
        except MapFault as fault:
            fault.places[:0] = filter(None, self._places)
            self.faults.append(fault)
        finally:
            self._places.pop()
        for found in self.faults[earlier:]:
            found.about = found.about or about
        if len(self.faults) >= MOST_FAULTS:
            raise TooMuch(f"the reading stopped here, after {MOST_FAULTS} faults: mend those and try again")


class Once(Generic[T]):
    """Things that are made once however often they are used, and whose faults are told once."""

    def __init__(self) -> None:
        self._made: dict[Hashable, T] = {}
        self._tried: set[Hashable] = set()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._made:
            if key in self._tried:
                raise Told
            self._tried.add(key)
            self._made[key] = make()
        return self._made[key]


def quoted(text: str) -> str:
    """Words from the file, short enough for a one-line message."""
    line = " ".join(text[:1000].split())
    return f'"{line}"' if len(line) <= 80 else f'"{line[:38]}...{line[-38:]}"'


def layer_place(name: str) -> str:
    return f"layer {quoted(name)}"
