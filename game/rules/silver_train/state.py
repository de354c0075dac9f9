"""All that changes in an ambush. A figure is a man, or a load of silver with the mule that bears it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.boards.table import Spot
from game.engine.staged import contents, merged
from game.engine.steps import Position

if TYPE_CHECKING:
    from game.rules.silver_train.terms import Terms

SPANISH, RAIDERS = "spanish", "raiders"
SIDES = (SPANISH, RAIDERS)
NOBODY = -1  # in place of a figure or a group
EAST = 6  # the facing
FOUNDERS = 1000  # a group's number is that of the man round whom it was formed, plus a multiple of this


def enemy_of(side: str) -> str:
    return RAIDERS if side == SPANISH else SPANISH


class Fate(StrEnum):
    AFOOT = "afoot"  # a living man or mule, on the table or waiting
    DEAD = "dead"
    GONE = "gone"  # a man who has left the table
    DROPPED = "dropped"  # the rest are a load's
    CARRIED = "carried"
    DELIVERED = "delivered"
    CARRIED_OFF = "carried_off"


IN_PLAY = (Fate.AFOOT, Fate.DROPPED, Fate.CARRIED)


class Figure(NamedTuple):
    id: int  # its place in the roster
    x: int  # below 0 while it waits to come on
    y: int
    facing: int = EAST
    fate: Fate = Fate.AFOOT
    group: int = NOBODY  # a man's
    holder: int = NOBODY  # the man who leads a mule or carries a load
    mounted: bool = False
    wounds: int = 0  # of a mule, or of a rider's horse
    moved: bool = False
    contact: int = 0  # the turn since which he has been in contact
    let_go: bool = False  # he has let go of his silver in this turn

    @property
    def at(self) -> Spot:
        return self.x, self.y

    @property
    def waiting(self) -> bool:
        return self.x < 0

    @property
    def present(self) -> bool:
        return self.x >= 0 and self.fate in IN_PLAY

    def loosed(self) -> "Figure":
        """A load that nobody holds any longer: its mule stands, or else it falls (ST-25, ST-26)."""
        return self._replace(holder=NOBODY, fate=Fate.DROPPED if self.fate is Fate.CARRIED else self.fate)


class Formation(StrEnum):
    FILE = "file"
    LINE = "line"


class Group(NamedTuple):
    id: int
    facing: int = EAST
    formation: Formation = Formation.FILE
    hidden: bool = False


class Deed(StrEnum):
    MOVE = "move"
    CHARGE = "charge"
    FIRE = "fire"
    LIE_LOW = "lie_low"


class Trigger(StrEnum):
    ENEMY = "enemy"
    MULE = "mule"
    OFFICER = "officer"


class Aim(StrEnum):
    OFFICER = "officer"
    MULETEER = "muleteer"  # anyone who leads mules
    GUIDE = "guide"
    RIDER = "rider"
    MULE = "mule"
    NOBODY = "nobody"


FULL_PACE, MULES_PACE = 0, -1


class Order(NamedTuple):
    """What one group does in one turn (ST-8)."""

    group: int
    deed: Deed = Deed.LIE_LOW
    path: tuple[Spot, ...] = ()  # from its head onwards. One that ends at an exit takes it off the table
    formation: Formation | None = None  # to move in; None to keep it
    facing: int | None = None  # at the path's end; None for the way that it was going
    pace: int = FULL_PACE  # or the most inches to go
    target: int = NOBODY  # the enemy group to charge, or to fire at
    trigger: Trigger | None = None
    aim: Aim = Aim.OFFICER  # whom its bows name
    named: int = NOBODY  # a figure that they name before any other
    leave_loads: bool = False


class Intelligence(NamedTuple):
    """What a side has learnt of figures that are not its own (ST-15). It is replaced whole, and never changed."""

    figures: dict[int, Figure]  # each as it was when last seen or heard
    when: dict[int, int]  # and in which turn
    groups: dict[int, Group]  # of those seen now
    seen: tuple[int, ...] = ()
    heard: tuple[int, ...] = ()  # mules known by their bells alone


@dataclass(slots=True, kw_only=True)
class Situation(Position):
    figures: dict[int, Figure]  # in roster order: the men, and then the loads
    groups: dict[int, Group]  # those with a living man in play, in order of number
    knows: dict[str, Intelligence]
    phase: str = "set_up"
    raining: bool = False
    sealed: tuple[str, ...] = ()
    orders: dict[int, Order] = field(default_factory=dict)  # by group


@dataclass(slots=True, kw_only=True)
class State(Situation):
    terms: "Terms" = field(compare=False, repr=False)

    def copy(self) -> "State":
        return State(terms=self.terms, **contents(self, Situation))

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def put(self, record: Figure | Group) -> None:
        if isinstance(record, Figure):
            self.figures[record.id] = record
        elif record.id in self.groups:
            self.groups[record.id] = record
        else:
            self.groups = merged(self.groups, {record.id: record})

    def _living(self, numbers: range) -> Iterator[Figure]:
        figures = self.figures
        return (each for number in numbers if (each := figures.get(number)) and each.fate is Fate.AFOOT)

    def men(self, side: str) -> list[Figure]:
        """Those alive, on the table or waiting."""
        return list(self._living(self.terms.men[side]))

    def on_table(self, side: str) -> list[Figure]:
        """Its men who are alive, and not waiting."""
        return [man for man in self._living(self.terms.men[side]) if not man.waiting]

    def members(self, group: int) -> list[Figure]:
        return [man for man in self._living(self.terms.men[self.terms.side_of(group)]) if man.group == group]

    def groups_of(self, side: str) -> list[Group]:
        return [group for group in self.groups.values() if self.terms.side_of(group.id) == side]

    def loads(self) -> list[Figure]:
        """Those still in play."""
        return [each for number in self.terms.loads if (each := self.figures.get(number)) and each.fate in IN_PLAY]

    def held_by(self, *men: Figure) -> list[Figure]:
        numbers = [man.id for man in men]
        return [load for load in self.loads() if load.holder in numbers]

    def mules_of(self, *men: Figure) -> list[Figure]:
        return [load for load in self.held_by(*men) if load.fate is Fate.AFOOT]

    def bearers(self) -> list[int]:
        """The men who carry a load."""
        return [load.holder for load in self.loads() if load.fate is Fate.CARRIED]

    def side_of(self, figure: Figure) -> str | None:
        """A load's is its holder's."""
        if not self.terms.kits[figure.id].mule:
            return self.terms.side_of(figure.id)
        return None if figure.holder == NOBODY else self.terms.side_of(figure.holder)

    def order_of(self, group: int) -> Order:
        return self.orders.get(group) or Order(group)

    def seen_by(self, side: str) -> list[Figure]:
        """The enemy's men, and the loads not its own, that a side sees."""
        known = self.knows[side]
        return [known.figures[number] for number in known.seen]

    def enemies_seen_by(self, side: str) -> list[Figure]:
        return [figure for figure in self.seen_by(side) if figure.group != NOBODY]

    def disband_empty_groups(self) -> None:
        manned = {man.group for side in SIDES for man in self.men(side)}
        self.groups = {number: group for number, group in self.groups.items() if number in manned}
        self.orders = {number: order for number, order in self.orders.items() if number in manned}
