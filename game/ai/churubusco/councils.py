"""The decisions above the level of a unit: orders, markers and who acts first."""

from game.ai.churubusco.outlook import Outlook
from game.ai.churubusco.reasons import Reasoned
from game.engine.commands import Done
from game.rules.churubusco import briefing, entries, rolls, victory
from game.rules.churubusco.commands import Activate, ChooseMarkers, Coordinate, GiveOrders, GoFirst, RollOrders
from game.rules.churubusco.state import MEXICANS, US, Order, Status, Unit

_ENGAGED = 2  # hexes from the enemy
_TO_ATTACK, _TO_ADVANCE = 0.45, 0.15  # the share of a brigade that is engaged
_HORSE_REACH = 4


def orders(outlook: Outlook) -> Reasoned:
    """Changes the orders of the next brigade that has the wrong ones."""
    state = outlook.state
    for brigade in (each.id for each in state.terms.brigades if each.side == outlook.side):
        if state.step == "orders" and brigade not in state.acting:
            continue
        wanted = _wanted(outlook, brigade)
        if wanted is not state.brigades[brigade].order:
            title = state.terms.brigades[brigade].title
            why = f"{title} is close to the enemy, and needs Attack orders to shock."
            if wanted is Order.ADVANCE:
                why = f"{title} has nothing to assault, and marches and rallies better under Advance orders."
            if not briefing.why_not_give(state, brigade):
                return Reasoned(GiveOrders(brigade, wanted), why)
            rolling = outlook.doctrine.rolls_for_orders or not state.brigades[brigade].in_command
            if state.step == "orders" and rolling and not briefing.why_not_roll(state, brigade):
                return Reasoned(RollOrders(brigade), why)
    return Reasoned(Done(), "No change of orders that is open now would help, so they stand.")


def _troops(outlook: Outlook, brigade: int) -> list[Unit]:
    return [unit for unit in outlook.state.troops_of(brigade) if unit.hex]


def engaged(outlook: Outlook, brigade: int) -> float:
    """The share of a brigade that is close to an enemy who is in its way."""
    troops = _troops(outlook, brigade)
    close = sum(
        unit.strength * (0.5 if unit.disordered else 1)
        for unit in troops
        if outlook.foes_within(unit.hex, _ENGAGED)
    )
    return close / max(1, sum(unit.strength for unit in troops))


def _wanted(outlook: Outlook, brigade: int) -> Order:
    state = outlook.state
    order = state.brigades[brigade].order
    if outlook.side == US:
        least = _TO_ADVANCE if order is Order.ATTACK else _TO_ATTACK
        return Order.ATTACK if engaged(outlook, brigade) >= least else Order.ADVANCE
    troops = _troops(outlook, brigade)
    if state.terms.brigades[brigade].cavalry:
        steady = [unit for unit in troops if not unit.disordered and not state.terms.counters[unit.id].escort]
        near = any(outlook.foes_within(unit.hex, _HORSE_REACH) for unit in steady)
        return Order.ATTACK if near else order
    return Order.ATTACK if _could_retake(outlook, troops) else Order.ADVANCE


def _could_retake(outlook: Outlook, troops: list[Unit]) -> bool:
    """Only the loss of every objective is worth the half of their movement that Attack orders cost the infantry."""
    return victory.all_held(outlook.state) and any(
        outlook.atlas.remoteness[unit.hex] <= _ENGAGED and not unit.disordered for unit in troops
    )


def markers(outlook: Outlook) -> Reasoned:
    """The cavalry has its turn to enter, and when it has more to do than the infantry would with a second."""
    state, terms = outlook.state, outlook.terms
    horse = foot = 0.0
    wanted = entries.horse_may_be_wanted(state)
    for brigade in (each for each in terms.brigades if each.side == MEXICANS):
        if brigade.cavalry and _at_the_door(outlook, brigade.id):
            return Reasoned(ChooseMarkers(cavalry=True), f"{brigade.title} may enter, and needs a marker to do so.")
        for unit in _troops(outlook, brigade.id):
            if not brigade.cavalry:
                foot += unit.strength * bool(outlook.foes_within(unit.hex, _ENGAGED))
            elif wanted and not terms.counters[unit.id].escort:
                horse += unit.strength * bool(outlook.foes_within(unit.hex, _HORSE_REACH + 2))
    if horse > outlook.doctrine.infantry_first * foot:
        where = "over the river" if state.crossed else "within a ride"
        return Reasoned(ChooseMarkers(cavalry=True), f"The enemy is {where}, and the cavalry has work to do.")
    return Reasoned(
        ChooseMarkers(cavalry=False), "The infantry needs a second activation more than the cavalry needs one."
    )


def _at_the_door(outlook: Outlook, brigade: int) -> bool:
    """Whether all of a brigade is off the map, and its entry is open."""
    state, entry = outlook.state, entries.entry_of(outlook.state, brigade)
    waiting = all(unit.status is Status.WAITING for unit in state.members(brigade))
    return waiting and entry is not None and not entries.why_closed(state, entry)


def first_division(outlook: Outlook) -> Reasoned:
    state = outlook.state
    divisions = state.divisions_in_cup()
    ready = {each: sum(_ready(outlook, b) for b in state.terms.divisions[each].brigades) for each in divisions}
    first = max(divisions, key=ready.__getitem__)
    return Reasoned(GoFirst(first), _why_first(f"{state.terms.divisions[first].name}'s division", ready[first]))


def first_brigade(outlook: Outlook) -> Reasoned:
    first = max(outlook.state.to_act, key=lambda brigade: _ready(outlook, brigade))
    return Reasoned(Activate(first), _why_first(outlook.terms.brigades[first].title, _ready(outlook, first)))


def _why_first(title: str, ready: float) -> str:
    if not ready:
        return f"{title} leads, since no other has steady men on the field either."
    return f"{title} has the most steady men near the enemy, so it goes first."


def _ready(outlook: Outlook, brigade: int) -> float:
    """How much a brigade could do at once."""
    troops = _troops(outlook, brigade)
    return sum(unit.strength / outlook.gap(unit.hex) ** 2 for unit in troops if not unit.disordered)


def coordination(outlook: Outlook) -> Reasoned:
    """Worth the roll if both brigades are in the fight."""
    state = outlook.state
    if not outlook.doctrine.concerts:
        return Reasoned(Done(), "Each brigade is left to fight its own battle.")
    if not all(engaged(outlook, brigade) for brigade in state.to_act):
        return Reasoned(Done(), "The brigades are not both in the fight, so acting as one would gain nothing.")
    safe = not rolls.coordination(state, state.drawn[-1]).chance(rolls.MUDDLE)
    if safe or all(state.brigades[each].order is Order.ATTACK for each in state.to_act):
        return Reasoned(Coordinate(), "Both brigades are in the fight, and acting as one lets them share assaults.")
    return Reasoned(Done(), "With a brigade under Advance orders, the roll is not worth the risk of a muddle.")
