"""What a Mexican seat has said shall be done until it says otherwise."""

from dataclasses import dataclass

from game.rules.alamo.terms import Terms


@dataclass(frozen=True, slots=True)
class MexicanOrders:
    def check_sound(self, terms: Terms) -> None:
        """Raises ValueError if these orders name anything that the battle does not have."""
