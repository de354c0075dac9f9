"""A computer player, for either side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from game.ai.player import Answer, Question
from game.ai.silver_train import regrouping
from game.ai.silver_train.ambush import Trap
from game.ai.silver_train.doctrine import Doctrine
from game.ai.silver_train.escort import Escort
from game.ai.silver_train.memory import Memory, recall
from game.ai.silver_train.outlook import Outlook
from game.ai.silver_train.plans import Ambush, March
from game.ai.silver_train.raid import Raid
from game.engine import codec
from game.engine.commands import Command, Done
from game.rules.silver_train.commands import Give
from game.rules.silver_train.state import SPANISH
from game.rules.silver_train.view import View

P = TypeVar("P", March, Ambush)


@dataclass(frozen=True, slots=True)
class Commander:
    """In each turn it makes its detachments one by one, gives all its orders at once, and seals them."""

    doctrine: Doctrine

    def __call__(self, question: Question[View]) -> Answer:
        view, memory, rng = question.view, recall(question.memory), Random(question.seed)
        command: Command | None = None
        if view.step == "set_up" or any(group.id not in view.orders for group in view.groups_of(view.side)):
            command, memory = (self._spanish if view.side == SPANISH else self._raiders)(view, memory, rng)
        return command or Done(), codec.dump(Memory, memory)

    def _spanish(self, view: View, memory: Memory, rng: Random) -> tuple[Command | None, Memory]:
        plan = _plan(self.doctrine.marches, memory, rng)
        if plan.name != memory.plan:
            memory = Memory(plan.name, rng.randrange(len(view.terms.forest.majors)))
        outlook = Outlook(view, self.doctrine, memory)
        escort = Escort(outlook, plan)
        if view.step == "set_up":
            return None if memory.drawn_up else escort.set_up(), replace(memory, drawn_up=True)
        if detachment := regrouping.next_detachment(outlook):
            return detachment, memory
        sprung = memory.sprung or bool(outlook.foes)
        return Give(tuple(escort.orders())), replace(memory, sprung=sprung, marks=outlook.marks())

    def _raiders(self, view: View, memory: Memory, rng: Random) -> tuple[Command | None, Memory]:
        plan = _plan(self.doctrine.ambushes, memory, rng)
        outlook = Outlook(view, self.doctrine, memory := replace(memory, plan=plan.name))
        trap = Trap(outlook, plan)
        if view.step == "set_up":
            return None if memory.drawn_up else trap.set_up(), replace(memory, drawn_up=True)
        memory = replace(memory, sprung=memory.sprung or trap.is_sprung())
        if detachment := regrouping.next_detachment(outlook) if memory.sprung else trap.listening_post():
            return detachment, memory
        orders = Raid(outlook).orders() if memory.sprung else trap.orders()
        return Give(tuple(orders)), replace(memory, marks=outlook.marks())


def _plan(plans: Sequence[P], memory: Memory, rng: Random) -> P:
    kept = [plan for plan in plans if plan.name == memory.plan]
    return (kept or rng.choices(plans, [plan.weight for plan in plans]))[0]
