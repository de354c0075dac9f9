"""The report as one printed plate, the same on the screen and in a picture."""

import re
from itertools import accumulate

from pygame import FRect, Surface

from game.ui.brush import Brush, Style
from game.ui.report.charts import draw_badge, draw_chart
from game.ui.report.findings import Findings
from game.ui.report.luck import Line, Tally, in_words
from game.ui.screens.page import draw_flourish
from game.ui.theme import BRASS, CARD, INK, MASONRY_EDGE, SEPIA, Face, mix
from game.ui.widgets import ASIDE, BODY, HAIRLINE, HEAD, SIDE_COLOURS, STRIPE, STRONG, draw_side_mark

WIDTH, HEIGHT = 1600, 840
CHART_ROOMS = [FRect(48 + 512 * at, 158, 480, 266) for at in range(3)]
_LUCK_ROOM = FRect(972, 470, 580, 338)
_POINTS_ROOM, _MERITS_ROOM = FRect(48, 470, 480, 338), FRect(560, 470, 380, 338)
_SMALL, _NOTE = BODY._replace(size=16), ASIDE._replace(size=15.5)
_GAUGE, _GAUGED = 126, 3  # its width, and the standard deviations from its middle to either end


def print_plate(findings: Findings, scale: float, *, stark: bool = False) -> Brush:
    """On a surface of its own, which the brush holds."""
    brush = Brush(Surface((round(WIDTH * scale), round(HEIGHT * scale))), scale, stark=stark)
    brush.fill(brush.page, CARD)
    brush.outline(brush.page, BRASS)
    brush.outline(brush.page.inflate(-18, -18), INK, 2)
    brush.outline(brush.page.inflate(-28, -28), SEPIA)
    _draw_title(brush, findings)
    for room, graph in zip(CHART_ROOMS, findings.graphs, strict=True):
        _draw_head(brush, room, graph.title)
        draw_chart(brush, room, graph, findings)
    _draw_turning_points(brush, _POINTS_ROOM, findings)
    _draw_head(brush, _MERITS_ROOM, "Who did most")
    for side in range(len(findings.sides)):
        _draw_merits(brush, _MERITS_ROOM.move(0, side * _MERITS_ROOM.h / 2), side, findings)
    _draw_luck(brush, _LUCK_ROOM, findings)
    return brush


def _draw_title(brush: Brush, findings: Findings) -> None:
    middle, left, right = WIDTH / 2, CHART_ROOMS[0].left, CHART_ROOMS[-1].right
    brush.text(findings.title.upper(), (middle, 50), Style(Face.TITLE, 36, spacing=5), "centre", 700)
    brush.text(findings.verdict, (middle, 87), Style(Face.PLACE, 23, MASONRY_EDGE), "centre", 720)
    draw_flourish(brush, middle, 111)
    brush.text("FORLORN HOPE", (left, 52), HEAD.inked(SEPIA))
    brush.text(", ".join(filter(None, ("After-action report", findings.date))), (left, 78), ASIDE, room=370)
    for side, (name, player) in enumerate(zip(findings.sides, findings.players, strict=True)):
        brush.text(f"{name}: {player}", (right - 20, 52 + 26 * side), ASIDE, "right", 360)
        draw_side_mark(brush, (right - 6, 52 + 26 * side), side)


def _draw_head(brush: Brush, room: FRect, title: str, note: str = "") -> None:
    """Just above the room."""
    used = brush.text(title.upper(), (room.left, room.top - 22), HEAD, room=room.w)
    brush.text(note, (room.right, room.top - 22), _NOTE, "right", room.w - used - 12)
    brush.rule(room.left, room.right, room.top - 9, SEPIA)
    brush.rule(room.left, room.right, room.top - 6, HAIRLINE)


def _draw_turning_points(brush: Brush, room: FRect, findings: Findings) -> None:
    _draw_head(brush, room, "Turning points", "numbered on the charts")
    if not findings.points:
        brush.text("Nothing befell either side.", (room.left, room.top + 14), ASIDE)
    for at, point in enumerate(findings.points):
        y, left = room.top + 13 + 67 * at, room.left + 30
        draw_badge(brush, (room.left + 10, y), at + 1)
        used = brush.text(f"turn {point.turn}", (room.right, y), _NOTE, "right")
        width = room.right - left
        brush.text(point.title, (left, y), STRONG, room=width - used - 10)
        clauses = re.split("(?<=[;:]) ", point.words)
        fit = max(1, sum(brush.measure(line, _SMALL) <= width for line in accumulate(clauses, "{} {}".format)))
        brush.text(" ".join(clauses[:fit]), (left, y + 20), _SMALL, room=width)
        brush.text(" ".join(clauses[fit:]), (left, y + 38), _SMALL, room=width)


def _draw_merits(brush: Brush, room: FRect, side: int, findings: Findings) -> None:
    name, merits, y = findings.sides[side], findings.merits[side], room.top + 13
    alike = [credit for each in findings.merits if each.counted == merits.counted for _, credit in each.named]
    draw_side_mark(brush, (room.left + 6, y), side)
    used = brush.text(name, (room.left + 20, y), STRONG)
    brush.text(merits.counted, (room.right, y), _NOTE, "right", room.w - used - 32)
    if not merits.named:
        brush.text("None are credited.", (room.left + 20, y + 26), _NOTE)
    for who, credit in merits.named:
        y += 26
        brush.text(who, (room.left + 20, y), _SMALL, room=206)
        bar = FRect(room.left + 232, y - 5, max(3, 112 * credit / max(alike)), 11)
        brush.fill(bar, mix(SIDE_COLOURS[side], CARD, 0.75 * side))
        brush.outline(bar, SIDE_COLOURS[side])
        brush.text(str(credit), (room.right, y), STRONG._replace(size=16), "right")


def _draw_luck(brush: Brush, room: FRect, findings: Findings) -> None:
    lines = findings.luck.lines
    _draw_head(brush, room, "Luck", "results rolled (and expected)" if lines else "")
    verdict, grounds = in_words(findings.luck, findings.sides)
    brush.text(verdict, (room.left, room.top + 15), Style(Face.TITLE, 21), room=room.w)
    top = room.top + 38 + brush.paragraph(grounds, room.move(0, 30), _NOTE)
    if not lines:
        return
    row = FRect(room.left, top, room.w, min(30, (room.bottom - 22 - top) / (len(lines) + 1)))
    gauge = row.right - _GAUGE / 2 - 10
    for side, name in enumerate(findings.sides):
        x = _column(row, side) + 7
        width = brush.text(name, (x, row.centery), STRONG._replace(size=16), "centre", 88)
        draw_side_mark(brush, (x - width / 2 - 10, row.centery), side, 10)
    brush.text("unlucky", (gauge - _GAUGE / 2, row.centery), _NOTE)
    brush.text("lucky", (gauge + _GAUGE / 2, row.centery), _NOTE, "right")
    for at, line in enumerate(lines):
        row.move_ip(0, row.h)
        if not at % 2:
            brush.fill(row, STRIPE)
        _draw_line(brush, row, line, gauge)
    caption = "Each tick is a standard deviation; two results in three fall within the bar."
    brush.text(caption, (room.right, row.bottom + 14), _NOTE._replace(size=14.5), "right", room.w)


def _column(row: FRect, side: int) -> float:
    return row.left + 258 + 116 * side


def _draw_line(brush: Brush, row: FRect, line: Line, gauge: float) -> None:
    y, tick = row.centery, _GAUGE / 2 / _GAUGED
    brush.text(line.name, (row.left + 4, y), _SMALL, room=208)
    brush.fill(FRect(gauge - tick, y - 3, 2 * tick, 7), mix(CARD, BRASS, 0.65))
    brush.rule(gauge - _GAUGE / 2, gauge + _GAUGE / 2, y, SEPIA)
    for at in range(-_GAUGED, _GAUGED + 1):
        reach = 3 if at else 7
        brush.fill(FRect(gauge + at * tick - 0.6, y - reach, 1.3, 2 * reach + 1), SEPIA)
    both = all(tally.throws for tally in line.tallies)
    for side, tally in enumerate(line.tallies):
        x = _column(row, side)
        if tally.throws:
            brush.text(f"{tally.got:,.0f}", (x - 6, y), STRONG._replace(size=16), "right")
            brush.text(f"({_expected(tally)})", (x, y), _SMALL)
            fortune = max(-_GAUGED, min(_GAUGED, line.fortune(side)))
            draw_side_mark(brush, (gauge + fortune * tick, y + both * (8 * side - 4)), side, 10)
        else:
            brush.text("\N{EN DASH}", (x - 6, y), _NOTE, "right")


def _expected(tally: Tally) -> str:
    return f"{tally.expected:,.{int(tally.expected < 9.95)}f}"
