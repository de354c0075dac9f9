"""How one kind of decision is put to the player. A hand has a mode for each step at which it may be asked."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, TypeVar

from game.ui.blocks import Card
from game.ui.play.marks import Mark
from game.ui.play.rounds import Actor
from game.ui.widgets import Button

H = TypeVar("H")
Oversights = Mapping[Hashable, str]  # a sentence for each, by a key that stays the same while it is the same matter


class BaseMode(ABC, Generic[H]):
    """Each battle's own `Mode` adds `intent`, since what can be pointed at differs from board to board."""

    quick_for = math.inf  # the most pieces whose order can be worked out within a frame

    def __init__(self, hand: H) -> None:
        self.hand = hand

    @abstractmethod
    def main(self) -> Button:
        """The gold button."""

    @abstractmethod
    def card(self) -> Card:
        """The selection card."""

    def second(self) -> Button | None:
        """Another answer, beside the main button."""
        return None

    def prompt(self) -> str:
        """Words to show in place of the decision's own, if any."""
        return ""

    def marks(self) -> Sequence[Mark]:
        """What is drawn on the map wherever the pointer is."""
        return ()

    def actors(self) -> Sequence[Actor]:
        return ()

    def oversights(self) -> Oversights:
        """Things of weight that standing orders will not see to, from the seat's own view."""
        return {}
