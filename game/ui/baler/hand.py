"""A side at Baler under the mouse. Whether it is asked depends only on what both sides know."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.boards.table import INCH, shifted
from game.boards.table.bearings import facing_towards, way_of
from game.engine.commands import Command, Done
from game.rules.baler.orders import answers
from game.rules.baler.orders.standing import Orders
from game.rules.baler.scene import scene_of
from game.rules.baler.state import Kind, Piece, State, enemy_of
from game.ui.baler import describing
from game.ui.baler.layout import Layout
from game.ui.baler.marks import Arc, Handle, Shadow
from game.ui.baler.mode import Mode, Pointed
from game.ui.blocks import Card
from game.ui.brush import Point
from game.ui.play.front import Hand, Intent, remembered
from game.ui.play.marks import Mark
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.play.session import Session

_GRID = INCH // 4  # to which the pointer is rounded


class BalerHand(Hand):
    boxes = True
    view: State
    layout: Layout
    mode: Mode

    def __init__(self, session: "Session", seat: str, modes: Mapping[str, Callable[["BalerHand"], Mode]]) -> None:
        super().__init__(session, seat)
        self._modes = modes
        self.chosen: tuple[int, ...] = ()
        self.adding = False  # whether the click in hand has Shift held
        self._playing: object = None  # the occasion for which the gold button has been pressed
        self._turning = False
        self._last: tuple[object, Intent] = (None, Intent())

    @property
    def orders(self) -> Orders:
        orders: Orders = self.session.orders(self.seat)
        return orders

    @property
    def pieces(self) -> list[Piece]:
        """Those selected."""
        return [self.view.pieces[number] for number in self.chosen]

    @property
    def _occasion(self) -> object:
        """It is a new one in each phase, and when an enemy has been spotted."""
        view = self.view
        return (
            view.turn,
            view.phase,
            sum(view.units[unit].shown for unit in view.terms.units_of[enemy_of(self.side)]),
        )

    def forget(self) -> None:
        super().forget()
        self._last = None, Intent()

    def refresh(self, view: State) -> None:
        fresh = not hasattr(self, "view") or (self.view.turn, self.view.phase) != (view.turn, view.phase)
        self.view, self.layout = view, Layout(view.terms, scene_of(view, self.side))
        self.select(() if fresh else [number for number in self.chosen if number in view.pieces])
        self.mode = self._modes[view.step](self)

    def select(self, pieces: Iterable[int]) -> None:
        self.chosen = tuple(pieces)
        self.forget()

    def order(self, orders: Orders) -> None:
        self.session.give(self.seat, (), orders)

    def command(self, command: Command) -> None:
        self.session.give(self.seat, [command])

    def play_card(self, only: Collection[int] | None = None) -> None:
        command, orders, refusal = answers.answer(self.view, self.orders, self.side, only)
        if only is not None and command == Done():
            self.session.say(
                self.seat,
                *((refusal.reason, refusal.rule) if refusal else ("They have no order to carry out now.", "")),
            )
            return
        alone = len(self.session.human_sides) == 1
        if refusal and alone:  # In hot-seat, stopping for it would tell the other player something.
            self._playing = None
            self.session.give(self.seat, (), orders)
        else:
            self.select(())
            self.session.give(self.seat, [command], orders)
            self.session.leave_to_orders()
        if refusal:
            self.session.say(self.seat, f"An order has lapsed. {refusal.reason}", refusal.rule)

    def play_the_cards(self) -> None:
        self._playing = None if self.orders.every_card else self._occasion
        self.play_card()

    def asks(self) -> bool:
        if self._playing == self._occasion:
            return False
        enemies = self.view.pieces_of(enemy_of(self.side))
        return (
            self.view.step != "fire"
            or self.orders.every_fire_phase
            or any(each.face_up or each.flash for each in enemies)
        )

    def quiet(self) -> bool:
        """Never in hot-seat, where passing a turn by would tell the other player something."""
        return self.view.step != "deploy" and len(self.session.human_sides) == 1

    @remembered
    def main(self) -> Button:
        return self.mode.main()

    @remembered
    def card(self) -> Card:
        return self.mode.card()

    @remembered
    def marks(self) -> Sequence[Mark]:
        handle = self._handle()
        return [*self.mode.marks(), *([Handle(self.layout.place(handle[0].at), handle[1])] if handle else [])]

    @property
    def selected(self) -> frozenset[str]:
        return frozenset(f"piece:{number}" for number in self.chosen)

    @property
    def prompt(self) -> str:
        return self.mode.prompt()

    def cancel(self) -> bool:
        had = bool(self.chosen)
        self.select(())
        return had

    @remembered
    def _handle(self) -> tuple[Piece, Point] | None:
        posed = self.mode.posture(self.pieces[0]) if len(self.chosen) == 1 else None
        if posed is None or posed.indoors:
            return None
        reach = 4 * INCH if posed.kind is Kind.CARD else 5 * INCH // 2
        return posed, self.layout.place(shifted(posed.at, way_of(posed.facing), reach))

    def intent(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        town, handle = self.view.terms.town, self._handle()
        x, y = town.spot(place)
        spot, piece = (
            (round(x / _GRID) * _GRID, round(y / _GRID) * _GRID),
            self.layout.piece_at(place, 3 * self.grain),
        )
        turning = dragging and self._turning
        key = spot, piece, adding, dragging, turning
        if self._last[0] != key:
            self.adding = adding
            if handle and turning:
                intent = self._turn(handle[0]._replace(facing=facing_towards(handle[0].at, spot)))
            else:
                intent = self._intent(Pointed(spot, piece, town.walls.at(spot)), dragging=dragging)
            self._last = key, intent
        return self._last[1]

    def _turn(self, posed: Piece) -> Intent:
        ghost = posed._replace(face_up=False)
        marks = [Shadow(self.layout, posed), Arc(self.layout, ghost)]
        return Intent(partial(self.mode.face, posed.facing), None, marks)

    def _intent(self, pointed: Pointed, *, dragging: bool) -> Intent:
        piece = pointed.piece
        if piece and piece.side == self.side and not dragging:
            toggled = sorted({*self.chosen} ^ {piece.id})
            return describing.piece_intent(
                self, piece, partial(self.select, toggled if self.adding else [piece.id])
            )
        if piece and piece.id in self.chosen:
            pointed = pointed._replace(piece=None)
        if intent := self.mode.intent(pointed):
            return intent
        return describing.piece_intent(self, piece, None) if piece else describing.ground_intent(self, pointed)

    def _on_handle(self, place: Point) -> bool:
        handle = self._handle()
        return handle is not None and math.dist(handle[1], place) <= max(0.6, 12 * self.grain)

    def grab(self, place: Point) -> bool:
        self._turning, piece = self._on_handle(place), self.layout.piece_at(place, 3 * self.grain)
        if not self._turning and piece and piece.side == self.side and piece.id not in self.chosen:
            self.select([piece.id])
        return self._turning or (piece is not None and piece.side == self.side)

    def box(self, area: FRect, *, adding: bool) -> None:
        inside = [
            piece.id for piece in self.view.pieces_of(self.side) if area.collidepoint(self.layout.centres[piece.id])
        ]
        self.select(sorted({*inside, *(self.chosen if adding else ())}))
