"""Putting columns on their start line (AL-9)."""

from game.rules.alamo.commands import CommitZapadores, FormUp
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.scenario import Wall
from game.rules.alamo.start_lines import formed, starting_place
from game.rules.alamo.state import Point


def form_up(proposal: Proposal, unit: int, spot: Point) -> None:
    """A column starts as near a spot as it may. The Zapadores join the group in whose quarter the spot lies."""
    state, terms = proposal.state, proposal.state.terms
    record, joining = state.units.get(unit), False
    if unit == terms.zapadores and (record is None or proposal.seat == terms.mexican_seats.senior):
        group = Wall(terms.ground.quarters(spot)[0])
        if joining := record is None or record.group != group or terms.mexican_seats.of[group] != proposal.seat:
            record = formed(unit, group, spot, terms.tunables.zapadores)
    if state.step != "form_up" or record is None:
        proposal.refuse("A column forms up before its wave begins.", "AL-9")
    elif (head := starting_place(state, record, spot)) is None:
        proposal.refuse("There is no room for the column on its start line.", "AL-9")
    else:
        proposal.attempt(CommitZapadores(record.group, head) if joining else FormUp(((unit, head),)))
