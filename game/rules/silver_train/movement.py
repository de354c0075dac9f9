"""Both sides move at once (ST-9 to ST-12, ST-27)."""

from collections import Counter

from game.boards.table import distances
from game.boards.table.bearings import facing_towards
from game.boards.table.geometry import Vector, rounded, squared
from game.engine.checks import Check, Table
from game.engine.umpire import Umpire
from game.rules.silver_train import contact, hiding, ranks, sight, silver, straying, walking
from game.rules.silver_train.state import (
    MULES_PACE,
    SIDES,
    SPANISH,
    Deed,
    Fate,
    Figure,
    Intelligence,
    Order,
    State,
    enemy_of,
)
from game.rules.silver_train.walking import TICKS, Column
from game.rules.silver_train.watching import Watch
from game.wording import counted, listed


def move(state: State, umpire: Umpire) -> None:
    state.phase = "movement"
    before, movement = dict(state.knows), _Movement(state, umpire)
    movement.run()
    for side in SIDES:
        _tell_of_movement(state, umpire, side, movement, before[side])
    silver.tell_of_leavers(state, umpire, movement.left)
    hiding.spot(state, umpire, movement.watch.passed)


def pace_check(state: State, side: str) -> Check:
    """ST-9."""
    base = state.terms.tables.rates.mule[0]
    table = Table(f'{base + 1}"', tuple((face, f'{base + face}"') for face in range(2, 11)))
    return Check("ST-9", table, sides=10, stream=f"{side}/mules")


def _mule_die(state: State, umpire: Umpire, side: str) -> int:
    """It is rolled only if it could matter."""
    orders = (state.order_of(group.id) for group in state.groups_of(side))
    moving = [order for order in orders if order.deed in (Deed.MOVE, Deed.CHARGE)]
    if not any(order.pace == MULES_PACE or state.mules_of(*state.members(order.group)) for order in moving):
        return 0
    roll, fastest = umpire.roll(pace_check(state, side)), state.terms.tables.rates.man[0]
    pace = walking.mule_rates(state, roll.dice[0])[0]
    note = f'{pace}" on a trail' if pace <= fastest else f'{pace}", but their leaders make only {fastest}"'
    umpire.report("pace", "The mules set their pace.", "ST-9", note=note, side=side, roll=roll, seen_by=(side,))
    return roll.dice[0]


def _lose_mules(state: State, charger: Figure) -> None:
    """If he has ended too far from the nearest (ST-10)."""
    mules = [mule.loosed() for mule in state.mules_of(charger)]
    if mules and distances([charger.at], [mule.at for mule in mules]).min() > silver.WITHIN_REACH:
        sight.remember(state, state.terms.side_of(charger.id), mules)
        for mule in mules:
            state.put(mule)


def _quarry(state: State, side: str, order: Order) -> list[int]:
    """The men of its target. The enemy may have regrouped since he was seen, so it goes by those who were."""
    now = {state.figures[man.id].group for man in state.enemies_seen_by(side) if man.group == order.target}
    return [man.id for man in state.men(enemy_of(side)) if man.group in now]


def _retarget(state: State) -> None:
    """An order to fire follows the most of the men that it was aimed at, if they have regrouped."""
    for number, order in state.orders.items():
        aimed_at = (man for man in state.enemies_seen_by(state.terms.side_of(number)) if man.group == order.target)
        if order.deed is Deed.FIRE and (now := Counter(state.figures[man.id].group for man in aimed_at)):
            state.orders[number] = order._replace(target=now.most_common(1)[0][0])


class _Movement:
    def __init__(self, state: State, umpire: Umpire) -> None:
        self.state, self.forest = state, state.terms.forest
        self.columns: dict[int, Column] = {}
        self.chargers: dict[int, tuple[list[int], int]] = {}  # by group: its quarry, and its side's die
        self.left: list[Figure] = []
        for side in SIDES:
            die = _mule_die(state, umpire, side)
            for group in state.groups_of(side):
                self._set_off(umpire, side, state.order_of(group.id), die)
        _retarget(state)
        self.spots: dict[int, Vector] = {n: each.at for n, each in state.figures.items() if each.fate is Fate.AFOOT}
        self.watch = Watch(state, filmed=umpire.records)

    def _set_off(self, umpire: Umpire, side: str, order: Order, die: int) -> None:
        state, group = self.state, order.group
        lost = order.deed in (Deed.MOVE, Deed.CHARGE) and straying.is_lost(state, group)
        if lost and any(man.contact for man in state.members(group)):
            return
        leaving = order.deed is Deed.MOVE and self.forest.is_exit(side, order.path[-1])
        if lost:
            order = straying.lose_the_way(state, umpire, order)
        if order.deed is Deed.MOVE:
            self.columns[group] = Column(state, order, die, may_leave=leaving)
        elif order.deed is Deed.CHARGE:
            self.chargers[group] = _quarry(state, side, order), die

    def run(self) -> None:
        """Every step of a tick is decided before any is taken (ST-10)."""
        state = self.state
        self.watch.look(0)
        for tick in range(1, TICKS + 1):
            steps: dict[int, Vector] = {}
            for column in self.columns.values():
                steps |= column.step(self.spots)
            for group, (quarry, die) in self.chargers.items():
                steps |= self._charge(group, quarry, die)
            self._take(steps)
            for man in contact.note(state) if steps else ():
                self._halt(man.group)
            if tick == TICKS:
                self._settle()
            self.watch.look(tick, stirred=bool(steps) or tick == TICKS)
        self.watch.close()

    def _charge(self, group: int, quarry: list[int], die: int) -> dict[int, Vector]:
        state, steps = self.state, {}
        targets = self.watch.last_seen(state.terms.side_of(group), quarry)
        for man in (man for man in state.members(group) if targets and not man.contact):
            aim = min(targets, key=lambda each: squared(each.at, man.at)).at
            if man.waiting:
                aim = self.forest.entry(man.at).line[0]
            if aim != man.at:
                step = walking.stride(walking.rates(state, man, die, charging=True), self.forest.on_trail(man.at))
                steps[man.id] = walking.towards(self.spots[man.id], self.forest.clamped(aim), step)
        return steps

    def _take(self, steps: dict[int, Vector]) -> None:
        state, figures = self.state, self.state.figures
        self.spots |= steps
        for number, spot in steps.items():
            figure, (x, y) = figures[number], rounded(*spot)
            facing = facing_towards(figure.at, (x, y), figure.facing)
            figures[number] = figure._replace(x=x, y=y, facing=facing, moved=True)
        for load in (load for load in state.loads() if load.fate is Fate.CARRIED):
            state.put(load._replace(x=figures[load.holder].x, y=figures[load.holder].y))
        for column in (column for column in self.columns.values() if column.exit):
            for man in state.members(column.group):
                if self.forest.is_exit(column.side, man.at):
                    self._leave(man, column.side)

    def _leave(self, man: Figure, side: str) -> None:
        """ST-27."""
        fate = Fate.DELIVERED if side == SPANISH else Fate.CARRIED_OFF
        for figure in (
            man._replace(fate=Fate.GONE),
            *(load._replace(fate=fate) for load in self.state.held_by(man)),
        ):
            self.state.put(figure)
            self.spots.pop(figure.id, None)
            self.left.append(figure)

    def _halt(self, group: int) -> None:
        """ST-11."""
        if column := self.columns.pop(group, None):
            self.state.put(self.state.groups[group]._replace(facing=column.facing, formation=column.formation))

    def _settle(self) -> None:
        """After the last tick."""
        state = self.state
        for group, column in list(self.columns.items()):
            self._halt(group)
            for man in state.members(group) if column.arrived else ():
                state.put(man._replace(facing=column.facing))
        for group in self.chargers:
            for man in state.members(group)[:1]:
                state.put(state.groups[group]._replace(facing=man.facing))
            for man in (man for man in state.members(group) if man.moved):
                _lose_mules(state, man)
        contact.ease(state)
        self._take({})
        contact.note(state)
        state.disband_empty_groups()


def _tell_of_movement(state: State, umpire: Umpire, side: str, movement: _Movement, before: Intelligence) -> None:
    """What one side saw of it, and what is new since `before`."""
    watch, glimpsed = movement.watch, movement.watch.glimpsed(side)
    leavers = [each for each in movement.left if state.side_of(each) == side]
    moved = any(each.moved for each in (*state.men(side), *leavers, *glimpsed)) or bool(state.knows[side].heard)
    text = "Both sides move at once." if moved else "Nothing is seen to stir."
    umpire.report("move", text, "ST-10", seen_by=(side,), tracks=watch.film(side), moved=moved, viewer=side)
    if not before.seen and not before.heard:
        _tell_of_bells(state, umpire, side)
    _tell_of_sightings(state, umpire, side, [each for each in glimpsed if each.group not in before.groups])
    for group in (each for each in watch.uncovered if state.terms.side_of(each) == side):
        text = f"{state.terms.does(group, 'is')} no longer hidden."
        umpire.report("uncovered", text, "ST-14", side=side, seen_by=(side,), group=group)


def _tell_of_bells(state: State, umpire: Umpire, side: str) -> None:
    if heard := [state.knows[side].figures[number] for number in state.knows[side].heard]:
        x, y = ranks.middle(heard)
        text = f"Bells are heard {state.terms.forest.whereabouts((x, y))}."
        note = counted(len(heard), "mule")
        umpire.report("bells", text, "ST-15", note=note, side=side, seen_by=(side,), x=x, y=y)


def _tell_of_sightings(state: State, umpire: Umpire, side: str, figures: list[Figure]) -> None:
    men = [each for each in figures if each.id not in state.terms.loads and each.fate is Fate.AFOOT]
    if men and not state.terms.open_table:
        x, y = ranks.middle(men)
        names = listed(dict.fromkeys(state.terms.name(man.group) for man in men))
        text = f"The enemy is sighted {state.terms.forest.whereabouts((x, y))}."
        umpire.report("sighted", text, "ST-13", note=names, side=side, seen_by=(side,), x=x, y=y)
