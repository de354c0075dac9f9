"""Every battle has a report, and the closing screen leads to it."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.engine.checks import Check, Table
from game.engine.events import Event
from game.engine.match import Match
from game.rules import BATTLES
from game.rules.baler import duels
from game.rules.churubusco import victory
from game.storage.errors import FileError
from game.storage.folders import user_folder
from game.storage.saves.reading import read_save
from game.storage.saves.writing import write_save
from game.ui.fronts import front_for
from game.ui.report.charts import plot_area
from game.ui.report.findings import findings_of
from game.ui.report.luck import in_words, measure
from game.ui.report.plate import CHART_ROOMS, print_plate
from game.ui.report.register import ANNALS
from game.ui.report.screen import Report
from game.ui.screens import starting
from game.ui.screens.closing import Closing
from tests.conformance.cases import SHIPPED

BY_NAME = {case.name: case for case in SHIPPED}
FAVOUR_NOBODY = {"CA-25", "AL-28", "BA-21", "BA-34", "BA-35", "ST-7", "ST-12", "ST-20"}


def only(*names):
    """As a parameter, the case takes the test to the process that has its games."""
    return pytest.mark.parametrize("shipped_case", [BY_NAME[name] for name in names], ids=names)


@pytest.fixture
def game(shipped_case):
    return shipped_case.game(shipped_case.finished[0])


def at_the_close(sit, game):
    sitter = sit()
    sitter.app.push(Closing(sitter.app, front_for(game.battle), game, game.battle.rules.sides[0]))
    sitter.frame()
    return sitter


def credited(game):
    sums = Counter()
    for side, _, credit in ANNALS[game.battle.rules.id](game.match).credits():
        sums[side] += credit
    return sums


def test_every_battle_has_annals():
    assert set(ANNALS) == set(BATTLES) - {"ford"}


def test_the_report_spans_the_battle_and_fits_its_plate(shipped_case):
    pygame.font.init()
    match = shipped_case.finished[0]
    findings = findings_of(shipped_case.game(match, "veteran"))
    assert findings.turns == list(range(match.turn + 1))
    assert all(len(curve.values) == match.turn + 1 for graph in findings.graphs for curve in graph.curves)
    for graph in findings.graphs:
        strokes = ["dotted" if curve.minor else curve.side for curve in graph.curves]
        assert len(set(strokes)) == len(strokes), "two curves would differ only in colour"
    assert all(1 <= point.turn <= match.turn for point in findings.points)
    assert not print_plate(findings, 0.79).cut_short


def test_every_roll_keeps_its_odds_and_is_a_test_of_luck_or_favours_nobody(shipped_case):
    match = shipped_case.finished[0]
    rolls = [event.roll for event in match.events if event.roll]
    assert all(roll.check.record(*roll.dice).outcomes == roll.outcomes for roll in rolls)
    assert {roll.rule for roll in rolls} <= {*ANNALS[match.rules.id].stakes, *FAVOUR_NOBODY}


def test_luck_evens_out_for_each_side_in_each_kind_of_roll(shipped_case):
    surplus, variance = defaultdict(float), defaultdict(float)
    for match in shipped_case.finished:
        for line in findings_of(shipped_case.game(match)).luck.lines:
            for side, tally in enumerate(line.tallies):
                surplus[line.name, side] += tally.got - tally.expected
                variance[line.name, side] += tally.variance
    assert any(variance.values())
    assert not [kind for kind in surplus if abs(surplus[kind]) > 3.5 * variance[kind] ** 0.5 + 0.5]


@only("alamo", "silver-train", "baler")
def test_an_opposed_throw_is_counted_for_whoever_won_it(shipped_case):
    case, name = shipped_case, shipped_case.name
    kind = "duel" if name == "baler" else "melee"
    match = Match.resume(case.rules, 1, case.finished[0].snapshot(), [], [], case.finished[0].turn_starts)
    stake = next(stake for stake in ANNALS[name].stakes.values() if stake.opposed)
    rule = next(rule for rule, each in ANNALS[name].stakes.items() if each is stake)
    first, second = case.rules.sides
    words = {"alamo": ("Mexicans win", "Texans win"), "silver-train": (second, first)}
    worse, better = words.get(name, (duels.LOSES, duels.WINS))
    check = Check(rule, Table(worse, ((0, stake.again), (1, better))), dice=2, against=1)
    won = [(first, (6, 1)), (second, (1, 6)), (second, (2, 6))]
    match.events = [Event(1, kind, side=side, roll=check.record(*faces)) for side, faces in won]
    (line,) = measure(ANNALS[name](match).wagers(), case.rules.sides).lines
    assert [tally.got for tally in line.tallies] == [1, 2]


@only("camerone")
def test_camerone_counts_the_hits_and_kills_of_the_log(game):
    findings, state = findings_of(game), game.match.snapshot().state
    volleys = [event.facts for event in game.match.events if event.kind == "fire" and event.side == "french"]
    shots = next(line for line in findings.luck.lines if line.name == "Shots that hit")
    assert shots.tallies[0].got == sum(each["killed"] + each["bundled"] for each in volleys) > 0
    assert findings.merits[0].named[0][1] == max(man.kills for man in state.men)
    assert credited(game)["mexicans"] == shots.tallies[1].got
    fighting = findings.graphs[0].curves[0].values
    assert (fighting[0], fighting[-1]) == (len(state.men), sum(man.fighting for man in state.men))


@only("alamo", "silver-train")
def test_each_hit_and_melee_is_credited_once_to_its_side(game):
    deeds = Counter()
    for event in game.match.events:
        deeds[event.side] += event.facts.get("hits", 0) * (event.kind != "count") + (event.kind == "melee")
    assert +deeds
    assert dict(+credited(game)) == pytest.approx(dict(+deeds))


@only("churubusco")
def test_churubusco_credits_a_side_with_no_more_than_its_enemy_lost(game):
    state, sums = game.match.snapshot().state, credited(game)
    for side, enemy in (("us", "mexicans"), ("mexicans", "us")):
        lost = sum(state.terms.counters[n].strength - state.units[n].strength for n in state.terms.units_of[enemy])
        assert victory.lost(state, enemy) / 2 <= sums[side] <= lost


@only("silver-train")
def test_a_save_gives_the_same_report_and_one_without_odds_says_so(tmp_path, game):
    path = tmp_path / "game.json"
    write_save(path, game)
    assert findings_of(read_save(path)) == findings_of(game)
    document = json.loads(path.read_text())
    for roll in (event["roll"] for event in document["events"] if event["roll"]):
        del roll["table"], roll["bonus"]
    path.write_text(json.dumps(document))
    old = findings_of(read_save(path))
    assert in_words(old.luck, old.sides)[0] == "The odds were not recorded"
    assert replace(old, luck=None) == replace(findings_of(game), luck=None)


@only("silver-train")
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"table": {"lowest": "nonsense"}}, "not those of its table"),
        ({"against": 5}, "not those of its table"),
        ({"sides": 9000}, "odds are impossible"),
    ],
)
def test_a_save_whose_odds_are_damaged_is_refused(tmp_path, damage, cause, game):
    path = tmp_path / "game.json"
    write_save(path, game)
    document = json.loads(path.read_text())
    next(event["roll"] for event in document["events"] if event["roll"]).update(damage)
    path.write_text(json.dumps(document))
    with pytest.raises(FileError, match=cause):
        read_save(path)


@only("camerone")
def test_the_report_opens_from_the_closing_screen_and_answers_the_pointer(sit, game):
    sitter = at_the_close(sit, game).press("Report")
    assert isinstance(sitter.top, Report)
    plot, seen = plot_area(CHART_ROOMS[0]), {sitter.pixels()}
    for x in (plot.left + 10, plot.right):
        sitter.point((round(x * sitter.app.scale), round(plot.centery * sitter.app.scale)))
        seen.add(sitter.pixels())
    assert len(seen) == 3
    assert isinstance(sitter.press("Back").top, Closing)
    assert not sitter.cut_short


@only("camerone")
def test_pictures_are_of_one_size_and_never_overwritten(sit, game):
    sitter = sit()
    sitter.app.push(Report(sitter.app, game))
    earlier = user_folder() / "pictures" / "camerone-report-1.png"
    earlier.parent.mkdir(parents=True)
    earlier.write_bytes(b"earlier")
    path = Path(sitter.press("Save as a picture").top.message)
    assert (path, earlier.read_bytes()) == (earlier.with_name("camerone-report-2.png"), b"earlier")
    assert pygame.image.load(path).size == (2400, 1260)


@only("camerone")
def test_a_picture_that_cannot_be_written_is_reported(sit, game):
    sitter = at_the_close(sit, game).press("Report")
    (user_folder() / "pictures").write_text("a file in the way")
    assert "cannot be written" in sitter.press("Save as a picture").top.message


def test_there_is_no_report_while_the_battle_has_its_secrets(sit):
    case, sitter = BY_NAME["baler"], sit()
    sitter.app.push(Report(sitter.app, case.game(Match(case.rules, 1))))
    sitter.frame()
    assert sitter.top.findings is None
    assert not sitter.find("Save as a picture")


@only("silver-train")
def test_play_again_keeps_a_loaded_battle_and_its_players_but_not_its_dice(sit, tmp_path, game):
    write_save(tmp_path / "game.json", game)
    game = read_save(tmp_path / "game.json")
    game.players["raiders"] = "recruit"
    again = at_the_close(sit, game).press("Play again").play.game
    assert again.battle is game.battle
    assert again.players == game.players
    assert again.match.seed != game.match.seed
    assert again.match.result is None


@only("camerone")
def test_replay_is_asked_for_as_the_side_that_watched(sit, monkeypatch, game):
    asked = []
    monkeypatch.setattr(starting, "replay", lambda app, *rest: asked.append(rest))
    at_the_close(sit, game).press("Replay")
    assert asked == [(game, "french")]
