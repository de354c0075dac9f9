"""What `python -m benchmarks.soak` checks holds in the shared games, and would be missed if it did not."""

import inspect
from collections import Counter
from importlib import import_module

import pytest

from benchmarks.soak import play
from benchmarks.soak.__main__ import main
from benchmarks.soak.change import Change, changes_of
from benchmarks.soak.invariants import INVARIANTS, breaches
from benchmarks.soak.schedule import SHARES, Fixture, choices, schedule
from game.engine.replay import first_difference
from game.rules.camerone import care, french_fire
from game.storage.saves.reading import read_save
from game.storage.scenario_list import find_scenario, shipped_scenarios
from game.storage.scenarios import ScenarioFile, read_scenario
from tests.conformance.cases import CASES, REGISTERED, SHIPPED


def test_every_battle_has_invariants_and_a_share_of_the_games():
    assert set(INVARIANTS) == set(SHARES) == set(REGISTERED)
    assert sum(SHARES.values()) == 100


@pytest.mark.parametrize(
    "case", [case for case in CASES if case.path.stem in INVARIANTS], ids=lambda case: case.name
)
def test_the_invariants_hold_after_every_command(case):
    for match in case.finished:
        states = [moment.snapshot.state for moment in case.moments if moment.whole is match]
        for change in changes_of(match, [*states, match.snapshot().state]):
            assert breaches(case.rules.id, change) == []


def complaints_in(invariant):
    """The numbers of the lines at which it can complain."""
    lines, first = inspect.getsourcelines(invariant)
    return {number for number, line in enumerate(lines, first) if line.lstrip().startswith("yield ")}


def test_a_spoilt_position_draws_every_complaint_that_an_invariant_can_make(shipped_case):
    rules = shipped_case.rules
    module = import_module(f"tests.conformance.spoilers.{rules.id.replace('-', '_')}")
    sound = next(each.snapshot.state for each in shipped_case.moments if module.suits(each.snapshot.state))
    assert breaches(rules.id, Change(sound, rules.copy(sound))) == []
    assert tuple(module.SPOILERS) == INVARIANTS[rules.id]
    for invariant, spoilers in module.SPOILERS.items():
        heard = set()
        for number, spoil in enumerate(spoilers):
            before, after = rules.copy(sound), rules.copy(sound)
            events = spoil(before, after)
            complaints = invariant(Change(before, after, events if isinstance(events, list) else ()))
            lines = {complaints.gi_frame.f_lineno for _ in complaints}
            assert lines, f"{invariant.__name__} does not notice spoiler {number}"
            heard |= lines
        assert heard == complaints_in(invariant), invariant.__name__


def test_the_full_run_meets_every_option_of_every_scenario_and_can_be_made_in_parts():
    files = [read_scenario(path) for path in shipped_scenarios()]
    whole = schedule(files, range(10_000))
    assert whole[137:400] == schedule(files, range(137, 400))
    for file in files:
        drawn = [fixture for fixture in whole if fixture.path == file.path]
        every = {(name, value) for name, values in choices(file.scenario).items() for value in values}
        assert {option for fixture in drawn for option in fixture.options} == every
        assert any(not fixture.options for fixture in drawn)
        assert schedule([file], range(drawn[0].seed, drawn[0].seed + 1)) == drawn[:1], (
            "one game can be played alone"
        )


def test_scenarios_with_the_same_rules_divide_their_share(tmp_path):
    files = [case.file for case in SHIPPED]
    other = ScenarioFile(tmp_path / "other.toml", read_scenario(find_scenario("churubusco")).scenario)
    games = Counter(fixture.path.stem for fixture in schedule([*files, other], range(200)))
    assert games == {rules: 2 * share for rules, share in SHARES.items()} | {"churubusco": 2, "other": 2}


def test_a_failure_leaves_a_save_from_just_before_it_and_the_run_goes_on(tmp_path, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(french_fire, "_spend_round", lambda state, firer: setattr(firer.man, "rounds", -1))
        assert main(["camerone", "--games", "2", "--seed", "4", "--saves", str(tmp_path)]) == 1
    printed = capsys.readouterr().out
    assert "Seeds 4 to 5" in printed
    assert printed.count("cartridges: a man has fewer than none") == 2
    for seed in (4, 5):
        match = read_save(tmp_path / f"camerone-{seed}.json.gz").match
        assert match.failed.command.kind == "fire"
        assert first_difference(match) is None


def test_a_sound_game_leaves_nothing(tmp_path, capsys):
    assert main(["camerone", "--games", "1", "--saves", str(tmp_path)]) == 0
    assert "FAILED" not in capsys.readouterr().out
    assert list(tmp_path.iterdir()) == []


def crashes(state, umpire):
    raise KeyError("a fault in the rules")


def hangs(state, umpire):
    while True:
        pass


@pytest.mark.parametrize(
    ("owner", "name", "value", "told"),
    [
        (play, "MOST_COMMANDS", 5, "ends: the game is not over after 5 commands"),
        (care, "bleed", crashes, "KeyError: 'a fault in the rules'"),
        (care, "bleed", hangs, "ends: the game has taken"),
    ],
)
def test_a_game_that_breaks_or_does_not_end_is_a_failure(tmp_path, monkeypatch, owner, name, value, told):
    monkeypatch.setattr(owner, name, value)
    monkeypatch.setattr(play, "MOST_SECONDS", 0.2 if value is hangs else play.MOST_SECONDS)
    outcome = play.play(Fixture(1, find_scenario("camerone"), ()), tmp_path)
    assert told in outcome.failure
    assert read_save(outcome.save).match.decisions
