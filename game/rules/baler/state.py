"""All that changes in a raid. A piece is what stands on the table; a unit is the men that it may stand for."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from game.boards.table import Spot
from game.engine.staged import contents
from game.engine.steps import Position

if TYPE_CHECKING:
    from game.rules.baler.terms import Terms

SPANISH, INSURRECTOS = "spanish", "insurrectos"
SIDES = (SPANISH, INSURRECTOS)
_MOST_PIECES = 100  # of a side
FIRST_ID = {SPANISH: 0, INSURRECTOS: _MOST_PIECES}  # of each side's pieces
DUMMY, UNKNOWN = -1, -2  # in place of a unit; the second only in a view
OUTDOORS = -1  # in place of a building

Who = tuple[int, int]  # a unit, and a man of it


def enemy_of(side: str) -> str:
    return INSURRECTOS if side == SPANISH else SPANISH


def side_of_piece(number: int) -> str:
    return INSURRECTOS if number >= FIRST_ID[INSURRECTOS] else SPANISH


def piece_numbers(side: str) -> range:
    return range(FIRST_ID[side], FIRST_ID[side] + _MOST_PIECES)


class Kind(StrEnum):
    CARD = "card"
    SENTRY = "sentry"
    WANDERER = "wanderer"


class Formation(StrEnum):
    MASS = "mass"
    LINE = "line"
    OPEN = "open"
    PRONE = "prone"


FORMATIONS = {
    SPANISH: (Formation.LINE, Formation.OPEN, Formation.PRONE),
    INSURRECTOS: (Formation.MASS, Formation.OPEN, Formation.PRONE),
}


class Piece(NamedTuple):
    id: int
    kind: Kind
    x: int  # in a building, its centre
    y: int
    inside: int = OUTDOORS
    unit: int = DUMMY
    facing: int = 0
    formation: Formation = Formation.OPEN
    face_up: bool = False
    flash: int = 0  # the turn in which its flash was seen, while it has a token
    moved: bool = False  # it has had its move in this turn
    last_x: int | None = None  # where it stood before it last moved
    last_y: int | None = None

    @property
    def at(self) -> Spot:
        return self.x, self.y

    @property
    def side(self) -> str:
        return side_of_piece(self.id)

    @property
    def real(self) -> bool:
        """False too for an enemy marker in a view."""
        return self.unit >= 0

    @property
    def indoors(self) -> bool:
        return self.inside != OUTDOORS


class Fate(StrEnum):
    FIT = "fit"
    WOUNDED = "wounded"  # with a unit, or lying abandoned
    KILLED = "killed"
    CAPTURED = "captured"  # when wounded
    PRISONER = "prisoner"
    FREED = "freed"


class Load(StrEnum):
    NONE = "none"
    WOUNDED = "wounded"
    OWN_RIFLE = "own_rifle"  # one of his own side's
    ENEMY_RIFLE = "enemy_rifle"


RIFLES = (Load.ENEMY_RIFLE, Load.OWN_RIFLE)


class Man(NamedTuple):
    fate: Fate = Fate.FIT
    load: Load = Load.NONE
    guard: bool = False
    threw: bool = False  # his spear

    @property
    def is_free(self) -> bool:
        return self.load is Load.NONE and not self.guard


class Tally(NamedTuple):
    """What has befallen a unit in this turn."""

    lost: int = 0
    hits: int = 0
    leader_lost: bool = False
    commander_lost: bool = False
    marched: bool = False
    fired: bool = False


class Unit(NamedTuple):
    id: int
    men: tuple[Man, ...]
    shown: bool = False  # it has been turned face up
    asleep: bool = False
    routed: int = 0  # the turn in which it ran, until it rallies
    broken: bool = False
    pinned: int = 0  # the turn for which it is
    panic: int = 0  # the turn in which it fires wildly
    disheartened: bool = False  # BA-33
    churchless: bool = False  # it was beaten at the church, and runs for the edge instead
    gone: bool = False  # it has left by an edge
    rifles_first: bool = False
    wounded: tuple[Who, ...] = ()
    prisoners: tuple[Who, ...] = ()
    tally: Tally = Tally()

    @property
    def fit(self) -> list[int]:
        return [number for number, man in enumerate(self.men) if man.fate is Fate.FIT]

    def carrying(self, load: Load) -> int:
        return sum(man.load is load for man in self.men)

    def with_man(self, number: int, man: Man) -> "Unit":
        return self._replace(men=(*self.men[:number], man, *self.men[number + 1 :]))

    def noting(self, **changes: Any) -> "Unit":
        return self._replace(tally=self.tally._replace(**changes))


class Litter(NamedTuple):
    """Rifles and wounded that lie on the table."""

    x: int
    y: int
    inside: int
    side: str  # who dropped it
    spanish_rifles: int = 0
    insurrecto_rifles: int = 0
    wounded: tuple[Who, ...] = ()
    seen: bool = False  # by the other side

    @property
    def at(self) -> Spot:
        return self.x, self.y

    def rifles_of(self, side: str) -> int:
        return self.spanish_rifles if side == SPANISH else self.insurrecto_rifles


class Charge(NamedTuple):
    charger: int
    target: int | None = None  # a piece that it has reached
    building: int = OUTDOORS  # or a building whose door it has reached

    @property
    def reached(self) -> bool:
        return self.target is not None or self.building != OUTDOORS


@dataclass(slots=True, kw_only=True)
class Situation(Position):
    units: list[Unit]
    pieces: dict[int, Piece] = field(default_factory=dict)  # in order of id
    litter: tuple[Litter, ...] = ()
    deployed: tuple[str, ...] = ()
    alarm: int = 0  # the turn in which it was given
    firing: bool = False  # a shot has been fired

    # This turn
    phase: str = "set_up"
    charges: tuple[Charge, ...] = ()
    looked: frozenset[tuple[int, int]] = frozenset()  # observers and the pieces that they have rolled for
    loopholes: tuple[tuple[int, int, int], ...] = ()  # a piece that has fired, and the building's wall and its inch

    # This phase
    deck: tuple[int, ...] = ()  # the cards not yet turned. They are drawn by lot, so they have no order
    card: int | None = None
    passed: tuple[str, ...] = ()
    hidden_shots: tuple[str, ...] = ()  # a side for each marker that has had its fire


@dataclass(slots=True, kw_only=True)
class State(Situation):
    terms: "Terms" = field(compare=False, repr=False)

    def copy(self) -> "State":
        return State(terms=self.terms, **contents(self, Situation))

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def put(self, record: Piece | Unit) -> None:
        if isinstance(record, Piece):
            self.pieces[record.id] = record
        else:
            self.units[record.id] = record

    def pieces_of(self, side: str) -> list[Piece]:
        numbers = piece_numbers(side)
        return [piece for number, piece in self.pieces.items() if number in numbers]

    def in_roster_order(self, side: str | None = None) -> list[Piece]:
        """The pieces that are units."""
        pieces = (piece for piece in self.pieces.values() if piece.real and side in (None, piece.side))
        return sorted(pieces, key=lambda piece: piece.unit)

    def in_turn(self) -> list[Piece]:
        """The units as they act: a side's markers come last and by number, lest their order tell which is which."""
        return sorted(self.in_roster_order(), key=lambda p: (p.side != SPANISH, 0 if p.face_up else 1 + p.id))

    def within(self, building: int) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.inside == building]

    def piece_of(self, unit: int) -> Piece | None:
        return next((piece for piece in self.pieces.values() if piece.unit == unit), None)

    def is_awake(self, piece: Piece) -> bool:
        return piece.real and not self.units[piece.unit].asleep

    def is_charging(self, piece: int) -> bool:
        return any(charge.charger == piece for charge in self.charges)

    def chargers_of(self, piece: Piece) -> list[int]:
        """Those who have reached it, or its door."""
        return [
            charge.charger
            for charge in self.charges
            if charge.charger in self.pieces
            and self.pieces[charge.charger].side != piece.side
            and (charge.target == piece.id or (piece.indoors and charge.building == piece.inside))
        ]
