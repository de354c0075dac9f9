"""Places to be, and the lines of fire and of charge between them. A unit outdoors is reckoned from its centre."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.boards.table import INCH, Spot, length
from game.boards.table.bearings import AHEAD, facing_towards
from game.boards.table.geometry import Floats, Ints, array
from game.caching import kept
from game.engine.commands import IllegalCommand
from game.rules.baler import routes
from game.rules.baler.commands import March
from game.rules.baler.state import OUTDOORS, Formation, Kind, Piece, State
from game.rules.baler.town import Town

_DEPTH = 3 * INCH // 2  # from the centre of a unit to its nearest men
_HEADWAY = 8 * INCH  # a move that is stopped short of this is not worth making
_WAYS = np.array(AHEAD)


class Site(NamedTuple):
    at: Spot
    inside: int = OUTDOORS
    formation: Formation = Formation.OPEN

    @property
    def indoors(self) -> bool:
        return self.inside != OUTDOORS


class Line(NamedTuple):
    """From one site to another. A length is infinite where a building is in the way."""

    fire: float
    charge: float  # the move that it takes
    counter: float  # and that a charge the other way takes
    apart: float  # whatever is in the way


def site_of(piece: Piece) -> Site:
    return Site(piece.at, piece.inside, piece.formation)


def room(town: Town, building: int) -> Site:
    return Site(town.buildings[building].block.centre, building)


def lines(town: Town, ones: Sequence[Site], others: Sequence[Site]) -> list[list[Line]]:
    """A row for each of the first sites."""
    if not ones or not others:
        return [[] for _ in ones]
    (muzzles, heads, tails), (marks, their_heads, their_tails) = (
        _ends(town, ones, others),
        _ends(town, others, ones),
    )
    starts = np.stack((muzzles, heads, tails))
    ends = np.stack((marks, their_tails, their_heads)).swapaxes(1, 2)
    lengths: Floats = np.sqrt(((ends - starts) ** 2).sum(axis=3))
    depths = _DEPTH * np.add.outer(
        [not each.indoors for each in ones], [float(not each.indoors) for each in others]
    )
    lengths[0] -= depths
    lengths[1:] -= routes.CONTACT + depths
    clear = town.walls.clear(starts.reshape(-1, 2), ends.reshape(-1, 2)).reshape(lengths.shape)
    table = np.concatenate((np.where(clear, lengths, np.inf), lengths[:1])).transpose(1, 2, 0).tolist()
    return [[Line(*each) for each in row] for row in table]


def _ends(town: Town, sites: Sequence[Site], others: Sequence[Site]) -> tuple[Ints, Ints, Ints]:
    """For each site and each other: where it fires from, where it charges from, and where it is charged at."""
    muzzles = np.repeat(array([site.at for site in sites])[:, None], len(others), axis=1)
    heads, tails, towards = muzzles.copy(), muzzles.copy(), array([site.at for site in others])
    for number, site in enumerate(sites):
        if site.indoors:
            building = town.buildings[site.inside]
            muzzles[number], heads[number], tails[number] = (
                building.block.rim(towards),
                building.doorstep,
                building.door,
            )
    return muzzles, heads, tails


def ring(town: Town, centre: Spot, radii: Sequence[int], every: int = 1) -> Ints:
    """Open ground at these distances from a spot, on every so many of the 24 bearings."""
    spots = (np.multiply.outer(radii, _WAYS[::every]) // 10000 + centre).reshape(-1, 2)
    inland = ((spots > INCH) & (spots < np.subtract(town.size, INCH))).all(axis=1)
    found: Ints = spots[inland & town.detours.blocks.free(spots)]
    return found


@kept(256)
def posts(town: Town, building: int, radii: tuple[int, ...], every: int = 1) -> tuple[Spot, ...]:
    """Spots from which a door can be charged."""
    door = town.buildings[building].door
    spots = ring(town, door, radii, every)
    spots = spots[town.walls.clear(spots, [door]) & town.solid.clear(spots, [town.buildings[building].doorstep])]
    return tuple((x, y) for x, y in spots.tolist())


@kept(2048)
def way(town: Town, start: Site, end: Site) -> tuple[Spot, ...] | None:
    piece = Piece(0, Kind.CARD, *start.at, start.inside)
    return routes.path_to(town, piece, None if end.indoors else end.at, end.inside)


def way_home(town: Town, piece: Piece, aside: int = 0) -> Spot:
    """The nearest place to leave the table, or one so far north or south of it."""
    x, y = town.nearest_exit(routes.way_out(town, piece)[-1])
    return town.detours.step_out((x, min(max(y + aside, INCH), town.size[1] - INCH)))


def is_open(view: State, march: March) -> bool:
    """Whether an order is legal, and no enemy piece but its target would stop it near its start."""
    try:
        path = routes.plot(view, march)
    except IllegalCommand:
        return False
    piece, target = view.pieces[march.piece], None if march.charge is None else view.pieces[march.charge]
    facing = facing_towards(path[-2:][0], path[-1]) if march.facing is None else march.facing
    piece = piece._replace(
        facing=facing, formation=march.formation or piece.formation, face_up=piece.face_up or bool(target)
    )
    run, met = routes.cut_short(view, piece, path, path[-1] if target and target.indoors else None)
    if target:
        return met in (None, target.id)
    return met is None or length(run) > min(_HEADWAY, length(path) - 2 * INCH)
