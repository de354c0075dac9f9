"""The Silver Train through the real input handlers."""

import math
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.ai import levels
from game.engine.commands import Done
from game.rules.silver_train import setup
from game.rules.silver_train.commands import Give
from game.rules.silver_train.orders.carrying_out import sealing
from game.rules.silver_train.orders.standing import Errand, Orders, Task
from game.rules.silver_train.state import NOBODY, RAIDERS, SIDES, SPANISH, Aim, Fate
from game.storage.games import Game
from game.ui.blocks import Factor, Odds, Row, Words
from game.ui.play.marks import Arrow, Pill
from game.ui.screens.closing import Closing
from game.ui.silver_train import film
from game.ui.silver_train.marks import Ghosts, LostGround
from tests.rules.silver_train.field import LINE, RIVER, ROAD, Field, N, at, move, raiders, shipped, spanish, string


def stands_still(question):
    return Done(), {}


def game_of(field, players, **dice):
    match = field.start(**dice)
    if hasattr(field, "last_spaniard"):
        match.orders[SPANISH] = Orders((Errand(field.last_spaniard, Task.LIE_LOW),))
    return Game(replace(shipped(), rules=field.rules), match, players)


@pytest.fixture
def playing(sit, monkeypatch):
    """One person, against an enemy who gives no orders."""
    monkeypatch.setitem(levels.PLAYERS, "silver-train", {"still": stands_still})

    def playing(field, side, **dice):
        players = {each: "human" if each == side else "still" for each in SIDES}
        return sit().open(game_of(field, players, **dice))

    return playing


def click(sitter, x, y, *, shift=False):
    pygame.key.set_mods(pygame.KMOD_SHIFT if shift else 0)
    sitter.play.camera.pan(0, 0)
    sitter.play.camera.look_at((x, y))
    sitter.click(sitter.pixel((x, y)))
    pygame.key.set_mods(0)
    return sitter


def hover(sitter, x, y):
    return sitter.hand.intent((x, y))


def words(card):
    return " ".join(block.text for block in card.blocks if isinstance(block, Words))


def rows(sitter):
    return [block.right for block in sitter.hand.card().blocks if isinstance(block, Row)]


def marks(sitter, kind):
    return [mark for mark in sitter.hand.marks() if isinstance(mark, kind)]


def state(sitter):
    return sitter.match.snapshot().state


def seal(sitter):
    return sitter.press("One turn" if sitter.find("One turn") else "Seal orders").settle()


def test_the_spanish_split_and_reorder_their_column(sit):
    sitter = sit().begin("silver-train", spanish="human", raiders="recruit")
    sitter.press("Royal road", "Horse", "Earlier")
    assert [sitter.match.rules.terms.name(g) for g, _ in setup.column(state(sitter))[-3:-1]] == [
        "Horse",
        "Rearguard",
    ]
    sitter.hand.cancel()
    click(sitter, -1, 14)
    scouts = sitter.hand.chosen[0]
    click(sitter, 8, 33)
    assert {trail for group, trail in setup.column(state(sitter)) if group == scouts} == {RIVER}
    assert {trail for group, trail in setup.column(state(sitter)) if group != scouts} == {ROAD}
    sitter.press("Undo")
    assert {trail for _, trail in setup.column(state(sitter))} == {ROAD}


def test_raiders_dropped_by_a_trail_form_line_facing_it_and_none_may_stand_on_it(sit):
    sitter = sit().begin("silver-train", spanish="recruit", raiders="human")
    sitter.drag(sitter.pixel((51, 20)), sitter.pixel((32, 18)))
    (french,), before = sitter.hand.chosen, state(sitter)
    assert (before.groups[french].formation, before.groups[french].facing in (N, 1, 23)) == (LINE, True)
    assert sitter.hand.errands([french])[0].task is Task.AMBUSH
    click(sitter, 32, 13)
    assert sitter.session.notice.rule == "ST-4"
    assert state(sitter) == before


@pytest.mark.parametrize("trail", ["Royal road", "River trail"])
def test_one_button_lays_the_whole_ambush_along_a_trail(sit, trail):
    sitter = sit().begin("silver-train", spanish="recruit", raiders="human").press(trail)
    way = next(each for each in sitter.match.rules.terms.forest.majors if each.title == trail)
    assert all(200 < way.gap(man.at) < 500 for man in state(sitter).men(RAIDERS))


def test_march_on_passes_quiet_turns_and_stops_when_the_enemy_is_sighted(playing):
    field = Field(foot=spanish("musketeer", (2, 12), (2, 13)), foe=raiders("spearman", (60, 12)))
    sitter = playing(field, SPANISH).press("March on").settle()
    assert sitter.match.turn == 6, "three turns of twelve inches bring him within twenty-four"
    assert sitter.hand.main().label == "Seal orders"


def test_an_ambush_waits_by_itself_and_springs_when_a_mule_is_in_range(sit, monkeypatch):
    def marches(question):
        return (Done() if question.view.orders else sealing(question.view, SPANISH, Orders())[0]), {}

    monkeypatch.setitem(levels.PLAYERS, "silver-train", {"marches": marches})
    field = Field(train=string(4, 12), band=raiders("musketeer", (40, 17), hidden=True), alone=True)
    sitter = click(sit().open(game_of(field, {SPANISH: "marches", RAIDERS: "human"})), 40, 17).press("Ambush")
    sitter.press("Wait for them").settle()
    assert (sitter.match.turn, sitter.match.view(RAIDERS).knows[RAIDERS].heard != ()) == (5, True), "bells stop it"
    sitter.press("Wait for them").settle()
    assert [event.turn for event in sitter.match.events if event.kind == "fire"] == [5]


def test_hot_seat_never_passes_a_turn_by_unasked(sit):
    sitter = sit().open(game_of(Field(foot=spanish("musketeer", (2, 12))), dict.fromkeys(SIDES, "human")))
    assert sitter.press("Take command").hand.main().label == "Seal orders"
    assert not sitter.find("Go on")


def test_men_creeping_into_ambush_stop_once_their_quarry_is_in_range(playing):
    field = Field(train=string(24, 12), band=raiders("bowman", (22, 24), hidden=True))
    sitter = click(click(playing(field, RAIDERS), 22, 24), 22, 16)
    assert sitter.hand.errands([field.band])[0][1:3] == (Task.AMBUSH, (at(22, 16),))
    assert seal(sitter).hand.errands([field.band])[0].path == ()


def test_orders_are_arrows_and_ghosts_that_change_freely_and_come_true(playing):
    field = Field(band=raiders("bowman", (20, 24), (21, 24), hidden=True))
    sitter = click(click(playing(field, RAIDERS), 20, 24), 30, 24)
    click(sitter, 10, 24)
    assert not sitter.match.history[1:], "nothing is played until the orders are sealed"
    assert [arrow.points[-1] for arrow in marks(sitter, Arrow)] == [(10, 24), pytest.approx((14.5, 24))]
    foreseen = [man.at for ghosts in marks(sitter, Ghosts) for man in ghosts.figures]
    assert [man.at for man in state(seal(sitter)).members(field.band)] == foreseen
    assert state(seal(sitter)).members(field.band)[0].x == pytest.approx(1000, abs=60), "the order carries over"
    assert not marks(sitter, Arrow)


def test_shift_adds_to_a_path_and_the_knob_sets_the_facing_at_its_end(playing):
    field = Field(band=raiders("bowman", (20, 24), hidden=True))
    sitter = click(click(click(playing(field, RAIDERS), 20, 24), 22, 24), 22, 26, shift=True)
    assert sitter.hand.errands([field.band])[0].path == (at(22, 24), at(22, 26))
    sitter.hand.grab((22, 28.5))
    assert sitter.hand.intent((22, 20), dragging=True).marks[-1].knob == (22, 23.5)
    sitter.drag(sitter.pixel((22, 28.5)), sitter.pixel((22, 20)))
    after = state(seal(sitter))
    assert (after.figures[field.band].at, after.groups[field.band].facing) == (at(22, 26), N)


def test_lost_ground_is_shown_for_men_with_no_guide(playing):
    field = Field(foot=spanish("musketeer", (20, 12)), scouts=spanish("scout", (30, 12)))
    sitter = click(playing(field, SPANISH), 20, 12)
    intent = hover(sitter, 20, 24)
    assert marks(sitter, LostGround)
    assert "get lost" in words(intent.card)
    assert [mark.centre for mark in intent.marks if isinstance(mark, Pill)] == [(20, 20)]
    click(sitter, 30, 12)
    assert not marks(sitter, LostGround)
    assert "lost" not in words(hover(sitter, 30, 24).card)


def test_the_card_gives_a_volleys_odds_and_a_click_fires_it(playing):
    line = [(20 + n, 17) for n in range(4)]
    field = Field(shot=raiders("musketeer", *line, formation=LINE, facing=N), foot=spanish("swordsman", (21, 12)))
    sitter = click(playing(field, RAIDERS, raiders_fire=[1, 9, 9, 9, 3]), 20, 17)
    card = hover(sitter, 21, 12).card
    assert [block.chance for block in card.blocks if isinstance(block, Odds)] == [15 / 16]
    assert any("87%" in block.reason for block in card.blocks if isinstance(block, Factor)), "1 - 0.6 ** 4"
    assert state(seal(click(sitter, 21, 12))).figures[field.foot].fate is Fate.DEAD


def test_men_with_no_shot_are_told_why_and_charge(playing):
    field = Field(shot=raiders("musketeer", (20, 14)), foot=spanish("swordsman", (20, 10)))
    sitter = click(playing(field, RAIDERS), 20, 14)
    card = hover(sitter, 20, 10).card
    assert card.title == "Charge"
    assert "across the royal road" in words(card)
    seal(click(sitter, 20, 10))
    assert any(event.kind == "melee" for event in sitter.match.events)


def test_men_with_a_shot_can_be_told_to_charge_with_the_mouse_alone(playing):
    field = Field(
        shot=raiders("musketeer", (20, 16), facing=N),
        close=spanish("swordsman", (20, 12)),
        far=spanish("swordsman", (23, 12)),
    )
    sitter = click(click(playing(field, RAIDERS), 20, 16).press("Charge"), 23, 12)
    errand = sitter.hand.errands([field.shot])[0]
    assert (errand.task, errand.target) == (Task.CHARGE, field.far)


def test_a_volley_that_may_kill_mules_says_so(playing):
    field = Field(shot=raiders("musketeer", (20, 16), facing=N), train=string(21, 12))
    assert "Mules there may be hit" in words(hover(click(playing(field, RAIDERS), 20, 16), 19.5, 12).card)


def test_men_piled_on_one_spot_are_drawn_apart_and_the_rest_where_they_stand(playing):
    field = Field(mob=raiders("seaman", *[(20, 13)] * 9), foot=spanish("swordsman", (20, 12)))
    layout = playing(field, RAIDERS).hand.layout
    places = [layout.place(man.at) for man in layout.bands[field.mob]]
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 0.45
    assert layout.figures[field.foot].at == at(20, 12)
    assert layout.figure_at(places[3]) == field.figure(field.mob + 3)


def test_bows_name_a_kind_of_target_or_one_figure(playing):
    field = Field(bows=raiders("bowman", (20, 17)), foot=spanish("ensign swordsman", (20, 12), (19, 12)))
    sitter = click(playing(field, RAIDERS), 20, 17).press("Bows pick: Rider")
    assert sitter.hand.errands([field.bows])[0].aim is Aim.RIDER
    seal(click(sitter.press("Bows pick: This one…"), 19, 12))
    assert [event.facts["mark"] for event in sitter.match.events if event.kind == "fire"] == [field.foot + 1]


def test_men_are_detached_by_clicking_them_and_taken_in_again(playing):
    field = Field(foot=spanish("musketeer", (20, 12), (20, 13), (19, 12)))
    sitter = click(click(playing(field, SPANISH), 20, 12).press("Detach…"), 19, 12).press("Detach 1 man")
    assert [man.id for man in state(sitter).members(sitter.hand.chosen[0])] == [field.foot + 2]
    click(sitter, 20, 13).press("Merge with: foot, party C")
    assert len(state(sitter).members(field.foot)) == 3


def test_a_leader_slows_his_pace_or_lets_go(playing):
    field = Field(train=string(20, 12))
    sitter = click(playing(field, SPANISH), 20, 12).press("Pace: Slower", "Inches a turn, at most -1")
    assert state(seal(sitter)).figures[field.train].at == at(25, 12)
    click(sitter, 25, 12).press("Let go")
    assert {load.holder for load in state(sitter).loads()} == {NOBODY}


def test_raiders_seize_loose_mules_and_make_off_with_them(playing):
    field = Field(band=raiders("bowman", (20, 17), (21, 17)), loose=((20, 12), (21.5, 12)))
    sitter = seal(click(playing(field, RAIDERS), 20, 17).press("Seize"))
    assert (rows(sitter)[0], sitter.hand.prompt) == ("2 loads, making off", "Your men are on their way.")
    sitter.press("All: Make off")
    for _ in range(3):
        seal(sitter)
    assert [state(sitter).figures[load].fate for load in field.loads[:2]] == [Fate.CARRIED_OFF] * 2


def test_a_click_at_the_end_of_a_trail_takes_the_silver_off_and_ends_the_game(playing):
    field = Field(train=string(66, 12), foe=raiders("bowman", (30, 24), hidden=True), alone=True)
    sitter = click(playing(field, SPANISH), 66, 12)
    assert hover(sitter, 71.5, 12.5).card.title == "Leave the table"
    seal(click(sitter, 71.5, 12.5))
    assert isinstance(sitter.top, Closing)
    assert sitter.match.result.winner == SPANISH


def test_both_sides_are_seen_to_move_at_once(sit):
    field = Field(foot=spanish("swordsman", (20, 12)), band=raiders("spearman", (40, 12)))
    sitter = sit().open(game_of(field, dict.fromkeys(SIDES, "human")))
    sitter.press("Take command", "Seal orders").settle().press("Take command")
    click(click(sitter, 40, 12), 52, 12).press("Seal orders")
    playback, front = sitter.session.playback, sitter.play.front
    while not playback.moment.event or playback.moment.event.kind != "move":
        playback.advance(10)
    moment = playback.moment
    still = film.still(front.layout(moment.before), front.layout(moment.after), moment.event.facts["tracks"], 0.5)
    assert {man.at for man in still.seen} >= {at(26, 12), at(46, 12)}


def test_hits_are_seen_to_be_counted_off_along_the_column(playing):
    column = spanish("swordsman", *((24 - n, 12) for n in range(5)))
    field = Field(shot=raiders("musketeer", (22, 17), (23, 17), formation=LINE, facing=N), foot=column)
    sitter = click(click(playing(field, RAIDERS, raiders_fire=[1, 1, 3]), 22, 17), 22, 12).press("Seal orders")
    while not (event := sitter.session.playback.moment.event) or event.kind != "count":
        sitter.frame(seconds=1)
    moment, struck = sitter.session.playback.moment, []
    for progress in (0.45, 0.67, 0.95):
        sitter.session.playback.moment = replace(moment, progress=progress)
        sitter.app.draw()
        patches = [pygame.Rect(0, 0, 12, 12).move_to(center=sitter.pixel((24 - n, 12))) for n in range(5)]
        tones = [pygame.transform.average_color(sitter.app.surface, patch) for patch in patches]
        struck.append([number for number, (red, green, *_) in enumerate(tones, 1) if red - green > 70])
    assert struck == [[], [3], [3, 4]]


def test_advice_is_drawn_as_arrows_and_ghosts_and_one_click_seals_it(playing, monkeypatch):
    field = Field(band=raiders("bowman", (20, 24), hidden=True))

    def general(question):
        return (Done() if question.view.orders else Give((move(field.band, (24, 24)),))), {}

    monkeypatch.setitem(levels.PLAYERS["silver-train"], "general", general)
    sitter = click(click(playing(field, RAIDERS), 20, 24), 5, 24).press("Advise me").settle()
    assert [mark.points[-1] for mark in sitter.session.counsel.marks if isinstance(mark, Arrow)] == [(24, 24)]
    assert state(sitter.press("Take the advice").settle()).figures[field.band].at == at(24, 24)
    assert not marks(sitter, Arrow), "the old path is forgotten"
