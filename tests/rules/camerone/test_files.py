"""The scenario and the map as files: what may be changed in them, and what is said when they are wrong."""

import re
from dataclasses import replace
from random import Random

import pytest

from game.engine.match import Match
from game.rules.camerone.scenario import Options
from game.storage.scenario_list import find_scenario
from game.storage.scenarios import open_battle, read_scenario
from tests.rules.camerone.field import answer, random_command, shipped
from tests.rules.files import (
    refusal_of_map,
    refusal_of_scenario,
    rulebook,
    tunables_in_rulebook,
)

SCENARIO = find_scenario("camerone")
TUNABLES = {  # default, least, most
    "first_cavalry": (60, 0, 1200),
    "first_infantry": (180, 0, 3000),
    "reinforcements": (60, 0, 1500),
    "board_limit": (360, 10, 4800),
    "firing_line": (75, 30, 120),
    "far_firing_line": (15, 0, 60),
    "inner_firing_line": (120, 6, 120),
    "climbers": (12, 4, 40),
    "barricade_flow": (12, 6, 24),
    "gang_up": (2, 1, 4),
    "overrun_odds": (6, 3, 20),
    "fire_roll": (5, 3, 6),
    "demolition_roll": (5, 3, 6),
    "patients_per_orderly": (4, 2, 8),
}


def test_the_defaults_and_ranges_are_these():
    assert list(Options().model_dump().values()) == [
        "last_man",
        "strict",
        "upper_floor",
        "after_move",
        "fallen",
        "serious",
        "on",
    ]
    assert {name: row[1:] for name, row in tunables_in_rulebook("camerone").items()} == TUNABLES


def test_each_value_of_an_option_has_a_row_of_its_own_in_the_rulebook():
    values = [value for option in Options.model_fields.values() for value in option.annotation.__args__]
    assert [value for value in values if f"| `{value}` |" not in rulebook("camerone")] == []


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('survival = "last_man"', 'survival = "nobody"', 'options.survival: "nobody" is not a choice'),
        ("gang_up = 2", "gang_upp = 2", "tunables.gang_upp: this is not a known setting"),
        ("rifle_rounds = 20", "", "french.rifle_rounds: this is missing"),
        ("rifle_rounds = 20", "rifle_rounds = -1", "french.rifle_rounds: should be at least 1"),
        ("major_turns = 12", "major_turns = 9", "major_turns cannot be fewer than turns"),
        ("close = { bundle = 4", "close = { bundle = 6", "bundle must be less than kill"),
        ("hit_chart = [0, 1,", "hit_chart = [1,", "tables.hit_chart"),
        ('post = "n_wall"', 'post = "n_wal"', 'there is no section "n_wal"; did you mean "n_wall"?'),
        ('post = "e_wall"', 'post = "stable"', '15 men are posted in "stable", which has room for 14'),
        ('sniper_post = "upper_floor"', 'sniper_post = "courtyard"', "mexicans.sniper_post"),
        ('barricades = ["west_gate"', 'barricades = ["house_door"', 'no gate or breach "house_door"'),
        ("{ w_wall = 12", "{ roof = 12", "setup.loopholes"),
        ('hospital = "stable"', 'hospital = "roof"', 'no building "roof"'),
        ("debris_party = 6", "debris_party = 46", "the company has only 45 men"),
    ],
)
def test_a_bad_scenario_is_refused_in_plain_words(tmp_path, right, wrong, cause):
    (line,) = refusal_of_scenario(shipped(), tmp_path, right, wrong).split("\n")
    assert cause in line


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("stable", {"role": "barn"}, 'there is no role "barn"'),
        ("stable", {"role": None}, 'the property "role" is missing'),
        ("stable", {"room": "lots"}, '"room" must be a whole number'),
        ("stable", {"french_rear": "cellar"}, 'there is no section "cellar"; '),
        ("stable", {"mexican_rear": "stable"}, "it is its own rear"),
        ("stable", {"sees_long": "courtyard"}, "which it already sees in another way"),
        ("stable", {"mexican_rear": None}, "needs a mexican_rear"),
        ("roof", {"above": None}, 'a roof needs the property "above"'),
        ("ground_floor", {"above": "upper_floor"}, '"above" must lead down'),
        ("w_approach", {"entry": None}, 'exactly one approach must have the property "entry"'),
        ("west_gate", {"kind": "arch"}, 'there is no kind "arch"'),
        ("west_gate", {"abreast": None}, 'a gate needs the property "abreast"'),
        ("west_gate", {"to": "courtyard"}, "a gate must link a face and a wall"),
        ("west_gate", {"to": "w_face"}, "it links a section to itself"),
        ("upper_stair", {"to": "ground_floor"}, "no chain of links joins it to the entry"),
    ],
)
def test_a_bad_map_is_refused_in_plain_words(name, changes, cause):
    def changed(shape):
        properties = {key: value for key, value in (shape.properties | changes).items() if value is not None}
        return replace(shape, properties=properties) if shape.name == name else shape

    assert cause in refusal_of_map(shipped(), map(changed, shipped().plan.shapes))


def test_a_map_with_every_place_renamed_plays_the_same_battle(tmp_path):
    terms = shipped().rules.terms
    names = [*terms.sections, *terms.ground.board.links]
    pattern = re.compile(rf"(?<![\w/])({'|'.join(names)})\b")

    def renamed(line):
        """Some ids are also the words for a role, a kind or an option."""
        if re.search(r'name="(role|kind|title|roof)" (propertytype|value)|^snipers =', line):
            return line
        return pattern.sub(lambda found: f"place{names.index(found[1])}", line)

    for source in (SCENARIO, read_scenario(SCENARIO).map_path):
        target = tmp_path / source.parent.name / source.name
        target.parent.mkdir()
        lines = source.read_text(encoding="utf-8").splitlines()
        target.write_text("\n".join(map(renamed, lines)), encoding="utf-8")

    def play(rules):
        match, rng = Match(rules, 3), Random(3)
        while match.decisions:
            answer(match, random_command(match, rng))
        return match.result, [event.roll for event in match.events]

    rules = open_battle(read_scenario(tmp_path / "scenarios" / SCENARIO.name)).rules
    assert not set(rules.terms.sections) & set(terms.sections)
    assert play(rules) == play(shipped().rules)
