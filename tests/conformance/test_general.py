"""The general, made hasty so that it is quick: it thinks in the same way, but about less."""

import json
import pickle
from dataclasses import replace

import pytest

from game.ai.advice import advise
from game.ai.levels import BEST_LEVEL, levels
from game.ai.player import ask, carry_out, consult
from game.engine.match import Match
from tests.conformance.twins import twins


@pytest.fixture
def general(shipped_case):
    return replace(levels(shipped_case.rules.id)[BEST_LEVEL], hasty=True)


def test_it_finishes_a_game_on_both_sides_and_says_why(shipped_case, general):
    match = Match(shipped_case.quick.rules, 3)
    while match.decisions:
        seat = match.decisions[0].seat
        carry_out(match, seat, consult(general, ask(match, seat)))
        assert json.loads(json.dumps(match.memory)) == match.memory
    reasons = [entry for entry in match.history if entry.reason]
    assert {entry.seat for entry in reasons} == set(match.rules.seats)
    assert all(not entry.reason[0].islower() and entry.reason.endswith(".") for entry in reasons)


def test_its_choice_and_its_reason_owe_nothing_to_secrets_or_to_its_process(shipped_case, general):
    for side, moment, other in twins(shipped_case.quick, each=1):
        one, two = moment.match(), moment.match(other)
        for seat in (decision.seat for decision in one.decisions if decision.side == side):
            sent = pickle.loads(pickle.dumps((general, ask(two, seat))))
            assert consult(general, ask(one, seat)) == consult(*sent)


def test_its_advice_is_legal_and_has_a_reason_at_every_kind_of_decision(shipped_case, general):
    for moment in shipped_case.quick.samples[:: 1 if shipped_case.long else 3]:
        match, seat = moment.match(), moment.entry.seat
        advice = advise(general, ask(match, seat))
        assert 0 < len(advice.reason) <= 120, moment.snapshot.state.step
        for command in advice.commands:
            match.play(seat, command)
