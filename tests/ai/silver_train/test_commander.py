"""What the computer does in the ambush, in set positions and in whole games."""

from dataclasses import replace

import pytest

from game.ai.levels import play_one
from game.ai.player import ask, carry_out, consult
from game.ai.silver_train import LEVELS
from game.ai.silver_train.commander import Commander
from game.ai.silver_train.doctrine import VETERAN, Stance
from game.ai.silver_train.plans import AMBUSHES, MARCHES
from game.engine.match import Match
from game.rules.silver_train.commands import Give
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Deed
from game.rules.silver_train.victory import score
from tests.rules.silver_train.field import Field, raiders, shipped, spanish, string

MARCH = {plan.name: plan for plan in MARCHES}
SPRUNG = {"plan": "close", "drawn_up": True, "sprung": True}


def orders(field, side, player=LEVELS["veteran"]):
    """By group, once it has made its detachments."""
    match = field.start(seed=1)
    match.memory[side] = SPRUNG
    while not isinstance((reply := consult(player, ask(match, side))).command, Give):
        carry_out(match, side, reply)
    return {order.group: order for order in reply.command.orders}


def played(seed, until, march=None):
    doctrine = replace(VETERAN, marches=(MARCH[march],)) if march else VETERAN
    match = Match(shipped().rules, seed)
    while match.decisions and not until(match):
        seat = match.decisions[0].seat
        carry_out(match, seat, consult(Commander(doctrine), ask(match, seat)))
    return match


def test_both_sides_vary_their_plans_from_game_to_game():
    openings = [played(seed, lambda match: match.turn == 2).memory for seed in range(12)]
    assert len({(each[SPANISH]["plan"], each[SPANISH]["trail"]) for each in openings}) > 4
    assert {each[RAIDERS]["plan"] for each in openings} == {plan.name for plan in AMBUSHES}


def test_scouts_go_well_ahead_of_a_train_that_means_to_fight():
    state = played(1, lambda match: match.turn == 4, "battle").snapshot().state
    first = max(state.men(SPANISH), key=lambda man: man.x)
    assert state.terms.kits[first.id].native
    assert first.x - max(load.x for load in state.loads()) > 1200


def test_a_split_train_takes_both_trails():
    state = played(1, lambda match: match.turn == 4, "split").snapshot().state
    assert all(any(trail.gap(load.at) <= 0 for load in state.loads()) for trail in state.terms.forest.majors)


def test_the_raiders_wait_until_the_train_is_well_in_and_then_get_silver_away():
    games = [played(seed, lambda match: False, "close") for seed in (2, 3)]
    assert all(next(event.turn for event in game.events if event.kind == "casualty") > 3 for game in games)
    assert any(score(game.snapshot().state).carried_off > 2 for game in games)


@pytest.mark.parametrize("level", ["recruit", "veteran"])
def test_a_raider_with_mules_makes_for_the_nearer_edge(level):
    field = Field(thief=raiders("bowman", (50, 9), mules=((49, 10),)))
    assert orders(field, RAIDERS, LEVELS[level])[field.thief].path[-1][1] == 0


def test_a_spaniard_goes_for_a_stray_mule():
    field = Field(train=string(30, 12), man=spanish("swordsman", (34, 12)), loose=[(36, 16)])
    assert orders(field, SPANISH)[field.man].path[-1] == field.figure(field.loads[2]).at


def under_fire():
    return Field(
        train=string(40, 12),
        guard=spanish("musketeer", *((42 + n, 12) for n in range(6))),
        band=raiders("bowman", *((42 + n, 16) for n in range(4))),
    )


def test_under_fire_the_muskets_halt_to_answer_and_the_mules_run_for_it():
    field = under_fire()
    given = orders(field, SPANISH)
    assert (given[field.guard].deed, given[field.train].deed) == (Deed.FIRE, Deed.MOVE)


def test_told_to_halt_the_mules_stay_behind_the_fight():
    field = under_fire()
    assert orders(field, SPANISH, Commander(replace(VETERAN, stance=Stance.HALT)))[field.train].deed is Deed.FIRE


def test_the_mules_wait_while_the_escort_clears_the_way():
    field = Field(
        train=string(30, 12),
        guard=spanish("musketeer", *((36 + n, 12) for n in range(8))),
        band=raiders("bowman", *((41 + n, 15) for n in range(7))),
    )
    assert orders(field, SPANISH)[field.train].deed is Deed.FIRE


def test_raiders_with_no_silver_to_head_off_go_to_cover_those_who_have_it():
    field = Field(
        thief=raiders("bowman", (50, 9), mules=((49, 10),)),
        guard=spanish("musketeer", (46, 12), (45, 12)),
        band=raiders("bowman", (28, 16), (27, 16), (26, 16)),
    )
    order = orders(field, RAIDERS)[field.band]
    assert order.deed is Deed.MOVE
    assert order.path[-1][0] > 4000


def test_an_escort_far_ahead_turns_back_when_the_mules_are_beset():
    field = Field(
        train=string(30, 12),
        van=spanish("swordsman", (60, 12), (59, 12), (58, 12)),
        band=raiders("bowman", (29, 15), (30, 15)),
    )
    order = orders(field, SPANISH)[field.van]
    assert order.deed is Deed.MOVE
    assert order.path[-1][0] < 4000


def test_horsemen_with_no_guide_do_not_cross_the_jungle_to_a_fight_on_the_other_trail():
    field = Field(
        train=string(40, 12),
        guard=spanish("musketeer", (44, 12)),
        other=string(44, 36),
        horse=spanish("lancer", (48, 36)),
        band=raiders("bowman", *((47 + n, 15) for n in range(4))),
    )
    assert all(y > 3400 for _, y in orders(field, SPANISH)[field.horse].path)


@pytest.mark.parametrize("memory", [{}, {"plan": "no such plan", "trail": -7}, {"marks": 3}, [1]])
def test_it_takes_over_in_mid_game_whatever_it_remembers(memory):
    match = played(2, lambda match: match.turn == 6)
    match.memory |= dict.fromkeys(SIDES, memory)
    while match.turn < 8:
        play_one(match, match.decisions[0].seat, "veteran")
    assert match.memory[RAIDERS]["plan"] in [plan.name for plan in AMBUSHES]
