"""A click on the map, made or only foreseen, and the way to its intent within the time of a frame."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from game.ui.brush import Point
from game.ui.play.hand import Hand
from game.ui.play.intent import Intent
from game.ui.play.spreading import Task

_ORDER = "order"


class Click(NamedTuple):
    """An intent that the hand would sketch is costly, and is worked out over several frames."""

    hand: Hand
    place: Point
    adding: bool
    dragging: bool

    def preview(self, *, hurried: bool) -> Intent:
        """Nothing costly is begun while the pointer is `hurried`."""
        if (task := self._begun()) and task.done:
            return task.finish()
        sketch = self.hand.sketch(self.place, self.dragging)
        if sketch and not hurried:
            self._begin()
        else:
            self.hand.spreader.drop(_ORDER)
        return Intent(marks=sketch) if sketch else self._ask(self.hand.glance if hurried else self.hand.intent)

    def ready(self) -> bool:
        """Whether the intent can be had at once. If not, work on it is begun."""
        return not self.hand.sketch(self.place, self.dragging) or self._begin().done

    def intent(self) -> Intent:
        """However long that takes."""
        return task.finish() if (task := self._begun()) else self._ask(self.hand.intent)

    @property
    def _key(self) -> Hashable:
        return self.hand.roughly(self.place), self.adding, self.dragging

    def _begun(self) -> Task[Intent] | None:
        return self.hand.spreader.find(_ORDER, self._key)

    def _begin(self) -> Task[Intent]:
        return self.hand.spreader.task(_ORDER, self._key, partial(self._ask, self.hand.intent))

    def _ask(self, question: Callable[..., Intent]) -> Intent:
        intent = question(self.place, adding=self.adding, dragging=self.dragging)
        if self.dragging and intent.card:
            return intent.with_footer(intent.card.footer.replace("Click", "Release"))
        return intent
