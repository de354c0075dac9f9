"""Which building each band is to storm."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from random import Random

from game.ai.baler.approaches import GLIMPSED, SEEN, TIME, Approach, Approaches
from game.ai.baler.outlook import Outlook
from game.boards.table import distance
from game.rules.baler.state import INSURRECTOS

_SLEEPER = 0.12  # what each man behind a door weighs, against the chance that one band reaches it
_CLOSES = 0.5  # BA-28
_CONTENT = 0.7  # the worth of a way, leaving out its length, at which no better is looked for
_LOYALTY = 0.06  # for each band that keeps its door
_MOST_DOORS, _MOST_BANDS = 3, 5  # that are shared out afresh


def chosen(approaches: Approaches, kept: Sequence[int], rng: Random, *, review: bool) -> tuple[int, ...]:
    """In roster order. The plan that was kept serves while the enemy is there, unless it is under `review`."""
    outlook = approaches.outlook
    view, town, sleepers = outlook.view, outlook.town, sleepers_in(outlook)
    bands = [view.piece_of(unit) for unit in outlook.terms.units_of[INSURRECTOS]]
    if not sleepers:
        return ()
    if len(kept) != len(bands) or not all(each in sleepers for each in kept):
        if view.step == "deploy" and outlook.doctrine.deploys:
            return _drawn(outlook, sleepers, len(bands), rng)
        starts = [band.at if band else town.well for band in bands]
        kept = [min(sleepers, key=lambda room: distance(town.buildings[room].door, at)) for at in starts]
    return _reviewed(approaches, kept, sleepers) if review and outlook.doctrine.creeps else tuple(kept)


def sleepers_in(outlook: Outlook) -> dict[int, float]:
    """The men to be expected, by building."""
    found: dict[int, float] = {}
    for foe in outlook.foes:
        if foe.piece.indoors:
            found[foe.piece.inside] = found.get(foe.piece.inside, 0) + foe.chance * foe.men
    return found


def _drawn(outlook: Outlook, sleepers: Mapping[int, float], bands: int, rng: Random) -> tuple[int, ...]:
    """Two or three of the fullest buildings, with some luck in which."""
    billets = outlook.town.billets
    best = sorted(sleepers, key=lambda room: -(sleepers[room] + 5 * (room in billets)) * rng.uniform(0.6, 1))
    best = best[: rng.choice((2, 3))]
    rooms = [best[number % len(best)] for number in range(bands)]
    rng.shuffle(rooms)
    return tuple(rooms)


def _reviewed(approaches: Approaches, kept: Sequence[int], sleepers: Mapping[int, float]) -> tuple[int, ...]:
    """Every way of sharing the bands among the doors is weighed, by what is now known of the sentries."""
    view, units = approaches.outlook.view, approaches.outlook.terms.units_of[INSURRECTOS]
    rooms, doors = dict(zip(units, kept, strict=True)), sorted(sleepers, key=lambda room: -sleepers[room])
    present = (approaches.best(band.at, rooms[band.unit]) for band in view.in_roster_order(INSURRECTOS))
    if all(way and way.worth + TIME * way.turns > _CONTENT for way in present):
        return tuple(kept)
    choices = {
        band.unit: ways
        for band in view.in_roster_order(INSURRECTOS)[:_MOST_BANDS]
        if (
            ways := [
                (room, way)
                for room in dict.fromkeys((rooms[band.unit], *doors[:_MOST_DOORS]))
                if (way := approaches.best(band.at, room, 1))
            ]
        )
    }

    def worth(plan: Sequence[tuple[int, Approach]]) -> float:
        spared = dict.fromkeys(sleepers, 1.0)
        for room, way in plan:
            spared[room] *= 1 - _CLOSES * way.reaches
        return (
            _SLEEPER * sum(men * (1 - spared[room]) for room, men in sleepers.items())
            + SEEN * prod(1 - way.risk for _, way in plan)
            + GLIMPSED * prod(1 - way.glimpse for _, way in plan)
            - TIME * max((way.turns for _, way in plan), default=0)
            + _LOYALTY * sum(room == rooms[unit] for unit, (room, _) in zip(choices, plan, strict=True))
        )

    best = max(product(*choices.values()), key=worth)
    return tuple((rooms | {unit: room for unit, (room, _) in zip(choices, best, strict=True)}).values())
