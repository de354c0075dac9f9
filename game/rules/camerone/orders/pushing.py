"""Getting as many Mexicans as possible from one section into the next, by every means."""

from collections.abc import Mapping

from game.rules.camerone.commands import Advance, Dismount, PullUp, Scale, Stance, Withdraw
from game.rules.camerone.ground import Way
from game.rules.camerone.mexican_moves import HANDS, bar_to, lifts_left, ready
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.passage import capacity, room_left, ways_from
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, State

Troops = dict[Arm, int]


def push(
    proposal: Proposal, section: str, to: str, troops: Mapping[Arm, int], stance: Stance | None = None
) -> Troops:
    """Moves as many of these men as can go into a neighbouring section, and returns those who could not.

    It fills each way in, then pulls and lifts men over the wall. Horsemen dismount if they cannot get in otherwise.
    With a `stance`, only men in that stance go.
    """
    left, fresh = dict(troops), stance in (None, Stance.FRESH)
    for way in (way for way in ways_from(proposal.state, section) if way.beyond(section) == to):
        _force(proposal, section, way, left, stance)
    if proposal.state.holds(FRENCH, section):
        retreat(proposal, section, to, left, stance)
    for climb in proposal.state.terms.ground.climbs:
        if fresh and climb.ends == (section, to) and any(left.values()):
            _climb(proposal, climb, left)
    return {arm: count for arm, count in left.items() if count}


def _force(proposal: Proposal, section: str, way: Way, left: Troops, stance: Stance | None = None) -> None:
    _walk(proposal, section, way, left, stance)
    no_horses = bar_to(proposal.state, section, way, Arm.MOUNTED, Stance.FRESH)
    if stance in (None, Stance.FRESH) and no_horses and not proposal.state.holds(FRENCH, section):
        _dismount(proposal, section, left, capacity(proposal.state, MEXICANS, way, way.beyond(section)))
        _walk(proposal, section, way, left, stance)


def _walk(proposal: Proposal, section: str, way: Way, left: Troops, only: Stance | None = None) -> None:
    for arm in left:
        for stance in (only,) if only else (Stance.ON_TOP, Stance.RIDING, Stance.FRESH):
            state = proposal.state
            if not (count := min(left[arm], ready(state, section, [arm], stance))):
                continue
            if why := bar_to(state, section, way, arm, stance):
                proposal.refuse(*why)
                continue
            count = min(count, max(1, capacity(state, MEXICANS, way, way.beyond(section))))
            if proposal.attempt(Advance(section, way.id, arm, count, stance)):
                left[arm] -= count


def retreat(proposal: Proposal, section: str, to: str | None, left: Troops, only: Stance | None = None) -> None:
    for arm in left:
        for stance in (only,) if only else tuple(Stance):
            count = min(left[arm], ready(proposal.state, section, [arm], stance))
            if count and proposal.attempt(Withdraw(section, to, arm, count, stance)):
                left[arm] -= count


def _dismount(proposal: Proposal, section: str, left: Troops, wanted: int) -> None:
    count = min(wanted, left.get(Arm.MOUNTED, 0), ready(proposal.state, section, [Arm.MOUNTED], Stance.FRESH))
    if count > 0 and proposal.attempt(Dismount(section, count)):
        left[Arm.MOUNTED] -= count
        left[Arm.DISMOUNTED] = left.get(Arm.DISMOUNTED, 0) + count


def _climb(proposal: Proposal, climb: Way, left: Troops) -> None:
    face, wall = climb.ends
    team = proposal.state.terms.tables.lifters + 1
    if proposal.state.holds(FRENCH, face):
        return

    def afoot(arms: tuple[Arm, ...] = HANDS) -> int:
        return sum(min(left.get(arm, 0), ready(proposal.state, face, [arm], Stance.FRESH)) for arm in arms)

    room = room_left(proposal.state, MEXICANS, wall)
    pulls = min(room, ready(proposal.state, wall, HANDS, Stance.ON_TOP))
    lifts = min(room - pulls, lifts_left(proposal.state, climb))
    lifts = min(lifts, max(0, afoot((*HANDS, Arm.MOUNTED)) - pulls) // team)
    _dismount(proposal, face, left, pulls + lifts * team - afoot())
    if not pulls + lifts:
        proposal.refuse(*_why_no_climb(proposal.state, climb))
    for arm in (Arm.FOOT, Arm.DISMOUNTED, Arm.SNIPER):
        if (count := min(pulls, afoot((arm,)))) and proposal.attempt(PullUp(climb.id, arm, count)):
            left[arm], pulls = left[arm] - count, pulls - count
        if (count := min(lifts, afoot((arm,)))) and proposal.attempt(Scale(climb.id, arm, count)):
            left[arm], lifts = left[arm] - count, lifts - count


def _why_no_climb(state: State, climb: Way) -> tuple[str, str]:
    wall, team = state.section(climb.ends[1]), state.terms.tables.lifters + 1
    if not room_left(state, MEXICANS, wall.id):
        return f"There is no room for more men at {wall}.", "CA-5"
    if not lifts_left(state, climb):
        return "No more can be lifted over this wall this turn.", "CA-18"
    return f"It takes {team} men who have not moved to get one over a wall.", "CA-18"


def push_by(proposal: Proposal, section: str, way: Way, troops: Mapping[Arm, int]) -> None:
    """Sends as many of these men as can go by one link and no other: through a gate, say, or over the wall."""
    left = dict(troops)
    if way in proposal.state.terms.ground.climbs and way.ends[0] == section:
        _climb(proposal, way, left)
    else:
        _force(proposal, section, way, left)
