"""The soldier who is out without leave (BA-21)."""

from itertools import product
from math import ceil

import numpy as np

from game.boards.table import INCH, Spot, along, shifted
from game.boards.table.bearings import way_of
from game.boards.table.directions import HOURS, by_clock
from game.boards.table.geometry import spot_of
from game.engine.staged import merged
from game.engine.umpire import Umpire
from game.rules.baler import marching, measure, nerve, routes, spotting, telling
from game.rules.baler.routes import Pace
from game.rules.baler.state import FIRST_ID, INSURRECTOS, SPANISH, Kind, Piece, State
from game.rules.baler.town import SQUARE

ARRIVES = 2  # the turn
_DICE = 2  # that he strays
PIECE = FIRST_ID[INSURRECTOS] - 1  # his counter's number
_PITCH = INCH // 4


def wander(state: State, umpire: Umpire) -> None:
    if state.turn == ARRIVES:
        _arrive(state, umpire)
    piece = state.piece_of(state.terms.wanderer)
    if piece and not state.alarm and not state.chargers_of(piece):
        _stray(state, piece._replace(moved=True), umpire)


def _arrive(state: State, umpire: Umpire) -> None:
    """Squares with no room for him are left out as they are rolled, which comes to rolling again."""
    town = state.terms.town
    squares = list(product(*(range(ceil(side / SQUARE)) for side in town.size)))
    while squares:
        if spot := landing(state, *squares.pop(umpire.draw(len(squares)))):
            piece = Piece(PIECE, Kind.WANDERER, *spot, unit=state.terms.wanderer)
            state.pieces = merged(state.pieces, {PIECE: piece})
            text = f"A soldier is wandering about in {town.square(spot)}"
            umpire.report("arrival", text, "BA-21", side=SPANISH, piece=PIECE, x=piece.x, y=piece.y)
            return


def landing(state: State, column: int, row: int) -> Spot | None:
    """The permitted spot nearest the middle of a square."""
    town, steps = state.terms.town, np.arange(_PITCH - SQUARE // 2, SQUARE // 2, _PITCH)
    offsets = np.stack(np.meshgrid(steps, steps), axis=2).reshape(-1, 2)
    middle = np.multiply((2 * column + 1, 2 * row + 1), SQUARE // 2)
    spots = middle + offsets[np.argsort((offsets**2).sum(axis=1), kind="stable")]
    spots = spots[(spots < town.size).all(axis=1)]
    spots = spots[town.detours.blocks.free(spots) & ~routes.shunned(town, spots)]
    for piece in (piece for piece in state.pieces.values() if not piece.indoors):
        squares = ((spots[:, None] - measure.body(state, piece).spots) ** 2).sum(axis=2).min(axis=1)
        spots = spots[squares > routes.CONTACT**2]
    return spot_of(spots[0]) if len(spots) else None


def _stray(state: State, piece: Piece, umpire: Umpire) -> None:
    """He goes towards the hour that a D12 shows, and stops short of anywhere that he may not go."""
    town = state.terms.town
    state.put(piece)
    check = nerve.check(state, piece, "leaderless_move")
    roll = telling.roll(umpire, piece, check)
    if roll.outcome != nerve.PASSES:
        note, outwardly = nerve.needs(check), "stays where it is"
        telling.tell(state, umpire, piece, "stay", "dawdles", "BA-16", note=note, roll=roll, outwardly=outwardly)
        return
    facing = by_clock(umpire.draw(HOURS, telling.stream(piece)) + 1)
    far, roll = marching.roll_inches(state, piece, Pace(_DICE), umpire, "BA-21")
    spots, _ = spotting.strides(along((piece.at, shifted(piece.at, way_of(facing), far)), far))
    barred = (~town.detours.blocks.free(spots) | ((spots <= 0) | (spots >= town.size)).any(axis=1))[1:].nonzero()[0]
    end = spot_of(spots[barred[0] if len(barred) else -1])
    path = tuple(dict.fromkeys((piece.at, end)))
    marching.travel(state, piece, path, umpire, "strays", "BA-21", roll, facing=facing)
