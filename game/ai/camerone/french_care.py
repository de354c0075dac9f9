"""The Legion's duties: the wounded, the officers' bodies and the flames."""

from math import ceil
from random import Random

from game.ai.camerone.doctrine import Doctrine
from game.ai.camerone.french_orders import Detail, exits
from game.ai.camerone.outlook import neighbours
from game.rules.camerone import care, gallantry
from game.rules.camerone.commands import BeatFlames, NameHospital
from game.rules.camerone.ground import Role
from game.rules.camerone.orders.french_moves import beat_flames, refuge, routes
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.state import HELPLESS, MEXICANS, Blaze, Man, State


def moves_now(state: State, doctrine: Doctrine) -> bool:
    """Whether this is the French move in which the level does its everyday moving."""
    return (state.step == "french_reserve") == doctrine.holds_reserve


def beating(state: State, doctrine: Doctrine, rng: Random) -> BeatFlames | None:
    alight = [name for name in state.terms.sections if state.blazes.get(name) is Blaze.ALIGHT]
    if not alight or not moves_now(state, doctrine) or rng.random() >= doctrine.care:
        return None
    return next(filter(None, (beat_flames(state, name) for name in alight)), None)


def leave_flames(detail: Detail) -> None:
    """Everyone comes out of a section that is ablaze, and the casualties out of one that soon will be."""
    state = detail.state
    for name in filter(state.burning, state.terms.sections):
        lying, men = detail.lying(name), detail.free(name)
        leaving = men if state.blazes[name] is Blaze.ABLAZE or len(lying) >= len(men) else men[: len(lying)]
        if leaving and (to := _safest(detail, exits(state, name))):
            detail.send(leaving, to, [] if state.holds(MEXICANS, to) else lying)
        if state.blazes[name] is Blaze.ALIGHT:
            _fetch(detail, name, len(detail.lying(name)))


def bring_in_officers(detail: Detail) -> None:
    state = detail.state
    for officer in gallantry.unsheltered_officers(state):
        if officer not in detail.lying(officer.section):
            continue
        bearers = _least_missed(detail, officer.section)[:1]
        goal = refuge(state, officer.section, hospital=False)
        if not bearers:
            _fetch(detail, officer.section, 1)
        elif goal and not state.holds(MEXICANS, to := routes(state, officer.section)[goal][0]):
            detail.send(bearers, to, [officer])


def bring_in_wounded(detail: Detail) -> None:
    """Men who would bleed are taken where they will not, and helpless men to a sound building if one is near."""
    state = detail.state
    for name in dict.fromkeys(man.section for man in state.men if man.alive and not man.mobile and man.section):
        exposed = care.in_the_open(state, name)
        lying = [man for man in detail.lying(name) if man.alive and (exposed or man.wounds == HELPLESS)]
        if not lying or gallantry.is_shelter(state, name):
            continue
        to = _safest(detail, [to for to in exits(state, name) if not state.holds(MEXICANS, to)])
        if to and (gallantry.is_shelter(state, to) or (exposed and not care.in_the_open(state, to))):
            bearers = _least_missed(detail, name)
            spared = len(bearers) if exposed else len(bearers) // 3
            detail.send(bearers[: min(spared, len(lying))], to, lying)
        if exposed and state.section(name).role is not Role.WALL and not state.holds(MEXICANS, name):
            _fetch(detail, name, sum(man.alive and man.wounds < HELPLESS for man in detail.lying(name)))


def open_hospital(proposal: Proposal) -> None:
    """The hospital goes where most of the wounded are, if that is much better than where it is."""
    state = proposal.state
    sound = {name: _patients(state, name) for name in state.terms.sections if gallantry.is_shelter(state, name)}
    best = max(sound, key=sound.__getitem__, default=None)
    if best and sound[best] > (sound[state.hospital] + 2 if state.hospital in sound else 0):
        proposal.attempt(NameHospital(best))


def keep_orderlies(detail: Detail) -> None:
    state = detail.state
    if state.hospital and gallantry.is_shelter(state, state.hospital):
        wanted = ceil(_patients(state, state.hospital) / state.terms.tunables.patients_per_orderly)
        fit = [man for man in _least_missed(detail, state.hospital) if not man.wounds]
        detail.send(fit[:wanted], state.hospital)


def _patients(state: State, section: str) -> int:
    return sum(bool(man.wounds) and man.alive and not man.healed for man in state.men_in(section))


def _least_missed(detail: Detail, section: str) -> list[Man]:
    return sorted(detail.free(section), key=lambda man: man.rounds)


def _safest(detail: Detail, sections: list[str]) -> str | None:
    state = detail.state

    def risks(name: str) -> tuple[bool, ...]:
        return (
            state.section(name).outside,
            state.holds(MEXICANS, name),
            state.burning(name),
            care.in_the_open(state, name),
            not state.is_building(name),
            name != state.hospital,
        )

    return min(filter(detail.space, sections), key=risks, default=None)


def _fetch(detail: Detail, section: str, bearers: int) -> None:
    """Sends men from next door, to carry out in the next turn those who lie there."""
    state = detail.state
    if state.holds(MEXICANS, section):
        return
    for name in neighbours(state, section):
        wanted = bearers - sum(man.mobile for man in detail.expected(section))
        if wanted > 0 and section in exits(state, name):
            men = _least_missed(detail, name)
            detail.send(men[: min(wanted, len(men) // 2)], section)
