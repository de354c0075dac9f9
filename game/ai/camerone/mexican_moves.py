"""The Mexican move: works, then assaults, and then everyone else to where he will be of most use."""

from dataclasses import dataclass
from random import Random

from game.ai.camerone import mexican_assaults, mexican_works, outlook
from game.ai.camerone.doctrine import Doctrine, Plan
from game.ai.camerone.knobs import K
from game.boards.zones import routes_from
from game.rules.camerone import arrivals
from game.rules.camerone.commands import Advance, Arrive, Stance
from game.rules.camerone.ground import Role
from game.rules.camerone.mexican_moves import ready
from game.rules.camerone.orders.mexican_moves import RANKS, Troops, free_troops, push
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.passage import ways_from
from game.rules.camerone.state import FRENCH, Arm, State

LEAST_PARTY = 10  # fewer are not worth an order of their own

Routes = dict[str, tuple[str, ...]]


@dataclass(slots=True)
class Post:
    """Places for men in a section, and what each man there is worth."""

    section: str
    places: int
    worth: float


def move(proposal: Proposal, doctrine: Doctrine, plan: Plan, rng: Random) -> None:
    _leave_flames(proposal)
    mexican_assaults.use_wall_tops(proposal)
    mexican_works.set_works(proposal, doctrine, rng)
    mexican_assaults.close_in(proposal, doctrine)
    _spread(proposal, _inner_posts(proposal.state), outside=False)
    mexican_assaults.storm_walls(proposal, doctrine, plan)
    posts = _outer_posts(proposal.state, doctrine, plan)
    _spread(proposal, posts, outside=True)
    _call_up(proposal, posts, doctrine)


def _leave_flames(proposal: Proposal) -> None:
    for name in filter(proposal.state.burning, proposal.state.terms.sections):
        for to in outlook.neighbours(proposal.state, name):
            state = proposal.state
            if (troops := free_troops(state, name, (*RANKS, Arm.SNIPER))) and not state.burning(to):
                push(proposal, name, to, troops)


def _inner_posts(state: State) -> list[Post]:
    """The yard comes before the walls, so that they have room for more."""
    french = outlook.manned(state)
    posts = []
    for name, section in state.terms.sections.items():
        if section.outside or name in french or state.burning(name):
            continue
        beside = any(to in french for to in outlook.neighbours(state, name))
        if section.role in (Role.WALL, Role.YARD) or beside:
            worth = outlook.best_chance(state, name, french) + 0.1 * beside + 0.15 * (section.role is Role.YARD)
            posts.append(Post(name, min(section.room or 1000, outlook.firing_line(state, name) + 15), worth))
    return posts


def _outer_posts(state: State, doctrine: Doctrine, plan: Plan) -> list[Post]:
    """First a full firing line in each face, then men to storm it, then the approaches."""
    french, terms = outlook.manned(state), state.terms
    first = outlook.neighbours(state, terms.ground.entry)
    fronts = plan.fronts(terms)
    if doctrine.faces and state.turn <= terms.scenario.mexicans.infantry_arrives + 3:
        fronts = sorted(fronts, key=lambda front: front[0] not in first)[: doctrine.faces]
    posts = []
    for rank, (face, wall) in enumerate(fronts):
        line, room = outlook.firing_line(state, face), state.section(face).room or 1000
        worth = max(outlook.best_chance(state, face, french), 0.17 * (wall not in french)) * (1 - 0.02 * rank)
        wave = min(int(K.wave) + 6, line, room)
        if face not in french:
            posts.append(Post(face, wave, worth * 1.5))
            posts.append(Post(face, min(line, room) - wave, worth))
            posts.append(Post(face, max(0, room - line), worth * K.spare))
    for name in terms.ground.having(Role.APPROACH):
        if name not in french:
            posts.append(
                Post(name, outlook.firing_line(state, name), outlook.best_chance(state, name, french) * 0.5)
            )
    return posts


def _routes(state: State, origin: str, french: list[str]) -> Routes:
    """The ways round the French that stay on the same side of the outer wall."""
    outside = state.section(origin).outside

    def onward(section: str) -> list[str]:
        ahead = [to for to in outlook.neighbours(state, section) if state.section(to).outside == outside]
        return sorted(
            (to for to in ahead if to not in french), key=lambda to: state.section(to).role is Role.APPROACH
        )

    return routes_from(origin, onward)


def _fill(posts: list[Post], section: str, men: int) -> None:
    for post in posts:
        if post.section == section:
            taken = min(men, post.places)
            post.places, men = post.places - taken, men - taken


def _spread(proposal: Proposal, posts: list[Post], *, outside: bool) -> None:
    """Gives the best places to the men who can reach them soonest. Men who have moved keep theirs."""
    state = proposal.state
    french = outlook.manned(state)
    origins = [
        name for name in state.terms.sections if state.force_in(name) and state.section(name).outside == outside
    ]
    free = {name: {} if name in french else free_troops(state, name) for name in origins}
    for name in origins:
        _fill(posts, name, state.force_in(name) - sum(free[name].values()))
    routes = {name: _routes(state, name, french) for name in origins if free[name]}
    choices = [
        (post.worth * _nearness(len(routes[name][post.section]), arm), name, arm, post)
        for name in routes
        for arm in free[name]
        for post in posts
        if post.section in routes[name] and post.worth
    ]
    marches: dict[tuple[str, tuple[str, ...], Arm], int] = {}
    for _, name, arm, post in sorted(choices, key=lambda choice: -choice[0]):
        route, count = routes[name][post.section], min(post.places, free[name][arm])
        if route and count < min(LEAST_PARTY, free[name][arm]):
            continue
        if route and free[name][arm] - count < LEAST_PARTY and state.section(name).role is Role.APPROACH:
            count = free[name][arm]
        post.places, free[name][arm] = max(0, post.places - count), free[name][arm] - count
        if route and count:
            key = name, route[: 2 if arm is Arm.MOUNTED else 1], arm
            marches[key] = marches.get(key, 0) + count
    for (name, route, arm), count in sorted(marches.items(), key=lambda march: _order(state, march[0][0])):
        if count >= LEAST_PARTY or state.section(name).role is Role.APPROACH:
            _march(proposal, name, route, {arm: count})


def _order(state: State, origin: str) -> bool:
    """Men leave a face before others come up to it, or there might not be room."""
    return state.section(origin).role is Role.APPROACH


def _nearness(distance: int, arm: Arm) -> float:
    """Men who move may still fire, so one section's march costs next to nothing."""
    if not distance:
        return float(K.stay)
    turns = (distance + 1) // 2 if arm is Arm.MOUNTED else distance
    return float(K.decay ** (turns - 1) * (1 - 0.01 * distance))


def _march(proposal: Proposal, origin: str, route: tuple[str, ...], troops: Troops) -> None:
    left = push(proposal, origin, route[0], troops)
    state = proposal.state
    riders = min(
        troops.get(Arm.MOUNTED, 0) - left.get(Arm.MOUNTED, 0), ready(state, route[0], [Arm.MOUNTED], Stance.RIDING)
    )
    if len(route) > 1 and riders:
        way = next(way for way in ways_from(state, route[0]) if way.beyond(route[0]) == route[1])
        proposal.attempt(Advance(route[0], way.id, Arm.MOUNTED, riders, Stance.RIDING))


def _call_up(proposal: Proposal, posts: list[Post], doctrine: Doctrine) -> None:
    """Fresh men enter behind the face that most needs them. On the last turn only horsemen can get there."""
    ground = proposal.state.terms.ground
    arms = (Arm.MOUNTED, Arm.FOOT) if outlook.turns_left(proposal.state) == 1 else (Arm.FOOT, Arm.MOUNTED)
    faces = [post for post in posts if post.places and ground.sections[post.section].role is Role.FACE]
    needs: dict[str, float] = {}
    for post in faces:
        needs[post.section] = needs.get(post.section, 0.0) + post.places * post.worth
    neediest = sorted(needs, key=lambda face: -needs[face])
    behind = (
        [rear for face in neediest for rear in ground.sections[face].mexican_rear[:1]] if doctrine.masses else []
    )
    for approach in dict.fromkeys([*behind[:1], ground.entry]):
        for arm in arms:
            state = proposal.state
            count = arrivals.may_arrive(state, approach, arm)
            if count and proposal.attempt(Arrive(approach, arm, count)) and arm is Arm.MOUNTED:
                routes = _routes(state, approach, outlook.manned(state))
                goal = next((face for face in neediest if routes.get(face)), None)
                if goal and not state.holds(FRENCH, approach):
                    push(proposal, approach, routes[goal][0], {arm: count})
