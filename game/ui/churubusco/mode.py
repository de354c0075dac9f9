"""How one kind of decision is answered with the mouse."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.boards.hexes import Hex
from game.engine.commands import IllegalCommand
from game.ui.churubusco.layout import Token
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark
from game.ui.play.mode import BaseMode
from game.ui.play.rounds import Actor

if TYPE_CHECKING:
    from game.ui.churubusco.hand import ChurubuscoHand


class Pointed(NamedTuple):
    hex: Hex
    corner: int | None = None  # None unless the pointer is close to one
    token: Token | None = None
    dragging: bool = False


class Mode(BaseMode["ChurubuscoHand"]):
    """Made afresh whenever the view changes."""

    def __init__(self, hand: "ChurubuscoHand") -> None:
        super().__init__(hand)
        self.view, self.layout, self.terms = hand.view, hand.layout, hand.view.terms

    def intent(self, pointed: Pointed) -> Intent | None:
        """None if a click there would only select, or let go."""
        return None

    def standing_marks(self) -> Sequence[Mark]:
        """Those of its marks that owe nothing to the selection."""
        return ()

    def actor(self, token: Token, *, ordered: bool = False) -> Actor:
        return self.hand.actor(token, self.layout.centre(self.layout.hex_of[token]), ordered=ordered)


def refusal(hand: "ChurubuscoHand", title: str, why: IllegalCommand, here: Hex) -> Intent:
    return hand.refusal(title, why, hand.layout.box(here))
