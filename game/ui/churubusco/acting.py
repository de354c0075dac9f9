"""A brigade's activation. An order for a later step may be given at once: standing orders see to those between."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from game.boards.hexes import Hex
from game.engine.commands import IllegalCommand
from game.rules.churubusco import assaults, chain, entries, firing, leaders, passage, reach, sequence
from game.rules.churubusco.orders import formations, storming, volleys
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.state import Unit, enemy_of
from game.ui.blocks import Card, Words
from game.ui.churubusco import aiming, describing, manning, moving, order_cards, oversights
from game.ui.churubusco.hand import END_MOVES, FIRE, GUNS, MARCH_ON, MOVE, OVER, SHOCK, STAGES, ChurubuscoHand
from game.ui.churubusco.layout import Token
from game.ui.churubusco.marks import Ready
from game.ui.churubusco.mode import Mode, Pointed, refusal
from game.ui.play.intent import Intent
from game.ui.play.marks import Bracket, Mark
from game.ui.play.mode import Oversights
from game.ui.play.rounds import Actor
from game.ui.widgets import ASIDE, Button
from game.wording import capitalised, counted


class Acting(Mode):
    def __init__(self, hand: ChurubuscoHand) -> None:
        super().__init__(hand)
        self.stage = STAGES[self.view.step]
        self._movers: dict[Token, moving.UnitMover | moving.LeaderMover] = {}
        self.guns = aiming.able_to_fire(self.view, "gun_fire") if self.stage <= GUNS else []
        self.muskets = aiming.able_to_fire(self.view, "small_arms") if self.stage <= FIRE else []
        self.stormers = [unit for unit in self.view.acting_units() if assaults.targets(self.view, unit)]

    @property
    def _arriving(self) -> bool:
        """Whether ending the moves would bring units on to the map."""
        orders, sent = self.hand.orders, {errand.unit for errand in self.hand.orders.errands}
        return self.stage <= MOVE and any(
            (orders.arrivals == "march" or unit.id in sent) and not passage.why_not_move(self.view, unit)
            for unit in self.view.acting_units()
            if not unit.hex
        )

    def main(self) -> Button:
        finish = partial(self.hand.undertake, OVER)
        if self.stage != SHOCK:
            tip = "The rest of the activation goes by your aims and standing orders"
            return Button("Finish", finish, f"{tip}. Arrivals march on to the map" if self._arriving else tip)
        declared = len(storming.declaration(self.view, self.hand.orders).assaults)
        return Button(f"Fight {counted(declared, 'shock')}" if declared else "No shock", finish)

    def second(self) -> Button | None:
        if self.stage <= GUNS and self.guns:
            return Button(
                "Fire the guns", partial(self.hand.undertake, MOVE), "Each at its best target; then you move"
            )
        if self._arriving:
            goal = self.terms.goal.name
            tip = f"Those off the map march on towards {goal}, or to the hex that you gave; then moves end"
            return Button(MARCH_ON, partial(self.hand.undertake, FIRE), tip)
        if self.stage <= MOVE:
            return Button(
                END_MOVES, partial(self.hand.undertake, FIRE), "Errands go on and leaders follow; then you fire"
            )
        if self.stage == FIRE and self.stormers:
            return Button(
                "Fire, then shock", partial(self.hand.undertake, SHOCK), "The rest fire by your standing orders"
            )
        return None

    def prompt(self) -> str:
        return oversights.peril(self.view) or self._next_thing()

    def _next_thing(self) -> str:
        hand, who = self.hand, capitalised(sequence.acting_title(self.view))
        if self.stage == SHOCK:
            return "Click each enemy hex that you mean to shock."
        if self.stage == FIRE:
            return "Click an enemy to fire at it, or Finish to fire along the red lines."
        if any(not unit.hex for unit in hand.units):
            if not any(Token(unit.id) in self._ready for unit in hand.units):
                why = next(
                    filter(None, (entries.why_not_enter(self.view, unit) for unit in hand.units if not unit.hex)),
                    None,
                )
                return f"{why.reason if why else 'The way on is blocked.'} Click where they should form up."
            return "Click the hex where they should form up."
        if hand.units:
            return "Click a hex to move there, or an enemy to attack it."
        if hand.chosen:
            return "Click a hex for him to ride to, or drag him on to a counter."
        if self.guns:
            return "Click a target for the guns before anyone moves, or they will pick their own."
        if any(not token.leader for token in self._ready):
            return f"{who}: pick a counter with a gold stud, or Finish."
        return "The troops have done what they can. Press Finish, and the leaders will follow."

    def card(self) -> Card:
        return order_cards.card(self)

    def actors(self) -> Sequence[Actor]:
        """Leaders come last, since standing orders have them follow their men."""
        orders = self.hand.orders
        busy = {*orders.aims_now(self.view), *(errand.unit for errand in orders.errands if self.stage <= MOVE)}
        ready = sorted(
            {token for token in self._ready if token in self.layout.hex_of}, key=lambda t: (t.leader, t.id)
        )
        return [self.actor(token, ordered=token.leader or token.id in busy) for token in ready]

    def oversights(self) -> Oversights:
        view, orders = self.view, self.hand.orders
        lost = oversights.objectives_lost(view, orders, moving=self.stage <= MOVE)
        if self.stage > MOVE:
            return lost
        return {
            **lost,
            **oversights.empty_objectives(view, orders, self.hand.side),
            **oversights.stalled_attack(view, orders),
            **oversights.idle_brigades(view, orders),
        }

    def _mover(self, token: Token) -> moving.UnitMover | moving.LeaderMover:
        if token not in self._movers:
            if token.leader:
                self._movers[token] = moving.LeaderMover(self.hand, self.view.leaders[token.id])
            else:
                self._movers[token] = moving.UnitMover(self.hand, self.view.units[token.id])
        return self._movers[token]

    def places_of(self, unit: Unit) -> reach.Reach:
        mover = self._mover(Token(unit.id))
        assert isinstance(mover, moving.UnitMover)
        return mover.places

    def marks(self) -> Sequence[Mark]:
        chosen = self.hand.chosen
        return [*(self._selection_marks(chosen[0]) if len(chosen) == 1 else ()), *self._standing_marks]

    def standing_marks(self) -> Sequence[Mark]:
        return self._standing_marks

    @cached_property
    def _standing_marks(self) -> list[Mark]:
        """What Finish would do, and who has yet to act."""
        hand, view, layout, marks = self.hand, self.view, self.layout, list[Mark]()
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
        return [*marks, Ready(sorted({layout.stud(token) for token in self._ready}))]

    def _selection_marks(self, token: Token) -> list[Mark]:
        view = self.view
        marks = self._mover(token).marks() if self.stage <= MOVE else []
        if token.leader:
            return marks or describing.command_range(view, view.leaders[token.id])
        unit, counter = view.units[token.id], self.terms.counters[token.id]
        if unit in self.guns or (unit.hex and not marks and self.stage <= FIRE):
            marks = [describing.field_of_fire(view, unit, turning=self.stage <= GUNS), *marks]
        return marks + (
            [] if counter.is_gun else describing.command_range(view, chain.brigadier(view, counter.brigade))
        )

    @cached_property
    def _ready(self) -> list[Token]:
        """Those who have something left to do. An aim counts as done until the step for it has come."""
        view, aims = self.view, self.hand.orders.aims_now(self.view)
        units, tokens = [*self.guns, *self.muskets, *self.stormers], []
        if self.stage <= MOVE:
            units += [unit for unit in view.acting_units() if not passage.why_not_move(view, unit)]
            tokens = [Token(leader.id, leader=True) for leader in leaders.movers(view)]
        done = {aim.unit for aim in aims.values() if self.stage <= MOVE or aim.shock}
        waiting = {unit.id for unit in self.muskets if self.stage == FIRE}
        return tokens + [Token(unit.id) for unit in units if unit.id not in done - waiting]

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
        words = f"Sends {manning.journey(self.view, errands[0])}."
        return moving.group_intent(self.hand, errands, "Man this hex", there, words)

    def _attack(self, pointed: Pointed) -> Intent | None:
        if chosen := [unit for unit in self.hand.units if unit.hex]:
            return self._attack_with(chosen, pointed)
        if any(token.leader for token in self.hand.chosen):
            return None
        return self._attack_with_any(pointed)

    @property
    def _storms(self) -> bool:
        return self.stage == SHOCK or (self.stage <= MOVE and not self.hand.fire_only)

    def _attack_with(self, units: Sequence[Unit], pointed: Pointed) -> Intent | None:
        hand, view, there = self.hand, self.view, pointed.hex
        if self._storms and (intent := aiming.assault_intent(hand, units, there, self.stage)):
            return intent
        if self.stage == SHOCK:
            why = assaults.why_not_shock(view, units[0]) or assaults.why_out_of_reach(view, units[0], there)
            return refusal(hand, "No shock", why, there) if why else None
        intent = aiming.fire_intent(hand, self.stage, units, pointed)
        if self._storms and intent.card and any(not assaults.why_not_shock(view, unit) for unit in units):
            note = Words("No assault can reach it in this move.", "CH-42", ASIDE)
            return replace(intent, card=replace(intent.card, blocks=[*intent.card.blocks, note]))
        return intent

    def _attack_with_any(self, pointed: Pointed) -> Intent | None:
        """With nothing selected: the guns if they bear, or else all who have not been given another target."""
        hand, view, there = self.hand, self.view, pointed.hex
        if self._bears(self.guns, "gun_fire", there):
            return aiming.fire_intent(hand, self.stage, self.guns, pointed)
        aims = hand.orders.aims_now(view).values()
        engaged = {aim.unit for aim in aims if aim.hex != there and (aim.shock or self.stage <= MOVE)}
        if self._storms:
            units = [unit for unit in view.acting_units() if unit.id not in engaged]
            if intent := aiming.assault_intent(hand, units, there, self.stage):
                return intent
        muskets = [unit for unit in self.muskets if unit.id not in engaged]
        return (
            aiming.fire_intent(hand, self.stage, muskets, pointed)
            if self._bears(muskets, "small_arms", there)
            else None
        )

    def _bears(self, units: Sequence[Unit], step: str, there: Hex) -> bool:
        state = aiming.at_step(self.view, step)
        return any(target.hex == there for unit in units for target in firing.targets(state, unit))
