"""Scenarios and saves: what may be changed in them, and what is said when they are wrong."""

import pytest

from game.engine.commands import Done
from game.engine.steps import Step
from game.rules.baler.state import Charge, Fate, Kind, Litter, Load, Man
from tests.rules.baler.field import COMANDANCIA, FEINT, GUARD, HQ, LINE, TIGRES, Field, rules_with, shipped
from tests.rules.files import check_refused_once_spoilt, refusal_of_scenario, setting


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        (
            'billets = "printed"',
            'billets = "any"',
            'options.billets: "any" is not a choice here; choose printed or free',
        ),
        ("turn_limit =", "turns =", "tunables.turns: this is not a known setting"),
        ('lone_troops = "soldiers"', "", "spanish.lone_troops: this is missing"),
        ('troops = "police"', 'troops = "polis"', 'no kind of troops "polis"; did you mean "police"?'),
        ('weapons = ["revolver"]', 'weapons = ["sword"]', 'there is no weapon "sword"'),
        ('weapons = ["revolver"]', "weapons = []", "officer.weapons"),
        ("spear = {", "javelin = {", 'there is no weapon "spear"'),
        (
            'billet = "comandancia"',
            'billet = "fort"',
            'spanish.units[1].billet: on the map there is no building "fort"',
        ),
        ('"town_hall"]', '"town_hal"]', 'spanish.dummy_rooms[6]: on the map there is no building "town_hal"'),
        ('billet = "comandancia"', 'billet = "house_1"', "not in the townspeople's houses. (BA-8)"),
        ("privates = 9", "privates = 40", "The police station holds 42 men. (BA-7)"),
        ("privates = 9", "privates = 0", "privates"),
        ("at = [28, 24]", "at = [20, 10]", 'within 12" of the well. (BA-9)'),
        ("at = [28, 24]", "at = [36, 24]", "in a wall or the well. (BA-7)"),
        ("at = [28, 24]", "at = [nan, 24]", "sentries[1].at[1]"),
        ('facing = "W"', 'facing = "WNW"', "sentries[1].facing"),
        ("[4, 9]", "[7, 9]", "of the west or east edge. (BA-10)"),
        ("[68, 39]", "[68, 390]", "of the west or east edge. (BA-10)"),
        ("[4, 9], ", "", "a place for every band and every possible dummy"),
        ("west = [[4, 9], ", "west = [[4, 9]] # ", "each need a place for half of the bands"),
        ("spears = 4", "spears = 11", "more spears and bolos than a band has men"),
        ("[9, 7, 5, 4]", "[9, 7, 5]", "magazine_rifle.to_hit"),
        ("rally = [4, 2]", "rally = [7, 2]", "soldiers.rally[1]"),
    ],
)
def test_a_bad_scenario_is_refused_in_plain_words(tmp_path, right, wrong, cause):
    assert cause in refusal_of_scenario(shipped(), tmp_path, right, wrong)


def man(number, record):
    return lambda field: field.state.put(field.unit(GUARD).with_man(number, record))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda field: field.state.units.pop(), "its units are not the scenario's"),
        (lambda field: field.mark(HQ, men=(Man(),)), "its units are not the scenario's"),
        (lambda field: field.state.push(Step("parley")), 'the step "parley"'),
        (lambda field: field.state.push(Step("fire")), "use of the step fire"),
        (lambda field: field.state.push(Step("deal", ("spanish",))), "still being set up"),
        (setting(stack=[Step("morale")]), "its turn never comes to an end"),
        (setting(stack=[]), 'the phase "movement"'),
        (setting(phase="over"), 'the phase "over"'),
        (setting(turn=13), 'the turn "13"'),
        (setting(alarm=-1), 'the turn "-1"'),
        (setting(passed=("french",)), 'the side "french"'),
        (setting(deck=(52,)), 'the card "52"'),
        (setting(litter=(Litter(-1, 0, -1, "spanish", 1),)), "something lies off the table"),
        (setting(litter=(Litter(1, 1, 14, "spanish", 1),)), 'the building "14"'),
        (setting(litter=(Litter(1, 1, -1, "spanish", -1),)), "an impossible number of rifles"),
        (setting(litter=(Litter(1, 1, -1, "spanish", wounded=((0, 99),)),)), "do not add up"),
        (setting(charges=(Charge(GUARD, None, 14),)), 'the building "14"'),
        (setting(charges=(Charge(FEINT, GUARD),)), "charging face down"),
        (setting(charges=(Charge(GUARD, TIGRES),) * 2), "charging twice"),
        (lambda field: setting(pieces=dict(reversed(field.state.pieces.items())))(field), "out of order"),
        (lambda field: field.mark(GUARD, prisoners=((7, 1),)), "do not add up"),
        (lambda field: field.wound(GUARD, 1, 1), "do not add up"),
        (man(1, Man(Fate.WOUNDED)), "do not add up"),
        (man(1, Man(Fate.KILLED, Load.OWN_RIFLE)), "a man who is not fit has a load"),
        (lambda field: field.token(FEINT, unit=7), "a unit has two markers"),
        (lambda field: field.token(FEINT, unit=1), 'the unit "1"'),
        (lambda field: field.token(FEINT, unit=-2), 'the unit "-2"'),
        (lambda field: field.token(FEINT, face_up=True), "a dummy is face up"),
        (lambda field: field.token(FEINT, facing=24), 'the facing "24"'),
        (lambda field: field.token(FEINT, formation=LINE), 'the formation "line"'),
        (lambda field: field.token(FEINT, x=7201), "a marker is off the table"),
        (lambda field: field.token(FEINT, last_x=10**30, last_y=0), "a marker is off the table"),
        (lambda field: field.token(FEINT, last_x=1), "a marker is off the table"),
        (lambda field: field.token(FEINT, inside=0), "a marker is not in its building"),
        (lambda field: field.token(FEINT, kind=Kind.WANDERER), "an impossible number"),
        (lambda field: field.put(200, (4, 4)), "an impossible number"),
        (lambda field: field.put(FEINT, COMANDANCIA), "enemies share a building"),
        (lambda field: field.keep(GUARD), "does not fit its unit"),
        (lambda field: field.mark(GUARD, gone=True), "does not fit its unit"),
        (lambda field: field.mark(TIGRES, shown=True), "does not fit its unit"),
    ],
)
def test_an_unsound_save_is_refused_with_its_fault(spoil, fault):
    field = Field().put(HQ, COMANDANCIA).put(GUARD, (30, 18)).hide(TIGRES, (4, 10)).put(FEINT, (4, 20))
    field.state.stack = [Step("end_turn"), Step("insurrectos_move")]
    check_refused_once_spoilt(field, spoil, fault)


def test_a_game_of_one_turn_ends():
    field = Field()
    field.rules, field.state = rules_with(turn_limit=1), rules_with(turn_limit=1).start()
    assert field.play(*[Done()] * 4, seed=1).match.result.winner == "spanish"
