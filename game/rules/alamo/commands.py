"""The exact orders of both sides. Figures, units and guns go by number, gates by id; places are in hundredths."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.engine.commands import Command
from game.rules.alamo.scenario import Wall
from game.rules.alamo.state import Aim, Path, Point, Volley


class Post(NamedTuple):
    figure: int
    at: Point
    command: Wall | None = None  # None: that of the section he stands in, or in the plaza the one he has


class Route(NamedTuple):
    figure: int
    path: Path  # the points after the one where he stands
    stairs: bool = False  # he ends by paying for stairs whose far side an enemy holds (AL-16)


class Advance(NamedTuple):
    unit: int
    path: Path  # of the head, after the point where it stands
    facing: Point | None = None  # None: along the last leg. At the perimeter it always faces the wall


class Party(NamedTuple):
    """One side's men in one melee."""

    fight: int
    men: tuple[int, ...]
    leader: int | None = None


@dataclass(frozen=True, slots=True)
class Deploy(Command):
    """These Texans stand here, and the rest where they are."""

    kind: ClassVar[str] = "deploy"
    posts: tuple[Post, ...]


@dataclass(frozen=True, slots=True)
class FormUp(Command):
    kind: ClassVar[str] = "form_up"
    heads: tuple[tuple[int, Point], ...]  # by unit


@dataclass(frozen=True, slots=True)
class CommitZapadores(Command):
    kind: ClassVar[str] = "commit_zapadores"
    group: Wall
    head: Point


@dataclass(frozen=True, slots=True)
class HoldZapadores(Command):
    """They wait for a later wave after all."""

    kind: ClassVar[str] = "hold_zapadores"


@dataclass(frozen=True, slots=True)
class SplitDice(Command):
    """So many movement dice are rolled now, and the rest in the reaction."""

    kind: ClassVar[str] = "split_dice"
    first: int


@dataclass(frozen=True, slots=True)
class Move(Command):
    """Texans or loose Mexicans move, in this order. No two may overlap once all have moved."""

    kind: ClassVar[str] = "move"
    routes: tuple[Route, ...]


@dataclass(frozen=True, slots=True)
class MoveGun(Command):
    kind: ClassVar[str] = "move_gun"
    gun: int
    path: Path
    crew: tuple[tuple[int, Point], ...]  # each man, and where he ends


@dataclass(frozen=True, slots=True)
class Spike(Command):
    kind: ClassVar[str] = "spike"
    figure: int
    gun: int


@dataclass(frozen=True, slots=True)
class OpenGate(Command):
    kind: ClassVar[str] = "open_gate"
    figure: int
    gate: str


@dataclass(frozen=True, slots=True)
class March(Command):
    """Columns move, one after another."""

    kind: ClassVar[str] = "march"
    advances: tuple[Advance, ...]


@dataclass(frozen=True, slots=True)
class Enter(Command):
    """A figure of the column goes in along each path, which begins at one of the column's doorsteps."""

    kind: ClassVar[str] = "enter"
    unit: int
    paths: tuple[Path, ...]


@dataclass(frozen=True, slots=True)
class PlaceLadders(Command):
    """The Texans may oppose, and dice may be rolled. With `climb`, a man then goes up wherever one can."""

    kind: ClassVar[str] = "place_ladders"
    units: tuple[int, ...]
    climb: bool = True


@dataclass(frozen=True, slots=True)
class Climb(Command):
    kind: ClassVar[str] = "climb"
    units: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Oppose(Command):
    kind: ClassVar[str] = "oppose"
    men: tuple[tuple[int, int], ...]  # a Texan, and the unit whose ladder he opposes


@dataclass(frozen=True, slots=True)
class DeclareFire(Command):
    """All the fire of a Texan seat, in place of any that it has declared."""

    kind: ClassVar[str] = "declare_fire"
    volleys: tuple[Volley, ...]


@dataclass(frozen=True, slots=True)
class AimFire(Command):
    """All the fire of a Mexican seat, in place of any that it has declared."""

    kind: ClassVar[str] = "aim_fire"
    aims: tuple[Aim, ...]


@dataclass(frozen=True, slots=True)
class Lose(Command):
    """One figure for each of the side's picks, in their order."""

    kind: ClassVar[str] = "lose"
    figures: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Join(Command):
    kind: ClassVar[str] = "join"
    men: tuple[tuple[int, int], ...]  # a Texan, and the fight that he joins


@dataclass(frozen=True, slots=True)
class Allot(Command):
    """A party for each melee, in order, of the fights named. The other fights stay as they are matched."""

    kind: ClassVar[str] = "allot"
    parties: tuple[Party, ...]


@dataclass(frozen=True, slots=True)
class Exploit(Command):
    """These units exploit, and the seat's others do not."""

    kind: ClassVar[str] = "exploit"
    units: tuple[int, ...]
