"""Baler through the real input handlers."""

from game.engine.match import Match
from game.engine.steps import Step
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH
from game.storage.games import Game
from game.ui.blocks import Odds
from tests.rules.baler.field import (
    COMANDANCIA,
    DECOY,
    FEINT,
    HQ,
    LIBERTADS,
    MASS,
    OPEN,
    SCHOOL,
    SENTRY,
    TIGRES,
    E,
    Field,
    N,
    S,
    W,
    at,
    shipped,
)


def playing(sit, field, side, *steps):
    """One person, against a recruit who has nothing to do unless later steps are given."""
    if steps:
        field.state.stack = [Step("end_turn"), *map(Step, reversed(steps))]
    players = {each: "human" if each == side else "recruit" for each in SIDES}
    return sit().open(Game(shipped(), Match(field.rules, 1, None, field.state), players))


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
