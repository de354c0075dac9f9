"""The battle's screen: phase bar, map, prompt and cards."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.storage.games import Game
from game.ui.blocks import Odds
from game.ui.brush import Action, Brush, Point
from game.ui.fronts import front_for
from game.ui.play import keys
from game.ui.play.bars import SPEEDS
from game.ui.play.camera import Vantage
from game.ui.play.excursions import Excursions
from game.ui.play.guide import Deed, Guide, Lesson
from game.ui.play.hinting import Hinting
from game.ui.play.hovering import Hovering
from game.ui.play.intent import Intent
from game.ui.play.keys import Key
from game.ui.play.leaving import Leaving
from game.ui.play.marks import in_frame, part_in_frame
from game.ui.play.mouse import Gesture, Mouse
from game.ui.play.notes import Noticeboard
from game.ui.play.pacing import Pacer
from game.ui.play.prompting import Prompting
from game.ui.play.save_failures import keep_result, tell_of_autosave
from game.ui.play.session import Session
from game.ui.play.sidebar import Sidebar
from game.ui.play.table import BOTTOM, SIDE, TOP, Table, map_frame
from game.ui.screen import Screen
from game.ui.screens.dialogs import Dialog
from game.ui.screens.hand_over import draw_hand_over
from game.ui.theme import BLACK, GOLD
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_REST = 0.45  # seconds; longer than a double click, since this clock stops when frames do
_PAUSE = 0.15  # seconds for which the pointer must be still before a costly order is worked out


class Play(Screen):
    def __init__(self, app: "App", game: Game, lessons: Sequence[Lesson] = ()) -> None:
        """With `lessons`, a guide goes through them."""
        super().__init__(app)
        self.front = front_for(game.battle)
        self._table = Table(app, self.front)
        self.ground, self.camera = self._table.ground, self._table.camera
        self.session = session = Session(game, self.front, self._confirm)
        self.camera.action = self.front.action(session.playback.moment.scene)
        self.guide = Guide(session, lessons, self._leave_guide) if lessons else None
        self._vantages: dict[str, Vantage | None] = {}  # of each side, when it last gave up the screen
        self._mouse = Mouse(session, self.camera)
        self._sidebar, self._pacer = Sidebar(session, self._next_unit), Pacer()
        self._hovering, self._noticeboard = Hovering(), Noticeboard()
        self._leaving = Leaving(app, session, partial(self._notice, Deed.SAVED))
        self._open = Excursions(app, session, self._leaving.save, partial(self._notice, Deed.READ_RULE))
        self._prompting = Prompting(app, session, self._undo, self._open.verdict, lambda: self._mouse.measuring)
        self._hinting = Hinting(app, session)
        self._seconds = 0.0
        self._stirred = 0.0  # when the pointer last moved
        self._fought_here = bool(game.match.decisions)
        session.update(0)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def moving(self) -> bool:
        if self.session.handing_to:
            return False
        restless = self._table.restless(self.session.playback.moment.scene)
        working = self.session.hand is not None and self.session.hand.spreader.busy
        return restless or working or not self._rested or not self.session.waiting

    @property
    def unfinished(self) -> bool:
        return (self.ground.refining or self._pacer.behind) and not self.session.handing_to

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return keys.listing(self._keys())

    @property
    def _rested(self) -> bool:
        return self._seconds - self._stirred > _REST

    def warn_of_leaving(self, leave: Action) -> bool:
        return self._leaving.warn(leave)

    def catch_up(self) -> bool:
        return self._mouse.finish_click() or self._pacer.behind

    def after_frame(self) -> None:
        self.session.autosave()

    def enter(self) -> None:
        self._table.let_go()
        self._mouse.gesture = None
        self._table.fit(brush := self.app.brush(), map_frame(brush.page))

    def close(self) -> None:
        self.session.close()
        self._table.close()

    def show_briefing(self) -> None:
        self._open.briefing()

    def update(self, seconds: float) -> None:
        session = self.session
        self._seconds += seconds
        self._table.update(seconds)
        if not self.ground.ready:
            return
        if session.hand:
            session.hand.spreader.advance()
        if self._mouse.follow_up():  # Nothing may change under a click that is waiting.
            return
        if begun := session.update(seconds * SPEEDS[self.app.settings.speed]):
            self._table.announce(begun, session.playback.moment)
        if not self._mouse.gesture:
            self._table.follow(session.playback.moment)
        if session.hand is None:
            self._hovering.forget()
        if self.guide:
            card = self._hovering.card if self._rested else None
            if card and any(isinstance(block, Odds) for block in card.blocks):
                self.guide.notice(Deed.READ_ODDS)
            self.guide.update()
        elif not session.handing_to:
            self._hinting.update()
        save_failed = tell_of_autosave(self.app, session, self._leaving.save)
        if session.over and not save_failed and not self._open.verdict_shown:
            self._open.verdict()
            if self._fought_here:
                keep_result(self.app, self.game)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._stirred = self._seconds
        if self.session.handing_to:
            self._table.let_go()
        elif self._table.takes(event):
            self._hovering.let_go()
        elif event.type == pygame.KEYDOWN:
            keys.press(self._keys(), event)
        elif self._hovering.holding:  # The click that lets it go does nothing else.
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
                self._hovering.let_go()
        else:
            clicked = event.type == pygame.MOUSEBUTTONUP and self._mouse.gesture is Gesture.PRESS
            if clicked and event.button == pygame.BUTTON_MIDDLE:
                self._hovering.hold()
            self._mouse.handle(event, self.app.pointer, self._seconds)

    def _keys(self) -> list[Key]:
        session, buttons = self.session, self._prompting.buttons()
        ruler = [Key("R", "Take up the ruler, or put it away", self._mouse.switch_ruler)] * self.front.measured
        return [
            Key("Enter", "Press the gold button", buttons[-1].action),
            Key("G", "Press the button beside it, such as Go on", buttons[-2].action if session.hand else None),
            Key("Tab or N", "Select the next unit that can act", self._next_unit),
            Key("Esc", "Let go, or else open the menu", self._cancel),
            Key("Ctrl+Z", "Undo", self._undo),
            Key("Space", "Skip to your next decision", session.skip),
            Key("H", "Ask the general for advice", session.counsel.ask if session.counsel.on_offer else None),
            Key("P", "Hold the card under the pointer, to open its rules", self._hovering.hold),
            *ruler,
            Key("X", "Put a hint away", self._hinting.dismiss),
            Key("F2 or Ctrl+F", "Open the rulebook, and search it", self._open.rules),
            Key("B", "Read the briefing", self.show_briefing),
            Key("L", "Look back over the battle so far", self._open.replay),
            Key("Ctrl+S", "Save", self._leaving.save),
            Key("Ctrl+O", "Load", self._open.load),
            *self._table.speed_keys(),
        ]

    def draw(self, brush: Brush) -> None:
        session, page, pacer = self.session, brush.page, self._pacer
        if session.handing_to:
            draw_hand_over(brush, self.front, session.handing_to, self._take_over)
            return
        brush.cite = self._open.rules
        self._table.fit(brush, map_frame(page))
        side = FRect(page.w - SIDE, TOP, SIDE, page.h - TOP)
        on_card = brush.pixels(side).collidepoint(brush.pointer)
        pacer.work_out(session.hand, partial(self._preview, brush.pointer), on_card=on_card)
        self._draw_map(brush, pacer.intent)
        self._draw_top(brush)
        self._sidebar.draw(brush, side, self._table.shown(session.playback.moment), pacer.card)
        self._prompting.draw(brush, FRect(0, page.h - BOTTOM, page.w - SIDE, BOTTOM))
        if self.ground.ready:
            self._draw_hover(brush, pacer.intent, self._draw_note(brush))

    def _preview(self, pointer: tuple[int, int]) -> Intent:
        if self.app.spot_at(pointer) or self._hovering.holding:
            return Intent()
        return self._mouse.preview(pointer, hurried=self._seconds - self._stirred < _PAUSE)

    def _draw_top(self, brush: Brush) -> None:
        tools = [
            Button("Rules", self._open.rules),
            Button("Save", self._leaving.save),
            Button("Menu", self._open.pause),
        ]
        if self.front.measured:
            tools.insert(0, Button("Ruler", self._mouse.switch_ruler, "Drag to measure (R)", self._mouse.measuring))
        self._table.draw_top(brush, self.session.playback.moment, tools)

    def _draw_map(self, brush: Brush, intent: Intent) -> None:
        session, frame = self.session, map_frame(brush.page)
        hand, moment = session.hand, session.playback.moment
        shown = session.counsel.marks if session.counsel.advice else self._pacer.marks
        marks = [*shown, *intent.marks] if hand and not moment.event else []
        selected = hand.selected if hand else frozenset()
        self._table.draw(brush, frame, moment, session.viewer, [*marks, *self._mouse.ruler], selected)
        if box := self._mouse.box:
            with brush.within(brush.units(self.camera.area)):
                brush.outline(brush.units(box).inflate(2, 2), BLACK, 4)
                brush.outline(brush.units(box), GOLD, 2)
        if hand and not session.counsel.open:
            self._hovering.draw_rules(brush, frame.move(-12, -18).bottomright)

    def _pieces(self, brush: Brush) -> list[Point]:
        """Where they are on the frame."""
        presences = self._table.presences(self.session.playback.moment.scene)
        return [in_frame(brush, self.camera, each.place) for each in presences]

    def _draw_note(self, brush: Brush) -> list[FRect]:
        """Returns what a hover card should leave uncovered."""
        note, ringed = self.guide.draw(brush, self.camera) if self.guide else (self._hinting.note(), [])
        if note is None:
            return []
        settled = not self.camera.gliding and not self.session.playback.busy
        pieces = [*self._pieces(brush), *(corner for each in ringed for corner in (each.topleft, each.bottomright))]
        return [*ringed, self._noticeboard.draw(brush, note, brush.units(self.camera.area), pieces, settled)]

    def _draw_hover(self, brush: Brush, intent: Intent, notes: Sequence[FRect]) -> None:
        camera, rested = self.camera, self._rested
        card = intent.card if not self.session.playback.busy and (rested or not intent.idle) else None
        beside = part_in_frame(brush, camera, intent.beside)
        pieces = self._pieces(brush) if card else ()
        self._hovering.draw(brush, card, [beside, *notes], pieces, brush.units(camera.area), rested)

    def _take_over(self) -> None:
        """The camera and the ruler would show where the last player was looking, and so where his men are."""
        session, camera = self.session, self.camera
        self._vantages[session.viewer] = camera.vantage
        session.take_over()
        camera.action = self.front.action(session.playback.moment.scene)
        camera.return_to(self._vantages.get(session.viewer))
        self._mouse, self._noticeboard = Mouse(session, camera), Noticeboard()

    def _next_unit(self) -> None:
        session = self.session
        if (hand := session.hand) is None or self._mouse.gesture:
            return
        session.counsel.dismiss()
        session.playback.catch_up()
        session.notice = None
        if place := hand.next_unit():
            self.camera.frame(place)
        else:
            session.say(hand.seat, "There is no unit to give orders to now. The gold button moves the battle on.")

    def _undo(self) -> None:
        if self.session.can_undo:
            self.session.undo()
            self._hovering.let_go()
            self._notice(Deed.UNDID)

    def _cancel(self) -> None:
        hand = self.session.hand
        if self._hovering.holding:
            self._hovering.let_go()
        elif self._mouse.measuring:
            self._mouse.switch_ruler()
        elif self._mouse.gesture:
            self._mouse.gesture = None
        elif self.session.counsel.open:
            self.session.counsel.dismiss()
        elif not (hand and hand.cancel()):
            self._open.pause()

    def _notice(self, deed: Deed) -> None:
        if self.guide:
            self.guide.notice(deed)

    def _leave_guide(self) -> None:
        self.guide, self._hinting = None, Hinting(self.app, self.session)
        self.app.change(guided=True)

    def _confirm(self, title: str, question: str, answer: str, action: Action) -> None:
        answers = [Button(answer, action), Button("Think again", None)]
        self.app.push(Dialog(self.app, title, question, answers, self._open.rules))
