"""Night on a plan: the darkness itself, and the pale ink that is used over it."""

import math
from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.ui.paint.canvas import Canvas, Mark, bands, opaque
from game.ui.paint.geometry import Bounds
from game.ui.paint.lettering import STYLES, Style
from game.ui.theme import WHITE, Colour

INDIGO: Colour = (0x2B, 0x35, 0x58)
PITCH: Colour = (0x0E, 0x12, 0x24)
SILVER: Colour = (0xC4, 0xCE, 0xE6)
SLATE: Colour = (0x84, 0x92, 0xB8)
NORTH = replace(STYLES["title"], colour=WHITE, halo=PITCH)  # for a compass, before night falls on it

_DUSK: Colour = (0x70, 0x72, 0x82)
_STARLIGHT: Colour = (0x76, 0x8A, 0xC0)
_AIR: Colour = (0x06, 0x08, 0x12)


class _Veil:
    """A tint over the whole tile, which may first drain a share of its colour."""

    bounds: Bounds = (-math.inf, -math.inf, math.inf, math.inf)

    def __init__(self, tint: Colour, drain: float = 0, haze: Colour | None = None) -> None:
        self._tint, self._drain, self._haze = tint, drain, haze

    def paint(self, canvas: Canvas) -> None:
        for band in bands(canvas.sheet):
            if self._drain:
                grey = pygame.transform.grayscale(band)
                grey.set_alpha(round(255 * self._drain))
                band.blit(grey, (0, 0))
            for colour, blend in ((self._tint, pygame.BLEND_RGB_MULT), (self._haze, pygame.BLEND_RGB_ADD)):
                if colour:
                    film = opaque(band.size)
                    film.fill(colour)
                    band.blit(film, (0, 0), special_flags=blend)


def dusk() -> Iterator[Mark]:
    """Darkens the land before anything is stood on it, so that roofs and crowns catch the starlight."""
    yield _Veil(_DUSK)


def nightfall() -> Iterator[Mark]:
    """Turns all that has been painted to indigo and slate, leaving a trace of its own colour."""
    yield _Veil(_STARLIGHT, 0.36, _AIR)


def pale(style: Style) -> Style:
    """A style of lettering as it is on a dark ground."""
    return replace(style, colour=SILVER if style in (STYLES["place"], STYLES["title"]) else SLATE, halo=PITCH)
