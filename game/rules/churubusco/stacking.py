"""Which way units face, who may share a hex, and who leads it (CH-26 to CH-28)."""

from collections.abc import Sequence

from game.boards.hexes import FACINGS, Hex, facings_covering, front, neighbours
from game.engine.commands import IllegalCommand, require
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import Spot, State, Unit


def require_corner(facing: int) -> None:
    require(facing in FACINGS, "A unit faces one of the six corners of its hex.", "CH-26")


def faces_all_ways(state: State, unit: Unit) -> bool:
    """A unit on the roof does (CH-8), and so do guns off the map (CH-41)."""
    return unit.hex in state.terms.ground.roofs or unit.hex in state.terms.batteries


def front_of(state: State, unit: Unit) -> tuple[Hex, ...]:
    return neighbours(unit.hex) if faces_all_ways(state, unit) else front(unit.hex, unit.facing)


def covers(state: State, unit: Unit, there: Hex) -> bool:
    """Whether a hex is in a unit's arc (CH-26)."""
    return unit.facing in facings_covering(unit.hex, there) or faces_all_ways(state, unit)


def shared_facing(state: State, unit: Unit, here: Hex) -> int | None:
    """The facing that troops take from those already in a hex (CH-26)."""
    if here not in state.stacks or state.terms.counters[unit.id].is_gun:
        return None
    return next((each.facing for each in state.troops_at(here) if each.id != unit.id), None)


def turning_together(state: State, unit: Unit) -> list[Unit]:
    """Troops who share a hex turn on the spot as one, but each section of guns turns by itself (CH-27)."""
    return [unit] if state.terms.counters[unit.id].is_gun else state.troops_at(unit.hex) or [unit]


def why_no_room(state: State, unit: Unit, spot: Spot) -> IllegalCommand | None:
    """Why a unit could not end a move at a spot, among the friends who are there (CH-7, CH-8, CH-28)."""
    terms = state.terms
    counter, tables = terms.counters[unit.id], terms.tables
    stack = state.stacks.get(spot.hex)
    others = [each for each in stack if each.id != unit.id] if stack else []
    if spot.hex in terms.ground.roofs and (others or counter.arm is not Arm.INFANTRY):
        return IllegalCommand("The convent's roof holds one infantry unit, and no more.", "CH-8")
    if not others and not counter.is_gun:
        return None
    alike = [each for each in others if terms.counters[each.id].is_gun == counter.is_gun]
    strength = unit.strength + sum(each.strength for each in alike)
    if counter.is_gun:
        most = tables.guns_on_wall if spot.hex in terms.ground.walls else tables.guns_in_hex
        return IllegalCommand(f"At most {most} guns may stand there.", "CH-28") if strength > most else None
    if not alike:
        return None
    if terms.counters[alike[0].id].arm is not counter.arm:
        return IllegalCommand("Cavalry and infantry never share a hex.", "CH-28")
    if strength > tables.stack:
        return IllegalCommand(f"A hex holds {tables.stack} SP of troops, or one counter.", "CH-28")
    if alike[0].foot != spot.foot:
        return IllegalCommand("Troops in one hex are all on the wall, or all at its foot.", "CH-7")
    return None


def has_room(state: State, unit: Unit, spot: Spot) -> bool:
    return why_no_room(state, unit, spot) is None


def lead_of(state: State, troops: Sequence[Unit]) -> Unit:
    """The highest cohesion, then the stronger, then the one listed first (CH-28)."""
    if len(troops) == 1:
        return troops[0]
    counters = state.terms.counters
    return max(troops, key=lambda unit: (counters[unit.id].cohesion(unit), unit.strength, -unit.id))


def enemies_beside(state: State, side: str, here: Hex) -> list[Unit]:
    stacks, counters = state.stacks, state.terms.counters
    return [
        unit
        for there in neighbours(here)
        if there in stacks
        for unit in stacks[there]
        if counters[unit.id].side != side
    ]


def beside_enemy(state: State, side: str, here: Hex) -> bool:
    return bool(enemies_beside(state, side, here))
