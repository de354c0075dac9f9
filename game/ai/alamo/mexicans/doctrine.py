"""The habits of each level, and the plan that it draws up for a wave."""

from dataclasses import dataclass, replace
from random import Random


@dataclass(frozen=True, slots=True)
class Doctrine:
    reads_the_walls: bool  # weighs defenders and guns, and forms up opposite the places that it picks
    whim: int  # the most, in hundredths of an inch, by which a plan favours one stretch of wall over another
    keeps_step: bool  # holds early columns back until the rest are up
    presses: bool  # sends every man who can reach a Texan into the fight, and spare men to gates and guns
    husbands: bool  # keeps the Zapadores for the wave that can win, and allots men and fire by the odds
    dawdles: float  # the chance that a unit is forgotten in a move
    ripe: tuple[float, float] = (0.5, 0.62)  # the share of the garrison left at which the Zapadores might finish it
    gangs: bool = False  # sends three men at each Texan, and not two


VETERAN = Doctrine(reads_the_walls=True, whim=450, keeps_step=True, presses=True, husbands=True, dawdles=0)
RECRUIT = Doctrine(reads_the_walls=False, whim=1500, keeps_step=False, presses=False, husbands=False, dawdles=0.15)
GENERAL = replace(VETERAN, whim=100, gangs=True)


@dataclass(frozen=True, slots=True)
class Plan:
    """A wave's plan is all drawn from one number, so any number is a sound one."""

    wave: int
    number: int

    def rng(self, *topic: object) -> Random:
        """The same answers whenever the same question is put."""
        return Random(repr((self.wave, self.number, *topic)))
