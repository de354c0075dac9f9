"""Each side's deployment."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random

import numpy as np

from game.ai.baler import feints, ground, odds
from game.ai.baler.approaches import Approaches
from game.ai.baler.outlook import Outlook
from game.boards.table import INCH, Spot, distance, heading, shifted
from game.boards.table.bearings import AHEAD, facing_towards
from game.boards.table.geometry import array, distances, spot_of
from game.rules.baler.commands import March
from game.rules.baler.state import INSURRECTOS, SPANISH, Formation, Kind, Piece
from game.rules.baler.stations import why_not_start
from game.rules.baler.town import FROM_THE_EDGE, FROM_THE_WELL

_ABREAST = 3 * INCH  # between the raiders' starting places
_STARTS = 6  # that are tried for each door
_RUSHES = tuple(range(4 * INCH, 13 * INCH, 2 * INCH))  # distances from a door
_LOOKOUTS = tuple(range(FROM_THE_WELL - 10, 0, -2 * INCH))[:3]  # distances from the well
_CLOSE_IN = (6 * INCH, 4 * INCH, 2 * INCH)


def raiders(approaches: Approaches, plan: Sequence[int]) -> list[March]:
    """Each band starts where its way in is best, and so does each dummy, so that the two look alike."""
    outlook = approaches.outlook
    town, doors, found = outlook.town, list(dict.fromkeys((*plan, *feints.decoys(outlook, plan)))), []
    rooms = dict(zip(outlook.terms.units_of[INSURRECTOS], plan, strict=False))
    spots = array(
        [
            (x, y)
            for x in (FROM_THE_EDGE, town.size[0] - FROM_THE_EDGE)
            for y in range(_ABREAST, town.size[1], _ABREAST)
        ]
    )
    free = [spot_of(each) for each in spots[town.detours.blocks.free(spots)]]
    pieces = sorted(outlook.view.pieces_of(INSURRECTOS), key=lambda each: not each.real)
    worths: dict[tuple[Spot, int], float] = {}
    for number, piece in enumerate(pieces[: len(free)]):
        room = rooms.get(piece.unit, doors[number % len(doors)])
        door = town.buildings[room].door
        near = sorted(free, key=lambda spot: distance(spot, door))[: _STARTS if piece.real else 1]
        for spot in (spot for spot in near if (spot, room) not in worths):
            way = approaches.best(spot, room, 1) if piece.real else None
            worths[spot, room] = way.worth if way else -np.inf
        free.remove(start := max(near, key=lambda spot: worths[spot, room]))
        found.append(March(piece.id, start, facing=facing_towards(start, door), formation=Formation.OPEN))
    return found


def garrison(outlook: Outlook, rng: Random) -> list[March]:
    pieces = outlook.view.pieces_of(SPANISH)
    sentries = [each for each in pieces if each.kind is Kind.SENTRY]
    rng.shuffle(sentries)
    return [*_watch(outlook, sentries), *_beds(outlook, [each for each in pieces if each.kind is Kind.CARD], rng)]


def _watch(outlook: Outlook, sentries: Sequence[Piece]) -> Iterator[March]:
    """A counter stands before each billet's door, where a charge must meet it first (BA-27).

    Each goes where it sees most of the ground from which a billet might be rushed, and no other does.
    """
    town = outlook.town
    spots = ground.ring(town, town.well, _LOOKOUTS)
    if town.plaza.outside_of(spots).any(axis=1).all():  # a small plaza
        spots = ground.ring(town, town.well, _CLOSE_IN)
    doors = [town.buildings[room].doorstep for room in town.billets]
    steps = [
        shifted(town.well, heading(town.well, at), min(_LOOKOUTS[0], distance(town.well, at) - 10)) for at in doors
    ]
    spots = np.concatenate((array(steps), spots))
    spots = spots[[not why_not_start(town, Kind.SENTRY, spot_of(each)) for each in spots]] if len(spots) else spots
    posts = [(post, room) for room in town.billets for post in ground.posts(town, room, _RUSHES)]
    reach = FROM_THE_WELL + outlook.terms.sight
    posts = [each for each in posts if distance(each[0], town.well) <= reach] or posts[:1]
    if not len(spots) or not posts:
        return
    marks = array([post for post, _ in posts])
    outlying = 1 / (1 + (np.minimum(marks[:, 0], town.size[0] - marks[:, 0]) / (2 * FROM_THE_WELL)) ** 4)
    worth = outlying * [
        odds.reach(odds.CHARGE, distance(post, town.buildings[room].door) - 2 * INCH) for post, room in posts
    ]
    worth *= np.where(town.plaza.outside_of(marks).any(axis=1), 1, 0.2)
    far = distances(spots, marks)
    clear = town.walls.clear(np.repeat(spots, len(marks), axis=0), np.tile(marks, (len(spots), 1)))
    chance = odds.spotted(far, outlook.terms.sight) * clear.reshape(far.shape)
    seen = chance[..., None] * ((marks - spots[:, None]) @ array(AHEAD).T >= 0)  # by spot, mark and facing
    for sentry, door in zip_longest(sentries, doors[: len(sentries)]):
        views = np.floor(seen * worth[:, None] * 1000).sum(axis=1)
        if door:
            views[distances(spots, [door])[:, 0].argmin()] += views.max()
        place, facing = divmod(int(views.argmax()), len(AHEAD))
        yield March(sentry.id, spot_of(spots[place]), facing=facing)
        worth = worth * (1 - seen[place, :, facing])
        seen[distances(spots, spots[place : place + 1])[:, 0] < 2 * INCH] = 0


def _beds(outlook: Outlook, cards: Sequence[Piece], rng: Random) -> Iterator[March]:
    """Where the units may choose, they change billets by lot. Dummies double the billets, and hold the church."""
    town, view = outlook.town, outlook.view
    rooms = list(town.billets)
    rng.shuffle(rooms)
    swap = dict(zip(town.billets, rooms, strict=True))
    men = {
        room: sum(len(view.units[each.unit].men) for each in cards if each.real and each.inside == room)
        for room in swap
    }
    elsewhere = any(each.real and each.inside not in swap for each in cards)
    if (
        outlook.terms.options.billets == "free"
        and not elsewhere
        and all(men[room] <= town.buildings[other].room for room, other in swap.items())
    ):
        yield from (March(each.id, building=swap[each.inside]) for each in cards if each.real)
    for number, dummy in enumerate(each for each in cards if not each.real):
        yield March(dummy.id, building=(town.church, *rooms)[number % (len(rooms) + 1)])
