"""Columns: marching, meeting the perimeter, and going in (AL-14)."""

from collections.abc import Sequence

from game.boards.table import LOW_BARRIERS, Blocked, Edge, Kind, Terrain, distance
from game.caching import kept
from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.rules.alamo import bodies, footprints, losses, moves, naming, touch
from game.rules.alamo.commands import Advance, Enter, March, Route
from game.rules.alamo.state import (
    MEXICANS,
    Figure,
    Ladder,
    Path,
    Point,
    State,
    Unit,
    climber_id,
    column_id,
    in_column,
    loose_id,
    unit_of,
)
from game.wording import capitalised, counted

DOORSTEPS = (0, -37, 37, -112, 112)  # to the right of the head: the middle of the front rank, and each file


def march(state: State, command: March, umpire: Umpire) -> None:
    units = [state.terms.own_unit(state, state.asked, each.unit).id for each in command.advances]
    require(units and len(set(units)) == len(units), "Name each unit once.", "AL-14")
    march_columns(state, command.advances, umpire)


def march_columns(state: State, advances: Sequence[Advance], umpire: Umpire) -> None:
    paths = [(advance.unit, (state.units[advance.unit].head, *advance.path)) for advance in advances]
    for advance in advances:
        if refusal := why_not_march(state, advance.unit):
            raise refusal
        state.units[advance.unit], cost = after(state, advance)
        state.marched[advance.unit] = state.marched.get(advance.unit, 0) + cost
        _mark_the_climber(state, advance.unit)
        state.opposing = {man: unit for man, unit in state.opposing.items() if unit != advance.unit}
        state.moved |= {column_id(advance.unit, place) for place in range(bodies.FILES)} & state.fought
    units = [advance.unit for advance in advances]
    arrived = sum(state.units[unit].at_wall for unit in units)
    text = f"{capitalised(naming.units_name(state, units))} {naming.unit_verb(state, units, 'advance')}"
    text += "." if not arrived else " to the walls." if arrived == len(units) else f", {arrived} to the walls."
    umpire.report("march", text, "AL-14", side=MEXICANS, paths=naming.write_paths(paths), count=len(units))


def _mark_the_climber(state: State, unit: int) -> None:
    """He has come down into his column. If he fought, he stands with the others who did (AL-23)."""
    if climber_id(unit) in state.fought:
        places = (column_id(unit, place) for place in range(state.units[unit].men))
        his = next(place for place in places if place not in state.fought)
        state.fought = state.fought - {climber_id(unit)} | {his}
        state.moved |= {his}


def why_not_march(state: State, unit: int) -> IllegalCommand | None:
    record = state.units[unit]
    if not record.outside:
        return IllegalCommand("That unit has no column left.", "AL-14")
    if climber_id(unit) in state.held or pinned(state, unit):
        return IllegalCommand("A column that begins the move touching a Texan stays put.", "AL-16")
    if unit in state.filed:
        return IllegalCommand("A column whose men are going in cannot march away in the same move.", "AL-14")
    return None


def pinned(state: State, unit: int) -> list[int]:
    """The men of a column's front rank who began the move in touch (AL-16)."""
    return [column_id(unit, place) for place in range(bodies.FILES) if column_id(unit, place) in state.held]


def after(state: State, advance: Advance) -> tuple[Unit, int]:
    """A column at the end of an advance, and the cost. Raises IllegalCommand if it could not go there."""
    unit = state.units[advance.unit]
    points = (unit.head, *advance.path)
    try:
        walk = state.terms.ground.outside.trace(points)
    except Blocked as blocked:
        moves.refuse_path(blocked, "AL-14")
    moves.require_paid(walk.cost, state.column_left(unit.id), "AL-14")
    behind = next((point for point in reversed(points) if point != walk.end), None)
    facing = advance.facing or (behind and (walk.end[0] - behind[0], walk.end[1] - behind[1]))
    if not facing or not 0 < max(map(abs, facing)) < 1_000_000:
        raise IllegalCommand("That path goes nowhere.", "AL-14")
    moved = placed(state.terms.terrain, unit, walk.end, facing)
    if refusal := why_not_stand(state, moved):
        raise refusal
    return moved, walk.cost


def placed(terrain: Terrain, unit: Unit, head: Point, facing: tuple[float, float]) -> Unit:
    """A column with its head somewhere else. It takes its ladder and climber, and meets the perimeter squarely."""
    stretch = stretch_under(terrain, head)
    x, y = bodies.facing_along(-stretch.normal[0], -stretch.normal[1]) if stretch else bodies.facing_along(*facing)
    ladder = Ladder.DOWN if unit.ladder == Ladder.DOWN else Ladder.CARRIED
    moved = unit._replace(x=head[0], y=head[1], facing_x=x, facing_y=y, at_wall=stretch is not None, ladder=ladder)
    return moved._replace(men=unit.outside, climber=False, exploited=False)


def why_not_stand(state: State, unit: Unit) -> IllegalCommand | None:
    terrain = state.terms.terrain
    if not footprints.on_table(terrain, unit):
        return IllegalCommand("A column cannot end its move off the table.", "AL-14")
    if not footprints.clear_of_fort(terrain, unit):
        return IllegalCommand("There is no room for the column there: part of it would be in the fort.", "AL-14")
    if footprints.overlapped(state, unit):
        return IllegalCommand("A column cannot end its move on another.", "AL-14")
    return None


@kept(1024)
def stretch_under(terrain: Terrain, head: Point) -> Edge | None:
    """The stretch of the perimeter that a head is on, if any."""
    stretch, nearest = terrain.nearest_stretch(head)
    return stretch if distance(head, nearest) <= footprints.ON_THE_LINE else None


def stretch_of(state: State, unit: Unit) -> Edge | None:
    return stretch_under(state.terms.terrain, unit.head) if unit.at_wall else None


def at_high_wall(state: State, unit: Unit) -> bool:
    stretch = stretch_of(state, unit)
    return stretch is not None and stretch.kind is Kind.HIGH_WALL


def is_open(state: State, stretch: Edge) -> bool:
    """Whether men can go in by it without a ladder."""
    return stretch.kind in LOW_BARRIERS or (stretch.kind is Kind.GATE and stretch.line in state.open_gates)


def enter(state: State, command: Enter, umpire: Umpire) -> None:
    state.terms.own_unit(state, state.asked, command.unit)
    go_in(state, command.unit, command.paths, umpire)


def go_in(state: State, unit: int, paths: Sequence[Path], umpire: Umpire) -> None:
    steps, mover = doorsteps(state, unit), moves.Mover(state, MEXICANS)
    require(steps, "A column goes in only at a low barrier or an open gate, where there is room to pass.", "AL-14")
    free = state.units[unit].men - len(pinned(state, unit))
    require(0 < len(paths) <= free, f"That column has {counted(free, 'man', 'men')} free to go in.", "AL-14")
    entered = []
    for path in paths:
        require(path and path[0] in steps, "A man goes in from the front of his column.", "AL-14")
        starting = Figure(column_id(unit, len(pinned(state, unit))), *path[0], False, state.units[unit].group)
        moved, cost, _ = mover.judge(starting, Route(starting.id, path[1:]))
        left = entry_allowance(state, unit, 0)
        moves.require_paid(cost, left, "AL-14")
        figure = set_loose(state, starting.id, moved.at)
        state.spent[figure.id] = state.allowances[unit] - left + cost
        state.filed[unit] = state.filed.get(unit, 0) + 1
        state.moved |= {figure.id}
        entered.append(figure)
    touch.require_room(state, entered)
    written = naming.write_paths((figure.id, path) for figure, path in zip(entered, paths, strict=True))
    men = f"{counted(len(entered), 'man', 'men')} of {naming.unit_name(state, unit)}"
    text = f"{men} {naming.verb(entered, 'get')} into the fort."
    umpire.report("enter", text, "AL-14", side=MEXICANS, unit=unit, paths=written, count=len(entered))


def doorsteps(state: State, unit: int) -> list[Point]:
    """The places just over the line from which a column's men may go in. None, if they may not."""
    record, terrain = state.units[unit], state.terms.terrain
    stretch = stretch_of(state, record)
    if stretch is None or not is_open(state, stretch) or record.men <= len(pinned(state, unit)):
        return []
    mover, found = moves.Mover(state, MEXICANS), []
    for right in DOORSTEPS:
        at = bodies.behind_head(record, -footprints.ON_THE_LINE - 1, right)
        before = stretch_under(terrain, bodies.behind_head(record, 0, right))
        passable = before is not None and is_open(state, before) and terrain.inside(at)
        if passable and mover.walker.tolls.walls.under(at, bodies.BASE) is None:
            found += [] if len(mover.discs.overlapping(at, bodies.BASE)) else [at]
    return found


def entry_allowance(state: State, unit: int, place: int) -> int:
    """What is left for his own path, beyond the line, to the man who is `place` from being next to go in."""
    stretch, ground = stretch_of(state, state.units[unit]), state.terms.ground
    assert stretch is not None, "only a column that has doorsteps is asked about"
    abreast = next(line.abreast for line in ground.terrain.layout.lines if line.id == stretch.line) or bodies.FILES
    ranks_ahead = (state.filed.get(unit, 0) + len(pinned(state, unit)) + place) // abreast
    crossing = ground.measures.barrier if stretch.kind in LOW_BARRIERS else 0
    return state.column_left(unit) - ranks_ahead * bodies.BASE - crossing


def set_loose(state: State, number: int, at: Point) -> Figure:
    """A man of a column, or the man on its ladder, becomes a loose figure."""
    unit, fought = unit_of(number), number in state.fought
    if in_column(number):
        losses.close_up(state, unit, [number])
    else:
        state.units[unit] = state.units[unit]._replace(climber=False)
        state.fought -= {number}
    record = state.units[unit]
    figure = Figure(loose_id(unit, record.entered), *at, bool(state.terms.level_at(at)), record.group)
    state.units[unit] = record._replace(entered=record.entered + 1)
    loose = state.loose | {figure.id: figure}
    state.loose = {each: loose[each] for each in sorted(loose)}
    if fought:
        state.fought |= {figure.id}
    return figure
