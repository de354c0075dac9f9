"""How French moves are shown beforehand, and the warnings that go with them."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.commands import IllegalCommand
from game.rules.camerone import overrun
from game.rules.camerone.french_moves import may_be_carried, may_move
from game.rules.camerone.orders.french_moves import routes, send
from game.rules.camerone.orders.proposal import Proposal
from game.rules.camerone.state import MEXICANS, Phase, State
from game.ui.blocks import Block, Card, Divider, Words
from game.ui.brush import Point
from game.ui.camerone import describing, figures
from game.ui.camerone.stations import MAN
from game.ui.play.intent import Intent
from game.ui.play.marks import Ghost, Glow, Mark, Pill
from game.ui.theme import GOLD, VERMILION
from game.ui.widgets import ASIDE, WARNING
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.camerone.french_hand import FrenchHand

OUTSIDE = "This takes them outside the walls, where there is no cover."


def centre_of(hand: "FrenchHand", men: Sequence[int]) -> Point:
    places = [hand.layout.men[man].place for man in men]
    return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)


def next_sections(hand: "FrenchHand") -> list[str]:
    """Where some of the selected men could be at the end of this move."""
    view = hand.view
    able = [view.men[man] for man in hand.men if may_move(view, view.men[man]) or may_be_carried(view.men[man])]
    origins = dict.fromkeys(man.section for man in able if hand.moving)
    near = dict.fromkeys(to for origin in origins for to, way in routes(view, origin).items() if len(way) == 1)
    return [to for to in near if hand.propose(partial(send, men=hand.men, goal=to)).commands]


def _pill_place(hand: "FrenchHand", section: str) -> Point:
    """Just inside a neighbouring section, where the selected men would enter it."""
    middle = hand.stations.middles[section]
    ways = [way for way in hand.terms.ground.ways_at[section] if way.beyond(section) in hand.sections]
    if not ways or section in hand.layout.trays:
        return middle
    gap = hand.stations.gap(ways[0].id, section)
    share = min(1.0, 5.5 / max(0.1, math.dist(gap, middle)))
    return gap[0] + (middle[0] - gap[0]) * share, gap[1] + (middle[1] - gap[1]) * share


def pills(hand: "FrenchHand") -> dict[Point, FRect]:
    """Those that can be clicked, by their centres."""
    centres = [mark.centre for mark in hand.marks() if isinstance(mark, Pill) and mark.words == "Move"]
    return {centre: FRect(0, 0, 8, 3.6).move_to(center=centre) for centre in centres}


def on_pill(hand: "FrenchHand", section: str, place: Point) -> bool:
    """A pill can be clicked even where men stand under it."""
    pill = pills(hand).get(_pill_place(hand, section))
    return pill is not None and pill.collidepoint(place)


def marks(hand: "FrenchHand") -> list[Mark]:
    view, found = hand.view, list[Mark]()
    for errand in hand.orders.errands:
        first = view.men[errand.men[0]] if errand.men else None
        if first and first.mobile and (route := routes(view, first.section).get(errand.goal)):
            start, end = hand.layout.men[first.id].place, hand.stations.middles[errand.goal]
            found += hand.arrows(start, first.section, route, 0, end)
    for section in hand.next_sections():
        found.append(hand.zone(section, Glow.LEGAL))
        if not view.holds(MEXICANS, section):
            found.append(Pill(_pill_place(hand, section), "Move"))
    return found + [hand.zone(section, Glow.CHOSEN) for section in hand.sections]


def march(hand: "FrenchHand", goal: str) -> Intent:
    view, place = hand.view, hand.stations.bounds(goal)
    if not hand.moving:
        why = IllegalCommand("Men move only in the French move and the French reserve.", "CA-12")
        return hand.refusal(view.section(goal).title, why, place)
    proposal = hand.propose(partial(send, men=hand.men, goal=goal))
    after, action = proposal.state, partial(hand.carry_out, proposal)
    refusal = [Words.why_not(proposal.refusal)] if proposal.refusal else []
    if not hand.does_something(proposal):
        return Intent(action, Card(view.section(goal).title, "", refusal) if refusal else None, beside=place)
    end, turns, found = hand.stations.middles[goal], 1, list[Mark]([hand.zone(goal, Glow.POINTED)])
    for origin in (section for section in hand.sections if section != goal):
        route = routes(view, origin).get(goal, ())
        start = centre_of(hand, [man for man in hand.men if view.men[man].section == origin])
        found += hand.arrows(start, origin, route, 1, end)
        turns, place = max(turns, len(route)), place.union(hand.stations.bounds(origin))
    charge = view.holds(MEXICANS, goal)
    found.append(Ghost(end, lambda scale: figures.legionnaire(round(MAN * scale), 270)))
    found.append(Pill((end[0], end[1] + 4.2), counted(turns, "move"), VERMILION if charge else GOLD))
    blocks: list[Block] = describing.told(view, proposal.commands)
    if going_out(hand, proposal):
        blocks.insert(0, Words(OUTSIDE, "CA-8", WARNING))
    if stay := sum(view.men[man].section == after.men[man].section != goal for man in hand.men):
        blocks += [Words(f"{counted(stay, 'man', 'men')} will not go now.", style=WARNING), *refusal]
    if view.phase is Phase.FRENCH_MOVE and overrun.is_overrun(after, goal):
        blocks.append(Words("So few will be overrun as the Mexicans move.", "CA-15", WARNING))
    if turns > 1:
        blocks.append(
            Words(
                "They go one section further as you end each later reserve move, until they meet the enemy.",
                "CA-15",
                ASIDE,
            )
        )
    if view.phase is Phase.FRENCH_MOVE and after.early_squads != view.early_squads:
        blocks.append(Words("A squad that moves now cannot move in the reserve.", "CA-12", ASIDE))
    blocks += describing.melee_blocks(after, goal) or [Divider(), *describing.sight_blocks(view, goal)]
    title = f"{'Charge' if charge else 'To'} {view.section(goal)}"
    return Intent(action, Card(title, counted(turns, "move"), blocks, "Click to go."), found, place)


def going_out(hand: "FrenchHand", proposal: Proposal) -> int:
    """How many men it would send out of the hacienda, now or by a later move."""
    view, after = hand.view, proposal.state
    ends = {man.id: man.section for man in after.men if man.section}
    ends |= {
        man: each.goal for each in proposal.orders.errands if each not in hand.orders.errands for man in each.men
    }
    return sum(
        view.section(end).outside and not view.section(view.men[man].section).outside for man, end in ends.items()
    )


def reproach_tally(state: State) -> str:
    count, limit = len(state.wronged), state.terms.scenario.victory.tarnished_at
    cost = "loses the battle" if state.terms.options.gallantry == "strict" else "tarnishes a victory"
    if state.won_with is not None:
        cost = "tarnishes a major victory, though the one already won stands"
    return f"The Legion has {counted(count, 'reproach', 'reproaches')}, and reaching {limit} {cost} (CA-39)."
