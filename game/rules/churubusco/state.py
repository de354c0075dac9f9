"""All that changes in a battle. Units, leaders, brigades and divisions go by their places in the roster."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.boards.hexes import Hex
from game.engine.staged import contents
from game.engine.steps import Position

if TYPE_CHECKING:
    from game.rules.churubusco.terms import Terms

US, MEXICANS = "us", "mexicans"
ARMY, CAVALRY = -1, -2  # the Mexican markers; a US marker is the number of its division
NOWHERE = 0
NAMED, UNNAMED = 1, 2  # a leader's replacement, and any after him (CH-54)


def enemy_of(side: str) -> str:
    return MEXICANS if side == US else US


def is_us_marker(marker: int) -> bool:
    return marker >= 0


class Order(StrEnum):
    ADVANCE = "advance"
    ATTACK = "attack"

    @property
    def other(self) -> "Order":
        return Order.ATTACK if self is Order.ADVANCE else Order.ADVANCE


class Status(StrEnum):
    WAITING = "waiting"  # yet to enter
    PRESENT = "present"  # on the map, or guns at a position off it
    ROUTED = "routed"
    LOST = "lost"  # a unit for good; a leader until he is replaced


class Spot(NamedTuple):
    """A hex, and for a wall hex the level."""

    hex: Hex
    foot: bool = False  # Not on Wall


_spot = lru_cache(maxsize=1 << 13)(Spot)  # finding one is quicker than making one


class Unit(NamedTuple):
    id: int
    strength: int  # SP, or guns
    status: Status = Status.WAITING
    hex: Hex = NOWHERE
    foot: bool = False
    facing: int = 0
    disordered: bool = False
    stirred: bool = False  # it has changed its ground since its latest activation began (CH-36, CH-39)
    astray: bool = False  # out of command when its brigade last began to act (CH-19)
    blown: bool = False

    @property
    def spot(self) -> Spot:
        return _spot(self.hex, self.foot)


class Leader(NamedTuple):
    id: int  # his post
    status: Status = Status.WAITING
    hex: Hex = NOWHERE  # once he is lost, where he fell
    succession: int = 0  # 0 for the first holder, then NAMED or UNNAMED


class Standing(NamedTuple):
    """A brigade's."""

    id: int
    order: Order = Order.ADVANCE
    in_command: bool = True  # as judged at the start of the turn
    ineffective: bool = False


class Shot(NamedTuple):
    firers: tuple[int, ...]
    target: int


class March(NamedTuple):
    """What is left of a move that enemy fire has interrupted."""

    unit: int
    at: Hex
    path: tuple[Spot, ...]
    facings: tuple[int, ...]  # on reaching each spot
    forded: bool = False


class Reaction(NamedTuple):
    targets: tuple[tuple[int, Hex], ...]  # each unit, and the hex in which it may be fired at
    hexes: tuple[Hex, ...]  # those that have yet to react, in order


class Retreat(NamedTuple):
    unit: int
    cause: Hex
    optional: bool  # CH-48


class Shock(NamedTuple):
    hex: Hex
    attackers: tuple[tuple[int, Hex], ...]  # each unit that is still in it, and where it attacks from
    lead: int | None = None  # known once the attackers have closed


@dataclass(slots=True, kw_only=True)
class Situation(Position):
    units: list[Unit]
    leaders: list[Leader]
    brigades: list[Standing]
    entries: tuple[str, ...]  # of each division
    crossed: int = 0  # the turn in which a US unit was first on the river's far bank
    winner: str = ""

    # This turn
    phase: str = "set_up"
    cup: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()  # in the phase "activations", the last is active
    leaders_moved: frozenset[int] = frozenset()  # in this activation; an army commander, in this turn

    # This activation
    to_act: tuple[int, ...] = ()  # brigades
    acting: tuple[int, ...] = ()
    rolled: frozenset[int] = frozenset()  # brigades that have tried to change their orders
    halted: frozenset[int] = frozenset()  # brigades
    entered: tuple[str, ...] = ()  # an entry for each unit that has used it
    turned: frozenset[int] = frozenset()  # units that have turned on the spot without moving
    moved: frozenset[int] = frozenset()
    fired: frozenset[int] = frozenset()
    shocked: frozenset[int] = frozenset()
    reacted: frozenset[int] = frozenset()
    returned: frozenset[int] = frozenset()
    charges: tuple[tuple[int, Hex], ...] = ()  # each unit and its target, which is NOWHERE once it is driven back

    # The matter in hand
    march: March | None = None
    reaction: Reaction | None = None
    shots: tuple[Shot, ...] = ()  # a shot and the replies to it, not yet rolled
    retreats: tuple[Retreat, ...] = ()
    shocks: tuple[Shock, ...] = ()  # declared, and not yet begun
    shock: Shock | None = None


Sighting = dict[Hex, list[tuple[int, ...]] | None]  # one firer's targets in each hex, or None until he has looked


class Sightings(dict[tuple[object, ...], Sighting]):
    """What firers have been found able to hit. It holds until some unit changes its place."""

    def __reduce__(self) -> tuple[type["Sightings"], tuple[()]]:
        return Sightings, ()


@dataclass(slots=True, kw_only=True)
class State(Situation):
    """Markers are drawn by lot as they are needed, so nothing is hidden and a side's view is a copy of this."""

    terms: "Terms" = field(compare=False, repr=False)
    index: dict[Hex, tuple[Unit, ...]] | None = field(default=None, compare=False, repr=False)
    sightings: Sightings = field(default_factory=Sightings, compare=False, repr=False)

    def copy(self) -> "State":
        return State(terms=self.terms, index=self.index, sightings=self.sightings, **contents(self, Situation))

    def put(self, unit: Unit) -> None:
        """The only way to change a unit, since `stacks` and `sightings` must follow."""
        old, self.units[unit.id] = self.units[unit.id], unit
        if (old.hex, old.foot) != (unit.hex, unit.foot):
            self.sightings = Sightings()
        if self.index is not None:
            self.index = index = self.index.copy()
            if rest := tuple(each for each in index.pop(old.hex, ()) if each.id != unit.id):
                index[old.hex] = rest
            if unit.hex:
                index[unit.hex] = tuple(sorted((*index.get(unit.hex, ()), unit)))

    @property
    def stacks(self) -> dict[Hex, tuple[Unit, ...]]:
        """The units in each hex that has any. The hexes come in no fixed order."""
        if self.index is None:
            self.index = {}
            for unit in self.units:
                if unit.hex:
                    self.index[unit.hex] = (*self.index.get(unit.hex, ()), unit)
        return self.index

    def at(self, here: Hex) -> tuple[Unit, ...]:
        return self.stacks.get(here, ())

    def troops_at(self, here: Hex) -> list[Unit]:
        stack, guns = self.stacks.get(here), self.terms.guns
        return [unit for unit in stack if unit.id not in guns] if stack else []

    def guns_at(self, here: Hex) -> list[Unit]:
        return [unit for unit in self.at(here) if unit.id in self.terms.guns]

    def holder(self, here: Hex) -> str | None:
        stack = self.stacks.get(here)
        return self.terms.counters[stack[0].id].side if stack else None

    def present(self, side: str) -> list[Unit]:
        return [unit for number in self.terms.units_of[side] if (unit := self.units[number]).hex]

    def members(self, brigade: int) -> list[Unit]:
        return [self.units[number] for number in self.terms.brigades[brigade].units]

    def troops_of(self, brigade: int) -> list[Unit]:
        """Its units other than guns, wherever they are (CH-1)."""
        return [unit for unit in self.members(brigade) if unit.id not in self.terms.guns]

    def standing(self, unit: int) -> Standing:
        return self.brigades[self.terms.counters[unit].brigade]

    @property
    def marker(self) -> int | None:
        return self.drawn[-1] if self.phase == "activations" and self.drawn else None

    @property
    def active_side(self) -> str:
        return US if self.marker is None or is_us_marker(self.marker) else MEXICANS

    def divisions_in_cup(self) -> list[int]:
        """Those that have a marker still to come out, each once."""
        return sorted(set(filter(is_us_marker, self.cup)))

    def is_acting(self, unit: int) -> bool:
        return self.terms.counters[unit].brigade in self.acting

    def acting_units(self) -> list[Unit]:
        """Those on the map or waiting to enter it."""
        units = [unit for brigade in self.acting for unit in self.members(brigade)]
        return [unit for unit in units if unit.hex or unit.status is Status.WAITING]
