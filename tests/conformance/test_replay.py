"""The replay viewer, in every battle."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.ai.levels import play_one
from game.engine.match import Match
from game.engine.reasons import WHY
from game.engine.replay import first_difference
from game.rules.silver_train import tracks
from game.rules.silver_train.state import IN_PLAY, Fate
from game.storage.games import game_from_turn
from game.storage.saves.reading import read_save
from game.storage.saves.writing import write_save
from game.ui.fronts import front_for
from game.ui.play.playback import AFTERWARDS
from game.ui.replay.access import Access
from game.ui.replay.reel import ALL, Reel
from game.ui.replay.screen import Replay
from game.ui.screens import starting
from tests.conformance.cases import SHIPPED, outlook
from tests.conformance.twins import twins

OLD_SAVES = Path(__file__).parent / "old_saves"


def battles(*names):
    return pytest.mark.parametrize("case", [case for case in SHIPPED if case.name in names], ids=lambda c: c.name)


with_secrets = battles("camerone", "baler", "silver-train")


def finished(case):
    return case.quick.game(case.quick.finished[0])


def old_save(name, *people):
    """Unfinished. The computer has every seat that is not named."""
    game = read_save(OLD_SAVES / f"v1-{name}.json.gz")
    game.players = {seat: "human" if seat in people else "recruit" for seat in game.players}
    return game


def watch(sitter, game, viewer=None):
    starting.replay(sitter.app, game, viewer)
    sitter.frame()
    return sitter.top


def at_rest(sitter):
    """The picture, once the step and the camera have come to rest."""
    for _ in range(4):
        sitter.top.update(10)
    sitter.app.pointer = -1, -1
    return sitter.pixels()


def test_a_sides_reel_passes_through_all_that_it_saw(shipped_case):
    game = finished(shipped_case)
    match, front = game.match, front_for(game.battle)
    for side in match.rules.sides:
        reel = Reel(match, front, side)
        assert reel.log(reel.last) == [event for event in match.seen_by(side) if event.text]
        assert reel.moment(reel.last).scene == match.scene(side)
        assert list(reel.turns) == list(range(match.turn + 1))
        jumped = [list(reel.moment(at).after.items()) for at in range(min(40, reel.last), -1, -1)]
        afresh = Reel(match, front, side)
        assert [list(afresh.moment(at).after.items()) for at in range(len(jumped))] == jumped[::-1]


def test_every_view_can_be_drawn_from_end_to_end(shipped_case, sit):
    sitter, game = sit(), finished(shipped_case)
    replay = watch(sitter, game)
    assert (replay.projector.reel.side == ALL) == game.match.has_kept_secrets
    for name in replay.front.side_names:
        last = replay.projector.reel.last
        for at in (0, last // 3, 2 * last // 3, last):
            replay.projector.seek(at)
            replay.projector.step_on()
            sitter.frame()
        sitter.press(name)
        assert replay.projector.at == replay.projector.reel.last
    assert replay.projector.reel.side == game.match.rules.sides[1]
    assert not sitter.cut_short


def test_stepping_back_gives_the_pictures_that_stepping_on_gave(sit):
    """In the Alamo smoke hangs after a volley, and the camera follows the columns."""
    sitter = sit()
    replay = watch(sitter, old_save("alamo"))
    projector, steps = replay.projector, replay.projector.reel.steps
    volley = next(at for at, step in enumerate(steps) if any(map(replay.front.lingers, step.events)))
    projector.seek(volley - 2)
    forwards = [at_rest(sitter)]
    for _ in range(4):
        projector.step_on()
        forwards.append(at_rest(sitter))
    projector.seek(projector.reel.last)
    at_rest(sitter)
    projector.seek(volley + 3)
    backwards = []
    for _ in forwards:
        projector.step_back()
        backwards.append(at_rest(sitter))
    assert backwards == forwards[::-1]
    assert len(set(forwards)) == len(forwards)


def test_the_buttons_keys_and_timeline(sit):
    sitter = sit()
    replay = watch(sitter, old_save("silver-train", "spanish"))
    projector, reel, track = replay.projector, replay.projector.reel, replay.timeline.track
    assert projector.at == 0 and not sitter.find("Step back")
    sitter.press("Next turn", "Next turn")
    assert projector.at == reel.turns[2]
    sitter.key(pygame.K_z)
    assert projector.turn == 1
    sitter.press("Previous turn")
    assert projector.at == reel.turns[1]
    sitter.press("Step on")
    assert projector.at == reel.turns[1] + 1 and projector.moment.progress < AFTERWARDS
    at_rest(sitter)
    assert projector.at == reel.turns[1] + 1 and not projector.running
    sitter.drag(track.midleft, (track.right + 200, 10))
    assert projector.at == reel.last and replay.camera.following
    sitter.click((track.left + track.w * 3 // reel.last, track.centery))
    sitter.point(track.midright)
    assert projector.at == 3
    sitter.press("Play", "Pause")
    paused = projector.at, projector.moment
    replay.update(10)
    assert (projector.at, projector.moment) == paused
    sitter.key(pygame.K_SPACE)
    for _ in range(2 * reel.last):
        replay.update(10)
    assert projector.at == reel.last and not projector.running
    sitter.wheel(replay.camera.area.center, 3)
    centre = replay.camera.centre
    sitter.drag(replay.camera.area.center, replay.camera.area.move(-60, 0).center)
    assert replay.camera.centre[0] > centre[0]
    sitter.press("Play again")
    assert projector.playing and projector.at < 3


def test_a_headline_is_a_mark_to_click_and_the_log_keeps_step(sit):
    sitter, game = sit(), old_save("alamo")
    game.match.history[2] = replace(game.match.history[2], reason="To hold the wall.")
    replay = watch(sitter, game)
    reel = replay.projector.reel
    at, headline = next(iter(reel.headlines.items()))
    sitter.press("To the end", next(spot.name for spot in sitter.app.spots if headline.text in spot.name))
    assert replay.projector.at == at and reel.log(at)[-1] == headline
    before = at_rest(sitter.press("To the end"))
    assert at_rest(sitter.press("Why?")) != before
    assert "To hold the wall." in [event.text for event in reel.log(reel.last, reasons=True) if event.kind == WHY]
    assert all(event.kind != WHY for event in reel.log(0, reasons=True))


def without_secrets(match, side, state):
    """The match with every trace gone of what a side did not see, and with another hidden position."""
    now = replace(match.snapshot(), state=state, events=0)
    twin = Match.resume(match.rules, match.seed + 1, now, match.history, [], [])
    twin.events = match.seen_by(side)
    twin.turn_starts = [replace(start, events=0) for start in match.turn_starts]
    return twin


@with_secrets
def test_nothing_shown_depends_on_what_the_side_does_not_know(case, sit):
    sitter, case = sit(), case.quick
    late = [each for each in case.moments if case.rules.keeps_secrets(each.snapshot.state)][-1]
    pairs = {side: (side, late, late.snapshot.state) for side in case.rules.sides}  # Not every side has a twin.
    for side, moment, other in (pairs | {twin[0]: twin for twin in twins(case, each=1)}).values():
        pictures = []
        for match in (moment.match(), without_secrets(moment.match(), side, other)):
            replay = watch(sitter, case.game(match), side)
            reel = replay.projector.reel
            pictures.append([reel.turns, list(reel.headlines), at_rest(sitter)])
            replay.projector.seek(reel.last // 2)
            pictures[-1].append(at_rest(sitter))
            sitter.app.pop()
        assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("name", "people", "viewer", "allowed"),
    [
        ("baler", ["insurrectos"], None, ["insurrectos"]),
        ("baler", ["spanish", "insurrectos"], "spanish", ["spanish"]),
        ("baler", [], "spanish", ["spanish", "insurrectos"]),
        ("camerone", ["french"], "french", ["french"]),  # The snipers have been found, but were once hidden.
        ("churubusco-options1", ["us"], "us", ["us", "mexicans"]),
    ],
)
def test_an_unfinished_battle_is_seen_only_through_ones_own_eyes(name, people, viewer, allowed):
    access = Access(old_save(name, *people), viewer)
    assert [side for side in (*access.sides, ALL) if not access.refusal(side)] == allowed
    assert access.first == allowed[0] and not access.hands_over


def test_hot_seat_players_say_who_is_looking(sit):
    sitter = sit()
    replay = watch(sitter, old_save("baler", "spanish", "insurrectos"))
    curtain = at_rest(sitter)
    sitter.key(pygame.K_n)
    sitter.press("The Insurrectos", "Next turn", "Next turn", "Step on")
    assert (replay.projector.reel.side, replay.projector.turn) == ("insurrectos", 2)
    assert not sitter.find("All secrets")
    assert at_rest(sitter.press("Spanish")) == curtain
    sitter.press("The Spanish")
    assert (replay.projector.reel.side, replay.projector.at) == ("spanish", replay.projector.reel.turns[2])


def open_scenes(case):
    """The true state at the start of each turn, and what the open view shows then."""
    game = finished(case)
    reel = Reel(game.match, front_for(game.battle), ALL)
    return [(s.state, reel.moment(reel.step_at(s.events - 1)).after) for s in game.match.turn_starts[1:]]


@battles("camerone")
def test_the_open_view_shows_the_snipers(case):
    state, scene = open_scenes(case)[0]
    assert state.lurking and scene["lurking"][0] == state.lurking


@battles("baler")
def test_the_open_view_shows_every_marker_as_it_is(case):
    scenes = open_scenes(case)
    assert any(not piece.real for piece in scenes[0][0].pieces.values())
    for state, scene in scenes:
        shown = {key: piece for key, piece in scene.items() if key.startswith("piece:")}
        assert shown == {f"piece:{number}": piece for number, piece in state.pieces.items()}


@battles("silver-train")
def test_the_open_view_shows_the_ambush_and_films_both_sides_at_once(case):
    for state, scene in open_scenes(case):
        figures = [each for each in state.figures.values() if each.fate in IN_PLAY]
        assert [scene[f"figure/{each.id}"] for each in figures] == figures
    game = finished(case)
    reel = Reel(game.match, front_for(game.battle), ALL)
    moves = [event for event in reel.log(reel.last) if event.kind == "move"]
    assert [event.turn for event in moves] == list(range(1, game.match.turn + 1))
    state = game.match.start_of(2).state
    men = {each.id for each in state.figures.values() if each.fate is Fate.AFOOT and not each.waiting}
    assert men <= {track.figure for track in tracks.read(moves[1].facts["tracks"])}


def test_a_game_taken_up_at_a_turn_is_sound_and_leaves_the_old_alone(shipped_case, tmp_path):
    game = finished(shipped_case)
    old, before = game.match, outlook(game.match)
    for turn in (0, 2):
        new = game_from_turn(game, turn, {}).match
        assert new.events == old.events[: len(new.events)] and new.turn >= turn
        assert len(new.history) == old.start_of(turn).commands
    taken = game_from_turn(game, 2, {old.rules.seats[0]: "recruit"})
    for _ in range(3):
        play_one(taken.match, taken.match.decisions[0].seat, "random")
    write_save(tmp_path / "taken.json", taken)
    assert first_difference(read_save(tmp_path / "taken.json").match) is None
    assert outlook(old) == before and set(game.players.values()) == {"human"}
    with pytest.raises(ValueError, match="not on record"):
        game_from_turn(game, old.turn + 1, {})


def test_over_a_live_battle_it_changes_nothing_until_command_is_taken(sit):
    sitter = sit().open(old_save("silver-train", "spanish"))
    live, before, picture = sitter.match, outlook(sitter.match), sitter.pixels()
    sitter.key(pygame.K_l)
    replay = sitter.top
    assert isinstance(replay, Replay) and replay.projector.at == replay.projector.reel.last
    assert not sitter.find("Raiders") and not sitter.find("Why?")
    sitter.key(pygame.K_v)
    sitter.key(pygame.K_q)
    assert replay.projector.reel.side == "spanish"
    sitter.key(pygame.K_ESCAPE)
    assert not replay.ground.ready and sitter.play.ground.ready
    assert outlook(live) == before and sitter.pixels() == picture
    sitter.key(pygame.K_l)
    sitter.press("To the beginning", "Next turn", "Next turn", "Take command")
    sitter.press("Spanish: Veteran", "Raiders: You", "Begin")
    assert sitter.app.screens == [sitter.play] and sitter.match.turn == 2
    assert sitter.play.game.players == {"spanish": "veteran", "raiders": "human"}
    assert outlook(live) == before and not sitter.cut_short
