"""Each limit on a town and its forces, from both sides, and what is read from a town that is within them."""

from dataclasses import replace
from math import cos, radians, sin, tan, tau

import pytest

from game.boards.plan import PlanError, Shape
from game.rules.baler import stations
from game.rules.baler.state import INSURRECTOS, SPANISH, Kind
from game.rules.baler.terms import Terms
from game.rules.baler.town import Role, Town
from tests.rules.baler.field import at, shipped
from tests.rules.tabletops import HAMLET, bound, faults


def box(west, north, east, south):
    return (west, north), (east, north), (east, south), (west, south)


def ring(x, y, radius, corners):
    return tuple(
        (x + radius * cos(tau * at / corners), y + radius * sin(tau * at / corners)) for at in range(corners)
    )


def house(outline, door, **properties):
    return [("building", outline, properties), ("door", (door,), {})]


def wedge(degrees):
    half = 10 * tan(radians(degrees / 2))
    return house(((40, 40), (50, 40 - half), (50, 40 + half)), (50, 40))


def town(*more, well=((30, 30),)):
    """A table 60" square, with a plaza and a church. Its objects are numbered from 1, and these from 6."""
    objects = [
        ("table", box(0, 0, 60, 60), {}),
        ("plaza", box(20, 20, 40, 32), {}),
        ("well", well, {}),
        *house(box(4, 4, 10, 8), (7, 8), role="church"),
        *more,
    ]
    shapes = (
        Shape("Ground", number, "", kind, "polygon" if points[1:] else "point", points, properties)
        for number, (kind, points, properties) in enumerate(objects, 1)
    )
    return Town(replace(shipped().plan, shapes=tuple(shapes)))


def told(*more, **changes):
    with pytest.raises(PlanError) as caught:
        town(*more, **changes)
    return [fault.message for fault in caught.value.all]


HUT = box(40, 40, 44, 44)
GROVE = ("grove", box(1, 50, 3, 52), {})


@pytest.mark.parametrize(
    ("within", "beyond", "cause"),
    [
        (house(ring(45, 45, 3, 8), (48, 45)), house(ring(45, 45, 3, 9), (48, 45)), "at most eight walls, not 9"),
        (house(box(40, 40, 41, 41), (41, 40.5)), house(box(40, 40, 42, 40.49), (41, 40)), "too small"),
        (house(ring(45, 45, 1.31, 8), (46.3, 45)), house(ring(45, 45, 1.27, 8), (46.3, 45)), "too small"),
        (wedge(20.5), wedge(19.5), "sharper than 20 degrees"),
        (house(box(56, 40, 60, 44), (56, 42)), house(box(56, 40, 60.01, 44), (56, 42)), "must be on the table"),
        (house(HUT, (44.5, 42)), house(HUT, (44.51, 42)), 'which is 0.5" off it'),
        (house(HUT, (42, 39.5)), house(HUT, (42, 39.49)), 'which is 0.5" off it'),
        (house(HUT, (43.5, 42)), house(HUT, (43.4, 42)), 'which is 0.6" off it'),
        (house(box(55, 40, 59, 44), (59, 42)), house(box(55, 40, 59.01, 44), (59, 42)), "two inches of open"),
        (house(box(4, 10, 8, 14), (8, 12)), house(box(4, 9.9, 8, 14), (8, 12)), "object 4: its door at [7, 8]"),
        (house(box(10, 4, 14, 7), (14, 6)), house(box(9.9, 4, 14, 7), (14, 6)), "building, object 4; move"),
        (house(box(4, 1, 8, 4), (8, 2)), house(box(5, 5, 7, 7), (5, 6)), "object 6: it overlaps"),
        (house(((10, 9), (13, 6), (13, 9)), (13, 8)), house(box(2, 2, 12, 10), (12, 6)), "object 6: it overlaps"),
        ([("paddy", ring(30, 30, 29, 100), {})], [("paddy", ring(30, 30, 29, 101), {})], "at most 100 corners"),
        ([("paddy", box(-12, 0, 5, 72), {})], [("paddy", box(-12.01, 0, 5, 5), {})], "it lies off the table"),
        ([("paddy", HUT[:3], {})], [("paddy", ((1, 1), (2, 2), (3, 3)), {})], "a convex polygon"),
        ([GROVE] * 200, [GROVE] * 201, "object 206: a map may have at most 200 of this class, and has 201"),
    ],
)
def test_a_town_may_come_up_to_each_limit_and_no_farther(within, beyond, cause):
    assert town(*within).buildings
    (message,) = told(*beyond)
    assert cause in message


@pytest.mark.rule("BA-9")
def test_some_of_the_plaza_is_within_twelve_inches_of_the_well():
    assert town(well=((30, 43.99),)).well == at(30, 43.99)
    assert "move the well into the plaza" in told(well=((30, 44),))[0]


@pytest.mark.rule("BA-7", "BA-14")
@pytest.mark.parametrize(("well", "radius"), [(((30, 30),), 50), (box(27, 26, 33, 34), 500)])
def test_a_man_keeps_half_his_width_from_the_well_and_from_a_wall(well, radius):
    found = town(well=well)
    assert (found.well, found.well_radius) == (at(30, 30), radius)
    spots = [(3000 + radius + 40, 3000), (3000 + radius + 37, 3000), (1040, 600), (1037, 600)]
    assert found.solid.free(spots).tolist() == [True, False] * 2


def test_a_door_that_has_strayed_is_one_fault_within_twelve_inches_and_two_beyond():
    assert len(told(*house(HUT, (56, 42)))) == 1
    first, second = told(*house(HUT, (56.01, 42)))
    assert 'put a point of the class "door"' in first and "on no building's outline" in second


def test_the_doors_of_a_building_with_too_many_are_named_up_to_five():
    (message,) = told(*house(HUT, (44, 41)), *[("door", ((40, 42),), {})] * 5)
    assert message.endswith("has 6; keep one of objects 7, 8, 9, 10 and 11")


def test_only_the_door_of_a_bad_building_is_forgiven():
    dented = house(((40, 40), (48, 40), (42, 42), (40, 48)), (40, 44))
    assert len(told(*dented)) == 1
    assert [len(told(*dented, ("door", (spot,), {}))) for spot in ((44, 55), (55, 44))] == [2, 2]


def test_too_many_doors_or_a_second_church_is_one_fault():
    assert len(told(*[("door", ((7, 8),), {})] * 200)) == 1
    (message,) = told(*house(HUT, (44, 42), role="Church"))
    assert "object 6: " in message and "give this or object 4 another role" in message


@pytest.mark.rule("BA-7", "BA-22", "BA-31")
@pytest.mark.parametrize(
    ("near", "ways"),
    [
        ((41, 39.7), ((41, 40), (41, 39), (41.25, 44))),
        ((42.6, 41), ((42.5, 41), (43.5, 41), (39, 41.5))),
        ((41, 43), ((41, 43), (41, 44), (41.25, 39))),
    ],
)
def test_a_building_has_its_door_on_the_nearest_wall_its_back_opposite_and_a_loophole_an_inch(near, ways):
    hut = town(*house(box(40, 40, 42.5, 43), near)).buildings[1]
    assert (hut.door, hut.doorstep, hut.back) == tuple(at(*place) for place in ways)
    assert (hut.title, hut.role, hut.room, list(map(len, hut.loopholes))) == ("House", Role.HOUSE, 7, [2, 3, 2, 3])
    assert [wall.tolist() for wall in hut.loopholes[:2]] == [
        [[4063, 4000], [4188, 4000]],
        [[4250, 4050], [4250, 4150], [4250, 4250]],
    ]


@pytest.mark.rule("BA-22")
@pytest.mark.parametrize(("depth", "holes"), [(0.98, 0), (0.99, 1), (1.98, 1), (1.99, 2)])
def test_a_wall_that_is_a_hundredth_short_still_has_its_loophole(depth, holes):
    wall = town(*house(box(40, 40, 44, 40 + depth), (42, 40))).buildings[1].loopholes[1]
    assert [y for _, y in wall.tolist()] == pytest.approx([4050, 4150][:holes], abs=49 * (depth == 1.98) + 1)


def test_buildings_with_one_title_are_told_apart_by_their_squares():
    def called(title):
        return town(*house(HUT, (44, 42), title=title), *house(box(50, 4, 54, 8), (50, 6), title=title)).called(1)

    titles = ("Inn", "Hut", "Casa Real")
    assert list(map(called, titles)) == ["an inn in D4", "a hut in D4", "the Casa Real in D4"]


@pytest.mark.rule("BA-34")
def test_from_the_very_middle_the_west_edge_is_the_nearer():
    assert [town().nearest_exit(at(x, 7)) for x in (30, 30.01)] == [at(0, 7), at(60, 7)]


@pytest.mark.rule("BA-9", "BA-10")
@pytest.mark.parametrize(
    ("kind", "within", "beyond"),
    [
        (Kind.SENTRY, (30, 20), (30, 19.99)),
        (Kind.SENTRY, (22.8, 20.4), (22.8, 20.39)),
        (Kind.CARD, (6, 30), (6.01, 30)),
        (Kind.CARD, (54, 30), (53.99, 30)),
        (Kind.CARD, (0.01, 30), (0, 30)),
    ],
)
def test_where_a_marker_may_start(kind, within, beyond):
    found = town()
    assert [stations.why_not_start(found, kind, at(*each)) is None for each in (within, beyond)] == [True, False]


@pytest.mark.rule("BA-7")
def test_the_unit_that_overfills_a_billet_is_blamed_and_its_officer_counts():
    def units(*sizes):
        unit = {"name": "A", "troops": "carabineers", "billet": "tower", "ncos": 1}
        officer = {"officer": {"name": "the Major", "weapons": ["carbine"]}}
        return {("spanish", "units"): [unit | officer | {"privates": size} for size in sizes]}

    assert bound(HAMLET, units(9, 8)).terms.town.buildings[2].room == 21
    for sizes, blamed, men in (((9, 9, 1), 1, 22), ((9, 8, 1, 1), 2, 24)):
        (fault,) = faults(HAMLET, units(*sizes))
        assert (fault.key, f"This unit makes {men};" in fault.message) == (
            ("spanish", "units", blamed, "billet"),
            True,
        )


@pytest.mark.rule("BA-8")
def test_a_house_may_be_listed_for_dummies_only_past_the_last_that_could_be_rolled():
    def misfits(*rooms):
        scenario = shipped().rules.scenario
        spanish = scenario.spanish.model_copy(update={"dummy_rooms": rooms})
        found = stations.misfits(scenario.model_copy(update={"spanish": spanish}), shipped().rules.terms.town)
        return [fault.key[-1] for fault in found]

    assert misfits(*["town_hall"] * 9, "house_1", "house_2") == [9]


@pytest.mark.rule("BA-1", "BA-3", "BA-14")
def test_the_terms_of_a_raid():
    terms = Terms(shipped().rules.scenario, shipped().plan)
    assert (terms.sentry, terms.wanderer, terms.sight) == (4, 5, 1000)
    assert terms.units_of == {SPANISH: tuple(range(6)), INSURRECTOS: (6, 7, 8, 9)}
    assert terms.commanders == {SPANISH: [(0, 0), (1, 0)], INSURRECTOS: [(6, 0)]}
    assert [len(unit.men) for unit in terms.mustered] == [21, 20, 10, 5, 1, 1, 15, 15, 15, 15]
    assert (terms.widest, terms.leeway) == (807, 1614)  # from the middle of the church to its corners
    assert bound(HAMLET).terms.widest == 800
    assert bound(HAMLET, {("insurrectos", "bands", 0, "men"): 39}).terms.widest == 1100


@pytest.mark.rule("BA-7")
@pytest.mark.parametrize(("privates", "overfull"), [(36, False), (37, True)])
def test_the_police_station_holds_42(privates, overfull):
    rules = shipped().rules
    units = list(rules.scenario.spanish.units)
    units[2] = units[2].model_copy(update={"privates": privates})  # with their NCO, and the five of the Civil Guard
    scenario = rules.scenario.model_copy(
        update={"spanish": rules.scenario.spanish.model_copy(update={"units": units})}
    )
    assert len(list(stations.misfits(scenario, rules.terms.town))) == overfull
