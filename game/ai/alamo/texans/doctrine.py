"""What tells one commander of the garrison from another."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Doctrine:
    """The habits of a level. The defaults are a veteran's. Worth is counted in Mexicans shot in a turn."""

    caution: float = 3.0  # what it costs a man to stand where a crowd can reach him
    serves_guns: bool = True
    guards_ladders: bool = True
    lines_gaps: bool = False  # stands at a low barrier to meet a column hand to hand
    falls_back_at: float = 0.45  # the share of the garrison at which it makes for its strong point
    pull: float = 0.04  # what each inch from the strong point then costs
    spikes: bool = True
    keeps_dice: bool = True  # for the reaction; otherwise it rolls any number first
    directs_fire: bool = True  # by the exact odds; otherwise each shoots at the nearest unit until it is gone
    weighs_melees: bool = True  # otherwise everybody near piles in, and heroes always lead
    care: float = 1.0  # the chance that it remembers to oppose a ladder


VETERAN = Doctrine()
RECRUIT = Doctrine(
    caution=0.5,
    lines_gaps=True,
    falls_back_at=0.25,
    spikes=False,
    keeps_dice=False,
    directs_fire=False,
    weighs_melees=False,
    care=0.6,
)
GENERAL = Doctrine(falls_back_at=0.6)
