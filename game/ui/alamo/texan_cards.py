"""The Texan selection card while deploying and moving."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from game.rules.alamo import bodies, guns
from game.rules.alamo.commands import Deploy, Post
from game.rules.alamo.gates import may_open
from game.rules.alamo.naming import score
from game.rules.alamo.orders import texan_moves as orders
from game.rules.alamo.scenario import Wall
from game.rules.alamo.state import Hold
from game.ui.alamo import describing, summary
from game.ui.alamo.mode import Mode
from game.ui.alamo.pieces import gun_sprite, man_sprite
from game.ui.blocks import Block, Buttons, Card, Divider, Heading, Row, Words
from game.ui.play import habits
from game.ui.widgets import WARNING, Button
from game.wording import capitalised, counted, listed

if TYPE_CHECKING:
    from game.ui.alamo.texan_moves import TexanMove

_STOPS = {"split_dice": "Dice", "oppose": "Ladders", "join": "Joining", "allot": "Melees"}
_HELD = {Hold.STOPPED: ("stopped in touch", "AL-16"), Hold.OPPOSING: ("holding a ladder", "AL-18")}
_CORNERED = "cornered", "AL-17"


def section_rows(mode: Mode) -> list[Block]:
    """A line for each part of the fort, which selects the seat's men there."""
    view, rows = mode.view, list[Block]()
    section_at = mode.terms.terrain.section_at
    inside = Counter(section_at(man.at) for man in view.loose.values())
    for section in mode.terms.sections:
        men = [man.id for man in view.texans.values() if mode.hand.owns(man.id) and section_at(man.at) == section]
        if men or inside[section]:
            words = summary.muster(len(men), inside[section])
            rows.append(Row(section.capitalize(), words, partial(mode.hand.choose_men, men), "Select them all"))
    return rows


def garrison_card(mode: "TexanMove") -> Card:
    blocks = [*section_rows(mode), Divider(), *_standing_orders(mode), mode.stop_buttons(_STOPS)]
    return Card("The garrison", "click a wall to select it", blocks)


def _standing_orders(mode: "TexanMove") -> list[Block]:
    hand, tables = mode.hand, mode.terms.tables
    falls = f"{capitalised(score(tables.movement.ladder_falls_on))} throws one down"
    climber = "if it stands, the man must stay and fight the climber (AL-18)"
    spiking = "Only when the last of a crew leaves it, with Mexicans near (AL-21)"
    leading = f"+{tables.melee.hero} in melee, but he falls if it is lost (AL-32)"
    switches = [
        habits.switch(hand, "oppose", "Oppose ladders", f"{falls}; {climber}"),
        habits.switch(hand, "spike", "Spike guns", spiking),
        habits.switch(hand, "heroes_lead", "Heroes lead", leading),
    ]
    joining = "How many Texans join a melee for each Mexican in it (AL-31)"
    joiners = [habits.choice(hand, "joiners", most, str(most), joining) for most in range(4)]
    splits = [_dice_splits(mode)] if hand.seat == mode.terms.texan_seats.senior else []
    return [*splits, Buttons(switches), Buttons(joiners, "Joiners for each Mexican")]


def _dice_splits(mode: "TexanMove") -> Buttons:
    dice, buttons = mode.terms.tables.movement.texan_dice, []
    for first in range(dice + 1):
        tip = f"{first} before the Mexicans move and {dice - first} after (AL-13)"
        buttons.append(habits.choice(mode.hand, "first_dice", first, str(first), tip))
    return Buttons(buttons, "Dice to roll first")


def heading(mode: Mode) -> Heading:
    view, chosen, terms = mode.view, mode.hand.chosen, mode.terms
    if chosen.gun is not None:
        gun = view.guns[chosen.gun]
        return Heading(
            terms.ground.gun_sites[gun.id].title,
            describing.place_name(view, gun.at),
            lambda size: gun_sprite(terms, gun, size),
        )
    men = sorted((view.texans[man] for man in chosen.men), key=lambda man: not terms.roster[man.id].hero)
    heroes = [terms.roster[man.id].name for man in men if terms.roster[man.id].hero]
    marksmen = sum(terms.roster[man.id].sharpshooter and not terms.roster[man.id].hero for man in men)
    among = listed([*heroes, *([counted(marksmen, "sharpshooter")] if marksmen else [])])
    title = terms.roster[men[0].id].name if len(men) == 1 else f"{len(men)} Texans"
    aside = f"with {among}" if among and len(men) > 1 else describing.place_name(view, men[0].at)
    return Heading(title, aside, lambda size: man_sprite(terms, men[0], 45, size / 0.75))


def selection_card(mode: "TexanMove") -> Card:
    hand, view, terms = mode.hand, mode.view, mode.terms
    men, gun = hand.chosen.men, hand.chosen.gun
    blocks: list[Block] = [heading(mode)]
    if gun is not None:
        blocks += describing.gun_blocks(view, gun)
    elif len(men) == 1:
        blocks += describing.man_blocks(view, men[0])
    else:
        held = Counter(_HELD.get(view.held[man], _CORNERED) for man in men if man in view.held)
        blocks += [Words(f"{count} cannot move: {why}.", rule, WARNING) for (why, rule), count in held.items()]
    blocks += [Divider(), Buttons(_actions(mode))]
    if men:
        walls = [
            hand.untried(
                wall.capitalize(),
                partial(orders.man_wall, men=men, section=wall),
                "Guns first, then the edge nearest the enemy",
            )
            for wall in Wall
            if any(area.section == wall for area in terms.terrain.areas)
        ]
        gaps = [
            hand.untried(title, partial(orders.hold_gap, men=men, gap=gap))
            for gap, title in orders.gaps(terms).items()
        ]
        spike, tip = hand.orders.texan.spike, "They spike their guns as they go, if that is your standing order"
        refuges = [
            hand.untried(capitalised(title), partial(orders.fall_back, men=men, refuge=refuge, spike=spike), tip)
            for refuge, title in orders.refuges(terms).items()
        ]
        rows = ((walls, "Man the wall"), (refuges, "Fall back to"), (gaps, "Hold"))
        blocks += [Buttons(buttons, title) for buttons, title in rows if buttons]
    if men and mode.deploying and len(terms.texan_seats.seats) > 1:
        given = {wall: Deploy(tuple(Post(man, view.texans[man].at, wall) for man in men)) for wall in Wall}
        blocks.append(
            Buttons(
                [Button(wall.capitalize(), partial(hand.command, order)) for wall, order in given.items()],
                "Give to",
            )
        )
    return Card("Selection", "", blocks)


def _actions(mode: "TexanMove") -> list[Button]:
    hand, view = mode.hand, mode.view
    men, gun, buttons = hand.chosen.men, hand.chosen.gun, []
    if gun is not None:
        everyone = [man.id for man in view.texans.values() if hand.owns(man.id)]
        buttons.append(
            hand.untried(
                "Make up the crew", partial(orders.crew_gun, men=everyone, gun=gun), "The nearest men go to it"
            )
        )
    if not mode.deploying:
        if men and bodies.foremost(view):
            buttons.append(
                hand.untried("Attack", partial(orders.attack, men=men, spot=None), "Go for the nearest Mexicans")
            )
        spikes = {
            each.gun: each
            for each in guns.may_spike(view, hand.seat)
            if each.gun == gun or (gun is None and each.figure in men)
        }
        tip = "For good: neither side can fire it again (AL-21)"
        if spikes:
            which = f"their {len(spikes)} guns" if len(spikes) > 1 else mode.terms.gun_name(min(spikes))
            buttons.append(Button(f"Spike {which}", partial(hand.command, *spikes.values()), tip))
        gates = {each.gate: each for each in may_open(view, [view.texans[man] for man in men if hand.owns(man)])}
        buttons += [
            Button(
                f"Open the {mode.terms.ground.lines[gate].title.lower()}",
                partial(hand.command, each),
                "It stays open (AL-19)",
            )
            for gate, each in gates.items()
        ]
        if set(men) & orders.destinations(view, hand.orders).keys():
            buttons.append(hand.untried("Halt", partial(orders.halt, men=men), "Call off their unfinished orders"))
        if men and gun is None:
            buttons.append(
                Button("Show sight", hand.switch_sight, "What the first of them can see", hand.shows_sight)
            )
    return [*buttons, hand.let_go_button()]
