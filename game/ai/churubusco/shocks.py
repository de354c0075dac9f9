"""What a shock is likely to bring, and which to declare."""

from collections.abc import Sequence
from itertools import combinations
from math import prod

from game.ai.churubusco.harm import mettle
from game.ai.churubusco.outlook import Outlook
from game.ai.churubusco.reasons import Reasoned
from game.boards.hexes import Hex, facings_towards
from game.engine.checks import total
from game.rules.churubusco import assaults, rolls, shock, stacking
from game.rules.churubusco.commands import Advance, Assault, DeclareShocks, ResolveShock
from game.rules.churubusco.state import US, Spot, State, Unit
from game.wording import listed

_MOST_ATTACKERS = 5  # of those in place, that are weighed


def worth(outlook: Outlook, state: State, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> float:
    """The gain to be expected. It allows for any one attacker's failing to close."""
    if not defenders:
        return 0.0
    balks = [mettle(state, unit).fails() for unit in attackers]
    value = -outlook.caution * sum(p * mettle(state, u).blow().cost for p, u in zip(balks, attackers, strict=True))
    everyone, nobody = prod(1 - each for each in balks), prod(balks)
    value += everyone * _closing(outlook, state, attackers, defenders)
    if len(attackers) > 1:
        likeliest = max(range(len(balks)), key=lambda at: (balks[at], attackers[at].strength))
        rest = [unit for at, unit in enumerate(attackers) if at != likeliest]
        value += (1 - everyone - nobody) * _closing(outlook, state, rest, defenders)
    return value


def _closing(outlook: Outlook, state: State, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> float:
    """From the defenders' check onwards."""
    foe = stacking.lead_of(state, defenders)
    nerve, prize = mettle(state, foe), outlook.prize(foe.hex)
    walled = foe.hex in state.terms.ground.walls
    flanked = any(not stacking.covers(state, foe, unit.hex) for unit in attackers)
    fails, blow = nerve.fails(flanked - walled), nerve.blow()
    standing = _clash(outlook, state, attackers, defenders)
    if foe.disordered:
        leaves = (blow.gone + blow.retreats * (not walled)) * (len(defenders) == 1)
        shaken = leaves * prize + (1 - leaves) * standing
    else:
        shaken = _clash(outlook, state, attackers, [unit._replace(disordered=True) for unit in defenders])
    return (1 - fails) * standing + fails * (outlook.weight(foe.hex) * blow.cost + shaken)


def _clash(outlook: Outlook, state: State, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> float:
    terms, there = state.terms, defenders[0].hex
    lead, foe = assaults.lead_attacker(state, there, attackers), stacking.lead_of(state, defenders)
    holds = there in terms.ground.walls and terms.options.wall_retreats == "all"
    modifier, value = total(assaults.check(state, attackers, defenders).modifiers), 0.0
    outcomes = [terms.shock.outcome(face + modifier) for face in rolls.FACES]
    for outcome in dict.fromkeys(outcomes):
        ours, theirs, _ = shock.LINES[outcome]
        gain = 0.0
        if ours:
            gain -= outlook.caution * mettle(state, lead).blow(ours.losses).cost
            others = (unit for unit in attackers if ours.everyone and unit is not lead)
            gain -= outlook.caution * sum(mettle(state, unit).blow().cost for unit in others)
        if theirs:
            shaken = theirs.shaken_first and not foe.disordered
            blow = mettle(state, foe._replace(disordered=True) if shaken else foe).blow(theirs.losses)
            leaves = blow.gone + blow.retreats * (there not in terms.ground.walls)
            gain += outlook.weight(there) * (blow.cost + shaken)
            gain += outlook.prize(there) * (1 if theirs.retreat and not holds else leaves)
        value += gain * outcomes.count(outcome) / len(outcomes)
    return value


def declare(outlook: Outlook) -> Reasoned:
    """The best shock first, then the best that the units left over can make."""
    state, chosen = outlook.state, list[Assault]()
    able: dict[Hex, list[Unit]] = {}
    for unit in state.acting_units():
        for there in assaults.targets(state, unit):
            able.setdefault(there, []).append(unit)
    options = [
        (_declared_worth(outlook, group, there), there, tuple(unit.id for unit in group))
        for there, units in able.items()
        for group in _groups(outlook, units)
    ]
    for value, there, attackers in sorted(options, reverse=True):
        if value > 0 and all(each.hex != there and set(each.attackers).isdisjoint(attackers) for each in chosen):
            chosen.append(Assault(there, attackers))
    places = listed(state.terms.place_name(each.hex) for each in chosen[:5])
    if not chosen:
        why = (
            "The cavalry that charged goes in alone."
            if state.charges
            else "No shock in reach is worth its likely cost."
        )
    elif len(chosen) == 1 and not state.troops_at(chosen[0].hex):
        why = f"The guns in {places} have no guard, and can be taken."
    else:
        why = f"The odds against {places} are good enough to go in with cold steel."
    return Reasoned(DeclareShocks(tuple(chosen)), why)


def next_shock(outlook: Outlook) -> Reasoned:
    waiting = outlook.state.shocks
    place = outlook.terms.place_name(waiting[0].hex)
    why = f"The shock on {place} was declared first, and goes in first."
    return Reasoned(
        ResolveShock(waiting[0].hex), why if waiting[1:] else f"The shock on {place} is the only one to fight."
    )


def _groups(outlook: Outlook, units: list[Unit]) -> list[tuple[Unit, ...]]:
    units = sorted(units, key=lambda unit: (unit.disordered, -unit.strength))[:_MOST_ATTACKERS]
    if not outlook.doctrine.concerts:
        return [tuple(units)]
    steady = sum(not unit.disordered for unit in units)
    if len(units) <= 2:
        return [group for size in (1, 2) for group in combinations(units, size)]
    return [tuple(units[:size]) for size in range(max(1, steady - 1), len(units) + 1)]


def _declared_worth(outlook: Outlook, attackers: Sequence[Unit], there: Hex) -> float:
    state, defenders = outlook.state, outlook.state.troops_at(there)
    if not defenders:
        return outlook.prize(there)
    value = worth(outlook, state, attackers, defenders) + outlook.doctrine.daring
    value -= sum(outlook.prize(u.hex) * 0.3 for u in attackers if u.hex in state.terms.board.objectives)
    foe = outlook.foes[there]
    faced = [unit for unit in attackers if stacking.covers(state, foe.lead, unit.hex)]
    if faced and foe.lead.id not in state.reacted:
        modifier = outlook.musketry(foe.lead, faced[0].hex, 1, prepared=not foe.lead.stirred) or 0
        value -= outlook.caution * mettle(state, faced[0]).shot(foe.strength, modifier)[0]
    return value


def advance(outlook: Outlook) -> Reasoned:
    """The steadiest attacker takes the hex, unless he would give up better ground."""
    state, there = outlook.state, outlook.state.shock.hex if outlook.state.shock else 0
    board, walls = state.terms.board, state.terms.ground.walls

    def gains(unit: Unit) -> bool:
        if unit.hex in board.objectives:
            return False
        if there in board.objectives or there in outlook.atlas.ramparts:
            return unit.hex not in walls or there in board.objectives or outlook.side == US
        return outlook.side == US and outlook.atlas.remoteness[there] <= outlook.atlas.remoteness[unit.hex]

    willing = [unit for unit in shock.attackers(state) if gains(unit)]
    unit = shock.bound_to_advance(state) or max(willing, key=lambda u: (not u.disordered, u.strength), default=None)
    place = state.terms.place_name(there)
    if unit is None:
        return Reasoned(Advance(()), f"The attackers already stand on better ground than {place}.")
    aspects, onward = outlook.aspects(Spot(there)), facings_towards(unit.hex, there)
    command = Advance((unit.id,), max(range(6), key=lambda facing: (aspects[facing], facing in onward)))
    if shock.bound_to_advance(state):
        return Reasoned(command, f"The rules oblige {state.terms.label(unit.id)} to follow up into {place}.")
    return Reasoned(
        command, f"The ground at {place} is worth having, and {state.terms.label(unit.id)} is fittest to hold it."
    )
