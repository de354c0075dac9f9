"""The blank screen at which hot-seat players say which of them is looking."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.brush import Action, Brush, Style
from game.ui.screens.page import draw_flourish
from game.ui.theme import BRASS, CARD, CLOTH, Face
from game.ui.widgets import DIM, Button, Look, draw_button

_WORDS = "This battle is not over, and the replay shows one side's secrets. The other side should look away."


def draw_curtain(brush: Brush, sides: Sequence[Button], leave: Action) -> None:
    page = brush.page
    brush.fill(page, CLOTH)
    brush.outline(page.inflate(-28, -28), BRASS)
    brush.text("Who is looking?", page.move(0, -100).center, Style(Face.TITLE, 52, CARD), "centre")
    draw_flourish(brush, page.centerx, page.centery - 48)
    brush.text(_WORDS, page.move(0, -8).center, Style(Face.ITALIC, 22, DIM), "centre")
    for number, button in enumerate(sides):
        centre = page.move((number - (len(sides) - 1) / 2) * 320, 70).center
        draw_button(brush, FRect(0, 0, 300, 54).move_to(center=centre), button, Look.GOLD, 22)
    place = FRect(0, 0, 200, 44).move_to(center=page.move(0, 150).center)
    draw_button(brush, place, Button("Close", leave), Look.CLOTH, 19)
