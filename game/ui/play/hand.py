"""One seat of a battle under the mouse. Gestures come in, and commands go out to the session."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from pygame import FRect

from game.engine.commands import Command, IllegalCommand
from game.engine.steps import side_of
from game.ui.blocks import Card, Words
from game.ui.brush import Point
from game.ui.play.host import Host
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark
from game.ui.play.mode import BaseMode
from game.ui.play.rounds import Actor, Round
from game.ui.play.spreading import Spreader
from game.ui.widgets import Button

H = TypeVar("H", bound="Hand")
P = ParamSpec("P")
R = TypeVar("R")

_REMEMBERED = 32  # answers from each method
_SURVEY = "survey"


def remembered(method: Callable[Concatenate[H, P], R]) -> Callable[Concatenate[H, P], R]:
    """For a hand's answers that are wanted in every frame: each is worked out once, until the hand forgets."""

    @wraps(method)
    def recall(hand: H, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if method not in hand.answers:
            hand.answers[method] = lru_cache(_REMEMBERED)(partial(method, hand))
        answer: R = hand.answers[method](*args, **kwargs)
        return answer

    return recall


class Hand(ABC):
    """It knows only its side's view. Places are in board units."""

    boxes = False  # whether dragging over bare ground selects; otherwise it pans
    grain = 0.0  # board units to a pixel, so that small pieces can be given a margin
    mode: BaseMode[Any]

    def __init__(self, session: Host, seat: str) -> None:
        self.session, self.seat, self.side = session, seat, side_of(seat)
        self.answers: dict[object, Callable[..., Any]] = {}
        self.spreader = Spreader()
        self._round = Round()
        self._waived: set[Hashable] = set()

    @abstractmethod
    def refresh(self, view: Any) -> None:
        """It is this seat's decision, and something has changed. Sets the mode, and forgets."""

    def forget(self) -> None:
        """The view or the selection has changed."""
        self.answers = {}
        self.spreader.clear(sparing=_SURVEY)

    def survey(self, occasion: Hashable, work: Callable[[], None]) -> None:
        """Has caches filled over the next frames, once for the occasion, so that no preview waits for them.

        The work outlasts any change, and so must keep to the view with which it began.
        """
        self.spreader.task(_SURVEY, occasion, work)

    # From the mouse

    @abstractmethod
    def intent(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        """`adding` is a click with Shift held; `dragging` is the selection about to be dropped here."""

    def glance(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        """What is shown while the pointer is on the move, if that is less than when it rests."""
        return self.intent(place, adding=adding, dragging=dragging)

    def sketch(self, place: Point, dragging: bool) -> Sequence[Mark]:
        """A quick stand-in for an intent that would take longer than a frame. Empty for any other."""
        return ()

    def roughly(self, place: Point) -> Hashable:
        """The same for places so close that one intent does for both."""
        return place

    @abstractmethod
    def grab(self, place: Point) -> bool:
        """A drag has begun here. Whether it has hold of pieces."""

    @abstractmethod
    def box(self, area: FRect, *, adding: bool) -> None:
        """A box has been drawn."""

    @abstractmethod
    def cancel(self) -> bool:
        """Lets go of the selection. False if there was none."""

    def double_click(self, place: Point) -> bool:
        return False

    def wheel(self, place: Point, notches: int) -> bool:
        """Whether the wheel means something here other than zoom."""
        return False

    # To the session

    @property
    def orders(self) -> Any:
        """The seat's standing orders. Each battle's hand declares their type."""
        return self.session.orders(self.seat)

    @property
    def habits(self) -> Any:
        """The part of them whose fields `amend` changes."""
        return self.orders

    def give(self, commands: Sequence[Command], orders: Any = None) -> bool:
        """Plays the commands, and then keeps the standing orders. False if a command is refused."""
        return self.session.give(self.seat, commands, orders)

    def command(self, *commands: Command) -> bool:
        return self.give(commands)

    def revise(self, orders: Any) -> None:
        """Gives new standing orders, and no command."""
        self.give((), orders)

    def amend(self, **changes: Any) -> None:
        self.revise(self.amended(**changes))

    def amended(self, **changes: Any) -> Any:
        return replace(self.orders, **changes)

    def say(self, words: str, rule: str = "") -> None:
        self.session.say(self.seat, words, rule)

    def say_why(self, refusal: IllegalCommand | None, otherwise: str = "Nothing to do.") -> None:
        self.say(*((refusal.reason, refusal.rule) if refusal else (otherwise, "")))

    def refusal(self, title: str, why: IllegalCommand, beside: FRect, marks: Sequence[Mark] = ()) -> Intent:
        """A click that would only be told why not."""
        card = Card(title, "", [Words.why_not(why)])
        return Intent(partial(self.say_why, why), card, marks, beside)

    # For the screen

    @remembered
    def main(self) -> Button:
        return self.mode.main()

    @remembered
    def second(self) -> Button | None:
        return self.mode.second()

    @remembered
    def card(self) -> Card:
        return self.mode.card()

    @remembered
    def marks(self) -> Sequence[Mark]:
        return self.mode.marks()

    @property
    @remembered
    def prompt(self) -> str:
        return self.mode.prompt()

    @property
    @abstractmethod
    def selected(self) -> frozenset[str]:
        """The scene's keys of the pieces to show as selected."""

    def let_go_button(self) -> Button:
        return Button("Let go", self.cancel, "Select nobody (right-click)")

    # Sparing the player clicks

    def asks(self) -> bool:
        """Whether the player wants to see this decision. If not, the main button is pressed for him."""
        return True

    def at_ease(self) -> bool:
        """Whether nothing needs the player's orders."""
        return False

    def quiet(self) -> bool:
        """Whether turns may pass by themselves. They stop at a fresh oversight."""
        return self.at_ease() and not (self.session.is_pressing_on(self.seat) and self.undone())

    def undone(self) -> Sequence[str]:
        """A sentence for each thing of weight that pressing the main button now would leave undone."""
        oversights = self.mode.oversights()
        return list(dict.fromkeys(words for key, words in oversights.items() if key not in self._waived))

    def waive(self) -> None:
        """The player goes on with those undone, and is not to be told of them again."""
        self._waived.update(self.mode.oversights())

    @property
    def second_moves_on(self) -> bool:
        """Whether the second button, too, would leave them undone."""
        return False

    def actors(self) -> Sequence[Actor]:
        return self.mode.actors()

    def next_unit(self) -> Point | None:
        """Selects the next of the seat's units that can act now, and says where it is, if any can."""
        if actor := self._round.next(self.session.occasion, self.actors()):
            actor.select()
        return actor.place if actor else None

    # The general's advice

    @abstractmethod
    def foresee(self, commands: Sequence[Command]) -> Sequence[Mark]:
        """Ghosts, arrows and lines of fire for commands that are advised, and legal from its view in that order."""

    @abstractmethod
    def heeding(self, commands: Sequence[Command]) -> Any:
        """The standing orders to keep with them: any that would work against them must go."""

    @property
    def spell(self) -> object | None:
        """Stays the same through a run of decisions that the general may be left to finish, if this is in one."""
        return None
