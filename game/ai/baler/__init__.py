"""The computer players of Baler."""

from game.ai.baler.commander import Commander
from game.ai.baler.doctrine import RECRUIT, VETERAN
from game.ai.player import BySide, Player
from game.rules.baler.state import SIDES

LEVELS: dict[str, Player] = {
    name: BySide(dict.fromkeys(SIDES, Commander(doctrine)))
    for name, doctrine in (("recruit", RECRUIT), ("veteran", VETERAN))
}
