"""What tells one level from another."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Doctrine:
    """The habits of a level, on either side. The defaults are a veteran's."""

    directs_fire: bool = True  # where it does most harm; otherwise each fires at the nearest enemy


VETERAN = Doctrine()
RECRUIT = Doctrine(directs_fire=False)
