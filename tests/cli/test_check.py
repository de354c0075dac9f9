"""check: every problem at once, each with its place and a hint."""

import pytest

from game.storage.folders import shipped


@pytest.fixture
def spoilt(cli, tmp_path, monkeypatch):
    """Checks a copy of a scenario after some changes. Gives the lines of the report, less its total."""
    monkeypatch.chdir(tmp_path)

    def check(scenario, toml=(), tmx=()):
        cli("new", scenario, "mine")
        for suffix, changes in (("toml", toml), ("tmx", tmx)):
            path = tmp_path / "mine" / f"mine.{suffix}"
            text = path.read_text(encoding="utf-8")
            for old, new in changes:
                assert old in text
                text = text.replace(old, new, 1)
            path.write_text(text, encoding="utf-8")
        run = cli("check", "mine")
        lines = [line.removeprefix("mine/") for line in run.err.splitlines()]
        assert (run.status, run.out) == (2, "")
        assert len(lines) == 1 or lines.pop() == f"mine: {len(lines)} problems"
        return lines

    return check


def line_with(words, tmp_path):
    lines = (tmp_path / "mine" / "mine.toml").read_text(encoding="utf-8").splitlines()
    return f"mine.toml:{next(number for number, line in enumerate(lines, 1) if words in line)}"


def test_faults_of_every_stage_are_reported_together_and_once_each(spoilt, tmp_path):
    changes = {
        ("rifle_rounds = 20", "rifle_rounds = twenty"): "put words in quotation marks",
        ("gang_up =", "gangup ="): 'tunables.gangup: this is not a known setting; did you mean "gang_up"?',
        ("[victory]", "[victroy]"): 'did you mean "victory"?',
        ("tarnished_at = ", "tarnished_at = -"): "victory.tarnished_at: should be at least 1, not -",
        ('works = "on"', 'works = "onn"'): '"onn" is not a choice here; did you mean "on"?',
        ('rank = "Captain", ', "count = 1, "): "french.squads[1].men[1].rank: this is missing",
        ("[briefings.french]", "[briefings.frnch]"): 'did you mean "french"?',
        ('hospital = "stable"', 'hospital = "stabel"'): 'did you mean "stable"?',
    }
    on_the_map = [('type="link"', 'type="lnik"'), ('value="yard"', 'value="yrad"')]
    lines = spoilt("camerone", changes, on_the_map)
    assert len(lines) == len(changes) + len(on_the_map)
    for (_, new), said in changes.items():
        assert [line.split(": ")[0] for line in lines if said in line] == [line_with(new, tmp_path)]
    assert any(line.startswith('mine.tmx: layer "Links", object') and 'mean "link"' in line for line in lines)
    assert any('object 16 "courtyard"' in line and 'mean "yard"' in line for line in lines)


def test_a_board_that_cannot_be_read_does_not_hide_a_name_that_is_not_on_it(spoilt):
    lines = spoilt("baler", [('billet = "comandancia"', 'billet = "commandancia"')], [('type="plaza"', 'type=""')])
    assert [line.split(":")[0] for line in lines] == ["mine.tmx", "mine.toml"]
    assert "plaza" in lines[0] and 'did you mean "comandancia"?' in lines[1]


def test_a_scenario_beyond_use_does_not_hide_the_faults_of_its_board(spoilt):
    lines = spoilt(
        "baler", [('rules = "baler"', 'rules = "balr"'), ("men = 14", "men = 0")], [('type="plaza"', 'type=""')]
    )
    assert len(lines) == 3
    assert 'did you mean "baler"?' in lines[0] and "should be at least 1, not 0" in lines[1] and "plaza" in lines[2]


def test_an_object_that_cannot_be_read_is_not_also_missed(spoilt):
    (line,) = spoilt("camerone", tmx=[('name="stable" type="section" x="', 'name="stable" type="section" x="x')])
    assert '"stable": x must be a number' in line


def test_an_object_that_lies_too_far_off_is_not_also_missed(spoilt):
    (line,) = spoilt("camerone", tmx=[('"stable" type="section" x="300"', '"stable" type="section" x="9999999"')])
    assert "object 14: it reaches more than" in line


def test_what_only_spoils_a_battle_is_reported_too(spoilt):
    lines = spoilt("churubusco", [("turns = 10", "turns = 1")])
    assert any("objective" in line or "victory" in line for line in lines)


def test_bad_scenery_is_reported_with_the_rest(spoilt):
    lines = spoilt(
        "camerone",
        [("gang_up =", "gangup =")],
        [('"breadth" type="float" value="', '"breadth" type="float" value="999')],
    )
    assert [line.split(":")[0] for line in lines] == ["mine.toml", "mine.tmx"]


@pytest.mark.parametrize(
    ("scenario", "old", "new", "said"),
    [
        (
            "goliad",
            'zapadores = { name = "Cazadores", group = "',
            'zapadores = { name = "Cazadores", group = "x',
            "not a choice",
        ),
        ("molino-del-rey", 'front = "4-7-6"', 'front = "4-7"', "such as 4-7-6"),
        ("molino-del-rey", 'part = "b"', "part = true", "choose a, b, c or d"),
        ("silver-train", "[kinds]", '[kinds]\nMusketeer = { title = "x", arms = ["bow"] }', "given twice"),
        ("baler", 'rules = "baler"', "rules = baler", "put words in quotation marks"),
        (
            "baler",
            'map = "mine.tmx"',
            f'map = "{shipped("maps", "camerone.tmx").as_posix()} "',
            "for the rules of camerone",
        ),
        ("baler", "[tunables]\nspanish_bonus = 0", "spanish_bonus = 0\n[tunables]", "belongs under [tunables]"),
    ],
    ids=range(7),
)
def test_one_mistake_is_one_problem(spoilt, scenario, old, new, said):
    (line,) = spoilt(scenario, [(old, new)])
    assert said in line


def test_a_new_wall_that_has_no_class_yet_is_not_passed_over(spoilt):
    wall, last = '<object id="900" x="950" y="1100"><polyline points="0,0 80,0"/></object>', '<object id="45" '
    (line,) = spoilt("alamo", tmx=[(last, wall + last)])
    assert line.startswith('mine.tmx: layer "Lines", object 900: it has no class, so it is ignored; choose line')
