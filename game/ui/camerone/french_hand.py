"""The Legion under the mouse: who is selected, and what is pointed at."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.camerone.orders import french_moves as orders
from game.rules.camerone.orders.french_fire import wants_prompt
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.sequence import FRENCH_MOVES
from game.rules.camerone.view import View
from game.ui.brush import Point
from game.ui.camerone import describing, french_cards, french_fire, french_moves
from game.ui.camerone.french_modes import MODES, FrenchMode
from game.ui.camerone.hand import CameroneHand
from game.ui.play.hand import remembered
from game.ui.play.intent import Intent
from game.ui.play.marks import Glow
from game.ui.play.selecting import SelectingHand
from game.wording import counted


class FrenchHand(CameroneHand, SelectingHand[int]):
    mode: FrenchMode
    aim = french_fire.Aim()
    spared: frozenset[str] = frozenset()  # targets struck out of the standing orders for this once
    party: int | None = None  # for debris, where it is not the scenario's

    @property
    def men(self) -> tuple[int, ...]:
        """Those selected."""
        return self.chosen

    @property
    def moving(self) -> bool:
        return self.view.step in FRENCH_MOVES

    @property
    def sections(self) -> list[str]:
        """Where the selected men are."""
        return list(dict.fromkeys(self.view.men[man].section for man in self.men if self.view.men[man].section))

    @property
    def selected(self) -> frozenset[str]:
        return frozenset(f"man/{man}" for man in self.men)

    def refresh(self, view: View) -> None:
        super().refresh(view)
        self.mode = MODES[view.step](self)

    def begin_step(self) -> None:
        self.chosen, self.spared = (), french_fire.too_dear(self)
        self.naming_hospital = False

    def offer_hospitals(self) -> None:
        self.naming_hospital = True
        self.forget()

    def spare(self, target: str) -> None:
        self.spared ^= {target}
        self.forget()

    def select_squad(self, squad: int) -> None:
        """Those who can walk, with any casualties beside them who are not in the hospital already."""
        view = self.view
        members = [man for man in view.men if self.terms.squad_of[man.id] == squad]
        walking = [man for man in members if man.mobile]
        posts = dict.fromkeys(man.section for man in walking if man.section != view.hospital)
        lying = [man for post in posts for man in orders.casualties(view, post) if man in members]
        lying = [man for man in lying if man.alive or not view.is_building(man.section)]
        self.select(sorted({man.id for man in walking + lying or [man for man in members if man.fighting]}))

    def take_aim(self, aim: french_fire.Aim) -> None:
        self.aim = aim
        self.forget()

    def own_at(self, place: Point) -> int | None:
        return self.man_at(place)

    def own_within(self, area: FRect) -> Iterable[int]:
        inside = (man for man, stand in self.layout.men.items() if area.collidepoint(stand.place))
        return (man for man in inside if self.view.men[man].alive)

    def double_click(self, place: Point) -> bool:
        man = self.man_at(place)
        if man is not None:
            self.select_squad(self.terms.squad_of[man])
        return man is not None or self.crowd_at(place) is not None  # A slip of the finger must not fire twice.

    def wheel(self, place: Point, notches: int) -> bool:
        if self.aim.rounds is None or self.crowd_at(place) is None:
            return False
        self.take_aim(replace(self.aim, rounds=max(1, min(french_fire.MOST_ROUNDS, self.aim.rounds + notches))))
        return True

    def intent(self, place: Point, *, adding: bool = False, dragging: bool = False) -> Intent:
        crowd, man, section = self.crowd_at(place), self.man_at(place), self.section_at(place)
        if dragging:
            return self._to(goal) if (goal := crowd or section) else Intent()
        going = bool(self.men and section and self.sections != [section] and not adding)
        if going and section and french_moves.on_pill(self, section, place):
            return self._to(section)
        if man is not None and (self.view.men[man].alive or not (crowd or going)):
            return self._at_man(man, adding)
        if crowd:
            return self._at_crowd(crowd)
        if going and section and (self.moving or self.view.step == "deploy"):
            return self._to(section)
        return self._at_ground(section, adding) if section else Intent(self.cancel)

    @remembered
    def next_sections(self) -> list[str]:
        """The map and the card both want them."""
        return french_moves.next_sections(self)

    @remembered
    def _to(self, section: str) -> Intent:
        return Intent() if self.sections == [section] else self.mode.intent(section)

    @remembered
    def _at_crowd(self, section: str) -> Intent:
        return french_fire.volley(self, section)

    @remembered
    def _at_man(self, man: int, adding: bool) -> Intent:
        beside = self.stations.bounds(self.view.men[man].section).unionall(list(french_moves.pills(self).values()))
        return Intent(partial(self.select, [man], adding=adding), french_cards.man_card(self, man), beside=beside)

    @remembered
    def _at_ground(self, section: str, adding: bool) -> Intent:
        men = [man.id for man in self.view.french_in(section)]
        card = describing.place_card(self.view, section, "Click to select everyone here." if men else "")
        marks = [self.zone(section, Glow.POINTED)] if men else []
        return Intent(
            partial(self.select, sorted(men), adding=adding), card, marks, self.stations.bounds(section), True
        )

    @remembered
    def at_ease(self) -> bool:
        view = self.view
        inside = any(view.force_in(name) and not view.section(name).outside for name in view.mexicans)
        pressing = inside or any(map(view.burning, view.blazes)) or french_cards.in_need(view)
        return bool(view.turn) and not pressing and self.second() is None

    def asks(self) -> bool:
        return wants_prompt(self.view, self.orders)

    def carry_out(self, proposal: Proposal) -> None:
        wronged = [man for man in proposal.state.wronged if man not in self.view.wronged]
        wrongs = [
            f"{self.terms.surname(man)} would be left lying there with nobody to help him." for man in wronged
        ]
        out = french_moves.going_out(self, proposal) if self.moving else 0
        sally = [
            f"{counted(out, 'man', 'men')} would go outside the walls, where there is no cover (CA-8)."
        ] * bool(out)
        go = partial(super().carry_out, proposal)
        if wrongs:  # CA-39: no reproach is earned unawares.
            question = " ".join([*sally, *wrongs, french_moves.reproach_tally(self.view)])
            self.session.confirm("That will earn a reproach", question, "Leave him", go)
        elif sally:
            self.session.confirm("Go outside the walls?", sally[0], "Go out", go)
        else:
            go()
