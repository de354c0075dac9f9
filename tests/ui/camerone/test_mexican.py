"""Every Mexican order, given with the mouse."""

import pytest

from game.rules.camerone.state import Task
from tests.rules.camerone.field import DISMOUNTED, MOUNTED, SNIPER, Field
from tests.ui.camerone.scenes import figure, ground, opened, tray


@pytest.fixture
def field():
    field = Field()
    field.guards = field.french("w_wall", 4)
    field.mexicans("w_face", 60)
    return field


def given(sitter):
    return [entry.command for entry in sitter.match.history if entry.seat == "mexicans"]


def select(sitter, section):
    sitter.click(tray(sitter, section))
    return sitter


def test_a_drag_onto_a_wall_assaults_it_by_gate_and_over_the_top_until_halted(sit, field):
    sitter = opened(sit(), field, "mexican_move")
    sitter.drag(tray(sitter, "w_face"), figure(sitter, field.guards[0]))
    assert [(each.kind, each.count) for each in given(sitter)] == [("advance", 6), ("scale", 12)]
    assert len(sitter.match.orders["mexicans"].assaults) == 1
    select(sitter.settle(), "w_face").press("Halt")
    assert sitter.match.orders["mexicans"].assaults == ()


def test_a_chosen_number_goes(sit, field):
    sitter = select(opened(sit(), field, "mexican_move"), "w_face").press("12", "Infantry -1")
    sitter.click(ground(sitter, "n_face"))
    assert field.crowds() == {"w_face": 49, "n_face": 11}


@pytest.mark.parametrize(("label", "kind"), [("Rush the west gate", "advance"), ("Scale the wall", "scale")])
def test_one_way_in_can_be_used_alone(sit, field, label, kind):
    sitter = select(opened(sit(), field, "mexican_move"), "w_face").press(label)
    assert [each.kind for each in given(sitter)] == [kind]


def test_men_on_top_pull_others_up_or_go_down(sit, field):
    field.mexicans("w_wall", 4, on_top=True)
    sitter = select(opened(sit(), field, "mexican_move"), "w_wall").press(*["Infantry -1"] * 2)
    sitter.click(ground(sitter, "courtyard"))
    select(sitter.settle(), "w_face").press("Scale the wall")
    assert [(each.kind, each.count) for each in given(sitter)][:2] == [("advance", 2), ("pull_up", 2)]


@pytest.mark.parametrize(
    ("label", "task"), [("Burn the west shed: 33%", Task.BURN), ("Pull down the west wall: 33%", Task.DEMOLISH)]
)
def test_working_parties(sit, field, label, task):
    sitter = select(opened(sit(), field, "mexican_move"), "w_face").press(label)
    assert [each.task for each in given(sitter)] == [task]


def test_horsemen_dismount(sit, field):
    field.mexicans("s_face", 30, MOUNTED)
    select(opened(sit(), field, "mexican_move"), "s_face").press("Half", "Dismount")
    assert (field.count("s_face", arm=MOUNTED), field.count("s_face", arm=DISMOUNTED)) == (15, 15)


def test_replacements_are_brought_on_at_any_approach(sit, field):
    field.state.unreplaced = 25
    sitter = opened(sit(), field, "mexican_move")
    sitter.click(ground(sitter, "e_approach"))
    sitter.press("25 infantry")
    assert field.count("e_approach") == 25


def test_snipers_stay_behind_unless_they_are_picked(sit, field):
    field.mexicans("w_face", 6, SNIPER)
    sitter = select(opened(sit(), field, "mexican_move"), "w_face")
    sitter.click(ground(sitter, "n_face"))
    assert field.crowds() == {"w_face": 6, "n_face": 60}


def test_a_sections_target_can_be_changed_or_its_fire_held(sit, field):
    inside = field.man("w_shed")
    field.mexicans("w_approach", 30)
    sitter = select(opened(sit(), field, "mexican_fire"), "w_face")
    sitter.click(figure(sitter, inside))
    sitter.press("West approach", "Hold", "Fire")
    assert [(each.section, each.target) for each in given(sitter) if each.kind == "shoot"] == [("w_face", "w_shed")]


def test_snipers_are_hidden_by_a_click_and_can_keep_quiet(sit):
    sitter = sit().begin("camerone", options={"snipers": "chosen"}, french="recruit")
    sitter.click(ground(sitter, "roof"))
    sitter.settle().go_on()
    sitter.press("Stay hidden").go_on()
    assert sitter.match.view("mexicans").lurking == "roof"


def test_all_forward_fights_a_whole_battle_in_a_few_clicks_a_turn(sit):
    sitter = sit().begin("camerone", french="recruit")
    while not sitter.session.over:
        if sitter.find("All forward"):
            sitter.press("All forward").settle()
        sitter.go_on()
    assert {"advance", "scale", "shoot"} <= {command.kind for command in given(sitter)}
    assert sitter.clicks <= 3 * sitter.match.turn


def test_men_on_the_ground_go_while_those_on_top_stay(sit, field):
    field.mexicans("n_wall", 6, on_top=True)
    field.mexicans("n_wall", 6)
    sitter = select(opened(sit(), field, "mexican_move"), "n_wall").press("On the ground")
    sitter.click(ground(sitter, "courtyard"))
    assert (field.count("n_wall", on_top=True), field.count("courtyard")) == (6, 6)


def test_horsemen_dismount_to_rush_a_breach(sit, field):
    field.french("s_wall", 2)
    field.mexicans("s_face", 30, MOUNTED)
    select(opened(sit(), field, "mexican_move"), "s_face").press("Rush the breach")
    assert field.count("s_wall", arm=DISMOUNTED) == 6


def test_a_march_goes_round_a_full_face(sit, field):
    field.mexicans("w_face", 60)
    field.mexicans("w_approach", 40)
    sitter = select(opened(sit(), field, "mexican_move"), "w_approach")
    sitter.click(ground(sitter, "n_face"))
    assert field.count("n_approach") == 40
