"""Rifles, wounded and prisoners."""

import pytest

from game.rules.baler import litter, ranks
from game.rules.baler.commands import SetLoads
from game.rules.baler.state import Fate, Load
from tests.rules.baler.field import (
    AGUILAR,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LINE,
    MASS,
    PLATOON,
    SENTRY,
    TIGRES,
    E,
    Field,
    W,
    card,
    fire,
    move,
)

LETTERS = {Load.NONE: "-", Load.WOUNDED: "w", Load.OWN_RIFLE: "r", Load.ENEMY_RIFLE: "e"}


def loads(field, piece):
    """A letter for each fit man from the leader on: a capital, or G, for a guard."""
    men = [man for man in field.unit(piece).men if man.fate is Fate.FIT]
    return "".join(LETTERS[man.load].upper().replace("-", "G") if man.guard else LETTERS[man.load] for man in men)


def lying(field):
    """Spanish rifles, Insurrecto rifles and wounded."""
    heaps = field.state.litter
    return tuple(map(sum, zip((0, 0, 0), *((*heap[4:6], len(heap.wounded)) for heap in heaps), strict=True)))


def police(**marks):
    return Field().put(GUARD, (30, 18), E, LINE, **marks)


def holding(field, count):
    prisoners = tuple((7, man) for man in range(count))
    litter.set_fate(field.state, prisoners, Fate.PRISONER)
    return field.mark(GUARD, prisoners=prisoners)


@pytest.mark.rule("BA-38")
@pytest.mark.parametrize(
    ("piece", "load", "dropped"),
    [
        (PLATOON, Load.NONE, (1, 0, 0)),
        (PLATOON, Load.OWN_RIFLE, (2, 0, 0)),
        (PLATOON, Load.ENEMY_RIFLE, (1, 1, 0)),
        (HQ, Load.NONE, (0, 0, 0)),
    ],
)
def test_a_casualty_drops_his_rifles_where_he_stood_but_no_revolver(piece, load, dropped):
    field = Field().put(piece, (30, 18), E, LINE).load(piece, load, 0).put(TIGRES, (36, 18), W).keep(TIGRES, 0)
    stood = tuple(ranks.figures(field.state, field.piece(piece))[-1])
    assert lying(field.do(fire(TIGRES, piece), dice=(1, card("ace of hearts")))) == dropped
    assert {heap.at for heap in field.state.litter} <= {stood}


@pytest.mark.rule("BA-38")
@pytest.mark.parametrize(("x", "taken"), [(33.5, "-e---"), (33.51, "-----")])
def test_a_unit_picks_up_what_lies_within_three_inches_of_any_of_its_men(x, taken):
    assert loads(police().strew(TIGRES, (x, 18), own=1).run("collection"), GUARD) == taken


@pytest.mark.rule("BA-38")
def test_a_man_carries_one_rifle_more_the_enemys_first_and_privates_first():
    field = police().strew(TIGRES, (31, 18), own=3, enemy=4).run("collection")
    assert (loads(field, GUARD), lying(field)) == ("reeer", (2, 0, 0))
    field.strew(TIGRES, (31, 19), own=1).run("collection")
    assert (loads(field, GUARD), lying(field)) == ("reeee", (3, 0, 0))


@pytest.mark.rule("BA-38")
def test_men_with_no_firearm_have_the_first_rifles():
    field = Field(insurrecto_arms="mixed").put(TIGRES, (30, 18)).strew(HQ, (30, 18), own=9).run("collection")
    assert loads(field, TIGRES) == "-e-----eeeeeeee"


@pytest.mark.rule("BA-38")
def test_a_unit_gathers_in_its_own_building_and_not_in_the_enemys():
    field = Field().put(HQ, COMANDANCIA, asleep=True).put(TIGRES, (47, 23), E, MASS).strew(HQ, COMANDANCIA, own=2)
    assert lying(field.run("collection")) == (2, 0, 0)
    assert field.mark(HQ, asleep=False).run("collection").unit(HQ).carrying(Load.OWN_RIFLE) == 2


@pytest.mark.rule("BA-38", "BA-42")
@pytest.mark.parametrize("rival", [TIGRES, FEINT])
@pytest.mark.parametrize(("x", "left"), [(34.5, 1), (34.51, 0)])
def test_nothing_is_picked_up_that_any_enemy_piece_is_as_near_to(rival, x, left):
    field = police().hide(rival, (x, 18), E, MASS).strew(TIGRES, (32.5, 18), own=1)
    assert field.run("collection").unit(GUARD).carrying(Load.ENEMY_RIFLE) == 1 - left


@pytest.mark.rule("BA-38")
def test_routed_units_and_dummies_pick_up_nothing():
    field = police(routed=3).put(DECOY, (31, 18)).strew(TIGRES, (31, 18), own=1)
    assert lying(field.run("collection")) == (0, 1, 0)


@pytest.mark.rule("BA-39", "BA-38")
def test_each_wounded_man_needs_a_bearer_and_the_rest_are_left_when_the_unit_moves():
    field = police().wound(GUARD, 2, 3, 4).strew(TIGRES, (31, 18), own=1).run("collection")
    assert (loads(field, GUARD), lying(field)) == ("ww", (0, 1, 0))
    assert lying(field.do(move(GUARD, facing=W))) == (0, 1, 0)
    field.token(GUARD, moved=False).do(move(GUARD, (20, 18)), dice=(2, 5))
    assert (field.where(GUARD), len(field.unit(GUARD).wounded), lying(field)) == ((25, 18), 2, (0, 1, 1))


@pytest.mark.rule("BA-39")
def test_friends_take_up_as_many_abandoned_men_as_they_have_bearers_for():
    field = police().strew(HQ, (31, 18), wounded=range(7)).run("collection")
    assert (loads(field, GUARD), len(field.unit(GUARD).wounded), lying(field)) == ("wwwww", 5, (0, 0, 2))


@pytest.mark.rule("BA-40")
def test_the_enemys_abandoned_wounded_are_captured_and_need_no_bearers():
    field = police().strew(AGUILAR, (31, 18), wounded=(3, 4)).run("collection")
    assert (field.fates(AGUILAR), loads(field, GUARD)) == ({3: Fate.CAPTURED, 4: Fate.CAPTURED}, "-----")
    assert field.state.litter == ()


@pytest.mark.rule("BA-40", "BA-41")
@pytest.mark.parametrize(("prisoners", "shared"), [(5, "-Eww"), (6, "wEGw")])
def test_five_prisoners_need_a_guard_who_may_carry_a_rifle_but_no_wounded_man(prisoners, shared):
    field = holding(police(), prisoners).wound(GUARD, 4).strew(HQ, (30, 18), enemy=1, wounded=[5])
    assert loads(field.run("collection"), GUARD) == shared


@pytest.mark.rule("BA-40")
def test_prisoners_are_freed_for_want_of_guards_or_if_their_captors_are_routed():
    field = holding(police().keep(GUARD, 0), 7).run("collection")
    assert list(field.fates(TIGRES).values()) == [Fate.PRISONER] * 5 + [Fate.FREED] * 2
    assert holding(police(routed=2), 1).run("collection").fates(TIGRES) == {0: Fate.FREED}


@pytest.mark.rule("BA-41")
def test_a_unit_carries_its_wounded_first_unless_it_is_told_to_put_rifles_first():
    field = police().put(SENTRY, (4, 4)).wound(GUARD, 3, 4).strew(TIGRES, (31, 18), own=3).run("collection")
    assert (loads(field, GUARD), lying(field)) == ("eww", (0, 2, 0))
    field.do(SetLoads(GUARD, True))
    assert (field.step, field.piece(GUARD).moved) == ("spanish_move", False)
    assert (loads(field.run("collection"), GUARD), lying(field)) == ("eee", (0, 0, 0))
    assert (loads(field.do(SetLoads(GUARD, False)).run("collection"), GUARD), lying(field)) == ("eww", (0, 2, 0))
