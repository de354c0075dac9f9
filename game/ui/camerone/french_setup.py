"""The French preparations: debris, barricades, loopholes, the hospital and the men's posts."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.commands import Command
from game.rules.camerone.commands import Barricade, CutLoopholes, Deploy, NameHospital, SeekDebris
from game.rules.camerone.setup import debris_check
from game.ui.blocks import Block, Buttons, Card, Divider, Odds, Stepper, Words
from game.ui.camerone import describing
from game.ui.camerone.roster import squad_rows
from game.ui.play.intent import Intent
from game.ui.play.marks import Glow
from game.ui.widgets import ASIDE, STRONG, Button
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.camerone.french_hand import FrenchHand


def _party(hand: "FrenchHand") -> int:
    return hand.terms.scenario.setup.debris_party if hand.party is None else hand.party


def search(hand: "FrenchHand") -> SeekDebris:
    return SeekDebris(_party(hand))


def posting(hand: "FrenchHand", section: str) -> Intent:
    proposal = hand.propose(lambda proposal: proposal.attempt(Deploy(hand.men, section)))
    card = describing.place_card(hand.view, section, "" if proposal.refusal else "Click to post them here.")
    if refusal := proposal.refusal:
        card = Card(card.title, card.note, [Words.why_not(refusal)])
    marks = [] if refusal else [hand.zone(section, Glow.POINTED)]
    return Intent(partial(hand.carry_out, proposal), card, marks, hand.stations.bounds(section))


def card(hand: "FrenchHand") -> Card:
    return _debris(hand) if hand.view.step == "debris" else _works(hand)


def _debris(hand: "FrenchHand") -> Card:
    def resize(men: int) -> None:
        hand.party = men
        hand.forget()

    party, company = _party(hand), len(hand.view.men)
    check = debris_check(hand.terms, party)
    two, one = (float(check.chance(found)) if party else 0.0 for found in ("two", "one"))
    outcomes = [("Two barricades", two), ("One", one), ("None", 1 - one - two)]
    blocks = [
        Words("There is time for each man to cut one loophole, or to help look for debris.", "CA-9"),
        Stepper(
            "Men in the search party", party, min(company, max(party, hand.terms.tables.debris.full_party)), resize
        ),
        Odds(one + two, "to find enough", f"and {counted(company - party, 'loophole')} are cut", outcomes),
        Divider(),
        *squad_rows(hand.terms, hand.layout.field),
    ]
    return Card("Preparations", "", blocks)


def _works(hand: "FrenchHand") -> Card:
    view, terms = hand.view, hand.terms
    blocks: list[Block] = [Words(f"Barricades: {view.debris or 'none, for want of debris'}", "CA-9", STRONG)]
    if view.debris:
        toggles = [
            Button(terms.ways[name].title, partial(_barricade, hand, name), chosen=name in view.barricades)
            for name in terms.openings
        ]
        blocks.append(Buttons(toggles))
    spare = view.cutters - sum(view.loopholes.values())
    blocks.append(
        Words(f"Loopholes: {view.cutters}" + (f", {spare} still to place" if spare else ""), "CA-22", STRONG)
    )
    places = terms.tables.french_fire.places_per_opening
    for name in terms.loophole_sections:
        tip = f"Each lets one man fire through the outer wall; a gate or breach lets {places}."
        change = partial(_loopholes, hand, name)
        blocks.append(
            Stepper(terms.sections[name].title, view.loopholes.get(name, 0), view.cutters, change, tip=tip)
        )
    blocks += hospital_blocks(hand)
    return Card(
        "Preparations",
        "drag men to post them",
        [*blocks, Words("Double-click a man to take his squad.", style=ASIDE)],
    )


def hospital_blocks(hand: "FrenchHand") -> list[Block]:
    view, terms = hand.view, hand.terms
    wards = [
        Button(
            section.title,
            None if name == view.hospital else partial(hand.command, NameHospital(name)),
            "",
            name == view.hospital,
        )
        for name, section in terms.sections.items()
        if view.is_building(name)
    ]
    return [Words("Hospital", "CA-34", STRONG), Buttons(wards)] if wards else []


def _barricade(hand: "FrenchHand", opening: str) -> None:
    """With no debris to spare, the oldest barricade is moved."""
    others = [name for name in hand.view.barricades if name != opening]
    wanted = others if opening in hand.view.barricades else [*others, opening]
    hand.command(Barricade(tuple(wanted[-hand.view.debris :])))


def _loopholes(hand: "FrenchHand", section: str, count: int) -> None:
    """With none to spare, they are taken from the section that has most."""
    holes, commands = dict(hand.view.loopholes), list[Command]()
    holes[section] = count
    while sum(holes.values()) > hand.view.cutters:
        richest = max((name for name in holes if name != section), key=lambda name: holes[name])
        holes[richest] -= 1
        commands.append(CutLoopholes(richest, holes[richest]))
    hand.command(*commands, CutLoopholes(section, count))
