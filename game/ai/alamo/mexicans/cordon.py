"""Where men go who can reach nobody this turn.

The Texans move after them, and faster. So they do not follow: they spread out to cover the places to which the
Texans could run, and most of all those that are least covered.
"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from game.ai.alamo.odds import move_pays
from game.ai.alamo.texans.stations import Stations, stations_of
from game.boards.table import INCH, NEVER, Discs, Spots, distances, pairs_within
from game.boards.table.geometry import Floats, Ints, Mask
from game.caching import kept
from game.rules.alamo import bodies, touch
from game.rules.alamo.ground import Ground
from game.rules.alamo.hunt import Runner
from game.rules.alamo.state import Figure, Point, State

_TO_CLOSE = 50  # what it costs to get round a Texan, less what touch spans
_LATER = 0.15  # the worth of a place that is two moves off
_SHY = 3.0  # each so many men in reach of a place make a Texan e times less likely to choose it
_AMPLE = 20.0  # and each so many in reach of all his places make another man e times less useful
_DEEP = 150  # a place is shut in if no Mexican could come this near it
_SHUT_IN = 0.03  # the worth of covering such a place
_CONTENT = 0.85  # a man stays where he is worth this share of what he would be elsewhere
_ROWS = 32  # stations whose cover is worked out at once, to bound the memory that it takes
_AFRESH = 4  # men who are posted between one reckoning and the next


@kept(1)
def _cover(stations: Stations, dice: int) -> Floats:
    """How well a man at each station threatens each other."""
    cover = np.empty(stations.costs.shape)
    for first in range(0, len(cover), _ROWS):
        costs = stations.costs[first : first + _ROWS].astype(np.int64) + _TO_CLOSE
        soon = (1 - _LATER) * move_pays(dice, costs) + _LATER * move_pays(2 * dice, costs)
        cover[first : first + _ROWS] = soon + 1e-6 / (1 + costs / INCH)
    return cover


@kept(2)
def _open_to_attack(ground: Ground, stations: Stations, texans: tuple[Point, ...]) -> Mask:
    """Leaves out the stations behind a door that the Texans have stopped: a crowd would only queue for them."""
    discs, grid = ground.figures(texans), ground.terrain.grid
    starts = ground.free_places(ground.centre, 1, discs, surface=0)
    if not starts:
        return np.zeros(len(stations.spots), np.bool_)
    reached = np.zeros(len(grid.centres), np.bool_)
    reached[grid.cells(ground.men().reach(starts[0], NEVER, discs).spots[1:])] = True
    rows, cells = _cells_round(stations)
    near: Mask = (distances(starts, stations.spots)[0] <= _DEEP) & (stations.surfaces == 0)
    near[rows[reached.take(cells)]] = True
    return near


@kept(1)
def _cells_round(stations: Stations) -> tuple[Ints, Ints]:
    """Each pair of a station and a cell of the grid that is near it, on its surface."""
    terrain = stations.terrain
    rows, cells = pairs_within(stations.spots, terrain.grid.centres, _DEEP)
    level = stations.surfaces[rows] == terrain.area_surfaces[terrain.cell_areas[cells]]
    return rows[level], cells[level]


def shut_in(state: State, spots: Spots) -> Mask:
    """Which of some places in the fort are behind a door that the Texans have stopped."""
    stations, texans = stations_of(state), tuple(touch.spots(state.texans.values()))
    door = [stations.places[station] for station in stations.door]
    if not door or distances(door, texans).min() > _DEEP:
        return np.zeros(len(spots), np.bool_)
    return ~_open_to_attack(state.terms.ground, stations, texans)[stations.nearest(spots)[0]]


class Cordon:
    def __init__(self, state: State, quarry: Mapping[Figure, float], posted: Sequence[Point], room: Discs) -> None:
        """`quarry` gives each Texan's worth, and `posted` the places of the Mexicans who are free to follow up."""
        movement = state.terms.tables.movement
        self._stations = stations = stations_of(state)
        self._cover = _cover(stations, movement.mexican_dice)
        self._worth = np.array(list(quarry.values()))
        self._runs = move_pays(movement.texan_dice, stations.costs_from(touch.spots(quarry))) + 1e-9
        self._crowd = (
            self._cover[stations.nearest(posted)[0]].sum(axis=0) if posted else np.zeros(len(stations.spots))
        )
        self._open = _open_to_attack(state.terms.ground, stations, tuple(touch.spots(quarry)))
        self._free = room.leave_room(stations.spots, bodies.BASE)
        self._exposure = np.where(self._open, 1, _SHUT_IN)
        self._gains = self._reckon()

    def _reckon(self) -> Floats:
        liking = self._runs * (np.exp(-self._crowd / _SHY) + 1e-30)
        liking /= liking.sum(axis=1, keepdims=True)
        need = self._worth * np.exp(-np.einsum("ts,s->t", liking, self._crowd) / _AMPLE)
        wanted = np.einsum("t,ts->s", need, liking) * self._exposure
        gains: Floats = np.einsum("ps,s->p", self._cover, wanted)
        return gains

    def posts(self, runners: Sequence[Runner]) -> Iterator[tuple[Runner, Point]]:
        """The best place for each man in turn, who is then counted as there. It may be a little beyond his reach.

        A man who is nearly as well placed already stays, and is left out.
        """
        ways = self._stations.costs_from([runner.figure.at for runner in runners])
        for posted, (runner, costs) in enumerate(zip(runners, ways, strict=True), 1):
            here = int(costs.argmin())
            within = self._free & (costs <= runner.left + bodies.BASE) & (self._open == self._open[here])
            if not within.any():
                within = costs <= 2 * runner.left + costs[here]
            best = int(np.where(within, self._gains, -1).argmax())
            if self._gains[here] >= _CONTENT * self._gains[best]:
                best = here
            else:
                yield runner, self._stations.places[best]
            self._free[best] = False
            self._crowd += self._cover[best]
            if posted % _AFRESH == 0:
                self._gains = self._reckon()
