"""Small plans, and ways to look at what is painted from them."""

from contextlib import closing

import pygame

from game.boards.plan import Plan, Shape
from game.ui.paint import scenery
from game.ui.paint.canvas import opaque
from game.ui.paint.ground import Ground
from game.ui.paint.painter import Painter

SQUARE = ((1, 1), (9, 1), (9, 7), (1, 7))
VIEW = (300, 280), (-1.0, -1.0), 24.0


def thing(kind, form="polygon", points=SQUARE, **properties):
    return Shape("Things", 7, "", kind, form, points, properties)


def field(*shapes):
    return scenery.compose(Plan(10, 8, shapes))


def painted(artwork, area=(0, 0, 80, 64), scale=8):
    """Some pixels, painted in this process with nothing left out."""
    area = pygame.Rect(area)
    painting = Painter(artwork).paint(area, scale)
    assert painting.faults == ()
    surface = opaque(area.size)
    surface.get_buffer().write(painting.pixels)
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def final(ground, view=VIEW):
    size, origin, scale = view
    surface = opaque(size)
    ground.finish(size, origin, scale)
    ground.draw(surface, surface.get_rect(), origin, scale)
    return pixels(surface)


def shown(artwork, cache=None):
    with closing(Ground(artwork, cache)) as ground:
        return final(ground)
