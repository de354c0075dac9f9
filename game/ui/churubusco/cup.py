"""The activation markers: the one in play, and those left in the cup."""

from collections import Counter

from pygame import FRect

from game.rules.churubusco.state import ARMY, State
from game.ui.brush import Brush, Style
from game.ui.play.camera import Camera
from game.ui.theme import BLACK, BRASS, CARD, CLOTH, GOLD, GREEN, NAVY, WHITE, Face, mix

_HEAD = Style(Face.TITLE, 12.5, BRASS, spacing=2)
_CHIT = Style(Face.BOLD, 16, WHITE)
_HEIGHT, _PAD = 62, 10


def short_name(state: State, marker: int) -> str:
    return state.terms.marker_name(marker) if marker >= 0 else "Army" if marker == ARMY else "Cavalry"


def draw_cup(brush: Brush, camera: Camera, state: State) -> None:
    """In the corner of the map, wherever the camera is."""
    if not state.cup and state.marker is None:
        return
    left = [
        (marker, f"{short_name(state, marker)} \N{MULTIPLICATION SIGN}{count}")
        for marker, count in sorted(Counter(state.cup).items())
    ]
    drawn = [] if state.marker is None else [(state.marker, short_name(state, state.marker))]
    groups = [(head, chits) for head, chits in (("DRAWN", drawn), ("IN THE CUP", left)) if chits]
    widths = [
        max(brush.measure(head, _HEAD), sum(_width(brush, words) + 5 for _, words in chits) - 5)
        for head, chits in groups
    ]
    area = brush.units(camera.area)
    rect = FRect(0, 0, sum(widths) + _PAD * 2 * len(groups), _HEIGHT).move_to(
        bottomright=area.move(-8, -8).bottomright
    )
    brush.plate(rect, CLOTH, BRASS, 4, 1.5)
    x = rect.left + _PAD
    for (head, chits), width in zip(groups, widths, strict=True):
        brush.text(head, (x, rect.top + 14), _HEAD)
        place = FRect(x - 5, rect.top + 26, 0, 27)
        for marker, words in chits:
            place = FRect(place.right + 5, place.top, _width(brush, words), place.h)
            fill = GOLD if chits is drawn else mix(NAVY, WHITE, 0.12) if marker >= 0 else GREEN
            brush.plate(place, fill, CARD, 13 if marker >= 0 else 3)
            brush.text(words, place.center, _CHIT.inked(BLACK if chits is drawn else WHITE), "centre")
        x += width + 2 * _PAD


def _width(brush: Brush, words: str) -> float:
    return brush.measure(words, _CHIT) + 18
