"""Bleeding, prisoners, the hospital and cartridges (CA-33 to CA-35), and who is at risk of neglect (CA-39)."""

from game.engine.checks import Check
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.camerone import gallantry
from game.rules.camerone.commands import NameHospital
from game.rules.camerone.french_moves import may_be_carried
from game.rules.camerone.ground import Role
from game.rules.camerone.naming import section_named
from game.rules.camerone.state import FRENCH, HELPLESS, MEXICANS, SERIOUS, Cause, Man, State
from game.rules.camerone.tables import SUCCEEDS, succeeds_on
from game.rules.camerone.wounds import condition, wound
from game.wording import capitalised, counted


def in_the_open(state: State, section: str) -> bool:
    """CA-33: the buildings shelter a casualty, and so does a wall with no Mexicans at it."""
    if state.section(section).role is Role.WALL:
        return state.holds(MEXICANS, section)
    return not state.is_building(section)


def bleeders(state: State) -> list[Man]:
    """Those who would bleed if the turn ended now. Nobody does in the turn in which he came to three wounds."""
    least = SERIOUS if state.terms.options.bleeding == "serious" else 1
    return [
        man
        for man in state.men
        if least <= man.wounds <= HELPLESS
        and not man.prisoner
        and man.serious_turn != state.turn
        and in_the_open(state, man.section)
    ]


def bleed(state: State, umpire: Umpire) -> None:
    """CA-33: a casualty who lies in the open gains a wound every turn."""
    neglected = [man for man in _dying_near_help(state) if man.id in state.warned]
    for man in bleeders(state):
        wound(state, man, 1, Cause.BLEEDING)
        text = f"{state.terms.surname(man.id)} bleeds in {state.section(man.section)}"
        umpire.report("wound", text, "CA-33", note=condition(man), side=FRENCH, man=man.id, wounds=1)
    for man in neglected:
        gallantry.reproach(state, man, "bled to death with help at hand", umpire)


def take_prisoners(state: State, umpire: Umpire) -> None:
    """CA-33: the helpless, where there are Mexicans and no fighting Frenchman."""
    for man in state.men:
        section = man.section
        if man.wounds == HELPLESS and state.holds(MEXICANS, section) and not state.holds(FRENCH, section):
            man.prisoner, man.section, man.fate_turn, man.fate_section = True, "", state.turn, section
            text = f"{state.terms.surname(man.id)} is taken prisoner"
            umpire.report("prisoner", text, "CA-33", side=MEXICANS, man=man.id, section=section)


def name_hospital(state: State, command: NameHospital, umpire: Umpire) -> None:
    """CA-34: any one building, named at the set-up or in either move."""
    section = section_named(state, command.section)
    require(state.is_building(section.id), "The hospital must be a building.", "CA-34")
    require(state.hospital != section.id, f"{capitalised(str(section))} is the hospital already.", "CA-34")
    state.hospital = section.id
    umpire.report("hospital", f"{capitalised(str(section))} is now the hospital", "CA-34", side=FRENCH)


def patients(state: State) -> list[Man]:
    """CA-34: those who would be tended if the turn ended now, worst first."""
    hospital = state.hospital
    if not hospital or state.holds(MEXICANS, hospital) or state.burning(hospital):
        return []
    inmates = state.men_in(hospital)
    orderlies = sum(not (man.wounds or man.moved or man.fired or man.fought) for man in inmates)
    wounded = sorted(
        (man for man in inmates if man.wounds and man.alive and not man.healed), key=lambda m: -m.wounds
    )
    return wounded[: orderlies * state.terms.tunables.patients_per_orderly]


def tend(state: State, umpire: Umpire) -> None:
    """CA-34: each patient rolls to lose one wound, which he can do only once in the battle."""
    for man in patients(state):
        roll = umpire.roll(Check("CA-34", succeeds_on(state.terms.tables.recovery)))
        note = "no change"
        if roll.outcome == SUCCEEDS:
            man.wounds -= 1
            man.healed = True
            note = f"he rallies, to {counted(man.wounds, 'wound')}" if man.wounds else "he is fit again"
        text = f"{state.terms.surname(man.id)} is tended"
        umpire.report("tend", text, "CA-34", note=note, side=FRENCH, roll=roll, man=man.id)


def share_rounds(state: State, umpire: Umpire) -> None:
    """CA-35: each round of the fallen goes to whichever fighting man there has a rifle and the fewest."""
    if state.terms.options.share_ammunition == "none":
        return
    riflemen = [man for man in state.men if not (state.terms.roster[man.id].officer or man.prisoner)]
    givers = [man for man in riflemen if man.rounds and not (man.fighting and man.armed)]
    for section in dict.fromkeys(man.section for man in givers):
        takers = [man for man in riflemen if man.section == section and man.fighting and man.armed]
        if not takers or state.holds(MEXICANS, section):
            continue
        rounds = 0
        for giver in (man for man in givers if man.section == section):
            rounds, giver.rounds = rounds + giver.rounds, 0
        for _ in range(rounds):
            min(takers, key=lambda man: man.rounds).rounds += 1
        text = f"{counted(rounds, 'cartridge')} of the fallen shared out in {state.section(section)}"
        umpire.report("share", text, "CA-35", side=FRENCH, section=section, count=rounds)


def at_risk(state: State) -> list[Man]:
    """Those for whom a reproach falls if the turn ends as things stand: dead officers, then the dying (CA-39)."""
    return gallantry.neglected_officers(state) + _dying_near_help(state)


def coming_risk(state: State) -> list[Man]:
    """Those at risk whom nobody will be free to carry in the reserve move, if the first move ends now."""
    squad_of = state.terms.squad_of
    manned = {man.section for man in state.men if man.mobile and squad_of[man.id] not in state.early_squads}
    return [man for man in at_risk(state) if not (man.section in manned and may_be_carried(man))]


def note_risk(state: State, umpire: Umpire) -> None:
    """The French have had their last move, so nothing that happens later in the turn is held against them."""
    state.warned = [man.id for man in at_risk(state)]


def _dying_near_help(state: State) -> list[Man]:
    dying = (man for man in bleeders(state) if man.wounds == HELPLESS)
    return [man for man in dying if gallantry.help_is_near(state, man) and gallantry.can_be_wronged(state, man)]
