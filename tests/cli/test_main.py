"""What all commands share, and `list` and `check`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import listing, main
from game.storage.folders import shipped


def launch(*arguments, **how):
    return subprocess.run([sys.executable, shipped("main.py"), *arguments], text=True, check=False, **how)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("fight", "invalid choice: 'fight'"),
        ("list --jsn", "unrecognized arguments: --jsn"),
        ("play", "required: SCENARIO|SAVE"),
        ("play waterloo", 'there is no scenario "waterloo"'),
        ("play absent.toml", "absent.toml: there is no such file"),
        ("play absent.json.gz", "absent.json.gz: there is no such file"),
        ("play camerone --seed lucky", '--seed: "lucky" is not a whole number'),
        ("play camerone --player french", '"french" should have the form SIDE=human|LEVEL'),
        ("play camerone --player frnch=human", 'no side "frnch"; did you mean "french"?'),
        ("play camerone --player french.left=human", 'no seat "french.left"'),
        ("play camerone --player french=genius", 'no level "genius"; choose human'),
        ("play camerone --option sniper=none", 'no option "sniper"; did you mean "snipers"?'),
        ("play camerone --option works=maybe", 'options.works: "maybe" is not a choice here; choose on or off'),
        ("play camerone --option gang_up=9", "tunables.gang_up: should be at most 4"),
        ("simulate camerone --games 0", "--games: it must be 1 or more"),
        ("simulate camerone --games -3", "--games: it must be 1 or more"),
        ("simulate camerone --games 99999999999999999999999", "too large"),
        ("simulate camerone --jobs -1", "--jobs: it must be 1 or more"),
        ("simulate camerone --player french=human", "only the computer plays"),
        ("simulate game.json", "game.json: simulate takes a scenario, not a save"),
        ("picture camerone game.json", "game.json: a picture's name must end in .png"),
        ("picture camerone out.png --side prussians", 'no side "prussians"'),
        ("log absent.json", "absent.json: there is no such file"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, typed, message):
    assert message in cli(*typed.split()).refusal


@pytest.mark.parametrize("command", ["play", "list", "simulate", "log", "picture", "new", "check"])
def test_the_manual_has_every_flag_that_help_does(command, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([command, "--help"])
    flags = {word for word in capsys.readouterr().out.split() if word.startswith("--")} - {"--help"}
    section = shipped("docs", "command-line.md").read_text(encoding="utf-8").split(f"\n## {command}\n")[1]
    assert stopped.value.code == 0
    assert [flag for flag in flags if flag not in section.split("\n## ")[0]] == []


def test_list(cli):
    assert "Camerone, 30 April 1863 (french against mexicans)" in cli("list").out
    entry = next(entry for entry in cli("list", "--json").json if entry["id"] == "camerone")
    assert list(entry) == ["id", "title", "sides", "file", "map"]
    assert (entry["title"], entry["sides"]) == ("Camerone", ["french", "mexicans"])
    assert (Path(entry["file"]), Path(entry["map"])) == (
        shipped("scenarios", "camerone.toml"),
        shipped("maps", "camerone.tmx"),
    )


def test_check_knows_scenarios_maps_and_saves(cli, toy, saved):
    run = cli("check", "camerone", toy, shipped("maps", "camerone.tmx"), saved(turn=2))
    assert (run.status, run.err) == (0, "")
    assert [line.split(": ")[-1] for line in run.out.splitlines()] == [
        "a sound scenario, Camerone",
        "a sound scenario, The Ford",
        "a sound map for the rules of camerone",
        "a sound save of The Ford, at turn 2",
    ]


def test_check_goes_on_past_a_bad_file_and_reads_a_map_as_a_board(cli, tmp_path):
    text = shipped("maps", "camerone.tmx").read_text(encoding="utf-8")
    (tmp_path / "broken.tmx").write_text(text.replace('name="stable"', 'name="byre"'), encoding="utf-8")
    (tmp_path / "renamed.tmx").write_text(text.replace("n_wall", "top_wall"), encoding="utf-8")
    run = cli("check", tmp_path / "broken.tmx", tmp_path / "renamed.tmx")
    assert run.status == 2
    assert "broken.tmx" in run.err and 'there is no section "stable"' in run.err
    assert "renamed.tmx: a sound map" in run.out


def test_ctrl_c_is_quiet(cli, monkeypatch):
    def interrupted(arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(listing, "run", interrupted)
    assert cli("list") == (130, "", "")


def test_a_reader_that_has_gone_away_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    run = launch("list", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_a_plain_message():
    with Path("/dev/full").open("w") as full:
        run = launch("list", stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (2, "forlorn-hope: the output: no space left on device\n")


def test_json_is_alone_on_stdout_from_any_folder_and_with_several_jobs(cli, tmp_path):
    typed = "simulate camerone --games 3 --json --player french=random --player mexicans=random".split()  # noqa: SIM905
    settings = {name: value for name, value in os.environ.items() if name != "PYGAME_HIDE_SUPPORT_PROMPT"}
    run = launch(*typed, "--jobs", "2", cwd=tmp_path, env=settings, capture_output=True)
    here = cli(*typed)
    there = here._replace(status=run.returncode, out=run.stdout, err=run.stderr)
    assert (there.status, there.err) == (0, "")
    assert [game["digest"] for game in there.json["games"]] == [game["digest"] for game in here.json["games"]]


def test_nothing_heavy_is_loaded_before_a_command_needs_it():
    heavy = {"game.rules", "pydantic", "rich", "numpy", "pygame", "pytmx"}
    program = f"import sys, game.cli.menu, game.storage.saves.listing; print(sorted({heavy} & set(sys.modules)))"
    run = subprocess.run([sys.executable, "-c", program], cwd=shipped(), capture_output=True, text=True, check=True)
    assert run.stdout == "[]\n"
