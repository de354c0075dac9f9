"""Makes the menu's backdrop: `python -m game.ui.camerone.title assets/title.jpg`.

The scene is staged on the shipped map, in its board units.
"""

import argparse
import math
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pygame

from game.boards.plan import Plan, Point
from game.storage.folders import shipped
from game.storage.tiled import read_plan
from game.ui import sprites
from game.ui.camerone import figures, fixtures
from game.ui.camerone.ground import artwork
from game.ui.camerone.motifs.sections import borders
from game.ui.paint.artwork import Artwork, Depth
from game.ui.paint.ground import Ground
from game.ui.theme import GREEN, VERMILION, WHITE

SIZE = (1920, 1080)
_CENTRE = (30.5, 74.5)
_SCALE = 16.5
_TILT = 9.0  # degrees anticlockwise
_FINE = 1.5  # the scene is drawn this much too large, so that tilting it blurs nothing
_MAN = 2.75
_WIND = -35.0

# From, to, how many, and their facing.
_GARRISON: tuple[tuple[Point, Point, int, int], ...] = (
    ((32.9, 36), (32.9, 42.5), 3, 180),
    ((33.6, 47), (33.6, 53.4), 3, 180),
    ((32.9, 58.4), (32.9, 58.4), 1, 180),
    ((33.2, 66), (33.2, 73.6), 3, 180),
    ((35, 86.8), (50, 86.8), 4, 90),
    ((57.4, 87), (60.8, 87), 2, 90),
    ((62.6, 83), (73.4, 83), 4, 90),
    ((77, 87), (84.5, 87), 3, 90),
    ((86.4, 73), (86.4, 79.6), 3, 0),
)
# Where the head of a column stands, its facing, files, ranks and arm.
_ASSAULT: tuple[tuple[Point, int, int, int, str], ...] = (
    ((24.4, 51.4), -4, 5, 6, "foot"),
    ((20.5, 71), -8, 6, 2, "dismounted"),
    ((66, 93), -90, 5, 6, "foot"),
    ((46, 101), -86, 6, 2, "dismounted"),
    ((80, 104), -118, 4, 4, "foot"),
    ((28.4, 99.6), 22, 4, 3, "mounted"),
)
_FALLEN = ((26.5, 61), (26, 41.5), (25.6, 80), (54, 94.5), (56, 98), (77.5, 94), (37, 94.4))


class _Stage:
    """The part of the board that the tilted picture needs, and the things that are laid on it."""

    def __init__(self, picture: Artwork) -> None:
        self.random = Random(1863)
        self.scale = _SCALE * _FINE
        self.man = round(_MAN * self.scale)
        cos, sin = math.cos(math.radians(_TILT)), math.sin(math.radians(_TILT))
        sides = SIZE[0] * cos + SIZE[1] * sin, SIZE[0] * sin + SIZE[1] * cos
        self.surface = pygame.Surface([side * _FINE + 8 for side in sides], depth=32)
        area = self.surface.get_rect()
        self._origin = _CENTRE[0] - area.centerx / self.scale, _CENTRE[1] - area.centery / self.scale
        self._shots: list[tuple[Point, float, bool]] = []
        ground = Ground(picture, None)
        ground.finish(area.size, self._origin, self.scale)
        ground.draw(self.surface, area, self._origin, self.scale)
        ground.close()

    def lay(self, sprite: pygame.Surface, spot: Point, opacity: float = 1) -> None:
        sprite = sprite.copy()
        sprite.set_alpha(round(255 * opacity))
        centre = (spot[0] - self._origin[0]) * self.scale, (spot[1] - self._origin[1]) * self.scale
        self.surface.blit(sprite, sprite.get_rect(center=centre))

    def fire(self, spot: Point, facing: float) -> None:
        """A man has just fired, or is firing now. The smoke is drawn later, over everybody."""
        self._shots.append((_step(spot, facing, _MAN * 1.05, 0.2), facing, self.random.random() < 0.6))

    def powder(self) -> None:
        for muzzle, facing, flashing in self._shots:
            for puff in range(4, -1, -1):
                spot = _step(_step(muzzle, facing, flashing + 0.3 + puff * 0.62), _WIND, puff**2 * 0.07)
                self.puff(spot, 0.9 + puff * 0.5, 0.9 - puff * 0.14)
        for muzzle, facing, flashing in self._shots:
            if flashing:
                self.lay(sprites.flash(self.man, round(facing)), muzzle)

    def puff(self, spot: Point, width: float, opacity: float, grey: int = 255) -> None:
        cloud = sprites.smoke(round(width * self.scale), self.random.randrange(12)).copy()
        shade = cloud.copy()
        shade.fill((70, 55, 70), special_flags=pygame.BLEND_RGB_MULT)
        cloud.fill((grey, grey, grey), special_flags=pygame.BLEND_RGB_MULT)
        self.lay(shade, _step(spot, 50, width * 0.22), opacity * 0.2)
        self.lay(cloud, spot, opacity)

    def tilted(self) -> pygame.Surface:
        turned = pygame.transform.rotozoom(self.surface, _TILT, 1)
        frame = pygame.Rect(0, 0, SIZE[0] * _FINE, SIZE[1] * _FINE)
        frame.center = turned.get_rect().center
        return pygame.transform.smoothscale(turned.subsurface(frame), SIZE)


def backdrop(plan: Plan) -> pygame.Surface:
    stage = _Stage(_unlettered(plan))
    for number, spot in enumerate(_FALLEN):
        stage.lay(sprites.fallen(stage.man, stage.random.randrange(360), number), spot)
    _garrison(stage)
    _assault(stage)
    _blaze(stage, (35, 80.4))
    stage.powder()
    picture = stage.tilted()
    _evening(picture)
    return picture


def _unlettered(plan: Plan) -> Artwork:
    """The ground without the marks of the game."""
    shapes = tuple(shape for shape in plan.shapes if shape.kind not in ("card", "cartouche", "compass"))
    whole = artwork(replace(plan, shapes=shapes))
    kept = [each for each in whole.motifs if each.depth < Depth.CARD and each.marks.func is not borders]
    return Artwork(whole.bounds, tuple(kept))


def _garrison(stage: _Stage) -> None:
    random = stage.random
    spot: Point
    stage.lay(fixtures.barricade(round(8 * stage.scale), 90), (30, 50))
    for spot, dead in (((39, 58), True), ((76, 77), True), ((46, 82.4), False), ((56, 74), False)):
        stage.lay(figures.casualty(stage.man, random.randrange(360), dead=dead), spot)
    for start, end, count, facing in _GARRISON:
        for x, y in np.linspace(start, end, count).tolist():
            spot, aim = (x + random.gauss(0, 0.18), y + random.gauss(0, 0.18)), facing + random.randint(-12, 12)
            stage.lay(figures.legionnaire(stage.man, aim), spot)
            if random.random() < 0.7:
                stage.fire(spot, aim)
    stage.lay(figures.legionnaire(stage.man, 80, officer=True), (66.5, 76.5))
    stage.lay(figures.legionnaire(stage.man, 175, officer=True), (48.6, 53.4))
    for spot, facing in (((63, 73), 80), ((69.6, 72.4), 95), ((66, 69.6), 88), ((44, 49), 170), ((45, 56), 195)):
        stage.lay(figures.legionnaire(stage.man, facing), spot)


def _assault(stage: _Stage) -> None:
    random = stage.random
    for head, facing, files, ranks, arm in _ASSAULT:
        depth, width = (7.2, 3.7) if arm == "mounted" else (2.9, 2.7)
        for rank in range(ranks):
            for file in range(files):
                aside = (file - (files - 1) / 2 + rank % 2 * 0.4) * (width + rank * 0.14) + random.gauss(0, 0.22)
                spot = _step(head, facing, -rank * depth - abs(aside) * 0.2 + random.gauss(0, 0.3), aside)
                aim = facing + random.randint(-10, 10)
                size = round(stage.man * (1.15 if arm == "mounted" else 0.95))
                stage.lay(figures.mexican(size, aim, arm, random.randrange(12)), spot)
                if arm == "dismounted" and rank == 0 and random.random() < 0.7:
                    stage.fire(spot, aim)
        if ranks == 6:
            stage.lay(_tricolour(stage.man * 2), _step(head, facing, -2 * depth))


def _tricolour(size: int) -> pygame.Surface:
    pen = sprites.Pen(size, 1.9, 4)
    for band, colour in enumerate((GREEN, WHITE, VERMILION)):
        ripple = [(x, 0.08 * math.sin(x * 5)) for x in np.linspace(band * 0.5, band * 0.5 + 0.5, 6).tolist()]
        pen.shape([(x, y - 1.5) for x, y in ripple] + [(x, y - 0.6) for x, y in reversed(ripple)], colour)
    pen.limb([(0, -1.6), (0, 0.1)], 0.07, sprites.WOOD)
    return pen.sprite()


def _blaze(stage: _Stage, foot: Point) -> None:
    for puff in range(16, 0, -1):
        spot = _step(foot, _WIND - 12, 1 + puff * 1.25, stage.random.gauss(0, 0.1 * puff))
        stage.puff(spot, 2.6 + puff * 0.42, 0.7 - puff * 0.035, 165 + puff * 5)
    for frame, (aside, width) in enumerate(((-2.4, 2.4), (2.2, 2.2), (0, 3.4))):
        stage.lay(sprites.flame(round(width * stage.scale), frame * 2), _step(foot, 10, aside))


def _evening(picture: pygame.Surface) -> None:
    """Warm light on the fight, falling off towards the edges and the menu's side."""
    x, y = np.linspace(0, 1, SIZE[0])[:, None], np.linspace(0, 1, SIZE[1])[None, :]
    dusk = np.clip(np.hypot((x - 0.66) * 1.45, (y - 0.55) * 1.05) - 0.32, 0, 1) ** 1.5
    pixels = pygame.surfarray.pixels3d(picture)
    pixels[:] = pixels * np.array([1.0, 0.98, 0.94]) * np.array([0.5, 0.38, 0.32]) ** dusk[..., None]


def _step(spot: Point, facing: float, forwards: float, right: float = 0) -> Point:
    cos, sin = math.cos(math.radians(facing)), math.sin(math.radians(facing))
    return spot[0] + forwards * cos - right * sin, spot[1] + forwards * sin + right * cos


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Paints the menu's backdrop.")
    parser.add_argument("picture", type=Path, help="the JPEG file to write")
    file = parser.parse_args().picture
    pygame.image.save(backdrop(read_plan(shipped("maps", "camerone.tmx"))), file)
