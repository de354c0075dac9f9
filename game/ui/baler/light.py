"""What a side can see by, and what its enemy is known to watch: fans of light on the dark ground."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface, Vector2

from game.boards.table import INCH
from game.boards.table.bearings import POINTS
from game.caching import kept
from game.rules.baler.state import OUTDOORS, Kind, Piece
from game.rules.baler.town import Town
from game.ui.baler.layout import Layout
from game.ui.brush import Brush, Point
from game.ui.play.camera import Camera
from game.ui.play.marks import around
from game.ui.theme import Colour

Ring = list[Point]
_LAMP = ((1.0, (30, 27, 13)), (0.7, (41, 36, 17)), (0.4, (53, 46, 21)))  # shares of the range of sight
_WATCHED, _WATCHED_EDGE = (30, 2, 0), (120, 34, 22)
_DARK = (0, 0, 0)
_FAR = 200


@kept(256)
def _sight(town: Town, eyes: tuple[Point, ...], facing: int, inside: int, reach: float) -> shapely.Geometry:
    outlines = [[town.to_plan(corner) for corner in building.block.outline] for building in town.buildings]
    seen = []
    for x, y in eyes:
        if inside == OUTDOORS:
            turns = [math.tau * (facing / POINTS + step / 48 - 0.25) for step in range(25)]
            fan = shapely.Polygon([(x + reach * math.sin(turn), y - reach * math.cos(turn)) for turn in turns])
        else:
            fan = shapely.Polygon(outlines[inside]).buffer(reach, quad_segs=8)
        near = [each for at, each in enumerate(outlines) if at != inside and fan.intersects(shapely.Polygon(each))]
        shadows = [
            shapely.MultiPoint([*wall, *((x + (a - x) * _FAR, y + (b - y) * _FAR) for a, b in wall)]).convex_hull
            for outline in near
            for wall in pairwise([*outline, outline[0]])
        ]
        seen.append(fan.difference(shapely.union_all(shadows)))
    return shapely.union_all(seen)


def sight_of(layout: Layout, piece: Piece, share: float = 1.0) -> shapely.Geometry:
    """A face-up unit's is drawn from the men at the corners of its ranks."""
    eyes = [layout.place(piece.at)]
    if piece.face_up and not piece.indoors and piece.id in layout.men:
        eyes = [
            (x, y)
            for x, y in shapely.get_coordinates(
                shapely.MultiPoint(layout.figures(piece)).convex_hull.simplify(0.3)
            ).tolist()
        ]
    return _sight(
        layout.town, tuple(dict.fromkeys(eyes)), piece.facing, piece.inside, share * layout.terms.sight / INCH
    )


def rings(area: shapely.Geometry) -> list[tuple[Ring, bool]]:
    """Each outline, and whether it is a hole's."""
    found = []
    for polygon in shapely.get_parts(shapely.simplify(area, 0.02)).tolist():
        for number, ring in enumerate(shapely.get_rings(polygon).tolist()):
            found.append(([(x, y) for x, y in shapely.get_coordinates(ring).tolist()], number > 0))
    return found


class _Shape(NamedTuple):
    points: NDArray[np.float64]
    box: FRect
    colour: Colour


def _shapes(area: shapely.Geometry, colour: Colour, under: Colour) -> list[_Shape]:
    """A hole takes the colour that lies `under`."""
    return [_Shape(np.array(ring), around(ring, 0), under if hole else colour) for ring, hole in rings(area)]


class Light:
    def __init__(self, layout: Layout) -> None:
        def looks(piece: Piece) -> bool:
            return piece.real and piece.unit in layout.musters and not layout.musters[piece.unit].asleep

        pieces, table = layout.pieces.values(), shapely.box(*layout.place((0, 0)), *layout.place(layout.town.size))
        ours = [piece for piece in pieces if layout.is_own(piece) and looks(piece)]
        suspected = layout.terms.sentry not in layout.musters
        theirs = [p for p in pieces if not layout.is_own(p) and (looks(p) or (p.kind is Kind.SENTRY and suspected))]
        watched = shapely.union_all([sight_of(layout, piece) for piece in theirs]).intersection(table)
        self._watched = _shapes(watched, _WATCHED, _DARK)
        self._shapes, under = list(self._watched), _DARK
        for share, colour in _LAMP:
            lit = shapely.union_all([sight_of(layout, piece, share) for piece in ours]).intersection(table)
            self._shapes += _shapes(lit, colour, under)
            under = colour

    def draw(self, brush: Brush, camera: Camera, spare: dict[tuple[int, int], Surface]) -> None:
        """`spare` holds a surface that all the lights of a battle take turns to draw on."""
        area, seen = camera.area, camera.seen.inflate(1, 1)
        shapes = [shape for shape in self._shapes if shape.box.inflate(0.1, 0.1).colliderect(seen)]
        if not shapes:
            return
        if area.size not in spare:
            spare.clear()
            spare[area.size] = Surface(area.size)
        sheet, box = spare[area.size], shapes[0].box.unionall([shape.box for shape in shapes])
        lit = Rect(camera.to_screen(box.topleft), Vector2(box.size) * camera.scale).inflate(8, 8).clip(area)
        part = lit.move(-area.x, -area.y)
        sheet.fill(_DARK, part)
        for shape in shapes:
            pygame.draw.polygon(sheet, shape.colour, ((shape.points - camera.origin) * camera.scale).tolist())
        for shape in self._watched:
            pygame.draw.aalines(
                sheet, _WATCHED_EDGE, True, ((shape.points - camera.origin) * camera.scale).tolist()
            )
        brush.surface.blit(sheet, lit, part, pygame.BLEND_RGB_ADD)
