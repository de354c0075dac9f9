"""The picture of the Alamo follows its map. Places are in inches from the fort's north-west corner."""

from dataclasses import replace

import pytest
import shapely

from game.boards.plan import Plan, PlanError
from game.storage.folders import shipped
from game.storage.tiled import read_plan
from game.ui.alamo.ground import artwork
from game.ui.alamo.motifs import works
from game.ui.paint import scenery
from game.ui.paint.tabletop import INCH
from tests.ui.paint.pictures import painted, thing

CORNER = 40
SCALE = 12


@pytest.fixture(scope="module")
def plan():
    return read_plan(shipped("maps", "alamo.tmx"))


@pytest.fixture(scope="module")
def bare(plan):
    return replace(plan, shapes=tuple(s for s in plan.shapes if s.kind in ("area", "line", "ramp", "perimeter")))


def changed(plan, name, **changes):
    return replace(plan, shapes=tuple(replace(s, **changes) if s.name == name else s for s in plan.shapes))


def walls_at(plan, *spots):
    picture = painted(artwork(plan), (CORNER * SCALE, CORNER * SCALE, 32 * SCALE, 32 * SCALE), SCALE)
    colours = [picture.get_at((int(x * SCALE), int(y * SCALE))) for x, y in spots]
    return [colour.r - colour.g > 65 for colour in colours]


def drawn(plan, draw, *spots):
    grounds = [each.marks.args[0] for each in artwork(plan).motifs if each.marks.func is draw]
    points = [shapely.Point((x + CORNER) * INCH, (y + CORNER) * INCH) for x, y in spots]
    return [any(ground.distance(point) < 0.2 for ground in grounds) for point in points]


def test_a_wall_moved_on_the_map_moves_in_the_picture(plan, bare):
    moved = changed(bare, "yard_south_wall", points=((56, 57), (62, 57)))
    assert walls_at(plan, (20, 20), (20, 17), (6, 30.1), (9.5, 30.1)) == [True, False, True, False]
    assert walls_at(moved, (20, 20), (20, 17)) == [False, True]


def test_stairs_are_marked_on_the_plaza_and_the_nave_only(bare):
    plaza, nave, yard, ramp_head, outside = (13.75, 9), (25, 21), (16, 10), (8, 3.5), (0, 6)
    assert drawn(bare, works.steps, plaza, nave, yard, ramp_head, outside) == [True, True, False, False, False]


def test_the_map_may_choose_a_surface(bare):
    assert drawn(bare, works.deck, (2, 2), (15, 9)) == [True, False]
    decked = changed(bare, "long_barracks_north", properties={"level": "raised", "surface": "deck"})
    assert drawn(decked, works.deck, (15, 9)) == [True]
    with pytest.raises(PlanError, match=r"long_barracks_north.*roof, deck, masonry"):
        artwork(changed(bare, "long_barracks_north", properties={"level": "raised", "surface": "glass"}))


def test_a_ramp_that_leads_nowhere_is_refused(bare):
    with pytest.raises(PlanError, match=r"west_ramp.*share an edge"):
        artwork(changed(bare, "west_ramp", points=((47, 51), (49, 51), (49, 53), (47, 53))))


def test_the_sheet_fills_a_wide_view_of_the_whole_table(plan):
    left, top, right, bottom = artwork(plan).bounds
    assert top < 0 and bottom > plan.height
    assert min(plan.width / 2 - left, right - plan.width / 2) >= plan.height * 0.8


@pytest.mark.parametrize("fineness", [1, 3])
def test_a_stream_keeps_its_place_and_breadth_and_is_bridged(fineness):
    stream = thing("stream", "polyline", ((5, -2), (5, 10)), breadth=2)
    road = thing("road", "polyline", ((-2, 6), (12, 6)), breadth=2)
    picture = painted(scenery.compose(Plan(10, 8, (stream, road)), fineness=fineness))
    colours = [picture.get_at(spot) for spot in ((35, 16), (45, 16), (52, 16), (40, 48))]
    assert [colour.b > colour.r for colour in colours] == [True, True, False, False]
