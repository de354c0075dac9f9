"""What a Texan seat has said shall be done until it says otherwise."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.alamo.state import Point
from game.rules.alamo.terms import Terms

QUESTIONS = ("split_dice", "oppose", "texan_fire", "pick_losses", "join", "allot")  # the steps that these answer


class Errand(NamedTuple):
    """One man's part in a group order that is not yet done."""

    man: int
    to: Point
    attack: bool = False  # he makes for the Mexicans nearest to that place
    spike: bool | None = None  # whether he spikes a gun that he is the last to leave; None for the standing order


class Haul(NamedTuple):
    gun: int
    to: Point


@dataclass(frozen=True, slots=True)
class TexanOrders:
    first_dice: int = 0  # rolled in the initial move
    oppose: bool = True
    joiners: int = 2  # for each Mexican
    heroes_lead: bool = False  # whenever they can, and not only when they must
    spike: bool = True  # when the last of a crew leaves with Mexicans near
    asks: tuple[str, ...] = ("join", "allot", "pick_losses")  # the steps at which the player is to be stopped
    errands: tuple[Errand, ...] = ()
    hauls: tuple[Haul, ...] = ()
    wave: int = 0  # in which the errands and hauls were ordered

    def check_sound(self, terms: Terms) -> None:
        """Raises ValueError if these orders name anything that the battle does not have."""
        if not 0 <= self.first_dice <= terms.tables.movement.texan_dice or self.joiners < 0:
            raise ValueError("the Texan standing orders ask for an impossible number of dice or men")
        if not set(self.asks) <= set(QUESTIONS):
            raise ValueError("the Texan standing orders name an unknown step")
        men = all(0 <= errand.man < len(terms.roster) for errand in self.errands)
        if not men or not all(0 <= haul.gun < len(terms.guns) for haul in self.hauls):
            raise ValueError("the Texan orders name an unknown man or gun")
        places = [errand.to for errand in self.errands] + [haul.to for haul in self.hauls]
        if not all(map(terms.terrain.on_table, places)):
            raise ValueError("the Texan orders name a place off the table")
