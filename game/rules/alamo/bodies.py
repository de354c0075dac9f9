"""Where every figure stands, a column's included, and the flat distances between them (AL-3, AL-14)."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from game.boards.table import INCH
from game.rules.alamo.ground import FIGURE, GUN
from game.rules.alamo.state import (
    Figure,
    Gun,
    Point,
    State,
    Unit,
    climber_id,
    column_id,
    in_column,
    is_texan,
    on_ladder,
    unit_of,
)

BASE = FIGURE
FILES = 4  # of a column
FRONTAGE = FILES * BASE
SLACK = 2  # places are rounded to hundredths, so bases set side by side may seem to overlap by this much
SNUG = BASE - SLACK  # a base, less what rounding may take from a line of men side by side
FACING = 10_000

Body = Figure | Gun


def hundredths(inches: float) -> int:
    """Halves go to the even side, which lets four bases stand in a gap of exactly their width."""
    return round(inches * INCH)


def spot(inches: tuple[float, float]) -> Point:
    return hundredths(inches[0]), hundredths(inches[1])


def across(body: Body) -> int:
    return GUN if isinstance(body, Gun) else BASE


def gap(one: Body, other: Body) -> float:
    """Between the edges of two bases."""
    return sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2) - (across(one) + across(other)) / 2


def nearest_gap(body: Body, others: Iterable[Figure]) -> float:
    x, y = body.at
    squares = min([(dx := x - each.x) * dx + (dy := y - each.y) * dy for each in others], default=float("inf"))
    return sqrt(squares) - (across(body) + BASE) / 2


def facing_along(x: float, y: float) -> Point:
    length = sqrt(x * x + y * y)
    return round(x * FACING / length), round(y * FACING / length)


def behind_head(unit: Unit, back: float, right: float = 0) -> Point:
    x, y = unit.facing_x / FACING, unit.facing_y / FACING
    return round(unit.x - x * back - y * right), round(unit.y - y * back + x * right)


@lru_cache(maxsize=64)
def column_figures(unit: Unit) -> tuple[Figure, ...]:
    """A column's figures, rank by rank from the front."""
    return tuple(
        Figure(number, x, y, False, unit.group)
        for number, (x, y) in enumerate(column_places(unit, unit.men), column_id(unit.id, 0))
    )


def column_places(unit: Unit, men: int) -> list[Point]:
    """Where so many men would stand behind a column's head. A short rank keeps to the middle."""
    places, x, y = [], unit.facing_x / FACING, unit.facing_y / FACING
    for first in range(0, men, FILES):
        abreast, back = min(FILES, men - first), (first // FILES + 0.5) * BASE
        middle_x, middle_y = unit.x - x * back, unit.y - y * back
        for file in range(abreast):
            right = (file - (abreast - 1) / 2) * BASE
            places.append((round(middle_x - y * right), round(middle_y + x * right)))
    return places


def climber(unit: Unit) -> Figure:
    """The man on a unit's ladder, just outside the wall's edge (AL-18)."""
    return Figure(climber_id(unit.id), *behind_head(unit, BASE / 2), True, unit.group)


def figures_of(state: State, unit: int) -> list[Figure]:
    record = state.units[unit]
    return [*column_figures(record), *([climber(record)] if record.climber else []), *state.loose_of(unit)]


def foremost(state: State) -> list[Figure]:
    """The Mexicans who can touch a Texan: loose men, men on ladders, and front ranks at the perimeter."""
    figures = list(state.loose.values())
    for unit in state.units.values():
        if unit.climber:
            figures.append(climber(unit))
        if unit.at_wall:
            figures += column_figures(unit)[:FILES]
    return figures


def figure(state: State, number: int) -> Figure:
    if is_texan(number):
        return state.texans[number]
    if on_ladder(number):
        return climber(state.units[unit_of(number)])
    if in_column(number):
        return column_figures(state.units[unit_of(number)])[number - column_id(unit_of(number), 0)]
    return state.loose[number]
