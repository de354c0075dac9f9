"""The worked examples of the rulebook."""

from fractions import Fraction

import pytest

from game.rules.baler import duels, nerve, shots
from tests.rules.baler.field import (
    COMANDANCIA,
    GUARD,
    HQ,
    LINE,
    MASS,
    SECTION,
    SENTRY,
    TIGRES,
    E,
    Field,
    N,
    W,
    move,
    target,
)


@pytest.mark.rule("BA-17")
def test_past_the_sentry():
    def spotted(roll):
        field = Field(alarm=0).hide(SENTRY, (36, 21.4), N).hide(TIGRES, (28, 15), E, MASS)
        return field.do(move(TIGRES, (44, 15)), dice=(6, 6, 6), looks=(1, roll)).piece(TIGRES).face_up

    assert [roll for roll in range(1, 11) if spotted(roll)] == [7, 8, 9, 10]


@pytest.mark.rule("BA-24", "BA-25")
def test_four_rifles():
    def chances(far):
        field = Field().put(SECTION, (26, 18.5), E, LINE).keep(SECTION, 0, 1, 2, 3)
        field.put(TIGRES, (27.5 + far, 18), W, MASS).token(TIGRES, flash=3)
        firer, band = field.piece(SECTION), target(TIGRES)
        cover = shots.cover(field.state, firer, band)
        volley = shots.volley(field.state, firer, band)
        return [shots.check(field.state, shot.weapon, cover).chance(shots.HIT) for shot in volley]

    assert (chances(8), chances(11)) == ([Fraction(7, 20)] * 4, [Fraction(3, 20)] * 4)
    assert 1 - (1 - chances(8)[0]) ** 4 == Fraction(131439, 160000)


@pytest.mark.rule("BA-28")
def test_will_there_be_a_fight():
    field = Field().put(TIGRES, (30, 18), E, MASS).put(GUARD, (33, 18))
    closes, stands = (
        nerve.check(field.state, field.piece(n), test) for n, test in ((TIGRES, "charge"), (GUARD, "stand"))
    )
    assert closes.chance(nerve.PASSES) * stands.chance(nerve.PASSES) == Fraction(1, 4)


@pytest.mark.rule("BA-29")
@pytest.mark.parametrize(("asleep", "chance"), [(False, Fraction(10, 31)), (True, Fraction(13, 16))])
def test_in_the_hq(asleep, chance):
    field = Field().put(TIGRES, (47, 23.5), E, MASS).put(HQ, COMANDANCIA, asleep=asleep)
    assert duels.chance(duels.check(field.state, field.piece(TIGRES), 5, field.piece(HQ), 5)) == chance
