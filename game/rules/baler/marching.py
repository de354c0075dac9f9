"""Carrying out moves and charges (BA-12, BA-15, BA-16, BA-27)."""

from collections.abc import Sequence
from itertools import groupby
from math import inf

from game.boards.table import INCH, Spot, along, distance, length
from game.boards.table.bearings import compass_name, facing_towards
from game.engine.checks import Check, Modifier, Roll, Table, modifiers
from game.engine.commands import IllegalCommand, require
from game.engine.umpire import Umpire
from game.rules.baler import alarm, cards, litter, nerve, routes, spotting, telling
from game.rules.baler.commands import March, Move
from game.rules.baler.routes import Pace
from game.rules.baler.state import OUTDOORS, Charge, Formation, Load, Piece, State
from game.rules.baler.town import Town

_ROUNDING = 2  # by which a spot on a slanting path may miss a door or a doorstep
FORMATION_NAMES = {
    Formation.MASS: "in mass",
    Formation.LINE: "in line",
    Formation.OPEN: "in open order",
    Formation.PRONE: "prone",
}


def check_move(state: State, command: Move) -> None:
    """BA-12."""
    pieces = [cards.own_piece(state, cards.holder(state), march.piece) for march in command.marches]
    require(pieces and len(set(pieces)) == len(pieces), "Name each piece that moves, once.", "BA-12")
    if state.card is not None:
        one = len(pieces) == 1 or not any(piece.face_up for piece in pieces)
        require(one, "A card moves one face-up unit, or any number of markers.", "BA-12")
        charges = sum(march.charge is not None for march in command.marches)
        require(charges <= 1, "Only one may charge on a card.", "BA-12")
    for march in command.marches:
        routes.plot(state, march)


def move(state: State, command: Move, umpire: Umpire) -> None:
    """Markers go in the order of their numbers, so that the order given tells the enemy nothing."""
    check_move(state, command)
    umpire.reveal()
    cards.spend(state)
    for march in sorted(command.marches, key=lambda each: each.piece):
        if march.piece in state.pieces:
            _carry_out(state, march, umpire)
    litter.notice(state, umpire)


def _carry_out(state: State, march: March, umpire: Umpire) -> None:
    """BA-15, BA-16."""
    piece = state.pieces[march.piece]
    try:
        path = routes.plot(state, march)
    except IllegalCommand:  # An earlier marker of the same card has taken its place, or cleared its target away.
        march = March(march.piece)
        path = (piece.at,)
    going = len(path) > 1
    leaderless = going and piece.real and state.terms.leader(state.units[piece.unit]) is None
    if leaderless and not nerve.passes(state, umpire, piece, "leaderless_move", "will move", "will not move"):
        march, going = March(march.piece), False
    facing = piece.facing if march.facing is None else march.facing
    state.put(piece := piece._replace(formation=march.formation or piece.formation, moved=True))
    if not going:
        _stay(state, piece._replace(facing=facing), umpire)
    elif march.charge is not None:
        _charge(state, piece, state.pieces[march.charge], path, umpire)
    else:
        far, roll = roll_inches(state, piece, routes.pace(state, piece, path), umpire)
        travel(state, piece, along(path, far), umpire, "moves", "BA-15", roll, march.building, march.facing)


def _stay(state: State, piece: Piece, umpire: Umpire) -> None:
    state.put(piece)
    how = "" if piece.indoors else f" {FORMATION_NAMES[piece.formation]}, facing {compass_name(piece.facing)}"
    telling.tell(state, umpire, piece, "stay", f"stays{how}", "BA-15", outwardly="stays where it is")
    spotting.after_move(state, piece, (piece.at,), umpire)


def roll_inches(state: State, piece: Piece, pace: Pace, umpire: Umpire, rule: str = "BA-15") -> tuple[int, Roll]:
    dropped = modifiers(
        Modifier(0, "rough ground drops the highest die", "BA-15") if pace.rough else None,
        Modifier(0, "carrying wounded drops the lowest die", "BA-39") if pace.laden else None,
    )
    roll = telling.roll(umpire, piece, Check(rule, Table("inches"), factors=dropped, dice=pace.dice))
    return pace.inches(roll.dice) * INCH, roll


def travel(
    state: State,
    piece: Piece,
    path: Sequence[Spot],
    umpire: Umpire,
    verb: str,
    rule: str,
    roll: Roll | None,
    building: int = OUTDOORS,
    facing: int | None = None,
    *,
    stopped: bool = False,
) -> None:
    """Takes a piece along as much of a path as it can go, and into `building` if that is to the door.

    A path that is `stopped` has been cut short already.
    """
    town = state.terms.town
    heading = facing_towards(path[-2], path[-1], piece.facing) if len(path) > 1 else piece.facing
    after = piece._replace(facing=heading if facing is None else facing)
    path = path if stopped else routes.cut_short(state, after, path)[0]
    path, enters = _by_the_doors(town, piece, path, building)
    x, y = town.buildings[building].block.centre if enters else path[-1]
    after = after._replace(x=x, y=y, inside=building if enters else OUTDOORS)
    stirred = len(path) > 1
    leaves = stirred and town.is_exit(path[-1])
    if stirred:
        after = after._replace(flash=0, last_x=piece.x, last_y=piece.y)
    if stirred and piece.real:
        litter.take_up_wounded(state, piece)
        litter.abandon(state, piece, umpire, keeping=state.units[piece.unit].carrying(Load.WOUNDED))
        state.put(state.units[piece.unit].noting(marched=True)._replace(gone=leaves))
    state.put(after)
    if leaves:
        del state.pieces[piece.id]
    where = "off the table" if leaves else f"{'into' if enters else 'to'} {telling.place(state, after)}"
    route, note = " ".join(f"{x},{y}" for x, y in path), telling.inches(length(path))
    text, outwardly = f"{verb} {where}", f"moves {where}"
    if not stirred and not enters and rule != "BA-27":  # A charge may begin in among the enemy.
        text = outwardly = f"makes no headway in {telling.place(state, after)}"
        note = "the way is barred"
    telling.tell(state, umpire, after, "move", text, rule, note=note, roll=roll, outwardly=outwardly, path=route)
    spotting.after_move(state, after, path, umpire)


def _by_the_doors(town: Town, piece: Piece, path: Sequence[Spot], building: int) -> tuple[tuple[Spot, ...], bool]:
    """A path that does not end between a door and its doorstep, and whether it ends in the building."""
    if piece.indoors and length(path) < INCH:
        path = routes.way_out(town, piece)
    short = inf if building == OUTDOORS else distance(path[-1], town.buildings[building].door)
    if _ROUNDING <= short < INCH - _ROUNDING:
        path = (*path[:-1], town.buildings[building].doorstep)
    return tuple(spot for spot, _ in groupby(path)), short < _ROUNDING


def _charge(state: State, piece: Piece, target: Piece, path: Sequence[Spot], umpire: Umpire) -> None:
    """It reaches the first enemy piece in its way, whatever it was aimed at."""
    state.put(piece._replace(facing=facing_towards(path[-2], path[-1], piece.facing)))
    alarm.turn_up(state, piece.id, umpire, "breaks cover", "BA-27")
    piece, door = state.pieces[piece.id], path[-1] if target.indoors else None
    far, roll = roll_inches(state, piece, routes.pace(state, piece, path, charging=True), umpire, "BA-27")
    run, met = routes.cut_short(state, piece, path, door)
    if met is None and door is None and run[-1] == path[-1]:  # It began in among them.
        met = target.id
    reached = length(run) <= far and (met is not None or door is not None)
    victim = state.pieces[met] if reached and met is not None else None
    building = target.inside if reached and victim is None else OUTDOORS
    state.charges += (Charge(piece.id, victim.id if victim else None, building),)
    verb = "charges home" if reached else "falls short, charging"
    travel(state, piece, along(run, far), umpire, verb, "BA-27", roll, facing=piece.facing, stopped=True)
    found = [victim] if victim else state.within(building) if reached else []
    spotting.reveal(state, [(piece, each) for each in found], umpire)
    if reached and not any(each.real for each in found):
        state.charges = (*state.charges[:-1], Charge(piece.id))
        if building != OUTDOORS:
            verb = f"finds it empty, and {telling.verb(state, piece, 'goes')}"
            enter(state, piece.id, building, umpire, verb, "BA-27")


def enter(state: State, number: int, building: int, umpire: Umpire, verb: str, rule: str) -> None:
    """From before its door, if there is room."""
    piece = state.pieces[number]
    if not routes.why_not_enter(state, piece, building):
        door = state.terms.town.buildings[building].door
        travel(state, piece, (piece.at, door), umpire, verb, rule, None, building, stopped=True)
