"""The timeline: turns along a track, headlines above it, and a knob to drag."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Rect

from game.ui.brush import Brush, Style
from game.ui.replay.reel import Reel
from game.ui.report.turning import TurningPoint
from game.ui.theme import BLACK, BRASS, CARD, CLOTH, GOLD, MASONRY_EDGE, VERMILION, WHITE, Face, mix
from game.ui.widgets import DIM

_MARKS, _TRACK = 16, 12  # the depth of the row of headlines, and of the track under it
_NUMBER = Style(Face.BODY, 15, mix(DIM, CARD, 0.4))


def turn_name(turn: int) -> str:
    return f"Turn {turn}" if turn else "Set-up"


class Timeline:
    """Its track is no spot, since a spot would keep the press that begins a drag from the screen."""

    def __init__(self, points: Sequence[TurningPoint]) -> None:
        """`points` are the report's, if the battle is over."""
        self._points = points
        self.track = Rect()  # in pixels
        self.grip = Rect()  # where a press takes hold of it

    def step_under(self, reel: Reel, x: int) -> int:
        return max(0, min(reel.last, round((x - self.track.left) / max(1, self.track.w) * reel.last)))

    def draw(
        self, brush: Brush, rect: FRect, reel: Reel, now: int, pointed: int | None, seek: Callable[[int], None]
    ) -> None:
        track = FRect(rect.left, rect.top + _MARKS + 2, rect.w, _TRACK)
        self.track = brush.pixels(track)
        self.grip = brush.pixels(FRect(rect.left - 12, rect.top + _MARKS, rect.w + 24, rect.h - _MARKS))

        def x_of(at: int) -> float:
            return track.left + track.w * at / reel.last

        brush.fill(track, mix(CLOTH, CARD, 0.24))
        brush.fill(FRect(track.topleft, (x_of(now) - track.left, track.h)), BRASS)
        free = rect.left - 1  # where the last number ended
        for turn, (first, end) in zip(reel.turns, pairwise([*reel.turns.values(), reel.last]), strict=True):
            left, words = x_of(first), str(turn or "Set-up")
            if first:
                brush.fill(FRect(left - 1, track.top, 2, track.h), CLOTH)
            width = brush.measure(words, _NUMBER)
            if free <= left <= rect.right - width and (turn or x_of(end) - left > width + 8):
                style = _NUMBER.inked(GOLD) if turn == reel.steps[now].turn else _NUMBER
                free = left + brush.text(words, (left + 2, track.bottom + 12), style) + 8
        for number, point in enumerate(self._points, 1):
            if (at := reel.turns.get(point.turn)) is not None:
                x, tip = x_of(at) + 10, f"{turn_name(point.turn)}: {point.title}. {point.words}"
                brush.spot(FRect(x - 9, rect.top - 3, 18, _MARKS + 3), tip, partial(seek, at), tip)
                brush.disc((x, rect.top + _MARKS / 2 - 1), 9, MASONRY_EDGE, WHITE)
                brush.text(str(number), (x, rect.top + _MARKS / 2 - 1), Style(Face.BOLD, 14, WHITE), "centre")
        for at, event in reel.headlines.items():
            x, y = x_of(at), rect.top + _MARKS / 2
            tip = f"{turn_name(event.turn)}: {event.text.removeprefix(f'{turn_name(event.turn)}. ')}"
            lit = brush.spot(FRect(x - 7, rect.top - 2, 14, _MARKS + 2), tip, partial(seek, at), tip)
            for size, colour in ((7, WHITE), (5, GOLD if lit else VERMILION)):
                brush.polygon([(x - size, y), (x, y - size), (x + size, y), (x, y + size)], colour)
        if pointed is not None:
            brush.fill(FRect(x_of(pointed) - 1, track.top - 3, 2, track.h + 6), WHITE)
        brush.plate(FRect(0, 0, 12, track.h + 10).move_to(center=(x_of(now), track.centery)), GOLD, BLACK, 3)
