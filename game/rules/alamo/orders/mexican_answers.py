"""The standing orders' answers to the Mexican decisions that are not moves."""

from game.engine.commands import Command, Done
from game.rules.alamo import exploitation, losses, melee, mexican_fire
from game.rules.alamo.commands import Exploit
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.state import MEXICANS, State


def answer(view: State, orders: Orders, seat: str) -> list[Command]:
    """The commands that end the step in hand. There are none for a step that standing orders do not answer."""
    match view.step:
        case "mexican_fire":
            return [mexican_fire.default_aims(view, seat), Done()]
        case "pick_losses":
            return [losses.default_losses(view, MEXICANS)]
        case "allot":
            return [melee.default_allotment(view, seat)]
        case "exploit":
            return [exploitation.default_exploitation(view, seat) if orders.mexican.exploit else Exploit(())]
    return []
