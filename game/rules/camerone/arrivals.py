"""Mexican arrivals and recycling (CA-3, CA-14)."""

from game.boards.zones import routes_from
from game.engine.commands import require
from game.engine.umpire import Umpire
from game.rules.camerone.commands import Arrive
from game.rules.camerone.ground import Role
from game.rules.camerone.naming import section_named, troops, verb
from game.rules.camerone.passage import require_room, room_left, ways_from
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, Band, Pace, State


def way_on(state: State) -> str:
    """Where the main body comes on: the entry, or the nearest approach free of French, if there is one."""
    entry = state.terms.ground.entry

    def onward(section: str) -> list[str]:
        return [way.beyond(section) for way in ways_from(state, section)]

    approaches = (name for name in routes_from(entry, onward) if state.section(name).role is Role.APPROACH)
    return next((name for name in approaches if not state.holds(FRENCH, name)), entry)


def only_replacements(state: State, section: str) -> bool:
    """Whether those who enter at this approach must be replacing losses."""
    entry = state.terms.ground.entry
    return section != entry and not state.holds(FRENCH, entry)


def scheduled(state: State, umpire: Umpire) -> None:
    """The first cavalry comes on turn 1, and the first infantry some time after it is sighted."""
    terms = state.terms
    mexicans, entry = terms.scenario.mexicans, way_on(state)
    if state.turn == 1:
        _enter(state, entry, Arm.MOUNTED, min(terms.tunables.first_cavalry, state.cavalry_pool), umpire)
    if state.turn == mexicans.infantry_sighted <= mexicans.infantry_arrives and state.infantry_pool:
        note = f"It is making for {state.section(entry)}, and arrives on turn {mexicans.infantry_arrives}."
        umpire.report("sighted", "Dust in the distance: infantry is in sight", "CA-14", note=note, side=MEXICANS)
    if state.turn == mexicans.infantry_arrives:
        _enter(state, entry, Arm.FOOT, min(terms.tunables.first_infantry, state.infantry_pool), umpire)


def on_board(state: State) -> int:
    return sum(state.force_in(section) for section in state.mexicans)


def _limits(state: State, section: str, arm: Arm) -> list[tuple[int, str]]:
    """Each limit on how many more may enter, with the reason for it."""
    terms, tunables = state.terms, state.terms.tunables
    pool = state.infantry_pool if arm is Arm.FOOT else state.cavalry_pool
    infantry_arrives, most = terms.scenario.mexicans.infantry_arrives, tunables.reinforcements
    limits = []
    if state.turn == 1:
        limits.append((0, "No more men can be called up on the first turn."))
    if arm is Arm.FOOT and state.turn <= infantry_arrives:
        limits.append((0, f"Only cavalry can be called up until turn {infantry_arrives + 1}."))
    limits += [
        (most - state.reinforced, f"Only {most} more men may enter in a turn."),
        (tunables.board_limit - on_board(state), f"The board holds {tunables.board_limit} Mexicans at most."),
        (pool, f"Only {pool} are left to bring on."),
    ]
    if only_replacements(state, section):
        entry = state.section(terms.ground.entry)
        limits.append((state.unreplaced, f"Only men who replace losses may enter here; the rest come by {entry}."))
    return limits


def may_arrive(state: State, section: str, arm: Arm) -> int:
    most = min(limit for limit, _ in _limits(state, section, arm))
    return max(0, min(most, room_left(state, MEXICANS, section)))


def arrive(state: State, command: Arrive, umpire: Umpire) -> None:
    """More men are called up from a pool. Entering uses one section of their move."""
    section = section_named(state, command.section)
    require(section.role is Role.APPROACH, "Men enter only at an approach.", "CA-14")
    require(command.arm in (Arm.FOOT, Arm.MOUNTED), "Only infantry and mounted cavalry can be called up.", "CA-3")
    require(command.count > 0, "At least one man must enter.", "CA-14")
    for limit, reason in _limits(state, section.id, command.arm):
        require(command.count <= limit, reason, "CA-14")
    require_room(state, MEXICANS, section.id, command.count)
    state.reinforced += command.count
    if only_replacements(state, section.id):
        state.unreplaced -= command.count
    _enter(state, section.id, command.arm, command.count, umpire)


def _enter(state: State, section: str, arm: Arm, count: int, umpire: Umpire) -> None:
    if not count:
        return
    mounted = arm is Arm.MOUNTED
    if mounted:
        state.cavalry_pool -= count
    else:
        state.infantry_pool -= count
    rides_on = mounted and not state.holds(FRENCH, section)
    state.add(section, Band(arm, count, Pace.RIDING if rides_on else Pace.SPENT, charging=mounted))
    text = f"{troops(arm, count)} {verb(count, 'arrive')} at {state.section(section)}"
    umpire.report("arrive", text, "CA-14", side=MEXICANS, section=section, arm=arm, count=count)
