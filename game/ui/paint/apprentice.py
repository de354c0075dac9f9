"""A painter in a second process, since one in a thread holds up the window's frames for the interpreter's lock."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pygame

from game.ui.paint.artwork import Artwork
from game.ui.paint.painter import Painting


class Apprentice:
    """Started afresh on every system: multiprocessing would fork the window, or load the main program again."""

    def __init__(self, artwork: Artwork) -> None:
        self._unsent: list[object] = [artwork]
        settings = {
            "PYTHONPATH": os.pathsep.join(map(str, [*sys.path, Path(__file__).parents[3]])),
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        # It is kept apart from the terminal, whose Ctrl-C and whose output belong to the window.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", "from game.ui.paint.painter import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | settings,
            start_new_session=True,
            creationflags=flags,
        )

    def paint(self, area: pygame.Rect, scale: float) -> Painting:
        """Raises whatever the pipes or pickle raise if the process has gone."""
        assert self._process.stdin and self._process.stdout
        for order in [*self._unsent, (area, scale)]:
            pickle.dump(order, self._process.stdin)
        self._unsent.clear()
        self._process.stdin.flush()
        return Painting(*pickle.load(self._process.stdout))

    def stop(self) -> None:
        """Ends the process. Any thread may call this, even while another waits for a painting."""
        with suppress(OSError):
            self._process.kill()

    def dismiss(self) -> None:
        """Ends the process and closes its pipes."""
        self.stop()
        with suppress(OSError), self._process:
            self._process.wait()
