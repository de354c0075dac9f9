"""The Mexican group orders. Each adds its commands to a proposal, and its tasks to the standing orders.

A move is ended by `carry_on`, then `ladders_to_place`, which may roll dice, then Done.
"""

from collections.abc import Sequence

from game.rules.alamo.orders.mexican_columns import (
    assault,
    destinations,
    follow,
    ladders_to_place,
    march,
    move_columns,
)
from game.rules.alamo.orders.mexican_forming import form_up
from game.rules.alamo.orders.mexican_men import drop_done_tasks, go, hunt, move_men, open_gate, take_gun
from game.rules.alamo.orders.mexican_standing import Duty, Task
from game.rules.alamo.orders.mexican_tasks import assign, columns_of, men_of, standing
from game.rules.alamo.orders.proposal import Proposal

__all__ = [
    "assault",
    "carry_on",
    "destinations",
    "follow",
    "form_up",
    "go",
    "halt",
    "hunt",
    "ladders_to_place",
    "march",
    "open_gate",
    "take_gun",
]


def halt(proposal: Proposal, units: Sequence[int], men: Sequence[int]) -> None:
    """Columns and loose men stand until they are told otherwise."""
    state, task = proposal.state, Task(Duty.HALT)
    columns = {unit: task for unit in columns_of(state, proposal.seat) if unit in units}
    loose = {man: task for man in men_of(state, proposal.seat) if man in men}
    assign(proposal, columns, loose)
    if not columns and not loose:
        proposal.refuse("Choose some of your own men to halt.", "AL-10")


def carry_on(proposal: Proposal) -> None:
    """All who can still move do so by their standing orders. A man who has been moved this turn does not hunt."""
    if proposal.state.step != "mexican_move":
        return
    drop_done_tasks(proposal)
    state, tasks = proposal.state, standing(proposal).men
    # Those inside go first: they may open a gate, and they make room for those behind.
    move_men(proposal, [man for man in men_of(state, proposal.seat) if man in tasks or man not in state.moved])
    move_columns(proposal, columns_of(state, proposal.seat))
