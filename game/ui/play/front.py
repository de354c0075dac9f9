"""What the frame asks of a battle in order to show it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.engine.events import Event, Scene
from game.storage.scenarios import Battle
from game.ui.blocks import Card
from game.ui.brush import Brush, Point
from game.ui.paint.artwork import Artwork
from game.ui.play.camera import Camera
from game.ui.play.hand import Hand
from game.ui.play.hint import Hint
from game.ui.play.host import Host
from game.ui.play.playback import Moment
from game.ui.sound import Noise
from game.ui.theme import Cast

R = TypeVar("R")


class Clock(NamedTuple):
    turn: int  # 0 during set-up
    of: str  # what follows the turn's number: " of 12", or ", wave 2"
    phases: Sequence[str]
    phase: int  # which of them is in hand


class Force(NamedTuple):
    side: int
    name: str
    share: float
    words: str


class Presence(NamedTuple):
    """Men on the board, for the minimap and the markers at the edge of the screen."""

    place: Point
    side: int
    men: int
    counted: bool = True  # False for a marker whose strength the viewer does not know


class Fate(NamedTuple):
    name: str
    words: str
    fallen: bool


@dataclass(frozen=True, slots=True)
class Aftermath:
    reason: str  # why the verdict is what it is
    figures: Sequence[tuple[str, str]]  # each a number, and what it counts
    rolls: Sequence[tuple[str, Sequence[Fate]]]  # each unit, and what became of its members


class Layouts(Generic[R]):
    """Whatever a front works out from a scene, kept for the last few scenes."""

    def __init__(self, lay_out: Callable[[Scene], R]) -> None:
        self._lay_out = lay_out
        self._known: deque[tuple[Scene, R]] = deque(maxlen=4)

    def __call__(self, scene: Scene) -> R:
        for known, layout in self._known:
            if known is scene:
                return layout
        alike = [layout for known, layout in self._known if known == scene]  # as after an undo
        self._known.appendleft((scene, alike[0] if alike else self._lay_out(scene)))
        return self._known[0][1]


class Front(ABC):
    """Draws from scenes and events alone, so it can show nothing that the viewer does not know."""

    side_names: tuple[str, str]
    controls: Sequence[str]  # how it is played, for the briefing
    hints: Sequence[Hint]
    home: FRect  # all of the board that matters to play
    nearest = 6  # the closest zoom, in notches from the whole of it
    measured = False  # whether the board's units are inches, so that a ruler is of use

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def side_number(self, side: str | None) -> int | None:
        sides = self.battle.rules.sides
        return sides.index(side) if side in sides else None

    def side_name(self, side: str) -> str:
        return self.side_names[self.battle.rules.sides.index(side)]

    def action(self, scene: Scene) -> FRect:
        """The part of the board that the camera should frame."""
        return self.home

    @abstractmethod
    def artwork(self) -> Artwork: ...

    @abstractmethod
    def hand(self, session: Host, seat: str) -> Hand: ...

    @abstractmethod
    def draw_fixtures(self, brush: Brush, camera: Camera, moment: Moment) -> None:
        """All that lies under the highlights."""

    @abstractmethod
    def draw_pieces(
        self, brush: Brush, camera: Camera, moment: Moment, selected: frozenset[str], seconds: float
    ) -> None:
        """`seconds` run on steadily, for whatever flickers."""

    def cast(self, scene: Scene) -> Cast | None:
        """What the weather lays over the ground."""
        return None

    @abstractmethod
    def flickers(self, scene: Scene) -> bool: ...

    @abstractmethod
    def duration(self, event: Event) -> float:
        """Seconds for which an event is shown at ordinary speed."""

    def together(self, first: Event, later: Event) -> bool:
        """Whether an event is shown at the same time as the first of a run that it follows."""
        return False

    def caption(self, events: Sequence[Event]) -> str:
        """A sentence for events that are shown together."""
        return events[0].text

    def last_log(self, events: Sequence[Event], side: str) -> list[Event]:
        """What a side's log holds once the battle is over."""
        return [event for event in events if event.text and event.visible_to(side)]

    def open_record(self, events: Sequence[Event]) -> list[Event]:
        """A finished battle with all secrets open, event for event. Those that are not to be told have no text."""
        told = {id(event) for side in self.battle.rules.sides for event in self.last_log(events, side)}
        return [event if id(event) in told else replace(event, text="") for event in events]

    def open_scene(self, scenes: Mapping[str, Scene], before: Scene) -> Scene:
        """What is truly on the board, from each side's scene and from the last answer.

        A side's scene waits for the next event that it sees, so the one that is most up to date comes first.
        """
        return {key: piece for scene in reversed(list(scenes.values())) for key, piece in scene.items()}

    def lingers(self, event: Event) -> bool:
        """Whether it leaves something on the screen that is in no scene, for this turn and the next."""
        return False

    def recall(self, moments: Sequence[Moment]) -> None:  # noqa: B027
        """The showing has jumped, and these are the lingering moments that came before it, in order."""

    @abstractmethod
    def is_headline(self, event: Event) -> bool:
        """Whether it is news enough to be written across the map."""

    @abstractmethod
    def noise(self, event: Event) -> Noise | None: ...

    @abstractmethod
    def focus(self, moment: Moment) -> Point | None:
        """Where the moment's event takes place."""

    @abstractmethod
    def stirs(self, event: Event, side: str) -> bool:
        """Whether a player of this side who is waiting for something to happen would want to stop."""

    @abstractmethod
    def clock(self, scene: Scene) -> Clock: ...

    @abstractmethod
    def forces(self, scene: Scene) -> tuple[str, Sequence[Force]]:
        """How the battle stands, in a phrase and in bars."""

    @abstractmethod
    def overview(self, scene: Scene) -> Card:
        """The selection card while no decision is the player's."""

    @abstractmethod
    def presences(self, scene: Scene) -> Sequence[Presence]: ...

    @abstractmethod
    def aftermath(self, view: Any) -> Aftermath: ...
