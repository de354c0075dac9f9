"""The verdict, and the guard against a battle that stalls."""

import pytest

from game.engine.commands import Done
from game.engine.match import Match
from game.engine.steps import Step
from game.rules.alamo import assault, columns, touch
from game.rules.alamo import commands as c
from game.rules.alamo.state import Aim, Ladder, Volley
from tests.rules.alamo.field import WEST, Field, at, move, rules_with


def outcome(field):
    return field.match.result and (field.match.result.winner, field.match.result.margin)


@pytest.mark.rule("AL-35")
@pytest.mark.parametrize(
    ("wave", "zapadores_wave", "column", "margin"),
    [(3, 3, 9, -1), (3, 3, 10, -2), (2, 1, 13, -35), (2, 0, 13, -41), (1, 0, 28, -77)],
)
def test_the_mexicans_win_with_the_last_texan_by_a_tenth_of_their_men(wave, zapadores_wave, column, margin):
    field = Field(wave)
    field.state.zapadores_wave = zapadores_wave
    field.texan(10, 15), field.mexican(11, 15), field.column(11.5, -20, column)
    assert outcome(field.begin("melee", [1, 6])) == ("mexicans", margin)


@pytest.mark.rule("AL-35")
@pytest.mark.parametrize("wave", [1, 2, 3])
def test_the_texans_win_by_their_survivors_after_the_third_wave(wave):
    field = Field(wave)
    field.texans((10, 15), (20, 15)), field.mexican(11, 15)
    assert outcome(field.begin("melee", [6, 1])) == (("texans", 2) if wave == 3 else None)


@pytest.mark.rule("AL-35")
def test_if_the_last_of_both_sides_fall_together_the_mexicans_win():
    field = Field(3)
    field.state.zapadores_wave = 3
    man = field.texan(9.5, 20)
    gunner = field.texan(26, 10.5)
    crew = field.mexicans((8.6, 24.2), (10.4, 24.2))
    field.state.texans[gunner] = field.state.texans[gunner]._replace(x=1100, y=2000)
    field.fire(Volley(0, (man, gunner)), aims=[Aim(0, "plaza", field.gun(9.5, 24.25))], dice=[4, 4, 6, 2])
    assert not set(crew) & set(field.state.loose)
    assert outcome(field) == ("mexicans", 0)


def stalled(turns, **settings):
    field = Field(**settings)
    field.state.quiet_turns = turns
    return field, field.texan(10, 15)


@pytest.mark.rule("AL-36")
def test_a_quiet_turn_is_counted_and_a_loss_a_rout_or_a_new_wave_resets_the_count():
    def count_after(act):
        field, _ = stalled(3)
        field.column(-30, 15), field.column(11.5, -20, 10), field.texan(20, 15), field.mexican(11, 15)
        act(field)
        return field.run(Step("end_turn")).state.quiet_turns

    assert count_after(lambda field: field.begin("morale", [4])) == 4
    assert count_after(lambda field: field.begin("morale", [3])) == 0
    assert count_after(lambda field: field.begin("melee", [6, 1])) == 0
    assert count_after(lambda field: field.begin("melee", [1, 6])) == 0
    assert stalled(3)[0].run(Step("check_end")).state.quiet_turns == 0


@pytest.mark.rule("AL-36")
@pytest.mark.parametrize(("turns", "settings"), [(6, {}), (4, {"stall_assault": 4})])
def test_after_six_quiet_turns_columns_assault_and_loose_men_hunt(turns, settings):
    field, man = stalled(turns - 1, **settings)
    field.mexican(10, 19)
    west, north = field.column(-4, 12, group=WEST), field.column(3, -2)
    assert field.mexican_move(18).step == "mexican_move"
    field.play(Done()).state.quiet_turns = turns
    assert field.mexican_move(18).step is None
    assert man in dict(touch.contacts(field.state))
    assert field.state.loose_of(west) and 1350 < field.unit(west).y < 1950
    assert field.state.loose_of(north) and 1000 < field.unit(north).x < 1300


@pytest.mark.rule("AL-36")
@pytest.mark.parametrize(
    ("head", "marks"),
    [((0, 7), {"ladder": Ladder.UP, "climber": True}), ((0, 21.75), {}), ((9.5, 30), {})],
    ids=["ladder", "small gate", "main gate"],
)
def test_a_forced_attack_leaves_a_ladder_or_a_shut_gate_for_a_way_that_is_open(head, marks):
    field, _ = stalled(6)
    field.texan(3, 7)
    unit = field.column(*head, **marks)
    assert field.mexican_move(18).state.loose_of(unit)


@pytest.mark.rule("AL-36")
def test_with_every_open_way_taken_a_forced_attack_places_a_ladder_that_the_texans_may_oppose():
    field, _ = stalled(6)
    for head, stretch in assault.frontages(field.state.terms.terrain).items():
        if columns.is_open(field.state, stretch):
            unit = field.column(head[0] / 100, head[1] / 100)
            if columns.why_not_stand(field.state, field.unit(unit)):
                del field.state.units[unit]
    field.texan(3, 1), field.column(3, -2)
    assert field.mexican_move(9).step == "oppose"


@pytest.mark.rule("AL-36")
@pytest.mark.parametrize(
    ("turns", "settings", "inside", "cornered"),
    [(8, {}, True, False), (9, {}, True, True), (9, {}, False, False), (6, {"stall_corner": 6}, True, True)],
)
def test_after_nine_every_texan_is_cornered_while_a_mexican_is_inside(turns, settings, inside, cornered):
    field, man = stalled(turns, **settings)
    field.texan(8.6, 24.2)  # he could spike the gun, so the step is not skipped
    field.mexican(20, 15) if inside else field.climber(0, 7)
    field.texan_move(6)
    if cornered:
        assert field.refusal(move(man, (10, 12))) == "AL-36"
    else:
        assert field.play(move(man, (10, 12))).state.texans[man].at == at(10, 12)


@pytest.mark.rule("AL-36")
@pytest.mark.parametrize(("turns", "settings"), [(30, {}), (20, {"stall_end": 20})])
@pytest.mark.parametrize("inside", [True, False])
def test_after_thirty_the_mexicans_win_if_they_are_inside_and_otherwise_withdraw(turns, settings, inside):
    field, _ = stalled(turns - 2, **settings)
    field.mexican(20, 15) if inside else field.climber(0, 7)
    assert field.run(Step("end_turn")).step == "split_dice"
    field.run(Step("end_turn"))
    assert (field.state.winner, field.state.wave) == (("mexicans", 1) if inside else ("", 2))


@pytest.mark.rule("AL-36")
def test_a_game_in_which_nobody_does_anything_ends():
    state = rules_with().start()
    state.texans = {number: man for number, man in state.texans.items() if number % 6 == 0}  # for a shorter game
    match = Match(rules_with(), 1, state=state)
    nothing = {
        "split_dice": c.SplitDice(0),
        "oppose": c.Oppose(()),
        "join": c.Join(()),
        "allot": c.Allot(()),
        "exploit": c.Exploit(()),
    }
    while match.decisions:
        assert match.turn < 1000
        match.play(match.decisions[0].seat, nothing.get(match.decisions[0].step, Done()))
    assert {event.kind for event in match.events} >= {"stall", "melee", "end"}
