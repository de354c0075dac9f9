"""Where a replay has got to on its reel, and how it goes on from there."""

from dataclasses import replace

from game.engine.events import Event
from game.ui.play.front import Front
from game.ui.play.playback import AFTERWARDS, Moment
from game.ui.replay.reel import Reel


class Projector:
    def __init__(self, front: Front, reel: Reel, at: int = 0) -> None:
        self._front, self.reel = front, reel
        self.playing = False
        self.seek(at)

    @property
    def running(self) -> bool:
        return self.playing or self._stepping

    @property
    def turn(self) -> int:
        return self.reel.steps[self.at].turn

    @property
    def moment(self) -> Moment:
        return replace(self._moment, progress=self._progress) if self._moment.event else self._moment

    def seek(self, at: int) -> None:
        """To a step at rest. If it was playing, it plays on from there."""
        self.at = max(0, min(self.reel.last, at))
        self._front.recall(self.reel.lingering(self.at))
        self._moment, self._progress = self.reel.moment(self.at), AFTERWARDS
        self._stepping = self._unannounced = False

    def play_or_pause(self) -> None:
        if not self.playing and self.at == self.reel.last:
            self.seek(0)
        self.playing, self._stepping = not self.playing, False

    def step_on(self) -> None:
        """Shows the next step, or the rest of one that was paused half-way, and stops."""
        if self.running or self._progress >= AFTERWARDS:
            self._begin_next()
        self.playing, self._stepping = False, self._moment.event is not None

    def step_back(self) -> None:
        self.playing = False
        self.seek(self.at - 1)

    def next_turn(self) -> None:
        self.seek(min((at for at in self.reel.turns.values() if at > self.at), default=self.reel.last))

    def previous_turn(self) -> None:
        """To the start of this one first. While playing it is never at a start for long, so it goes one further."""
        starts = [at for at in self.reel.turns.values() if at < self.at - self.playing]
        self.seek(max(starts, default=0))

    def advance(self, seconds: float) -> Event | None:
        """Returns the event whose showing has just begun, if one has."""
        event = self._moment.event
        if self.running and not self._unannounced:
            self._progress = self._progress + seconds / self._front.duration(event) if event else 1
            if self._stepping and self._progress >= AFTERWARDS:
                self._progress, self._stepping = AFTERWARDS, False
            elif self.playing and self._progress >= 1:
                self._begin_next()
                self.playing = self.at < self.reel.last
        begun, self._unannounced = self._moment.event if self._unannounced else None, False
        return begun

    def _begin_next(self) -> None:
        self.seek(self.at + 1)
        if self._moment.event:
            self._progress, self._unannounced = 0.0, True
