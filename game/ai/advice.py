"""What a computer player would order in a person's place, from that person's view."""

from dataclasses import dataclass
from random import Random
from typing import Any

from game.ai.player import Player, Question, ask, carry_out, consult
from game.engine.codec import Data
from game.engine.commands import Command
from game.engine.match import Match

_MOST_COMMANDS = 200


@dataclass(frozen=True, slots=True)
class Advice:
    commands: tuple[Command, ...]
    reason: str
    memory: Data  # the adviser's, once they are given


def advise(player: Player, question: Question[Any]) -> Advice:
    """All that it would do in the step in hand, as far as the first command whose outcome it must wait to see."""
    rules, seat = question.rules, question.seat
    match = Match(rules, question.seed, state=rules.imagine(question.view, Random(question.seed)))
    step, reply = _step(match, seat), consult(player, question)
    commands, reasons = [reply.command], question.reasons
    carry_out(match, seat, reply)
    while match.can_undo(seat) and _step(match, seat) == step and len(commands) < _MOST_COMMANDS:
        reply = consult(player, question := ask(match, seat))
        commands.append(reply.command)
        reasons = reasons or question.reasons
        carry_out(match, seat, reply)
    return Advice(tuple(commands), reasons[0] if reasons else "", reply.memory)


def _step(match: Match[Any, Any], seat: str) -> tuple[int, list[str]]:
    return match.turn, [decision.step for decision in match.decisions if decision.seat == seat]
