"""The computer players of Camerone."""

from game.ai.player import Player

LEVELS: dict[str, Player] = {}
