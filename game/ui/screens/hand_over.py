"""The blank screen behind which hot-seat players change places."""

from pygame import FRect

from game.ui.brush import Action, Brush, Style
from game.ui.play.front import Front
from game.ui.screens.page import draw_flourish
from game.ui.theme import BRASS, CARD, CLOTH, Face
from game.ui.widgets import DIM, Button, Look, draw_button


def draw_hand_over(brush: Brush, front: Front, side: str, take_over: Action) -> None:
    """It shows nothing of the battle, so that it is the same whatever either side is hiding."""
    page, name = brush.page, front.side_name(side)
    brush.fill(page, CLOTH)
    brush.outline(page.inflate(-28, -28), BRASS)
    brush.text(f"Over to the {name}", page.move(0, -100).center, Style(Face.TITLE, 52, CARD), "centre")
    draw_flourish(brush, page.centerx, page.centery - 48)
    words = "The other side should look away. You will be shown what has happened since you last looked."
    brush.text(words, page.move(0, -8).center, Style(Face.ITALIC, 22, DIM), "centre")
    place = FRect(0, 0, 300, 54).move_to(center=page.move(0, 70).center)
    draw_button(brush, place, Button("Take command", take_over), Look.GOLD, 22)
