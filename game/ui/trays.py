"""Many figures shown as one piece: the second side's green tray with its count, and the first side's navy round."""

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.brush import Brush, Point, Style
from game.ui.theme import BLACK, GOLD, GREEN, INK, NAVY, WHITE, Face, mix


def bare_tray(size: Point, margin: int, cut: float, *, selected: bool = False, pale: bool = False) -> Surface:
    """With corners cut by `cut`, and a clear `margin` for what will overhang. All are in pixels."""
    sprite = Surface((round(size[0]) + 2 * margin, round(size[1]) + 2 * margin), pygame.SRCALPHA)
    centre, rim = Vector2(sprite.size) / 2, max(1.5, cut / 6)
    layers: list[tuple[tuple[int, ...], float, float]] = [((*BLACK, 50), 1, rim * 1.6)]
    layers += [(BLACK, 2 * rim + 2.5, 0), (GOLD, 2 * rim + 1, 0)] if selected else []
    layers += [(BLACK, 1, 0), (WHITE, 0, 0), (mix(GREEN, WHITE, 0.4 * pale), -rim, 0)]
    for colour, grown, shift in layers:
        x, y, corner = size[0] / 2 + grown, size[1] / 2 + grown, cut + grown * 0.6
        quarter = [(x, y - corner), (x - corner, y)]
        half = quarter + [(-across, down) for across, down in reversed(quarter)]
        corners = [centre + Vector2(shift) + Vector2(point) * sign for sign in (1, -1) for point in half]
        pygame.draw.polygon(sprite, colour, corners)
        pygame.draw.aalines(sprite, colour, True, corners)
    return sprite


def draw_count(brush: Brush, edge: Point, outwards: Point, men: int, words: str = "", size: float = 20) -> None:
    """A badge that hangs from a place on a tray's edge."""
    figure, aside = Style(Face.BOLD, size, mix(GREEN, INK, 0.5)), Style(Face.ITALIC, 15)
    wide, pad = brush.measure(str(men), figure), size * 0.35
    badge = FRect(0, 0, wide + 2 * pad + (brush.measure(words, aside) + 4 if words else 0), size * 1.25)
    badge.center = edge[0] + outwards[0] * (badge.w / 2 - 5), edge[1] + outwards[1] * (badge.h / 2 - 5)
    brush.plate(badge.inflate(3, 3), WHITE, None, 6)
    brush.plate(badge, WHITE, GREEN, 5, 2)
    brush.text(str(men), (badge.left + pad, badge.centery), figure)
    brush.text(words, (badge.left + pad + 4 + wide, badge.centery), aside)


def draw_company(brush: Brush, centre: Point, men: int, selected: bool) -> None:
    if selected:
        brush.disc(centre, 20, GOLD, BLACK)
    brush.disc(centre, 16, WHITE, BLACK)
    brush.disc(centre, 13.5, NAVY)
    brush.text(str(men), centre, Style(Face.BOLD, 18, WHITE), "centre")
