"""A line chart in the manner of an engraving. Curves differ in stroke and mark, as well as in colour."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.brush import Brush, Point, Style
from game.ui.report.findings import Curve, Findings, Graph
from game.ui.theme import CARD, INK, MASONRY_EDGE, SEPIA, WHITE, Colour, Face, mix
from game.ui.widgets import ASIDE, BODY, HAIRLINE, SIDE_COLOURS, draw_side_mark

_FIGURE = BODY._replace(size=15)
_LABEL = ASIDE._replace(size=15.5)
_BADGE = 10  # radius
_MARK_GAP = 20  # the least room between the marks on a curve
_WASH = 30  # of 255
Stroke = tuple[float, float]  # the length of a dash, and of the gap after it
_SOLID, _DASHED, _DOTTED = (1e9, 0), (9, 4), (1.4, 4.6)


def plot_area(room: FRect) -> FRect:
    """The part of a chart's room that lies within its axes."""
    return FRect(room.left + 58, room.top + 54, room.w - 68, room.h - 96)


def across(plot: FRect, turns: Sequence[int], turn: int) -> float:
    return plot.left + plot.w * turn / max(1, turns[-1])


def round_step(most: float, steps: int) -> int:
    """The least of 1, 2, 5, 10, 20... that covers `most` in so many steps."""
    rounds: Iterator[int] = (each * 10**power for power in count() for each in (1, 2, 5))
    return next(step for step in rounds if step * steps >= most)


def draw_chart(brush: Brush, room: FRect, graph: Graph, findings: Findings) -> None:
    plot, turns = plot_area(room), findings.turns
    most = max(1, *(max(curve.values) for curve in graph.curves))
    step = round_step(most, 6)
    top = -(-most // step) * step

    def place(turn: int, value: int) -> Point:
        return across(plot, turns, turn), plot.bottom - plot.h * max(0, value) / top

    paths = [[place(*each) for each in zip(turns, curve.values, strict=True)] for curve in graph.curves]
    for curve, path in zip(graph.curves, paths, strict=True):
        if not curve.minor and not brush.stark:
            _wash(brush, plot, path, SIDE_COLOURS[curve.side])
    for value in range(0, top + 1, step):
        brush.rule(plot.left - 4, plot.right, place(0, value)[1], HAIRLINE)
        brush.text(f"{value:,}", (plot.left - 8, place(0, value)[1]), _FIGURE, "right")
    _draw_axes(brush, room, graph.unit, turns)
    _draw_points(brush, plot, findings)
    every = 1 + int(_MARK_GAP * len(turns) / plot.w)
    for curve, path in zip(graph.curves, paths, strict=True):
        _draw_curve(brush, curve, path, path[::-every])
    _draw_key(brush, room, graph.curves)


def draw_badge(brush: Brush, centre: Point, number: int) -> None:
    """The number of a turning point."""
    brush.disc(centre, _BADGE, MASONRY_EDGE)
    brush.text(str(number), centre, Style(Face.BOLD, 15, WHITE), "centre")


def draw_mark(brush: Brush, centre: Point, curve: Curve) -> None:
    if curve.minor:
        x, y = centre
        brush.polygon([(x - 4.5, y + 3), (x, y - 4.5), (x + 4.5, y + 3)], SIDE_COLOURS[curve.side])
    else:
        draw_side_mark(brush, centre, curve.side, 9)


def _draw_axes(brush: Brush, room: FRect, unit: str, turns: Sequence[int]) -> None:
    plot = plot_area(room)
    brush.rule(plot.left - 4, plot.right, plot.bottom, INK, 1.5)
    _line(brush, plot.topleft, plot.bottomleft, INK, 1)
    for turn in range(0, turns[-1] + 1, round_step(turns[-1], 14)):
        x = across(plot, turns, turn)
        _line(brush, (x, plot.bottom), (x, plot.bottom + 5), INK, 1)
        brush.text(str(turn), (x, plot.bottom + 15), _FIGURE, "centre")
    brush.text("end of turn", (plot.centerx, plot.bottom + 33), _LABEL, "centre")
    label = Surface(brush.pixels(FRect(0, 0, plot.h, 20)).size)
    pen = Brush(label, brush.scale, stark=brush.stark)
    pen.fill(pen.page, CARD)
    pen.text(unit, pen.page.center, _LABEL, "centre", plot.h)
    brush.picture(pygame.transform.rotate(label, 90), (room.left + 8, plot.centery))


def _draw_points(brush: Brush, plot: FRect, findings: Findings) -> None:
    places = [across(plot, findings.turns, point.turn) for point in findings.points]
    badges, gap = list(places), 2 * _BADGE + 2
    for at in range(1, len(badges)):  # Those of neighbouring turns stand aside for one another.
        badges[at] = max(badges[at], badges[at - 1] + gap)
    for number, (x, wanted) in enumerate(zip(places, badges, strict=True), 1):
        badge = min(wanted, plot.right - gap * (len(places) - number)), plot.top - 19
        ink = mix(MASONRY_EDGE, CARD, 0 if brush.stark else 0.45)
        _line(brush, badge, (x, plot.top), ink, 1)
        _line(brush, (x, plot.top), (x, plot.bottom), ink, 1)
        draw_badge(brush, badge, number)


def _draw_key(brush: Brush, room: FRect, curves: Sequence[Curve]) -> None:
    x, y = plot_area(room).left, room.top + 10
    for curve in curves:
        _draw_curve(brush, curve, [(x, y), (x + 42, y)], [(x + 21, y)])
        x += 64 + brush.text(curve.name, (x + 48, y), _FIGURE, room=room.right - x - 48)


def _draw_curve(brush: Brush, curve: Curve, path: Sequence[Point], marks: Sequence[Point]) -> None:
    stroke = _DOTTED if curve.minor else (_SOLID, _DASHED)[curve.side]
    for start, end in _dashes(path, stroke):
        _line(brush, start, end, SIDE_COLOURS[curve.side], 2.2)
    for centre in marks:
        draw_mark(brush, centre, curve)


def _dashes(path: Sequence[Point], stroke: Stroke) -> Iterator[tuple[Point, Point]]:
    dash, period, gone = stroke[0], sum(stroke), 0.0
    for start, end in pairwise(map(Vector2, path)):
        length, at = start.distance_to(end), -(gone % period)
        while length and at < length:
            if at + dash > 0:
                one, other = (start.lerp(end, min(1, max(0, each / length))) for each in (at, at + dash))
                yield (one.x, one.y), (other.x, other.y)
            at += period
        gone += length


def _line(brush: Brush, start: Point, end: Point, colour: Colour, width: float) -> None:
    ends = Vector2(start) * brush.scale, Vector2(end) * brush.scale
    if start[0] == end[0]:
        pygame.draw.line(brush.surface, colour, *ends, brush.thick(width))
    else:
        pygame.draw.aaline(brush.surface, colour, *ends, brush.thick(width))


def _wash(brush: Brush, plot: FRect, path: Sequence[Point], colour: Colour) -> None:
    area = brush.pixels(plot)
    outline = [*path, (path[-1][0], plot.bottom), (path[0][0], plot.bottom)]
    wash = Surface(area.size, pygame.SRCALPHA)
    tint = (*mix(colour, SEPIA, 0.1), _WASH)
    pygame.draw.polygon(wash, tint, [Vector2(point) * brush.scale - area.topleft for point in outline])
    brush.surface.blit(wash, area)
