"""The fort as the map gives it."""

import pickle
import random
from dataclasses import replace

import pytest

from game.boards.plan import PlanError
from game.boards.table import Blocked, Kind, Level, distance
from game.rules.alamo.ground import Ground, Role
from tests.boards.table.forts import alamo_plan, changed, crowd, standing, without
from tests.rules.alamo.field import rules_with

RAISED = {
    "north": ["0,0 4,3.5", "4,0 6,1.5", "6,0 10,3.5", "13,0 16,0 16,5 13.75,5 13.75,1.5 13,1.5"],
    "west": ["0,3.5 2.25,10", "0,10 3.5,13.5", "0,19.5 2.25,21", "0,22.5 2.25,26", "0,26 4,30"],
    "south": ["4,27.75 8,30", "11,27.75 16,30"],
    "east": [
        "13.75,5 16,13",
        "13.75,14.5 16,20",
        "22,20 27,20 27,21 23,21 23,22.75 22,22.75",
        "22,24.25 23,24.25 23,26 27,26 27,27 22,27",
        "27,20 30,27",
    ],
}
LOW = {
    "north": ["10,0 13,1.5"],
    "west": ["0,13.5 2.25,19.5", "0,21 2.25,22.5"],
    "south": ["8,27.75 11,30", "16,20 22,20 22,27 16,30"],
    "east": ["13.75,13 16,14.5", "16,8 24,20", "24,8 27,11", "22,22.75 23,24.25", "23,21 27,26"],
    "plaza": ["0,0 16,0 16,8 27,8 27,11 24,11 24,20 30,20 30,27 22,27 16,30 0,30"],
}


def measures(**changes):
    return replace(rules_with().terms.ground.measures, **changes)


def ground():
    return rules_with().terms.ground


def spots(text):
    return tuple(tuple(round(float(n) * 100) for n in point.split(",")) for point in text.split())


def corners(text):
    points = spots(text)
    return frozenset(points if len(points) > 2 else ((x, y) for x, _ in points for _, y in points))


@pytest.mark.rule("AL-4")
def test_the_areas_are_those_of_the_rulebook():
    levels = {Level.RAISED: RAISED, Level.GROUND: LOW}
    wanted = {(level, name, corners(t)) for level in levels for name, texts in levels[level].items() for t in texts}
    areas = ground().areas
    assert {(area.level, area.section, frozenset(area.outline)) for area in areas.values()} == wanted
    assert all(ground().terrain.area_at(area.centre) is area for area in ground().terrain.areas)
    assert ground().terrain.layout.bounds == (-4000, -4000, 7000, 7000)
    limits = {name: area.melee_limit for name, area in areas.items() if area.melee_limit}
    assert limits == {"breach": 4, "main_gate": 4, "small_gate": 2, "chapel_door": 2}
    assert set(ground().refuges) == {"Plaza", "Long barracks", "Chapel"}
    assert [area.id for area in ground().refuges["Long barracks"]] == ["long_barracks_north", "long_barracks_south"]


@pytest.mark.rule("AL-5")
def test_the_lines_are_those_of_the_rulebook():
    wanted = {
        Kind.BREACH: ["10,0 13,0"],
        Kind.GATE: ["8,30 11,30", "0,21 0,22.5"],
        Kind.PALISADE: ["22,27 16,30"],
        Kind.LOW_WALL: [
            *("0,13.5 0,19.5", "16,8 27,8 27,11 24,11 24,20", "16,20 22,20"),
            *("16,20 16,23", "16,25 16,27.75", "7.5,23 8,25 11,25 11.5,23"),
        ],
    }
    found = {(line.kind, line.points) for line in ground().lines.values()}
    assert found == {
        (kind, min(spots(text), spots(text)[::-1])) for kind, texts in wanted.items() for text in texts
    }
    assert sum(stretch.length for stretch in ground().stretches if stretch.kind is Kind.HIGH_WALL) == 7750


@pytest.mark.rule("AL-6")
def test_the_ramps_and_guns_are_those_of_the_rulebook():
    ramps = ["2.25,3.5 4,6.5", "7,3.5 9,6.5", "3.5,10.75 6.5,12.75", "2.25,23 4,26", "24,22.5 27,24.5"]
    assert {frozenset(ramp.outline) for ramp in ground().terrain.layout.ramps} == set(map(corners, ramps))
    guns = {
        "heavy": "1,29",
        "medium": "1,1 7,0.75 0.75,11.75 29.25,23.5",
        "light": "9,0.75 29.25,20.75 29.25,26.25 12,29.25 21.25,26.75 26.25,9.5 9.5,24.25",
    }
    found = {(gun.size, gun.spot) for gun in ground().gun_sites}
    assert found == {(size, spot) for size, text in guns.items() for spot in spots(text)}
    assert len(set(ground().terrain.layout.surfaces)) == 8


@pytest.mark.rule("AL-6", "AL-15")
@pytest.mark.parametrize(
    ("path", "extra"),
    [
        ("8,5 8,2", 200),
        ("5,3 5,1", 600),
        ("5,1 5,3", 200),
        ("3,5 1,5", 600),
        ("25,22 25,20.5", 600),
        ("26,23.5 28,23.5", 200),
        ("19,19 19,21", 200),
        ("15,24 17,24", 0),
        ("17,10 15,10", None),
        ("21,21 22.5,21", None),
        ("1,15 1,12", None),
    ],
)
def test_what_each_crossing_costs(path, extra):
    if extra is None:
        with pytest.raises(Blocked, match="no stairs"):
            ground().men().trace(spots(path))
    else:
        assert ground().men().trace(spots(path)).cost == distance(*spots(path)) + extra


@pytest.mark.rule("AL-20")
def test_a_gun_goes_by_ramps_at_three_inches_for_one():
    assert ground().guns().route((800, 200), (800, 700)).cost == 1700
    assert ground().guns().route((1200, 2925), (1200, 2000)) is None
    assert Ground(alamo_plan(), measures(ramp=50, gun_rate=2)).guns().route((800, 200), (800, 700)).cost == 1050


@pytest.mark.rule("AL-3")
@pytest.mark.parametrize(
    ("pair", "shut", "opened"),
    [
        ("8,15 9,15", True, True),
        ("8,15 9.01,15", False, False),
        ("19,19.5 19,20.5", True, True),
        ("8,3 8,4", True, True),
        ("5,1 5,2", False, False),
        ("9.5,29.5 9.5,30.5", False, True),
        ("5,0.5 5,-0.4", False, False),
    ],
)
def test_touch(pair, shut, opened):
    one, other = spots(pair)
    for gates, wanted in (((), shut), ([gate.id for gate in ground().gates], opened)):
        assert ground().touch(one, other, gates) is wanted
        assert len(ground().touching([one], [other], gates)[0]) == wanted


@pytest.mark.rule("AL-3")
def test_men_on_ladders_and_stairs_touch_by_the_level_given_and_guns_are_wider():
    assert ground().touch((500, 50), (500, -40), other_level=Level.RAISED)
    assert ground().touching([(500, 200)], [(500, 110), (500, 290)], (), [Level.BOTH])[1].tolist() == [0, 1]
    assert [ground().touch((800, 1500), (x, 1500), gun=True) for x in (912, 913)] == [True, False]


@pytest.mark.rule("AL-16")
def test_a_path_first_touches_only_when_the_levels_allow():
    assert ground().first_touch([(800, 1000), (800, 2000)], [(800, 1900), (860, 1500)]).spot == (800, 1420)
    assert ground().first_touch([(420, 200), (580, 200)], [(500, 110)]) is None
    assert ground().first_touch([(420, 300), (420, 50)], [(500, 110)]).spot == (420, 149)


@pytest.mark.rule("AL-19")
def test_a_gate_is_touched_in_passing_but_not_from_the_roof():
    assert [gate.title for gate in ground().gates_touched([(950, 2700), (950, 2940), (900, 2700)])] == ["Main gate"]
    assert ground().gates_touched([(950, 2930)]) == ground().gates_touched([(760, 2960)]) == []


@pytest.mark.rule("AL-16")
def test_a_texan_s_reach_never_leads_on_past_a_touch():
    rng = random.Random(1)
    mexicans, _ = crowd(ground().terrain, rng, 70)
    for _ in range(12):
        start = standing(ground().terrain, rng, mexicans)
        fresh = [spot for spot in mexicans if not ground().touch(start, spot)]
        reach = ground().texan_reach(start, 1200, mexicans)
        for index in rng.choices((~reach.halted).nonzero()[0].tolist(), k=8):
            assert ground().first_touch(reach.walk(index).points, fresh) is None


@pytest.mark.rule("AL-17")
def test_getting_away():
    assert ground().can_get_away((800, 1500), 0, [(1000, 1500)])
    assert ground().can_get_away((800, 1500), 100, [(880, 1500)])
    assert not ground().can_get_away((800, 1500), 10, [(880, 1500)])
    assert not ground().can_get_away((45, 2175), 2400, [(125, 2175)])
    friends = ground().figures([(x, y) for x in range(500, 1101, 75) for y in range(1200, 1801, 75)])
    assert ground().can_get_away((800, 1500), 600, [(880, 1500)], friends)
    assert not ground().can_get_away((800, 1500), 250, [(880, 1500)], friends)


@pytest.mark.rule("AL-7")
def test_sight_through_a_gate_and_over_a_roof():
    gates = [gate.id for gate in ground().gates]
    assert [ground().sight(opened).clear((950, 2600), (950, 4000)) for opened in ((), gates)] == [False, True]
    assert not ground().sight().clear((800, 300), (800, -2000))
    assert Ground(alamo_plan(), measures(sight_over_raised=400)).sight().clear((800, 300), (800, -2000))


@pytest.mark.rule("AL-9")
def test_the_quarters_of_the_table():
    found = [ground().quarters(spot) for spot in spots("5,-30 60,17.5 21,60 -30,7 43,45")]
    assert found == [("north",), ("east",), ("south",), ("west",), ("east", "south")]


def test_spots_convert_to_the_plan_and_back():
    assert ground().to_plan((-4000, 125)) == (0, 41.25)
    assert ground().from_plan((0, 41.25)) == (-4000, 125)


def test_a_pickled_ground_is_small_and_answers_alike():
    walk = ground().men().route((100, 100), (2900, 2300))
    data = pickle.dumps(ground())
    assert len(data) < 12_000
    assert pickle.loads(data).men().route((100, 100), (2900, 2300)) == walk


def test_a_renamed_map_is_the_same_ground():
    def renamed(shape):
        properties = {key: value[::-1] if key == "to" else value for key, value in shape.properties.items()}
        return replace(shape, name=shape.name[::-1], properties=properties)

    other = Ground(replace(alamo_plan(), shapes=tuple(map(renamed, reversed(alamo_plan().shapes)))))
    assert [area.outline for area in other.having(Role.PALISADE)] == [ground().areas["palisade_court"].outline]
    assert [gun.spot for gun in other.gun_sites] == [gun.spot for gun in ground().gun_sites]
    ends = (100, 100), (2900, 2300)
    assert other.men().route(*ends).points == ground().men().route(*ends).points


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("yard", {"set_to": {"section": "middle"}}, '"yard": "section" must be one of'),
        ("yard", {"set_to": {"role": "keep"}}, '"yard": "role" must be one of'),
        ("nw_gun", {"set_to": {"size": "huge"}}, 'layer "Guns".*"size" must be one of'),
        ("nw_gun", {"points": ((40.2, 41),)}, '"nw_gun": a gun must be inside.*There is room at 40.6'),
        ("north_light_gun", {"points": ((47.5, 40.75),)}, 'overlaps "north_medium_gun"'),
        ("centre", {"points": ((1, 1),)}, "inside the perimeter"),
    ],
)
def test_a_senseless_map_is_refused(name, change, words):
    with pytest.raises(PlanError, match=words):
        Ground(changed(alamo_plan(), name, **change))


def test_a_hole_in_the_perimeter_is_refused():
    with pytest.raises(PlanError, match="neither a raised area nor a line"):
        Ground(without(alamo_plan(), "palisade"))


@pytest.mark.rule("AL-6")
@pytest.mark.parametrize(
    ("set_to", "title", "facing"),
    [({"title": "Old Tom", "facing": 450}, "Old Tom", 90), ({"title": None, "facing": None}, "nw_gun", 0)],
)
def test_a_gun_has_the_title_and_the_facing_that_the_map_gives_it(set_to, title, facing):
    site = Ground(changed(alamo_plan(), "nw_gun", set_to=set_to)).gun_sites[0]
    assert (site.title, site.facing) == (title, facing)


@pytest.mark.rule("AL-14")
def test_a_column_s_head_goes_half_a_frontage_wide_of_a_corner():
    assert ground().outside.route((500, -100), (-100, 500)).points[1] == (-150, -150)


@pytest.mark.rule("AL-16")
def test_a_texan_s_reach_ends_where_he_first_touches_and_not_before():
    reach = ground().texan_reach((800, 1200), 500, [(800, 1500)])
    halted = [distance(spot, (800, 1500)) for spot in reach.spots[reach.halted].tolist()]
    free = [distance(spot, (800, 1500)) for spot in reach.spots[~reach.halted].tolist()]
    assert min(halted) >= 75 and max(halted) <= 100 + 25 and 100 < min(free) < 125


@pytest.mark.rule("AL-17")
def test_a_man_does_not_get_away_into_the_touch_of_another():
    far = [(2000, 1500), (2000, 1000)]
    assert not ground().can_get_away((45, 2175), 2400, [*far, (125, 2175)])
    assert not ground().can_get_away((1475, 1375), 75, [(1395, 1375), (1600, 1375)])


def test_a_map_may_have_no_more_than_a_hundred_and_fifty_guns():
    plan = alamo_plan()
    gun, spare = plan.of_kind("gun")[0], 151 - len(plan.of_kind("gun"))
    with pytest.raises(PlanError, match="the map has 151 guns, and may have 150"):
        Ground(replace(plan, shapes=(*plan.shapes, *[gun] * spare)))


def test_a_map_with_no_scenario_has_the_usual_measures():
    assert Ground(alamo_plan()).measures == measures()
