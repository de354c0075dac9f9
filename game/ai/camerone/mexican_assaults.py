"""Forcing a way in: rushing the openings and doors, scaling, pulling up and going down."""

from game.ai.camerone import outlook
from game.ai.camerone.doctrine import Doctrine, Plan
from game.ai.camerone.knobs import K
from game.rules.camerone.commands import Advance, Dismount, PullUp, Stance
from game.rules.camerone.ground import Role, Way
from game.rules.camerone.mexican_moves import HANDS, lifts_left, ready
from game.rules.camerone.orders.mexican_moves import first_of, free_troops, push
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.passage import capacity, is_open, room_left, ways_from
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, State

STORMERS = (Arm.DISMOUNTED, Arm.MOUNTED, Arm.FOOT)  # who goes in first: those whose fire is missed least


def use_wall_tops(proposal: Proposal) -> None:
    """Men on top go down once there are enough to hold the yard; until then they pull up more."""
    for climb in proposal.state.terms.ground.climbs:
        state, wall = proposal.state, climb.ends[1]
        if not (on_top := ready(state, wall, HANDS, Stance.ON_TOP)):
            continue
        for way in ways_from(state, wall):
            yard = way.beyond(wall)
            if state.section(yard).role is Role.YARD:
                needed = max(K.down, K.mass * len(state.french_in(yard))) - state.force_in(yard)
                alone = not state.force_in(climb.ends[0]) and not state.holds(FRENCH, wall)
                if on_top >= needed or alone:
                    _go_down(proposal, wall, way)
        _pull_up(proposal, climb)


def _go_down(proposal: Proposal, wall: str, way: Way) -> None:
    for arm in HANDS:
        state = proposal.state
        if count := min(ready(state, wall, [arm], Stance.ON_TOP), capacity(state, MEXICANS, way, way.beyond(wall))):
            proposal.attempt(Advance(wall, way.id, arm, count, Stance.ON_TOP))


def _pull_up(proposal: Proposal, climb: Way) -> None:
    face, wall = climb.ends
    for arm in (Arm.DISMOUNTED, Arm.FOOT):
        state = proposal.state
        pullers = min(ready(state, wall, HANDS, Stance.ON_TOP), room_left(state, MEXICANS, wall))
        if count := min(pullers, ready(state, face, [arm], Stance.FRESH)):
            proposal.attempt(PullUp(climb.id, arm, count))


def storm_walls(proposal: Proposal, doctrine: Doctrine, plan: Plan) -> None:
    """An empty wall is always taken. Held walls are stormed together, or singly where the guard is weak."""
    state = proposal.state
    climbs = [
        climb for climb in map(state.terms.ways.__getitem__, plan.walls) if not state.holds(FRENCH, climb.ends[0])
    ]
    waves = {climb: _wave(state, climb) for climb in climbs}
    strong = [climb for climb in climbs if sum(free_troops(state, climb.ends[0]).values()) >= K.wave]
    general = state.turn >= plan.storm_turn and len(strong) >= min(2, len(climbs))
    for climb, wave in waves.items():
        face, wall = climb.ends
        weak = outlook.cartridges(state, wall) < K.daunt * (wave + state.force_in(wall))
        if wave and (weak or not doctrine.masses or (general and climb in strong)):
            _storm(proposal, face, wall)


def _wave(state: State, climb: Way) -> int:
    """How many men from a face could get in now."""
    face, wall = climb.ends
    men = sum(free_troops(state, face).values())
    gaps = sum(capacity(state, MEXICANS, way, wall) for way in ways_from(state, face) if way.beyond(face) == wall)
    rush = min(men, gaps)
    climbers = min(lifts_left(state, climb), (men - rush) // (state.terms.tables.lifters + 1))
    return min(rush + climbers, room_left(state, MEXICANS, wall))


def _storm(proposal: Proposal, face: str, wall: str) -> None:
    """Into an empty wall the infantry leads, for it can fire as soon as it is in."""
    if horsemen := ready(proposal.state, face, [Arm.MOUNTED], Stance.FRESH):
        proposal.attempt(Dismount(face, horsemen))
    held = proposal.state.holds(FRENCH, wall)
    push(proposal, face, wall, free_troops(proposal.state, face, STORMERS if held else STORMERS[::-1]))


def close_in(proposal: Proposal, doctrine: Doctrine) -> None:
    """Attacks on Frenchmen who are not behind the outer wall: across open ground in strength, by any door at once."""
    for target in outlook.manned(proposal.state):
        state = proposal.state
        ways = [
            way
            for way in ways_from(state, target)
            if not state.holds(FRENCH, way.beyond(target))
            and (state.section(target).outside or not state.section(way.beyond(target)).outside)
        ]
        defenders = len(state.french_in(target))
        near = sum(sum(free_troops(state, way.beyond(target)).values()) for way in ways if is_open(state, way))
        enough = not doctrine.masses or near + state.force_in(target) >= K.mass * defenders
        for way in ways:
            state, origin = proposal.state, way.beyond(target)
            troops = free_troops(state, origin)
            if not troops or state.burning(target):
                continue
            if not is_open(state, way):
                push(proposal, origin, target, free_troops(state, origin, STORMERS))
            elif enough and (wanted := 12 + 6 * defenders - state.force_in(target)) > defenders:
                push(proposal, origin, target, first_of(troops, wanted))
