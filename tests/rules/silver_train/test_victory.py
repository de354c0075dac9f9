"""The end of the game, and who has won."""

import pytest

from game.rules.silver_train import victory
from game.rules.silver_train.state import RAIDERS, SIDES, SPANISH, Fate
from tests.rules.silver_train.field import Field, fire, move, raiders, shipped, spanish, string


def last_men(**more):
    return Field(a=spanish("musketeer", (66, 12)), b=raiders("musketeer", (60, 12)), alone=True, **more)


@pytest.mark.rule("ST-28")
def test_the_game_ends_when_the_last_load_has_left():
    f = last_men(train=string(68, 36))
    assert f.turn(move(f.train, (72, 36))).match.result.margin == 20


@pytest.mark.rule("ST-28")
@pytest.mark.parametrize(
    ("turn", "settings", "over"), [(19, None, False), (20, None, True), (16, {"turn_limit": "16"}, True)]
)
def test_after_turn_twenty_the_loads_in_play_count_for_nobody(turn, settings, over):
    result = last_men(train=string(68, 36), turn=turn, settings=settings).ending().match.result
    assert (result and (result.winner, result.margin)) == ((None, 0) if over else None)


@pytest.mark.rule("ST-28")
@pytest.mark.parametrize(("spanish_die", "raiders_die", "margin"), [(1, 9, 21), (9, 1, -21), (1, 1, 0)])
def test_a_side_that_is_left_alone_takes_every_load_in_play(spanish_die, raiders_die, margin):
    f = last_men(loose=[(10, 36)], fallen=[(10, 24)])
    rolls = [[die, 1] if die == 1 else [die] for die in (spanish_die, raiders_die)]
    assert f.turn(fire(f.a), fire(f.b), spanish_fire=rolls[0], raiders_fire=rolls[1]).match.result.margin == margin


@pytest.mark.rule("ST-28")
def test_raiders_who_all_leave_give_up_the_rest_but_a_waiting_spaniard_keeps_the_game_going():
    f = Field(
        a=spanish("scout", (-1, 12)), b=raiders("spearman", (20, 8), laden=True), loose=[(9, 36)] * 3, alone=True
    )
    assert f.turn(move(f.b, (20, 0))).match.result is None
    assert f.turn(move(f.b, (20, 0))).match.result.margin == 20


@pytest.mark.rule("ST-28")
@pytest.mark.parametrize(("turn", "fate"), [(7, Fate.AFOOT), (8, Fate.CARRIED_OFF)])
def test_a_load_that_is_still_waiting_after_turn_eight_is_forfeit(turn, fate):
    f = Field(train=string(2, 12), turn=turn).ending()
    assert [f.figure(load).fate for load in f.loads[:2]] == [Fate.AFOOT, fate]


@pytest.mark.rule("ST-29")
@pytest.mark.parametrize(
    ("delivered", "carried_off", "killed", "winner", "margin", "size"),
    [
        (5, 5, (4, 4), None, 0, "drawn"),
        (5, 5, (4, 5), SPANISH, 1, "narrow"),
        (0, 0, (20, 0), RAIDERS, -9, "narrow"),
        (4, 5, (0, 29), RAIDERS, -1, "narrow"),
        (6, 4, (0, 12), SPANISH, 29, "narrow"),
        (6, 3, (12, 0), SPANISH, 21, "clear"),
        (2, 8, (0, 0), RAIDERS, -60, "clear"),
        (1, 8, (0, 3), RAIDERS, -67, "decisive"),
    ],
)
def test_silver_decides_and_men_only_break_a_tie(delivered, carried_off, killed, winner, margin, size):
    state = shipped().rules.start()
    fates = list(
        zip(state.terms.loads, [Fate.DELIVERED] * delivered + [Fate.CARRIED_OFF] * carried_off, strict=False)
    )
    fates += [(man, Fate.DEAD) for side, n in zip(SIDES, killed, strict=True) for man in state.terms.men[side][:n]]
    for number, fate in fates:
        state.put(state.figures[number]._replace(fate=fate))
    result = victory.result(state)
    assert (result.winner, result.margin, size in result.verdict) == (winner, margin, True)
    assert [victory.score(shipped().rules.view(state, side)).margin for side in SIDES] == [margin] * 2
