"""From the menu to a battle and back, with the mouse."""

import os
import subprocess
import sys

import pygame
import pytest

from game.storage import files
from game.storage.folders import saves_folder, shipped
from game.ui import thumbnails
from game.ui.screens.briefing import Briefing
from game.ui.screens.chapters import read_chapters
from game.ui.screens.dialogs import Dialog
from game.ui.screens.menu import Menu
from game.ui.screens.rulebook import Rulebook
from game.ui.screens.saves import who_plays
from game.ui.sound import Noise, Sounds


@pytest.fixture
def playing(sit, monkeypatch):
    monkeypatch.setattr(thumbnails.Thumbnails, "update", lambda self, wanted: None)  # They have tests of their own.
    sitter = sit().begin("camerone", mexicans="recruit")
    while sitter.match.turn < 2:
        sitter.go_on()
    return sitter


def test_a_new_battle_has_the_sides_and_options_that_were_chosen(sit):
    sitter = sit().press("New battle", "French: Recruit", "Mexicans: You", "Gallantry")
    box = sitter.find("Gallantry")
    sitter.click((box.centerx, box.bottom + round(34 * sitter.app.scale * 2.5)))
    sitter.frame()
    sitter.press("Begin")
    assert isinstance(sitter.top, Briefing)
    sitter.press("To the field")
    assert sitter.play.game.players == {"french": "recruit", "mexicans": "human"}
    assert sitter.match.rules.scenario.options.gallantry == "off"
    assert not sitter.cut_short


def test_hot_seat_briefs_both_sides(sit):
    sitter = sit().press("New battle", "Mexicans: You", "Begin", "Next side", "To the field")
    assert sitter.session.handing_to == "french"


def test_continue_takes_up_the_autosave(playing):
    left = playing.match.snapshot()
    playing.press("Menu", "Main menu", "Leave")
    assert isinstance(playing.top, Menu)
    assert playing.press("Continue").match.snapshot() == left


def test_a_named_save_is_loaded_and_not_replaced_unasked(playing):
    saved = playing.match.snapshot()
    playing.press("Save")
    playing.frame(pygame.Event(pygame.TEXTINPUT, text="Before the storm"))
    playing.frame()
    playing.press("Save", "Close").go_on()
    path = saves_folder() / "Before the storm.json.gz"
    written = path.read_bytes()
    playing.press("Save")
    playing.frame(pygame.Event(pygame.TEXTINPUT, text="Before the storm"))
    playing.frame()
    playing.press("Save", "Keep it", "Cancel")
    assert path.read_bytes() == written
    assert playing.press("Menu", "Load", "Before the storm", "Leave").match.snapshot() == saved


def test_the_load_screen_counts_each_sides_players():
    assert who_plays({"french": "human", "mexicans": "random"}) == "you as the French, against a random player"
    assert who_plays({"us": "recruit", "mexicans": "human"}) == "you as the Mexicans, against a recruit"
    assert who_plays({"us": "human", "mexicans": "human"}) == "hot-seat: a person against a person"
    assert who_plays({"us": "recruit", "mexicans": "general"}) == "a recruit against a general"
    texans = {"texans.north": "veteran", "texans.east": "human", "texans.south": "human"}
    mexicans = {"mexicans.north": "recruit", "mexicans.south": "recruit"}
    assert who_plays(texans | mexicans) == "2 people and a veteran as the Texans, against 2 recruits"


def test_the_map_fills_a_window_that_is_resized_under_a_dialog(playing):
    playing.press("Menu").app.resize(pygame.display.set_mode((1920, 1080)))
    playing.frame()
    beneath = playing.play.camera.area.copy()
    playing.app.pop()
    assert beneath == playing.play.camera.area


def test_a_damaged_save_is_named_in_a_dialog_and_the_battle_goes_on(playing):
    match = playing.match
    saves_folder().mkdir(parents=True, exist_ok=True)
    (saves_folder() / "torn.json").write_text('{"format": ')
    playing.press("Menu", "Load", "torn")
    assert "torn.json" in playing.top.message
    assert playing.press("Close", "Back").match is match


def test_continue_passes_over_a_damaged_save_and_says_so(playing):
    playing.press("Menu", "Main menu", "Leave")
    torn = saves_folder() / "torn.json"
    torn.write_text("[")
    os.utime(torn, (4e9, 4e9))
    assert "torn.json" in playing.press("Continue").top.message
    assert playing.press("Close").match.turn == 2


def test_the_player_is_told_when_the_autosave_fails(playing, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    playing.session.autosaver.close()
    monkeypatch.setattr(files.os, "fsync", full)
    playing.press("Morzycki", "Hold")
    playing.session.autosaver.close()
    playing.frame()
    assert isinstance(playing.top, Dialog)
    assert "no space left" in playing.top.message


def test_a_rule_id_in_the_log_opens_its_rule(playing):
    playing.press("CA-12")
    assert isinstance(playing.top, Rulebook)
    assert playing.top._set.lit is not None


def test_every_chapter_can_be_read_and_the_secret_one_starts_folded(sit):
    sitter = sit().begin("camerone", mexicans="recruit").press("Rules")
    for chapter in read_chapters("camerone"):
        sitter.press(chapter.title)
        assert bool(sitter.find("Read it all the same")) == ("sniper" in chapter.text.lower())
    assert not sitter.cut_short


def test_the_real_painter_and_worker_play_a_turn(sit):
    sitter = sit(painted=True, worker=True).press("New battle", "Begin", "To the field")
    camera = sitter.play.camera
    sitter.play.ground.finish(camera.area.size, camera.origin, camera.scale)
    sitter.settle().go_on()
    sitter.press("End phase")
    while not sitter.session.waiting:
        sitter.frame()
    assert sitter.match.view("french").mexicans
    assert sitter.session.notice is None


def test_with_no_sound_device_there_is_silence(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    sounds = Sounds()
    sounds.prepare()
    sounds.play(Noise.VOLLEY, 100)
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr() == ("", "")


def test_the_menu_opens_without_the_rules():
    script = (
        "import sys; from game.ui.app import App; from game.ui.display import open_window;"
        "window = open_window(); App(window.get_surface()).draw();"
        "print([name for name in ('pydantic', 'shapely', 'game.rules') if name in sys.modules])"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=shipped(), capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "[]"
