"""The French selection card: the company, the selected men, and the orders that they can be given."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.rules.camerone import care, gallantry
from game.rules.camerone.blazes import beating_check
from game.rules.camerone.commands import NameHospital
from game.rules.camerone.french_moves import hindrance, may_move
from game.rules.camerone.orders import french_moves as orders
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.orders.standing import Discipline, Prompts
from game.rules.camerone.state import HELPLESS, MEXICANS, SERIOUS, Blaze, Man, State
from game.rules.camerone.tables import SUCCEEDS
from game.ui.blocks import Block, Buttons, Card, Divider, Heading, Row, Stepper, Words
from game.ui.camerone import figures, french_fire, summary
from game.ui.camerone.french_setup import hospital_blocks
from game.ui.camerone.roster import ManRow, RosterHead, short_name, squad_rows
from game.ui.widgets import ASIDE, STRONG, WARNING, Button, percent
from game.wording import counted, listed

if TYPE_CHECKING:
    from game.ui.camerone.french_hand import FrenchHand

_DISCIPLINES = {
    Discipline.ANY_RANGE: ("Any range", "Fire until they break, at any range"),
    Discipline.SHORT_RANGE: ("Short", "Fire until they break, at short and close range only"),
    Discipline.OWN_SECTION: ("Close", "Fire only on Mexicans in their own section"),
    Discipline.HOLD: ("Hold", "Never fire unless told"),
}
_PROMPTS = {
    Prompts.AFTER_MOVE: ("Once a turn", "Stop for your fire after the Mexicans move"),
    Prompts.EVERY_STEP: ("Every step", "Stop before and after the melee as well"),
    Prompts.NEVER: ("Never", "Let the standing orders fire without asking"),
}
_ONE_SQUAD = 9  # rows; a longer roster goes under the orders


def in_need(state: State) -> list[Man]:
    """The badly wounded who lie in the open, and the officers' bodies that should be brought in."""
    hurt = [man for man in state.men if SERIOUS <= man.wounds <= HELPLESS and not man.prisoner]
    return [man for man in hurt if care.in_the_open(state, man.section)] + gallantry.unsheltered_officers(state)


def _unsheltered(state: State) -> list[Man]:
    """Those in need, and the badly wounded at a wall, who will bleed as soon as Mexicans come in."""
    hurt = [man for man in state.men if SERIOUS <= man.wounds <= HELPLESS and not man.prisoner]
    return [man for man in hurt if not state.is_building(man.section)] + gallantry.unsheltered_officers(state)


def company_card(hand: "FrenchHand") -> Card:
    blocks = [*summary.decided(hand.view), *french_fire.standing_blocks(hand), *_duties(hand)]
    blocks += [
        *squad_rows(hand.terms, hand.layout.field, hand.select_squad),
        Divider(),
        *french_fire.aim_blocks(hand),
    ]
    prompts = hand.orders.fire_prompts(hand.terms)
    asks = [
        Button(label, partial(hand.amend, prompts=choice), tip, choice is prompts)
        for choice, (label, tip) in _PROMPTS.items()
    ]
    blocks.append(Buttons(asks, "Stop to fire"))
    if hand.moving:
        blocks += hospital_blocks(hand) if hand.naming_hospital else [_hospital_row(hand)]
    return Card("The company", "click a squad to select it", blocks)


def _hospital_row(hand: "FrenchHand") -> Row:
    view = hand.view
    where = f"{view.section(view.hospital).title}, {len(care.patients(view))} tended" if view.hospital else "none"
    return Row("Hospital", where, hand.offer_hospitals, "Click to name another building")


def _duties(hand: "FrenchHand") -> list[Block]:
    """Flames, the badly wounded and officers' bodies. Only what would do harm in this turn is in red."""
    if not hand.moving:
        return []
    view, lying, at_risk = hand.view, _unsheltered(hand.view), care.at_risk(hand.view)
    fetched = {man for errand in hand.orders.errands for man in errand.carry}
    coming = [man for man in lying if man.id in fetched or man.carried]
    waiting = [man for man in lying if man not in coming]
    blocks: list[Block] = []
    if urgent := _beatings(hand) + [_bring_in(hand, man) for man in waiting if man in at_risk]:
        rule = "CA-39" if any(man in at_risk for man in waiting) else "CA-37"
        blocks += [Words("These cannot wait", rule, WARNING), Buttons(urgent)]
    if others := [man for man in waiting if man not in at_risk]:
        bleeding = sum(man.alive and care.in_the_open(view, man.section) for man in others)
        heading = "Not yet under a roof" + f": {bleeding} bleeding" * bool(bleeding)
        blocks += [Words(heading, "CA-33", STRONG), Buttons([_bring_in(hand, man) for man in others])]
    cut_off = [man for man in waiting if _needs_a_charge(hand.draft(), man)]
    if len(waiting) - len(cut_off) > 1:
        label, tip = "Bring them all in", "Each takes one man's move. Nobody is sent in among Mexicans."
        blocks.append(
            Buttons(
                [
                    hand.button(
                        "Bring in all within reach" if cut_off else label, partial(_bring_all_in, waiting), tip
                    )
                ]
            )
        )
    if coming:
        names = listed(hand.terms.surname(man.id) for man in coming)
        blocks.append(Words(f"Being brought in: {names}", style=ASIDE))
    return [*blocks, Divider()] if blocks else []


def _beatings(hand: "FrenchHand") -> list[Button]:
    """The selected men are taken first."""
    view, buttons = hand.view, []
    for name in (name for name, blaze in view.blazes.items() if blaze is Blaze.ALIGHT and name not in view.beaten):
        beating = orders.beat_flames(view, name, among=hand.men)
        label = f"Beat out {view.section(name)}: {percent(float(beating_check(view).chance(SUCCEEDS)))}"
        beaters = counted(hand.terms.tables.works.beaters, "man", "men")
        tip = f"It takes the move of {beaters} in it, or just below it (CA-37)."
        buttons.append(Button(label, partial(hand.command, beating) if beating else None, tip))
    return buttons


def _needs_a_charge(proposal: Proposal, casualty: Man) -> bool:
    """Whether he lies among Mexicans, with nobody beside him who is free to carry him."""
    state, busy = proposal.state, {man for errand in proposal.orders.errands for man in errand.men}
    bearers = [man for man in state.men_in(casualty.section) if may_move(state, man) and man.id not in busy]
    return state.holds(MEXICANS, casualty.section) and not bearers


def _bring_all_in(men: list[Man], proposal: Proposal) -> None:
    for man in sorted(men, key=lambda man: -man.wounds):
        if not _needs_a_charge(proposal, man):
            orders.bring_in(proposal, man.id)


def _bring_in(hand: "FrenchHand", man: Man) -> Button:
    who, where = hand.terms.surname(man.id) + ("" if man.alive else "'s body"), hand.view.section(man.section)
    order = partial(orders.bring_in, casualty=man.id)
    if not _needs_a_charge(hand.draft(), man):
        return hand.button(
            f"Bring in {who}", order, f"The nearest free man carries him from {where} to shelter (CA-32)."
        )
    crowd = counted(hand.view.mexicans_in(man.section), "Mexican")
    risk = f"To reach him, one man must charge {crowd} in {where} (CA-29)."
    button = hand.button(f"Charge to {who}", order, risk)
    if button.action is None:
        return button
    return Button(
        button.label, partial(hand.session.confirm, "That means a charge", risk, "Charge", button.action), risk
    )


def selection_card(hand: "FrenchHand") -> Card:
    view, terms = hand.view, hand.terms
    men = [view.men[man] for man in hand.men]
    squads = list(dict.fromkeys(terms.squad_of[man] for man in hand.men))
    shown = [man.id for man in view.men if terms.squad_of[man.id] in squads] if len(squads) == 1 else hand.men
    rows: list[Block] = [RosterHead()]
    for at, man in enumerate(shown):
        toggle = partial(hand.select, [man], adding=True) if view.men[man].section else None
        rows.append(ManRow(terms, man, hand.layout.field.men[man], man in hand.men, toggle, at % 2 == 1))
    commands = [Buttons(_actions(hand))] + (_fire_orders(hand) if view.turn else [])
    blocks = [*rows, Divider(), *commands] if len(shown) <= _ONE_SQUAD else [*commands, Divider(), *rows]
    where = (
        view.section(hand.sections[0]).title if len(hand.sections) == 1 else counted(len(hand.sections), "section")
    )
    free = sum(may_move(view, man) for man in men)
    state = "" if not hand.moving else ", free to move" if free == len(men) else f", {free or 'none'} free to move"
    return Card("Selection", where + state, [_heading(hand, men, squads), *blocks])


def _heading(hand: "FrenchHand", men: list[Man], squads: list[int]) -> Heading:
    terms = hand.terms
    first = terms.roster[men[0].id]
    picture = partial(figures.legionnaire, facing=60, officer=first.officer, hero=first.hero)
    if len(men) == 1:
        return Heading(first.name, ", ".join(filter(None, (first.rank, first.nationality))), picture)
    rounds = counted(sum(man.rounds for man in men if man.fighting and man.armed), "cartridge")
    title = terms.squads[squads[0]].name if len(squads) == 1 else f"Men of {len(squads)} squads"
    return Heading(title, f"{len(men)} selected, with {rounds}", picture)


def _actions(hand: "FrenchHand") -> list[Button]:
    view, buttons = hand.view, list[Button]()
    here = hand.sections[0] if len(hand.sections) == 1 else None
    if len(hand.men) == 1:
        buttons.append(Button("Whole squad", partial(hand.select_squad, hand.terms.squad_of[hand.men[0]])))
    if here and view.is_building(here) and here != view.hospital and (hand.moving or view.step == "deploy"):
        buttons.append(
            Button("Hospital here", partial(hand.command, NameHospital(here)), "Name it the hospital (CA-34)")
        )
    if hand.moving:
        buttons += [button for button in _beatings(hand) if button.action]
        for goal in (name for name in hand.next_sections() if view.holds(MEXICANS, name)):
            charge = partial(orders.send, men=hand.men, goal=goal)
            buttons.append(
                hand.button(f"Charge {view.section(goal)}", charge, "Or drag them there, to see the odds")
            )
        if len(hand.men) == 1 and not view.men[hand.men[0]].mobile:
            buttons.append(_bring_in(hand, view.men[hand.men[0]]))
        elif any(orders.casualties(view, section) for section in hand.sections) and here != view.hospital:
            carry = partial(orders.fall_back_with_wounded, men=hand.men)
            buttons.append(hand.button("Fall back with the wounded", carry, "They carry the casualties to shelter"))
        if any(man.wounds and man.alive and not man.healed for man in view.men_in(view.hospital or "?")):
            tip = "Sends enough unwounded men to the hospital, and has it hold its fire (CA-34)"
            buttons.append(hand.button("Tend the wounded", orders.tend_wounded, tip))
        if any(man in hand.men for errand in hand.orders.errands for man in errand.men):
            buttons.append(hand.button("Halt", partial(orders.forget, men=hand.men), "Call off their march"))
    return [*buttons, hand.let_go_button()]


def _fire_orders(hand: "FrenchHand") -> list[Block]:
    standing = [hand.orders.fire_order(section) for section in hand.sections]
    if not standing:
        return []

    def change(**changes: Any) -> None:
        hand.amend(
            fire=hand.orders.fire
            | {name: replace(hand.orders.fire_order(name), **changes) for name in hand.sections}
        )

    buttons = [
        Button(label, partial(change, discipline=choice), tip, all(each.discipline is choice for each in standing))
        for choice, (label, tip) in _DISCIPLINES.items()
    ]
    most, tip = hand.terms.scenario.french.rifle_rounds, "Each man saves these for Mexicans in his own section"
    keep = Stepper("Rounds kept back", standing[0].keep, most, lambda count: change(keep=count), tip=tip)
    return [Buttons(buttons, "Standing fire"), keep, *french_fire.aim_blocks(hand)]


def man_card(hand: "FrenchHand", number: int) -> Card:
    view, soldier = hand.view, hand.terms.roster[number]
    man, squad = view.men[number], hand.terms.squads[hand.terms.squad_of[number]]
    blocks: list[Block] = [RosterHead(), ManRow(hand.terms, number, hand.layout.field.men[number])]
    if soldier.hero and man.fighting:
        blocks.append(Words("A hero: +1 in melee", "CA-30"))
    if man in in_need(view):
        need = "He bleeds while he lies in the open." if man.alive else "His body must be brought under cover."
        blocks.append(Words(need, "CA-33" if man.alive else "CA-39", WARNING))
    if man.alive and hand.moving and (why := hindrance(view, man)):
        blocks.append(Words(*why, style=ASIDE))
    return Card(short_name(hand.terms, number), squad.name, blocks, "Click for this man, twice for his squad.")
