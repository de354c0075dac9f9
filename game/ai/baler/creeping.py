"""The raiders before the alarm: the creep to the doors, and the rush."""

from collections.abc import Sequence

import numpy as np

from game.ai.baler import belief, ground, odds, reasons
from game.ai.baler.approaches import Approaches, steps
from game.ai.baler.outlook import Outlook
from game.ai.baler.reasons import Order
from game.boards.table import INCH, Spot, distance, length
from game.boards.table.bearings import facing_towards
from game.boards.table.geometry import spot_of
from game.rules.baler import routes
from game.rules.baler.commands import March
from game.rules.baler.offers import is_legal
from game.rules.baler.state import INSURRECTOS, Formation, Kind, Piece

_IN_ONE_MOVE = 12 * INCH
_SURE, _LONG_SHOT = 0.75, 0.3  # the chance of reaching at which a band is in place, and at which it joins a rush
_PATIENCE = 6  # the turn in which those who are in place go without the rest
_SAFE = 0.04  # the chance of being spotted that a band takes without waiting for the scouts
_BOLD = 0.15  # and that it takes to be in time for the others' rush
_KNOWN = 0.8  # the chance of being real at which a sentry is taken to be


def _rush(outlook: Outlook, band: Piece, building: int, least: float) -> March | None:
    """The charge, if it has at least this chance of reaching."""
    view = outlook.view
    for target in view.within(building)[:1]:
        march = March(band.id, formation=Formation.MASS, charge=target.id)
        if is_legal(view, march) and odds.reach(odds.CHARGE, length(routes.plot(view, march)) - 2 * INCH) >= least:
            return march
    return None


def orders(approaches: Approaches, plan: Sequence[int]) -> list[Order]:
    """For the bands that have yet to move. They rush together, when all are in place."""
    outlook = approaches.outlook
    view, doctrine = outlook.view, outlook.doctrine
    rooms = dict(zip(outlook.terms.units_of[INSURRECTOS], plan, strict=False))
    bands = [each for each in view.in_roster_order(INSURRECTOS) if each.unit in rooms]
    free = [band for band in bands if not routes.why_not_act(view, band)]
    least = _LONG_SHOT if view.charges else _SURE
    rushes = {band: rush for band in free if (rush := _rush(outlook, band, rooms[band.unit], least))}
    ready = [band for band, rush in rushes.items() if not doctrine.creeps or ground.is_open(view, rush)]
    patience = min(_PATIENCE, outlook.terms.tunables.turn_limit)
    ways = {band: way for band in free if band not in ready and (way := approaches.best(band.at, rooms[band.unit]))}
    scouting = doctrine.creeps and view.turn < patience - 1 and bool(unproved(outlook))
    scouting = scouting and any(not each.real for each in view.pieces_of(INSURRECTOS))
    quiet = [way for way in ways.values() if way.reaches >= _LONG_SHOT and way.risk <= _BOLD]
    coming = len(free) < len(bands) or quiet or (scouting and ways)
    if (ready and not (coming and doctrine.concerts)) or (rushes and (view.charges or view.turn >= patience)):
        return [
            Order(rushes[band], reasons.rush(outlook, band, rooms[band.unit], plan.count(rooms[band.unit])))
            for band in ready or rushes
        ]
    early = any(length(way.path) > _IN_ONE_MOVE for way in quiet)
    found = []
    for band, way in ways.items():
        if view.charges or scouting:
            bearable = _SAFE
        else:
            bearable = 1 if view.turn >= patience or not quiet else _SAFE if early else _BOLD
        to = _last_cover(approaches, way.path) if way.risk > bearable else way.path[-1]
        if distance(to, band.at) > INCH / 2:
            facing = facing_towards(to, outlook.town.buildings[rooms[band.unit]].door)
            reason = reasons.creep(outlook, band, rooms[band.unit], way.risk, halts=to != way.path[-1])
            found.append(Order(March(band.id, to, facing=facing, formation=Formation.OPEN), reason))
    return found


def unproved(outlook: Outlook) -> list[Piece]:
    """The sentry counters that are still in doubt."""
    counters = [each for each in belief.markers(outlook.view) if each.kind is Kind.SENTRY]
    return [each for each in counters if _SAFE < outlook.guesses[each.id].chance < _KNOWN]


def _last_cover(approaches: Approaches, path: tuple[Spot, ...]) -> Spot:
    """Where a band that is early waits for the others."""
    spots = steps(approaches.town, path)
    watched = np.flatnonzero(approaches.exposure(spots).sum(axis=1) > _SAFE / 4)
    return approaches.town.detours.step_out(spot_of(spots[max(0, watched[0] - 1)])) if len(watched) else path[-1]
