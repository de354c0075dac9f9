"""The shortest way round the blocks on an open table."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from game.boards.table.geometry import Floats, Spot, array, distances, spot_of
from game.boards.table.networks import Network
from game.rules.baler.blocks import Block, Blocks

_FEW = 200  # corners; the work of linking them all grows as the cube
_KEPT = 3000  # spots whose view of the corners is remembered


class Detours:
    """A shortest path bends only at corners. The ways between a few are worked out once, and many are searched."""

    def __init__(self, blocks: Sequence[Block], size: Spot) -> None:
        """The table runs from (0, 0) to `size`."""
        self.blocks, self.size = Blocks(blocks), size
        corners = array([corner for block in blocks for corner in block.outline] or [(0, 0)])
        self._corners = corners = corners[((corners >= 0) & (corners <= size)).all(axis=1)]
        count = len(corners)
        self._sights: dict[Spot, Floats] = {}
        self._network = None
        if count <= _FEW:
            open_ = self.blocks.clear(np.repeat(corners, count, axis=0), np.tile(corners, (count, 1)))
            self._network = Network(np.where(open_.reshape(count, count), distances(corners, corners), np.inf))

    def __getstate__(self) -> dict[str, Any]:
        """What has been seen from each spot stays behind when it is sent to another process."""
        return self.__dict__ | {"_sights": {}}

    def step_out(self, spot: Spot) -> Spot:
        """The spot itself if it is in the open, or else the nearest on the table that is."""
        if self.blocks.at(spot) is None:
            return spot
        places = np.concatenate((self.blocks.rims(spot), self._corners))
        places = places[self.blocks.free(places) & ((places >= 0) & (places <= self.size)).all(axis=1)]
        return spot_of(places[distances([spot], places)[0].argmin()]) if len(places) else spot

    def path(self, start: Spot, end: Spot) -> tuple[Spot, ...] | None:
        """With both its ends. A start within a block steps out of it first. None if there is no way."""
        out = self.step_out(start)
        head = (start,) if out == start else (start, out)
        if self.blocks.clear([out], [end])[0]:
            return tuple(dict.fromkeys((*head, end)))
        bends = self._looked_up(self._network, out, end) if self._network else self._searched(out, end)
        if not bends:
            return None
        return tuple(dict.fromkeys((*head, *(spot_of(self._corners[at]) for at in bends), end)))

    def _looked_up(self, network: Network, start: Spot, end: Spot) -> list[int]:
        whole = self._sighted(start)[:, None] + network.far + self._sighted(end)
        return network.between(*divmod(int(whole.argmin()), len(whole))) if np.isfinite(whole).any() else []

    def _searched(self, start: Spot, end: Spot) -> list[int]:
        """A*, which finds what can be seen from a corner only on first coming to it."""
        gone, sights_end = self._sighted(start).copy(), np.isfinite(self._sighted(end))
        if not sights_end.any():
            return []
        to_go, before = distances([end], self._corners)[0], np.full(len(gone), -1)
        while np.isfinite(hopes := gone + to_go).any():
            here = int(hopes.argmin())
            if sights_end[here]:
                bends = [here]
                while before[bends[-1]] >= 0:
                    bends.append(int(before[bends[-1]]))
                return bends[::-1]
            through = gone[here] + self._sighted(spot_of(self._corners[here]))
            shorter = through < gone - 1e-6
            gone[shorter], before[shorter], to_go[here] = through[shorter], here, np.inf
        return []

    def _sighted(self, spot: Spot) -> Floats:
        """How far off each corner is, or infinity if it is hidden. Shared between callers: never change it."""
        if spot not in self._sights:
            if len(self._sights) >= _KEPT:
                self._sights.clear()
            seen = self.blocks.clear([spot], self._corners)
            self._sights[spot] = np.where(seen, distances([spot], self._corners)[0], np.inf)
        return self._sights[spot]
