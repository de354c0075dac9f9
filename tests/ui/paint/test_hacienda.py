"""The picture of Camerone follows its map."""

from dataclasses import replace

import pygame
import pytest
import shapely

from game.storage.folders import shipped
from game.storage.tiled import read_plan
from game.ui.camerone import title
from game.ui.camerone.ground import artwork
from game.ui.paint import lettering
from tests.ui.paint.pictures import painted


@pytest.fixture(scope="module")
def plan():
    return read_plan(shipped("maps", "camerone.tmx"))


@pytest.fixture(scope="module")
def bare(plan):
    return replace(plan, shapes=plan.of_kind("section") + plan.of_kind("link"))


def labels(plan):
    calls = [each.marks.args for each in artwork(plan).motifs if each.marks.func is lettering.label]
    return [(words, shapely.Polygon(box)) for words, _, box in calls]


def is_masonry(picture, x, y):
    colour = picture.get_at((x * 4, y * 4))
    return colour.r - colour.g > 70


def test_a_wall_moved_on_the_map_moves_in_the_picture(plan, bare):
    shapes = [
        replace(shape, points=tuple((24 if x == 30 else x, y) for x, y in shape.points)) for shape in bare.shapes
    ]
    moved = artwork(replace(bare, shapes=tuple(shapes)))
    before, after = (painted(each, (0, 0, 640, 480), 4) for each in (artwork(plan), moved))
    assert [is_masonry(before, x, 40) for x in (24, 30)] == [False, True]
    assert [is_masonry(after, x, 40) for x in (24, 30)] == [True, False]
    assert not is_masonry(after, 24, 50)  # the gate
    assert moved.digest() != artwork(bare).digest() == artwork(bare).digest()


def test_a_map_without_labels_has_each_section_lettered_in_place(bare):
    boxes = dict(labels(bare))
    for section in bare.of_kind("section"):
        box, ground = boxes[section.text("title")], shapely.Polygon(section.points)
        assert ground.distance(box) < 2 if section.text("above", "") else ground.contains(box)


@pytest.mark.parametrize("prefix", ["", "new_"])
def test_each_section_is_lettered_once_with_its_present_title(plan, prefix):
    shapes = [
        replace(shape, name=prefix + shape.name, properties=shape.properties | {"title": f"Place {shape.number}"})
        if shape.kind == "section"
        else shape
        for shape in plan.shapes
    ]
    words = [words for words, _ in labels(replace(plan, shapes=tuple(shapes)))]
    assert all(words.count(f"Place {section.number}") == 1 for section in plan.of_kind("section"))
    assert "Courtyard" not in words


def test_the_sheet_takes_in_sections_that_lie_off_the_map(bare):
    assert shapely.box(*artwork(replace(bare, width=10, height=10)).bounds).contains(shapely.box(0, 0, 156, 120))


def test_the_backdrop_can_be_made_again(plan, monkeypatch):
    file = shipped("assets", "title.jpg")
    assert pygame.image.load(file).get_size() == title.SIZE
    assert file.stat().st_size < 600_000
    monkeypatch.setattr(title, "SIZE", (320, 180))
    monkeypatch.setattr(title, "_SCALE", 3.0)
    assert is_masonry(title.backdrop(plan), 40, 22)
