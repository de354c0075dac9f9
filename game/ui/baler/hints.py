"""What a player is told the first time that each mechanic appears."""

from game.ui.play.hint import Hint

HINTS: tuple[Hint, ...] = ()
