"""Gets an artwork painted in the background.

The painting is done by a second process, because a thread would hold up the window's frames for the interpreter's
lock. A thread here only passes it orders and collects the pixels.
"""

import math
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.paint import cache
from game.ui.paint.artwork import Artwork
from game.ui.paint.canvas import Bounds, opaque

TILE = 256
_BASE_PIXELS = 2_200_000
_FINEST_BASE = 32.0


class PaintError(RuntimeError):
    """The ground could not be painted."""


class Tile(NamedTuple):
    scale: float
    column: int
    row: int

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect(self.column * TILE, self.row * TILE, TILE, TILE)


def pixels_of(bounds: Bounds, scale: float) -> pygame.Rect:
    left, top, right, bottom = (round(side * scale) for side in bounds)
    return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))


def tiles_over(area: pygame.Rect, scale: float) -> list[Tile]:
    """The tiles that cover some pixels, from the middle outwards."""
    if not area:
        return []
    columns = range(area.left // TILE, (area.right - 1) // TILE + 1)
    rows = range(area.top // TILE, (area.bottom - 1) // TILE + 1)
    tiles = [Tile(scale, column, row) for row in rows for column in columns]
    return sorted(tiles, key=lambda tile: math.dist(tile.area.center, area.center))


class Studio:
    """Paints the base, one picture of the whole artwork, and then whichever tiles are wanted."""

    def __init__(self, artwork: Artwork, folder: Path | None) -> None:
        x0, y0, x1, y1 = artwork.bounds
        self.base_scale = min(_FINEST_BASE, math.sqrt(_BASE_PIXELS / ((x1 - x0) * (y1 - y0))))
        self.base_area = pixels_of(artwork.bounds, self.base_scale)
        self.base: pygame.Surface | None = None
        self.progress = 0.0
        self._artwork, self._folder = artwork, folder
        self._changed = threading.Condition()
        self._wanted: list[Tile] = []
        self._painting: Tile | None = None
        self._painted: dict[Tile, pygame.Surface] = {}
        self._failure: Exception | None = None
        self._closed = False
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._run, name="ground", daemon=True)
        self._thread.start()

    def check(self) -> None:
        if self._failure:
            raise PaintError(f"the ground could not be painted: {self._failure}") from self._failure

    def want(self, tiles: Iterable[Tile]) -> None:
        """Replaces the tiles that are waiting to be painted."""
        with self._changed:
            self._wanted = [tile for tile in tiles if tile != self._painting and tile not in self._painted]
            self._changed.notify_all()

    def collect(self) -> dict[Tile, pygame.Surface]:
        self.check()
        with self._changed:
            painted, self._painted = self._painted, {}
        return painted

    def wait(self) -> None:
        """Blocks until the base and every wanted tile are painted."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._failure or self._closed or (self.base and not self._wanted and not self._painting)
            )
        self.check()
        if self._closed:
            raise PaintError("the ground has been closed")

    def close(self) -> None:
        with self._changed:
            self._closed = True
            if self._process:
                self._process.kill()
            self._changed.notify_all()
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def _run(self) -> None:
        try:
            self._make_base()
            while tile := self._next():
                surface = self._paint(tile.area, tile.scale)
                with self._changed:
                    self._painted[tile], self._painting = surface, None
                    self._changed.notify_all()
        except Exception as failure:
            with self._changed:
                self._failure = None if self._closed else failure
                self._changed.notify_all()
        finally:
            if self._process:
                self._process.kill()
                with suppress(OSError), self._process:
                    self._process.wait()

    def _next(self) -> Tile | None:
        with self._changed:
            self._changed.wait_for(lambda: self._wanted or self._closed)
            self._painting = None if self._closed else self._wanted.pop(0)
            return self._painting

    def _make_base(self) -> None:
        base = opaque(self.base_area.size)
        file = cache.entry(self._folder, self._artwork.digest()) if self._folder else None
        stored = cache.load(file, base.get_pitch() * base.get_height()) if file else None
        if stored:
            base.get_buffer().write(stored)
        else:
            areas = [tile.area.clip(self.base_area) for tile in tiles_over(self.base_area, self.base_scale)]
            for done, area in enumerate(areas, 1):
                base.blit(self._paint(area, self.base_scale), area.move(-self.base_area.x, -self.base_area.y))
                self.progress = done / (len(areas) + 1)
        # Copied first, since a surface cannot be drawn while its pixels are being read.
        fresh = base.get_buffer().raw if file and not stored else None
        with self._changed:
            self.base, self.progress = base, 1.0
            self._changed.notify_all()
        if file and fresh:
            cache.store(file, fresh)

    def _paint(self, area: pygame.Rect, scale: float) -> pygame.Surface:
        orders = [(area, scale)] if self._process else [self._artwork, (area, scale)]
        process = self._process or self._start()
        assert process.stdin and process.stdout
        # If the painter has died, what it said last is more use than the broken pipe.
        with suppress(OSError):
            process.stdin.write(b"".join(pickle.dumps(order) for order in orders))
            process.stdin.flush()
        try:
            answer = pickle.load(process.stdout)
        except (EOFError, pickle.UnpicklingError):
            process.kill()
            raise PaintError(f"the painter stopped with status {process.wait()}") from None
        if isinstance(answer, str):
            raise PaintError(answer)
        surface = opaque(area.size)
        surface.get_buffer().write(answer)
        return surface

    def _start(self) -> subprocess.Popen[bytes]:
        """Not by multiprocessing, which would load the whole of the main program again."""
        settings = {
            "PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[3]), *sys.path]),
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", "from game.ui.paint.painter import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | settings,
            start_new_session=True,  # Ctrl-C is for the window, and the painter ends when its orders do
        )
        with self._changed:
            self._process = process
            if self._closed:
                process.kill()
        return process
