"""French standing fire orders."""

from dataclasses import dataclass

from game.rules.camerone import morale
from game.rules.camerone.commands import Fire, Source, Until
from game.rules.camerone.cover import covers
from game.rules.camerone.ground import Range
from game.rules.camerone.orders.standing import Discipline, Orders, Prompts
from game.rules.camerone.sequence import FIRE_STOPS
from game.rules.camerone.state import State
from game.rules.camerone.volley import Volley, can_fire, sections_that_bear
from game.rules.camerone.volley_odds import likely_cost

_REACH = {
    Discipline.ANY_RANGE: Range.LONG,
    Discipline.SHORT_RANGE: Range.SHORT,
    Discipline.OWN_SECTION: Range.CLOSE,
}


@dataclass(frozen=True, slots=True)
class Target:
    order: Fire
    range: int
    cost: float


def counted_range(state: State, section: str, target: str) -> int:
    """The range to the first man who would be hit, one longer if he is in cover."""
    exposed = any(band.exposed for band in state.bands(target))
    return state.terms.ground.sight[section][target].range + (not exposed and covers(state, target, section))


def purpose(state: State, target: str) -> Until:
    """To break them where that can still be done; otherwise to leave none."""
    breakable = morale.counting(state) and state.force_in(target) and morale.hits_to_break(state, target)
    return Until.BREAK if breakable else Until.CLEAR


def standing_volleys(state: State, orders: Orders) -> list[Target]:
    """What the standing orders would fire at as things stand: the nearest target first, then the smallest.

    Each draws on the nearest sections that have the rounds for it; a target too dear for them all is skipped.
    """
    found = []
    for target in state.terms.sections:
        if target not in state.mexicans or (state.force_in(target) and purpose(state, target) is Until.CLEAR):
            continue
        ranges = {}
        for section in sections_that_bear(state, target):
            standing, distance = orders.fire_order(section), counted_range(state, section, target)
            source = Source(section, standing.keep)
            if distance <= _REACH.get(standing.discipline, -1) and can_fire(state, source, target):
                ranges[source] = distance
        for reach in sorted(set(ranges.values())):
            order = Fire(
                target, tuple(source for source in ranges if ranges[source] <= reach), purpose(state, target)
            )
            if (cost := likely_cost(Volley(state, order))) is not None:
                found.append(Target(order, reach, cost))
                break
    return sorted(found, key=lambda each: (each.range, state.mexicans_in(each.order.target)))


def next_volley(state: State, orders: Orders) -> Fire | None:
    """Ask again after each: men thrown back by one volley change what the next is worth."""
    volleys = standing_volleys(state, orders) if state.step == "fire_after_move" else []
    return volleys[0].order if volleys else None


def wants_prompt(state: State, orders: Orders) -> bool:
    """Whether the player is to be asked at this step, or the standing orders answer for him."""
    prompts = orders.fire_prompts(state.terms)
    if state.step not in FIRE_STOPS or prompts is Prompts.EVERY_STEP:
        return True
    return prompts is Prompts.AFTER_MOVE and state.step == "fire_after_move"
