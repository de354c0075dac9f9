"""Hauling a gun towards a place (AL-20)."""

from game.boards.table import Discs, Walk, free_places
from game.rules.alamo import guns, touch
from game.rules.alamo.ground import GUN
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.orders.texan_places import nearest_inside
from game.rules.alamo.state import Figure, Gun, Point, State
from game.rules.alamo.texan_fire import crew_needed

_SHORTER = (1.0, 0.8, 0.6, 0.4)  # shares of the allowance to try, if the crew has no room at the first halt


def crew_of(state: State, seat: str, gun: Gun) -> list[Figure]:
    """The men who would haul a gun, who may be too few."""
    return guns.haulers(state, seat, gun)[: crew_needed(state, gun)]


def _room(state: State, seat: str, gun: Gun) -> Discs:
    crew = crew_of(state, seat, gun)
    figures = [each for each in (*state.texans.values(), *state.loose.values()) if each not in crew]
    return state.terms.ground.pieces(touch.spots(figures), [each.at for each in state.guns if each != gun])


def way_for(state: State, seat: str, gun: Gun, spot: Point) -> Walk | None:
    """To the nearest place to a spot where the gun may rest."""
    terrain, spot = state.terms.terrain, nearest_inside(state.terms, spot)
    places = free_places(terrain, spot, GUN, 1, _room(state, seat, gun), surface=terrain.surface_at(spot))
    return state.terms.ground.guns(state.open_gates).route(gun.at, places[0]) if places else None


def haul_along(proposal: Proposal, gun: Gun, walk: Walk) -> None:
    """As far as the crew can take it in this step."""
    state, seat = proposal.state, proposal.seat
    left = min(
        state.allowance - state.hauled.get(gun.id, 0), *(state.left(m.id) for m in crew_of(state, seat, gun))
    )
    walker, room, refusal = state.terms.ground.guns(state.open_gates), _room(state, seat, gun), proposal.refusal
    for share in _SHORTER if left > 0 else ():
        part = walker.advance(walk, int(min(left, walk.cost) * share), room)
        command = guns.haul(state, seat, gun.id, part.points[1:]) if part.length else None
        if command and proposal.attempt(command):
            proposal.refusal = refusal
            return
