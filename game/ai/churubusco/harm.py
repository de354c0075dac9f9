"""What a hit is worth, in strength points, by the rules' own tables."""

from typing import NamedTuple

from game.caching import kept
from game.engine.checks import Table
from game.rules.churubusco import odds, results, rolls
from game.rules.churubusco.state import State, Unit
from game.rules.churubusco.terms import Terms

DISORDER = 1.0
_SHAKEN_GUNS = 0.3
_GIVING_GROUND = 0.3
_COLLAPSE = 1.5
_FLIGHT, _FLIGHT_BY_STRENGTH = 1.0, 0.6  # a routed unit may come back, but its neighbours are shaken
_SIDES = len(rolls.FACES)


class Blow(NamedTuple):
    """What comes of losses and a D."""

    cost: float
    gone: float  # the chance that the unit routs or is destroyed
    retreats: float


class Mettle:
    """How one unit, in one condition, stands up to hits."""

    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._unit = state, unit
        self._counter = state.terms.counters[unit.id]
        self._blows: dict[int, Blow] = {}
        self._shots: dict[tuple[int, int], tuple[float, float]] = {}
        self._failures: dict[int, float] = {}

    def fails(self, modifier: int = 0) -> float:
        """The chance of failing a cohesion check."""
        if modifier not in self._failures:
            self._failures[modifier] = rolls.failing_faces(self._state, self._unit, modifier) / _SIDES
        return self._failures[modifier]

    def blow(self, losses: int = 0) -> Blow:
        if losses not in self._blows:
            self._blows[losses] = self._blow(losses)
        return self._blows[losses]

    def shot(self, line: int, modifier: int) -> tuple[float, float]:
        """The expected cost of a shot, and its chance of a D or worse. Guns fire on line 0."""
        found = self._shots.get((line, modifier))
        if found is None:
            terms = self._state.terms
            table = terms.small_arms[terms.fire_line(line)] if line else terms.artillery
            found = self._shots[line, modifier] = self._shot(table, modifier)
        return found

    def _shot(self, table: Table, modifier: int) -> tuple[float, float]:
        cost = hurt = 0.0
        for outcome in (table.outcome(face + modifier) for face in rolls.FACES):
            if faces := odds.hurting_faces(self._state, self._unit, outcome):
                chance = faces / _SIDES / _SIDES
                cost, hurt = cost + chance * self.blow(results.losses_of(outcome)).cost, hurt + chance
        return cost, hurt

    def _blow(self, losses: int) -> Blow:
        unit = self._unit
        after = unit._replace(strength=max(0, unit.strength - losses), disordered=True)
        if not after.strength:
            return Blow(self._cost(0, gone=True), 1, 0)
        if not unit.disordered:
            return Blow(self._cost(after.strength), 0, 0)
        chances = rolls.second_disorder(self._state, after).odds()
        back, loss, rout = (float(chances.get(each, 0)) for each in (rolls.RETREAT, rolls.LOSS, rolls.ROUT))
        gone = rout + loss * (after.strength == 1)
        cost = back * self._cost(after.strength) + (1 - back - gone) * self._cost(after.strength - 1)
        cost += gone * self._cost(after.strength - 1, gone=True) + (1 - gone) * _GIVING_GROUND
        return Blow(cost, gone, 1 - gone)

    def _cost(self, left: int, *, gone: bool = False) -> float:
        """Of being left disordered with so much strength."""
        unit, counter = self._unit, self._counter
        cost = unit.strength - left + (not unit.disordered) * (_SHAKEN_GUNS if counter.is_gun else DISORDER)
        if counter.collapsed(unit._replace(strength=left)) and not counter.collapsed(unit):
            cost += _COLLAPSE
        return cost + gone * (_FLIGHT + _FLIGHT_BY_STRENGTH * left)


def mettle(state: State, unit: Unit) -> Mettle:
    """Units whose counters and conditions are alike have the same."""
    terms, counter = state.terms, state.terms.counters[unit.id]
    known, ineffective = _known(terms), state.brigades[counter.brigade].ineffective
    walled = unit.hex in terms.ground.walls
    key = counter.is_gun, counter.strength, counter.cohesions, unit.strength, unit.disordered, walled, ineffective
    found = known.get(key)
    if found is None:
        found = known[key] = Mettle(state.copy(), unit)
    return found


@kept(1)
def _known(terms: Terms) -> dict[tuple[object, ...], Mettle]:
    return {}
