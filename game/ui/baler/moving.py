"""Giving orders in the movement phase. Nothing moves until a card is played."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.boards.table import distance
from game.boards.table.bearings import facing_towards
from game.engine.commands import IllegalCommand
from game.rules.baler import routes, telling
from game.rules.baler.commands import SetLoads
from game.rules.baler.orders import errands
from game.rules.baler.orders.standing import Errand
from game.rules.baler.state import OUTDOORS, Formation, Piece
from game.ui.baler import aiming, describing, posture, previews
from game.ui.baler.marks import Shadow
from game.ui.baler.mode import Mode, Pointed
from game.ui.baler.oversights import oversights
from game.ui.baler.pieces import plight
from game.ui.blocks import Block, Buttons, Card, Divider, Words
from game.ui.play.intent import Intent
from game.ui.play.marks import Arrow, Glow, Mark, Zone
from game.ui.play.mode import Oversights
from game.ui.play.rounds import Actor
from game.ui.theme import GOLD, VERMILION
from game.ui.widgets import ASIDE, WARNING, Button

_MOST_PATHS = 6  # that are worked out for a preview


class Moving(Mode):
    quick_for = 3

    def main(self) -> Button:
        label = (
            "Move"
            if self.view.card is None
            else "Play the card"
            if self.hand.orders.every_card
            else "Play the cards"
        )
        return Button(
            label, self.hand.play_the_cards, "Your pieces carry out their orders, the nearest the enemy first"
        )

    def prompt(self) -> str:
        if self.hand.chosen:
            return "Click a place to go, a building to enter or storm, or an enemy to charge."
        ordered = any(errand.piece in self.view.pieces for errand in self.hand.orders.errands)
        return (
            "Change any orders, then press the gold button."
            if ordered
            else "Select a piece, or draw a box round several, to give it orders."
        )

    def actors(self) -> Sequence[Actor]:
        free = (piece for piece in self.own_pieces if not routes.why_not_act(self.view, piece))
        return [self.actor(piece, ordered=self._errand(piece) != Errand(piece.id)) for piece in free]

    def oversights(self) -> Oversights:
        return oversights(self.view, self.hand.orders, self.hand.side)

    def _errand(self, piece: Piece) -> Errand:
        errand = self.hand.orders.errand(piece.id)
        return errand if errand and not errands.is_done(self.view, self.hand.orders, errand) else Errand(piece.id)

    def _amend(self, **changes: Any) -> None:
        self.hand.revise(
            self.hand.orders.with_errands(self._errand(piece)._replace(**changes) for piece in self.hand.pieces)
        )

    def face(self, facing: int) -> None:
        self._amend(facing=facing)

    def _form(self, formation: Formation) -> None:
        self._amend(formation=formation)

    def posture(self, piece: Piece) -> Piece | None:
        errand = self._errand(piece)
        if errand.task not in ("stand", "go") or not (piece.real or piece.kind == "sentry"):
            return None
        return self._posed(piece, errand)

    def _posed(self, piece: Piece, errand: Errand) -> Piece:
        """As it will be when it has arrived."""
        facing, (x, y) = piece.facing, errand.to or piece.at
        if errand.to and (path := routes.path_to(self.town, piece, errand.to)) and len(path) > 1:
            facing = facing_towards(path[-2], path[-1])
        piece = piece._replace(
            x=x, y=y, inside=OUTDOORS if errand.to else piece.inside, formation=errand.formation or piece.formation
        )
        return piece._replace(facing=facing if errand.facing is None else errand.facing)

    def card(self) -> Card:
        return self._selection_card() if self.hand.chosen else self._roster_card()

    def _roster_card(self) -> Card:
        hand, view = self.hand, self.view
        doing = {piece.id: self._doing(piece) for piece in view.pieces_of(hand.side)}
        lapsed = [Words(f"An order has lapsed. {why.reason}", why.rule, WARNING) for why in hand.lapsed[-2:]]
        roster = [*describing.roster(hand, doing), *lapsed, Divider(), describing.scoring(view, hand.side)]
        asking = [aiming.tick_box(hand, "every_card", "Ask me at every card"), aiming.stop_row(hand)]
        return Card("Movement", "", [*roster, *asking])

    def _selection_card(self) -> Card:
        hand, view = self.hand, self.view
        title, note, blocks = describing.selection(hand)
        if len(hand.chosen) == 1:
            why = routes.why_not_act(view, hand.pieces[0])
            words = f"Orders: {self._ordered(hand.pieces[0]) or 'none'}." + (f" {why.reason}" if why else "")
            blocks.append(Words(words, why.rule if why else "", ASIDE))
        posed = [self._posed(piece, self._errand(piece)) for piece in hand.pieces]
        turns = any(
            not piece.indoors and self._errand(piece).task in ("stand", "go", "withdraw") for piece in posed
        )
        if not all(errands.runs(view, piece) for piece in hand.pieces):
            blocks += [*posture.buttons(posed, self._form, self.face if turns else None), *self._orders()]
        return Card(title, note, blocks + self._policies())

    def _doing(self, piece: Piece) -> str:
        state = plight(self.layout.musters[piece.unit], self.view.turn) if piece.real else ""
        return self._ordered(piece) or state or ("has moved" if piece.moved else "no orders")

    def _ordered(self, piece: Piece) -> str:
        errand, town = self._errand(piece), self.town
        place = town.called(errand.building) if errand.building != OUTDOORS else town.square(errand.to or piece.at)
        storm = "feint at" if not piece.real else "storm"
        words = {
            "go": f"go to {place}",
            "enter": f"enter {place}",
            "storm": f"{storm} {place}",
            "shadow": "shadow a unit",
            "stand": "change formation" if errand.formation else "" if errand.facing is None else "turn",
        }
        return words.get(errand.task, errand.task)

    def _orders(self) -> list[Block]:
        hand, mine = self.hand, [self._errand(piece) for piece in self.hand.pieces]
        busy, attacks = (
            any(each != Errand(each.piece) for each in mine),
            [e for e in mine if e.task in ("storm", "charge")],
        )
        buttons = [
            Button(
                "Move now", partial(hand.play_card, hand.chosen) if busy else None, "Use this card for them alone"
            ),
            Button(
                "Halt",
                partial(hand.revise, hand.orders.without(hand.chosen)) if busy else None,
                "Cancel their orders",
            ),
            Button(
                "Withdraw",
                partial(self._amend, task="withdraw", to=None, building=OUTDOORS),
                "Leave by the nearest open edge, for good",
            ),
        ]
        together, now = all(each.together for each in attacks), all(each.at_once for each in attacks)
        manners = [
            Button(
                "Together",
                partial(self._amend, together=not together),
                "Wait until all so ordered are in place",
                together,
            ),
            Button("From here", partial(self._amend, at_once=not now), "Charge without creeping nearer first", now),
        ]
        return [Buttons(buttons), *([Buttons(manners, "Charge")] if attacks else [])]

    def _policies(self) -> list[Block]:
        hand, units = self.hand, [piece for piece in self.hand.pieces if piece.real]
        if not units:
            return [Words("Drag a dummy on to one of your units, and it will shadow it.", style=ASIDE)]
        blocks: list[Block] = [aiming.policy_buttons(hand, units)]
        if len(units) == 1 and units[0].kind == "card":
            first = self.view.units[units[0].unit].rifles_first
            loads = [
                Button(
                    words,
                    None if first == value else partial(hand.command, SetLoads(units[0].id, value)),
                    "What it picks up first (BA-41)",
                    first == value,
                )
                for words, value in (("Wounded", False), ("Rifles", True))
            ]
            blocks.append(Buttons(loads, "Carry first"))
        return blocks

    def marks(self) -> Sequence[Mark]:
        marks: list[Mark] = []
        for piece in self.view.pieces_of(self.hand.side):
            errand = self._errand(piece)
            path = previews.path_of(self.view, self.hand.orders, errand)
            if len(path) > 1:
                colour = VERMILION if errand.task in ("storm", "charge") and piece.real else GOLD
                marks.append(
                    Arrow(
                        tuple(map(self.layout.place, path)),
                        later=True,
                        colour=colour,
                        weight=0.8 if piece.real else 0.5,
                    )
                )
            if (
                piece.id in self.hand.chosen
                and errand.task in ("go", "stand")
                and not (posed := self._posed(piece, errand)).indoors
            ):
                marks += [Shadow(self.layout, posed)] * (posed != piece)
        return marks

    def intent(self, pointed: Pointed) -> Intent | None:
        hand, view = self.hand, self.view
        pieces = [piece for piece in hand.pieces if not errands.runs(view, piece)] or hand.pieces
        if not pieces:
            return None
        pieces.sort(key=lambda piece: (not piece.real, distance(piece.at, pointed.spot)))
        new = [
            each._replace(formation=self._errand(view.pieces[each.piece]).formation)
            for each in self._errands(pieces, pointed)
        ]
        if not new:
            return None
        orders = hand.orders.with_errands(new)
        first = next(each for piece in pieces for each in new if each.piece == piece.id)
        try:
            card, marks = previews.preview(hand, orders, first)
        except IllegalCommand as why:
            return self.hand.refusal("They cannot", why, self.beside(pointed.spot))
        for errand in [each for each in new if each is not first][:_MOST_PATHS]:
            marks.append(
                Arrow(tuple(map(self.layout.place, previews.path_of(view, orders, errand))), later=True, weight=0.6)
            )
        if first.building != OUTDOORS:
            marks.append(Zone(self.layout.outline(first.building), Glow.POINTED))
        if len(new) > 1:
            card = replace(
                card,
                note=f"{len(new)} pieces",
                blocks=[
                    Words(
                        f"For {telling.within_sentence(telling.name(view, view.pieces[first.piece]))}:", style=ASIDE
                    ),
                    *card.blocks,
                ],
            )
        return Intent(
            partial(hand.revise, orders), card, marks, self.beside(pointed.spot, view.pieces[first.piece].at)
        )

    def _errands(self, pieces: Sequence[Piece], pointed: Pointed) -> list[Errand]:
        view, other = self.view, pointed.piece
        if pointed.building is not None:
            held = any(each.side != self.hand.side for each in view.within(pointed.building))
            together = sum(piece.real for piece in pieces) > 1
            return [
                Errand(
                    piece.id, "storm" if held else "enter", building=pointed.building, together=together and held
                )
                for piece in pieces
                if piece.inside != pointed.building
            ]
        if other and other.side != self.hand.side:
            return [Errand(piece.id, "charge", other=other.id) for piece in pieces]
        if other and other.real and not any(piece.real for piece in pieces):
            return [Errand(piece.id, "shadow", other=other.id) for piece in pieces]
        return errands.go_to(view, pieces, pointed.spot)
