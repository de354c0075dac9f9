"""Where the Legion stands: on the threatened walls while it can hold them, and afterwards in the buildings."""

from random import Random

from game.ai.camerone import french_care, outlook
from game.ai.camerone.doctrine import Doctrine, Plan, ground_floors
from game.ai.camerone.french_orders import Detail, exits
from game.ai.camerone.knobs import K
from game.boards.zones import routes_from
from game.rules.camerone import care, gallantry, morale
from game.rules.camerone.ground import OPENINGS, Role
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.passage import ways_from
from game.rules.camerone.state import MEXICANS, State


def move(proposal: Proposal, doctrine: Doctrine, plan: Plan, rng: Random) -> None:
    state = proposal.state
    detail = Detail(state)
    if not french_care.moves_now(state, doctrine):
        if doctrine.holds_reserve and not walls_are_lost(state):
            _man_empty_walls(detail, plan)
            detail.carry_out(proposal)
        return
    careful = rng.random() < doctrine.care
    french_care.leave_flames(detail)
    if careful:
        french_care.bring_in_officers(detail)
    if walls_are_lost(state):
        _fall_back(detail)
    else:
        if careful:
            french_care.bring_in_wounded(detail)
            french_care.keep_orderlies(detail)
        _man_posts(detail, _posts(state, doctrine, plan))
    detail.carry_out(proposal)
    if careful:
        french_care.open_hospital(proposal)


def standing(state: State, section: str) -> int:
    """The Mexicans in a section who will still be there after the morale test."""
    holds = morale.nerve(state, section) is morale.Nerve.HOLDS
    return state.mexicans_in(section) if holds else 0


def walls_are_lost(state: State) -> bool:
    inside = sum(standing(state, name) for name in state.mexicans if not state.section(name).outside)
    rounds = sum(man.rounds for man in state.men if man.fighting and man.armed)
    return bool(inside > K.overrun + rounds / 10 or (inside and sum(man.fighting for man in state.men) < K.few))


def threat(state: State, face: str, wall: str) -> float:
    """How many Mexicans could be over a wall by the end of their next move."""
    tunables = state.terms.tunables
    gaps = sum(way.width for way in ways_from(state, wall) if way.kind in OPENINGS)
    outside = state.force_in(face)
    rush = min(outside, gaps)
    climbers = min(tunables.climbers, (outside - rush) // (state.terms.tables.lifters + 1))
    return rush + climbers + standing(state, wall)


def _has_opening(state: State, wall: str) -> bool:
    return any(way.kind in OPENINGS for way in ways_from(state, wall))


def _posts(state: State, doctrine: Doctrine, plan: Plan) -> dict[str, int]:
    """How many men each post should have. The walls share them by threat; the house keeps a reserve."""
    men = sum(man.fighting for man in state.men)
    threats = {
        wall: max(threat(state, face, wall), 4) * (1.0 if _has_opening(state, wall) else K.blind)
        for face, wall in plan.fronts(state.terms)
    }
    houses = [name for name in ground_floors(state.terms) if gallantry.is_shelter(state, name)]
    posts = {house: int(min(K.house, men // 5)) for house in houses[:1]}
    for house in houses[:1]:
        upstairs = [name for name in state.terms.ground.storeys(house)[1:2] if gallantry.is_shelter(state, name)]
        if state.snipers_known and state.terms.options.works == "on" and men > 20:
            posts |= dict.fromkeys(upstairs, int(K.watch))
    spare, total = men - sum(posts.values()), sum(threats.values())
    walls = {wall: round(spare * share / total) for wall, share in threats.items() if share}
    return walls | posts


def _inner_routes(state: State, origin: str) -> dict[str, tuple[str, ...]]:
    def onward(section: str) -> list[str]:
        if section == origin:
            ahead = exits(state, section)
        else:
            ahead = [] if state.holds(MEXICANS, section) else outlook.neighbours(state, section)
        keeps_in = not state.section(section).outside
        return [to for to in ahead if not state.burning(to) and not (keeps_in and state.section(to).outside)]

    return routes_from(origin, onward)


def _man_posts(detail: Detail, posts: dict[str, int]) -> None:
    """Men with no post go to the neediest one within reach, and a strong post helps one that is well short."""
    state = detail.state
    short = {post: men - len(detail.expected(post)) for post, men in posts.items()}
    for origin in sorted(outlook.manned(state), key=lambda name: name in posts):
        men = sorted(detail.free(origin), key=lambda man: -man.rounds)
        if origin in posts:
            men = [] if standing(state, origin) else men[: max(0, -short[origin])]
        routes = _inner_routes(state, origin) if men else {}
        goals = [post for post in posts if routes.get(post)]
        while men and goals:
            goal = max(goals, key=lambda post: short[post] - 2 * len(routes[post]))
            goals.remove(goal)
            if origin in posts and min(len(men), short[goal]) < (K.slack if detail.expected(goal) else 1):
                break
            count = max(short[goal], 0)
            if origin not in posts and (len(men) - count < K.slack or not count):
                count = len(men)
            party, men = men[:count], men[count:]
            detail.send(party, routes[goal][0])
            short[goal] -= len(party)
            if origin in posts:
                short[origin] += len(party)


def _man_empty_walls(detail: Detail, plan: Plan) -> None:
    """The one thing that cannot wait for the reserve move: an opening with Mexicans before it and nobody in it."""
    state = detail.state
    for face, wall in plan.fronts(state.terms):
        if detail.expected(wall) or not _has_opening(state, wall) or threat(state, face, wall) < K.least:
            continue
        near = [name for name in outlook.neighbours(state, wall) if wall in exits(state, name)]
        origin = max(near, key=lambda name: len(detail.free(name)), default=wall)
        men = sorted(detail.free(origin), key=lambda man: -man.rounds)
        spared = len(men) // 2 if state.section(origin).role is Role.WALL else len(men)
        detail.send(men[: min(spared, int(K.least))], wall)


def _fall_back(detail: Detail) -> None:
    """Each party goes where it will suffer least, taking its casualties along."""
    state = detail.state
    dice = {name: outlook.dice_in(state, name) for name in state.terms.sections if standing(state, name)}
    for origin in outlook.manned(state):
        if not (men := detail.free(origin)):
            continue
        places = [origin, *filter(detail.space, exits(state, origin))]
        to = min(places, key=lambda name: _peril(state, name, dice) - 0.5 * (name == origin))
        if to != origin:
            lying = [] if state.holds(MEXICANS, to) else detail.lying(origin)
            detail.send(men[: detail.space(to)], to, lying)


def _peril(state: State, section: str, dice: dict[str, float]) -> float:
    """Roughly the hits that men in a section must expect, from now to the next turn's end."""
    in_sight = state.terms.ground.sight[section]
    fire = sum(
        count * outlook.chance_a_die(state, name, section) for name, count in dice.items() if name in in_sight
    )
    melee = min(standing(state, section), 12) * 0.5
    if outlook.turns_left(state) == 1 and state.step == "french_reserve":
        return melee * 10 + 5 * state.burning(section) + care.in_the_open(state, section) + fire / 10
    rush = sum(min(standing(state, way.beyond(section)), way.width or 24) / 6 for way in ways_from(state, section))
    exposed = 0 if state.is_building(section) else 4
    return fire + melee + rush + exposed + 8 * state.burning(section) + 10 * state.section(section).outside
