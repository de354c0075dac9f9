"""A side's standing orders. They are private, and saved with the game."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from game.boards.table import Spot
from game.boards.table.bearings import POINTS
from game.engine.soundness import insist, known
from game.rules.baler.commands import Target
from game.rules.baler.state import OUTDOORS, Formation
from game.rules.baler.terms import Terms

Task = Literal["stand", "go", "enter", "withdraw", "storm", "charge", "shadow"]


class Errand(NamedTuple):
    """What a piece does with its moves, turn after turn, until it is done. A dummy told to storm makes a feint."""

    piece: int
    task: Task = "stand"
    to: Spot | None = None
    building: int = OUTDOORS
    other: int | None = None  # the piece to charge or to shadow
    facing: int | None = None
    formation: Formation | None = None
    together: bool = False  # it waits to storm until all who are so ordered are in place
    at_once: bool = False  # it charges from where it is, however far


class FireOrder(NamedTuple):
    piece: int
    hold: bool = False
    targets: tuple[Target, ...] = ()  # with none, or none that it can fire at, it fires at will


@dataclass(frozen=True, slots=True)
class Orders:
    errands: tuple[Errand, ...] = ()
    fire: tuple[FireOrder, ...] = ()
    every_card: bool = False  # whether the player is asked at each card, and not once a phase
    every_fire_phase: bool = False  # or only in those in which he has a shot at an enemy who has shown himself

    def errand(self, piece: int) -> Errand | None:
        return next((each for each in self.errands if each.piece == piece), None)

    def fire_order(self, piece: int) -> FireOrder | None:
        return next((each for each in self.fire if each.piece == piece), None)

    def without(self, pieces: Collection[int]) -> "Orders":
        return replace(self, errands=tuple(each for each in self.errands if each.piece not in pieces))

    def with_errands(self, errands: Iterable[Errand]) -> "Orders":
        return replace(self, errands=tuple({each.piece: each for each in (*self.errands, *errands)}.values()))

    def with_fire(self, orders: Iterable[FireOrder]) -> "Orders":
        return replace(self, fire=tuple({each.piece: each for each in (*self.fire, *orders)}.values()))

    def check_sound(self, terms: Terms) -> None:
        town = terms.town
        known("building", (each.building for each in self.errands), range(OUTDOORS, len(town.buildings)))
        known("facing", (each.facing or 0 for each in self.errands), range(POINTS))
        for each in self.errands:
            insist(each.task != "go" or (each.to and town.on_table(each.to)), "an order leads off the table")
            insist(each.task not in ("enter", "storm") or each.building != OUTDOORS, "an order names no building")
