"""The furniture of the sheet: its border, cards, the cartouche and the compass."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.boards.plan import Point
from game.ui.paint.canvas import Mark
from game.ui.paint.geometry import grown, heading, joined, pairs
from game.ui.paint.lettering import STYLES, Style, Words
from game.ui.paint.marks import Dots, Fill, Lines, Wash, outline, shadow, solid
from game.ui.theme import CARD, EARTH, GOLD, INK, PAPER, SEPIA, VERMILION, WHITE, Face, mix

MARGIN = 3.0  # of bare paper round the map


@dataclass(frozen=True, slots=True)
class Legend:
    """What a cartouche says. Its scale bar is `length` board units long, and is left out if that is 0."""

    above: str
    title: str
    below: str
    length: int
    unit: str
    fineness: float = 1


def margin(sheet: BaseGeometry) -> Iterator[Mark]:
    """Bare, browned paper round the map, behind a double rule."""
    whole = grown(sheet, MARGIN + 2)
    yield from solid(whole.difference(sheet), PAPER)
    yield Wash(whole.difference(grown(sheet, -1.5)), EARTH, 0.3, soft=4, vary=0.3)
    yield outline(sheet, INK, 0.13)
    yield from solid(grown(sheet, 1.05).difference(grown(sheet, 0.7)), INK)


def table(shape: BaseGeometry, sheet: BaseGeometry, inch: float) -> Iterator[Mark]:
    """The edge of a table, chequered in inches. What lies beyond it is a shade darker."""
    yield Wash(grown(sheet, 6).difference(shape), mix(SEPIA, PAPER, 0.45), 0.15, soft=1.0, vary=0)
    band = grown(shape, 0.5 * inch).difference(shape)
    yield from solid(grown(shape, 0.9 * inch).difference(shape), CARD)
    for side in joined(shapely.get_coordinates(shapely.orient_polygons(shape))):
        length = math.dist(*side)
        run = (side[1] - side[0]) / (length or 1)
        out = np.array([run[1], -run[0]]) * 0.5 * inch
        starts = np.arange(0, length - 0.01, 2 * inch)[:, None]
        near, far = side[0] + starts * run, side[0] + np.minimum(starts + inch, length) * run
        yield Fill(np.stack([near, far, far + out, near + out], axis=1), INK)
    yield outline(band, INK, 0.14)
    yield outline(grown(shape, 0.9 * inch), INK, 0.22)


def crosses(ground: BaseGeometry, corner: Point, pitch: float) -> Iterator[Mark]:
    """A surveyor's cross at every `pitch` from a corner."""
    _, _, right, bottom = ground.bounds
    xs, ys = np.arange(corner[0] + pitch, right, pitch), np.arange(corner[1] + pitch, bottom, pitch)
    spots = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    spots = spots[shapely.contains_xy(ground, spots[:, 0], spots[:, 1])]
    for arm in np.eye(2) * 0.62:
        yield Lines(pairs(spots - arm, spots + arm), mix(SEPIA, INK, 0.2), 0.11)


def card(shape: BaseGeometry, title: str) -> Iterator[Mark]:
    """A ruled card laid on the map, with a heading if it has a title."""
    yield shadow(shape, 0.7, 0.7)
    yield from solid(shape, CARD)
    yield Wash(shape.difference(grown(shape, -1.2)), EARTH, 0.13, soft=1.0, vary=0.3)
    yield outline(shape, INK, 0.22)
    yield outline(grown(shape, -0.7), SEPIA, 0.09)
    if title:
        x0, y0, x1, _ = shape.bounds
        middle = (x0 + x1) / 2
        yield Words(title, STYLES["place"], (middle, y0 + 3.9), 3.5, (x1 - x0) * 0.85)
        yield from _flourish(middle, y0 + 6.7, (x1 - x0) * 0.2)


def cartouche(shape: BaseGeometry, legend: Legend) -> Iterator[Mark]:
    x0, y0, x1, y1 = shape.bounds
    middle, room = (x0 + x1) / 2, (x1 - x0) * 0.86
    line = (y1 - y0) / (20 if legend.length else 14.5)
    yield from card(shape, "")
    yield Words(legend.above, STYLES["place"], (middle, y0 + 3.5 * line), 2.4 * line, room)
    yield Words(legend.title, STYLES["title"], (middle, y0 + 7.3 * line), 3.8 * line, room)
    yield Words(legend.below, STYLES["note"], (middle, y0 + 11 * line), 2.3 * line, room)
    if legend.length:
        yield from _scale_bar(legend, middle - 2.8 * line, y0 + 16.3 * line, line)


def compass(shape: BaseGeometry, radius: float, north: Style) -> Iterator[Mark]:
    """A rose of sixteen points, with north in red."""
    middle = shape.centroid
    centre = np.array([middle.x, middle.y])
    yield from solid(middle.buffer(radius * 0.72), mix(PAPER, EARTH, 0.08))
    for share, width in ((0.72, 0.16), (0.63, 0.08), (0.3, 0.06)):
        yield outline(middle.buffer(radius * share), INK, width)
    ticks = heading(np.arange(64) * math.tau / 64) * radius
    yield Lines(pairs(centre + ticks * 0.63, centre + ticks * 0.72), INK, 0.06)
    for count, start, reach, waist in ((8, 0.5, 0.46, 0.12), (4, 1.0, 0.62, 0.14), (4, 0.0, 1.0, 0.17)):
        for number in range(count):
            turn = number * math.tau / count + start * math.pi / 4 - math.pi / 2
            tip = centre + heading(turn) * radius * reach
            left, right = centre + heading([turn - math.pi / 4, turn + math.pi / 4]) * radius * waist
            yield Fill([centre, left, tip], WHITE)
            yield Fill([centre, right, tip], mix(VERMILION, INK, 0.15) if (reach, number) == (1.0, 0) else INK)
            yield Lines(joined(np.array([centre, left, tip, right, centre, tip])), INK, 0.08)
    yield Dots(centre, radius * 0.06, INK)
    yield Dots(centre, radius * 0.042, GOLD)
    yield Words("N", north, (middle.x, middle.y - radius * 1.2), radius * 0.36, radius, halo=True)


def _scale_bar(legend: Legend, middle: float, y: float, line: float) -> Iterator[Mark]:
    span = legend.length * legend.fineness
    left = middle - span / 2
    parts = next(count for count in (4, 5, 3, 2, 1) if legend.length % count == 0)
    step = span / parts
    for part in range(parts):
        block = shapely.box(left + part * step, y, left + (part + 1) * step, y + 0.6 * line)
        yield from solid(block, WHITE if part % 2 else INK)
        yield outline(block, INK, 0.09)
    for part in range(parts + 1):
        figure = str(part * legend.length // parts)
        yield Words(figure, Style(Face.BODY), (left + part * step, y - 1.3 * line), 1.8 * line, step)
    yield Words(legend.unit, STYLES["place"], (left + span + 3.8 * line, y + 0.1), 2.2 * line, 6 * line)


def _flourish(x: float, y: float, half: float) -> Iterator[Mark]:
    yield Lines([[(x - half, y), (x - 1, y)], [(x + 1, y), (x + half, y)]], SEPIA, 0.08)
    yield Fill([(x - 0.55, y), (x, y - 0.3), (x + 0.55, y), (x, y + 0.3)], mix(VERMILION, INK, 0.2))
