"""Volleys, blows and their results, as they are shown on the map."""

import math
from random import Random

from pygame import Vector2

from game.engine.events import Event
from game.rules.camerone.state import FRENCH, SERIOUS
from game.ui import sprites
from game.ui.brush import Brush, Point
from game.ui.camerone.stations import MAN, Layout, Stations, bearing
from game.ui.laying import lay_smoke
from game.ui.play.camera import Camera
from game.ui.play.marks import LineOfFire, Pill, Target, stroke
from game.ui.play.playback import LANDS
from game.ui.sprites import blit_centred
from game.ui.theme import CARD, INK, VERMILION, WHITE

_MOST_MUZZLES = 9


def post_of(stations: Stations, layout: Layout, section: str, *, french: bool) -> Point:
    """Where one side's men are in a section, or would be."""
    if not french:
        return layout.trays[section].place if section in layout.trays else stations.middles[section]
    places = [layout.men[man].place for man in layout.field.living_in(section)] or [stations.middles[section]]
    return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)


def focus(stations: Stations, layout: Layout, event: Event) -> Point | None:
    man, section = event.facts.get("man"), event.facts.get("section")
    if isinstance(man, int) and man in layout.men:
        return layout.men[man].place
    if not isinstance(section, str):
        return None
    struck = (event.side == FRENCH) ^ (event.kind in ("fire", "overshoot", "blows"))
    return post_of(stations, layout, section, french=struck)


def draw_effects(
    brush: Brush, camera: Camera, stations: Stations, layout: Layout, event: Event, progress: float
) -> None:
    """`layout` is as things stood before the event."""
    place = focus(stations, layout, event)
    if place is None:
        return
    if event.kind == "fire":
        for origin in str(event.facts["origin"]).split(","):
            _draw_volley(brush, camera, _muzzles(stations, layout, origin, event), place, progress)
    elif event.kind in ("melee", "blows"):
        _draw_steel(brush, camera, place, progress)
    elif event.kind in ("wound", "snipers", "scatter", "reproach", "prisoner"):
        radius = MAN * 0.9 if "man" in event.facts else MAN * 3
        Target(place, radius * (1 + max(0, 1 - progress * 4))).draw(brush, camera)
    if event.roll and event.note and progress >= LANDS:
        harm = event.kind in ("fire", "blows", "wound") and set(event.roll.outcomes) != {event.roll.failure}
        lift = (34 + 22 * (progress - LANDS)) * brush.scale / camera.scale
        Pill((place[0], place[1] - lift), event.note, VERMILION if harm else CARD).draw(brush, camera)


def _muzzles(stations: Stations, layout: Layout, section: str, event: Event) -> list[Point]:
    shots = min(_MOST_MUZZLES, len(event.roll.dice) if event.roll else 1)
    if event.side == FRENCH:
        men = [man for man in layout.field.living_in(section) if layout.field.men[man].wounds <= SERIOUS]
        return [layout.men[man].place for man in men[:shots]]
    if section not in layout.trays:
        return [stations.middles[section]]
    tray = layout.trays[section]
    files, facing = len(tray.formation.ranks[0]), tray.formation.facing
    offsets = [
        Vector2(min(tray.formation.size) / 2 - 2.5, (file - (files - 1) / 2) * tray.formation.pitch)
        for file in range(files)
    ]
    return [(tray.place[0] + x, tray.place[1] + y) for x, y in (each.rotate(facing) for each in offsets[:shots])]


def _draw_volley(brush: Brush, camera: Camera, muzzles: list[Point], aim: Point, progress: float) -> None:
    if muzzles and progress < 0.75:
        LineOfFire(muzzles[len(muzzles) // 2], aim).draw(brush, camera)
    for number, start in enumerate(muzzles):
        age = (progress - 0.3 * Random(number).random()) / 0.7
        if not 0 < age < 1:
            continue
        angle = bearing(start, aim)
        out, at = Vector2(camera.scale, 0).rotate(angle), Vector2(camera.to_screen(start))
        for puffs, (reach, size) in enumerate(((4.4, 2.6), (6.4, 3.8), (8.8, 5.2))):
            if age > puffs * 0.1:
                x, y = at + out * (reach + 2 * age)
                lay_smoke(brush.surface, (x, y), size * camera.scale, number + puffs, 0.92 * (1 - age**2))
        if age < 0.22:
            x, y = at + out * 3.2
            blit_centred(brush.surface, sprites.flash(round(3.4 * camera.scale), round(angle / 15) * 15), (x, y))


def _draw_steel(brush: Brush, camera: Camera, place: Point, progress: float) -> None:
    """Two blades that swing together."""
    centre, reach = Vector2(camera.to_screen(place)), 26 * brush.scale
    swing = 12 + 33 * math.sin(min(1, progress / LANDS) * math.pi / 2)
    for sign in (1, -1):
        blade = Vector2(0, -reach).rotate(sign * swing)
        guard, hilt = blade.rotate(90) * 0.24, centre - blade * 0.6
        for colour, width in ((INK, 7), (WHITE, 3.5)):
            stroke(brush.surface, colour, centre - blade, centre + blade, width * brush.scale)
            stroke(brush.surface, colour, hilt - guard, hilt + guard, width * brush.scale)
