"""The exact chances of a shot or a shock, with the cohesion checks that belong to it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from game.boards.hexes import Hex
from game.engine.checks import Check, total
from game.rules.churubusco import assaults, results, retreats, rolls, shock, stacking
from game.rules.churubusco.state import NOWHERE, State, Unit
from game.rules.churubusco.terms import NO_EFFECT

BALKED, UNOPPOSED = "balked", "unopposed"
_SURE, _NEVER = Fraction(1), Fraction()


class FireOdds(NamedTuple):
    results: dict[str, Fraction]  # of the table
    hurt: Fraction  # a D or worse, whether from the table or from a failed check
    loss: Fraction  # of at least one SP or gun
    retreat: Fraction  # which a wall may excuse
    gone: Fraction  # routed or destroyed


class ShockOdds(NamedTuple):
    results: dict[str, Fraction]  # BALKED, UNOPPOSED and the lines of the table
    carried: Fraction  # that no troops are left in the hex, if those on a wall hold it when they may


class _Plight(NamedTuple):
    unit: Unit  # with no hex if it has routed or been destroyed
    retreats: bool = False


def fire_odds(state: State, check: Check, target: Unit, cause: Hex | None = None) -> FireOdds:
    """`cause` is the first firer's hex. Without it, the target is taken to have room to retreat."""
    table, hurt, loss, retreat, gone = check.odds(), _NEVER, _NEVER, _NEVER, _NEVER
    for outcome, chance in table.items():
        if outcome != NO_EFFECT:
            if results.calls_for_check(outcome):
                chance *= results.check_after(state, target, outcome).chance(rolls.FAILS)
            hurt += chance
            for struck, then in _struck(state, target, results.losses_of(outcome)):
                plight = _falling_back(state, struck, cause)
                loss += chance * then * (plight.unit.strength < target.strength)
                retreat += chance * then * plight.retreats
                gone += chance * then * (not plight.unit.hex)
    return FireOdds(table, hurt, loss, retreat, gone)


def hurt_chance(state: State, check: Check, target: Unit) -> float:
    """`FireOdds.hurt`, quickly."""
    added = total(check.modifiers)
    hurting = sum(hurting_faces(state, target, check.table.outcome(face + added)) for face in check.faces)
    return hurting / len(rolls.FACES) ** 2


def hurting_faces(state: State, target: Unit, outcome: str) -> int:
    """On how many faces of a second die a result of fire comes to a D or worse."""
    if results.calls_for_check(outcome):
        return rolls.failing_faces(state, target, results.figure_of(outcome))
    return 0 if outcome == NO_EFFECT else len(rolls.FACES)


def shock_odds(state: State, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> ShockOdds:
    """From after the defenders' fire. It leaves aside a leader's fall, and what a rout may do to neighbours."""
    found, carried = defaultdict[str, Fraction](Fraction), _NEVER
    passing = [assaults.attacker_check(state, unit).chance(rolls.PASSES) for unit in attackers]
    for closes in product((True, False), repeat=len(attackers)):
        chance = prod((each if yes else 1 - each for each, yes in zip(passing, closes, strict=True)), start=_SURE)
        pressing = [unit for unit, yes in zip(attackers, closes, strict=True) if yes]
        if chance and not pressing:
            found[BALKED] += chance
        elif chance:
            for standing, then in _standing(state, defenders, pressing):
                table = assaults.check(state, pressing, standing).odds() if standing else {UNOPPOSED: _SURE}
                for outcome, rolled in table.items():
                    found[outcome] += chance * then * rolled
                    carried += chance * then * rolled * _cleared(state, standing, outcome)
    return ShockOdds(dict(found), carried)


def _struck(state: State, unit: Unit, losses: int) -> list[tuple[_Plight, Fraction]]:
    """What losses and then a D may come to."""
    after = unit._replace(strength=max(0, unit.strength - losses), disordered=True)
    if not after.strength:
        return [(_Plight(after._replace(hex=NOWHERE)), _SURE)]
    if not unit.disordered:
        return [(_Plight(after), _SURE)]
    weaker = after._replace(strength=after.strength - 1)
    plights = {
        rolls.RETREAT: _Plight(after, retreats=True),
        rolls.LOSS: _Plight(weaker, retreats=True) if weaker.strength else _Plight(weaker._replace(hex=NOWHERE)),
        rolls.ROUT: _Plight(weaker._replace(hex=NOWHERE)),
    }
    return [(plights[outcome], chance) for outcome, chance in rolls.second_disorder(state, after).odds().items()]


def _falling_back(state: State, plight: _Plight, cause: Hex | None) -> _Plight:
    """What a retreat comes to for a unit that cannot make it (CH-49)."""
    unit = plight.unit
    if not plight.retreats or unit.hex in state.terms.ground.walls:
        return plight
    weaker = unit._replace(strength=unit.strength - 1)
    if retreats.is_fixed(state, unit):
        return _Plight(weaker if weaker.strength else weaker._replace(hex=NOWHERE))
    cornered = cause is not None and not retreats.way_back(state, unit, cause)
    return _Plight(weaker._replace(hex=NOWHERE)) if cornered else plight


def _stays(state: State, plight: _Plight) -> bool:
    return bool(plight.unit.hex) and (not plight.retreats or plight.unit.hex in state.terms.ground.walls)


def _standing(
    state: State, defenders: Sequence[Unit], attackers: Sequence[Unit]
) -> Iterator[tuple[list[Unit], Fraction]]:
    """Who may be left in the hex after the defenders' checks."""
    fates = []
    for unit in defenders:
        fails = assaults.defender_check(state, unit, attackers).chance(rolls.FAILS)
        fates.append([(_Plight(unit), 1 - fails), *((each, fails * p) for each, p in _struck(state, unit, 0))])
    for together in product(*fates):
        if chance := prod((each for _, each in together), start=_SURE):
            yield [plight.unit for plight, _ in together if _stays(state, plight)], chance


def _cleared(state: State, defenders: Sequence[Unit], outcome: str) -> Fraction:
    if not defenders:
        return _SURE
    fate, lead, chance = shock.LINES[outcome].defenders, stacking.lead_of(state, defenders), _SURE
    if fate is None or (len(defenders) > 1 and not fate.everyone):
        return _NEVER
    holds = lead.hex in state.terms.ground.walls and state.terms.options.wall_retreats == "all"
    for unit in defenders if holds or not fate.retreat else ():
        shaken = unit._replace(disordered=unit.disordered or fate.shaken_first)
        plights = _struck(state, shaken, fate.losses if unit is lead else 0)
        chance *= sum((each for plight, each in plights if not _stays(state, plight)), _NEVER)
    return chance
