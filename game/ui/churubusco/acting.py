"""A brigade's activation. An order for a later step may be given at once: standing orders see to those between."""

from collections.abc import Sequence
from functools import partial

from game.boards.hexes import Hex
from game.engine.commands import IllegalCommand
from game.engine.wording import capitalised, counted
from game.rules.churubusco import assaults, chain, firing, leaders, passage, sequence
from game.rules.churubusco.orders import formations, storming, volleys
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.state import Unit, enemy_of
from game.ui.blocks import Card
from game.ui.churubusco import acting_cards, aiming, describing, moving
from game.ui.churubusco.hand import FIRE, GUNS, MOVE, OVER, SHOCK, STAGES, ChurubuscoHand
from game.ui.churubusco.layout import Token
from game.ui.churubusco.marks import Ready
from game.ui.churubusco.mode import Mode, Pointed, refusal
from game.ui.play.front import Intent
from game.ui.play.marks import Bracket, Mark
from game.ui.widgets import Button


class Acting(Mode):
    def __init__(self, hand: ChurubuscoHand) -> None:
        super().__init__(hand)
        self.stage = STAGES[self.view.step]
        self._movers: dict[Token, moving.UnitMover | moving.LeaderMover] = {}
        self.guns = self._able_to_fire("gun_fire") if self.stage <= GUNS else []
        self.muskets = self._able_to_fire("small_arms") if self.stage <= FIRE else []
        self.stormers = [unit for unit in self.view.acting_units() if assaults.targets(self.view, unit)]

    def _able_to_fire(self, step: str) -> list[Unit]:
        state = aiming.at_step(self.view, step)
        return [unit for unit in firing.able(state) if any(firing.targets(state, unit))]

    def main(self) -> Button:
        finish = partial(self.hand.undertake, OVER)
        if self.stage != SHOCK:
            return Button("Finish", finish, "The rest of the activation goes by your aims and standing orders")
        declared = len(storming.declaration(self.view, self.hand.orders).assaults)
        return Button(f"Fight {counted(declared, 'shock')}" if declared else "No shock", finish)

    def second(self) -> Button | None:
        if self.stage <= GUNS and self.guns:
            return Button(
                "Fire the guns", partial(self.hand.undertake, MOVE), "Each at its best target; then you move"
            )
        if self.stage <= MOVE:
            return Button(
                "End moves", partial(self.hand.undertake, FIRE), "Errands go on and leaders follow; then you fire"
            )
        if self.stage == FIRE and self.stormers:
            return Button(
                "Fire, then shock", partial(self.hand.undertake, SHOCK), "The rest fire by your standing orders"
            )
        return None

    def prompt(self) -> str:
        hand, who = self.hand, capitalised(sequence.acting_title(self.view))
        if self.stage == SHOCK:
            return "Click each enemy hex that you mean to shock."
        if self.stage == FIRE:
            return "Click an enemy to fire at it, or Finish to fire along the red lines."
        if any(not unit.hex for unit in hand.units):
            return "Click the hex where they should form up."
        if hand.chosen:
            return "Click a hex to move there, or an enemy to attack it."
        return f"{who}: pick a counter with a gold stud, or Finish."

    def card(self) -> Card:
        return acting_cards.card(self)

    def _mover(self, token: Token) -> moving.UnitMover | moving.LeaderMover:
        if token not in self._movers:
            if token.leader:
                self._movers[token] = moving.LeaderMover(self.hand, self.view.leaders[token.id])
            else:
                self._movers[token] = moving.UnitMover(self.hand, self.view.units[token.id])
        return self._movers[token]

    def marks(self) -> Sequence[Mark]:
        hand, view, layout = self.hand, self.view, self.layout
        marks: list[Mark] = []
        if len(hand.chosen) == 1:
            marks += self._selection_marks(hand.chosen[0])
        if self.stage <= MOVE:
            marks += moving.errand_marks(hand, [each for each in hand.orders.errands if view.is_acting(each.unit)])
        aims = hand.orders.aims_now(view)
        for step, able in (("gun_fire", self.guns), ("small_arms", self.muskets)):
            planned = volleys.plan(Proposal(aiming.at_step(view, step), hand.orders, hand.seat)) if able else []
            shown = [shot for shot in planned if able is self.guns or self.stage == FIRE or shot.firers[0] in aims]
            marks += aiming.fire_marks(layout, shown, 0.55)
        for there, attackers in storming.declaration(view, hand.orders).assaults:
            marks += aiming.shock_marks(layout, [view.units[number].hex for number in attackers], there)
        if self.stage == SHOCK:
            hexes = {there for unit in self.stormers for there in assaults.targets(view, unit)}
            marks += [Bracket(layout.box(there).inflate(-0.12, -0.22)) for there in sorted(hexes)]
        return [*marks, Ready([layout.centre(here) for here in self._ready()])]

    def _selection_marks(self, token: Token) -> list[Mark]:
        view = self.view
        marks = self._mover(token).marks() if self.stage <= MOVE else []
        if token.leader:
            return marks + describing.command_range(view, view.leaders[token.id])
        unit, counter = view.units[token.id], self.terms.counters[token.id]
        if unit in self.guns or (unit.hex and not marks and self.stage <= FIRE):
            marks = [aiming.field_of_fire(view, unit, turning=self.stage <= GUNS), *marks]
        return marks + (
            [] if counter.is_gun else describing.command_range(view, chain.brigadier(view, counter.brigade))
        )

    def _ready(self) -> set[Hex]:
        view, aims = self.view, self.hand.orders.aims_now(self.view)
        units = [unit for unit in (*self.guns, *self.muskets, *self.stormers) if unit.id not in aims]
        tokens = []
        if self.stage <= MOVE:
            units += [
                unit for unit in view.acting_units() if not passage.why_not_move(view, unit) and unit.id not in aims
            ]
            tokens = [Token(leader.id, leader=True) for leader in leaders.movers(view)]
        return {self.layout.hex_of[token] for token in (*tokens, *(Token(unit.id) for unit in units))}

    def intent(self, pointed: Pointed) -> Intent | None:
        hand, view, there = self.hand, self.view, pointed.hex
        if view.holder(there) == enemy_of(hand.side):
            return self._attack(pointed)
        if there not in self.terms.board or pointed.token:
            return None
        if not hand.chosen:
            return self._man(there)
        if self.stage > MOVE:
            return (
                refusal(hand, "Too late", IllegalCommand("The time for moving has passed.", "CH-17"), there)
                if pointed.dragging
                else None
            )
        if len(hand.chosen) == 1:
            return self._mover(hand.chosen[0]).intent(pointed)
        free = [unit for unit in hand.units if self.marches(unit)]
        return moving.brigade_intent(hand, free, pointed) if free else None

    def marches(self, unit: Unit) -> bool:
        """Whether it can be given an errand, to begin now or in its next activation."""
        counter = self.terms.counters[unit.id]
        fixed = counter.escort or (counter.is_gun and unit.hex and passage.why_not_move(self.view, unit))
        return self.view.is_acting(unit.id) and not fixed

    def _man(self, there: Hex) -> Intent | None:
        post = there in self.terms.ground.walls or there in self.terms.board.objectives
        errands = formations.man(self.view, self.hand.orders, [there]) if post and self.stage <= MOVE else []
        if not errands:
            return None
        words = f"{self.terms.label(errands[0].unit)} is the nearest infantry with no post of its own."
        return moving.group_intent(self.hand, errands, "Man this hex", there, words)

    def _attack(self, pointed: Pointed) -> Intent | None:
        hand, view = self.hand, self.view
        if hand.chosen and not hand.units:
            return None
        chosen = [unit for unit in hand.units if unit.hex]  # Arrivals who are selected have no part in it.
        units = chosen or view.acting_units()
        lone_guns = not chosen and self.stage <= GUNS and self.guns
        storms = self.stage == SHOCK or (
            self.stage <= MOVE and not hand.fire_only and bool(chosen or not lone_guns)
        )
        if storms and (intent := aiming.assault_intent(hand, units, pointed.hex, self.stage)):
            return intent
        if self.stage == SHOCK:
            why = chosen and (
                assaults.why_not_shock(view, units[0]) or assaults.why_out_of_reach(view, units[0], pointed.hex)
            )
            return refusal(hand, "No shock", why, pointed.hex) if why else None
        if chosen:
            return aiming.fire_intent(hand, self.stage, units, pointed)
        for able, step in ((self.guns, "gun_fire"), (self.muskets, "small_arms")):
            if (
                volleys.at_hex(aiming.at_step(view, step), [unit.id for unit in able], pointed.hex)
                if able
                else None
            ):
                return aiming.fire_intent(hand, self.stage, able, pointed)
        return None
