"""What every computer player of Camerone promises, whatever the position."""

import json
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from game.ai.levels import levels, play_one, play_out
from game.ai.player import ask
from game.engine.codec import dump_command
from game.engine.match import Match
from game.rules.camerone import commands as c
from game.rules.camerone.battle import Camerone
from game.rules.camerone.scenario import Options, Tunables
from game.rules.camerone.state import FRENCH, MEXICANS
from tests.ai.camerone.drill import garrisoned
from tests.rules.camerone.field import FOOT, rules_with, shipped

LEVELS = ("recruit", "veteran")
PLAYERS = levels("camerone")


def settings_for(seed):
    """Each option's values in turn, and each tunable at one end of its range."""
    rng = Random(seed)
    options = Options.model_json_schema()["properties"]
    tunables = Tunables.model_json_schema()["properties"]
    return {name: each["enum"][seed % len(each["enum"])] for name, each in options.items()} | {
        name: rng.choice((each["minimum"], each["maximum"])) for name, each in tunables.items()
    }


@pytest.mark.parametrize("seed", range(6))
def test_every_command_is_legal_under_any_settings_and_after_anyones_play(seed):
    match, rng = Match(rules_with(**settings_for(seed)), seed), Random(seed)
    while match.decisions:
        seat = match.decisions[0].seat
        stale = match.memory[seat]
        level = rng.choices(["random", *LEVELS], [1, 3, 6])[0]
        play_one(match, seat, level)
        if level == "random":
            match.memory[seat] = stale
    assert match.result


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_who_remembers_nothing_still_gets_through_each_step(level):
    match = Match(rules_with(), 1)
    while match.turn < 6:
        assert len(match.history) < 500
        match.memory = {FRENCH: {}, MEXICANS: {}}
        play_one(match, match.decisions[0].seat, level)


def damaged(memory):
    plan = memory["plan"]
    yield from (None, [], {"plan": 7}, memory | {"agenda": 3}, memory | {"agenda": [[]]})
    yield from (memory | {"plan": plan | harm} for harm in ({"walls": ["moat"]}, {"squads": [99]}, {"walls": []}))
    for order in (
        {},
        {"kind": ["march"]},
        dump_command(c.March((99,), "nowhere")),
        dump_command(c.March((), "west_gate")),
        dump_command(c.Advance("nowhere", "west_gate", FOOT, -1)),
        dump_command(c.BeatFlames((1, 2), "stable")),
        {"kind": "fire", "target": "w_face", "sources": [{"section": "w_wall"}]},
    ):
        yield memory | {"agenda": [order]}


@pytest.mark.parametrize("step", ["deploy", "french_reserve", "mexican_move"])
def test_damaged_memory_is_survived(step):
    match = Match(rules_with(), 2)
    while match.decisions[0].step != step or not match.memory[match.decisions[0].seat].get("agenda"):
        play_one(match, match.decisions[0].seat, "veteran")
    seat = match.decisions[0].seat
    question = ask(match, seat)
    for memory in damaged(question.memory):
        command, _ = PLAYERS["veteran"](replace(question, memory=memory))
        Match(match.rules, 2, state=match.snapshot().state).play(seat, command)


def test_an_agenda_is_dropped_once_someone_else_has_moved_the_men():
    field = garrisoned(men=3, walls=("e_wall", "s_wall"))
    field.french("courtyard", 12)
    match = Match(field.rules, 0, state=field.at("french_reserve").state)
    first, memory = PLAYERS["veteran"](ask(match, FRENCH))
    assert memory["agenda"]
    # The command was never given, or has been taken back: it is thought of again, and not skipped.
    assert PLAYERS["veteran"](replace(ask(match, FRENCH), memory=memory))[0] == first


@pytest.mark.parametrize("level", LEVELS)
def test_an_answer_depends_on_the_question_alone_and_leaves_it_unchanged(level):
    match = Match(rules_with(), 3)
    while match.decisions:
        seat = match.decisions[0].seat
        question = ask(match, seat)
        memory = deepcopy(question.memory)
        command, match.memory[seat] = answer = PLAYERS[level](question)
        assert (question.view, question.memory) == (match.view(seat), memory)
        assert PLAYERS[level](replace(question, memory=json.loads(json.dumps(memory)))) == answer
        match.play(seat, command)


@pytest.mark.parametrize("level", LEVELS)
def test_the_legion_plays_the_same_wherever_the_scenario_hides_the_snipers(level):
    def orders(post):
        scenario = shipped().rules.scenario
        mexicans = scenario.mexicans.model_copy(update={"sniper_post": post})
        rules = Camerone(scenario.model_copy(update={"mexicans": mexicans}), shipped().plan)
        match = Match(rules, 4)
        while match.turn < 5:
            seat = match.decisions[0].seat
            if seat == FRENCH:
                play_one(match, seat, level)
            else:  # The snipers lie low, and the rest ride up and stand.
                rides = [o for o in match.offers(seat) if isinstance(o, c.Advance) and o.section == "w_approach"]
                match.play(seat, rides[0] if rides else match.offers(seat)[-1])
        assert not match.view(FRENCH).snipers_known
        return [entry.command for entry in match.history if entry.seat == FRENCH]

    assert orders("upper_floor") == orders("roof") == orders("e_shed")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("side", [FRENCH, MEXICANS])
def test_a_veteran_beats_random_play(side, seed):
    match = Match(rules_with(), seed)
    play_out(match, {FRENCH: "random", MEXICANS: "random", side: "veteran"})
    assert match.result.winner == side
