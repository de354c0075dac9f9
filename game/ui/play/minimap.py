"""What a close view leaves out: a minimap, and markers at the edge for enemies off the screen."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface, Vector2

from game.ui.brush import Brush, Style
from game.ui.paint import Ground
from game.ui.play.camera import Camera
from game.ui.play.front import Presence
from game.ui.theme import BLACK, CARD, GOLD, INK, WHITE, Face
from game.ui.widgets import SIDE_COLOURS, Button, draw_button, draw_side_mark

_WIDTH = 220


class Minimap:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._picture: Surface | None = None

    def draw(self, brush: Brush, camera: Camera, presences: Sequence[Presence], viewer: int | None) -> None:
        if camera.following or camera.shows_all:
            if not camera.following and camera.action != camera.home:
                corner = brush.units(camera.area).move(10, -37).bottomleft
                draw_button(brush, FRect(corner, (150, 27)), Button("Follow the action", camera.reset))
            return
        area, limits = brush.units(camera.area), camera.limits
        for presence in presences:
            if presence.side != viewer and not camera.seen.collidepoint(presence.place):
                _draw_marker(brush, camera, presence, "Men" if viewer is None else "Enemy")
        rect = FRect(0, 0, _WIDTH, _WIDTH * limits.h / limits.w).move_to(
            left=area.left + 14, bottom=area.bottom - 14
        )
        pixels, shrink = brush.pixels(rect), _WIDTH / limits.w
        if self._picture is None or self._picture.size != pixels.size:
            self._picture = self._ground.thumbnail(pixels.size)
        brush.fill(rect.inflate(8, 8), CARD)
        brush.outline(rect.inflate(8, 8), INK, 1.5)
        brush.surface.blit(self._picture, pixels)

        def place(x: float, y: float) -> tuple[float, float]:
            return rect.left + (x - limits.left) * shrink, rect.top + (y - limits.top) * shrink

        for presence in presences:
            draw_side_mark(brush, place(*presence.place), presence.side, 8)
        seen = FRect(place(*camera.seen.topleft), (camera.seen.w * shrink, camera.seen.h * shrink)).clip(rect)
        brush.outline(seen.inflate(2, 2), BLACK, 4)
        brush.outline(seen, GOLD, 2)
        across, down = (brush.pointer[0] - pixels.x) / pixels.w, (brush.pointer[1] - pixels.y) / pixels.h
        aim = limits.left + across * limits.w, limits.top + down * limits.h
        brush.spot(rect.inflate(8, 8), "Minimap", partial(camera.glide_to, aim))
        draw_button(brush, FRect(rect.left - 4, rect.top - 36, 110, 27), Button("Whole field", camera.reset))


def _draw_marker(brush: Brush, camera: Camera, presence: Presence, who: str) -> None:
    edge = brush.units(camera.area).inflate(-72, -72)
    place = Vector2(camera.to_screen(presence.place)) / brush.scale
    at = Vector2(max(edge.left, min(edge.right, place.x)), max(edge.top, min(edge.bottom, place.y)))
    out = (place - at).normalize()
    for colour, grown in ((WHITE, 3), (SIDE_COLOURS[presence.side], 0)):
        wing = out.rotate(90) * (11 + grown)
        corners = (at + out * (31 + grown), at + out * 14 + wing, at + out * 14 - wing)
        brush.polygon([(x, y) for x, y in corners], colour)
    rect = FRect(0, 0, 38, 28).move_to(center=at)
    brush.plate(rect, SIDE_COLOURS[presence.side], WHITE, 5 if presence.side else 14, 2)
    brush.text(str(presence.men) if presence.counted else "?", rect.center, Style(Face.BOLD, 17, WHITE), "centre")
    brush.spot(rect, "Off screen", partial(camera.glide_to, presence.place), f"{who} off the screen: click to look")
