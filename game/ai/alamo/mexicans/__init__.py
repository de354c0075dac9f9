"""The Mexican computer players of the Alamo."""

from game.ai.alamo.mexicans.commander import Commander
from game.ai.alamo.mexicans.doctrine import RECRUIT, VETERAN

__all__ = ["Commander", "recruit", "veteran"]

recruit, veteran = Commander(RECRUIT), Commander(VETERAN)
