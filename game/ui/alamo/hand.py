"""A seat at the Alamo under the mouse: what is selected, and which mode answers for the decision in hand."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from pygame import FRect

from game.engine.commands import Command
from game.rules.alamo import bodies, texan_fire
from game.rules.alamo.orders import texan_guns
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.orders.standing import Orders
from game.rules.alamo.scene import scenes
from game.rules.alamo.state import TEXANS, State, is_texan, unit_of
from game.rules.alamo.terms import Terms
from game.ui.alamo import describing, foresight
from game.ui.alamo.layout import BASE, Layout, ranks
from game.ui.alamo.mode import NOTHING, Mode, Pointed, Selection
from game.ui.brush import Point
from game.ui.play.hand import remembered
from game.ui.play.host import Host
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark
from game.ui.play.measures import Halo
from game.ui.play.proposing import ProposingHand
from game.ui.play.spreading import pause
from game.ui.theme import WHITE

_LEAST_TARGET = 6  # pixels round a piece's centre that count as on it, however small it is drawn


class AlamoHand(ProposingHand[Proposal]):
    boxes = True
    modes: ClassVar[Mapping[str, type[Mode]]]  # by step
    view: State
    layout: Layout
    orders: Orders
    mode: Mode

    def __init__(self, session: Host, seat: str, terms: Terms) -> None:
        super().__init__(session, seat)
        self.terms = terms
        terms.ground.prepare()
        self.chosen = NOTHING
        self.shows_sight = False
        self.finishing: tuple[int, str] | None = None  # a decision whose main button has been pressed already
        self._seen: State | None = None
        self._last: tuple[object, Intent] = (None, Intent())

    @property
    def habits(self) -> Any:
        """Each side has its own half of the standing orders."""
        return self.orders.texan if self.side == TEXANS else self.orders.mexican

    def amended(self, **changes: Any) -> Orders:
        half = replace(self.habits, **changes)
        return replace(self.orders, texan=half) if self.side == TEXANS else replace(self.orders, mexican=half)

    @property
    def stops(self) -> tuple[str, ...]:
        """The steps at which the player has asked to be stopped."""
        return tuple(self.habits.asks)

    def switch_stop(self, step: str) -> None:
        self.amend(asks=tuple(sorted({*self.stops} ^ {step})))

    def switch_sight(self) -> None:
        self.shows_sight = not self.shows_sight
        self.forget()

    def draft(self) -> Proposal:
        return Proposal(self.view, self.orders, self.seat, pause)

    def refresh(self, view: State) -> None:
        before, self._seen, self.view = self._seen, view, view
        if before != view:
            self.layout = Layout(self.terms, scenes(view)[self.side])
            self.chosen = NOTHING
            self.mode = self.modes[view.step](self)
        self.forget()

    def forget(self) -> None:
        super().forget()
        self._last = (None, Intent())

    def owns(self, figure: int) -> bool:
        if is_texan(figure) != (self.side == TEXANS):
            return False
        if is_texan(figure):  # Travis's seat deploys the whole garrison (AL-8).
            return (
                self.view.step == "deploy"
                or self.terms.texan_seats.of[self.view.texans[figure].command] == self.seat
            )
        return self.owns_unit(unit_of(figure))

    def owns_unit(self, unit: int) -> bool:
        return self.terms.mexican_seats.of[self.view.units[unit].group] == self.seat

    def choose(self, selection: Selection, *, adding: bool = False) -> None:
        self.chosen = self.chosen.toggled(selection) if adding else selection
        self.forget()

    def choose_men(self, men: Iterable[int]) -> None:
        self.choose(Selection(tuple(man for man in men if self.owns(man))))

    def cancel(self) -> bool:
        had = bool(self.chosen)
        self.choose(NOTHING)
        return had

    @property
    def selected(self) -> frozenset[str]:
        men, units, gun = self.chosen.men, self.chosen.units, self.chosen.gun
        return frozenset([*(f"man:{man}" for man in men), *(f"unit:{unit}" for unit in units), f"gun:{gun}"])

    def pointed(self, place: Point) -> Pointed:
        layout, reach = self.layout, max(BASE / 2 + 0.03, _LEAST_TARGET * self.grain) * 100
        spot = self.terms.ground.from_plan(place)
        pieces = [(math.dist(man.at, spot), man.id, False) for man in layout.men.values()]
        pieces += [(math.dist(gun.at, spot) - 12, gun.id, True) for gun in layout.guns]
        gap, nearest, is_gun = min(pieces, default=(math.inf, 0, False))
        if gap <= reach:
            return Pointed(spot, gun=nearest) if is_gun else Pointed(spot, man=nearest)
        reach = max(reach, 0.75 * bodies.BASE)
        for unit in layout.units.values():
            near = math.dist(unit.head, spot) <= ranks(unit) * bodies.BASE + bodies.FRONTAGE + reach
            if near and any(math.dist(man.at, spot) <= reach for man in bodies.column_figures(unit)):
                return Pointed(spot, unit=unit.id)
        return Pointed(spot)

    def selection_at(self, pointed: Pointed) -> Selection:
        """What of the seat's own a click there would take up."""
        if pointed.man is not None and self.owns(pointed.man):
            return Selection((pointed.man,))
        if pointed.unit is not None and self.owns_unit(pointed.unit):
            return Selection(units=(pointed.unit,))
        if pointed.gun is not None and self.side == TEXANS:
            return Selection(self._crew(pointed.gun), gun=pointed.gun)
        return NOTHING

    def _crew(self, gun: int) -> tuple[int, ...]:
        """The men at a gun whom the seat directs. For the north they may be of several commands (AL-10)."""
        view, crew = self.view, None
        if view.step == "texan_fire":
            crew = texan_fire.crews_for(view, self.seat).get(gun)
        elif view.step == "texan_move":
            crew = tuple(man.id for man in texan_guns.crew_of(view, self.seat, view.guns[gun]))
        return crew or tuple(filter(self.owns, describing.crew_of(view, gun)))

    def grab(self, place: Point) -> bool:
        held = self.selection_at(self.pointed(place)) if self.mode.selects else NOTHING
        if held and not self.chosen.includes(held):
            self.choose(held)
        return bool(held)

    def box(self, area: FRect, *, adding: bool) -> None:
        if self.mode.selects:
            layout, before = self.layout, self.chosen if adding else NOTHING
            men = {
                man.id
                for man in layout.men.values()
                if area.collidepoint(layout.place(man.at)) and self.owns(man.id)
            }
            columns = [unit for unit in layout.units.values() if unit.men and self.owns_unit(unit.id)]
            units = {unit.id for unit in columns if area.collidepoint(layout.middle_of(unit))}
            self.choose(Selection(tuple(sorted(men | {*before.men})), tuple(sorted(units | {*before.units}))))

    def double_click(self, place: Point) -> bool:
        """A Texan's whole section of the fort, a Mexican's fellows, or a column's group."""
        held, view = self.selection_at(self.pointed(place)) if self.mode.selects else NOTHING, self.view
        if held.units:
            group = view.units[held.units[0]].group
            self.choose(Selection(units=tuple(u.id for u in view.units.values() if u.group == group and u.men)))
        elif held.men and is_texan(held.men[0]):
            section_at = self.terms.terrain.section_at
            section = section_at(view.texans[held.men[0]].at)
            self.choose_men(man.id for man in view.texans.values() if section_at(man.at) == section)
        elif held.men:
            self.choose_men(man.id for man in view.loose_of(unit_of(held.men[0])))
        return bool(held)

    def intent(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        if (key := (self.roughly(place), adding, dragging)) != self._last[0]:
            self._last = key, self._intent(self.pointed(place), adding, dragging)
        return self._last[1]

    @remembered
    def sketch(self, place: Point, dragging: bool) -> Sequence[Mark]:
        if not self.chosen:
            return ()
        pointed = self.pointed(place)
        picking = not dragging and self.selection_at(pointed) and pointed.gun is None
        return () if picking else self.mode.sketch(pointed)

    def roughly(self, place: Point) -> Hashable:
        pitch = 0.05 if len(self.chosen.men) <= 1 else 0.25
        return round(place[0] / pitch), round(place[1] / pitch)

    def _intent(self, pointed: Pointed, adding: bool, dragging: bool) -> Intent:
        own = self.selection_at(pointed) if self.mode.selects and not dragging else NOTHING
        ordered = None if own and (adding or pointed.gun is None) else self.mode.intent(pointed, dragging)
        if ordered or dragging:
            return ordered or Intent()
        card, beside = describing.card(self.view, self.layout, pointed, "Click to select." * bool(own))
        return Intent(partial(self.choose, own, adding=adding), card, (), beside, idle=True)

    def marks(self) -> Sequence[Mark]:
        if not self.chosen.men:
            return self._marks()
        reach = self.spreader.task("reach", self.chosen, self.mode.reach)
        return [*reach.finish(), *self._marks()] if reach.done else self._marks()

    @remembered
    def _marks(self) -> Sequence[Mark]:
        """Where a side has several seats, this one's men are ringed until it selects some."""
        if self.seat == self.side or self.chosen or not self.mode.selects or self.view.step == "deploy":
            return self.mode.marks()
        men = self.view.texans if self.side == TEXANS else self.view.loose
        own = [self.layout.place(man.at) for man in men.values() if self.owns(man.id)]
        return [Halo(own, 0.62 * BASE, WHITE), *self.mode.marks()]

    def foresee(self, commands: Sequence[Command]) -> Sequence[Mark]:
        return foresight.foresee(self, commands)

    def heeding(self, commands: Sequence[Command]) -> Orders:
        """Advice on a move places everybody, so orders that are still being carried out would undo it."""
        if self.view.step in ("deploy", "texan_move"):
            return self.amended(errands=(), hauls=())
        return self.amended(columns={}, men={}) if self.view.step == "mexican_move" else self.orders

    def asks(self) -> bool:
        step = self.view.step
        return self.finishing != (self.view.turn, step) and (self.mode.always_asks or step in self.stops)

    def at_ease(self) -> bool:
        """A lone man on a ladder needs the garrison's attention, but no orders from his own side."""
        at_wall = (unit for unit in self.view.units.values() if unit.at_wall)
        fighting = self.view.loose or any(unit.men or self.side == TEXANS for unit in at_wall)
        return not fighting and self.view.step not in ("deploy", "form_up")
