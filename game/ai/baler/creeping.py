"""The raiders before the alarm: the choice of billets, the creep to their doors, and the rush."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.baler import belief, ground, odds
from game.ai.baler.ground import Site
from game.ai.baler.outlook import Outlook
from game.boards.table import INCH, Spot, distance, length
from game.boards.table.bearings import AHEAD, facing_towards
from game.boards.table.geometry import Floats, Spots, array, distances, spot_of, squares_to
from game.rules.baler import routes, spotting
from game.rules.baler.commands import March
from game.rules.baler.offers import is_legal
from game.rules.baler.routes import Pace
from game.rules.baler.state import INSURRECTOS, SPANISH, Formation, Kind, Piece

RADII = tuple(inches * INCH for inches in (4, 6, 8, 10, 11, 12, 13))  # of the posts round a door
_STRIDE = odds.stride(Pace(3))
_IN_ONE_MOVE = 12 * INCH
_SURE = 0.75  # the chance of reaching at which a band is in place
_PATIENCE = 6  # the turn in which those who are in place go without the rest
_SEEN = 2.5  # what the chance of being spotted weighs against that of reaching the door
_TIME = 0.08  # and what a turn's march does
_SLEEPER = 0.015  # and each man who sleeps behind the door
_SAFE = 0.12  # the chance of being spotted that a band takes without waiting for the scouts
_KNOWN = 0.8  # the chance of being real at which a sentry is taken to be
_FRONTAGE, _BARRED = 3 * INCH, 0.5  # how near a counter stops a band in mass, and what that costs
_FINALISTS = 4
_TOGETHER = 2  # bands at one door


class Approach(NamedTuple):
    worth: float
    risk: float  # of being spotted
    path: tuple[Spot, ...]  # to a post


def objectives(outlook: Outlook, kept: Sequence[int], rng: Random) -> tuple[int, ...]:
    """A building for each band. The plan that was kept serves while the enemy is there."""
    view, terms, town = outlook.view, outlook.terms, outlook.town
    sleepers: dict[int, float] = {}
    for foe in outlook.foes:
        if foe.piece.indoors:
            sleepers[foe.piece.inside] = sleepers.get(foe.piece.inside, 0) + foe.chance * foe.men
    bands = [view.piece_of(unit) for unit in terms.units_of[INSURRECTOS]]
    if len(kept) == len(bands) and all(each in sleepers for each in kept):
        return _revised(outlook, kept, sleepers)
    if not sleepers:
        return ()
    if view.step != "deploy" or not outlook.doctrine.deploys:
        starts = [band.at if band else town.well for band in bands]
        return tuple(min(sleepers, key=lambda room: distance(town.buildings[room].door, at)) for at in starts)
    best = sorted(sleepers, key=lambda room: -(sleepers[room] + 5 * (room in town.billets)) * rng.uniform(0.6, 1))
    rooms = [best[number // _TOGETHER % len(best)] for number in range(len(bands))]
    rng.shuffle(rooms)
    return tuple(rooms)


def _revised(outlook: Outlook, kept: Sequence[int], sleepers: Mapping[int, float]) -> tuple[int, ...]:
    """Once the real sentry is known, the bands whose way he watches turn to another door."""
    view, rooms = outlook.view, dict(zip(outlook.terms.units_of[INSURRECTOS], kept, strict=True))
    known = any(foe.piece.kind is Kind.SENTRY and foe.chance >= _KNOWN for foe in outlook.foes)
    if not known or view.charges or view.step == "fire" or not outlook.doctrine.creeps:
        return tuple(kept)
    changes = {}
    for room, band in {rooms[each.unit]: each for each in view.in_roster_order(INSURRECTOS)}.items():
        if (way := approach(outlook, band.at, room)) and way.risk > _SAFE:
            worths = {
                other: rival.worth + _SLEEPER * men + _SAFE * (other == room)
                for other, men in sleepers.items()
                if (rival := approach(outlook, band.at, other))
            }
            changes[room] = max(worths, key=worths.__getitem__)
    return tuple(changes.get(room, room) for room in kept)


def exposure(outlook: Outlook, spots: Spots) -> Floats:
    """For each spot and each watcher, the chance that he is real and spots a marker there."""
    watchers = [each for each in outlook.view.pieces_of(SPANISH) if not each.indoors]
    places = array(spots)
    if not watchers or not outlook.doctrine.creeps:
        return np.zeros((len(places), 1))
    eyes = array([each.at for each in watchers])
    far = distances(places, eyes)
    chance: Floats = np.clip(11 - np.ceil(far / INCH), 0, 10) / 10 * (far <= outlook.terms.sight)
    ahead = ((places[:, None] - eyes) * array([AHEAD[each.facing] for each in watchers])).sum(axis=2) >= 0
    known = [each.face_up or each.kind is Kind.SENTRY for each in watchers]
    chance *= np.where(known, ahead, 0.5) * [
        1 if each.face_up else outlook.guesses[each.id].chance for each in watchers
    ]
    rows, columns = chance.nonzero()
    chance[rows, columns] *= outlook.town.walls.clear(places[rows], eyes[columns])
    return chance


def approach(outlook: Outlook, start: Spot, building: int) -> Approach | None:
    """The best way to a post before a door. A counter in the line of the charge would stop it (BA-27)."""
    town, door = outlook.town, outlook.town.buildings[building].door
    posts = ground.posts(town, building, RADII)
    counters = array([each.at for each in outlook.view.pieces_of(SPANISH) if not each.indoors])
    barred = (squares_to(counters, array(posts)[:, None], array([door])) < _FRONTAGE**2).sum(axis=1)
    runs = distances(posts, [door])[:, 0].tolist()
    worths = np.array([odds.reach(odds.CHARGE, far - 2 * INCH) for far in runs]) - _BARRED * barred
    marches = _TIME * distances(posts, [start])[:, 0] / _STRIDE
    hopes = worths - _SEEN * exposure(outlook, posts).sum(axis=1)
    best, handiest = (np.argsort(haste * marches - hopes, kind="stable")[:_FINALISTS].tolist() for haste in (1, 8))
    found = []
    for at in dict.fromkeys((*best, *handiest)):
        if path := ground.way(town, Site(start), Site(posts[at])):
            risk = float(exposure(outlook, spotting.strides([*path, posts[at]])[0]).max(axis=0).sum())
            found.append(Approach(worths[at] - _SEEN * risk - _TIME * length(path) / _STRIDE, risk, path))
    return max(found, default=None)


def _rush(outlook: Outlook, band: Piece, building: int) -> March | None:
    """The charge, if the band is in place for it."""
    view = outlook.view
    for target in view.within(building)[:1]:
        march = March(band.id, formation=Formation.MASS, charge=target.id)
        if is_legal(view, march) and odds.reach(odds.CHARGE, length(routes.plot(view, march)) - 2 * INCH) >= _SURE:
            return march
    return None


def marches(outlook: Outlook, plan: Sequence[int]) -> list[March]:
    """For the bands that have yet to move. They rush together, when all are in place."""
    view, town = outlook.view, outlook.town
    rooms = dict(zip(outlook.terms.units_of[INSURRECTOS], plan, strict=False))
    bands = [each for each in view.in_roster_order(INSURRECTOS) if each.unit in rooms]
    free = [band for band in bands if not routes.why_not_act(view, band)]
    rushes = {band.id: rush for band in free if (rush := _rush(outlook, band, rooms[band.unit]))}
    if rushes and (
        len(rushes) == len(bands) or view.charges or view.turn >= _PATIENCE or not outlook.doctrine.concerts
    ):
        return list(rushes.values())
    ways = {
        band: way
        for band in free
        if band.id not in rushes and (way := approach(outlook, band.at, rooms[band.unit]))
    }
    scouts = (
        outlook.doctrine.creeps and unproved(outlook) and any(not each.real for each in view.pieces_of(INSURRECTOS))
    )
    waiting = view.turn < _PATIENCE - 1 and any(
        length(way.path) > _IN_ONE_MOVE or (scouts and way.risk > _SAFE) for way in ways.values()
    )
    found = []
    for band, way in ways.items():
        to = _last_cover(outlook, way.path) if waiting and way.risk > _SAFE / 4 else way.path[-1]
        if distance(to, band.at) > INCH / 2:
            facing = facing_towards(to, town.buildings[rooms[band.unit]].door)
            found.append(March(band.id, to, facing=facing, formation=Formation.OPEN))
    return found


def unproved(outlook: Outlook) -> list[Piece]:
    """The sentry counters that are still in doubt."""
    counters = [each for each in belief.markers(outlook.view) if each.kind is Kind.SENTRY]
    return [each for each in counters if _SAFE / 2 < outlook.guesses[each.id].chance < _KNOWN]


def _last_cover(outlook: Outlook, path: Sequence[Spot]) -> Spot:
    """Where a band that is early waits for the others."""
    spots = spotting.strides([*path, path[-1]])[0]
    watched = np.flatnonzero(exposure(outlook, spots).sum(axis=1) > _SAFE / 10)
    return outlook.town.detours.step_out(spot_of(spots[max(0, watched[0] - 1)])) if len(watched) else path[-1]
