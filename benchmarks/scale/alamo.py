"""The Alamo with some times its ground, garrison, guns and columns."""

from math import sqrt
from pathlib import Path
from xml.etree import ElementTree

from game.boards.table import Discs, Spot, distance, free_places
from game.boards.table.tabletop import place_of
from game.rules.alamo import bodies
from game.rules.alamo.ground import GUN, Ground
from game.rules.alamo.scenario import Wall
from game.rules.alamo.start_lines import line_of
from game.storage.folders import shipped
from game.storage.tiled import read_plan

_RULED = ("table", "centre", "perimeter", "area", "line", "ramp", "gun")
_PIXELS, _ORIGIN, _DISTANCE = 20, 40, 3000
_GUNS, _MEN, _COLUMNS = 12, 50, 3  # the men are those who serve no gun, and the columns are a group's
_WELL_APART = 150


def build(folder: Path, times: int) -> Path:
    """Writes the scenario and its map, and returns the scenario."""
    ground = _write_map(folder / "alamo.tmx", times)
    tables = shipped("scenarios", "alamo.toml").read_text(encoding="utf-8").partition("[tables.guns]")
    scenario = folder / "alamo.toml"
    scenario.write_text(
        f'rules = "alamo"\nmap = "alamo.tmx"\ntitle = "The Alamo, {times} times over"\n'
        f'[texans]\ninner_guns = "south"\nlines = [\n{_garrison(ground, times)}]\n'
        "[mexicans]\nwaves = 3\nunit_strength = 28\ndistance = [30, 31]\n"
        f"columns = [\n{_columns(ground, times)}]\n{tables[1]}{tables[2]}",
        encoding="utf-8",
    )
    return scenario


def _write_map(path: Path, times: int) -> Ground:
    """The fort grows by having fewer pixels to the inch. Its scenery is left out."""
    tree, growth = ElementTree.parse(shipped("maps", "alamo.tmx")), sqrt(times)
    root = tree.getroot()
    for setting in root.iterfind("properties/property"):
        value = _PIXELS / growth if setting.get("name") == "pixels_per_inch" else _ORIGIN * growth
        setting.attrib |= {"type": "float", "value": str(value)}
    for layer in root.iter("objectgroup"):
        layer[:] = [each for each in layer if each.get("type", each.get("class")) in _RULED]
    tree.write(path, encoding="utf-8")
    ground, guns = Ground(read_plan(path)), ElementTree.SubElement(root, "objectgroup", name="More guns")
    taken = [site.spot for site in ground.gun_sites]
    for number, post in enumerate(_along_the_walls(ground, _GUNS * (times - 1)), 1000):
        taken += free_places(ground.terrain, post, GUN, 1, Discs(taken, GUN + _WELL_APART))
        x, y = (str(along * _PIXELS / growth) for along in ground.to_plan(taken[-1]))
        gun = ElementTree.SubElement(guns, "object", id=str(number), name=f"gun_{number}", type="gun", x=x, y=y)
        size = "light" if number % 2 else "medium"
        ElementTree.SubElement(ElementTree.SubElement(gun, "properties"), "property", name="size", value=size)
        ElementTree.SubElement(gun, "point")
    tree.write(path, encoding="utf-8")
    return Ground(read_plan(path))


def _along_the_walls(ground: Ground, count: int) -> list[Spot]:
    posts = [
        edge.inside(edge.nearest(edge.start, far), GUN)
        for edge in ground.stretches
        for far in range(0, int(edge.length) // 2, 10)
    ]
    return [posts[number * len(posts) // count] for number in range(count)]


def _garrison(ground: Ground, times: int) -> str:
    room, rows = Discs([site.spot for site in ground.gun_sites], GUN + 2 * _WELL_APART), []
    for post in _along_the_walls(ground, _MEN * times):
        at = ground.free_places(post, 1, room)[0]
        room += ground.figures([at])
        rows.append(
            f'{{ command = "{ground.quarters(at)[0]}", men = 1, start = {place_of(at)}, end = {place_of(at)} }},\n'
        )
    return "".join(rows)


def _columns(ground: Ground, times: int) -> str:
    rows = []
    for wall in Wall:
        line, across = line_of(ground.terrain, ground.centre, wall, _DISTANCE), wall in (Wall.EAST, Wall.WEST)
        heads = [line[len(line) // 2]]
        for head in sorted(line, key=lambda spot: distance(spot, heads[0])):
            if all(abs(head[across] - other[across]) >= bodies.FRONTAGE for other in heads):
                heads.append(head)
        for head in heads[: _COLUMNS * times]:
            aim = ground.terrain.nearest_stretch(head)[1]
            rows.append(f'{{ group = "{wall}", head = {place_of(head)}, aim = {place_of(aim)} }},\n')
    return "".join(rows)
