"""Gallantry, and the reproaches for want of it (CA-39)."""

from collections.abc import Sequence
from enum import StrEnum

from game.boards.zones import routes_from
from game.engine.umpire import Umpire
from game.rules.camerone.passage import closed, ways_from
from game.rules.camerone.retreat import open_rears
from game.rules.camerone.state import FRENCH, HELPLESS, MEXICANS, SERIOUS, Man, State

TURNS_OF_GRACE = 2  # for bringing in an officer's body


class Honour(StrEnum):
    WITH_HONOUR = "with honour"
    PLAIN = "plain"
    TARNISHED = "tarnished"


def honour(state: State, reproaches: int) -> Honour:
    if reproaches >= state.terms.scenario.victory.tarnished_at:
        return Honour.TARNISHED
    return Honour.PLAIN if reproaches else Honour.WITH_HONOUR


def can_be_wronged(state: State, man: Man) -> bool:
    """There are never two reproaches for the same man."""
    return state.terms.options.gallantry != "off" and man.id not in state.wronged


def reproach(state: State, man: Man, wrong: str, umpire: Umpire) -> None:
    if can_be_wronged(state, man):
        state.wronged.append(man.id)
        text = f"A reproach: {state.terms.surname(man.id)} {wrong}"
        stake = "a victory" if state.won_with is None else "a major victory, but the one already won stands"
        note = f"That makes {len(state.wronged)}; {state.terms.scenario.victory.tarnished_at} tarnish {stake}."
        umpire.report("reproach", text, "CA-39", note=note, side=FRENCH, man=man.id)


def help_is_near(state: State, man: Man) -> bool:
    """Whether a mobile Frenchman is in his section or the next, and a rescue could be made."""
    if closed(state, man.section):
        return False
    near = [man.section, *(way.beyond(man.section) for way in ways_from(state, man.section))]
    return any(other.mobile and other.section in near for other in state.men) and _can_be_sheltered(state, man)


def _can_be_sheltered(state: State, man: Man) -> bool:
    """Whether there is any way, clear of Mexicans, by which he could be carried into a building."""

    def onward(section: str) -> list[str]:
        besieged = state.holds(MEXICANS, section)
        beyond = (
            open_rears(state, FRENCH, section)
            if besieged
            else [w.beyond(section) for w in ways_from(state, section)]
        )
        return [to for to in beyond if not (closed(state, to) or state.holds(MEXICANS, to))]

    return any(is_shelter(state, section) for section in routes_from(man.section, onward))


def is_shelter(state: State, section: str) -> bool:
    """A building with neither Mexicans nor flames in it."""
    return state.is_building(section) and not state.holds(MEXICANS, section) and not state.burning(section)


def is_owed_carrying(state: State, man: Man) -> bool:
    """Whether he is seriously wounded, or a dead officer: carrying anyone else excuses nothing."""
    return not man.mobile and (man.alive or state.terms.roster[man.id].officer)


def abandoned(state: State, leaving: Sequence[Man], carried: Sequence[Man]) -> list[Man]:
    """The men who would be wronged if these left their section now."""
    section = leaving[0].section
    staying = [man for man in state.men_in(section) if man not in leaving and man not in carried]
    excused = any(is_owed_carrying(state, man) for man in carried)
    if excused or is_shelter(state, section) or any(man.mobile for man in staying):
        return []
    return [man for man in staying if SERIOUS <= man.wounds <= HELPLESS and can_be_wronged(state, man)]


def unsheltered_officers(state: State) -> list[Man]:
    """Dead officers who lie outside the buildings, and on whose account a reproach may yet fall."""
    return [
        man
        for man in state.men
        if not man.alive
        and state.terms.roster[man.id].officer
        and not state.is_building(man.section)
        and can_be_wronged(state, man)
    ]


def neglected_officers(state: State) -> list[Man]:
    """Those for whom the reproach falls if this turn ends as things stand."""
    due = [man for man in unsheltered_officers(state) if state.turn >= man.fate_turn + TURNS_OF_GRACE]
    return [man for man in due if help_is_near(state, man)]


def judge_officers(state: State, umpire: Umpire) -> None:
    for man in neglected_officers(state):
        if man.id in state.warned:
            reproach(state, man, "was never brought under cover", umpire)
