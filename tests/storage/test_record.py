"""The record of results, and the small files as earlier versions stored them."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.ai import levels
from game.engine.rules import Result
from game.storage import files, record, small_files
from game.storage.errors import FileError
from game.storage.games import new_game
from game.storage.record import Fought, Outcome, Record, Tally, note_result, read_record, record_path
from game.storage.saves.reading import read_save
from game.storage.saves.writing import write_save
from game.storage.settings import Settings, SettingsFile, settings_path

OLD = Path(__file__).parent / "old_files"
SOUND = json.loads((OLD / "v1-record.json").read_text())


def ended(players, winner, seed=1, title="The Alamo"):
    rules = SimpleNamespace(id="alamo", sides=("texans", "mexicans"), scenario=SimpleNamespace(title=title))
    return SimpleNamespace(
        match=SimpleNamespace(rules=rules, seed=seed, result=Result(winner, 0, "")), players=players
    )


def tally(side, against):
    return read_record().tally("alamo", "The Alamo", side, against)


def with_first(**changes):
    return json.dumps(SOUND | {"results": [SOUND["results"][0] | changes]})


def test_a_real_battle_counts_once_when_it_is_over_however_often_it_is_ended(tmp_path):
    game = new_game("camerone", 4)
    game.players["mexicans"] = "recruit"
    write_save(tmp_path / "start.json", game)
    note_result(game)
    assert not record_path().exists()
    levels.play_out(game.match, dict.fromkeys(game.players, "random"))
    note_result(game)
    first = read_record()
    won = game.match.result.winner == "french"
    assert first.tally("camerone", "Camerone", "french", "recruit") == (won, 0, not won)
    again = read_save(tmp_path / "start.json")
    levels.play_out(again.match, {"french": "random", "mexicans": "recruit"})
    again.players = {"french": "general", "mexicans": "human"}
    assert again.match.digest() != game.match.digest()
    note_result(game)
    note_result(again)
    assert read_record() == first


def test_results_are_kept_apart_by_battle_side_and_level():
    for seed, winner in enumerate(("texans", "texans", None, "mexicans")):
        note_result(ended({"texans": "human", "mexicans": "veteran"}, winner, seed))
    note_result(ended({"texans": "general", "mexicans": "human"}, "mexicans", 9))
    note_result(ended({"texans": "human", "mexicans": "veteran"}, "texans", 0, "A variant"))
    assert tally("texans", "veteran") == Tally(won=2, drawn=1, lost=1)
    assert tally("mexicans", "general") == Tally(won=1, drawn=0, lost=0)
    assert tally("mexicans", "veteran") == tally("texans", "general") == (0, 0, 0)
    assert len(read_record().results) == 6


def test_hot_seat_counts_for_both_sides_but_not_against_the_computer():
    assert record.HUMAN == levels.HUMAN
    note_result(ended({"texans": "human", "mexicans.north": "general", "mexicans.south": "human"}, "mexicans"))
    assert (tally("texans", "human"), tally("mexicans", "human")) == ((0, 0, 1), (1, 0, 0))
    assert not read_record().against_the_computer


def test_several_seats_make_one_result_and_the_computer_alone_makes_none():
    note_result(ended({"texans": "veteran", "mexicans": "general"}, "texans"))
    assert not record_path().exists()
    texans = {"texans.north": "veteran", "texans.east": "human", "texans.south": "human"}
    note_result(ended(texans | {"mexicans.north": "general", "mexicans.south": "general"}, "texans", 2))
    note_result(ended(texans | {"mexicans.north": "general", "mexicans.south": "recruit"}, "mexicans", 3))
    assert (tally("texans", "general"), tally("texans", "mixed")) == ((1, 0, 0), (0, 0, 1))


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"format": ',
        json.dumps(SOUND | {"version": 2}),
        json.dumps(SOUND | {"results": {}}),
        json.dumps(SOUND | {"results": [3]}),
        with_first(outcome="routed"),
        with_first(ended="yesterday"),
        with_first(title="\ud800"),
    ],
    ids=range(8),
)
def test_a_damaged_record_is_set_aside_and_the_result_still_counts(home, text):
    home.mkdir()
    record_path().write_text(text)
    with pytest.raises(FileError, match=r"kept as record\.damaged-1\.json"):
        note_result(ended({"texans": "human", "mexicans": "veteran"}, "texans"))
    assert (home / "record.damaged-1.json").read_text() == text
    assert tally("texans", "veteran") == (1, 0, 0)


def test_a_damaged_record_that_cannot_be_renamed_is_not_written_over(home, monkeypatch):
    def refuse(*arguments):
        raise OSError(13, "Permission denied")

    home.mkdir()
    record_path().write_text("[")
    monkeypatch.setattr(small_files.Path, "rename", refuse)
    with pytest.raises(FileError, match="left as it is"):
        note_result(ended({"texans": "human", "mexicans": "veteran"}, "texans"))
    assert record_path().read_text() == "["


def test_a_failed_write_leaves_the_earlier_results(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    note_result(ended({"texans": "human", "mexicans": "veteran"}, "texans"))
    monkeypatch.setattr(files.os, "fsync", full)
    with pytest.raises(FileError, match="no space left"):
        note_result(ended({"texans": "human", "mexicans": "veteran"}, "mexicans", 2))
    assert tally("texans", "veteran") == (1, 0, 0)


def test_a_record_of_format_1_loads_and_is_added_to(home):
    home.mkdir()
    shutil.copy(OLD / "v1-record.json", record_path())
    note_result(ended({"texans": "human", "mexicans": "veteran"}, "texans"))
    assert json.loads(record_path().read_text())["results"][:3] == SOUND["results"]
    assert read_record().tally("camerone", "Camerone", "mexicans", "recruit") == (1, 0, 0)


def test_settings_of_format_1_load(home):
    home.mkdir()
    shutil.copy(OLD / "v1-settings.json", settings_path())
    file = SettingsFile()
    stored = Settings(
        scale=110, speed="fast", volume=50, high_contrast=True, hints_seen=("camerone/french/fire",), guided=True
    )
    assert (file.settings, file.notice) == (stored, "")


def test_the_next_opponent_is_the_easiest_until_a_win_and_then_the_last_fought():
    def after(*results):
        fought = (Fought("ford", "Ford", 1, "red", *each, datetime.now(UTC)) for each in results)
        return Record(tuple(fought)).next_opponent(["recruit", "veteran", "general"])

    assert after() == after(("general", Outcome.LOST), ("human", Outcome.WON)) == "recruit"
    assert after(("recruit", Outcome.WON), ("general", Outcome.LOST), ("mixed", Outcome.WON)) == "general"
