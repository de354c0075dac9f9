"""Leaders move, fall and are replaced (CH-24, CH-25, CH-54)."""

from game.boards.hexes import Hex, distance
from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.rules.churubusco import moves, placing, reach, rolls
from game.rules.churubusco.commands import MoveLeader
from game.rules.churubusco.roster import Rank
from game.rules.churubusco.state import NAMED, UNNAMED, Leader, State, Status


def why_not_move(state: State, leader: Leader) -> IllegalCommand | None:
    """A leader moves with his own troops: once an activation, or an army commander once a turn (CH-24)."""
    terms = state.terms
    post, name = terms.posts[leader.id], terms.leader_name(leader)
    acting = [brigade for brigade in terms.under(post.id) if brigade in state.acting]
    if leader.status is not Status.PRESENT:
        return IllegalCommand(f"{name} is not on the map.", "CH-24")
    if not acting:
        return IllegalCommand(f"{name} moves when his own troops do.", "CH-24")
    if leader.id in state.leaders_moved:
        when = "turn" if post.rank is Rank.ARMY else "activation"
        return IllegalCommand(f"{name} has moved in this {when}.", "CH-24")
    if post.rank is Rank.BRIGADE and acting[0] in state.halted:
        return IllegalCommand("The brigade cannot move in this activation.", "CH-23")
    return None


def movers(state: State) -> list[Leader]:
    return [leader for leader in state.leaders if not why_not_move(state, leader)]


def move(state: State, command: MoveLeader, umpire: Umpire) -> None:
    """He goes by the cheapest way (CH-24), and any escort must end within a hex of him (CH-25)."""
    terms = state.terms
    terms.require_post(command.leader, state.active_side)
    leader, escort = state.leaders[command.leader], placing.escort_of(state, command.leader)
    if refusal := why_not_move(state, leader):
        raise refusal
    name = terms.leader_name(leader)
    way = next((route.path for here, route in reach.leader_routes(state, leader) if here == command.to), ())
    require(way, f"{name} cannot reach that hex.", "CH-24")
    guard, course = escort.hex if escort else command.to, None
    if command.escort:
        his = escort and command.escort.unit == escort.id and command.escort.path and command.escort.charge is None
        require(his, "Only his own escort rides with a general.", "CH-25")
        guard, course = command.escort.path[-1].hex, moves.check(state, command.escort, escorting=True)
    require(
        distance(guard, command.to) <= placing.ESCORT_RANGE,
        f"{name} must stay within one hex of his escort.",
        "CH-25",
    )
    state.leaders[leader.id] = leader._replace(hex=command.to)
    state.leaders_moved |= {leader.id}
    path = ",".join(str(here) for here in (leader.hex, *(spot.hex for spot in way)))
    text = f"{name} rides to {terms.place_name(command.to)}"
    umpire.report("leader_move", text, "CH-24", side=state.active_side, leader=leader.id, path=path)
    if command.escort and course:
        moves.set_off(state, command.escort, course, umpire)


def risk(state: State, here: Hex, umpire: Umpire) -> None:
    """Each leader in a hex rolls whenever fire or shock costs a unit there SP (CH-54)."""
    terms = state.terms
    for leader in state.leaders:
        post = terms.posts[leader.id]
        if leader.status is Status.PRESENT and leader.hex == here and post.replacement:
            name, roll = terms.leader_name(leader), umpire.roll(rolls.leader_hit(state))
            if hit := roll.outcome == rolls.HIT:
                state.leaders[leader.id] = leader._replace(status=Status.LOST)
            kind, text = ("leader_lost", f"{name} falls") if hit else ("leader_spared", f"{name} is unhurt")
            umpire.report(kind, text, "CH-54", side=post.side, roll=roll, hex=here)


def replace_the_fallen(state: State, umpire: Umpire) -> None:
    """From the top down, so that a man who fell in the same turn is not promoted (CH-54)."""
    for post in state.terms.posts:
        leader = state.leaders[post.id]
        if leader.status is Status.LOST and (here := placing.nearest_unit(state, post.id, leader.hex)):
            _succeed(state, leader._replace(status=Status.PRESENT, hex=here), umpire)


def _succeed(state: State, leader: Leader, umpire: Umpire) -> None:
    """`leader` is the last holder, standing where the next is to appear."""
    terms, post = state.terms, state.terms.posts[leader.id]
    former, promoted = terms.leader_name(leader), None
    if post.replacement:
        below = [each for each in terms.posts[post.id + 1 :] if each.holder.name == post.replacement.name]
        promoted = state.leaders[below[0].id] if below else None
        gone = promoted is not None and (promoted.succession > 0 or promoted.status is Status.LOST)
        leader = leader._replace(succession=UNNAMED if leader.succession or gone else NAMED)
    state.leaders[post.id] = leader
    name = terms.leader_name(leader)
    if not post.replacement:
        text = f"{name} rejoins his army"
    else:
        text = f"{name if name == terms.officer(leader).name else 'Another officer'} takes over from {former}"
    umpire.report("replacement", text, "CH-54", side=post.side, leader=post.id, hex=leader.hex)
    if promoted and leader.succession == NAMED:
        _succeed(state, promoted, umpire)
