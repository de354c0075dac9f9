"""What a close view leaves out: a minimap, and markers at the edge for enemies off the screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.brush import Brush, Point, Style
from game.ui.keep import Keep
from game.ui.paint.ground import Ground
from game.ui.play.camera import Camera
from game.ui.play.front import Presence
from game.ui.play.marks import in_frame
from game.ui.theme import BLACK, CARD, GOLD, INK, WHITE, Face
from game.ui.widgets import SIDE_COLOURS, Button, draw_button, draw_side_mark

_WIDTH = 220


class Minimap:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._picture: Surface | None = None
        self._kept = Keep()

    def draw(self, brush: Brush, camera: Camera, presences: Sequence[Presence], viewer: int | None) -> None:
        if camera.following or camera.shows_all:
            if not camera.following and camera.action != camera.home:
                corner = brush.units(camera.area).move(10, -37).bottomleft
                draw_button(brush, FRect(corner, (150, 27)), Button("Follow the action", camera.reset))
            return
        area, limits, seen = brush.units(camera.area), camera.limits, camera.seen
        for presence in presences:
            if presence.side != viewer and not seen.collidepoint(presence.place):
                _draw_marker(brush, camera, presence, "Men" if viewer is None else "Enemy")
        rect = FRect(0, 0, _WIDTH, _WIDTH * limits.h / limits.w)
        rect.bottomleft = area.left + 14, area.bottom - 14
        pixels, shrink = brush.pixels(rect), _WIDTH / limits.w
        self._kept.draw(brush, rect.inflate(8, 8), presences, partial(self._paint, brush, rect, limits, presences))
        view = FRect(_shrunk(seen.topleft, limits, rect), (seen.w * shrink, seen.h * shrink)).clip(rect)
        brush.outline(view.inflate(2, 2), BLACK, 4)
        brush.outline(view, GOLD, 2)
        across, down = (brush.pointer[0] - pixels.x) / pixels.w, (brush.pointer[1] - pixels.y) / pixels.h
        aim = limits.left + across * limits.w, limits.top + down * limits.h
        brush.spot(rect.inflate(8, 8), "Minimap", partial(camera.glide_to, aim))
        draw_button(brush, FRect(rect.left - 4, rect.top - 36, 110, 27), Button("Whole field", camera.reset))

    def _paint(self, brush: Brush, rect: FRect, limits: FRect, presences: Sequence[Presence]) -> None:
        pixels, mount = brush.pixels(rect), rect.inflate(8, 8)
        if self._picture is None or self._picture.size != pixels.size:
            self._picture = self._ground.thumbnail(pixels.size)
        brush.fill(mount, CARD)
        brush.outline(mount, INK, 1.5)
        brush.surface.blit(self._picture, pixels)
        with brush.within(mount):
            for presence in presences:
                draw_side_mark(brush, _shrunk(presence.place, limits, rect), presence.side, 8)


def _shrunk(place: Point, limits: FRect, rect: FRect) -> Point:
    """Where a place on the board is on the minimap."""
    shrink = _WIDTH / limits.w
    return rect.left + (place[0] - limits.left) * shrink, rect.top + (place[1] - limits.top) * shrink


class Arrowhead(NamedTuple):
    inset: float  # from the edge of the map to the place that it points from
    root: float  # from there
    tip: float
    half_width: float


_MARKER = Arrowhead(36, 14, 31, 11)


def point_out(brush: Brush, camera: Camera, beyond: Point, side: int, head: Arrowhead) -> tuple[Vector2, Vector2]:
    """Points at a place on the frame that lies off the map. Returns where from, and which way."""
    rim = brush.units(camera.area).inflate(-2 * head.inset, -2 * head.inset)
    at = Vector2(max(rim.left, min(rim.right, beyond[0])), max(rim.top, min(rim.bottom, beyond[1])))
    out = (beyond - at).normalize()
    for colour, grown in ((WHITE, 3), (SIDE_COLOURS[side], 0)):
        root, wing = at + out * head.root, out.rotate(90) * (head.half_width + grown)
        brush.polygon([(x, y) for x, y in (at + out * (head.tip + grown), root + wing, root - wing)], colour)
    return at, out


def _draw_marker(brush: Brush, camera: Camera, presence: Presence, who: str) -> None:
    at, _ = point_out(brush, camera, in_frame(brush, camera, presence.place), presence.side, _MARKER)
    rect = FRect(0, 0, 38, 28).move_to(center=at)
    brush.plate(rect, SIDE_COLOURS[presence.side], WHITE, 5 if presence.side else 14, 2)
    brush.text(str(presence.men) if presence.counted else "?", rect.center, Style(Face.BOLD, 17, WHITE), "centre")
    brush.spot(rect, "Off screen", partial(camera.glide_to, presence.place), f"{who} off the screen: click to look")
