"""What a group order comes to."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from game.engine.draft import Draft
from game.rules.churubusco.orders.standing import Aim, Errand, Orders
from game.rules.churubusco.sequence import STEPS
from game.rules.churubusco.state import State


class Proposal(Draft[State]):
    """Commands to give now, and the standing orders to keep afterwards. Several group orders may add to one."""

    def __init__(self, view: State, orders: Orders, side: str) -> None:
        super().__init__(view, STEPS, State.copy, side)
        self.orders = orders
        self.side = side
        self._stack = list(view.stack)

    @property
    def interrupted(self) -> bool:
        """Whether the enemy or the dice must have their say before anything more can be added."""
        return self.state.stack != self._stack

    def release(self, units: Collection[int]) -> None:
        """These units forget where they were going and what they were aiming at."""
        errands = tuple(errand for errand in self.orders.errands if errand.unit not in units)
        aims = tuple(aim for aim in self.orders.aims if aim.unit not in units)
        self.orders = replace(self.orders, errands=errands, aims=aims)

    def send(self, errands: Collection[Errand]) -> None:
        self.release([errand.unit for errand in errands])
        self.orders = replace(self.orders, errands=(*self.orders.errands, *errands))

    def aim(self, aims: Iterable[Aim]) -> None:
        new = {aim.unit: aim for aim in aims}
        self.release(new)
        both, now = self.orders.aims_now(self.state) | new, (self.state.turn, len(self.state.drawn))
        self.orders = replace(self.orders, aims=tuple(both.values()), aimed_in=now)
