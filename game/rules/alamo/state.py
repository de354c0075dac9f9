"""The battle as plain data. Lengths are hundredths of an inch, and every record is immutable.

A Texan's id is his place on the roster. A Mexican's id tells his unit, and whether he is in its column (counted
from the front), on its ladder, or loose.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.engine.staged import contents
from game.engine.steps import Position
from game.rules.alamo.scenario import Wall

if TYPE_CHECKING:
    from game.rules.alamo.terms import Terms

TEXANS, MEXICANS = "texans", "mexicans"
Point = tuple[int, int]
Path = tuple[Point, ...]

_IDS_TO_A_UNIT = 1000
_CLIMBER = 100


def is_texan(figure: int) -> bool:
    return figure < _IDS_TO_A_UNIT


def unit_of(mexican: int) -> int:
    return mexican // _IDS_TO_A_UNIT - 1


def in_column(mexican: int) -> bool:
    return mexican % _IDS_TO_A_UNIT < _CLIMBER


def on_ladder(mexican: int) -> bool:
    return mexican % _IDS_TO_A_UNIT == _CLIMBER


def place_in_column(mexican: int) -> int:
    return mexican % _IDS_TO_A_UNIT


def column_id(unit: int, place: int) -> int:
    return (unit + 1) * _IDS_TO_A_UNIT + place


def climber_id(unit: int) -> int:
    return column_id(unit, _CLIMBER)


def loose_id(unit: int, number: int) -> int:
    return column_id(unit, _CLIMBER + 1 + number)


class Phase(StrEnum):
    DEPLOYMENT = "deployment"
    TEXAN_MOVE = "texan_move"
    MEXICAN_MOVE = "mexican_move"
    REACTION = "reaction"
    FIRE = "fire"
    MELEE = "melee"
    MORALE = "morale"
    EXPLOITATION = "exploitation"
    OVER = "over"


class Ladder(StrEnum):
    CARRIED = "carried"
    RISING = "rising"  # placed, and the Texans have yet to oppose it
    UP = "up"
    DOWN = "down"  # until next turn


class Hold(StrEnum):
    """Why a figure may not move."""

    STOPPED = "stopped"  # he has just come into touch (AL-16)
    PINNED = "pinned"  # a Mexican who began in touch (AL-16)
    OPPOSING = "opposing"  # a Texan who is to fight the man on a ladder (AL-18)
    SURROUNDED = "surrounded"  # this and the rest are cornered (AL-17)
    NO_WAY_OUT = "no_way_out"
    CHARGED = "charged"
    STALLED = "stalled"  # AL-36


class Figure(NamedTuple):
    id: int
    x: int
    y: int
    raised: bool
    command: Wall  # a Mexican's is his unit's group
    stairs: bool = False  # on the stairs (AL-16)

    @property
    def at(self) -> Point:
        return self.x, self.y


class Gun(NamedTuple):
    id: int
    x: int
    y: int
    raised: bool
    calibre: str
    spiked: bool = False

    @property
    def at(self) -> Point:
        return self.x, self.y


class Unit(NamedTuple):
    """A Mexican unit. Its column is `men` figures behind the head, and may be empty."""

    id: int
    x: int
    y: int
    facing_x: int  # the way it faces, as a vector 10,000 long
    facing_y: int
    men: int
    group: Wall
    zapadores: bool = False
    at_wall: bool = False
    ladder: Ladder = Ladder.CARRIED
    climber: bool = False
    exploited: bool = False  # from the ladder where it now stands
    entered: int = 0  # how many of its figures have ever become loose
    tested: bool = False

    @property
    def head(self) -> Point:
        return self.x, self.y

    @property
    def facing(self) -> Point:
        return self.facing_x, self.facing_y

    @property
    def outside(self) -> int:
        """Its men who have yet to get in: the column, and the man on its ladder."""
        return self.men + self.climber


class Heap(NamedTuple):
    """Where some men fell."""

    x: int
    y: int
    texans: int
    mexicans: int


class Volley(NamedTuple):
    """Texans who fire at a unit: with small arms, or as the crew of a gun."""

    target: int
    men: tuple[int, ...]
    gun: int | None = None


class Aim(NamedTuple):
    """A Mexican unit's fire at a section, or that of a gun which its men hold."""

    unit: int
    section: str
    gun: int | None = None


class Melee(NamedTuple):
    texans: tuple[int, ...]
    mexicans: tuple[int, ...]
    leader: int | None = None


class Fight(NamedTuple):
    """A chain of touching enemies. One with no Texans is a man on a ladder, whom they may yet oppose."""

    texans: tuple[int, ...]
    mexicans: tuple[int, ...]
    melees: tuple[Melee, ...] = ()


@dataclass(slots=True, kw_only=True)
class Situation(Position):
    """All that is saved. Figures and units are kept in the order of their ids."""

    wave: int = 0
    phase: Phase = Phase.DEPLOYMENT
    winner: str = ""
    texans: dict[int, Figure] = field(default_factory=dict)
    loose: dict[int, Figure] = field(default_factory=dict)
    units: dict[int, Unit] = field(default_factory=dict)
    guns: tuple[Gun, ...] = ()
    open_gates: tuple[str, ...] = ()
    zapadores_wave: int = 0  # 0 until they are used
    posts: tuple[Figure, ...] = ()  # the last deployment
    fallen: dict[str, Heap] = field(default_factory=dict)
    mexicans_lost: int = 0
    mexicans_fled: int = 0
    quiet_turns: int = 0  # AL-36
    fought: frozenset[int] = frozenset()  # in the last melee step

    # This turn
    dice_left: int = 0
    blood: bool = False  # somebody has been lost
    hurt: frozenset[int] = frozenset()  # units
    moved: frozenset[int] = frozenset()
    charged: frozenset[int] = frozenset()  # Texans who moved into touch
    left_touch: frozenset[int] = frozenset()
    guns_moved: frozenset[int] = frozenset()
    opposing: dict[int, int] = field(default_factory=dict)  # Texan: the unit whose ladder he opposes

    # This step
    allowance: int = 0  # of every Texan
    allowances: dict[int, int] = field(default_factory=dict)  # by unit
    spent: dict[int, int] = field(default_factory=dict)  # by Texan or loose Mexican
    marched: dict[int, int] = field(default_factory=dict)  # by unit: what its head has paid
    filed: dict[int, int] = field(default_factory=dict)  # by unit: how many have gone in
    hauled: dict[int, int] = field(default_factory=dict)  # by gun: what its move has cost
    held: dict[int, Hold] = field(default_factory=dict)  # figures that may move no more
    volleys: tuple[Volley, ...] = ()
    aims: tuple[Aim, ...] = ()
    hits: tuple[tuple[int, ...], ...] = ()  # for each Mexican hit still to be settled, the exposed
    picks: tuple[tuple[int, ...], ...] = ()  # for each loss still to be taken, those who may bear it
    fights: tuple[Fight, ...] = ()


@dataclass(slots=True, kw_only=True)
class State(Situation):
    """Nothing is hidden at the Alamo, so a side's view is a copy of this."""

    terms: "Terms" = field(compare=False, repr=False)

    @property
    def asked(self) -> str:
        """The seat, or the side, whose step is in hand."""
        return str(self.stack[-1].args[0])

    def copy(self) -> "State":
        return State(terms=self.terms, **contents(self, Situation))

    def loose_of(self, unit: int) -> list[Figure]:
        first, beyond = column_id(unit, 0), column_id(unit + 1, 0)
        return [figure for number, figure in self.loose.items() if first <= number < beyond]

    def strength(self, unit: int) -> int:
        return self.units[unit].outside + len(self.loose_of(unit))

    def left(self, figure: int) -> int:
        """What remains of the allowance of a Texan or a loose Mexican."""
        allowance = self.allowance if is_texan(figure) else self.allowances.get(unit_of(figure), 0)
        return 0 if figure in self.held else allowance - self.spent.get(figure, 0)

    def column_left(self, unit: int) -> int:
        return self.allowances.get(unit, 0) - self.marched.get(unit, 0)

    def put(self, figure: Figure) -> None:
        """Sets down a Texan or a loose Mexican."""
        (self.texans if is_texan(figure.id) else self.loose)[figure.id] = figure

    def put_gun(self, gun: Gun) -> None:
        self.guns = tuple(gun if each.id == gun.id else each for each in self.guns)
