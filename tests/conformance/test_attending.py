"""Hints and the next unit, in every battle."""

import re
from importlib import import_module

import pytest

from game.ui.fronts import front_for
from game.ui.play.notes import Note, Noticeboard
from game.ui.play.screen import Play
from tests.conformance.test_window import against

# What the shared random games do not come to. Each is made to fall due in tests/ui/play/test_hints.py.
RARE = {"alamo": {"quiet"}, "camerone": {"snipers"}, "silver-train": {"bows", "contact", "making_off"}}


def hints_due(case):
    hints, due = front_for(case.battle).hints, set()
    for side in case.rules.sides:
        waiting = {hint for hint in hints if hint.side in (None, side)}
        for event in (event for match in case.finished for event in match.seen_by(side) if event.text):
            due |= {(side, hint.id) for hint in waiting if hint.follows(event)}
        for moment in (each for each in case.moments if each.entry.seat.partition(".")[0] == side):
            state = moment.snapshot.state
            if asked := [hint for hint in waiting if state.step in hint.steps and (side, hint.id) not in due]:
                view = case.rules.view(state, side)
                due |= {(side, hint.id) for hint in asked if hint.fits(state.step, view)}
    return due


def test_hints_are_short_and_name_steps_and_rules_that_exist(shipped_case):
    hints, rulebook = front_for(shipped_case.battle).hints, shipped_case.rulebook.read_text(encoding="utf-8")
    steps = import_module(type(shipped_case.rules).__module__.replace(".battle", ".sequence")).STEPS
    assert len({hint.id for hint in hints}) == len(hints) >= 12
    for hint in hints:
        assert len(hint.words.split()) <= 40, hint.id
        assert re.search(rf"^\*\*{hint.rule} ", rulebook, re.MULTILINE), hint.id
        assert all(step in steps for step in hint.steps), hint.id
        assert bool(hint.steps) != bool(hint.events), hint.id
        assert hint.side in (None, *shipped_case.rules.sides), hint.id


def test_every_hint_falls_due_in_play(shipped_case):
    due = {name for _, name in hints_due(shipped_case)}
    missing = {hint.id for hint in front_for(shipped_case.battle).hints} - due
    assert missing <= RARE.get(shipped_case.rules.id, set())


def test_every_hint_fits_in_the_smallest_window(sit, shipped_case):
    brush = sit().app.brush()
    for hint in front_for(shipped_case.battle).hints:
        rect = Noticeboard().draw(
            brush, Note(hint.title, "a hint", hint.words, [], hint.rule), brush.page, (), True
        )
        assert rect.h < brush.page.h / 3, hint.id
    assert not brush.cut_short


@pytest.mark.parametrize("seat_number", [0, 1])
def test_next_unit_goes_round_all_who_can_act_those_without_orders_first(sit, shipped_case, seat_number):
    case, side, sitter, rounds = shipped_case, shipped_case.rules.sides[seat_number], sit(), 0
    theirs = (moment for moment in case.samples if moment.entry.seat.partition(".")[0] == side)
    for moment in {moment.snapshot.state.step: moment for moment in theirs}.values():
        sitter.app.show(Play(sitter.app, against(case, moment.match(), side)))  # undrawn, which is quicker
        if len(sitter.match.decisions) > 1:  # The computer seals first.
            sitter.settle()
        if (hand := sitter.hand) is None:
            continue
        hand.cancel()
        given, visited = len(sitter.match.history), []
        for _ in hand.actors():
            place = hand.next_unit()
            (actor,) = (actor for actor in hand.actors() if actor.selected)
            assert place == actor.place
            assert hand.selected
            visited.append(actor)
        assert len({actor.key for actor in visited}) == len(visited)
        assert visited == sorted(visited, key=lambda actor: actor.ordered)
        assert hand.next_unit() == (visited[0].place if visited else None)
        assert len(sitter.match.history) == given
        assert all(words.endswith(".") for words in hand.undone())
        assert hand.card().blocks
        rounds += len(visited) > 1
    assert rounds
