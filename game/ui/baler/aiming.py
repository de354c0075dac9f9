"""Giving orders in the fire phase."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.engine.commands import IllegalCommand
from game.rules.baler import shots, telling
from game.rules.baler.commands import Fire, Target
from game.rules.baler.orders import answers
from game.rules.baler.orders.standing import FireOrder
from game.rules.baler.state import Piece
from game.ui.baler import describing
from game.ui.baler.marks import Arc, Badge
from game.ui.baler.mode import Mode, Pointed
from game.ui.blocks import Block, Buttons, Card, Divider, Factor, Odds, Row, Words
from game.ui.play import habits
from game.ui.play import marks as shapes
from game.ui.play.intent import Intent
from game.ui.play.marks import Bracket, LineOfFire, Mark
from game.ui.play.rounds import Actor
from game.ui.widgets import ASIDE, WARNING, Button
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.baler.hand import BalerHand


def policy_buttons(hand: "BalerHand", units: Sequence[Piece]) -> Buttons:
    holding = [answers.holds_fire(hand.view, hand.orders, unit) for unit in units]
    named = any(order.targets for unit in units if (order := hand.orders.fire_order(unit.id)))
    tips = {True: "It will not fire, and so shows no flash", False: "At chargers, or wherever it expects most hits"}
    buttons = [
        Button(
            words,
            partial(hand.revise, hand.orders.with_fire(FireOrder(unit.id, hold) for unit in units)),
            tips[hold],
            all(each == hold for each in holding) and not named,
        )
        for words, hold in (("Hold", True), ("At will", False))
    ]
    return Buttons(buttons, "Fire")


def tick_box(hand: "BalerHand", field: str, label: str, tip: str = "") -> Row:
    """For a field of the standing orders."""
    button = habits.switch(hand, field, label, tip)
    return Row(label, "", button.action, tip, button.chosen)


def stop_row(hand: "BalerHand") -> Row:
    tip = "For firing blind. Otherwise you are asked only when you have a shot at an enemy who has shown himself"
    return tick_box(hand, "every_fire_phase", "Ask me in every fire phase", tip)


class Aiming(Mode):
    @cached_property
    def _plan(self) -> dict[int, Fire]:
        units = self.view.in_roster_order(self.hand.side)
        return {piece.id: fire for piece in units if (fire := answers.fire_of(self.view, self.hand.orders, piece))}

    def main(self) -> Button:
        label = (
            "Hold fire" if not self._plan else "Play the card" if self.hand.orders.every_card else "Play the cards"
        )
        return Button(
            label, self.hand.play_the_cards, "Your units fire as the red lines show, the nearest the enemy first"
        )

    def prompt(self) -> str:
        if self.hand.chosen:
            return "Click an enemy, or a building or grove to fire into blindly. Shift-click names a second target."
        return (
            "The red lines are your fire. Select a unit to change its target."
            if self._plan
            else "Nobody is to fire. Select a unit to give it a target."
        )

    def actors(self) -> Sequence[Actor]:
        able = (piece for piece in self.own_pieces if piece.real and not shots.why_not_fire(self.view, piece))
        return [self.actor(piece, ordered=piece.id in self._plan) for piece in able]

    def _name(self, target: Target) -> str:
        if target.kind == "piece":
            return telling.within_sentence(telling.public_name(self.view, self.view.pieces[target.id]))
        return self.town.called(target.id) if target.kind == "building" else "a grove"

    def _doing(self, piece: Piece) -> str:
        if piece.id in self._plan:
            return f"at {self._name(self._plan[piece.id].targets[0])}"
        if shots.why_not_fire(self.view, piece):
            return "has fired" if self.view.units[piece.unit].tally.fired else "cannot fire"
        return "holds its fire" if answers.holds_fire(self.view, self.hand.orders, piece) else "has no target"

    def card(self) -> Card:
        hand, view = self.hand, self.view
        if not hand.chosen:
            doing = {piece.id: self._doing(piece) for piece in view.in_roster_order(hand.side)}
            return Card("Fire", "", [*describing.roster(hand, doing), Divider(), stop_row(hand)])
        (title, note, blocks), units = describing.selection(hand), [piece for piece in hand.pieces if piece.real]
        if len(units) == 1 and (why := shots.why_not_fire(view, units[0])):
            blocks.append(Words.why_not(why, ASIDE))
        if units:
            now = partial(hand.play_card, hand.chosen) if any(unit.id in self._plan for unit in units) else None
            blocks += [policy_buttons(hand, units), Buttons([Button("Fire now", now, "Use this card for it")])]
        return Card(title, note, blocks)

    def marks(self) -> Sequence[Mark]:
        view, layout, marks, expected = self.view, self.layout, list[Mark](), dict[Target, float]()
        for number, fire in self._plan.items():
            piece, spent = view.pieces[number], list[shots.Shot]()
            for target in fire.targets:
                volley = shots.volley(view, piece, target, spent)
                expected[target], spent = (
                    expected.get(target, 0) + shots.expected_hits(view, piece, target, volley),
                    volley,
                )
                marks.append(LineOfFire(layout.centres[number], layout.place(shots.middle_of(view, target)), 0.7))
        for target, hits in expected.items():
            x, y = (
                layout.box(target.id).midtop
                if target.kind == "piece"
                else layout.place(shots.middle_of(view, target))
            )
            marks.append(Badge(self.hand.labels, (x, y - 1), f"{hits:.1f} hits"))
        for piece in [piece for piece in self.hand.pieces if not shots.why_not_fire(view, piece)][:1]:
            open_ = [target for target in shots.open_targets(view, piece) if shots.volley(view, piece, target)]
            marks += [Arc(layout, piece), *(Bracket(layout.box(target.id).inflate(0.6, 0.6)) for target in open_)]
        return marks

    def _target(self, piece: Piece, pointed: Pointed) -> Target | None:
        """An enemy indoors who can be neither aimed at nor answered stands for his building."""
        other = pointed.piece
        if (
            other
            and other.side != piece.side
            and not (other.indoors and shots.why_no_target(self.view, piece, Target("piece", other.id)))
        ):
            return Target("piece", other.id)
        if pointed.building is not None:
            return Target("building", pointed.building)
        return next(
            (Target("grove", at) for at, grove in enumerate(self.town.groves) if grove.holds(pointed.spot)), None
        )

    def intent(self, pointed: Pointed) -> Intent | None:
        hand, view = self.hand, self.view
        aims = [(piece, target) for piece in hand.pieces if piece.real and (target := self._target(piece, pointed))]
        able = [(piece, target) for piece, target in aims if not self._why_not(piece, target)]
        if not able:
            why = aims and self._why_not(*aims[0])
            return self.hand.refusal("No shot", why, self.beside(pointed.spot)) if why else None
        piece, target = able[0]
        first = {
            each.id: self._plan[each.id].targets[:1] for each, _ in able if pointed.adding and each.id in self._plan
        }
        orders = hand.orders.with_fire(
            FireOrder(each.id, targets=(*first.get(each.id, ()), aim)) for each, aim in able
        )
        middle = shots.middle_of(view, target)
        marks: list[Mark] = [
            LineOfFire(self.layout.centres[each.id], self.layout.place(middle)) for each, _ in able
        ]
        marks.append(shapes.Target(self.layout.place(middle), 1.6))
        return Intent(partial(hand.revise, orders), self._odds(piece, target), marks, self.beside(piece.at, middle))

    def _why_not(self, piece: Piece, target: Target) -> IllegalCommand | None:
        why = shots.why_not_fire(self.view, piece) or answers.why_not_name(self.view, piece, target)
        if why or shots.volley(self.view, piece, target):
            return why
        return IllegalCommand("No man has that in range, in front and on a clear line.", "BA-22")

    def _odds(self, piece: Piece, target: Target) -> Card:
        view, volley, blocks, missed = self.view, shots.volley(self.view, piece, target), list[Block](), 1.0
        for weapon, dice in shots.by_weapon(volley).items():
            check = shots.check(view, weapon, shots.cover(view, piece, target))
            needed = max(0, sum(each.value for each in check.factors))
            missed *= (1 - float(check.chance(shots.HIT)) / (1 if target.kind == "piece" else 2)) ** dice
            blocks += [Factor(f"{each.value:+}".lstrip("+"), each.reason, each.rule) for each in check.factors]
            blocks.append(
                Words(
                    f"{counted(dice, 'shot')}, each needing {needed} or less on a D20.",
                    style=ASIDE,
                )
            )
        if target.kind != "piece":
            blocks.append(Words("This is blind fire: half of the hits stand, if anyone is there at all.", "BA-23"))
        elif not view.pieces[target.id].face_up:
            blocks.append(Words("These odds are an estimate, and you will not see the result.", "BA-42"))
        if not view.alarm and any(shot.weapon.kind != "thrown" for shot in volley):
            blocks.append(Words("The first shot will give the alarm.", "BA-20", WARNING))
        kind = (
            "Blind fire"
            if target.kind != "piece"
            else "Aimed fire"
            if shots.is_aimed(view, piece, target)
            else "Return fire"
        )
        odds = Odds(
            1 - missed, "to hit anyone", f"{shots.expected_hits(view, piece, target, volley):.1f} hits expected"
        )
        return Card(kind, self._name(target), [odds, *blocks], "Click to make it their target.")
