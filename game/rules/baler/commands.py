"""What the players may say."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from game.boards.table import Spot
from game.engine.commands import Command
from game.rules.baler.state import OUTDOORS, Formation


class March(NamedTuple):
    """Where one piece is to go. A spot on the west or east edge takes it off the table."""

    piece: int
    to: Spot | None = None  # with no spot, building or charge it stays, and only turns or changes formation
    building: int = OUTDOORS  # to enter
    facing: int | None = None  # None for the way that it was going
    formation: Formation | None = None  # None to keep it
    charge: int | None = None  # an enemy piece; one that is indoors stands for its building


class Target(NamedTuple):
    kind: Literal["piece", "building", "grove"]
    id: int


@dataclass(frozen=True, slots=True)
class Deploy(Command):
    """Sets markers down afresh. The whole must be legal once all are placed."""

    kind: ClassVar[str] = "deploy"
    places: tuple[March, ...]


@dataclass(frozen=True, slots=True)
class Move(Command):
    """One movement card: a face-up unit, or any number of markers."""

    kind: ClassVar[str] = "move"
    marches: tuple[March, ...]


@dataclass(frozen=True, slots=True)
class SetLoads(Command):
    """It takes no card."""

    kind: ClassVar[str] = "set_loads"
    piece: int
    rifles_first: bool


@dataclass(frozen=True, slots=True)
class Fire(Command):
    """One fire card. Figures that cannot fire at the first target fire at the second, if there is one."""

    kind: ClassVar[str] = "fire"
    piece: int
    targets: tuple[Target, ...]
