"""How the battle stands, in strength points to the US."""

from game.rules.churubusco import victory
from game.rules.churubusco.state import MEXICANS, US, State

_AN_OBJECTIVE = 8


def of_the_us(state: State) -> float:
    return victory.lost(state, MEXICANS) - victory.lost(state, US) + _AN_OBJECTIVE * len(victory.held(state))
