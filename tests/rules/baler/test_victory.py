"""The end of the raid, and the score."""

import pytest

from game.rules.baler import litter, victory
from game.rules.baler.state import INSURRECTOS, SPANISH, Fate, Load
from tests.rules.baler.field import (
    AGUILAR,
    COMANDANCIA,
    DECOY,
    FEINT,
    GUARD,
    HQ,
    LIBERTADS,
    PLATOON,
    STATION,
    TEACHERS,
    TIGRES,
    Field,
)


def both(**settings):
    return Field(**settings).put(GUARD, (36, 18)).put(TIGRES, (4, 10))


def points(field, side):
    return {head: value for head, value in victory.score(field.state, side).items() if value}


def fated(field, unit, *fates):
    for man, fate in enumerate(fates):
        litter.set_fate(field.state, [(unit, man)], fate)
    return field


@pytest.mark.rule("BA-43")
@pytest.mark.parametrize(
    ("turn", "limit", "over"), [(11, 12, False), (12, 12, True), (10, 10, True), (12, 16, False)]
)
def test_the_game_ends_with_its_last_turn(turn, limit, over):
    assert both(turn=turn, turn_limit=limit).run("end_turn", seed=1).state.over == over


@pytest.mark.rule("BA-43")
@pytest.mark.parametrize(("alarm", "turn", "over"), [(6, 12, True), (9, 14, False), (9, 15, True)])
def test_a_late_alarm_puts_off_the_end(alarm, turn, over):
    assert both(turn=turn, alarm=alarm).run("end_turn", seed=1).state.over == over


@pytest.mark.rule("BA-43")
def test_it_ends_sooner_when_a_side_has_only_dummies_left():
    assert Field().put(GUARD, (36, 18)).put(FEINT, (4, 10)).run("end_turn").state.over
    assert Field().put(DECOY, (36, 18)).hide(TIGRES, (4, 10)).run("end_turn").state.over
    assert not Field(turn=1).hide(TIGRES, (4, 10)).run("end_turn").state.over  # the wanderer has yet to come


@pytest.mark.rule("BA-43")
@pytest.mark.parametrize(("unit", "side"), [(2, INSURRECTOS), (8, SPANISH)])
@pytest.mark.parametrize("each", [2, 4])
def test_casualties_score_one_captured_wounded_two_and_prisoners_their_points(unit, side, each):
    field = fated(
        both(prisoner_points=each), unit, Fate.KILLED, Fate.WOUNDED, Fate.CAPTURED, Fate.PRISONER, Fate.FREED
    )
    assert list(points(field, side).values())[:3] == [3, 1, each]


@pytest.mark.rule("BA-43")
@pytest.mark.parametrize(("fate", "extra"), [(fate, 3 * (fate not in (Fate.FIT, Fate.FREED))) for fate in Fate])
def test_the_captain_and_el_guapo_are_worth_three_more_and_the_lieutenant_is_not(fate, extra):
    field = fated(fated(both(), 0, fate), 6, fate).kill(PLATOON, 0).kill(AGUILAR, 0)
    assert [victory.score(field.state, side)["The enemy's commander"] for side in (SPANISH, INSURRECTOS)] == [
        extra
    ] * 2


@pytest.mark.rule("BA-43")
@pytest.mark.parametrize(("each", "total"), [(2, 5), (4, 9)])
def test_only_the_insurrectos_gain_by_carrying_rifles_off(each, total):
    field = both(rifle_points=each).mark(HQ, gone=True).mark(LIBERTADS, gone=True)
    for near, off in ((GUARD, HQ), (TIGRES, LIBERTADS)):
        field.load(near, Load.ENEMY_RIFLE, 1).load(near, Load.OWN_RIFLE, 2).load(off, Load.ENEMY_RIFLE, 1, 2)
    assert [points(field, side)["Enemy rifles"] for side in (SPANISH, INSURRECTOS)] == [3, total]


@pytest.mark.rule("BA-43")
@pytest.mark.parametrize("each", [5, 10])
def test_a_billet_is_spanish_unless_a_band_that_is_not_routed_is_in_it(each):
    field = (
        both(billet_points=each).hide(LIBERTADS, COMANDANCIA).put(AGUILAR, STATION, routed=3).put(FEINT, TEACHERS)
    )
    assert [points(field, side)["Billets"] for side in (SPANISH, INSURRECTOS)] == [2 * each, each]


@pytest.mark.rule("BA-43")
def test_a_side_left_alone_has_the_billets_and_all_that_it_can_carry_from_the_whole_table():
    field = Field().put(TIGRES, (4, 10)).strew(HQ, (60, 45), own=20, wounded=[5]).run("end_turn")
    assert points(field, INSURRECTOS) == {
        "Enemy killed or wounded": 1,
        "Wounded captured": 1,
        "Enemy rifles": 45,
        "Billets": 15,
    }
    assert (field.match.result.margin, field.logged("verdict")[0].note) == (-62, "Spanish 0, Insurrectos 62")


@pytest.mark.rule("BA-44")
@pytest.mark.parametrize(
    ("margin", "verdict"),
    [
        (0, "The raid is drawn"),
        (1, "A narrow victory for the Spanish"),
        (19, "A narrow victory for the Spanish"),
        (20, "A clear victory for the Spanish"),
        (49, "A clear victory for the Spanish"),
        (50, "A decisive victory for the Spanish"),
        (-1, "A narrow victory for the Insurrectos"),
        (-20, "A clear victory for the Insurrectos"),
    ],
)
def test_the_margin_grades_the_victory(margin, verdict):
    bonus = max(-10, min(30, margin))
    field = both(spanish_bonus=bonus, billet_points=0).kill(HQ, *range(1, 1 + bonus - margin))
    for band in (AGUILAR, LIBERTADS):
        field.kill(band, *range(1, 1 + (margin - bonus + (band == AGUILAR)) // 2))
    result = victory.result(field.state)
    assert (result.margin, result.verdict) == (margin, verdict)
    assert result.winner == (None if not margin else SPANISH if margin > 0 else INSURRECTOS)


def test_a_side_that_has_seen_nobody_does_not_think_that_it_has_the_town_to_itself():
    field = Field().put(GUARD, (36, 18)).hide(TIGRES, (4, 10))
    assert victory.master(field.view(SPANISH)) is None
