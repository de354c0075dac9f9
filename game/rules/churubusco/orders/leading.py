"""Where leaders go when they are left to themselves."""

from game.boards.hexes import Hex, distance
from game.rules.churubusco import chain, leaders, passage, placing, reach
from game.rules.churubusco.commands import MoveLeader
from game.rules.churubusco.orders import formations
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.roster import Rank
from game.rules.churubusco.state import Leader, State, Status, enemy_of, is_us_marker

_SAFE = 3  # hexes from the enemy, beyond which a leader thinks only of his men
_THREAT = 4  # hexes from the enemy, within which an army commander wants troops in front of him
_COMPANY = 2  # hexes within which troops on his bank of the river are with him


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
        rank, ours = state.terms.posts[leader.id].rank, is_us_marker(state.drawn[-1])
        later = bool(state.to_act) or (
            rank is Rank.ARMY and any(is_us_marker(marker) == ours for marker in state.cup)
        )
        if (rank is Rank.BRIGADE or not later) and not proposal.interrupted:
            there = _headquarters(state, leader) if rank is Rank.ARMY else _best_place(proposal, leader)
            if there != leader.hex:
                proposal.attempt(ride(state, leader, there))


def _best_place(proposal: Proposal, leader: Leader) -> Hex:
    state, terms = proposal.state, proposal.state.terms
    brigade = next((each.id for each in terms.brigades if each.post == leader.id), None)
    reach_ = terms.officer(leader).range
    below = [each.hex for each in state.leaders if terms.posts[each.id].superior == leader.id and _here(each)]
    troops = [] if brigade is None else [unit.hex for unit in state.members(brigade) if unit.hex in terms.board]
    enemies = [unit.hex for unit in state.present(enemy_of(proposal.side))]
    friends = _friends(state, proposal.side)
    storming = {state.units[aim.unit].hex for aim in proposal.orders.aims_now(state).values() if aim.shock}
    in_front = proposal.orders.leaders == "front" and terms.posts[leader.id].rank is Rank.BRIGADE

    def rank(here: Hex) -> tuple[int, ...]:
        strays = 0 if brigade is None else len(chain.strays(state, brigade, leader._replace(hex=here)))
        danger = min((distance(here, there) for there in enemies), default=_SAFE)
        stance = (here not in storming, here not in troops, danger) if in_front else (-min(danger, _SAFE),)
        spread = max((distance(here, there) for there in below or troops), default=0)
        exposed = danger <= 1 and here not in friends
        return exposed, sum(distance(here, there) > reach_ for there in below), strays, *stance, spread

    return min([leader.hex, *sorted(open_to(state, leader))], key=rank)


def _headquarters(state: State, leader: Leader) -> Hex:
    """An army commander keeps behind his troops and in reach of the largest command, then of what others he can.

    He crosses the river for that command alone, and does not stir without a reason.
    """
    terms, side = state.terms, state.terms.posts[leader.id].side
    reach_, far_bank, friends = terms.officer(leader).range, terms.board.far_bank, _friends(state, side)
    enemies = [unit.hex for unit in state.present(enemy_of(side)) if unit.hex in terms.board]
    below = [each for each in state.leaders if terms.posts[each.id].superior == leader.id and _here(each)]
    commands = sorted(((_strength(state, each), each.hex) for each in below), reverse=True)
    own = [each.id for each in terms.brigades if each.post == leader.id]

    def rank(here: Hex) -> tuple[int, ...]:
        company = [
            each
            for each in friends
            if distance(here, each) <= _COMPANY and (each in far_bank) == (here in far_bank)
        ]
        threats = [(far, there) for there in enemies if (far := distance(here, there)) <= _THREAT]
        danger = min([_SAFE, *(far for far, _ in threats)])
        screened = all(any(distance(each, there) < far for each in company) for far, there in threats)
        beyond = [max(0, distance(here, there) - reach_) for _, there in commands]
        return (
            -danger,
            not screened and here not in friends,
            sum(beyond[:1]),
            (here in far_bank) != (leader.hex in far_bank),
            not company,
            sum(strength for (strength, _), far in zip(commands, beyond, strict=True) if far),
            sum(len(chain.strays(state, brigade, leader._replace(hex=here))) for brigade in own),
            here != leader.hex,
            sum(distance(here, there) for _, there in commands[:1]),
        )

    return min([leader.hex, *sorted(open_to(state, leader))], key=rank)


def _friends(state: State, side: str) -> set[Hex]:
    """The hexes of troops who could shield a leader, as guns and an escort cannot."""
    counters = state.terms.counters
    return {unit.hex for unit in state.present(side) if not (counters[unit.id].is_gun or counters[unit.id].escort)}


def _strength(state: State, leader: Leader) -> int:
    """Of all his command that is on the map."""
    units = (unit for brigade in state.terms.under(leader.id) for unit in state.members(brigade))
    return sum(unit.strength for unit in units if unit.hex in state.terms.board)


def _here(leader: Leader) -> bool:
    return leader.status is Status.PRESENT
