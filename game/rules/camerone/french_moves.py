"""How the French move and carry (CA-12, CA-15, CA-17, CA-32)."""

from collections.abc import Sequence

from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.rules.camerone import gallantry, snipers
from game.rules.camerone.commands import FallBack, March
from game.rules.camerone.ground import Kind
from game.rules.camerone.naming import men_named, party, section_named, verb, way_named
from game.rules.camerone.passage import contested, pass_through, require_room, ways_from, width_left
from game.rules.camerone.retreat import open_rears
from game.rules.camerone.state import FRENCH, MEXICANS, Man, Phase, State
from game.wording import capitalised, listed


def has_moved(state: State, man: Man) -> bool:
    """Whether the man's move is spent, by him or, once the first French move is over, by his squad."""
    if man.moved or man.carried:
        return True
    return state.terms.squad_of[man.id] in state.early_squads and state.phase is not Phase.FRENCH_MOVE


def hindrance(state: State, man: Man) -> tuple[str, str] | None:
    """Why a man cannot move now, with the rule; None if he can."""
    name, squad = state.terms.surname(man.id), state.terms.squad_of[man.id]
    if not man.mobile:
        return f"{name} cannot move by himself.", "CA-31"
    if man.moved or man.carried:
        return f"{name} has moved this turn.", "CA-15"
    if has_moved(state, man):
        return f"{state.terms.squads[squad].name} moved in the first French move.", "CA-12"
    return None


def may_move(state: State, man: Man) -> bool:
    return man.mobile and not has_moved(state, man)


def may_be_carried(man: Man) -> bool:
    return man.wounds > 0 and not (man.prisoner or man.moved or man.carried)


def movers(state: State, ids: Sequence[int]) -> list[Man]:
    """The men that a command names, who must be free to move, and together."""
    men = men_named(state, ids)
    require(men, "Nobody is named to move.", "CA-15")
    for man in men:
        if why := hindrance(state, man):
            raise IllegalCommand(*why)
    require(
        all(man.section == men[0].section for man in men), "Men who move together must start together.", "CA-15"
    )
    return men


def spend_move(state: State, men: Sequence[Man]) -> None:
    """Once one man has moved in the first French move, his whole squad has lost its reserve move (CA-15)."""
    for man in men:
        man.moved = True
        squad = state.terms.squad_of[man.id]
        if state.phase is Phase.FRENCH_MOVE and squad not in state.early_squads:
            state.early_squads.append(squad)


def march(state: State, command: March, umpire: Umpire) -> None:
    """CA-15: a man goes along one link in a turn, unless he begins among enemies."""
    men = movers(state, command.men)
    origin, way = men[0].section, way_named(state, command.way)
    require(origin in way.ends, f"That link does not lead from {state.section(origin)}.", "CA-15")
    require(way.kind is not Kind.CLIMB, "Only Mexicans scale the walls.", "CA-6")
    require(not state.holds(MEXICANS, origin), "With Mexicans among them, they can only stay or retreat.", "CA-15")
    to = way.beyond(origin)
    carried = _burdens(state, men, command.carry, to)
    require_room(state, FRENCH, to, len(men) + sum(man.fighting for man in carried))
    left_behind = gallantry.abandoned(state, men, carried)  # Judged by the order given, whatever they run into.
    if snipers.walk_in(state, to, umpire):  # CA-11
        men, carried = men[: width_left(state, FRENCH, way, to)], []
    pass_through(state, FRENCH, way, to, len(men))
    crossing = way.id if contested(state, FRENCH, way, to) else ""
    for man in men:
        man.crossing = crossing
    doing = "charge into" if state.holds(MEXICANS, to) else "go to"
    _go(state, men, carried, to, doing, umpire, way.id)
    _reproach(state, left_behind, umpire)


def fall_back(state: State, command: FallBack, umpire: Umpire) -> None:
    """CA-15: a retreat, to any rear that is not barred. It heeds neither width nor room."""
    men = movers(state, command.men)
    origin, to = men[0].section, section_named(state, command.to)
    require(state.holds(MEXICANS, origin), "There is no enemy to retreat from.", "CA-15")
    rears = open_rears(state, FRENCH, origin)
    choice = listed((str(state.section(rear)) for rear in rears), "or")
    require(to.id in rears, f"They can retreat only to {choice}." if rears else "They have no retreat.", "CA-15")
    carried = _burdens(state, men, command.carry, to.id)
    left_behind = gallantry.abandoned(state, men, carried)
    if snipers.walk_in(state, to.id, umpire):  # CA-11
        spend_move(state, men)  # Or those who are stopped could follow at once, as a retreat heeds no width.
        links = [way for way in ways_from(state, origin) if way.beyond(origin) == to.id]
        men, carried = men[: max((way.width or len(men) for way in links), default=len(men))], []
    _go(state, men, carried, to.id, "fall back to", umpire, None)
    _reproach(state, left_behind, umpire)


def _burdens(state: State, men: list[Man], ids: Sequence[int], to: str) -> list[Man]:
    """CA-32: each man may carry one wounded comrade or body, but not in among Mexicans."""
    carried = men_named(state, ids)
    require(len(carried) <= len(men), "A man can carry only one comrade.", "CA-32")
    for man in carried:
        name = state.terms.surname(man.id)
        require(man.wounds and man not in men, f"{name} is on his own feet.", "CA-32")
        require(man.section == men[0].section, f"{name} is not there to be carried.", "CA-32")
        require(may_be_carried(man), f"{name} has been moved this turn already.", "CA-32")
    reason = f"Nobody can be carried into {state.section(to)} while Mexicans are there."
    require(not (carried and state.holds(MEXICANS, to)), reason, "CA-32")
    return carried


def _go(
    state: State, men: list[Man], carried: list[Man], to: str, doing: str, umpire: Umpire, way: str | None
) -> None:
    origin = men[0].section
    spend_move(state, men)
    for man in carried:
        man.carried = True
    for man in men + carried:
        man.section = to
    text = f"{capitalised(party(state, men))} {verb(len(men), doing)} {state.section(to)}"
    note = f"carrying {listed(state.terms.surname(man.id) for man in carried)}" if carried else ""
    rule = "CA-32" if carried else "CA-15"
    umpire.report("move", text, rule, note=note, side=FRENCH, origin=origin, section=to, way=way, count=len(men))


def _reproach(state: State, left_behind: list[Man], umpire: Umpire) -> None:
    for man in left_behind:
        if not any(other.mobile for other in state.men_in(man.section)):  # Snipers may have stopped some going.
            gallantry.reproach(state, man, f"was left lying in {state.section(man.section)}", umpire)
