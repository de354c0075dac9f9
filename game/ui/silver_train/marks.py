"""Highlights in the jungle: where figures would stand, where men get lost, and what a group's fire can reach."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.boards.table import INCH, hundredths
from game.caching import kept
from game.rules.silver_train.forest import Trail
from game.rules.silver_train.state import Figure
from game.rules.silver_train.terms import Terms
from game.ui.brush import Brush, Point
from game.ui.play.camera import Camera
from game.ui.play.marks import Underlay
from game.ui.silver_train.layout import Layout
from game.ui.silver_train.pieces import Painter
from game.ui.theme import BLACK, CARD, VERMILION, WHITE, mix

_HATCH = 3 * INCH // 2
_RAYS, _HALVINGS = 48, 6
_HATCH_INK = mix(CARD, WHITE, 0.5)
_FIRE_INK, _FAINT_FIRE_INK = mix(VERMILION, WHITE, 0.3), mix(VERMILION, WHITE, 0.1)
Lines = list[list[Point]]


@dataclass(frozen=True)
class Ghosts(Underlay):
    layout: Layout
    figures: Sequence[Figure]

    def draw(self, brush: Brush, camera: Camera) -> None:
        painter = Painter(brush, camera, self.layout)
        for figure in self.figures:
            painter.lay(painter.sprite(figure), figure, 0.55)


@dataclass(frozen=True)
class LostGround(Underlay):
    """Hatched (ST-12)."""

    terms: Terms

    def draw(self, brush: Brush, camera: Camera) -> None:
        edges, hatching = _lost_ground(self.terms)
        for line in hatching:
            pygame.draw.aaline(brush.surface, _HATCH_INK, camera.to_screen(line[0]), camera.to_screen(line[-1]))
        for edge in edges:
            pygame.draw.lines(brush.surface, _HATCH_INK, False, list(map(camera.to_screen, edge)), brush.thick(2))


class FieldOfFire(Underlay):
    """The edge of the ground that some shooters' range and sight reach, on their own side of the main trail."""

    def __init__(self, terms: Terms, men: Sequence[Figure], *, bold: bool) -> None:
        fields = [_field(terms, man) for man in men if terms.kits[man.id].range and not man.waiting]
        self._edges, self._bold = _lines(terms, shapely.union_all(fields).simplify(8).boundary), bold

    def draw(self, brush: Brush, camera: Camera) -> None:
        for edge in self._edges:
            points = list(map(camera.to_screen, edge))
            if self._bold:
                pygame.draw.lines(brush.surface, mix(BLACK, VERMILION, 0.3), False, points, brush.thick(5))
                pygame.draw.lines(brush.surface, _FIRE_INK, False, points, brush.thick(2.5))
            else:
                pygame.draw.lines(brush.surface, _FAINT_FIRE_INK, False, points, brush.thick(2))


def _lines(terms: Terms, shape: BaseGeometry | None) -> Lines:
    parts = shapely.get_parts(shape) if shape else ()
    found = [[terms.forest.to_plan((x, y)) for x, y in shapely.get_coordinates(part).tolist()] for part in parts]
    return [line for line in found if len(line) > 1]


def _strip(trail: Trail, beyond: float = 0) -> BaseGeometry:
    return shapely.LineString(trail.line).buffer(trail.breadth / 2 + beyond, quad_segs=4)


@kept(1)
def _lost_ground(terms: Terms) -> tuple[Lines, Lines]:
    forest, (width, height) = terms.forest, terms.forest.size
    safe = [_strip(trail, hundredths(terms.tables.lost_beyond) * trail.major) for trail in forest.trails]
    lost = shapely.box(0, 0, width, height).difference(shapely.union_all(safe))
    slants = shapely.MultiLineString([((x, height), (x + height, 0)) for x in range(-height, width, _HATCH)])
    return _lines(terms, lost.boundary), _lines(terms, slants.intersection(lost))


@kept(1)
def _banks(terms: Terms) -> list[BaseGeometry]:
    """The table on each side of the main trail."""
    return list(shapely.get_parts(shapely.box(0, 0, *terms.forest.size).difference(_strip(terms.forest.main))))


def _field(terms: Terms, man: Figure) -> BaseGeometry:
    return _field_from(terms, man.at, terms.kits[man.id].range)


@kept(256)
def _field_from(terms: Terms, spot: tuple[int, int], reach: int) -> BaseGeometry:
    turns = np.linspace(0, 2 * np.pi, _RAYS, endpoint=False)
    ways, starts = np.stack((np.cos(turns), np.sin(turns)), axis=1), np.broadcast_to(spot, (_RAYS, 2))
    near, far = np.full(_RAYS, float(min(reach, terms.jungle_sight))), np.full(_RAYS, float(reach))
    for _ in range(_HALVINGS * (reach > terms.jungle_sight)):
        middle = (near + far) / 2
        trail = terms.forest.ways.covered(starts, (starts + ways * middle[:, None]).astype(np.int64))
        clear = middle - trail <= terms.jungle_sight
        near, far = np.where(clear, middle, near), np.where(clear, far, middle)
    field = shapely.Polygon(starts + ways * near[:, None]).intersection(shapely.box(0, 0, *terms.forest.size))
    beyond = [bank for bank in _banks(terms) if not bank.contains(shapely.Point(spot))]
    return field if len(beyond) == len(_banks(terms)) else field.difference(shapely.union_all(beyond))
