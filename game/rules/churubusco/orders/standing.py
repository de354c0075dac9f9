"""A side's standing orders. They are private, and saved with the game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.boards.hexes import Hex
from game.engine.soundness import known
from game.rules.churubusco.state import State
from game.rules.churubusco.terms import Terms

Combine = Literal["best", "together", "apart"]  # whether units that may fire as one do so


class Errand(NamedTuple):
    """A place that a unit goes on making for, activation after activation."""

    unit: int
    hex: Hex
    facing: int
    bold: bool = False  # whether it may enter a hex in front of the enemy


class Aim(NamedTuple):
    """What a unit is to fire at in this activation, and perhaps to shock."""

    unit: int
    hex: Hex
    shock: bool = False


@dataclass(frozen=True, slots=True)
class Orders:
    reaction: Literal["always", "never", "ask"] = "always"
    return_fire: Literal["always", "never", "ask"] = "always"
    own_fire: Literal["volley", "hold"] = "volley"
    combine: Combine = "best"
    disordered: Literal["rest", "fight"] = "rest"
    wall: Literal["hold", "retreat", "ask"] = "hold"
    advance: Literal["lead", "never", "ask"] = "lead"
    leaders: Literal["cover", "front", "by_hand"] = "cover"
    coordination: Literal["never", "roll", "ask"] = "never"
    markers: Literal["until_crossed", "army", "cavalry", "ask"] = "until_crossed"
    first_brigade: Literal["usual", "ask"] = "usual"
    arrivals: Literal["march", "wait"] = "march"
    errands: tuple[Errand, ...] = ()
    aims: tuple[Aim, ...] = ()
    aimed_in: tuple[int, int] = (0, 0)  # the turn, and how many markers had been drawn

    def aims_now(self, state: State) -> dict[int, Aim]:
        current = self.aimed_in == (state.turn, len(state.drawn))
        return {aim.unit: aim for aim in self.aims if current and state.is_acting(aim.unit)}

    def check_sound(self, terms: Terms) -> None:
        known("unit", (each[0] for each in (*self.errands, *self.aims)), range(len(terms.counters)))
        known("hex", (errand.hex for errand in self.errands), terms.board.hexes)
        known("hex", (aim.hex for aim in self.aims), terms.board.hexes + terms.batteries)
        known("facing", (errand.facing for errand in self.errands), range(6))
