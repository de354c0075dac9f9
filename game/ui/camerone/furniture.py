"""What the battle adds to the painted ground: barricades, breaches, loopholes, ruins, flames and the fallen."""

import math

from pygame import Vector2

from game.rules.camerone.ground import Role
from game.rules.camerone.state import Blaze
from game.ui import sprites
from game.ui.brush import Brush, Style
from game.ui.camerone import fixtures
from game.ui.camerone.scene import Field
from game.ui.camerone.stations import Stations
from game.ui.laying import enlarged, lay_flame, lay_smoke
from game.ui.play.camera import Camera
from game.ui.play.marks import bearing, stroke
from game.ui.sprites import blit_centred
from game.ui.theme import BLACK, WHITE, Face

_ASH_SCALE = 12  # pixels a unit
_MOST_ASH = 720  # pixels across, however large the building
_MOST_FALLEN = 22  # outlines in one section
_FLAMES = {Blaze.ALIGHT: 3, Blaze.ABLAZE: 10}


def draw_furniture(brush: Brush, camera: Camera, stations: Stations, field: Field) -> None:
    surface, scale = brush.surface, camera.scale
    for name, place in field.places.items():
        if place.blaze in (Blaze.RUIN, Blaze.GONE):
            box = stations.bounds(name).inflate((-1.4, -1.4) if place.blaze == Blaze.RUIN else (1, 1))
            if box.colliderect(camera.seen):
                fine = min(_ASH_SCALE, _MOST_ASH / max(1, *box.size))
                ash = fixtures.ruin(max(1, round(box.w * fine)), max(1, round(box.h * fine)))
                blit_centred(surface, enlarged(ash, scale / fine), camera.to_screen(box.center))
        if place.blaze == Blaze.GONE:
            x, y = camera.to_screen(stations.middles[name])
            brush.text("burnt away", (x / brush.scale, y / brush.scale), Style(Face.PLACE, 22, WHITE), "centre")
        for number, spot in enumerate(stations.litter(name)[: min(_MOST_FALLEN, math.ceil(place.fallen**0.7))]):
            blit_centred(
                surface, sprites.fallen(round(2.7 * scale), number * 135 % 360, number % 3), camera.to_screen(spot)
            )
        for at, out in stations.loopholes(name, place.loopholes):
            slit = Vector2(0.62, 0).rotate(out) * scale
            middle = Vector2(camera.to_screen(at))
            stroke(surface, BLACK, middle - slit, middle + slit, max(1.5, scale * 0.34))
    for names, sprite in ((field.breaches, fixtures.new_breach), (field.barricades, fixtures.barricade)):
        for name in names:
            start, end = stations.terms.ways[name].line[0], stations.terms.ways[name].line[-1]
            picture = sprite(max(4, round(math.dist(start, end) * scale)), round(bearing(start, end)))
            gap, face = Vector2(stations.gap(name)), stations.middles[stations.terms.ways[name].ends[0]]
            x, y = gap.move_towards(face, 1.2 if names is field.barricades else 0)  # clear of the men behind it
            blit_centred(surface, picture, camera.to_screen((x, y)))


def draw_hospital_flag(brush: Brush, camera: Camera, stations: Stations, field: Field) -> None:
    if hospital := field.tally.hospital:
        box, flag = stations.bounds(hospital), fixtures.hospital_flag(round(4.2 * camera.scale))
        blit_centred(brush.surface, flag, camera.to_screen((box.right - 1, box.top + 0.5)))


def draw_flames(brush: Brush, camera: Camera, stations: Stations, field: Field, seconds: float) -> None:
    surface, scale = brush.surface, camera.scale
    for name, place in field.places.items():
        if place.blaze in _FLAMES and stations.bounds(name).inflate(8, 24).colliderect(camera.seen):
            wide = 5.0 if stations.terms.sections[name].role is not Role.OUTBUILDING else 4.2
            spots = sorted(stations.litter(name)[30 : 30 + _FLAMES[Blaze(place.blaze)]], key=lambda spot: spot[1])
            for number, (x, y) in enumerate(spots):
                rise = (seconds * 0.4 + number * 0.37) % 1
                drift = camera.to_screen((x + 3 * rise, y - 3 - 7 * rise))
                lay_smoke(surface, drift, wide * 1.2 * scale, number, 0.66 * math.sin(math.pi * rise))
                lay_flame(surface, camera.to_screen((x, y)), wide * scale, int(seconds * 9 + number * 2))
