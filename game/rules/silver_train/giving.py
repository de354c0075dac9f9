"""Giving orders, and sealing them (ST-6, ST-8)."""

from collections.abc import Sequence

from game.boards.table.bearings import POINTS
from game.engine.commands import Done, require
from game.engine.staged import merged
from game.engine.umpire import Umpire
from game.rules.silver_train.commands import Give
from game.rules.silver_train.state import (
    MULES_PACE,
    NOBODY,
    SIDES,
    Deed,
    Figure,
    Formation,
    Order,
    State,
)

LONGEST_PATH = 100  # points
FASTEST_PACE = 99  # inches


def unsealed(state: State) -> list[str]:
    return [side for side in SIDES if side not in state.sealed]


def seal(state: State, command: Done, umpire: Umpire) -> None:
    """ST-6."""
    state.sealed = tuple(side for side in SIDES if side in (*state.sealed, umpire.seat))


def give(state: State, command: Give, umpire: Umpire) -> None:
    """ST-8."""
    groups = [order.group for order in command.orders]
    require(len(set(groups)) == len(groups), "Each group gets one order.", "ST-8")
    for order in command.orders:
        check(state, umpire.seat, order)
    state.orders = merged(state.orders, {order.group: order for order in command.orders})


def check(state: State, side: str, order: Order) -> None:
    """Raises IllegalCommand. It asks only what the side knows."""
    require_own_group(state, side, order.group)
    name, men, known = state.terms.name(order.group), state.members(order.group), state.knows[side]
    require(order.facing is None or 0 <= order.facing < POINTS, "There is no such facing.", "ST-5")
    require(MULES_PACE <= order.pace <= FASTEST_PACE, "There is no such pace.", "ST-9")
    require(order.deed is Deed.MOVE or not order.path, "A figure may move or fire, but not both.", "ST-6")
    if order.deed is Deed.MOVE:
        require(0 < len(order.path) <= LONGEST_PATH, f"A move needs a path of 1 to {LONGEST_PATH} points.", "ST-8")
        require(all(map(state.terms.forest.on_table, order.path)), "The path leaves the table.", "ST-27")
        require(not any(man.contact for man in men), f"{name} cannot move away while in contact.", "ST-8")
        in_file = order.formation is not Formation.LINE or not any(man.waiting for man in men)
        require(in_file, f"{name} must march on in file.", "ST-3")
    if order.deed is Deed.CHARGE or order.target != NOBODY:
        seen = any(man.group == order.target for man in state.enemies_seen_by(side))
        require(seen, "The target must be an enemy group that you can see.", "ST-8")
    require(order.named == NOBODY or order.named in known.seen, "A bow names a target that you can see.", "ST-19")


def require_own_group(state: State, side: str, group: int) -> None:
    ours = any(each.id == group for each in state.groups_of(side))
    require(ours, "That is not one of your groups.", "ST-8")


def own_men(state: State, side: str, numbers: Sequence[int], rule: str) -> list[Figure]:
    men = [man for man in state.men(side) if man.id in numbers]
    require(men and len(men) == len(numbers), "Choose from your own men, each once.", rule)
    return men
