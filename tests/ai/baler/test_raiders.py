"""The computer as the Insurrectos."""

from collections import Counter

import pytest

from game.ai.baler import odds
from game.boards.table import INCH, distance
from game.engine.commands import Done
from game.rules.baler.commands import SetLoads
from game.rules.baler.state import INSURRECTOS, Kind, Load
from tests.ai.baler.drill import answer, orders, played, town
from tests.rules.baler.field import (
    AGUILAR,
    COMANDANCIA,
    DECOY,
    FEINT,
    HQ,
    LIBERTADS,
    MASS,
    PLATOON,
    SENTRY,
    STATION,
    TIGRES,
    E,
    Field,
    N,
    S,
    W,
    at,
    room,
)

AT_THE_HQ = {"objectives": [room(COMANDANCIA)] * 4}


def door(field, name):
    return field.town.buildings[room(name)].door


def test_the_bands_go_for_two_or_three_billets_and_the_plan_varies():
    plans = {tuple(played(seed, lambda match: match.turn).memory[INSURRECTOS]["objectives"]) for seed in range(5)}
    assert {tuple(sorted(Counter(plan).values())) for plan in plans} == {(2, 2), (1, 1, 2)}
    assert len({frozenset(plan) for plan in plans}) > 1


def test_a_band_creeps_to_the_side_of_the_door_that_the_sentry_does_not_watch():
    def post(facing):
        field = town(alarm=0).hide(SENTRY, (46, 24), facing).hide(LIBERTADS, (62, 21))
        return orders(field, INSURRECTOS, memory=AT_THE_HQ)[LIBERTADS].to

    assert post(S)[1] < 24 * INCH
    assert post(N)[1] > 24 * INCH or distance(post(N), at(46, 24)) > 10 * INCH


@pytest.mark.parametrize(("level", "charges"), [("veteran", False), ("recruit", True)])
def test_only_the_veteran_waits_for_the_other_bands(level, charges):
    field = town(alarm=0).hide(LIBERTADS, (47, 18)).hide(TIGRES, (66, 19))
    given = orders(field, INSURRECTOS, level, AT_THE_HQ)
    assert any(march.charge is not None for march in given.values()) == charges


def test_the_bands_rush_the_door_in_mass_when_all_are_in_place():
    field = town(alarm=0).hide(LIBERTADS, (47, 18)).hide(TIGRES, (47, 29))
    for band in (LIBERTADS, TIGRES):
        command, _ = answer(field.moving(INSURRECTOS), INSURRECTOS, memory=AT_THE_HQ)
        while isinstance(command, SetLoads):
            command, _ = answer(field.play(command), INSURRECTOS, memory=AT_THE_HQ)
        assert [(each.piece, each.charge, each.formation) for each in command.marches] == [(band, HQ, MASS)]
        field.play(command, dice=[6] * 4)


def test_nobody_fires_before_the_alarm():
    for alarm, kind in ((0, "done"), (1, "fire")):
        field = Field(alarm=alarm).put(SENTRY, (40, 20), W).hide(LIBERTADS, (45, 20), W)
        assert answer(field.firing(INSURRECTOS), INSURRECTOS)[0].kind == kind


def test_a_dummy_walks_up_to_the_sentry_by_the_bands_door():
    field = town(alarm=0).hide(SENTRY, (28, 24), W).put(DECOY, (44, 20), E, kind=Kind.SENTRY)
    given = orders(field.hide(LIBERTADS, (66, 19)).put(FEINT, (60, 19)), INSURRECTOS, memory=AT_THE_HQ)
    assert given[FEINT].to == at(45.5, 20)
    assert LIBERTADS in given, "they move on the same card"


def test_a_spare_dummy_feints_at_a_billet_that_the_bands_leave_alone():
    field = town(alarm=0).hide(LIBERTADS, (66, 19)).put(FEINT, (6, 19))
    post = orders(field, INSURRECTOS, memory=AT_THE_HQ)[FEINT].to
    assert distance(post, door(field, STATION)) < 14 * INCH


def test_after_the_alarm_a_band_storms_sleepers_but_not_a_garrison_that_is_awake():
    def charges(asleep):
        field = Field(alarm=3).put(HQ, COMANDANCIA, asleep=asleep).hide(LIBERTADS, (46, 18))
        return any(march.charge == HQ for march in orders(field, INSURRECTOS).values())

    assert charges(asleep=True)
    assert not charges(asleep=False)


def test_a_band_takes_an_empty_billet():
    field = Field(turn=11).put(HQ, COMANDANCIA).put(LIBERTADS, (25, 20))
    assert orders(field, INSURRECTOS)[LIBERTADS].building == room(STATION)


def test_a_band_goes_for_rifles_that_are_lying_about():
    field = Field().put(HQ, COMANDANCIA).put(LIBERTADS, (6, 10)).strew(PLATOON, (14, 9), own=10)
    assert distance(orders(field, INSURRECTOS)[LIBERTADS].to, at(14, 9)) <= 4 * INCH


def test_a_band_carries_its_rifles_off_while_there_is_time():
    field = Field(turn=10).put(HQ, COMANDANCIA).put(LIBERTADS, STATION).put(AGUILAR, (20, 29))
    field.load(AGUILAR, Load.ENEMY_RIFLE, *range(15))
    assert field.town.is_exit(orders(field, INSURRECTOS)[AGUILAR].to)
    assert field.unit(AGUILAR).rifles_first
    assert answer(field.token(AGUILAR, moved=True), INSURRECTOS)[0] == Done(), "the other holds its billet"


def test_the_odds_of_a_lone_duel_are_the_duel_s():
    charger, sleeper = odds.Charger(1, 0.5, 0), odds.Defender(1, 1, 1, 1, 0, 0.8, 0)
    assert odds.assault((charger,), (sleeper,), odds.Booty(1, 1, 2)).won == pytest.approx(0.4)
    assert odds.reach(odds.CHARGE, 23.5 * INCH) == 1 / 6**4
