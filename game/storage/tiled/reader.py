"""From a Tiled file to a plan, by way of pytmx."""

import math
import os
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.boards.plan import Form, Plan, Shape
from game.storage.errors import FileError


def read_plan(path: Path) -> Plan:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    try:
        root = ElementTree.parse(path).getroot()
        for node in root.iter("object"):
            node.set("type", node.get("type") or node.get("class", ""))
            node.set("form", next((child.tag for child in node if child.tag != "properties"), "rectangle"))
            node.set("words", node.findtext("text", ""))
        tiled = pytmx.TiledMap(allow_duplicate_names=True)
        tiled.filename = str(path)
        tiled.parse_xml(root)
        scale = float(tiled.properties["pixels_per_unit"])
        shapes = tuple(_shape(layer.name, item, scale) for layer in tiled.objectgroups for item in layer)
    except Exception as error:
        raise FileError(path, f"not a usable Tiled map ({error})") from error
    return Plan(
        tiled.width * tiled.tilewidth / scale, tiled.height * tiled.tileheight / scale, shapes, tiled.properties
    )


def _shape(layer: str, item: Any, scale: float) -> Shape:
    w, h = item.width, item.height
    form: Form = item.form if item.form in ("polyline", "point", "text") else "polygon"
    points = [(0, 0), (w, 0), (w, h), (0, h)]
    if item.form in ("polygon", "polyline"):
        points = [(x - item.x, y - item.y) for x, y in item.points]
    elif item.form == "point":
        points = [(0, 0)]
    elif item.form == "ellipse":
        turns = [math.tau * step / 32 for step in range(32)]
        points = [(w / 2 * (1 + math.cos(turn)), h / 2 * (1 + math.sin(turn))) for turn in turns]
    cos, sin = math.cos(math.radians(item.rotation)), math.sin(math.radians(item.rotation))
    placed = tuple(((item.x + x * cos - y * sin) / scale, (item.y + x * sin + y * cos) / scale) for x, y in points)
    properties = item.properties | ({"text": item.words} if form == "text" else {})
    return Shape(layer, item.id, item.name or "", item.type, form, placed, properties)
