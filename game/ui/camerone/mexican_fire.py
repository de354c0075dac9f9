"""Mexican fire under the mouse: a plan that one click accepts, and that can be changed section by section."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.commands import Done, IllegalCommand
from game.rules.camerone.commands import Shoot
from game.rules.camerone.mexican_fire import Salvo, aim, dice_for, firing_men, salvos
from game.rules.camerone.orders.mexican_fire import fire_plan
from game.rules.camerone.orders.standing import Orders
from game.ui.blocks import Block, Buttons, Card, Divider, Factor, Odds, Row, Words
from game.ui.camerone.stations import MAN
from game.ui.play import habits
from game.ui.play.intent import Intent
from game.ui.play.marks import LineOfFire, Mark, Pill, Target
from game.ui.theme import VERMILION
from game.ui.widgets import ASIDE, STRONG, Button, percent
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.camerone.mexican_hand import MexicanHand

Firers = tuple[str, bool]  # a section, and whether it is its snipers who are meant
Targets = dict[Firers, str | None]  # the player's changes to the plan; None holds fire


def _firers(salvo: Salvo) -> Firers:
    return salvo.order.section, salvo.order.snipers


def plan(hand: "MexicanHand") -> list[Salvo]:
    """The standing order's choices, except where the player has made his own and it can still be carried out."""
    chosen = {_firers(salvo): salvo for salvo in fire_plan(hand.view, hand.orders)}
    chosen |= {_firers(s): s for s in salvos(hand.view) if hand.targets.get(_firers(s)) == s.order.target}
    return [salvo for firers, salvo in chosen.items() if hand.targets.get(firers, "") is not None]


def fire_all(hand: "MexicanHand") -> None:
    step = hand.view.turn, hand.view.step
    while hand.awaited(*step):
        planned = plan(hand)
        if not hand.command(planned[0].order if planned else Done()):
            break


def _set(hand: "MexicanHand", changes: Targets, *, keep: bool = True) -> None:
    hand.targets = hand.targets | changes
    hand.select(hand.chosen if keep else ())


def _line(hand: "MexicanHand", salvo: Salvo) -> LineOfFire:
    return LineOfFire(hand.post(salvo.order.section, french=False), hand.post(salvo.order.target, french=True))


def marks(hand: "MexicanHand") -> list[Mark]:
    planned = plan(hand)
    found: list[Mark] = [_line(hand, salvo) for salvo in planned]
    if hand.section:
        targets = dict.fromkeys(s.order.target for s in salvos(hand.view) if s.order.section == hand.section)
        return found + [Target(hand.post(target, french=True), MAN * 2.6) for target in targets]
    for target in dict.fromkeys(salvo.order.target for salvo in planned):
        dice = sum(salvo.dice for salvo in planned if salvo.order.target == target)
        found.append(Pill(hand.post(target, french=True), counted(dice, "die", "dice"), VERMILION))
    return found


def retarget(hand: "MexicanHand", target: str) -> Intent:
    view, section, beside = hand.view, hand.section or "", hand.stations.bounds(target)
    title = f"Fire on {view.section(target)}"
    able = [salvo for salvo in salvos(view) if (salvo.order.section, salvo.order.target) == (section, target)]
    try:
        salvo = able[0] if able else aim(view, Shoot(section, target, not view.force_in(section)))
    except IllegalCommand as refusal:
        return hand.refusal(title, refusal, beside)
    foot, cavalry = firing_men(view, section, target)
    who = "one for each sniper" if salvo.order.snipers else f"from {foot} foot and {cavalry} cavalry"
    blocks = [
        Odds(salvo.chance_of_a_hit, "of a hit or more", f"{salvo.expected_hits:.1f} on average"),
        Factor(str(salvo.dice), f"dice, {who}", "CA-23"),
        *(
            Factor(f"{salvo.check.table.bands[0][0]}+", f"to hit men {m.reason}", m.rule)
            for m in salvo.check.factors
        ),
    ]
    action = partial(_set, hand, {_firers(salvo): target}, keep=False)
    return Intent(action, Card(title, "", blocks, "Click to make this their target."), [_line(hand, salvo)], beside)


def card(hand: "MexicanHand") -> Card:
    view, planned = hand.view, {_firers(salvo): salvo for salvo in plan(hand)}
    blocks: list[Block] = []
    for firers in map(_firers, fire_plan(view, Orders())):
        blocks.append(_firers_row(hand, firers, planned.get(firers)))
        if firers[0] == hand.section:
            blocks.append(_target_buttons(hand, firers, planned.get(firers)))
    blocks += _silent_rows(hand)
    hits = sum(salvo.expected_hits for salvo in planned.values())
    summary = Words(f"{hits:.1f} hits are to be expected", "CA-23", STRONG)
    blocks += [Divider(), summary] if blocks else [Words("Nobody has a shot.", style=ASIDE)]
    if view.lurking:
        stances = [
            habits.choice(hand, "snipers_hold", False, "Open fire", "The French will learn of them"),
            habits.choice(hand, "snipers_hold", True, "Stay hidden", "Until you say otherwise"),
        ]
        blocks.append(Buttons(stances, "The snipers"))
    return Card("Your fire", "click a line to change it", blocks)


def _firers_row(hand: "MexicanHand", firers: Firers, planned: Salvo | None) -> Row:
    (section, snipers), view, words = firers, hand.view, "hold"
    if planned:
        words = f"{view.section(planned.order.target).title}: {percent(planned.chance_of_a_hit)} to hit"
    name = "Snipers" if snipers else view.section(section).title
    return Row(name, words, partial(hand.select, [section]), "Choose their target")


def _target_buttons(hand: "MexicanHand", firers: Firers, planned: Salvo | None) -> Buttons:
    buttons = []
    for salvo in (salvo for salvo in salvos(hand.view) if _firers(salvo) == firers):
        choose = partial(_set, hand, {firers: salvo.order.target})
        buttons.append(Button(hand.view.section(salvo.order.target).title, choose, _odds(salvo), salvo == planned))
    return Buttons([*buttons, Button("Hold", partial(_set, hand, {firers: None}), "", planned is None)])


def _silent_rows(hand: "MexicanHand") -> list[Row]:
    """Each crowd that has no shot, and why."""
    view, rows = hand.view, []
    firing = {*(salvo.order.section for salvo in salvos(view)), *view.volleys}
    tip = "Men who are crossing, lifting, pulling or working, or were thrown back this turn, cannot fire (CA-23)."
    for name in (name for name in hand.terms.sections if view.force_in(name) and name not in firing):
        why = "no Frenchman in sight" if dice_for(view, name, False) else "too few are free to fire"
        rows.append(Row(view.section(name).title, why, tip=tip))
    return rows


def _odds(salvo: Salvo) -> str:
    return f"{counted(salvo.dice, 'die', 'dice')}: {percent(salvo.chance_of_a_hit)} of a hit or more"
