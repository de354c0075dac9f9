"""What a map's scenery may be, and what is painted from it."""

import re

import pygame
import pytest

from game.boards.plan import Plan, PlanError, Stamp
from game.storage.folders import shipped
from game.storage.tiled import read_plan
from game.ui.paint import scenery
from tests.storage.tiled_maps import Folder, backdrop, sheet, tiles, tmx
from tests.ui.paint.pictures import field, painted, pixels, thing

AREAS = ["scrub", "earth", "hill", "corn", "paving", "rubble", "hut", "card", "cartouche"]
SPOTS = ["tree", "palm", "agave", "well", "compass"]
SLIVERS = [((5, 5), (5.2, 5), (5.2, 5.2), (5, 5.2)), ((1, 1), (9, 1), (9, 1.05)), ((1, 1), (9, 7), (9, 1), (1, 7))]


@pytest.mark.parametrize(
    "shape",
    [
        *(thing(kind, title="Farm", scale=4) for kind in AREAS + SPOTS),
        *(thing(kind, "point", ((5, 4),)) for kind in SPOTS),
        thing("hut", roof="thatch", holes=2),
        thing("hut", roof="none"),
        thing("road", "polyline", ((0, 0), (9, 7))),
        thing("label", "text", text="Farm\0\nyard"),
    ],
    ids=lambda shape: shape.kind,
)
def test_each_class_is_painted_and_documented(shape):
    assert pixels(painted(field(shape))) != pixels(painted(field()))
    assert f"`{shape.kind}`" in shipped("docs", "scenery.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("points", SLIVERS)
def test_slivers_and_crossed_outlines_are_painted_without_fault(points):
    painted(field(*(thing(kind, points=points, title="Farm", holes=2) for kind in AREAS + SPOTS)))


def test_hidden_and_unknown_objects_are_ignored():
    assert field(thing("hut", hidden=True), thing("windmill", roof=3)).digest() == field().digest()


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        (thing("hut", roof="slate"), '"roof" must be one of tile, thatch, none'),
        (thing("hut", holes="many"), '"holes" must be a number'),
        (thing("road", "polyline", breadth=-1), '"breadth" must be a number'),
        (thing("tree", "point", ((1, 1),), radius="nan"), '"radius" must be a number'),
        (thing("cartouche", title="Farm", scale=10**9), '"scale" must be a number'),
        (thing("cartouche"), 'the property "title" is missing'),
        (thing("road"), "a road must be a polyline"),
        (thing("corn", "point", ((1, 1),)), "a corn must be a rectangle"),
        (thing("label"), "a label must be a text object"),
        (thing("label", "text", text="Farm", style="gothic"), '"style" must be one of'),
        (thing("scrub", points=((0, 0), (900, 0), (0, 900))), "a scrub may be at most 400"),
        (thing("sheet", points=((0, 0), (1e9, 0), (0, 9))), "it reaches over 2000"),
    ],
)
def test_bad_scenery_is_refused_by_layer_and_object(shape, cause):
    with pytest.raises(PlanError, match=re.escape(f'layer "Things", object 7: {cause}')):
        field(shape)


def test_tiles_meet_without_a_seam():
    artwork = field(thing("scrub"), thing("well", "point", ((5, 4),)))
    whole = pygame.surfarray.array3d(painted(artwork)).astype(int)
    right = pygame.surfarray.array3d(painted(artwork, (40, 0, 40, 64)))
    assert abs(whole[40:] - right).mean() < 0.5


@pytest.mark.parametrize("layer", [sheet() + tiles(0, 1), backdrop()], ids=["tiles", "image"])
def test_tile_and_image_layers_are_drawn(tmp_path, layer):
    folder = Folder(tmp_path)
    artworks = []
    for colour in ((0, 0, 250), (250, 0, 0)):
        folder.image("sheet.png", 30, 20, colour)
        artworks.append(scenery.compose(read_plan(folder.write("field.tmx", tmx(layer)))))
        picture = painted(artworks[-1], (0, 0, 80, 60), 20)
        assert picture.get_at((30, 12))[:3] == pytest.approx(colour, abs=80)  # the sheet's edge is browned
        assert picture.get_at((70, 50)).g > 150
    assert artworks[0].digest() != artworks[1].digest()


def test_a_damaged_image_is_refused():
    plan = Plan(4, 3, (), stamps=(Stamp("a.png", None, (1, 1), (1, 1)),), images={"a.png": "AAAA"})
    with pytest.raises(PlanError, match=r"a\.png"):
        scenery.compose(plan)
