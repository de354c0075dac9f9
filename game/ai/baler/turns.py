"""Which unit a movement card goes to, once the alarm is given."""

from collections.abc import Collection
from typing import NamedTuple

from game.ai.baler.outlook import Outlook, Party
from game.ai.baler.prospects import Prospects
from game.ai.baler.reasons import Order
from game.ai.baler.tactics import Tactician
from game.boards.table import INCH, distance
from game.rules.baler import routes

_STAKE = INCH  # by which a point at stake makes the enemy seem nearer


class Card(NamedTuple):
    orders: list[Order]  # for one unit, or for markers that can move together
    idle: tuple[int, ...]  # the pieces that have been found in this turn to have no move worth making


def queue(outlook: Outlook, idle: Collection[int] = ()) -> list[Party]:
    """The units that have a move: first those nearest the enemy, and with most to lose."""

    def urgency(party: Party) -> tuple[bool, float]:
        near = min((distance(party.piece.at, foe.piece.at) for foe in outlook.foes if foe.men > 1), default=0)
        return party.piece.id in idle, near - _STAKE * party.stake * (party.men > 1)

    return sorted(
        (each for each in outlook.friends if not routes.why_not_act(outlook.view, each.piece)), key=urgency
    )


def next_card(outlook: Outlook, idle: tuple[int, ...]) -> Card:
    """Units that were idle are asked again only when no other wants the card."""
    free, orders = queue(outlook, idle), list[Order]()
    if free:
        prospects = Prospects(outlook)
        for party in free:
            if orders and (party.piece.face_up or party.piece.id in idle):
                continue
            if not (order := Tactician(prospects, party).choice()):
                idle += (party.piece.id,) * (party.piece.id not in idle)
            elif not party.piece.face_up and order.march.charge is None:
                orders.append(order)
            elif not orders:
                return Card([order], idle)
    return Card(orders, idle)
