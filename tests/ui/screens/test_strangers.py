"""A stranger's text stays text, in the window and the terminal; and a failure to save is never silent."""

import json
import re
import sys

import pygame
import pytest
from pygame import Rect

from game.ai.levels import play_one, play_out
from game.cli import main
from game.storage import files
from game.storage.folders import saves_folder, shipped
from game.storage.games import new_game
from game.storage.record import read_record
from game.storage.saves.listing import list_saves
from game.storage.saves.reading import read_save
from game.storage.saves.writing import write_save
from game.ui import thumbnails
from game.ui.play.save_failures import keep_result
from game.ui.screens.saves import Load
from game.ui.screens.starting import start
from game.ui.widgets import Button
from tests.toy.fixtures import ford, toy

__all__ = ["ford", "toy"]

MARKUP = "../../x <b>&amp;</i> [/red] :boom: {0.a} %s **ZZ-99** \x1b[2J\x9b\x07\r\u202e\u200b 戦\N{TRUMPET}"
OBEYED = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]")


def hostile_scenario(folder):
    text = shipped("scenarios", "silver-train.toml").read_text(encoding="utf-8")
    words = json.dumps(f"{MARKUP} {'W' * 450}", ensure_ascii=False)
    text = re.sub(r'\b(title|aim|forces) = "[^"]*"', lambda key: f"{key[1]} = {words}", text)
    text = re.sub(r'\bname = "', lambda key: key[0] + json.dumps(MARKUP, ensure_ascii=False)[1:-1], text)
    text = re.sub(r'\bdate = "[^"]*"', 'date = "\u200b"', text)
    text = text.replace('"../maps/silver-train.tmx"', json.dumps(str(shipped("maps", "silver-train.tmx"))))
    (path := folder / "stranger.toml").write_text(text, encoding="utf-8")
    return path


def spoil_log(save, **fields):
    document = json.loads(save.read_text())
    for event in document["events"]:
        event |= fields
    save.write_text(json.dumps(document))


def test_a_strangers_scenario_and_save_pass_through_the_screens(sit, tmp_path, home, monkeypatch):
    monkeypatch.setattr(thumbnails.Thumbnails, "update", lambda self, wanted: None)
    sitter = sit()
    start(sitter.app, game := new_game(hostile_scenario(tmp_path), 1))
    sitter.frame()
    sitter.press("Next side", "To the field", "Take command").settle()
    sitter.key(pygame.K_s, pygame.KMOD_CTRL)
    sitter.press("Save", "Close")
    (named,) = [path for path in tmp_path.rglob("*.gz") if not path.name.startswith("autosave")]
    assert (named.parent, OBEYED.search(named.name)) == (saves_folder(), None)
    assert read_save(named).battle.rules.scenario == game.battle.rules.scenario

    while game.match.turn < 2:
        play_one(game.match, game.match.decisions[0].seat, "random")
    game.players = {"spanish": "human", "raiders": "random"}
    write_save(save := home / "saves" / "\u200b.json", game)
    spoil_log(save, text=MARKUP, note="\u200d", rule="(\u200b[")
    sitter.app.show(Load(sitter.app))
    sitter.frame()
    sitter.press("\u200b").settle().press("ZZ-99")
    sitter.key(pygame.K_ESCAPE)
    sitter.press("(\u200b[")
    assert type(sitter.top).__name__ == "Rulebook"
    sitter.key(pygame.K_a, pygame.KMOD_CTRL)
    sitter.type("\u200b")
    sitter.type(MARKUP)
    sitter.app.tell("\xad", "\0\ud800\udcff\u200a " + "W" * 10**6)
    sitter.frame()
    assert not sitter.app.failed


def test_a_label_is_not_translated(sit):
    gui = sit().app.gui
    gui.button(Rect(0, 0, 400, 40), Button("pygame-gui.Cancel", print))
    gui.entry(Rect(0, 50, 400, 40), "pygame-gui.Cancel", print, print)
    button, entry = gui._answers
    assert button.drawable_shape.theming["text"].strip() == entry.get_text() == "pygame-gui.Cancel"


def test_nothing_that_a_terminal_would_obey_is_printed(ford, toy, tmp_path, capsys, monkeypatch):
    scenario, save = tmp_path / "stranger.toml", tmp_path / "game.json"
    title = f"title = {json.dumps(MARKUP, ensure_ascii=False)}"
    text = re.sub(r"(?m)^title = .*", lambda _: title, toy.read_text())
    text = re.sub(r'(?m)^map = "(.*?)"', lambda map_: f"map = {json.dumps(str(toy.parent / map_[1]))}", text)
    scenario.write_text(text, encoding="utf-8")
    play_out(ford.match, dict.fromkeys(ford.players, "random"))
    write_save(save, ford)
    spoil_log(save, text=MARKUP + "\nforged")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "dumb")
    for arguments, status in (
        (["check", scenario], 0),
        (["simulate", scenario, "--games=1", "--player= RED =Random "], 0),
        (["log", save, "--side= Red"], 0),
        (["log", save, f"--side={MARKUP}"], 2),
    ):
        assert main(list(map(str, arguments))) == status
        said = "".join(capsys.readouterr())
        assert "[/red] :boom: {0.a} %s **ZZ-99** \\x1b[2J" in said
        assert not OBEYED.search(said)
        assert "\nforged" not in said


@pytest.fixture
def full(monkeypatch):
    """The disk is full for as long as this list is not empty."""

    def fsync(descriptor):
        if state:
            raise OSError(28, "No space left on device")

    state = []
    monkeypatch.setattr(files.os, "fsync", fsync)
    return state


def test_after_a_failure_the_player_can_try_again_or_save_elsewhere(sit, full, ford, tmp_path):
    sitter = sit().begin("camerone")
    sitter.session.autosaver.close()
    full.append(True)
    sitter.session.autosaver.try_again(sitter.play.game)
    sitter.frame()
    assert sitter.press("Try again").top.title == "The autosave failed"
    assert "no space left" in sitter.press("Save", "Save").top.message
    full.clear()
    sitter.press("Another folder").type("nowhere")
    assert sitter.press("Save").top.title == "There is no such folder"
    sitter.press("Close").type(str(tmp_path))
    assert sitter.press("Save").top.title == "Saved"
    assert [read_save(save.path).match.snapshot() for save in list_saves(tmp_path)] == [sitter.match.snapshot()]

    play_out(ford.match, dict.fromkeys(ford.players, "random"))
    full.append(True)
    keep_result(sitter.app, ford)
    assert "no space left" in sitter.top.message
    full.clear()
    sitter.press("Try again")
    assert len(read_record().results) == 1
