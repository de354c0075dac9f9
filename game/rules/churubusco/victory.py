"""Who has won (CH-55)."""

from game.boards.hexes import Hex
from game.engine.rules import Result
from game.engine.umpire import Umpire
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import MEXICANS, US, State

_SP_TO_A_POINT = 200


def held(state: State) -> list[Hex]:
    """The objectives that have US infantry in them."""
    counters = state.terms.counters
    return [
        here
        for here in state.terms.board.objectives
        if any(counters[unit.id].side == US and counters[unit.id].arm is Arm.INFANTRY for unit in state.at(here))
    ]


def all_held(state: State) -> bool:
    """Whether the US would win if the turn ended now."""
    return len(held(state)) == len(state.terms.board.objectives)


def lost(state: State, side: str, *, guns: bool = False) -> int:
    """SP of troops, or else guns."""
    counters = (state.terms.counters[number] for number in state.terms.units_of[side])
    return sum(each.strength - state.units[each.id].strength for each in counters if each.is_gun == guns)


def guns_lost(state: State, side: str) -> int:
    return lost(state, side, guns=True)


def judge(state: State, umpire: Umpire) -> None:
    """The US wins by holding every objective when any turn ends, and the Mexicans if the last ends without that."""
    if all_held(state):
        state.winner = US
    elif state.turn >= state.terms.scenario.turns:
        state.winner = MEXICANS
    else:
        return
    state.stack.clear()
    umpire.report("victory", result(state).verdict, "CH-55", side=state.winner)


def result(state: State) -> Result:
    terms, blood = state.terms, lost(state, MEXICANS) - lost(state, US)
    if state.winner == US:
        points = terms.scenario.turns + 1 - state.turn
        verdict = terms.scenario.us.verdict or f"The United States takes {terms.goal.name}"
    else:
        points, verdict = len(held(state)) - len(terms.board.objectives) - 1, terms.scenario.mexicans.verdict
    return Result(state.winner, (points * _SP_TO_A_POINT + blood) / _SP_TO_A_POINT, verdict)
