"""How one kind of decision is answered with the mouse."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.commands import Command
from game.rules.alamo.orders import mexican_answers, texan_answers
from game.rules.alamo.state import TEXANS, Figure
from game.ui.alamo.layout import middle
from game.ui.blocks import Buttons, Row
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark
from game.ui.play.mode import BaseMode
from game.ui.play.rounds import Actor
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.alamo.hand import AlamoHand


class Pointed(NamedTuple):
    """A spot, and the piece on it if there is one."""

    spot: tuple[int, int]
    man: int | None = None
    gun: int | None = None
    unit: int | None = None  # its column


@dataclass(frozen=True, slots=True)
class Selection:
    men: tuple[int, ...] = ()
    units: tuple[int, ...] = ()
    gun: int | None = None  # `men` are then its crew

    def __bool__(self) -> bool:
        return bool(self.men or self.units) or self.gun is not None

    def includes(self, other: "Selection") -> bool:
        return {*other.men} <= {*self.men} and {*other.units} <= {*self.units} and other.gun == self.gun

    def toggled(self, other: "Selection") -> "Selection":
        return Selection(tuple(sorted({*self.men} ^ {*other.men})), tuple(sorted({*self.units} ^ {*other.units})))


NOTHING = Selection()


class Mode(BaseMode["AlamoHand"]):
    """Made afresh whenever the view changes."""

    always_asks = False  # otherwise the player chooses whether to be stopped here
    selects = True  # whether a click on one's own piece selects it

    def __init__(self, hand: "AlamoHand") -> None:
        super().__init__(hand)
        self.view, self.layout, self.terms = hand.view, hand.layout, hand.terms

    def intent(self, pointed: Pointed, dragging: bool) -> Intent | None:
        """None if a click there would only select, or let go."""
        return None

    def sketch(self, pointed: Pointed) -> Sequence[Mark]:
        """The hand's, when something is selected."""
        return ()

    def reach(self) -> Sequence[Mark]:
        """Where the selected men could go. It is worked out over several frames."""
        return ()

    def actor(self, selection: Selection, *, ordered: bool = False) -> Actor:
        layout, hand = self.layout, self.hand
        if selection.gun is not None:
            place = layout.place(self.view.guns[selection.gun].at)
        elif selection.men:
            place = middle([layout.place(layout.men[man].at) for man in selection.men])
        else:
            place = layout.middle_of(layout.units[selection.units[0]])
        return Actor(selection, place, partial(hand.choose, selection), hand.chosen == selection, ordered)

    def by_section(self, men: Iterable[Figure]) -> list[tuple[int, ...]]:
        """Texans, in a party for each part of the fort."""
        parties = dict[str | None, list[int]]()
        for man in men:
            parties.setdefault(self.terms.terrain.section_at(man.at), []).append(man.id)
        return [tuple(party) for party in parties.values()]

    def standing_answer(self) -> list[Command]:
        answer = texan_answers.answer if self.hand.side == TEXANS else mexican_answers.answer
        return answer(self.view, self.hand.orders, self.hand.seat)

    def stop_row(self) -> Row:
        step, tip = self.view.step, "Unticked, your standing orders will answer for you"
        return Row("Ask me this every time", "", partial(self.hand.switch_stop, step), tip, step in self.hand.stops)

    def stop_buttons(self, names: Mapping[str, str]) -> Buttons:
        """The same switches as `stop_row`, for some other steps."""
        hand, tip = self.hand, "Lit: you are asked. Unlit: the standing orders answer"
        buttons = [
            Button(name, partial(hand.switch_stop, step), tip, step in hand.stops) for step, name in names.items()
        ]
        return Buttons(buttons, "Ask me")
