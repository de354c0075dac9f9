"""The high-contrast palette: a black frame, white cards, and lettering that stands out from whatever it is on."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.theme import BLACK, BRASS, CARD, CLOTH, INK, SEPIA, Colour, mix

LEAST_CONTRAST = 7.0  # WCAG's highest grade for text
_JET, _SNOW = (0, 0, 0), (255, 255, 255)
_PALETTE = {CARD: _SNOW, CLOTH: _JET, INK: _JET, BLACK: _JET, SEPIA: (0x40, 0x2C, 0x18), BRASS: (0xD9, 0xA4, 0x20)}


def stark(colour: Colour) -> Colour:
    return _PALETTE.get(colour, colour)


def sharpen(ground: Surface, *, night: bool) -> Surface:
    """With half its colour and half as much contrast again: lettering and walls stand out, and so do the pieces."""
    grey, tint = pygame.transform.grayscale(ground), ground.copy()
    tint.fill((128,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    grey.fill((22 if night else 76,) * 3, special_flags=pygame.BLEND_RGB_SUB)
    grey.blit(tint, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return grey


def contrast(one: Colour, other: Colour) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def luminance(colour: Colour) -> float:
    red, green, blue = (part / 3294 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=512)
def legible(ink: Colour, under: Colour) -> Colour:
    """The ink, taken towards black or white until it stands well out. It keeps what it can of its hue."""
    extreme = max((_JET, _SNOW), key=lambda each: contrast(each, under))
    shades = (mix(stark(ink), extreme, step / 10) for step in range(10))
    return next((shade for shade in shades if contrast(shade, under) >= LEAST_CONTRAST + 2), extreme)
