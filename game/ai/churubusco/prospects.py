"""How the battle stands, in strength points to the US."""

from game.rules.churubusco import victory
from game.rules.churubusco.state import MEXICANS, US, State


def of_the_us(state: State) -> float:
    return victory.lost(state, MEXICANS) - victory.lost(state, US) + 8 * len(victory.held(state))
