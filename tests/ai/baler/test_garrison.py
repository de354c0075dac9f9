"""The computer as the Spanish."""

import pytest

from game.boards.table import INCH, distance
from game.engine.commands import Done
from game.rules.baler.state import SPANISH, Charge, Kind, Load
from tests.ai.baler.drill import answer, orders, played, town
from tests.rules.baler.field import (
    AGUILAR,
    BIENEVIDOS,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    MASS,
    PLATOON,
    SCHOOL,
    SECTION,
    STATION,
    TEACHERS,
    TIGRES,
    E,
    Field,
    S,
    W,
    at,
    fire,
    room,
)


def deployed(seed, **settings):
    return played(seed, lambda match: match.decisions[0].seat != SPANISH, **settings).view(SPANISH)


def test_sentries_stand_by_every_billet_and_the_real_one_is_drawn_by_lot():
    views = [deployed(seed) for seed in range(6)]
    posts = [each.at for each in views[0].pieces_of(SPANISH) if each.kind is Kind.SENTRY]
    for billet in views[0].terms.town.billets:
        assert min(distance(post, views[0].terms.town.buildings[billet].door) for post in posts) < 6 * INCH
    assert len({view.piece_of(view.terms.sentry).at for view in views}) > 2


def test_with_free_billets_the_captain_does_not_always_sleep_in_one_place():
    assert len({deployed(seed, billets="free").piece_of(HQ).inside for seed in range(6)}) > 1


def test_the_garrison_keeps_to_its_billets_while_the_enemy_is_far_off():
    assert not orders(town().hide(LIBERTADS, (2, 2)).hide(TIGRES, (70, 46)), SPANISH)


def test_a_handful_in_the_open_joins_a_stronger_unit():
    field = Field().put(PLATOON, TEACHERS).put(GUARD, (38, 31)).put(HQ, COMANDANCIA).put(SECTION, STATION)
    for piece in (HQ, PLATOON, SECTION):
        field.token(piece, moved=True)
    assert orders(field.put(LIBERTADS, (36, 16), S), SPANISH)[GUARD].building == room(TEACHERS)


def test_a_unit_goes_back_to_a_billet_that_a_band_could_walk_into():
    field = Field(turn=12).put(SECTION, (27, 24)).put(LIBERTADS, (19, 29), E)
    assert orders(field, SPANISH)[SECTION].building == room(STATION)


def test_a_platoon_turns_out_against_a_band_that_is_making_off_with_rifles():
    field = Field().put(PLATOON, TEACHERS).put(LIBERTADS, (30, 26), W).load(LIBERTADS, Load.ENEMY_RIFLE, *range(15))
    march = orders(field, SPANISH)[PLATOON]
    assert march.charge == LIBERTADS or distance(march.to, at(30, 26)) < 14 * INCH


def test_a_handful_does_not_charge_a_band():
    field = Field().put(GUARD, (30, 20)).put(LIBERTADS, (35, 18))
    assert all(march.charge is None for march in orders(field, SPANISH).values())


def test_a_dummy_makes_an_empty_billet_look_held():
    field = Field().hide(HQ, COMANDANCIA).hide(SECTION, STATION).put(DECOY, SCHOOL).put(FEINT, (2, 2))
    assert orders(field, SPANISH)[DECOY].building == room(TEACHERS)


def test_a_dummy_that_shares_a_billet_makes_as_if_to_sally():
    field = town().put(DECOY, COMANDANCIA).put(LIBERTADS, (30, 16)).token(HQ, moved=True)
    for piece in (PLATOON, SECTION, GUARD):
        field.token(piece, moved=True)
    assert 10 * INCH < distance(orders(field, SPANISH)[DECOY].to, at(30, 16)) < 16 * INCH


def test_a_unit_that_is_being_charged_fires_first():
    field = Field().put(HQ, COMANDANCIA).put(SECTION, STATION).put(TIGRES, (44, 24))
    field.put(LIBERTADS, (25, 24), W, MASS).state.charges = (Charge(LIBERTADS, building=room(STATION)),)
    assert answer(field.firing(SPANISH), SPANISH)[0] == fire(SECTION, LIBERTADS)


@pytest.mark.parametrize(("level", "holds"), [("veteran", True), ("recruit", False)])
def test_only_the_veteran_hides_its_flash_from_a_heavier_fire(level, holds):
    field = Field().hide(GUARD, STATION)
    for number, band in enumerate((LIBERTADS, TIGRES, AGUILAR, BIENEVIDOS)):
        field.put(band, (37, 17 + 4 * number), W).token(band, flash=3)
    assert (answer(field.firing(SPANISH), SPANISH, level)[0] == Done()) == holds
