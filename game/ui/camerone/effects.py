"""Volleys, blows and their results, as they are shown on the map."""

from pygame import Vector2

from game.engine.events import Event
from game.rules.camerone.state import FRENCH, SERIOUS
from game.ui.brush import Brush, Point
from game.ui.camerone.stations import MAN, Layout, Stations
from game.ui.play.camera import Camera
from game.ui.play.effects import draw_result, draw_steel, draw_volley
from game.ui.play.marks import Target
from game.ui.play.playback import LANDS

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
            draw_volley(brush, camera, _muzzles(stations, layout, origin, event), place, progress, MAN)
    elif event.kind in ("melee", "blows"):
        draw_steel(brush, camera, place, progress)
    elif event.kind in ("wound", "snipers", "scatter", "reproach", "prisoner"):
        radius = MAN * 0.9 if "man" in event.facts else MAN * 3
        Target(place, radius * (1 + max(0, 1 - progress * 4))).draw(brush, camera)
    if event.roll and event.note and progress >= LANDS:
        harm = event.kind in ("fire", "blows", "wound") and set(event.roll.outcomes) != {event.roll.failure}
        draw_result(brush, camera, place, event.note, harm, progress)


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
