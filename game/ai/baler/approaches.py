"""The ways to a door before the alarm, and who may be watching them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.baler import ground, odds
from game.ai.baler.ground import Site
from game.ai.baler.outlook import Outlook
from game.boards.table import INCH, Spot, length
from game.boards.table.bearings import AHEAD
from game.boards.table.geometry import Floats, Ints, Spots, array, distances, squares_to
from game.caching import kept
from game.rules.baler import spotting
from game.rules.baler.routes import Pace
from game.rules.baler.state import Kind, enemy_of
from game.rules.baler.town import Town

RADII = tuple(inches * INCH for inches in (4, 6, 8, 10, 11, 12, 13))  # of the posts round a door
STRIDE = odds.stride(Pace(3))
# What each of these weighs, against the chance that one band reaches its door.
SEEN = 2.5  # the chance of being spotted on the way, a turn or more before the rush
GLIMPSED = 0.8  # and in the rush itself, when few have time to wake
TIME = 0.15  # a turn's march, in which the wandering soldier may stumble on a band
_FRONTAGE = 3 * INCH  # how near a counter stops a band in mass
_SHOULDER = INCH // 5  # by which it must be nearer than the door, to be met first
_UNSPOTTED = 0.04 / INCH  # the chance that a dummy counter is still there for the rush, by its distance
_RUN = np.linspace(0.2, 0.9, 4)[:, None, None]  # the shares of a charge at which its exposure is reckoned


class Approach(NamedTuple):
    reaches: float  # the chance that the rush gets to the door
    risk: float  # of being spotted on the way
    glimpse: float  # and in the rush
    path: tuple[Spot, ...]  # to a post

    @property
    def turns(self) -> float:
        return length(self.path) / STRIDE

    @property
    def worth(self) -> float:
        return self.reaches - SEEN * self.risk - GLIMPSED * self.glimpse - TIME * self.turns


class _Posts(NamedTuple):
    spots: tuple[Spot, ...]
    reaches: Floats
    glimpses: Floats
    hopes: Floats


@kept(1024)
def steps(town: Town, path: tuple[Spot, ...]) -> Ints:
    """Shared between callers: never change it."""
    return spotting.strides([*path, path[-1]])[0]


class Approaches:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.town = outlook, outlook.town
        watchers = [each for each in outlook.view.pieces_of(enemy_of(outlook.side)) if not each.indoors]
        self._eyes = array([each.at for each in watchers])
        self._fronts = array([AHEAD[each.facing] for each in watchers])
        self._faced = np.array([each.face_up or each.kind is Kind.SENTRY for each in watchers], np.bool_)
        self._real = np.array([1 if each.face_up else outlook.guesses[each.id].chance for each in watchers])
        self._posts: dict[int, _Posts] = {}
        self._found: dict[tuple[Spot, int], Approach | None] = {}

    def exposure(self, spots: Spots) -> Floats:
        """For each spot and each watcher, the chance that he is real and spots a marker there."""
        places, eyes = array(spots), self._eyes
        if not len(eyes) or not self.outlook.doctrine.creeps:
            return np.zeros((len(places), 1))
        chance = odds.spotted(distances(places, eyes), self.outlook.terms.sight)
        ahead = ((places[:, None] - eyes) * self._fronts).sum(axis=2) >= 0
        chance *= np.where(self._faced, ahead, 0.5) * self._real
        rows, columns = chance.nonzero()
        chance[rows, columns] *= self.town.walls.clear(places[rows], eyes[columns])
        return chance

    def glimpses(self, posts: Sequence[Spot], building: int) -> Floats:
        """For each post, the chance of being spotted in a rush from it."""
        starts = array(posts)
        runs = (starts + _RUN * (self.town.buildings[building].door - starts)).astype(np.int64)
        found: Floats = self.exposure(runs.reshape(-1, 2)).reshape(len(_RUN), len(posts), -1).max(axis=0)
        total: Floats = found.sum(axis=1)
        return total.clip(max=1)

    def _posts_round(self, building: int) -> _Posts:
        """A counter in the line of a charge stops it (BA-27), but a dummy is soon spotted from close by."""
        if building not in self._posts:
            door, spots = self.town.buildings[building].door, ground.posts(self.town, building, RADII)
            in_line = squares_to(self._eyes, array(spots)[:, None], array([door])) < _FRONTAGE**2
            in_line &= distances(spots, self._eyes) < distances(spots, [door]) - _SHOULDER
            stays = np.minimum(1, self._real + _UNSPOTTED * distances(spots, self._eyes))
            runs = distances(spots, [door])[:, 0].tolist()
            reaches = np.array([odds.reach(odds.CHARGE, far - 2 * INCH) for far in runs])
            reaches *= (1 - in_line * stays).prod(axis=1)
            glimpses = self.glimpses(spots, building)
            hopes = reaches - GLIMPSED * glimpses - SEEN * self.exposure(spots).sum(axis=1)
            self._posts[building] = _Posts(spots, reaches, glimpses, hopes)
        return self._posts[building]

    def best(self, start: Spot, building: int, finalists: int = 2) -> Approach | None:
        """The way to a post before a door. Paths are tried to so many of the best posts, and of the handiest."""
        if (start, building) not in self._found and ground.posts(self.town, building, RADII):
            posts, found = self._posts_round(building), []
            marches = TIME * distances(posts.spots, [start])[:, 0] / STRIDE
            ranks = (np.argsort(haste * marches - posts.hopes, kind="stable")[:finalists] for haste in (1, 8))
            for at in dict.fromkeys(np.concatenate(list(ranks)).tolist()):
                if path := ground.way(self.town, Site(start), Site(posts.spots[at])):
                    risk = min(1.0, float(self.exposure(steps(self.town, path)).max(axis=0).sum()))
                    found.append(Approach(float(posts.reaches[at]), risk, float(posts.glimpses[at]), path))
            self._found[start, building] = max(found, key=lambda each: each.worth, default=None)
        return self._found.get((start, building))
