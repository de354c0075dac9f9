"""The card at the right of the map during a brigade's activation."""

from functools import partial
from typing import TYPE_CHECKING

from game.boards.hexes import FACINGS
from game.engine.commands import Command
from game.engine.wording import counted, listed
from game.rules.churubusco import assaults, briefing, passage, reach, rolls
from game.rules.churubusco.commands import GiveOrders, Move, RollOrders
from game.rules.churubusco.orders import formations
from game.rules.churubusco.orders.proposal import Proposal
from game.rules.churubusco.state import Order, Spot, Unit
from game.ui.blocks import Block, Buttons, Card, Divider, Words
from game.ui.churubusco import describing, moving
from game.ui.churubusco.chart import Steps
from game.ui.churubusco.hand import GUNS, MOVE, ORDERS, ChurubuscoHand
from game.ui.churubusco.layout import Token
from game.ui.widgets import ASIDE, WARNING, Button, percent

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
        blocks += [] if token.leader else _unit_buttons(mode, view.units[token.id])
        return Card(
            "Selection", describing.place_of(view, hand.layout.hex_of[token]), blocks + _selection_buttons(mode)
        )
    if hand.chosen:
        blocks += [
            Words(f"{listed(view.terms.label(unit.id) for unit in hand.units)}."),
            *_selection_buttons(mode),
            Divider(),
        ]
    for brigade in view.acting:
        blocks += _brigade(mode, brigade)
    if mode.stage <= MOVE and not hand.chosen:
        blocks.append(_group_orders(mode))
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
    blocks: list[Block] = [Buttons([whole, now, *([_change(mode, brigade)] if mode.stage == ORDERS else [])])]
    if view.brigades[brigade].ineffective:
        blocks.append(Words("Combat ineffective: +1 to its checks.", "CH-52", WARNING))
    if brigade in view.halted:
        blocks.append(Words("It cannot move in this activation.", "CH-23", WARNING))
    return blocks + ([Words(MEANINGS[order], "CH-21", ASIDE)] if brigade == view.acting[-1] else [])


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
    hand, view, board = mode.hand, mode.view, mode.terms.board
    ours = [work for work in board.works.values() if any(view.holder(here) == hand.side for here in work.walls)]
    posts = {"Man the walls": [here for work in ours for here in work.walls]}
    posts["Hold the bridge"] = [here for here in board.objectives if ours]
    buttons = [
        Button(label, partial(moving.send, hand, errands), "The nearest free infantry fills each empty hex")
        for label, hexes in posts.items()
        if (errands := formations.man(view, hand.orders, hexes))
    ]
    if mode.guns and mode.stage <= GUNS:
        buttons.append(
            Button("Guns", partial(hand.select, [Token(gun.id) for gun in mode.guns]), "Select all that can fire")
        )
    return Buttons(buttons)


def _unit_buttons(mode: "Acting", unit: Unit) -> list[Block]:
    hand, view = mode.hand, mode.view
    if mode.stage > MOVE or not view.is_acting(unit.id):
        return []

    def button(label: str, command: Command) -> Button:
        return Button(label, partial(moving.give, hand, command, [unit.id]))

    facings = reach.turns_on_the_spot(view, unit)
    turns = [button(FACINGS[facing].name, Move(unit.id, (), facing)) for facing in facings]
    blocks: list[Block] = [Buttons(turns, "Face")] if turns else []
    if why := passage.why_not_move(view, unit):
        return [*blocks, Words(why.reason, why.rule, ASIDE)]
    places, other = reach.reach(view, unit), Spot(unit.hex, not unit.foot)
    levels = (
        [button("Climb up" if unit.foot else "Climb down", reach.move_to(unit, places, other, unit.facing))]
        if other in places
        else []
    )
    if (
        any(spot.foot and spot.hex != unit.hex for spot in places)
        and view.terms.counters[unit.id].arm == "infantry"
    ):
        levels += _switch(hand, "below", "On top", "Below")
    return blocks + ([Buttons(levels, "Walls")] if levels else [])


def _selection_buttons(mode: "Acting") -> list[Block]:
    hand, view, blocks = mode.hand, mode.view, list[Block]()
    if mode.stage <= MOVE and len(hand.units) > 1:
        blocks.append(Buttons(_switch(hand, "column", "Line", "Column"), "Formation"))
    if mode.stage <= MOVE and any(not assaults.why_not_shock(view, unit) for unit in hand.units):
        blocks.append(Buttons(_switch(hand, "fire_only", "Assault", "Only fire"), "At an enemy"))
    numbers = [unit.id for unit in hand.units]
    if any(each[0] in numbers for each in (*hand.orders.errands, *hand.orders.aims_now(view).values())):
        blocks.append(Buttons([hand.button("Cancel their orders", partial(Proposal.release, units=numbers))]))
    return blocks


def _switch(hand: ChurubuscoHand, name: str, off: str, on: str) -> list[Button]:
    now = getattr(hand, name)
    return [
        Button(label, partial(hand.switch, name, value), chosen=now == value)
        for label, value in ((off, False), (on, True))
    ]
