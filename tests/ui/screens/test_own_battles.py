"""A player's own scenarios in the window."""

import pygame
import pytest

from game.storage.copying import copy_scenario
from game.storage.scenario_list import find_scenario, own_folder, shipped_scenarios
from game.storage.scenarios import read_scenario
from game.ui.screens.departures import departures
from game.ui.screens.menu import Menu
from game.ui.screens.new_battle import NewBattle
from game.ui.screens.problems import Problems


@pytest.fixture
def mine(tmp_path):
    return copy_scenario(read_scenario(find_scenario("camerone")), tmp_path / "my fort")[0]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def drop(sitter, path):
    sitter.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    return sitter


def without_gallantry(sitter):
    box = sitter.press("Gallantry").find("Gallantry")
    sitter.click((box.centerx, box.bottom + round(34 * sitter.app.scale * 2.5)))
    sitter.frame()
    return sitter


def test_a_copy_is_made_with_the_mouse_and_played_as_it_is_then_edited(sit):
    sitter = sit().press("New battle", "Copy to edit")
    assert str(own_folder() / "my-camerone") in sitter.top.message
    edit(own_folder() / "my-camerone" / "my-camerone.toml", 'works = "on"', 'works = "off"')
    scenario = sitter.press("Close", "Begin").match.rules.scenario
    assert (scenario.title, scenario.options.works) == ("Camerone (my-camerone)", "off")
    assert not sitter.cut_short


@pytest.mark.parametrize("part", ["my fort.toml", "my fort.tmx", "."])
def test_a_scenario_is_dropped_by_its_file_its_map_or_its_folder(sit, mine, part):
    sitter = drop(drop(sit(), mine), mine.parent / part)
    assert [type(screen) for screen in sitter.app.screens] == [Menu, NewBattle]
    assert sitter.find("Camerone (my fort)")


def test_a_map_with_no_scenario_says_so(sit, mine):
    mine.unlink()
    assert "no scenario beside it" in drop(sit(), mine.with_suffix(".tmx")).top.message


def test_problems_are_listed_until_they_are_mended(sit, mine, reading):
    edit(mine, "gang_up =", "gangup =")
    edit(mine, 'hospital = "stable"', 'hospital = "stabel"')
    sitter = drop(sit(), mine)
    assert 'did you mean "gang_up"' in reading(sitter) and 'did you mean "stable"' in reading(sitter)
    assert not sitter.find("Go on anyway")
    edit(mine, "gangup =", "gang_up =")
    assert "1 thing to mend" in reading(sitter.press("Check again"))
    edit(mine, "stabel", "stable")
    assert sitter.press("Check again", "Begin").match.rules.scenario.title == "Camerone (my fort)"
    assert not sitter.cut_short


def test_a_scenario_that_is_left_out_of_the_picker_says_why(sit, reading):
    path = copy_scenario(read_scenario(find_scenario("baler")), own_folder() / "torn")[0]
    edit(path, "turn_limit = 12", "turn_limit = twelve")
    sitter = sit().press("New battle")
    assert "Left out: torn.toml" in reading(sitter)
    assert isinstance(sitter.press("Left out").top, Problems)
    edit(path, "twelve #", "12 #")
    assert sitter.press("Check again").find("Baler (torn)")
    assert not sitter.find("Left out")


def test_turning_the_page_chooses_a_battle_on_it(sit):
    assert sit().press("New battle", "More battles", "Begin").match.rules.scenario.title == "Parras"


def test_the_rulebook_says_where_another_battle_departs_from_it():
    chapters = {path.stem: departures(read_scenario(path).scenario) for path in shipped_scenarios()}
    assert [name for name, chapter in chapters.items() if chapter] == ["goliad", "molino-del-rey", "parras"]
    assert "| turns | 12 | 10 |" in chapters["parras"].text
    assert "sniper" not in chapters["parras"].text


def test_a_file_that_now_names_other_rules_is_offered_afresh(sit, mine):
    sitter = without_gallantry(drop(sit(), mine))
    other = copy_scenario(read_scenario(find_scenario("baler")), mine.parent / "other")
    mine.write_text(other[0].read_text(encoding="utf-8").replace("other.tmx", "other/other.tmx"), encoding="utf-8")
    assert "now names other rules" in sitter.press("Begin").top.message


def test_a_battle_with_doubts_is_played_anyway_with_the_options_chosen(sit, mine):
    edit(mine, "infantry_arrives = ", "infantry_arrives = 5")
    sitter = without_gallantry(drop(sit(), mine).press("Go on anyway"))
    assert sitter.press("Begin", "Go on anyway").match.rules.scenario.options.gallantry == "off"
