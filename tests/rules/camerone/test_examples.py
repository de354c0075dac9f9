"""The rulebook's worked examples, each found by rolling the real rule every way that it can go."""

from fractions import Fraction

import pytest

from game.rules.camerone import french_fire, melee, mexican_fire, morale, setup, wounds
from game.rules.camerone.commands import SeekDebris, Shoot, Until
from game.rules.camerone.state import Cause
from game.rules.camerone.volley import Volley
from game.rules.camerone.volley_odds import forecast
from game.storage.folders import shipped
from tests.rules.camerone.chances import chances
from tests.rules.camerone.field import Field, volley


def printed(fraction):
    """A chance, which the rulebook must quote."""
    assert f"**{fraction}**" in (shipped("docs") / "rules" / "camerone.md").read_text(encoding="utf-8")
    return Fraction(fraction)


@pytest.mark.rule("CA-9")
def test_a_small_search_party():
    def search(state, umpire):
        setup.seek_debris(state, SeekDebris(4), umpire)
        return len(state.barricades)

    assert chances(Field().state, search) == {0: Fraction(2, 3), 1: printed("1/3")}


@pytest.mark.rule("CA-21", "CA-26")
def test_holding_the_gate():
    field = Field()
    field.french("w_wall", 2)
    field.mexicans("w_wall", 6, crossing="west_gate")
    order = volley("w_wall", "w_wall", 8, Until.BREAK)

    def fire(state, umpire):
        french_fire.fire(state, order, umpire)
        morale.take_test(state, umpire)
        return state.mexicans_in("w_wall") == 0

    state = field.at("fire_after_move").state
    assert chances(state, fire, {3: 3, 4: 2, 6: 1})[True] == printed("4457/6912")
    assert forecast(Volley(state, order)).breaks == pytest.approx(4457 / 6912, abs=1e-12)


@pytest.mark.rule("CA-30", "CA-35")
def test_one_climber():
    field = Field()
    man = field.man("n_wall")
    field.mexicans("n_wall", 1, crossing="n_climb")

    def climber(state, umpire):
        melee.fight_all(state, umpire)
        return next(((section, bands[0].on_top) for section, bands in state.mexicans.items()), "killed")

    def rifle_lost(state, umpire):
        melee.fight_all(state, umpire)
        return not state.men[man.id].armed

    assert chances(field.state, climber) == dict.fromkeys(
        ("killed", ("n_face", False), ("n_wall", True)), printed("1/3")
    )
    assert chances(field.state, rifle_lost)[True] == printed("1/12")


@pytest.mark.rule("CA-23")
def test_fire_at_a_wall():
    field = Field()
    field.man("w_wall")
    field.mexicans("w_face", 32)
    salvo = mexican_fire.aim(field.state, Shoot("w_face", "w_wall"))
    assert 1 - salvo.check.chance("miss") ** salvo.dice == printed("50700551/60466176")
    assert salvo.chance_of_a_hit == pytest.approx(50700551 / 60466176)
    field.play(salvo.order, [5] * 10)


@pytest.mark.rule("CA-31")
def test_hit_twice():
    field = Field()
    man = field.man("w_wall")

    def hit_twice(state, umpire):
        for _ in range(2):
            wounds.roll_hit(state, state.men[man.id], Cause.SHOT, umpire)
        return state.men[man.id].fighting

    assert chances(field.state, hit_twice)[True] == printed("5/18")
