"""Somebody at the window who does anything at all."""

from random import Random

import pygame

from game.ui.play.screen import Play
from game.ui.screens.menu import Menu

_SIZES = [(1280, 720), (1281, 1003), (1707, 721), (1920, 1080), (640, 400)]  # a tiling desktop ignores the least
_KEYS = [
    *b"\r\t\x1b \b\x7f123=-abdfghlnoprswxz",
    *(
        getattr(pygame, f"K_{name}")
        for name in ("F1", "F2", "F11", "HOME", "END", "UP", "LEFT", "RIGHT", "PAGEDOWN")
    ),
]
_WORDS = ["a", "fire ", "CA-12", "é", "(", "/", "\N{CROSSED SWORDS}", " "]


class Monkey:
    def __init__(self, sitter, seed, files=()):
        """`files` are what he may drop on the window."""
        self.sitter, self.rng, self.files = sitter, Random(seed), list(files)

    def act(self):
        weights = {
            self._press: 9,
            self._click: 7,
            self._drag: 5,
            self._key: 7,
            self._wheel: 2,
            self._type: 1,
            self._fumble: 2,
            self._wait: 2,
            self._resize: 1,
            self._interrupt: 0.5,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()
        self.sitter.app.running = True

    def _pixel(self):
        """Often on a piece, and now and then off the window."""
        rng, top = self.rng, self.sitter.top
        if isinstance(top, Play) and rng.random() < 0.6:
            for piece in rng.sample(pieces := top.front.presences(top.session.playback.moment.scene), bool(pieces)):
                return tuple(round(each + rng.gauss(0, 14)) for each in top.camera.to_screen(piece.place))
        return tuple(rng.randint(-20, side + 20) for side in self.sitter.app.surface.size)

    def _button(self):
        return self.rng.choice([1, 1, 1, 1, 2, 3])

    def _press(self):
        app = self.sitter.app
        areas = [spot.area for spot in app.spots if spot.action or spot.reading] + list(app.gui.named.values())
        self.sitter.click(self.rng.choice(areas).center if areas else self._pixel())

    def _click(self):
        if self.rng.random() < 0.25:
            self.sitter.double_click(self._pixel())
        else:
            self.sitter.click(self._pixel(), self._button())

    def _drag(self):
        self.sitter.drag(self._pixel(), self._pixel(), self._button())

    def _key(self):
        self.sitter.key(self.rng.choice(_KEYS), self.rng.choice([0, 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))

    def _wheel(self):
        self.sitter.wheel(self._pixel(), self.rng.choice([-9, -1, 1, 9]))

    def _type(self):
        self.sitter.type(self.rng.choice(_WORDS))

    def _fumble(self):
        """Half a click."""
        kind = self.rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        self.sitter.frame(pygame.Event(kind, pos=self._pixel(), button=self._button()))

    def _wait(self):
        for _ in range(8):
            self.sitter.top.update(0.7)
        self.sitter.frame()

    def _resize(self):
        self.sitter.app.resize(pygame.display.set_mode(self.rng.choice(_SIZES)))
        self.sitter.frame()

    def _interrupt(self):
        events = [pygame.Event(kind) for kind in (pygame.WINDOWCLOSE, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST)]
        events += [pygame.Event(pygame.DROPFILE, file=str(path)) for path in self.files]
        self.sitter.frame(self.rng.choice(events))

    def restore_size(self):
        if self.sitter.app.surface.size != _SIZES[0]:
            self.sitter.app.resize(pygame.display.set_mode(_SIZES[0]))

    def check_not_locked_up(self):
        """Esc leads back to the menu or the battle, and there the gold button still moves it on."""
        sitter = self.sitter
        for _ in range(len(sitter.app.screens)):
            if not isinstance(sitter.top, Play | Menu):
                sitter.key(pygame.K_ESCAPE)
        self.restore_size()
        sitter.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT))
        if isinstance(sitter.top, Menu):
            assert not isinstance(sitter.press("Settings").top, Menu)
            return
        assert isinstance(sitter.top, Play)
        sitter.session.counsel.dismiss()
        given = len(sitter.match.history)
        sitter.settle()
        for _ in range(4):  # It may have a hand-over, or a part of a step, to get through.
            if len(sitter.match.history) == given and not sitter.session.over:
                sitter.go_on()
        assert len(sitter.match.history) > given or sitter.session.over
