"""The Assault order: move up, fire and shock."""

from collections.abc import Collection

from game.boards.hexes import Hex, distance, front
from game.engine.checks import total
from game.rules.churubusco import assaults, passage, reach
from game.rules.churubusco.commands import Assault, DeclareShocks, Move
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.orders.standing import Aim, Orders
from game.rules.churubusco.state import State, Unit

_FARTHEST = 6  # hexes from which any unit could close in one move


def approach(state: State, unit: Unit, there: Hex) -> Move | None:
    """A charge if one is possible, or else the move to the best hex from which to shock."""
    if passage.why_not_move(state, unit) or distance(unit.hex, there) > _FARTHEST:
        return None
    charge = None if passage.why_not_charge(state, unit, there) else there
    places = reach.reach(state, unit, charge) if charge else {}
    if not places:
        places, charge = reach.reach(state, unit), None
    ground, arm, options = state.terms.ground, state.terms.counters[unit.id].arm, []
    for spot, routes in places.items():
        if distance(spot.hex, there) == 1 and ground.landing(arm, spot, there):
            worth = _worth(state, unit._replace(hex=spot.hex, foot=spot.foot), there)
            for facing, route in routes.items():
                if there in front(spot.hex, facing) or spot.hex in ground.roofs:
                    rank = route.fords, -worth, route.cost, spot, facing
                    options.append((rank, Move(unit.id, route.path, facing, charge)))
    turns = [facing for facing in reach.turns_on_the_spot(state, unit) if there in front(unit.hex, facing)]
    if turns and ground.landing(arm, unit.spot, there):
        return Move(unit.id, (), min(turns, key=lambda facing: passage.TURNS[unit.facing][facing]))
    return min(options, key=lambda option: option[0])[1] if options else None


def _worth(state: State, attacker: Unit, there: Hex) -> int:
    """All that would be added to its roll: a flank is worth going round for, and a ditch is worth avoiding."""
    defenders = state.troops_at(there)
    return total(assaults.check(state, [attacker], defenders).modifiers) if defenders else 0


def assault(proposal: Proposal, units: Collection[int], there: Hex) -> None:
    """The steadiest choose their places first. Disordered units go only if no others were named."""
    state = proposal.state
    for unit in _stormers(state, units):
        if proposal.interrupted:
            return
        if not proposal.state.units[unit.id].hex:
            continue
        in_place = there in assaults.targets(proposal.state, proposal.state.units[unit.id])
        move = None if in_place else approach(proposal.state, proposal.state.units[unit.id], there)
        if in_place or (move and proposal.attempt(move)):
            proposal.aim([Aim(unit.id, there, shock=True)])


def preview(state: State, units: Collection[int], there: Hex) -> tuple[State, list[Unit], list[Move]]:
    """The position, the attackers and their moves, if nobody were stopped on the way."""
    state, attackers, moves = state.copy(), [], []
    for unit in _stormers(state, units):
        if there not in assaults.targets(state, unit):
            if (move := approach(state, unit, there)) is None:
                continue
            spot = move.path[-1] if move.path else unit.spot
            hexes = [unit.hex, *(each.hex for each in move.path)]
            wet = any(map(state.terms.ground.fords, hexes, hexes[1:]))
            moved = unit._replace(hex=spot.hex, foot=spot.foot, facing=move.facing, stirred=True)
            state.put(moved._replace(disordered=unit.disordered or wet))
            state.charges += ((unit.id, there),) if move.charge else ()
            moves.append(move)
        attackers.append(state.units[unit.id])
    return state, attackers, moves


def _stormers(state: State, units: Collection[int]) -> list[Unit]:
    able = [state.units[number] for number in units if not assaults.why_not_shock(state, state.units[number])]
    steady = [unit for unit in able if not unit.disordered or unit.id in state.moved] or able
    return sorted(steady, key=lambda unit: (-state.terms.counters[unit.id].cohesion(unit), -unit.strength, unit.id))


def declaration(state: State, orders: Orders) -> DeclareShocks:
    """The shocks that were ordered and can still be made, and those of cavalry that has charged."""
    targets = {aim.unit: aim.hex for aim in orders.aims_now(state).values() if aim.shock} | dict(state.charges)
    by_hex: dict[Hex, tuple[int, ...]] = {}
    for number, there in targets.items():
        if there in assaults.targets(state, state.units[number]):
            by_hex[there] = (*by_hex.get(there, ()), number)
    return DeclareShocks(tuple(Assault(*pair) for pair in by_hex.items()))
