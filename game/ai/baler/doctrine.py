"""What tells one level from another."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Doctrine:
    """The habits of a level, on either side. The defaults are a veteran's."""

    deduces: bool = True  # remembers what each marker has done; otherwise it only counts them
    deploys: bool = True  # otherwise it takes the places that it is dealt
    creeps: bool = True  # keeps out of the sentries' sight; otherwise it takes the shortest way
    concerts: bool = True  # units wait for each other, and count on each other in a charge
    wary: bool = True  # thinks of the charges that may be made at it
    directs_fire: bool = True  # where it does most harm, and not if the flash would cost more
    counts: bool = True  # keeps the score, gambles when behind, and carries rifles before wounded


VETERAN = Doctrine()
RECRUIT = Doctrine(
    deduces=False, deploys=False, creeps=False, concerts=False, wary=False, directs_fire=False, counts=False
)
