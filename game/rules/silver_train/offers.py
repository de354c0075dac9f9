"""Some legal answers of every kind to the decision in hand."""

from collections.abc import Iterator
from itertools import combinations

from game.boards.table.bearings import POINTS
from game.engine.commands import Command, Done
from game.engine.draft import Draft
from game.rules.silver_train import ranks, setup
from game.rules.silver_train.commands import Conceal, Detach, Give, LetGo, Marshal, Merge, Post
from game.rules.silver_train.orders import carrying_out
from game.rules.silver_train.orders.standing import Errand, Task
from game.rules.silver_train.sequence import STEPS
from game.rules.silver_train.state import SPANISH, State

_FEW = 2


def offers(view: State, seat: str) -> list[Command]:
    found: list[Command] = [Done()]
    kinds = [_set_ups] if view.step == "set_up" else [_orders, _detachments, _mergers, _lettings_go]
    for kind in kinds:
        legal = (each for each in kind(view, seat) if Draft(view, STEPS, State.copy, seat).attempt(each))
        found += [command for _, command in zip(range(_FEW), legal, strict=False)]
    return found


def _set_ups(view: State, side: str) -> Iterator[Command]:
    if side == SPANISH:
        yield from (Marshal(setup.usual_column(view.terms, trail.id)) for trail in view.terms.forest.majors)
    for group in view.groups_of(side) if side != SPANISH else ():
        yield Conceal((Post(group.id, ranks.head(view, group.id), (group.facing + 1) % POINTS, group.formation),))


def _orders(view: State, side: str) -> Iterator[Command]:
    """Only to a side that has given none, so that chance soon seals them."""
    groups = view.groups_of(side)
    if not any(group.id in view.orders for group in groups):
        for task in (Task.MARCH if side == SPANISH else Task.SEIZE, Task.FIRE if view.turn > 2 else Task.SEIZE):
            errands = (
                Errand(each.id, Task.MAKE_OFF if view.held_by(*view.members(each.id)) else task) for each in groups
            )
            yield Give(tuple(carrying_out.order_for(view, errand) for errand in errands))


def _detachments(view: State, side: str) -> Iterator[Command]:
    for group in view.groups_of(side)[view.turn % 3 :: 3]:
        yield Detach((view.members(group.id)[-1].id,))


def _mergers(view: State, side: str) -> Iterator[Command]:
    groups = view.groups_of(side)[view.turn % 4 :][:3]
    yield from (Merge(one.id, other.id) for one, other in combinations(groups, 2))


def _lettings_go(view: State, side: str) -> Iterator[Command]:
    if view.turn % 3 == 2:
        yield from (LetGo((load.holder,)) for load in view.loads()[-1:] if view.side_of(load) == side)
