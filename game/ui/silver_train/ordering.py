"""Giving a turn's orders, and sealing them."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.boards.table import INCH
from game.boards.table.geometry import length
from game.engine.commands import IllegalCommand
from game.rules.silver_train import casualties, ranks, shots
from game.rules.silver_train.orders import ambuscade, plotting
from game.rules.silver_train.orders.carrying_out import sealing
from game.rules.silver_train.orders.standing import Errand, Task
from game.rules.silver_train.state import NOBODY, SPANISH, Deed, Fate, Figure
from game.ui.blocks import Block, Card, Words
from game.ui.brush import Action
from game.ui.play.facing import Pivot
from game.ui.play.intent import Intent
from game.ui.play.marks import Mark, Target
from game.ui.play.measures import inches
from game.ui.play.mode import Oversights
from game.ui.play.spreading import pause
from game.ui.silver_train import describing, odds_cards, order_cards, previews
from game.ui.silver_train.hand import Picking
from game.ui.silver_train.marks import FieldOfFire, LostGround
from game.ui.silver_train.mode import Mode, Pointed
from game.ui.silver_train.oversights import oversights
from game.ui.silver_train.previews import Preview
from game.ui.widgets import ASIDE, WARNING, Button
from game.wording import capitalised, counted

_PASSED = 3 * INCH  # by which the last mule is beyond an ambush that it has escaped


class Ordering(Mode):
    quick_for = 1

    @cached_property
    def _previews(self) -> dict[int, Preview]:
        return self.hand.standing_previews()

    @cached_property
    def _strange_loads(self) -> list[Figure]:
        """Those seen or heard that are not the side's own."""
        return [load for load in self.view.loads() if self.view.side_of(load) != self.hand.side]

    @cached_property
    def _lying_in_wait(self) -> bool:
        """Whether all are hidden, with an ambush laid on a trail down which the mules are coming."""
        if not all(self.view.groups[group].hidden for group in self._previews):
            return False
        for errand in (seen.errand for seen in self._previews.values() if seen.errand.task is Task.AMBUSH):
            post = errand.path[-1] if errand.path else ranks.head(self.view, errand.group)
            trail, mules = ambuscade.beside(self.forest, post), self._strange_loads
            if trail and (not mules or any(trail.gap(m.at) <= 0 and m.x < post[0] + _PASSED for m in mules)):
                return True
        return False

    def is_busy(self, group: int) -> bool:
        return self._previews[group].order.deed is not Deed.LIE_LOW

    def oversights(self) -> Oversights:
        return oversights(self.view, self.hand.side, list(self._previews.values()))

    def quiet(self) -> bool:
        known = self.view.knows[self.hand.side]
        return not (known.seen or known.heard) or self._lying_in_wait

    def main(self) -> Button:
        if not self.hand.quiet():
            return Button("Seal orders", self._seal, "Both sides then move, fire and fight at once (ST-6)")
        moving = not self._lying_in_wait and any(seen.now or seen.lost for seen in self._previews.values())
        label = "March on" if moving else "Let time pass" if self.hand.side == SPANISH else "Wait for them"
        return Button(label, self._press_on, "Seals these orders turn after turn, until something happens")

    def second(self) -> Button | None:
        return Button("One turn", self._seal, "Seal these orders for this turn only") if self.hand.quiet() else None

    def _seal(self) -> None:
        self.hand.seal(sealing(self.view, self.hand.side, self.hand.orders))

    def _press_on(self) -> None:
        if self.hand.session.is_pressing_on(self.hand.seat):
            self._seal()
        else:
            self.hand.session.press_on(self._seal)

    def prompt(self) -> str:
        hand, view = self.hand, self.view
        if hand.picking:
            party = hand.picking is Picking.PARTY
            return (
                "Click the men who are to go, then Detach."
                if party
                else "Click the figure that the bows are to name."
            )
        if hand.chosen and view.enemies_seen_by(hand.side):
            return "Click an enemy to attack, or a place to go. Right-click lets go."
        if hand.chosen:
            return "Click a place to go. Shift-click adds to the path. Right-click lets go."
        rain = "It is raining, and nobody can fire. " * view.raining
        return rain + (self._spanish_advice() if hand.side == SPANISH else self._raiders_advice())

    def _spanish_advice(self) -> str:
        if self.view.enemies_seen_by(SPANISH):
            tasks = {seen.errand.task for seen in self._previews.values()}
            if tasks == {Task.MAKE_OFF}:
                return "Raiders! All are running for it, and stop only if caught."
            if self.view.raining:
                return "Raiders! Fight them, or run for it."
            halting = "Marching men with a shot will halt and fire. " * (Task.MARCH in tasks)
            return f"Raiders! {halting}Click a group to change its order."
        if self._strange_loads:
            return "Silver is loose. A group told to Seize will go after it."
        return "The arrows show your orders. Click a group to change its order."

    def _raiders_advice(self) -> str:
        view, loads = self.view, self._strange_loads
        laden = [seen for group, seen in self._previews.items() if view.held_by(*view.members(group))]
        if not all(each.errand.task is Task.MAKE_OFF or previews.is_leaving(view, each.order) for each in laden):
            return "You have silver. Make off takes it to the north or south edge."
        if self._lying_in_wait:
            return "The ambush is laid. It springs by itself when they come within range."
        if loads and all(view.groups[group].hidden for group in self._previews):
            trail = min(self.forest.majors, key=lambda each: each.gap(ranks.middle(loads)))
            return f'The train is on {trail.called}. To lie in wait there, press "{trail.title}" on the right.'
        if loads and not any(seen.errand.task is Task.SEIZE for seen in self._previews.values()):
            return f"{'Charge' if view.raining else 'Shoot down'} the escort, then Seize the mules. Silver wins."
        if loads or view.enemies_seen_by(self.hand.side):
            return "Click a group to change its order, then seal them all."
        return (
            "Your men are on their way."
            if laden
            else "Nothing is heard. Wait for the bells, or click a group to move it."
        )

    def card(self) -> Card:
        hand, doing = self.hand, {group: previews.doing(self.view, seen) for group, seen in self._previews.items()}
        if hand.picking is Picking.PARTY:
            return order_cards.party(hand)
        return order_cards.selection(hand, doing) if hand.chosen else order_cards.roster(hand, doing)

    def marks(self) -> Sequence[Mark]:
        hand, view, marks = self.hand, self.view, list[Mark]()
        if hand.shows_lost_ground or not all(plotting.has_guide(view, group) for group in hand.chosen):
            marks.append(LostGround(self.terms))
        waiting = [group for group, seen in self._previews.items() if seen.order.trigger]
        standing = [group for group in hand.chosen if self._previews[group].order.deed is Deed.FIRE]
        men = [man for group in standing or waiting for man in view.members(group)]
        marks.append(FieldOfFire(self.terms, men, bold=bool(standing)))
        for group, seen in self._previews.items():
            if group in hand.chosen or not self._follows(seen):
                marks += previews.marks(view, self.layout, seen, bold=group in hand.chosen)
        return marks

    def _follows(self, seen: Preview) -> bool:
        """Whether it only marches into the place of those ahead of it, which needs no arrow of its own."""
        if not seen.ghosts or seen.errand.path or seen.errand.task not in (Task.MARCH, Task.MAKE_OFF):
            return False
        ahead = (
            other.now
            for other in self._previews.values()
            if other.ghosts and other.errand.task is seen.errand.task and not other.errand.path
        )
        return self.hand.side == SPANISH and any(
            way[0][0] - seen.now[0][0] > 0 and length((way[0], seen.now[0])) < length(seen.now) for way in ahead
        )

    def pivot(self, group: int) -> Pivot | None:
        seen = self._previews[group]
        errand = seen.errand
        if errand.path and errand.task is not Task.MAKE_OFF and seen.ghosts:
            return Pivot(errand.path[-1], seen.ghosts[0].facing if errand.facing is None else errand.facing)
        if seen.order.deed in (Deed.MOVE, Deed.CHARGE) or any(
            m.contact or m.waiting for m in self.view.members(group)
        ):
            return None
        return Pivot(ranks.head(self.view, group), self.view.groups[group].facing)

    def facing(self, group: int, facing: int) -> Intent:
        errand = self._previews[group].errand
        if not errand.path:
            here = self.forest.clamped(ranks.head(self.view, group))
            errand = errand._replace(path=(here,), formation=self.view.groups[group].formation)
        seen = previews.preview(self.view, errand._replace(facing=facing))
        return Intent(partial(self.hand.assign, [seen.errand]), None, self._drawn([seen]))

    def _drawn(self, some: Sequence[Preview]) -> list[Mark]:
        return [mark for seen in some for mark in previews.marks(self.view, self.layout, seen, bold=True)]

    def intent(self, pointed: Pointed) -> Intent | None:
        hand, figure = self.hand, pointed.figure
        if hand.picking is Picking.PARTY:
            his = figure and figure.group == hand.chosen[0]
            return Intent(partial(hand.pick, hand.picking, {*hand.party} ^ {figure.id}) if figure and his else None)
        if hand.picking is Picking.TARGET:
            return self._naming(figure) if figure in shots.targets(self.view, hand.side) and figure else Intent()
        if pointed.group != NOBODY and pointed.group in self.view.groups:
            seen = any(man.group == pointed.group for man in self.view.enemies_seen_by(hand.side))
            return self._attacking(pointed) if seen else None
        return self._moving(pointed)

    def _naming(self, mark: Figure) -> Intent:
        view, errands = self.view, self.hand.errands(self.hand.chosen)
        errands = [
            each._replace(named=mark.id)
            if each.task is Task.AMBUSH
            else each._replace(named=mark.id, task=Task.FIRE, path=())
            for each in errands
        ]
        bows = [man for each in errands for man in view.members(each.group) if self.terms.kits[man.id].names_target]
        able = len(shots.fields_of_fire(view, bows, [mark]))
        words = f"{counted(able, 'bow')} could shoot there now." if able else "No bow could shoot there now."
        card = Card(
            capitalised(casualties.called(view, mark)), "", [Words(words, "ST-19")], "Click to name this target"
        )
        ring = Target(self.layout.place(mark.at), 1.0)
        return Intent(partial(self.hand.assign, errands), card, [ring], self.layout.around([mark.at], 2))

    def _attacking(self, pointed: Pointed) -> Intent:
        """Those with a shot fire, unless they were told to charge, and the rest charge. Shift turns that round."""
        view, target, errands = self.view, pointed.group, list[Errand]()
        for errand in self.hand.errands(self.hand.chosen):
            shoots = errand.task is not Task.CHARGE and odds_cards.has_shot_at(view, errand.group, target)
            fires = shoots != pointed.adding
            if len(self.hand.chosen) == 1 or not view.held_by(*view.members(errand.group)):
                errands.append(errand._replace(task=Task.FIRE if fires else Task.CHARGE, path=(), target=target))
        if not errands:
            return Intent()
        some = [previews.preview(view, errand) for errand in errands]
        firing = [seen.order for seen in some if seen.errand.task is Task.FIRE]
        if firing:
            title, blocks = "Fire", odds_cards.fire_blocks(view, firing)
        else:
            title, blocks = "Charge", odds_cards.charge_blocks(view, errands[0].group, target)
            armed = any(self.terms.kits[man.id].range for man in view.members(errands[0].group))
            if armed and not odds_cards.has_shot_at(view, errands[0].group, target):
                blocks.append(odds_cards.why_no_shot(view, errands[0].group, target))
        if firing and len(firing) < len(some):
            blocks.append(Words(f"{counted(len(some) - len(firing), 'other group')} will charge.", style=ASIDE))
        footer = f"Click to {title.lower()}" + f". Shift-click to {'charge' if firing else 'stand and fire'}" * (
            not pointed.adding
        )
        beside = self.layout.box(target).unionall([self.layout.box(errand.group) for errand in errands])
        action: Action = partial(self.hand.assign, errands)
        if risk := self._silver_at_risk(errands):
            blocks.insert(0, Words(risk, "ST-25", WARNING))
            action = partial(self.hand.session.confirm, "Charge with the silver?", risk, "Charge", action)
        card = Card(title, self.terms.name(target), blocks, footer)
        return Intent(action, card, self._drawn(some), beside)

    def _silver_at_risk(self, errands: Sequence[Errand]) -> str:
        men = [man for each in errands if each.task is Task.CHARGE for man in self.view.members(each.group)]
        if not (loads := len(self.view.held_by(*men))):
            return ""
        who, falls = ("One man", "If he falls") if len(men) == 1 else (f"{len(men)} men", "If its holder falls")
        return f"{who} would take {counted(loads, 'load')} of silver to the enemy. {falls}, it is theirs to seize."

    def _moving(self, pointed: Pointed) -> Intent:
        hand, view, load = self.hand, self.view, pointed.figure
        spot = plotting.meant(self.forest, hand.side, load.at if load else pointed.spot)
        beside = self.layout.around([spot], 3)
        free = [each for each in hand.errands(hand.chosen) if not any(m.contact for m in view.members(each.group))]
        errands = plotting.sent(view, free, spot, onward=pointed.adding, pause=pause) if free else []
        if not errands:
            reason = "There is no room there." if free else "A group in contact cannot move away."
            return hand.refusal("No move", IllegalCommand(reason, "ST-8"), beside)
        some = [previews.preview(view, errand) for errand in errands]
        leaving, turns = self.forest.is_exit(hand.side, spot), max(previews.turns(view, seen) for seen in some)
        warnings = self._warnings(some, leaving=leaving)
        blocks = [
            *(describing.silver_card(view, load).blocks if load and load.fate is not Fate.DEAD else ()),
            *warnings,
        ]
        title = "Leave the table" if leaving else "Lie in ambush" if errands[0].facing is not None else "Move"
        far = inches(length((ranks.head(view, errands[0].group), *errands[0].path)) / INCH)
        note = "" if some[0].lost else f"{far}, {'this turn' if turns == 1 else f'about {turns} turns'}"
        beside = beside.unionall(
            [self.layout.around([each.at for each in seen.ghosts]) for seen in some if seen.ghosts]
        )
        return Intent(partial(hand.assign, errands), Card(title, note, blocks), self._drawn(some), beside)

    def _warnings(self, some: Sequence[Preview], *, leaving: bool) -> list[Block]:
        view, found = self.view, list[Block]()
        if any(seen.lost for seen in some):
            found.append(Words("With no guide here, a die will pick the way.", "ST-12", WARNING))
        elif any(plotting.first_astray(view, seen.errand.group, seen.errand.path) for seen in some):
            found.append(Words('They will get lost unless a guide is within 3".', "ST-12", WARNING))
        hidden = [seen for seen in some if view.groups[seen.errand.group].hidden and seen.errand.path]
        ways = [(ranks.head(view, seen.errand.group), *seen.errand.path) for seen in hidden]
        if any(self.forest.ways.covered(way[:-1], way[1:]).any() for way in ways):
            found.append(Words("Stepping on a trail ends their hiding.", "ST-14", WARNING))
        elif not leaving:
            found += order_cards.too_close(view, [Figure(0, *way[-1]) for way in ways])
        if leaving:
            found.append(Words("Men who leave do not return.", "ST-27"))
        return found
