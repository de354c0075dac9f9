"""The Mexican computer players of the Alamo."""

from game.ai.alamo.mexicans.commander import Commander
from game.ai.alamo.mexicans.doctrine import RECRUIT, VETERAN

recruit, veteran = Commander(RECRUIT), Commander(VETERAN)
