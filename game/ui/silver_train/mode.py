"""How one kind of decision is answered with the mouse."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.boards.table import Spot
from game.engine.commands import Done
from game.rules.silver_train.state import NOBODY, Figure
from game.ui.play.facing import Pivot
from game.ui.play.intent import Intent
from game.ui.play.mode import BaseMode
from game.ui.play.rounds import Actor
from game.ui.play.spreading import pause
from game.ui.silver_train.marks import FieldOfFire
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.silver_train.hand import TrainHand


class Pointed(NamedTuple):
    spot: Spot  # perhaps off the table
    figure: Figure | None = None
    group: int = NOBODY
    adding: bool = False


class Mode(BaseMode["TrainHand"]):
    """Made afresh whenever the view or the orders change."""

    def __init__(self, hand: "TrainHand") -> None:
        super().__init__(hand)
        self.view, self.layout = hand.view, hand.layout
        self.terms, self.forest = hand.view.terms, hand.view.terms.forest
        hand.survey(self.view.turn, self._survey)

    def _survey(self) -> None:
        """A group shows its field of fire as soon as it is pointed at."""
        for group in self.view.groups:
            self.sight_for(self.view.members(group))

    def sight_for(self, men: Sequence[Figure]) -> None:
        """Each man's field of fire is slow the first time, so spread work takes them one by one."""
        for man in men:
            pause()
            FieldOfFire(self.terms, [man], bold=False)

    def main(self) -> Button:
        return Button("Ready", lambda: self.hand.seal([Done()]))

    def actors(self) -> Sequence[Actor]:
        hand = self.hand
        return [
            hand.actor(group, self.layout.box(group).center, ordered=self.is_busy(group)) for group in hand.groups
        ]

    def is_busy(self, group: int) -> bool:
        return False

    def quiet(self) -> bool:
        return False

    @abstractmethod
    def intent(self, pointed: Pointed) -> Intent | None:
        """With groups selected. None if a click there would only let go."""

    def pivot(self, group: int) -> Pivot | None:
        """Where a group's head is to be and how it is to face, if that may be chosen now."""
        return None

    def facing(self, group: int, facing: int) -> Intent:
        """The knob is about to be dropped."""
        return Intent()
