"""Every Texan order, given with the mouse."""

import math

import pygame
import pytest

from game.rules.alamo.orders.texan_moves import go
from game.rules.alamo.state import Ladder, unit_of
from game.ui.alamo.marks import Range, Reach, Unseen
from game.ui.blocks import Factor, Odds, Words
from game.ui.play import spreading
from game.ui.play.marks import Arrow, Pill
from game.ui.play.measures import Halo, Ruler
from tests.rules.alamo.field import SOUTH, WEST, Field, at
from tests.ui.alamo.scenes import column, given, intent_at, opened, spot, state


@pytest.fixture
def field():
    field = Field()
    field.far = field.column(8, -15)
    return field


def heavy_crew(field):
    return field.texans((2, 29), (1, 28), (2, 28), (2.8, 29.2), name="Gunner")


def test_a_dragged_man_shows_his_reach_path_and_its_length_then_goes(sit, field):
    man = field.texan(8, 10)
    sitter = opened(sit(), field.texan_move(12))
    sitter.click(spot(sitter, 8, 10))
    marks = intent_at(sitter, spot(sitter, 8, 16), dragging=True).marks
    assert any(isinstance(mark, Reach) for mark in sitter.hand.marks())
    assert any(isinstance(mark, Arrow) for mark in marks)
    assert [mark.words for mark in marks if isinstance(mark, Pill)] == ["6\N{DOUBLE PRIME}"]
    sitter.drag(spot(sitter, 8, 10), spot(sitter, 8, 16))
    assert math.dist(state(sitter).texans[man].at, at(8, 16)) < 8
    assert state(sitter.press("Undo")).texans[man].at == at(8, 10)


def test_a_crowds_order_is_sketched_until_the_pointer_rests(sit, field, monkeypatch):
    men = field.texans((6, 10), (7, 10), (8, 10))
    sitter = opened(sit(), field.texan_move(6))
    sitter.hand.choose_men(men)
    draft, drafts = sitter.hand.draft, []
    monkeypatch.setattr(sitter.hand, "draft", lambda: drafts.append(draft()) or drafts[-1])
    for y in (16, 18, 20):
        sitter.point(spot(sitter, 8, y))
    marks = sitter.hand.sketch(sitter.hand.layout.place(at(8, 20)), False)
    assert [mark.words for mark in marks if isinstance(mark, Pill)] == ["6\N{DOUBLE PRIME}"]
    assert drafts == []
    sitter.frame()
    sitter.frame()
    assert [len(each.commands[0].routes) for each in drafts] == [3]


@pytest.mark.parametrize("frames", [3, 40])
def test_a_crowds_order_is_the_same_however_much_was_worked_out_before_the_click(sit, field, monkeypatch, frames):
    men = field.texans((6, 10), (7, 10), (8, 10))
    sitter = opened(sit(), field.texan_move(6))
    hand, pixel = sitter.hand, spot(sitter, 8, 20)
    whole = hand.propose(lambda each: go(each, men, hand.pointed(sitter.play.camera.to_board(pixel)).spot))
    monkeypatch.setattr(spreading, "SLICE", 0)
    hand.choose_men(men)
    sitter.point(pixel)
    for _ in range(frames):
        sitter.frame()
    assert hand.spreader.busy == sitter.play.moving == (frames == 3)
    sitter.click(pixel)
    assert bool(given(sitter, "move")) == (frames == 40)
    sitter.point(spot(sitter, 12, 12))  # The click keeps its place.
    for _ in range(40):
        sitter.play.update(0)
    assert given(sitter, "move") == whole.commands


@pytest.mark.parametrize("by_key", [True, False])
def test_a_click_that_waits_for_its_order_is_carried_out_before_the_next_input(sit, field, monkeypatch, by_key):
    men = field.texans((6, 10), (7, 10), (8, 10))
    sitter = opened(sit(), field.texan_move(6))
    monkeypatch.setattr(spreading, "SLICE", 0)
    sitter.hand.choose_men(men)
    sitter.click(spot(sitter, 8, 14))
    assert not sitter.match.history
    assert sitter.play.moving
    if by_key:
        sitter.key(pygame.K_RETURN)
    else:
        sitter.press("End move")
    assert [entry.command.kind for entry in sitter.match.history] == ["move", "done"]


def test_the_preview_names_the_cost_of_the_stairs(sit, field):
    field.texan(12, 17)
    sitter = opened(sit(), field.texan_move(12))
    sitter.click(spot(sitter, 12, 17))
    factors = [each for each in intent_at(sitter, spot(sitter, 15, 17)).card.blocks if isinstance(each, Factor)]
    assert (factors[-1].figure, factors[-1].rule) == ("+6\N{DOUBLE PRIME}", "AL-15")


def test_a_box_of_men_falls_back_and_the_order_carries_over(sit, field):
    men = field.texans((6, 8), (7, 8), (8, 8))
    sitter = opened(sit(), field.texan_move(6))
    sitter.drag(spot(sitter, 5, 7.2), spot(sitter, 9, 9))
    assert sitter.hand.chosen.men == men
    sitter.press("Chapel")
    assert {errand.man for errand in sitter.match.orders["texans"].texan.errands} == set(men)
    assert all(state(sitter).spent[man] > 500 for man in men)


def test_a_gun_is_hauled_and_spiked_and_shows_its_dead_ground(sit, field):
    heavy_crew(field)
    gun = field.gun(1, 29)
    sitter = opened(sit(), field.texan_move(12))
    sitter.click(spot(sitter, 1, 29))
    assert {Unseen, Range} <= {type(mark) for mark in sitter.hand.marks()}
    sitter.click(spot(sitter, 1, 27))
    assert state(sitter).guns[gun].y < 2800
    sitter.settle().click(sitter.pixel(sitter.hand.layout.place(state(sitter).guns[gun].at)))
    sitter.press(f"Spike {field.state.terms.gun_name(gun)}")
    assert state(sitter).guns[gun].spiked


def test_selected_men_crew_a_gun_that_is_clicked(sit, field):
    field.texans((8, 20), (9, 20))
    sitter = opened(sit(), field.texan_move(12)).press("Plaza")
    sitter.click(spot(sitter, 9.5, 24.25))
    sitter.settle().click(spot(sitter, 9.5, 24.25))
    assert len(sitter.hand.chosen.men) == 2
    assert sitter.hand.chosen.gun == field.gun(9.5, 24.25)


def test_a_gate_is_opened_from_inside(sit, field):
    field.texan(9.5, 29.5)
    sitter = opened(sit(), field.texan_move(6))
    sitter.click(spot(sitter, 9.5, 29.5))
    assert len(state(sitter.press("Open the main gate")).open_gates) == 1


def test_the_heavy_guns_card_gives_the_rulebooks_odds_and_its_aim_can_be_changed(sit):
    field = Field()
    heavy_crew(field)
    field.column(-16, 29, 28, WEST)
    weak = field.column(1, 48, 22, SOUTH)
    sitter = opened(sit(), field.begin("fire"))
    sitter.click(spot(sitter, 1, 29))
    intent = intent_at(sitter, column(sitter, weak))
    assert next(block for block in intent.card.blocks if isinstance(block, Odds)).chance == pytest.approx(3 / 16)
    assert any(isinstance(mark, Ruler) for mark in intent.marks)
    sitter.click(column(sitter, weak))
    (volley,) = given(sitter.press("Open fire"), "declare_fire")[0].volleys
    assert (volley.target, volley.gun) == (weak, field.gun(1, 29))


def test_a_gun_refuses_its_dead_ground_and_its_crew_take_up_rifles(sit):
    field = Field()
    crew = heavy_crew(field)
    near = field.column(-5, 29, 28, WEST)
    sitter = opened(sit(), field.begin("fire"))
    sitter.click(spot(sitter, 1, 29))
    sitter.click(column(sitter, near))
    assert sitter.session.notice.rule == "AL-26"
    sitter.press("Take up rifles").click(column(sitter, near))
    (volley,) = given(sitter.press("Open fire"), "declare_fire")[0].volleys
    assert volley.gun is None
    assert set(volley.men) <= set(crew)


def test_joiners_and_leaders_are_proposed_and_can_be_changed(sit):
    field = Field()
    field.texan(8, 12)
    field.mexican(8, 12.8)
    spare, hero = field.texan(10, 12), field.texan(5.5, 14, "Bowie")
    sitter = opened(sit(), field.begin("melee"))
    sitter.click(spot(sitter, 10, 12))
    sitter.click(spot(sitter, 5.5, 14))
    sitter.press("Join the fight").settle().press("Bowie leads")
    assert "91% to win" in sitter.hand.card().blocks[3].label
    sitter.press("Fight")
    assert spare not in dict(given(sitter, "join")[0].men)
    assert given(sitter, "allot")[0].parties[0].leader == hero


def test_a_climber_whom_nobody_touches_is_numbered_outside_the_wall(sit):
    field = Field()
    field.texan(7.8, 2.5)
    field.climber(5, 0)
    sitter = opened(sit(), field.begin("melee"))
    (number,) = [mark for mark in sitter.hand.marks() if isinstance(mark, Pill)]
    assert sitter.hand.view.fights[0].texans == ()
    assert number.centre[1] < sitter.hand.layout.place(at(5, 0))[1]


def test_the_player_picks_his_loss_when_he_has_asked_to(sit):
    field = Field(casualty_choice="ask")
    men = field.texans((8, 12), (8.8, 12.4))
    field.mexican(8, 12.8)
    field.begin("melee", dice=[1, 6])
    sitter = opened(sit(), field)
    spared = sitter.hand.mode._lost[0]
    other = next(man for man in men if man != spared)
    sitter.click(spot(sitter, *field.where(other)))
    assert list(state(sitter.press("Take the losses")).texans) == [spared]


@pytest.mark.parametrize("oppose", [True, False])
def test_ladders_are_opposed_by_standing_order_without_a_click(sit, oppose):
    field = Field()
    field.texan(5, 0.75)
    unit = field.column(5, 0)
    sitter = opened(sit(), field.mexican_move(12))
    sitter.session.hands["texans"].amend(oppose=oppose)
    sitter.settle().press("Advance").settle()
    assert bool(given(sitter, "oppose")[0].men) == oppose
    assert state(sitter).units[unit].ladder != Ladder.CARRIED
    assert sitter.match.history[-1].command.kind == "done"


def test_the_garrison_is_deployed_by_dragging_within_its_limits(sit):
    sitter = sit().begin("alamo", mexicans="recruit")
    sitter.drag(spot(sitter, 11.5, 1.25), spot(sitter, 8, 15))
    assert (sitter.session.notice.rule, sitter.match.history) == ("AL-8", [])
    sitter.drag(spot(sitter, 1.25, 17), spot(sitter, 8, 15))
    assert len(given(sitter, "deploy")[0].posts) == 1


def test_an_ordinary_turn_takes_fifteen_clicks_at_most(sit):
    """With the Mexicans at the walls: two commands shift, a man is dragged, and fire and melees are accepted."""
    sitter = sit().begin("alamo", mexicans="veteran")
    while not (sitter.hand.view.step == "texan_move" and any(u.at_wall for u in state(sitter).units.values())):
        sitter.go_on()
    turn, sitter.clicks, since = sitter.match.turn, 0, len(sitter.match.history)
    sitter.press("West", "North").settle().press("East", "Palisade").settle()
    view = state(sitter)
    man = next(man for man in view.texans.values() if view.left(man.id) > 300)
    sitter.drag(sitter.pixel(sitter.hand.layout.place(man.at)), spot(sitter, 8, 15))
    sitter.settle()
    while sitter.match.turn == turn and sitter.hand.view.step != "deploy":
        sitter.go_on()
    kinds = [entry.command.kind for entry in sitter.match.history[since:] if entry.seat == "texans"]
    assert kinds.count("move") >= 3
    assert "declare_fire" in kinds
    assert sitter.clicks <= 15


def mixed_crew():
    """Neither seat has the four men that the heavy gun needs."""
    field = Field(texan_seats="2")
    field.crew = field.texans((2, 29), (1, 28), name="Gunner")
    field.crew += field.texans((2, 28), (2.8, 29.2), name="Gunner", command=SOUTH)
    field.texan(0.75, 24, command=SOUTH)
    field.column(-16, 29, 20, WEST)
    field.other = field.column(1, 48, 22, SOUTH)
    return field


def said(card):
    return [block.text for block in card.blocks if isinstance(block, Words)]


@pytest.mark.parametrize("place", [(1, 29), (-16.5, 29)], ids=["by the gun", "by its target"])
def test_the_north_aims_a_mixed_crew_and_the_other_seat_is_told(sit, place):
    field = mixed_crew()
    sitter = opened(sit(), field.begin("fire"))
    assert not any("no target" in words for words in said(sitter.hand.card()))
    sitter.click(spot(sitter, *place))
    sitter.click(column(sitter, field.other))
    (volley,) = given(sitter.press("Open fire"), "declare_fire")[0].volleys
    assert (volley.target, set(volley.men)) == (field.other, set(field.crew))
    assert sitter.settle().hand.seat == "texans.south"
    assert "2 men serve in a mixed crew, which the north aims." in said(sitter.hand.card())


def test_the_north_hauls_a_gun_with_a_mixed_crew(sit):
    field = mixed_crew()
    sitter = opened(sit(), field.texan_move(12))
    assert [len(mark.centres) for mark in sitter.hand.marks() if isinstance(mark, Halo) and mark.centres] == [2]
    sitter.click(spot(sitter, 1, 29))
    assert set(sitter.hand.chosen.men) == set(field.crew)
    assert any("several commands" in words for words in said(sitter.hand.card()))
    sitter.click(spot(sitter, 1, 27))
    assert state(sitter).guns[field.gun(1, 29)].y < 2800


def test_a_selection_says_who_is_held_at_a_ladder(sit):
    field = Field()
    men = field.texans((5, 0.75), (8, 12))
    field.state.opposing = {men[0]: unit_of(field.climber(5, 0))}
    sitter = opened(sit(), field.texan_move(6))
    sitter.hand.choose_men(men)
    assert "1 cannot move: holding a ladder." in said(sitter.hand.card())


def test_a_wall_spikes_all_its_guns_with_one_button(sit):
    sitter = sit().begin("alamo", mexicans="recruit").go_on().press("North", "Spike their 3 guns")
    assert sum(gun.spiked for gun in state(sitter).guns) == 3


def test_a_deployment_says_why_a_man_stays_behind(sit):
    sitter = sit().begin("alamo", mexicans="recruit").press("North")
    card = intent_at(sitter, spot(sitter, 8, 15), dragging=True).card
    assert (said(card)[-1], card.footer) == ("Travis starts on the north wall.", "Release to give the order.")


def test_the_ruler_measures_a_drag(sit, field):
    field.texan(8, 10)
    sitter = opened(sit(), field.texan_move(6)).press("Ruler")
    sitter.drag(spot(sitter, 8, 10), spot(sitter, 11, 14))
    (ruler,) = sitter.play._mouse.ruler
    assert math.dist(ruler.start, ruler.end) == pytest.approx(5, abs=0.1)
    assert sitter.match.history == []
