"""Pairs of whole games that differ only in secrets, played on in step."""

from random import Random

import pytest

from game.cli import main
from game.engine.commands import Done, IllegalCommand
from game.engine.dice import OPEN as OPEN_STREAM
from game.engine.dice import SeededDice
from game.engine.match import Match
from game.rules.baler.commands import Deploy, March, Move
from game.rules.baler.state import INSURRECTOS, SIDES, SPANISH
from game.storage.games import Game
from game.storage.saves.writing import write_save
from tests.rules.baler.field import PRONE, rules_with, shipped
from tests.rules.baler.skirmish import fought, play_a_whim
from tests.rules.fields import known


class AlikeInSecret(SeededDice):
    """Every secret die of one command shows the same, so that a roll more in one game puts no other out of step."""

    command = 0

    def _face(self, sides, stream, number):
        return super()._face(sides, stream, number if stream == OPEN_STREAM else self.command)


def in_step(rules, states, seed):
    """Two matches after each command, for as long as both accept the same ones."""
    dice, rng = [AlikeInSecret(seed) for _ in states], Random(seed)
    one, two = (Match(rules, seed, each, state.copy()) for each, state in zip(dice, states, strict=True))
    while one.decisions and two.decisions:
        for each in dice:
            each.command += 1
        side, command = play_a_whim(one, rng)
        try:
            two.play(side, command)
        except IllegalCommand:
            yield side, None, None
            return
        yield side, one, two


@pytest.mark.rule("BA-42")
@pytest.mark.parametrize("viewer", SIDES)
def test_two_games_with_different_secrets_are_alike_in_every_way_until_the_log_says_otherwise(viewer):
    compared = 0
    for seed in range(2):
        match, states = fought(seed)
        for at, state in list(enumerate(states))[4:100:8]:
            twin = match.rules.imagine(match.rules.view(state, viewer), Random(at))
            for side, one, two in in_step(match.rules, (state, twin), at):
                assert one or side != viewer, "a secret decided whether a command was refused"
                if not one or any(e.text and e != f for e, f in _paired(one.seen_by(viewer), two.seen_by(viewer))):
                    break
                assert known(one, viewer) == known(two, viewer)
                if (compared := compared + 1) % 8 == 0:
                    break
    assert compared > 40


def _paired(ours, theirs):
    ours, theirs = ([event for event in log if event.text] for log in (ours, theirs))
    return [*zip(ours, [*theirs, None], strict=False), *((event, None) for event in theirs[len(ours) :])]


@pytest.mark.rule("BA-42")
@pytest.mark.parametrize("seed", range(3))
def test_nothing_tells_one_hidden_band_from_another(seed):
    match = Match(rules_with(), seed)
    for side in SIDES:
        match.play(side, Done())
    state, twin = match.snapshot().state, match.snapshot().state
    for piece in twin.in_roster_order(INSURRECTOS)[1:]:
        twin.put(piece._replace(unit=7 + (piece.unit - 6) % 3))
    for _, one, two in in_step(match.rules, (state, twin), seed):
        if any(unit.shown for unit in one.view(SPANISH).units[7:]):
            break
        assert known(one, SPANISH) == known(two, SPANISH)
    assert len(one.history) > 2


def deployed(*, swap):
    """The Insurrectos have set up, perhaps with a band and a dummy in each other's places."""
    match = Match(rules_with(), 3)
    match.play(SPANISH, Done())
    pieces = match.view(INSURRECTOS).pieces_of(INSURRECTOS)
    band, dummy = (next(each for each in pieces if each.real == real) for real in (True, False))
    if swap:
        match.play(INSURRECTOS, Deploy((March(band.id, dummy.at), March(dummy.id, band.at, formation=PRONE))))
    match.play(INSURRECTOS, Done())
    return match


@pytest.mark.rule("BA-8", "BA-42")
def test_markers_are_numbered_by_their_places_whichever_are_real():
    assert known(deployed(swap=True), SPANISH) == known(deployed(swap=False), SPANISH)


@pytest.mark.rule("BA-42")
def test_the_log_of_a_save_differs_only_for_the_side_whose_secrets_do(tmp_path, capsys):
    shown = {side: set() for side in SIDES}
    save = tmp_path / "game.json"
    for swap in (True, False):
        match = deployed(swap=swap)
        markers = match.view(INSURRECTOS).pieces_of(INSURRECTOS)
        match.play(INSURRECTOS, Move(tuple(March(each.id, (each.x, each.y + 300)) for each in markers)))
        write_save(save, Game(shipped(), match, dict.fromkeys(SIDES, "human")))
        for side in SIDES:
            assert main(["log", str(save), "--side", side, "--json"]) == 0
            shown[side].add(capsys.readouterr().out)
    assert [len(shown[side]) for side in SIDES] == [1, 2]


@pytest.mark.rule("BA-42")
def test_the_log_of_a_finished_game_has_the_rolls_that_nobody_saw(tmp_path, capsys):
    save = tmp_path / "game.json"
    write_save(save, Game(shipped(), fought(0)[0], dict.fromkeys(SIDES, "human")))
    looks = []
    for flags in ([], *(["--side", side] for side in SIDES)):
        assert main(["log", str(save), "--json", *flags]) == 0
        looks.append('"kind": "look"' in capsys.readouterr().out)
    assert looks == [True, False, False]
