"""The blank screen behind which hot-seat players change places."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.brush import Action, Brush, Style
from game.ui.play.front import Front
from game.ui.screens.page import draw_flourish
from game.ui.theme import BRASS, CARD, CLOTH, Face
from game.ui.widgets import DIM, Button, Look, draw_button


def draw_hand_over(brush: Brush, front: Front, side: str, take_over: Action) -> None:
    words = "The other side should look away. You will be shown what has happened since you last looked."
    _draw_blank(brush, f"Over to the {front.side_name(side)}", words, [Button("Take command", take_over)])


def draw_curtain(brush: Brush, sides: Sequence[Button], leave: Action) -> None:
    """Before a replay, they say which of them is looking."""
    words = "This battle is not over, and the replay shows one side's secrets. The other side should look away."
    _draw_blank(brush, "Who is looking?", words, sides)
    place = FRect(0, 0, 200, 44).move_to(center=brush.page.move(0, 150).center)
    draw_button(brush, place, Button("Close", leave), Look.CLOTH, 19)


def _draw_blank(brush: Brush, title: str, words: str, buttons: Sequence[Button]) -> None:
    """It shows nothing of the battle, so that it is the same whatever either side is hiding."""
    page = brush.page
    brush.fill(page, CLOTH)
    brush.outline(page.inflate(-28, -28), BRASS)
    brush.text(title, page.move(0, -100).center, Style(Face.TITLE, 52, CARD), "centre")
    draw_flourish(brush, page.centerx, page.centery - 48)
    brush.text(words, page.move(0, -8).center, Style(Face.ITALIC, 22, DIM), "centre")
    for number, button in enumerate(buttons):
        centre = page.move((number - (len(buttons) - 1) / 2) * 320, 70).center
        draw_button(brush, FRect(0, 0, 300, 54).move_to(center=centre), button, Look.GOLD, 22)
