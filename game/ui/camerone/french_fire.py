"""French fire under the mouse: what a volley will cost and buy, shown before it is fired."""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from game.engine.commands import IllegalCommand
from game.rules.camerone import morale
from game.rules.camerone.commands import Fire, Source, Until
from game.rules.camerone.orders.french_fire import counted_range, purpose, standing_volleys
from game.rules.camerone.state import State
from game.rules.camerone.tables import BUNDLE, KILL
from game.rules.camerone.volley import Volley, can_fire, sections_that_bear
from game.rules.camerone.volley_odds import Forecast, forecast
from game.ui.blocks import Block, Buttons, Card, Divider, Factor, Odds, Row, Stepper, Words
from game.ui.camerone import describing
from game.ui.play.intent import Intent
from game.ui.play.marks import Bracket, LineOfFire, Mark, Pill, Target
from game.ui.theme import CARD, VERMILION
from game.ui.widgets import ASIDE, STRONG, WARNING, Button, percent
from game.wording import counted, listed

if TYPE_CHECKING:
    from game.ui.camerone.french_hand import FrenchHand

MOST_ROUNDS = 99
_SOME_ROUNDS = 6
_DEAR = 1 / 12  # of the cartridges left
_ALL_BUT_SURE = 0.99999  # every round might miss, though the sum of the chances may round to 1


@dataclass(frozen=True, slots=True)
class Aim:
    """When a volley ordered by a click stops: as `until` says, or sooner if `rounds` are spent."""

    until: Until = Until.BREAK
    rounds: int | None = None


def order_for(hand: "FrenchHand", target: str) -> Fire:
    """The selected men's sections fire; with none selected, the nearest that can.

    They keep back what their standing orders say, unless they have nothing else.
    """
    view = hand.view
    bearing = sections_that_bear(view, target)
    sections = [name for name in hand.sections if name in bearing] or hand.sections
    if not sections:
        manned = [name for name in view.terms.ground.sight[target] if view.french_in(name)]
        ranges = {name: counted_range(view, name, target) for name in bearing or manned}
        sections = [name for name in ranges if ranges[name] == min(ranges.values())]
    sources = tuple(Source(name, hand.orders.fire_order(name).keep) for name in sections)
    if not any(can_fire(view, source, target) for source in sources):
        sources = tuple(Source(name) for name in sections)
    until = purpose(view, target) if hand.aim.until is Until.BREAK else Until.CLEAR
    return Fire(target, sources, until, hand.aim.rounds)


def _planned(hand: "FrenchHand", order: Fire) -> Volley:
    """Raises IllegalCommand if a click should not fire it."""
    view, target = hand.view, order.target
    if not order.sources:
        raise IllegalCommand(f"No legionnaire can see {view.section(target)}.", "CA-7")
    if hand.aim == Aim() and view.force_in(target) and morale.counting(view) and order.until is Until.CLEAR:
        raise IllegalCommand("They are broken: they will fire once more, then go at the morale test.", "CA-26")
    return Volley(view, order)


def aimed(hand: "FrenchHand", target: str) -> bool:
    """Whether a click on a crowd would fire."""
    try:
        _planned(hand, order_for(hand, target))
    except IllegalCommand:
        return False
    return True


def volley(hand: "FrenchHand", target: str) -> Intent:
    view, tray = hand.view, hand.layout.trays[target]
    title, order = f"Fire on {view.section(target)}", order_for(hand, target)
    try:
        planned = _planned(hand, order)
    except IllegalCommand as refusal:
        card = describing.place_card(view, target)
        card = replace(card, blocks=[Words.why_not(refusal), *card.blocks])
        return Intent(partial(hand.say_why, refusal), card, beside=tray.rect)
    odds = forecast(planned)
    blocks = [_odds(view, target, odds), Divider(), *_cost(planned, odds), *_factors(planned)]
    blocks += describing.work_blocks(view, target) + describing.melee_blocks(view, target)[:2]
    blocks.append(Words("A man who is bundled is thrown back one section.", "CA-20", ASIDE))
    footer = "Click to fire." + (" The wheel changes the rounds." if order.rounds else "")
    card = Card(title, counted(view.mexicans_in(target), "man", "men"), blocks, footer)
    beside = tray.rect.unionall([hand.stations.bounds(source.section) for source in order.sources]).inflate(5, 5)
    ring = Target(tray.place, math.hypot(*tray.formation.size) / 2 + 0.6)
    return Intent(partial(hand.command, order), card, [*_lines(hand, order), ring], beside)


def _odds(view: State, target: str, odds: Forecast) -> Odds:
    if not (morale.counting(view) and view.force_in(target)):
        aside = "they test no morale now" if view.force_in(target) else "snipers never break"
        outcomes = [("None left there", odds.cleared), ("Some stay", 1 - odds.cleared)]
        return Odds(odds.cleared, "to clear them out", aside, outcomes)
    needed = morale.hits_to_break(view, target)
    aside = f"{counted(needed, 'more hit')} will do it" if needed else "they are broken already"
    outcomes = [
        ("Scattered for good", odds.removed),
        ("Driven back", odds.retreats),
        ("They stand", 1 - odds.breaks),
    ]
    return Odds(
        min(odds.breaks, _ALL_BUT_SURE if needed else 1),
        "that they break",
        aside,
        [(name, max(0.0, chance)) for name, chance in outcomes],
    )


def _cost(planned: Volley, odds: Forecast) -> list[Block]:
    state, order = planned.state, planned.order
    firing = list(dict.fromkeys(firer.man.section for firer in planned.firers))
    held = sum(man.rounds for section in firing for man in state.french_in(section) if man.armed)
    where = listed(str(state.section(section)) for section in firing)
    blocks: list[Block] = [
        Factor(
            f"{odds.rounds:.0f}", f"cartridges on average, and {odds.most_rounds} at most, of their {held}", "CA-13"
        ),
        Factor(str(len(planned.firers)), f"firing, from {where}", "CA-22"),
        Factor(f"{odds.hits:.1f}", "men hit, on average", "CA-21"),
    ]
    if keep := max((source.keep for source in order.sources if source.section != order.target), default=0):
        blocks.append(Factor(str(keep), "rounds a man are kept back"))
    return blocks


def _factors(planned: Volley) -> list[Block]:
    exposed = planned.marks[0].band.exposed
    blocks: list[Block] = []
    for check in dict.fromkeys(check for firer in planned.firers if (check := firer.check(exposed))):
        hits = [face for face in range(1, check.sides + 1) if check.outcome(face) in (BUNDLE, KILL)]
        does = ", ".join(f"{face} {check.outcome(face)}s" for face in hits)
        blocks.append(Factor(f"{hits[0]}+", f"{check.factors[0].reason}: {does}", check.rule))
        blocks += [
            Factor(f"{m.value:+}" if m.value else "", m.reason, m.rule) for m in check.factors[1:] + check.modifiers
        ]
    return blocks


def _lines(hand: "FrenchHand", order: Fire) -> list[Mark]:
    end = hand.layout.trays[order.target].place
    return [LineOfFire(hand.post(source.section, french=True), end) for source in order.sources]


def standing(hand: "FrenchHand") -> list[Fire]:
    """The volleys that the standing orders would fire now, whether or not the player has struck them out."""
    if hand.view.step != "fire_after_move":
        return []
    return [each.order for each in standing_volleys(hand.view, hand.orders)]


def ordered(hand: "FrenchHand") -> list[Fire]:
    return [order for order in standing(hand) if order.target not in hand.spared]


def _chance(order: Fire, odds: Forecast) -> str:
    return percent(min(_ALL_BUT_SURE, odds.breaks if order.until is Until.BREAK else odds.cleared))


def marks(hand: "FrenchHand") -> list[Mark]:
    """Brackets on all that the selected men could fire at; with none selected, the standing orders' volleys."""
    view, trays = hand.view, hand.layout.trays
    broken = [name for name in view.mexicans if view.force_in(name) and not morale.hits_to_break(view, name)]
    found: list[Mark] = [Pill(trays[name].caption, "broken", CARD) for name in broken]
    if hand.men:
        in_sight = [name for name in view.mexicans if set(hand.sections) & set(sections_that_bear(view, name))]
        return found + [Bracket(trays[name].rect) for name in in_sight if name not in broken]
    for order in ordered(hand):
        tray, chance = trays[order.target], _chance(order, forecast(Volley(view, order)))
        found += [*_lines(hand, order), Pill(tray.caption, chance, VERMILION)]
    return found


def standing_blocks(hand: "FrenchHand") -> list[Block]:
    if hand.view.step != "fire_after_move":
        return []
    planned = {order: forecast(Volley(hand.view, order)) for order in standing(hand)}
    if not planned:
        words = "The standing orders see nothing that they can break. Point at a crowd for the odds."
        return [Words(words, style=ASIDE), Divider()]
    blocks: list[Block] = []
    for order, odds in planned.items():
        end = "break" if order.until is Until.BREAK else "clear"
        words = f"{_chance(order, odds)} to {end}, about {counted(round(odds.rounds), 'round')}"
        title, ticked = hand.view.section(order.target).title, order.target not in hand.spared
        tip = "Click to fire this volley, or not. Its odds are reckoned as if it were fired first."
        blocks.append(Row(title, words, partial(hand.spare, order.target), tip, ticked))
    cost = round(sum(odds.rounds for order, odds in planned.items() if order.target not in hand.spared))
    left = hand.layout.field.rounds
    style = WARNING if cost > left / 4 else STRONG
    heading = Words(f"Ordered: about {min(cost, left)} of your {left} cartridges", style=style)
    if hand.spared & too_dear(hand):
        blocks.append(Words("Dear volleys at crowds outside wait for your tick.", style=ASIDE))
    return [heading, *blocks, Divider()]


def aim_blocks(hand: "FrenchHand") -> list[Block]:
    aim = hand.aim
    choices = [
        ("To break", Aim(), "A click on a crowd fires until it breaks"),
        ("To clear", Aim(Until.CLEAR), "A click on a crowd fires until none is left"),
        ("Rounds", Aim(Until.CLEAR, aim.rounds or _SOME_ROUNDS), "A click on a crowd fires so many rounds"),
    ]
    buttons = [
        Button(label, partial(hand.take_aim, choice), tip, choice == aim or bool(choice.rounds and aim.rounds))
        for label, choice, tip in choices
    ]
    blocks: list[Block] = [Buttons(buttons, "A click fires")]
    if aim.rounds:
        blocks.append(
            Stepper(
                "Rounds a volley", aim.rounds, MOST_ROUNDS, lambda n: hand.take_aim(replace(aim, rounds=n)), 1, 5
            )
        )
        early = aim.until is Until.BREAK
        other = replace(aim, until=Until.CLEAR if early else Until.BREAK)
        blocks.append(Row("Stop as soon as they break", "", partial(hand.take_aim, other), ticked=early))
    return blocks


def fire_standing(hand: "FrenchHand") -> list[str]:
    """A player who was shown the volleys gets those and no others, though men thrown back may make new targets.

    Returns any that he was shown, but for which the earlier ones left too few cartridges.
    """
    step = hand.view.turn, "fire_after_move"
    shown, fired = [order.target for order in ordered(hand)] if hand.asks() else [], []
    while hand.awaited(*step):
        order = next((order for order in ordered(hand) if order.target in shown or not hand.asks()), None)
        if order is None or not hand.command(order):
            break
        fired.append(order.target)
    return [target for target in shown if target not in fired and target in hand.view.mexicans]


def too_dear(hand: "FrenchHand") -> frozenset[str]:
    """Crowds outside that would cost a large share of the cartridges left. Their volleys wait to be ticked."""
    if hand.view.step != "fire_after_move" or not hand.asks():
        return frozenset()
    most = hand.layout.field.rounds * _DEAR
    volleys = standing_volleys(hand.view, hand.orders)
    return frozenset(v.order.target for v in volleys if v.cost > most and hand.view.section(v.order.target).outside)
