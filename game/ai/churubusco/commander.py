"""A computer player for one side. It plans a move whole, then gives the commands one at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import ValidationError

from game.ai.churubusco import councils, shocks, volleys
from game.ai.churubusco.doctrine import Doctrine
from game.ai.churubusco.outlook import Outlook
from game.ai.player import Answer, Question
from game.engine import codec
from game.engine.commands import Command, Done, MalformedCommand
from game.engine.draft import Draft
from game.rules.churubusco.activation import MOVE_STEP
from game.rules.churubusco.commands import HoldWall, Move, MoveLeader, ResolveShock
from game.rules.churubusco.sequence import STEPS
from game.rules.churubusco.state import State


@dataclass(frozen=True, slots=True)
class Memory:
    """None of it is trusted: it may come from any save."""

    moment: str = ""  # the move for which the agenda holds
    agenda: tuple[codec.Data, ...] = ()  # the rest of its commands


@dataclass(frozen=True, slots=True)
class Commander:
    side: str
    doctrine: Doctrine
    plan: Callable[[Outlook], list[Command]]  # of the side's move

    def __call__(self, question: Question[State]) -> Answer:
        view, outlook = question.view, Outlook(question.view, self.side, self.doctrine)
        moment = f"{view.turn} {len(view.drawn)} {view.acting}"
        agenda = _recall(question.memory, moment)
        if view.step != MOVE_STEP[self.side]:  # a move may be interrupted, so its agenda is kept
            return _choose(outlook), {} if agenda is None else question.memory
        if agenda == ():
            return Done(), {}
        if agenda and (command := _legal(view, agenda[0])):
            return command, codec.dump(Memory, Memory(moment, agenda[1:]))
        first, *rest = self.plan(outlook) or [Done()]
        return first, codec.dump(
            Memory, Memory(moment, tuple(map(codec.dump_command, rest)))
        ) if first != Done() else {}


def _recall(data: object, moment: str) -> tuple[codec.Data, ...] | None:
    try:
        memory = codec.load(Memory, data)
    except ValidationError:
        return None
    return memory.agenda if memory.moment == moment else None


def _legal(view: State, data: codec.Data) -> Command | None:
    try:
        command = codec.load_command((Move, MoveLeader), data)
    except MalformedCommand:
        return None
    return command if Draft(view, STEPS, State.copy).attempt(command) else None


def _choose(outlook: Outlook) -> Command:
    state = outlook.state
    match state.step:
        case "gun_fire" | "small_arms" | "return_fire" | "reaction_fire":
            return volleys.next_shot(outlook) or Done()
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
            return HoldWall(stay=True)
        case "declare_shocks":
            return shocks.declare(outlook)
        case "next_shock":
            return ResolveShock(state.shocks[0].hex)
        case "advance":
            return shocks.advance(outlook)
    return Done()
