"""Churubusco through the real input handlers."""

from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.steps import Step
from game.rules.churubusco.state import MEXICANS, US, Order
from game.storage.games import Game
from game.ui.blocks import Factor, Odds, Words
from game.ui.churubusco.chart import Chart
from game.ui.churubusco.layout import Token
from game.ui.churubusco.marks import Fan, Figures, Ready, Region
from game.ui.play import spreading
from game.ui.theme import VERMILION
from tests.rules.churubusco.field import NE, SE, SW, Field, N, S, brigade_id, post_id, shipped, unit_id

_LATER = ("orders", "gun_fire", "move", "small_arms", "declare_shocks", "next_shock", "blown", "rally")


def acting(sit, field, *brigades):
    """Hot-seat, as these brigades begin to act."""
    field.begin("orders", *brigades)
    move = "us_move" if field.state.active_side == US else "mexican_move"
    field.state.stack = [Step("set_up")]
    field.state.push(*(Step(move if name == "move" else name) for name in _LATER))
    return sit().open(Game(shipped(), Match(field.rules, 1, None, field.state), {US: "human", MEXICANS: "human"}))


def place(sitter, here, east=0, south=0):
    x, y = sitter.hand.layout.centre(here)
    return x + east, y + south


def at(sitter, *where):
    return sitter.pixel(place(sitter, *where))


def click(sitter, *where):
    sitter.click(at(sitter, *where))
    return sitter.settle()


def unit(sitter, name):
    return sitter.match.view(US).units[unit_id(name)]


def blocks(card, kind):
    return [block for block in card.blocks if isinstance(block, kind)]


def kinds(sitter):
    return [event.kind for event in sitter.match.events]


def test_one_drag_moves_a_counter_and_chooses_its_facing(sit):
    sitter = acting(sit, Field().put("Light", 3605).post("Clarke", 3505), "Clarke")
    sitter.drag(at(sitter, 3605), at(sitter, 3705, 0.35, -0.2))
    sitter.settle()
    assert (unit(sitter, "Light").hex, unit(sitter, "Light").facing) == (3705, NE)
    sitter.press("Undo")
    assert unit(sitter, "Light").hex == 3605


def test_a_division_comes_on_with_two_clicks_a_brigade(sit):
    sitter = sit().begin("churubusco", mexicans="recruit").go_on().go_on().go_on()
    sitter.clicks = 0
    click(sitter, 3611).go_on()
    click(sitter, 3512).go_on()
    assert sitter.clicks == 4
    view = sitter.match.view(US)
    assert sum(unit.hex in view.terms.board for unit in view.members(brigade_id("Clarke"))) >= 6
    assert sitter.match.orders[US].errands, "those who must wait for the road go on later"


def test_reach_shows_costs_and_marks_where_fire_would_be_drawn(sit):
    field = Field().put("Light", 3812).post("Clarke", 3611).put("11 Line a", 4012, S)
    sitter = click(acting(sit, field, "Clarke"), 3812)
    figures = next(mark for mark in sitter.hand.marks() if isinstance(mark, Figures)).figures
    hot = {sitter.hand.layout.grid.hex_at(where): cost for where, cost, fill in figures if fill == VERMILION}
    assert hot == {3911: "1", 3912: "3"}


def test_the_odds_card_lights_the_live_line_and_counts_the_cohesion_check(sit):
    field = Field().put("4 US a", 3912, stirred=True).post("Garland", 3812).put("11 Line b", 4013, S)
    sitter = click(acting(sit, field, "Garland"), 3912)
    card = sitter.hand.intent(place(sitter, 4013)).card
    chart = blocks(card, Chart)[0]
    assert blocks(card, Odds)[0].chance == 0.39
    live, chances = (chart.lines[line] for line in chart.lit)
    assert live[0] == "4\N{EN DASH}5 SP"
    assert chances == ["chance", "40%", "30%", "30%", "", ""]


def test_a_blocked_shot_says_what_blocks_it(sit):
    field = Field().put("Light", 3812).post("Clarke", 3611).put("11 Line a", 4112, S)
    sitter = click(acting(sit, field, "Clarke"), 3812)
    words = blocks(sitter.hand.intent(place(sitter, 4112)).card, Words)[0]
    assert (words.text, words.rule) == ("The line of sight is blocked by a wall.", "CH-32")


def test_a_click_on_the_enemy_and_finish_make_a_whole_assault(sit):
    field = Field().put("5 US a", 3812).put("8 US a", 3813).post("Clarke", 3711).put("San Pat", 4012)
    sitter = click(acting(sit, field.attacking("Clarke"), "Clarke"), 4012).go_on()
    story = [kind for kind in kinds(sitter) if kind in ("move", "fire", "assault")]
    assert list(dict.fromkeys(story)) == ["move", "fire", "assault"]


def test_finish_stops_to_ask_about_shocks_that_nobody_ordered(sit):
    field = Field().put("5 US a", 3911).post("Clarke", 3711).put("San Pat", 4012).attacking("Clarke")
    sitter = acting(sit, field, "Clarke").go_on()
    assert sitter.hand.main().label == "No shock"
    assert click(sitter, 4012).hand.main().label == "Fight 1 shock"
    assert "assault" in kinds(sitter.go_on())


def test_a_pile_fans_out_and_guns_can_pick_the_section_in_it(sit):
    field = Field().put("A, 2US a", 3211).put("11 Line a", 4012, S).put("12-pdr a", 4012, S)
    sitter = acting(sit, field, "Garland")
    sitter.hand.cancel()
    sitter.point(at(sitter, 4012))
    fan = next(mark for mark in sitter.hand.intent(place(sitter, 4012)).marks if isinstance(mark, Fan))
    sitter.click(sitter.pixel(fan.places[Token(unit_id("12-pdr a"))]))
    shot = next(event for event in sitter.settle().match.events if event.kind == "fire")
    assert shot.facts["unit"] == unit_id("12-pdr a")


def test_a_guns_field_of_fire_follows_over_some_frames_while_the_other_marks_stay(sit, monkeypatch):
    sitter = acting(sit, Field().put("A, 2US a", 3211).put("11 Line a", 4012, S), "Garland")
    hand, gun = sitter.hand, [Token(unit_id("A, 2US a"))]
    hand.select(gun)
    whole = [type(mark) for mark in hand.marks()]
    monkeypatch.setattr(spreading, "SLICE", 0)
    hand.select(gun)
    assert [type(mark) for mark in hand.marks()] == whole[whole.count(Region) + whole.count(Figures) :] != whole
    while hand.spreader.busy:
        hand.spreader.advance()
    assert [type(mark) for mark in hand.marks()] == whole


def test_a_unit_loses_its_stud_when_it_has_nothing_left_to_do(sit):
    sitter = acting(sit, Field().put("San Pat", 4005, S).post("Rincón", 4205), "Rincón")

    def studs():
        ready = next(mark for mark in sitter.hand.marks() if isinstance(mark, Ready))
        return {sitter.hand.layout.grid.hex_at((x + 0.3, y + 0.3)) for x, y in ready.places}

    assert studs() == {4005, 4205}
    click(click(sitter, 4005), 4006)
    assert studs() == {4205}


def test_reaction_fire_is_asked_only_of_a_player_who_wants_it(sit):
    for policy, step in (("always", "us_move"), ("ask", "reaction_fire")):
        field = Field().put("Light", 3812).post("Clarke", 3611).put("11 Line a", 4012, S)
        sitter = acting(sit, field, "Clarke")
        sitter.match.orders[MEXICANS] = replace(sitter.match.orders[MEXICANS], reaction=policy)
        click(click(sitter, 3812), 3911)
        assert sitter.match.decisions[0].step == step
    assert "fire" in kinds(sitter.press("Fire").settle())


def test_standing_orders_are_set_on_their_card(sit):
    sitter = sit().begin("churubusco").press("Standing orders", "On a wall: Ask me", "Markers: Cavalry")
    assert (sitter.match.orders[MEXICANS].wall, sitter.match.orders[MEXICANS].markers) == ("ask", "cavalry")
    assert not sitter.cut_short


def test_the_roof_and_the_foot_of_a_wall_can_be_reached(sit):
    field = Field().put("San Pat", 3905, S).put("Indep 3", 4104, SE).post("Rincón", 4005)
    sitter = click(click(acting(sit, field, "Rincón"), 4104), 4105)
    click(sitter, 3905).press("Climb down").settle()
    assert (unit(sitter, "Indep 3").hex, unit(sitter, "San Pat").foot) == (4105, True)


def test_in_the_set_up_units_change_places_and_a_wrong_hex_is_refused(sit):
    sitter = sit().begin("churubusco")
    sitter.drag(at(sitter, 4113), at(sitter, 4209, -0.35, 0.2))
    assert (unit(sitter, "3 Ligero a").hex, unit(sitter, "3 Ligero a").facing) == (4209, SW)
    assert unit(sitter, "1 Ligero a").hex == 4113
    sitter.settle().drag(at(sitter, 4113), at(sitter, 3711))
    assert (sitter.session.notice.rule, unit(sitter, "1 Ligero a").hex) == ("CH-9", 4113)


def test_the_us_plan_and_division_orders_are_given_on_the_card(sit):
    sitter = sit().begin("churubusco", mexicans="recruit")
    sitter.press("Worth: 3402").settle().press("3rd Art: With brigade").settle().go_on().press("Clarke: Attack")
    view = sitter.match.view(US)
    assert [view.terms.entry(name).hexes[0] for name in view.entries] == [3402, 3411, 4501]
    assert not unit(sitter, "3rd Art").hex
    assert view.brigades[brigade_id("Clarke")].order is Order.ATTACK


def shots_fired(sitter):
    return [event.text for event in sitter.match.events if event.kind == "fire" and event.side == US]


def test_a_brigade_faces_the_enemy_wherever_in_the_hex_it_is_clicked_but_a_drag_may_wheel_it(sit):
    field = Field().put("5 US a", 3505).put("Light", 3506).post("Clarke", 3405).put("San Pat", 4206, S)
    sitter = acting(sit, field, "Clarke").press("Clarke's brigade")
    assert unit(click(sitter, 3606, 0.4, 0.22), "Light").facing == N
    sitter.press("Undo").press("Clarke's brigade").drag(at(sitter, 3506), at(sitter, 3606, 0.4, 0.22))
    assert unit(sitter.settle(), "Light").facing == SE


def test_a_click_near_a_hexside_chooses_no_corner(sit):
    field = Field().put("Light", 3506).post("Clarke", 3405).put("San Pat", 4206, S)
    sitter = click(click(acting(sit, field, "Clarke"), 3506), 3606, 0.4, 0.04)
    assert (unit(sitter, "Light").hex, unit(sitter, "Light").facing) == (3606, N)


def test_the_hex_just_clicked_is_not_described_until_the_pointer_comes_back(sit):
    sitter = click(click(acting(sit, Field().put("Light", 3506).post("Clarke", 3405), "Clarke"), 3506), 3606)
    cards = [sitter.hand.intent(place(sitter, here)).card for here in (3606, 3707, 3606)]
    assert [card and card.note for card in cards] == [None, "hex 3707", "hex 3606"]


@pytest.mark.parametrize(("manner", "fired"), [("Best", 2), ("Apart", 2), ("Together", 1)])
def test_sister_units_fire_together_or_apart_as_the_player_likes(sit, manner, fired):
    field = Field().put("4 US a", 3912).put("4 US b", 3913).post("Garland", 3812).put("11 Line b", 4013, N)
    sitter = acting(sit, field, "Garland").press("March on", "March on")  # past the warning of an empty star
    sitter.settle().press(f"Firing: {manner}")
    assert len(shots_fired(click(sitter, 4013))) == fired


def test_a_unit_turns_its_free_corner_to_fire(sit):
    field = Field().put("Light", 3812, SE).post("Clarke", 3611).put("11 Line a", 4013, N)
    sitter = click(click(acting(sit, field, "Clarke"), 3812), 4013).go_on()
    assert shots_fired(sitter)[0] == "Light fires at 11 Line a"
    assert not unit(sitter, "Light").stirred


def test_a_group_volley_leaves_those_who_could_rally_at_rest(sit):
    field = Field().put("Light", 3812).put("5 US a", 3811, disordered=True).post("Clarke", 3611)
    sitter = click(acting(sit, field.put("11 Line a", 4012, N), "Clarke").press("Clarke's brigade"), 4012)
    assert [aim.unit for aim in sitter.hand.orders.aims] == [unit_id("Light")]


def test_calling_off_one_assault_leaves_the_others_and_steals_nobody(sit):
    field = Field().put("5 US a", 3911).put("Light", 3912).post("Clarke", 3711).attacking("Clarke")
    sitter = acting(sit, field.put("11 Line a", 4012).put("11 Line b", 4013), "Clarke")
    click(click(click(sitter, 3912), 4013), 4012)
    assert dict(aim[:2] for aim in sitter.hand.orders.aims) == {unit_id("Light"): 4013, unit_id("5 US a"): 4012}
    assert [aim.hex for aim in click(sitter, 4012).hand.orders.aims] == [4013]


def test_a_leader_clipped_to_a_counter_has_a_stud_of_his_own_and_answers_the_pointer(sit):
    field = Field().put("Light", 3605).put("7 US", 3607).post("Clarke", 3607)
    hand, clarke = acting(sit, field, "Clarke").hand, Token(post_id("Clarke"), leader=True)
    x, y = hand.layout.medallions(3607)[clarke]
    assert hand.pointed((x + 0.15, y)).token == clarke
    studs = next(mark for mark in hand.marks() if isinstance(mark, Ready)).places
    assert hand.layout.stud(clarke) in studs
    assert hand.layout.stud(Token(unit_id("7 US"))) not in studs


def test_those_who_advance_are_ticked_on_the_card(sit):
    field = Field().put("3 Art a", 3911).put("5 US a", 3912).post("Clarke", 3711).post("Garland", 3712)
    field.put("12-pdr a", 4012, N).attacking("Clarke", "Garland")
    field.shock(4012, ["3 Art a", "5 US a"], dice=[0, 0])
    match = Match(field.rules, 1, None, field.state)
    match.orders[US] = replace(match.orders[US], advance="ask")
    sitter = sit().open(Game(shipped(), match, {US: "human", MEXICANS: "human"}))
    sitter.press("3 Art a", "Go, facing: NE").settle()
    assert (unit(sitter, "3 Art a").hex, unit(sitter, "3 Art a").facing) == (4012, NE)
    assert unit(sitter, "5 US a").hex == 3912


def test_a_move_and_an_assault_show_the_fire_that_they_would_draw_and_give(sit):
    field = Field().put("5 US a", 3812).post("Clarke", 3611).put("11 Line a", 4012, S).attacking("Clarke")
    hand = click(sitter := acting(sit, field, "Clarke"), 3812).hand
    move, assault = (
        [(each.figure, each.rule) for each in blocks(hand.intent(place(sitter, here)).card, Factor)]
        for here in (3911, 4012)
    )
    assert move[1:] == [("56%", "CH-38"), ("36%", "CH-37")]
    assert assault[-1] == ("56%", "CH-38")


def test_a_charge_is_one_click_and_cannot_be_called_off(sit):
    field = Field().put("TulCrsr a", 4508, SW).post("Santa Anna", 4509).put("Light", 4505, SW)
    sitter = acting(sit, field.attacking("Santa Anna"), "Santa Anna")
    assert sitter.hand.intent(place(sitter, 4505)).card.footer == "Click to charge."
    assert click(sitter, 4505).hand.intent(place(sitter, 4505)).action is None
    assert "assault" in kinds(sitter.go_on())


def test_the_hex_that_a_charge_ends_in_can_be_chosen(sit):
    field = Field().put("TulCrsr a", 4508, SW).post("Santa Anna", 4509).put("Light", 4605).attacking("Santa Anna")
    sitter = click(acting(sit, field, "Santa Anna"), 4508).press("Charge 4605 from: 4606").settle()
    move = next(entry.command for entry in sitter.match.history if entry.command.kind == "move")
    assert (move.path[-1].hex, move.charge) == (4606, 4605)


def test_the_hussars_halt_on_the_side_of_santa_anna_that_is_chosen(sit):
    sitter = acting(sit, Field().put("Hussars", 4411).post("Santa Anna", 4511), "Santa Anna")
    click(click(sitter, 4511).press("W"), 4611)
    assert unit(sitter, "Hussars").hex == 4610


def test_the_order_of_several_shocks_is_the_players(sit):
    field = Field().put("5 US a", 3911).put("8 US a", 3913).post("Clarke", 3812).attacking("Clarke")
    sitter = acting(sit, field.put("San Pat", 4011).put("11 Line a", 4013), "Clarke")
    sitter.hand.amend(own_fire="hold", arrivals="wait")
    click(click(sitter.go_on(), 4011), 4013).go_on()
    click(sitter, 4013).go_on()
    assert [event.facts["hex"] for event in sitter.match.events if event.kind == "assault"] == [4013, 4011]


def test_the_general_can_be_left_to_finish_an_activation_and_no_more(sit):
    sitter = sit().begin("churubusco", mexicans="recruit").go_on().go_on().go_on()
    spell = sitter.hand.spell
    sitter.press("Advise me").settle().press("Let him finish").settle()
    assert sitter.hand.spell != spell
    assert not sitter.session.counsel.open
    assert not sitter.cut_short
