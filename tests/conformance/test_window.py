"""What players of other wargames complain of in the window, for every battle that has one."""

import os
import time
import zlib

import numpy as np
import pygame
import pytest

from game.ai import levels
from game.engine.match import Match
from game.storage.folders import saves_folder
from game.storage.saves.reading import read_save
from game.ui import theme
from game.ui.fronts import FRONTS
from game.ui.picture import picture
from game.ui.play import thinker
from game.ui.play.marks import Glow, Zone
from game.ui.screens.closing import Closing
from game.ui.widgets import draw_side_mark
from tests.conformance.cases import CASES, REGISTERED, SHIPPED
from tests.conformance.twins import twins
from tests.ui.fixtures import BareGround, kept_artwork
from tests.ui.sitter import DENSE, LARGE, SMALL

QUICKEST = next(case for case in SHIPPED if not case.long)  # for what is the same in every battle
SECRETIVE = [case for case in SHIPPED if Match(case.rules, 1).keeps_secrets]


def against(case, match, side, level="random"):
    game = case.game(match, level)
    game.players |= {seat: "human" for seat in game.players if seat.partition(".")[0] == side}
    return game


def with_twins(case):
    """The same battle, under other options if as written its secret could not be otherwise."""
    return next(other for other in CASES if other.path == case.path and twins(other, each=1))


def late_moment(case):
    return max(case.samples, key=lambda moment: len(moment.match().scene(case.rules.sides[0])))


def grey(surface):
    return pygame.surfarray.array3d(pygame.transform.grayscale(surface))[:, :, 0].astype(int)


def hangs(question):
    time.sleep(600)


def raises(question):
    raise RuntimeError("no idea")


def dies(question):
    os._exit(1)


def test_every_battle_has_a_window():
    assert sorted(FRONTS) == sorted(REGISTERED)


@pytest.mark.parametrize("seat_number", [0, 1])
def test_the_gold_button_alone_finishes_a_battle_on_either_side(sit, shipped_case, seat_number):
    case, side = shipped_case.quick, shipped_case.rules.sides[seat_number]
    sitter = sit().open(against(case, Match(case.rules, 2), side, "recruit"))
    while not sitter.session.over:
        sitter.go_on()
    assert isinstance(sitter.top, Closing)
    activations = sum(event.kind == "acting" and event.side == side for event in sitter.match.events)
    assert sitter.clicks <= 6 * sitter.match.turn + 3 + activations, "Done must not be clicked for every idle unit"
    assert not sitter.cut_short


@pytest.mark.parametrize("case", SECRETIVE, ids=lambda case: case.name)
def test_games_that_differ_only_in_secrets_give_the_same_pixels(sit, case):
    case = with_twins(case)
    for side, moment, other in twins(case, each=1):
        pictures = []
        for match in (moment.match(), moment.match(other)):
            sitter = sit()
            sitter.show(against(case, match, side))
            pictures.append([sitter.pixels(), *sitter.hovering_everywhere()])
        assert pictures[0] == pictures[1], f"{side} at {moment.snapshot.state.step}"


@pytest.mark.parametrize("case", SECRETIVE, ids=lambda case: case.name)
def test_a_sides_picture_is_the_same_in_games_that_differ_only_in_secrets(monkeypatch, case):
    monkeypatch.setattr("game.ui.picture.Ground", BareGround)  # it is painted from the map alone
    monkeypatch.setattr("game.ui.picture.artwork_of", kept_artwork)
    monkeypatch.setattr(pygame.image, "save", lambda surface, file, kind: file.write(surface.get_buffer().raw))
    case = with_twins(case)
    for side, moment, other in {twin[0]: twin for twin in twins(case, each=1)}.values():
        one, two = (zlib.crc32(picture(case.game(each), side)) for each in (moment.match(), moment.match(other)))
        assert one == two, side


def test_hot_seat_hides_the_battle_while_there_are_secrets(sit, shipped_case):
    secret = [moment for moment in shipped_case.samples if moment.match().keeps_secrets]
    screens = {}
    for moment in secret[::3]:
        sitter = sit().open(shipped_case.game(moment.match()))
        assert sitter.session.handing_to, "a loaded game opens on the hand-over screen"
        assert screens.setdefault(sitter.session.handing_to, sitter.pixels()) == sitter.pixels()
        sitter.press("Take command").settle()
        assert not sitter.session.handing_to or sitter.match.history != moment.match().history


def until_the_other_side_has_the_screen(sitter):
    viewer = sitter.session.viewer
    while sitter.session.viewer == viewer:
        sitter.go_on()


def test_in_hot_seat_a_side_finds_its_camera_where_it_left_it(sit):
    sitter = sit().begin("silver-train").go_on()
    camera = sitter.play.camera
    sitter.wheel(camera.area.center, 4)
    left = camera.vantage
    until_the_other_side_has_the_screen(sitter)
    assert camera.vantage is None
    until_the_other_side_has_the_screen(sitter)
    assert camera.vantage == left


@pytest.mark.parametrize("case", SECRETIVE, ids=lambda case: case.name)
def test_in_hot_seat_the_camera_does_not_show_where_the_other_side_was_looking(sit, case):
    pictures = []
    for prying in (False, True):
        sitter = sit().open(case.quick.game(Match(case.quick.rules, 1))).go_on()
        camera = sitter.play.camera
        if prying:
            sitter.wheel(camera.area.move(-90, 60).center, 4)
        until_the_other_side_has_the_screen(sitter)
        pictures.append((camera.following, camera.notch, camera.centre))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("size", [SMALL, LARGE, DENSE])
def test_text_fits_at_every_kind_of_decision(sit, shipped_case, size):
    sitter = sit(size)
    for moment in shipped_case.samples[:: 1 if size == SMALL else 6]:
        sitter.show(against(shipped_case, moment.match(), moment.entry.seat.partition(".")[0]))
        assert all(sitter.app.surface.get_rect().contains(spot.area) for spot in sitter.app.spots)
    assert not sitter.cut_short


MOVES_AND_VOLLEYS = {
    "move",
    "march",
    "advance",
    "give",
    "conceal",
    "climb",
    "fire",
    "shoot",
    "aim_fire",
    "declare_fire",
}


def test_advice_to_move_or_fire_is_drawn_on_the_map_and_one_click_gives_it(sit, shipped_case, monkeypatch):
    players, sitter, drawn = levels.PLAYERS[shipped_case.rules.id], sit(), set()
    monkeypatch.setitem(players, levels.BEST_LEVEL, players["veteran"])
    samples = shipped_case.quick.samples
    for moment in samples[:: 1 if shipped_case.long or len(samples) < 20 else 3]:
        side = moment.entry.seat.partition(".")[0]
        sitter.show(against(shipped_case.quick, moment.match(), side))
        if len(sitter.match.decisions) > 1:  # The computer seals first.
            sitter.settle()
        if sitter.hand is None:
            continue
        counsel, before = sitter.session.counsel, len(sitter.match.history)
        counsel.ask()
        sitter.frame()
        commands = counsel.advice.commands
        if {command.kind for command in commands} & MOVES_AND_VOLLEYS:
            assert counsel.marks, commands
            drawn.add(side)
        sitter.press("Take the advice")
        assert tuple(entry.command for entry in sitter.match.history[before:])[: len(commands)] == commands
    assert drawn == set(shipped_case.rules.sides)
    assert not sitter.cut_short


@pytest.mark.parametrize("size", [SMALL, LARGE, DENSE])
@pytest.mark.parametrize("seat_number", [0, 1])
def test_a_click_on_a_drawn_piece_selects_it_at_every_zoom(sit, shipped_case, size, seat_number):
    side = shipped_case.rules.sides[seat_number]
    theirs = [moment for moment in shipped_case.samples if moment.entry.seat.partition(".")[0] == side]
    moment = next(moment for moment in theirs if moment.snapshot.state.step.endswith("_move"))
    sitter = sit(size).open(against(shipped_case, moment.match(), side))
    camera = sitter.play.camera
    own = [each for each in sitter.play.front.presences(sitter.match.scene(side)) if each.side == seat_number]
    for notches in (-2, 2, 6):
        camera.zoom(notches, camera.area.center)
        camera.look_at(own[0].place)
        sitter.hand.cancel()
        sitter.frame()
        pixel = sitter.pixel(own[0].place)
        patch = sitter.app.surface.subsurface(pygame.Rect(0, 0, 5, 5).move_to(center=pixel))
        assert pygame.transform.average_color(patch)[:3] != theme.PAPER, "the piece is drawn there"
        sitter.click(pixel)
        assert sitter.hand.selected, f"at notch {camera.notch}"


def test_sides_and_highlights_stay_distinct_in_greyscale(sit, shipped_case):
    sitter = sit().open(against(shipped_case, late_moment(shipped_case).match(), shipped_case.rules.sides[0]))
    camera, brush = sitter.play.camera, sitter.app.brush()
    box = camera.seen.scale_by(0.5)
    outline = (box.topleft, box.topright, box.bottomright, box.bottomleft)
    drawings = [lambda: None]
    drawings += [lambda glow=glow: Zone(outline, glow).draw(brush, camera) for glow in Glow]
    drawings += [lambda side=side: draw_side_mark(brush, (400, 400), side, 24) for side in (0, 1)]
    greys = []
    for draw in drawings:
        brush.surface.fill(theme.EARTH)
        draw()
        greys.append(grey(brush.surface))
    for at, one in enumerate(greys):
        for other in greys[:at]:
            assert np.count_nonzero(abs(one - other) > 25) > 100


def computer_to_move(sit, case, monkeypatch, player):
    monkeypatch.setitem(levels.PLAYERS, case.rules.id, {"faulty": player})
    moment = next(moment for moment in case.samples if moment.snapshot.state.turn)
    sitter = sit(worker=True)
    sitter.show(case.game(moment.match(), "faulty"))
    return sitter, len(sitter.match.history)


def test_frames_keep_coming_and_quit_works_while_the_computer_thinks(sit, monkeypatch):
    sitter, given = computer_to_move(sit, QUICKEST, monkeypatch, hangs)
    for _ in range(5):
        sitter.frame()
    assert sitter.app.moving
    assert len(sitter.match.history) == given
    sitter.frame(pygame.Event(pygame.QUIT))
    assert not sitter.app.running
    sitter.app.close()  # It would not return if it waited for the player.


@pytest.mark.parametrize(("player", "logged"), [(raises, "no idea"), (dies, "ended"), (hangs, "no answer")])
def test_a_failing_player_is_replaced_by_a_legal_move(sit, monkeypatch, home, player, logged):
    monkeypatch.setattr(thinker, "PATIENCE", 0.05 if player is hangs else 120)
    sitter, given = computer_to_move(sit, QUICKEST, monkeypatch, player)
    while len(sitter.match.history) == given:
        time.sleep(0.02)
        sitter.play.update(0.1)
    assert "failed" in sitter.session.notice.text
    assert logged in (home / "failures.log").read_text()


def test_a_failure_in_play_leaves_a_save_that_reproduces_it(sit, shipped_case, monkeypatch, capsys):
    sitter = sit().open(against(shipped_case, late_moment(shipped_case).match(), shipped_case.rules.sides[0]))
    before, sitter.may_fail = sitter.match.snapshot(), True

    def broken(*arguments):
        raise KeyError("a fault in the rules")

    with monkeypatch.context() as patch:
        patch.setattr(type(shipped_case.rules), "apply", broken)
        sitter.press(sitter.hand.main().label)
    crash = next(path for path in saves_folder().iterdir() if not path.name.startswith(("autosave", ".")))
    assert str(crash) in sitter.top.message
    assert "Traceback" not in capsys.readouterr().err
    saved = read_save(crash).match
    assert saved.snapshot() == before
    assert saved.failed is not None
