"""The places from which an enemy can be touched (AL-3, AL-16), for the attacks of either side."""

from math import gcd, isqrt

from game.boards.table import Area, Discs, distance, heading, shifted
from game.rules.alamo import bodies, touch
from game.rules.alamo.state import Figure, Point, State
from game.rules.alamo.terms import Terms

_WAYS = [heading((0, 0), (x, y)) for x in range(-2, 3) for y in range(-2, 3) if gcd(x, y) == 1]
_DOOR = 2  # men abreast in a place so narrow that each must stand against a side
_INSIDE = 3  # of the reach, against rounding


def _ring(terms: Terms, enemy: Figure) -> list[Point]:
    ring = [shifted(enemy.at, way, terms.ground.touch_distance - _INSIDE) for way in _WAYS]
    if doorways := _in_doorways(terms, enemy.at):
        return [at for at in ring if not _narrow(terms.terrain.area_at(at))] + doorways
    return ring


def beside(state: State, enemy: Figure, room: Discs, size: int = bodies.BASE) -> list[Point]:
    """The places to stand in touch with a figure, where a base of this size has room."""
    ground, ring, level = state.terms.ground, _ring(state.terms, enemy), touch.level(enemy)
    usable = room.leave_room(ring, size) & ground.terrain.fit(ring, bodies.BASE)
    return [
        at
        for at, free in zip(ring, usable, strict=True)
        if free and ground.touch(at, enemy.at, state.open_gates, None, level)
    ]


def on_the_stairs(state: State, enemy: Figure, room: Discs, size: int = bodies.BASE) -> list[Point]:
    """The places with room that are within reach of a figure, but on the other level. Some may have no stairs."""
    ring = [] if enemy.stairs else _ring(state.terms, enemy)
    ring = [at for at in ring if state.terms.level_at(at) == (not enemy.raised)]
    return [at for at, free in zip(ring, room.leave_room(ring, size), strict=True) if free] if ring else []


def stairs_to(terms: Terms, enemy: Figure) -> int:
    """What it costs to halt on the stairs that a figure holds."""
    return terms.ground.measures.stairs_up if enemy.raised else terms.ground.measures.stairs_down


def _narrow(area: Area | None) -> bool:
    return area is not None and area.melee_limit == _DOOR


def _in_doorways(terms: Terms, enemy: Point) -> list[Point]:
    """Two men can stand abreast in a narrow door only if each is hard against a doorpost."""
    far, found = terms.ground.touch_distance - _INSIDE, []
    for door in terms.terrain.areas:
        if _narrow(door) and distance(door.centre, enemy) < 3 * far:
            for axis in (0, 1):
                sides = [corner[axis] for corner in door.outline]
                for across in (min(sides) + bodies.BASE // 2 + 1, max(sides) - bodies.BASE // 2 - 1):
                    if (square := far * far - (across - enemy[axis]) ** 2) > 0:
                        for way in (-1, 1):
                            ahead = enemy[1 - axis] + way * isqrt(square)
                            found.append((ahead, across) if axis else (across, ahead))
    return found
