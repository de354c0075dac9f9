"""What a click would do, and how that is shown beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pygame import FRect

from game.ui.blocks import Card
from game.ui.brush import Action
from game.ui.play.marks import Mark


@dataclass(frozen=True, slots=True)
class Intent:
    """The preview and the click come from one object, so they cannot disagree."""

    action: Action | None = None
    card: Card | None = None
    marks: Sequence[Mark] = ()
    beside: FRect = field(default_factory=FRect)  # the part of the board that the card must leave uncovered
    idle: bool = False  # whether the card only describes, and so waits for the pointer to rest

    def with_footer(self, footer: str) -> "Intent":
        return replace(self, card=replace(self.card, footer=footer)) if self.card else self
