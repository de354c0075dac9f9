"""A seat's standing orders: private, saved, and read only by the group orders that turn them into commands."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.engine.soundness import known
from game.rules.camerone.commands import Stance
from game.rules.camerone.soundness import known_job
from game.rules.camerone.state import Arm, Job
from game.rules.camerone.terms import Terms


class Discipline(StrEnum):
    """How far a section fires without being told."""

    ANY_RANGE = "any_range"
    SHORT_RANGE = "short_range"
    OWN_SECTION = "own_section"
    HOLD = "hold"


class Prompts(StrEnum):
    AFTER_MOVE = "after_move"
    EVERY_STEP = "every_step"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class FireOrder:
    discipline: Discipline = Discipline.SHORT_RANGE
    keep: int = 3


@dataclass(frozen=True, slots=True)
class Errand:
    """Frenchmen on a march of several turns, with those whom they carry."""

    men: tuple[int, ...]
    goal: str
    carry: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Column:
    """Mexicans on a march of several turns."""

    section: str
    goal: str
    arm: Arm
    count: int
    turn: int = 0  # when they last had their move, so that idle men beside them are not sent on in their place
    stance: Stance | None = None  # at a wall, if only those on top or only those below are to go


@dataclass(frozen=True, slots=True)
class Assault:
    """Each turn, the men in `section` fill every way into `target`."""

    section: str
    target: str


@dataclass(frozen=True, slots=True)
class Orders:
    """The French use the first three, and the Mexicans the rest."""

    fire: dict[str, FireOrder] = field(default_factory=dict)
    errands: tuple[Errand, ...] = ()
    prompts: Prompts | None = None  # None for the scenario's `fire_prompts`
    columns: tuple[Column, ...] = ()
    assaults: tuple[Assault, ...] = ()
    jobs: tuple[Job, ...] = ()
    call_up: bool = True
    entry: str | None = None  # where replacements enter; None for the main entry
    snipers_hold: bool = False

    def fire_order(self, section: str) -> FireOrder:
        return self.fire.get(section, FireOrder())

    def fire_prompts(self, terms: Terms) -> Prompts:
        return self.prompts or Prompts(terms.options.fire_prompts)

    def check_sound(self, terms: Terms) -> None:
        """Raises ValueError if the orders name anything that the battle does not have."""
        sections = [*self.fire, *(errand.goal for errand in self.errands), *filter(None, [self.entry])]
        sections += [name for column in self.columns for name in (column.section, column.goal)]
        sections += [name for assault in self.assaults for name in (assault.section, assault.target)]
        known("section", sections, terms.sections)
        known(
            "man", (man for errand in self.errands for man in errand.men + errand.carry), range(len(terms.roster))
        )
        if any(order.keep < 0 for order in self.fire.values()) or any(each.count < 1 for each in self.columns):
            raise ValueError("a standing order has an impossible number of rounds or men")
        for job in self.jobs:
            known_job(terms.sections, terms.ways, job)
