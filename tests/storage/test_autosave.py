"""The rolling autosave and the crash save."""

import os
import tempfile
import threading
from dataclasses import replace

import pytest

from game.ai.levels import play_one
from game.engine import codec
from game.engine.events import Event
from game.engine.match import Entry, Match
from game.storage.saves import writing
from game.storage.saves.autosave import BATTLES_KEPT, Autosaver, write_crash_save
from game.storage.saves.listing import list_saves
from game.storage.saves.reading import read_save
from game.storage.saves.writing import write_save
from tests.toy.ford import Seal


def step(game):
    play_one(game.match, game.match.decisions[0].seat, "random")


def another(game, turn=1):
    game = replace(game, match=Match(game.battle.rules, 1))
    while game.match.turn < turn:
        step(game)
    return game


def keep(saver, game):
    saver.save(game)
    saver.close()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def slow_disk(monkeypatch):
    """Holds up every write until `go` is set."""
    busy, go, written, write = threading.Event(), threading.Event(), [], writing.write_bytes

    def held_up(path, data):
        busy.set()
        go.wait()
        written.append(threading.current_thread())
        write(path, data)

    monkeypatch.setattr(writing, "write_bytes", held_up)
    yield busy, go, written
    go.set()


def test_the_last_three_turns_are_kept_and_the_players_own_saves_are_left_alone(ford, folder):
    saver = Autosaver(folder)
    write_save(folder / "autosave-mine.json.gz", ford)
    while ford.match.turn < 4:
        step(ford)
        keep(saver, ford)
    assert [save.turn for save in list_saves(folder)] == [4, 3, 2, 1]
    assert list_saves(folder)[-1].path.name == "autosave-mine.json.gz"
    assert saver.problem() is None


def test_it_writes_the_game_as_it_was_when_asked_and_skips_moments_if_the_disk_is_slow(ford, folder, slow_disk):
    busy, go, written = slow_disk
    saver = Autosaver(folder)
    saver.save(ford)
    busy.wait()
    for _ in range(3):
        step(ford)
        ford.match.memory["red.van"]["count"] = len(ford.match.history)
        saver.save(ford)
    asked = ford.match.snapshot()
    step(ford)
    ford.match.memory["red.van"]["count"] = 99
    go.set()
    saver.close()
    match = read_save(list_saves(folder)[0].path).match
    assert (match.snapshot(), match.memory["red.van"]) == (asked, {"count": 3})
    assert len(written) == 2
    assert threading.current_thread() not in written


def test_a_new_battle_does_not_overtake_the_last_moment_of_the_old(ford, folder, slow_disk):
    busy, go, _ = slow_disk
    saver = Autosaver(folder)
    saver.save(ford)
    busy.wait()
    step(ford)
    saver.save(ford)
    saver.save(another(ford))
    go.set()
    saver.close()
    assert [len(read_save(save.path).match.history) for save in list_saves(folder)] == [0, 1]


def test_only_new_events_are_encoded(ford, folder, monkeypatch):
    saver, encoded, dump = Autosaver(folder), [], codec.dump
    keep(saver, ford)
    monkeypatch.setattr(codec, "dump", lambda kind, value: encoded.append(value) or dump(kind, value))
    step(ford)
    keep(saver, ford)
    assert [value for value in encoded if isinstance(value, Event)] == ford.match.events[-1:]


def test_a_few_earlier_battles_each_keep_their_last_autosave(ford, folder):
    for age in range(BATTLES_KEPT + 3):
        before = set(folder.glob("*"))
        game, saver = another(ford), Autosaver(folder)
        keep(saver, game)
        while game.match.turn < 2:
            step(game)
        keep(saver, game)
        for path in set(folder.glob("*")) - before:
            os.utime(path, (age, age))
    assert [save.turn for save in list_saves(folder)] == [2, 1] + [2] * BATTLES_KEPT


def test_false_starts_never_push_out_a_real_battle(ford, folder):
    saver = Autosaver(folder)
    keep(saver, another(ford, turn=3))
    for _ in range(BATTLES_KEPT + 2):
        state = ford.match.snapshot().state
        state.turn = 0
        keep(saver, replace(ford, match=Match(ford.battle.rules, 1, state=state)))
    assert [save.turn for save in list_saves(folder)] == [0, 0, 3]


def test_a_run_of_failures_is_reported_once_and_a_new_one_again(ford, folder):
    saver = Autosaver(folder)
    folder.write_text("in the way")
    keep(saver, ford)
    assert "cannot be written" in str(saver.problem())
    keep(saver, ford)
    assert saver.problem() is None
    folder.unlink()
    keep(saver, ford)
    folder.rename(folder.with_name("moved"))
    folder.write_text("in the way again")
    keep(saver, ford)
    assert saver.problem()


def test_a_crash_save_keeps_the_failed_command_and_replaces_no_other(ford, home):
    ford.match.failed = Entry("red.van", Seal(bold=True), 1)
    paths = {write_crash_save(ford), write_crash_save(ford)}
    assert set((home / "saves").iterdir()) == paths
    assert [read_save(path).match.failed for path in paths] == [ford.match.failed] * 2


def test_a_crash_save_goes_to_the_temporary_folder_if_it_must(ford, home, tmp_path, monkeypatch):
    home.write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = write_crash_save(ford)
    assert path.parent == tmp_path
    assert read_save(path).match.turn == 1
