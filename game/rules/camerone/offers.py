"""Some legal commands of every kind that is open now. Any smaller number of the same men may go as well."""

from collections.abc import Callable, Iterator
from itertools import combinations

from game.engine.commands import Command, Done
from game.rules.camerone import arrivals, blazes, mexican_fire, morale, works
from game.rules.camerone import commands as c
from game.rules.camerone.french_moves import may_be_carried, may_move
from game.rules.camerone.ground import Role
from game.rules.camerone.mexican_moves import HANDS, bar_to, lifts_left, ready
from game.rules.camerone.passage import capacity, room_left, ways_from
from game.rules.camerone.retreat import open_rears
from game.rules.camerone.sequence import FIRE_STOPS, FRENCH_MOVES
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, Man, State
from game.rules.camerone.volley import sections_that_bear


def offers(state: State) -> list[Command]:
    return [command for source in _SOURCES[state.step] for command in source(state)]


def _done(state: State) -> Iterator[Command]:
    yield Done()


def _hiding_places(state: State) -> Iterator[Command]:
    return (c.HideSnipers(section) for section in state.terms.hiding_places)


def _debris_parties(state: State) -> Iterator[Command]:
    return (c.SeekDebris(party) for party in range(min(state.terms.tables.debris.full_party, len(state.men)) + 1))


def _parties(state: State, men: list[Man]) -> list[tuple[str, tuple[int, ...]]]:
    """These men by section and squad."""
    parties: dict[tuple[str, int], list[int]] = {}
    for man in men:
        parties.setdefault((man.section, state.terms.squad_of[man.id]), []).append(man.id)
    return [(section, tuple(ids)) for (section, _), ids in parties.items()]


def _preparations(state: State) -> Iterator[Command]:
    terms = state.terms
    for origin, men in _parties(state, state.men):
        for section in terms.sections:
            if section != origin and (room := room_left(state, FRENCH, section)):
                yield c.Deploy(men[:room], section)
    if state.debris:
        yield from (c.Barricade(openings) for openings in combinations(terms.openings, state.debris))
    spare = state.cutters - sum(state.loopholes.values())
    for section in terms.loophole_sections:
        cut = state.loopholes.get(section, 0)
        yield from (
            c.CutLoopholes(section, count) for count in dict.fromkeys((cut // 2, cut + spare)) if count != cut
        )


def _hospitals(state: State) -> Iterator[Command]:
    sections = state.terms.sections
    return (c.NameHospital(name) for name in sections if state.is_building(name) and name != state.hospital)


def _french_moves(state: State) -> Iterator[Command]:
    free = [man for man in state.men if may_move(state, man)]
    for section, men in _parties(state, free):
        burdens = tuple(man.id for man in state.men_in(section) if not man.mobile and may_be_carried(man))[:1]
        if state.holds(MEXICANS, section):
            for rear in open_rears(state, FRENCH, section):
                yield c.FallBack(men, rear)
                if burdens and not state.holds(MEXICANS, rear):
                    yield c.FallBack(men, rear, burdens)
            continue
        for way in ways_from(state, section):
            to = way.beyond(section)
            if most := capacity(state, FRENCH, way, to):
                yield c.March(men[:most], way.id)
                if burdens and most > 1 and not state.holds(MEXICANS, to):
                    yield c.March(men[: most - 1], way.id, burdens)
    beaters = state.terms.tables.works.beaters
    for section in dict.fromkeys(man.section for man in free):
        here = tuple(man.id for man in free if man.section == section)
        if len(here) >= beaters:
            yield from (c.BeatFlames(here[:beaters], alight) for alight in blazes.flames_in_reach(state, section))


def _volleys(state: State) -> Iterator[Command]:
    for target in state.terms.sections:
        if state.holds(MEXICANS, target):
            can_break = morale.counting(state) and state.force_in(target) and morale.hits_to_break(state, target)
            for section in sections_that_bear(state, target):
                sources = (c.Source(section),)
                if can_break:
                    yield c.Fire(target, sources, c.Until.BREAK)
                yield c.Fire(target, sources, c.Until.CLEAR)
                yield c.Fire(target, sources, c.Until.CLEAR, len(state.french_in(section)))


def _arrivals(state: State) -> Iterator[Command]:
    for section in state.terms.ground.having(Role.APPROACH):
        for arm in (Arm.FOOT, Arm.MOUNTED):
            if count := arrivals.may_arrive(state, section, arm):
                yield c.Arrive(section, arm, count)


def _mexican_moves(state: State) -> Iterator[Command]:
    for section in state.terms.sections:
        if section not in state.mexicans and section != state.lurking:
            continue
        rears = open_rears(state, MEXICANS, section) if state.holds(FRENCH, section) else []
        for arm in Arm:
            for stance in c.Stance:
                if not (count := ready(state, section, [arm], stance)):
                    continue
                for way in ways_from(state, section):
                    most = min(count, capacity(state, MEXICANS, way, way.beyond(section)))
                    if most and not bar_to(state, section, way, arm, stance):
                        yield c.Advance(section, way.id, arm, most, stance)
                yield from (c.Withdraw(section, rear or None, arm, count, stance) for rear in rears)
        if horsemen := ready(state, section, [Arm.MOUNTED], c.Stance.FRESH):
            yield c.Dismount(section, horsemen)
        for job in works.jobs_at(state, section):
            if works.hands(state, section) >= works.party_size(state, job.task):
                yield c.SetWork(job.task, job.target, section)


def _climbs(state: State) -> Iterator[Command]:
    for climb in state.terms.ground.climbs:
        face, wall = climb.ends
        if state.holds(FRENCH, face):
            continue
        teams = ready(state, face, HANDS, c.Stance.FRESH) // (state.terms.tables.lifters + 1)
        for arm in HANDS:
            most = min(ready(state, face, [arm], c.Stance.FRESH), room_left(state, MEXICANS, wall))
            if lifted := min(most, teams, lifts_left(state, climb)):
                yield c.Scale(climb.id, arm, lifted)
            if pulled := min(most, ready(state, wall, HANDS, c.Stance.ON_TOP)):
                yield c.PullUp(climb.id, arm, pulled)


def _salvos(state: State) -> Iterator[Command]:
    return (salvo.order for salvo in mexican_fire.salvos(state))


_SOURCES: dict[str, tuple[Callable[[State], Iterator[Command]], ...]] = {
    "hide_snipers": (_hiding_places,),
    "debris": (_debris_parties,),
    "deploy": (_preparations, _hospitals, _done),
    "mexican_move": (_arrivals, _mexican_moves, _climbs, _done),
    "mexican_fire": (_salvos, _done),
    **dict.fromkeys(FRENCH_MOVES, (_french_moves, _hospitals, _volleys, _done)),
    **dict.fromkeys(FIRE_STOPS, (_volleys, _done)),
}
