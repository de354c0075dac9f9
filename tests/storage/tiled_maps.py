"""Small Tiled maps for the adapter's tests: 4 by 3 cells of 10 pixels, at 10 pixels to the unit."""

import base64
import io

import pygame
import pytest

from game.storage.errors import FileError
from game.storage.tiled import read_plan

SCALE = '<property name="pixels_per_unit" type="int" value="10"/>'
SHEET = (
    '<tileset firstgid="1" name="ground" tilewidth="10" tileheight="10" {}><image source="sheet.png"/>{}</tileset>'
)
FLIP_H, FLIP_V, FLIP_D = 1 << 31, 1 << 30, 1 << 29


def tmx(body="", properties=SCALE, **attributes):
    attributes = {
        "orientation": "orthogonal",
        "width": 4,
        "height": 3,
        "tilewidth": 10,
        "tileheight": 10,
    } | attributes
    written = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {written}>\n{holding(properties)}\n{body}\n</map>\n'


def holding(properties):
    return f"<properties>{properties}</properties>"


def objects(body, attributes=""):
    return f'<objectgroup name="Things" {attributes}>{body}</objectgroup>'


def sheet(body="", attributes=""):
    return SHEET.format(attributes, body)


def tiles(*cells, attributes=""):
    csv = ",".join(str(cell) for cell in [*cells, *[0] * (12 - len(cells))])
    return layer(f'<data encoding="csv">\n{csv}\n</data>', attributes)


def layer(data, attributes=""):
    return f'<layer name="Ground" width="4" height="3" {attributes}>{data}</layer>'


def backdrop(source="sheet.png", attributes=""):
    return f'<imagelayer name="Paper" {attributes}><image source="{source}"/></imagelayer>'


def embedded(plan, stamp):
    return pygame.image.load(io.BytesIO(base64.b64decode(plan.images[stamp.image])))


class Folder:
    """An author's folder, which starts with sheet.png: three tiles by two."""

    def __init__(self, path):
        self.path = path
        self.map = path / "field.tmx"
        self.image("sheet.png", 30, 20)

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def image(self, name, width, height, colour=(200, 100, 50)):
        surface = pygame.Surface((width, height))
        surface.fill(colour)
        surface.set_at((0, 0), (255, 0, 255))
        path = self.write(name, b"")
        pygame.image.save(surface, path)
        return path

    def plan(self, body="", properties=SCALE, **attributes):
        return read_plan(self.write(self.map.name, tmx(body, properties, **attributes)))

    def refusal(self, body="", properties=SCALE, **attributes):
        return cause_of(self.write(self.map.name, tmx(body, properties, **attributes)))


def cause_of(path):
    with pytest.raises(FileError) as caught:
        read_plan(path)
    assert caught.value.path == path
    assert "\n" not in caught.value.cause
    return caught.value.cause
