"""The Legion's duties: the wounded, the officers' bodies and the flames."""

from collections.abc import Collection
from math import ceil
from random import Random

from game.ai.camerone.agenda import Agenda
from game.ai.camerone.doctrine import Doctrine
from game.ai.camerone.french_orders import Detail, exits
from game.ai.camerone.outlook import neighbours, standing
from game.rules.camerone import care, gallantry
from game.rules.camerone.commands import BeatFlames, NameHospital
from game.rules.camerone.ground import Role
from game.rules.camerone.orders.french_moves import beat_flames, refuge, routes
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
        men = detail.free(name)
        lying = detail.lying(name)
        leaving = men if state.blazes[name] is Blaze.ABLAZE or len(lying) >= len(men) else men[: len(lying)]
        if leaving and (to := _safest(detail, exits(state, name))):
            why = f"{state.section(name)} is burning, and will fall on anyone left in it"
            detail.send(leaving, to, why, [] if state.holds(MEXICANS, to) else lying)
        if state.blazes[name] is Blaze.ALIGHT:
            _fetch(detail, name, sum(man.id not in detail.borne for man in lying))


def bring_in_officers(detail: Detail, sections: Collection[str]) -> None:
    """To the hospital if there is time, for an outbuilding may burn down over them; else to the nearest roof."""
    state = detail.state
    for officer in gallantry.unsheltered_officers(state):
        if officer.section not in sections or officer not in detail.lying(officer.section):
            continue
        ways, moves = routes(state, officer.section), officer.fate_turn + gallantry.TURNS_OF_GRACE - state.turn + 1
        goal = refuge(state, officer.section, hospital=len(ways.get(state.hospital, ())) <= moves)
        if not (bearers := _least_missed(detail, officer.section)[:1]):
            _fetch(detail, officer.section, 1)
        elif goal and not state.holds(MEXICANS, ways[goal][0]):
            why = f"{state.terms.surname(officer.id)}'s body must be brought under cover, or it earns a reproach"
            detail.send(bearers, ways[goal][0], why, [officer])


def bring_in_wounded(detail: Detail, sections: Collection[str]) -> None:
    """Helpless men are carried in before their wall can fall, and any man from where he would bleed (CA-33)."""
    state = detail.state
    for name in dict.fromkeys(man.section for man in state.men if man.alive and not man.mobile and man.section):
        if name not in sections or gallantry.is_shelter(state, name):
            continue
        exposed = stays_open(state, name)
        for man in detail.lying(name):
            bearers = _least_missed(detail, name)
            wanted = exposed or (man.wounds == HELPLESS and len(detail.expected(name)) > 1)
            if man.alive and wanted and bearers and (to := _next_stage(detail, man)):
                plight = "would bleed" if exposed else "lies helpless"
                why = f"{state.terms.surname(man.id)} {plight} at {state.section(name)}, so he is carried away"
                detail.send(bearers[:1], to, why, [man])
        if not exposed and not any(man.mobile for man in state.men_in(name)):
            _fetch(detail, name, sum(man.wounds == HELPLESS for man in detail.lying(name)))


def stays_open(state: State, section: str) -> bool:
    """Whether a casualty there will be in the open once the Mexicans have taken their morale test."""
    on_a_wall = state.section(section).role is Role.WALL
    return bool(standing(state, section)) if on_a_wall else care.in_the_open(state, section)


def _next_stage(detail: Detail, man: Man) -> str | None:
    """Where to carry a casualty now: towards the hospital if he will live to reach it, or else next door."""
    state = detail.state
    sound = state.hospital and gallantry.is_shelter(state, state.hospital)
    route = routes(state, man.section).get(state.hospital, ()) if sound else ()
    stops = route[man.serious_turn == state.turn :]  # He does not bleed in the turn in which he was hit.
    safe = not any(care.in_the_open(state, name) or state.burning(name) for name in stops)
    if route and safe and not state.holds(MEXICANS, route[0]) and detail.space(route[0]):
        return route[0]
    to = _safest(detail, [to for to in exits(state, man.section) if not state.holds(MEXICANS, to)])
    if to is None or gallantry.is_shelter(state, to):
        return to
    return to if care.in_the_open(state, man.section) and not care.in_the_open(state, to) else None


def open_hospital(agenda: Agenda) -> None:
    """The hospital goes where most of the wounded are, if that is much better than where it is."""
    state = agenda.state
    sound = {name: _patients(state, name) for name in state.terms.sections if gallantry.is_shelter(state, name)}
    best = max(sound, key=sound.__getitem__, default=None)
    if best and sound[best] > (sound[state.hospital] + 2 if state.hospital in sound else 0):
        agenda.because(f"{state.section(best)} shelters the most wounded, so it becomes the hospital")
        agenda.attempt(NameHospital(best))


def keep_orderlies(detail: Detail) -> None:
    state = detail.state
    if state.hospital and gallantry.is_shelter(state, state.hospital):
        wanted = ceil(_patients(state, state.hospital) / state.terms.tunables.patients_per_orderly)
        fit = [man for man in _least_missed(detail, state.hospital) if not man.wounds]
        detail.send(fit[:wanted], state.hospital, "the wounded need orderlies")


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
            why = f"the casualties in {state.section(section)} need bearers"
            detail.send(men[: min(wanted, len(men) // 2)], section, why)
