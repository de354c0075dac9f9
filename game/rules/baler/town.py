"""The town as the rules see it, read from the map (BA-6, BA-7)."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from math import fsum
from typing import Any, NamedTuple

import numpy as np

from game.boards.plan import Plan, PlanError, Point, Shape
from game.boards.table import INCH, Spot, distance, shifted
from game.boards.table.geometry import Ints, array, closest, distance_to, rounded
from game.boards.table.tabletop import Tabletop, in_order, in_sentence, only, place_of
from game.faults import Faults
from game.rules.baler.blocks import Block, Blocks, corners_of, is_convex
from game.rules.baler.detours import Detours
from game.wording import listed, spelt, unknown

BASE = 80  # that a man takes up (BA-14)
CLEARANCE = INCH  # that paths keep from buildings (BA-14)
SQUARE = 12 * INCH  # BA-6
FROM_THE_WELL = 12 * INCH  # BA-9
FROM_THE_EDGE = 6 * INCH  # BA-10
MOST = 200  # objects of each class
_MOST_WALLS, _MOST_CORNERS = 8, 100
_DOOR_SLACK = INCH // 2
_SHARPEST = -0.94  # the cosine between two walls' normals, past which the clearance at their corner is a long spike
_ONE_DOOR = "a building needs one door on its outline, and this has"


class Role(StrEnum):
    BILLET = "billet"
    CHURCH = "church"
    PUBLIC = "public"
    HOUSE = "house"


class Building(NamedTuple):
    id: int
    name: str  # on the map
    title: str
    role: Role
    block: Block
    door: Spot
    doorstep: Spot
    back: Spot  # outside the wall opposite the door
    loopholes: tuple[Ints, ...]  # for each wall, a place to fire from in every inch

    @property
    def entrance(self) -> tuple[Spot, Spot]:
        """The end of any path into it."""
        return self.doorstep, self.door

    @property
    def room(self) -> int:
        """For a man to the square inch (BA-7)."""
        return int(self.block.area) // (INCH * INCH)


class Town(Tabletop):
    def __init__(self, plan: Plan) -> None:
        """Raises PlanError, with every fault that it finds."""
        super().__init__(plan)
        self._plan = plan
        with Faults() as faults:
            plazas = faults.each(lambda kind: self._block(only(plan, kind)), ["plaza"])
            wells = faults.each(lambda kind: self._well(only(plan, kind)), ["well"])
            self.paddies = tuple(faults.each(self._block, self._several("paddy", faults)))
            self.groves = tuple(faults.each(self._block, self._several("grove", faults)))
            built = self._buildings(faults)
            rings = [Block.around(centre, radius + BASE // 2) for centre, radius in wells]
            self.obstacles = [*(building.block.grown(CLEARANCE) for building, _ in built), *rings]
            faults.add(*self._crowding(built))
            if plazas and wells and plazas[0].distances([wells[0][0]])[0] >= FROM_THE_WELL:
                raise only(plan, "well").fault(
                    'sentries stand in the plaza within 12" of the well; move the well into the plaza (BA-9)'
                )
        self.plaza, (self.well, self.well_radius) = plazas[0], wells[0]
        self.buildings = tuple(building for building, _ in built)
        self.church = next(each.id for each in self.buildings if each.role is Role.CHURCH)
        self.billets = tuple(each.id for each in self.buildings if each.role is Role.BILLET)
        blocks = [building.block for building in self.buildings]
        self.walls, self.rough = Blocks(blocks), Blocks(self.paddies + self.groves)
        self.solid = Blocks([*(block.grown(BASE // 2) for block in blocks), *rings])

    def __getstate__(self) -> dict[str, Any]:
        """A computer player is sent the town with every question, and should not work out its paths each time."""
        return self.__dict__ | {"detours": self.detours}

    @cached_property
    def detours(self) -> Detours:
        return Detours(self.obstacles, self.size)

    def is_exit(self, spot: Spot) -> bool:
        return spot[0] in (0, self.size[0])

    def inland(self, spot: Spot) -> Spot:
        """The nearest on the table that is no exit."""
        return min(max(spot[0], 1), self.size[0] - 1), min(max(spot[1], 0), self.size[1])

    def nearest_exit(self, spot: Spot) -> Spot:
        return 0 if 2 * spot[0] <= self.size[0] else self.size[0], spot[1]

    def square(self, spot: Spot) -> str:
        """As on the printed map: "B3"."""
        column, row = (min(at, size - 1) // SQUARE for at, size in zip(spot, self.size, strict=True))
        return f"{chr(ord('A') + row)}{column + 1}"

    def called(self, building: int) -> str:
        """For the middle of a sentence."""
        house = self.buildings[building]
        title = in_sentence(house.title)
        twins = sum(each.title == house.title for each in self.buildings) > 1
        article = "the" if title[:1].isupper() else "an" if title.startswith(tuple("aeiou")) else "a"
        return f"{article} {title} in {self.square(house.block.centre)}" if twins else f"the {title}"

    def named(self, name: str) -> int:
        """Raises ValueError."""
        names = [building.name for building in self.buildings]
        if (name := spelt(name, names)) not in names:
            raise ValueError(unknown("building", name, filter(None, names)))
        return names.index(name)

    def fault(self, building: int, cause: str) -> PlanError:
        return in_order(self._plan, "building")[building].fault(cause)

    def _several(self, kind: str, faults: Faults) -> list[Shape]:
        """None, if there are too many to read."""
        shapes = in_order(self._plan, kind)
        if len(shapes) <= MOST:
            return shapes
        faults.add(shapes[MOST].fault(f"a map may have at most {MOST} of this class, and has {len(shapes)}"))
        return []

    def _well(self, shape: Shape) -> tuple[Spot, int]:
        """Its middle and its radius."""
        spots, middle = list(map(self.spot, shape.points)), self.spot(_middle(shape.points))
        if not all(map(self.on_table, spots)):
            raise shape.fault("the well must be on the table; move it there")
        return middle, max(INCH // 2, *(round(distance(middle, spot)) for spot in spots))

    def _block(self, shape: Shape) -> Block:
        if len(shape.points) > _MOST_CORNERS:
            raise shape.fault(f"it may have at most {_MOST_CORNERS} corners, and has {len(shape.points)}")
        outline = corners_of(list(map(self.spot, shape.points)))
        if shape.form != "polygon" or len(outline) < 3 or not is_convex(outline):
            raise shape.fault("it must be a rectangle, an ellipse or a convex polygon, which has no dent")
        if not all(self.near_table(spot, SQUARE) for spot in outline):
            raise shape.fault('it lies off the table; keep all of it within 12" of the edge')
        return Block(outline)

    def _house(self, shape: Shape) -> Block:
        block = self._block(shape)
        if len(block.walls) > _MOST_WALLS:
            raise shape.fault(f"a building has at most eight walls, not {len(block.walls)}; draw it with fewer")
        if not all(map(self.on_table, block.outline)):
            raise shape.fault("a building must be on the table; move it in from the edge")
        if block.area < INCH * INCH or all(distance(*wall) + 1 < INCH for wall in block.walls):
            raise shape.fault("it is too small to hold a man; give it a square inch, and a wall an inch long")
        for at, corner in enumerate(block.outline):
            (ax, ay), (bx, by) = block.normal(at - 1), block.normal(at)
            if ax * bx + ay * by < _SHARPEST:
                raise shape.fault(f"its corner at {place_of(corner)} is sharper than 20 degrees; blunt it")
        return block

    def _buildings(self, faults: Faults) -> list[tuple[Building, Shape]]:
        """Those that have an outline and a door."""
        shapes, found = self._several("building", faults), list[tuple[Building, Shape]]()
        doors = [(self.spot(_middle(door.points)), door) for door in self._several("door", faults)]
        if max(len(self._plan.of_kind(kind)) for kind in ("building", "door")) > MOST:
            return []
        roles, doorless = _roles(shapes, faults), list[tuple[Shape, Block]]()
        for at, (shape, role) in enumerate(zip(shapes, roles, strict=True)):
            if shape.name and any(each.name == shape.name for each in shapes[:at]):
                faults.add(shape.fault("another building has the same name; rename one of them"))
            blocks = faults.each(self._house, [shape])
            if not blocks:  # Its door is not to blame.
                xs, ys = zip(*map(self.spot, shape.points), strict=True)
                doors = [door for door in doors if not (_among(door[0][0], xs) and _among(door[0][1], ys))]
                continue
            block, (xs, ys) = blocks[0], zip(*blocks[0].outline, strict=True)
            near = (door for door in doors if _among(door[0][0], xs) and _among(door[0][1], ys))
            own = [door for door in near if _off_wall(door[0], block) <= _DOOR_SLACK]
            doors = [door for door in doors if all(door is not each for each in own)]
            if len(own) == 1:
                title, ways = shape.text("title", "") or shape.name or "House", _ways_out(block, own[0][0])
                found.append((Building(at, shape.name, title, role, block, *ways, _loopholes(block)), shape))
            elif own:
                numbers = listed(str(door.number) for _, door in own[:5])
                faults.add(shape.fault(f"{_ONE_DOOR} {len(own)}; keep one of objects {numbers}"))
            else:
                doorless.append((shape, block))
        faults.add(*_unpaired(doorless, doors))
        return found

    def _crowding(self, built: Sequence[tuple[Building, Shape]]) -> Iterator[PlanError]:
        """A building that overlaps another is not blamed for the doors that it blocks."""
        overlapping = set[int]()
        lows, highs = (array([end(each.block.corners, axis=0) for each, _ in built]) for end in (np.min, np.max))
        for later, (building, shape) in enumerate(built):
            near = np.flatnonzero(((lows[:later] < highs[later]) & (highs[:later] > lows[later])).all(axis=1))
            other = next((at for at in near.tolist() if _overlap(building.block, built[at][0].block)), None)
            if other is not None:
                overlapping |= {later, other}
                yield shape.fault(f"it overlaps another building, object {built[other][1].number}; move them apart")
        ground = Blocks([block for at, block in enumerate(self.obstacles) if at not in overlapping])
        for at, (building, shape) in enumerate(built):
            step = building.doorstep
            if at not in overlapping and (not self.on_table(step) or ground.at(step) is not None):
                yield shape.fault(
                    f"its door at {place_of(building.door)} needs two inches of open ground before it, on the "
                    "table; move the door to another wall, or clear the ground"
                )


def _roles(shapes: Sequence[Shape], faults: Faults) -> list[Role]:
    words = [shape.text("role", "").lower() or Role.HOUSE.value for shape in shapes]
    strange = [(shape, word) for shape, word in zip(shapes, words, strict=True) if word not in set(Role)]
    faults.add(*(shape.fault(unknown("role", word, Role)) for shape, word in strange))
    churches = [shape for shape, word in zip(shapes, words, strict=True) if word == Role.CHURCH]
    cause = f'exactly one building must have the role "church", not {len(churches)}'
    if len(churches) > 1:
        faults.add(churches[1].fault(f"{cause}; give this or object {churches[0].number} another role"))
    elif not churches and not strange:
        faults.add(PlanError(f"{cause}; give it to the one to which beaten Spanish units run"))
    return [Role(word) if word in set(Role) else Role.HOUSE for word in words]


def _unpaired(doorless: Sequence[tuple[Shape, Block]], doors: Sequence[tuple[Spot, Shape]]) -> Iterator[PlanError]:
    """A door that has strayed from its wall is one fault, not two."""
    strays = list(doors)
    for shape, block in doorless:
        door = min(strays, key=lambda each: distance(each[0], block.centre), default=None)
        if door and (far := _off_wall(door[0], block)) <= SQUARE:
            strays.remove(door)
            yield shape.fault(f'{_ONE_DOOR} 0; move object {door[1].number}, which is {far / INCH:.1f}" off it')
        else:
            yield shape.fault(f'{_ONE_DOOR} 0; put a point of the class "door" on a wall')
    for _, stray in strays:
        yield stray.fault("this door is on no building's outline; move it on to a wall, or remove it")


def _among(at: int, others: Sequence[int]) -> bool:
    return min(others) - _DOOR_SLACK <= at <= max(others) + _DOOR_SLACK


def _off_wall(spot: Spot, block: Block) -> float:
    return min(distance_to(spot, *wall) for wall in block.walls)


def _overlap(one: Block, other: Block) -> bool:
    return not all(
        Blocks([solid]).clear(*zip(*block.walls, (block.centre,) * 2, strict=True)).all()
        for block, solid in ((one, other), (other, one))
    )


def _middle(points: Sequence[Point]) -> Point:
    return fsum(x for x, _ in points) / len(points), fsum(y for _, y in points) / len(points)


def _ways_out(block: Block, near: Spot) -> tuple[Spot, Spot, Spot]:
    walls = range(len(block.walls))
    front = min(walls, key=lambda wall: distance_to(near, *block.walls[wall]))
    door, (east, south) = rounded(*closest(near, *block.walls[front])), block.normal(front)
    rear = min(walls, key=lambda wall: block.normal(wall)[0] * east + block.normal(wall)[1] * south)
    back = shifted(rounded(*_middle(block.walls[rear])), block.normal(rear), CLEARANCE)
    return door, shifted(door, (east, south), CLEARANCE), back


def _loopholes(block: Block) -> tuple[Ints, ...]:
    found = []
    for start, end in block.walls:
        count = int(distance(start, end) + 1) // INCH
        shares = (np.arange(count)[:, None] + 0.5) / max(count, 1)
        found.append(np.floor(np.array(start) + shares * np.subtract(end, start) + 0.5).astype(np.int64))
    return tuple(found)
