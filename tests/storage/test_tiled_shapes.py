import math

import pytest

from game.boards.plan import Shape
from tests.storage.tiled_maps import FLIP_H, Folder, holding, objects, sheet

BOX = 'id="1" x="10" y="20" width="30" height="10"'
TREE = '<tile id="1" class="tree">' + holding('<property name="height" type="int" value="3"/>') + "</tile>"


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def only(plan):
    (shape,) = plan.shapes
    return shape


def test_the_board_is_measured_in_units(folder):
    plan = folder.plan(objects(f'<object {BOX} name="barn" type="house"/>'))
    assert (plan.width, plan.height, plan.properties) == (4, 3, {"pixels_per_unit": 10})
    assert only(plan) == Shape("Things", 1, "barn", "house", "polygon", ((1, 2), (4, 2), (4, 3), (1, 3)))


@pytest.mark.parametrize("name", ["pixels_per_unit", "pixels_per_inch"])
def test_the_scale_may_be_typed_as_a_string(folder, name):
    assert folder.plan(properties=f'<property name="{name}" value=" 2.5"/>').width == 16


@pytest.mark.parametrize(
    ("written", "form", "points"),
    [
        ('><polygon points="0,0 10,0 0,-5"/>', "polygon", ((1, 2), (2, 2), (1, 1.5))),
        ('><polyline points="0,0 10,0"/>', "polyline", ((1, 2), (2, 2))),
        ('rotation="90"><polyline points="0,0 10,0"/>', "polyline", ((1, 2), (1, 3))),
        ('rotation="90" width="20" height="10">', "polygon", ((1, 2), (1, 4), (0, 4), (0, 2))),
        ("><point/>", "point", ((1, 2),)),
        (">", "point", ((1, 2),)),
        ('rotation="-90" width="20" height="10"><text>A</text>', "text", ((1, 2), (1, 0), (2, 0), (2, 2))),
    ],
)
def test_forms_and_rotation(folder, written, form, points):
    shape = only(folder.plan(objects(f'<object id="1" x="10" y="20" {written}</object>')))
    assert (shape.form, shape.points) == (form, points)


def test_an_ellipse_is_a_polygon_on_its_curve(folder):
    shape = only(folder.plan(objects(f"<object {BOX}><ellipse/></object>")))
    assert (shape.form, len(set(shape.points))) == ("polygon", 32)
    assert [math.hypot((x - 2.5) / 1.5, (y - 2.5) / 0.5) for x, y in shape.points] == pytest.approx([1] * 32, 1e-5)


def test_a_text_keeps_its_words(folder):
    shape = only(folder.plan(objects(f'<object {BOX}><text wrap="1">To Córdoba\n&amp; Puebla</text></object>')))
    assert shape.properties == {"text": "To Córdoba\n& Puebla"}


def test_class_is_read_as_type(folder):
    assert only(folder.plan(objects(f'<object {BOX} class="wall"/>'))).kind == "wall"


def test_offsets_add_up_through_groups(folder):
    inner = objects('<object id="1" x="10" y="10"><point/></object>', 'offsetx="0.5" offsety="-2.25"')
    plan = folder.plan(f'<group offsetx="100"><group offsetx="10" offsety="5">{inner}</group></group>')
    assert only(plan).points == ((12.05, 1.275),)


def test_shapes_come_in_file_order(folder):
    first, second = objects('<object id="9" y="30"/><object id="2" y="5"/>'), objects('<object id="4"/>')
    assert [shape.number for shape in folder.plan(f"<group>{first}</group>{second}").shapes] == [9, 2, 4]


@pytest.mark.parametrize(
    "body",
    [
        objects(f'<object {BOX} visible="0"/>'),
        objects(f"<object {BOX}/>", 'visible="0"'),
        f'<group visible="0"><group>{objects(f"<object {BOX}/>")}</group></group>',
    ],
)
def test_hidden_shapes_are_kept_and_marked(folder, body):
    assert only(folder.plan(body)).properties == {"hidden": True}


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('value="oak">', "oak"),
        ('value="">', ""),
        (">two\nlines", "two\nlines"),
        ('type="string">two\nlines', "two\nlines"),
        ('type="int" value="-3">', -3),
        ('type="float" value="2">', 2.0),
        ('type="bool" value="false">', False),
        ('type="bool" value="true">', True),
        ('type="color" value="#ff102030">', "#ff102030"),
        ('type="file" value="notes.txt">', "notes.txt"),
        ('propertytype="Cover" value="hard">', "hard"),
        ('type="object" value="0">', ""),
    ],
)
def test_property_types(folder, written, value):
    properties = holding(f'<property name="it" {written}</property>')
    found = only(folder.plan(objects(f"<object {BOX}>{properties}</object>"))).properties["it"]
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize("name", ["height", "width", "name", "type", "x", "points", "gid", "form", "properties"])
def test_no_property_name_is_reserved(folder, name):
    entry = f'<property name="{name}" type="int" value="7"/>'
    body = objects(f'<object {BOX} name="barn">{holding(entry)}</object>{holding(entry)}')
    plan = folder.plan(body, entry + '<property name="pixels_per_unit" value="10"/>')
    assert only(plan) == Shape("Things", 1, "barn", "", "polygon", ((1, 2), (4, 2), (4, 3), (1, 3)), {name: 7})
    assert (plan.properties[name], plan.width, plan.height) == (7, 4, 3)


def test_class_properties_are_flattened(folder):
    inner = '<property name="gate" type="class">' + holding('<property name="open" type="bool" value="true"/>')
    outer = holding(f'<property name="height" type="int" value="2"/>{inner}</property>')
    properties = holding(f'<property name="wall" type="class" propertytype="Wall">{outer}</property>')
    shape = only(folder.plan(objects(f"<object {BOX}>{properties}</object>")))
    assert shape.properties == {"wall.height": 2, "wall.gate.open": True}


def test_an_object_property_gives_the_name_even_from_a_later_layer_and_a_template(folder):
    folder.write("yard.tx", '<template><object name="yard"/></template>')
    link = holding('<property name="to" type="object" value="2"/>')
    plan = folder.plan(objects(f"<object {BOX}>{link}</object>") + objects('<object id="2" template="yard.tx"/>'))
    assert plan.shapes[0].properties == {"to": "yard"}


def test_a_template_gives_what_the_object_leaves_unsaid(folder):
    given = holding('<property name="cover" value="hard"/><property name="height" value="2"/>')
    model = f'<object name="wall" class="wall" rotation="90">{given}<polyline points="0,0 10,0"/></object>'
    folder.write("kit/wall.tx", f"<template>{model}</template>")
    own = holding('<property name="height" value="1"/>') + '<polyline points="0,0 20,0"/>'
    plain, changed = folder.plan(
        objects(
            '<object id="1" template="kit/wall.tx" x="10" y="10"/>'
            f'<object id="2" template="kit\\wall.tx" name="low" type="fence" rotation="0">{own}</object>'
        )
    ).shapes
    assert plain == Shape(
        "Things", 1, "wall", "wall", "polyline", ((1, 1), (1, 2)), {"cover": "hard", "height": "2"}
    )
    assert changed == Shape(
        "Things", 2, "low", "fence", "polyline", ((0, 0), (2, 0)), {"cover": "hard", "height": "1"}
    )


def test_a_tile_object_takes_class_and_properties_from_its_tile(folder):
    own = holding('<property name="height" type="int" value="5"/>')
    things = f'<object id="1" gid="{2 | FLIP_H}" x="10" y="20"/><object id="2" gid="2" type="oak">{own}</object>'
    plain, changed = folder.plan(sheet(TREE) + objects(things)).shapes
    assert plain == Shape("Things", 1, "", "tree", "polygon", ((1, 1), (2, 1), (2, 2), (1, 2)), {"height": 3})
    assert (changed.kind, changed.properties) == ("oak", {"height": 5})


def test_a_templates_tile_comes_from_the_templates_own_tileset(folder):
    folder.image("kit/art/trees.png", 40, 20)
    folder.write(
        "kit/trees.tsx", f'<tileset tilewidth="20" tileheight="20"><image source="art/trees.png"/>{TREE}</tileset>'
    )
    folder.write("kit/tree.tx", '<template><tileset firstgid="1" source="trees.tsx"/><object gid="2"/></template>')
    things = '<object id="1" template="kit/tree.tx"/><object id="2" template="kit/tree.tx" gid="2"/>'
    plan = folder.plan(sheet() + objects(things))
    assert [shape.kind for shape in plan.shapes] == ["tree", ""]
    assert [stamp.source for stamp in plan.stamps] == [(20, 0, 20, 20), (10, 0, 10, 10)]


def test_a_tiles_collision_shapes_are_not_on_the_map(folder):
    collider = f'<tile id="0">{objects(f"<object {BOX}/>")}</tile>'
    assert only(folder.plan(sheet(collider) + objects('<object id="7" gid="1"/>'))).number == 7
