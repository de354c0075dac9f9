"""The computer players of Churubusco."""

from game.ai.churubusco import attack, defence
from game.ai.churubusco.commander import Commander
from game.ai.churubusco.doctrine import RECRUIT, VETERAN
from game.ai.player import BySide, Player
from game.rules.churubusco.state import MEXICANS, US

LEVELS: dict[str, Player] = {
    name: BySide({US: Commander(US, doctrine, attack.move), MEXICANS: Commander(MEXICANS, doctrine, defence.move)})
    for name, doctrine in (("recruit", RECRUIT), ("veteran", VETERAN))
}
