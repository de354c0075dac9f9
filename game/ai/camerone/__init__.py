"""The computer players of Camerone."""

from game.ai.camerone.commander import Commander
from game.ai.camerone.doctrine import RECRUIT, VETERAN
from game.ai.camerone.staff import CameroneStaff
from game.ai.general import General
from game.ai.player import Player

LEVELS: dict[str, Player] = {
    "recruit": Commander(RECRUIT),
    "veteran": Commander(VETERAN),
    "general": General(CameroneStaff()),
}
