"""Warnings of things left undone, and how the battle is said to stand."""

import pygame
import pytest

from game.rules.baler import victory
from game.rules.baler.orders.standing import Errand, Orders
from game.rules.baler.scene import scene_of
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH, Load
from game.rules.camerone.scene import scenes
from game.rules.camerone.state import Blaze
from game.rules.silver_train.orders.standing import Errand as GroupErrand
from game.rules.silver_train.orders.standing import Task
from game.ui.baler.layout import Layout
from game.ui.baler.oversights import oversights as at_baler
from game.ui.baler.summary import known_points
from game.ui.camerone.scene import Field as Hacienda
from game.ui.camerone.summary import forces
from game.ui.churubusco.oversights import nobody_attacking
from game.ui.screens.dialogs import Dialog
from game.ui.screens.rulebook import Rulebook
from tests.rules.alamo import field as alamo
from tests.rules.baler import field as baler
from tests.rules.camerone import field as camerone
from tests.rules.churubusco import field as churubusco
from tests.rules.silver_train import field as forest
from tests.ui.alamo import scenes as fort
from tests.ui.camerone.scenes import opened
from tests.ui.churubusco.test_mouse import acting
from tests.ui.silver_train.test_mouse import playing

__all__ = ["playing"]


def undone(sitter):
    return " ".join(sitter.hand.undone())


def test_a_warning_comes_until_it_is_overruled_and_then_no_more(sit):
    sitter = sit().begin("baler", spanish="recruit").go_on()
    for answer in ("Think again", "Move"):
        assert "None of your bands has an order" in sitter.press("Move").top.message
        assert sitter.match.turn == 1
        sitter.press(answer).settle()
    assert sitter.match.turn == 2
    assert not isinstance(sitter.press("Move").top, Dialog)


def test_the_setting_silences_warnings_even_of_a_reproach(sit):
    field, sitter = camerone.Field(), sit()
    field.man("courtyard")
    field.man("courtyard", "Konrad", wounds=4)
    sitter.app.change(warnings=False)
    assert "Konrad" in undone(opened(sitter, field, "french_reserve"))
    assert not isinstance(sitter.press("End phase").top, Dialog)
    assert sitter.match.history


@pytest.mark.parametrize(("blaze", "words"), [(Blaze.ALIGHT, "beat it out"), (Blaze.ABLAZE, "burns out")])
def test_the_legion_is_warned_of_flames_at_its_last_chance(sit, blaze, words):
    field = camerone.Field()
    field.french("stable", 2)
    field.state.blazes["stable"] = blaze
    assert words in undone(opened(sit(), field, "french_reserve"))


def test_a_rule_that_a_warning_cites_opens_and_leads_back_to_the_warning(sit):
    field = camerone.Field()
    field.french("stable", 2)
    field.state.blazes["stable"] = Blaze.ALIGHT
    sitter = opened(sit(), field, "french_reserve").press("End phase")
    assert isinstance(sitter.press("CA-37").top, Rulebook)
    assert sitter.press("Close").top.title == "Before you go on"
    assert sitter.press("End phase").match.history


def test_camerone_counts_reproaches_towards_the_limit():
    field = camerone.Field()
    man = field.man("stable")
    field.state.wronged = type(field.state.wronged)([man.id])
    standing, bars = forces(field.state.terms, Hacienda(scenes(field.state)["french"]))
    assert standing == "one Frenchman must last 10 turns"
    assert [bar.words for bar in bars if bar.name == "Reproaches"] == ["1, and 3 lose it"]


@pytest.mark.parametrize(("mexicans", "warned"), [(1, False), (4, True)])
def test_the_texans_are_warned_of_a_gun_that_may_be_taken(sit, mexicans, warned):
    field = alamo.Field()
    field.texan(1.9, 29)
    field.mexicans(*((0.8 + n % 2 * 0.8, 26.4 + n // 2 * 0.8) for n in range(mexicans)))
    assert ("may soon be taken" in undone(fort.opened(sit(), field.texan_move(6)))) == warned


def test_an_empty_star_is_pointed_out_until_somebody_is_sent_to_it(sit):
    field = churubusco.Field().put("4 US a", 4112).post("Garland", 3812).put("11 Line b", 4518)
    sitter = acting(sit, field, "Garland")
    assert "4212 is empty" in undone(sitter)
    sitter.key(pygame.K_TAB)
    sitter.click(sitter.pixel(sitter.hand.layout.centre(4212)))
    assert "4212" not in undone(sitter.settle())


def test_the_us_is_told_when_it_is_at_the_walls_with_nobody_attacking():
    field = churubusco.Field().put("4 US a", 3912).post("Garland", 3812).post("Worth", 3812).put("11 Line b", 4013)
    field.state.phase = "command"
    field.brief("Garland", in_command=True)
    assert nobody_attacking(field.state)
    assert not nobody_attacking(field.attacking("Garland").state)


@pytest.mark.parametrize(
    ("turn", "task", "warned"), [(9, "stand", False), (10, "stand", True), (10, "withdraw", False)]
)
def test_a_band_with_captured_rifles_is_told_when_day_is_near(turn, task, warned):
    field = baler.Field(turn=turn).put(baler.AGUILAR, (30, 20)).load(baler.AGUILAR, Load.ENEMY_RIFLE, 3, 4)
    found = at_baler(
        field.moving(INSURRECTOS).view(INSURRECTOS), Orders((Errand(baler.AGUILAR, task),)), INSURRECTOS
    )
    assert any("2 captured rifles" in words for words in found.values()) == warned


@pytest.mark.parametrize("viewer", SIDES)
def test_balers_points_are_those_of_the_viewers_own_knowledge(viewer):
    field = baler.Field().put(baler.AGUILAR, baler.STATION).put(baler.HQ, (30, 20)).hide(baler.TIGRES, (5, 5))
    field.load(baler.AGUILAR, Load.ENEMY_RIFLE, 3, 4).wound(baler.HQ, 5, 6).kill(baler.TIGRES, 2, 3, 4)
    layout = Layout(field.state.terms, scene_of(field.state, viewer))
    points = [known_points(layout, side) for side in SIDES]
    assert points == [sum(victory.score(field.view(viewer), side).values()) for side in SIDES]
    assert points == [10 if viewer == SPANISH else 13, 9]


def test_silver_within_a_move_is_pointed_out_until_a_group_is_to_seize_it(playing):
    field = forest.Field(band=forest.raiders("bowman", (20, 17)), loose=((20, 12),))
    sitter = playing(field, "raiders")
    assert "Loose silver" in undone(sitter)
    assert "Loose silver" not in undone(sitter.press("All: Seize"))


def test_passing_turns_stops_when_time_grows_short_for_laden_men(playing):
    sitter = playing(forest.Field(thief=forest.string(30, 20, "raiders"), turn=14), "raiders")
    sitter.hand.assign([GroupErrand(sitter.hand.groups[0], Task.LIE_LOW)])
    sitter.frame()
    assert sitter.go_on().match.turn == 16
    assert "Time is short" in sitter.press("One turn").top.message


def test_making_off_with_the_only_guide_says_so(playing):
    band = forest.raiders("musketeer musketeer bowman", (20, 17), (21, 17), (22, 17), mules=((19, 17),))
    sitter = playing(forest.Field(band=band), "raiders").press("All: Make off")
    assert (sitter.session.notice.rule, sitter.session.notice.text[:31]) == (
        "ST-12",
        "band will be left with no guide",
    )
