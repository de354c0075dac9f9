"""Playing the cards: what standing orders do with each."""

from collections.abc import Collection
from typing import NamedTuple

from game.boards.table import distance
from game.engine.commands import Command, Done, IllegalCommand
from game.rules.baler import routes, shots
from game.rules.baler.commands import Fire, March, Move, Target
from game.rules.baler.orders import errands
from game.rules.baler.orders.standing import Orders
from game.rules.baler.state import INSURRECTOS, Piece, State, enemy_of


class Answer(NamedTuple):
    command: Command
    orders: Orders  # less the errands that are done, or can no longer be
    refusal: IllegalCommand | None = None  # why one cannot


def answer(view: State, orders: Orders, side: str, only: Collection[int] | None = None) -> Answer:
    """For the card in hand, with the piece nearest the enemy first. `only` names the pieces that may use it."""
    enemies = view.pieces_of(enemy_of(side))
    pieces = [piece for piece in view.pieces_of(side) if only is None or piece.id in only]
    pieces.sort(key=lambda piece: min((distance(piece.at, each.at) for each in enemies), default=0))
    if view.step == "fire":
        return Answer(next((fire for piece in pieces if (fire := fire_of(view, orders, piece))), Done()), orders)
    orders = orders.without([each.piece for each in orders.errands if errands.is_done(view, orders, each)])
    marches, refusal = list[March](), None
    for piece in pieces:
        errand = orders.errand(piece.id)
        pinned = piece.real and view.units[piece.unit].pinned == view.turn
        if errand and not routes.why_not_act(view, piece) and (march := errands.march_for(view, orders, errand)):
            try:
                routes.plot(view, march)
            except IllegalCommand as why:
                orders, refusal = (orders, refusal) if pinned else (orders.without([piece.id]), why)
            else:
                marches.append(march)
    marches = _one_card(view, marches)
    return Answer(Move(tuple(marches)) if marches else Done(), orders, refusal)


def _one_card(view: State, marches: list[March]) -> list[March]:
    if view.card is None or not marches:
        return marches
    if view.pieces[marches[0].piece].face_up:
        return marches[:1]
    markers = [march for march in marches if not view.pieces[march.piece].face_up]
    return [each for each in markers if each.charge is None] + [
        each for each in markers if each.charge is not None
    ][:1]


def holds_fire(view: State, orders: Orders, piece: Piece) -> bool:
    order = orders.fire_order(piece.id)
    return order.hold if order else piece.side == INSURRECTOS and not view.alarm


def why_not_name(view: State, piece: Piece, target: Target) -> IllegalCommand | None:
    """Blind fire falls on whoever is there, so no order sends it among friends."""
    if (why := shots.why_no_target(view, piece, target)) or target.kind == "piece":
        return why
    friends = [each for each in view.pieces_of(piece.side) if each.real and each.id != piece.id]
    among = any(
        each.inside == target.id if target.kind == "building" else view.terms.town.groves[target.id].holds(each.at)
        for each in friends
    )
    return IllegalCommand("Your own men are in there, and would be hit.", "BA-23") if among else None


def has_a_shot(view: State, side: str) -> bool:
    """Whether any unit could fire at an enemy piece, or into a building that has one in it."""
    enemies = view.pieces_of(enemy_of(side))
    rooms = [Target("building", room) for room in sorted({each.inside for each in enemies if each.indoors})]
    return any(
        not shots.why_no_target(view, piece, target) and shots.volley(view, piece, target)
        for piece in view.pieces_of(side)
        if not shots.why_not_fire(view, piece)
        for target in (*shots.open_targets(view, piece), *rooms)
    )


def fire_of(view: State, orders: Orders, piece: Piece) -> Fire | None:
    """Its named targets if it can; otherwise those at which it expects most hits."""
    if shots.why_not_fire(view, piece) or holds_fire(view, orders, piece):
        return None
    order, spent, chosen = orders.fire_order(piece.id), list[shots.Shot](), list[Target]()
    named = [each for each in (order.targets if order else ()) if not why_not_name(view, piece, each)]
    for _ in range(2):
        volleys = {
            target: volley
            for target in dict.fromkeys((*named, *shots.open_targets(view, piece)))
            if target not in chosen and (volley := shots.volley(view, piece, target, spent))
        }
        worth = {target: shots.expected_hits(view, piece, target, volley) for target, volley in volleys.items()}
        best = next((each for each in named if each in volleys), None) or max(
            worth, key=worth.__getitem__, default=None
        )
        if best is None:
            break
        chosen.append(best)
        spent += volleys[best]
    return Fire(piece.id, tuple(chosen)) if chosen else None
