"""The battle's screen: phase bar, map, prompt and cards."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Rect

from game.storage.folders import cache_folder
from game.storage.saves import Game
from game.ui.blocks import Card
from game.ui.brush import Action, Brush, Style
from game.ui.fronts import artwork_of, front_for
from game.ui.keep import Keep
from game.ui.paint import Ground
from game.ui.play.bars import SPEEDS, draw_headline, draw_phase_bar, draw_prompt
from game.ui.play.camera import Camera, Vantage
from game.ui.play.front import Intent
from game.ui.play.minimap import Minimap
from game.ui.play.mouse import Mouse
from game.ui.play.session import Session
from game.ui.play.sidebar import Sidebar, draw_hover_card
from game.ui.screen import Screen
from game.ui.screens.briefing import Briefing
from game.ui.screens.closing import Closing
from game.ui.screens.dialogs import Dialog
from game.ui.screens.hand_over import draw_hand_over
from game.ui.screens.pause import Pause
from game.ui.screens.rulebook import Rulebook
from game.ui.screens.saves import SaveAs
from game.ui.screens.seating import Seating
from game.ui.theme import BLACK, BRASS, GOLD, INK, PAPER, SEPIA, Face, mix
from game.ui.widgets import Button, Look, draw_button, draw_meter

if TYPE_CHECKING:
    from game.ui.app import App

_TOP, _BOTTOM, _SIDE, _BORDER = 48, 68, 420, 10
_REST = 0.45  # seconds; longer than a double click, since this clock stops when frames do
_PAUSE = 0.15  # seconds for which the pointer must be still before a costly order is worked out
_PAN_SPEED = 900  # units of the frame a second
_PAN_KEYS = {
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), (-1, 0)),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), (1, 0)),
    **dict.fromkeys((pygame.K_UP, pygame.K_w), (0, -1)),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), (0, 1)),
}


class Play(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.front = front_for(game.battle)
        self.ground = Ground(artwork_of(self.front), cache_folder())
        self.session = Session(game, self.front, self._confirm)
        left, top, right, bottom = self.ground.bounds
        self.camera = Camera(self.front.home, FRect(left, top, right - left, bottom - top), self.front.nearest)
        self.camera.action = self.front.action(self.session.playback.moment.scene)
        self._vantages: dict[str, Vantage | None] = {}  # of each side, when it last gave up the screen
        self._mouse = Mouse(self.session, self.camera)
        self._sidebar = Sidebar(self.session)
        self._kept_top, self._kept_side = Keep(), Keep()
        self._minimap = Minimap(self.ground)
        self._held: dict[int, tuple[int, int]] = {}  # the keys that are panning
        self._seconds = 0.0
        self._stirred = 0.0  # when the pointer last moved
        self._verdict_shown = False
        self.session.update(0)
        app.sounds.prepare()

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def moving(self) -> bool:
        if self.session.handing_to:
            return False
        restless = self._held or self.camera.gliding or self.front.flickers(self.session.playback.moment.scene)
        return bool(restless) or not self._rested or not self.session.waiting

    @property
    def unfinished(self) -> bool:
        return self.ground.refining and not self.session.handing_to

    @property
    def _rested(self) -> bool:
        return self._seconds - self._stirred > _REST

    def enter(self) -> None:
        self._held, self._mouse.gesture = {}, None
        self.camera.fit(_map_area(self.app.brush()))

    def close(self) -> None:
        self.session.close()
        self.ground.close()

    def show_briefing(self) -> None:
        self.app.push(Briefing(self.app, self.front, self.session.human_sides))

    def update(self, seconds: float) -> None:
        session = self.session
        self._seconds += seconds
        for right, down in self._held.values():
            self.camera.pan(*(way * _PAN_SPEED * self.app.scale * seconds for way in (right, down)))
        self.camera.update(seconds)
        if not self.ground.ready:
            return
        if begun := session.update(seconds * SPEEDS[self.app.speed]):
            self.app.sounds.play(self.front.noise(begun))
            if focus := self.front.focus(session.playback.moment):
                self.camera.frame(focus)
        if not self._mouse.gesture:
            moment = session.playback.moment
            self.camera.attend(self.front.action(moment.before).union(self.front.action(moment.after)))
        if problem := session.autosaver.problem():
            self.app.tell("The autosave failed", f"{problem}. Earlier saves are untouched.")
        elif session.over and not self._verdict_shown:
            self._show_verdict()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._stirred = self._seconds
        if event.type == pygame.KEYUP:
            self._held.pop(event.key, None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held = {}
        elif self.session.handing_to:
            return
        elif event.type == pygame.KEYDOWN:
            self._key(event.key, bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)))
        else:
            self._mouse.handle(event, self.app.pointer, self._seconds)

    def _key(self, key: int, control: bool) -> None:
        session, camera = self.session, self.camera
        action: Action | None
        if control:
            action = {pygame.K_z: session.undo, pygame.K_s: self._save}.get(key)
        elif key in _PAN_KEYS:
            self._held[key] = _PAN_KEYS[key]
            return
        else:
            keys: dict[int, Action | None] = {
                pygame.K_ESCAPE: self._cancel,
                pygame.K_RETURN: self._buttons()[-1].action,
                pygame.K_SPACE: session.skip,
                pygame.K_r: self._mouse.switch_ruler if self.front.measured else None,
                pygame.K_HOME: camera.reset,
                pygame.K_EQUALS: lambda: camera.zoom(1, camera.area.center),
                pygame.K_MINUS: lambda: camera.zoom(-1, camera.area.center),
            }
            action = keys.get(key)
        if action:
            action()

    def draw(self, brush: Brush) -> None:
        session, page = self.session, brush.page
        if session.handing_to:
            draw_hand_over(brush, self.front, session.handing_to, self._take_over)
            return
        if self.camera.area != _map_area(brush):  # The window has changed size under another screen.
            self.enter()
        brush.cite = self._open_rules
        hurried = self._seconds - self._stirred < _PAUSE
        intent = Intent() if self.app.spot_at(brush.pointer) else self._mouse.intent(brush.pointer, hurried=hurried)
        self._draw_map(brush, intent)
        self._draw_top(brush, FRect(0, 0, page.w, _TOP))
        self._draw_side(brush, FRect(page.w - _SIDE, _TOP, _SIDE, page.h - _TOP))
        self._draw_foot(brush, FRect(0, page.h - _BOTTOM, page.w - _SIDE, _BOTTOM))
        if intent.card and not session.playback.busy and (self._rested or not intent.idle):
            self._draw_hover(brush, intent.card, intent.beside)

    def _take_over(self) -> None:
        """The camera and the ruler would show where the last player was looking, and so where his men are."""
        session, camera = self.session, self.camera
        self._vantages[session.viewer] = camera.vantage
        session.take_over()
        camera.action = self.front.action(session.playback.moment.scene)
        camera.return_to(self._vantages.get(session.viewer))
        self._mouse = Mouse(session, camera)

    def _draw_top(self, brush: Brush, rect: FRect) -> None:
        tools = [Button("Rules", self._open_rules), Button("Save", self._save), Button("Menu", self._pause)]
        if self.front.measured:
            tools.insert(0, Button("Ruler", self._mouse.switch_ruler, "Drag to measure (R)", self._mouse.measuring))
        title, clock = self.game.battle.rules.scenario.title, self.front.clock(self.session.playback.moment.after)
        paint = partial(draw_phase_bar, brush, rect, title, clock, self.app.speed, self._set_speed, tools)
        self._kept_top.draw(brush, rect, (clock, self.app.speed, self._mouse.measuring), paint)

    def _draw_side(self, brush: Brush, rect: FRect) -> None:
        playback, hand = self.session.playback, self.session.hand
        moment, card = playback.moment, hand.card() if hand else None
        tumbling = moment.progress if any(event.roll for event in moment.events) and not moment.landed else None

        def paint() -> None:
            self._sidebar.draw(brush, rect, card or self.front.overview(moment.scene))

        shown = card, moment.scene, playback, len(playback.log), tumbling, self._sidebar.why()
        self._kept_side.draw(brush, rect, shown, paint)

    def _draw_foot(self, brush: Brush, rect: FRect) -> None:
        (side, words), notice = self._prompt(), self.session.notice
        number = self.front.side_number(side)
        hand = self.session.hand
        command = f", {hand.seat.partition('.')[2]}" if hand and hand.seat != hand.side else ""
        badge = (number, self.front.side_names[number] + command) if number is not None else None
        draw_prompt(
            brush, rect, badge, notice.text if notice else words, notice.rule if notice else None, self._buttons()
        )

    def _draw_hover(self, brush: Brush, card: Card, beside: FRect) -> None:
        camera, presences = self.camera, self.front.presences(self.session.playback.moment.scene)
        pixels = FRect(camera.to_screen(beside.topleft), (beside.w * camera.scale, beside.h * camera.scale))
        pieces = [(x / brush.scale, y / brush.scale) for x, y in (camera.to_screen(p.place) for p in presences)]
        draw_hover_card(brush, card, brush.units(pixels), pieces, brush.units(camera.area))

    def _draw_map(self, brush: Brush, intent: Intent) -> None:
        camera, session, frame = self.camera, self.session, _map_frame(brush.page)
        hand, moment = session.hand, session.playback.moment
        brush.outline(frame, mix(PAPER, BRASS, 0.35), _BORDER + 1)
        brush.outline(frame.inflate(-8, -8), INK, 2)
        with brush.within(brush.units(camera.area)):
            self.ground.draw(brush.surface, camera.area, camera.origin, camera.scale)
            if not self.ground.ready:
                style = Style(Face.PLACE, 28, INK if self.ground.blank == PAPER else PAPER)
                brush.text("Drawing the plan", frame.move(0, -26).center, style, "centre")
                draw_meter(
                    brush,
                    FRect(0, 0, 360, 12).move_to(center=frame.move(0, 12).center),
                    self.ground.progress,
                    SEPIA,
                )
                return
            shown = session.counsel.marks if session.counsel.advice else hand.marks() if hand else ()
            marks = [*shown, *intent.marks] if hand and not moment.event else []
            marks += self._mouse.ruler
            self.front.draw_fixtures(brush, camera, moment)
            for mark in (mark for mark in marks if mark.beneath):
                mark.draw(brush, camera)
            self.front.draw_pieces(brush, camera, moment, hand.selected if hand else frozenset(), self._seconds)
            for mark in (mark for mark in marks if not mark.beneath):
                mark.draw(brush, camera)
            if box := self._mouse.box:
                brush.outline(brush.units(box).inflate(2, 2), BLACK, 4)
                brush.outline(brush.units(box), GOLD, 2)
            if moment.event and self.front.is_headline(moment.event):
                draw_headline(brush, frame, moment.event.text, moment.event.note)
            viewer = self.front.side_number(session.viewer)
            self._minimap.draw(brush, camera, self.front.presences(moment.scene), viewer)
            if session.counsel.on_offer:
                corner = FRect(0, 0, 104, 30).move_to(bottomright=frame.inflate(-36, -36).bottomright)
                draw_button(brush, corner, Button("Advise me", session.counsel.ask, _ADVISE), Look.CLOTH, 18)
        brush.outline(brush.units(camera.area).inflate(2, 2), INK)

    def _prompt(self) -> tuple[str | None, str]:
        """Whose doing is on the screen, and a sentence about it."""
        session, event = self.session, self.session.playback.moment.event
        decision, result = session.decision, session.match.result
        if self._mouse.measuring and not event:
            return None, "Drag between two places to measure. Right-click puts the ruler away."
        if session.counsel.open:
            advice = session.counsel.advice
            return session.viewer, advice.reason if advice else "The general is thinking…"
        if session.hand and decision:
            return decision.side, session.hand.prompt or decision.prompt
        if event:
            words = self.front.caption(session.playback.moment.events)
            return event.side, f"Since you last looked: {words}" if session.recapping else words
        if result and session.over:
            return result.winner, result.verdict
        thinking = (
            decision and decision.seat not in session.hands and (session.skipping or not session.playback.busy)
        )
        return (decision.side, "The computer is thinking…") if decision and thinking else (None, "")

    def _buttons(self) -> list[Button]:
        session = self.session
        if (counsel := session.counsel).open:
            accept = Button("Take the advice", counsel.accept if counsel.advice else None)
            return [Button("No, thanks", counsel.dismiss), accept]
        if hand := session.hand:
            undo = Button("Undo", session.undo) if session.can_undo else Button("Undo", None, _NO_UNDO)
            other = hand.second() or Button("Go on", session.press_on if hand.quiet() else None, _GO_ON)
            return [undo, other, hand.main()]
        if session.over:
            return [Button("The verdict", self._show_verdict)]
        stop = [Button("Stop", session.stop, "Stop at your next decision")] if session.pressing_on else []
        # The main button is dead here, so that a late click on Skip cannot end a phase.
        return [
            *stop,
            Button("Skip", session.skip, "Go straight to your next decision (Space)"),
            Button("Wait", None),
        ]

    def _cancel(self) -> None:
        hand = self.session.hand
        if self._mouse.measuring:
            self._mouse.switch_ruler()
        elif self._mouse.gesture:
            self._mouse.gesture = None
        elif self.session.counsel.open:
            self.session.counsel.dismiss()
        elif not (hand and hand.cancel()):
            self._pause()

    def _confirm(self, title: str, question: str, answer: str, action: Action) -> None:
        self.app.push(Dialog(self.app, title, question, [Button(answer, action), Button("Think again", None)]))

    def _set_speed(self, speed: int) -> None:
        self.app.speed = speed

    def _open_rules(self, rule: str = "") -> None:
        self.app.push(Rulebook(self.app, self.game.battle.rules.id, rule, secrets=self.session.match.keeps_secrets))

    def _save(self) -> None:
        self.app.push(SaveAs(self.app, self.game))

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self._save, self.show_briefing, self._show_seating))

    def _show_seating(self) -> None:
        self.app.push(Seating(self.app, self.game.battle.rules.id, self.game.players, self.session.reseat))

    def _show_verdict(self) -> None:
        self._verdict_shown = True
        self.app.push(Closing(self.app, self.front, self.session.match, self.session.viewer))


_NO_UNDO = "Nothing can be taken back past a roll, a discovery or the other side's turn."
_ADVISE = "Show what the general would order, knowing only what you know."
_GO_ON = "Go on until something happens. Offered while nothing needs your orders."


def _map_frame(page: FRect) -> FRect:
    return FRect(0, _TOP, page.w - _SIDE, page.h - _TOP - _BOTTOM)


def _map_area(brush: Brush) -> Rect:
    return brush.pixels(_map_frame(brush.page).inflate(-2 * _BORDER, -2 * _BORDER))
