"""Advice, the computer's reasons, and seats that change hands."""

import pytest

from game.ai import levels
from game.ai.camerone import LEVELS
from game.ai.player import ask
from game.engine.commands import Done
from game.engine.reasons import WHY
from game.storage.folders import saves_folder
from game.storage.saves.reading import read_save
from game.ui.play.log import Log


def talker(question):
    answer = LEVELS["recruit"](question)
    question.reasons[:] = ["Because it is time."]
    return answer


@pytest.fixture
def sitter(sit, monkeypatch):
    monkeypatch.setitem(levels.PLAYERS, "camerone", LEVELS | {"general": talker})
    return sit().begin("camerone", mexicans="general")


def test_advice_changes_nothing_until_one_click_accepts_it(sitter):
    before, expected = sitter.match.snapshot(), talker(ask(sitter.match, "french"))[0]
    advice = sitter.press("Advise me").settle().session.counsel.advice
    assert (advice.reason, advice.commands[0]) == ("Because it is time.", expected)
    assert sitter.match.snapshot() == before
    sitter.press("Take the advice")
    assert tuple(entry.command for entry in sitter.match.history) == advice.commands


def test_advice_is_refused_by_its_button_or_by_a_click_on_the_map(sitter):
    assert not sitter.press("Advise me").settle().press("No, thanks").session.counsel.open
    sitter.press("Advise me").settle().click(sitter.play.camera.area.center)
    assert not sitter.session.counsel.open
    assert not sitter.match.history


def test_advice_that_comes_after_the_player_has_acted_is_dropped(sitter):
    sitter.session.counsel.ask()
    sitter.session.give("french", [sitter.match.offers("french")[0]])
    assert not sitter.settle().session.counsel.open


def test_a_general_who_fails_to_advise_says_so(sit, monkeypatch, home):
    monkeypatch.setitem(levels.PLAYERS, "camerone", {"general": int})  # It raises when given a question.
    sitter = sit(worker=True).begin("camerone", mexicans="general").press("Advise me")
    while sitter.session.counsel.open:
        sitter.play.update(0)
    assert "failed to advise" in sitter.session.notice.text
    assert "TypeError" in (home / "failures.log").read_text()


def test_a_seat_is_handed_to_the_computer_and_taken_back(sitter):
    sitter.press("Menu", "Who plays", "French: Recruit", "Play on")
    while sitter.match.turn < 1:
        sitter.play.update(1000)
    sitter.frame()
    sitter.press("Menu", "Who plays", "Mexicans: You", "Play on").settle()
    assert (sitter.hand.seat, sitter.session.viewer) == ("mexicans", "mexicans")
    sitter.session.autosaver.close()
    saved = [read_save(path).players for path in saves_folder().glob("autosave*")]
    assert {"french": "recruit", "mexicans": "human"} in saved


def test_the_log_gives_the_computers_reasons_only_when_nothing_is_secret(sitter, monkeypatch):
    shown, draw = [], Log.draw
    monkeypatch.setattr(Log, "draw", lambda *given: shown.append(given[3]) or draw(*given))
    while not any(entry.reason and entry.command != Done() for entry in sitter.match.history):
        sitter.go_on()
    assert sitter.match.keeps_secrets
    assert not sitter.find("Why?")
    monkeypatch.setattr(type(sitter.match.rules), "keeps_secrets", lambda rules, state: False)
    sitter.frame()
    assert WHY not in [event.kind for event in shown[-1]]
    sitter.press("Why?").frame()
    assert {(event.side, event.text) for event in shown[-1] if event.kind == WHY} == {
        ("mexicans", "Because it is time.")
    }
