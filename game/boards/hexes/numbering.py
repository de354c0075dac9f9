"""Gives the cells of a hexagonal map their numbers and their terrain."""

import math

from game.boards.hexes.board import Terrain
from game.boards.hexes.geometry import COLUMNS, Hex, numbered
from game.boards.hexes.grid import Grid
from game.boards.plan import Honeycomb, Plan, PlanError

# Room is kept round the map for batteries and for roads that run off it.
_LEAST_ROW, _MOST_ROW, _MOST_COLUMN = 1, 99, COLUMNS - 4
_MOST_SQUASH = 0.03


def number_hexes(plan: Plan) -> tuple[Grid, dict[Hex, Terrain]]:
    """The map properties `top_row` and `left_column` number the top left cell."""
    comb = plan.honeycomb
    if comb is None:
        raise PlanError("it has no hexes: in Map > Map Properties, set Orientation to Hexagonal (Staggered)")
    top = _whole(plan, "top_row", _LEAST_ROW + comb.rows - 1, _MOST_ROW)
    left = _whole(plan, "left_column", 1, _MOST_COLUMN - comb.columns + 1)
    return _grid(comb, top, left), _terrain(comb, top, left)


def _whole(plan: Plan, name: str, least: int, most: int) -> int:
    if least > most:
        raise PlanError(f"it is too large to number: the most is {_MOST_COLUMN} hexes by {_MOST_ROW}")
    if name not in plan.properties:
        raise PlanError(f'the map property "{name}" is missing: it numbers the top left hex')
    text = str(plan.properties[name]).strip().removesuffix(".0")
    if not (text.isdecimal() and len(text) < 9 and least <= int(text) <= most):
        raise PlanError(f'the map property "{name}" must be a whole number from {least} to {most}, not "{text}"')
    return int(text)


def _grid(comb: Honeycomb, top: int, left: int) -> Grid:
    (width, height), side = comb.size, comb.side
    if not math.isclose(width, 1, abs_tol=1e-4):
        raise PlanError('a hex must be one unit wide: set the map property "pixels_per_unit" to the Tile Width')
    if max(abs(height * math.sqrt(3) / 2 - 1), abs(side * math.sqrt(3) - 1)) > _MOST_SQUASH:
        raise PlanError(
            "its hexes are not regular: make the Tile Height 1.155 times the width, and the side half that"
        )
    if comb.top_row_shifted != (top % 2 == 1):
        advice = 'change the Stagger Index or the map property "top_row"'
        raise PlanError(f"the rows with odd numbers must be those that lie further east: {advice}")
    rise = (height + side) / 2
    return Grid((width / 2 - left * width, height / 2 + top * rise), width, rise)


def _terrain(comb: Honeycomb, top: int, left: int) -> dict[Hex, Terrain]:
    terrain: dict[Hex, Terrain] = {}
    for cell in comb.cells:  # a higher layer comes later, and wins
        here = numbered(top - cell.row, left + cell.column)
        if cell.kind not in tuple(Terrain):
            known = ", ".join(Terrain)
            raise PlanError(f'hex {here:04}: its tile has the class "{cell.kind}", which is none of {known}')
        terrain[here] = Terrain(cell.kind)
    every = [numbered(top - row, left + column) for row in range(comb.rows) for column in range(comb.columns)]
    if bare := [here for here in every if here not in terrain]:
        raise PlanError(f"hex {min(bare):04} has no terrain: paint it with a tile that has a class")
    return {here: terrain[here] for here in sorted(every)}
