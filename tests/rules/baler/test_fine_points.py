"""Edges of the rules, what the log says of them, and what a side imagines of the other."""

from math import cos, dist, radians, sin
from random import Random

import pytest

from game.engine.match import Match
from game.rules.baler import cards, ranks, routes, shots, stations
from game.rules.baler.battle import Baler
from game.rules.baler.commands import March, Move
from game.rules.baler.imagining import chance_asleep
from game.rules.baler.state import INSURRECTOS, SPANISH, Charge, Kind, Load, Tally
from tests.rules.baler.field import (
    AGUILAR,
    CHURCH,
    COMANDANCIA,
    FEINT,
    GUARD,
    HQ,
    LINE,
    PLATOON,
    SENTRY,
    TIGRES,
    WANDERER,
    Field,
    N,
    at,
    charge,
    fire,
    move,
    shipped,
    target,
)


@pytest.mark.rule("BA-7")
def test_a_billet_may_be_filled_exactly():
    battle = shipped()
    scenario, town = battle.rules.scenario, battle.rules.terms.town
    station = scenario.spanish.units[2]
    full = station.model_copy(update={"privates": town.buildings[town.named(station.billet)].room - station.ncos})
    spanish = scenario.spanish.model_copy(update={"units": (full,)})
    assert Baler(scenario.model_copy(update={"spanish": spanish}), battle.plan).terms.companies[0].name == full.name


@pytest.mark.rule("BA-8")
def test_a_side_is_told_how_many_dummies_it_has():
    match = Match(shipped().rules, 0)
    dummies = [
        each for each in match.snapshot().state.pieces_of(SPANISH) if each.kind is Kind.CARD and not each.real
    ]
    assert len(dummies) != 4  # the number of real cards
    assert match.seen_by(SPANISH)[-1].text.startswith(f"You have {len(dummies)} dummy card")


@pytest.mark.rule("BA-8")
def test_the_enemy_is_imagined_only_once_he_has_begun_to_set_up():
    rules = shipped().rules
    match = Match(rules, 0)
    assert rules.imagine(match.view(INSURRECTOS), Random(0)).pieces_of(SPANISH)
    assert not rules.imagine(match.view(SPANISH), Random(0)).pieces_of(INSURRECTOS)


@pytest.mark.rule("BA-8")
def test_units_act_by_the_roster_and_then_markers_by_their_numbers():
    field = Field().hide(HQ, (10, 5)).hide(PLATOON, (20, 5)).put(GUARD, (30, 5))
    assert [piece.id for piece in field.state.in_turn()] == [GUARD, HQ, PLATOON]


@pytest.mark.rule("BA-9")
def test_a_sentry_stands_no_farther_than_twelve_inches_from_the_well():
    town = Field().town
    near, far = at(26, 17.5), at(26, 17)  # 11.9 and 12.2
    assert town.plaza.holds(far)
    assert [bool(stations.why_not_start(town, Kind.SENTRY, spot)) for spot in (near, far)] == [False, True]


@pytest.mark.rule("BA-16", "BA-21")
def test_the_spanish_are_told_when_the_wanderer_dawdles():
    field = Field(alarm=0).hide(WANDERER, (6, 10)).run("wander", dice=[4])
    assert [event.roll.dice for event in field.logged("stay", SPANISH)] == [(4,)]


@pytest.mark.rule("BA-20")
def test_the_chance_that_a_billet_sleeps_on():
    chances = [chance_asleep(Field(turn=turn, alarm=3).state) for turn in (3, 4, 5)]
    assert chances == pytest.approx([5 / 6, 5 / 12, 0])


@pytest.mark.rule("BA-20")
@pytest.mark.parametrize(("alarm", "asleep"), [(0, True), (1, False)])
def test_an_unseen_billet_is_imagined_asleep_until_it_must_have_woken(alarm, asleep):
    field = Field(alarm=alarm).hide(HQ, COMANDANCIA, asleep=asleep)
    assert field.rules.imagine(field.view(INSURRECTOS), Random(0)).units[HQ].asleep == asleep


@pytest.mark.rule("BA-24")
def test_a_marker_in_the_open_is_taken_for_a_target_of_the_third_class():
    field = Field().put(HQ, (10, 5)).hide(FEINT, (15, 5))
    assert shots.cover(field.state, field.piece(HQ), target(FEINT)) == shots.Cover(2, "assumed")


@pytest.mark.rule("BA-35", "BA-39")
def test_one_wounded_man_slows_a_band_that_falls_back():
    field = Field().put(TIGRES, (20, 2), broken=True).wound(TIGRES, 14).load(TIGRES, Load.WOUNDED, 1)
    assert field.run("movement", dice=(1, 2, 3)).where(TIGRES) == (15, 2)


@pytest.mark.rule("BA-34")
def test_a_rout_is_told():
    field = Field().put(TIGRES, (30, 18)).tally(TIGRES, lost=4).run("morale", dice=(6, 6, 1, 1, 1))
    assert [event.rule for event in field.logged("rout")] == ["BA-34"]


@pytest.mark.rule("BA-37", "BA-42")
def test_what_lies_in_sight_is_noticed_after_panic_fire_as_after_any_other():
    field = Field().put(SENTRY, (30, 18), panic=3).put(TIGRES, (10, 5)).strew(TIGRES, (32, 18), 1, seen=False)
    assert not field.view(SPANISH).litter
    assert field.run("fire_phase", dice=(3, 20, 52)).view(SPANISH).litter


@pytest.mark.rule("BA-22")
def test_fire_is_told_with_the_place_that_it_was_aimed_at():
    field = Field().put(SENTRY, (30, 18)).put(TIGRES, (36, 18)).keep(TIGRES, 0)
    facts = field.do(fire(SENTRY, TIGRES), dice=[20]).logged("fire")[0].facts
    assert (facts["to_x"], facts["to_y"]) == at(36, 18)


@pytest.mark.rule("BA-34")
def test_men_who_are_thrown_towards_an_edge_stay_on_the_table_and_short_of_its_exits():
    town = Field().town
    assert [town.inland(spot) for spot in (at(-1, -1), at(73, 49))] == [(1, 0), (7199, 4800)]


@pytest.mark.rule("BA-19", "BA-8")
def test_a_marker_that_has_flashed_is_never_imagined_a_dummy():
    field = Field().hide(TIGRES, (30, 18)).token(TIGRES, flash=3)
    for number in range(8):
        field.put(FEINT + number, (10 + 5 * number, 5))
    view = field.view(SPANISH)
    assert all(field.rules.imagine(view, Random(seed)).pieces[TIGRES].real for seed in range(3))


@pytest.mark.rule("BA-21")
def test_the_wanderer_has_had_his_move_even_if_he_dawdles():
    assert Field(alarm=0).hide(WANDERER, (6, 10)).run("wander", dice=[4]).piece(WANDERER).moved


@pytest.mark.rule("BA-17")
def test_every_man_of_a_large_band_in_line_is_within_the_reach_that_is_searched():
    battle = shipped()
    scenario = battle.rules.scenario
    large = scenario.insurrectos.bands[0].model_copy(update={"men": 40})
    insurrectos = scenario.insurrectos.model_copy(update={"bands": (large,)})
    terms = Baler(scenario.model_copy(update={"insurrectos": insurrectos}), battle.plan).terms
    line = ranks.places(terms.town, at(36, 3), LINE, len(terms.companies[-1].people), 0)
    assert 800 < max(dist(at(36, 3), spot) for spot in line) <= terms.widest


@pytest.mark.rule("BA-42")
def test_secrets_are_kept_until_the_raid_is_over():
    field = Field(turn=12).put(HQ, COMANDANCIA).hide(TIGRES, (30, 18))
    assert field.rules.keeps_secrets(field.state)
    assert not field.rules.keeps_secrets(field.run("end_turn").state)


@pytest.mark.rule("BA-42")
def test_what_a_move_brings_into_sight_is_noticed_at_once():
    field = Field().put(GUARD, (26, 18)).strew(TIGRES, (41, 18), 1, seen=False)
    assert field.do(move(GUARD, (32, 18)), dice=(2, 2, 2)).view(SPANISH).litter


@pytest.mark.rule("BA-6", "BA-14")
def test_the_first_and_last_building_and_facing_may_be_named_and_no_others():
    field = Field().put(FEINT, (30, 18))
    for how in ({"building": 0}, {"building": 13}, {"facing": 0}, {"facing": 23}):
        assert routes.plot(field.state, March(FEINT, **how))
    beyond = ({"building": -2}, {"building": 14}, {"facing": -1}, {"facing": 24})
    assert [field.refusal(Move((March(FEINT, **how),))) for how in beyond] == ["BA-6", "BA-6", "BA-14", "BA-14"]


@pytest.mark.rule("BA-11")
def test_each_phase_shows_on_the_clock_and_a_new_turn_forgets_the_last():
    field = Field().put(HQ, COMANDANCIA).put(TIGRES, (30, 18)).tally(TIGRES, fired=True).token(TIGRES, moved=True)
    phases = [field.run(step).state.phase for step in ("close_combat", "morale", "collection")]
    assert phases == ["close_combat", "morale", "collection"]
    state = field.state
    state.charges, state.loopholes, state.looked = (Charge(TIGRES),), ((HQ, 0, 0),), frozenset({(HQ, TIGRES)})
    state = field.run("begin_turn", dice=[1]).state
    assert (state.charges, state.loopholes, state.looked) == ((), (), frozenset())
    assert (field.unit(TIGRES).tally, field.piece(TIGRES).moved) == (Tally(), False)


@pytest.mark.rule("BA-34")
def test_a_unit_that_routs_is_no_longer_pinned_or_panicking_and_has_had_its_move_when_it_runs_on():
    field = Field().put(TIGRES, (30, 18), pinned=3, panic=4).tally(TIGRES, lost=4)
    unit = field.run("morale", dice=(6, 6, 1, 1, 1)).unit(TIGRES)
    assert (unit.pinned, unit.panic, unit.churchless) == (0, 0, False)
    assert field.run("movement", dice=(1, 1, 1)).piece(TIGRES).moved


@pytest.mark.rule("BA-12")
def test_every_card_has_its_own_name_and_index():
    assert [cards.card_index(each) for each in (0, 1, 22, 36, 51)] == ["A♥", "2♥", "10♦", "J♣", "K♠"]
    assert len({*map(cards.card_name, cards.DECK)}) == len({*map(cards.card_index, cards.DECK)}) == 52


@pytest.mark.rule("BA-42")
def test_a_side_knows_only_its_own_loopholes_and_nothing_of_who_has_looked():
    field = Field().hide(HQ, COMANDANCIA).hide(TIGRES, "house_1")
    field.state.loopholes, field.state.looked = ((HQ, 1, 2), (TIGRES, 0, 3)), frozenset({(HQ, TIGRES)})
    views = field.view(SPANISH), field.view(INSURRECTOS)
    assert [(each.loopholes, each.looked) for each in views] == [(((HQ, 1, 2),), set()), (((TIGRES, 0, 3),), set())]


@pytest.mark.rule("BA-12", "BA-42")
def test_a_side_has_fire_cards_while_a_face_up_unit_may_fire_or_it_has_more_markers_than_have_fired():
    field = Field().put(TIGRES, (30, 18)).firing(INSURRECTOS)
    assert cards.in_play(field.state, INSURRECTOS)
    assert not cards.in_play(field.tally(TIGRES, fired=True).state, INSURRECTOS)
    assert cards.in_play(field.hide(AGUILAR, (36, 17), N).keep(AGUILAR, 0).state, INSURRECTOS)
    field.do(fire(AGUILAR, CHURCH), dice=[20])
    assert (field.state.hidden_shots, cards.in_play(field.state, INSURRECTOS)) == ((INSURRECTOS,), False)


@pytest.mark.rule("BA-38", "BA-39")
def test_all_that_a_side_drops_in_one_place_makes_one_heap():
    field = Field().put(TIGRES, (30, 18)).wound(TIGRES, 5).keep(TIGRES, 0).load(TIGRES, Load.OWN_RIFLE, 0)
    field.strew(TIGRES, (30, 18), 1, 2, [3]).strew(TIGRES, (30, 18), 3, 5, [4]).strew(HQ, (30, 18), 7)
    field.do(move(TIGRES, (20, 18)), dice=(1, 1, 1))
    assert [heap[3:7] for heap in field.state.litter] == [
        (INSURRECTOS, 7, 4, ((7, 3), (7, 4), (7, 5))),
        (SPANISH, 7, 0, ()),
    ]


@pytest.mark.rule("BA-38")
def test_a_unit_takes_from_the_nearest_heaps_and_leaves_what_it_cannot_carry():
    field = Field().put(TIGRES, (30, 18)).keep(TIGRES, 0, 1, 2, 3, 4)
    field.strew(HQ, (30, 20.5), 1, 4).strew(HQ, (30, 19), 2, 1).run("collection")
    assert [(heap.at, heap.spanish_rifles, heap.insurrecto_rifles) for heap in field.state.litter] == [
        (at(30, 20.5), 0, 3)
    ]
    field.wound(TIGRES, 4).run("collection")
    assert [(heap.spanish_rifles, heap.insurrecto_rifles) for heap in field.state.litter] == [(0, 1), (0, 3)]


@pytest.mark.rule("BA-37")
@pytest.mark.parametrize(
    ("degrees", "far", "hit"), [(104.5, 9, 0), (105.5, 9, 1), (134.5, 9, 1), (135.5, 9, 0), (120, 23.9, 1)]
)
def test_slanting_panic_fire_tells_within_fifteen_degrees_of_its_line(degrees, far, hit):
    place = 25 + far * sin(radians(degrees)), 15 - far * cos(radians(degrees))
    field = Field().put(SENTRY, (25, 15), panic=3).hide(TIGRES, place)
    field.run("fire_phase", dice=[4, 1] + [3, 2, 1] * hit + [52])
    assert len(field.logged("casualty")) == hit


@pytest.mark.rule("BA-37")
def test_a_unit_with_nobody_free_to_fire_loses_its_fire_to_panic_and_makes_no_noise():
    field = Field().put(TIGRES, (30, 18), panic=3).keep(TIGRES, 1).load(TIGRES, Load.WOUNDED, 1)
    field.tally(TIGRES, marched=True).run("fire_phase", dice=[3])
    assert (field.unit(TIGRES).tally.fired, field.state.firing, field.piece(TIGRES).facing) == (True, False, N)


@pytest.mark.rule("BA-21", "BA-27")
def test_the_wanderers_charge_stops_at_forbidden_ground_and_reaches_nobody():
    field = (
        Field()
        .put(WANDERER, (10.5, 18))
        .hide(TIGRES, (10.5, 29.5))
        .do(charge(WANDERER, TIGRES), dice=(1, 6, 6, 6, 6))
    )
    assert (field.state.charges, field.piece(TIGRES).face_up) == ((Charge(WANDERER),), False)
