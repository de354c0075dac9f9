"""What both sides share: memory, reckoning by the rules' own odds, and the order of the levels."""

from itertools import product

import pytest

from game.ai.churubusco.doctrine import VETERAN
from game.ai.churubusco.harm import mettle
from game.ai.churubusco.outlook import Outlook
from game.ai.levels import play_one, play_out
from game.boards.hexes import distance
from game.engine import codec
from game.engine.match import Match
from game.rules.churubusco import odds, shots
from game.rules.churubusco.state import MEXICANS, US
from tests.ai.churubusco.drill import answer, garrisoned, moves, sheltering
from tests.rules.churubusco.field import Field, S, added, move, rules_with


def marching():
    return sheltering(garrisoned()).begin("move", "Clarke")


@pytest.mark.parametrize(
    "agenda",
    [7, [{}], [{"kind": "move", "unit": "x"}], [codec.dump_command(move("San Pat", 4106))], [{"kind": "done"}]],
)
def test_a_damaged_agenda_is_planned_afresh(agenda):
    field = marching()
    command, memory = answer(field)
    assert answer(field, memory=memory | {"agenda": agenda}) == (command, memory)


def test_the_agenda_of_another_move_is_not_followed():
    field = marching()
    assert answer(field, memory={"moment": "long ago", "agenda": []}) == answer(field)


@pytest.mark.parametrize("brigades", [("Clarke",), ("Pérez", "Rincón"), ("Santa Anna",)])
def test_a_player_with_no_memory_still_finishes_its_move(brigades):
    field = Field.opening()
    field.state.turn = 4
    assert moves(field.begin("move", *brigades), remembers=False)


@pytest.mark.parametrize(("firer", "target"), [("5 US a", "Bravos 1"), ("3 Ligero a", "Light"), ("LtMtVC", "1 SC")])
def test_the_quick_reckoning_of_a_shot_agrees_with_the_rules(firer, target):
    for start, end, shaken, stirred in product((4013, 3913, 3714), (4012, 3812, 3813), *[(False, True)] * 2):
        field = (
            Field().put(firer, start, disordered=shaken, stirred=stirred).put(target, end, S, disordered=stirred)
        )
        state, unit, foe = field.state, field.unit(firer), field.unit(target)
        check = field.shot(firer, target)
        flanking = sum(each.value for each in check.modifiers if "arc" in each.reason)
        modifier = Outlook(state, US, VETERAN).musketry(unit, end, distance(start, end), prepared=not stirred)
        assert modifier + flanking == added(check)
        hurt = mettle(state, foe).shot(shots.fire_strength(state, [unit]), added(check))[1]
        assert hurt == pytest.approx(float(odds.fire_odds(state, check, foe).hurt))


@pytest.mark.parametrize(("level", "least", "most"), [("veteran", 0, 0), ("general", 5, 8)])
def test_only_the_general_sends_his_strongest_division_on_the_flank_march(level, least, most):
    roads = []
    for seed in range(8):
        match = Match(rules_with(), seed)
        while not match.turn:
            play_one(match, match.decisions[0].seat, level)
        roads.append(match.snapshot().state.entries[0])
    assert least <= roads.count("west") <= most


def margin(us, mexicans):
    match = Match(rules_with(), 1)
    play_out(match, {US: us, MEXICANS: mexicans})
    return match.result.margin


@pytest.mark.parametrize(("better", "worse"), [("veteran", "random"), ("recruit", "random")])
def test_each_level_does_better_than_the_one_below_on_the_same_seed(better, worse):
    assert margin(better, worse) > margin(worse, better)
