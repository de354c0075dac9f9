"""Paints tiles of an artwork. `serve` does so in a process of its own, for a studio."""

import pickle
import sys
import traceback

import numpy as np
import pygame

from game.ui.paint.artwork import Artwork
from game.ui.paint.canvas import Canvas


class Painter:
    def __init__(self, artwork: Artwork) -> None:
        self._marks = [
            mark for motif in sorted(artwork.motifs, key=lambda each: each.depth) for mark in motif.marks()
        ]
        self._bounds = np.array([mark.bounds for mark in self._marks]).reshape(-1, 4).T

    def paint(self, area: pygame.Rect, scale: float) -> pygame.Surface:
        """The pixels `area` of the whole board at `scale` pixels a unit."""
        canvas = Canvas(area, scale)
        x0, y0, x1, y1 = canvas.bounds
        left, top, right, bottom = self._bounds
        for number in np.flatnonzero((right > x0) & (left < x1) & (bottom > y0) & (top < y1)):
            self._marks[number].paint(canvas)
        return canvas.finish()


def serve() -> None:
    """Reads an artwork, then answers each area and scale with the bytes of its pixels, or a failure with its text."""
    orders, answers = sys.stdin.buffer, sys.stdout.buffer
    try:
        painter = Painter(pickle.load(orders))
        while True:
            area, scale = pickle.load(orders)
            pickle.dump(painter.paint(area, scale).get_buffer().raw, answers)
            answers.flush()
    except (EOFError, BrokenPipeError):
        return
    except Exception:
        pickle.dump(traceback.format_exc(), answers)
        answers.flush()
