"""The shortest way round the blocks on an open table."""

from collections.abc import Sequence

import numpy as np

from game.boards.table.blocks import Block, Blocks
from game.boards.table.geometry import Floats, Spot, array, distances, spot_of


class Detours:
    """A shortest path bends only at corners, so the ways between those are worked out once."""

    def __init__(self, blocks: Sequence[Block], size: Spot) -> None:
        """The table runs from (0, 0) to `size`."""
        self.blocks, self.size = Blocks(blocks), size
        corners = array([corner for block in blocks for corner in block.outline] or [(0, 0)])
        self._corners = corners = corners[((corners >= 0) & (corners <= size)).all(axis=1)]
        count = len(corners)
        open_ = self.blocks.clear(np.repeat(corners, count, axis=0), np.tile(corners, (count, 1)))
        self._far = np.where(open_.reshape(count, count), distances(corners, corners), np.inf)
        self._next = np.tile(np.arange(count), (count, 1))
        for via in range(count):
            through = self._far[:, via, None] + self._far[via]
            shorter = through < self._far - 1e-6
            self._far = np.where(shorter, through, self._far)
            self._next = np.where(shorter, self._next[:, via, None], self._next)

    def step_out(self, spot: Spot) -> Spot:
        """The spot itself if it is in the open, or else the nearest on the table that is."""
        if self.blocks.at(spot) is None:
            return spot
        rims = [block.rim([spot]) for block in self.blocks.blocks]
        places = np.concatenate((*rims, self._corners))
        places = places[self.blocks.free(places) & ((places >= 0) & (places <= self.size)).all(axis=1)]
        return spot_of(places[distances([spot], places)[0].argmin()]) if len(places) else spot

    def path(self, start: Spot, end: Spot) -> tuple[Spot, ...] | None:
        """With both its ends. A start within a block steps out of it first. None if there is no way."""
        out = self.step_out(start)
        head = (start,) if out == start else (start, out)
        if self.blocks.clear([out], [end])[0]:
            return tuple(dict.fromkeys((*head, end)))
        whole = self._sighted(out)[:, None] + self._far + self._sighted(end)
        if not np.isfinite(whole).any():
            return None
        here, last = divmod(int(whole.argmin()), len(self._corners))
        bends = [here]
        while bends[-1] != last:
            bends.append(int(self._next[bends[-1], last]))
        return tuple(dict.fromkeys((*head, *(spot_of(self._corners[at]) for at in bends), end)))

    def _sighted(self, spot: Spot) -> Floats:
        far: Floats = np.where(
            self.blocks.clear([spot], self._corners), distances([spot], self._corners)[0], np.inf
        )
        return far
