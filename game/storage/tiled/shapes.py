"""The shapes of a plan, from the objects that pytmx has read."""

import math

from pytmx import TiledObject

from game.boards.plan import Form, Point, Shape
from game.storage.tiled.frame import Frame
from game.storage.tiled.properties import custom_only

_ELLIPSE_SIDES = 32

Box = tuple[float, float, float, float]


def shape_of(item: TiledObject, layer: str, frame: Frame) -> Shape:
    """An object of a layer whose axes are `frame`."""
    form, outline = _outline(item)
    own = frame.at(item.x, item.y, item.rotation)
    properties = custom_only(item.properties)  # pytmx has added those of the object's tile
    if not item.visible:
        properties["hidden"] = True
    kind = item.type or item.properties.get("type", "")
    return Shape(layer, item.id, item.name, kind, form, tuple(own.point(x, y) for x, y in outline), properties)


def tile_box(item: TiledObject) -> Box:
    """Left, top, width and height of a tile object, in pixels from the point about which it turns."""
    tile = item.properties
    width, height = item.width or tile["across"], item.height or tile["down"]
    left = width * (tile["shift_x"] / tile["across"] - tile["pivot_x"])
    top = height * (tile["shift_y"] / tile["down"] - tile["pivot_y"])
    return left, top, width, height


def _outline(item: TiledObject) -> tuple[Form, list[Point]]:
    form = item.properties["form"]
    if form in ("polygon", "polyline"):
        return form, [(x - item.x, y - item.y) for x, y in item.points]
    if item.gid:
        return "polygon", _corners(*tile_box(item))
    if form == "text":
        return "text", _corners(0, 0, item.width, item.height)
    if form == "point" or item.width == item.height == 0:  # a click with the rectangle tool marks a spot
        return "point", [(0, 0)]
    if form == "ellipse":
        turns = (math.tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES))
        return "polygon", [(item.width * (1 + math.cos(t)) / 2, item.height * (1 + math.sin(t)) / 2) for t in turns]
    return "polygon", _corners(0, 0, item.width, item.height)


def _corners(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
