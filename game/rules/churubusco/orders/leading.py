"""Where leaders go when they are left to themselves."""

from game.boards.hexes import Hex, distance
from game.rules.churubusco import chain, leaders, passage, placing, reach
from game.rules.churubusco.commands import MoveLeader
from game.rules.churubusco.orders import formations
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.roster import Rank
from game.rules.churubusco.state import Leader, State, Status, enemy_of

_SAFE = 3  # hexes from the enemy, beyond which a leader thinks only of his men


def ride(state: State, leader: Leader, there: Hex, station: Hex | None = None) -> MoveLeader:
    """A leader's move. His escort goes as near to `station` as it may; with none, it moves only if it must."""
    escort = placing.escort_of(state, leader.id)
    if escort is None or passage.why_not_move(state, escort, escorting=True):
        return MoveLeader(leader.id, there)
    if station in (None, escort.hex) and distance(escort.hex, there) <= 1:
        return MoveLeader(leader.id, there)
    places = reach.reach(state, escort)
    near = [spot for spot in places if distance(spot.hex, there) <= 1]
    if not near:
        return MoveLeader(leader.id, there)
    spot = min(
        near,
        key=lambda each: (all(r.fords for r in places[each].values()), distance(each.hex, station or there), each),
    )
    move = reach.move_to(escort, places, spot, formations.facing_at(state, escort, spot.hex))
    return MoveLeader(leader.id, there, move)


def open_to(state: State, leader: Leader) -> dict[Hex, reach.Route]:
    """A leader's reach, less any hex to which his escort could not follow."""
    routes, escort = reach.leader_reach(state, leader), placing.escort_of(state, leader.id)
    if escort is None:
        return routes
    hexes = [escort.hex]
    if not passage.why_not_move(state, escort, escorting=True):
        hexes += [spot.hex for spot in reach.reach(state, escort)]
    return {here: route for here, route in routes.items() if any(distance(here, each) <= 1 for each in hexes)}


def follow(proposal: Proposal) -> None:
    """Brigadiers first. A senior leader waits for the last chance that he has."""
    for leader in reversed(leaders.movers(proposal.state)):
        state = proposal.state
        rank, ours = state.terms.posts[leader.id].rank, state.drawn[-1] >= 0
        later = bool(state.to_act) or (rank is Rank.ARMY and any((marker >= 0) == ours for marker in state.cup))
        if (rank is Rank.BRIGADE or not later) and not proposal.interrupted:
            there = _best_place(proposal, leader)
            if there != leader.hex:
                proposal.attempt(ride(state, leader, there))


def _best_place(proposal: Proposal, leader: Leader) -> Hex:
    state, terms = proposal.state, proposal.state.terms
    brigade = next((each.id for each in terms.brigades if each.post == leader.id), None)
    reach_ = terms.officer(leader).range
    below = [each.hex for each in state.leaders if terms.posts[each.id].superior == leader.id and _here(each)]
    troops = [] if brigade is None else [unit.hex for unit in state.members(brigade) if unit.hex in terms.board]
    enemies = [unit.hex for unit in state.present(enemy_of(proposal.side))]
    storming = {state.units[aim.unit].hex for aim in proposal.orders.aims_now(state).values() if aim.shock}
    in_front = proposal.orders.leaders == "front" and terms.posts[leader.id].rank is Rank.BRIGADE

    def rank(here: Hex) -> tuple[int, ...]:
        strays = 0 if brigade is None else len(chain.strays(state, brigade, leader._replace(hex=here)))
        danger = min((distance(here, there) for there in enemies), default=_SAFE)
        stance = (here not in storming, here not in troops, danger) if in_front else (-min(danger, _SAFE),)
        spread = max((distance(here, there) for there in below or troops), default=0)
        stays = placing.escort_of(state, leader.id) is not None and here == leader.hex
        return sum(distance(here, there) > reach_ for there in below), strays, *stance, not stays, spread

    return min([leader.hex, *sorted(open_to(state, leader))], key=rank)


def _here(leader: Leader) -> bool:
    return leader.status is Status.PRESENT
