"""Undo takes back standing orders in the same way in every battle."""

import pygame
import pytest

from game.ai.advice import Advice
from game.rules.camerone.orders.french_moves import carry_on
from game.rules.camerone.orders.standing import Errand
from tests.rules.alamo import field as alamo
from tests.rules.camerone import field as camerone
from tests.rules.churubusco import field as churubusco
from tests.rules.silver_train import field as forest
from tests.ui.alamo import scenes as fort
from tests.ui.camerone import scenes as hacienda
from tests.ui.churubusco.test_mouse import acting
from tests.ui.silver_train.test_mouse import game_of


def at_camerone(sit):
    field = camerone.Field()
    field.french("stable", 2)
    return hacienda.opened(sit(), field, "french_reserve"), "Never"


def at_the_alamo(sit):
    field = alamo.Field()
    field.texan(8, 10)
    return fort.opened(sit(), field.texan_move(6)), "Heroes lead"


def at_churubusco(sit):
    field = churubusco.Field().put("4 US a", 4112).post("Garland", 3812).put("11 Line b", 4518)
    return acting(sit, field, "Garland").press("Standing orders"), "Return fire: Never"


def at_baler(sit):
    return sit().begin("baler", spanish="recruit").go_on(), "Ask me at every card"


def on_the_trail(sit):
    field = forest.Field(band=forest.raiders("bowman", (20, 17)), loose=((20, 12),))
    sitter = sit().open(game_of(field, {"spanish": "human", "raiders": "human"}))
    return sitter.go_on(), "All: Fire"


@pytest.mark.parametrize("position", [at_camerone, at_the_alamo, at_churubusco, at_baler, on_the_trail])
def test_undo_takes_back_a_change_of_standing_orders(sit, position):
    sitter, button = position(sit)
    before = sitter.hand.orders
    assert not sitter.session.can_undo
    assert sitter.press(button).hand.orders != before
    assert sitter.press("Undo").hand.orders == before
    assert not sitter.session.can_undo


def test_undo_takes_back_a_halt_then_the_march_then_the_habit(sit):
    sitter, button = at_camerone(sit)
    hand, men = sitter.hand, [man.id for man in sitter.hand.view.french_in("stable")]
    stages = [hand.orders, sitter.press(button).hand.orders]
    hand.select(men)
    sitter.click(hacienda.ground(sitter, "e_shed"))
    stages.append(sitter.settle().hand.orders)
    hand.select(men)
    sitter.frame()
    assert hand.orders.errands
    assert not sitter.press("Halt").hand.orders.errands
    for stage in reversed(stages):
        sitter.key(pygame.K_z, pygame.KMOD_CTRL)
        assert sitter.settle().hand.orders == stage
    assert not sitter.match.history


def test_undoing_advice_brings_back_the_orders_that_it_cancelled(sit):
    sitter, _ = at_camerone(sit)
    hand, counsel = sitter.hand, sitter.session.counsel
    errands = (Errand((hand.view.french_in("stable")[0].id,), "e_shed"),)
    hand.amend(errands=errands)
    counsel.advice = Advice(tuple(hand.propose(carry_on).commands), "", {})
    counsel.accept()
    assert sitter.settle().hand.orders.errands == ()
    assert sitter.press("Undo").hand.orders.errands == errands
