"""The rulebook's worked examples."""

from fractions import Fraction

import pytest

from game.engine.commands import Done
from game.rules.churubusco import assaults, odds, rolls, shots
from tests.rules.churubusco.field import Field, added, brigade_id, fire, move, shipped, unit_id


def opening():
    """The examples are of the battle as it is shipped."""
    return Field.opening(**{name: str(value) for name, value in shipped().rules.scenario.tunables})


def percent(chances):
    return {outcome: 100 * chance for outcome, chance in chances.items()}


def hurt(field, firers, target):
    return 100 * odds.fire_odds(field.state, field.shot(firers, target), field.unit(target)).hurt


@pytest.mark.rule("CH-38", "CH-37")
def test_up_the_causeway():
    field = opening().put("5 US a", 3812).begin("move", "Clarke").play(move("5 US a", 3911))
    check = field.shot("11 Line a", "5 US a")
    assert (added(check), percent(check.odds())) == (5, {"no effect": 10, "d": 30, "D": 30, "1D": 30})
    assert hurt(field, "11 Line a", "5 US a") == 66
    assert field.play(Done(), fire("11 Line a", "5 US a"), dice=[8]).unit("5 US a").strength == 3


@pytest.mark.rule("CH-34")
def test_a_regiments_volley():
    field = opening().put("4 US a", 3813).put("4 US b", 3814).attacking("Garland").begin("move", "Garland")
    field.play(move("4 US a", 3912)).skip_to("us_move").play(move("4 US b", 3913)).skip_to(None)
    both = ["4 US a", "4 US b"]
    check = field.shot(both, "11 Line b")
    assert (added(check), percent(check.odds())) == (2, {"no effect": 10, "d": 30, "D": 30, "1D": 30})
    assert (hurt(field, both, "11 Line b"), hurt(field, "4 US a", "11 Line b")) == (69, 39)
    assert field.begin("small_arms", "Garland").play(fire(both, "11 Line b")).step == "return_fire"


@pytest.mark.rule("CH-39", "CH-41")
def test_bombardment():
    field, both = opening(), ["A, 2US a", "A, 2US b"]
    assert shots.reach(field.state, 3211, 4012) == 9
    assert [added(field.shot(each, "11 Line a")) for each in (both[0], both)] == [0, 2]
    assert [hurt(field, each, "11 Line a") for each in (both[0], both)] == [20, 40]
    assert field.begin("gun_fire", "Garland").play(fire(both, "11 Line a"), dice=[7]).unit("11 Line a").disordered


@pytest.mark.rule("CH-42", "CH-43")
def test_storming_the_wall():
    field = opening().put("5 US a", 3911).put("8 US a", 3912)
    state, ours, foe = field.state, [field.unit("5 US a"), field.unit("8 US a")], field.unit("11 Line a")
    assert [assaults.attacker_check(state, unit).chance(rolls.PASSES) for unit in ours] == [Fraction(8, 10)] * 2
    assert assaults.defender_check(state, foe, ours).chance(rolls.PASSES) == Fraction(9, 10)
    assert assaults.lead_attacker(state, 4012, ours).id == unit_id("5 US a")
    steady, shaken = (assaults.check(state, ours, [foe._replace(disordered=each)]) for each in (False, True))
    assert (added(steady), added(shaken)) == (-2, 1)
    assert percent(steady.odds()) == {
        "shattered": 30,
        "bloodied": 20,
        "repulsed": 20,
        "locked": 10,
        "driven back": 20,
    }
    assert percent(shaken.odds()) == {
        "bloodied": 20,
        "repulsed": 20,
        "locked": 10,
        "driven back": 20,
        "beaten": 20,
        "overrun": 10,
    }


@pytest.mark.rule("CH-47")
@pytest.mark.parametrize(("place", "chances"), [(3505, [30, 50, 20]), (None, [70, 30])])
def test_a_second_disorder(place, chances):
    field = opening().put("Bravos 2", place) if place else opening()
    found = percent(
        rolls.second_disorder(field.state, field.mark("Bravos 2", disordered=True).unit("Bravos 2")).odds()
    )
    assert found == dict(zip((rolls.RETREAT, rolls.LOSS, rolls.ROUT), chances, strict=False))


@pytest.mark.rule("CH-23")
def test_perezs_orders():
    state = opening().skip_to("division_orders").state
    found = percent(rolls.orders(state, brigade_id("Pérez")).odds())
    assert found == {rolls.CHANGE: 50, rolls.NO_CHANGE: 30, rolls.OWN_WAY: 20}
