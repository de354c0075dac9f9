"""One side's standing orders on a field, kept from turn to turn as the window keeps them."""

from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.standing import Orders


class Seat:
    def __init__(self, field, step):
        self.field, self.step, self.orders = field, step, Orders()

    def give(self, order, *arguments, step=None):
        """Works out a group order, and plays what it proposes. The match must end where the proposal did."""
        step = step or self.step
        proposal = Proposal(self.field.view(step), self.orders)
        order(proposal, *arguments)
        self.field.run(step, *proposal.commands)
        assert (self.field.state.men, self.field.state.mexicans) == (proposal.state.men, proposal.state.mexicans)
        self.orders = proposal.orders
        return proposal

    def refused(self, order, *arguments):
        """The rule behind an order that comes to nothing."""
        before = self.orders
        proposal = self.give(order, *arguments)
        assert (proposal.commands, proposal.orders) == ([], before)
        return proposal.refusal.rule
