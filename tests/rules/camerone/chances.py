"""Exact chances, found by running the real rules once for every way that the dice can fall."""

from collections import Counter
from fractions import Fraction

from game.engine.dice import Dice
from game.engine.umpire import Umpire

EVERY_FACE = dict.fromkeys(range(1, 7), 1)


class _OneMoreDie(Exception):
    pass


class _Prefix(Dice):
    def __init__(self, faces):
        super().__init__()
        self._faces = list(reversed(faces))

    def _face(self, sides, stream, number):
        assert sides == 6
        if not self._faces:
            raise _OneMoreDie
        return self._faces.pop()


def chances(state, act, faces=EVERY_FACE):
    """The chance of each thing that `act(state, umpire)` may return.

    `faces` may name one face for several that the rule treats alike, with how many it stands for.
    """
    found, pending = Counter(), [((), Fraction(1))]
    while pending:
        thrown, chance = pending.pop()
        try:
            found[act(state.copy(), Umpire(_Prefix(thrown)))] += chance
        except _OneMoreDie:
            pending += [((*thrown, face), chance * ways / 6) for face, ways in faces.items()]
    assert sum(found.values()) == 1
    return found
