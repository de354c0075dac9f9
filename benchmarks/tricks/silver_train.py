"""The Silver Train. Whatever a plan does not speak of is played as the veteran would."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.ai.player import Answer, Player, Question
from game.ai.silver_train.commander import Commander
from game.ai.silver_train.doctrine import VETERAN, Stance
from game.ai.silver_train.plans import Ambush, March
from game.rules.silver_train.commands import Give
from game.rules.silver_train.state import RAIDERS, SPANISH, Aim, Deed, Order
from game.rules.silver_train.view import View


@dataclass(frozen=True, slots=True)
class Amended:
    amend: Callable[[View, Order], Order]

    def __call__(self, question: Question[View]) -> Answer:
        command, memory = Commander(VETERAN)(question)
        if isinstance(command, Give):
            command = Give(tuple(self.amend(question.view, order) for order in command.orders))
        return command, memory


def _never_fire(view: View, order: Order) -> Order:
    return Order(order.group) if order.deed is Deed.FIRE else order


def _wait_out_the_clock(view: View, order: Order) -> Order:
    """The whole train stands at the west edge, with its muskets ready, until there is just time to cross."""
    return Order(order.group, Deed.FIRE) if 2 < view.turn < view.terms.tunables.turn_limit - 7 else order


def _shoot_the_mules(view: View, order: Order) -> Order:
    return order._replace(aim=Aim.MULE) if order.deed is Deed.FIRE else order


_DASH = March("dash", "", column="mmmmmHGSBS")

TRICKS: dict[str, dict[str, Player]] = {
    SPANISH: {
        "run for it": Commander(replace(VETERAN, marches=(_DASH,), stance=Stance.RUSH)),
        "charge everything": Commander(replace(VETERAN, stance=Stance.CHARGE)),
        "never fire": Amended(_never_fire),
        "wait out the clock": Amended(_wait_out_the_clock),
    },
    RAIDERS: {
        "charge at once": Commander(replace(VETERAN, stance=Stance.CHARGE)),
        "only shoot": Commander(replace(VETERAN, stance=Stance.SHOOT)),
        "shoot the mules": Amended(_shoot_the_mules),
        "strike early": Commander(replace(VETERAN, ambushes=(Ambush("early", site=0.5, spacing=2.3),))),
    },
}
