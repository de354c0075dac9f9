"""The plans from which each side draws one for the battle. They name no place and no group, so any map will do."""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    """What a group is good for. A plan writes an order of march in these letters."""

    STRING = "m"
    GUIDES = "G"
    HORSE = "H"
    SHOT = "S"
    BLADES = "B"


@dataclass(frozen=True, slots=True)
class March:
    """A Spanish plan. The trail is drawn apart from it."""

    name: str
    weight: int = 1
    column: str = ""  # the foremost first; any groups left over follow in their usual order
    other_column: str = ""  # on another trail
    delay: int = 0  # turns for which the first column is held back
    crossing: int | None = None  # the footpath, counted from the west, by which it changes trails
    lead: int = 0  # inches by which the foremost guides keep ahead
    fights: bool = False  # the mules wait while the escort clears the way; otherwise all run for it


@dataclass(frozen=True, slots=True)
class Ambush:
    """A raiders' plan. They wait between the trails, and close on the one where the bells are."""

    name: str
    weight: int = 1
    site: float = 0.8  # how far through the ambush ground its eastern end is, from 0 to 1
    depth: float = 3.5  # inches from the trail's edge
    spacing: float = 4  # inches between groups
    divides: bool = False  # if the train does


MARCHES = (
    March("dash", column="GBmSmmSmmHG"),
    March("battle", column="GSBSHmmmmmG", lead=8, fights=True),
    March("split", column="GBmSmm", other_column="GHSmm"),
    March("feint", column="GBmSmmSmG", other_column="Hm", delay=2),
    March("early switch", column="GBmSmmSmmHG", crossing=0),
    March("late switch", column="GBmSmmSmmHG", crossing=1),
)
AMBUSHES = (
    Ambush("early", site=0.55),
    Ambush("late", site=0.95),
    Ambush("deep", depth=4.8),
    Ambush("divided", divides=True),
)
USUAL_MARCH = March("usual")
USUAL_AMBUSH = Ambush("usual")
