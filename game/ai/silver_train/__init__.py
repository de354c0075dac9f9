"""The computer players of the Silver Train."""

from game.ai.general import General
from game.ai.player import Player
from game.ai.silver_train.commander import Commander
from game.ai.silver_train.doctrine import RECRUIT, VETERAN
from game.ai.silver_train.staff import TrainStaff

LEVELS: dict[str, Player] = {
    "recruit": Commander(RECRUIT),
    "veteran": Commander(VETERAN),
    "general": General(TrainStaff()),
}
