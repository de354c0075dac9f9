"""Keys, settings in use, the ways to a rule, and the warning before a battle is left."""

import pygame
import pytest

from game.rules.camerone.state import DEAD
from game.storage import files
from game.storage.folders import saves_folder
from game.storage.games import new_game
from game.storage.record import read_record
from game.storage.saves.reading import read_save
from game.storage.settings import settings_path
from game.ui.brush import Brush
from game.ui.contrast import LEAST_CONTRAST, contrast, sharpen
from game.ui.display import ui_scale
from game.ui.screens.briefing import Briefing
from game.ui.screens.keys import Keys
from game.ui.screens.menu import Menu
from game.ui.screens.pause import Pause
from game.ui.screens.rulebook import Rulebook
from game.ui.screens.save_as import SaveAs
from game.ui.screens.saves import Load
from game.ui.theme import EARTH, SEPIA
from game.ui.widgets import HEAD
from tests.ui.sitter import DENSE, LARGE, SMALL

CLOSING = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)


@pytest.fixture
def firing(sit):
    """A crowd stands at the west face, and the Legion may fire on it."""
    return sit().begin("camerone", seed=1863, mexicans="recruit").go_on().go_on()


def crowd(sitter):
    return sitter.pixel(max(sitter.hand.layout.trays.values(), key=lambda tray: tray.place[0]).place)


def lit(rulebook):
    return rulebook._place.lit


def test_each_key_opens_what_the_list_says(firing):
    opened = {
        (pygame.K_F1, 0): Keys,
        (pygame.K_F2, 0): Rulebook,
        (pygame.K_f, pygame.KMOD_CTRL): Rulebook,
        (pygame.K_b, 0): Briefing,
        (pygame.K_s, pygame.KMOD_CTRL): SaveAs,
        (pygame.K_o, pygame.KMOD_GUI): Load,
        (pygame.K_ESCAPE, 0): Pause,
    }
    for key, screen in opened.items():
        firing.key(*key)
        assert isinstance(firing.top, screen)
        firing.key(pygame.K_ESCAPE)
        assert firing.top is firing.play
    assert not firing.cut_short


def test_keys_answer_the_prompt_and_change_the_settings(firing):
    firing.key(pygame.K_3)
    firing.key(pygame.K_F11)
    assert (firing.app.settings.speed, firing.app.settings.full_screen) == ("fast", True)
    firing.key(pygame.K_g)
    assert [entry.command.kind for entry in firing.match.history if entry.seat == "french"][-2:] == ["done", "done"]
    firing.settle().key(pygame.K_b)
    firing.key(pygame.K_RETURN)
    assert firing.top is firing.play


@pytest.mark.parametrize("by_key", [False, True])
def test_a_held_card_opens_its_rules_and_the_click_that_lets_it_go_does_not_fire(firing, by_key):
    given = len(firing.match.history)
    firing.rest(crowd(firing))
    if by_key:
        firing.key(pygame.K_p)
    else:
        firing.click(crowd(firing), pygame.BUTTON_MIDDLE)
    tag = firing.find("CA-20")
    assert tag.bottom < firing.play.camera.area.bottom - 30, "it is the card's own"
    firing.click(tag.center)
    assert lit(firing.top).startswith("**CA-20 ")
    firing.press("Close").click(crowd(firing))
    assert len(firing.match.history) == given
    firing.click(crowd(firing))
    assert len(firing.match.history) == given + 1


def test_the_rules_of_the_last_card_stay_within_reach_of_the_pointer(firing):
    assert not firing.find("CA-22")
    firing.rest(crowd(firing))
    assert lit(firing.press("CA-22").top).startswith("**CA-22 ")


def test_a_refusal_and_the_dice_open_their_rules(firing):
    for _ in range(2):
        firing.click(crowd(firing))
        firing.settle()
    assert firing.session.notice.rule == "CA-26"
    tags = [spot.area for spot in firing.app.spots if spot.name == "CA-26"]
    firing.click(max(tags, key=lambda area: area.y).center)
    assert lit(firing.top).startswith("**CA-26 ")
    firing.press("Close").click(next(spot.area for spot in firing.app.spots if spot.name == "Dice").center)
    assert isinstance(firing.top, Rulebook)


def test_leaving_asks_first_and_can_save_on_the_way_out(firing):
    left = firing.match.snapshot()
    firing.press("Menu", "Main menu", "Stay", "Menu", "Main menu", "Save first").type("Kept")
    firing.press("Save")
    assert isinstance(firing.top, Menu)
    assert read_save(saves_folder() / "Kept.json.gz").match.snapshot() == left


def test_closing_the_window_asks_once_and_not_at_all_after_a_save(firing):
    firing.frame(*CLOSING)
    firing.frame(*CLOSING)
    assert firing.app.running
    firing.press("Stay", "Save", "Save", "Close").frame(*CLOSING)
    assert not firing.app.running


def test_the_warning_says_so_if_the_autosave_is_failing(firing, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files.os, "fsync", full)
    firing.session.autosaver.save(firing.play.game)
    firing.frame(*CLOSING)
    assert "will be lost" in firing.top.message


def test_a_setting_is_in_force_at_once_and_at_the_next_launch(sit):
    sitter = sit(LARGE).begin("camerone", mexicans="recruit")
    sitter.press("Menu", "Settings", "Size of type and cards: 120%", "Volume: Off", "Done")
    assert sitter.app.scale == pytest.approx(1.2)
    assert not sitter.cut_short
    again = sit(LARGE).app
    assert (again.scale, again.settings.volume) == (sitter.app.scale, 0)


@pytest.mark.parametrize("size", [SMALL, LARGE, DENSE, (1280, 1024), (3440, 1440)])
def test_no_scale_leaves_the_frame_less_room_than_its_screens_need(size):
    assert min(size[0] / ui_scale(size, 120) - 1600, size[1] / ui_scale(size, 120) - 900) > -0.01
    assert ui_scale(size, 80) == pytest.approx(0.8 * ui_scale(size))


def test_the_window_tells_of_damaged_settings(sit):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text("{")
    sitter = sit()
    assert "settings.damaged-1.json" in sitter.top.message
    assert isinstance(sitter.press("Close").top, Menu)


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_a_volley_is_two_stills(firing, reduced):
    firing.app.change(reduced_motion=reduced)
    firing.click(crowd(firing))
    firing.app.pointer, pictures = (-1, -1), set()
    while firing.session.playback.moment.event:
        pictures.add(firing.pixels())
        firing.play.update(0.15)
    assert (len(pictures) == 2) == reduced


def test_in_high_contrast_all_lettering_in_the_frame_stands_well_out(firing, monkeypatch):
    ratios, legible = {}, Brush._legible

    def measured(brush, style, pixel):
        found = legible(brush, style, pixel)
        if brush.surface.get_clip().collidepoint(pixel) and not firing.play.camera.area.collidepoint(pixel):
            under = brush.surface.get_at((int(pixel[0]), int(pixel[1])))[:3]
            ratios[style.colour, under] = contrast(style.colour, under), contrast(found.colour, under)
        return found

    monkeypatch.setattr(Brush, "_legible", measured)
    firing.app.change(high_contrast=True)
    firing.frame()
    assert min(plain for plain, _ in ratios.values()) < 4
    assert min(stark for _, stark in ratios.values()) >= LEAST_CONTRAST
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)


@pytest.mark.parametrize(
    ("ground", "lettering", "night"), [(EARTH, SEPIA, False), ((36, 44, 78), (150, 160, 190), True)]
)
def test_high_contrast_makes_the_maps_lettering_plainer_by_day_and_night(ground, lettering, night):
    picture = pygame.Surface((2, 1))
    picture.fill(ground)
    picture.set_at((0, 0), lettering)
    sharpened = sharpen(picture, night=night)
    assert contrast(*(sharpened.get_at((x, 0))[:3] for x in (0, 1))) > 1.4 * contrast(ground, lettering)


def test_an_accent_on_a_capital_does_not_move_its_baseline():
    pygame.font.init()

    def foot(words):
        brush = Brush(pygame.Surface((300, 100)), 1)
        brush.surface.fill((0, 0, 0))
        brush.text(words, (50, 50), HEAD._replace(size=40))
        brush.surface.set_colorkey((0, 0, 0))
        return brush.surface.get_bounding_rect().bottom

    assert foot("PÉREZ") == foot("PEREZ")


@pytest.mark.parametrize(
    ("people", "opening"), [(["french"], "You lose. "), (["mexicans"], "You win. "), (["french", "mexicans"], "")]
)
def test_the_verdict_tells_a_lone_player_how_he_fared_and_goes_into_the_record(sit, people, opening):
    game = new_game("camerone", 1)
    for man in game.match._state.men:
        man.wounds = DEAD
    game.players = {seat: "human" if seat in people else "recruit" for seat in game.players}
    sitter = sit().open(game)
    while not sitter.session.over:
        sitter.go_on()
    assert sitter.top._verdict.startswith(f"{opening}Mexican victory")
    assert [each.side for each in read_record().results] == people[:1]
