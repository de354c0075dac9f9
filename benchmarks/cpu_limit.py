"""An end to work that would go on for ever."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def cpu_limit(seconds: float, error: BaseException) -> Iterator[None]:
    """Raises `error` once the block has had so much processor time. Windows has no such timer, and so no limit."""
    if sys.platform == "win32":
        yield
        return

    def give_up(*_: object) -> None:
        raise error

    usual = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, usual)
