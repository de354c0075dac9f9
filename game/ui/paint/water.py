"""Rivers, ditches and ponds, and the bridges over them."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from game.ui.paint.buildings import TIMBER, boards
from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import curve, dashes, grown, paths, polygons, wobble
from game.ui.paint.land import roadway
from game.ui.paint.marks import Lines, Wash, outline, shadow, solid
from game.ui.theme import INK, PAPER, SCRUB, WATER, Colour, mix

Route = tuple[LineString, float]  # a middle line and a breadth

DEEP: Colour = (0x34, 0x68, 0x86)
_PIECE = 40.0


def waters(streams: list[Route], ponds: list[BaseGeometry]) -> Iterator[Mark]:
    """Blue, with lines that echo the banks. All is painted together so that junctions stay open."""
    beds = [roadway(*stream) for stream in streams]
    beds += [shapely.Polygon(curve(part.exterior)).buffer(0) for pond in ponds for part in polygons(pond)]
    bed = wobble(shapely.union_all(beds), 0.16, 14).simplify(0.02)
    yield Wash(bed.buffer(1.6, quad_segs=2), SCRUB, 0.36, soft=2.4, vary=0.35, seed=14)
    yield from _sheets(bed, mix(WATER, PAPER, 0.12))
    for inset, pale, dash in ((0.55, 0.26, 9.0), (1.4, 0.38, 5.0), (2.7, 0.48, 2.5)):
        inner = bed.buffer(-inset, quad_segs=2)
        yield from _sheets(inner, mix(WATER, PAPER, pale))
        for bank in paths(inner):
            yield Lines(dashes(bank, dash / 3, 0.9 * inset), mix(DEEP, WATER, 0.25 + pale), 0.06)
    yield outline(bed, DEEP, 0.12)


def _sheets(shape: BaseGeometry, colour: Colour) -> Iterator[Mark]:
    """Fills a shape in pieces, since a whole river would be traced again for every tile that its bounds touch."""
    for part in polygons(shape):
        x0, y0, x1, y1 = part.bounds
        xs, ys = np.meshgrid(np.arange(x0, x1, _PIECE), np.arange(y0, y1, _PIECE))
        for piece in shapely.intersection(shapely.box(xs, ys, xs + _PIECE, ys + _PIECE).ravel(), part):
            yield from solid(piece, colour)


def bridges(roads: list[Route], streams: list[Route]) -> Iterator[Mark]:
    """Planks and rails wherever a road crosses a stream."""
    banks = shapely.union_all([roadway(line, breadth + 1.8) for line, breadth in streams])
    for line, breadth in roads:
        for crossing in paths(curve(line).intersection(banks)):
            span = LineString([crossing.coords[0], crossing.coords[-1]])
            if span.length > 1:
                deck = span.buffer(breadth / 2 + 0.2, cap_style="flat")
                yield shadow(deck, 0.5, 0.6)
                yield from boards(deck)
                for side in (-1, 1):
                    rail = grown(span.offset_curve(side * (breadth / 2 + 0.2)), 0.2)
                    yield from solid(rail, TIMBER)
                    yield outline(rail, INK, 0.08)
