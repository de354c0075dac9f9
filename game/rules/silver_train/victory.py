"""How the ambush ends, and who has won (ST-28, ST-29)."""

from typing import NamedTuple

from game.engine.grades import Grades
from game.engine.rules import Result
from game.engine.umpire import Umpire
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Fate, State
from game.wording import counted

A_LOAD, MOST_FOR_MEN = 10, 9  # points
CLEAR, DECISIVE = 3, 7  # the least lead, in loads
_GRADES = Grades("ambush", {SPANISH: "Spanish", RAIDERS: "raiders"}, CLEAR, DECISIVE)


class Score(NamedTuple):
    """Both sides always know it."""

    delivered: int
    carried_off: int
    spanish_killed: int
    raiders_killed: int

    @property
    def margin(self) -> int:
        men = max(-MOST_FOR_MEN, min(MOST_FOR_MEN, self.raiders_killed - self.spanish_killed))
        return A_LOAD * (self.delivered - self.carried_off) + men


def count(state: State, numbers: range, fate: Fate) -> int:
    return sum(number in state.figures and state.figures[number].fate is fate for number in numbers)


def score(state: State) -> Score:
    terms = state.terms
    loads = count(state, terms.loads, Fate.DELIVERED), count(state, terms.loads, Fate.CARRIED_OFF)
    return Score(*loads, count(state, terms.men[SPANISH], Fate.DEAD), count(state, terms.men[RAIDERS], Fate.DEAD))


def judge(state: State, umpire: Umpire) -> bool:
    """Ends the game if it is over (ST-28)."""
    loads, holding = state.loads(), [side for side in SIDES if state.men(side)]
    if loads and len(holding) == len(SIDES) and state.turn < state.terms.tunables.turn_limit:
        return False
    if loads and len(holding) == 1:
        for load in loads:
            state.put(load._replace(fate=Fate.DELIVERED if holding == [SPANISH] else Fate.CARRIED_OFF))
        who, beaten = ("Spanish", "raiders") if holding == [SPANISH] else ("raiders", "Spanish")
        text = f"The {who} are left alone with {counted(len(loads), 'load')}."
        umpire.report("silver", text, "ST-28", note=f"The {beaten} have no man left on the table.", side=holding[0])
    state.phase = "over"
    verdict, tally = result(state), score(state)
    note = f"{tally.delivered} delivered, {tally.carried_off} carried off"
    umpire.report("verdict", verdict.verdict, "ST-29", note=note, side=verdict.winner)
    return True


def result(state: State) -> Result:
    """ST-29."""
    tally = score(state)
    return _GRADES.result(tally.margin, lead=abs(tally.delivered - tally.carried_off))
