"""How Mexican moves and assaults are shown beforehand."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.rules.camerone.commands import Advance
from game.rules.camerone.ground import Role
from game.rules.camerone.orders import mexican_moves as orders
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.scene import Crowd
from game.rules.camerone.state import FRENCH, Arm
from game.rules.camerone.volley import sections_that_bear
from game.ui.blocks import Block, Card, Divider, Words
from game.ui.camerone import describing
from game.ui.camerone.pieces import tray_sprite
from game.ui.play.intent import Intent
from game.ui.play.marks import Ghost, Glow, Mark, Pill
from game.ui.theme import GOLD, VERMILION
from game.ui.widgets import ASIDE, WARNING
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.camerone.mexican_hand import MexicanHand


def _go(hand: "MexicanHand", goal: str, proposal: Proposal) -> None:
    """When all go, their old orders lapse, and forcing a way in becomes a standing assault."""
    origin = hand.section or ""
    everyone = hand.troops == orders.free_troops(hand.view, origin)
    if everyone and orders.is_assault(hand.view, origin, goal):
        orders.assault(proposal, origin, goal)
        return
    if everyone:
        orders.halt(proposal, origin, works_too=False)
    orders.send(proposal, origin, goal, hand.troops, hand.stance)
    if not proposal.commands:
        proposal.orders = hand.orders


def idle(hand: "MexicanHand") -> bool:
    """Whether the standing orders would leave men doing nothing where there is no enemy."""
    after = hand.propose(orders.carry_on)
    busy = {each.section for each in after.orders.assaults} | {each.section for each in after.orders.columns}
    return any(
        orders.free_troops(hand.view, name)
        and orders.free_troops(after.state, name)
        and name not in busy
        and not after.state.holds(FRENCH, name)
        for name in hand.view.mexicans
    )


def marks(hand: "MexicanHand") -> list[Mark]:
    view, found = hand.view, list[Mark]()
    marches = dict.fromkeys((column.section, column.goal) for column in hand.orders.columns)
    assaults = [(assault.section, assault.target) for assault in hand.orders.assaults]
    for origin, goal in (*marches, *assaults):
        if origin in hand.layout.trays and (route := orders.routes(view, origin).get(goal)):
            arrows = hand.arrows(hand.post(origin, french=False), origin, route, 0, hand.stations.middles[goal])
            found += [replace(arrow, colour=VERMILION if (origin, goal) in assaults else GOLD) for arrow in arrows]
    if hand.section is None:
        return found
    reach = 2 if set(hand.troops) == {Arm.MOUNTED} else 1
    for goal, route in orders.routes(view, hand.section).items():
        if hand.troops and 0 < len(route) <= reach:
            after = hand.propose(partial(_go, hand, goal)).state
            if after.mexicans_in(goal) > view.mexicans_in(goal):
                found.append(hand.zone(goal, Glow.LEGAL))
    return [*found, hand.zone(hand.section, Glow.CHOSEN)]


def march(hand: "MexicanHand", goal: str) -> Intent:
    view, origin = hand.view, hand.section or ""
    proposal = hand.propose(partial(_go, hand, goal))
    after, action, place = proposal.state, partial(hand.carry_out, proposal), hand.stations.bounds(goal)
    refusal = [Words.why_not(proposal.refusal)] if proposal.refusal else []
    if not hand.does_something(proposal):
        return Intent(action, Card(view.section(goal).title, "", refusal), beside=place)
    route = orders.routes(view, origin).get(goal, ())
    rode_on = any(isinstance(each, Advance) and each.section != origin for each in proposal.commands)
    now, assault = 1 + rode_on, orders.is_assault(view, origin, goal)
    arrived = after.mexicans_in(goal) - view.mexicans_in(goal)
    counts = [hand.troops.get(arm, 0) for arm in (Arm.MOUNTED, Arm.FOOT, Arm.DISMOUNTED, Arm.SNIPER)]
    tray = hand.stations.tray(goal, Crowd(counts[0], counts[1], counts[2], counts[3], 0, 0, 0, ""))
    pill = f"{arrived} get in" if assault else "this move" if len(route) <= now else f"{len(route)} sections"
    found: list[Mark] = [
        hand.zone(goal, Glow.POINTED),
        Ghost(tray.place, partial(tray_sprite, tray.formation)),
        *hand.arrows(hand.post(origin, french=False), origin, route, now, tray.place),
        Pill((tray.place[0], tray.rect.bottom + 1.5), pill, VERMILION if assault else GOLD),
    ]
    blocks: list[Block] = describing.told(view, proposal.commands) or [*refusal]
    if any(each.section == origin for each in proposal.orders.assaults) and assault:
        blocks.append(Words("The assault is renewed every turn until you halt it.", style=ASIDE))
    elif any(column.goal == goal for column in proposal.orders.columns):
        blocks.append(Words("They march on by themselves in later turns.", "CA-15", ASIDE))
    if assault and (bearing := sections_that_bear(after, goal)):
        rounds = sum(man.rounds for name in bearing for man in after.french_in(name) if man.armed)
        words = (
            f"The French fire first, and {rounds} cartridges bear on it. To break the assault will cost them some."
        )
        blocks.append(Words(words, "CA-13", WARNING))
    blocks += describing.melee_blocks(after, goal)
    if not view.holds(FRENCH, goal) and view.section(goal).role is not Role.APPROACH:
        blocks += [Divider(), *describing.sight_blocks(view, goal)]
    title = f"{'Assault' if assault else 'To'} {view.section(goal)}"
    card = Card(title, counted(sum(counts), "man", "men"), blocks, "Click to go.")
    return Intent(action, card, found, place.union(hand.layout.trays[origin].rect))
