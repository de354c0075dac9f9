"""What the computer makes of the enemy's markers."""

import pytest

from game.rules.baler.commands import SetLoads
from game.rules.baler.state import INSURRECTOS, SPANISH, Kind
from tests.ai.baler.drill import answer, chances, town
from tests.rules.baler.field import (
    COMANDANCIA,
    DECOY,
    FEINT,
    HQ,
    LIBERTADS,
    PLATOON,
    SCHOOL,
    SENTRY,
    TEACHERS,
    TIGRES,
    E,
    W,
    fire,
    move,
)


def raid():
    """One band that has been seen, and six markers for the other three."""
    field = town().put(TIGRES, (4, 44)).hide(LIBERTADS, (66, 21), W)
    for number in range(5):
        field.put(FEINT + number, (4, 4 + 6 * number))
    return field


def sentries():
    field = town(alarm=0).hide(SENTRY, (28, 24), W).put(FEINT, (26, 14))
    return field.put(DECOY, (44, 24), E, kind=Kind.SENTRY).put(DECOY + 1, (40, 31), E, kind=Kind.SENTRY)


@pytest.mark.parametrize("level", ["recruit", "veteran"])
def test_the_hidden_bands_are_shared_among_the_markers(level):
    assert list(chances(raid(), SPANISH, level).values()) == [0.5] * 6


def test_a_printed_billet_holds_its_own_unit_and_any_other_building_a_dummy():
    found = chances(town().put(DECOY, COMANDANCIA).put(DECOY + 1, SCHOOL), INSURRECTOS)
    assert [found[each] for each in (HQ, DECOY, DECOY + 1, PLATOON)] == [0.5, 0.5, 0, 1]


def test_with_free_billets_any_card_may_be_a_unit():
    assert set(chances(town(billets="free").put(DECOY, SCHOOL), INSURRECTOS).values()) == {0.8}


def test_a_card_is_still_known_for_its_billet_when_it_has_left():
    field = town().put(DECOY, TEACHERS).put(DECOY + 1, SCHOOL)
    _, memory = answer(field.moving(INSURRECTOS), INSURRECTOS)
    found = chances(field.put(DECOY, (32, 28)).put(DECOY + 1, (40, 28)), INSURRECTOS, memory=memory)
    assert (found[DECOY], found[DECOY + 1]) == (0.5, 0)


@pytest.mark.parametrize(("level", "chance"), [("veteran", 1), ("recruit", 0.5)])
def test_only_the_veteran_notices_a_flash_that_has_gone(level, chance):
    field = raid().do(fire(LIBERTADS, COMANDANCIA), seed=1).token(LIBERTADS, flash=0)
    assert chances(field, SPANISH, level)[LIBERTADS] == pytest.approx(chance, abs=0.01)


def test_a_sentry_who_spots_a_dummy_is_real():
    field = sentries().do(move(FEINT, (26, 23)), dice=[6, 6, 6], looks=[10])
    assert chances(field, INSURRECTOS)[SENTRY] > 0.9


def test_a_sentry_who_lets_a_marker_walk_up_to_him_is_a_dummy():
    field = sentries().put(FEINT, (46, 14)).do(move(FEINT, (45.5, 24)), dice=[6, 6, 6])
    found = chances(field, INSURRECTOS)
    assert found[DECOY] < 0.1 < 0.45 < found[SENTRY]


@pytest.mark.parametrize(
    "memory",
    [
        {"notes": 3},
        {"notes": [{"marker": HQ, "home": 0, "suspicion": 0}]},
        {"notes": [{"marker": 77, "home": 900}, {"marker": HQ, "home": -5}], "objectives": [99, -3, 0, 1]},
    ],
)
def test_damaged_memory_still_gives_a_legal_move(memory):
    field = town(alarm=0).hide(LIBERTADS, (66, 21)).moving(INSURRECTOS)
    field.play(SetLoads(LIBERTADS, rifles_first=True))
    command, _ = answer(field, INSURRECTOS, memory=memory)
    assert field.play(command, seed=1).where(LIBERTADS)[0] < 64
