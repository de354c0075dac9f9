"""Each unit's name, strength and plight."""

from pygame import FRect

from game.rules.baler.state import Kind, Piece
from game.ui.baler.layout import BASE, Layout, side_number
from game.ui.baler.pieces import plight
from game.ui.play.labels import Body
from game.ui.theme import CLOTH, VERMILION, Colour
from game.ui.widgets import SIDE_COLOURS


def bodies(layout: Layout) -> list[Body]:
    found = []
    for number, piece in layout.pieces.items():
        men = [FRect(0, 0, BASE, BASE).move_to(center=man) for man in layout.men.get(number, ())]
        found.append(Body(number, layout.box(number), men or [layout.box(number)], _lines(layout, piece)))
    return found


def _lines(layout: Layout, piece: Piece) -> list[tuple[str, Colour]]:
    if not piece.real or piece.unit not in layout.musters:
        return []
    muster = layout.musters[piece.unit]
    words = layout.name(piece) + f" {len(muster.men)}" * (piece.kind is Kind.CARD)
    name, state = (words, SIDE_COLOURS[side_number(piece.side)]), plight(muster, layout.clock.turn)
    if not state and not piece.face_up and not layout.clock.viewer and layout.clock.phase != "over":
        return [name, ("unseen", CLOTH)]  # With all secrets open it is drawn as men, though it is still a marker.
    return [name, (state, CLOTH if muster.asleep else VERMILION)] if state else [name]
