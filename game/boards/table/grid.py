"""Quarter-inch cells over a fort, for quick look-ups and searches. Pieces are not bound to them."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

import numpy as np

from game.boards.outlines import sides_of
from game.boards.table.boxes import box_round
from game.boards.table.discs import Discs
from game.boards.table.geometry import Ints, Mask, Spot, array, squares_to

PITCH = 25
_HALF = PITCH // 2
_BORDER = 3  # cells beyond the fort, so that no step from inside leaves the grid


@lru_cache(maxsize=32)
def _block(reach: int) -> tuple[Ints, Ints]:
    rows, columns = np.divmod(np.arange((2 * reach + 1) ** 2), 2 * reach + 1)
    return columns - reach, rows - reach


class Grid:
    def __init__(self, outline: Sequence[Spot]) -> None:
        low, high = array(outline).min(axis=0) // PITCH - _BORDER, array(outline).max(axis=0) // PITCH + _BORDER
        self.west, self.north = int(low[0]), int(low[1])
        self.columns, self.rows = int(high[0] - low[0]) + 1, int(high[1] - low[1]) + 1
        self._numbers = np.arange(self.rows * self.columns).reshape(self.rows, self.columns)
        rows, columns = np.divmod(self._numbers.ravel(), self.columns)
        self.centres: Ints = (np.stack((columns, rows), axis=1) + low) * PITCH + _HALF
        self.x, self.y = self.centres[:, 0].copy(), self.centres[:, 1].copy()

    def cell(self, spot: Spot) -> int:
        """The cell that holds a spot, or the nearest one of the border."""
        column, row = spot[0] // PITCH - self.west, spot[1] // PITCH - self.north
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return row * self.columns + column
        return min(max(row, 0), self.rows - 1) * self.columns + min(max(column, 0), self.columns - 1)

    def cells(self, spots: Ints) -> Ints:
        return self._at(spots[:, 0] // PITCH, spots[:, 1] // PITCH)

    def _at(self, columns: Ints, rows: Ints) -> Ints:
        across = np.minimum(np.maximum(columns - self.west, 0), self.columns - 1)
        cells: Ints = np.minimum(np.maximum(rows - self.north, 0), self.rows - 1) * self.columns + across
        return cells

    def around(self, spots: Sequence[Spot], margin: int) -> Ints:
        """The cells of the box that holds some spots with a margin."""
        west, north, east, south = box_round(spots, margin)
        top, left = divmod(self.cell((west, north)), self.columns)
        bottom, right = divmod(self.cell((east, south)), self.columns)
        return self._numbers[top : bottom + 1, left : right + 1].flatten()

    def cut_by(self, outline: Sequence[Spot]) -> Ints:
        """The cells that an outline may pass through, rather than between."""
        cut = [np.zeros(0, np.int64)]
        for start, end in sides_of(outline):
            if not any(start[axis] == end[axis] and start[axis] % PITCH == 0 for axis in (0, 1)):
                cells = self.around((start, end), PITCH)
                cut.append(cells[squares_to(self.centres[cells], np.array(start), np.array(end)) < PITCH * PITCH])
        return np.concatenate(cut)

    def covered(self, discs: Discs, size: int, slack: float = 0.0) -> Mask:
        """The cells where a base would overlap a disc. `slack` adds to the square of the distance to keep."""
        covered = np.zeros(len(self.centres), np.bool_)
        if len(discs):
            limits = discs.limits(size) + slack
            columns, rows = _block(ceil((float(np.sqrt(limits.max())) + _HALF) / PITCH) - 1)
            across, down = discs.centres[:, :1], discs.centres[:, 1:]
            x, y = columns * PITCH + (_HALF - across % PITCH), rows * PITCH + (_HALF - down % PITCH)
            near = x * x + y * y < limits[:, None]
            covered[self._at((across // PITCH + columns)[near], (down // PITCH + rows)[near])] = True
        return covered
