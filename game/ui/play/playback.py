"""What one side's screen shows: the recorded events, folded into its scene one at a time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game.engine.events import Event, Scene, apply_changes
from game.engine.match import Match

LANDS = 0.5  # the point in an event's showing at which its dice come to rest and its results appear
AFTERWARDS = 0.88  # the point at which every piece has arrived, and results are still up


@dataclass(frozen=True, slots=True)
class Moment:
    """`progress` of the way, from 0 to 1, through the event that turns one scene into the next."""

    before: Scene
    after: Scene
    event: Event | None = None
    progress: float = 1.0
    fellows: tuple[Event, ...] = ()  # those that follow it, and are shown at the same time

    @property
    def events(self) -> tuple[Event, ...]:
        return (self.event, *self.fellows) if self.event else ()

    @property
    def landed(self) -> bool:
        return self.progress >= LANDS

    @property
    def tumbling(self) -> float | None:
        """Its progress, while dice are rolling in the log."""
        return self.progress if any(event.roll for event in self.events) and not self.landed else None

    @property
    def travelled(self) -> float:
        """How far along its path a moving piece is: it starts and stops gently."""
        share = min(1.0, self.progress * 1.15)
        return share * share * (3 - 2 * share)

    @property
    def scene(self) -> Scene:
        return self.after if self.landed else self.before


class Playback:
    def __init__(
        self,
        match: Match[Any, Any],
        side: str,
        duration: Callable[[Event], float],
        together: Callable[[Event, Event], bool],
    ) -> None:
        self._match, self._side, self._duration, self._together = match, side, duration, together
        self.reset()

    def reset(self) -> None:
        """Shows the match as it stands, with nothing left to play."""
        self._stand([event for event in self._match.seen_by(self._side) if event.text])

    def take_back(self) -> None:
        """The same, just after an undo. What remains of the log need not be made again."""
        lines = sum(1 for event in self._match.events if event.text and event.visible_to(self._side))
        if lines <= len(self.log):
            self._stand(self.log[:lines])
        else:
            self.reset()

    def _stand(self, log: list[Event]) -> None:
        scene = self._match.scene(self._side)
        self.moment, self.log = Moment(scene, scene), log
        self._heard = len(self._match.events)
        self._waiting: deque[Event] = deque()

    def catch_up(self) -> None:
        """Passes over all that is left to play. If nothing is, the scene stays, and so does its layout."""
        if self.busy:
            self._stand(self.log + [event for event in self._waiting if event.text])

    @property
    def backlog(self) -> int:
        self._listen()
        return len(self._waiting)

    @property
    def busy(self) -> bool:
        return bool(self.backlog or self.moment.event)

    def advance(self, seconds: float) -> Event | None:
        """Returns the event whose showing has just begun, if one has."""
        moment = self.moment
        if moment.event:
            progress = moment.progress + seconds / self._duration(moment.event)
            if progress < 1:
                self.moment = replace(moment, progress=progress)
                return None
        scene = moment.after
        while self.backlog:
            event = self._waiting.popleft()
            before, scene = scene, apply_changes(scene, event.changes.get(self._side, {}))
            if event.text:
                fellows = []
                while self._waiting and self._waiting[0].text and self._together(event, self._waiting[0]):
                    fellows.append(self._waiting.popleft())
                    scene = apply_changes(scene, fellows[-1].changes.get(self._side, {}))
                self.log += [event, *fellows]
                self.moment = Moment(before, scene, event, 0.0, tuple(fellows))
                return event
        self.moment = Moment(scene, scene)
        return None

    def _listen(self) -> None:
        if self._heard < len(self._match.events):
            self._waiting += self._match.seen_by(self._side, self._heard)
            self._heard = len(self._match.events)
