"""The map in its frame, its pieces, its camera and the phase bar above it: what playing and replaying share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.engine.events import Event, Scene
from game.storage.folders import cache_folder
from game.ui.brush import Brush, Style
from game.ui.contrast import sharpen
from game.ui.fronts import artwork_of
from game.ui.keep import Keep
from game.ui.paint.ground import Ground
from game.ui.play.bars import SPEEDS, draw_headline, draw_phase_bar
from game.ui.play.camera import Camera
from game.ui.play.front import Front, Layouts
from game.ui.play.keys import Key
from game.ui.play.marks import Mark
from game.ui.play.minimap import Minimap
from game.ui.play.playback import AFTERWARDS, Moment
from game.ui.theme import BRASS, INK, PAPER, SEPIA, Cast, Face, mix
from game.ui.widgets import Button, draw_meter

if TYPE_CHECKING:
    from game.ui.app import App

TOP, BOTTOM, SIDE = 48, 68, 420  # the depth of the bars, and the width of the cards
_BORDER = 10
LULL = 20.0  # seconds without a touch, after which rain and flames stand still and the window can sleep
_PAN_SPEED = 900  # units of the frame a second
_PAN_KEYS = {
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), (-1, 0)),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), (1, 0)),
    **dict.fromkeys((pygame.K_UP, pygame.K_w), (0, -1)),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), (0, 1)),
}
_ZOOM_KEYS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}


def map_frame(page: FRect, bottom: float = BOTTOM) -> FRect:
    return FRect(0, TOP, page.w - SIDE, page.h - TOP - bottom)


class Table:
    def __init__(self, app: "App", front: Front) -> None:
        self._app, self._front = app, front
        self.ground = Ground(artwork_of(front), cache_folder())
        left, top, right, bottom = self.ground.bounds
        self.camera = Camera(front.home, FRect(left, top, right - left, bottom - top), front.nearest)
        self._minimap = Minimap(self.ground)
        self._held: dict[int, tuple[int, int]] = {}  # the keys that are panning
        self._kept_top = Keep()
        self.presences = Layouts(front.presences)
        self._seconds = 0.0
        self._stirred = 0.0  # when the player or the battle last did anything
        self._sharpened: tuple[object, Surface] | None = None  # a view, and its ground in high contrast
        app.sounds.prepare()

    def restless(self, scene: Scene) -> bool:
        """Whether it needs frames though nothing is happening in the battle."""
        flickering = self._front.flickers(scene) and not self._app.settings.reduced_motion
        return bool(self._held) or self.camera.gliding or (flickering and self._seconds - self._stirred < LULL)

    def let_go(self) -> None:
        """Keys that are held will be released unheard."""
        self._held = {}

    def fit(self, brush: Brush, frame: FRect) -> None:
        if (area := brush.pixels(frame.inflate(-2 * _BORDER, -2 * _BORDER))) != self.camera.area:
            self.camera.fit(area)

    def close(self) -> None:
        self.ground.close()

    def update(self, seconds: float) -> None:
        for right, down in self._held.values():
            self.camera.pan(*(way * _PAN_SPEED * self._app.scale * seconds for way in (right, down)))
        if self._app.settings.reduced_motion:
            self.camera.arrive()
        else:
            self._seconds += seconds
            self.camera.update(seconds)

    def announce(self, begun: Event, moment: Moment) -> None:
        """The showing of an event has begun: it is heard, and brought into view."""
        self._stirred = self._seconds
        self._app.sound(self._front.noise(begun))
        if focus := self._front.focus(moment):
            self.camera.frame(focus)

    def follow(self, moment: Moment) -> None:
        self.camera.attend(self._front.action(moment.before).union(self._front.action(moment.after)))

    def takes(self, event: pygame.Event) -> bool:
        """The keys that pan and zoom. Any event at all sets rain and flames going again."""
        self._stirred = self._seconds
        if event.type == pygame.KEYUP:
            return self._held.pop(event.key, None) is not None
        if event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()
        elif event.type != pygame.KEYDOWN or event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return False
        elif event.key in _PAN_KEYS:
            self._held[event.key] = _PAN_KEYS[event.key]
        elif event.key in _ZOOM_KEYS:
            self.camera.zoom(_ZOOM_KEYS[event.key], self.camera.area.center)
        elif event.key == pygame.K_HOME:
            self.camera.reset()
        else:
            return False
        return True

    def speed_keys(self) -> list[Key]:
        return [
            Key(str(number), f"{speed.capitalize()} speed", partial(self._set_speed, speed))
            for number, speed in enumerate(SPEEDS, 1)
        ]

    def _set_speed(self, speed: str) -> None:
        self._app.change(speed=speed)

    def draw_top(self, brush: Brush, moment: Moment, tools: Sequence[Button]) -> None:
        """The phase bar."""
        rect, speed = FRect(0, 0, brush.page.w, TOP), self._app.settings.speed
        title, clock = self._front.battle.rules.scenario.title, self._front.clock(moment.after)
        paint = partial(draw_phase_bar, brush, rect, title, clock, speed, self._set_speed, tools)
        self._kept_top.draw(brush, rect, (clock, speed, [tool.chosen for tool in tools]), paint)

    def shown(self, moment: Moment) -> Moment:
        """With reduced motion an event is two stills, before and after."""
        if moment.event and self._app.settings.reduced_motion:
            return replace(moment, progress=AFTERWARDS if moment.landed else 0.0)
        return moment

    def draw(
        self,
        brush: Brush,
        frame: FRect,
        moment: Moment,
        viewer: str | None,
        marks: Sequence[Mark] = (),
        selected: frozenset[str] = frozenset(),
    ) -> None:
        camera, front, moment = self.camera, self._front, self.shown(moment)
        self.fit(brush, frame)
        area = brush.units(camera.area)
        brush.outline(frame, mix(PAPER, BRASS, 0.35), _BORDER + 1)
        brush.outline(frame.inflate(-8, -8), INK, 2)
        with brush.within(area):
            self._draw_ground(brush, front.cast(moment.scene))
            if not self.ground.ready:
                self._draw_progress(brush, frame)
                return
            front.draw_fixtures(brush, camera, moment)
            for mark in (mark for mark in marks if mark.beneath):
                mark.draw(brush, camera)
            front.draw_pieces(brush, camera, moment, selected, self._seconds)
            for mark in (mark for mark in marks if not mark.beneath):
                mark.draw(brush, camera)
            if moment.event and front.is_headline(moment.event):
                draw_headline(brush, frame, moment.event.text, moment.event.note)
            self._minimap.draw(brush, camera, self.presences(moment.scene), front.side_number(viewer))
        brush.outline(area.inflate(2, 2), INK)

    def _draw_ground(self, brush: Brush, cast: Cast | None) -> None:
        camera, ground = self.camera, self.ground
        view = camera.area.copy(), camera.origin, camera.scale
        if brush.stark and self._sharpened and self._sharpened[0] == (view, cast):
            brush.surface.blit(self._sharpened[1], camera.area)
            return
        ground.tint(cast)
        ground.draw(brush.surface, *view)
        self._sharpened = None
        if brush.stark and ground.ready:
            sharpened = sharpen(brush.surface.subsurface(camera.area), night=ground.blank != PAPER)
            brush.surface.blit(sharpened, camera.area)
            self._sharpened = None if ground.refining else ((view, cast), sharpened)

    def _draw_progress(self, brush: Brush, frame: FRect) -> None:
        style = Style(Face.PLACE, 28, INK if self.ground.blank == PAPER else PAPER)
        brush.text("Drawing the plan", frame.move(0, -26).center, style, "centre")
        meter = FRect(0, 0, 360, 12).move_to(center=frame.move(0, 12).center)
        draw_meter(brush, meter, self.ground.progress, SEPIA)
