"""A side's standing orders. They are private, and saved with the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.boards.table import Spot
from game.boards.table.bearings import POINTS
from game.engine.soundness import insist, known
from game.rules.silver_train.giving import FASTEST_PACE, LONGEST_PATH
from game.rules.silver_train.state import FULL_PACE, MULES_PACE, NOBODY, SPANISH, Aim, Formation, Trigger
from game.rules.silver_train.terms import Terms


class Task(StrEnum):
    MARCH = "march"  # to the exit at the mules' pace, halting to fight
    SCOUT_NORTH = "scout_north"
    SCOUT_SOUTH = "scout_south"
    AMBUSH = "ambush"
    FIRE = "fire"
    LIE_LOW = "lie_low"
    CHARGE = "charge"
    SEIZE = "seize"
    MAKE_OFF = "make_off"  # to an exit at full speed, whatever happens


class Errand(NamedTuple):
    """What a group does turn after turn: it goes along its path, if it has one, and then sets about its task."""

    group: int
    task: Task
    path: tuple[Spot, ...] = ()
    formation: Formation | None = None
    facing: int | None = None
    pace: int = FULL_PACE
    target: int = NOBODY
    trigger: Trigger = Trigger.MULE
    aim: Aim = Aim.OFFICER
    named: int = NOBODY
    leave_loads: bool = False


@dataclass(frozen=True, slots=True)
class Orders:
    errands: tuple[Errand, ...] = ()

    def errand(self, terms: Terms, group: int) -> Errand:
        spanish = terms.side_of(group) == SPANISH
        usual = Errand(group, Task.MARCH) if spanish else Errand(group, Task.LIE_LOW, aim=Aim.MULETEER)
        return next((each for each in self.errands if each.group == group), usual)

    def with_errands(self, errands: Iterable[Errand]) -> "Orders":
        return Orders(tuple({each.group: each for each in (*self.errands, *errands)}.values()))

    def check_sound(self, terms: Terms) -> None:
        known("facing", (each.facing or 0 for each in self.errands), range(POINTS))
        known("pace", (each.pace for each in self.errands), range(MULES_PACE, FASTEST_PACE + 1))
        for each in self.errands:
            insist(len(each.path) <= LONGEST_PATH, "an order has too long a path")
            insist(all(map(terms.forest.on_table, each.path)), "an order leads off the table")
