"""What going on at Churubusco would leave undone."""

from collections.abc import Hashable, Iterable

from game.boards.hexes import Hex, distance
from game.rules.churubusco import briefing, passage
from game.rules.churubusco.orders.standing import Orders
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import MEXICANS, US, Order, State, Unit
from game.ui.play.attending import Oversights

_A_MOVE = 3  # hexes, over most of this ground


def _near(view: State, here: Hex, units: Iterable[Unit], far: int) -> bool:
    return any(unit.hex in view.terms.board and distance(unit.hex, here) <= far for unit in units)


def _infantry(view: State, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if view.terms.counters[unit.id].arm is Arm.INFANTRY]


def empty_objectives(view: State, orders: Orders, side: str) -> Oversights:
    """Told once, and once more in the last turn."""
    terms, found = view.terms, dict[Hashable, str]()
    free = [
        unit
        for unit in _infantry(view, view.acting_units())
        if unit.hex not in terms.board.objectives and not passage.why_not_move(view, unit)
    ]
    for here in terms.board.objectives:
        if view.troops_at(here) or view.holder(here) not in (None, side):
            continue
        wanted = side == US or _near(view, here, _infantry(view, view.present(US)), _A_MOVE)
        if wanted and _near(view, here, free, _A_MOVE) and all(errand.hex != here for errand in orders.errands):
            found[here, view.turn == terms.scenario.turns] = (
                f"The starred hex {terms.place_name(here)} is empty, and you have infantry near it (CH-55)."
            )
    return found


def idle_brigades(view: State, orders: Orders) -> Oversights:
    """US brigades that would stand out of the fight, since standing orders only bring them on."""
    terms, found = view.terms, dict[Hashable, str]()
    busy = {errand.unit for errand in orders.errands} | set(orders.aims_now(view))
    for brigade in (each for each in terms.brigades if each.side == US and each.id in view.acting):
        troops = [
            unit for unit in _infantry(view, view.acting_units()) if terms.counters[unit.id].brigade == brigade.id
        ]
        standing = [
            unit.hex
            and not (unit.id in busy or unit.disordered or passage.why_not_move(view, unit))
            and not _near(view, unit.hex, view.present(MEXICANS), _A_MOVE)
            for unit in troops
        ]
        if troops and all(standing):
            found["idle", brigade.id] = (
                f"{brigade.title} has nowhere to go, and will stand where it is. Select it and click a hex."
            )
    return found


def nobody_attacking(view: State) -> Oversights:
    brigades = [each.id for each in view.terms.brigades if each.side == US]
    if any(view.brigades[brigade].order is Order.ATTACK for brigade in brigades):
        return {}
    free = (brigade for brigade in brigades if not briefing.why_not_give(view, brigade))
    posts = [unit.hex for brigade in free for unit in _infantry(view, view.members(brigade)) if unit.hex]
    if not any(_near(view, here, view.present(MEXICANS), _A_MOVE) for here in posts):
        return {}
    return {
        "attack": "Your troops are close to the enemy, but no brigade has the Attack orders to assault (CH-21)."
    }
