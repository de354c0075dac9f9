"""Orders to columns: assault, enter, follow, march and wait at the wall (AL-14, AL-18, AL-19).

A column that is told to go to a place inside the fort takes the nearest way in, and sends its men on to that place.
"""

from collections.abc import Mapping, Sequence

from game.boards.table import distance, heading, shifted
from game.rules.alamo import assault as assaults
from game.rules.alamo import bodies, columns, ladders
from game.rules.alamo.commands import Climb, PlaceLadders
from game.rules.alamo.orders import mexican_men
from game.rules.alamo.orders.mexican_standing import Duty, Task
from game.rules.alamo.orders.mexican_tasks import assign, columns_of, own_columns, standing
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.state import Point, State, Unit

_ABREAST = bodies.FRONTAGE + 50  # between the heads of columns that are sent to one place
_CLOSE_ENOUGH = 50


def assault(proposal: Proposal, units: Sequence[int], spot: Point) -> None:
    """Columns make for the part of the perimeter nearest a spot, and go in there as best they can."""
    aim = proposal.state.terms.terrain.nearest_stretch(spot)[1]
    _order(proposal, dict.fromkeys(own_columns(proposal, units), Task(Duty.ASSAULT, aim)))


def enter(proposal: Proposal, units: Sequence[int], spot: Point) -> None:
    """Columns go in where they stand, or by the nearest way. The men who walk in make for a spot."""
    if not well_inside(proposal.state, spot):
        proposal.refuse("Choose a place inside the fort for them to make for.", "AL-14")
        return
    _order(proposal, dict.fromkeys(own_columns(proposal, units), Task(Duty.GO, spot)))


def detach(proposal: Proposal, unit: int, men: int, spot: Point | None) -> None:
    """So many of a column go in, to a spot or else after the Texans. The rest halt outside."""
    if own_columns(proposal, [unit]):
        if _file_in(proposal, unit, spot, men):
            assign(proposal, {unit: Task(Duty.HALT)})
        else:
            proposal.refuse("None of that column can go in now.", "AL-14")


def wait_at_wall(proposal: Proposal, units: Sequence[int]) -> None:
    """Columns close up to the part of the perimeter that they are bound for, and nobody goes in or up."""
    state, tasks, own = proposal.state, standing(proposal).columns, own_columns(proposal, units)
    heads = assaults.share_frontages(state, {unit: _destination(state, tasks, unit) for unit in own})
    _order(proposal, {unit: Task(Duty.GO, heads.get(unit, state.units[unit].head)) for unit in own})


def may_enter(state: State, unit: int) -> int:
    """How many of a column have the movement to walk in from where it stands."""
    free = state.units[unit].men - len(columns.pinned(state, unit)) if columns.doorsteps(state, unit) else 0
    return sum(columns.entry_allowance(state, unit, place) > bodies.BASE // 2 for place in range(free))


def well_inside(state: State, spot: Point) -> bool:
    """Whether a spot is in the fort, and not on the line where a column's head would stand."""
    terrain = state.terms.terrain
    return terrain.inside(spot) and terrain.perimeter_distance(spot) >= bodies.BASE / 2


def _goal_inside(state: State, task: Task) -> Point | None:
    return task.spot if task.duty == Duty.GO and task.spot and well_inside(state, task.spot) else None


def _file_in(proposal: Proposal, unit: int, goal: Point | None, most: int) -> bool:
    inside, entry = proposal.state.loose, assaults.file_in(proposal.state, unit, goal, most)
    if not (entry and proposal.attempt(entry)):
        return False
    if goal:
        refusal = proposal.refusal
        mexican_men.go(proposal, [man for man in proposal.state.loose if man not in inside], goal)
        proposal.refusal = refusal
    return True


def follow(proposal: Proposal, units: Sequence[int], leader: int) -> None:
    """Columns keep behind another, in file, and take its place at the wall when it has gone."""
    state, tasks = proposal.state, {}
    if leader not in state.units or not set(units) - {leader}:
        proposal.refuse("Choose another column for them to follow.", "AL-14")
        return
    own = own_columns(proposal, [unit for unit in units if unit != leader])
    if set(own) & set(_file_ahead(standing(proposal).columns, leader)):
        proposal.refuse("Two columns cannot follow each other.", "AL-14")
        return
    bound, head = _destination(state, standing(proposal).columns, leader), state.units[leader].head
    for unit in sorted(own, key=lambda unit: distance(state.units[unit].head, head)):
        tasks[unit], leader = Task(Duty.FOLLOW, bound, leader), unit
    _order(proposal, tasks)


def march(proposal: Proposal, units: Sequence[int], spot: Point) -> None:
    """Columns go to a place outside the fort, side by side, and wait there."""
    state, terrain = proposal.state, proposal.state.terms.terrain
    if not terrain.on_table(spot) or terrain.inside(spot):
        proposal.refuse("A column marches on the open ground outside the fort.", "AL-14")
        return
    own = [state.units[unit] for unit in own_columns(proposal, units)]
    x, y = heading(own[0].head, spot) if own else (0, 0)
    own.sort(key=lambda unit: unit.y * x - unit.x * y)
    places = (shifted(spot, (-y, x), (place - (len(own) - 1) / 2) * _ABREAST) for place in range(len(own)))
    goals = (at if terrain.on_table(at) and not terrain.inside(at) else spot for at in places)
    _order(proposal, {unit.id: Task(Duty.GO, goal) for unit, goal in zip(own, goals, strict=True)})


def _order(proposal: Proposal, tasks: Mapping[int, Task]) -> None:
    assign(proposal, columns=tasks)
    if proposal.state.step != "mexican_move" or not tasks:
        return
    given = len(proposal.commands)
    move_columns(proposal, list(tasks))
    state, first = proposal.state, next(iter(tasks))
    if len(proposal.commands) == given and not ladders.may_place(state, list(tasks)):
        if refusal := columns.why_not_march(state, first):
            proposal.refusal = proposal.refusal or refusal
        else:
            proposal.refuse("They can go no farther this turn, but will keep the order.", "AL-14")


def _task(state: State, tasks: Mapping[int, Task], unit: int) -> Task:
    if unit in tasks:
        return tasks[unit]
    record, army = state.units[unit], state.terms.scenario.mexicans
    listed = army.zapadores if record.zapadores and army.zapadores else army.columns[unit]
    # The scenario's aim for the Zapadores is no use if they have joined another group.
    return Task(Duty.ASSAULT, bodies.spot(listed.aim) if listed.group == record.group else None)


def _file_ahead(tasks: Mapping[int, Task], unit: int) -> list[int]:
    """A unit, its leader, that one's leader, and so on."""
    file = [unit]
    while (task := tasks.get(file[-1])) and task.leader is not None and task.leader not in file:
        file.append(task.leader)
    return file


def _leader(state: State, tasks: Mapping[int, Task], unit: int) -> Unit | None:
    """The nearest ahead in its file that still has a column."""
    ahead = (state.units[each] for each in _file_ahead(tasks, unit)[1:] if each in state.units)
    return next((each for each in ahead if each.outside), None)


def _destination(state: State, tasks: Mapping[int, Task], unit: int) -> Point:
    first = state.units[[each for each in _file_ahead(tasks, unit) if each in state.units][-1]]
    task = _task(state, tasks, first.id)
    entering = _goal_inside(state, task) is not None
    if task.duty == Duty.HALT or (first.at_wall and (entering or first.id != unit)):
        return first.head
    return (None if entering else task.spot) or assaults.free_frontage(state, first, None, {}) or first.head


def destinations(view: State, orders: Orders, seat: str) -> dict[int, Point]:
    """Where each of a seat's columns is bound. One that has been halted is bound nowhere."""
    tasks = orders.mexican.in_force(view).columns
    moving = (unit for unit in columns_of(view, seat) if _task(view, tasks, unit).duty != Duty.HALT)
    return {unit: _destination(view, tasks, unit) for unit in moving}


def aims(view: State, orders: Orders, seat: str) -> dict[int, Point]:
    """The part of the perimeter that each of a seat's columns is to assault, if it has one."""
    tasks = {unit: _task(view, orders.mexican.in_force(view).columns, unit) for unit in columns_of(view, seat)}
    return {unit: task.spot for unit, task in tasks.items() if task.duty == Duty.ASSAULT and task.spot}


def goals_inside(view: State, orders: Orders) -> dict[int, Point]:
    """Where the men of each column are to go once they are in, if they have been told."""
    tasks = orders.mexican.in_force(view).columns
    return {unit: goal for unit, task in tasks.items() if (goal := _goal_inside(view, task))}


def move_columns(proposal: Proposal, units: Sequence[int]) -> None:
    """Columns carry out their tasks. Followers come last, so as to use any room that their leaders have left."""
    tasks, waiting = standing(proposal).columns, list(units)
    while waiting:
        state = proposal.state
        leaders = {unit: leader.id for unit in waiting if (leader := _leader(state, tasks, unit))}
        ready = [unit for unit in waiting if leaders.get(unit) not in waiting] or waiting
        waiting = [unit for unit in waiting if unit not in ready]
        _move_together(proposal, tasks, ready)
    followers = (unit for unit in units if unit in tasks and tasks[unit].duty == Duty.FOLLOW)
    assign(
        proposal, {unit: tasks[unit]._replace(spot=_destination(proposal.state, tasks, unit)) for unit in followers}
    )


def _move_together(proposal: Proposal, tasks: Mapping[int, Task], units: Sequence[int]) -> None:
    state, aims, goals = proposal.state, dict[int, Point | None](), dict[int, Point]()
    for unit in units:
        task = _task(state, tasks, unit)
        if _goal_inside(state, task):
            aims[unit] = None
        elif task.duty == Duty.GO and task.spot:
            goals[unit] = task.spot
        elif leader := _leader(state, tasks, unit):
            goals[unit] = bodies.behind_head(leader, (-(-leader.men // bodies.FILES) + 1) * bodies.BASE)
        elif task.duty != Duty.HALT:
            aims[unit] = _destination(state, tasks, unit) if task.duty == Duty.FOLLOW else task.spot
    goals = {unit: goal for unit, goal in goals.items() if not _arrived(state, unit, goal)}
    if (order := assaults.march_on(state, assaults.share_frontages(state, aims) | goals)).advances:
        proposal.attempt(order)
    for unit in aims:
        _file_in(proposal, unit, _goal_inside(state, _task(state, tasks, unit)), state.strength(unit))
    if ready := ladders.may_climb(proposal.state, list(aims)):
        proposal.attempt(Climb(ready))


def _arrived(state: State, unit: int, goal: Point) -> bool:
    record = state.units[unit]
    short_of_wall = not record.at_wall and columns.stretch_under(state.terms.terrain, goal) is not None
    return distance(record.head, goal) <= _CLOSE_ENOUGH and not short_of_wall


def _assaulting(state: State, task: Task) -> bool:
    return task.duty in (Duty.ASSAULT, Duty.FOLLOW) or _goal_inside(state, task) is not None


def ladders_to_place(view: State, orders: Orders, seat: str) -> PlaceLadders | None:
    """The ladders of the columns that are assaulting high wall. A man climbs each that stands, if he can."""
    tasks = orders.mexican.in_force(view).columns
    units = [
        unit
        for unit in columns_of(view, seat)
        if _assaulting(view, _task(view, tasks, unit)) and not _leader(view, tasks, unit)
    ]
    ready = ladders.may_place(view, units) if view.step == "mexican_move" else ()
    return PlaceLadders(ready) if ready else None
