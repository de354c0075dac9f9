"""The buttons that set one field of a seat's standing orders."""

from functools import partial

from game.ui.play.hand import Hand
from game.ui.widgets import Button


def choice(hand: Hand, field: str, value: object, label: str, tip: str) -> Button:
    """Lit while the field has that value."""
    return Button(label, partial(hand.amend, **{field: value}), tip, getattr(hand.habits, field) == value)


def switch(hand: Hand, field: str, label: str, tip: str) -> Button:
    """Lit while the field is true."""
    on = getattr(hand.habits, field)
    return Button(label, partial(hand.amend, **{field: not on}), tip, on)
