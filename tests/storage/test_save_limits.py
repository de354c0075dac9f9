"""Saves as people keep them, saves past the limits, and what a killed program leaves."""

import gzip
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.ai.levels import HUMAN, levels
from game.engine.events import Event
from game.storage.claims import claim
from game.storage.errors import FileError
from game.storage.files import as_text, write_bytes
from game.storage.folders import shipped
from game.storage.saves import limits
from game.storage.saves.limits import Gauge, TooMuch
from game.storage.saves.listing import PLAYERS, list_saves, path_for_name
from game.storage.saves.reading import read_save
from game.storage.saves.wrapping import is_save
from game.storage.saves.writing import write_proved_save, write_save
from game.storage.settings import SettingsFile, settings_path
from tests.conformance.old_saves import FOLDER
from tests.storage.test_saves import cause_of, edit


@pytest.fixture
def save(ford, tmp_path):
    write_save(path := tmp_path / "Camarón 戦" / "игра.json", ford)
    return path


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_any_unicode_is_listed_and_loaded_packed_or_not(ford, save, encoding, pack):
    edit(save, "summary.title", "Río \N{TRUMPET}")
    text = json.dumps(json.loads(save.read_text()), indent=40, ensure_ascii=False).replace("\n", "\r\n")
    save.write_bytes(pack(text.encode(encoding)))
    assert len(text) > limits.PIECE
    assert list_saves(save.parent)[0].title == "Río \N{TRUMPET}"
    save = save.rename(save.with_suffix(".txt"))
    assert is_save(save)
    assert read_save(save).match.snapshot() == ford.match.snapshot()


@pytest.mark.parametrize("battle", ["alamo", "silver-train"])
def test_sorting_the_keys_does_not_change_the_game(battle, tmp_path):
    def sort(text):
        path.write_text(json.dumps(json.loads(text), sort_keys=True))

    def in_order(match):
        return json.dumps(
            [match.rules.dump(match.snapshot().state), match.rules.scenario.model_dump(mode="json"), match.memory]
        )

    old, path = FOLDER / f"v1-{battle}-options1.json.gz", tmp_path / "game.json"
    game = read_save(old)
    game.match.memory[game.match.rules.seats[0]] = {
        "z": {"b": 1, "a": 2},
        "y": [{"a": 1, "b": 2}, {"b": 1, "a": 2}],
    }
    write_save(path, game)
    sort(path.read_text())
    assert in_order(read_save(path).match) == in_order(game.match)
    sort(gzip.decompress(old.read_bytes()))
    assert "keys have been sorted" in cause_of(path)


def test_an_older_encoding_is_refused_with_the_line_and_the_remedy(save):
    data = b"{" + b"\n" * 70_000 + '"Camarón"'.encode("cp1252")
    save.write_bytes(data)
    with pytest.raises(FileError, match=r"line 70001 is not UTF-8.*Windows-1252.*save it again as UTF-8") as caught:
        as_text(save, data)
    assert cause_of(save) == caught.value.cause


def test_players_and_seats_may_be_in_any_case_but_not_twice(ford, save):
    assert set(PLAYERS) == {HUMAN, *levels("camerone")}
    typed = {f" {seat.upper()} ": "Random " for seat in ford.players}
    edit(save, "summary.players", typed)
    assert read_save(save).players == dict.fromkeys(ford.players, "random")
    edit(save, "summary.players", typed | ford.players)
    assert "seat" in cause_of(save)


def test_settings_may_be_in_any_case(home):
    write_bytes(settings_path(), b'{"format": "forlorn-hope-settings", "version": 1, "Speed": " FAST"}')
    assert SettingsFile().settings.speed == "fast"


def test_a_name_with_accents_is_saved_and_shown_in_a_locale_that_has_none(home):
    code = (
        "from game.storage.files import *; from game.storage.saves.listing import *;"
        "write_bytes(path := path_for_name('Camar\\xf3n'), b''); print(ascii(legible(path.name)))"
    )
    locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    run = subprocess.run([sys.executable, "-c", code], env=locale, cwd=shipped(), capture_output=True, check=True)
    assert run.stdout.strip() == b"'Camar\\xf3n.json.gz'"
    assert path_for_name("Camarón").exists()


@pytest.mark.parametrize("rest", [b',"summary":7}', b",\n\xff\0", b',"a":' + b"[" * 999, b',"a":"\\ud800"}', b""])
def test_a_newer_save_says_so_whatever_follows(save, rest):
    save.write_bytes(gzip.compress(b'{\n "format": "forlorn-hope-save",\n "version": 12' + rest))
    assert "newer Forlorn Hope, in format 12" in cause_of(save)
    assert list_saves(save.parent)[0].cause == cause_of(save)


@pytest.mark.parametrize("size", [1, 2, 3, 7, 9999])
def test_the_limits_are_exact_and_pass_over_strings_wherever_the_pieces_end(size):
    def measure(value):
        gauge, data = Gauge(), json.dumps(['\\"[' * 70 + "1" * 101 + "\\", value]).encode()
        for start in range(0, len(data), size):
            gauge.take(data[start : start + size])

    deepest = json.loads("[" * 63 + "]" * 63)
    measure(deepest)
    measure(10**100 - 1)
    for value, cause in ([deepest], "64 deep"), (10**100, "100 digits"):
        with pytest.raises(TooMuch, match=cause):
            measure(value)


@pytest.mark.parametrize(
    "data",
    [gzip.compress(b"") * 2000, b"\x1f\x8b\x08\x08" + bytes(6) + b"a" * 2**21, gzip.compress(b"{") + bytes(2**21)],
    ids=["members", "header", "padding"],
)
def test_a_gzip_that_gives_nothing_is_given_up(save, data):
    save.write_bytes(data)
    assert "cannot be unpacked" in cause_of(save)


def test_faults_are_not_counted_by_the_million(save):
    edit(save, "now.state.stack", [0] * 250_001)
    assert "now: one part holds more than 250,000 values" in cause_of(save)
    edit(save, "events", [{}] * 5000)
    assert cause_of(save) == "it is damaged: events.0.turn is missing; events.0.kind is missing"


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        (json.loads("[" * 64 + "]" * 64), "64 deep"),
        (10**100, "100 digits"),
        ("a\0", "cannot be shown"),
        ("\ud83c", "cannot be shown"),
        ("\N{TRUMPET}\udfba", "cannot be shown"),
    ],
    ids=range(5),
)
def test_what_the_reader_would_refuse_is_not_written(ford, save, note, cause):
    before, ford.match.memory["red.van"] = save.read_bytes(), {"note": note}
    with pytest.raises(FileError, match=f"cannot be put into a save.*{cause}"):
        write_save(save, ford)
    assert save.read_bytes() == before


def test_a_proved_save_is_loaded_before_it_replaces_anything(ford, save):
    before = save.read_bytes()
    with pytest.raises(FileError, match="a save that would load"):
        write_proved_save(save, replace(ford, players={"nobody": "human"}))
    assert save.read_bytes() == before


def test_endless_wording_is_cut_so_that_the_game_can_be_saved(ford, save):
    ford.match.events.append(Event(1, "note", "\N{TRUMPET}\\u0000" * 999))
    write_save(save, ford)
    match = read_save(save).match
    assert (len(match.events[-1].text), match.digest()) == (2000, ford.match.digest())


def test_a_leftover_is_never_listed_and_is_swept_up_but_a_write_in_hand_is_not(ford, save):
    left, busy, mine = (save.with_name(f".forlorn-hope-{tag}.part") for tag in ("0" * 16, "1" * 16, "mine"))
    for path in left, mine:
        path.write_bytes(save.read_bytes())
        os.utime(path, (0, 0))
    with claim(busy):
        assert len(list_saves(save.parent)) == 1
        write_save(save, ford)
        assert set(save.parent.iterdir()) == {save, busy, mine}


@pytest.mark.parametrize("name", ["autosave-x-0123abcd-turn-1", "CONIN$", "COM¹.x"])
def test_a_name_that_would_be_pruned_or_is_a_device_is_refused(name):
    with pytest.raises(FileError, match="choose another"):
        path_for_name(name)
