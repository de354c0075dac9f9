"""A map as plain data, whatever file it came from.

The rules read their board from a plan and the window paints from the same one. A save carries it whole.
Coordinates are board units (the map's pixels over its `pixels_per_unit`), x east and y south.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

from game.faults import Fault

Point = tuple[float, float]
Property = bool | int | float | str
Form = Literal["polygon", "polyline", "point", "text"]

_WHOLE = re.compile(r"\+?(\d{1,18})(\.0*)?")


class PlanError(Fault):
    """The map is well formed, but makes no sense as a board."""

    def __init__(self, cause: str, place: str = "", about: str = "") -> None:
        super().__init__(cause)
        self.place, self.about = place, about

    @property
    def message(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


@dataclass(frozen=True, slots=True)
class Shape:
    """One object of the map, with every offset and rotation applied.

    Rectangles and ellipses are polygons. A text has the four corners of its box, clockwise from the top left as
    it is read, and its words in the property `text`.
    """

    layer: str
    number: int
    name: str
    kind: str
    form: Form
    points: tuple[Point, ...]
    properties: dict[str, Property] = field(default_factory=dict)

    def fault(self, cause: str) -> PlanError:
        """An error that tells the map's author where to look."""
        called = f' "{self.name}"' if self.name else ""
        return PlanError(cause, f'layer "{self.layer}", object {self.number}{called}', self.name)

    def text(self, key: str, default: str | None = None) -> str:
        value = self.properties.get(key, default)
        if value is None:
            raise self.fault(f'the property "{key}" is missing')
        return str(value).strip()

    def names(self, key: str) -> tuple[str, ...]:
        """A property that lists names between commas."""
        return tuple(name.strip() for name in self.text(key, "").split(",") if name.strip())

    def whole(self, key: str) -> int | None:
        """A property that counts something, or None if the object has no such property."""
        text = self.text(key, "")
        if not text:
            return None
        found = _WHOLE.fullmatch(text)
        if found is None:
            raise self.fault(f'"{key}" must be a whole number, 0 or more, not "{text[:40]}"')
        return int(found[1])

    def flag(self, key: str) -> bool:
        text = self.text(key, "false").lower()
        if text not in ("true", "false"):
            raise self.fault(f'"{key}" must be true or false, not "{text}"')
        return text == "true"


@dataclass(frozen=True, slots=True)
class Stamp:
    """Part of an image laid on the map as decoration: a tile, a tile object or an image layer."""

    image: str
    source: tuple[int, int, int, int] | None  # x, y, width and height within the image; None for all of it
    centre: Point
    size: Point
    angle: float = 0.0  # degrees clockwise, applied after the mirroring
    mirrored: bool = False  # left for right
    opacity: float = 1.0


@dataclass(frozen=True, slots=True)
class Cell:
    """A hex painted with a tile that has a class. Columns and rows count from 0 at the top left."""

    column: int
    row: int
    kind: str


@dataclass(frozen=True, slots=True)
class Honeycomb:
    """The cells of a hexagonal map. Its hexes have a point at the top, and every other row lies further east."""

    columns: int
    rows: int
    size: Point  # the width and height of a hex
    side: float  # the length of its upright sides
    top_row_shifted: bool
    cells: tuple[Cell, ...] = ()  # lowest layer first


@dataclass(frozen=True, slots=True)
class Plan:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    properties: dict[str, Property] = field(default_factory=dict)
    stamps: tuple[Stamp, ...] = ()
    images: dict[str, str] = field(default_factory=dict)  # the image files that stamps name, in base64
    honeycomb: Honeycomb | None = None

    def of_kind(self, kind: str) -> tuple[Shape, ...]:
        return tuple(shape for shape in self.shapes if shape.kind == kind)
