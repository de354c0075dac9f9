"""What one unit may do with its move, and at what cost (CH-21, CH-27, CH-29 to CH-31, CH-45)."""

from math import ceil
from typing import NamedTuple

from game.boards.hexes import Feature, Hex, Terrain, distance, front, turns_between
from game.engine.commands import IllegalCommand, require
from game.rules.churubusco import assaults, chain, entries, sight, stacking
from game.rules.churubusco.commands import Move
from game.rules.churubusco.ground import Way
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.state import MEXICANS, Order, Spot, State, Status, Unit, enemy_of

FREE_CORNERS = 1  # in each hex; every other costs 1 (CH-27)
_CROWDED = 1  # to pass through a hex in which there is no room (CH-29)
CHARGE_RANGE = range(2, 5)  # CH-45
TURNS = tuple(tuple(max(0, turns_between(one, other) - FREE_CORNERS) for other in range(6)) for one in range(6))
_FREE = ((0,) * 6,) * 6
_ASTRIDE = tuple((heading, (heading + 1) % 6) for heading in range(6))  # the corners beside each direction
_OPEN_GROUND = (Terrain.FIELDS, Terrain.CLEAR)


class Course(NamedTuple):
    """A legal move."""

    cost: int
    facings: tuple[int, ...]  # on reaching each spot, and the last after any final turn
    fords: bool


def allowance(state: State, unit: Unit, *, charging: bool = False) -> int:
    """The whole MA under Advance orders or in a charge, and otherwise a part, rounded up (CH-21, CH-45)."""
    counter = state.terms.counters[unit.id]
    full = counter.allowances[unit.disordered]
    if counter.is_gun or charging or state.standing(unit.id).order is Order.ADVANCE:
        return full
    return ceil(full * state.terms.tunables.attack_ma_percent / 100)


def why_not_turn(state: State, unit: Unit, corners: int) -> IllegalCommand | None:
    """Why a unit cannot turn on the spot. Troops who share its hex must turn too (CH-27)."""
    counter = state.terms.counters[unit.id]
    if not state.is_acting(unit.id):
        return chain.not_acting(state, unit.id)
    if not unit.hex:
        return IllegalCommand(f"{counter.label} is not on the map.", "CH-17")
    if stacking.faces_all_ways(state, unit):
        return IllegalCommand(f"{counter.label} faces all ways already.", "CH-26")
    if unit.id in state.moved or unit.id in state.turned:
        return IllegalCommand(f"{counter.label} has had its move.", "CH-29")
    if corners <= FREE_CORNERS:
        return None
    if counter.is_gun:
        return (
            IllegalCommand("Guns that fire turn one corner at most.", "CH-31") if unit.id in state.fired else None
        )
    if corners - FREE_CORNERS > allowance(state, unit):
        return IllegalCommand(f"{counter.label} has not the movement to turn so far.", "CH-27")
    return why_not_move(state, unit)


def why_not_move(state: State, unit: Unit, *, escorting: bool = False) -> IllegalCommand | None:
    """Why a unit cannot leave its place in this step (CH-29, CH-31)."""
    terms = state.terms
    counter = terms.counters[unit.id]
    if unit.status in (Status.ROUTED, Status.LOST):
        return IllegalCommand(f"{counter.label} has left the field.", "CH-50")
    if not state.is_acting(unit.id) and not escorting:
        return chain.not_acting(state, unit.id)
    if counter.escort and not escorting:
        return IllegalCommand("The escort moves only when its general does.", "CH-25")
    if counter.is_gun and (counter.side == MEXICANS or not counter.allowances[0]):
        return IllegalCommand("These guns never move.", "CH-31")
    if unit.hex in terms.batteries:
        return IllegalCommand("Guns off the map stay there for the whole battle.", "CH-11")
    if unit.id in state.moved or unit.id in state.turned:
        return IllegalCommand(f"{counter.label} has had its move.", "CH-29")
    if unit.id in state.fired:
        return IllegalCommand("Guns do not fire and move in one activation.", "CH-31")
    if counter.brigade in state.halted and not counter.is_gun:
        return IllegalCommand("The brigade cannot move in this activation.", "CH-23")
    return entries.why_not_enter(state, unit) if unit.status is Status.WAITING else None


def why_not_charge(state: State, unit: Unit, target: Hex) -> IllegalCommand | None:
    """Cavalry in good order that is able to shock may charge troops in its sight (CH-45)."""
    terms = state.terms
    if terms.counters[unit.id].arm is not Arm.CAVALRY or unit.disordered or not unit.hex:
        return IllegalCommand("Only cavalry that is on the map and in good order may charge.", "CH-45")
    if refusal := assaults.why_not_shock(state, unit):
        return refusal
    troops = state.troops_at(target)
    if not troops or state.holder(target) == terms.counters[unit.id].side:
        return IllegalCommand("A charge is made at enemy troops.", "CH-45")
    if distance(unit.hex, target) not in CHARGE_RANGE or not sight.sees(state, unit.spot, troops[0].spot):
        return IllegalCommand("A charge needs a target in sight, two to four hexes away.", "CH-45")
    if terms.board.terrain[target] not in _OPEN_GROUND:
        return IllegalCommand("Cavalry cannot charge a wall, a village or the convent.", "CH-45")
    return None


class Passage:
    """One unit's way through the position as it stands. It does not ask whether the unit may move now."""

    def __init__(self, state: State, unit: Unit, charge: Hex | None = None) -> None:
        self.state, self.unit, self.charge = state, unit, charge
        self.counter = state.terms.counters[unit.id]
        self.ground = state.terms.ground
        self.allowance = allowance(state, unit, charging=charge is not None)
        self._enemy = enemy_of(self.counter.side)

    def ways(self, start: Spot | None) -> dict[Spot, Way]:
        """`start` is None for a unit that is off the map."""
        return self.ground.ways(self.counter.arm, start) if start else entries.doorways(self.state, self.unit)

    def must_stop(self, spot: Spot) -> bool:
        """Whether a spot is in front of enemy troops who can see it and have not collapsed (CH-30)."""
        state = self.state
        for enemy in stacking.enemies_beside(state, self.counter.side, spot.hex):
            counter = state.terms.counters[enemy.id]
            faced = (
                not counter.is_gun and not counter.collapsed(enemy) and spot.hex in stacking.front_of(state, enemy)
            )
            if faced and not self.ground.walled_off(enemy.hex, spot.hex) and sight.sees(state, enemy.spot, spot):
                return True
        return False

    def toll(self, spot: Spot) -> int:
        """For passing through."""
        return _CROWDED * (spot.hex in self.state.stacks and not stacking.has_room(self.state, self.unit, spot))

    def turning(self, start: Spot | None, way: Way | None) -> tuple[tuple[int, ...], ...]:
        """The cost from each facing to each other, before a step or with None at the end of the move (CH-27)."""
        return _FREE if start is None or start.hex in self.ground.roofs or (way and way.road) else TURNS

    def why_barred(self, start: Spot | None, way: Way) -> IllegalCommand | None:
        there = way.to.hex
        if self.state.holder(there) == self._enemy:
            return IllegalCommand("No unit may enter an enemy's hex.", "CH-29")
        wary = (self.counter.is_gun or self.unit.astray) and there != self.unit.hex
        if wary and stacking.beside_enemy(self.state, self.counter.side, there):
            if self.counter.is_gun:
                return IllegalCommand("Guns never move next to an enemy unit.", "CH-31")
            if there not in self.ground.walls and there not in self.ground.board.objectives:
                return IllegalCommand("Troops out of command will not move next to the enemy there.", "CH-19")
        if there in self.ground.roofs:
            return stacking.why_no_room(self.state, self.unit, way.to)
        if self.charge is not None and start:
            if distance(there, self.charge) >= distance(start.hex, self.charge):
                return IllegalCommand("Every step of a charge must bring it nearer.", "CH-45")
            if not self.gallops(start.hex, there):
                return IllegalCommand("A charge cannot cross a wall, a village, a ditch or the river.", "CH-45")
        return None

    def gallops(self, here: Hex, there: Hex) -> bool:
        """A charge crosses no wall, village, convent, ditch or ford (CH-45)."""
        ground = self.ground
        broken = ground.fords(here, there) or ground.walled_off(here, there)
        ditch = Feature.DITCH in ground.board.features(here, there)
        return (
            not broken and not ditch and all(ground.board.terrain[each] in _OPEN_GROUND for each in (here, there))
        )

    def leap(self, spot: Spot) -> Way | None:
        """The step that would take the whole move, whatever it cost (CH-29)."""
        start = self.unit.spot if self.unit.hex else None
        if way := self.ways(start).get(spot):
            return way if way.heading is not None or start is None else None
        way = self.ground.landing(self.counter.arm, start, spot.hex) if start else None
        return way if way and way.to == spot else None

    def course(self, move: Move) -> Course:
        """Refuses a move that the unit could not make."""
        stacking.require_corner(move.facing)
        start, end = self.unit.spot if self.unit.hex else None, move.path[-1]
        require(
            len({start, *move.path}) > len(move.path), "A move never goes back to a place it has left.", "CH-29"
        )
        shared = stacking.shared_facing(self.state, self.unit, end.hex)
        facing = move.facing if shared is None else shared
        leap = self.leap(end) if len(move.path) == 1 and self.charge is None else None
        if leap and leap.to not in self.ways(start):
            course = Course(self.allowance, (facing,), leap.ford)
            if refusal := self.why_barred(start, leap):
                raise refusal
        else:
            course = self._walk(start, move.path, facing, turn_freely=shared is not None)
        if refusal := stacking.why_no_room(self.state, self.unit, end):
            raise refusal
        if self.charge is not None:
            home = self.charge in front(end.hex, facing) and self.gallops(end.hex, self.charge)
            require(home, "A charge must end facing its target, across open ground.", "CH-45")
        if course.cost > self.allowance:
            require(leap, f"That costs {course.cost}, and {self.counter.label} has {self.allowance}.", "CH-29")
            return course._replace(cost=self.allowance)
        return course

    def _walk(self, start: Spot | None, path: tuple[Spot, ...], facing: int, *, turn_freely: bool) -> Course:
        best, fords = {self.unit.facing: (0, tuple[int, ...]())}, False
        for number, spot in enumerate(path):
            way = self.ways(start).get(spot)
            if way is None:
                raise self._no_way(start, spot)
            if refusal := self.why_barred(start, way):
                raise refusal
            stopped = number and start and self.must_stop(start)
            require(not stopped, "A unit must stop on entering a hex in front of enemy troops.", "CH-30")
            cost, fords = way.cost, fords or way.ford
            if way.heading is None and start:
                best = {each: (spent + cost, (*trail, each)) for each, (spent, trail) in best.items()}
            else:
                cost += self.toll(start) if number and start else 0
                turning = self.turning(start, way)
                best = {
                    new: min(
                        (spent + turning[old][new] + cost, (*trail, new)) for old, (spent, trail) in best.items()
                    )
                    for new in facings_for(way)
                }
            start = spot
        turning = _FREE if turn_freely else self.turning(start, None)
        cost, trail = min((spent + turning[old][facing], trail) for old, (spent, trail) in best.items())
        return Course(cost, (*trail[:-1], facing), fords)

    def _no_way(self, start: Spot | None, spot: Spot) -> IllegalCommand:
        if start is None:
            return IllegalCommand(f"{self.counter.label} must come on at its entry.", "CH-12")
        if spot.hex not in self.ground.board:
            return IllegalCommand("Nobody leaves the map.", "CH-12")
        if distance(start.hex, spot.hex) != 1:
            return IllegalCommand("A unit moves from each hex to one beside it.", "CH-29")
        if spot.foot or start.foot:
            return IllegalCommand("The foot of a wall is reached from inside the work, or by the road.", "CH-7")
        return IllegalCommand(f"That way is barred to {self.counter.arm}.", "CH-5")


def facings_for(way: Way) -> tuple[int, ...]:
    """Those that put a step in front."""
    return tuple(range(6)) if way.heading is None else _ASTRIDE[way.heading]
