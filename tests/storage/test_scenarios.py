"""Scenario files."""

import shutil

import pytest

from game.storage.errors import FileError
from game.storage.folders import shipped
from game.storage.games import new_game
from game.storage.scenario_list import find_scenario, own_folder
from game.storage.scenarios import is_scenario, read_scenario

CAMERONE = shipped("scenarios", "camerone.toml")


@pytest.fixture
def mine(tmp_path):
    """A copy of Camerone and its map, somewhere else."""
    shutil.copytree(shipped("maps"), tmp_path / "maps")
    (tmp_path / "scenarios").mkdir()
    return shutil.copy(CAMERONE, tmp_path / "scenarios" / "mine.toml")


def test_a_scenario_is_found_by_id_or_by_file(mine):
    assert find_scenario(" Camerone") == CAMERONE
    assert find_scenario(str(mine)) == mine
    with pytest.raises(FileError, match='did you mean "camerone"'):
        find_scenario("cameron")
    with pytest.raises(FileError, match="there is no scenario"):
        find_scenario("x" * 5000)


@pytest.mark.parametrize(
    ("name", "files", "found"),
    [
        ("camerone", ["camerone/a.toml"], "camerone.toml"),
        ("camerone", ["camerone"], "camerone.toml"),
        ("./camerone", ["camerone/a.toml"], "a.toml"),
        ("Camerone", ["Camerone/a.toml"], "a.toml"),
        ("own", [], "own.toml"),
        ("own", ["own"], "own"),
        ("own", ["own/a.toml"], "a.toml"),
        ("own", ["own/a.toml", "own/b.toml"], "own.toml"),
    ],
)
def test_an_id_and_a_file_or_folder_of_the_same_name_are_told_apart(tmp_path, monkeypatch, name, files, found):
    for path in own_folder() / "own.toml", *(tmp_path / each for each in files):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    monkeypatch.chdir(tmp_path)
    assert find_scenario(name).name == found


def test_a_scenario_is_known_by_its_name_or_else_by_naming_a_map(tmp_path):
    renamed = shutil.copy(CAMERONE, tmp_path / "mine.toml.txt")
    paths = tmp_path / "absent.TOML", renamed, shipped("LICENSE"), shipped("assets", "title.jpg")
    assert [is_scenario(path) for path in paths] == [True, True, False, False]


def test_settings_change_options_and_tunables():
    scenario = read_scenario(CAMERONE, {"works": "off", "gang_up": "3"}).scenario
    assert (scenario.options.works, scenario.tunables.gang_up) == ("off", 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_scenario_saved_on_windows_is_the_same(mine, encoding):
    text = mine.read_text(encoding="utf-8").replace('"../maps/camerone.tmx"', r"'..\maps\camerone.tmx'")
    mine.write_text(text, encoding=encoding, newline="\r\n")
    assert new_game(mine).battle.rules.scenario.history == read_scenario(CAMERONE).scenario.history


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            'title = "Camerone"',
            "title = Camerone",
            r"mine\.toml:\d+: this cannot be read as TOML; put words in quotation marks$",
        ),
        ('title = "Camerone"', 'title = "Camerone', "a quotation mark is missing$"),
        ('title = "Camerone"', "{ men = 6 },", "move it between that list's square brackets"),
        ('title = "Camerone"', "", r"mine\.toml: title: this is missing"),
        ('title = "Camerone"', r'title = "a\u0000"', "cannot be shown"),
        ('rules = "camerone"', "", "does not say which battle's rules"),
        ("gang_up =", "gangup =", r'tunables\.gangup: this is not a known setting; did you mean "gang_up"\?$'),
        ("[briefings.french]", "[briefings.prussians]", 'there is no side "prussians"'),
        ('hospital = "stable"', 'hospital = "stabel"', r'mine\.toml:\d+: setup\.hospital: .*did you mean "stable"'),
        ("camerone.tmx", "cameron.tmx", r'mine\.toml:\d+: map: .*did you mean "\.\./maps/camerone\.tmx"\?'),
        ("../maps/camerone.tmx", "//host/share/camerone.tmx", "a file on a network is never opened"),
        ("gang_up = 2", "gang_up = true", r'tunables\.gang_up: should be a whole number, not "true"'),
        ("gang_up = 2", "gang_up = 2\nGang_Up = 3", '"gang_up" is given twice'),
    ],
)
def test_a_faulty_scenario_is_refused_with_the_file_and_the_cause(mine, old, new, message):
    mine.write_text(mine.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(FileError, match=message):
        new_game(mine)
