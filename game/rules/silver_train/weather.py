"""Rain (ST-7)."""

from game.engine.checks import Check, Table
from game.engine.umpire import Umpire
from game.rules.silver_train.state import State


def check(state: State) -> Check:
    """One face of a D10 changes the weather."""
    score = state.terms.tables.rain
    return Check("ST-7", Table("no change", ((score, "change"), (score + 1, "no change"))), sides=10)


def roll_for_rain(state: State, umpire: Umpire) -> None:
    """As each turn begins."""
    roll = umpire.roll(check(state))
    if roll.outcome == "change":
        state.raining = not state.raining
        text = "It begins to rain." if state.raining else "The rain stops."
        note = "Nobody can fire." if state.raining else "Fire is possible again."
        umpire.report("weather", f"Turn {state.turn}. {text}", "ST-7", note=note, roll=roll)
    else:
        note = "the rain goes on" if state.raining else "the weather stays dry"
        umpire.report("turn", f"Turn {state.turn}", "ST-7", note=note, roll=roll)
