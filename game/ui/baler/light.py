"""What a side can see by, and what its enemy is known to watch: fans of light on the dark ground."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
import shapely
from pygame import Surface

from game.boards.table import INCH
from game.boards.table.bearings import POINTS
from game.rules.baler.state import OUTDOORS, Kind, Piece
from game.rules.baler.town import Town
from game.ui.baler.layout import Layout
from game.ui.brush import Brush, Point
from game.ui.play.camera import Camera
from game.ui.theme import Colour

Ring = list[Point]
_LAMP = ((1.0, (30, 27, 13)), (0.7, (41, 36, 17)), (0.4, (53, 46, 21)))  # shares of the range of sight
_WATCHED, _WATCHED_EDGE = (30, 2, 0), (120, 34, 22)
_FAR = 200


@lru_cache(maxsize=256)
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


class Light:
    def __init__(self, layout: Layout) -> None:
        def looks(piece: Piece) -> bool:
            return piece.real and piece.unit in layout.musters and not layout.musters[piece.unit].asleep

        pieces, table = layout.pieces.values(), shapely.box(*layout.place((0, 0)), *layout.place(layout.town.size))
        ours = [piece for piece in pieces if layout.is_own(piece) and looks(piece)]
        suspected = layout.terms.sentry not in layout.musters
        theirs = [p for p in pieces if not layout.is_own(p) and (looks(p) or (p.kind is Kind.SENTRY and suspected))]
        watched = shapely.union_all([sight_of(layout, piece) for piece in theirs]).intersection(table)
        self._layers: list[tuple[Colour, Sequence[tuple[Ring, bool]]]] = [(_WATCHED, rings(watched))]
        for share, colour in _LAMP:
            self._layers.append(
                (
                    colour,
                    rings(shapely.union_all([sight_of(layout, each, share) for each in ours]).intersection(table)),
                )
            )
        self._edges = [ring for ring, _ in self._layers[0][1]]

    def draw(self, brush: Brush, camera: Camera, spare: dict[tuple[int, int], Surface]) -> None:
        """`spare` holds a surface that all the lights of a battle take turns to draw on."""
        if not any(shapes for _, shapes in self._layers):
            return
        area = camera.area
        if area.size not in spare:
            spare.clear()
            spare[area.size] = Surface(area.size)
        sheet = spare[area.size]
        sheet.fill((0, 0, 0))
        (left, top), scale, under = camera.origin, camera.scale, (0, 0, 0)
        for number, (colour, shapes) in enumerate(self._layers):
            for ring, hole in shapes:
                pygame.draw.polygon(
                    sheet, under if hole else colour, [((x - left) * scale, (y - top) * scale) for x, y in ring]
                )
            under = colour if number else under
        for ring in self._edges:
            pygame.draw.aalines(
                sheet, _WATCHED_EDGE, True, [((x - left) * scale, (y - top) * scale) for x, y in ring]
            )
        brush.surface.blit(sheet, area, special_flags=pygame.BLEND_RGB_ADD)
