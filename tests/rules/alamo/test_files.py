"""The scenario as a file: what may be changed in it, and what is said when it is wrong."""

from pathlib import Path

import pytest

from game.rules.alamo.scenario import Options
from game.rules.alamo.terms import Terms
from game.storage.errors import FileError
from game.storage.scenarios import bind
from tests.rules.alamo.field import shipped
from tests.rules.files import (
    bound,
    edited,
    refusal_of_scenario,
    tunables_in_rulebook,
)

TUNABLES = {  # default, least, most
    "zapadores": (60, 28, 100),
    "reach": (0.25, 0.1, 0.75),
    "cornering_touches": (2, 1, 3),
    "sight_over_raised": (1.5, 0.75, 4),
    "crew_distance": (1, 0.25, 2),
    "stall_assault": (6, 4, 10),
    "stall_corner": (9, 6, 15),
    "stall_end": (30, 20, 50),
}


def test_the_defaults_and_ranges_are_these():
    assert list(Options().model_dump().values()) == ["1", "1", "once", "leader_falls", "on", "on", "standing_order"]
    assert {name: row[1:] for name, row in tunables_in_rulebook("alamo").items()} == TUNABLES


@pytest.mark.parametrize("name", TUNABLES)
def test_the_battle_can_be_set_up_at_either_end_of_a_tunables_range(name):
    for value in TUNABLES[name][1:]:
        changed = shipped().rules.scenario.with_settings({name: str(value)})
        assert getattr(bind(changed, shipped().plan, Path(), Path()).rules.terms.tunables, name) == value


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        (
            'texan_seats = "1"',
            'texan_seats = "5"',
            'options.texan_seats: "5" is not a choice here; choose 1, 2, 3 or 4',
        ),
        ("reach = 0.25", "reech = 0.25", "tunables.reech: this is not a known setting"),
        ("unit_strength = 28", "", "mexicans.unit_strength: this is missing"),
        ("heavy = { crew = 4, dice = [3, 2, 1] }", "", 'tables.guns: there is no gun "heavy"'),
        ('inner_guns = "south"', 'inner_guns = "plaza"', 'texans.inner_guns: "plaza" is not a choice'),
        ("at = [11.5, 1.25]", "at = [11.5, 15]", "Travis starts on the north wall. (AL-8)"),
        ("at = [1.25, 17]", "at = [-5, 17]", "never leave the fort. (AL-13)"),
        ("head = [5, -30]", "head = [5, -20]", "must start 30 to 31 inches from the fort. (AL-9)"),
        ('{ group = "west"', '{ group = "east"', "no column for the west group (AL-2)"),
    ],
)
def test_a_bad_scenario_is_refused_in_plain_words(tmp_path, right, wrong, cause):
    assert cause in refusal_of_scenario(shipped(), tmp_path, right, wrong)


@pytest.mark.rule("AL-8", "AL-10")
def test_a_seat_plan_that_leaves_a_player_without_a_hero_is_refused(tmp_path):
    path = edited(shipped(), tmp_path, '"Bowie", command = "west"', '"Bowie", command = "south"')
    assert bound(shipped(), path, texan_seats="3")
    with pytest.raises(FileError, match=r"texans\.west has none\. \(AL-8\)"):
        bound(shipped(), path, texan_seats="4")


@pytest.mark.rule("AL-2", "AL-3", "AL-25")
def test_the_terms_have_the_scenario_s_lengths_in_hundredths_and_its_forces():
    scenario = shipped().rules.scenario.with_settings({"crew_distance": "1.5", "reach": "0.5"})
    army = scenario.mexicans.model_copy(update={"zapadores": None})
    terms = Terms(scenario.model_copy(update={"mexicans": army}), shipped().plan)
    assert (terms.reach, terms.crew_distance, terms.serving) == (50, 150, 150 + 50 + 37.5)
    assert (terms.support, terms.dead_ground, terms.ladder_cost) == (400, 1200, 600)
    assert (terms.zapadores, terms.zapadores_name, terms.zapadores_men) == (12, "", 0)
    assert (len(terms.roster), [gun.raised for gun in terms.guns]) == (80, [True] * 9 + [False] * 3)
    assert terms.seating == {"texans": terms.texan_seats, "mexicans": terms.mexican_seats}
    assert (terms.sections, terms.ground.centre) == (("north", "east", "south", "west", "plaza"), (1300, 1500))
