"""A side at Baler under the mouse. Whether it is asked depends only on what both sides know."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.boards.table import INCH, Spot
from game.engine.commands import Command, Done, IllegalCommand
from game.rules.baler.commands import Move
from game.rules.baler.orders import answers
from game.rules.baler.orders.standing import Orders
from game.rules.baler.scene import scene_of
from game.rules.baler.state import Kind, Piece, State, enemy_of
from game.ui.baler import describing, foresight
from game.ui.baler.layout import Layout
from game.ui.baler.marks import Arc, Shadow
from game.ui.baler.mode import Mode, Pointed
from game.ui.brush import Point
from game.ui.play.facing import FacingHand, Pivot, snapped
from game.ui.play.hand import remembered
from game.ui.play.host import Host
from game.ui.play.intent import Intent
from game.ui.play.labels import Labels
from game.ui.play.marks import Mark

_CARD_ARM = 4 * INCH  # from a unit's card to its knob


class _Occasion(NamedTuple):
    """It is a new one in each phase, and when an enemy has been spotted."""

    turn: int
    phase: str
    shown: frozenset[int]


class BalerHand(FacingHand):
    view: State
    layout: Layout
    orders: Orders
    mode: Mode

    def __init__(
        self, session: Host, seat: str, modes: Mapping[str, Callable[["BalerHand"], Mode]], labels: Labels
    ) -> None:
        super().__init__(session, seat)
        self._modes, self.labels = modes, labels
        self._playing: _Occasion | None = None  # for which the gold button has been pressed
        self.lapsed: list[IllegalCommand] = []  # why orders have, since he last pressed it

    @property
    def pieces(self) -> list[Piece]:
        """Those selected."""
        return [self.view.pieces[number] for number in self.chosen]

    @property
    def _occasion(self) -> _Occasion:
        view = self.view
        shown = frozenset(unit for unit in view.terms.units_of[enemy_of(self.side)] if view.units[unit].shown)
        return _Occasion(view.turn, view.phase, shown)

    def refresh(self, view: State) -> None:
        fresh = not hasattr(self, "view") or (self.view.turn, self.view.phase) != (view.turn, view.phase)
        self.view, self.layout = view, Layout(view.terms, scene_of(view, self.side))
        self.tabletop = view.terms.town
        self.select(() if fresh else [number for number in self.chosen if number in view.pieces])
        self.mode = self._modes[view.step](self)

    def play_card(self, only: Collection[int] | None = None) -> None:
        command, orders, refusal = answers.answer(self.view, self.orders, self.side, only)
        if only is not None and command == Done():
            self.say_why(refusal, "They have no order to carry out now.")
            return
        if refusal and not self.session.hot_seat:  # There, stopping for it would tell the other player something.
            self._playing = None
            self.revise(orders)
        else:
            self.select(())
            self.give([command], orders)
            self.session.leave_to_orders()
        if refusal:
            self.lapsed.append(refusal)
            self.say_why(refusal)
            self.forget()

    def play_the_cards(self) -> None:
        if self.session.is_asking(self.seat) and self.view.step != "fire":  # It is he that presses, not his orders.
            self.lapsed = []
        self._playing = None if self.orders.every_card else self._occasion
        self.play_card()

    def foresee(self, commands: Sequence[Command]) -> Sequence[Mark]:
        return [mark for command in commands for mark in foresight.marks_for(self.view, self.layout, command)]

    def heeding(self, commands: Sequence[Command]) -> Orders:
        moved = [march.piece for command in commands if isinstance(command, Move) for march in command.marches]
        self._playing = None
        return self.orders.without(moved)

    def asks(self) -> bool:
        return self._playing != self._occasion and (self.view.step != "fire" or self._wants_to_aim())

    @remembered
    def _wants_to_aim(self) -> bool:
        """In hot-seat a side with hidden units is asked even if none has a shot, which is its secret."""
        view = self.view
        if self.orders.every_fire_phase:
            return True
        if not any(each.face_up or each.flash for each in view.pieces_of(enemy_of(self.side))):
            return False
        hidden = not all(view.units[unit].shown for unit in view.terms.units_of[self.side])
        return (hidden and self.session.hot_seat) or answers.has_a_shot(view, self.side)

    def at_ease(self) -> bool:
        """Never in hot-seat, where passing a turn by would tell the other player something."""
        return self.view.step != "deploy" and not self.session.hot_seat

    @property
    def selected(self) -> frozenset[str]:
        return frozenset(f"piece:{number}" for number in self.chosen)

    @property
    def prompt(self) -> str:
        then, now = self._playing, self._occasion
        if then and then[:2] == now[:2] and not self.chosen and (seen := sorted(now.shown - then.shown)):
            who = self.view.terms.companies[seen[0]].name if len(seen) == 1 else f"{len(seen)} enemy units"
            return f"{who} {'is' if len(seen) == 1 else 'are'} now face up. Change any orders, then play on."
        return super().prompt

    def pivot(self, piece: int) -> Pivot | None:
        posed = self.mode.posture(self.view.pieces[piece])
        if posed is None or posed.indoors:
            return None
        pivot = Pivot(posed.at, posed.facing)
        return pivot._replace(arm=_CARD_ARM) if posed.kind is Kind.CARD else pivot

    def turn_intent(self, piece: int, facing: int) -> Intent:
        standing = self.view.pieces[piece]
        posed = (self.mode.posture(standing) or standing)._replace(facing=facing)
        marks = [Shadow(self.layout, posed), Arc(self.layout, posed._replace(face_up=False))]
        return Intent(partial(self.mode.face, facing), None, marks)

    def place_intent(self, place: Point, adding: bool, dragging: bool) -> Intent:
        labelled = None if dragging else self._labelled(place)
        spot = labelled.at if labelled else snapped(self.tabletop.spot(place))
        return self._intent(spot, labelled or self._piece_at(place), adding, dragging)

    @remembered
    def _intent(self, spot: Spot, piece: Piece | None, adding: bool, dragging: bool) -> Intent:
        if piece and piece.side == self.side and not dragging:
            return describing.piece_intent(self, piece, partial(self.select, [piece.id], adding=adding))
        other = None if piece and piece.id in self.chosen else piece
        pointed = Pointed(spot, other, self.view.terms.town.walls.at(spot), adding)
        if intent := self.mode.intent(pointed):
            return intent
        return describing.piece_intent(self, piece, None) if piece else describing.ground_intent(self, pointed)

    def _piece_at(self, place: Point) -> Piece | None:
        return self.layout.piece_at(place, 3 * self.grain)

    def _labelled(self, place: Point) -> Piece | None:
        """A label stands for its piece, which may be lost in a crowd."""
        return self.layout.pieces.get(self.labels.piece_at(place))

    def own_pieces(self) -> Iterable[int]:
        return (piece.id for piece in self.view.pieces_of(self.side))

    def centre_of(self, piece: int) -> Point:
        return self.layout.centres[piece]

    def own_at(self, place: Point) -> int | None:
        piece = self._labelled(place) or self._piece_at(place)
        return piece.id if piece and piece.side == self.side else None
