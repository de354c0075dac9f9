"""Paints tiles of an artwork."""

from array import array
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.paint.artwork import Artwork
from game.ui.paint.canvas import Canvas, Mark


class Painting(NamedTuple):
    pixels: bytes  # of an opaque surface
    faults: tuple[str, ...]  # all that the painter has had to leave out so far


class Painter:
    """A motif or a mark that fails is left out: no oddity of a map's scenery is worth the whole picture."""

    def __init__(self, artwork: Artwork) -> None:
        self._fineness = artwork.fineness
        self._marks: list[Mark] = []
        bounds = array("d")
        self._faults: dict[str, None] = {}
        for motif in sorted(artwork.motifs, key=lambda each: each.depth):
            try:
                marks = list(motif.marks())
                bounds.fromlist([side for mark in marks for side in mark.bounds])
                self._marks += marks
            except Exception as error:
                self._faults[f"{motif.marks.func.__name__}: {error!r}"] = None
        self._bounds = np.array(bounds).reshape(-1, 4).T

    def paint(self, area: pygame.Rect, scale: float) -> Painting:
        """The pixels `area` of the whole board at `scale` pixels a unit."""
        canvas = Canvas(area, scale / self._fineness)
        x0, y0, x1, y1 = canvas.bounds
        left, top, right, bottom = self._bounds
        for number in np.flatnonzero((right > x0) & (left < x1) & (bottom > y0) & (top < y1)):
            try:
                self._marks[number].paint(canvas)
            except Exception as error:
                self._faults[f"{type(self._marks[number]).__name__}: {error!r}"] = None
        return Painting(canvas.finish().get_buffer().raw, tuple(self._faults))


def painting_of(artwork: Artwork) -> Callable[[pygame.Rect, float], Painting]:
    """The task of a second process."""
    return Painter(artwork).paint
