"""A handful of Frenchmen cannot hold up a host (CA-15)."""

from game.engine.umpire import Umpire
from game.rules.camerone.retreat import bundle_french, french_rear
from game.rules.camerone.state import FRENCH, State


def is_overrun(state: State, section: str) -> bool:
    """Whether the French there would be swept aside if the Mexican move began now."""
    french = len(state.french_in(section))
    odds = state.terms.tunables.overrun_odds
    return bool(french) and not state.is_building(section) and state.mexicans_in(section) >= odds * french


def sweep_aside(state: State, umpire: Umpire) -> None:
    """Every section and every rear is judged before anyone stirs."""
    driven = {
        section: [(man, french_rear(state, man)) for man in state.french_in(section)]
        for section in state.terms.sections
        if section in state.mexicans and is_overrun(state, section)
    }
    for section, men in driven.items():
        text = f"The French in {state.section(section)} are overrun"
        note = f"{len(men)} against {state.mexicans_in(section)}"
        umpire.report("overrun", text, "CA-15", note=note, side=FRENCH, section=section)
        bundle_french(state, section, men, umpire)
