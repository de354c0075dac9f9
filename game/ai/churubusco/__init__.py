"""The computer players of Churubusco."""

from game.ai.churubusco.commander import Attacker, Defender
from game.ai.churubusco.doctrine import RECRUIT, VETERAN
from game.ai.player import BySide, Player
from game.rules.churubusco.state import MEXICANS, US

LEVELS: dict[str, Player] = {
    name: BySide({US: Attacker(doctrine), MEXICANS: Defender(doctrine)})
    for name, doctrine in (("recruit", RECRUIT), ("veteran", VETERAN))
}
