"""The buttons for a formation and a facing."""

from collections.abc import Callable, Sequence
from functools import partial

from game.boards.table.bearings import COMPASS, POINTS
from game.rules.baler.state import FORMATIONS, Formation, Kind, Piece
from game.ui.blocks import Block, Buttons
from game.ui.widgets import Button

_FORMATIONS = {
    Formation.MASS: ("Mass", "3D6 inches. +1 in a charge, but an easy target, and only two ranks fire (BA-14)"),
    Formation.LINE: ("Line", "2D6 inches. +1 in close combat, but an easy target (BA-14)"),
    Formation.OPEN: ("Open order", "3D6 inches. A harder target, and all fire (BA-14)"),
    Formation.PRONE: ("Prone", "1D6 inches. The hardest target, but -1 in close combat and no charge (BA-14)"),
}


def buttons(
    posed: Sequence[Piece], form: Callable[[Formation], None], face: Callable[[int], None] | None
) -> list[Block]:
    units, step = [piece for piece in posed if piece.real], POINTS // len(COMPASS)
    formations = [
        Button(
            _FORMATIONS[each][0],
            partial(form, each),
            _FORMATIONS[each][1],
            all(unit.formation is each for unit in units),
        )
        for each in FORMATIONS[posed[0].side]
    ]
    facings = [
        Button(name, partial(face, at * step), "The way to face", all(piece.facing == at * step for piece in posed))
        for at, name in enumerate(COMPASS)
        if face
    ]
    looks = units or any(piece.kind is Kind.SENTRY for piece in posed)
    return [Buttons(formations if units else []), Buttons(facings if looks else [])]
