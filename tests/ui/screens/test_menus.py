"""The title, the picker, the load screen, the record and the briefings."""

import gzip
import json
import os
import shutil
import time
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.ai.levels import play_one
from game.storage.folders import cache_folder, saves_folder, shipped
from game.storage.record import record_path
from game.storage.saves.listing import DRAWN, list_saves
from game.storage.saves.reading import read_save
from game.storage.saves.writing import write_save
from game.storage.scenario_list import own_folder
from game.ui import picture, thumbnails
from game.ui.bills import BILLS
from game.ui.fronts import front_for
from game.ui.paint.painter import Painting
from game.ui.screens import starting
from game.ui.screens.briefing import Briefing
from game.ui.screens.chapters import read_chapters
from game.ui.screens.menu import Menu
from game.ui.screens.new_battle import NewBattle
from game.ui.screens.option_notes import note_on
from game.ui.screens.options import Options
from game.ui.screens.seating import sides_changed
from game.ui.screens.telling import stage
from game.ui.thumbnails import thumbnail
from tests.conformance.cases import CASES, SHIPPED
from tests.conformance.twins import twins
from tests.ui.fixtures import QuickThinker, kept_artwork
from tests.ui.sitter import DENSE, SMALL

TESTS = Path(__file__).parents[2]
OLD_SAVE = TESTS / "conformance" / "old_saves" / "v1-camerone.json.gz"
OLD_RECORD = TESTS / "storage" / "old_files" / "v1-record.json"
# Snipers in their printed place have no twin.
SECRETIVE = [
    case for case in CASES if case.name in ("baler", "silver-train") or case.options.get("snipers") == "chosen"
]


class BarePainter:
    def __init__(self, artwork):
        pass

    def paint(self, area, scale):
        return Painting(bytes(4 * area.w * area.h), ())


@pytest.fixture
def painted(monkeypatch):
    """The games of which thumbnails have been made, on bare ground and in this process."""
    games = []
    monkeypatch.setattr(picture, "Painter", BarePainter)
    monkeypatch.setattr(picture, "artwork_of", kept_artwork)
    monkeypatch.setattr(thumbnails, "_easels", [])
    monkeypatch.setattr(thumbnails, "Thinker", QuickThinker)
    monkeypatch.setattr(thumbnails, "thumbnail", lambda game: games.append(game) or thumbnail(game))
    return games


def saved(*names):
    saves_folder().mkdir(parents=True, exist_ok=True)
    return [Path(shutil.copy(OLD_SAVE, saves_folder() / f"{name}.json.gz")) for name in names]


def pictured(sitter):
    for _ in range(40):
        sitter.top.update(0.1)
    assert not sitter.top.moving
    sitter.frame()
    return sitter.top.thumbnails.pictures


def test_enter_teaches_a_newcomer_and_afterwards_opens_the_picker(sit, reading):
    sitter = sit()
    assert "ten minutes" in reading(sitter)
    assert not sitter.find("Continue")
    sitter.key(pygame.K_RETURN)
    assert sitter.play.guide
    sitter.app.change(guided=True)
    sitter.app.show(Menu(sitter.app))
    sitter.key(pygame.K_RETURN)
    assert isinstance(sitter.top, NewBattle)
    assert isinstance(sitter.press("Back", "Settings").top, Options)
    assert not sitter.press("Done", "Quit").app.running


def test_the_title_says_what_it_would_continue_and_how_the_record_stands(sit, reading):
    saved("one")
    shutil.copy(OLD_RECORD, record_path())
    sitter = sit()
    words = reading(sitter)
    assert f"Camerone, turn {read_save(OLD_SAVE).match.turn}" in words
    assert "1 won, 1 lost, 1 at hot-seat" in words
    words = reading(sitter.press("Record"))
    assert "HOT-SEAT" in words
    assert "French 1 lost 1 lost Mexicans 1 won 1 won" in words
    sitter.press("Baler: Insurrectos: general", "Begin")
    assert sitter.play.game.players == {"spanish": "general", "insurrectos": "human"}


def test_one_who_has_finished_a_battle_is_offered_a_new_one_first(sit, home):
    home.mkdir()
    shutil.copy(OLD_RECORD, record_path())
    sitter = sit()
    sitter.key(pygame.K_RETURN)
    assert isinstance(sitter.top, NewBattle)


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_RETURN])
def test_a_key_under_an_open_list_only_closes_it(sit, key):
    sitter = sit().press("New battle", "Change sides", "Gallantry")
    sitter.frame()
    assert sitter.app.gui.open_list == "Gallantry"
    sitter.key(key)
    assert (type(sitter.top), sitter.app.gui.open_list) == (NewBattle, None)
    sitter.key(pygame.K_RETURN)
    assert sitter.play.game.players == {"french": "recruit", "mexicans": "human"}


def test_changing_sides_keeps_a_person_in_play_however_many_seats_there_are():
    players = {"texans": "recruit", "mexicans.north": "veteran", "mexicans.south": "human"}
    assert sides_changed(players) == {"texans": "human", "mexicans.north": "recruit", "mexicans.south": "recruit"}


@pytest.mark.parametrize("case", SHIPPED, ids=lambda case: case.name)
def test_every_value_of_every_option_is_explained_but_for_a_secret(case):
    chapters = read_chapters(case.rules.id)
    for name, field in type(case.file.scenario.options).model_fields.items():
        heads = " ".join(head for head, _ in note_on(chapters, name, field.json_schema_extra).effects)
        assert all(label in heads for label in field.json_schema_extra.values()) != (name == "snipers")


def test_an_option_is_explained_under_the_pointer_and_its_name_opens_the_rule(sit, reading):
    sitter = sit().press("Churubusco")
    assert "CH-41" not in reading(sitter)
    sitter.point(sitter.find("Guns off the map fire").center)
    assert "fire with no penalty (CH-41)" in reading(sitter)
    assert "Guns at 3202" in reading(sitter.press("Guns off the map fire: rule"))


def test_a_save_is_deleted_only_when_that_is_confirmed(sit, monkeypatch):
    monkeypatch.setattr(thumbnails.Thumbnails, "update", lambda self, wanted: None)
    one, two = saved("one", "two")
    sitter = sit().press("Load", "one: Delete")
    sitter.key(pygame.K_RETURN)
    sitter.frame()
    assert one.exists()
    sitter.press("one: Delete", "Delete")
    assert (one.exists(), two.exists(), sitter.find("one")) == (False, True, None)
    assert not sitter.press("two: Delete", "Delete", "Back").find("Continue")


def test_a_finished_save_says_how_it_went_for_the_player(tmp_path):
    case = SHIPPED[0]
    game, path = case.game(case.moments[-1].match(), "recruit"), tmp_path / "end.json"
    while game.match.decisions:
        play_one(game.match, game.match.decisions[0].seat, "random")
    write_save(path, game)
    (save,) = list_saves(tmp_path)
    winner, loser = sorted(case.rules.sides, key=lambda side: side != game.match.result.winner)
    told = [stage(replace(save, players=dict.fromkeys(each, "human"))) for each in ([winner], [loser], [])]
    assert told == ["won", "lost", "finished"]
    assert [stage(replace(save, winner=each)) for each in (DRAWN, None)] == ["drawn", "finished"]


def test_the_title_tells_once_of_a_damaged_record(sit, home):
    home.mkdir()
    record_path().write_text("{")
    sitter = sit()
    assert "record.damaged-1.json" in sitter.top.message
    assert isinstance(sitter.press("Close", "Record", "Back").top, Menu)


def test_each_battle_is_billed_and_its_picture_on_the_title_leads_to_it(sit):
    assert {case.name: case.file.scenario.title for case in SHIPPED} == {
        id: bill.title for id, bill in BILLS.items()
    }
    assert all(0 < shipped("assets", "battles", f"{id}.jpg").stat().st_size < 150_000 for id in BILLS)
    assert sit().press("Baler", "Begin").match.rules.id == "baler"


def test_the_picker_takes_more_scenarios_than_a_page_holds(sit, reading):
    text = shipped("scenarios", "camerone.toml").read_text(encoding="utf-8")
    text = text.replace("../maps", shipped("maps").as_posix()).replace('title = "Camerone"', 'title = "My own"')
    own_folder().mkdir(parents=True)
    (own_folder() / "mine.toml").write_text(text, encoding="utf-8")
    (own_folder() / "torn.toml").write_text("rules = ")
    sitter = sit().press("New battle")
    assert "torn.toml" in reading(sitter)
    assert not sitter.find("My own")
    assert sitter.press("More battles", "My own", "Begin").match.rules.scenario.title == "My own"
    assert not sitter.cut_short


@pytest.mark.parametrize(("size", "stark"), [(SMALL, False), (SMALL, True), (DENSE, False)])
def test_every_menu_fits(sit, painted, size, stark):
    saved("A name that is far too long for the card of a saved battle")
    (saves_folder() / "torn.json").write_text("{")
    shutil.copy(OLD_RECORD, record_path())
    sitter = sit(size)
    sitter.app.change(high_contrast=stark)
    sitter.frame()
    titles = [bill.title for bill in BILLS.values()] if size == SMALL else []
    for name in ("Record", "Back", "Load", "Back", "New battle", *titles):
        sitter.press(name)
        assert all(sitter.app.surface.get_rect().contains(area) for area in sitter.app.gui.named.values())
    assert not sitter.cut_short


@pytest.mark.parametrize("case", SHIPPED, ids=lambda case: case.name)
def test_each_side_has_a_whole_briefing_that_fits_the_smallest_window(sit, reading, case):
    sitter, scenario = sit(), case.file.scenario
    for side in case.rules.sides:
        briefing = scenario.briefings[side]
        sitter.app.show(Briefing(sitter.app, front_for(case.battle), [side]))
        words = reading(sitter)
        assert len(briefing.advice) in (2, 3)
        assert all(
            each in words for each in (scenario.history, briefing.aim, briefing.forces, *briefing.advice, "F1")
        )
        assert sitter.top.depth <= sitter.app.brush().page.h - 32
    assert not sitter.cut_short


def test_only_the_saves_in_view_are_pictured_and_every_page_can_be_reached(sit, painted, monkeypatch):
    game = read_save(OLD_SAVE)
    monkeypatch.setattr(thumbnails, "playable", lambda path: game)
    monkeypatch.setattr(
        thumbnails, "thumbnail", lambda game: painted.append(game) or pygame.Surface(thumbnails.SIZE)
    )
    monkeypatch.setattr(thumbnails, "KEPT", 5)
    paths = saved(*(f"{number:02}" for number in range(18)))
    sitter = sit().press("Load")
    assert list(pictured(sitter)) == paths[:8]
    assert len(painted) == 8
    assert len(list((cache_folder() / "thumbnails").iterdir())) == 5
    assert sitter.press("Next", "Next").find("17")
    assert not sitter.find("Next")
    sitter.key(pygame.K_PAGEUP)
    assert sitter.find("08")
    sitter.wheel(sitter.find("08").center, 1)
    assert sitter.press("00").match.seed == game.match.seed


def test_a_thumbnail_is_kept_until_its_save_changes_or_it_is_damaged(sit, painted):
    (path,) = saved("one")
    sitter = sit()

    def times_painted():
        assert path in pictured(sitter.press("Load"))
        sitter.press("Back")
        return len(painted)

    assert (times_painted(), times_painted()) == (1, 1)
    next((cache_folder() / "thumbnails").iterdir()).write_bytes(b"torn")
    assert times_painted() == 2
    write_save(path, painted[0])
    assert times_painted() == 3


def test_a_second_process_paints_an_old_save_though_nothing_can_be_kept(home):
    (path,) = saved("old")
    cache_folder().write_text("not a folder")
    made = thumbnails.Thumbnails()
    try:
        while made.lacking([path]):
            made.update([path])
            time.sleep(0.02)
    finally:
        made.close()
    red, _, blue, _ = pygame.transform.average_color(made.pictures[path])
    assert red > blue + 30, "the ground is painted"


def test_damaged_saves_are_marked_and_hide_no_other(sit, painted, reading):
    sound, hollow = saved("sound", "hollow")
    hollow.write_bytes(gzip.compress(gzip.decompress(hollow.read_bytes())[:3000]))
    (saves_folder() / "alien.json").write_text(json.dumps({"format": "other"}))
    (saves_folder() / "folder.json").mkdir()
    sitter = sit().press("Load")
    assert list(pictured(sitter)) == [sound]
    assert reading(sitter).count("Cannot be opened") == 3
    assert not sitter.find("hollow: Replay")
    assert sitter.press("sound").match.turn == read_save(sound).match.turn


def test_replay_hands_the_save_to_the_viewer(sit, painted, monkeypatch):
    (path,), watched = saved("one"), []
    monkeypatch.setattr(starting, "replay", lambda app, game: watched.append(game.match.snapshot()))
    sit().press("Load", "one: Replay")
    assert watched == [read_save(path).match.snapshot()]


def test_a_dropped_save_opens_and_anything_else_is_named_in_a_dialog(sit, tmp_path, reading):
    (tmp_path / "torn.json.gz").write_bytes(OLD_SAVE.read_bytes()[:900])
    sitter = sit().press("Load")
    assert "drop" in reading(sitter)
    refused = {
        tmp_path / "torn.json.gz": "cut short",
        tmp_path: "not a file",
        shipped("schemas", "baler.schema.json"): "not a Forlorn Hope save",
        shipped("assets", "title.jpg"): "not a scenario, a map or a save",
    }
    for path, cause in refused.items():
        sitter.frame(pygame.Event(pygame.DROPFILE, file=os.fspath(path)))
        assert path.name in sitter.top.message
        assert cause in sitter.top.message
        sitter.press("Close")
    sitter.frame(pygame.Event(pygame.DROPFILE, file=os.fspath(OLD_SAVE)))
    history = read_save(OLD_SAVE).match.history
    assert sitter.match.history[: len(history)] == history


@pytest.mark.parametrize("case", SECRETIVE, ids=lambda case: case.name)
def test_a_thumbnail_shows_nothing_that_the_people_at_the_screen_do_not_know(painted, case):
    def pixels(match, people):
        game = case.game(match, "veteran")
        game.players |= dict.fromkeys(people, "human")
        return pygame.image.tobytes(thumbnail(game), "RGB")

    sides, telling = case.rules.sides, {}
    for side, moment, other in twins(case, each=1):
        one, two, enemy = moment.match(), moment.match(other), sides[side == sides[0]]
        if one.scene(enemy) != two.scene(enemy):
            telling[side] = one, two, enemy
    assert telling
    for side, (one, two, enemy) in telling.items():
        assert pixels(one, [side]) == pixels(two, [side]), side
        assert pixels(one, sides) == pixels(two, sides), f"hot-seat, for the {side}"
        assert pixels(one, [enemy]) != pixels(two, [enemy]), "its owner is shown the secret"
