"""The computer thinks in another process, so that the window never waits for it."""

import multiprocessing
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from game.ai.player import Question

PATIENCE = 30.0  # seconds for one command, after which the player is taken to have hung
Job = Callable[[Question[Any]], object]


@dataclass(frozen=True, slots=True)
class Failure:
    details: str


class Thinker:
    """Answers one question at a time."""

    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._asked: float | None = None
        self._failure: Failure | None = None

    @property
    def thinking(self) -> bool:
        return self._asked is not None

    def start(self) -> None:
        """Starting takes a moment, which is best spent while the player reads the briefing."""
        if self._worker is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            try:
                process.start()
            except OSError as error:
                self._failure = Failure(f"The computer player could not be started: {error}")
                return
            theirs.close()
            self._worker, self._failure = (process, ours), None

    def ask(self, job: Job, question: Question[Any]) -> None:
        self.start()
        self._asked = time.monotonic()
        if self._worker:
            threading.Thread(target=_send, args=(self._worker[1], (job, question)), daemon=True).start()

    def poll(self) -> Any:
        """What the job returned, or a `Failure`. None while it is still thinking."""
        if self._asked is None:
            return None
        reply: object = self._failure
        try:
            if self._worker and self._worker[1].poll():
                reply = self._worker[1].recv()
            elif time.monotonic() - self._asked > PATIENCE:
                reply = Failure(f"The computer player gave no answer in {PATIENCE:g} seconds.")
                self.close()
        except (EOFError, OSError):
            reply = Failure("The computer player's process ended.")
            self.close()
        if reply is not None:
            self._asked = None
        return reply

    def close(self) -> None:
        if self._worker:
            process, connection = self._worker
            process.kill()
            process.join()
            connection.close()
        self._worker = self._asked = None


def _send(connection: Connection, message: object) -> None:
    """On a thread of its own: a full pipe blocks until the worker has started."""
    with suppress(OSError):
        connection.send(message)


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    import game.ai.levels  # noqa: F401  # so that the first question does not wait for it

    with suppress(EOFError, OSError):
        while True:
            job, question = connection.recv()
            try:
                connection.send(job(question))
            except Exception:
                connection.send(Failure(traceback.format_exc()))
