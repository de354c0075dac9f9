"""The keys of a battle."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.ui.brush import Action

_MAP_KEYS = (
    ("Arrows, W A S D", "Pan"),
    ("+ and \N{MINUS SIGN}", "Zoom"),
    ("Home", "Show the whole field, and follow the action"),
)
_NAMED = {
    "Enter": (pygame.K_RETURN, pygame.K_KP_ENTER),
    "Esc": (pygame.K_ESCAPE,),
    "Space": (pygame.K_SPACE,),
    "Tab": (pygame.K_TAB,),
    "F2": (pygame.K_F2,),
}


class Key(NamedTuple):
    name: str  # as the list shows it, which is also how it is matched: "Tab or N", "Ctrl+Z"
    does: str
    action: Action | None

    def matches(self, event: pygame.Event) -> bool:
        held = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        for name in self.name.split(" or "):
            control, _, key = name.rpartition("+")
            if bool(control) == held and event.key in (_NAMED.get(key) or (ord(key.lower()),)):
                return True
        return False


def listing(keys: Sequence[Key]) -> list[tuple[str, str]]:
    """For F1, with the keys that move the map."""
    return [*((key.name, key.does) for key in keys), *_MAP_KEYS]


def press(keys: Sequence[Key], event: pygame.Event) -> None:
    for key in keys:
        if key.action and key.matches(event):
            key.action()
            return
