"""The records of a match: taking it up again, replaying it, and telling it."""

from dataclasses import replace

import pytest

from game.engine.checks import Check, Table
from game.engine.commands import Done
from game.engine.dice import ScriptedDice
from game.engine.draft import narrate
from game.engine.events import Event, apply_changes
from game.engine.match import Entry, Match
from game.engine.reasons import with_reasons
from game.engine.replay import Difference, first_difference
from game.engine.steps import Automatic, Choice, Position, Step
from game.engine.umpire import Recorder
from tests.toy.ford import SEATS, March, Seal


def play(match, commands):
    """So many of the dullest commands, eight to a turn."""
    for _ in range(commands):
        decision = match.decisions[0]
        match.play(decision.seat, Seal(bold=True) if decision.sealed else Done())
    return match


def starts(match):
    return [(start.state.turn, start.commands, start.events) for start in match.turn_starts]


def with_step(match, name, step):
    match.rules.steps = match.rules.steps | {name: step}


def test_a_position_begins_before_the_first_turn():
    assert (Position().turn, Position().step) == (0, "")


def test_the_start_of_each_turn_is_on_record(ford):
    match = play(ford.match, 9)
    assert [(turn, commands) for turn, commands, _ in starts(match)] == [(0, 0), (1, 0), (2, 8)]
    assert (match.start_of(1), match.start_of(3)) == (match.turn_starts[1], None)


def test_a_match_taken_up_at_a_turn_forgets_all_that_came_later(ford):
    match = play(ford.match, 17)
    now = match.start_of(2)
    again = Match.resume(match.rules, 1, now, match.history, match.events, match.turn_starts)
    assert (again.history, again.events) == (match.history[:8], match.events[: now.events])
    assert starts(again) == starts(match)[:3]
    assert play(again, 9).digest() == match.digest()


def test_a_match_taken_up_between_turns_runs_on_and_counts_its_new_events_last(ford):
    match = play(ford.match, 7)
    now = match.snapshot()
    now.state.stack.pop()
    again = Match.resume(match.rules, 1, now, match.history, match.events, match.turn_starts)
    play(match, 1)
    assert again.events == match.events
    assert starts(again)[-1] == (2, 7, match.start_of(2).events)


def test_a_failure_in_a_new_turn_takes_back_the_turn_too(ford):
    match = play(ford.match, 7)
    before = (starts(match), match.decisions, match.snapshot())
    with_step(match, "orders", Automatic(lambda state, umpire: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        play(match, 1)
    assert (starts(match), match.decisions, match.snapshot()) == before


def test_undo_brings_back_the_decision_and_leaves_earlier_commands_to_undo(ford):
    match = play(ford.match, 6)
    with_step(
        match, "move", replace(match.rules.steps["move"], prompt=lambda state, seat: state.columns[seat].section)
    )
    for to in "shallows", "east_bank":
        match.play("blue.van", March(to))
    match.undo("blue.van")
    assert (match.decisions[0].prompt, match.can_undo("blue.van"), match.can_undo("red.van")) == (
        "shallows",
        True,
        False,
    )


def test_a_roll_closes_the_undo_of_earlier_commands(ford):
    match = play(ford.match, 6)
    match.play("blue.van", March("shallows"))
    move = match.rules.steps["move"]
    with_step(match, "move", replace(move, answers={Done: lambda state, command, umpire: umpire.draw(2)}))
    match.play("blue.van", Done())
    assert not match.can_undo("blue.van")


def test_a_seat_that_is_not_deciding_has_no_offers_and_each_has_heard_up_to_its_last_command(ford):
    match = ford.match
    assert match.last_heard("red.van") == 0
    play(match, 5)
    assert (match.offers("red.van"), match.offers("red.rear")) == ([], [March("shallows"), Done()])
    assert [match.last_heard(seat) for seat in SEATS] == [match.history[at].events for at in (4, 1, 2, 3)]


def test_secrets_end_with_the_battle_but_are_remembered(ford):
    match = ford.match
    assert (match.keeps_secrets, match.has_kept_secrets) == (True, True)
    play(match, 32)
    assert (match.keeps_secrets, match.has_kept_secrets) == (False, True)


def test_each_side_can_follow_its_scene_from_the_events_that_it_sees(ford):
    rules = ford.battle.rules
    match, scenes = Match(rules, 1, ScriptedDice(6, 1)), rules.scenes(rules.start())
    for commands in 4, 4:
        play(match, commands)
        for side, scene in scenes.items():
            for event in match.seen_by(side):
                scene = apply_changes(scene, event.changes.get(side, {}))
            assert scene == match.scene(side)


def test_a_change_is_sent_once_to_those_who_see_it_and_to_the_others_by_a_redraw():
    events, scene = [], {}
    shown = {"red": {}, "blue": {}}
    umpire = Recorder(ScriptedDice(), events, lambda: 1, lambda: {side: dict(scene) for side in shown}, shown)
    scene["man"] = (1,)
    umpire.report("move", "He moves", "XX-1", seen_by=("red",))
    umpire.redraw()
    umpire.redraw()
    assert [(event.kind, event.seen_by, event.changes) for event in events] == [
        ("move", ("red",), {"red": {"man": (1,)}}),
        ("redraw", ("blue",), {"blue": {"man": (1,)}}),
    ]


def test_a_silent_change_is_drawn_before_the_turn_starts_and_before_the_next_decision(ford):
    def new_turn(state, umpire):
        state.turn += 1
        state.hit("red.van")
        state.push(Step("orders"))

    def seal(state, command, umpire):
        state.hit("blue.van")

    with_step(ford.match, "new_turn", Automatic(new_turn))
    with_step(ford.match, "orders", Choice(lambda state: ["red.van"], lambda state, seat: "", {Done: seal}))
    match = Match(ford.match.rules, 1)
    match.play("red.van", Done())
    assert ([event.kind for event in match.events], match.start_of(1).events) == (["redraw", "redraw"], 1)


def test_a_draft_is_told_as_the_log_would_tell_it(ford):
    def shout(state, command, umpire):
        umpire.report("shout", "Halt!", "FO-4")

    steps = {"orders": Choice(lambda state: SEATS, lambda state, seat: "", {Done: shout})}
    assert [(event.turn, event.text) for event in narrate(ford.match.view("red"), steps, [Done()])] == [
        (1, "Halt!")
    ]


@pytest.mark.parametrize(
    ("log", "told"),
    [
        ("abc", [(0, "first"), (1, "a"), (1, "second"), (1, "third"), (2, "b"), (2, "c"), (2, "last")]),
        ("a", [(0, "first"), (1, "a")]),
        ("b", [(0, "first"), (1, "second"), (1, "third"), (2, "b")]),
        ("ax", [(0, "first"), (1, "a"), (1, "second"), (1, "third"), (2, "last"), (2, "x")]),
    ],
)
def test_reasons_come_before_what_they_led_to_and_stop_where_the_log_does(ford, log, told):
    match = Match(ford.match.rules, 1, state=replace(ford.match.snapshot().state, stack=[]))
    events = {text: Event(1 if text == "a" else 2, "move", text) for text in "abcx"}
    match.events[:] = [events["a"], events["b"], events["c"], Event(2, "redraw")]
    reasons = [(0, "first"), (1, "second"), (1, ""), (1, "third"), (4, "last")]
    match.history[:] = [Entry("red.van", Done(), at, reason) for at, reason in reasons]
    assert [(event.turn, event.text) for event in with_reasons(match, [events[text] for text in log])] == told


ROLL = Check("FO-1", Table("miss"), dice=2).record(3, 4)


@pytest.mark.parametrize(
    ("change", "what"),
    [
        ({"text": "Dawn", "turn": 9}, 'the save has "Dawn", the replay "Turn 1"'),
        ({"roll": ROLL}, 'the save has "Turn 1" (rolled 3 4), the replay "Turn 1"'),
        ({"text": "", "turn": 9}, 'the save has a change on the board, the replay "Turn 1"'),
    ],
)
def test_a_replay_says_how_the_opening_differs(ford, change, what):
    match = play(ford.match, 2)
    match.events[0] = replace(match.events[0], **change)
    assert first_difference(match) == Difference(0, 0, f"the opening differs: {what}")


def test_a_replay_notices_an_event_too_many_or_too_few(ford):
    match = play(ford.match, 1)
    match.events.append(Event(1, "move", "They march"))
    assert first_difference(match).what.endswith('the save has "They march", the replay nothing more')
    del match.events[1:]
    assert first_difference(match).what.endswith("the save has nothing more, the replay a secret event")


def test_a_replay_gives_again_the_command_on_which_the_rules_broke(ford):
    match = play(ford.match, 3)
    assert first_difference(match) is None
    with_step(match, "open_orders", Automatic(lambda state, umpire: [][0]))
    with pytest.raises(IndexError):
        play(match, 1)
    failure = "fails with IndexError: list index out of range"
    assert first_difference(match) == Difference(4, 1, f'the command "seal" of blue.rear {failure}')
    with_step(match, "new_turn", match.rules.steps["open_orders"])
    assert first_difference(match) == Difference(0, 0, f"the opening {failure}")


def test_the_dice_of_a_roll_are_part_of_an_events_substance():
    event = Event(1, "volley", roll=ROLL)
    assert event.substance() != replace(event, roll=replace(ROLL, dice=(4, 3))).substance()


def test_sides_that_shared_a_scene_may_come_to_see_different_things_and_then_the_same():
    def changes(before, after):
        events = []
        Recorder(ScriptedDice(), events, lambda: 1, lambda: after, before).redraw()
        return events[0].changes

    ford, mill, hill = ({"scout": (place,)} for place in ("ford", "mill", "hill"))
    assert changes({"red": ford, "blue": ford}, {"red": mill, "blue": mill}) == {"red": mill, "blue": mill}
    assert changes({"red": ford, "blue": ford}, {"red": mill, "blue": hill}) == {"red": mill, "blue": hill}
    assert changes({"red": ford, "blue": mill}, {"red": mill, "blue": mill}) == {"red": mill}


def test_a_scene_that_sides_share_is_compared_once():
    events, ford, mill = [], {"scout": ("ford",)}, {"scout": ("mill",)}
    Recorder(
        ScriptedDice(), events, lambda: 1, lambda: {"red": mill, "blue": mill}, {"red": ford, "blue": ford}
    ).redraw()
    assert events[0].changes["red"] is events[0].changes["blue"]
