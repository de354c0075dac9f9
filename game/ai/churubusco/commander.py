"""A computer player for one side. It plans a move whole, then gives the commands one at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from pydantic import ValidationError

from game.ai.churubusco import councils, openings, shocks, volleys
from game.ai.churubusco.doctrine import Doctrine
from game.ai.churubusco.outlook import Outlook
from game.ai.churubusco.reasons import Reasoned
from game.ai.player import Answer, Question
from game.engine import codec
from game.engine.commands import Command, Done, MalformedCommand
from game.engine.draft import Draft
from game.rules.churubusco.activation import MOVE_STEP
from game.rules.churubusco.commands import HoldWall, Move, MoveLeader
from game.rules.churubusco.sequence import STEPS
from game.rules.churubusco.state import State

_NO_MOVE = "Nobody who can still move would gain by it, so the line stands as it is."


@dataclass(frozen=True, slots=True)
class Memory:
    """None of it is trusted: it may come from any save."""

    moment: str = ""  # the move for which the agenda holds
    agenda: tuple[codec.Data, ...] = ()  # the rest of its commands
    reasons: tuple[str, ...] = ()  # for each of them; empty for one that only carries on from the last


@dataclass(frozen=True, slots=True)
class Commander:
    side: str
    doctrine: Doctrine
    plan: Callable[[Outlook], list[Reasoned]]  # of the side's move

    def __call__(self, question: Question[State]) -> Answer:
        view, outlook = question.view, Outlook(question.view, self.side, self.doctrine)
        moment = f"{view.turn} {len(view.drawn)} {view.acting}"
        memory = _recall(question.memory, moment)
        if view.step != MOVE_STEP[self.side]:  # a move may be interrupted, so its agenda is kept
            command, reason = _choose(outlook, question.seed)
            question.explain(reason)
            return command, {} if memory is None else question.memory
        if memory and not memory.agenda:
            return Done(), {}
        if memory and (due := _legal(view, memory.agenda[0])):
            question.explain("".join(memory.reasons[:1]))
            return due, codec.dump(Memory, Memory(moment, memory.agenda[1:], memory.reasons[1:]))
        planned = self.plan(outlook)
        question.explain(planned[0].reason if planned else _NO_MOVE)
        if not planned:
            return Done(), {}
        agenda = tuple(codec.dump_command(each.command) for each in planned[1:])
        reasons = tuple("" if each.reason == last.reason else each.reason for last, each in pairwise(planned))
        return planned[0].command, codec.dump(Memory, Memory(moment, agenda, reasons))


def _recall(data: codec.Data, moment: str) -> Memory | None:
    try:
        memory = codec.load(Memory, data)
    except ValidationError:
        return None
    return memory if memory.moment == moment else None


def _legal(view: State, data: codec.Data) -> Command | None:
    try:
        command = codec.load_command((Move, MoveLeader), data)
    except MalformedCommand:
        return None
    return command if Draft(view, STEPS, State.copy).attempt(command) else None


def _choose(outlook: Outlook, seed: int) -> Reasoned:
    match outlook.state.step:
        case "set_up":
            return openings.set_up(outlook, Random(seed))
        case "plan":
            return openings.plan(outlook, Random(seed))
        case "division_orders" | "orders":
            return councils.orders(outlook)
        case "choose_markers":
            return councils.markers(outlook)
        case "initiative":
            return councils.first_division(outlook)
        case "coordinate":
            return councils.coordination(outlook)
        case "next_brigade":
            return councils.first_brigade(outlook)
        case "hold_wall":
            return Reasoned(HoldWall(stay=True), "Staying on the wall costs nothing, and a retreat would open it.")
        case "declare_shocks":
            return shocks.declare(outlook)
        case "next_shock":
            return shocks.next_shock(outlook)
        case "advance":
            return shocks.advance(outlook)
    return volleys.next_shot(outlook)
