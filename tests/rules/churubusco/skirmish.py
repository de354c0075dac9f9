"""Seeded positions in the thick of a battle, and random games."""

from functools import cache
from random import Random

from game.boards.hexes import within
from game.engine.commands import Done
from game.engine.match import Match
from game.rules.churubusco import stacking
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import MEXICANS, US, Order, Spot, Status
from tests.rules.churubusco.field import Field, rules_with

CENTRES = (4112, 4105, 4311, 3911, 4209, 4505)  # the works, the bridge, the ditches, the village and open fields


def skirmish(seed, units=16, radius=3, **settings):
    """Units of both sides in every condition, legally placed round some feature of the map."""
    rng, field = Random(seed), Field(**settings)
    state, terms = field.state, field.state.terms
    hexes = [here for here in within(CENTRES[seed % len(CENTRES)], radius) if here in terms.board]
    for number in [*rng.sample(terms.units_of[US], units // 2), *rng.sample(terms.units_of[MEXICANS], units // 2)]:
        counter, here = terms.counters[number], rng.choice(hexes)
        unit = state.units[number]._replace(
            strength=rng.choice([counter.strength, rng.randint(1, counter.strength)])
        )
        low = (
            rng.random() < 0.3 if counter.arm is Arm.INFANTRY else not (counter.is_gun and counter.side == MEXICANS)
        )
        spot = Spot(here, low and here in terms.ground.walls)
        if state.holder(here) in (None, counter.side) and stacking.has_room(state, unit, spot):
            shared = stacking.shared_facing(state, unit, here)
            unit = unit._replace(
                status=Status.PRESENT,
                hex=here,
                foot=spot.foot,
                facing=rng.randrange(6) if shared is None else shared,
                disordered=counter.collapsed(unit) or rng.random() < 0.3,
                stirred=rng.random() < 0.5,
                astray=not counter.is_gun and rng.random() < 0.15,
            )
            state.put(unit)
    for brigade in terms.brigades:
        field.brief(brigade.name, order=rng.choice(list(Order)), ineffective=rng.random() < 0.2)
    return field


def brigade_of(field, unit):
    terms = field.state.terms
    return terms.brigades[terms.counters[unit.id].brigade].name


@cache
def fought(seed):
    """The state at each decision of a turn of random play, which begins with the armies already mingled."""
    field, rng = skirmish(seed, units=40, radius=3), Random(seed)
    state, terms = field.state, field.state.terms
    for brigade in terms.brigades:
        field.brief(brigade.name, order=Order.ATTACK, ineffective=False)
        for unit in state.members(brigade.id):
            for post in (brigade.post, terms.posts[brigade.post].superior) if unit.hex else ():
                if post is not None:
                    field.post(terms.posts[post].holder.name, unit.hex)
    if state.units[terms.escort].hex:
        field.post("Santa Anna", state.units[terms.escort].hex)
    state.turn, state.stack = terms.scenario.turns - 2, rules_with().start().stack[:1]
    match, states = Match(rules_with(), seed, state=state), []
    while match.decisions and match.turn < terms.scenario.turns:
        seat = match.decisions[0].seat
        states.append(match.view(seat))
        offers = match.offers(seat)
        bold = [offer for offer in offers if offer != Done()] if "orders" not in states[-1].step else []
        match.play(seat, rng.choice(bold if bold and rng.random() < 0.85 else offers))
    return states


@cache
def moments():
    """One state for each kind of decision."""
    opening = Field.opening()
    found = [opening.state, opening.play(Done()).state, *(state for seed in range(3) for state in fought(seed))]
    return {state.step: state for state in found}
