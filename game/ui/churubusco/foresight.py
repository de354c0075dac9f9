"""What advised commands would do, drawn on the map."""

from collections.abc import Iterable, Sequence

from game.boards.hexes import Hex
from game.engine.commands import Command
from game.rules.churubusco import commands as orders
from game.rules.churubusco import reach
from game.rules.churubusco.state import Shot, Unit
from game.ui.churubusco import aiming
from game.ui.churubusco.layout import Layout, Token
from game.ui.churubusco.marks import Region, Shadow
from game.ui.play.marks import Arrow, Mark, Pill, Target


def marks_for(layout: Layout, command: Command) -> Sequence[Mark]:
    """`layout` is of the position before any of the advice is taken."""
    state, terms = layout.state, layout.terms
    match command:
        case orders.Move():
            return _move(layout, command)
        case orders.MoveLeader(leader, there, escort):
            token, rider = Token(leader, leader=True), state.leaders[leader]
            route = reach.leader_reach(state, rider) if rider.hex else {}
            way = [spot.hex for spot in route[there].path] if there in route else [there]
            ride = [*_arrow(layout, token, way), Shadow(state, token, layout.centre(there))]
            return [*(_move(layout, escort) if escort else ()), *ride]
        case orders.Fire(firers, target):
            return aiming.fire_marks(layout, [Shot(firers, target)])
        case orders.DeclareShocks(assaults):
            return [
                mark
                for there, attackers in assaults
                for mark in _shock(layout, [state.units[number].hex for number in attackers], there)
            ]
        case orders.ResolveShock(there):
            return _shock(
                layout, [at for each in state.shocks if each.hex == there for _, at in each.attackers], there
            )
        case orders.Advance(units, facing) if state.shock:
            there = state.shock.hex
            return [mark for n in units for mark in _going(layout, state.units[n]._replace(facing=facing), [there])]
        case orders.HoldWall(stay):
            return [Pill(layout.centre(state.units[state.retreats[0].unit].hex), "Hold" if stay else "Retreat")]
        case orders.SetUp(placings):
            return [
                mark
                for number, spot, facing in placings
                for mark in _going(layout, state.units[number]._replace(facing=facing), [spot.hex])
            ]
        case orders.AssignEntries(entries):
            return [
                Pill(layout.centre(terms.entry(name).hexes[0]), division.name)
                for division, name in zip(terms.divisions, entries, strict=True)
            ]
        case orders.GiveOrders(brigade, order):
            return _formation(layout, [brigade], order.title())
        case orders.RollOrders(brigade):
            return _formation(layout, [brigade], f"Roll for {state.brigades[brigade].order.other.title()}")
        case orders.Activate(brigade):
            return _formation(layout, [brigade], "First")
        case orders.GoFirst(division):
            return _formation(layout, terms.divisions[division].brigades, "First")
        case orders.Coordinate():
            return _formation(layout, state.to_act, "As one")
        case orders.ChooseMarkers(cavalry):
            horse = [each.id for each in terms.brigades if each.cavalry]
            return _formation(layout, horse, "Cavalry marker") if cavalry else ()
    return ()


def _move(layout: Layout, move: orders.Move) -> list[Mark]:
    unit, hexes = layout.state.units[move.unit], [spot.hex for spot in move.path]
    marks = _going(layout, unit._replace(facing=move.facing), hexes)
    if move.path and move.path[-1].hex == unit.hex:
        marks.append(Pill(layout.centre(unit.hex), "Down" if move.path[-1].foot else "Up"))
    return marks if move.charge is None else marks + _shock(layout, hexes[-1:], move.charge)


def _going(layout: Layout, unit: Unit, hexes: Sequence[Hex]) -> list[Mark]:
    end = layout.centre(hexes[-1] if hexes else unit.hex)
    return [*_arrow(layout, Token(unit.id), hexes), Shadow(layout.state, unit, end)]


def _arrow(layout: Layout, token: Token, hexes: Sequence[Hex]) -> list[Mark]:
    """A leader who has yet to come on has no counter to start from."""
    start = [layout.hex_of[token]] if token in layout.hex_of else []
    points = tuple(map(layout.centre, dict.fromkeys((*start, *hexes))))
    return [Arrow(points, weight=0.6)] if len(points) > 1 else []


def _shock(layout: Layout, hexes: Sequence[Hex], there: Hex) -> list[Mark]:
    return [Target(layout.centre(there), aiming.RING), *aiming.shock_marks(layout, hexes, there)]


def _formation(layout: Layout, brigades: Iterable[int], words: str) -> list[Mark]:
    """A border round its troops, and a word on the first of them."""
    state = layout.state
    tokens = [
        Token(u.id) for each in brigades for u in state.members(each) if not state.terms.counters[u.id].is_gun
    ]
    hexes = [layout.hex_of[token] for token in tokens if token in layout.hex_of]
    border = Region(layout.grid, {here for here in hexes if here in state.terms.board})
    return [border, Pill(layout.centre(max(hexes)), words)] if hexes else []
