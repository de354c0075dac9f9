"""Scenarios, maps and saves: what may be changed in them, and what is said when they are wrong."""

from dataclasses import replace

import pytest

from game.engine.steps import Step
from game.rules.silver_train.state import RAIDERS, Fate
from tests.rules.files import (
    check_refused_once_spoilt,
    refusal_of_map,
    refusal_of_scenario,
)
from tests.rules.silver_train.field import Field, charge, raiders, shipped, string


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('melee_die = "d10"', 'melee_die = "d8"', 'options.melee_die: "d8" is not a choice here; choose d10 or d6'),
        ("turn_limit =", "turns =", "tunables.turns: this is not a known setting"),
        ("to_hit = 5", "", "tables.to_hit: this is missing"),
        ("man = [12, 6]", "man = [12, 0]", "tables.rates.man[2]"),
        ('"lancer"]', '"lancr"]', 'spanish[10].men[2][2]: there is no kind of man "lancr"; did you mean "lancer"?'),
        ('["lance"]', '["pike"]', 'kinds.lancer.arms[1]: in tables.weapons there is no weapon "pike"'),
        ('["lance"]', '["bow", "pistol"]', "kinds.lancer.arms: he has more than one weapon to shoot with"),
        ('"lancer"]', '"scout"]', "Horse mixes riders with men on foot"),
        ('"captain"]', '"captain"], [20, "lancer"]', "Horse has more than 20 men"),
        ('[1, "muleteer"]', '[1, "lancer"]', "First string has mules, which a rider cannot lead"),
        ("mules = 2", "mules = 5", "more mules than mules_per_leader"),
        ("mules = 2", "", "the Spanish have no mules"),
        ("at = [44, 21]", "at = [10, 21]", "Drake's company would be outside the ambush ground"),
        ("at = [44, 21]", "at = [48, 21]", "Drake's company would be on a trail"),
        ("at = [44, 21]", "at = [44, 25]", "raiders[2].at: English shot would stand on Drake's company"),
        ("at = [44, 21]", "at = [nan, 21]", "raiders[1].at[1]"),
    ],
)
def test_a_bad_scenario_is_refused_in_plain_words(tmp_path, right, wrong, cause):
    assert cause in refusal_of_scenario(shipped(), tmp_path, right, wrong)


def without(kind):
    return lambda shapes: [each for each in shapes if each.kind != kind]


def changed(name, **fields):
    def spoil(shape):
        properties = shape.properties | fields.get("properties", {})
        return replace(shape, **fields | {"properties": properties})

    return lambda shapes: [spoil(each) if name in (each.name, each.kind) else each for each in shapes]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (without("table"), 'one object of the class "table"'),
        (without("ambush"), 'one object of the class "ambush"'),
        (without("trail"), 'exactly one trail must have the rank "main", not 0'),
        (changed("river_trail", properties={"rank": "main"}), 'the rank "main", not 2'),
        (changed("river_trail", properties={"rank": "majr"}), '"river_trail": there is no rank "majr"'),
        (changed("river_trail", properties={"breadth": "wide"}), '"breadth" must be from 1.5 to 12 inches'),
        (changed("river_trail", properties={"breadth": "nan"}), '"breadth" must be from 1.5 to 12 inches'),
        (changed("river_trail", form="polygon"), "a trail must be a polyline"),
        (changed("west_footpath", points=((9, 9), (9, 9))), "a trail must be a polyline"),
        (changed("river_trail", points=((0, 32), (60, 32))), "from the west edge of the table to the east"),
        (changed("river_trail", points=((0, 48), (72, 40))), "must enter clear of the table's corners"),
        (changed("river_trail", points=((0, 15), (72, 40))), "two major trails enter at the same place"),
        (changed("west_footpath", points=((9, 9), (9, 49))), "it leaves the table"),
        (changed("west_footpath", points=tuple((n / 9, 9) for n in range(300))), "at most 200 straight"),
        (changed("west_footpath", points=tuple((n % 2 * 70, 9) for n in range(40))), "at most 2400 inches long"),
        (changed("ambush", points=((80, 0), (90, 0), (90, 9))), "it lies off the table"),
        (changed("ambush", points=((0, 0), (1e15, 0), (0, 1e15))), "far beyond the table"),
        (changed("ambush", form="point"), "a rectangle or a polygon"),
    ],
)
def test_a_bad_map_is_refused_in_plain_words(spoil, cause):
    assert cause in refusal_of_map(shipped(), spoil(shipped().plan.shapes))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda f: f.state.push(Step("fire")), "its steps are out of order"),
        (lambda f: setattr(f.state, "turn", 21), 'the turn "21"'),
        (lambda f: f.state.figures.popitem(), "its figures are not the scenario's"),
        (lambda f: f.state.groups.pop(f.b), "its groups do not match its men"),
        (lambda f: f.state.knows.pop(RAIDERS), "what each side knows"),
        (lambda f: f.mark(f.b, x=-100), "a figure is off the table"),
        (lambda f: f.mark(f.b, facing=24), 'the facing "24"'),
        (lambda f: f.mark(f.b, group=f.train), "a man is in an enemy group"),
        (lambda f: f.mark(f.b, fate=Fate.DELIVERED), "a man is taken for a load"),
        (lambda f: f.mark(f.loads[0], fate=Fate.DROPPED), "a load is in mid-air"),
        (lambda f: f.mark(f.loads[0], wounds=3), 'wounds "3"'),
        (lambda f: f.state.orders.update({f.train: charge(f.train, f.b)}), "it has an illegal order"),
    ],
)
def test_an_unsound_save_is_refused_with_its_fault(spoil, fault):
    f = Field(train=string(20, 12), b=raiders("seaman", (20, 16), hidden=True))
    check_refused_once_spoilt(f, spoil, fault)
