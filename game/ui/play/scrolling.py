"""A card whose blocks may be longer than the room for them."""

from pygame import FRect

from game.ui.blocks import Card
from game.ui.brush import Brush
from game.ui.widgets import draw_card, draw_scroll_bar


class ScrollingCard:
    """It goes back to the top when it is given a card with another title."""

    def __init__(self) -> None:
        self._scrolled = 0.0
        self._heading = ("", "")

    def draw(self, brush: Brush, most: FRect, card: Card) -> FRect:
        """Returns the part of `most` that it has taken."""
        rect = most.move_to(h=min(most.h, 48 + card.height(brush, most.w - 28)))
        room = draw_card(brush, rect, card.title, card.note)
        spare = max(0.0, card.height(brush, room.w) - room.h - 0.5)
        if (card.title, card.note) != self._heading:
            self._heading, self._scrolled = (card.title, card.note), 0.0
        self._scrolled = min(self._scrolled, spare)

        def scroll(notches: int) -> None:
            self._scrolled = max(0.0, min(spare, self._scrolled - 50 * notches))

        brush.spot(rect, card.title, scroll=scroll)
        with brush.within(room.inflate(16, 4)):
            card.draw_blocks(brush, room.move(0, -self._scrolled))
        if spare:
            draw_scroll_bar(brush, FRect(rect.right - 7, room.top, 4, room.h), self._scrolled, spare)
        return rect
