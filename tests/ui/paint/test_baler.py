"""The picture of Baler follows its map, and its pieces can be told apart. Places are in inches."""

from dataclasses import replace
from itertools import product

import pygame
import pytest
import shapely

from game.rules.baler.town import Town
from game.storage.folders import shipped
from game.storage.tiled import read_plan
from game.ui.baler import figures, ground, roofs
from game.ui.paint import lettering
from game.ui.play.camera import Camera
from tests.ui.paint.pictures import painted, pixels

SCALE = 10
TABLE = (0, 0, 72 * SCALE, 48 * SCALE)


@pytest.fixture(scope="module", autouse=True)
def fonts():
    pygame.font.init()


@pytest.fixture(scope="module")
def plan():
    return read_plan(shipped("maps", "baler.tmx"))


@pytest.fixture(scope="module")
def town(plan):
    return Town(plan)


@pytest.fixture(scope="module")
def picture(town, plan):
    return painted(ground.artwork(town, plan), TABLE, SCALE)


def is_lit(picture, place):
    colour = picture.get_at((int(place[0] * SCALE), int(place[1] * SCALE)))
    return colour.r > colour.b + 15


def sill(town, building):
    (x, y), (east, south) = town.to_plan(building.door), town.to_plan(building.doorstep)
    return x - (east - x) * 0.05, y - (south - y) * 0.05


def names(town, plan):
    labels = [each.marks.args for each in ground.artwork(town, plan).motifs if each.marks.func is lettering.label]
    return {text: shapely.Polygon([(x / ground.INCH, y / ground.INCH) for x, y in box]) for text, _, box in labels}


def with_church_door(plan, place):
    moved = (replace(s, points=(place,)) if s.points == ((36, 12),) else s for s in plan.shapes)
    return replace(plan, shapes=tuple(moved))


def all_differ(sprites):
    return len({pygame.image.tobytes(sprite, "RGBA") for sprite in sprites}) == len(sprites)


def brightness(sprite):
    return sum(pygame.transform.average_color(sprite, consider_alpha=True)[:3]) / 3


def test_the_town_is_dark_and_blue_with_every_door_lit(town, picture):
    red, green, blue, _ = pygame.transform.average_color(picture)
    assert 30 < red < green < blue < 100
    assert all(is_lit(picture, sill(town, each)) for each in town.buildings)
    assert not any(is_lit(picture, town.to_plan(each.block.centre)) for each in town.buildings)


def test_a_door_moved_on_the_map_moves_in_the_picture_and_the_name_makes_way(plan, town):
    moved = with_church_door(plan, (36, 4))
    picture = painted(ground.artwork(Town(moved), moved), (0, 0, 40 * SCALE, 14 * SCALE), SCALE)
    assert [is_lit(picture, place) for place in ((36, 4.05), (36, 11.95))] == [True, False]
    assert names(town, plan)["Church"].centroid.y < 4
    assert names(Town(moved), moved)["Church"].centroid.y > 12


def test_lettering_keeps_off_buildings_doors_and_the_drawn_card(town, plan):
    boxes = names(town, plan)
    assert {each.title for each in town.buildings} - set(boxes) == {"House"}
    taken = [shapely.box(0, 0, 8, 8)]
    for each in town.buildings:
        taken.append(shapely.Polygon(map(town.to_plan, each.block.outline)))
        taken.append(shapely.Point(town.to_plan(each.doorstep)).buffer(1))
    assert [text for text, box in boxes.items() if box.intersects(shapely.union_all(taken))] == []


def test_a_map_with_no_scenery_is_painted(plan, town):
    bare = replace(plan, shapes=tuple(shape for shape in plan.shapes if shape.layer != "Scenery"))
    assert is_lit(painted(ground.artwork(town, bare), (0, 0, 40 * SCALE, 14 * SCALE), SCALE), (36, 11.95))


def test_tiles_of_the_dark_meet_without_a_seam(town, plan, picture):
    part = painted(ground.artwork(town, plan), (300, 200, 90, 70), SCALE)
    assert pixels(part) == pixels(picture.subsurface((300, 200, 90, 70)))


def test_the_sheet_fills_the_farthest_view(town, plan):
    left, top, right, bottom = ground.artwork(town, plan).bounds
    sheet = pygame.FRect(left, top, right - left, bottom - top)
    camera = Camera(ground.home(town), sheet)
    camera.fit(pygame.Rect(0, 0, 1480, 944))
    assert 18 < camera.scale < 944 / 48
    camera.zoom(-9, camera.area.center)
    assert sheet.contains(camera.seen)


def test_a_lifted_roof_covers_its_own_building_and_nothing_else(town):
    home = ground.home(town)
    camera = Camera(home, home)
    camera.fit(pygame.Rect(30, 50, 985, 630))
    for building in town.buildings:
        surface = pygame.Surface((1100, 700), pygame.SRCALPHA)
        roofs.draw_lifted(surface, camera, town, building.id)
        walls = shapely.Polygon([camera.to_screen(town.to_plan(spot)) for spot in building.block.outline])
        drawn = surface.get_bounding_rect(128)
        assert (*drawn.topleft, *drawn.bottomright) == pytest.approx(walls.bounds, abs=2)
        floor = surface.get_at((int(walls.centroid.x), int(walls.centroid.y)))
        assert floor.r > floor.b + 30


@pytest.mark.parametrize("size", [10, 15, 48])
def test_sides_ranks_loads_and_postures_differ(size):
    men = [figures.man(size, side, 0, kind, load) for side, kind, load in product((0, 1), "LNr", figures.LOADS)]
    men += [figures.man(size, 0, 0, "r", **{state: True}) for state in ("prone", "asleep", "police")]
    assert all_differ([*men, figures.man(size, 0, 90, "r")])


@pytest.mark.parametrize("size", [10, 15, 48])
def test_no_piece_is_cut_off_by_its_own_edge(size):
    poses = product((0, 1), (0, 15, 90), "Lrsb", (False, True))
    sprites = [figures.man(size, side, angle, kind, "w", prone=prone) for side, angle, kind, prone in poses]
    sprites += [figures.litter(size, 9, 9, 0), figures.marker(size, 1, False, "real", selected=True)]
    assert all(each.get_rect().inflate(-2, -2).contains(each.get_bounding_rect(128)) for each in sprites)


@pytest.mark.parametrize(("side", "lone"), list(product((0, 1), (False, True))))
def test_a_dummy_is_plainly_fainter_than_a_real_marker(side, lone):
    unknown, dummy, real = (figures.marker(12, side, lone, face) for face in ("unknown", "dummy", "real"))
    assert all_differ([unknown, dummy, real, figures.marker(12, side, lone, "real", selected=True)])
    assert brightness(real) > brightness(dummy) + 15


def test_litter_shows_what_is_in_it():
    assert all_differ([figures.litter(19, rifles, men, 0) for rifles, men in product(range(4), repeat=2)])


def test_every_card_has_its_own_face_and_the_spanish_suits_are_red():
    cards = [figures.playing_card(70, card) for card in range(52)]
    assert all_differ(cards)
    pips = [cards[ace].get_at(cards[ace].get_rect().center) for ace in range(0, 52, 13)]
    assert [pip.r > 150 for pip in pips] == [True, True, False, False]


@pytest.mark.parametrize(
    ("draw", "arguments"),
    [
        (figures.man, (15, 0, 0, "x")),
        (figures.man, (15, 0, 0, "r", "")),
        (figures.marker, (19, 0, False, "blank")),
        (figures.playing_card, (70, 52)),
    ],
)
def test_a_piece_that_does_not_exist_is_refused(draw, arguments):
    with pytest.raises(ValueError, match="no "):
        draw(*arguments)
