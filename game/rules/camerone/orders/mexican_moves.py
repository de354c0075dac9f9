"""Mexican group orders: marching, assaulting, surrounding, working and calling up."""

from collections.abc import Mapping
from dataclasses import replace

from game.boards.zones import routes_from
from game.rules.camerone import arrivals, works
from game.rules.camerone.commands import Advance, Arrive, Dismount, PullUp, Scale, SetWork, Stance, Withdraw
from game.rules.camerone.ground import Role, Way
from game.rules.camerone.mexican_moves import HANDS, bar_to, lifts_left, ready
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.standing import Assault, Column
from game.rules.camerone.passage import capacity, closed, room_left, ways_from
from game.rules.camerone.retreat import open_rears
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, Job, State

Troops = dict[Arm, int]
RANKS = (Arm.FOOT, Arm.DISMOUNTED, Arm.MOUNTED)  # who goes in first; snipers go only when they are named


def free_troops(state: State, section: str, arms: tuple[Arm, ...] = RANKS) -> Troops:
    """The men of each arm there who have yet to move."""
    return {arm: count for arm in arms if (count := ready(state, section, [arm], *Stance))}


def first_of(troops: Mapping[Arm, int], count: int) -> Troops:
    taken: Troops = {}
    for arm, men in troops.items():
        if share := min(men, count - sum(taken.values())):
            taken[arm] = share
    return taken


def routes(state: State, origin: str) -> dict[str, tuple[str, ...]]:
    """A way to every section, over the walls if need be, and round the French where there is a way round."""

    def onward(section: str) -> list[str]:
        climbs = [climb.ends[1] for climb in state.terms.ground.climbs if climb.ends[0] == section]
        return [
            to
            for to in (*(way.beyond(section) for way in ways_from(state, section)), *climbs)
            if not closed(state, to)
        ]

    def unopposed(section: str) -> list[str]:
        if not state.holds(FRENCH, section):
            return onward(section)
        if section != origin:
            return []
        on_top = ready(state, section, HANDS, Stance.ON_TOP)
        down = [to for to in onward(section) if on_top and state.section(to).role is Role.YARD]
        return down + [rear for rear in open_rears(state, MEXICANS, section) if rear]

    def outside(section: str) -> list[str]:
        return [to for to in unopposed(section) if state.section(to).outside]

    return routes_from(origin, onward) | routes_from(origin, unopposed) | routes_from(origin, outside)


def push(proposal: Proposal, section: str, to: str, troops: Mapping[Arm, int]) -> Troops:
    """Moves as many of these men as can go into a neighbouring section, and returns those who could not.

    It fills each way in, then pulls and lifts men over the wall. Horsemen dismount if they cannot get in otherwise.
    """
    left = dict(troops)
    for way in (way for way in ways_from(proposal.state, section) if way.beyond(section) == to):
        _walk(proposal, section, way, left)
        if bar_to(proposal.state, section, way, Arm.MOUNTED, Stance.FRESH) and not proposal.state.holds(
            FRENCH, section
        ):
            _dismount(proposal, section, left, capacity(proposal.state, MEXICANS, way, to))
            _walk(proposal, section, way, left)
    if proposal.state.holds(FRENCH, section):
        _retreat(proposal, section, to, left)
    for climb in proposal.state.terms.ground.climbs:
        if climb.ends == (section, to) and any(left.values()):
            _climb(proposal, climb, left)
    return {arm: count for arm, count in left.items() if count}


def _walk(proposal: Proposal, section: str, way: Way, left: Troops) -> None:
    for arm in left:
        for stance in (Stance.ON_TOP, Stance.RIDING, Stance.FRESH):
            state = proposal.state
            if not (count := min(left[arm], ready(state, section, [arm], stance))):
                continue
            if why := bar_to(state, section, way, arm, stance):
                proposal.refuse(*why)
                continue
            count = min(count, max(1, capacity(state, MEXICANS, way, way.beyond(section))))
            if proposal.attempt(Advance(section, way.id, arm, count, stance)):
                left[arm] -= count


def _retreat(proposal: Proposal, section: str, to: str | None, left: Troops) -> None:
    for arm in left:
        for stance in Stance:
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
    for arm in (Arm.FOOT, Arm.DISMOUNTED, Arm.SNIPER):
        if (count := min(pulls, afoot((arm,)))) and proposal.attempt(PullUp(climb.id, arm, count)):
            left[arm], pulls = left[arm] - count, pulls - count
        if (count := min(lifts, afoot((arm,)))) and proposal.attempt(Scale(climb.id, arm, count)):
            left[arm], lifts = left[arm] - count, lifts - count
    proposal.refuse(f"It takes {team} men who have not moved to get one over a wall.", "CA-18")


def send(proposal: Proposal, section: str, goal: str, troops: Mapping[Arm, int]) -> None:
    """Sends men towards a section. Those who do not get there in this move go on in the next."""
    route = routes(proposal.state, section).get(goal)
    if not route:
        proposal.refuse(f"There is no way to {proposal.state.section(goal)}.", "CA-15")
        return
    before = _numbers(proposal.state, route[0])
    left = push(proposal, section, route[0], troops)
    went = {
        arm: count - before[arm] for arm, count in _numbers(proposal.state, route[0]).items() if count > before[arm]
    }
    onward = [Column(section, goal, arm, count) for arm, count in left.items()]
    riders = min(went.get(Arm.MOUNTED, 0), ready(proposal.state, route[0], [Arm.MOUNTED], Stance.RIDING))
    if len(route) > 1 and riders and proposal.state.section(route[1]).outside:
        went[Arm.MOUNTED] -= riders
        send(proposal, route[0], goal, {Arm.MOUNTED: riders})
    if len(route) > 1:
        onward += [Column(route[0], goal, arm, count) for arm, count in went.items() if count]
    proposal.orders = replace(proposal.orders, columns=(*proposal.orders.columns, *onward))


def _numbers(state: State, section: str) -> Troops:
    return {arm: sum(band.count for band in state.bands(section) if band.arm is arm) for arm in Arm}


def is_assault(state: State, section: str, target: str) -> bool:
    """Whether going from one to the other means forcing a way in: past the outer wall, or among Frenchmen."""
    if state.holds(FRENCH, section) or routes(state, section).get(target) != (target,):
        return False
    return state.holds(FRENCH, target) or (state.section(section).outside and not state.section(target).outside)


def assault(proposal: Proposal, section: str, target: str) -> None:
    """All the men in a section force their way into the next, and go on trying every turn."""
    halt(proposal, section, works_too=False)
    push(proposal, section, target, free_troops(proposal.state, section))
    proposal.orders = replace(proposal.orders, assaults=(*proposal.orders.assaults, Assault(section, target)))


def surround(proposal: Proposal, section: str, troops: Mapping[Arm, int]) -> None:
    """Spreads men over the faces, so that each face will hold as near the same number as may be."""
    state = proposal.state
    ways = routes(state, section)
    faces = [face for face in ways if state.section(face).role is Role.FACE]
    if not faces:
        proposal.refuse("There is no way from there to the faces.", "CA-15")
        return
    coming = {face: sum(c.count for c in proposal.orders.columns if c.goal == face) for face in faces}
    held = {face: state.mexicans_in(face) + coming[face] for face in faces}
    if section in held:
        held[section] -= sum(troops.values())
    shares = dict.fromkeys(faces, 0)
    for _ in range(sum(troops.values())):
        shares[min(faces, key=lambda face: held[face] + shares[face])] += 1
    left = dict(troops)
    for face in sorted(faces, key=lambda face: len(ways[face])):  # The horsemen come last, and so go farthest.
        party = first_of(left, shares[face])
        left = {arm: count - party.get(arm, 0) for arm, count in left.items()}
        if party and face != section:
            send(proposal, section, face, party)


def leave_board(proposal: Proposal, section: str, troops: Mapping[Arm, int]) -> None:
    _retreat(proposal, section, None, dict(troops))


def set_work(proposal: Proposal, job: Job) -> None:
    """Sets a party to a task, dismounting men for it if need be, and again each turn until it is done."""
    state = proposal.state
    short = works.party_size(state, job.task) - works.hands(state, job.section)
    if 0 < short <= ready(state, job.section, [Arm.MOUNTED], Stance.FRESH):
        proposal.attempt(Dismount(job.section, short))
    if proposal.attempt(SetWork(job.task, job.target, job.section)) and job not in proposal.orders.jobs:
        proposal.orders = replace(proposal.orders, jobs=(*proposal.orders.jobs, job))


def call_up(proposal: Proposal, approach: str, arms: tuple[Arm, ...] = (Arm.FOOT, Arm.MOUNTED)) -> Troops:
    """Brings on as many as may enter at an approach."""
    came: Troops = {}
    for arm in arms:
        count = max(1, arrivals.may_arrive(proposal.state, approach, arm))
        if proposal.attempt(Arrive(approach, arm, count)):
            came[arm] = count
    return came


def halt(proposal: Proposal, section: str, *, works_too: bool = True) -> None:
    """Cancels the standing orders of the men in a section."""
    orders = proposal.orders
    proposal.orders = replace(
        orders,
        columns=tuple(column for column in orders.columns if column.section != section),
        assaults=tuple(each for each in orders.assaults if each.section != section),
        jobs=tuple(job for job in orders.jobs if not (works_too and job.section == section)),
    )


def carry_on(proposal: Proposal) -> None:
    """Carries out the standing orders with the men who have not moved: works, marches, assaults, then arrivals."""
    _resume_works(proposal)
    _resume_columns(proposal)
    _resume_assaults(proposal)
    if proposal.orders.call_up:
        ground = proposal.state.terms.ground
        for approach in dict.fromkeys((proposal.orders.entry or ground.entry, ground.entry)):
            face = next(
                (to for to in routes(proposal.state, approach) if ground.sections[to].role is Role.FACE), None
            )
            if (came := call_up(proposal, approach)) and face:
                send(proposal, approach, face, came)


def _resume_works(proposal: Proposal) -> None:
    state = proposal.state
    jobs = [job for job in proposal.orders.jobs if job in state.jobs or job in works.jobs_at(state, job.section)]
    proposal.orders = replace(proposal.orders, jobs=tuple(jobs))
    for job in jobs:
        if job not in state.jobs and proposal.state.force_in(job.section) >= works.party_size(state, job.task):
            set_work(proposal, job)


def _resume_columns(proposal: Proposal) -> None:
    columns, proposal.orders = proposal.orders.columns, replace(proposal.orders, columns=())
    there = {column.section: _numbers(proposal.state, column.section) for column in columns}
    for column in columns:
        state, section, arm = proposal.state, column.section, column.arm
        count = min(column.count, there[section][arm])
        there[section][arm] -= count
        free = min(count, ready(state, section, [arm], *Stance))
        if not count or state.holds(FRENCH, section):
            continue
        if is_assault(state, section, column.goal) and arm is not Arm.SNIPER:
            assaults = [each for each in proposal.orders.assaults if each.section != section]
            proposal.orders = replace(proposal.orders, assaults=(*assaults, Assault(section, column.goal)))
            continue
        if free:
            send(proposal, section, column.goal, {arm: free})
        if count > free:
            proposal.orders = replace(
                proposal.orders, columns=(*proposal.orders.columns, replace(column, count=count - free))
            )


def _resume_assaults(proposal: Proposal) -> None:
    state = proposal.state
    assaults = [
        each
        for each in proposal.orders.assaults
        if state.section(each.section).role is Role.FACE or state.holds(FRENCH, each.target)
    ]
    proposal.orders = replace(proposal.orders, assaults=tuple(assaults))
    for each in assaults:
        if not state.holds(FRENCH, each.section):
            push(proposal, each.section, each.target, free_troops(proposal.state, each.section))
    for each in assaults:  # Men who were thrown back to the approach come up again.
        for rear in state.section(each.section).mexican_rear:
            if state.section(rear).role is Role.APPROACH and not state.holds(FRENCH, rear):
                push(proposal, rear, each.section, free_troops(proposal.state, rear))
