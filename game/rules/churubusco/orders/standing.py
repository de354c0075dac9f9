"""A side's standing orders. They are private, and saved with the game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.boards.hexes import Hex
from game.engine.soundness import known
from game.rules.churubusco.terms import Terms


class Errand(NamedTuple):
    """A place that a unit goes on making for, activation after activation."""

    unit: int
    hex: Hex
    facing: int
    bold: bool = False  # whether it may enter a hex in front of the enemy


@dataclass(frozen=True, slots=True)
class Orders:
    reaction: Literal["always", "never", "ask"] = "always"
    return_fire: Literal["always", "never", "ask"] = "always"
    own_fire: Literal["volley", "hold"] = "volley"
    disordered: Literal["rest", "fight"] = "rest"
    wall: Literal["hold", "retreat", "ask"] = "hold"
    advance: Literal["lead", "never", "ask"] = "lead"
    leaders: Literal["cover", "front", "by_hand"] = "cover"
    coordination: Literal["never", "roll", "ask"] = "never"
    markers: Literal["until_crossed", "army", "cavalry", "ask"] = "until_crossed"
    errands: tuple[Errand, ...] = ()

    def check_sound(self, terms: Terms) -> None:
        known("unit", (errand.unit for errand in self.errands), range(len(terms.counters)))
        known("hex", (errand.hex for errand in self.errands), terms.board.hexes)
        known("facing", (errand.facing for errand in self.errands), range(6))
