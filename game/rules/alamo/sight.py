"""Who can shoot at whom (AL-7, AL-23, AL-26, AL-27, AL-29)."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.boards.table import Level, Screen, Terrain, pairs_within
from game.boards.table.geometry import Ints, Mask, array
from game.caching import kept
from game.rules.alamo import bodies
from game.rules.alamo.state import Figure, Gun, State, Unit, in_column, is_texan, on_ladder, unit_of
from game.rules.alamo.terms import Terms
from game.rules.alamo.touch import spots


class _Standing(NamedTuple):
    """All that the lines of fire depend on."""

    terms: Terms
    texans: tuple[Figure, ...]
    loose: tuple[Figure, ...]
    units: tuple[Unit, ...]
    guns: tuple[Gun, ...]
    open_gates: tuple[str, ...]
    fought: frozenset[int]
    moved: frozenset[int]


def sights(state: State) -> "Sights":
    """The lines of fire as the figures now stand. They are kept until something moves or falls."""
    pieces = tuple(state.texans.values()), tuple(state.loose.values()), tuple(state.units.values()), state.guns
    return _sights(
        state.terms.terrain, _Standing(state.terms, *pieces, state.open_gates, state.fought, state.moved)
    )


@kept(1)
def _sights(terrain: Terrain, now: _Standing) -> "Sights":
    state = State(terms=now.terms, guns=now.guns, open_gates=now.open_gates, fought=now.fought, moved=now.moved)
    state.texans, state.loose = ({figure.id: figure for figure in side} for side in (now.texans, now.loose))
    state.units = {unit.id: unit for unit in now.units}
    return Sights(state)


def _levels(pieces: Sequence[bodies.Body]) -> list[int]:
    return [Level.RAISED if piece.raised else Level.GROUND for piece in pieces]


def remaining_in_melee(state: State) -> frozenset[int]:
    """Those who cannot be shot at (AL-23)."""
    stayed = [bodies.figure(state, number) for number in sorted(state.fought - state.moved)]
    texans, mexicans = ([each for each in stayed if is_texan(each.id) == side] for side in (True, False))
    rows, columns = pairs_within(spots(texans), spots(mexicans), state.terms.support + bodies.BASE)
    return frozenset([texans[row].id for row in rows] + [mexicans[column].id for column in columns])


class Sights:
    def __init__(self, state: State) -> None:
        self._state, self._sight = state, state.terms.ground.sight(state.open_gates)
        self.in_melee = remaining_in_melee(state)
        self._texans = list(state.texans.values())
        self._texan_spots, self._texan_levels = (
            array(spots(self._texans)),
            np.array(_levels(self._texans), np.int64),
        )
        self._rows = {man: row for row, man in enumerate(state.texans)}
        self._marks: list[Figure] = []
        self._spans: dict[int, slice] = {}
        for unit in state.units:
            first = len(self._marks)
            self._marks += [each for each in bodies.figures_of(state, unit) if each.id not in self.in_melee]
            self._spans[unit] = slice(first, len(self._marks))
        self._ids = np.array([mark.id for mark in self._marks], np.int64)
        self._spots = array(spots(self._marks))
        self._levels = np.array(_levels(self._marks), np.int64)
        self._guns: dict[tuple[int, tuple[int, ...]], Mask] = {}
        self._live: dict[int, Mask] = {}
        self._exposed: dict[int, dict[str, tuple[int, ...]]] = {}

    def targets(self, unit: int) -> list[Figure]:
        """The figures of a unit that may be shot at."""
        return self._marks[self._spans[unit]]

    def distance(self, firer: bodies.Body, unit: int) -> float:
        """To the unit's nearest loose man, or the head of its column: for telling which unit is nearest."""
        return bodies.nearest_gap(firer, self._leading[unit])

    @cached_property
    def _leading(self) -> dict[int, list[Figure]]:
        return {
            unit: [each for at, each in enumerate(self.targets(unit)) if not at or not in_column(each.id)]
            for unit in self._spans
        }

    def _lines(self, viewers: Sequence[bodies.Body], screen: Screen | None = None) -> Mask:
        return self._sight.matrix(spots(viewers), self._spots, _levels(viewers), self._levels, screen)

    def _screen(self, spared: Mask | None = None) -> Screen | None:
        if self._state.terms.options.friends_block_fire == "off":
            return None
        return self._state.terms.ground.screen(self._texan_spots, self._texan_levels, spared)

    @cached_property
    def _past_terrain(self) -> Mask:
        return self._lines(self._texans)

    @cached_property
    def _past_friends(self) -> Mask:
        lines, screen = self._past_terrain.copy(), self._screen()
        level = self._texan_levels[:, None] == self._levels
        rows = np.flatnonzero((lines & level).any(axis=1))
        if screen and len(rows):
            lines[rows] = self._lines([self._texans[row] for row in rows], screen)
        return lines

    @cached_property
    def _units_seen(self) -> list[list[int]]:
        seen = {
            unit: np.asarray(self._past_friends[:, span].any(axis=1)).tolist() for unit, span in self._spans.items()
        }
        return [[unit for unit in seen if seen[unit][row]] for row in range(len(self._texans))]

    def units_seen_by(self, texan: int) -> list[int]:
        return list(self._units_seen[self._rows[texan]])

    def seen_by(self, texan: int, unit: int) -> list[int]:
        """The figures of a unit that a Texan could shoot at."""
        return self._among(self._past_friends[self._rows[texan]], unit)

    def _among(self, chosen: Mask, unit: int) -> list[int]:
        found: list[int] = self._ids[self._spans[unit]][chosen[self._spans[unit]]].tolist()
        return found

    def _on_ramp(self, gun: Gun, ids: Ints) -> Mask:
        """Which figures are on the ramp to a gun's platform."""
        area = self._state.terms.terrain.area_at(gun.at) if gun.raised else None
        coming = [number for number, platform in self._ramps.items() if area and platform == area.id]
        on_it: Mask = (ids[:, None] == coming).any(axis=1) if coming else np.zeros(len(ids), np.bool_)
        return on_it

    @cached_property
    def _ramps(self) -> dict[int, str]:
        """The platform of the ramp that each figure is on, if he is on one."""
        figures = (each for each in (*self._texans, *self._state.loose.values()) if not each.raised)
        ramps = ((each.id, self._state.terms.terrain.ramp_at(each.at)) for each in figures)
        return {number: ramp.platform for number, ramp in ramps if ramp}

    def _coming_up(self, gun: Gun) -> Mask:
        return self._on_ramp(gun, self._ids) if self._state.loose else np.zeros(len(self._marks), np.bool_)

    def _outside_dead_ground(self, gun: Gun) -> Mask:
        """Which figures a gun can be brought to bear on. A column is safe as a whole, if at all (AL-26)."""
        if gun.id not in self._live:
            far = self._state.terms.dead_ground + (bodies.across(gun) + bodies.BASE) / 2
            near = (((self._spots - gun.at) ** 2).sum(axis=1) <= far * far) & gun.raised
            dead = near & (self._levels == Level.GROUND)
            sheltered = {unit_of(each.id) for each in self._fronts_in_melee if self._too_near(gun, each)}
            sheltered.update(map(unit_of, self._ids[near & self._with_column].tolist()))
            for span in map(self._spans.__getitem__, sheltered):
                dead[span] |= self._with_column[span]
            self._live[gun.id] = ~dead | self._coming_up(gun)
        return self._live[gun.id]

    def _too_near(self, gun: Gun, figure: Figure) -> bool:
        return gun.raised and bodies.gap(gun, figure) <= self._state.terms.dead_ground

    @cached_property
    def _fronts_in_melee(self) -> list[Figure]:
        """They cannot be shot at, but their column is still measured to them (AL-26)."""
        outside = (each for each in self.in_melee if not is_texan(each) and each not in self._state.loose)
        return [bodies.figure(self._state, each) for each in outside]

    @cached_property
    def _with_column(self) -> Mask:
        return np.array([in_column(mark.id) or on_ladder(mark.id) for mark in self._marks], np.bool_)

    def clear_of_dead_ground(self, gun: int, unit: int) -> bool:
        return bool(self._among(self._outside_dead_ground(self._state.guns[gun]), unit))

    def seen_by_gun(self, number: int, crew: tuple[int, ...], unit: int) -> list[int]:
        """The figures of a unit that a gun could shoot at, with this crew."""
        if (number, crew) not in self._guns:
            gun, spared = self._state.guns[number], np.array([[man.id in crew for man in self._texans]])
            seen = self._lines([gun], self._screen(spared))[0] | self._coming_up(gun)
            self._guns[number, crew] = seen & self._outside_dead_ground(gun)
        return self._among(self._guns[number, crew], unit)

    def exposed(self, unit: int) -> dict[str, tuple[int, ...]]:
        """By section, the Texans whom a unit's fire could kill (AL-27)."""
        if unit not in self._exposed:
            able = [each.id not in self._state.fought for each in self.targets(unit)]
            seen = self._past_terrain[:, self._spans[unit]][:, np.array(able, np.bool_)].any(axis=1)
            self._exposed[unit] = self._by_section(np.asarray(seen))
        return self._exposed[unit]

    def exposed_to_gun(self, number: int) -> dict[str, tuple[int, ...]]:
        """The same, for a gun that the Mexicans hold (AL-29)."""
        gun, men = self._state.guns[number], self._texans
        seen = self._sight.matrix([gun.at], self._texan_spots, _levels([gun]), self._texan_levels)[0]
        dead = np.array([not man.raised and self._too_near(gun, man) for man in men], np.bool_)
        return self._by_section(seen & ~dead | self._on_ramp(gun, np.array(list(self._rows))))

    @cached_property
    def _sections(self) -> list[str]:
        return [self._state.terms.terrain.section_at(man.at) or "" for man in self._texans]

    def _by_section(self, seen: Mask) -> dict[str, tuple[int, ...]]:
        found: dict[str, tuple[int, ...]] = {}
        for row in np.flatnonzero(seen).tolist():
            man, section = self._texans[row].id, self._sections[row]
            if man not in self.in_melee and not self._state.terms.roster[man].hero:
                found[section] = (*found.get(section, ()), man)
        return found
