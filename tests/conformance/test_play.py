"""Decisions, offers, refusals and undo."""

import re
from random import Random

import pytest

from game.engine.commands import IllegalCommand
from game.engine.events import apply_changes
from game.engine.replay import first_difference
from game.engine.steps import Choice
from tests.conformance.cases import CASES, REGISTERED, SHIPPED, outlook


def test_every_registered_battle_has_a_scenario_and_so_is_tested():
    assert {case.rules.id for case in SHIPPED} == set(REGISTERED)


def test_random_play_ends_with_a_result(case):
    for match in case.finished:
        assert match.result.winner in (*case.rules.sides, None)
        assert match.result.verdict
        assert not match.keeps_secrets


def test_the_shared_games_meet_every_kind_of_decision(plain_case):
    cases = [case for case in CASES if case.path == plain_case.path]
    met = {moment.snapshot.state.step for case in cases for moment in case.samples}
    assert met == {name for name, step in plain_case.rules.steps.items() if isinstance(step, Choice)}


def test_every_offered_command_is_accepted(case):
    for moment in case.samples:
        for decision in moment.match().decisions:
            offers = moment.match().offers(decision.seat)
            assert decision.prompt
            assert offers
            for offer in offers:
                moment.match().play(decision.seat, offer)


def test_a_refused_command_changes_nothing_and_cites_a_rule(case):
    rulebook, cited = case.rulebook.read_text(encoding="utf-8"), set()
    for moment in case.samples:
        match = moment.match()
        before = outlook(match)
        for command in case.commands:
            try:
                match.play(moment.entry.seat, command)
            except IllegalCommand as refusal:
                assert refusal.reason
                assert match.snapshot() == before["snapshot"], command
                cited.add(refusal.rule)
            else:
                match = moment.match()
        assert outlook(match) == before
    assert len(cited) > 1
    assert [rule for rule in sorted(cited) if not _has(rulebook, rule)] == []


def test_no_seat_plays_out_of_turn_or_after_the_end(case):
    for moment in case.samples:
        match = moment.match()
        for seat in set(case.rules.seats) - {decision.seat for decision in match.decisions}:
            assert match.offers(seat) == []
            with pytest.raises(IllegalCommand):
                match.play(seat, moment.entry.command)
    last = case.moments[-1]
    match = last.match()
    match.play(last.entry.seat, last.entry.command)
    with pytest.raises(IllegalCommand, match="over"):
        match.play(last.entry.seat, last.entry.command)


def test_undo_restores_state_and_log_and_is_closed_by_a_roll_or_a_change_of_seat(case):
    undone = closed = 0
    for moment in case.every(4):
        match, seat = moment.match(), moment.entry.seat
        before = outlook(match)
        match.play(seat, moment.entry.command)
        assert not any(match.can_undo(other) for other in case.rules.seats if other != seat)
        rolled = match.snapshot().thrown != moment.snapshot.thrown
        if rolled or all(decision.seat != seat for decision in match.decisions):
            closed += 1
            with pytest.raises(IllegalCommand):
                match.undo(seat)
        elif match.can_undo(seat):
            undone += 1
            match.undo(seat)
            assert outlook(match) == before
            assert not match.can_undo(seat)
    assert undone and closed


def test_a_copy_shares_nothing_that_play_changes(case):
    """The snapshots were taken as the games went on, so any sharing has spoilt them by now."""
    for moment in case.samples:
        match = moment.match()
        for entry in moment.whole.history[moment.snapshot.commands :][:10]:
            match.play(entry.seat, entry.command)
        assert match.events == moment.whole.events[: len(match.events)]


def test_the_same_seed_and_commands_give_the_same_game(case):
    assert first_difference(case.finished[0]) is None
    assert len({match.digest() for match in case.finished}) == len(case.finished)


def test_the_changes_in_a_sides_events_add_up_to_its_scene(case):
    for moment in Random(1).sample(case.moments, 10 if case.long else 40):
        match = moment.match()
        for side in case.rules.sides:
            scene = case.rules.scenes(match.turn_starts[0].state)[side]
            for event in match.seen_by(side):
                scene = apply_changes(scene, event.changes.get(side, {}))
            assert scene == match.scene(side)


def test_every_rule_that_the_log_cites_is_in_the_rulebook(case):
    cited = set()
    for event in (event for match in case.finished for event in match.events if event.text):
        cited.add(event.rule)
        if event.roll:
            cited |= {event.roll.rule, *(modifier.rule for modifier in event.roll.modifiers)}
    rulebook = case.rulebook.read_text(encoding="utf-8")
    assert [rule for rule in sorted(cited) if not _has(rulebook, rule)] == []


def _has(rulebook, rule):
    return re.fullmatch(r"[A-Z]+-\d+\w?", rule) and re.search(rf"\b{rule}\b", rulebook)
