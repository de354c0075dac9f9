"""The two forces and their scores."""

from collections import Counter
from fractions import Fraction

import pytest

from game.rules.baler import casualties, nerve
from game.rules.baler.state import INSURRECTOS, SPANISH, Load
from game.rules.baler.terms import Rank
from tests.rules.baler.field import (
    COMANDANCIA,
    GUARD,
    HQ,
    LIBERTADS,
    PLATOON,
    SECTION,
    SENTRY,
    STATION,
    TEACHERS,
    TIGRES,
    UNITS,
    WANDERER,
    Field,
    room,
    rules_with,
)


def company(piece, **settings):
    return rules_with(**settings).terms.companies[UNITS.index(piece)]


@pytest.mark.rule("BA-1")
@pytest.mark.parametrize(
    ("piece", "ranks", "billet"),
    [
        (HQ, (1, 2, 18), COMANDANCIA),
        (PLATOON, (1, 2, 17), TEACHERS),
        (SECTION, (0, 1, 9), STATION),
        (GUARD, (0, 1, 4), STATION),
        (SENTRY, (0, 0, 1), None),
        (WANDERER, (0, 0, 1), None),
        *((band, (1, 0, 14), None) for band in UNITS[6:]),
    ],
)
def test_each_unit_has_its_printed_men_and_billet(piece, ranks, billet):
    counts = Counter(person.rank for person in company(piece).people)
    assert tuple(counts[rank] for rank in Rank) == ranks
    assert company(piece).billet == (room(billet) if billet else -1)


@pytest.mark.rule("BA-1", "BA-2")
def test_six_units_of_58_men_face_four_bands_of_60():
    terms = rules_with().terms
    sizes = {side: [len(terms.companies[unit].people) for unit in units] for side, units in terms.units_of.items()}
    assert {side: (len(men), sum(men)) for side, men in sizes.items()} == {SPANISH: (6, 58), INSURRECTOS: (4, 60)}
    names = [terms.companies[unit].name.removeprefix("The ") for unit in terms.units_of[INSURRECTOS]]
    assert names == ["Libertads band", "Tigres band", "Aguilar band", "Bienevidos band"]


@pytest.mark.rule("BA-3")
@pytest.mark.parametrize(
    ("piece", "man", "weapons", "bayonet"),
    [
        (HQ, 0, ["a revolver"], False),
        (HQ, 1, ["magazine rifles"], True),
        (PLATOON, 0, ["magazine rifles", "a revolver"], True),
        (SECTION, 5, ["magazine rifles"], True),
        (SENTRY, 0, ["magazine rifles"], True),
        (WANDERER, 0, ["magazine rifles"], True),
        (GUARD, 0, ["police rifles"], False),
        (GUARD, 4, ["police rifles"], False),
        (LIBERTADS, 0, ["rifles"], False),
        (TIGRES, 14, ["rifles"], False),
    ],
)
def test_each_man_has_his_printed_arms(piece, man, weapons, bayonet):
    person = company(piece).people[man]
    assert ([weapon.title for weapon in person.weapons], person.bayonet) == (weapons, bayonet)


@pytest.mark.rule("BA-3")
def test_the_option_of_mixed_arms_gives_every_band_spears_and_bolos():
    for band in UNITS[6:]:
        people = company(band, insurrecto_arms="mixed").people
        assert Counter(person.name for person in people[1:]) == {"a rifleman": 6, "a spearman": 4, "a bolo man": 4}
        assert [person.has_rifle for person in people] == [True] * 7 + [False] * 8


@pytest.mark.rule("BA-3")
def test_the_lieutenant_succeeds_the_captain_and_nobody_succeeds_el_guapo():
    field = Field()

    def commanders():
        chiefs = (casualties.commander(field.state, side) for side in (SPANISH, INSURRECTOS))
        return [who and field.terms.person(who).name for who in chiefs]

    assert commanders() == ["the Captain", "El Guapo"]
    field.kill(HQ, 0).kill(LIBERTADS, 0)
    assert commanders() == ["the Lieutenant", None]
    field.kill(PLATOON, 0)
    assert commanders() == [None, None]


@pytest.mark.rule("BA-4")
def test_ncos_take_over_in_turn_until_the_unit_is_leaderless():
    field, leaders = Field(), []
    for man in range(3):
        leaders.append(field.terms.leader(field.unit(HQ)))
        field.wound(HQ, man)
    assert [*leaders, field.terms.leader(field.unit(HQ))] == [0, 1, 2, None]


@pytest.mark.rule("BA-4")
def test_lone_men_and_a_band_that_has_lost_its_leader_are_leaderless():
    field = Field().kill(TIGRES, 0)
    assert [field.terms.leader(field.unit(piece)) for piece in (SENTRY, WANDERER, TIGRES)] == [None] * 3


@pytest.mark.rule("BA-4")
def test_key_figures_are_ncos_and_men_with_two_firearms():
    field = Field(insurrecto_arms="mixed").load(HQ, Load.OWN_RIFLE, 5).load(HQ, Load.WOUNDED, 6)
    field.load(TIGRES, Load.ENEMY_RIFLE, 3, 14)  # a rifleman, and a man who had only a bolo

    def keys(piece):
        return [man for man in field.unit(piece).fit if field.terms.is_key(field.unit(piece), man)]

    assert (keys(HQ), keys(TIGRES)) == ([1, 2, 5], [3])


SCORES = {  # dice; then for soldiers, police and Insurrectos, with a leader and without
    "leaderless_move": (1, (3, 3), (3, 3), (3, 3)),
    "major": (2, (7, 7), (6, 6), (6, 6)),
    "critical": (2, (8, 6), (7, 6), (7, 6)),
    "pinned": (2, (8, 6), (7, 6), (7, 6)),
    "panic": (2, (8, 6), (7, 6), (7, 6)),
    "rally": (1, (4, 2), (3, 2), (3, 2)),
    "charge": (1, (4, 2), (3, 2), (3, 2)),
    "stand": (1, (4, 3), (3, 2), (3, 2)),
}


@pytest.mark.rule("BA-5")
@pytest.mark.parametrize("test", SCORES)
def test_every_score_passes_on_its_number_or_less(test):
    dice, *scores = SCORES[test]
    for piece, (led, leaderless) in zip((SECTION, GUARD, TIGRES), scores, strict=True):
        field = Field().put(piece, (36, 18))
        for score in (led, leaderless):
            ways = score if dice == 1 else sum(a + b <= score for a in range(1, 7) for b in range(1, 7))
            check = nerve.check(field.state, field.piece(piece), test)
            assert check.chance(nerve.PASSES) == Fraction(ways, 6**dice)
            field.kill(piece, 0)
