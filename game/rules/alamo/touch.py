"""Who touches whom, and who has room (AL-3, AL-16)."""

from collections.abc import Collection, Iterable, Sequence

from game.boards.table import Discs, Level, pairs_within
from game.engine.commands import require
from game.rules.alamo import bodies
from game.rules.alamo.ground import GUN
from game.rules.alamo.state import Figure, Gun, Point, State, in_column, is_texan, on_ladder, unit_of

_AHEAD = 10  # of a column's head: the spot that tells which gap it is at


def level(body: bodies.Body) -> int:
    if isinstance(body, Figure) and body.stairs:
        return Level.BOTH
    return Level.RAISED if body.raised else Level.GROUND


def spots(pieces: Iterable[bodies.Body]) -> list[Point]:
    return [(piece.x, piece.y) for piece in pieces]


def pairs(state: State, ones: Sequence[Figure], others: Sequence[Figure]) -> list[tuple[int, int]]:
    """The ids of all pairs that touch."""
    if not ones or not others:
        return []
    levels = list(map(level, ones)), list(map(level, others))
    rows, columns = state.terms.ground.touching(spots(ones), spots(others), state.open_gates, *levels)
    return [(ones[row].id, others[column].id) for row, column in zip(rows.tolist(), columns.tolist(), strict=True)]


def contacts(state: State) -> list[tuple[int, int]]:
    """Each Texan and Mexican who touch."""
    return pairs(state, list(state.texans.values()), bodies.foremost(state))


def touches_gun(state: State, figure: Figure, gun: Gun) -> bool:
    return state.terms.ground.touch(figure.at, gun.at, state.open_gates, level(figure), level(gun), gun=True)


def gap_of(state: State, mexican: int) -> tuple[int, int] | None:
    """The number and the limit of the gap that a Mexican is in, or that his column is at (AL-31)."""
    if on_ladder(mexican):
        return None
    terrain = state.terms.terrain
    at = (
        bodies.behind_head(state.units[unit_of(mexican)], -_AHEAD)
        if in_column(mexican)
        else state.loose[mexican].at
    )
    area = terrain.area_at(at)
    return None if area is None or area.melee_limit is None else (terrain.area_number(at), area.melee_limit)


def occupied(state: State, ignoring: Collection[int] = ()) -> Discs:
    """The bases of the guns, and of all the figures inside the fort but some."""
    figures = state.texans | state.loose
    for number in ignoring:
        figures.pop(number, None)
    return state.terms.ground.pieces(spots(figures.values()), spots(state.guns))


def require_room(state: State, figures: Sequence[Figure]) -> None:
    """Refuses unless these figures, already set down, overlap nothing. A Mexican may climb on a gun to fight."""
    others = [*state.texans.values(), *state.loose.values()]
    rows, _ = pairs_within(spots(figures), spots(others), bodies.SNUG - 1)
    require(len(rows) == len(figures), "Two figures cannot stand in the same place.", "AL-16")
    rows, _ = pairs_within(spots(figures), spots(state.guns), (bodies.BASE + GUN) / 2 - bodies.SLACK - 1)
    on_guns = [figures[row] for row in rows.tolist()]
    require(not any(is_texan(figure.id) for figure in on_guns), "A Texan cannot stand on a gun.", "AL-16")
    fighting = {mexican for mexican, _ in pairs(state, on_guns, list(state.texans.values()))}
    require(
        fighting >= {figure.id for figure in on_guns}, "A Mexican stands on a gun only to touch a Texan.", "AL-16"
    )
