"""The engine carries what the later battles need: seats, sealed orders, secret rolls and reactions."""

from dataclasses import replace

import pytest

from game.ai.levels import play_out
from game.engine.commands import Done, IllegalCommand
from game.engine.dice import ScriptedDice
from game.engine.draft import Draft
from game.engine.match import Match
from game.engine.replay import first_difference
from game.storage.saves.reading import read_save
from game.storage.saves.writing import write_save
from tests.toy.ford import SEATS, March, Orders, Seal, Volley

NO_AMBUSH, AMBUSH = 1, 6


def waiting(match):
    return [(decision.seat, decision.step) for decision in match.decisions]


def at_first_move(game, *faces):
    match = game.match = Match(game.battle.rules, 1, ScriptedDice(*faces))
    for seat in SEATS:
        match.play(seat, Seal(bold=True))
    return match


def at_reaction(game, *faces):
    """Red's columns wait on their bank, and Blue's van has marched into them."""
    match = at_first_move(game, NO_AMBUSH, *faces)
    match.play("red.van", Done())
    match.play("red.rear", Done())
    match.play("blue.van", March("shallows"))
    match.play("blue.van", March("west_bank"))
    return match


def test_sealed_decisions_are_all_open_at_once_and_answered_in_any_order(ford):
    match = ford.match
    assert [(decision.seat, decision.sealed) for decision in match.decisions] == [(seat, True) for seat in SEATS]
    match.play("blue.rear", Seal(bold=True))
    match.play("red.van", Seal(bold=False))
    assert waiting(match) == [("red.rear", "orders"), ("blue.van", "orders")]
    with pytest.raises(IllegalCommand, match=r"not for blue\.rear\. \(FO-1\)"):
        match.play("blue.rear", Seal(bold=False))


def test_a_sealed_order_is_known_to_both_seats_of_its_side_and_to_the_enemy_only_when_opened(ford):
    match = ford.match
    match.play("blue.rear", Seal(bold=True))
    assert (match.view("blue").sealed, match.view("red").sealed) == ({"blue.rear": True}, {"blue.rear": None})
    assert [event.kind for event in match.seen_by("red")] == ["turn"]
    for seat in SEATS[:3]:
        match.play(seat, Seal(bold=False))
    assert match.view("red").columns["blue.rear"].bold


def test_a_secret_roll_has_its_own_stream_and_one_audience(ford):
    match = at_first_move(ford, AMBUSH)
    assert match.snapshot().thrown == {"ambush": 1}
    assert [event.roll.dice for event in match.seen_by("blue") if event.roll] == [(AMBUSH,)]
    assert not any(event.roll for event in match.seen_by("red"))
    assert ("ambush" in match.scene("blue"), "ambush" in match.scene("red")) == (True, False)


@pytest.mark.parametrize(("face", "men"), [(NO_AMBUSH, 3), (AMBUSH, 2)])
def test_a_move_that_might_have_found_a_secret_closes_undo(ford, face, men):
    match = at_first_move(ford, face)
    match.play("red.van", March("shallows"))
    assert match.view("red").columns["red.van"].men == men
    assert not match.can_undo("red.van")


def test_reactions_interrupt_a_move_which_then_goes_on(ford):
    match = at_reaction(ford, 3, 4)
    assert waiting(match) == [("red.van", "react")]
    assert match.decisions[0].prompt == "Fire on blue.van?"
    assert not match.can_undo("blue.van")
    match.play("red.van", Volley())
    assert match.view("blue").columns["blue.van"].men == 2  # 3 + 4, and 1 for being bold
    match.play("red.rear", Done())
    assert waiting(match) == [("blue.van", "move")]


def test_a_save_made_inside_a_reaction_returns_to_the_move(ford, tmp_path):
    at_reaction(ford).orders["red.rear"] = Orders(hold_fire=True)
    write_save(tmp_path / "ford.json", ford)
    match = read_save(tmp_path / "ford.json").match
    assert [orders.hold_fire for orders in match.orders.values()] == [False, True, False, False]
    match.play("red.van", Volley())
    match.play("red.rear", Volley())
    assert waiting(match) == [("blue.van", "move")]
    assert match.offers("blue.van") == [Done()]


@pytest.fixture
def blue_to_move(ford):
    match = at_first_move(ford, NO_AMBUSH)
    match.play("red.van", Done())
    match.play("red.rear", Done())
    return match


@pytest.mark.parametrize(("join", "section"), [(False, "shallows"), (True, "east_bank")])
def test_undo_takes_back_one_command_or_all_that_were_joined(blue_to_move, join, section):
    blue_to_move.play("blue.van", March("shallows"))
    blue_to_move.play("blue.van", March("east_bank"), join=join)
    blue_to_move.undo("blue.van")
    assert blue_to_move.view("blue").columns["blue.van"].section == section
    assert blue_to_move.can_undo("blue.van") is not join


def test_undo_restores_standing_orders_and_outlives_a_refusal(blue_to_move):
    blue_to_move.play("blue.van", March("shallows"))
    blue_to_move.orders["blue.van"] = Orders(hold_fire=True)
    with pytest.raises(IllegalCommand, match="No road"):
        blue_to_move.play("blue.van", March("nowhere"))
    blue_to_move.undo("blue.van")
    assert blue_to_move.orders["blue.van"] == Orders()


def test_undo_is_closed_by_a_change_of_seat_within_a_side(blue_to_move):
    blue_to_move.play("blue.van", March("shallows"))
    blue_to_move.play("blue.van", Done())
    assert not any(blue_to_move.can_undo(seat) for seat in SEATS)


def test_a_command_that_breaks_the_rules_changes_nothing_and_is_remembered(ford):
    match = at_reaction(ford, 3)  # one die short
    before = match.snapshot()
    with pytest.raises(AssertionError):
        match.play("red.van", Volley())
    assert match.snapshot() == before
    assert (match.failed.seat, match.failed.command) == ("red.van", Volley())
    match.play("red.van", Done())
    assert match.failed is None


def test_a_players_seed_moves_only_with_its_own_commands(ford):
    match = ford.match
    seeds = {seat: match.player_seed(seat) for seat in SEATS}
    match.play("red.van", Seal(bold=True))
    assert [match.player_seed(seat) == seeds[seat] for seat in SEATS] == [False, True, True, True]
    assert len({match.seed, *seeds.values()}) == 5


def test_a_command_given_again_after_undo_or_a_refusal_makes_the_same_events_and_seed(blue_to_move):
    match, seed = blue_to_move, blue_to_move.player_seed("blue.van")
    match.play("blue.van", March("shallows"))
    events, next_seed = list(match.events), match.player_seed("blue.van")
    assert events[-1].changes
    match.undo("blue.van")
    with pytest.raises(IllegalCommand):
        match.play("blue.van", March("nowhere"))
    assert match.player_seed("blue.van") == seed
    match.play("blue.van", March("shallows"))
    assert (match.events, match.player_seed("blue.van")) == (events, next_seed)


def test_a_resumed_match_gives_each_player_the_seed_that_he_had_then(blue_to_move):
    match, then = blue_to_move, blue_to_move.snapshot()
    seeds = [match.player_seed(seat) for seat in SEATS]
    match.play("blue.van", March("shallows"))
    resumed = Match.resume(match.rules, match.seed, then, match.history, match.events, match.turn_starts)
    assert [resumed.player_seed(seat) for seat in SEATS] == seeds


def test_a_draft_keeps_the_legal_commands_and_the_first_refusal(blue_to_move):
    rules, view = blue_to_move.rules, blue_to_move.view("blue")
    draft = Draft(view, rules.steps, rules.copy, "blue.van")
    tried = [March("west_bank"), Volley(), March("shallows"), March("east_bank"), March("shallows")]
    assert [draft.attempt(command) for command in tried] == [False, False, True, True, False]
    assert (draft.commands, draft.refusal.reason) == (tried[2:4], "No road leads there.")
    assert view == blue_to_move.view("blue")


def test_a_draft_is_at_an_end_once_its_step_is(blue_to_move):
    rules = blue_to_move.rules
    draft = Draft(blue_to_move.view("blue"), rules.steps, rules.copy, "blue.van")
    assert [draft.attempt(March(to)) for to in ("shallows", "west_bank")] == [True, True]
    assert not draft.attempt(Done())  # which would have answered for Red, in the reaction


@pytest.fixture
def finished(ford):
    play_out(ford.match, dict.fromkeys(SEATS, "random"))
    return ford.match


def test_a_replay_forgives_wording(finished):
    finished.events[:] = [replace(event, text=event.text.upper()) for event in finished.events]
    assert first_difference(finished) is None


def test_a_replay_names_the_first_command_that_differs_or_is_refused(finished):
    at = next(at for at, entry in enumerate(finished.history) if isinstance(entry.command, March))
    finished.history[at] = replace(finished.history[at], command=March("nowhere"))
    found = first_difference(finished)
    assert found.step == at + 1
    assert found.what.endswith("is refused: No road leads there. (FO-4)")
    finished.history[1] = replace(finished.history[1], command=Seal(not finished.history[1].command.bold))
    found = first_difference(finished)
    assert (found.step, found.turn) == (2, 1)
    assert found.what == 'the command "seal" of red.rear differs: a secret event has other particulars'


def test_a_replay_notices_a_position_that_the_commands_do_not_lead_to(finished):
    now = finished.snapshot()
    now.state.change("red.van", men=9)
    forged = Match.resume(finished.rules, 1, now, finished.history, finished.events, finished.turn_starts)
    assert "saved position differs" in first_difference(forged).what
