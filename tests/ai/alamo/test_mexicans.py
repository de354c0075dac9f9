"""The Mexican computer players of the Alamo."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from game.ai.alamo.mexicans import recruit, veteran
from game.ai.player import ask
from game.engine.commands import Done
from game.engine.match import Match
from game.engine.steps import side_of
from game.rules.alamo import mexican_fire, touch
from game.rules.alamo.commands import Oppose
from game.rules.alamo.state import MEXICANS, TEXANS
from tests.rules.alamo.field import SOUTH, WEST, Field, rules_with


def take_step(field, player=veteran):
    """The player gives all its commands for the step in hand but the last, Done. No Texan opposes a ladder."""
    memory = {}
    for _ in range(60):
        if field.step == "oppose":
            field.play(Oppose(()))
        command, memory = player(replace(ask(field.match, field.seat), memory=memory))
        if command == Done():
            return
        field.play(command)
    pytest.fail("the step never ended")


def play_wave(match, player, memory=None):
    """Against a garrison that stands still and keeps its standing orders. `memory` replaces the player's own."""
    for _ in range(2000):
        if not match.decisions or any(event.kind == "wave_ends" for event in match.events[-4:]):
            return
        seat, step = match.decisions[0].seat, match.decisions[0].step
        if side_of(seat) == TEXANS:
            match.play(seat, Done() if step == "texan_move" else match.offers(seat)[0])
        else:
            question = ask(match, seat)
            command, kept = player(question if memory is None else replace(question, memory=memory))
            match.play(seat, command)
            match.memory[seat] = json.loads(json.dumps(kept))
    pytest.fail("the wave never ended")


@pytest.mark.parametrize(
    ("player", "settings", "memory"),
    [
        (veteran, {}, None),
        (veteran, {"mexican_seats": "4", "casualty_choice": "ask"}, {"plan": "lost", "done": -3}),
        (recruit, {"mexican_seats": "3", "texan_seats": "2"}, {}),
    ],
)
def test_a_whole_wave_is_legal_whatever_the_seats_and_the_memory(player, settings, memory):
    match = Match(rules_with(**settings), 1)
    play_wave(match, player, memory)
    assert any(event.kind in ("enter", "melee") for event in match.events)


def formed_up(seed, garrison=80):
    match = Match(rules_with(), seed)
    match.play(TEXANS, Done())
    state = match.view(MEXICANS)
    state.texans = dict(list(state.texans.items())[:garrison])
    match = Match(rules_with(), seed, state=state)
    while match.decisions[0].step == "form_up":
        command, match.memory[MEXICANS] = veteran(ask(match, MEXICANS))
        match.play(MEXICANS, command)
    return match.view(MEXICANS).units


def test_the_plan_is_the_same_for_a_seed_and_varies_between_seeds():
    plans = [tuple(formed_up(seed).values()) for seed in (1, 1, 2, 3, 4)]
    assert plans[0] == plans[1]
    assert len(set(plans)) > 2


def test_the_zapadores_wait_until_the_garrison_is_worn_down():
    zapadores = rules_with().terms.zapadores
    assert zapadores not in formed_up(1)
    assert zapadores in formed_up(1, garrison=30)


def test_a_column_that_is_far_ahead_waits_short_of_the_wall():
    field = Field()
    field.texan(8, 15)
    early = field.column(-6, 16.5, group=WEST)
    for x in (4, 8, 12):
        field.column(x, -25)
    take_step(field.mexican_move(10))
    assert not field.unit(early).at_wall
    assert field.unit(early).x > -200


def test_a_column_prefers_a_low_wall_to_a_ladder_but_uses_one_when_it_must():
    field = Field()
    field.texan(8, 15)
    unit = field.column(-4, 9, group=WEST)
    take_step(field.mexican_move(16))
    assert field.state.loose_of(unit)

    field = Field()
    field.texans((23.4, 23.12), (23.4, 23.88), *((26, y) for y in (21.5, 22.5, 23.5, 24.5, 25.5)))
    field.mexicans((19, 23), (19, 24))
    unit = field.column(33, 24, men=20)
    take_step(field.mexican_move(12))
    assert field.unit(unit).climber


def test_a_gate_is_opened_for_a_column_outside_it():
    field = Field()
    field.texan(8, 10)
    unit = field.column(9.5, 33, group=SOUTH)
    field.mexican(6, 22)
    take_step(field.mexican_move(12))
    assert field.state.open_gates == ("main_gate_leaves",)
    assert field.state.loose_of(unit)


def test_men_with_nobody_in_reach_take_a_gun_that_has_a_target():
    field = Field()
    field.texan(12, 4)
    field.mexicans((9, 21), (10, 21))
    take_step(field.mexican_move(6))
    assert field.gun(9.5, 24.25) in mexican_fire.held_guns(field.state)


def test_every_texan_in_reach_is_cornered():
    field = Field()
    texans = field.texans((4, 8), (12, 8), (12, 20), (1, 7))
    field.mexicans(*((x, y) for x in range(5, 10) for y in (9, 14)))
    take_step(field.mexican_move(13))
    touches = Counter(texan for texan, _ in touch.contacts(field.state))
    assert all(touches[texan] >= 2 for texan in texans)


def test_extra_men_go_where_they_turn_the_odds():
    field = Field()
    field.texan(8, 15), field.texan(8.8, 15, "Bowie")
    field.mexicans((8.4, 14.2), (8.4, 15.8), (7.1, 15))
    field.begin("melee")
    command, _ = veteran(ask(field.match, MEXICANS))
    melees = field.state.fights[0].melees
    assert [len(party.men) for party in command.parties] == [1 + (each.leader is not None) for each in melees]
