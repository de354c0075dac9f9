"""Who stands where: at the door, by the ladders, at the guns, and the rest where they can shoot in safety."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.ai.alamo.texans.doctrine import Doctrine
from game.ai.alamo.texans.outlook import Outlook
from game.ai.alamo.texans.reasons import Purpose
from game.boards.table import INCH, LOW_BARRIERS, NEVER, distances
from game.boards.table.geometry import Floats, Ints, Mask
from game.rules.alamo import bodies, checks, texan_fire, touch
from game.rules.alamo.state import Figure, Gun, Ladder, Point, Unit

# Worth is counted in Mexicans shot in a turn.
_TOUCH = 2.0  # what it costs to end a move touching a Mexican
_STEP = 0.003  # for each inch walked, so that nobody moves for nothing
_BLIND = 0.012  # for each inch from the nearest station with a target
_CHOICE = 0.1  # of having targets to spare
_CROWDED = 0.75  # the share of shots from the ground that friends do not mask
_FOUGHT = 0.3  # what a field of fire is worth to a man who must wait a turn
_LADDER, _LADDER_AT_HEART, _DOOR = 1.5, 8.0, 8.0
_GAP = 1.5
_DOOR_THREAT = 1800  # the door is held once a Mexican is this near it
_ROUND_ENEMIES = 400  # what a way round the enemy is reckoned to add
_ENEMY_NEAR, _LONGEST_WALK = 1000, 2400  # it is reckoned only for men so near the enemy, and for walks so short
_NEARING = 1500  # a low barrier is lined once a column is this near it
_BARRED = -np.inf


class Postings:
    """Gives out stations to some men. `worth` has a row for each man and a column for each station."""

    def __init__(self, outlook: Outlook, doctrine: Doctrine, men: Sequence[Figure], left: Sequence[int]) -> None:
        self.outlook, self.doctrine, self.men = outlook, doctrine, men
        self.state, self.stations = outlook.state, outlook.stations
        self.places: dict[int, Point] = {}
        self.purposes: dict[int, Purpose] = {}
        self._door = self.stations.door if doctrine.falls_back_at else []
        moving = {man.id for man in men}
        self._free = touch.occupied(self.state, moving).leave_room(
            self.stations.spots, bodies.BASE - 2 * bodies.SLACK
        )
        self._shots = self._shots_from_stations()
        walks = self._walks()
        self.worth: Floats = self._shots + self._ground() - _STEP * walks / INCH
        self.worth[(walks > np.array(left)[:, None]) | ~self._free] = _BARRED

    def _walks(self) -> Ints:
        stations = self.stations
        walks = stations.costs_from(touch.spots(self.men))
        if below := [man.at for man in self.state.loose.values() if not man.raised]:
            discs = self.state.terms.ground.figures(below)
            near = distances(touch.spots(self.men), below).min(axis=1) < _ENEMY_NEAR
            for row in np.flatnonzero(near).tolist():
                here = stations.surfaces == self.state.terms.terrain.surface_at(self.men[row].at)
                far = np.flatnonzero((walks[row] < _LONGEST_WALK) & ~(here & stations.raised))
                walks[row, far[discs.screen(self.men[row].at, stations.spots[far], bodies.BASE)]] += _ROUND_ENEMIES
        return walks

    def _shots_from_stations(self) -> Floats:
        state, targets = self.state, self.outlook.targets
        view = (targets > 0) * np.where(self.stations.raised, 1, _CROWDED) * (1 + _CHOICE * targets / (targets + 3))
        skill = [
            checks.mean_hits(checks.small_arms(state.terms, man.id)) * (_FOUGHT if man.id in state.fought else 1)
            for man in self.men
        ]
        return np.outer(skill, view)

    @property
    def falling_back(self) -> bool:
        garrison = len(self.state.texans)
        few = garrison <= self.doctrine.falls_back_at * len(self.state.terms.roster)
        return few and 2 * self.outlook.strength > garrison and bool(self.stations.strong.any())

    @cached_property
    def _risks(self) -> Floats:
        danger = self.outlook.danger
        if self._door and not any(self._in_strong_point(list(self.state.loose.values()))):
            danger = np.where(self.stations.strong, 0, danger)  # the door will be held
        return self.doctrine.caution * danger + _TOUCH * self.outlook.in_touch

    def _ground(self) -> Floats:
        """What each station is worth to anybody, apart from his shot."""
        outlook, stations, worth = self.outlook, self.stations, -self._risks
        if (seeing := outlook.targets > 0).any():
            worth -= _BLIND * stations.costs_to_nearest(seeing).clip(max=100 * INCH) / INCH
        if self.falling_back:
            worth -= self.doctrine.pull * stations.to_strong_point.clip(max=100 * INCH) / INCH
        return worth

    def _in_strong_point(self, figures: Sequence[Figure]) -> list[bool]:
        areas = {area.id for area, strong in zip(self.stations.areas, self.stations.strong, strict=True) if strong}
        terrain = self.state.terms.terrain
        return [(area := terrain.area_at(each.at)) is not None and area.id in areas for each in figures]

    def bar(self, row: int, stations: Sequence[bool]) -> None:
        self.worth[row, np.array(stations)] = _BARRED

    def give_out(self) -> dict[int, Point]:
        self._hold_door()
        if self.doctrine.guards_ladders:
            for unit in self.state.units.values():
                self._guard(unit)
        if self.doctrine.serves_guns:
            pieces = [gun for gun in self.state.guns if not texan_fire.why_gun_is_silent(self.state, gun.id)]
            for gun in sorted(
                pieces, key=lambda each: -self._hits(each) / texan_fire.crew_needed(self.state, each)
            ):
                self._serve(gun)
        if self.doctrine.lines_gaps and not self.falling_back:
            self._line_gaps()
        self._post_the_rest()
        return self.places

    def _post(self, row: int, station: int, purpose: Purpose) -> None:
        self.purposes[self.men[row].id] = purpose
        self.places[self.men[row].id] = self.stations.places[station]
        self.worth[row, :] = self.worth[:, station] = _BARRED
        self._free[station] = False

    def _detail(self, purpose: Purpose, stations: Ints, count: int, gain: float, fit: Mask | None = None) -> bool:
        """Posts so many men at some stations, if that gains more than they would be worth elsewhere."""
        if not len(stations):
            return False
        elsewhere = self.worth.max(axis=1, initial=-NEVER)[:, None]
        loss = elsewhere - self.worth[:, stations] + (self._shots[:, stations] if purpose is Purpose.GUN else 0)
        if fit is not None:
            loss[~fit] = np.inf
        chosen = []
        for _ in range(count):
            row, column = divmod(int(loss.argmin()), len(stations))
            gain -= loss[row, column]
            chosen.append((row, int(stations[column])))
            loss[row, :] = loss[:, column] = np.inf
        for row, station in chosen if gain > 0 else ():
            self._post(row, station, purpose)
        return gain > 0

    def _hold_door(self) -> None:
        door = self._door
        if door and self.outlook.approach[door[0]] <= _DOOR_THREAT:
            within = sum(self._in_strong_point(list(self.state.texans.values())))
            plain = np.array([not self.state.terms.roster[man.id].hero for man in self.men])
            for station in door[: max(0, within - 1)]:
                gain, at = min(_DOOR, within / 2), np.array([station])
                if not self._detail(Purpose.DOOR, at, 1, gain, plain):
                    self._detail(Purpose.DOOR, at, 1, gain)

    def _guard(self, unit: Unit) -> None:
        """One man near a ladder, but out of touch, keeps its unit from pouring up (AL-34)."""
        if unit.ladder == Ladder.UP and (unit.climber or unit.exploited):
            top, support = bodies.climber(unit), self.state.terms.support + bodies.BASE
            near = (distances([top.at], self.stations.spots)[0] <= support) & ~self.outlook.in_touch
            near[self._door] = False
            posted = {*self.places.values()}
            if not any(self.stations.places[station] in posted for station in np.flatnonzero(near)):
                landing = self.stations.nearest([bodies.behind_head(unit, -bodies.BASE // 2)])[0][0]
                self._detail(
                    Purpose.LADDER,
                    np.flatnonzero(near),
                    1,
                    _LADDER_AT_HEART if self.stations.strong[landing] else _LADDER,
                )

    def _hits(self, gun: Gun) -> float:
        return checks.mean_hits(checks.cannon(self.state, gun))

    def _serve(self, gun: Gun) -> None:
        if self.outlook.has_target(gun):
            able = np.array([not texan_fire.why_not_fire(self.state, man.id) for man in self.men])
            need = texan_fire.crew_needed(self.state, gun)
            self._detail(
                Purpose.GUN, self.stations.crews[gun.id], need, min(self._hits(gun), self.outlook.strength), able
            )

    def _line_gaps(self) -> None:
        """Men stand shoulder to shoulder at a low barrier that a column is nearing."""
        heads = [unit.head for unit in self.state.units.values() if unit.men]
        low = [edge for edge in self.state.terms.ground.stretches if edge.kind in LOW_BARRIERS]
        for head in heads if low else ():
            edge = min(low, key=lambda each: each.distance(head))
            if edge.distance(head) < _NEARING:
                near = (
                    distances([edge.nearest(head, bodies.FRONTAGE // 2)], self.stations.spots)[0]
                    < bodies.FRONTAGE / 2
                )
                for station in np.flatnonzero(near & ~self.stations.raised & self._free)[: bodies.FILES]:
                    self._detail(Purpose.GAP, np.array([station]), 1, _GAP + _TOUCH)

    def _post_the_rest(self) -> None:
        best = self.worth.argmax(axis=1)
        rows, starts = np.arange(len(self.men)), self.stations.nearest(touch.spots(self.men))[0]
        for _ in rows:
            row = int(self.worth[rows, best].argmax())
            if self.worth[row, best[row]] <= _BARRED:
                return
            station = int(best[row])
            self._post(row, station, self._purpose(row, starts[row], station))
            beaten = np.flatnonzero(best == station)
            best[beaten] = self.worth[beaten].argmax(axis=1)

    def _purpose(self, row: int, start: int, end: int) -> Purpose:
        """What a man gains most of by going from one station to another."""
        nearer = (self.stations.to_strong_point[start] - self.stations.to_strong_point[end]) / INCH
        gains = {
            Purpose.SHOT: self._shots[row, end] - self._shots[row, start],
            Purpose.SAFETY: self._risks[start] - self._risks[end],
            Purpose.REFUGE: self.doctrine.pull * nearer * self.falling_back,
        }
        return max(gains, key=gains.__getitem__)
