"""The field as a picture, with no window."""

import io

import pygame
from pygame import FRect, Rect, Surface

from game.engine.events import Scene
from game.storage.folders import cache_folder
from game.storage.games import Game
from game.ui.brush import Brush, Style
from game.ui.fronts import artwork_of, front_for
from game.ui.paint.canvas import opaque
from game.ui.paint.ground import Ground, lay_cast
from game.ui.paint.painter import Painter
from game.ui.play.camera import Camera
from game.ui.play.front import Front
from game.ui.play.playback import Moment
from game.ui.theme import BRASS, CARD, CLOTH, Face

_SIZE = (1920, 1280)
_CAPTION = 60


def picture(game: Game, side: str | None) -> bytes:
    """A PNG of what one side sees; with no side, of what any of them does."""
    pygame.font.init()
    front, match = front_for(game.battle), game.match
    scene: Scene = {}
    for each in [side] if side else match.rules.sides:
        scene |= match.scene(each)
    brush = Brush(Surface(_SIZE), 1.0)
    ground = Ground(artwork_of(front), cache_folder())
    try:
        left, top, right, bottom = ground.bounds
        camera = Camera(front.home, FRect(left, top, right - left, bottom - top), front.nearest)
        camera.action = front.action(scene)
        camera.fit(Rect(0, _CAPTION, _SIZE[0], _SIZE[1] - _CAPTION))
        ground.tint(front.cast(scene))
        ground.finish(camera.area.size, camera.origin, camera.scale)
        ground.draw(brush.surface, camera.area, camera.origin, camera.scale)
    finally:
        ground.close()
    front.draw_fixtures(brush, camera, Moment(scene, scene))
    front.draw_pieces(brush, camera, Moment(scene, scene), frozenset(), 0.0)
    brush.fill(FRect(0, 0, _SIZE[0], _CAPTION), CLOTH)
    brush.rule(0, _SIZE[0], _CAPTION - 2, BRASS, 2)
    title = match.rules.scenario.title.upper()
    brush.text(title, (24, _CAPTION / 2), Style(Face.TITLE, 26, CARD, spacing=4), room=700)
    when = match.result.verdict if match.result else f"Turn {match.turn}" if match.turn else "Set-up"
    caption = f"{when}, as the {front.side_name(side)} see it" if side and not match.result else when
    brush.text(caption, (_SIZE[0] - 24, _CAPTION / 2), Style(Face.BODY, 24, CARD), "right", 1100)
    png = io.BytesIO()
    pygame.image.save(brush.surface, png, "png")
    return png.getvalue()


class Easel:
    """Paints small pictures of one map in this process, without the painting of the whole that a `Ground` needs."""

    def __init__(self, front: Front) -> None:
        artwork = artwork_of(front)
        left, top, right, bottom = artwork.bounds
        self._limits = FRect(left, top, right - left, bottom - top)
        self._painter = Painter(artwork)
        self._last: tuple[object, bytes] = None, b""  # saves of one battle are often framed alike

    def paint(
        self, front: Front, moment: Moment | None, part: FRect, size: tuple[int, int], scale: float
    ) -> Surface:
        """`part` of the board, with the pieces of a moment if one is given. `scale` is that of their lettering."""
        pygame.font.init()
        camera = Camera(part, self._limits)
        camera.fit(Rect((0, 0), size))
        area = Rect([round(each * camera.scale) for each in camera.origin], size)
        if self._last[0] != (area, camera.scale):
            self._last = (area, camera.scale), self._painter.paint(area, camera.scale).pixels
        brush = Brush(opaque(size), scale)
        brush.surface.get_buffer().write(self._last[1])
        if moment:
            lay_cast(brush.surface, front.cast(moment.scene))
            front.draw_fixtures(brush, camera, moment)
            front.draw_pieces(brush, camera, moment, frozenset(), 0.0)
        return brush.surface


def jpeg(surface: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "jpg")
    return file.getvalue()
