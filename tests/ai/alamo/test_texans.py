"""The computer players of the garrison."""

import json
from dataclasses import replace

import pytest

from benchmarks.tricks.alamo import TRICKS
from game import new_game
from game.ai.alamo import mexicans
from game.ai.alamo.texans import recruit, veteran
from game.ai.player import Question, ask
from game.engine.commands import Done
from game.engine.match import Match
from game.rules.alamo import bodies, exploitation, texan_fire, touch
from game.rules.alamo import commands as c
from game.rules.alamo.state import unit_of
from tests.rules.alamo.field import EAST, WEST, Field, at


def question(field, seed=0, memory=None):
    return Question(field.rules, field.seat, field.state.copy(), field.events[-1:], memory or {}, seed)


def until_done(field, player=veteran, seed=0, remembers=True):
    """Plays the step in hand, all but its Done."""
    memory = {}
    for _ in range(40):
        command, memory = player(question(field, seed, memory if remembers else None))
        if command == Done():
            return field
        field.play(command)
    pytest.fail("the step never ends")


def crewed(field):
    return set(texan_fire.crews(field.state, list(field.state.texans.values())))


def play(match, player, until=lambda match: False):
    while match.decisions and not until(match):
        decision = match.decisions[0]
        command, memory = (player if decision.side == "texans" else mexicans.veteran)(ask(match, decision.seat))
        match.play(decision.seat, command)
        match.memory[decision.seat] = json.loads(json.dumps(memory))
    return match


def test_the_veteran_varies_his_deployment_and_crews_the_guns():
    first, again, other = (until_done(Field.opening(), seed=seed) for seed in (1, 1, 2))
    assert first.state.texans == again.state.texans != other.state.texans
    assert len(crewed(first)) == len(first.state.guns)


def test_a_weak_garrison_redeploys_round_the_chapel():
    field = Field.opening()
    field.state.wave, field.state.texans = 3, dict(list(field.state.texans.items())[:24])
    areas = [field.state.terms.terrain.area_at(man.at).id for man in until_done(field).state.texans.values()]
    assert sum(area.startswith("chapel") for area in areas) > 12


def test_the_recruit_meets_a_column_at_the_low_wall_and_the_veteran_keeps_out_of_its_reach():
    def at_the_wall(player):
        field = Field.opening()
        field.column(-12, 16.5, group=WEST)
        men = until_done(field.texan_move(14), player).state.texans.values()
        return sum(man.x < 50 and 1500 < man.y < 1800 for man in men)

    assert at_the_wall(recruit) >= 3 > at_the_wall(veteran)


def test_men_cross_the_fort_to_the_wall_that_is_threatened():
    field = Field()
    men = field.texans((12, 14), (12, 15), (12, 16), (12, 17))
    field.column(-25, 12, group=WEST)
    until_done(field.texan_move(20))
    assert crewed(field)
    assert sum(field.where(man)[0] < 3 for man in men) >= 3


def test_the_veteran_shoots_a_column_down_to_its_test_and_then_turns_to_the_next():
    field = Field(sight_over_raised=2)
    field.texans(*((0.4 + 0.8 * file, 2.5) for file in range(4)), *((6.4 + 0.8 * file, 1.9) for file in range(4)))
    weak, whole = field.column(5, -8, men=11), field.column(9, -9)
    fire = veteran(question(field.begin("fire")))[0]
    shots = {volley.target: len(volley.men) for volley in fire.volleys if volley.gun is None}
    assert texan_fire.forecast(field.state, fire.volleys)[weak].test > 0.7
    assert shots[weak] <= 4 and whole in {volley.target for volley in fire.volleys}
    assert {volley.target for volley in recruit(question(field))[0].volleys} == {weak}


def test_the_veteran_keeps_his_dice_unless_men_must_get_out_of_touch():
    field = Field()
    field.texans((9, 10), (9, 14))
    field.state.dice_left = 4
    assert veteran(question(field.begin("texan_move")))[0] == c.SplitDice(0)
    assert len({recruit(question(field, seed))[0] for seed in range(9)}) > 1
    field.mexicans((9, 10.8), (9, 14.8))
    assert veteran(question(field.begin("texan_move")))[0] == c.SplitDice(1)


def test_a_ladder_is_watched_from_out_of_touch():
    field = Field()
    field.texan(28, 25.3)
    unit = unit_of(field.climber(25.5, 20, group=EAST))
    assert not exploitation.why_not_exploit(field.state, unit)
    until_done(field.texan_move(12))
    assert exploitation.why_not_exploit(field.state, unit) and not touch.contacts(field.state)


def test_the_chapel_door_is_stopped_when_mexicans_are_near():
    field = Field()
    field.texans(*((24 + file, 21.6) for file in range(3)), *((27.6, 21.6 + file) for file in range(5)))
    field.mexicans((18, 23), (18, 24), (18, 25), (19, 23), (19, 24))
    until_done(field.texan_move(12))
    enemies = field.state.terms.ground.figures(touch.spots(field.state.texans.values()))
    assert field.state.terms.ground.men().route(at(19, 24), at(26, 25.4), enemies) is None


@pytest.mark.parametrize("remembers", [True, False])
def test_a_gun_that_must_be_left_to_a_crowd_is_spiked(remembers):
    field = Field(wave=3)
    men = field.texans((25.3, 9.5), (25.6, 10.4))
    for y in (5, 9, 13):
        field.column(30, y, group=EAST)
    until_done(field.texan_move(20), remembers=remembers)
    gun = field.state.guns[field.gun(26.25, 9.5)]
    assert gun.spiked
    assert all(bodies.gap(gun, field.state.texans[man]) > 500 for man in men)


def test_the_veteran_joins_only_to_outnumber_and_leaves_a_climber_to_the_rifles():
    field = Field()
    _, *near = field.texans((9, 12), (9, 10), (10, 10), (11, 10))
    field.texans((2.5, 2), (3.4, 2))
    field.mexican(9, 12.8)
    field.climber(2, 0)
    field.begin("melee")
    assert [man in near for man, _ in veteran(question(field))[0].men] == [True]
    assert len(recruit(question(field))[0].men) == 4


@pytest.mark.parametrize(("hero", "leads"), [("Bowie", True), ("Crockett", False)])
def test_the_best_shot_is_not_risked_in_a_melee(hero, leads):
    field = Field()
    man, _ = field.texan(9, 12, hero), field.texan(9.8, 12.4)
    field.mexican(9, 12.8)
    [party] = veteran(question(field.begin("melee")))[0].parties
    assert (party.leader == man) == leads


@pytest.mark.parametrize(
    "memory",
    [
        {"moment": 7},
        {"moment": "1 reaction", "agenda": [{"kind": "supper"}]},
        {"moment": "1 reaction", "agenda": [{"kind": "spike", "figure": 400, "gun": 0}]},
        {"moment": "9 reaction", "agenda": []},
    ],
)
def test_bad_memory_is_no_worse_than_none(memory):
    field = Field()
    field.texans((12, 14), (12, 15))
    field.column(-25, 12, group=WEST)
    field.texan_move(20)
    assert veteran(question(field, memory=memory)) == veteran(question(field))
    assert isinstance(veteran(question(field))[0], c.Move)


@pytest.mark.parametrize(
    ("player", "options"),
    [
        (veteran, {"texan_seats": "4", "casualty_choice": "ask", "morale_tests": "each_loss"}),
        (recruit, {"texan_seats": "2", "hero_risk": "by_lot", "fire_after_leaving": "off"}),
    ],
)
def test_the_first_wave_is_beaten_off_with_legal_commands(player, options):
    match = play(new_game("alamo", 3, options).match, player, lambda match: match.view("texans").wave > 1)
    assert len(match.view("texans").texans) > 40


def test_a_garrison_that_only_runs_loses_and_the_game_ends():
    field = Field.opening()
    field.state = replace(field.state, wave=3, texans=dict(list(field.state.texans.items())[-8:]))
    match = play(Match(field.rules, 0, state=field.state), TRICKS["texans"]["run away"])
    assert match.result.margin < 0
