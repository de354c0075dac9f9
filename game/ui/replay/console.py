"""The bar under a replay's map: a caption, the timeline, and the buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.brush import Brush, Style
from game.ui.theme import BLACK, BRASS, CARD, CLOTH, Colour, Face, mix
from game.ui.widgets import DIM, Button, Look, draw_button

DEPTH = 148
_MARGIN, _BUTTON, _GAP = 22, 40, 6
_CAPTION = Style(Face.BODY, 21, CARD)


class Control(NamedTuple):
    """A button with a sign in place of its label: `<` and `>` are arrowheads, and `|` is a bar."""

    sign: str
    button: Button


def timeline_place(bar: FRect) -> FRect:
    return FRect(bar.left + _MARGIN, bar.top + 40, bar.w - 2 * _MARGIN, 52)


def draw_caption(brush: Brush, bar: FRect, words: str, *, ahead: bool) -> None:
    """`ahead` is for the words of the step under the pointer, in place of the one that is shown."""
    style, y = Style(Face.BOLD, 14.5, BLACK, spacing=1.5), bar.top + 22
    badge = FRect(bar.left + _MARGIN, y - 13, brush.measure("REPLAY", style) + 26, 26)
    brush.plate(badge, mix(BRASS, CARD, 0.3))
    brush.text("REPLAY", badge.center, style, "centre")
    style, room = _CAPTION._replace(face=Face.ITALIC) if ahead else _CAPTION, bar.right - badge.right - 2 * _MARGIN
    first, *rest = brush.wrap(words, style, room - 24) or ("",)  # The log has the whole of a long one.
    line, at = first + " …" * bool(rest), (badge.right + 14, y)
    brush.text(line, at, style)
    brush.link(line, at, style)


def draw_buttons(
    brush: Brush,
    bar: FRect,
    back: Sequence[Control],
    play: Button,
    on: Sequence[Control],
    views: Sequence[Button],
    command: Button,
) -> None:
    place = FRect(bar.left + _MARGIN, bar.bottom - _BUTTON - 11, 0, _BUTTON)

    def next_place(width: float) -> FRect:
        found = FRect(place.topleft, (width, _BUTTON))
        place.left += width + _GAP
        return found

    for control in back:
        _draw_control(brush, next_place(46), control)
    draw_button(brush, next_place(116), play, Look.GOLD, 21)
    for control in on:
        _draw_control(brush, next_place(46), control)
    last = FRect(bar.right - _MARGIN - 164, place.top, 164, _BUTTON)
    draw_button(brush, last, command, Look.CLOTH, 19)
    place.left = (place.left + last.left - 60 - len(views) * (128 + _GAP)) / 2
    brush.text("See as", next_place(54).midright, Style(Face.BODY, 18, DIM), "right")
    for view in views:
        draw_button(brush, rect := next_place(128), view, Look.CLOTH, 18)
        if view.chosen:  # Navy alone hardly shows on the cloth.
            brush.plate(rect, None, CARD, width=2)


def _draw_control(brush: Brush, rect: FRect, control: Control) -> None:
    button, (x, y) = control.button, rect.center
    draw_button(brush, rect, Button("", button.action, button.tip), Look.CLOTH, name=button.label)
    colour: Colour = CARD if button.action else mix(CLOTH, CARD, 0.3)
    widths = [4 if part == "|" else 11 for part in control.sign]
    x -= sum(widths) / 2
    for part, width in zip(control.sign, widths, strict=True):
        if part == "|":
            brush.fill(FRect(x + 0.5, y - 8, 3, 16), colour)
        else:
            base, point = (x, x + width - 1) if part == ">" else (x + width - 1, x)
            brush.polygon([(base, y - 7), (point, y), (base, y + 7)], colour)
        x += width
