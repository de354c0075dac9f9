"""Some legal answers of every kind to the decision in hand."""

from collections.abc import Iterator

from game.boards.table import INCH, distance
from game.boards.table.bearings import POINTS
from game.engine.commands import Command, Done, IllegalCommand
from game.rules.baler import routes, shots
from game.rules.baler.commands import Deploy, Fire, March, Move, SetLoads
from game.rules.baler.state import FORMATIONS, Piece, State, enemy_of

_FEW = 4


def offers(view: State, seat: str) -> list[Command]:
    found = _deployments if view.step == "deploy" else _fire if view.step == "fire" else _moves
    return [Done(), *found(view, seat)]


def _deployments(view: State, side: str) -> Iterator[Command]:
    for piece in view.pieces_of(side)[-_FEW:]:
        yield Deploy((March(piece.id, facing=(piece.facing + 1) % POINTS),))


def is_legal(view: State, march: March) -> bool:
    try:
        routes.plot(view, march)
    except IllegalCommand:
        return False
    return True


def _marches(view: State, piece: Piece) -> Iterator[March]:
    """The boldest first: at the nearest enemy, or to its door."""
    town, upright = view.terms.town, FORMATIONS[piece.side][view.turn % 2]
    enemy = min(view.pieces_of(enemy_of(piece.side)), key=lambda each: distance(each.at, piece.at), default=None)
    if enemy:
        if distance(enemy.at, piece.at) < 16 * INCH:
            yield March(piece.id, formation=upright, charge=enemy.id)
        yield March(
            piece.id, town.buildings[enemy.inside].doorstep if enemy.indoors else enemy.at, formation=upright
        )
    yield March(piece.id, facing=(piece.facing + 3) % POINTS)


def _moves(view: State, side: str) -> Iterator[Command]:
    free = [piece for piece in view.pieces_of(side) if not routes.why_not_act(view, piece)]
    best = {
        piece: march
        for piece in free
        if (march := next((m for m in _marches(view, piece) if is_legal(view, m)), None))
    }
    creeping = tuple(march for piece, march in best.items() if not piece.face_up and march.charge is None)
    if creeping:
        yield Move(creeping)
    yield from (Move((march,)) for piece, march in best.items() if piece.face_up or march.charge is not None)
    for piece in [piece for piece in view.in_roster_order(side) if view.units[piece.unit].wounded][:1]:
        yield SetLoads(piece.id, not view.units[piece.unit].rifles_first)


def _fire(view: State, side: str) -> Iterator[Command]:
    for piece in (piece for piece in view.in_roster_order(side) if not shots.why_not_fire(view, piece)):
        held = {each.inside for each in view.pieces_of(enemy_of(side))}
        targets = [
            t
            for t in shots.open_targets(view, piece, blind=True)
            if t.kind == "piece" or (t.kind == "building" and t.id in held)
        ]
        near = sorted(targets, key=lambda t: (t.kind != "piece", distance(piece.at, shots.middle_of(view, t))))
        yield from (Fire(piece.id, (target,)) for target in near[:2] if shots.volley(view, piece, target))
