import base64
import gzip
import struct
import zlib

import pytest

from tests.storage.tiled_maps import (
    FLIP_D,
    FLIP_H,
    FLIP_V,
    Folder,
    backdrop,
    embedded,
    layer,
    objects,
    sheet,
    tiles,
)

CELLS = [1, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0]
PACKED = struct.pack("<12I", *CELLS)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def in_base64(data, compression=""):
    return f'<data encoding="base64" compression="{compression}">\n  {base64.b64encode(data).decode()}\n</data>'


def collection(folder, tile="", attributes=""):
    folder.image("tall.png", 10, 30)
    entry = f'<tile id="4" {tile}><image source="tall.png"/></tile>'
    return f'<tileset firstgid="1" name="props" {attributes}><tileoffset x="0" y="0"/>{entry}</tileset>'


@pytest.mark.parametrize(
    "written",
    [
        tiles(*CELLS),
        layer(in_base64(PACKED)),
        layer(in_base64(zlib.compress(PACKED), "zlib")),
        layer(in_base64(gzip.compress(PACKED, mtime=0), "gzip")),
        layer("<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS) + "</data>"),
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml"],
)
def test_every_encoding_gives_the_same_tiles(folder, written):
    assert [(stamp.source, stamp.centre, stamp.size) for stamp in folder.plan(sheet() + written).stamps] == [
        ((0, 0, 10, 10), (0.5, 0.5), (1, 1)),
        ((20, 10, 10, 10), (2.5, 1.5), (1, 1)),
    ]


@pytest.mark.parametrize("diagonal", [0, FLIP_D])
@pytest.mark.parametrize("vertical", [0, FLIP_V])
@pytest.mark.parametrize("horizontal", [0, FLIP_H])
def test_mirroring_and_turning_equal_tileds_flips(folder, horizontal, vertical, diagonal):
    x, y = (2, 1) if diagonal else (1, 2)
    flipped = complex(-x if horizontal else x, -y if vertical else y)
    (stamp,) = folder.plan(sheet() + tiles(1 | horizontal | vertical | diagonal)).stamps
    assert complex(-1 if stamp.mirrored else 1, 2) * 1j ** (stamp.angle / 90) == pytest.approx(flipped)


def test_the_hexagonal_turn_does_not_lose_a_tile(folder):
    assert folder.plan(sheet() + tiles(2 | 1 << 28)) == folder.plan(sheet() + tiles(2))


def test_a_sheet_is_cut_by_its_margin_and_spacing(folder):
    folder.image("sheet.png", 45, 40)
    (stamp,) = folder.plan(sheet(attributes='margin="12" spacing="2"') + tiles(4)).stamps
    assert stamp.source == (24, 24, 10, 10)


def test_each_tile_comes_from_its_own_tileset(folder):
    folder.image("kit/blue.png", 20, 10, (0, 0, 255))
    folder.write("kit/blue.tsx", '<tileset tilewidth="10" tileheight="10"><image source=".\\blue.png"/></tileset>')
    plan = folder.plan(sheet() + '<tileset firstgid="7" source="kit\\blue.tsx"/>' + tiles(8, 6))
    assert [(embedded(plan, stamp).size, stamp.source) for stamp in plan.stamps] == [
        ((20, 10), (10, 0, 10, 10)),
        ((30, 20), (20, 10, 10, 10)),
    ]


def test_a_large_tile_stands_in_the_bottom_left_of_its_cell(folder):
    upright, lying = folder.plan(collection(folder) + tiles(5, 5 | FLIP_D)).stamps
    assert (upright.source, upright.centre, upright.size) == (None, (0.5, -0.5), (1, 3))
    assert (lying.centre, lying.size) == ((2.5, 0.5), (1, 3))


@pytest.mark.parametrize(("fill", "size"), [("stretch", (1, 1)), ("preserve-aspect-fit", (0.333333, 1))])
def test_a_tile_may_be_fitted_to_its_cell(folder, fill, size):
    (stamp,) = folder.plan(
        collection(folder, attributes=f'tilerendersize="grid" fillmode="{fill}"') + tiles(5)
    ).stamps
    assert (stamp.centre, stamp.size) == ((0.5, 0.5), size)


def test_a_tile_may_be_part_of_its_image(folder):
    (stamp,) = folder.plan(collection(folder, 'x="2" y="10" width="8" height="20"') + tiles(5)).stamps
    assert (stamp.source, stamp.size) == ((2, 10, 8, 20), (0.8, 2))
    assert "runs off its image" in folder.refusal(collection(folder, 'x="3" width="8"') + tiles(5))


def test_an_animated_tile_shows_its_first_frame(folder):
    animated = '<tile id="0"><animation><frame tileid="2" duration="9"/></animation></tile>'
    assert folder.plan(sheet(animated) + tiles(1)).stamps[0].source == (20, 0, 10, 10)


def test_offsets_and_opacity_come_down_through_groups(folder):
    ground = tiles(1, attributes='offsetx="0.5" opacity="0.5"')
    body = sheet('<tileoffset x="1" y="-2"/>') + f'<group offsetx="10" offsety="20" opacity="0.5">{ground}</group>'
    (stamp,) = folder.plan(body).stamps
    assert (stamp.centre, stamp.opacity) == ((1.65, 2.3), 0.25)


@pytest.mark.parametrize(
    ("alignment", "rotation", "centre"),
    [("unspecified", 0, (3, 0)), ("unspecified", 90, (4, 3)), ("topleft", 0, (3, 4)), ("center", 90, (2, 2))],
)
def test_a_tile_object_turns_about_its_pivot(folder, alignment, rotation, centre):
    thing = f'<object id="1" gid="{1 | FLIP_H}" x="20" y="20" width="20" height="40" rotation="{rotation}"/>'
    plan = folder.plan(sheet(attributes=f'objectalignment="{alignment}"') + objects(thing))
    (stamp,), (shape,) = plan.stamps, plan.shapes
    assert (stamp.centre, stamp.size, stamp.angle, stamp.mirrored) == (centre, (2, 4), rotation, True)
    assert tuple(sum(axis) / 4 for axis in zip(*shape.points, strict=True)) == centre


def test_layers_are_drawn_in_file_order(folder):
    body = sheet() + objects('<object id="1" gid="2"/>') + f"<group>{backdrop()}</group>" + tiles(3)
    assert [stamp.source for stamp in folder.plan(body).stamps] == [(10, 0, 10, 10), None, (20, 0, 10, 10)]


@pytest.mark.parametrize(("order", "rows"), [("", [0.5, 2.5]), ('draworder="index"', [2.5, 0.5])])
def test_tile_objects_follow_their_layers_drawing_order(folder, order, rows):
    things = objects('<object id="1" gid="1" y="30"/><object id="2" gid="1" y="10"/>', order)
    assert [stamp.centre[1] for stamp in folder.plan(sheet() + things).stamps] == rows


def test_cells_follow_the_maps_render_order(folder):
    stamps = folder.plan(sheet() + tiles(1, 1, 0, 0, 1), renderorder="left-up").stamps
    assert [stamp.centre for stamp in stamps] == [(0.5, 1.5), (1.5, 0.5), (0.5, 0.5)]


def test_hidden_pictures_are_neither_drawn_nor_carried(folder):
    group = f'<group visible="0">{tiles(1)}{backdrop("tracing-left-at-home.png")}</group>'
    plan = folder.plan(sheet() + group + objects('<object id="1" gid="1" visible="0"/>'))
    assert (plan.stamps, plan.images, len(plan.shapes)) == ((), {}, 1)


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_an_image_layer_carries_its_file_under_a_name_that_is_no_path(folder, suffix):
    image = folder.image(f"art/paper.{suffix}", 50, 20)
    plan = folder.plan(backdrop(f"art/paper.{suffix}", 'offsetx="5" opacity="0.5"') + backdrop(image))
    stamp = plan.stamps[0]
    assert (stamp.source, stamp.centre, stamp.size, stamp.opacity) == (None, (3, 1), (5, 2), 0.5)
    assert plan.images == {stamp.image: base64.b64encode(image.read_bytes()).decode()}
    assert "paper" not in stamp.image


def test_an_image_may_be_held_in_the_map(folder):
    data = in_base64((folder.path / "sheet.png").read_bytes())
    assert folder.plan(f'<imagelayer><image format="png">{data}</image></imagelayer>') == folder.plan(backdrop())


def test_a_repeating_image_covers_the_map(folder):
    stamps = folder.plan(backdrop(attributes='repeatx="1" offsetx="5"')).stamps
    assert [stamp.centre for stamp in stamps] == [(-1, 1), (2, 1), (5, 1)]


def test_the_transparent_colour_and_tints_are_applied_to_the_image(folder):
    paper = '<imagelayer tintcolor="#00ffff"><image source="sheet.png" trans="ff00ff"/></imagelayer>'
    plan = folder.plan(f'<group tintcolor="#80ffff00">{paper}</group>')
    image = embedded(plan, plan.stamps[0])
    assert (image.get_at((0, 0)).a, tuple(image.get_at((1, 1)))) == (0, (0, 100, 0, 128))


def test_layers_with_nothing_on_them_are_fine(folder):
    assert folder.plan(tiles() + '<imagelayer name="new"/>' + backdrop("")).stamps == ()
    assert folder.plan(layer('<data encoding="csv"/>'), infinite=1).width == 4
