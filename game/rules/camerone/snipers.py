"""The snipers, for as long as the French know nothing of them (CA-11)."""

from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.camerone.commands import HideSnipers
from game.rules.camerone.state import MEXICANS, Arm, Band, State
from game.wording import counted


def may_be_hiding(state: State) -> bool:
    """Judged only by what both sides know."""
    return state.terms.options.snipers != "none" and not state.snipers_known


def hidden_band(state: State) -> Band:
    return Band(Arm.SNIPER, state.terms.scenario.mexicans.snipers)


def own_bands(state: State, section: str) -> tuple[Band, ...]:
    """The Mexicans in a section as their own side knows them."""
    bands = state.bands(section)
    return (*bands, hidden_band(state)) if state.lurking == section else bands


def choose_post(state: State, command: HideSnipers, umpire: Umpire) -> None:
    require(
        command.section in state.terms.hiding_places, "Snipers can hide only in a building or on a roof.", "CA-11"
    )
    state.stack.pop()
    hide(state, umpire, command.section)


def hide(state: State, umpire: Umpire, section: str) -> None:
    state.lurking = section
    text = f"Snipers lie hidden in {state.section(section)}"
    note = "The French know nothing of them until they fire, move or are found."
    umpire.report("hide", text, "CA-11", note=note, side=MEXICANS, seen_by=(MEXICANS,), section=section)


def reveal(state: State, section: str, umpire: Umpire) -> None:
    """The snipers come into the open, if this is where they were."""
    if state.lurking != section:
        return
    band = hidden_band(state)
    state.lurking, state.snipers_known = "", True
    state.add(section, band)
    umpire.reveal()
    text = f"{counted(band.count, 'sniper')} in {state.section(section)}!"
    umpire.report("snipers", text, "CA-11", note="They have been there all along.", side=MEXICANS, section=section)


def search(state: State, section: str, umpire: Umpire) -> None:
    """A Frenchman enters a section, or it burns out: whoever hides there is found."""
    if not may_be_hiding(state) or section not in state.terms.hiding_places or section in state.searched:
        return
    if state.terms.options.snipers == "chosen":
        umpire.reveal()  # Finding nobody is news too, and must not be had for the price of an undo.
    state.searched.append(section)
    reveal(state, section, umpire)


def walk_in(state: State, section: str, umpire: Umpire) -> bool:
    """Frenchmen are ordered into a section. Whether the snipers surprise them there, with no other Mexicans."""
    surprised = state.lurking == section and not state.holds(MEXICANS, section)
    search(state, section, umpire)
    return surprised
