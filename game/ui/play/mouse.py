"""Gestures on the map: click, double click, drag, box, pan and zoom."""

import math
from enum import Enum, auto

import pygame
from pygame import FRect

from game.ui.play.camera import Camera
from game.ui.play.click import Click
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark
from game.ui.play.measures import Ruler
from game.ui.play.session import Session

SLOP = 7  # pixels that a click may wander
_DOUBLE_CLICK = 0.38  # seconds


class Gesture(Enum):
    PRESS = auto()
    DRAG = auto()
    BOX = auto()
    PAN = auto()
    MEASURE = auto()


class Mouse:
    def __init__(self, session: Session, camera: Camera) -> None:
        self._session, self._camera = session, camera
        self.gesture: Gesture | None = None
        self._button = 0
        self._start = self._place = (0, 0)
        self._clicked = (-math.inf, (0, 0))  # when and where the last click fell
        self._waiting: Click | None = None  # a click whose order is still being worked out
        self.measuring = False
        self.ruler: list[Mark] = []

    def switch_ruler(self) -> None:
        self.measuring, self.ruler = not self.measuring, []

    @property
    def box(self) -> FRect | None:
        """In pixels."""
        if self.gesture is not Gesture.BOX:
            return None
        box = FRect(self._start, (self._place[0] - self._start[0], self._place[1] - self._start[1]))
        box.normalize()
        return box

    def preview(self, pixel: tuple[int, int], *, hurried: bool) -> Intent:
        """A click that is waiting keeps its own, wherever the pointer has gone."""
        click = self._waiting or self._click_at(pixel)
        return click.preview(hurried=hurried and not self._waiting) if click else Intent()

    def follow_up(self) -> bool:
        """Carries out the last click, if its order has been worked out by now. Says whether it is still waiting."""
        if self._waiting and self._waiting.ready():
            self.finish_click()
        return self._waiting is not None

    def finish_click(self) -> bool:
        """Carries it out however long that takes. Says whether there was one."""
        click, self._waiting = self._waiting, None
        if click and (action := click.intent().action):
            action()
        return click is not None

    def _click_at(self, pixel: tuple[int, int]) -> Click | None:
        hand = self._session.hand
        if hand is None or self.gesture in (Gesture.BOX, Gesture.PAN) or not self._camera.area.collidepoint(pixel):
            return None
        if self.measuring or self._session.counsel.open:
            return None
        hand.grain = 1 / self._camera.scale
        return Click(hand, self._camera.to_board(pixel), _adding(), self.gesture is Gesture.DRAG)

    def handle(self, event: pygame.Event, pointer: tuple[int, int], now: float) -> None:
        camera = self._camera
        if event.type == pygame.MOUSEWHEEL and camera.area.collidepoint(pointer):
            hand = self._session.hand
            if not (hand and hand.wheel(camera.to_board(pointer), event.y)):
                camera.zoom(event.y, pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            if self.gesture:  # A second button calls the gesture off.
                self.gesture = None
            elif camera.area.collidepoint(event.pos):
                self.gesture, self._button = Gesture.PRESS, event.button
                self._start = self._place = event.pos
                if event.button == pygame.BUTTON_LEFT and not self.measuring:
                    self._session.counsel.dismiss()
                if self._session.hand:  # What is clicked must be where it is drawn.
                    self._session.playback.catch_up()
        elif event.type == pygame.MOUSEMOTION and self.gesture:
            self._move(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self.gesture and event.button == self._button:
            self._move(event.pos)
            self._release(now)
            self.gesture = None

    def _move(self, pixel: tuple[int, int]) -> None:
        if self.gesture is Gesture.PRESS:
            if math.dist(pixel, self._start) <= SLOP:
                return
            hand = self._session.hand if self._button == pygame.BUTTON_LEFT else None
            if self.measuring and self._button == pygame.BUTTON_LEFT:
                self.gesture = Gesture.MEASURE
            elif hand and hand.grab(self._camera.to_board(self._start)):
                self.gesture = Gesture.DRAG
            else:
                self.gesture = Gesture.BOX if hand and hand.boxes else Gesture.PAN
        if self.gesture is Gesture.PAN:
            self._camera.pan(self._place[0] - pixel[0], self._place[1] - pixel[1])
        elif self.gesture is Gesture.MEASURE:
            self.ruler = [Ruler(self._camera.to_board(self._start), self._camera.to_board(pixel))]
        self._place = pixel

    def _release(self, now: float) -> None:
        hand, camera = self._session.hand, self._camera
        if self.measuring and self.gesture is Gesture.PRESS and self._button == pygame.BUTTON_RIGHT:
            self.switch_ruler()
            return
        if hand is None or self.gesture in (Gesture.PAN, Gesture.MEASURE):
            return
        self._session.notice = None
        if box := self.box:
            size = box.w / camera.scale, box.h / camera.scale
            hand.box(FRect(camera.to_board(box.topleft), size), adding=_adding())
        elif self._button == pygame.BUTTON_RIGHT:
            self._session.counsel.dismiss()
            hand.cancel()
        elif self._button == pygame.BUTTON_LEFT:
            when, where = self._clicked
            again = self.gesture is Gesture.PRESS and now - when < _DOUBLE_CLICK
            self._clicked = now, self._place
            if again and math.dist(where, self._place) <= SLOP and hand.double_click(camera.to_board(where)):
                return
            self._waiting = self._click_at(self._place)
            self.follow_up()


def _adding() -> bool:
    return bool(pygame.key.get_mods() & (pygame.KMOD_SHIFT | pygame.KMOD_CTRL))
