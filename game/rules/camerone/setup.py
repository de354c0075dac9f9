"""Preparations and deployment (CA-9 to CA-11)."""

from game.engine.checks import Check, Modifier, Table, modifiers
from game.engine.commands import Done, require
from game.engine.umpire import Umpire
from game.rules.camerone import snipers
from game.rules.camerone.commands import Barricade, CutLoopholes, Deploy, SeekDebris
from game.rules.camerone.naming import men_named, party, section_named, verb
from game.rules.camerone.passage import require_room
from game.rules.camerone.state import FRENCH, Man, State
from game.rules.camerone.terms import Terms
from game.wording import capitalised, counted, listed

_BARRICADES = {"nothing": 0, "one": 1, "two": 2}


def opening_state(terms: Terms) -> State:
    """The company at its default posts (CA-1, CA-10), and the Mexicans all in their pools (CA-3)."""
    scenario = terms.scenario
    rifle, pistol = scenario.french.rifle_rounds, scenario.french.pistol_shots
    men = [
        Man(number, terms.squads[terms.squad_of[number]].post, pistol if soldier.officer else rifle)
        for number, soldier in enumerate(terms.roster)
    ]
    return State(
        terms=terms,
        men=men,
        infantry_pool=scenario.mexicans.infantry,
        cavalry_pool=scenario.mexicans.cavalry,
        hospital=scenario.setup.hospital or "",
    )


def debris_check(terms: Terms, men: int) -> Check:
    """CA-9: one off the die for every man that the party is short. A bigger party gains nothing."""
    debris = terms.tables.debris
    short = debris.full_party - men
    return Check(
        "CA-9",
        Table("nothing", ((debris.one_opening, "one"), (debris.two_openings, "two"))),
        modifiers(Modifier(-short, f"{counted(short, 'man', 'men')} short", "CA-9") if short > 0 else None),
    )


def seek_debris(state: State, command: SeekDebris, umpire: Umpire) -> None:
    """CA-9: the party rolls, and the rest cut loopholes. Both results go to their default places (CA-10)."""
    company = len(state.men)
    require(0 <= command.party <= company, f"The party must be of 0 to {company} men.", "CA-9")
    state.stack.pop()
    roll = umpire.roll(debris_check(state.terms, command.party)) if command.party else None
    state.debris = _BARRICADES[roll.outcome] if roll else 0
    state.cutters = company - command.party
    state.barricades = list(dict.fromkeys(state.terms.scenario.setup.barricades))[: state.debris]
    state.loopholes = _shared_out(state.cutters, state.terms.scenario.setup.loopholes)
    if roll:
        text = f"{counted(command.party, 'man', 'men')} {verb(command.party, 'search')} for debris"
        found = f"enough for {counted(state.debris, 'barricade')}" if state.debris else "they find nothing"
        umpire.report("debris", text, "CA-9", note=found, side=FRENCH, roll=roll)
    text = f"{counted(state.cutters, 'man', 'men')} {verb(state.cutters, 'cut')} loopholes"
    umpire.report("loopholes", text, "CA-9", side=FRENCH, count=state.cutters)


def _shared_out(count: int, shares: dict[str, int]) -> dict[str, int]:
    """`count` loopholes in proportion to the scenario's default."""
    cut = {section: 0 for section, share in shares.items() if share}
    for _ in range(count if cut else 0):
        cut[min(cut, key=lambda section: (cut[section] + 0.5) / shares[section])] += 1
    return cut


def barricade(state: State, command: Barricade, umpire: Umpire) -> None:
    openings = list(dict.fromkeys(command.openings))
    require(set(openings) <= set(state.terms.openings), "Only a gate or a breach can be barricaded.", "CA-9")
    enough = f"There is debris for only {counted(state.debris, 'barricade')}." if state.debris else ""
    require(len(openings) <= state.debris, enough or "There is no debris for a barricade.", "CA-9")
    state.barricades = openings


def cut_loopholes(state: State, command: CutLoopholes, umpire: Umpire) -> None:
    section = section_named(state, command.section)
    require(section.id in state.terms.loophole_sections, f"{capitalised(str(section))} has no outer wall.", "CA-9")
    elsewhere = sum(count for name, count in state.loopholes.items() if name != section.id)
    require(command.count >= 0, "There is no loophole there to give up.", "CA-9")
    reason = f"Each man cuts one loophole, {state.cutters} in all: give one up elsewhere first."
    require(elsewhere + command.count <= state.cutters, reason, "CA-9")
    state.loopholes[section.id] = command.count


def deploy(state: State, command: Deploy, umpire: Umpire) -> None:
    section = section_named(state, command.section)
    men = [man for man in men_named(state, command.men) if man.section != section.id]
    require(men, "Name someone who is not there already.", "CA-10")
    require_room(state, FRENCH, section.id, len(men))
    for man in men:
        man.section = section.id


def confirm(state: State, command: Done, umpire: Umpire) -> None:
    state.stack.pop()
    blocked = listed(str(state.terms.ways[opening]) for opening in state.barricades)
    note = f"They barricade {blocked}." if blocked else ""
    umpire.report("deployed", "The company takes its posts", "CA-10", note=note, side=FRENCH)
    _find_snipers(state, umpire)


def _find_snipers(state: State, umpire: Umpire) -> None:
    """Men set up with the snipers, or over their heads, find them and start further out instead (CA-11)."""
    for place in state.terms.hiding_places:
        men = [man for storey in state.terms.ground.storeys(place) for man in state.men_in(storey)]
        if not men:
            continue
        if state.lurking == place:
            rear = state.section(state.section(place).mexican_rear[0])
            for man in men:
                man.section = rear.id
            snipers.reveal(state, place, umpire)
            text = f"{party(state, men)} {verb(len(men), 'start')} in {rear} instead"
            umpire.report("displaced", text, "CA-11", side=FRENCH, section=rear.id)
        snipers.search(state, place, umpire)
