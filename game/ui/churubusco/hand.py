"""A side at Churubusco under the mouse: what is selected, and what is being carried out for the player."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.boards.hexes import Direction, Hex
from game.engine.commands import Command
from game.rules.churubusco import assaults
from game.rules.churubusco.commands import Move
from game.rules.churubusco.orders import answers, storming
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.orders.standing import Orders
from game.rules.churubusco.state import Spot, State, Unit
from game.ui.blocks import Buttons, Card
from game.ui.brush import Point
from game.ui.churubusco import describing
from game.ui.churubusco.layout import Layout, Token, corner_of
from game.ui.churubusco.marks import Fan
from game.ui.churubusco.mode import Mode, Pointed
from game.ui.churubusco.standing_cards import standing_orders
from game.ui.play.hand import remembered
from game.ui.play.host import Host
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark
from game.ui.play.proposing import ProposingHand
from game.ui.play.selecting import SelectingHand
from game.ui.play.spreading import pause
from game.ui.widgets import Button

# The steps of an activation that are the player's own, in order.
STAGES = {"orders": 0, "gun_fire": 1, "us_move": 2, "mexican_move": 2, "small_arms": 3, "declare_shocks": 4}
ORDERS, GUNS, MOVE, FIRE, SHOCK, OVER = range(6)
END_MOVES, MARCH_ON = "End moves", "March on"
_NEAR_CORNER = 0.19  # of a hex's width


class Task(NamedTuple):
    """Standing orders take the activation as far as `stage`, and `order` is then given until it is done."""

    stage: int
    order: Callable[[Proposal], object] | None
    activation: object
    sparing: Sequence[int] = ()  # guns that must hold their fire on the way, since they are to move


class ChurubuscoHand(SelectingHand[Token], ProposingHand[Proposal]):
    view: State
    layout: Layout
    orders: Orders
    mode: Mode

    def __init__(
        self,
        session: Host,
        seat: str,
        modes: Mapping[str, Callable[["ChurubuscoHand"], Mode]],
        preview: Callable[[Layout, Command], Sequence[Mark]],
    ) -> None:
        super().__init__(session, seat)
        self._modes, self._preview = modes, preview
        self.column = self.below = self.fire_only = self.shows_orders = False
        self.escort_at: Direction | None = None  # the side of its general on which the escort is to halt
        self._task: Task | None = None
        self._due: Proposal | None = None  # what is to be given without asking
        self._fanned: Hex | None = None
        self._seen: object = None
        self._hovered: Hex | None = None
        self._just_used = False  # whether the pointer is still where it gave an order, and so wants no description

    @property
    def units(self) -> list[Unit]:
        """Those selected."""
        return [self.view.units[token.id] for token in self.chosen if not token.leader]

    @property
    def _activation(self) -> object:
        return self.view.turn, len(self.view.drawn), self.view.acting

    @property
    def spell(self) -> object | None:
        return self._activation if self.view.acting and self.view.active_side == self.side else None

    def draft(self) -> Proposal:
        return Proposal(self.view, self.orders, self.seat)

    def switch(self, name: str, value: object) -> None:
        """Sets one of the hand's own preferences."""
        setattr(self, name, value)
        self.forget()

    def select(self, pieces: Iterable[Token], *, adding: bool = False) -> None:
        self.shows_orders = False
        super().select(pieces, adding=adding)

    def refresh(self, view: State) -> None:
        self.view, self.layout = view, Layout(view)
        self.chosen = tuple(token for token in self.chosen if token in self.layout.hex_of)
        self._just_used = True
        self.forget()
        if self._seen != self._activation:
            self._seen, self.chosen = self._activation, self._arrivals()
            self.survey(self._seen, self._survey)
        self._due = self._find_due()
        self.mode = self._modes[view.step](self)

    def _survey(self) -> None:
        """The first route and the first field of fire are slow, so they are met before a piece is picked up."""
        view, terms = self.view, self.view.terms
        for arm in {terms.counters[unit.id].arm for unit in view.acting_units()}:
            for here in terms.board.hexes:
                terms.ground.ways(arm, Spot(here))
                pause()
        for unit in view.acting_units():
            if terms.counters[unit.id].is_gun and unit.hex in terms.board:
                describing.field_of_fire(view, unit, turning=True)

    def _arrivals(self) -> tuple[Token, ...]:
        """A brigade that is waiting to come on is picked up ready, unless it knows where to go."""
        busy = {errand.unit for errand in self.orders.errands}
        return tuple(Token(unit.id) for unit in self.view.acting_units() if not unit.hex and unit.id not in busy)

    def undertake(
        self, stage: int, order: Callable[[Proposal], object] | None = None, sparing: Sequence[int] = ()
    ) -> None:
        """Gives an order for this stage of the activation or a later one."""
        self._task, self.chosen = Task(stage, order, self._activation, sparing), ()
        self._due = self._find_due()
        if self._due is None and stage == OVER:
            self._due = self.propose(answers.answer)
        self.forget()
        self._give_due()

    def _find_due(self) -> Proposal | None:
        view, task, stage = self.view, self._task, STAGES.get(self.view.step)
        if task and task.activation != self._activation:
            task = self._task = None
        if stage is None:
            return self.propose(answers.answer) if answers.left_to_orders(view, self.orders) else None
        if task and stage < task.stage and not (stage == SHOCK and self._shock_is_undecided()):
            return self.propose(partial(answers.answer, sparing=task.sparing))
        if task and stage == task.stage and task.order and self.does_something(due := self.propose(task.order)):
            return due
        self._task = None
        return None

    def _shock_is_undecided(self) -> bool:
        steady = any(assaults.targets(self.view, unit) for unit in self.view.acting_units() if not unit.disordered)
        return steady and not storming.declaration(self.view, self.orders).assaults

    def _give_due(self) -> None:
        if due := self._due:
            if not due.commands:
                self._task = None
            if not self.give(due.commands, due.orders):
                self._task = self._due = None
            self.session.leave_to_orders()

    def answer_by_orders(self) -> None:
        proposal = self.propose(answers.answer)
        self.give(proposal.commands, proposal.orders)

    def foresee(self, commands: Sequence[Command]) -> Sequence[Mark]:
        return [mark for command in commands for mark in self._preview(self.layout, command)]

    def heeding(self, commands: Sequence[Command]) -> Orders:
        """Units that are moved on advice forget their errands and aims."""
        proposal = self.draft()
        proposal.release([command.unit for command in commands if isinstance(command, Move)])
        self._task = None
        return proposal.orders

    def asks(self) -> bool:
        return self._due is None

    @property
    def second_moves_on(self) -> bool:
        return self.second().label in (END_MOVES, MARCH_ON)

    @remembered
    def main(self) -> Button:
        button = self.mode.main()
        return replace(button, action=self._give_due) if self._due else button

    @remembered
    def second(self) -> Button:
        return self.mode.second() or self._orders_button()

    def _orders_button(self) -> Button:
        show = partial(self.switch, "shows_orders", not self.shows_orders)
        return Button("Standing orders", show, "What your troops do without being told", self.shows_orders)

    @remembered
    def card(self) -> Card:
        if self.shows_orders:
            back = Buttons([Button("Back", partial(self.switch, "shows_orders", False))])
            return Card("Standing orders", "point at one for its meaning", [standing_orders(self), back])
        card = self.mode.card()
        return (
            replace(card, blocks=[*card.blocks, Buttons([self._orders_button()])]) if self.mode.second() else card
        )

    def marks(self) -> Sequence[Mark]:
        """A gun's field of fire may take some frames."""
        if self._due:
            return ()
        task = self.spreader.begun("marks", self.chosen, self.mode.marks)
        return task.finish() if task.done else self.mode.standing_marks()

    @property
    def selected(self) -> frozenset[str]:
        return frozenset(token.key for token in self.chosen)

    def cancel(self) -> bool:
        shown = self.shows_orders
        return super().cancel() or shown

    def pointed(self, place: Point, *, dragging: bool = False) -> Pointed:
        layout = self.layout
        if dragging or self._fanned not in layout.piles or not layout.fan(self._fanned)[0].collidepoint(place):
            self._fanned = None if dragging else layout.pile_at(place)
        if self._fanned is not None:
            places = layout.fan(self._fanned)[1]
            return Pointed(self._fanned, None, min(places, key=lambda token: math.dist(places[token], place)))
        here = layout.grid.hex_at(place) or 0
        near = (each for each in range(6) if math.dist(corner_of(layout.grid, here, each), place) < _NEAR_CORNER)
        return Pointed(here, next(near, None), None, dragging)

    def intent(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        return self._at(place, adding, dragging, hurried=False)

    def glance(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        """A unit that the pointer only passes over shows its front, and not its whole field of fire."""
        return self._at(place, adding, dragging, hurried=True)

    def _at(self, place: Point, adding: bool, dragging: bool, *, hurried: bool) -> Intent:
        if self._due:
            return Intent()
        pointed = self.pointed(place, dragging=dragging)
        if pointed.hex != self._hovered:
            self._hovered, self._just_used = pointed.hex, False
        intent = self._intent(pointed, adding, hurried and pointed.token is not None)
        return replace(intent, card=None) if intent.idle and self._just_used and not dragging else intent

    @remembered
    def _intent(self, pointed: Pointed, adding: bool, hurried: bool) -> Intent:
        token, layout = pointed.token, self.layout
        own = token is not None and layout.side_of(token) == self.side
        intent = None if own else self.mode.intent(pointed)
        if token is None:
            return intent or describing.ground_intent(self, pointed.hex)
        if intent is None:
            chosen = [each for each in self.chosen if each != token and not each.leader and not token.leader]
            tokens = [token] if not adding else chosen if token in self.chosen else [*chosen, token]
            intent = replace(
                describing.token_intent(self, token, hurried=hurried),
                action=partial(self.select, tokens) if own else None,
            )
            if own and len(self.chosen) == 1 and layout.hex_of[self.chosen[0]] != pointed.hex:
                intent = intent.with_footer("Click to select. To move here, drag.")
        if len(layout.piles[pointed.hex]) == 1:
            return intent
        tray, places = layout.fan(pointed.hex)
        fan = Fan(layout, tray, places, self.selected | {token.key})
        return replace(intent, marks=[*intent.marks, fan], beside=intent.beside.union(tray))

    def own_at(self, place: Point) -> Token | None:
        token = self.pointed(place).token
        return token if token is not None and self.layout.side_of(token) == self.side else None

    def double_click(self, place: Point) -> bool:
        token, terms = self.own_at(place), self.view.terms
        if token is None:
            return False
        led = [brigade.id for brigade in terms.brigades if brigade.post == token.id]
        for brigade in led if token.leader else [terms.counters[token.id].brigade]:
            self.select(self.brigade_tokens(brigade))
        return True

    def brigade_tokens(self, brigade: int) -> list[Token]:
        """Its troops, and any guns that are waiting to come on with them."""
        counters = self.view.terms.counters
        units = [unit for unit in self.view.members(brigade) if Token(unit.id) in self.layout.hex_of]
        return [Token(u.id) for u in units if not counters[u.id].escort and not (counters[u.id].is_gun and u.hex)]

    def own_within(self, area: FRect) -> Iterable[Token]:
        """Those that are acting, if any of them is."""
        layout = self.layout
        inside = [token for token, here in layout.hex_of.items() if area.collidepoint(layout.centre(here))]
        own = [token for token in inside if not token.leader and layout.side_of(token) == self.side]
        return [token for token in own if self.view.is_acting(token.id)] or own

    def box(self, area: FRect, *, adding: bool) -> None:
        """A leader is only ever selected alone."""
        self.chosen = tuple(token for token in self.chosen if not token.leader)
        super().box(area, adding=adding)
