"""How the ambush stands, and how it ended."""

from game.engine.wording import capitalised, counted, listed
from game.rules.silver_train import victory
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Fate, Figure, State
from game.ui.blocks import Block, Card, Row
from game.ui.play import front
from game.ui.play.front import Aftermath, Clock, Force
from game.ui.silver_train.layout import Layout

_PHASES = {"orders": "Orders", "movement": "Movement", "fire": "Fire", "melee": "Melee", "silver": "Silver"}
_NAMES = {SPANISH: "Spanish", RAIDERS: "Raiders"}


def clock(layout: Layout) -> Clock:
    phase = layout.clock.phase
    at = list(_PHASES).index(phase) if phase in _PHASES else len(_PHASES) if phase == "over" else -1
    return Clock(layout.clock.turn, f"of {layout.terms.tunables.turn_limit}", list(_PHASES.values()), at)


def forces(layout: Layout) -> tuple[str, list[Force]]:
    score, loads, bars = victory.score(layout.known), len(layout.terms.loads), []
    for number, (side, killed) in enumerate(zip(SIDES, (score.spanish_killed, score.raiders_killed), strict=True)):
        men = len(layout.terms.men[side])
        bars.append(Force(number, _NAMES[side], 1 - killed / men, f"{men - killed} of {men} men"))
    for number, (name, won) in enumerate((("Delivered", score.delivered), ("Carried off", score.carried_off))):
        bars.append(Force(number, name, won / max(1, loads), f"{won} of {counted(loads, 'load')}"))
    left, leader = loads - score.delivered - score.carried_off, "Spanish" if score.margin > 0 else "raiders"
    if abs(score.delivered - score.carried_off) > left:
        return f"the {leader} are sure to win", bars
    lead = f"{leader} ahead" if score.margin else "level"
    return f"{lead}; {'rain stops fire' if layout.clock.raining else counted(left, 'load') + ' in play'}", bars


def strength(state: State, band: list[Figure]) -> str:
    men = [each for each in band if each.id not in state.terms.loads]
    held = state.held_by(*men)
    mules = sum(load.fate is Fate.AFOOT for load in held)
    counts = ((len(men), ("man", "men")), (mules, ("mule",)), (len(held) - mules, ("load",)))
    return ", ".join(counted(count, *words) for count, words in counts if count)


def overview(layout: Layout) -> Card:
    groups = [group for group in layout.bands if layout.is_own(group) or not layout.clock.viewer]
    rows: list[Block] = [Row(layout.terms.name(g), strength(layout.known, layout.bands[g])) for g in groups]
    return Card("Your groups" if layout.clock.viewer else "Still in the field", "", rows)


def aftermath(state: State) -> Aftermath:
    score, left = victory.score(state), len(state.loads())
    if left:
        reason = f"Time ran out with {counted(left, 'load')} still in the forest."
    else:
        reason = f"The last of the silver was settled on turn {state.turn}."
    if score.delivered == score.carried_off and score.margin:
        reason += " The loads were even, so losses decided it."
    figures = [
        (str(score.delivered), "loads delivered"),
        (str(score.carried_off), "loads carried off"),
        (str(score.spanish_killed), "Spanish killed"),
        (str(score.raiders_killed), "raiders killed"),
    ]
    companies = {
        side: [each for each in state.terms.companies if state.terms.side_of(each) == side] for side in SIDES
    }
    men = [(_NAMES[side], [_company(state, number) for number in companies[side]]) for side in SIDES]
    officers = [_officer(state, man) for man in state.figures.values() if state.terms.kits[man.id].officer]
    strings = [
        each for each in companies[SPANISH] if any(state.terms.kits[n].company == each for n in state.terms.loads)
    ]
    return Aftermath(
        reason, figures, [*men, ("Officers", officers), ("Silver", [_string(state, n) for n in strings])]
    )


def _company(state: State, company: int) -> front.Fate:
    terms = state.terms
    men = [state.figures[n] for n in terms.men[terms.side_of(company)] if terms.kits[n].company == company]
    alive = sum(man.fate is not Fate.DEAD for man in men)
    return front.Fate(terms.name(company), f"{alive} of {len(men)} alive", not alive)


def _officer(state: State, man: Figure) -> front.Fate:
    fallen = man.fate is Fate.DEAD
    return front.Fate(capitalised(state.terms.kits[man.id].title), "killed" if fallen else "lives", fallen)


def _string(state: State, company: int) -> front.Fate:
    fates = [state.figures[n].fate for n in state.terms.loads if state.terms.kits[n].company == company]
    words = [{Fate.DELIVERED: "delivered", Fate.CARRIED_OFF: "carried off"}.get(fate, "left") for fate in fates]
    tally = listed(f"{words.count(word)} {word}" for word in dict.fromkeys(words))
    return front.Fate(state.terms.name(company), tally, Fate.DELIVERED not in fates)
