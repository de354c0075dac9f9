"""The card that follows the pointer, and the two ways to the rules that it cites."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.blocks import Card
from game.ui.brush import RULE_ID, Brush, Point, Style
from game.ui.theme import BLACK, BRASS, CARD, CLOTH, GOLD, INK, Face
from game.ui.widgets import ASIDE, STRIPE, TAG_WIDTH, draw_tag

_WIDTH = 370
_INNER = _WIDTH - 28
_LABEL = ASIDE.inked(CARD)
_HOLDING = "The rules on the last card that you rested on. A middle click, or P, holds a card still."


class _Shown(NamedTuple):
    card: Card
    rect: FRect


class Hovering:
    """The pointer passes through a card to the map, so its tags are repeated at the map's foot, or it is held."""

    def __init__(self) -> None:
        self._shown: _Shown | None = None
        self._held: _Shown | None = None
        self._rules: Sequence[str] = ()

    @property
    def holding(self) -> bool:
        return self._held is not None

    @property
    def card(self) -> Card | None:
        return self._shown.card if self._shown else None

    def hold(self) -> None:
        """Or lets go."""
        self._held = None if self._held else self._shown

    def let_go(self) -> None:
        self._held = None

    def forget(self) -> None:
        self._shown, self._held, self._rules = None, None, ()

    def draw(
        self,
        brush: Brush,
        card: Card | None,
        clear: Sequence[FRect],
        pieces: Sequence[Point],
        within: FRect,
        rested: bool,
    ) -> None:
        """It goes beside the first of the areas that it must keep `clear` of."""
        if self._held:
            rect = self._held.rect.clamp(within)
            brush.spot(rect, "")
            _draw_card(brush, rect, self._held.card, "Click a tag to read its rule, or the map to go on.")
            return
        self._shown = None
        if card is None:
            return
        size = FRect(0, 0, _WIDTH, 36 + _body(brush, card) + _foot(brush, card.footer))
        self._shown, first = (
            _Shown(card, _clear_place(size, clear, pieces, within.inflate(-12, -12))),
            len(brush.spots),
        )
        _draw_card(brush, self._shown.rect, card, card.footer)
        cited = [spot.name for spot in brush.spots[first:] if RULE_ID.fullmatch(spot.name)]
        del brush.spots[first:]
        if rested and cited:
            self._rules = list(dict.fromkeys(cited))

    def draw_rules(self, brush: Brush, right_middle: Point) -> None:
        if not self._rules:
            return
        label = brush.measure("On the card", _LABEL) + 20
        rect = FRect(0, 0, label + (TAG_WIDTH + 5) * len(self._rules) + 3, 30).move_to(midright=right_middle)
        brush.spot(rect, "On the card", tip=_HOLDING)
        brush.plate(rect, CLOTH, BRASS)
        brush.text("On the card", (rect.left + 10, rect.centery), _LABEL)
        for number, rule in enumerate(self._rules):
            draw_tag(brush, (rect.left + label + (TAG_WIDTH + 5) * number + TAG_WIDTH, rect.centery), rule)


def _body(brush: Brush, card: Card) -> float:
    return card.height(brush, _INNER) + 14 if card.blocks else 0


def _foot(brush: Brush, words: str) -> float:
    return brush.depth(words, ASIDE, _INNER) + 10 if words else 0


def _draw_card(brush: Brush, place: FRect, card: Card, footer: str) -> None:
    body, foot = _body(brush, card), _foot(brush, footer)
    rect = place.move_to(h=36 + body + foot)
    brush.veil(rect.move(4, 5), BLACK, 0.35)
    brush.fill(rect, CARD)
    brush.fill(FRect(rect.topleft, (rect.w, 34)), CLOTH)
    brush.rule(rect.left, rect.right, rect.top + 34, GOLD if card.footer else BRASS, 2)
    used = brush.text(card.note, (rect.right - 14, rect.top + 17), _LABEL, "right", _INNER * 0.42)
    brush.text(card.title, (rect.left + 14, rect.top + 17), Style(Face.TITLE, 19, CARD), room=_INNER - used - 8)
    card.draw_blocks(brush, FRect(rect.left + 14, rect.top + 44, _INNER, body))
    if foot:
        brush.fill(FRect(rect.left, rect.bottom - foot, rect.w, foot), STRIPE)
        brush.paragraph(footer, FRect(rect.left + 14, rect.bottom - foot + 5, _INNER, 0), ASIDE, "centre")
    brush.outline(rect, INK)


def _clear_place(card: FRect, clear: Sequence[FRect], pieces: Sequence[Point], within: FRect) -> FRect:
    """Off those areas above all; then over few other pieces, and near."""
    beside = clear[0]

    def cost(place: FRect) -> float:
        hidden = sum(place.inflate(60, 60).collidepoint(piece) for piece in pieces)
        covered = [(part := place.clip(area)).w * part.h for area in clear]
        return covered[0] + sum(covered[1:]) / 8 + 90 * hidden + math.dist(place.center, beside.center)

    xs = (
        beside.left - 14 - card.w,
        beside.centerx - card.w / 2,
        beside.right + 14,
        within.right - card.w,
        within.left,
    )
    ys = (beside.top - 14 - card.h, beside.centery - card.h / 2, beside.bottom + 14)
    return min((card.move_to(x=x, y=y).clamp(within) for x in xs for y in ys), key=cost)
