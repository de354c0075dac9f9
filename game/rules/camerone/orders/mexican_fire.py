"""The Mexican standing fire order: each section at the target that promises most hits."""

from game.rules.camerone.mexican_fire import Salvo, salvos
from game.rules.camerone.orders.standing import Orders
from game.rules.camerone.state import State


def fire_plan(state: State, orders: Orders) -> list[Salvo]:
    """The volleys still to be fired. Between equal targets, the nearest.

    Ask again after each, for it may leave nobody in the next one's target.
    """
    sight = state.terms.ground.sight
    best: dict[tuple[str, bool], Salvo] = {}
    ranked = sorted(salvos(state), key=lambda s: (-s.expected_hits, sight[s.order.section][s.order.target].range))
    for salvo in ranked:
        if not (salvo.order.snipers and orders.snipers_hold):
            best.setdefault((salvo.order.section, salvo.order.snipers), salvo)
    return list(best.values())
