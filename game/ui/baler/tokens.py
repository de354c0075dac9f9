"""Face-down markers, and what lies on the ground. `size` is an inch in pixels, and side 0 is the Spanish."""

import math
from functools import lru_cache

import pygame
import shapely

from game.boards.plan import Point
from game.ui.paint.geometry import dashes
from game.ui.paint.night import PITCH
from game.ui.sprites import SKIN, STEEL, WOOD, Pen, cut_square, lying
from game.ui.theme import BLACK, GOLD, GREEN, NAVY, VERMILION, WHITE, Colour, Face, font, mix

FACES = ("unknown", "dummy", "real")

RIM: Colour = (0xB4, 0xCC, 0xF0)
RAYADILLO: Colour = (0xC4, 0xD8, 0xF0)
STRAW: Colour = (0xE8, 0xD0, 0x8C)
SALAKOT: Colour = (0x84, 0x54, 0x2C)

_CARD, _COUNTER = (1.5, 2.2), (1.3, 1.3)  # inches across and down
_FIELDS = mix(NAVY, (0x2C, 0x50, 0x9C), 0.6), mix(GREEN, (0x30, 0x90, 0x60), 0.3)
_MOST_SHOWN = 3


@lru_cache(maxsize=256)
def marker(size: int, side: int, lone: bool, face: str, *, selected: bool = False) -> pygame.Surface:
    """A card for a unit or a counter for a lone man: an enemy's back, one's own dummy, or one's own men."""
    if face not in FACES:
        raise ValueError(f'no face of a marker is called "{face}"')
    across, down = _COUNTER if lone else _CARD
    pen, rim, field = Pen(size, (across + 0.5, down + 0.5)), WHITE if side else RIM, _FIELDS[side]
    if selected:
        pen.shape(_outline(side, lone, -0.44), BLACK, edged=False)
        pen.shape(_outline(side, lone, -0.33), GOLD, edged=False)
    if face == "dummy":
        pen.shape(_outline(side, lone, 0), mix(field, PITCH, 0.72), edged=False)
        pen.limbs(_dashed(_outline(side, lone, 0.1)), 0.15, rim, edged=False)
        _emblem(pen, lone, mix(rim, field, 0.45), hollow=mix(field, PITCH, 0.72))
        return _ghostly(pen.sprite(shadow=0), selected)
    pen.shape(_outline(side, lone, 0), rim)
    pen.shape(_outline(side, lone, 0.3 if side else 0.2), field, edged=False)
    if face == "real":
        _emblem(pen, lone, WHITE)
        return pen.sprite(shadow=0.7)
    if not lone:
        _diaper(pen, mix(field, rim, 0.42))
        pen.oval((0, 0), (0.85, 1.15), mix(field, PITCH, 0.45), edged=False)
    sprite = pen.sprite(shadow=0.7)
    query = font(Face.BOLD, round(size * (1.05 if lone else 1.25))).render("?", True, WHITE)
    query = query.subsurface(query.get_bounding_rect())
    sprite.blit(query, query.get_rect(center=sprite.get_rect().center))
    return sprite


@lru_cache(maxsize=128)
def litter(size: int, rifles: int, wounded: int, side: int) -> pygame.Surface:
    """Wounded men and rifles left lying: up to three of each."""
    pen = Pen(size, 2.2)
    men, arms = min(wounded, _MOST_SHOWN), min(rifles, _MOST_SHOWN)
    coat = WHITE if side else RAYADILLO
    for number in range(arms):
        pen.face((-35, -145, -90)[number] if not men else 8 * number - 8)
        rifle(pen, (0, 0.75 + 0.3 * number if men else 0), 1.25, mix(WOOD, WHITE, 0.25))
    for number in range(men):
        pen.face((-20, -70, 215)[number])
        lying(pen, coat, coat, SKIN, number)
    if men:
        pen.disc((0, 0), 0.26, VERMILION, edged=False)
    return pen.sprite(shadow=0.6)


@lru_cache(maxsize=32)
def flash_token(size: int) -> pygame.Surface:
    """The flash of a muzzle, seen in the dark."""
    pen = Pen(size, 1.9, edge=VERMILION)
    pen.star((0, 0), 1.15, (0xF0, 0x8C, 0x24), rays=8)
    pen.face(22.5)
    pen.star((0, 0), 0.8, GOLD, rays=8, edged=False)
    pen.disc((0, 0), 0.3, WHITE, edged=False)
    burst = pen.sprite(shadow=0)
    glow = pygame.Surface(burst.get_size(), pygame.SRCALPHA)
    for radius in range(size, 0, -1):
        pygame.draw.circle(glow, (*GOLD, round(210 * (1 - radius / size) ** 1.4)), glow.get_rect().center, radius)
    glow.blit(burst, (0, 0))
    return glow


def rifle(pen: Pen, centre: Point, half: float, stock: Colour) -> None:
    """A rifle from the side, with its muzzle forwards."""
    x, y = centre
    pen.limb([(x, y - 0.04), (x + half, y - 0.04)], 0.13, STEEL)
    wood = [(-1, -0.1), (-0.5, -0.09), (0.5, -0.11), (0.5, 0.08), (-0.45, 0.13), (-1, 0.3)]
    pen.shape([(x + along * half, y + down * 1.25) for along, down in wood], stock)


def _outline(side: int, lone: bool, inset: float) -> list[Point]:
    """Round or with rounded corners for the first side, and with cut corners for the second."""
    across, down = (half - inset for half in (_COUNTER if lone else _CARD))
    if side and lone:
        return cut_square(across * 0.96)
    radius = across if lone else 0.6 - inset * (0.6 if side else 1)
    steps, points = 1 if side else 7, []
    for quarter, (east, south) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        for step in range(steps + 1):
            turn = (quarter + step / steps) * math.pi / 2
            x, y = east * (across - radius), south * (down - radius)
            points.append((x + radius * math.cos(turn), y + radius * math.sin(turn)))
    return points


def _dashed(outline: list[Point]) -> list[list[Point]]:
    ring = shapely.LinearRing(outline)
    return [[(x0, y0), (x1, y1)] for (x0, y0), (x1, y1) in dashes(ring, 0.36, 0.42).tolist()]


def _emblem(pen: Pen, lone: bool, colour: Colour, hollow: Colour | None = None) -> None:
    """A man's head and shoulders, or three men's."""
    places = [(0.0, 0.0, 1.0)] if lone else [(-0.5, -0.62, 0.74), (0.5, -0.62, 0.74), (0.0, 0.5, 1.15)]
    for x, y, scale in places:
        for fill, inset in [(colour, 0.0), *([(hollow, 0.13)] if hollow else [])]:
            turns = [math.pi * step / 10 for step in range(11)]
            wide, high, foot = 0.64 * scale - inset * 1.2, 0.62 * scale - inset * 2, y + 0.62 * scale - inset
            pen.shape([(x + wide * math.cos(t), foot - high * math.sin(t)) for t in turns], fill, edged=False)
            pen.disc((x, y - 0.38 * scale), 0.33 * scale - inset, fill, edged=False)


def _diaper(pen: Pen, colour: Colour) -> None:
    """The lozenges on the back of a card."""
    for row in range(-4, 5):
        for column in range(-2, 3):
            x, y = column * 0.42, row * 0.38
            if (row + column) % 2:
                pen.shape([(x - 0.26, y), (x, y - 0.26), (x + 0.26, y), (x, y + 0.26)], colour, edged=False)


def _ghostly(sprite: pygame.Surface, selected: bool) -> pygame.Surface:
    sprite.fill((255, 255, 255, 255 if selected else 205), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
