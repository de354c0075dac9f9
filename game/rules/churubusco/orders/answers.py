"""What standing orders say to each decision."""

from collections.abc import Collection

from game.boards.hexes import distance
from game.engine.commands import Command, Done
from game.rules.churubusco import commands, entries, shock
from game.rules.churubusco.orders import formations, leading, marching, storming, volleys
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.orders.standing import Orders
from game.rules.churubusco.state import MEXICANS, State


def left_to_orders(state: State, orders: Orders) -> bool:
    """Whether the player has said that he need not be asked this."""
    match state.step:
        case "reaction_fire":
            return orders.reaction != "ask"
        case "return_fire":
            return orders.return_fire != "ask"
        case "hold_wall":
            return orders.wall != "ask"
        case "advance":
            return orders.advance != "ask"
        case "coordinate":
            return orders.coordination != "ask"
        case "next_brigade":
            return orders.first_brigade == "usual" and not state.stack[-1].args[0]
        case "choose_markers":
            return orders.markers != "ask" and not (
                orders.markers == "until_crossed" and entries.horse_may_be_wanted(state)
            )
        case "initiative":
            return len(state.divisions_in_cup()) == 1
        case "next_shock":
            return len(state.shocks) == 1
    return False


def answer(proposal: Proposal, sparing: Collection[int] = ()) -> None:
    """Some of the commands for the step in hand, and at last the one that ends it. Those spared do not fire."""
    state = proposal.state
    if state.step.endswith("_move"):
        if proposal.orders.arrivals == "march":
            marching.bring_on(proposal)
        marching.pursue(proposal)
        if proposal.orders.leaders != "by_hand":
            leading.follow(proposal)
        if not proposal.commands:
            proposal.commands.append(Done())
    elif state.step in ("gun_fire", "small_arms"):
        proposal.commands += [commands.Fire(*shot) for shot in volleys.plan(proposal, sparing)[:1]] or [Done()]
    else:
        proposal.commands.append(_command(state, proposal.orders))


def _command(state: State, orders: Orders) -> Command:
    match state.step:
        case "reaction_fire" | "return_fire":
            policy = orders.reaction if state.step == "reaction_fire" else orders.return_fire
            return Done() if policy == "never" else volleys.best_reply(state)
        case "hold_wall":
            return commands.HoldWall(orders.wall != "retreat")
        case "advance":
            return advance(state, orders)
        case "coordinate" if orders.coordination == "roll":
            return commands.Coordinate()
        case "next_brigade":
            return commands.Activate(state.to_act[0])
        case "choose_markers":
            return commands.ChooseMarkers(orders.markers == "cavalry")
        case "initiative":
            return commands.GoFirst(foremost(state))
        case "declare_shocks":
            return storming.declaration(state, orders)
        case "next_shock":
            return commands.ResolveShock(state.shocks[0].hex)
    return Done()


def advance(state: State, orders: Orders) -> commands.Advance:
    units, there = shock.attackers(state), state.shock.hex if state.shock else 0
    lead = next((unit for unit in units if state.shock and unit.id == state.shock.lead), units[0])
    willing = orders.advance != "never" and lead.hex not in state.terms.board.objectives
    if not willing and not shock.bound_to_advance(state):
        return commands.Advance(())
    return commands.Advance((lead.id,), formations.facing_at(state, lead, there))


def foremost(state: State) -> int:
    """Of the divisions in the cup, the one nearest the enemy."""
    enemies = [unit.hex for unit in state.present(MEXICANS)]

    def gap(division: int) -> int:
        units = (unit for brigade in state.terms.divisions[division].brigades for unit in state.members(brigade))
        hexes = [unit.hex for unit in units if unit.hex in state.terms.board]
        return min((distance(here, there) for here in hexes for there in enemies), default=99)

    return min(state.divisions_in_cup(), key=gap)
