"""Where chance comes from."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b

OPEN = "open"  # the stream of every roll made in sight of both sides
_MASK = 2**64 - 1


class Dice(ABC):
    """Dice in named streams. A secret roll has a stream of its own, so that making it shifts no open roll."""

    def __init__(self, thrown: Mapping[str, int] | None = None) -> None:
        self.thrown = dict(thrown or {})

    def roll(self, sides: int = 6, stream: str = OPEN) -> int:
        """One die, from 1 to `sides`."""
        number = self.thrown.get(stream, 0)
        self.thrown[stream] = number + 1
        return self._face(sides, stream, number)

    @abstractmethod
    def _face(self, sides: int, stream: str, number: int) -> int: ...


class SeededDice(Dice):
    """Each die is a function of the seed, its stream and its number, so the counts are all there is to save."""

    def __init__(self, seed: int, thrown: Mapping[str, int] | None = None) -> None:
        super().__init__(thrown)
        self._seed = seed

    def _face(self, sides: int, stream: str, number: int) -> int:
        # SplitMix64. Saved games depend on these figures: they must never change.
        bits = (derive_seed(self._seed, stream) + (number + 1) * 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((bits ^ (bits >> 31)) * sides >> 64) + 1


class ScriptedDice(Dice):
    """Dice that show the faces they are given, in order, and object to any other roll."""

    def __init__(self, *faces: int) -> None:
        super().__init__()
        self.unused = list(faces)

    def script(self, *faces: int) -> None:
        self.unused.extend(faces)

    def _face(self, sides: int, stream: str, number: int) -> int:
        if not self.unused:
            raise AssertionError(f"a die of {sides} sides was rolled that the script does not have")
        face = self.unused.pop(0)
        if not 1 <= face <= sides:
            raise AssertionError(f"the script has a {face} where a die of {sides} sides is rolled")
        return face


@lru_cache(maxsize=256)
def derive_seed(seed: int, purpose: str) -> int:
    """A 64-bit seed for one purpose, from which neither the original nor any other purpose's can be told."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest(), "big")
