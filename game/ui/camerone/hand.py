"""What both sides' hands share: finding what is under the pointer, and marking sections and routes."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from game.engine.commands import Command
from game.rules.camerone.ground import Kind
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.standing import Orders
from game.rules.camerone.scene import scenes
from game.rules.camerone.sequence import FRENCH_MOVES
from game.rules.camerone.state import DEAD
from game.rules.camerone.view import View
from game.ui.brush import Point
from game.ui.camerone import foresight
from game.ui.camerone.effects import post_of
from game.ui.camerone.scene import Field
from game.ui.camerone.stations import Layout, Stations
from game.ui.play.host import Host
from game.ui.play.marks import Arrow, Glow, Mark, Zone
from game.ui.play.proposing import ProposingHand


class CameroneHand(ProposingHand[Proposal]):
    view: View
    layout: Layout
    orders: Orders

    def __init__(self, session: Host, seat: str, stations: Stations) -> None:
        super().__init__(session, seat)
        self.stations = stations
        self.terms = stations.terms
        self._step = (-1, "")

    def refresh(self, view: View) -> None:
        self.view = view
        self.layout = self.stations.layout(Field(scenes(view)[self.side]))
        if self._step != (view.turn, view.step):
            self._step = view.turn, view.step
            self.begin_step()
        self.forget()

    @abstractmethod
    def begin_step(self) -> None: ...

    def awaited(self, turn: int, step: str) -> bool:
        """Whether that decision is still this seat's, after a shot that may have ended it."""
        now, decision = self.session.occasion
        return decision is not None and (now, decision.seat, decision.step) == (turn, self.seat, step)

    def section_at(self, place: Point) -> str | None:
        return self.terms.ground.board.zone_at(place)

    def crowd_at(self, place: Point) -> str | None:
        return next((name for name, tray in self.layout.trays.items() if tray.rect.collidepoint(place)), None)

    def man_at(self, place: Point) -> int | None:
        """The nearest whose figure is there, the living before the dead."""
        near = [
            (self.layout.field.men[number].wounds == DEAD, math.dist(stand.place, place), number)
            for number, stand in self.layout.men.items()
            if math.dist(stand.place, place) <= stand.size * 0.56
        ]
        return min(near)[2] if near else None

    def post(self, section: str, *, french: bool) -> Point:
        return post_of(self.stations, self.layout, section, french=french)

    def zone(self, section: str, glow: Glow) -> Zone:
        return Zone(self.terms.sections[section].outline, glow)

    def arrows(self, start: Point, origin: str, route: Sequence[str], now: int, end: Point) -> list[Arrow]:
        """A route as an arrow for the `now` sections of this move, and a dashed one for the rest."""
        legs: list[list[Point]] = [[start]]
        for number, (here, there) in enumerate(zip((origin, *route), route, strict=False), start=1):
            ways = [way for way in self.terms.ground.ways_at[here] if there in way.ends and not way.unmade]
            for way in ways[:1]:
                ends = (here, there) if way.kind is Kind.STAIR else (there,)
                legs[-1] += [self.stations.gap(way.id, end) for end in ends]
            if number == len(route):
                legs[-1].append(end)
            elif number == now:
                legs[-1].append(self.stations.middles[there])
                legs.append([legs[-1][-1]])
        return [Arrow(tuple(leg), later=bool(number) or not now) for number, leg in enumerate(legs)]

    def foresee(self, commands: Sequence[Command]) -> Sequence[Mark]:
        return foresight.foresee(self, commands)

    def heeding(self, commands: Sequence[Command]) -> Orders:
        """Advice on a move places everybody, so marches that are still being carried out would undo it."""
        if self.view.step in (*FRENCH_MOVES, "mexican_move"):
            return replace(self.orders, errands=(), columns=(), assaults=())
        return self.orders

    def draft(self) -> Proposal:
        return Proposal(self.view, self.orders)
