"""A seat's standing orders. They are private, and saved with the game."""

from dataclasses import dataclass, field

from game.rules.alamo.orders.mexican_standing import MexicanOrders
from game.rules.alamo.orders.texan_standing import TexanOrders
from game.rules.alamo.terms import Terms


@dataclass(frozen=True, slots=True)
class Orders:
    texan: TexanOrders = field(default_factory=TexanOrders)
    mexican: MexicanOrders = field(default_factory=MexicanOrders)

    def check_sound(self, terms: Terms) -> None:
        self.texan.check_sound(terms)
        self.mexican.check_sound(terms)
