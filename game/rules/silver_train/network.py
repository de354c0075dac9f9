"""The shortest ways along the trails, between places on their centre lines."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

import numpy as np

from game.boards.table import INCH, Spot, distance, distances, heading, shifted
from game.boards.table.geometry import array, spot_of
from game.boards.table.networks import Network

_PITCH = 3 * INCH  # between the places at which a route may join or leave a trail


class TrailNetwork(Network):
    def __init__(self, lines: Sequence[tuple[Sequence[Spot], int]]) -> None:
        """Each line comes with its breadth."""
        chains = [_sampled(line) for line, _ in lines]
        spots = list(dict.fromkeys(spot for chain in chains for spot in chain))
        self.spots, numbers = array(spots), {spot: at for at, spot in enumerate(spots)}
        direct = distances(spots, spots)
        linked = direct <= max(_PITCH / 2, *(breadth / 2 for _, breadth in lines))  # where two trails meet
        for one, other in (leg for chain in chains for leg in pairwise(chain)):
            linked[numbers[one], numbers[other]] = linked[numbers[other], numbers[one]] = True
        super().__init__(np.where(linked, direct, np.inf))

    def spots_between(self, first: int, last: int) -> list[Spot]:
        return [spot_of(self.spots[at]) for at in self.between(first, last)]


def _sampled(line: Sequence[Spot]) -> list[Spot]:
    found = [line[0]]
    for start, end in pairwise(line):
        far = distance(start, end)
        parts = ceil(far / _PITCH)
        found += [*(shifted(start, heading(start, end), far * at / parts) for at in range(1, parts)), end]
    return found
