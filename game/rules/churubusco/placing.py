"""Setting a unit down in a hex, and what follows from that for leaders and reinforcements (CH-13, CH-25, CH-54)."""

from collections.abc import Sequence

from game.boards.hexes import Hex, distance
from game.engine.umpire import Umpire
from game.rules.churubusco.state import US, Leader, Spot, State, Status, Unit
from game.wording import listed

ESCORT_RANGE = 1  # hexes within which a general and his escort keep (CH-25)


def set_down(state: State, unit: Unit, spot: Spot, facing: int) -> None:
    """Follow it with `aftermath`, once the move has been reported."""
    state.put(unit._replace(status=Status.PRESENT, hex=spot.hex, foot=spot.foot, facing=facing, stirred=True))


def aftermath(state: State, unit: int, hexes: Sequence[Hex], umpire: Umpire) -> None:
    """Of a unit's entering these hexes."""
    terms, side = state.terms, state.terms.counters[unit].side
    for leader in state.leaders:
        if leader.status is Status.PRESENT and leader.hex in hexes and terms.posts[leader.id].side != side:
            _displace(state, leader, umpire)
    if side == US and not state.crossed and not terms.board.far_bank.isdisjoint(hexes):
        state.crossed = state.turn
        waiting = [b.title for b in terms.brigades if b.entry and terms.entry(b.entry).first_turn <= state.turn + 1]
        note = f"{listed(waiting)} may enter from the next turn." if waiting else ""
        umpire.report("crossed", "US troops are over the river", "CH-13", note=note, side=US)


def nearest_unit(state: State, post: int, here: Hex) -> Hex | None:
    """The hex of the nearest unit on the map of a leader's command, or else of his side."""
    terms = state.terms
    own = [unit for brigade in terms.under(post) for unit in state.members(brigade)]
    for units in (own, state.present(terms.posts[post].side)):
        if hexes := [unit.hex for unit in units if unit.hex in terms.board]:
            return min(hexes, key=lambda there: (distance(here, there), there))
    return None


def escort_of(state: State, post: int) -> Unit | None:
    """A leader's escort, while it is on the map."""
    terms = state.terms
    if terms.escort is None or terms.brigades[terms.counters[terms.escort].brigade].post != post:
        return None
    return state.units[terms.escort] if state.units[terms.escort].hex else None


def _displace(state: State, leader: Leader, umpire: Umpire) -> None:
    """A leader whose hex the enemy enters escapes to his escort (CH-25), or to the closest unit (CH-54)."""
    terms, escort = state.terms, escort_of(state, leader.id)
    name, side = terms.leader_name(leader), terms.posts[leader.id].side
    refuge = escort.hex if escort else nearest_unit(state, leader.id, leader.hex)
    if refuge is None:
        state.leaders[leader.id] = leader._replace(status=Status.LOST)
        umpire.report("leader_lost", f"{name} has no troops to ride to", "CH-54", side=side, hex=leader.hex)
    else:
        state.leaders[leader.id] = leader._replace(hex=refuge)
        text = f"{name} rides clear to {terms.place_name(refuge)}"
        umpire.report("leader_move", text, "CH-54", side=side, leader=leader.id, path=f"{leader.hex},{refuge}")
