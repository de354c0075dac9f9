"""The save file: as written, as people pass it around, and damaged."""

import base64
import codecs
import gzip
import io
import json
import shutil
from dataclasses import replace
from functools import cache
from random import Random

import pygame
import pytest

from game.ai.levels import play_one, play_out
from game.boards.plan import Stamp
from game.boards.table.tabletop import in_order
from game.engine.match import Match
from game.rules.camerone.orders.standing import Discipline, Errand, FireOrder, Orders
from game.storage.errors import FileError
from game.storage.games import Game, new_game
from game.storage.saves import unpacking
from game.storage.saves.reading import read_save
from game.storage.saves.wrapping import is_save, read_document
from game.storage.saves.writing import write_save
from game.storage.scenarios import Battle
from tests.conformance.old_saves import FOLDER
from tests.storage.damage import damaged


@cache
def camerone():
    game = new_game("camerone", seed=2)
    while game.match.turn < 4:
        play_one(game.match, game.match.decisions[0].seat, "random")
    game.match.memory["mexicans"] = {"plan": ["west", 2.5, None]}
    game.match.orders["french"] = Orders({"stable": FireOrder(Discipline.HOLD, 5)}, (Errand((1, 2), "stable"),))
    return game


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.json"
    write_save(path, camerone())
    return path


def cause_of(path):
    with pytest.raises(FileError) as caught:
        read_save(path)
    assert caught.value.path == path
    return caught.value.cause


def edit(path, place, value):
    holder = document = json.loads(path.read_text())
    *way, last = (int(key) if key.lstrip("-").isdigit() else key for key in place.split("."))
    for key in way:
        holder = holder[key]
    holder[last] = value
    path.write_text(json.dumps(document))


def test_a_save_holds_the_players_their_orders_and_memory_and_the_battle_as_played(save):
    loaded, game = read_save(save), camerone()
    assert (loaded.players, loaded.match.memory, loaded.match.seed) == (game.players, game.match.memory, 2)
    assert loaded.match.orders == game.match.orders
    assert (loaded.battle.plan, loaded.battle.rules.scenario) == (game.battle.plan, game.battle.rules.scenario)


def test_a_save_needs_no_other_file(toy, tmp_path):
    folder = shutil.copytree(toy.parent, tmp_path / "mine")
    write_save(tmp_path / "game.json", new_game(folder / toy.name, options={"turns": "2"}))
    shutil.rmtree(folder)
    match = read_save(tmp_path / "game.json").match
    play_out(match, dict.fromkeys(match.rules.seats, "random"))
    assert match.turn == 2


def test_the_name_decides_whether_it_is_packed_and_the_content_how_it_is_read(ford, tmp_path):
    packed, plain = tmp_path / "a.json.GZ", tmp_path / "b.json"
    write_save(packed, ford)
    write_save(plain, ford)
    assert (
        json.loads(gzip.decompress(packed.read_bytes()))["version"]
        == json.loads(plain.read_bytes())["version"]
        == 1
    )
    for path in packed.rename(tmp_path / "a.toml"), plain.rename(tmp_path / "b.gz"):
        assert is_save(path)
        assert read_save(path).match.events == ford.match.events


def test_a_scenario_is_not_a_save_but_a_ruined_save_is(toy, tmp_path):
    (tmp_path / "ruined.json.gz").write_bytes(b"\0" * 9)
    paths = toy, tmp_path, tmp_path / "ruined.json.gz", tmp_path / "absent.json"
    assert [is_save(path) for path in paths] == [False, False, True, True]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False).encode(),
    ],
    ids=["crlf", "bom", "utf-16", "reformatted"],
)
def test_a_save_that_has_been_through_an_editor_still_loads(save, rewrite):
    path = save.with_name("edited")
    path.write_bytes(rewrite(save.read_text()))
    assert is_save(path)
    match = read_save(path).match
    assert (match.snapshot(), match.digest()) == (camerone().match.snapshot(), camerone().match.digest())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: gzip.compress(data)[:-900], "cut short"),
        (lambda data: gzip.compress(data)[:-8] + bytes(8), "cannot be unpacked"),
        (lambda data: b"\x89PNG\r\n", "not UTF-8 text"),
        (lambda data: b'rules = "camerone"', "not a Forlorn Hope save"),
        (lambda data: b'{"tiledversion": "1.10"}', "not a Forlorn Hope save"),
        (lambda data: b'{"a":' * 100_000, "nested more than 64 deep"),
        (lambda data: b'{"a":' + b"9" * 5000 + b"}", "more than 100 digits"),
        (lambda data: gzip.compress(b'{"a":[' + b"[]," * 4_100_000, 1), "more than 3,000,000 lists"),
    ],
)
def test_a_ruined_file_is_refused_with_its_cause(save, spoil, cause):
    save.write_bytes(spoil(save.read_bytes()))
    assert cause in cause_of(save)


def test_a_gzip_bomb_is_not_unpacked(save, monkeypatch):
    monkeypatch.setattr(unpacking, "LARGEST_FILE", 2**20)
    save.write_bytes(gzip.compress(b" " * 2**20) * 20_000)  # 20 GB
    assert "unpacks to more than 1 MB" in cause_of(save)


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    assert (cause_of(tmp_path), cause_of(tmp_path / "absent")) == ("this is not a file", "there is no such file")


ROLL = {"rule": "CA-9", "sides": 6, "dice": [1], "modifiers": [], "outcomes": ["miss"], "failure": "miss"}


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("version", 2, "a newer Forlorn Hope, in format 2"),
        ("version", "1", "format version"),
        ("seed", "lucky", "seed: should be a valid integer"),
        ("summary.saved", "at noon", "not a date"),
        ("summary.players", {"french": "human"}, "the seats should be french and mexicans"),
        ("scenario.rules", "waterloo", 'no set of rules "waterloo"'),
        ("scenario.tunables.gang_up", 99, "scenario: tunables.gang_up"),
        ("plan.shapes", [], 'no polygon of the class "section"'),
        ("plan.shapes.0.points", [[float("inf"), 0]] * 4, "its points are impossible"),
        ("plan.width", 0, "impossible size"),
        ("now.state.men.0.section", "moon", 'now: it names the section "moon"'),
        ("now.state.stack", [], "does not stand where the summary says"),
        ("now.thrown.open", -1, "now.thrown.open"),
        ("turn_starts.1.state.men", [], "turn_starts.1: its men"),
        ("turn_starts.1.events", 9999, "turn_starts are out of order"),
        ("commands", [], "as many commands and events as it says"),
        ("commands.0.seat", "prussians", 'commands.0: there is no seat "prussians"'),
        ("commands.0.command.kind", "parley", 'commands.0: there is no command "parley"'),
        ("orders.french.entry", "moon", 'orders: it names the section "moon"'),
        ("memory.french", [], "memory.french"),
        ("events.1.turn", 99, "events are out of order"),
        ("events.1.side", "prussians", 'events.1: there is no side "prussians"'),
        ("events.1.text", "a\0b", "cannot be shown"),
        ("events.1.text", "a\ud800b", "cannot be shown"),
        ("events.1.note", "a" * 5000, "impossibly long"),
        ("events.1.roll", ROLL | {"dice": [7]}, "dice are impossible"),
        ("events.1.roll", ROLL | {"outcomes": []}, "do not match its outcomes"),
        ("events.1.changes", {"french": {"man/0": [3, "twenty"]}}, '"man/0" is not a piece'),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_damaged_part_is_named(save, place, value, cause):
    edit(save, place, value)
    assert cause in cause_of(save)


def test_unusual_but_showable_text_is_kept(save):
    edit(save, "events.1.text", "Milán \U0001f3ba C:\\u0000")
    assert read_save(save).match.events[1].text == "Milán \U0001f3ba C:\\u0000"


def test_a_save_damaged_at_random_is_refused_or_else_plays_on(save):
    text, rng, refused = save.read_text(), Random(1), 0
    for _ in range(100):
        spoilt, place = damaged(text, rng)
        save.write_text(spoilt)
        try:
            match = read_save(save).match
        except FileError as error:
            assert "\n" not in error.cause, place
            refused += 1
            continue
        while match.decisions and match.turn < 5:
            play_one(match, match.decisions[0].seat, "random")
    assert refused > 50


@pytest.fixture
def decorated(ford, tmp_path):
    png = io.BytesIO()
    pygame.image.save(pygame.Surface((4, 4)), png, "png")
    stamps = (Stamp("tree.png", (0, 0, 2, 2), (5, 5), (1, 1), 90, True, 0.5),)
    plan = replace(ford.battle.plan, stamps=stamps, images={"tree.png": base64.b64encode(png.getvalue()).decode()})
    write_save(
        tmp_path / "game.json", Game(Battle(ford.battle.rules, plan), Match(ford.battle.rules, 1), ford.players)
    )
    return tmp_path / "game.json", plan


def test_a_save_carries_the_maps_images(decorated):
    path, plan = decorated
    assert read_save(path).battle.plan == plan


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("plan.images", {}, 'the image "tree.png" is missing'),
        ("plan.images", {"tree.png": "AAAA"}, "not a PNG"),
        ("plan.stamps.0.source", [3, 3, 2, 2], "outside the image"),
        ("plan.stamps.0.opacity", 2, "impossible"),
    ],
)
def test_a_damaged_image_is_refused(decorated, place, value, cause):
    edit(decorated[0], place, value)
    assert cause in cause_of(decorated[0])


def test_a_game_that_cannot_be_written_gives_a_file_error(ford, tmp_path):
    (tmp_path / "file").write_text("")
    for path in tmp_path / "file" / "game.json", tmp_path, tmp_path / "a\0b":
        with pytest.raises(FileError):
            write_save(path, ford)
    ford.match.memory["red.van"] = {"plan": {1, 2}}
    with pytest.raises(FileError, match="cannot be put into a save"):
        write_save(tmp_path / "game.json", ford)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.parametrize("name", ["baler", "silver-train"])
def test_an_older_save_counts_buildings_and_trails_as_its_map_lists_them(tmp_path, name):
    """Then they were not counted by their ids. The kept save's map is given ids that run against its order."""
    kept = FOLDER / f"v1-{name}.json.gz"
    document = read_document(kept)
    assert "key_order" not in document
    for shape in document["plan"]["shapes"]:
        shape["number"] = 1000 - shape["number"]
    (tmp_path / "old.json").write_text(json.dumps(document))
    wanted, game = read_save(kept), read_save(tmp_path / "old.json")
    write_save(tmp_path / "new.json", game)
    assert counted_ground(game) == counted_ground(read_save(tmp_path / "new.json")) == counted_ground(wanted)


@pytest.mark.parametrize("name", ["baler", "silver-train"])
def test_an_older_save_that_was_played_by_the_ids_keeps_them(tmp_path, name):
    game = new_game(name, seed=3)
    write_save(tmp_path / "new.json", game)
    document = read_document(tmp_path / "new.json")
    del document["key_order"]
    document["plan"]["shapes"].reverse()
    (tmp_path / "old.json").write_text(json.dumps(document))
    assert counted_ground(read_save(tmp_path / "old.json")) == counted_ground(game)


def counted_ground(game):
    kinds = "building", "paddy", "grove", "trail"
    return [shape.points for kind in kinds for shape in in_order(game.battle.plan, kind)]
