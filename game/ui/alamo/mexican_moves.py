"""The Mexicans forming up and moving."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.commands import Done, IllegalCommand
from game.rules.alamo import assault, bodies, naming, start_lines, touch
from game.rules.alamo.orders import mexican_columns
from game.rules.alamo.orders import mexican_moves as orders
from game.rules.alamo.orders.proposal import Proposal
from game.rules.alamo.state import Path, is_texan
from game.ui.alamo import describing, marches, mexican_cards, oversights, previews
from game.ui.alamo.layout import BASE
from game.ui.alamo.marks import Range, Reach
from game.ui.alamo.mode import Mode, Pointed, Selection
from game.ui.blocks import Block, Card, Words
from game.ui.play.intent import Intent
from game.ui.play.marks import Arrow, Mark, around
from game.ui.play.measures import Halo
from game.ui.play.mode import Oversights
from game.ui.play.rounds import Actor
from game.ui.play.spreading import pause
from game.ui.theme import GREEN, VERMILION
from game.ui.widgets import Button
from game.wording import capitalised, counted

if TYPE_CHECKING:
    from game.ui.alamo.hand import AlamoHand

_AT_THE_WALL = 200  # a click this near the perimeter means an assault
_ON_THE_WALL = 75  # and so does one inside it, up to this far
_IN_THE_GAP = 200  # or this far, behind a way in
_FORMING_BEYOND = 1200  # while forming up, a click this far out moves the column; a nearer one aims it
_LATTICE = 0.25
_DOTS = 10  # places on a start line to each that is marked


class MexicanMove(Mode):
    always_asks = True

    def __init__(self, hand: "AlamoHand") -> None:
        super().__init__(hand)
        self._parties: dict[int, int] = {}  # how many are to go in, of the columns that are to keep some back
        assault.frontages(self.terms.terrain)  # now, or the first preview would wait for them
        if self.forming:
            hand.survey(self.view.wave, partial(self._survey, hand.draft()))

    def _survey(self, draft: Proposal) -> None:
        """The start line of each group."""
        for unit in {unit.group: unit for unit in self.terms.units_of(self.view, self.hand.seat)}.values():
            start_lines.start_line(self.view, unit.group)
            pause()
            orders.form_up(draft, unit=unit.id, spot=unit.head)

    @property
    def entrants(self) -> int:
        """How many could walk in now, if one column is selected."""
        units = self.hand.chosen.units
        return mexican_columns.may_enter(self.view, units[0]) if len(units) == 1 and not self.forming else 0

    @property
    def party(self) -> int:
        """How many of them the player wants to."""
        return self._parties.get(self.hand.chosen.units[0], self.entrants)

    def set_party(self, men: int) -> None:
        self._parties[self.hand.chosen.units[0]] = men
        self.hand.forget()

    def sending_in(self, spot: tuple[int, int] | None) -> Callable[[Proposal], None]:
        """The order for the selected column's party: to a spot, or after the Texans."""
        units = self.hand.chosen.units
        if self.party < self.entrants:
            return partial(mexican_columns.detach, unit=units[0], men=self.party, spot=spot)
        if spot is None:
            return partial(orders.assault, units=units, spot=self.view.units[units[0]].head)
        return partial(mexican_columns.enter, units=units, spot=spot)

    @property
    def forming(self) -> bool:
        return self.view.step == "form_up"

    def prompt(self) -> str:
        if self.entrants:
            return "Click inside the fort to send its men there."
        if self.hand.chosen.units and self.forming:
            return "Click a wall to assault it, or the dotted line to start there."
        if self.hand.chosen.units:
            return "Click a wall to assault it, or any other place to go there."
        if self.hand.chosen:
            return "Click where they should go, or give an order at the right."
        if any(map(self.hand.owns, self.view.loose)):
            return "Men inside hunt the Texans. Select any to give other orders."
        own = self.terms.units_of(self.view, self.hand.seat)
        if not any(unit.men for unit in own):
            climbers = "Your last man is on his ladder" if len(own) == 1 else "Your last men are on their ladders"
            return f"{climbers}. Advance to fight for the wall."
        if all(unit.at_wall for unit in own if unit.men):
            return "Your columns are at the walls. Select any to change its orders."
        return "Your men will follow the arrows. Select some to change their orders."

    def main(self) -> Button:
        if self.forming:
            return Button("Sound the advance", partial(self.hand.command, Done()))
        return Button("Advance", self._end, "Everyone with movement left follows his orders, and the move ends")

    def _end(self) -> None:
        """Ladders are rolled for, and may be opposed, so the move may have to be ended at a second attempt."""
        hand, occasion = self.hand, (self.view.turn, self.view.step)
        proposal = hand.propose(orders.carry_on)
        ladders = (
            None
            if hand.finishing == occasion
            else orders.ladders_to_place(proposal.state, proposal.orders, hand.seat)
        )
        hand.finishing = occasion if ladders else None
        if ladders:
            hand.session.leave_to_orders()
        hand.give([*proposal.commands, ladders or Done()], proposal.orders)

    def actors(self) -> Sequence[Actor]:
        """Each column, and each unit's men inside."""
        view, standing, found = self.view, self.hand.orders.mexican.in_force(self.view), []
        for unit in (unit for unit in view.units.values() if self.hand.owns_unit(unit.id)):
            if unit.men and (self.forming or view.column_left(unit.id) > 0):
                found.append(self.actor(Selection(units=(unit.id,)), ordered=unit.id in standing.columns))
            if men := tuple(man.id for man in view.loose_of(unit.id) if view.left(man.id) > 0):
                found.append(self.actor(Selection(men), ordered=all(man in standing.men for man in men)))
        return found

    def oversights(self) -> Oversights:
        if self.forming:
            return {}
        return {**oversights.stalled_columns(self.hand), **oversights.full_ways_in(self.hand)}

    def card(self) -> Card:
        return mexican_cards.selection_card(self) if self.hand.chosen else mexican_cards.army_card(self)

    def _way(self, start: tuple[int, int], goal: tuple[int, int]) -> Path:
        pause()
        walk = self.terms.ground.outside.route(start, goal)
        return walk.points if walk else (start, goal)

    def marks(self) -> Sequence[Mark]:
        hand, view, place = self.hand, self.view, self.layout.place
        bound = orders.destinations(view, hand.orders, hand.seat)
        marks: list[Mark] = [
            Arrow(tuple(map(place, self._way(view.units[unit].head, goal))), later=True, weight=0.6)
            for unit, goal in bound.items()
            if view.units[unit].men and math.dist(view.units[unit].head, goal) > 100
        ]
        marks += self._errands(bound)
        if self.forming and hand.chosen.units:
            line = start_lines.start_line(view, view.units[hand.chosen.units[0]].group)
            marks.append(Halo([place(spot) for spot in line[::_DOTS]], BASE / 3))
        marks.append(
            Halo([place(view.loose[man].at) for man in view.held if man in view.loose], BASE / 2, VERMILION)
        )
        marks += [
            Range(place(view.units[unit].head), view.column_left(unit) / 100, colour=GREEN)
            for unit in hand.chosen.units[:3]
            if view.column_left(unit) > 0
        ]
        men = [view.loose[man] for man in hand.chosen.men]
        if men and hand.shows_sight:
            return [*describing.sight_marks(view, self.layout, men[0], gun=False), *marks]
        return marks

    def reach(self) -> Sequence[Mark]:
        view, ground = self.view, self.terms.ground
        free = next((view.loose[man] for man in self.hand.chosen.men if view.left(man) > 0), None)
        if free is None or self.hand.shows_sight:
            return ()
        texans = ground.figures(touch.spots(view.texans.values()))
        spots = ground.men(view.open_gates).reach(free.at, view.left(free.id), texans).spots
        return [Reach((spots[1:] if len(spots) > 1 else spots) / 100 + self.layout.place((0, 0)), _LATTICE)]

    def _errands(self, bound: Mapping[int, tuple[int, int]]) -> list[Mark]:
        """Where men have been told to go inside the fort."""
        view, standing = self.view, self.hand.orders
        goals = mexican_columns.goals_inside(view, standing)
        ways = [(bound[unit], goal) for unit, goal in goals.items() if unit in bound]
        tasks = standing.mexican.in_force(view).men
        ways += [(view.loose[man].at, task.spot) for man, task in tasks.items() if task.spot]
        far = (way for way in ways if math.dist(*way) > 100)
        return [Arrow(tuple(map(self.layout.place, way)), later=True, weight=0.35) for way in far]

    def sketch(self, pointed: Pointed) -> Sequence[Mark]:
        chosen, terrain, spot = self.hand.chosen, self.terms.terrain, pointed.spot
        if not terrain.on_table(spot):
            return ()
        if self.forming:
            return [Halo([self.layout.place(spot)], BASE / 4)] if len(chosen.units) > 1 else ()
        storming = terrain.inside(spot) or terrain.perimeter_distance(spot) <= _AT_THE_WALL
        if len(chosen.units) > 1 or (chosen.units and storming):
            return previews.sketch_columns(self, spot)
        return previews.sketch_men(self, spot) if len(chosen.men) > 1 else ()

    def intent(self, pointed: Pointed, dragging: bool) -> Intent | None:
        hand = self.hand
        if not hand.chosen or not self.terms.terrain.on_table(pointed.spot):
            return None
        if refusal := self._why_not(pointed):
            return self.hand.refusal("Not there", refusal, around([self.layout.place(pointed.spot)], 2 * BASE))
        steps = [self._for_columns(pointed)] if hand.chosen.units else []
        if hand.chosen.men and self.terms.level_at(pointed.spot) is not None:
            steps.append(self._for_men(pointed))
        proposal = hand.draft()
        for _, order in steps:
            order(proposal)
        after, bound = proposal.state, orders.destinations(proposal.state, proposal.orders, hand.seat)
        heads = {unit: after.units[unit].head for unit in hand.chosen.units if unit in bound}
        later = [self._way(head, bound[unit]) for unit, head in heads.items() if math.dist(head, bound[unit]) > 30]
        pause()
        notes = marches.outlook(after, proposal.orders, hand.seat, hand.chosen.units, later)
        if self._moves_start(pointed) and math.dist(after.units[hand.chosen.units[0]].head, pointed.spot) > 100:
            notes = [self._start_note(), *notes]
        return previews.preview(self, steps[0][0], proposal, pointed.spot, later, notes)

    def _moves_start(self, pointed: Pointed) -> bool:
        """Whether a click there picks where a column forms up."""
        units, terrain = self.hand.chosen.units, self.terms.terrain
        if not (self.forming and units) or pointed.unit not in (None, *units) or terrain.inside(pointed.spot):
            return False
        return terrain.perimeter_distance(pointed.spot) > _FORMING_BEYOND

    def _start_note(self) -> Block:
        near, far = self.terms.scenario.mexicans.distance
        words = f"It must start {near:g} to {naming.inches(bodies.hundredths(far))} from the fort"
        return Words(f"{words}, so it takes the nearest free place on that line.", "AL-9")

    def _why_not(self, pointed: Pointed) -> IllegalCommand | None:
        units, terms = self.hand.chosen.units, self.terms
        if not units and terms.level_at(pointed.spot) is None:
            return IllegalCommand("Men who are inside never leave the fort.", "AL-14")
        if not self._moves_start(pointed):
            return None
        unit = self.view.units[units[0]]
        may_change_group = unit.zapadores and self.hand.seat == terms.mexican_seats.senior
        if may_change_group or unit.group in terms.ground.quarters(pointed.spot):
            return None
        name = capitalised(naming.unit_name(self.view, unit.id))
        return IllegalCommand(f"{name} must start in the {unit.group} quarter, on the dotted line.", "AL-9")

    def _on_the_wall(self, spot: tuple[int, int]) -> bool:
        """Whether a click inside the fort is meant for its perimeter. Never, if men inside are to go there too."""
        near = _IN_THE_GAP if marches.way_in(self.view, spot) else _ON_THE_WALL
        return not self.hand.chosen.men and self.terms.terrain.perimeter_distance(spot) <= near

    def _for_columns(self, pointed: Pointed) -> tuple[str, Callable[[Proposal], None]]:
        units, spot, terrain = self.hand.chosen.units, pointed.spot, self.terms.terrain
        if pointed.unit is not None and pointed.unit not in units:
            return f"Follow {naming.unit_name(self.view, pointed.unit)}", partial(
                orders.follow, units=units, leader=pointed.unit
            )
        away = 0 if terrain.inside(spot) else terrain.perimeter_distance(spot)
        if self._moves_start(pointed):
            title = f"Form up {naming.unit_name(self.view, units[0])}"
            return title, partial(orders.form_up, unit=units[0], spot=spot)
        if not self.forming and mexican_columns.well_inside(self.view, spot):
            place = describing.place_name(self.view, spot)
            if self.entrants:
                return f"Send in {counted(self.party, 'man', 'men')}: {place}", self.sending_in(spot)
            if not self._on_the_wall(spot):
                return f"By the nearest way in: {place}", partial(mexican_columns.enter, units=units, spot=spot)
        if self.forming or away <= _AT_THE_WALL:
            way_in = marches.way_in(self.view, spot) or "wall, by ladder"
            return f"Assault the {way_in}", partial(orders.assault, units=units, spot=spot)
        return "March here", partial(orders.march, units=units, spot=spot)

    def _for_men(self, pointed: Pointed) -> tuple[str, Callable[[Proposal], None]]:
        men = self.hand.chosen.men
        if pointed.gun is not None:
            return f"Take {self.terms.gun_name(pointed.gun)}", partial(orders.take_gun, men=men, gun=pointed.gun)
        attack = pointed.man is not None and is_texan(pointed.man)
        return "Attack" if attack else f"To: {describing.place_name(self.view, pointed.spot)}", partial(
            orders.go, men=men, spot=pointed.spot
        )
