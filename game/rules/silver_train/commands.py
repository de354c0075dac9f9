"""What the players may say. Nothing of it is known to the other side before both have sealed."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.boards.table import Spot
from game.engine.commands import Command
from game.rules.silver_train.state import Formation, Order


class Post(NamedTuple):
    group: int
    at: Spot  # the middle of its front rank
    facing: int
    formation: Formation = Formation.FILE


@dataclass(frozen=True, slots=True)
class Marshal(Command):
    """Every Spanish group with its trail, the foremost first."""

    kind: ClassVar[str] = "marshal"
    column: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Conceal(Command):
    """Sets raider groups down afresh. The whole must be legal once all are placed."""

    kind: ClassVar[str] = "conceal"
    posts: tuple[Post, ...]


@dataclass(frozen=True, slots=True)
class Give(Command):
    """Each order replaces any that its group had. A group with none lies low."""

    kind: ClassVar[str] = "give"
    orders: tuple[Order, ...]


@dataclass(frozen=True, slots=True)
class Detach(Command):
    kind: ClassVar[str] = "detach"
    men: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Merge(Command):
    kind: ClassVar[str] = "merge"
    group: int
    into: int


@dataclass(frozen=True, slots=True)
class LetGo(Command):
    """The men let go of their mules, or put down their loads."""

    kind: ClassVar[str] = "let_go"
    men: tuple[int, ...]
