"""What the window shows as in reach is exactly what the umpire allows."""

from random import Random

import pytest

from game.boards.hexes import neighbours
from game.engine.commands import IllegalCommand
from game.rules.churubusco import moves, passage, reach
from game.rules.churubusco.commands import Move
from game.rules.churubusco.state import Spot, Status
from tests.rules.churubusco.field import NE, Field, N
from tests.rules.churubusco.skirmish import brigade_of, skirmish


def course(state, move):
    try:
        return moves.check(state, move)
    except IllegalCommand:
        return None


def movers(field, count):
    """Some units that are free to move, one of them off the map. Each is acting while it is in hand."""
    waiting = [unit for unit in field.state.units if unit.status is Status.WAITING][:1]
    present = [unit for unit in field.state.units if unit.hex]
    for unit in [*present[:: len(present) // count], *waiting]:
        if not passage.why_not_move(field.begin("move", brigade_of(field, unit)).state, unit):
            yield unit


def legal_moves(state, unit, charge=None):
    """Tries every path whose terrain alone the unit could pay for."""
    terms, unlimited = state.terms, passage.Passage(state, unit, charge)
    allowance, arm = unlimited.allowance, terms.counters[unit.id].arm
    first = [Spot(here, low) for here in (unit.hex, *neighbours(unit.hex)) for low in (False, True)]
    paths = [((spot,), 1) for spot in (first if unit.hex else map(Spot, terms.board.rim))]
    while paths:
        path, least = paths.pop()
        for facing in range(6):
            if found := course(state, Move(unit.id, path, facing, charge)):
                yield path[-1], found
        if len(path) == 1:
            way = unlimited.ways(unit.spot if unit.hex else None).get(path[0])
            least = way.cost if way else allowance
        onward = terms.ground.ways(arm, path[-1]).values() if least < allowance else ()
        paths += [
            ((*path, way.to), least + way.cost)
            for way in onward
            if least + way.cost <= allowance and way.to not in path
        ]


def agree(state, unit, charge=None):
    places, best = reach.reach(state, unit, charge), {}
    for spot, found in legal_moves(state, unit, charge):
        key = spot, found.facings[-1]
        best[key] = min(best.get(key, (True, 99)), (found.fords, found.cost))
    shown = {(spot, facing): route for spot, routes in places.items() for facing, route in routes.items()}
    assert {key: (route.fords, route.cost) for key, route in shown.items()} == best
    for (spot, facing), route in shown.items():
        found = course(state, Move(unit.id, route.path, facing, charge))
        assert (route.path[-1], found.cost, found.fords) == (spot, route.cost, route.fords)
    return len(shown)


@pytest.mark.rule("CH-27", "CH-29", "CH-30")
@pytest.mark.parametrize("seed", range(12))
def test_reach_has_every_legal_move_at_its_least_cost_and_no_other(seed):
    field = skirmish(seed)
    field.attacking("Torrejón", "Santa Anna")
    assert sum(agree(field.state, unit) for unit in movers(field, 4))


@pytest.mark.rule("CH-45")
@pytest.mark.parametrize("seed", range(4))
def test_the_same_holds_for_a_charge(seed):
    rng, field = Random(seed), Field().put("1 SC", 4607, seed).put("12 US", 4706, seed).put("3 Line", 4506, NE)
    field.put("TulCrsr b", rng.choice([4604, 4504, 4605]), rng.randrange(6))
    field.attacking("Santa Anna").begin("move", "Santa Anna")
    assert agree(field.state, field.unit("TulCrsr b"), 4607)


@pytest.mark.rule("CH-29")
def test_a_dry_route_is_shown_before_a_cheaper_ford():
    field = Field().put("TulCrsr a", 4211, N)
    assert reach.reach(field.state, field.unit("TulCrsr a"))[Spot(4309)][N].fords is False


@pytest.mark.rule("CH-27")
@pytest.mark.parametrize("seed", range(3))
def test_the_turns_shown_are_those_allowed(seed):
    field = skirmish(seed)
    for unit in [unit for unit in field.state.units if unit.hex]:
        shown = reach.turns_on_the_spot(field.begin("move", brigade_of(field, unit)).state, unit)
        for facing in set(range(6)) - set(shown) if field.step else ():
            assert field.refusal(Move(unit.id, (), facing))
        for facing in shown[:1]:
            assert field.play(Move(unit.id, (), facing)).state.units[unit.id].facing == facing
