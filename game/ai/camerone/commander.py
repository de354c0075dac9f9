"""A computer player for either side. It plans each move whole, then gives the commands one at a time."""

from dataclasses import dataclass, replace
from random import Random

from game.ai.camerone import french_care, french_fire, french_moves, french_setup, mexican_fire, mexican_moves
from game.ai.camerone.doctrine import Doctrine, Plan, draw_up
from game.ai.camerone.memory import Memory, moment_of, planned, recall
from game.ai.player import Answer, Question
from game.engine import codec
from game.engine.commands import Command, Done
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.standing import Orders
from game.rules.camerone.sequence import FRENCH_MOVES
from game.rules.camerone.state import FRENCH
from game.rules.camerone.view import View

_PLANNERS = {
    "deploy": french_setup.deploy,
    "mexican_move": mexican_moves.move,
    **dict.fromkeys(FRENCH_MOVES, french_moves.move),
}


@dataclass(frozen=True, slots=True)
class Commander:
    doctrine: Doctrine

    def __call__(self, question: Question[View]) -> Answer:
        view, rng = question.view, Random(question.seed)
        # Whoever takes over a set-up begun by another has one fixed plan, so that he cannot redeploy for ever.
        memory = recall(question.memory, view.terms) or Memory(
            draw_up(view.terms, Random(0) if view.step == "deploy" else rng)
        )
        command = None
        if view.step in _PLANNERS:
            command, memory = self._next_move(view, memory, rng)
        return command or self._without_moving(view, memory.plan, rng), codec.dump(Memory, memory)

    def moves(self, view: View, plan: Plan, rng: Random) -> list[Command]:
        """All that this level would still move in the step in hand."""
        proposal = Proposal(view, Orders())
        _PLANNERS[view.step](proposal, self.doctrine, plan, rng)
        return proposal.commands

    def _next_move(self, view: View, memory: Memory, rng: Random) -> tuple[Command | None, Memory]:
        moment = moment_of(view, view.side)
        if memory.moment == moment:
            if not memory.agenda:
                return None, memory
            if step := _take_up(view, memory):
                return step
        if view.step in FRENCH_MOVES and (beating := french_care.beating(view, self.doctrine, rng)):
            return beating, Memory(memory.plan)
        agenda = tuple(codec.dump_command(command) for command in self.moves(view, memory.plan, rng))
        memory = Memory(memory.plan, moment, agenda)
        return _take_up(view, memory) or (None, memory)

    def _without_moving(self, view: View, plan: Plan, rng: Random) -> Command:
        match view.step:
            case "debris":
                return french_setup.debris_party(view, self.doctrine, rng)
            case "hide_snipers":
                return mexican_fire.hiding_place(view, self.doctrine, rng)
            case "mexican_fire":
                return mexican_fire.next_salvo(view, self.doctrine, plan) or Done()
        if view.side == FRENCH and view.step != "deploy":
            return french_fire.next_volley(view, self.doctrine) or Done()
        return Done()


def _take_up(view: View, memory: Memory) -> tuple[Command, Memory] | None:
    """The first command of the agenda, if it is legal, and what is then to be remembered."""
    command = planned(memory.agenda[0]) if memory.agenda else None
    trial = Proposal(view, Orders())
    if command is None or not trial.attempt(command):
        return None
    return command, replace(memory, moment=moment_of(trial.state, view.side), agenda=memory.agenda[1:])
