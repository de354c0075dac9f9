"""What a Texan seat's standing orders answer when it is not a matter of moving."""

from game.engine.commands import Command, Done
from game.rules.alamo import fights, ladders, losses, melee, texan_fire
from game.rules.alamo.commands import Oppose, SplitDice
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.state import TEXANS, State


def answer(view: State, orders: Orders, seat: str) -> list[Command]:
    """The whole answer to the step in hand, or nothing if the standing orders do not cover it."""
    standing = orders.texan
    match view.step:
        case "split_dice":
            return [SplitDice(min(standing.first_dice, view.dice_left))]
        case "oppose":
            return [ladders.default_opposition(view, seat) if standing.oppose else Oppose(())]
        case "texan_fire":
            return [texan_fire.default_fire(view, seat), Done()]
        case "pick_losses":
            return [losses.default_losses(view, TEXANS)]
        case "join":
            return [fights.default_joins(view, seat, standing.joiners)]
        case "allot":
            return [melee.default_allotment(view, seat, standing.heroes_lead)]
    return []
