"""A battle that has been left leaves nothing behind in the window."""

import gc
from weakref import ref

from game.boards.hexes.geometry import neighbours
from game.rules import BATTLES
from game.ui.screens.menu import Menu
from game.ui.shelf import SHELF


def test_back_at_the_menu_no_battle_is_held(sit):
    sitter, battles = sit(), {}
    for battle in BATTLES:
        battles[battle] = ref(sitter.begin(battle).match.rules.terms)
    assert neighbours.cache_info().currsize
    sitter.app.show(Menu(sitter.app))
    sitter.frame()
    try:
        sitter.app.tidy()
    finally:
        gc.unfreeze()
    assert [battle for battle, terms in battles.items() if terms()] == []
    assert neighbours.cache_info().currsize == SHELF.weight == 0
