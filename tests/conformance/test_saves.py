"""A save is the game: at any decision, in any version, and whatever the disk does."""

import errno
import os

import pytest

from game.ai.levels import play_one, play_out
from game.engine.match import Match
from game.storage.errors import FileError
from game.storage.saves.reading import read_save
from game.storage.saves.wrapping import VERSION, read_document
from game.storage.saves.writing import write_save
from tests.conformance.cases import CASES, FURTHER, outlook
from tests.conformance.old_saves import FOLDER, kept_for


def test_a_save_at_every_kind_of_decision_gives_the_same_prompt_offers_and_later_dice(case, tmp_path):
    path = tmp_path / "game.json"
    by_step = {moment.snapshot.state.step: moment for moment in case.samples}
    for moment in by_step.values() if case.long else case.samples:
        match = moment.match()
        write_save(path, case.game(match))
        loaded = read_save(path).match
        assert outlook(loaded) == outlook(match)
        for entry in moment.whole.history[len(match.history) :][:25]:
            loaded.play(entry.seat, entry.command)
        assert loaded.events == moment.whole.events[: len(loaded.events)]


def test_every_position_survives_being_saved(case):
    for moment in case.every(2):
        assert case.rules.load(case.rules.dump(moment.snapshot.state)) == moment.snapshot.state


def test_a_finished_game_loads_with_its_verdict(case, tmp_path):
    for match in case.finished:
        write_save(tmp_path / "game.json.gz", case.game(match))
        loaded = read_save(tmp_path / "game.json.gz").match
        assert (loaded.result, loaded.digest()) == (match.result, match.digest())


def test_the_computer_plays_on_from_a_save_as_it_would_have_without_one(plain_case, tmp_path):
    level, case = plain_case.levels[-1], plain_case.quick
    game = case.game(Match(case.rules, case.well_fought.seed), level)
    while game.match.turn < 3:
        play_one(game.match, game.match.decisions[0].seat, level)
    play_one(game.match, game.match.decisions[0].seat, level)
    write_save(tmp_path / "game.json", game)
    loaded = read_save(tmp_path / "game.json")
    assert loaded.match.decisions
    play_out(loaded.match, loaded.players)
    assert loaded.match.digest() == case.well_fought.digest()


def test_play_can_be_taken_up_from_the_start_of_any_turn(plain_case):
    whole = plain_case.quick.finished[0]
    assert [start.state.turn for start in whole.turn_starts] == list(range(whole.turn + 1))
    for start in whole.turn_starts[:: 6 if plain_case.long else 3]:
        match = Match.resume(whole.rules, whole.seed, start, whole.history, whole.events, whole.turn_starts)
        for entry in whole.history[start.commands :]:
            match.play(entry.seat, entry.command)
        assert outlook(match) | {"memory": None} == outlook(whole) | {"memory": None}


def test_a_write_that_fails_half_way_leaves_the_earlier_save_and_says_so(plain_case, tmp_path, monkeypatch):
    path = tmp_path / "saves" / "game.json.gz"
    write_save(path, plain_case.game(plain_case.moments[3].match()))
    earlier = path.read_bytes()

    def disk_fills(handle):
        os.ftruncate(handle, len(earlier) // 2)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_fills)
    with pytest.raises(FileError, match=r"game\.json\.gz: it cannot be written: no space left"):
        write_save(path, plain_case.game(plain_case.moments[4].match()))
    assert path.read_bytes() == earlier
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("case", [*CASES, *FURTHER], ids=lambda case: case.name)
def test_a_save_of_the_present_version_is_kept_for_each_scenario(case, toy):
    assert kept_for(case).exists(), "run: python -m tests.conformance.old_saves"
    save = read_document(kept_for(case))
    assert (save["version"], save["scenario"]["rules"]) == (VERSION, case.file.scenario.rules)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json.gz")), ids=lambda path: path.name)
def test_old_saves_load_and_play_to_the_end(path, toy):
    """By their own players, who must make do with the memory of an earlier self. Who wins is free to change."""
    game = read_save(path)
    recorded = list(game.match.events)
    assert game.match.decisions
    play_out(game.match, {seat: "random" if level == "human" else level for seat, level in game.players.items()})
    assert game.match.result
    assert game.match.events[: len(recorded)] == recorded
