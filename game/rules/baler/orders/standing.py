"""A side's standing orders. They are private, and saved with the game."""

from dataclasses import dataclass

from game.rules.baler.terms import Terms


@dataclass(frozen=True, slots=True)
class Orders:
    def check_sound(self, terms: Terms) -> None:
        """Raises ValueError."""
