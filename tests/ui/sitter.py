"""Somebody at the window: real events go through the real loop, on a surface with no screen."""

import zlib

import pygame

from game.storage.games import new_game
from game.ui.app import App
from game.ui.play.screen import Play

SMALL, LARGE, DENSE = (1280, 720), (1920, 1080), (3840, 2160)
_PRESS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Sitter:
    def __init__(self, size=SMALL, hints=False):
        pygame.display.init()
        pygame.font.init()
        pygame.event.clear()
        self.app = App(pygame.display.set_mode(size))
        if not hints:  # They would lie over what other tests click on.
            self.app.change(hints=False)
        self.clicks = 0
        self.may_fail = False
        self.cut_short = set()
        self.frame()

    def frame(self, *events, seconds=0.1):
        brush = self.app.frame([*events, *pygame.event.get()], seconds)
        self.cut_short.update(brush.cut_short)
        assert self.may_fail or not self.app.failed, self.top.message

    @property
    def top(self):
        return self.app.screens[-1]

    @property
    def play(self):
        return next(screen for screen in self.app.screens if isinstance(screen, Play))

    @property
    def session(self):
        return self.play.session

    @property
    def match(self):
        return self.session.match

    @property
    def hand(self):
        return self.session.hand

    def show(self, game):
        """Opens a game past its briefing, and lets no time go by."""
        self.app.show(Play(self.app, game))
        self.cut_short.update(self.app.draw().cut_short)

    def open(self, game):
        self.show(game)
        return self.settle()

    def begin(self, scenario, seed=1, options=None, **players):
        game = new_game(scenario, seed, options)
        game.players |= players
        return self.open(game)

    def settle(self):
        """Lets all that is being shown go by unseen, until the player is wanted."""
        for _ in range(20_000):
            if self.top is self.play and self.session.playback.busy and not self.session.handing_to:
                self.session.playback.reset()
            self.top.update(1000)
            if self.top is not self.play or self.session.waiting:
                self.frame()
                return self
        raise AssertionError("the window never asks for anything")

    def find(self, name):
        spots = [spot.area for spot in self.app.spots if spot.name == name and spot.action]
        return spots[-1] if spots else self.app.gui.named.get(name)

    def press(self, *names):
        """Clicks buttons by their labels."""
        for name in names:
            area = self.find(name)
            assert area, f"no {name!r} among {[spot.name for spot in self.app.spots if spot.action]}"
            self.click(area.center)
        return self

    def point(self, pixel):
        pygame.mouse.set_pos(pixel)
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0)))

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.clicks += 1
        pygame.mouse.set_pos(pixel)
        motion = pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        presses = [pygame.Event(kind, pos=pixel, button=button) for kind in _PRESS]
        self.frame(motion, *presses, seconds=0.1)
        self.top.update(0.3)  # long enough for the next not to make a double click
        if self.app.gui.named:  # Its widgets answer by an event of their own.
            self.frame()

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.clicks += 1
        self.point(start)
        self.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=button))
        if end != start:
            self.point(end)
        self.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=button))

    def double_click(self, pixel):
        self.clicks += 2
        self.frame(*(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT) for kind in _PRESS * 2), seconds=0)

    def wheel(self, pixel, notches):
        self.point(pixel)
        self.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches))

    def key(self, key, mod=0):
        self.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=""), pygame.Event(pygame.KEYUP, key=key))

    def type(self, words):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=words))
        self.frame()

    def rest(self, pixel):
        """Points, and waits for whatever waits for the pointer to be still."""
        self.point(pixel)
        self.top.update(1)
        self.frame()
        self.frame()

    def pixel(self, place):
        """Where a point of the board is on the screen."""
        x, y = self.play.camera.to_screen(place)
        return round(x), round(y)

    def pixels(self):
        """A digest of the screen."""
        self.app.draw()
        return zlib.crc32(self.app.surface.get_buffer().raw)

    def hovering_everywhere(self):
        """The screen with the pointer all over the board, before and after a click on the viewer's men."""
        if self.hand is None:
            return
        front, home = self.play.front, self.play.front.home
        viewer = front.side_number(self.session.viewer)
        own = [each.place for each in front.presences(self.match.scene(self.session.viewer)) if each.side == viewer]
        for place in own[:1]:
            self.hand.grab(place)
        for across, down in ((0.87, 0.38), (0.87, 0.18), (0.47, 0.32), (0.25, 0.7), (0.4, 0.5)):
            self.app.pointer = self.pixel((home.x + home.w * across, home.y + home.h * down))
            yield self.pixels()

    def go_on(self):
        """Does the least that moves the battle on: the gold button, whatever stands before it."""
        if self.session.handing_to:
            self.press("Take command")
        else:
            self.press(self.hand.main().label)
            if self.top is not self.play and not self.session.over:
                self.press(list(self.app.gui.named)[-1])
        return self.settle()
