"""Who has won, and by how much (AL-35)."""

from game.engine.rules import Result
from game.engine.umpire import Umpire
from game.rules.alamo.state import MEXICANS, TEXANS, Phase, State
from game.wording import capitalised, counted

_MEN_TO_A_POINT = 10  # of a Mexican margin, a part counting as a whole


def end_battle(state: State, umpire: Umpire, winner: str, text: str, rule: str) -> None:
    state.stack.clear()
    state.winner, state.phase = winner, Phase.OVER
    umpire.report("end", text, rule, side=winner)


def mexicans_left(state: State) -> int:
    """On the table, and in the waves still to come."""
    zapadores = 0 if state.zapadores_wave else state.terms.zapadores_men
    return in_the_waves(state) + zapadores


def in_the_waves(state: State) -> int:
    """The same, leaving out Zapadores who have been kept back."""
    army = state.terms.scenario.mexicans
    to_come = (army.waves - state.wave) * len(army.columns) * army.unit_strength
    return sum(map(state.strength, state.units)) + to_come


def result(state: State) -> Result:
    fort = capitalised(state.terms.scenario.fort)
    if state.winner == TEXANS:
        left = counted(len(state.texans), "defender")
        return Result(TEXANS, len(state.texans), f"{fort} holds, with {left} left after the last wave.")
    verdict = f"{fort} falls to wave {state.wave}, at a cost of {counted(state.mexicans_lost, 'Mexican')}."
    return Result(MEXICANS, -mexicans_left(state) // _MEN_TO_A_POINT, verdict)
