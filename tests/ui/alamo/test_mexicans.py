"""Every Mexican order, given with the mouse; and several people at one screen."""

import math

import pytest

from game.rules.alamo.orders.mexican_columns import goals_inside
from game.rules.alamo.state import Ladder
from game.ui.play.marks import Pill
from game.ui.screens.briefing import Briefing
from tests.rules.alamo.field import Field, at
from tests.ui.alamo.scenes import column, given, intent_at, opened, spot, state


def besiegers(inches=15):
    field = Field()
    field.texan(8, 20)
    field.first, field.second = field.column(11.5, -6), field.column(4, -14)
    return field.mexican_move(inches)


def test_a_column_dragged_to_the_breach_goes_in(sit):
    field = besiegers()
    sitter = opened(sit(), field)
    sitter.drag(column(sitter, field.first), spot(sitter, 11.5, 0))
    assert state(sitter).units[field.first].at_wall
    assert len(state(sitter).loose_of(field.first)) >= 4


def at_the_breach(inches=12):
    field = Field()
    field.texan(25, 9)
    field.first = field.column(11.5, 0)
    return field.mexican_move(inches)


def test_a_column_at_the_breach_sends_its_men_where_the_player_clicks(sit):
    field = at_the_breach()
    sitter = opened(sit(), field)
    sitter.click(column(sitter, field.first))
    assert intent_at(sitter, spot(sitter, 6, 18)).card.note != "0\N{DOUBLE PRIME}"
    sitter.click(spot(sitter, 6, 18))
    men, orders = state(sitter).loose, sitter.match.orders["mexicans"]
    assert len(men) >= 12
    assert min(math.dist(man.at, at(6, 18)) for man in men.values()) < 1000
    assert all(math.dist(orders.mexican.men[man].spot, at(6, 18)) < 300 for man in men)
    assert goals_inside(state(sitter), orders) == {field.first: pytest.approx(at(6, 18), abs=8)}


@pytest.mark.parametrize("hunting", [True, False])
def test_a_party_goes_in_and_the_rest_of_the_column_holds(sit, hunting):
    field = at_the_breach()
    sitter = opened(sit(), field)
    sitter.click(column(sitter, field.first))
    party = sitter.hand.mode.entrants - 5
    sitter.press("Men to send in -4", "Men to send in -1")
    sitter.press("Go in and hunt") if hunting else sitter.click(spot(sitter, 8, 12))
    sitter.settle().press("Advance")
    assert sum(len(entry.paths) for entry in given(sitter, "enter")) == party


def test_a_column_waits_at_the_wall_until_it_is_sent_in(sit):
    field = besiegers()
    sitter = opened(sit(), field)
    sitter.click(column(sitter, field.first))
    sitter.press("Wait at the wall").settle().press("Advance")
    assert state(sitter).units[field.first].at_wall
    assert state(sitter).units[field.first].ladder == Ladder.CARRIED
    assert given(sitter, "enter") == []


def test_a_column_sent_to_the_plaza_takes_the_nearest_way_in(sit):
    field = besiegers()
    sitter = opened(sit(), field)
    sitter.drag(column(sitter, field.first), spot(sitter, 8, 12))
    assert math.dist(state(sitter).units[field.first].head, at(11.5, 0)) < 150
    assert sitter.match.orders["mexicans"].mexican.men.keys() == state(sitter).loose.keys() != set()


def test_a_column_marches_to_open_ground_or_follows_another(sit):
    field = besiegers(6)
    sitter = opened(sit(), field)
    sitter.click(column(sitter, field.first))
    sitter.click(spot(sitter, 15, -7))
    assert math.dist(state(sitter).units[field.first].head, at(15, -7)) < 10
    sitter.settle().drag(column(sitter, field.second), column(sitter, field.first))
    assert sitter.match.orders["mexicans"].mexican.columns[field.second].leader == field.first


def test_a_groups_sketch_can_be_drawn_to_any_place(sit):
    field = besiegers(4)
    sitter = opened(sit(), field).press("North group")
    place = sitter.hand.layout.place
    for x, y in ((8, 12), (5, 0.2), (-10, 40), (11.5, -6), (-500, 0)):
        sitter.point(spot(sitter, x, y))
    marks = sitter.hand.sketch(place(at(11.5, 0)), False)
    assert [mark.words for mark in marks if isinstance(mark, Pill)] == ["4\N{DOUBLE PRIME}"]


def test_a_halted_group_stands(sit):
    field = besiegers()
    sitter = opened(sit(), field).press("North group", "Halt", "Advance")
    assert given(sitter, "march") == []


def test_a_ladder_is_placed_and_climbed_by_hand(sit):
    field = Field()
    field.texan(8, 20)
    unit = field.column(5, 0)
    sitter = opened(sit(), field.mexican_move(9))
    for order in ("Place the ladder", "Send a man up"):
        sitter.settle().click(column(sitter, unit))
        sitter.press(order)
    assert (state(sitter).units[unit].ladder, state(sitter).units[unit].climber) == (Ladder.UP, True)


def test_loose_men_open_a_gate_and_take_a_gun(sit):
    field = Field()
    field.texan(25, 9)
    field.mexicans((6, 26), (8, 20), (9, 20))
    sitter = opened(sit(), field.mexican_move(12))
    sitter.click(spot(sitter, 6, 26))
    sitter.press("Open the main gate").settle()
    sitter.drag(spot(sitter, 7, 19), spot(sitter, 10, 21))
    sitter.click(spot(sitter, 9.5, 24.25))
    after = state(sitter)
    assert len(after.open_gates) == 1
    assert sum(math.dist(man.at, at(9.5, 24.25)) < 190 for man in after.loose.values()) == 2


def test_a_units_fire_is_turned_on_another_section(sit):
    field = Field()
    field.texans((5, 0.75), (7.8, 2.5))
    field.texan(0.75, 6)
    unit = field.column(-8, -8)
    sitter = opened(sit(), field.begin("fire")).go_on()
    sitter.click(column(sitter, unit))
    sitter.click(spot(sitter, 1, 8))
    assert [aim.section for aim in given(sitter.press("Open fire"), "aim_fire")[0].aims] == ["west"]


def test_the_zapadores_join_the_group_that_is_chosen(sit):
    sitter = sit().begin("alamo", texans="recruit").press("East")
    zapadores = state(sitter).units[state(sitter).terms.zapadores]
    assert (zapadores.group, zapadores.men) == ("east", 60)
    assert state(sitter.settle().press("Not yet")).zapadores_wave == 0


def test_an_ordinary_turn_takes_fifteen_clicks_at_most(sit):
    """Every group is given a new aim, and the fire and the melees are accepted."""
    sitter = sit().begin("alamo", texans="veteran")
    while sitter.match.turn < 2 or sitter.hand.view.step != "mexican_move":
        sitter.go_on()
    sitter.play.camera.reset()
    sitter.clicks, since = 0, len(sitter.match.history)
    for group, aim in (("North", (11.5, 0)), ("East", (24, 15)), ("South", (19, 28.5)), ("West", (0, 16))):
        sitter.press(f"{group} group").click(spot(sitter, *aim))
        sitter.settle()
    while sitter.match.turn == 2:
        sitter.go_on()
    kinds = [entry.command.kind for entry in sitter.match.history[since:] if entry.seat == "mexicans"]
    assert kinds.count("march") >= 4
    assert sitter.clicks <= 15


def test_eight_seats_are_filled_from_the_menu_and_each_commands_its_own(sit):
    sitter = sit().press("New battle", "The Alamo")
    for option in ("Texan players", "Mexican players"):
        box = sitter.press(option).find(option)
        sitter.click((box.centerx, box.bottom + round(34 * sitter.app.scale * 3.5)))
        sitter.frame()
    sitter.press("Texans, east: Recruit", "Mexicans, south: You", "Begin")
    while isinstance(sitter.top, Briefing):
        sitter.app.pop()
    players = sitter.play.game.players
    assert (len(players), players["texans.east"], players["mexicans.south"]) == (8, "recruit", "human")
    asked = []
    while sitter.settle().match.turn < 2:
        asked.append(sitter.hand.seat)
        if sitter.hand.view.step == "texan_move":
            sitter.hand.box(sitter.play.front.home, adding=False)
            assert {state(sitter).texans[man].command for man in sitter.hand.chosen.men} == {
                asked[-1].split(".")[1]
            }
        sitter.go_on()
    assert set(asked) == {seat for seat, player in players.items() if player == "human"}
    assert not sitter.cut_short
