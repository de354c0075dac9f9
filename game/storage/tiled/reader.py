"""From a Tiled file to a plan: normalise it, have pytmx read it, and measure the result in board units."""

from collections.abc import Mapping
from pathlib import Path

from pytmx import TiledMap

from game.boards.plan import Plan, Point, Property, Shape
from game.storage.tiled.document import as_number
from game.storage.tiled.findings import Findings, MapFault, Told, TooMuch, layer_place, quoted
from game.storage.tiled.frame import Frame
from game.storage.tiled.honeycomb import extent, honeycomb_of
from game.storage.tiled.images import Images
from game.storage.tiled.limits import FARTHEST, LONGEST_SIDE
from game.storage.tiled.normalise import normalise
from game.storage.tiled.properties import custom_only, property_place
from game.storage.tiled.shapes import shape_of
from game.storage.tiled.sources import Sources
from game.storage.tiled.stamps import stamps_of
from game.wording import folded

_SCALES = ("pixels_per_unit", "pixels_per_inch")
_SMALLEST_SCALE = 0.001
_TOO_FAR = f"reaches more than {FARTHEST:,} units from the map's corner: move it or delete it"


def read(path: Path, findings: Findings) -> Plan | None:
    """A fault that spoils only a part goes into `findings`. One that ends the reading is raised."""
    sources = Sources()
    images = Images(sources)
    plain = normalise(path, sources, images, findings)
    if plain is None:
        return None
    tiled = TiledMap(invert_y=False)  # it would move tile objects without regard to their pivot
    tiled.filename = str(path)
    tiled.parse_xml(plain)
    properties = custom_only(tiled.properties)
    frame = None
    with findings.part():
        frame = Frame(_scale(properties, findings))
    if frame is None:
        honeycomb_of(tiled, Frame(1), findings)  # for its faults
        return None
    width, height = frame.size(*extent(tiled))
    if not (min(frame.size(tiled.tilewidth, tiled.tileheight)) > 0 and max(width, height) <= LONGEST_SIDE):
        size = f"{width:,g} by {height:,g} units, and a side may be from a millionth of one to {LONGEST_SIDE:,}"
        raise TooMuch(f'the map is {size}: resize it, or change "{_SCALES[0]}"')
    shapes = _shapes(tiled, frame, findings)
    stamps = stamps_of(tiled, frame, images, sources.tally)
    if not all(_near(stamp.centre) and _near(stamp.size) for stamp in stamps):
        raise TooMuch(f"a tile or image {_TOO_FAR}")
    drawn = images.in_base64(stamp.image for stamp in stamps)
    return Plan(width, height, shapes, properties, stamps, drawn, honeycomb_of(tiled, frame, findings))


def _shapes(tiled: TiledMap, frame: Frame, findings: Findings) -> tuple[Shape, ...]:
    shapes = []
    for layer in tiled.objectgroups:
        for item in layer:
            shape = shape_of(item, layer.name, frame.at(layer.x, layer.y))
            if all(map(_near, shape.points)):
                shapes.append(shape)
            else:
                with findings.part(f"{layer_place(layer.name)}, object {shape.number}", shape.name):
                    raise MapFault(f"it {_TOO_FAR}")
    return tuple(shapes)


def _near(point: Point) -> bool:
    return abs(point[0]) <= FARTHEST and abs(point[1]) <= FARTHEST


def _scale(properties: Mapping[str, Property], findings: Findings) -> float:
    spellings = {folded(name): name for name in properties} | {name: name for name in properties}
    name = next((spellings[name] for name in _SCALES if name in spellings), None)
    if name is None:
        if any(fault.places == [property_place(name)] for fault in findings.faults for name in _SCALES):
            raise Told
        advice = "in Map > Map Properties, add it with the number of pixels to an inch or other unit of the board"
        raise MapFault(f'the map property "{_SCALES[0]}" is missing: {advice}')
    what, text = f"the map property {quoted(name)}", str(properties[name])
    scale = as_number(text, what)
    if scale < _SMALLEST_SCALE:
        raise MapFault(f"{what} must be at least {_SMALLEST_SCALE}, not {quoted(text)}")
    return scale
