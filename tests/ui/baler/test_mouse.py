"""Baler through the real input handlers."""

import math
from dataclasses import astuple
from itertools import combinations

import pytest

from game.engine.commands import Done
from game.engine.match import Match
from game.engine.steps import Step
from game.rules.baler import victory
from game.rules.baler.scene import scene_of
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH
from game.storage.games import Game
from game.ui.baler.marks import Badge
from game.ui.blocks import Factor, Odds
from game.ui.fronts import front_for
from game.ui.paint.ground import Ground
from tests.rules.baler.field import (
    AGUILAR,
    BIENEVIDOS,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    MASS,
    OPEN,
    SCHOOL,
    SECTION,
    SENTRY,
    STATION,
    TIGRES,
    E,
    Field,
    N,
    S,
    W,
    at,
    move,
    shipped,
)
from tests.ui.sitter import LARGE, SMALL


def playing(sit, field, side, *steps, size=SMALL):
    """One person, against a recruit who has nothing to do unless later steps are given."""
    if steps:
        field.state.stack = [Step("end_turn"), *map(Step, reversed(steps))]
    players = {each: "human" if each == side else "recruit" for each in SIDES}
    return sit(size).open(Game(shipped(), Match(field.rules, 1, None, field.state), players))


def click(sitter, *place):
    sitter.click(sitter.pixel(place if len(place) == 2 else sitter.hand.layout.centres[place[0]]))
    return sitter.settle()


def state(sitter):
    return sitter.match.snapshot().state


def raid():
    return Field(turn=1, alarm=0).hide(HQ, COMANDANCIA, asleep=True)


def test_an_order_and_its_facing_are_given_with_the_mouse_and_wait_for_the_gold_button(sit):
    sitter = playing(sit, raid().hide(LIBERTADS, (4, 19), E, MASS), INSURRECTOS, "movement")
    click(click(sitter, LIBERTADS), 7, 19).press("Open order")
    sitter.drag(sitter.pixel((11, 19)), sitter.pixel((7, 26)))
    assert state(sitter).pieces[LIBERTADS].at == at(4, 19)
    band = state(sitter.settle().go_on()).pieces[LIBERTADS]
    assert (band.at, band.facing, band.formation) == (at(7, 19), S, OPEN)


def test_an_ordinary_turn_takes_few_clicks(sit):
    sitter = sit().begin("baler", spanish="recruit").go_on()
    sitter.clicks = 0
    before = {piece.id: piece.at for piece in sitter.hand.view.pieces_of(INSURRECTOS)}
    for corner, opposite, goal in (((0.5, 5), (8, 44), (20, 24)), ((64, 5), (71.5, 44), (53, 23))):
        sitter.drag(sitter.pixel(corner), sitter.pixel(opposite))
        click(sitter, *goal)
    sitter.go_on()
    assert (sitter.match.turn, sitter.clicks) == (2, 5)
    assert all(piece.at != before[piece.id] for piece in state(sitter).pieces_of(INSURRECTOS))


def test_the_chance_of_being_spotted_is_shown_before_the_move(sit):
    field = raid().put(SENTRY, (30, 24), W).hide(LIBERTADS, (25, 17), S)
    sitter = click(playing(sit, field, INSURRECTOS, "movement"), LIBERTADS)
    odds = next(block for block in sitter.hand.intent((25, 30)).card.blocks if isinstance(block, Odds))
    assert (odds.of, odds.chance) == ("to be spotted", 0.6)


def test_a_click_on_a_held_building_storms_it(sit):
    sitter = playing(sit, raid().hide(LIBERTADS, (45, 23.5), E, MASS), INSURRECTOS, "movement")
    click(click(sitter, LIBERTADS), 55, 21).go_on()
    assert any("charges home" in event.text for event in sitter.match.events)


def test_a_dummy_dragged_on_to_a_unit_shadows_it(sit):
    sitter = playing(sit, raid().hide(LIBERTADS, (4, 19)).hide(FEINT, (4, 34)), INSURRECTOS, "movement")
    sitter.drag(sitter.pixel((4, 34)), sitter.pixel((4, 19)))
    assert sitter.match.orders[INSURRECTOS].errand(FEINT).task == "shadow"


def test_blind_fire_is_reached_by_asking_for_the_fire_phase(sit):
    field = raid().hide(LIBERTADS, (44, 28), S).hide(DECOY, SCHOOL)
    sitter = playing(sit, field, INSURRECTOS, "movement", "fire_phase").press("Ask me in every fire phase").go_on()
    assert sitter.hand.main().label == "Hold fire"
    click(click(sitter, LIBERTADS), 41, 39).go_on()
    assert any("shots at the school" in event.text for event in sitter.match.events)


def test_a_roof_lifts_over_ones_own_men_and_not_over_the_enemys_markers(sit):
    field = raid().hide(TIGRES, SCHOOL)
    front = playing(sit, field, INSURRECTOS, "movement").play.front
    scenes = field.rules.scenes(field.state)
    lifted = {
        side: [field.town.buildings[each].name for each in front.layout(scenes[side]).lifted] for side in SIDES
    }
    assert lifted == {SPANISH: [COMANDANCIA], INSURRECTOS: [SCHOOL]}


def test_in_the_set_up_the_real_sentry_changes_places_with_a_dummy(sit):
    sitter = sit().begin("baler", insurrectos="recruit")
    view = sitter.hand.view
    real = view.piece_of(view.terms.sentry)
    dummy = next(each for each in view.pieces.values() if each.kind is real.kind and not each.real)
    sitter.drag(*(sitter.pixel(sitter.hand.layout.centres[each.id]) for each in (real, dummy)))
    assert sitter.hand.view.piece_of(view.terms.sentry).at == dummy.at
    click(sitter.settle(), 10, 10)
    assert sitter.session.notice.rule == "BA-9"


def test_hot_seat_hands_over_once_a_phase_however_the_cards_fall(sit):
    field = Field().hide(HQ, (40, 18), N).hide(DECOY, (30, 18)).hide(LIBERTADS, (4, 19)).hide(FEINT, (4, 34))
    field.state.stack = [Step("end_turn"), Step("fire_phase"), Step("movement")]
    sitter = sit().open(Game(shipped(), Match(field.rules, 1, None, field.state), dict.fromkeys(SIDES, "human")))
    hand_overs = 0
    while sitter.match.turn == 3:
        hand_overs += bool(sitter.session.handing_to)
        if sitter.hand:
            click(click(sitter, sitter.hand.view.in_roster_order(sitter.hand.side)[0].id), 26, 9)
        sitter.go_on()
    assert hand_overs == 2


def test_undo_takes_back_orders_and_loads_in_turn_but_nothing_once_a_card_is_played(sit):
    sitter = click(playing(sit, raid().hide(LIBERTADS, (4, 19), E), INSURRECTOS, "movement"), LIBERTADS)
    click(click(sitter, 14, 19).press("Rifles").settle(), 14, 9)

    def standing():
        errand = sitter.hand.orders.errand(LIBERTADS)
        return errand and errand.to, sitter.hand.view.units[sitter.hand.pieces[0].unit].rifles_first

    assert standing() == (at(14, 9), True)
    for before in ((at(14, 19), True), (at(14, 19), False), (None, False)):
        sitter.press("Undo").settle()
        assert standing() == before
    assert not sitter.session.can_undo
    assert not click(sitter, 14, 19).press("Move now").settle().session.can_undo


def test_a_long_march_says_how_many_turns_it_takes_and_who_may_see_its_far_end(sit):
    field = raid().put(SENTRY, (33, 19), W).hide(LIBERTADS, (3, 19), E)
    odds, *rest = click(playing(sit, field, INSURRECTOS, "movement"), LIBERTADS).hand.intent((28, 19)).card.blocks
    assert odds.chance == 0.6
    assert rest[1:] == [Factor("3", 'turns or so to cover 25": 3D6', "BA-15")]


def crowd():
    field = Field().put(SECTION, STATION, asleep=True).put(GUARD, STATION, asleep=True).put(SENTRY, (27, 26))
    return field.put(LIBERTADS, (25.5, 23), W, MASS).put(TIGRES, (25.5, 23), W, MASS).hide(AGUILAR, (25, 28))


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_in_a_crowd_no_label_covers_another_or_any_man(sit, size):
    sitter = playing(sit, crowd().moving(INSURRECTOS), INSURRECTOS, size=size)
    boxes = [label.box for label in sitter.play.front.labels.shown]
    men = [man for unit in sitter.hand.layout.men.values() for man in unit]
    assert len(boxes) == 6
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    assert not any(box.collidepoint(man) for box in boxes for man in men)


def test_pieces_on_one_spot_can_each_be_picked(sit):
    field = crowd().hide(FEINT, (4, 19)).hide(FEINT + 1, (4, 19)).moving(INSURRECTOS)
    sitter = playing(sit, field, INSURRECTOS)
    places = {label.piece: label.box.center for label in sitter.play.front.labels.shown}
    for piece in (LIBERTADS, TIGRES, FEINT, FEINT + 1):
        assert click(sitter, *places.get(piece, [piece])).hand.chosen == (piece,)


def test_the_prompt_says_who_has_been_spotted_when_that_stops_the_cards(sit):
    field = Field(alarm=0).hide(HQ, COMANDANCIA, asleep=True).hide(LIBERTADS, (45, 23.5), E, MASS)
    sitter = playing(sit, field.hide(FEINT, (4, 19)), INSURRECTOS, "movement")
    assert click(click(sitter, LIBERTADS), 55, 21).go_on().hand.prompt.startswith("Headquarters is now face up")


@pytest.mark.parametrize(
    ("x", "hidden", "players", "asked"),
    [
        (30, False, "recruit", True),
        (4, False, "recruit", False),
        (4, True, "recruit", False),
        (4, True, "human", True),
        (4, False, "human", False),
    ],
)
def test_a_side_with_no_shot_is_not_asked_to_fire_unless_that_would_tell_a_secret(sit, x, hidden, players, asked):
    field = Field().put(SENTRY, (36, 19), E).put(LIBERTADS, (x, 19), E, up=not hidden).hide(FEINT, (4, 34))
    for band in (TIGRES, AGUILAR, BIENEVIDOS):
        field.mark(band, shown=True, gone=True)
    match = Match(field.rules, 1, None, field.firing(INSURRECTOS).state)
    sitter = sit()
    sitter.show(Game(shipped(), match, {SPANISH: players, INSURRECTOS: "human"}))
    hand = sitter.session.hands[INSURRECTOS]
    hand.refresh(match.view(INSURRECTOS))
    assert hand.asks() is asked


def test_at_the_end_the_map_and_the_log_hold_the_whole_truth(sit):
    field = Field(turn=12).hide(HQ, COMANDANCIA).hide(DECOY, SCHOOL).hide(LIBERTADS, (4, 19)).moving(INSURRECTOS)
    field.state.stack[0] = Step("end_turn")
    match = Match(field.rules, 1, None, field.state)
    for command in (move(LIBERTADS, (6, 19)), *[Done()] * 2):
        if match.decisions:
            match.play(INSURRECTOS, command)
    sitter = sit().open(Game(shipped(), match, {SPANISH: "human", INSURRECTOS: "recruit"}))
    moves = [event.text for event in sitter.session.playback.log if event.kind == "move"]
    assert moves == ["The Libertads band moves to B1"]
    assert LIBERTADS in sitter.play.front.layout(sitter.session.playback.moment.scene).men


def test_the_strength_of_a_marker_off_the_screen_is_not_given(sit):
    sitter = playing(sit, raid().put(LIBERTADS, (4, 19)), INSURRECTOS, "movement")
    presences = sitter.play.front.presences(sitter.match.scene(INSURRECTOS))
    assert [(each.side, each.counted) for each in presences] == [(1, True), (0, False)]


def test_the_wait_for_the_night_to_be_painted_is_dark():
    ground = Ground(front_for(shipped()).artwork(), None)
    assert sum(ground.blank) < 200
    ground.close()


def test_a_click_on_an_enemys_label_attacks_him_whatever_lies_under_it(sit):
    sitter = click(playing(sit, crowd().moving(INSURRECTOS), INSURRECTOS), AGUILAR)
    places = {label.piece: label.box.center for label in sitter.play.front.labels.shown}
    for enemy, task in ((SECTION, "storm"), (GUARD, "storm"), (SENTRY, "charge")):
        assert click(sitter, *places[enemy]).hand.orders.errand(AGUILAR).task == task


def test_a_side_that_has_seen_nobody_is_not_credited_with_the_town(sit):
    field = Field().hide(HQ, COMANDANCIA).hide(LIBERTADS, STATION).moving(INSURRECTOS)
    sitter = playing(sit, field, INSURRECTOS)
    _, bars = sitter.play.front.forces(sitter.match.scene(INSURRECTOS))
    assert [(bar.name, bar.words) for bar in bars[2:]] == [("Their points", "about 10"), ("Your points", "about 5")]


def test_at_the_end_no_estimate_stands_beside_the_verdict_and_no_empty_bonus_in_it():
    field, front = crowd(), front_for(shipped())
    field.state.stack, field.state.phase = [], "over"
    standing, bars = front.forces(scene_of(field.state, SPANISH))
    assert (standing, len(bars)) == ("the raid is over", 2)
    assert "Keeping the town" not in victory.score(field.state, SPANISH)


def test_a_charge_is_headed_by_the_chance_that_all_its_steps_succeed(sit):
    field = Field().put(SENTRY, (30, 20), E).put(TIGRES, (34, 20), W, MASS).moving(SPANISH)
    sitter = click(playing(sit, field, SPANISH), SENTRY)
    whole, *rest = sitter.hand.intent((34, 20)).card.blocks
    assert [astuple(step)[0] for step in rest[:3]] == ["50%", "100%", "33%"]
    assert whole.chance == pytest.approx(1 / 6)
    assert "1 man against 15" in str(rest)


def test_bands_on_one_spot_show_every_man_and_a_badge_covers_no_name(sit):
    sitter = playing(sit, crowd().moving(INSURRECTOS), INSURRECTOS)
    men, labels = sitter.hand.layout.men, sitter.play.front.labels
    assert min(math.dist(one, other) for one in men[LIBERTADS] for other in men[TIGRES]) > 0.79
    names = [label.box for label in labels.shown]
    for name in names:
        assert (
            Badge(labels, name.center, "3.9 hits").box(sitter.app.brush(), sitter.play.camera).collidelist(names)
            < 0
        )
