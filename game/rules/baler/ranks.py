"""Where a unit's figures stand (BA-14)."""

from functools import cache, lru_cache
from math import ceil

import numpy as np

from game.boards.table import INCH, Spot
from game.boards.table.bearings import AHEAD
from game.boards.table.geometry import Ints
from game.caching import kept
from game.rules.baler.state import Formation, Piece, State
from game.rules.baler.town import BASE, Town

MASS_ABREAST = 5
_OPEN_ABREAST = 7
_LINE_DEEP = 2
_CLOSE_ORDER, _OPEN_ORDER = INCH, 3 * INCH // 2  # between men
_PITCH, _LOOK = 40, 560  # of the places tried for a figure that does not fit, and how far each way


@lru_cache(maxsize=1024)
def offsets(formation: Formation, count: int, facing: int) -> Ints:
    """From the centre, front rank first. The last is in the middle of the rear rank."""
    abreast = {Formation.MASS: MASS_ABREAST, Formation.LINE: ceil(count / _LINE_DEEP)}.get(formation, _OPEN_ABREAST)
    apart = _CLOSE_ORDER if formation in (Formation.MASS, Formation.LINE) else _OPEN_ORDER
    ranks, places = ceil(count / abreast), []
    for rank in range(ranks):
        files = min(abreast, count - rank * abreast)
        across = sorted((2 * file - files + 1 for file in range(files)), key=lambda each: -abs(each))
        places += [(right * apart // 2, (ranks - 1 - 2 * rank) * apart // 2) for right in across]
    (east, south), turned = AHEAD[facing], []
    for right, forward in places:
        turned.append(
            ((forward * east - right * south + 5000) // 10000, (forward * south + right * east + 5000) // 10000)
        )
    return np.array(turned, np.int64).reshape(count, 2)


@cache
def _nearby() -> Ints:
    steps = range(-_LOOK, _LOOK + 1, _PITCH)
    return np.array(sorted(((x, y) for x in steps for y in steps), key=lambda s: (s[0] ** 2 + s[1] ** 2, s)))


@kept(512)
def places(town: Town, at: Spot, formation: Formation, count: int, facing: int) -> Ints:
    """Shared between callers: never change it."""

    def fit(spots: Ints) -> Ints:
        on_table = ((spots >= BASE // 2) & (spots <= np.subtract(town.size, BASE // 2))).all(axis=1)
        return (on_table & town.solid.free(spots) & town.walls.clear([at], spots)).nonzero()[0]

    found: Ints = offsets(formation, count, facing) + at
    placed = fit(found).tolist()
    if len(placed) < count:
        room = (_nearby() + at)[fit(_nearby() + at)]
        for number in placed:
            room = room[((room - found[number]) ** 2).sum(axis=1) >= BASE * BASE]
        for number in sorted(set(range(count)) - set(placed)):
            found[number] = room[((room - found[number]) ** 2).sum(axis=1).argmin()] if len(room) else at
            room = room[((room - found[number]) ** 2).sum(axis=1) >= BASE * BASE]
    return found


def figures(state: State, piece: Piece) -> Ints:
    """Of a unit outdoors, in the order of `Terms.standing`."""
    count = max(1, len(state.units[piece.unit].fit))
    return places(state.terms.town, piece.at, piece.formation, count, piece.facing)
