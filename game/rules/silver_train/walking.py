"""How one group's figures step, tick by tick (ST-9, ST-10). It asks nothing about the enemy."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from math import sqrt

from game.boards.table import INCH, Spot, distance, heading, shifted
from game.boards.table.bearings import facing_towards, way_of
from game.boards.table.geometry import Vector, rounded
from game.rules.silver_train import ranks, straying
from game.rules.silver_train.state import FULL_PACE, MULES_PACE, Fate, Figure, Order, State

TICKS = 24
_FAR = 60 * INCH  # beyond any formation's depth
_TRIFLE = 2.0  # a figure so near its place does not stir

Rates = tuple[float, float]  # on a trail, and in the jungle


def mule_rates(state: State, die: int) -> Rates:
    trail, jungle = state.terms.tables.rates.mule
    return trail + die, jungle


def rates(state: State, figure: Figure, die: int, *, charging: bool = False) -> Rates:
    """Inches a turn. `die` is the side's roll for its mules, whose leader keeps with them unless he charges."""
    table = state.terms.tables.rates
    if state.terms.kits[figure.id].mule:
        return mule_rates(state, die)
    held = state.held_by(figure)
    if any(load.fate is Fate.CARRIED for load in held):
        return table.laden
    if held and not charging:
        return slowest([table.man, mule_rates(state, die)])
    return table.rider if figure.mounted else table.man


def slowest(some: Sequence[Rates]) -> Rates:
    return min(trail for trail, _ in some), min(jungle for _, jungle in some)


def group_rates(state: State, order: Order, die: int) -> Rates:
    some = [rates(state, man, die) for man in state.members(order.group)]
    if order.pace == MULES_PACE:
        some += [state.terms.tables.rates.man, mule_rates(state, die)]
    elif order.pace != FULL_PACE:
        some.append((order.pace, order.pace))
    return slowest(some)


def stride(inches: Rates, on_trail: bool) -> float:
    return inches[not on_trail] * INCH / TICKS


def towards(start: Vector, end: Vector, step: float) -> Vector:
    dx, dy = end[0] - start[0], end[1] - start[1]
    far = sqrt(dx * dx + dy * dy)
    return end if far <= step else (start[0] + dx * step / far, start[1] + dy * step / far)


class Column:
    """A group on its path. Its head goes at the pace of its slowest figure, and each keeps up at his own."""

    def __init__(self, state: State, order: Order, die: int, *, may_leave: bool = True) -> None:
        group, self._forest = state.groups[order.group], state.terms.forest
        self.group, self.side = group.id, state.terms.side_of(group.id)
        self.formation = order.formation or group.formation
        self._places = ranks.places(state, group.id, self.formation)
        figures = [state.figures[number] for number in self._places]
        self._rates = {figure.id: rates(state, figure, die) for figure in figures}
        self._pace = group_rates(state, order, die)
        self.exit = order.path[-1] if may_leave and self._forest.is_exit(self.side, order.path[-1]) else None
        start, trail = ranks.head(state, group.id), self._forest.entry(min(figure.at for figure in figures))
        entry, verge = trail.line[0], trail.breadth / 2
        self._lane = entry[1] - verge, entry[1] + verge  # to which those who are waiting must keep (ST-3)
        points = [start, *([entry] if start[0] < 0 else []), *order.path]
        line = [spot for spot, _ in groupby(points)]
        self._last_way = way_of(order.facing) if order.facing is not None and not self.exit else None
        ahead = heading(*line[:2]) if len(line) > 1 else self._last_way or way_of(group.facing)
        back = heading(start, ranks.middle(figures))
        in_column = back[0] * ahead[0] + back[1] * ahead[1] < -0.5 and self.formation is group.formation
        line.insert(0, shifted(start, back, _FAR) if in_column else shifted(start, ahead, -_FAR))
        if self.exit:
            line.append(shifted(line[-1], heading(*line[-2:]), _FAR))
        self._line, self._ways = line, [heading(*leg) for leg in pairwise(line)]
        self._marks = [0.0, *accumulate(distance(*leg) for leg in pairwise(line))]
        self._gone, self._edge = self._marks[1], self._marks[-2]

    @property
    def arrived(self) -> bool:
        return self._gone >= self._marks[-1]

    @property
    def facing(self) -> int:
        east, south = self._last_way if self._last_way and self.arrived else self._at(self._gone)[1]
        return facing_towards((0, 0), rounded(east * _FAR, south * _FAR))

    @property
    def travelled(self) -> tuple[Spot, ...]:
        """The path of its head so far."""
        passed = [spot for spot, mark in zip(self._line, self._marks, strict=True) if 0 < mark < self._gone]
        return *passed, rounded(*self._at(self._gone)[0])

    def step(self, spots: dict[int, Vector]) -> dict[int, Vector]:
        """Where those of its figures who stir will be after one more tick."""
        forest, moved = self._forest, {}
        grounds = {number: forest.on_trail(spots[number]) for number in self._places if number in spots}
        self._gone += min((stride(self._pace, ground) for ground in set(grounds.values())), default=0)
        self._gone = min(self._gone, self._marks[-1])
        for number, ground in grounds.items():
            (x, y), (aim, (east, south)) = spots[number], self._aim(number)
            if x < 0:
                aim = aim[0], min(max(aim[1], self._lane[0]), self._lane[1])
            dx, dy, step = aim[0] - x, aim[1] - y, stride(self._rates[number], ground)
            early = not self.arrived and dx * east + dy * south < -step  # He lets those before him go by.
            near = 0 if aim == self.exit else _TRIFLE  # He leaves only on reaching the very edge (ST-27).
            if not early and dx * dx + dy * dy > near * near:
                moved[number] = towards((x, y), aim if x < 0 else self._on_table(aim), step)
        return moved

    def _on_table(self, spot: Vector) -> Vector:
        width, height = self._forest.size
        return min(max(spot[0], 0), width), min(max(spot[1], 0), height)

    def _at(self, far: float) -> tuple[Vector, Vector]:
        leg = min(max(bisect_right(self._marks, far - 1e-6) - 1, 0), len(self._ways) - 1)
        (x, y), (east, south), rest = self._line[leg], self._ways[leg], far - self._marks[leg]
        return (x + east * rest, y + south * rest), (east, south)

    def _aim(self, number: int) -> tuple[Vector, Vector]:
        depth, right = self._places[number]
        (x, y), (east, south) = self._at(self._gone - depth)
        if self.exit and self._gone - depth >= self._edge:
            return self.exit, (0, 0)
        if self._last_way and self.arrived:
            (x, y), (east, south) = self._line[-1], self._last_way
            x, y = x - east * depth, y - south * depth
        return (x - south * right, y + east * right), (east, south)


def foresee(state: State, order: Order, die: int) -> tuple[list[Figure], tuple[Spot, ...]]:
    """Where a move would leave a group's figures if it met nobody, and the way that its head would have come."""
    column, figures = Column(state, order, die), straying.figures_of(state, order.group)
    spots: dict[int, Vector] = {figure.id: figure.at for figure in figures}
    for _ in range(TICKS):
        spots |= column.step(spots)
    ends, facing = {number: rounded(*spot) for number, spot in spots.items()}, column.facing
    placed = [each._replace(x=ends[each.id][0], y=ends[each.id][1], facing=facing) for each in figures]
    return placed, column.travelled
