"""A computer player for a Texan seat. It plans each move whole, then gives the commands one at a time."""

from dataclasses import dataclass
from random import Random

from pydantic import ValidationError

from game.ai.alamo.texans import fire, melees, moves
from game.ai.alamo.texans.doctrine import Doctrine
from game.ai.player import Answer, Question
from game.engine import codec
from game.engine.commands import Command, Done, MalformedCommand
from game.rules.alamo import texan_fire
from game.rules.alamo.commands import Move, Spike, SplitDice
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.orders.texan_answers import answer
from game.rules.alamo.orders.texan_standing import TexanOrders
from game.rules.alamo.state import State


@dataclass(frozen=True, slots=True)
class Memory:
    """None of it is trusted: it may come from any save."""

    moment: str = ""  # the move for which the agenda holds
    agenda: tuple[codec.Data, ...] = ()  # the rest of its commands


@dataclass(frozen=True, slots=True)
class Commander:
    doctrine: Doctrine

    def __call__(self, question: Question[State]) -> Answer:
        if question.view.step == "texan_move":
            return self._next_move(question)
        return self._choose(question, Random(question.seed)), {}

    def _next_move(self, question: Question[State]) -> Answer:
        view = question.view
        moment, proposal = f"{view.turn} {view.phase}", Proposal(view, Orders(), question.seat)
        agenda = _recall(question.memory, moment)
        if agenda is None or (agenda and not proposal.attempt(agenda[0])):
            moves.move(proposal, self.doctrine)
            agenda = proposal.commands
        rest = Memory(moment, tuple(map(codec.dump_command, agenda[1:])))
        return agenda[0] if agenda else Done(), codec.dump(Memory, rest)

    def _choose(self, question: Question[State], rng: Random) -> Command:
        view, seat, doctrine = question.view, question.seat, self.doctrine
        match view.step:
            case "deploy":
                proposal = Proposal(view, Orders(), seat)
                if not (question.events and question.events[-1].kind == "deploy"):
                    moves.deploy(proposal, doctrine, rng)
                return proposal.commands[0] if proposal.commands else Done()
            case "split_dice":
                return SplitDice(moves.first_dice(view, doctrine, rng))
            case "texan_fire":
                if view.volleys != texan_fire.declared_by_others(view, seat):
                    return Done()
                directs = doctrine.directs_fire
                plan = fire.plan(view, seat) if directs else texan_fire.default_fire(view, seat, down_to=0)
                return plan if plan.volleys else Done()
            case "oppose" if doctrine.weighs_melees:
                return melees.opposition(view, seat)
            case "join" if doctrine.weighs_melees:
                return melees.joins(view, seat)
            case "allot" if doctrine.weighs_melees:
                return melees.allotment(view, seat)
        standing = TexanOrders(oppose=rng.random() < doctrine.care, joiners=3, heroes_lead=True)
        return answer(view, Orders(texan=standing), seat)[0]


def _recall(data: object, moment: str) -> list[Command] | None:
    try:
        memory = codec.load(Memory, data)
        return (
            [codec.load_command((Move, Spike), each) for each in memory.agenda] if memory.moment == moment else None
        )
    except (ValidationError, MalformedCommand):
        return None
