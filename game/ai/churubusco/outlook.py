"""One side's reading of the field: the enemy's fire, its own targets, and what ground is worth."""

from functools import cached_property, partial
from typing import NamedTuple

from game.ai.churubusco.atlas import atlas_of
from game.ai.churubusco.doctrine import Doctrine
from game.ai.churubusco.harm import mettle
from game.boards.hexes import Hex, distance, facings_covering, front
from game.rules.churubusco import sight, stacking
from game.rules.churubusco.roster import Arm
from game.rules.churubusco.shots import CLOSE_RANGE
from game.rules.churubusco.state import MEXICANS, US, Spot, State, Unit, enemy_of

_RANGE = 4  # beyond which fire is not worth a thought in choosing ground
_ATTENTION = (0, 1.0, 0.6, 0.35, 0.2)  # by range, the share of an enemy's fire that one unit may expect
_REACTION = 0.6  # added for walking into his front
_MUST_TURN = 0.6
_GUNNERS = 0.25  # the share of each battery's fire
_OBJECTIVE, _RAMPART, _APPROACH, _ELSEWHERE = 8.0, 3.0, 1.5, 0.3  # what it is worth to take a hex
_SIDESHOW = 0.55  # what harm is worth when it is done far from any objective
_NEAR_OBJECTIVE = 3
_LAST_TURNS = 4  # in which the attacker's caution runs out


class Foe(NamedTuple):
    """The enemy's troops in one hex."""

    lead: Unit
    spot: Spot
    strength: int
    weight: float  # of harm done to them


class Contact(NamedTuple):
    """A foe who can see a spot."""

    foe: Foe
    range: int
    share: float  # of his fire
    modifier: int | None  # None if he is out of range
    in_front: bool
    met_by: tuple[int, ...]  # the facings at the spot that have him in their arc


class Outlook:
    """It holds while the enemy stands still."""

    def __init__(self, state: State, side: str, doctrine: Doctrine) -> None:
        self.state, self.side, self.doctrine = state, side, doctrine
        self.terms, self.atlas = state.terms, atlas_of(state.terms)
        left = self.terms.scenario.turns - state.turn
        # From 0, until the attacker's time runs short, to 1 on the last turn.
        self.urgency = max(0.0, 1 - left / _LAST_TURNS) if side == US else 0.0
        self.caution = doctrine.caution * (1 - 0.7 * self.urgency)
        self._gaps: dict[Hex, int] = {}
        self._foes: dict[Hex, Foe] = {}
        self._contacts: dict[Spot, list[Contact]] = {}
        self._shelling: dict[Spot, list[int]] = {}
        self._aspects: dict[Spot, list[float]] = {}

    @cached_property
    def foes(self) -> dict[Hex, Foe]:
        return {here: foe for here in sorted(self._foe_hexes) if (foe := self.foe_at(here))}

    @cached_property
    def _foe_hexes(self) -> set[Hex]:
        """Most decisions ask only where the foes are, and to weigh up every one is slow in a large battle."""
        guns = self.terms.guns
        return {unit.hex for unit in self.state.present(enemy_of(self.side)) if unit.id not in guns}

    def foe_at(self, here: Hex) -> Foe | None:
        if here not in self._foes and (troops := self.state.troops_at(here)):
            lead = stacking.lead_of(self.state, troops)
            strength = min(sum([unit.strength for unit in troops]), self.terms.tables.fire_from_hex)
            self._foes[here] = Foe(lead, lead.spot, strength, self.weight(here))
        return self._foes.get(here)

    def weight(self, here: Hex) -> float:
        """How much it matters to harm the enemy in a hex."""
        remoteness = self.atlas.remoteness[here]
        if remoteness == 0:
            return 1.4
        return 1.0 if remoteness <= _NEAR_OBJECTIVE or self.side == MEXICANS else _SIDESHOW

    def prize(self, here: Hex) -> float:
        remoteness = self.atlas.remoteness[here]
        if remoteness == 0:
            worth = _OBJECTIVE
        elif here in self.atlas.ramparts or remoteness == 1:
            worth = _RAMPART
        else:
            worth = _APPROACH if remoteness <= _NEAR_OBJECTIVE else _ELSEWHERE
        return (worth + sum(gun.strength for gun in self.state.guns_at(here)) / 2) * (1 + self.urgency)

    def name(self, unit: Unit) -> str:
        return f"{self.terms.label(unit.id)} in {self.terms.place_name(unit.hex)}"

    def foes_within(self, here: Hex, reach: int) -> set[Hex]:
        return self._foe_hexes.intersection(self.atlas.within(here, reach))

    def gap(self, here: Hex) -> int:
        """The range to the nearest enemy troops."""
        if here not in self._gaps:
            near = self.foes_within(here, _RANGE) or self._foe_hexes
            self._gaps[here] = min(map(partial(distance, here), near), default=99)
        return self._gaps[here]

    def musketry(self, unit: Unit, there: Hex, far: int, *, prepared: bool) -> int | None:
        """A quick reckoning of a unit's modifier, but for the target's facing. None if it is out of range."""
        counter, tunables = self.terms.counters[unit.id], self.terms.tunables
        weapon = counter.weapon
        if weapon is None or far > len(weapon.ranges):
            return None
        modifier = weapon.ranges[far - 1] + self.atlas.cover[there][far > 1] + tunables.fire_shift
        if unit.disordered:
            return modifier - 1
        rested = far <= weapon.prepared or (counter.side == MEXICANS and unit.hex in self.terms.ground.walls)
        return modifier + tunables.prepared_bonus * (prepared and rested and counter.arm is Arm.INFANTRY)

    def contacts(self, spot: Spot) -> list[Contact]:
        found = self._contacts.get(spot)
        if found is None:
            found = self._contacts[spot] = []
            for there in sorted(self.foes_within(spot.hex, _RANGE)):
                foe, far = self.foes[there], distance(spot.hex, there)
                if far and self.atlas.sees(foe.spot, spot):
                    faced = stacking.covers(self.state, foe.lead, spot.hex)
                    share = _ATTENTION[far] * (1 if faced else _MUST_TURN)
                    modifier = self.musketry(foe.lead, spot.hex, far, prepared=True)
                    met_by = facings_covering(spot.hex, there)
                    found.append(Contact(foe, far, share, modifier, faced and far == 1, met_by))
        return found

    def aspects(self, spot: Spot) -> list[float]:
        """How well each facing meets the enemy near a spot."""
        found = self._aspects.get(spot)
        if found is None:
            found = self._aspects[spot] = [0.0] * 6
            for contact in self.contacts(spot):
                weight = contact.foe.weight / contact.range**2
                for facing in contact.met_by:
                    found[facing] += weight
        return found

    def danger(self, unit: Unit, spot: Spot, facing: int) -> float:
        """The harm that a unit may expect there before it next acts."""
        walls = self.terms.ground.walls
        placed = unit if (unit.hex in walls) == (spot.hex in walls) else unit._replace(hex=spot.hex)
        total, nerve, arriving = 0.0, mettle(self.state, placed), spot != unit.spot
        for foe, _, share, modifier, in_front, met_by in self.contacts(spot):
            if modifier is not None:
                flanked = facing not in met_by
                share += _REACTION * (arriving and in_front)
                total += share * nerve.shot(foe.strength, modifier + flanked)[0]
        return total + _GUNNERS * sum([nerve.shot(0, modifier)[0] for modifier in self.shelling(spot)])

    def shelling(self, spot: Spot) -> list[int]:
        """The modifier of each enemy gun section that can see a spot."""
        found = self._shelling.get(spot)
        if found is None:
            cover = self.atlas.cover[spot.hex][1] - (self.side == US)
            found = self._shelling[spot] = [
                guns - 1 + cover + (far <= CLOSE_RANGE)
                for place, guns in self._sections
                if (far := self.atlas.gunshot(place, spot))
            ]
        return found

    @cached_property
    def _sections(self) -> list[tuple[Spot, int]]:
        """Where each of the enemy's stands, and its guns."""
        enemies = self.state.present(enemy_of(self.side))
        return [(unit.spot, unit.strength) for unit in enemies if unit.id in self.terms.guns]

    def best_shot(self, state: State, unit: Unit, spot: Spot, facing: int) -> float:
        """The worth of a unit's fire from a spot, with its friends standing as in `state`."""
        best, still = 0.0, spot == unit.spot
        for foe, far, _, _, _, met_by in self.contacts(spot):
            lead = foe.lead
            if facing in met_by or spot.hex in self.terms.ground.roofs:
                modifier = self.musketry(unit, lead.hex, far, prepared=still)
                if modifier is not None:
                    modifier += not stacking.covers(state, lead, spot.hex)
                    worth = foe.weight * mettle(state, lead).shot(unit.strength, modifier)[0]
                    if worth > best and (far == 1 or sight.sees(state, spot, foe.spot)):
                        best = worth
        return best

    def facing_at(self, here: Hex, target: Hex, facings: list[int]) -> int | None:
        """The best of some facings that has a hex in front."""
        aspects = self.aspects(Spot(here))
        return max((f for f in facings if target in front(here, f)), key=aspects.__getitem__, default=None)
