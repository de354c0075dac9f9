"""Keeping the tasks of columns and loose men in a proposal's standing orders."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.rules.alamo.orders.mexican_standing import MexicanOrders, Task
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.state import State, unit_of

Tasks = Mapping[int, Task | None]  # None takes a task away


def standing(proposal: Proposal) -> MexicanOrders:
    return proposal.orders.mexican.in_force(proposal.state)


def assign(proposal: Proposal, columns: Tasks | None = None, men: Tasks | None = None) -> None:
    orders = standing(proposal)
    orders = replace(orders, columns=_merged(orders.columns, columns or {}), men=_merged(orders.men, men or {}))
    proposal.orders = replace(proposal.orders, mexican=orders)


def _merged(old: Tasks, new: Tasks) -> dict[int, Task]:
    return {number: task for number, task in sorted({**old, **new}.items()) if task}


def columns_of(state: State, seat: str) -> list[int]:
    """A seat's units that still have men outside."""
    return [unit.id for unit in state.terms.units_of(state, seat) if unit.outside]


def men_of(state: State, seat: str) -> list[int]:
    units = {unit.id for unit in state.terms.units_of(state, seat)}
    return [man for man in state.loose if unit_of(man) in units]


def own_columns(proposal: Proposal, units: Sequence[int]) -> list[int]:
    """Those of some units that can take a column's order. It refuses if there are none."""
    own = [unit for unit in columns_of(proposal.state, proposal.seat) if unit in units]
    if not own:
        proposal.refuse("That order is for a column of yours.", "AL-14")
    return own


def own_men(proposal: Proposal, men: Sequence[int]) -> list[int]:
    own = [man for man in men_of(proposal.state, proposal.seat) if man in men]
    if not own:
        proposal.refuse("That order is for men of yours who are inside the fort.", "AL-14")
    return own
