"""The computer players of the Silver Train."""

from game.ai.player import BySide, Player
from game.ai.silver_train.commander import Commander
from game.ai.silver_train.doctrine import RECRUIT, VETERAN
from game.rules.silver_train.state import SIDES

LEVELS: dict[str, Player] = {
    name: BySide(dict.fromkeys(SIDES, Commander(doctrine)))
    for name, doctrine in (("recruit", RECRUIT), ("veteran", VETERAN))
}
