"""A hand that tries a group order out before it gives it."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from game.engine.commands import Command, Done, IllegalCommand
from game.ui.play.hand import Hand
from game.ui.widgets import Button


class Proposed(Protocol):
    """What a battle's group orders fill in."""

    commands: list[Command]
    refusal: IllegalCommand | None
    orders: Any


P = TypeVar("P", bound=Proposed)


class ProposingHand(Hand, Generic[P]):
    @abstractmethod
    def draft(self) -> P:
        """A proposal with nothing in it yet."""

    def propose(self, order: Callable[[P], object]) -> P:
        proposal = self.draft()
        order(proposal)
        return proposal

    def does_something(self, proposal: P) -> bool:
        return bool(proposal.commands) or proposal.orders != self.orders

    def button(self, label: str, order: Callable[[P], object], tip: str = "") -> Button:
        """Greyed, with the reason, if the order could do nothing."""
        proposal = self.propose(order)
        if self.does_something(proposal):
            return Button(label, lambda: self.carry_out(proposal), tip)
        return Button(label, None, str(proposal.refusal or "There is no need of that now."))

    def untried(self, label: str, order: Callable[[P], object], tip: str = "") -> Button:
        """For an order too costly to try before it is asked for."""
        return Button(label, lambda: self.carry_out(self.propose(order)), tip)

    def carry_out(self, proposal: P) -> None:
        if not self.does_something(proposal):
            self.say_why(proposal.refusal)
            return
        self.cancel()
        self.give(proposal.commands, proposal.orders)

    def end_step(self, order: Callable[[P], object]) -> None:
        """After one last order, such as to carry on with those that are unfinished."""
        proposal = self.propose(order)
        self.give([*proposal.commands, Done()], proposal.orders)
