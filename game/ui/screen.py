"""What the loop asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from game.ui.brush import Action, Brush

if TYPE_CHECKING:
    from game.storage.games import Game
    from game.ui.app import App


class Screen(ABC):
    """Screens are stacked. Only the top one gets events and time; any that it does not cover are still drawn."""

    covers = True

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def moving(self) -> bool:
        """Whether it needs frames even while the player does nothing."""
        return False

    @property
    def unfinished(self) -> bool:
        """Whether it needs frames even while it lies under another."""
        return False

    @property
    def game(self) -> "Game | None":
        """The battle that would be lost if the program failed now."""
        return None

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        """For the list on F1: each key that it answers, and what that does."""
        return ()

    def warn_of_leaving(self, leave: Action) -> bool:
        """If something would be lost with it, asks the player, does `leave` if he agrees, and returns True."""
        return False

    def catch_up(self) -> bool:
        """More input has come, so any that it is still working on must be seen to now.

        Says whether its spots may be out of date.
        """
        return False

    @abstractmethod
    def draw(self, brush: Brush) -> None: ...

    @abstractmethod
    def handle(self, event: pygame.Event) -> None:
        """An event that no spot has taken."""

    def enter(self) -> None:  # noqa: B027
        """It has come to the top, or the window has changed size."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed."""

    def after_frame(self) -> None:  # noqa: B027
        """A frame has been drawn. Every screen in the stack is told."""

    def close(self) -> None:  # noqa: B027
        """It has left the stack."""
