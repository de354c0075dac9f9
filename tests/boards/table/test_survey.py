import pickle
import random
from dataclasses import replace

import pytest

from game.boards.outlines import encloses
from game.boards.plan import PlanError
from game.boards.table import OUTSIDE, Discs, Kind, Level, distance, free_places
from game.boards.table.survey import survey
from tests.boards.table.forts import alamo, box, changed, crowd, small, small_plan, walker, without


def inner_edges(layout, kind):
    return {frozenset((edge.start, edge.end)) for edge in layout.edges if edge.kind is kind}


def test_ramp_heads_drops_and_surfaces_follow_from_the_areas():
    terrain = small()
    assert inner_edges(terrain.layout, Kind.RAMP_HEAD) == {frozenset({(100, 400), (300, 400)})}
    assert inner_edges(terrain.layout, Kind.DROP) == {frozenset({(1400, 0), (1400, 200)})}
    assert sum(edge.length for edge in terrain.edges if edge.kind is Kind.STAIRS) == 1600
    spots = [(100, 100), (900, 100), (1300, 100), (800, 800), (1700, 500), (-5, 5)]
    assert [terrain.surface_at(spot) for spot in spots] == [1, 1, 2, 0, 0, OUTSIDE]


def test_a_wall_moved_on_the_map_moves_its_stairs():
    layout = survey(changed(small_plan(), "walk", points=box(4, 0, 10, 3)[::-1]))
    assert frozenset({(400, 300), (1000, 300)}) in inner_edges(layout, Kind.STAIRS)


def test_each_stretch_of_the_perimeter_knows_its_kind_and_what_is_behind_it():
    terrain = small()
    stretch, spot = terrain.nearest_stretch((1100, -500))
    assert (stretch.kind, stretch.area, stretch.normal, spot) == (Kind.BREACH, "court", (0, -1), (1100, 0))
    assert terrain.nearest_stretch((-300, 100))[0].kind is Kind.HIGH_WALL
    assert terrain.perimeter_distance((2300, 1400)) == 500
    for stretch in alamo().stretches:
        assert alamo().area_at(stretch.inside(stretch.middle)).id == stretch.area
        assert not alamo().inside(stretch.outside(stretch.middle, 2))


def test_the_quick_look_up_of_areas_agrees_with_their_outlines_even_on_borders():
    terrain, rng = alamo(), random.Random(2)
    spots = [(rng.randint(-4, 124) * 25 - rng.randint(0, 1), rng.randint(-4, 124) * 25) for _ in range(600)]
    spots += [(rng.randint(1600, 2200), rng.randint(2700, 3000)) for _ in range(300)]
    slow = [next((at for at, a in enumerate(terrain.areas) if encloses(a.outline, s)), OUTSIDE) for s in spots]
    assert terrain.area_numbers(spots).tolist() == slow
    assert terrain.fit(spots, 75).tolist() == [terrain.fits(spot, 75) for spot in spots]


def test_a_base_fits_only_clear_of_every_edge():
    terrain = small()
    assert [terrain.fits((700, y), 75) for y in (37, 38, 162, 163, 237, 238)] == [0, 1, 1, 0, 0, 1]
    assert terrain.fits((700, 50), 100)
    assert not terrain.fits((700, -100), 75)
    assert terrain.astride((1390, 500), 75).line == "fence"
    assert terrain.level_at((700, 100)) is Level.RAISED


def test_free_places_are_nearest_first_and_overlap_nothing():
    terrain = alamo()
    _, occupied = crowd(terrain, random.Random(3), 12, around=(800, 300), spread=250)
    places = free_places(terrain, (800, 300), 75, 40, occupied)
    assert len(places) == 40
    assert [distance(place, (800, 300)) for place in places] == sorted(distance(p, (800, 300)) for p in places)
    assert terrain.fit(places, 75).all()
    assert occupied.leave_room(places, 75).all()
    assert all(len(Discs(places, 75).overlapping(place, 75)) == 1 for place in places)


def test_free_places_keep_to_a_surface_an_area_or_a_distance():
    terrain = small()
    assert free_places(terrain, (801, 802), 75) == [(801, 802)]
    on_shed = free_places(terrain, (-900, 1900), 75, 99, surface=2)
    assert len(on_shed) == 4
    assert {terrain.area_at(spot).id for spot in on_shed} == {"shed"}
    assert free_places(terrain, (812, 812), 75, areas=["pen"]) == [(1462, 812)]
    assert free_places(terrain, (812, 812), 75, areas=["pen"], within=649) == []


def test_a_pickled_terrain_is_not_built_again():
    assert pickle.loads(pickle.dumps(small())) is pickle.loads(pickle.dumps(small()))
    assert pickle.loads(pickle.dumps(walker(small()))).route((500, 500), (900, 800)).cost == 500


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("walk", {"set_to": {"level": "high"}}, '"level" must be one of ground, raised, not "high"'),
        ("walk", {"set_to": {"level": None}}, '"level" is missing'),
        ("walk", {"set_to": {"melee_limit": 0}}, "1 or more"),
        ("walk", {"points": box(3, 0, 10, 2)}, 'overlaps "tower"'),
        ("walk", {"points": box(4, -1, 10, 2)}, "outside the perimeter"),
        ("walk", {"points": ((4, 0), (10, 2), (10, 0), (4, 2))}, "crosses itself"),
        ("walk", {"points": box(4, 0, 4.001, 0.001)}, "encloses nothing"),
        ("walk", {"points": box(4, 0, 1e300, 2)}, "from the origin"),
        ("walk", {"form": "polyline"}, "must be a polygon"),
        ("walk", {"name": "tower"}, "same name"),
        ("walk", {"name": ""}, "needs a name"),
        ("pen", {"form": "point", "points": ((15, 5),)}, "only one area"),
        ("court", {"points": ((1, 1),)}, "in no other area"),
        ("court", {"set_to": {"level": "raised"}}, "ground level"),
        ("slope", {"set_to": {"to": "pen"}}, "not a raised area"),
        ("slope", {"set_to": {"to": "shed"}}, "shares no edge"),
        ("slope", {"points": box(1, 3, 3, 7)}, 'overlaps "tower"'),
        ("fence", {"set_to": {"kind": "moat"}}, 'not "moat"'),
        ("fence", {"points": ((14, 2), (14, 2))}, "no length"),
        ("fence", {"points": ((14, 2), (14, 12))}, "outside the perimeter"),
        ("fence", {"points": ((5, 0), (6, 0))}, 'high wall of "walk"'),
        ("table", {"points": ((-10, -10), (30, -10), (0, 40))}, "upright rectangle"),
        ("perimeter", {"points": box(0, 0, 20, 25)}, "off the table"),
    ],
)
def test_a_senseless_object_is_refused_by_layer_and_number(name, change, words):
    plan = small_plan()
    number = next(shape.number for shape in plan.shapes if shape.name == name)
    with pytest.raises(PlanError, match=f'layer "Fort", object {number}\\b') as refusal:
        survey(changed(plan, name, **change))
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "words"),
    [("gap", "nor a line at 11, 0"), ("table", 'class "table"'), ("perimeter", "perimeter"), ("court", "a point")],
)
def test_a_map_that_lacks_something_is_refused(name, words):
    with pytest.raises(PlanError, match=words):
        survey(without(small_plan(), name))


def test_an_origin_must_be_a_number():
    with pytest.raises(PlanError, match='"origin_x" must be a number'):
        survey(replace(small_plan(), properties={"origin_x": "left"}))
