"""What a computer player is, and the simplest one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple

from game.engine.codec import Data
from game.engine.commands import Command
from game.engine.events import Event, Scene
from game.engine.match import Match
from game.engine.rules import Rules, V
from game.engine.steps import side_of


@dataclass(frozen=True, slots=True)
class Question(Generic[V]):
    """All that a player is told. It has nothing of the state, the match's seed or its dice."""

    rules: Rules[Any, V]
    seat: str
    view: V
    events: Sequence[Event]  # what its side has seen since its last command
    memory: Data  # what it returned last time: JSON-ready, and saved with the game
    seed: int
    reasons: list[str] = field(default_factory=list, compare=False, init=False)

    @property
    def side(self) -> str:
        return side_of(self.seat)

    def offers(self) -> list[Command]:
        return self.rules.offers(self.view, self.seat)

    def scene(self) -> Scene:
        """The view as plain pieces."""
        return self.rules.scenes(self.rules.imagine(self.view, Random(0)))[self.side]

    def explain(self, reason: str) -> None:
        """Gives a sentence on why the answer is what it is, for the log and for advice."""
        if reason:
            self.reasons.append(reason)


Answer = tuple[Command, Data]
Player = Callable[[Question[Any]], Answer]


class Reply(NamedTuple):
    command: Command
    memory: Data
    reason: str = ""


def consult(player: Player, question: Question[Any]) -> Reply:
    command, memory = player(question)
    return Reply(command, memory, " ".join(question.reasons))


@dataclass(frozen=True, slots=True)
class BySide:
    """A player for each side. Like any player, it must pickle: the window asks it in another process."""

    players: Mapping[str, Player]

    def __call__(self, question: Question[Any]) -> Answer:
        return self.players[question.side](question)


def ask(match: Match[Any, V], seat: str) -> Question[V]:
    side = side_of(seat)
    events = match.seen_by(side, match.last_heard(seat))
    return Question(match.rules, seat, match.view(side), events, match.memory[seat], match.player_seed(seat))


def carry_out(match: Match[Any, Any], seat: str, reply: Reply) -> None:
    match.play(seat, reply.command, reason=reply.reason)
    match.memory[seat] = reply.memory


def random_player(question: Question[Any]) -> Answer:
    """Any legal command. It picks a kind first, so that the commonest kind does not crowd out the rest."""
    rng = Random(question.seed)
    offers = question.offers()
    kind = rng.choice(list(dict.fromkeys(offer.kind for offer in offers)))
    return rng.choice([offer for offer in offers if offer.kind == kind]), {}
