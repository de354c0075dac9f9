"""Every French order, given with the mouse."""

import pygame
import pytest

from game.rules.camerone.orders.standing import Discipline
from game.rules.camerone.state import Blaze
from game.ui.blocks import Factor, Odds
from game.ui.screens.dialogs import Dialog
from tests.rules.camerone.field import Field
from tests.ui.camerone.scenes import card_at, figure, ground, opened, tray


@pytest.fixture
def legion(sit):
    """At the first French move of a real battle."""
    return sit().begin("camerone", mexicans="veteran").press("Take these posts").settle()


def posts(sitter):
    return [man.section for man in sitter.match.view("french").men]


def squad(sitter, surname):
    view = sitter.match.view("french")
    number = [each.men[0].surname for each in view.terms.squads].index(surname)
    return [man for man in view.men if view.terms.squad_of[man.id] == number]


def test_one_click_sets_up(legion):
    assert (legion.clicks, legion.match.turn) == (1, 1)


def test_the_set_up_can_be_arranged_by_hand(sit):
    sitter = sit().begin("camerone", seed=5, mexicans="veteran").press("Arrange it myself").settle()
    sitter.press("South-east gate", "Stable +1", "Ground floor")
    man = squad(sitter, "Tonel")[2]
    sitter.drag(figure(sitter, man), ground(sitter, "n_approach"))
    view = sitter.press("Begin the battle").settle().match.view("french")
    assert view.barricades == ["breach", "south_east_gate"]
    assert (view.loopholes["stable"], sum(view.loopholes.values())) == (1, 39)
    assert (view.hospital, view.men[man.id].section) == ("ground_floor", "n_approach")


def test_a_smaller_search_party_cuts_more_loopholes(sit):
    sitter = sit().begin("camerone", mexicans="veteran")
    sitter.press(*["Men in the search party -1"] * 2)
    assert next(block for block in sitter.hand.card().blocks if isinstance(block, Odds)).chance == 1 / 3
    assert sitter.press("Take these posts").match.view("french").cutters == 41


def test_one_man_is_moved_by_two_clicks_and_taken_back_by_one(legion):
    before, man = posts(legion), squad(legion, "Tonel")[3]
    legion.click(figure(legion, man))
    legion.click(ground(legion, "courtyard"))
    assert posts(legion) == [*before[: man.id], "courtyard", *before[man.id + 1 :]]
    assert posts(legion.press("Undo")) == before


def test_a_box_selects_the_men_in_it(legion):
    legion.drag(legion.pixel((28, 77.5)), legion.pixel((53.5, 92)))
    assert legion.hand.men == tuple(man.id for man in squad(legion, "Germays"))


def test_a_double_click_takes_the_squad_and_a_drag_moves_it(legion):
    men = squad(legion, "Vilain")
    legion.double_click(figure(legion, men[1]))
    legion.drag(figure(legion, men[2]), ground(legion, "courtyard"))
    assert {man.section for man in squad(legion, "Vilain")} == {"courtyard"}


@pytest.mark.parametrize("how", ["right-click", "escape"])
def test_a_selection_can_be_let_go(legion, how):
    legion.press("Maudet")
    if how == "escape":
        legion.key(pygame.K_ESCAPE)
    else:
        legion.click(ground(legion, "courtyard"), pygame.BUTTON_RIGHT)
    assert legion.hand.men == ()
    assert legion.top is legion.play


def test_a_long_march_goes_on_by_itself(legion):
    legion.press("Tonel").click(ground(legion, "w_shed"))
    assert {man.section for man in squad(legion, "Tonel")} == {"courtyard"}
    while legion.match.turn < 3:
        legion.go_on()
    assert "w_shed" in {man.section for man in squad(legion, "Tonel")}


def test_an_ordinary_turn_takes_a_dozen_clicks_at_most(legion):
    """Two squads shift, the standing orders fire, one more volley is aimed by hand, and a man is sent for."""
    while legion.match.turn < 4:
        legion.go_on()
    legion.clicks, given = 0, len(legion.match.history)
    legion.press("Danjou").click(ground(legion, "courtyard"))
    legion.settle().go_on()
    if legion.hand.view.step == "fire_after_move":
        legion.go_on()
    legion.press("Germays").click(ground(legion, "courtyard"))
    legion.settle()
    shot = next(name for name in legion.hand.layout.trays if card_at(legion, tray(legion, name)).footer)
    legion.click(tray(legion, shot))
    legion.settle().go_on()
    kinds = {entry.command.kind for entry in legion.match.history[given:] if entry.seat == "french"}
    assert (legion.match.turn, kinds) == (5, {"march", "fire", "done"})
    assert legion.clicks <= 12


def test_the_card_gives_the_exact_chance_and_cost_before_the_volley(sit):
    field = Field()
    field.french("w_wall", 6)
    field.mexicans("w_wall", 6, crossing="west_gate")
    sitter = opened(sit(), field, "fire_after_move")
    blocks = card_at(sitter, tray(sitter, "w_wall")).blocks
    assert next(block for block in blocks if isinstance(block, Factor)).figure == "8"
    sitter.press("Rounds", "Rounds a volley +1", "Stop as soon as they break")
    sitter.wheel(tray(sitter, "w_wall"), 1)
    odds = card_at(sitter, tray(sitter, "w_wall")).blocks[0]
    assert odds.chance == pytest.approx(4457 / 6912)
    sitter.click(tray(sitter, "w_wall"))
    assert sitter.match.history[-1].command.rounds == 8


def test_a_volley_struck_out_of_the_standing_orders_is_not_fired(sit):
    field = Field()
    for wall, face in (("w_wall", "w_face"), ("e_wall", "e_face")):
        field.french(wall, 6)
        field.mexicans(face, 6)
    sitter = opened(sit(), field, "fire_after_move").press("West face", "Fire as ordered")
    assert [entry.command.target for entry in sitter.match.history if entry.command.kind == "fire"] == ["e_face"]


def test_a_dear_volley_at_a_crowd_outside_waits_to_be_ticked(sit):
    field = Field()
    field.french("w_wall", 6)
    field.mexicans("w_face", 40)
    sitter = opened(sit(), field, "fire_after_move")
    assert sitter.hand.main().label == "Hold fire"
    assert sitter.press("West face", "Fire as ordered").match.history[0].command.target == "w_face"


def test_the_player_is_told_of_a_ticked_volley_for_which_the_cartridges_ran_out(sit):
    field = Field()
    field.french("w_wall", 2, rounds=15)
    field.mexicans("w_wall", 20, crossing="west_gate")
    field.mexicans("courtyard", 12)
    sitter = opened(sit(), field, "fire_after_move").press("Fire as ordered").settle()
    assert "the courtyard" in sitter.session.notice.text
    assert sitter.hand.view.step == "fire_after_move"


def test_a_squad_takes_its_casualties_and_one_click_brings_everyone_in(sit):
    field = Field()
    field.french("courtyard", 3)
    hurt = field.french("courtyard", 2, wounds=4)
    sitter = opened(sit(), field, "french_move").press("Danjou")
    assert len(sitter.hand.men) == 5
    view = sitter.press("Let go", "Bring them all in").match.view("french")
    assert all(view.is_building(view.men[man.id].section) for man in hurt)


def test_an_empty_building_can_be_named_the_hospital_in_play(legion):
    assert legion.press("Hospital", "East shed").match.view("french").hospital == "e_shed"


def test_standing_fire_is_set_for_the_selected_mens_section(legion):
    legion.press("Morzycki", "Hold", "Rounds kept back +1")
    order = legion.match.orders["french"].fire_order("w_wall")
    assert (order.discipline, order.keep) == (Discipline.HOLD, 4)
    assert legion.match.orders["french"].fire_order("e_wall").discipline is Discipline.SHORT_RANGE


def test_a_refusal_says_why_and_cites_its_rule(sit):
    field = Field()
    man = field.man("stable")
    field.mexicans("n_face", 9)
    sitter = opened(sit(), field, "french_move")
    sitter.click(figure(sitter, man))
    sitter.click(tray(sitter, "n_face"))
    assert (sitter.session.notice.rule, sitter.match.history) == ("CA-7", [])


def test_leaving_a_wounded_man_is_warned_of_first(sit):
    field = Field()
    walker, _ = field.man("w_wall"), field.man("w_wall", wounds=4)
    sitter = opened(sit(), field, "french_move")
    for answer, wronged in (("Think again", 0), ("Leave him", 1)):
        sitter.drag(figure(sitter, walker), ground(sitter, "courtyard"))
        assert isinstance(sitter.top, Dialog)
        assert len(sitter.press(answer).match.view("french").wronged) == wronged


def test_a_man_bleeding_to_death_is_warned_of_and_brought_in_by_one_click(sit):
    field = Field()
    field.man("courtyard")
    dying = field.man("courtyard", "Konrad", wounds=4)
    sitter = opened(sit(), field, "french_reserve").press("End phase")
    assert "Konrad will bleed to death" in sitter.top.message
    view = sitter.press("Think again", "Bring in Konrad").match.view("french")
    assert view.is_building(view.men[dying.id].section)


def test_flames_are_beaten_and_an_enemy_is_charged_from_the_card(sit):
    field = Field()
    field.french("stable", 2)
    guard = field.man("w_wall")
    field.mexicans("courtyard", 4)
    field.state.blazes["stable"] = Blaze.ALIGHT
    sitter = opened(sit(), field, "french_move").press("Beat out the stable: 33%").settle()
    sitter.click(figure(sitter, guard))
    sitter.press("Charge the courtyard")
    assert [entry.command.kind for entry in sitter.match.history] == ["beat_flames", "march"]


def test_go_on_passes_quiet_turns_and_stops_when_something_happens(sit):
    sitter = sit().begin("camerone", options={"snipers": "none", "far_firing_line": "0"})
    sitter.press("Take these posts").settle().press("Go on").settle()
    while sitter.session.viewer == "mexicans":
        sitter.go_on()
    assert [entry.command.kind for entry in sitter.match.history if entry.seat == "french"].count("done") > 3
    assert sitter.match.turn > 1


def test_never_asking_leaves_the_fire_to_the_standing_orders(legion):
    legion.press("Never")
    steps = set()
    while legion.match.turn < 4:
        steps.add(legion.go_on().hand.view.step)
    assert steps == {"french_move", "french_reserve"}
    assert any(entry.command.kind == "fire" for entry in legion.match.history)
