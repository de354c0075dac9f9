"""Listing and naming saves."""

import json
import os
from datetime import UTC, datetime

import pytest

from game.ai.levels import play_out
from game.storage.errors import FileError
from game.storage.saves import wrapping
from game.storage.saves.listing import SaveSummary, list_saves, path_for_name, to_continue
from game.storage.saves.writing import write_save


def test_saves_are_listed_newest_first_and_a_damaged_one_hides_no_other(ford, tmp_path):
    began = datetime.now(UTC)
    write_save(tmp_path / "z.json.gz", ford)
    play_out(ford.match, dict.fromkeys(ford.players, "random"))
    write_save(tmp_path / "a.json", ford)
    for name in "ruined.json.gz", "notes.txt", ".hidden.json":
        (tmp_path / name).write_bytes(b"\x1f\x8bjunk")
        os.utime(tmp_path / name, (0, 0))
    last, first, ruined = list_saves(tmp_path)
    assert (last.path.name, last.title, last.turn, last.finished) == ("a.json", "The Ford", 4, True)
    assert (first.path.name, first.turn, first.finished, first.players) == ("z.json.gz", 1, False, ford.players)
    assert began <= first.saved <= last.saved
    assert (type(ruined), ruined.path.name) == (FileError, "ruined.json.gz")


def test_listing_reads_only_the_heading(ford, tmp_path, monkeypatch):
    write_save(tmp_path / "a.json.gz", ford)
    write_save(tmp_path / "b.json", ford)
    monkeypatch.delattr(wrapping, "_document")
    assert [save.title for save in list_saves(tmp_path)] == ["The Ford"] * 2


def test_a_reformatted_save_is_listed_and_a_newer_one_is_explained(ford, tmp_path):
    path = tmp_path / "a.json"
    write_save(path, ford)
    text = path.read_text()
    path.write_text(json.dumps(json.loads(text), indent=1, sort_keys=True))
    assert list_saves(tmp_path)[0].turn == 1
    path.write_text(text.replace('"version":1', '"version":9'))
    assert "newer" in list_saves(tmp_path)[0].cause


def test_a_folder_that_is_not_there_yet_has_no_saves_and_one_that_is_a_file_says_so(tmp_path):
    assert list_saves(tmp_path / "saves") == []
    (tmp_path / "saves").write_text("")
    assert "cannot be read" in list_saves(tmp_path / "saves")[0].cause


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("  Last\tstand ", "Last stand"),
        ("Camaro\u0301n", "Camarón"),
        ("mine.json.gz", "mine"),
        ("30/4: noon?", "30-4- noon"),
        ("../../elsewhere", "elsewhere"),
        ("C:\\games\\one", "C-games-one"),
        ("console", "console"),
    ],
)
def test_a_typed_name_becomes_a_file_in_the_saves_folder(home, typed, stem):
    assert path_for_name(typed) == home / "saves" / f"{stem}.json.gz"


@pytest.mark.parametrize("typed", ["", "  ", "..", "///", "\0", ".json.gz", "NUL", "com1.old", "é" * 61])
def test_an_impossible_name_is_refused(typed):
    with pytest.raises(FileError):
        path_for_name(typed)


def test_continue_passes_over_a_finished_battle_and_its_earlier_saves(tmp_path):
    def save(name, finished, battle):
        return SaveSummary(tmp_path / name, "Ford", 3, finished, {}, datetime.now(UTC), None, battle)

    end, before_it, other = save("end", True, 1), save("before", False, 1), save("other", False, 2)
    assert to_continue([end, before_it, other]) == [other, end, before_it]
    assert to_continue([end, before_it])[0] == end
    assert to_continue([before_it, end, other])[0] == before_it, "it has been taken up again since"
