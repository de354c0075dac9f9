"""The computer players of the garrison."""

from game.ai.alamo.texans.commander import Commander
from game.ai.alamo.texans.doctrine import RECRUIT, VETERAN

__all__ = ["Commander", "recruit", "veteran"]

recruit = Commander(RECRUIT)
veteran = Commander(VETERAN)
