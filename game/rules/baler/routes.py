"""Who may move, by what path, and with how many dice (BA-13 to BA-16, BA-21, BA-27)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.boards.table import INCH, Spot, along, distance, length
from game.boards.table.bearings import POINTS
from game.boards.table.geometry import Floats, Mask, Spots, array, spot_of
from game.engine.commands import IllegalCommand, require
from game.rules.baler import measure, ranks, spotting
from game.rules.baler.blocks import Blocks
from game.rules.baler.commands import March
from game.rules.baler.state import FORMATIONS, OUTDOORS, SPANISH, Formation, Kind, Load, Piece, State, enemy_of
from game.rules.baler.town import Town
from game.wording import capitalised

CONTACT = INCH  # a path ends so near an enemy (BA-14)
LONGEST_CHARGE = 24 * INCH  # BA-27
SHUNNED = 6 * INCH  # by the wandering soldier, round the billets and the church
_ROUNDING = 3  # more than a spot on a slanting path can be out by
_DICE = {Formation.MASS: 3, Formation.LINE: 2, Formation.OPEN: 3, Formation.PRONE: 1}  # BA-14
_DUMMY_DICE = 3  # BA-15
CHARGE_DICE = 4  # BA-27


class Pace(NamedTuple):
    dice: int
    rough: bool = False  # the highest is dropped
    laden: bool = False  # the lowest is

    def inches(self, faces: Sequence[int]) -> int:
        kept = sorted(faces)
        kept = kept[:-1] if self.rough and len(kept) > 1 else kept
        return sum(kept[1:] if self.laden and len(kept) > 1 else kept)


def why_not_act(state: State, piece: Piece) -> IllegalCommand | None:
    """Why a piece has no move at all in this phase."""
    if piece.moved:
        return IllegalCommand("It has had its move in this turn.", "BA-12")
    if piece.side == SPANISH and not state.alarm:
        return IllegalCommand("Until the alarm the Spanish stay where they are.", "BA-13")
    if state.chargers_of(piece):
        return IllegalCommand("It is held by a charge.", "BA-27")
    if not piece.real:
        early = piece.side == SPANISH and piece.kind is Kind.CARD and state.alarm == state.turn
        return IllegalCommand("Dummy cards move from the turn after the alarm.", "BA-20") if early else None
    unit = state.units[piece.unit]
    if unit.asleep:
        return IllegalCommand("They are asleep.", "BA-20")
    if unit.routed or unit.broken:
        return IllegalCommand("They take no orders while they run.", "BA-34" if unit.routed else "BA-35")
    return None


def plot(state: State, march: March) -> tuple[Spot, ...]:
    """The whole path of an order, or a refusal. That of a piece which stays has one spot."""
    town, piece = state.terms.town, state.pieces[march.piece]
    formation = march.formation or piece.formation
    if refusal := why_not_act(state, piece):
        raise refusal
    require(formation in FORMATIONS[piece.side], f"They do not fight in {formation}.", "BA-14")
    require(march.facing is None or march.facing in range(POINTS), "There is no such facing.", "BA-14")
    wishes = (march.to is not None) + (march.building != OUTDOORS) + (march.charge is not None)
    require(wishes <= 1, "A move has one destination.", "BA-15")
    if march.charge is not None:
        return _allowed(town, piece, _plot_charge(state, piece, march.charge, formation))
    if piece.real and state.units[piece.unit].pinned == state.turn:
        lawful = not wishes and formation in (piece.formation, Formation.PRONE)
        require(lawful, "A pinned unit may only turn or go prone.", "BA-16")
    return _allowed(town, piece, _plot_walk(state, piece, march)) if wishes else (piece.at,)


def _plot_walk(state: State, piece: Piece, march: March) -> tuple[Spot, ...]:
    """BA-14."""
    town = state.terms.town
    require(not _is_shut_in(state, piece), "The enemy is at the door, and must be charged.", "BA-14")
    if march.to is not None:
        require(town.on_table(march.to), "Units leave the table only by its west or east edge.", "BA-6")
        require(
            town.detours.blocks.at(march.to) is None, 'Paths keep 1" from buildings, and out of the well.', "BA-14"
        )
    else:
        require(0 <= march.building < len(town.buildings), "There is no such building.", "BA-6")
        require(march.building != piece.inside, "They are in it already.", "BA-7")
        if refusal := why_not_enter(state, piece, march.building):
            raise refusal
    path = path_to(town, piece, march.to, march.building)
    if path is None:
        raise IllegalCommand("There is no way there.", "BA-14")
    return path


def way_out(town: Town, piece: Piece) -> tuple[Spot, ...]:
    """The beginning of any path."""
    return town.buildings[piece.inside].entrance[::-1] if piece.indoors else (piece.at,)


def path_to(town: Town, piece: Piece, to: Spot | None, building: int = OUTDOORS) -> tuple[Spot, ...] | None:
    head = way_out(town, piece)
    tail = (to,) if to else town.buildings[building].entrance
    middle = town.detours.path(head[-1], tail[0])
    return middle and (*head[:-1], *middle, *tail[1:])


def _is_shut_in(state: State, piece: Piece) -> bool:
    if not piece.indoors:
        return False
    step = measure.at_spot(state.terms.town, state.terms.town.buildings[piece.inside].doorstep)
    enemies = (each for each in state.pieces_of(enemy_of(piece.side)) if not each.indoors)
    return any(measure.gap(step, measure.body(state, each)) < CONTACT for each in enemies)


def why_not_enter(state: State, piece: Piece, building: int) -> IllegalCommand | None:
    town, others = state.terms.town, [each for each in state.within(building) if each.id != piece.id]
    if any(each.side != piece.side for each in others):
        return IllegalCommand(f"Enemy pieces are in {town.called(building)}: it must be charged.", "BA-7")
    men = sum(len(state.units[each.unit].fit) for each in (piece, *others) if each.real)
    if men > town.buildings[building].room:
        return IllegalCommand(
            f"{capitalised(town.called(building))} holds {town.buildings[building].room} men.", "BA-7"
        )
    return None


def pace(state: State, piece: Piece, path: Sequence[Spot], *, charging: bool = False) -> Pace:
    """`piece` is in the formation that it moves in. Rough ground counts as far along as the dice could take it."""
    if not piece.real:
        return Pace(_DUMMY_DICE)
    dice = CHARGE_DICE if charging else _DICE[piece.formation]
    stretch = along(path, dice * 6 * INCH)
    rough = (
        piece.side == SPANISH
        and len(stretch) > 1
        and not state.terms.town.rough.clear(stretch[:-1], stretch[1:]).all()
    )
    return Pace(dice, rough, state.units[piece.unit].carrying(Load.WOUNDED) > 0)


def cut_short(
    state: State, piece: Piece, path: Sequence[Spot], goal: Spot | None = None
) -> tuple[tuple[Spot, ...], int | None]:
    """As much of a path as a piece can take, and the enemy piece that stops it, if one does.

    `piece` has the formation and facing that it ends in. It also stops in contact with `goal`, which is a door.
    """
    town, stop, stopper = state.terms.town, length(path) + 1.0, None
    if len(path) < 2:
        return tuple(path), None
    spots, _ = spotting.strides(path)
    gone = np.concatenate(([0], np.cumsum(np.sqrt((np.diff(spots, axis=0) ** 2).sum(axis=1)))))
    count = len(state.units[piece.unit].fit) if piece.face_up else 1
    men = spots[:, None] + (ranks.offsets(piece.formation, count, piece.facing) if piece.face_up else 0)
    others = [
        (each.id, measure.body(state, each).spots)
        for each in state.pieces_of(enemy_of(piece.side))
        if not each.indoors and distance(each.at, path[0]) < gone[-1] + CONTACT + state.terms.leeway
    ]
    for number, marks in [*others, *([(None, array([goal]))] if goal else [])]:
        gaps = np.sqrt(((men[:, :, None] - marks) ** 2).sum(axis=3).min(axis=(1, 2)))
        closing = ((gaps[1:] <= CONTACT) & (gaps[1:] < gaps[:-1])).nonzero()[0]
        if len(closing):
            at = int(closing[0])
            share = max(0.0, (gaps[at] - CONTACT) / (gaps[at] - gaps[at + 1]))
            if (far := gone[at] + share * (gone[at + 1] - gone[at])) < stop:
                stop, stopper = far, number
    if piece.kind is Kind.WANDERER:
        away = _from_quarters(town, spots)
        entering = ((away[1:] < SHUNNED) & (away[1:] < away[:-1])).nonzero()[0]
        if len(entering) and gone[entering[0]] < stop:
            stop, stopper = gone[entering[0]] - _ROUNDING, None
    return along(path, stop), stopper


def _allowed(town: Town, piece: Piece, path: tuple[Spot, ...]) -> tuple[Spot, ...]:
    """BA-21."""
    if piece.kind is Kind.WANDERER:
        barred = any(path[-1] == building.door for building in town.buildings) or shunned(town, path[-1:])[0]
        require(not barred, "He keeps out of doors, and away from the billets and the church.", "BA-21")
    return path


def shunned(town: Town, spots: Spots) -> Mask:
    """Where the wandering soldier will not go."""
    return _from_quarters(town, spots) < SHUNNED


def _from_quarters(town: Town, spots: Spots) -> Floats:
    far: Floats = np.min(
        [town.buildings[each].block.distances(spots) for each in (town.church, *town.billets)], axis=0
    )
    return far


def _plot_charge(state: State, piece: Piece, enemy: int, formation: Formation) -> tuple[Spot, ...]:
    """BA-27."""
    target = state.pieces.get(enemy)
    if target is None or target.side == piece.side:
        raise IllegalCommand("A charge is made at an enemy piece.", "BA-27")
    if refusal := why_not_charge(state, piece, formation):
        raise refusal
    return charge_path(state, piece, target)


def why_not_charge(state: State, piece: Piece, formation: Formation) -> IllegalCommand | None:
    if not piece.real:
        return IllegalCommand("A dummy cannot charge.", "BA-27")
    if formation is Formation.PRONE or (piece.formation is Formation.PRONE and not piece.indoors):
        return IllegalCommand("Men who are prone cannot charge.", "BA-27")
    if state.units[piece.unit].pinned == state.turn:
        return IllegalCommand("A pinned unit cannot charge.", "BA-27")
    if state.units[piece.unit].panic == state.turn:
        return IllegalCommand("A panicking unit cannot charge.", "BA-36")
    return None


def charge_path(state: State, piece: Piece, target: Piece) -> tuple[Spot, ...]:
    """Refuses a charge that has no clear line."""
    town, head = state.terms.town, way_out(state.terms.town, piece)
    ends = array([town.buildings[target.inside].door]) if target.indoors else measure.body(state, target).spots
    well = Blocks(town.obstacles[-1:])
    ends = ends[town.walls.clear([head[-1]], ends) & well.clear([head[-1]], ends)]
    require(len(ends), "A charge needs a straight line, clear of buildings and the well.", "BA-27")
    path = (*head, spot_of(ends[((ends - head[-1]) ** 2).sum(axis=1).argmin()]))
    require(length(path) <= LONGEST_CHARGE, 'A charge may be made from at most 24".', "BA-27")
    return path
