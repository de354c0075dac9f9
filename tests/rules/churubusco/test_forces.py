"""The counters, the leaders and the charts, held to what is printed."""

import pytest

from game.rules.churubusco.roster import Arm, Rank
from game.rules.churubusco.state import MEXICANS, US, Leader, Order
from tests.rules.churubusco.field import Field, S, added, post_id, rules_with, unit_id

TROOPS = """
1 Ligero a | Pérez | BkR | 4-6-6 | 4-5-5
1 Ligero b | Pérez | BkR | 4-6-6 | 4-5-5
3 Ligero a | Pérez | BkR | 5-6-6 | 5-5-5
3 Ligero b | Pérez | BkR | 5-5-6 | 5-4-5
3 Ligero c | Pérez | BkR | 4-5-6 | 4-4-5
4 Ligero a | Pérez | BkR | 4-6-6 | 4-5-5
4 Ligero b | Pérez | BkR | 4-5-6 | 4-4-5
4 Ligero c | Pérez | BkR | 4-5-6 | 4-4-5
11 Line a | Pérez | M | 6-7-6 | 6-5-5
11 Line b | Pérez | M | 6-6-6 | 6-5-5
11 Line c | Pérez | M | 6-6-6 | 6-5-5
San Pat | Rincón | M | 5-9-6 | 5-8-5
Bravos 1 | Rincón | M | 6-4-5 | 6-2-4
Bravos 2 | Rincón | M | 5-3-5 | 5-2-4
Bravos 3 | Rincón | M | 5-3-5 | 5-2-4
Indep 1 | Rincón | M | 6-4-5 | 6-2-4
Indep 2 | Rincón | M | 5-3-5 | 5-2-4
Indep 3 | Rincón | M | 5-3-5 | 5-2-4
2 Line | Torrejón | C | 4L-4-9 | 4L-2-7
3 Line | Torrejón | C | 3L-4-9 | 3L-2-7
7 Line | Torrejón | C | 4L-4-9 | 4L-2-7
8 Line | Torrejón | C | 4L-4-9 | 4L-2-7
GuanAct | Torrejón | E | 3L-2-9 | 3L-0-7
SLPAct | Torrejón | E | 3L-2-9 | 3L-0-7
TulCrsr a | Santa Anna | C | 5-7-9 | 5-5-7
TulCrsr b | Santa Anna | C | 4-7-9 | 4-5-9
LtMtVC | Santa Anna | C | 4L-5-9 | 4L-3-9
Hussars | Santa Anna | C | 2-6-10 | 2-5-9
4 US a | Garland | M | 4-7-6 | 4-6-5
4 US b | Garland | M | 4-7-6 | 4-6-5
2 Art a | Garland | M | 3-6-6 | 3-5-5
2 Art b | Garland | M | 3-6-6 | 3-5-5
3 Art a | Garland | M | 3-6-6 | 3-5-5
3 Art b | Garland | M | 3-6-6 | 3-5-5
5 US a | Clarke | M | 4-7-6 | 4-6-5
5 US b | Clarke | M | 3-6-6 | 3-5-5
6 US a | Clarke | M | 3-7-6 | 3-6-5
6 US b | Clarke | M | 3-6-6 | 3-5-5
8 US a | Clarke | M | 4-7-6 | 4-6-5
8 US b | Clarke | M | 3-6-6 | 3-5-5
Light | Clarke | M | 4-7-6 | 4-6-5
3 US | Smith | M | 5-7-6 | 5-6-5
1 Art | Smith | M | 4-6-5 | 4-5-4
7 US | Riley | M | 5-6-6 | 5-5-5
2 US a | Riley | M | 4-7-6 | 4-6-5
2 US b | Riley | M | 3-6-6 | 3-5-5
9 US a | Shields | M | 3-6-6 | 3-5-5
9 US b | Shields | M | 3-6-6 | 3-5-5
12 US | Shields | M | 2-6-6 | 2-5-5
15 US a | Shields | M | 3-6-6 | 3-5-5
15 US b | Shields | M | 3-6-6 | 3-5-5
Voltgrs | Shields | M | 3-7-6 | 3-6-5
1 SC | Shields | M | 4-7-5 | 4-6-4
2 NY | Shields | M | 4-6-5 | 4-5-4
"""
GUNS = """
4-pdr | Rincón | [2]-7-x
6-pdr | Rincón | [1]-7-x
8-pdr a | Rincón | [2]-7-x
8-pdr b | Rincón | [2]-7-6
12-pdr a | Pérez | [1]-7-x
12-pdr b | Pérez | [1]-7-x
12-pdr c | Pérez | [1]-7-x
A, 2US a | Garland | [2]-8-8
A, 2US b | Garland | [2]-8-8
K, 1US a | Smith | [2]-8-8
K, 1US b | Smith | [2]-8-8
3rd Art | Shields | [2]-8-7
3 Vol Art | Shields | [2]-7-7
"""
LEADERS = """
Scott | | +2 6 | Worth | +1 4
Worth | Scott | 1 / 5 | Garland | 1 / 3
Twiggs | Scott | 0 / 3 | Riley | 0 / 2
Pillow | Scott | 0 / 2 | Cadwalader | 0 / 2
Garland | Worth | A / 3 +1 | Belton | N / 3 0
Clarke | Worth | N / 4 0 | Abercrombie | N / 3 0
Smith | Twiggs | A / 5 +1 | Loring | N / 2 0
Riley | Twiggs | N / 3 +1 | Repl | N / 3 0
Shields | Pillow | N / 4 0 | Repl | N / 3 0
Santa Anna | | 0 4 | |
Rincón | Santa Anna | N / 3 +1 | Repl | C / 3 0
Pérez | Santa Anna | N / 3 -1 | Repl | C / 2 -1
Torrejón | Santa Anna | C / 3 0 | Repl | C / 2 -1
"""


def rows(table):
    return sorted([cell.strip() for cell in line.split("|")] for line in table.strip().splitlines())


def face(counter, side):
    strength = f"[{counter.strength}]" if counter.is_gun else f"{counter.strength}{'L' * counter.lancers}"
    return f"{strength}-{counter.cohesions[side]}-{counter.allowances[side] or 'x'}"


def ratings(rank, officer):
    def signed(value):
        return f"{value:+}" if value else "0"

    return {
        Rank.ARMY: f"{signed(officer.initiative)} {officer.range}",
        Rank.DIVISION: f"{officer.coordination} / {officer.range}",
        Rank.BRIGADE: f"{officer.profile[0].upper()} / {officer.range} {signed(officer.orders)}",
    }[rank]


@pytest.mark.rule("CH-1", "CH-3")
def test_every_counter_of_troops_has_its_printed_values():
    terms = rules_with().terms
    weapons = {weapon.title: letters for letters, weapon in terms.tables.weapons.items()}
    found = [
        [each.label, terms.brigades[each.brigade].name, weapons[each.weapon.title], face(each, 0), face(each, 1)]
        for each in terms.counters
        if not each.is_gun
    ]
    assert sorted(found) == rows(TROOPS)


@pytest.mark.rule("CH-1", "CH-3")
def test_every_section_has_its_printed_values_and_loses_two_cohesion_in_disorder():
    terms = rules_with().terms
    guns = [each for each in terms.counters if each.is_gun]
    assert sorted([each.label, terms.brigades[each.brigade].name, face(each, 0)] for each in guns) == rows(GUNS)
    assert {each.cohesions[0] - each.cohesions[1] for each in guns} == {2}


@pytest.mark.rule("CH-1")
@pytest.mark.parametrize(
    ("side", "arm", "counters", "strength"),
    [
        (US, Arm.INFANTRY, 26, 90),
        (US, Arm.CAVALRY, 0, 0),
        (US, Arm.GUNS, 6, 12),
        (MEXICANS, Arm.INFANTRY, 18, 89),
        (MEXICANS, Arm.CAVALRY, 10, 36),
        (MEXICANS, Arm.GUNS, 7, 10),
    ],
)
def test_the_armies_add_up(side, arm, counters, strength):
    found = [each.strength for each in rules_with().terms.counters if (each.side, each.arm) == (side, arm)]
    assert (len(found), sum(found)) == (counters, strength)


@pytest.mark.rule("CH-2")
def test_every_leader_and_replacement_has_his_printed_values():
    posts = rules_with().terms.posts
    found = [
        [
            post.holder.name,
            "" if post.superior is None else posts[post.superior].holder.name,
            ratings(post.rank, post.holder),
            post.replacement.name if post.replacement else "",
            ratings(post.rank, post.replacement) if post.replacement else "",
        ]
        for post in posts
    ]
    assert sorted(found) == rows(LEADERS)


@pytest.mark.rule("CH-2")
def test_santa_anna_is_the_brigadier_of_his_own_cavalry():
    terms = rules_with().terms
    assert terms.brigades[terms.counters[unit_id("LtMtVC")].brigade].post == post_id("Santa Anna")
    assert ratings(Rank.BRIGADE, terms.officer(Leader(post_id("Santa Anna")))) == "N / 4 0"


@pytest.mark.rule("CH-3")
@pytest.mark.parametrize(("weapon", "modifier"), [("musket", 3), ("baker", 2)])
def test_the_first_artillery_carries_the_weapon_that_the_option_names(weapon, modifier):
    field = Field(mr_weapon=weapon).put("1 Art", 3616, stirred=True).put("San Pat", 3716, S)
    assert added(field.shot("1 Art", "San Pat")) == modifier


@pytest.mark.rule("CH-5")
def test_the_terrain_chart_is_as_printed():
    chart = rules_with().terms.tables.terrain.model_dump()
    assert {name: tuple(line.values()) for name, line in chart.items()} == {
        "fields": (2, 2, 4, 2, -1, 0),
        "road": (1, 1, 1, 1, 0, 0),
        "clear": (1, 1, 1, 1, 0, 0),
        "village": (2, 3, 3, 2, -1, -1),
        "convent": (3, "barred", "barred", 3, 0, 0),
        "river": (2, 4, "barred", 3, 0, -3),
        "ditch": (1, 2, "barred", 1, 0, -1),
        "wall": (2, "barred", "barred", 1, -1, -2),
    }


@pytest.mark.rule("CH-35")
def test_the_range_chart_is_as_printed():
    assert {name: (each.prepared, each.ranges) for name, each in rules_with().terms.tables.weapons.items()} == {
        "M": (2, (3, 2, 0, -1, -3)),
        "BkR": (2, (2, 1, 0, -1, -2, -3, -3)),
        "C": (0, (1, 0, -1, -2, -4)),
        "E": (0, (3,)),
    }


@pytest.mark.rule("CH-39")
def test_the_artillery_table_is_as_printed():
    results = [rules_with().terms.artillery.outcome(score) for score in range(-1, 12)]
    assert results == [*["no effect"] * 5, "d-2", "d-1", "d", "d+1", "d+2", "D", "D", "D"]


@pytest.mark.rule("CH-37")
@pytest.mark.parametrize(
    ("strengths", "least"), [((1,), 8), ((2, 3), 7), ((4, 5), 6), ((6, 7), 4), ((8, 9, 10), 3)]
)
def test_each_result_of_small_arms_is_three_scores_wide(strengths, least):
    terms = rules_with().terms
    for strength in strengths:
        table = terms.small_arms[terms.fire_line(strength)]
        results = [table.outcome(score) for score in range(least - 1, least + 10)]
        assert results == ["no effect", *["d"] * 3, *["D"] * 3, *["1D"] * 3, "2D"]


@pytest.mark.rule("CH-56")
def test_there_are_only_two_orders_and_pierce_has_no_counter():
    terms = rules_with().terms
    assert [order.value for order in Order] == ["advance", "attack"]
    assert [terms.brigades[brigade].name for brigade in terms.divisions[2].brigades] == ["Shields"]


@pytest.mark.rule("CH-56")
def test_a_guns_calibre_makes_no_difference():
    field = Field().put("6-pdr", 3616).put("12-pdr a", 3616).put("3 US", 3816)
    assert field.shot("6-pdr", "3 US") == field.shot("12-pdr a", "3 US")
