"""Seeing in the dark (BA-17 to BA-19). Spotting rolls are logged for neither side."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

import numpy as np

from game.boards.table import INCH, Spot, distance
from game.boards.table.bearings import AHEAD
from game.boards.table.geometry import Ints, array, closest, rounded
from game.engine.checks import Check, Table
from game.engine.umpire import Umpire
from game.rules.baler import alarm, measure, ranks, telling
from game.rules.baler.measure import Body
from game.rules.baler.state import SPANISH, Kind, Piece, State, enemy_of

SPOTS, MISSES = "spots", "misses"

DIE = 10  # sides
AT_THE_DOOR = INCH  # from the doorstep (BA-18)
STRIDE = INCH // 4  # between the places on a path at which it is looked at


def check(far: int, side: str = SPANISH) -> Check:
    """A D10 spots if it is at least the distance (BA-17)."""
    return Check("BA-17", Table(MISSES, ((ceil(far / INCH), SPOTS),)), sides=DIE, stream=f"{side} spotting")


def may_be_spotted(state: State, piece: Piece) -> bool:
    return not (piece.face_up and state.alarm)


def after_move(state: State, mover: Piece, path: Sequence[Spot], umpire: Umpire) -> None:
    """One roll each way for each pair (BA-17). `mover` is as the move left it, even if off the table."""
    town, reach, found = state.terms.town, state.terms.sight, []
    for enemy in state.pieces_of(enemy_of(mover.side)):
        looks = state.is_awake(mover) and may_be_spotted(state, enemy) and not enemy.indoors
        watches = state.is_awake(enemy) and may_be_spotted(state, mover) and (len(path) > 1 or not mover.indoors)
        if (looks or watches) and _passes_near(path, enemy.at, reach + state.terms.leeway):
            theirs = measure.body(state, enemy)
            ours = track(state, mover, path, [enemy.at]) if len(path) > 1 else measure.body(state, mover)
            if looks and _rolls(state, mover, enemy, measure.sighted(town, ours, theirs, reach), umpire):
                found.append((mover, enemy))
            if watches and _rolls(state, enemy, mover, measure.sighted(town, theirs, ours, reach), umpire):
                found.append((enemy, mover))
    reveal(state, found + [(mover, each) for each in _found_indoors(state, mover)], umpire)


def look_round(state: State, umpire: Umpire) -> None:
    """At the end of movement, for each pair that has not rolled in this turn (BA-17)."""
    town, reach, found = state.terms.town, state.terms.sight, []
    for observer in (piece for piece in state.in_roster_order() if state.is_awake(piece)):
        for target in state.pieces_of(enemy_of(observer.side)):
            fresh = (observer.id, target.id) not in state.looked and may_be_spotted(state, target)
            if fresh and not target.indoors and distance(observer.at, target.at) <= reach + state.terms.leeway:
                far = measure.sighted(town, measure.body(state, observer), measure.body(state, target), reach)
                if _rolls(state, observer, target, far, umpire):
                    found.append((observer, target))
    reveal(state, found, umpire)


def _rolls(state: State, observer: Piece, target: Piece, far: int | None, umpire: Umpire) -> bool:
    if far is None:
        return False
    state.looked |= {(observer.id, target.id)}
    roll = umpire.roll(check(far, observer.side))
    seen = telling.within_sentence(telling.name(state, target))
    text = f"{telling.does(state, observer, roll.outcome)} {seen} at {telling.inches(far)}"
    umpire.report("look", text, "BA-17", side=observer.side, roll=roll, seen_by=())
    return roll.outcome == SPOTS


def _found_indoors(state: State, piece: Piece) -> list[Piece]:
    """The enemies at whose doorstep a waking unit stands (BA-18)."""
    if piece.indoors or not state.is_awake(piece):
        return []
    near = (each for each in state.terms.town.buildings if distance(piece.at, each.doorstep) <= AT_THE_DOOR)
    return [each for building in near for each in state.within(building.id) if each.side != piece.side]


def reveal(state: State, sightings: Sequence[tuple[Piece, Piece]], umpire: Umpire) -> None:
    """Each is an observer and what he has spotted. They are told by number, which says nothing of who saw them."""
    for number in sorted(target.id for _, target in sightings):
        alarm.turn_up(state, number, umpire)
    for observer, target in sightings:
        if observer.kind is not Kind.CARD and target.real and not state.alarm:
            if observer.kind is Kind.SENTRY:
                alarm.turn_up(state, observer.id, umpire, "shouts", "BA-9")
            alarm.sound(state, umpire, telling.does(state, observer, "has seen the raiders."))


def flash_is_seen(state: State, firer: Piece, muzzles: Ints) -> bool:
    """BA-19."""
    flash, watchers = Body(muzzles), state.in_roster_order(enemy_of(firer.side))
    return any(
        state.is_awake(each) and measure.sighted(state.terms.town, measure.body(state, each), flash) is not None
        for each in watchers
    )


def track(state: State, piece: Piece, path: Sequence[Spot], landmarks: Sequence[Spot] = ()) -> Body:
    """Everywhere that a piece has been on a move that has left it as it is. It looks the way that it goes."""
    spots, ways = strides(path, landmarks)
    if piece.face_up:
        shape = ranks.offsets(piece.formation, len(state.units[piece.unit].fit), piece.facing)
        spots, ways = (spots[:, None] + shape).reshape(-1, 2), np.repeat(ways, len(shape), axis=0)
    if piece.indoors:
        return Body(spots, ways)
    last = measure.body(state, piece).spots
    return Body(np.concatenate((spots, last)), np.concatenate((ways, np.tile(AHEAD[piece.facing], (len(last), 1)))))


def strides(path: Sequence[Spot], landmarks: Sequence[Spot] = ()) -> tuple[Ints, Ints]:
    """Spots along a path, among them the nearest of each leg to each landmark, and the way that it runs at each."""
    spots, ways = [array([])], [array([])]
    for start, end in pairwise(path):
        count, along = int(distance(start, end)) // STRIDE + 1, np.subtract(end, start)
        leg = start + (2 * along * np.arange(count + 1)[:, None] + count) // (2 * count)
        spots += [leg, array([rounded(*closest(mark, start, end)) for mark in landmarks])]
        ways.append(np.tile(along, (count + 1 + len(landmarks), 1)))
    return np.concatenate(spots), np.concatenate(ways)


def _passes_near(path: Sequence[Spot], spot: Spot, far: int) -> bool:
    legs = pairwise(path) if len(path) > 1 else [(path[0], path[0])]
    return any(distance(rounded(*closest(spot, *leg)), spot) <= far for leg in legs)
