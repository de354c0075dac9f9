"""Whose eyes the person at a replay may look through."""

from game.ai.levels import human_sides
from game.storage.games import Game
from game.ui.replay.reel import ALL


class Access:
    def __init__(self, game: Game, viewer: str | None) -> None:
        """`viewer` is the side that is at the screen, if that is known."""
        match = game.match
        self._over, self._secrets = not match.decisions, match.has_kept_secrets
        self.sides = match.rules.sides
        played = human_sides(game.players)
        people = [side for side in self.sides if side in played]
        self._allowed = list(self.sides)
        guarded = self._secrets and not self._over and bool(people)
        if guarded:
            self._allowed = [viewer] if viewer else people
        self.hands_over = guarded and len(self._allowed) > 1  # whether each look must first be owned up to
        self.first = ALL if not self.refusal(ALL) else viewer or (people or self.sides)[0]

    def refusal(self, side: str) -> str:
        """Why a side's view, or ALL, may not be shown. Empty if it may."""
        if side != ALL:
            return "" if side in self._allowed else "What that side knows is its secret until the battle is over."
        if not self._secrets:
            return "Nothing is hidden in this battle: both sides see it all."
        return "" if self._over else "The secrets are opened once the battle is over."
