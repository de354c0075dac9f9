"""What tells one level from another."""

from dataclasses import dataclass

from game.ai.silver_train.plans import AMBUSHES, MARCHES, USUAL_AMBUSH, USUAL_MARCH, Ambush, March


@dataclass(frozen=True, slots=True)
class Doctrine:
    """The habits of a level, on either side. The defaults are a veteran's."""

    marches: tuple[March, ...] = MARCHES
    ambushes: tuple[Ambush, ...] = AMBUSHES
    listens: bool = True  # sends a man out to count the bells; otherwise it makes for the first that it hears
    patient: bool = True  # lets the train come well in; otherwise it fires on the first mule
    weighs: bool = True  # chooses each group's order by its odds; otherwise it leaves them to standing orders


VETERAN = Doctrine()
RECRUIT = Doctrine((USUAL_MARCH,), (USUAL_AMBUSH,), listens=False, patient=False, weighs=False)
