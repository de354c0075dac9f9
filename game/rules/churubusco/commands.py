"""What the players may say."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.boards.hexes import Hex
from game.engine.commands import Command
from game.rules.churubusco.state import Order, Spot


class Placing(NamedTuple):
    unit: int
    spot: Spot
    facing: int


class Assault(NamedTuple):
    hex: Hex
    attackers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SetUp(Command):
    """Changes to the Mexican set-up, which must be legal once all are made."""

    kind: ClassVar[str] = "set_up"
    units: tuple[Placing, ...] = ()
    leaders: tuple[tuple[int, Hex], ...] = ()


@dataclass(frozen=True, slots=True)
class AssignEntries(Command):
    kind: ClassVar[str] = "assign_entries"
    entries: tuple[str, ...]  # for each division


@dataclass(frozen=True, slots=True)
class PostGuns(Command):
    """Each section stands at a position off the map, or with None enters with its brigade."""

    kind: ClassVar[str] = "post_guns"
    sections: tuple[tuple[int, Hex | None], ...]


@dataclass(frozen=True, slots=True)
class GiveOrders(Command):
    """Without a roll."""

    kind: ClassVar[str] = "give_orders"
    brigade: int
    order: Order


@dataclass(frozen=True, slots=True)
class RollOrders(Command):
    kind: ClassVar[str] = "roll_orders"
    brigade: int


@dataclass(frozen=True, slots=True)
class ChooseMarkers(Command):
    kind: ClassVar[str] = "choose_markers"
    cavalry: bool  # in place of the second Army marker


@dataclass(frozen=True, slots=True)
class GoFirst(Command):
    kind: ClassVar[str] = "go_first"
    division: int


@dataclass(frozen=True, slots=True)
class Coordinate(Command):
    kind: ClassVar[str] = "coordinate"


@dataclass(frozen=True, slots=True)
class Activate(Command):
    kind: ClassVar[str] = "activate"
    brigade: int


@dataclass(frozen=True, slots=True)
class Move(Command):
    """A unit's one move. It turns as cheaply as it can on the way. With no path it turns on the spot."""

    kind: ClassVar[str] = "move"
    unit: int
    path: tuple[Spot, ...]  # without the spot that it leaves; an entering unit's begins at the entry
    facing: int
    charge: Hex | None = None


@dataclass(frozen=True, slots=True)
class MoveLeader(Command):
    kind: ClassVar[str] = "move_leader"
    leader: int
    to: Hex
    escort: Move | None = None


@dataclass(frozen=True, slots=True)
class Fire(Command):
    """One shot of any kind. Guns in their own activation turn a corner if they must."""

    kind: ClassVar[str] = "fire"
    firers: tuple[int, ...]
    target: int  # a unit


@dataclass(frozen=True, slots=True)
class DeclareShocks(Command):
    """All the shocks of the step. Cavalry that has charged is added to them."""

    kind: ClassVar[str] = "declare_shocks"
    assaults: tuple[Assault, ...]


@dataclass(frozen=True, slots=True)
class ResolveShock(Command):
    kind: ClassVar[str] = "resolve_shock"
    hex: Hex


@dataclass(frozen=True, slots=True)
class HoldWall(Command):
    kind: ClassVar[str] = "hold_wall"
    stay: bool


@dataclass(frozen=True, slots=True)
class Advance(Command):
    """These attackers take the hex, and the others stay."""

    kind: ClassVar[str] = "advance"
    units: tuple[int, ...]
    facing: int = 0
