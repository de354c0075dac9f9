"""Morale, flight and panic."""

import pytest

from game.rules.baler import morale, nerve, shots
from game.rules.baler.state import SPANISH, Fate, Load
from tests.rules.baler.field import (
    AGUILAR,
    BIENEVIDOS,
    CHURCH,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    LINE,
    MASS,
    OPEN,
    PLATOON,
    PRONE,
    SECTION,
    SENTRY,
    STATION,
    TIGRES,
    E,
    Field,
    N,
    S,
    W,
    card,
    fire,
    move,
    target,
)

FAIL, WOUND = (6, 6), card("two of spades")


def band(**marks):
    return Field().put(TIGRES, (30, 18), E, MASS, **marks)


def runs(field, *dice):
    """The start of the movement phase, with nobody left to move."""
    field.state.turn = 1
    return field.run("movement", dice=dice)


@pytest.mark.rule("BA-32")
@pytest.mark.parametrize(
    ("piece", "fit", "tally", "test"),
    [
        (TIGRES, 7, {"lost": 1}, "major"),
        (TIGRES, 7, {}, None),
        (TIGRES, 8, {"lost": 1}, None),
        (SECTION, 5, {"lost": 5, "hits": 5, "leader_lost": True}, "major"),
        (TIGRES, 11, {"lost": 4, "hits": 4}, "critical"),
        (PLATOON, 15, {"lost": 5}, "critical"),
        (TIGRES, 12, {"lost": 3}, None),
        (TIGRES, 14, {"lost": 1, "leader_lost": True}, "critical"),
        (TIGRES, 13, {"lost": 2, "hits": 2}, "pinned"),
        (TIGRES, 14, {"lost": 1, "hits": 1}, None),
    ],
)
def test_a_unit_takes_the_first_test_that_it_has_cause_for(piece, fit, tally, test):
    field = Field().put(piece, (30, 18)).keep(piece, *range(fit)).tally(piece, **tally)
    assert morale.due(field.state, field.piece(piece)) == test


@pytest.mark.rule("BA-32", "BA-3")
@pytest.mark.parametrize(
    ("victim", "dead", "others"), [(HQ, (), "critical"), (PLATOON, (), None), (PLATOON, (0,), "critical")]
)
def test_the_fall_of_a_commander_tests_his_whole_side(victim, dead, others):
    field = band().keep(TIGRES, 0).put(victim, (36, 18)).kill(HQ, *dead).put(GUARD, STATION)
    field.do(fire(TIGRES, victim), dice=(1, card("ace of spades")))
    assert [morale.due(field.state, field.piece(each)) for each in (victim, GUARD, TIGRES)] == [
        "critical",
        others,
        None,
    ]


@pytest.mark.rule("BA-32")
def test_a_failed_major_test_breaks_a_unit_and_a_passed_one_is_its_only_test():
    def mauled():
        return band().keep(TIGRES, *range(7)).tally(TIGRES, lost=8, hits=8)

    assert mauled().run("morale", dice=(3, 4)).unit(TIGRES).broken
    assert not mauled().run("morale", dice=(3, 3)).unit(TIGRES).broken


@pytest.mark.rule("BA-32")
def test_a_failed_critical_test_routs_a_unit_outdoors_and_pins_one_indoors():
    field = band().tally(TIGRES, lost=4).put(HQ, COMANDANCIA, N, LINE).tally(HQ, lost=6)
    field.run("morale", dice=(*FAIL, *FAIL, 1, 1, 1))
    assert (field.unit(HQ).pinned, field.unit(HQ).routed, field.piece(HQ).formation) == (4, 0, LINE)
    assert (field.unit(TIGRES).routed, field.where(TIGRES)) == (3, (27, 18))


@pytest.mark.rule("BA-32")
def test_a_failed_pinned_test_lays_a_unit_flat_for_the_next_turn():
    field = band().tally(TIGRES, lost=2, hits=2).run("morale", dice=(4, 4))
    assert (field.unit(TIGRES).pinned, field.piece(TIGRES).formation) == (4, PRONE)


@pytest.mark.rule("BA-32")
def test_a_unit_tries_to_rally_from_the_turn_after_it_routed_and_takes_no_other_test():
    assert band(routed=3).tally(TIGRES, lost=9).run("morale").unit(TIGRES).routed == 3
    assert [
        band(routed=2).tally(TIGRES, lost=9).run("morale", dice=[die]).unit(TIGRES).routed for die in (3, 4)
    ] == [0, 2]


@pytest.mark.rule("BA-33")
def test_a_band_that_leaves_its_wounded_has_one_off_its_morale_scores_once():
    field = band().wound(TIGRES, 14).keep(TIGRES, 0).load(TIGRES, Load.ENEMY_RIFLE, 0)
    field.do(move(TIGRES, (26, 18)), dice=(1, 1, 1)).mark(TIGRES, wounded=((8, 1),)).token(TIGRES, moved=False)
    field.do(move(TIGRES, (20, 18)), dice=(1, 1, 1))
    tests = ("major", "critical", "pinned", "panic", "rally", "charge", "stand", "leaderless_move")
    scores = [
        sum(each.value for each in nerve.check(field.state, field.piece(TIGRES), test).factors) for test in tests
    ]
    assert (len(field.logged("abandon")), scores) == (2, [5, 6, 6, 6, 2, 3, 3, 3])


@pytest.mark.rule("BA-33")
def test_the_spanish_are_not_disheartened():
    field = Field().put(GUARD, (30, 18)).wound(GUARD, 1, 2, 3, 4).do(move(GUARD, (26, 18)), dice=(1, 1, 1))
    assert (len(field.logged("abandon")), field.unit(GUARD).disheartened) == (1, False)


@pytest.mark.rule("BA-34", "BA-40")
def test_a_unit_that_routs_drops_everything_and_runs_in_open_order():
    field = (
        band(prisoners=((4, 0),))
        .wound(TIGRES, 14)
        .load(TIGRES, Load.WOUNDED, 1)
        .load(TIGRES, Load.ENEMY_RIFLE, 2, 3)
    )
    field.tally(TIGRES, lost=4).run("morale", dice=(*FAIL, 1, 2, 3))
    assert [(heap.at, heap.spanish_rifles, heap.wounded) for heap in field.state.litter] == [
        ((3000, 1800), 2, ((7, 14),))
    ]
    assert (field.where(TIGRES), field.piece(TIGRES).formation, field.fates(SENTRY)) == (
        (24, 18),
        OPEN,
        {0: Fate.FREED},
    )
    assert all(man.is_free for man in field.unit(TIGRES).men)


@pytest.mark.rule("BA-34")
@pytest.mark.parametrize(("x", "end"), [(35, (29, 2)), (37, (43, 2)), (6, None)])
def test_a_routed_band_runs_for_the_nearer_edge_as_each_movement_phase_begins(x, end):
    assert runs(Field().put(TIGRES, (x, 2), routed=1), 2, 2, 2).where(TIGRES) == end


@pytest.mark.rule("BA-34")
def test_routed_spaniards_run_to_the_church_and_stop_there():
    field = runs(Field().put(GUARD, (36, 18), routed=1), 6, 6, 6)
    assert runs(field).where(GUARD) == CHURCH


@pytest.mark.rule("BA-34")
def test_they_run_for_the_edge_if_the_enemy_is_in_the_church_or_at_its_door():
    for place in (CHURCH, (36, 14)):
        field = Field().put(GUARD, (36, 20.5), routed=1).put(TIGRES, place, S, MASS)
        assert runs(field, 1, 1, 1).where(GUARD)[0] < 33.1


@pytest.mark.rule("BA-34")
def test_a_routed_unit_goes_round_a_face_up_enemy_but_not_round_a_marker():
    def route(up):
        field = Field().put(TIGRES, (34, 18), routed=1).put(SENTRY, (30, 18), W, up=up)
        return runs(field, 3, 3, 3).logged("move")[0].facts["path"].split()

    assert len(route(True)) > len(route(False))


@pytest.mark.rule("BA-34", "BA-40")
def test_a_routed_unit_with_no_way_out_surrenders_to_the_nearest_enemy():
    field = Field().put(GUARD, (36, 18), routed=1).put(LIBERTADS, (33.2, 18))
    field.put(TIGRES, (39, 18)).put(AGUILAR, (36, 15)).put(BIENEVIDOS, (36, 21))
    assert (runs(field).where(GUARD), len(field.unit(LIBERTADS).prisoners)) == (None, 5)


@pytest.mark.rule("BA-35")
def test_a_broken_unit_falls_back_with_its_loads_fires_and_takes_no_orders_or_tests():
    field = Field().put(TIGRES, (30, 18), E, PRONE, broken=True).load(TIGRES, Load.ENEMY_RIFLE, 1)
    runs(field.put(SENTRY, (20, 17), W, up=False).put(FEINT, (68, 10)), 1, 1, 1)
    assert (field.where(TIGRES), field.unit(TIGRES).carrying(Load.ENEMY_RIFLE)) == ((27, 18), 1)
    assert field.token(TIGRES, moved=False).refusal(move(TIGRES)) == "BA-35"
    assert shots.volley(field.state, field.piece(TIGRES), target(STATION))
    assert field.tally(TIGRES, lost=9, hits=9).run("morale").unit(TIGRES).broken


def jumpy(*pieces, **settings):
    field = Field(**settings)
    field.state.firing = True
    for piece in pieces:
        field.put(piece, (30, 18)).kill(piece, 0)
    return field


@pytest.mark.rule("BA-36")
@pytest.mark.parametrize(("dice", "panic"), [((3, 3), 0), ((3, 4), 4)])
def test_once_firing_has_begun_a_leaderless_unit_tests_for_panic(dice, panic):
    assert jumpy(TIGRES).run("morale", dice=dice).unit(TIGRES).panic == panic
    assert jumpy().hide(SENTRY, (30, 18)).run("morale", dice=dice).unit(SENTRY).panic == panic


@pytest.mark.rule("BA-36")
def test_no_test_is_taken_before_the_first_shot_or_by_the_led_the_routed_or_the_unarmed():
    assert band().kill(TIGRES, 0).run("morale").logged("test") == []
    field = jumpy(TIGRES, AGUILAR, insurrecto_arms="mixed").mark(TIGRES, routed=3).keep(AGUILAR, 7, 14)
    assert field.put(HQ, COMANDANCIA).kill(HQ, 0).run("morale").logged("test") == []


@pytest.mark.rule("BA-36", "BA-37")
def test_panic_fire_comes_first_replaces_the_units_fire_and_lasts_one_turn():
    def scared(turn):
        return Field(turn).put(SENTRY, (30, 18), N, panic=3).put(TIGRES, (36, 18)).put(HQ, COMANDANCIA)

    field = scared(3).run("fire_phase", dice=(9, 20, 1))
    assert [event.kind for event in field.events if event.text] == ["fire", "card"]
    assert (field.piece(SENTRY).facing, field.refusal(fire(SENTRY, TIGRES))) == (W, "BA-12")
    assert scared(4).run("fire_phase", dice=[1]).logged("fire") == []


@pytest.mark.rule("BA-37")
@pytest.mark.parametrize(
    ("piece", "place", "hit"),
    [
        (TIGRES, (40, 19), True),
        (GUARD, (40, 19), True),
        (TIGRES, (40, 20.7), False),
        (TIGRES, (54.1, 18), False),
        (FEINT, (40, 18), False),
    ],
)
def test_panic_fire_falls_blindly_on_a_real_unit_of_either_side_that_is_in_its_way(piece, place, hit):
    field = Field().put(SENTRY, (30, 18), panic=3).hide(piece, place)
    field.run("fire_phase", dice=[3, 1] + [3, WOUND, 1] * hit + [1 if piece == GUARD else 52])
    assert len(field.logged("casualty")) == hit


@pytest.mark.rule("BA-37", "BA-19")
def test_only_the_nearest_is_hit_and_the_flash_is_seen():
    field = Field().put(SENTRY, (30, 18), panic=3).hide(LIBERTADS, (44, 18), W).hide(TIGRES, (40, 19))
    field.put(DECOY, (34, 18)).run("fire_phase", dice=(3, 1, 3, WOUND, 1, 52))
    assert (field.fates(LIBERTADS), field.fates(TIGRES), field.piece(SENTRY).flash) == ({}, {1: Fate.WOUNDED}, 3)


@pytest.mark.rule("BA-37", "BA-22")
def test_panic_fire_from_a_building_uses_up_its_loopholes():
    field = Field().put(SECTION, STATION, panic=3).put(GUARD, STATION).put(TIGRES, (30, 29), W, MASS)
    field.run("fire_phase", dice=[3] + [20] * 6 + [1])
    assert field.seat == SPANISH
    assert {shot.loophole[0] for shot in shots.volley(field.state, field.piece(GUARD), target(TIGRES))} == {2}
