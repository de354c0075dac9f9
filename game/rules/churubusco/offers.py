"""Some legal answers of every kind to the decision in hand."""

from collections.abc import Callable, Iterator

from game.boards.hexes import Hex, distance, facings_towards
from game.engine.commands import Command, Done
from game.engine.draft import Draft
from game.engine.steps import Choice
from game.rules.churubusco import assaults, briefing, firing, leaders, passage, placing, reach, shock
from game.rules.churubusco import commands as orders
from game.rules.churubusco.sequence import STEPS
from game.rules.churubusco.state import MEXICANS, US, State, Unit, enemy_of

_FEW = 3


def offers(state: State, seat: str) -> list[Command]:
    step = STEPS[state.step]
    done: list[Command] = [Done()] if isinstance(step, Choice) and Done in step.answers else []
    return [*done, *_OFFERS[state.step](state, seat)]


def _legal(state: State, *commands: Command) -> list[Command]:
    return [command for command in commands if Draft(state, STEPS, State.copy).attempt(command)]


def _set_up(state: State, seat: str) -> Iterator[Command]:
    units = state.present(MEXICANS)[::7]
    turns = (orders.SetUp((orders.Placing(unit.id, unit.spot, (unit.facing + 1) % 6),)) for unit in units)
    yield from _legal(state, *turns)


def _plan(state: State, seat: str) -> Iterator[Command]:
    guns = [
        unit for number in state.terms.units_of[US] if state.terms.counters[(unit := state.units[number]).id].is_gun
    ]
    places = (None, *state.terms.batteries)
    postings = (orders.PostGuns(((gun.id, here),)) for gun in guns for here in places if (here or 0) != gun.hex)
    yield from _legal(state, orders.AssignEntries((*state.entries[1:], state.entries[0])), *postings)


def _orders(state: State, seat: str) -> Iterator[Command]:
    for brigade in (brigade.id for brigade in state.terms.brigades if brigade.side == seat):
        if not briefing.why_not_give(state, brigade):
            yield orders.GiveOrders(brigade, state.brigades[brigade].order.other)
        if state.step == "orders" and not briefing.why_not_roll(state, brigade):
            yield orders.RollOrders(brigade)


def _fire(state: State, seat: str) -> Iterator[Command]:
    return (orders.Fire(*shot) for shot in firing.open_shots(state))


def _moves(state: State, seat: str) -> Iterator[Command]:
    """The foremost units close with the enemy, and the hindmost follows."""
    enemies = sorted({unit.hex for unit in state.present(enemy_of(seat)) if unit.hex in state.terms.board})
    enemies = enemies or list(state.terms.board.objectives)

    def nearest(here: Hex) -> Hex:
        return min(enemies, key=lambda there: distance(here, there))

    def gap(here: Hex) -> int:
        return distance(here, nearest(here)) if here else 99

    free = [unit for unit in state.acting_units() if not passage.why_not_move(state, unit)]
    free.sort(key=lambda unit: gap(unit.hex))
    for unit in dict.fromkeys(free[: _FEW - 1] + free[-1:]):
        if places := reach.reach(state, unit):
            spot = min(places, key=lambda each: (gap(each.hex), each))
            yield reach.move_to(unit, places, spot, facings_towards(spot.hex, nearest(spot.hex))[0])
        if unit.hex:
            yield from _charges(state, unit, nearest(unit.hex))
    if not free:
        for unit in state.acting_units()[:_FEW]:
            yield from (orders.Move(unit.id, (), facing) for facing in reach.turns_on_the_spot(state, unit)[:1])
    for leader in leaders.movers(state)[-1:]:
        escort, hexes = placing.escort_of(state, leader.id), reach.leader_reach(state, leader)
        troops = [
            unit.hex for each in state.terms.under(leader.id) for unit in state.members(each) if unit.hex in hexes
        ]
        near = [here for here in hexes if not escort or distance(here, escort.hex) <= placing.ESCORT_RANGE]
        for here in sorted(near, key=lambda each: (each not in troops, gap(each), each))[:1]:
            yield orders.MoveLeader(leader.id, here)


def _charges(state: State, unit: Unit, target: Hex) -> Iterator[Command]:
    if not passage.why_not_charge(state, unit, target) and (places := reach.reach(state, unit, target)):
        yield reach.move_to(unit, places, min(places), unit.facing, target)


def _shocks(state: State, seat: str) -> Iterator[Command]:
    by_hex: dict[Hex, tuple[int, ...]] = {}
    for unit in state.acting_units():
        for there in assaults.targets(state, unit)[:1]:
            by_hex[there] = (*by_hex.get(there, ()), unit.id)
    yield orders.DeclareShocks(tuple(orders.Assault(*pair) for pair in by_hex.items()))


def _advances(state: State, seat: str) -> Iterator[Command]:
    alone = (orders.Advance((unit.id,), unit.facing) for unit in shock.attackers(state))
    yield from _legal(state, orders.Advance(()), *alone)


_OFFERS: dict[str, Callable[[State, str], Iterator[Command]]] = {
    "set_up": _set_up,
    "plan": _plan,
    "division_orders": _orders,
    "choose_markers": lambda state, seat: (orders.ChooseMarkers(cavalry) for cavalry in (False, True)),
    "initiative": lambda state, seat: map(orders.GoFirst, state.divisions_in_cup()),
    "coordinate": lambda state, seat: iter([orders.Coordinate()]),
    "next_brigade": lambda state, seat: (orders.Activate(brigade) for brigade in state.to_act),
    "orders": _orders,
    "us_move": _moves,
    "mexican_move": _moves,
    **dict.fromkeys(("gun_fire", "small_arms", "return_fire", "reaction_fire"), _fire),
    "hold_wall": lambda state, seat: (orders.HoldWall(stay) for stay in (True, False)),
    "declare_shocks": _shocks,
    "next_shock": lambda state, seat: (orders.ResolveShock(each.hex) for each in state.shocks),
    "advance": _advances,
}
