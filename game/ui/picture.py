"""The field as a picture, with no window."""

import io

import pygame
from pygame import FRect, Rect, Surface

from game.engine.events import Scene
from game.storage.folders import cache_folder
from game.storage.saves import Game
from game.ui.brush import Brush, Style
from game.ui.fronts import artwork_of, front_for
from game.ui.paint import Ground
from game.ui.play.camera import Camera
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
