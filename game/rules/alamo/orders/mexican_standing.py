"""What a Mexican seat has said shall be done until it says otherwise."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from game.rules.alamo.state import Point, State
from game.rules.alamo.terms import Terms

ANSWERED = ("mexican_fire", "allot", "pick_losses", "exploit")  # the steps that standing orders can answer


class Duty(StrEnum):
    ASSAULT = "assault"
    FOLLOW = "follow"
    GO = "go"
    HALT = "halt"
    OPEN_GATE = "open_gate"
    TAKE_GUN = "take_gun"


class Task(NamedTuple):
    """The order of one column or one loose man."""

    duty: Duty
    spot: Point | None = None  # for a follower, where its leader was bound when last seen
    leader: int | None = None
    gate: str | None = None
    gun: int | None = None


@dataclass(frozen=True, slots=True)
class MexicanOrders:
    """A column with no task assaults the scenario's aim for it, and a loose man with none hunts."""

    wave: int = 0  # that for which the tasks were given
    columns: dict[int, Task] = field(default_factory=dict)  # by unit
    men: dict[int, Task] = field(default_factory=dict)  # by loose figure
    exploit: bool = True
    asks: tuple[str, ...] = ("mexican_fire", "allot", "pick_losses")  # the steps at which the player is stopped

    def in_force(self, view: State) -> "MexicanOrders":
        """Without the tasks of an earlier wave, or of those who are gone."""
        if self.wave != view.wave:
            return replace(self, wave=view.wave, columns={}, men={})
        columns = {unit: task for unit, task in self.columns.items() if unit in view.units}
        return replace(
            self, columns=columns, men={man: task for man, task in self.men.items() if man in view.loose}
        )

    def check_sound(self, terms: Terms) -> None:
        """Raises ValueError if these orders name anything that the battle does not have."""
        for step in self.asks:
            if step not in ANSWERED:
                raise ValueError(f'the standing orders cannot answer "{step}"')
        for unit, task in self.columns.items():
            if not 0 <= unit <= terms.zapadores or task.duty in (Duty.OPEN_GATE, Duty.TAKE_GUN):
                raise ValueError(f"unit {unit} has an order that it cannot be given")
        for man, task in self.men.items():
            if task.duty in (Duty.ASSAULT, Duty.FOLLOW):
                raise ValueError(f"figure {man} has a column's order")
        for task in (*self.columns.values(), *self.men.values()):
            if not _complete(task, terms):
                raise ValueError(f'an order "{task.duty}" names something that the battle does not have')


def _complete(task: Task, terms: Terms) -> bool:
    if task.spot is not None and not terms.terrain.on_table(task.spot):
        return False
    match task.duty:
        case Duty.ASSAULT | Duty.GO:
            return task.spot is not None
        case Duty.FOLLOW:
            return task.leader in range(terms.zapadores + 1)
        case Duty.OPEN_GATE:
            return any(gate.id == task.gate for gate in terms.ground.gates)
        case Duty.TAKE_GUN:
            return task.gun in range(len(terms.guns))
    return True
