"""The loop: events in, time on, one frame out."""

import gc
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game.caching import empty_caches
from game.storage.errors import FileError
from game.storage.files import as_path
from game.storage.settings import Settings, SettingsFile
from game.ui import heap, trouble
from game.ui.brush import Action, Brush, Spot
from game.ui.display import fill_screen, open_window, ui_scale
from game.ui.gui import Gui
from game.ui.screen import Screen
from game.ui.screens.dialogs import Dialog
from game.ui.screens.keys import Keys
from game.ui.screens.menu import Menu
from game.ui.screens.starting import start
from game.ui.shelf import SHELF
from game.ui.sound import Noise, Sounds
from game.ui.theme import BRASS, CARD, CLOTH
from game.ui.widgets import BODY

if TYPE_CHECKING:
    from game.storage.games import Game

FRAME_RATE = 60
_LONGEST_STEP = 0.1  # seconds; a stall must not swallow an animation
_DOZE, _SLEEP = 8, 30  # milliseconds between looks for an event while nothing moves: at first, and after a second
_TIP_WIDTH = 330
_AIMED = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_ACTING = (pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_IDLE = (pygame.MOUSEMOTION, pygame.KEYUP)


class App:
    def __init__(self, surface: pygame.Surface) -> None:
        self.screens: list[Screen] = []
        self.spots: list[Spot] = []
        self.pointer = (-1, -1)
        self.running = True
        self.failed = False
        self._file = SettingsFile()
        self.sounds = Sounds()
        self._pressed: Spot | None = None
        self._untidy = False
        self.resize(surface)
        self.show(Menu(self))

    @property
    def settings(self) -> Settings:
        return self._file.settings

    def change(self, **changes: Any) -> None:
        """Changes settings, at once and for good."""
        before = self.settings
        self._file.change(**changes)
        if (before.scale, before.high_contrast) != (self.settings.scale, self.settings.high_contrast):
            self.resize(self.surface)

    def sound(self, noise: Noise | None) -> None:
        self.sounds.play(noise, self.settings.volume)

    def resize(self, surface: pygame.Surface) -> None:
        self.surface = surface
        SHELF.fit(surface.size)
        self.scale = ui_scale(surface.size, self.settings.scale)
        self.gui = Gui(surface.size, self.scale, stark=self.settings.high_contrast)
        self._arrive()

    @property
    def moving(self) -> bool:
        return self.screens[-1].moving or any(screen.unfinished for screen in self._in_sight)

    @property
    def _in_sight(self) -> list[Screen]:
        return self.screens[max(at for at, screen in enumerate(self.screens) if screen.covers or at == 0) :]

    def brush(self) -> Brush:
        return Brush(self.surface, self.scale, self.pointer, stark=self.settings.high_contrast)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._arrive()

    def pop(self) -> None:
        self.screens.pop().close()
        self._arrive()

    def show(self, screen: Screen) -> None:
        """Puts a screen in the place of all the others."""
        self._untidy = bool(self.screens)
        self.close()
        self.push(screen)

    def tidy(self) -> None:
        """Between frames. After a change of battle it frees what the last one left behind.

        What remains will last, so it is put beyond the garbage collector, whose every full pass would drop frames.
        """
        if self._untidy:
            self._untidy = False
            SHELF.clear()
            empty_caches("game.ai", "game.boards", "game.engine", "game.rules", "game.ui.brush")
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            heap.hand_back()

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def leave(self, action: Action) -> None:
        """Does something that puts an end to the battle in hand, once the player has had the chance to save it."""
        if not any(screen.warn_of_leaving(action) for screen in list(self.screens)):
            action()

    def quit(self) -> None:
        self.running = False

    def tell(self, title: str, message: str) -> None:
        self.push(Dialog(self, title, message))

    def show_keys(self) -> None:
        """Or puts the list away."""
        if isinstance(self.screens[-1], Keys):
            self.pop()
        else:
            self.push(Keys(self, next((each.keys for each in reversed(self.screens) if each.keys), ())))

    def spot_at(self, place: tuple[int, int]) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.area.collidepoint(place)), None)

    def frame(self, events: list[pygame.Event], seconds: float) -> Brush:
        """If the program itself fails, the battle is saved first and the player is told where."""
        if any(event.type == pygame.WINDOWCLOSE for event in events):  # SDL follows it with an order to quit.
            events = [event for event in events if event.type != pygame.QUIT]
        try:
            self._take(events)
            self.screens[-1].update(min(seconds, _LONGEST_STEP))
            if notice := self._file.notice:
                self._file.notice = ""
                self.tell("Your settings", notice)
            brush = self.draw()
            for screen in self.screens:
                screen.after_frame()
            return brush
        except FileError as error:
            more = f" ({len(error.others)} more are listed by the command check.)" if error.others else ""
            self.tell("That file cannot be used", error.message + more)
        except Exception as error:
            message = trouble.report(error, next((s.game for s in self.screens if s.game), None))
            print(message, file=sys.stderr)
            self.failed = True
            self.show(Menu(self))
            self.tell("Forlorn Hope has failed", message)
        return self.draw()

    def _arrive(self) -> None:
        self.spots, self._pressed = [], None
        self.gui.clear()
        if self.screens:
            self.screens[-1].enter()
        self.gui.update(0)  # or it would draw the last screen's widgets once more

    def _take(self, events: list[pygame.Event]) -> None:
        """Several may come in one frame, and a click must meet the spots as those before it have left them."""
        stale = False
        for event in events:
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.pointer = event.pos
            if event.type not in _IDLE and self.screens[-1].catch_up():
                stale = True
            if stale and event.type in _AIMED:
                self.draw()
            stale = event.type in _ACTING or (stale and event.type not in _AIMED)
            self._handle(event)

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWCLOSE:
            self.leave(self.quit)
        elif event.type == pygame.DROPFILE:
            from game.ui.screens.dropping import take  # it brings in the rules

            take(self, as_path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.change(full_screen=not self.settings.full_screen)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self.show_keys()
            return
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = (-1, -1)
        if not self._spot_takes(event):
            self.screens[-1].handle(event)

    def _spot_takes(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            under = [spot for spot in self.spots if spot.area.collidepoint(self.pointer)]
            if scroll := next((spot.scroll for spot in reversed(under) if spot.scroll), None):
                scroll(event.y)
            return bool(under)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed = self.spot_at(event.pos)
            return self._pressed is not None
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._pressed:
            pressed, spot, self._pressed = self._pressed, self.spot_at(event.pos), None
            if spot and spot.name == pressed.name and spot.action and pressed.action:
                spot.action()
            elif spot and spot.name == pressed.name and spot.reading:
                spot.reading()
            return True
        return False

    def draw(self) -> Brush:
        self.surface.set_clip(None)
        for screen in self._in_sight[:-1]:
            screen.draw(Brush(self.surface, self.scale, stark=self.settings.high_contrast))
        brush = self.brush()
        self.screens[-1].draw(brush)
        self.spots = brush.spots
        if (spot := self.spot_at(self.pointer)) and spot.tip:
            _draw_tip(brush, spot)
        return brush


def _draw_tip(brush: Brush, spot: Spot) -> None:
    style, beside = BODY.inked(CARD), brush.units(spot.area)
    lines = brush.wrap(spot.tip, style, _TIP_WIDTH) + ("Click to read the rule.",) * bool(spot.reading)
    rect = FRect(0, 0, max(brush.measure(line, style) for line in lines) + 22, len(lines) * style.leading + 14)
    rect.midtop = beside.centerx, beside.bottom + 6
    if rect.bottom > brush.page.bottom:
        rect.bottomright = beside.right, beside.top - 6
    rect.clamp_ip(brush.page.inflate(-8, -8))
    brush.plate(rect, CLOTH, BRASS)
    for number, line in enumerate(lines):
        brush.text(line, (rect.left + 11, rect.top + 7 + (number + 0.5) * style.leading), style)


def run(game: "Game | None" = None, opened: Callable[[App], None] = lambda app: None) -> int:
    """Opens the window on the menu, or on a game, until the player leaves. Raises NoDisplay.

    `opened` is told of the app before its first frame.
    """
    window = open_window()
    app = App(window.get_surface())
    clock = pygame.Clock()
    try:
        if game:
            start(app, game)
        opened(app)
        events: list[pygame.Event] = []
        full_screen = False
        while app.running:
            if full_screen != app.settings.full_screen:
                full_screen = not full_screen
                fill_screen(window, full_screen)
            surface = window.get_surface()
            if surface is not app.surface or surface.size != app.gui.size:
                app.resize(surface)
            app.frame(events, clock.tick(FRAME_RATE) / 1000)
            window.flip()
            app.tidy()
            events = pygame.event.get()
            stirred = pygame.time.get_ticks()
            while not events and app.running and not app.moving and full_screen == app.settings.full_screen:
                # Unlike event.wait, this lets Ctrl-C through.
                pygame.time.wait(_DOZE if pygame.time.get_ticks() - stirred < 1000 else _SLEEP)
                events = pygame.event.get()
                clock.tick()
    finally:
        app.close()
        window.destroy()
    return int(app.failed)
