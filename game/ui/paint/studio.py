"""Gets an artwork painted in the background.

A thread passes orders to a painter in a second process. If that cannot start, or dies, the thread
paints the same pixels itself, at some cost to the window's frames.
"""

import logging
import math
import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.paint import cache
from game.ui.paint.artwork import Artwork
from game.ui.paint.canvas import opaque
from game.ui.paint.geometry import Bounds
from game.ui.paint.painter import Painter, Painting, painting_of
from game.ui.second_process import SecondProcess

TILE = 256
_BASE_PIXELS = 1_800_000
_FINEST_BASE = 32.0  # pixels to a board unit, unless that leaves too few to one of the painter's
_COARSEST_STROKE = 5.0
_log = logging.getLogger(__name__)


class PaintError(RuntimeError):
    """The ground has been closed, or neither a second process nor this one could paint it."""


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
    """The tiles that cover some pixels, row by row."""
    if not area:
        return []
    columns = range(area.left // TILE, (area.right - 1) // TILE + 1)
    rows = range(area.top // TILE, (area.bottom - 1) // TILE + 1)
    return [Tile(scale, column, row) for row in rows for column in columns]


def middle_first(area: pygame.Rect, scale: float) -> list[Tile]:
    """The same tiles, in the order in which to paint them."""
    x, y = area.centerx / TILE - 0.5, area.centery / TILE - 0.5
    return sorted(tiles_over(area, scale), key=lambda tile: math.hypot(tile.column - x, tile.row - y))


def _pixels(surface: pygame.Surface) -> memoryview:
    """The surface is locked for as long as this is held."""
    return memoryview(surface.get_buffer())  # type: ignore[arg-type]  # pygame's stubs lack the protocol


class Studio:
    """Paints the base, one picture of the whole artwork, and then whichever tiles are wanted."""

    def __init__(self, artwork: Artwork, folder: Path | None) -> None:
        x0, y0, x1, y1 = artwork.bounds
        finest = max(_FINEST_BASE, _COARSEST_STROKE * artwork.fineness)
        self.base_scale = min(finest, math.sqrt(_BASE_PIXELS / ((x1 - x0) * (y1 - y0))))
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
        self._process: SecondProcess | None = None
        self._painter: Painter | None = None
        self._faults: set[str] = set()
        self._thread = threading.Thread(target=self._run, name="ground", daemon=True)
        self._thread.start()

    def check(self) -> None:
        if self._failure:
            raise PaintError(f"the ground could not be painted: {self._failure}") from self._failure

    def want(self, tiles: Iterable[Tile]) -> None:
        """Replaces the tiles that are waiting to be painted."""
        with self._changed:
            self._wanted = [tile for tile in tiles if tile != self._painting and tile not in self._painted]
            if self._wanted:  # Waking the thread for nothing would cost the frame the interpreter.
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
                self._process.close()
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
                self._process.close()

    def _next(self) -> Tile | None:
        with self._changed:
            self._changed.wait_for(lambda: self._wanted or self._closed)
            self._painting = None if self._closed else self._wanted.pop(0)
            return self._painting

    def _make_base(self) -> None:
        base = opaque(self.base_area.size)
        file = cache.entry(self._folder, self._artwork.digest()) if self._folder else None
        if not (file and cache.load(file, _pixels(base))):
            areas = [tile.area.clip(self.base_area) for tile in middle_first(self.base_area, self.base_scale)]
            for done, area in enumerate(areas, 1):
                base.blit(self._paint(area, self.base_scale), area.move(-self.base_area.x, -self.base_area.y))
                self.progress = done / (len(areas) + 1)
            if file and not self._faults:  # Now, since a surface cannot be drawn while its pixels are being read.
                cache.store(file, _pixels(base))
        with self._changed:
            self.base, self.progress = base, 1.0
            self._changed.notify_all()

    def _paint(self, area: pygame.Rect, scale: float) -> pygame.Surface:
        painting = None if self._painter else self._delegate(area, scale)
        if self._closed:
            raise PaintError("the ground has been closed")
        if painting is None:
            self._painter = self._painter or Painter(self._artwork)
            painting = self._painter.paint(area, scale)
        for fault in painting.faults:
            if fault not in self._faults:
                self._faults.add(fault)
                _log.warning("Part of the map could not be painted (%s).", fault)
        surface = opaque(area.size)
        surface.get_buffer().write(painting.pixels)
        return surface

    def _delegate(self, area: pygame.Rect, scale: float) -> Painting | None:
        """The second process's painting, or None if there is no more to be had from that quarter."""
        try:
            if self._process is None:
                process = SecondProcess()
                with self._changed:
                    self._process = process
                    if self._closed:
                        return None
                process.prepare(partial(painting_of, self._artwork))
            return Painting(*self._process.ask(area, scale))
        except Exception as error:
            _log.info("The painting process has ended, or could not start (%r).", error)
            if self._process:
                self._process.close()
            return None
