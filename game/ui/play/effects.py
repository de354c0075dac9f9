"""Gunsmoke, crossed blades and results, as any battle shows them. `progress` runs from 0 to 1."""

import math
from collections.abc import Sequence
from random import Random

from pygame import Vector2

from game.ui import sprites
from game.ui.brush import Brush, Point
from game.ui.laying import lay_smoke
from game.ui.play.camera import Camera
from game.ui.play.marks import LineOfFire, Pill, bearing, stroke
from game.ui.play.playback import LANDS
from game.ui.theme import CARD, INK, VERMILION, WHITE

_PUFFS = ((1.3, 0.76), (1.9, 1.1), (2.6, 1.5))  # how far out and how wide, in firers' widths


def draw_volley(
    brush: Brush, camera: Camera, muzzles: Sequence[Point], aim: Point, progress: float, size: float
) -> None:
    """`size` is a firer's width on the board."""
    if muzzles and progress < 0.75:
        LineOfFire(muzzles[len(muzzles) // 2], aim).draw(brush, camera)
    width = size * camera.scale
    for number, start in enumerate(muzzles):
        age = (progress - 0.3 * Random(number).random()) / 0.7
        if not 0 < age < 1:
            continue
        angle = bearing(start, aim)
        out, at = Vector2(width, 0).rotate(angle), Vector2(camera.to_screen(start))
        for puff, (reach, wide) in enumerate(_PUFFS):
            if age > puff * 0.1:
                x, y = at + out * (reach + 0.6 * age)
                lay_smoke(brush.surface, (x, y), wide * width, number + puff, 0.92 * (1 - age**2))
        if age < 0.22:
            x, y = at + out
            sprites.blit_centred(brush.surface, sprites.flash(max(4, round(width)), round(angle / 15) * 15), (x, y))


def draw_result(brush: Brush, camera: Camera, place: Point, words: str, harm: bool, progress: float) -> None:
    """It rises from the place once the dice have landed."""
    if progress >= LANDS:
        lift = (34 + 22 * (progress - LANDS)) * brush.scale / camera.scale
        Pill((place[0], place[1] - lift), words, VERMILION if harm else CARD).draw(brush, camera)


def draw_steel(brush: Brush, camera: Camera, place: Point, progress: float) -> None:
    """Two blades that swing together."""
    centre, reach = Vector2(camera.to_screen(place)), 26 * brush.scale
    swing = 12 + 33 * math.sin(min(1, progress / LANDS) * math.pi / 2)
    for sign in (1, -1):
        blade = Vector2(0, -reach).rotate(sign * swing)
        guard, hilt = blade.rotate(90) * 0.24, centre - blade * 0.6
        for colour, width in ((INK, 7), (WHITE, 3.5)):
            stroke(brush.surface, colour, centre - blade, centre + blade, width * brush.scale)
            stroke(brush.surface, colour, hilt - guard, hilt + guard, width * brush.scale)
