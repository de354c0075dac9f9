"""Work that is too long for one frame, done a slice at a time."""

import math
import threading
import time
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

SLICE = 0.006  # seconds of each frame


class _Dropped(BaseException):
    """Unwinds work that is no longer wanted."""


class Task(threading.Thread, Generic[T]):
    """A thread only so as to keep its place: it runs while the window waits for it, and never beside it."""

    _result: T

    def __init__(self, key: Hashable, work: Callable[[], T]) -> None:
        super().__init__(name="spread", daemon=True)
        self.key, self._work = key, work
        self.done = self._dropped = False
        self._until = math.inf
        self._error: BaseException | None = None
        self._resumed, self._paused = threading.Semaphore(0), threading.Semaphore(0)

    def advance(self, until: float) -> None:
        """To the first `pause` after that time."""
        if not self.done:
            self._until = until
            if self.ident is None:
                self.start()
            else:
                self._resumed.release()
            self._paused.acquire()
        if self._error:
            raise self._error

    def finish(self) -> T:
        self.advance(math.inf)
        return self._result

    def drop(self) -> None:
        self._dropped = True
        if self.is_alive() and not self.done:
            self.advance(math.inf)

    def run(self) -> None:
        try:
            self._result = self._work()
        except BaseException as error:
            self._error = None if self._dropped else error
        self.done = True
        self._paused.release()

    def pause(self) -> None:
        if time.perf_counter() >= self._until:
            self._paused.release()
            self._resumed.acquire()
            if self._dropped:
                raise _Dropped


def pause() -> None:
    """A place at which spread work may wait for the next frame. Any other work goes straight on."""
    if isinstance(task := threading.current_thread(), Task):
        task.pause()


class Spreader:
    """It holds one task of each name, and must be cleared when anything that they read has changed."""

    def __init__(self) -> None:
        self._tasks: dict[str, Task[Any]] = {}

    @property
    def busy(self) -> bool:
        return not all(task.done for task in self._tasks.values())

    def find(self, name: str, key: Hashable) -> Task[Any] | None:
        task = self._tasks.get(name)
        return task if task and task.key == key else None

    def task(self, name: str, key: Hashable, work: Callable[[], T]) -> Task[T]:
        """The one in hand if it has that key, or else a new one in its place."""
        if not self.find(name, key):
            self.drop(name)
            self._tasks[name] = Task(key, work)
        return self._tasks[name]

    def begun(self, name: str, key: Hashable, work: Callable[[], T]) -> Task[T]:
        """The same, but a new one has its first slice at once, since that is most often enough."""
        if not (task := self.find(name, key)):
            (task := self.task(name, key, work)).advance(time.perf_counter() + SLICE)
        return task

    def advance(self) -> None:
        """Once a frame. The latest task comes first, since it is what the player is waiting for."""
        until = time.perf_counter() + SLICE
        for task in [task for task in reversed(self._tasks.values()) if not task.done]:
            task.advance(until)
            if time.perf_counter() >= until:
                return

    def drop(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.drop()

    def clear(self, sparing: str = "") -> None:
        for name in [name for name in self._tasks if name != sparing]:
            self.drop(name)
