"""Volleys, melees and their results, as they are shown on the table."""

from typing import NamedTuple

from pygame import Vector2

from game.engine.events import Event
from game.rules.alamo.naming import read_ids, read_paths
from game.rules.alamo.state import is_texan
from game.ui.alamo.layout import BASE, Layout, middle
from game.ui.brush import Brush, Point
from game.ui.laying import lay_smoke
from game.ui.play.camera import Camera
from game.ui.play.effects import draw_result, draw_steel, draw_volley
from game.ui.play.marks import bearing
from game.ui.play.measures import Halo
from game.ui.theme import VERMILION

FIRE = ("volley", "cannon", "musketry")
_MOST_MUZZLES = 24


class Shots(NamedTuple):
    muzzles: list[Point]
    aim: Point
    size: float


def _places(layout: Layout, fact: object) -> list[Point]:
    return [place for figure in read_ids(fact or "") if (place := layout.place_of(figure))]


def section_middle(layout: Layout, section: str) -> Point:
    """Where its defenders are, or would be."""
    terrain = layout.terms.terrain
    men = [man.at for man in layout.men.values() if is_texan(man.id) and terrain.section_at(man.at) == section]
    spots = (
        men or [area.centre for area in terrain.areas if area.section == section] or [layout.terms.ground.centre]
    )
    places = [layout.place(spot) for spot in spots]
    return min(places, key=Vector2(middle(places)).distance_to)


def focus(layout: Layout, event: Event) -> Point | None:
    facts = event.facts
    if isinstance(section := facts.get("section"), str):
        return section_middle(layout, section)
    if event.kind != "loss" and isinstance(unit := facts.get("unit"), int) and unit in layout.units:
        return layout.middle_of(layout.units[unit])
    if isinstance(gun := facts.get("gun"), int):
        return layout.place(layout.guns[gun].at)
    places = _places(layout, facts.get("figures")) + _places(layout, facts.get("mexicans"))
    places += [layout.place(path[-1]) for path in read_paths(facts.get("paths") or "").values()]
    return min(places, key=Vector2(middle(places)).distance_to) if places else None


def shots(layout: Layout, event: Event) -> Shots | None:
    aim, facts = focus(layout, event), event.facts
    if event.kind not in FIRE or aim is None:
        return None
    if isinstance(gun := facts.get("gun"), int):
        return Shots([layout.place(layout.guns[gun].at)], aim, BASE * 2.2)
    units = [layout.units[unit] for unit in read_ids(facts.get("units") or "") if unit in layout.units]
    muzzles = _places(layout, facts.get("figures")) + [layout.place(unit.head) for unit in units if unit.men]
    return Shots(muzzles[:: 1 + len(muzzles) // _MOST_MUZZLES], aim, BASE * (1.4 if units else 1))


def draw_effects(brush: Brush, camera: Camera, layout: Layout, event: Event, progress: float) -> None:
    """`layout` is as things stood before the event."""
    place, facts = focus(layout, event), event.facts
    if place is None:
        return
    words, harm = "", True
    if fired := shots(layout, event):
        draw_volley(brush, camera, fired.muzzles, fired.aim, progress, fired.size)
        words, harm = (
            {0: "no hits", 1: "1 hit"}.get(int(facts["hits"] or 0), f"{facts['hits']} hits"),
            bool(facts["hits"]),
        )
    elif event.kind == "melee":
        draw_steel(brush, camera, place, progress)
    elif event.kind == "loss" and progress < 0.5:
        Halo(_places(layout, facts["figures"]), BASE * 0.3, VERMILION).draw(brush, camera)
    elif event.kind == "morale":
        words, harm = ("it runs", True) if facts["runs"] else ("it stands", False)
    elif event.kind == "ladder":
        words, harm = ("thrown down", True) if facts["falls"] else ("the ladder stands", False)
    elif event.kind == "gate":
        words, harm = ("the gate is open", True) if facts["opens"] else ("the gate holds", False)
    if words:
        draw_result(brush, camera, place, words, harm, progress)


def draw_haze(brush: Brush, camera: Camera, fired: Shots) -> None:
    """The smoke that hangs after a volley."""
    for number, muzzle in enumerate(fired.muzzles[::5]):
        out = Vector2(fired.size, 0).rotate(bearing(muzzle, fired.aim))
        for reach, width in ((1.5, 0.7), (2.3, 1.15)):
            x, y = muzzle + out * reach
            lay_smoke(brush.surface, camera.to_screen((x, y)), width * fired.size * camera.scale, number, 0.62)
