"""Who fights whom: chains of touching enemies, and the Texans who join them (AL-31)."""

from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, ladders, naming, touch
from game.rules.alamo.commands import Join
from game.rules.alamo.state import TEXANS, Fight, Figure, Ladder, State, climber_id, in_column, on_ladder, unit_of
from game.wording import capitalised


def find_fights(state: State) -> tuple[Fight, ...]:
    pairs = list(touch.contacts(state))
    for texan, mexican in list(pairs):
        if in_column(mexican):
            pairs += [
                (texan, each.id) for each in bodies.column_figures(state.units[unit_of(mexican)])[: bodies.FILES]
            ]
    crowded_out = _crowded_out(state, sorted({mexican for _, mexican in pairs}))
    pairs = [pair for pair in pairs if pair[1] not in crowded_out]
    engaged = {texan for texan, _ in pairs}
    pairs += [pair for pair in ladders.bound_to_fight(state).items() if pair[0] not in engaged]
    chains: list[tuple[set[int], set[int]]] = []
    for texan, mexican in pairs:
        linked = [chain for chain in chains if texan in chain[0] or mexican in chain[1]]
        chains = [chain for chain in chains if chain not in linked]
        chains.append(({texan}.union(*(c[0] for c in linked)), {mexican}.union(*(c[1] for c in linked))))
    fights = sorted(Fight(tuple(sorted(texans)), tuple(sorted(mexicans))) for texans, mexicans in chains)
    fighting = {mexican for fight in fights for mexican in fight.mexicans}
    climbers = [climber_id(unit.id) for unit in state.units.values() if unit.climber]
    return (*fights, *(Fight((), (number,)) for number in climbers if number not in fighting))


def _crowded_out(state: State, mexicans: list[int]) -> set[int]:
    """Those beyond the limit of a gap, who are the farthest from a Texan."""
    in_gaps: dict[tuple[int, int], list[Figure]] = {}
    for number in mexicans:
        if gap := touch.gap_of(state, number):
            in_gaps.setdefault(gap, []).append(bodies.figure(state, number))
    return {
        figure.id
        for (_, limit), figures in in_gaps.items()
        for figure in sorted(figures, key=lambda each: bodies.nearest_gap(each, state.texans.values()))[limit:]
    }


def may_join(state: State, seat: str) -> dict[int, dict[int, float]]:
    """For each of a seat's unengaged Texans, the fights that he may join and his distance from each."""
    engaged = {texan for fight in state.fights for texan in fight.texans}
    enemies = [[bodies.figure(state, number) for number in fight.mexicans] for fight in state.fights]
    found: dict[int, dict[int, float]] = {}
    for man in state.terms.men_of(state, seat) if state.fights else ():
        if man.id not in engaged:
            for number, fight in enumerate(state.fights):
                distance = bodies.nearest_gap(man, enemies[number])
                if distance <= state.terms.support and not _opposes_another(state, man.id, fight):
                    found.setdefault(man.id, {})[number] = distance
    return found


def _opposes_another(state: State, texan: int, fight: Fight) -> bool:
    opposed = state.units.get(state.opposing[texan]) if texan in state.opposing else None
    if opposed is None or opposed.ladder != Ladder.UP or not all(map(on_ladder, fight.mexicans)):
        return False
    return climber_id(opposed.id) not in fight.mexicans


def default_joins(state: State, seat: str, to_each: int = 2) -> Join:
    """The nearest men, up to `to_each` for each Mexican. Heroes come last, and never to fight alone."""
    roster, free = state.terms.roster, may_join(state, seat)
    sizes = [len(fight.texans) for fight in state.fights]
    candidates = sorted(
        (roster[man].hero, distance, man, fight)
        for man, fights in free.items()
        for fight, distance in fights.items()
    )
    joining: dict[int, int] = {}
    for share in range(1, to_each + 1):  # so that no ladder is left unopposed while another has men to spare
        for hero, _, man, fight in candidates:
            mexicans = len(state.fights[fight].mexicans)
            if man not in joining and (mexicans if hero else 0) <= sizes[fight] < share * mexicans:
                joining[man] = fight
                sizes[fight] += 1
    return Join(tuple(sorted(joining.items())))


def joiners(state: State) -> list[str]:
    seat = state.asked
    return [seat] if may_join(state, seat) else []


def join(state: State, command: Join, umpire: Umpire) -> None:
    seat = state.asked
    free, fights = may_join(state, seat), list(state.fights)
    for man, number in command.men:
        state.terms.own_texan(state, seat, man)
        require(number in free.pop(man, {}), "He is already engaged, or too far from that fight.", "AL-31")
        fights[number] = fights[number]._replace(texans=(*fights[number].texans, man))
    state.fights = tuple(fights)
    state.stack.pop()
    if men := [man for man, _ in command.men]:
        text = f"{capitalised(naming.men_name(state, men))} {naming.verb(men, 'join')} the fighting."
        umpire.report("join", text, "AL-31", side=TEXANS, figures=naming.write_ids(men))
