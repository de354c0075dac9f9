"""The card at the right of the map during a brigade's activation."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.boards.hexes import DIRECTIONS, FACINGS
from game.engine.commands import Command
from game.rules.churubusco import assaults, briefing, chain, leaders, passage, placing, reach, rolls
from game.rules.churubusco.commands import GiveOrders, Move, RollOrders
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.state import Leader, Order, Spot, Status, Unit, enemy_of
from game.ui.blocks import Block, Buttons, Card, Divider, Words
from game.ui.brush import Action
from game.ui.churubusco import describing, manning, moving
from game.ui.churubusco.chart import Steps, Switches
from game.ui.churubusco.hand import FIRE, MOVE, ORDERS, ChurubuscoHand
from game.ui.churubusco.layout import Token
from game.ui.churubusco.standing_cards import standing_order, standing_orders
from game.ui.widgets import ASIDE, WARNING, Button, percent
from game.wording import counted, listed

if TYPE_CHECKING:
    from game.ui.churubusco.acting import Acting

_STEPS = ("Orders", "Guns", "Move", "Fire", "Shock", "Rally")
MEANINGS = {
    Order.ADVANCE: "Full speed. Move or fire; no shock.",
    Order.ATTACK: "Half speed. Move, fire and shock.",
}


def card(mode: "Acting") -> Card:
    hand, view = mode.hand, mode.view
    blocks: list[Block] = [Steps(_STEPS, mode.stage)]
    if len(hand.chosen) == 1:
        token = hand.chosen[0]
        blocks += describing.token_blocks(view, token)
        blocks += (
            _leader_notes(mode, view.leaders[token.id])
            if token.leader
            else _unit_buttons(mode, view.units[token.id])
        )
        return Card("Selection", describing.place_of(view, hand.layout.hex_of[token]), blocks)
    if hand.chosen:
        blocks += [*_selection_buttons(mode), Divider()]
    for brigade in view.acting:
        blocks += _brigade(mode, brigade)
    if mode.stage <= MOVE and not hand.chosen:
        blocks.append(_group_orders(mode))
    if not hand.chosen and len(mode.muskets if mode.stage == FIRE else mode.guns) > 1:
        blocks.append(standing_orders(hand, "combine"))
    title = "Selection" if hand.chosen else "Activation"
    return Card(
        title, counted(len(hand.chosen), "unit") if hand.chosen else view.terms.marker_name(view.drawn[-1]), blocks
    )


def _brigade(mode: "Acting", brigade: int) -> list[Block]:
    hand, view = mode.hand, mode.view
    order, tokens = view.brigades[brigade].order, hand.brigade_tokens(brigade)
    whole = Button(
        view.terms.brigades[brigade].title, partial(hand.select, tokens) if tokens else None, "Select all of it"
    )
    now = Button(order.title(), None, MEANINGS[order], chosen=True)
    orders = [
        now if each is order else _change(mode, brigade) for each in Order if each is order or mode.stage == ORDERS
    ]
    blocks: list[Block] = [Buttons([whole, *orders])]
    if view.brigades[brigade].ineffective:
        blocks.append(Words("Combat ineffective: +1 to its checks.", "CH-52", WARNING))
    if routed := [view.terms.label(unit.id) for unit in view.members(brigade) if unit.status is Status.ROUTED]:
        blocks.append(Words(f"In flight: {listed(routed)}.", "CH-50"))
    if brigade in view.halted:
        blocks.append(Words("It cannot move in this activation.", "CH-23", WARNING))
    explained_below = any(
        view.brigades[each].order is order for each in view.acting[view.acting.index(brigade) + 1 :]
    )
    return blocks if explained_below else [*blocks, Words(MEANINGS[order], "CH-21", ASIDE)]


def _change(mode: "Acting", brigade: int) -> Button:
    view, other = mode.view, mode.view.brigades[brigade].order.other
    if not briefing.why_not_give(view, brigade):
        return Button(other.title(), partial(mode.hand.command, GiveOrders(brigade, other)), MEANINGS[other])
    if why := briefing.why_not_roll(view, brigade):
        return Button(other.title(), None, str(why))
    check = rolls.orders(view, brigade)
    reasons = "".join(f"; {each.value:+} {each.reason}" for each in check.modifiers)
    mishap = percent(float(check.chance(rolls.OWN_WAY)))
    tip = f"Roll {check.table.needs(rolls.CHANGE)} or more{reasons}. {mishap} that he goes his own way (CH-23)"
    label = f"{other.title()}: {percent(float(check.chance(rolls.CHANGE)))}"
    return Button(label, partial(mode.hand.command, RollOrders(brigade)), tip)


def _group_orders(mode: "Acting") -> Buttons:
    hand, buttons = mode.hand, manning.buttons(mode.hand)
    if mode.guns:
        guns = [Token(gun.id) for gun in mode.guns]
        buttons.append(Button("Select the guns", partial(hand.select, guns), "All that can fire"))
    return Buttons(buttons)


def _leader_notes(mode: "Acting", leader: Leader) -> list[Block]:
    why = leaders.why_not_move(mode.view, leader)
    if why:
        return [Words.why_not(why, ASIDE)]
    hand, blocks = mode.hand, list[Block]([Words("The blue border is his range.", "CH-18", ASIDE)])
    if escort := placing.escort_of(mode.view, leader.id):
        sides, tip = (
            {"Auto": None} | {each.name: each for each in DIRECTIONS},
            "On which side of him they halt (CH-25)",
        )
        buttons = [
            Button(name, partial(hand.switch, "escort_at", side), tip, side is hand.escort_at)
            for name, side in sides.items()
        ]
        blocks.append(Buttons(buttons, mode.terms.label(escort.id)))
    return blocks


def _charges(mode: "Acting", unit: Unit) -> list[Block]:
    """A click on the enemy charges by the best way. These are for choosing another."""
    view, name, blocks = mode.view, mode.terms.place_name, list[Block]()
    for there in sorted({enemy.hex for enemy in view.present(enemy_of(mode.hand.side))}):
        places = {} if passage.why_not_charge(view, unit, there) else reach.reach(view, unit, there)
        moves = [reach.move_to(unit, places, spot, unit.facing, there) for spot in sorted(places)]
        buttons = [
            Button(name(move.path[-1].hex), partial(moving.give, mode.hand, move, [unit.id])) for move in moves
        ]
        blocks += [Buttons(buttons, f"Charge {name(there)} from", named=True)] if len(moves) > 1 else []
    return blocks


def _unit_buttons(mode: "Acting", unit: Unit) -> list[Block]:
    hand, view = mode.hand, mode.view
    if not view.is_acting(unit.id):
        waiting = chain.not_acting(view, unit.id)
        blocks: list[Block] = [Words.why_not(waiting, ASIDE)]
        if mode.terms.brigades[mode.terms.counters[unit.id].brigade].cavalry:
            blocks += [
                Words("To put it in the cup from next turn:", "CH-16", ASIDE),
                standing_orders(hand, "markers"),
            ]
        return blocks
    if mode.stage > MOVE:
        return _selection_buttons(mode)

    def action(command: Command) -> Action:
        return partial(moving.give, hand, command, [unit.id])

    facings, rows = reach.turns_on_the_spot(view, unit), []
    if facings:
        turns = {each: action(Move(unit.id, (), int(each))) if each in facings else None for each in FACINGS}
        rows.append(
            Buttons([Button(each.name, turn, chosen=each == unit.facing) for each, turn in turns.items()], "Face")
        )
    if why := passage.why_not_move(view, unit):
        return [*_selection_buttons(mode, rows), Words.why_not(why, ASIDE)]
    places, other = mode.places_of(unit), Spot(unit.hex, not unit.foot)
    if mode.terms.counters[unit.id].arm == "infantry" and any(spot.foot and spot != other for spot in places):
        rows.append(Buttons(_switch(hand, "below", "On top", "Below"), "At a wall"))
    climbs = []
    if other in places:
        climbs.append(
            Button(
                "Climb up" if unit.foot else "Climb down", action(reach.move_to(unit, places, other, unit.facing))
            )
        )
    key = "A red figure draws fire. The blue border is its brigadier's range."
    return [*_selection_buttons(mode, rows, climbs), *_charges(mode, unit), Words(key, style=ASIDE)]


def _selection_buttons(mode: "Acting", rows: Sequence[Buttons] = (), buttons: Sequence[Button] = ()) -> list[Block]:
    """The switches and buttons that any selection has, after those given."""
    hand, view, rows, buttons = mode.hand, mode.view, list(rows), list(buttons)
    if mode.stage <= MOVE and len(hand.units) > 1:
        rows.append(Buttons(_switch(hand, "column", "Line", "Column"), "Formation"))
    if mode.stage <= MOVE and any(not assaults.why_not_shock(view, unit) for unit in hand.units):
        rows.append(Buttons(_switch(hand, "fire_only", "Assault", "Only fire"), "At an enemy"))
    if sum(unit in mode.guns or unit in mode.muskets for unit in hand.units) > 1:
        rows.append(standing_order(hand, "combine"))
    numbers = [unit.id for unit in hand.units]
    if any(each[0] in numbers for each in (*hand.orders.errands, *hand.orders.aims_now(view).values())):
        buttons.append(hand.button("Cancel their orders", partial(Proposal.release, units=numbers)))
    return [*([Switches(rows)] if rows else []), Buttons(buttons)]


def _switch(hand: ChurubuscoHand, name: str, off: str, on: str) -> list[Button]:
    now = getattr(hand, name)
    return [
        Button(label, partial(hand.switch, name, value), chosen=now == value)
        for label, value in ((off, False), (on, True))
    ]
