"""The exact orders of both sides. Frenchmen go by their place on the roster; sections and links by their ids."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from game.engine.commands import Command
from game.rules.camerone.state import Arm, Task


@dataclass(frozen=True, slots=True)
class SeekDebris(Command):
    kind: ClassVar[str] = "seek_debris"
    party: int


@dataclass(frozen=True, slots=True)
class Barricade(Command):
    """These openings are barricaded, and no others."""

    kind: ClassVar[str] = "barricade"
    openings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CutLoopholes(Command):
    """The section has this many loopholes."""

    kind: ClassVar[str] = "cut_loopholes"
    section: str
    count: int


@dataclass(frozen=True, slots=True)
class Deploy(Command):
    kind: ClassVar[str] = "deploy"
    men: tuple[int, ...]
    section: str


@dataclass(frozen=True, slots=True)
class NameHospital(Command):
    kind: ClassVar[str] = "name_hospital"
    section: str


@dataclass(frozen=True, slots=True)
class March(Command):
    """Men of one section go along a link. Each of `carry` is taken by one of them, in order."""

    kind: ClassVar[str] = "march"
    men: tuple[int, ...]
    way: str
    carry: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class FallBack(Command):
    """Men retreat from a section that holds Mexicans."""

    kind: ClassVar[str] = "fall_back"
    men: tuple[int, ...]
    to: str
    carry: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class BeatFlames(Command):
    kind: ClassVar[str] = "beat_flames"
    men: tuple[int, ...]
    section: str


class Until(StrEnum):
    BREAK = "break"
    CLEAR = "clear"


@dataclass(frozen=True, slots=True)
class Source:
    """A section that fires, and the rounds that each of its men keeps back except at close range."""

    section: str
    keep: int = 0


@dataclass(frozen=True, slots=True)
class Fire(Command):
    """Shots at a section until its men break or none is left, or until `rounds` are spent."""

    kind: ClassVar[str] = "fire"
    target: str
    sources: tuple[Source, ...]
    until: Until = Until.BREAK
    rounds: int | None = None


@dataclass(frozen=True, slots=True)
class HideSnipers(Command):
    kind: ClassVar[str] = "hide_snipers"
    section: str


@dataclass(frozen=True, slots=True)
class Arrive(Command):
    kind: ClassVar[str] = "arrive"
    section: str
    arm: Arm
    count: int


class Stance(StrEnum):
    """Which men of an arm an order is for."""

    FRESH = "fresh"
    RIDING = "riding"
    ON_TOP = "on_top"


@dataclass(frozen=True, slots=True)
class Advance(Command):
    kind: ClassVar[str] = "advance"
    section: str
    way: str
    arm: Arm
    count: int
    stance: Stance = Stance.FRESH


@dataclass(frozen=True, slots=True)
class Withdraw(Command):
    """Men retreat from a section that holds Frenchmen. With no `to`, they leave the board."""

    kind: ClassVar[str] = "withdraw"
    section: str
    to: str | None
    arm: Arm
    count: int
    stance: Stance = Stance.FRESH


@dataclass(frozen=True, slots=True)
class Dismount(Command):
    kind: ClassVar[str] = "dismount"
    section: str
    count: int


@dataclass(frozen=True, slots=True)
class Scale(Command):
    """`count` men are lifted over a wall by their comrades."""

    kind: ClassVar[str] = "scale"
    way: str
    arm: Arm
    count: int


@dataclass(frozen=True, slots=True)
class PullUp(Command):
    """`count` men on top of a wall each pull up one man of this arm."""

    kind: ClassVar[str] = "pull_up"
    way: str
    arm: Arm
    count: int


@dataclass(frozen=True, slots=True)
class SetWork(Command):
    kind: ClassVar[str] = "set_work"
    task: Task
    target: str
    section: str


@dataclass(frozen=True, slots=True)
class Shoot(Command):
    """A section's one volley of the turn, or its snipers'."""

    kind: ClassVar[str] = "shoot"
    section: str
    target: str
    snipers: bool = False
