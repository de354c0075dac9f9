"""The computer players of Baler."""

from game.ai.baler.commander import Commander
from game.ai.baler.doctrine import RECRUIT, VETERAN
from game.ai.baler.staff import BalerGeneral, BalerStaff
from game.ai.player import Player

LEVELS: dict[str, Player] = {
    "recruit": Commander(RECRUIT),
    "veteran": Commander(VETERAN),
    "general": BalerGeneral(BalerStaff()),
}
