import sys

import pytest

from game.ai.levels import PLAYERS
from game.contests.shares import wilson
from game.storage.saves.reading import read_save
from tests.toy import ford as rules


def test_json_has_a_record_for_each_seed_and_agrees_with_the_saves(cli, toy, tmp_path):
    run = cli(
        "simulate", toy, "--games", 12, "--seed", -2, "--json", "--saves", tmp_path / "out", "--option", "turns=2"
    )
    games = run.json["games"]
    assert (run.status, run.err, list(run.json)) == (0, "", ["games"])
    assert [game["seed"] for game in games] == list(range(-2, 10))
    assert {game["winner"] for game in games} == {"red", "blue", None}
    for game in games:
        assert list(game) == ["seed", "winner", "margin", "turns", "decisions", "seconds", "digest"]
        match = read_save(tmp_path / "out" / f"ford-{game['seed']}.json.gz").match
        assert (game["winner"], game["margin"]) == (match.result.winner, match.result.margin)
        assert (game["turns"], game["decisions"], game["digest"]) == (2, len(match.history), match.digest())


def test_the_report_gives_each_rate_with_its_interval(cli, toy):
    winners = [game["winner"] for game in cli("simulate", toy, "--games", 20, "--json").json["games"]]
    heading, _, *rows, _ = cli("simulate", toy, "--games", 20).out.splitlines()
    assert heading == "The Ford: 20 games, seeds 1 to 20"
    for row, winner, label in zip(
        rows, ("red", "blue", None), ("red (random)", "blue (random)", "drawn"), strict=True
    ):
        wins = winners.count(winner)
        low, high = wilson(wins, 20)
        assert " ".join(row.split()) == f"{label} {wins} {wins / 20:.1%} {low:.1%} to {high:.1%}"


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(5, 10, (0.2366, 0.7634)), (0, 20, (0, 0.1611)), (81, 263, (0.2553, 0.3662))]
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_terminal_gets_a_progress_bar_which_keeps_off_stdout(cli, toy, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    run = cli("simulate", toy, "--games", 2, "--json")
    assert "The Ford" in run.err
    assert len(run.json["games"]) == 2


def test_a_folder_that_cannot_take_saves_is_bad_input(cli, toy, tmp_path):
    (tmp_path / "out").write_text("")
    assert "cannot be written" in cli("simulate", toy, "--saves", tmp_path / "out").refusal


def reproduced(cli, home, run):
    (save,) = (home / "saves").iterdir()
    assert (run.status, run.out) == (1, "")
    assert str(save) in run.err
    again = cli("log", save, "--verify")
    assert again.status == 1
    return again.out


def test_a_fault_in_the_rules_leaves_a_save_that_reproduces_it(cli, toy, home, monkeypatch):
    monkeypatch.setattr(rules, "volley_check", lambda firer, target: 1 / 0)
    report = reproduced(cli, home, cli("simulate", toy, "--json"))
    assert 'the command "volley" of' in report
    assert "fails with ZeroDivisionError" in report


def test_so_does_a_fault_in_a_computer_player(cli, toy, home, monkeypatch):
    monkeypatch.setitem(PLAYERS, "ford", {"recruit": lambda question: 1 / 0})
    report = reproduced(cli, home, cli("simulate", toy, "--player", "red=random"))
    assert "step 3, in turn 1: the recruit player of blue.van fails with ZeroDivisionError" in report
