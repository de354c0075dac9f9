"""Random clicks, drags, keys and resizes at every screen: nothing may raise or lock up."""

import pkgutil
from importlib import import_module

import pytest

import game.ui
from game.ai import levels
from game.storage.folders import saves_folder
from game.storage.saves.writing import write_save
from game.storage.scenario_list import own_folder
from game.ui import thumbnails
from game.ui.report.screen import Report
from game.ui.screen import Screen
from game.ui.screens import starting
from game.ui.screens.menu import Menu
from game.ui.screens.page import Page
from tests.conformance.cases import SHIPPED
from tests.conformance.test_window import QUICKEST, against
from tests.ui.monkey import Monkey

ACTS = 14  # at a screen


@pytest.fixture(autouse=True)
def no_slow_work(monkeypatch):
    monkeypatch.setattr(thumbnails.Thumbnails, "update", lambda self, wanted: None)
    for case in SHIPPED:
        players = levels.PLAYERS[case.rules.id]
        for level in ("veteran", levels.BEST_LEVEL):
            monkeypatch.setitem(players, level, players["recruit"])


def a_battle(monkey, case):
    """At any decision, against the computer or hot-seat."""
    moment = monkey.rng.choice(case.quick.samples)
    side, match = moment.entry.seat.partition(".")[0], moment.match()
    hot_seat = monkey.rng.random() < 0.25
    monkey.sitter.show(case.quick.game(match) if hot_seat else against(case.quick, match, side, "recruit"))
    if monkey.sitter.session.handing_to:
        monkey.sitter.press("Take command")
    return monkey.sitter


def an_ending(monkey, case):
    monkey.sitter.show(against(case.quick, case.quick.finished[0], case.rules.sides[0]))
    monkey.sitter.frame()
    return monkey.sitter


def the_menu(monkey, case):
    monkey.sitter.app.show(Menu(monkey.sitter.app))
    monkey.sitter.frame()
    return monkey.sitter


def a_torn_scenario(monkey, case):
    own_folder().mkdir(parents=True, exist_ok=True)
    (own_folder() / "torn.toml").write_text('rules = "baler"')
    return the_menu(monkey, case)


WAYS_IN = {  # where each screen is reached from, and by which buttons
    "Menu": (the_menu,),
    "NewBattle": (the_menu, "New battle"),
    "Problems": (a_torn_scenario, "New battle", "Left out"),
    "Briefing": (the_menu, "New battle", "Begin"),
    "Load": (the_menu, "Load"),
    "Results": (the_menu, "Record"),
    "Options": (the_menu, "Settings"),
    "Play": (the_menu, "Learn to play"),
    "Pause": (a_battle, "Menu"),
    "Keys": (a_battle, "Menu", "Keys"),
    "Seating": (a_battle, "Menu", "Who plays"),
    "Rulebook": (a_battle, "Rules"),
    "SaveAs": (a_battle, "Save"),
    "Dialog": (a_battle, "Save", "Save"),
    "Replay": (a_battle, "Menu", "Replay so far"),
    "TakingCommand": (an_ending, "Replay", "Take command"),
    "Closing": (an_ending,),
    "Report": (an_ending, "Report"),
}


def let_loose(sit, seed):
    save, torn = saves_folder() / "whole.json", saves_folder() / "torn.json"
    write_save(save, against(QUICKEST, QUICKEST.samples[-1].match(), QUICKEST.rules.sides[0]))
    torn.write_text("{")
    return Monkey(sit(hints=True), seed, [save, torn, saves_folder()])


def storm(monkey, way_in, acts):
    """He is put back on the screen whenever he has strayed from it for long."""
    away, screen = 0, None
    for _ in range(acts):
        if screen is None or away > 2:
            way_in()
            away, screen = 0, type(monkey.sitter.top)
        monkey.act()
        away = 0 if type(monkey.sitter.top) is screen else away + 1
    monkey.check_not_locked_up()


def test_no_screen_is_left_out():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)

    def kinds(screen):
        return {screen} | {kind for each in screen.__subclasses__() for kind in kinds(each)}

    assert {kind.__name__ for kind in kinds(Screen) - {Screen, Page}} == set(WAYS_IN)


@pytest.mark.parametrize("screen", WAYS_IN)
def test_a_screen_bears_anything(sit, screen, seed=1, acts=ACTS, case=QUICKEST):
    monkey, (start, *buttons) = let_loose(sit, f"{screen} {seed}"), WAYS_IN[screen]

    def way_in():
        monkey.restore_size()
        assert type(start(monkey, case).press(*buttons).top).__name__ == screen

    storm(monkey, way_in, acts)


def test_a_battle_bears_anything_and_so_do_its_replay_and_report(sit, shipped_case, seed=1, acts=ACTS):
    monkey = let_loose(sit, seed)
    app = monkey.sitter.app
    for _ in range(3):
        storm(monkey, lambda: a_battle(monkey, shipped_case), acts)
    storm(monkey, lambda: starting.replay(app, an_ending(monkey, shipped_case).play.game), acts)
    storm(monkey, lambda: app.push(Report(app, an_ending(monkey, shipped_case).play.game)), acts // 3)
