"""The four steps in which shots are fired: guns, small arms, return fire and reaction (CH-33, CH-38)."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from game.boards.hexes import Hex, distance, in_arc, within
from game.caching import kept
from game.engine.commands import Done, IllegalCommand, require
from game.engine.steps import Step
from game.engine.umpire import Umpire
from game.rules.churubusco import results, rolls, shots, stacking
from game.rules.churubusco.commands import Fire
from game.rules.churubusco.shots import Occasion
from game.rules.churubusco.state import Reaction, Shot, Sighting, State, Unit, enemy_of
from game.rules.churubusco.terms import Terms
from game.wording import listed

_OCCASIONS = {"return_fire": Occasion.RETURN, "reaction_fire": Occasion.REACTION}
_WORDS = {"D": "disorder", "1D": "1 lost, and disorder", "2D": "2 lost, and disorder", "no effect": "no effect"}


def occasion_of(state: State) -> Occasion:
    return _OCCASIONS.get(state.step, Occasion.OWN)


def firing_side(state: State) -> str:
    return state.active_side if occasion_of(state) is Occasion.OWN else enemy_of(state.active_side)


def able(state: State) -> list[Unit]:
    """The units that have a shot left in the step in hand, whether or not they have a target."""
    return list(_able(state))


def _able(state: State) -> Iterator[Unit]:
    occasion = occasion_of(state)
    spent = shots.spent_on(state, occasion)
    return (
        unit for unit in _called(state) if unit.id not in spent and not shots.why_not_fire(state, unit, occasion)
    )


def _called(state: State) -> list[Unit]:
    """Those whose step it is (CH-17, CH-38)."""
    if occasion_of(state) is Occasion.OWN:
        guns = state.step == "gun_fire"
        return [unit for unit in state.acting_units() if (unit.id in state.terms.guns) == guns]
    side, hexes = (
        firing_side(state),
        state.reaction.hexes if state.reaction else (state.units[state.shots[0].target].hex,),
    )
    return [unit for here in hexes if state.holder(here) == side for unit in state.at(here)]


def firers(state: State) -> list[str]:
    return [firing_side(state)] if any(any(targets(state, unit)) for unit in _able(state)) else []


def reacting_hex(state: State) -> Hex | None:
    """The hex whose turn it is to react: the lowest number goes first (CH-38)."""
    return next((unit.hex for unit in _able(state) if any(targets(state, unit))), None)


def open_shots(state: State, among: Iterable[Unit] | None = None, nearest: int | None = None) -> list[Shot]:
    """Every shot that could be fired now, or by some of those who are able."""
    by_target: dict[int, list[Unit]] = {}
    for unit in sorted(able(state) if among is None else among):
        for target in targets(state, unit, nearest):
            by_target.setdefault(target.id, []).append(unit)
    occasion, first = occasion_of(state), reacting_hex(state) if state.reaction else None
    return [
        Shot(tuple([unit.id for unit in group]), target)
        for target, units in sorted(by_target.items())
        for group in shots.groupings(state, units, occasion)
        if first is None or any(unit.hex == first for unit in group)
    ]


def why_not(state: State, shot: Shot) -> IllegalCommand | None:
    """Why a shot cannot be fired in the step in hand."""
    occasion, target = occasion_of(state), state.units[shot.target]
    units = [state.units[number] for number in shot.firers]
    if state.holder(target.hex) != enemy_of(firing_side(state)):
        return IllegalCommand("There is no such enemy on the map.", "CH-32")
    for unit in units:
        refusal = shots.why_not_fire(state, unit, occasion)
        if refusal := refusal or shots.why_not_hit(state, _laid(state, unit, target.hex), target.spot):
            return refusal
        if unit not in _called(state):
            rule = "CH-17" if occasion is Occasion.OWN else "CH-38"
            return IllegalCommand(f"{state.terms.label(unit.id)} does not fire in this step.", rule)
        if not _may_choose(state, unit, target):
            if occasion is Occasion.OWN:
                return IllegalCommand(
                    "Fire falls on the lead unit of a hex, while its troops can be seen.", "CH-33"
                )
            return IllegalCommand("That is not the unit which has drawn this fire.", "CH-38")
    if state.reaction and all(unit.hex != reacting_hex(state) for unit in units):
        return IllegalCommand("Hexes react in the order of their numbers.", "CH-38")
    return shots.why_not_combine(state, units, occasion)


def _may_choose(state: State, unit: Unit, target: Unit) -> bool:
    if state.reaction:
        return target in targets(state, unit)
    return target.hex in _marks(state, unit) and target in _targets_among(state, unit, [target.hex])


def fire(state: State, command: Fire, umpire: Umpire) -> None:
    """Small arms in their own activation may be answered, and nothing else may (CH-38)."""
    terms, occasion = state.terms, occasion_of(state)
    shot = Shot(tuple(sorted(set(command.firers))), command.target)
    require(shot.firers and len(shot.firers) == len(command.firers), "Name each firing unit once.", "CH-33")
    for number in shot.firers:
        terms.require_unit(number, firing_side(state))
    require(0 <= shot.target < len(state.units), "There is no such enemy on the map.", "CH-32")
    if refusal := why_not(state, shot):
        raise refusal
    there = state.units[shot.target].hex
    for unit in [state.units[number] for number in shot.firers]:
        if (laid := _laid(state, unit, there)) != unit:
            state.put(laid)
            state.turned |= {unit.id}
    state.shots += (shot,)
    if occasion is Occasion.RETURN:
        state.returned |= set(shot.firers)
    elif state.reaction:
        state.reacted |= set(shot.firers)
        state.reaction = state.reaction._replace(targets=tuple(t for t in state.reaction.targets if t[1] == there))
        state.push(Step("resolve_shots"))
    else:
        state.fired |= set(shot.firers)
        state.push(*([] if state.step == "gun_fire" else [Step("return_fire")]), Step("resolve_shots"))


def hold_fire(state: State, command: Done, umpire: Umpire) -> None:
    """The hex whose turn it is lets the chance go."""
    if (reaction := state.reaction) and (here := reacting_hex(state)):
        state.reaction = reaction._replace(hexes=reaction.hexes[reaction.hexes.index(here) + 1 :])


def end_reaction(state: State, umpire: Umpire) -> None:
    state.reaction = None


def resolve(state: State, umpire: Umpire) -> None:
    """A shot and any replies are all rolled before one takes effect (CH-38)."""
    terms, fired, state.shots = state.terms, state.shots, ()
    effects = []
    for number, shot in enumerate(fired):
        roll, counter = umpire.roll(shots.check_of(state, shot)), terms.counters[shot.firers[0]]
        hexes, target = [state.units[each].hex for each in shot.firers], state.units[shot.target]
        manner = " back" if number else " in reaction" if state.reaction else ""
        names = listed(terms.label(each) for each in shot.firers)
        umpire.report(
            "fire",
            f"{names} {'fire' if len(hexes) > 1 else 'fires'}{manner} at {terms.label(target.id)}",
            "CH-38" if manner else roll.rule,
            note=rolls.sum_of(roll) + _WORDS.get(roll.outcome, "cohesion check"),
            side=counter.side,
            roll=roll,
            hexes=",".join(map(str, dict.fromkeys(hexes))),
            hex=target.hex,
            unit=target.id,
            guns=counter.is_gun,
        )
        effects.append((target.id, roll.outcome, hexes[0]))
    for struck, outcome, cause in effects:
        results.suffer_fire(state, struck, outcome, cause, umpire)
    state.push(Step("fall_back"))


def targets(state: State, unit: Unit, nearest: int | None = None) -> Iterator[Unit]:
    """All that a unit could fire at in the step in hand, or those in so many of the enemy's nearest hexes."""
    if state.reaction:
        return _drawing_fire(state, unit, state.reaction)
    hexes = _marks(state, unit)
    if nearest and len(hexes) > nearest:
        hexes = sorted(sorted(hexes, key=partial(distance, unit.hex))[:nearest])
    return _targets_among(state, unit, hexes)


def _drawing_fire(state: State, unit: Unit, reaction: Reaction) -> Iterator[Unit]:
    """Reaction fire falls on the unit that moved, or on the lead unit among a hex's attackers (CH-38)."""
    there = [state.units[number] for number, at in reaction.targets if state.units[number].hex == at]
    for here in stacking.front_of(state, unit):
        movers = [each for each in there if each.hex == here]
        if movers and not shots.why_not_hit(state, unit, movers[0].spot):
            yield stacking.lead_of(state, movers)


def _marks(state: State, unit: Unit) -> Collection[Hex]:
    """The enemy's hexes that are worth a look, lowest first. Return fire is at those that the shot came from."""
    if state.step == "return_fire":
        return sorted({state.units[number].hex for number in state.shots[0].firers})
    return _sightings(state, unit)


def _sightings(state: State, unit: Unit) -> Sighting:
    """They are kept from shot to shot, since few shots drive anybody from his place."""
    key = unit.id, unit.hex, unit.foot, unit.facing, state.step
    if key not in state.sightings:
        counters, stacks = state.terms.counters, state.stacks
        counter = counters[unit.id]
        hexes: Iterable[Hex] = stacks
        if counter.weapon:
            facing = None if stacking.faces_all_ways(state, unit) else unit.facing
            hexes = stacks.keys() & _swept(state.terms, unit.hex, facing, len(counter.weapon.ranges))
        enemies = [here for here in hexes if counters[stacks[here][0].id].side != counter.side]
        state.sightings[key] = dict.fromkeys(sorted(enemies))
    return state.sightings[key]


@kept(4096)
def _swept(terms: Terms, here: Hex, facing: int | None, far: int) -> tuple[Hex, ...]:
    """The hexes that are in range, and in the arc if there is one (CH-32)."""
    return tuple(there for there in within(here, far) if facing is None or in_arc(here, facing, there))


def _targets_among(state: State, unit: Unit, hexes: Iterable[Hex]) -> Iterator[Unit]:
    """Fire at troops falls on their lead unit (CH-33)."""
    units, seen = state.units, Sighting() if state.step == "return_fire" else _sightings(state, unit)
    for here in hexes:
        if (found := seen.get(here)) is None:
            found = seen[here] = shots.targets_in(state, _laid(state, unit, here), here)
        for ids in found:
            yield stacking.lead_of(state, [units[each] for each in ids]) if ids[1:] else units[ids[0]]


def _laid(state: State, unit: Unit, there: Hex) -> Unit:
    """Only guns in their own step turn as they fire (CH-31)."""
    return shots.laid_on(state, unit, there) if state.step == "gun_fire" else unit
