"""A battle is a stack of named steps. Some run by themselves; the rest wait for a decision."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from game.engine.commands import Command, Done
from game.engine.umpire import Umpire


@dataclass(frozen=True, slots=True)
class Step:
    """`name` is saved, so it never changes. `args` tell one use of a step from another."""

    name: str
    args: tuple[str | int, ...] = ()


@dataclass(slots=True, kw_only=True)
class Position:
    """What every battle's state begins with. The last step of the stack is the one in hand."""

    turn: int = 0
    stack: list[Step] = field(default_factory=list)

    @property
    def step(self) -> str:
        return self.stack[-1].name if self.stack else ""

    def push(self, *steps: Step) -> None:
        """Puts steps before all that is waiting, to be taken in the order given."""
        self.stack.extend(reversed(steps))


S = TypeVar("S", bound=Position)


@dataclass(frozen=True, slots=True)
class Automatic(Generic[S]):
    """A step with no choice in it. It is taken off the stack, then run with its `args` as further arguments."""

    run: Callable[..., None]


@dataclass(frozen=True, slots=True)
class Choice(Generic[S]):
    """A step that stays on the stack while `seats` names anyone who has yet to decide.

    If it is `sealed`, those seats answer in any order, and the battle's views keep each answer from the others.
    """

    seats: Callable[[S], Sequence[str]]
    prompt: Callable[[S, str], str]
    answers: Mapping[type[Command], Callable[[S, Any, Umpire], None]]
    sealed: bool = False


@dataclass(frozen=True, slots=True)
class Decision:
    seat: str
    step: str
    prompt: str
    sealed: bool = False

    @property
    def side(self) -> str:
        return side_of(self.seat)


def side_of(seat: str) -> str:
    """A side's only seat has the side's name; one of several is `side.seat`."""
    return seat.partition(".")[0]


def finish(state: Position, command: Done, umpire: Umpire) -> None:
    """The usual answer to `Done`."""
    state.stack.pop()
