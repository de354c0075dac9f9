"""The player is told what an order will come to, and shown what he is asked about."""

from itertools import product

import pytest

from game.rules.alamo import naming
from game.rules.alamo.scene import scenes
from game.ui.alamo import summary
from game.ui.alamo.annals import AlamoAnnals
from game.ui.alamo.layout import Layout
from game.ui.alamo.pieces import count_box
from game.ui.alamo.shooting import Losses
from game.ui.blocks import Row, Words
from game.ui.play.marks import Target
from tests.conformance.cases import SHIPPED
from tests.rules.alamo.field import SOUTH, Field, at
from tests.ui.alamo.scenes import column, given, intent_at, opened, spot


def words(card):
    return " ".join(block.text for block in card.blocks if isinstance(block, Words))


def two_for_the_breach():
    field = Field()
    field.texan(25, 9)
    field.column(11.5, -9)
    field.column(5, -10)
    return field.mexican_move(11)


def test_a_column_with_no_room_at_the_breach_is_announced_on_the_card_and_before_its_ladder(sit):
    sitter = opened(sit(), two_for_the_breach())
    sitter.click(column(sitter, 0))
    assert "is full" not in words(intent_at(sitter, spot(sitter, 11.5, 0)).card)
    sitter.hand.cancel()
    sitter.frame()
    sitter.press("North group")
    full = "The breach is full: until there is room, north column 2 will climb"
    assert full in words(intent_at(sitter, spot(sitter, 11.5, 0)).card)
    assert "more turn" not in words(intent_at(sitter, spot(sitter, 11.5, 0)).card)
    sitter.click(spot(sitter, 11.5, 0))
    assert full in " ".join(sitter.settle().hand.undone())
    sitter.click(column(sitter, 1))
    assert full in words(sitter.hand.card())
    assert "up by ladder one man at a time" in words(intent_at(sitter, spot(sitter, 8, 12)).card)


def test_a_click_behind_a_wall_means_go_there_and_a_march_is_told_in_turns(sit):
    field = Field()
    field.texan(8, 20)
    field.column(5, -28)
    sitter = opened(sit(), field.mexican_move(3))
    sitter.click(column(sitter, 0))
    assert intent_at(sitter, spot(sitter, 5, 1.3)).card.title.startswith("By the nearest way in")
    assault = intent_at(sitter, spot(sitter, 5, 0.2)).card
    assert assault.title == "Assault the wall, by ladder"
    assert "It arrives in about 3 more turns." in words(assault)


def test_the_first_wave_is_awaited_before_the_garrison_deploys():
    state = Field(wave=0).state
    bar = summary.forces(Layout(state.terms, scenes(state)["texans"]))[1][1]
    assert (bar.name, bar.words) == ("Wave 1", "336 to come")


def threatened_gun():
    field = Field()
    field.texan(1.9, 29)
    field.texan(8, 12)
    field.mexicans(*((0.8 + n % 2 * 0.8, 26.4 + n // 2 * 0.8) for n in range(4)))
    return field.texan_move(6)


def test_a_gun_in_peril_is_ringed_until_it_is_spiked(sit):
    sitter = opened(sit(), threatened_gun())
    (ring,) = [mark for mark in sitter.hand.marks() if isinstance(mark, Target)]
    assert "only when its crew leaves" in sitter.hand.undone()[0]
    sitter.click(sitter.pixel(ring.centre))
    sitter.press(f"Spike {sitter.hand.terms.gun_name(sitter.hand.chosen.gun)}").settle()
    assert not any(isinstance(mark, Target) for mark in sitter.hand.marks())


def test_both_cards_of_the_garrison_count_alike(sit):
    hand = opened(sit(), threatened_gun()).hand
    own, overview = (
        [(row.left, row.right) for row in card.blocks if isinstance(row, Row)]
        for card in (hand.card(), summary.overview(hand.layout))
    )
    assert own == overview
    assert len(own) > 1


def test_a_texan_moves_with_the_fort_framed_and_may_not_be_sent_out_of_it(sit):
    field = Field()
    man = field.texan(8, 20)
    field.column(5, -28)
    field.column(5, 58, group=SOUTH)
    sitter = opened(sit(), field.texan_move(6))
    assert sitter.play.camera.seen.h < 50
    sitter.click(spot(sitter, 8, 20))
    sitter.click(spot(sitter, -4, 20))
    assert (sitter.session.notice.text, sitter.hand.chosen.men) == ("The Texans never leave the fort.", (man,))
    assert sitter.play.front.action(scenes(field.mexican_move(6).state)["texans"]).h > 90


def test_an_expected_loss_covers_no_strength(sit):
    field = Field()
    field.texan(5, 0.75)
    for y in (-6, -13.5):
        field.column(5, y)
    field.column(5, 58, group=SOUTH)
    sitter = opened(sit(), field.begin("fire"))
    brush, camera, layout = sitter.app.brush(), sitter.play.camera, sitter.hand.layout
    figures = Losses(layout, {0: "-11", 1: "-7"}).boxes(brush, camera).values()
    badges = [count_box(brush, camera, layout, unit) for unit in layout.units.values()]
    assert not any(figure.colliderect(badge) for figure, badge in product(figures, badges))


def test_a_last_man_on_a_ladder_is_listed_and_needs_no_orders(sit):
    field = Field()
    field.texan(8, 20)
    field.climber(5, 0, men=0)
    sitter = opened(sit(), field.mexican_move(7))
    assert sitter.hand.quiet()
    assert sitter.hand.prompt.startswith("Your last man is on his ladder")
    assert field.logged("allowance")[0].text == "The last Mexican unit rolls 3 dice, and may move 7 inches."
    assert sitter.press("North group").hand.chosen.units == (0,)


def test_the_men_who_are_not_sharpshooters_are_named():
    field = Field()
    men = field.texan(8, 12, "Travis"), *field.texans((8, 14), (8, 16))
    assert naming.any_of(field.state, men) == "a rifleman or Travis"


def test_a_column_forms_up_in_sight_and_only_in_its_own_quarter(sit):
    sitter = sit().begin("alamo", texans="recruit").press("North").settle()
    camera, layout = sitter.play.camera, sitter.hand.layout
    camera.reset()
    brush = sitter.app.brush()
    assert all(
        brush.units(camera.area).contains(count_box(brush, camera, layout, u)) for u in layout.units.values()
    )
    sitter.click(column(sitter, 9))
    sitter.click(spot(sitter, 5, 50))
    assert "must start in the west quarter" in sitter.session.notice.text
    assert given(sitter, "form_up") == []
    assert "nearest free place" in words(intent_at(sitter, spot(sitter, -20, 0)).card)
    sitter.click(spot(sitter, -30, 1))
    assert sitter.settle().hand.view.units[9].head == pytest.approx(at(-30, 1), abs=40)


def test_the_chart_of_the_waves_falls_to_nothing_when_one_is_spent():
    games = next(case for case in SHIPPED if case.name == "alamo").quick.finished
    match, turn = next((m, e.turn) for m in games for e in m.events if e.kind == "wave_ends" and e.turn < m.turn)
    (series,) = AlamoAnnals(match).charts()[1].series
    ends = {start.state.turn - 1: series.read(start.state) for start in match.turn_starts}
    assert ends[turn] == 0 < ends[turn - 1]
