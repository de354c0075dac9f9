"""A turn's movement played out, as one side saw it."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

from game.boards.table import INCH
from game.boards.table.bearings import facing_towards
from game.boards.table.geometry import rounded
from game.rules.silver_train import tracks
from game.rules.silver_train.state import Fate, Figure
from game.rules.silver_train.walking import TICKS
from game.ui.silver_train.layout import Layout

_read = lru_cache(maxsize=4)(tracks.read)


class Still(NamedTuple):
    seen: list[Figure]
    heard: list[Figure]
    shifts: dict[int, Vector2]  # how far each group that is still in view has come, in inches


def still(before: Layout, after: Layout, written: str, share: float) -> Still | None:
    """None if the event carries no tracks."""
    tick, found = share * TICKS, Still([], [], {})
    for number, look, glimpses in _read(written):
        in_view = glimpses[0].tick <= tick < glimpses[-1].tick + 1
        if not in_view or look == "c" or not 0 <= number < len(before.terms.kits):
            continue
        at = bisect_right(glimpses, tick, key=lambda each: each.tick)
        start, end = glimpses[at - 1], glimpses[min(at, len(glimpses) - 1)]
        part = (tick - start.tick) / max(1, end.tick - start.tick)
        x, y = rounded(start.x + (end.x - start.x) * part, start.y + (end.y - start.y) * part)
        known = before.figures.get(number) or after.figures.get(number) or Figure(number, x, y)
        began = before.known.figures.get(number, known)
        stood = after.figures.get(number, known) if start[1:] != began.at else known
        for layout, weight in ((before, 1 - share), (after, share)):
            if number in layout.figures:
                drawn, true = layout.figures[number], layout.known.figures[number]
                x, y = rounded(x + weight * (drawn.x - true.x), y + weight * (drawn.y - true.y))
        figure = known._replace(
            x=x,
            y=y,
            facing=facing_towards((start.x, start.y), (end.x, end.y), stood.facing),
            fate=Fate.DROPPED if look == "d" else Fate.AFOOT,
            mounted=look == "r",
        )
        (found.heard if look == "b" else found.seen).append(figure)
    if not before.clock.viewer:  # With all secrets open, silver that neither side watched is still there.
        filmed = {track.figure for track in _read(written)}
        found.seen.extend(each for each in before.standing if each.id not in filmed)
    places = {figure.id: figure.at for figure in found.seen}
    for group, band in before.bands.items():
        if steps := [Vector2(places[each.id]) - each.at for each in band if each.id in places]:
            found.shifts[group] = sum(steps, Vector2()) / len(steps) / INCH
    return found if _read(written) else None
