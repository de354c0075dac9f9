"""The fort and the ground round it (AL-3 to AL-7, AL-15), as read from the map.

Every length is in hundredths of an inch. `open_gates` holds the ids of the gates that are open.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from game.boards.plan import Plan, Point, Shape
from game.boards.table import (
    INCH,
    NOBODY,
    Area,
    Discs,
    Edge,
    Frame,
    Gait,
    Kind,
    Line,
    Meeting,
    Reach,
    Screen,
    Spot,
    Spots,
)
from game.boards.table.contact import first_contact, halting_cells, passes_near
from game.boards.table.geometry import Ints, Mask, array, gap
from game.boards.table.lattice import SLACK
from game.boards.table.objects import named, one_of, the_only
from game.boards.table.outside import Outside, outside_of
from game.boards.table.places import free_places
from game.boards.table.sight import Sight, sight_of
from game.boards.table.terrain import Gates, Levels, terrain_of
from game.boards.table.walker import Walker, walker_of
from game.faults import Faults

FIGURE = 75  # AL-3
GUN = 100
WALLS = ("north", "east", "south", "west")
SECTIONS = (*WALLS, "plaza")
GUN_SIZES = ("light", "medium", "heavy")
_MOST_GUNS = 150
_BERTH = 150  # how wide a column's head goes round a corner: half its frontage (AL-14)


class Role(StrEnum):
    PLAZA = "plaza"
    PALISADE = "palisade"  # where the sharpshooters start, if the map has such a place (AL-8)


@dataclass(frozen=True, slots=True)
class Measures:
    """The scenario's figures for the ground."""

    reach: int  # AL-3
    sight_over_raised: int  # AL-7
    barrier: int  # AL-15
    ramp: int
    stairs_up: int
    stairs_down: int
    gun_rate: int  # AL-20


@dataclass(frozen=True, slots=True)
class GunSite:
    id: str
    title: str
    size: str
    spot: Spot
    facing: int  # degrees clockwise from north; for the picture only, as pivoting is free


# For reading a map that has no scenario yet.
_USUAL = Measures(
    reach=25, sight_over_raised=150, barrier=200, ramp=200, stairs_up=600, stairs_down=200, gun_rate=3
)


class Ground:
    """Raises PlanError if the map makes no sense as a fort. `terrain` answers what is where."""

    def __init__(self, plan: Plan, measures: Measures = _USUAL) -> None:
        from game.boards.table.survey import survey

        self.measures, self.frame = measures, Frame.of(plan)
        if len(guns := plan.of_kind("gun")) > _MOST_GUNS:
            raise guns[_MOST_GUNS].fault(f"the map has {len(guns)} guns, and may have {_MOST_GUNS}")
        with Faults() as faults:
            faults.each(lambda shape: one_of(shape, "section", SECTIONS), plan.of_kind("area"))
            faults.each(lambda shape: one_of(shape, "role", list(Role), ""), plan.of_kind("area"))
            shapes = named(plan, "gun", faults)
            self.gun_sites = tuple(faults.each(self._gun_site, shapes.values()))
            centres = faults.each(lambda kind: self.frame.spots(the_only(plan, kind), "point")[0], ["centre"])
            self.terrain = terrain_of(survey(plan))
            if centres and not self.terrain.inside(centres[0]):
                faults.add(the_only(plan, "centre").fault("it must be inside the perimeter"))
            faults.each(lambda site: self._check_site(site, shapes[site.id]), self.gun_sites)
        self.centre = centres[0]
        self.gates = tuple(line for line in self.terrain.layout.lines if line.kind is Kind.GATE)
        self._man = Gait(FIGURE, measures.barrier, measures.ramp, measures.stairs_up, measures.stairs_down)
        self._gun = Gait(GUN, None, measures.ramp, None, None, measures.gun_rate)

    def _gun_site(self, shape: Shape) -> GunSite:
        with Faults() as faults:
            with faults.noted():
                spot = self.frame.spots(shape, "point")[0]
            with faults.noted():
                size = one_of(shape, "size", GUN_SIZES)
            facing = (shape.whole("facing") or 0) % 360
        return GunSite(shape.name, shape.text("title", "") or shape.name, size, spot, facing)

    def _check_site(self, site: GunSite, shape: Shape) -> None:
        if not self.terrain.fits(site.spot, GUN):
            places = free_places(self.terrain, site.spot, GUN)
            mend = f". There is room at {self.frame.place(places[0])}" if places else ""
            raise shape.fault(
                f"a gun must be inside the perimeter, and not astride a wall or a change of level{mend}"
            )
        for other in self.gun_sites[: self.gun_sites.index(site)]:
            if gap(site.spot, GUN, other.spot, GUN) < 0:
                raise shape.fault(f'it overlaps "{other.id}". Guns must be {GUN / INCH:g} inch apart')

    def to_plan(self, spot: tuple[float, float]) -> Point:
        """A spot in the plan's own inches, which the picture and the camera use."""
        return self.frame.to_plan(spot)

    def from_plan(self, point: Point) -> Spot:
        return self.frame.from_plan(point)

    @property
    def areas(self) -> dict[str, Area]:
        return {area.id: area for area in self.terrain.areas}

    @property
    def lines(self) -> dict[str, Line]:
        return {line.id: line for line in self.terrain.layout.lines}

    @property
    def stretches(self) -> tuple[Edge, ...]:
        """The perimeter, clockwise, in straight pieces of one kind with one area behind."""
        return self.terrain.stretches

    @property
    def refuges(self) -> dict[str, tuple[Area, ...]]:
        """The places to fall back to, by title."""
        titles = dict.fromkeys(area.refuge for area in self.terrain.areas if area.refuge)
        return {title: tuple(area for area in self.terrain.areas if area.refuge == title) for title in titles}

    def having(self, role: Role) -> tuple[Area, ...]:
        return tuple(area for area in self.terrain.areas if area.role == role)

    def suits_sharpshooters(self, area: Area) -> bool:
        """Whether they may start there (AL-8)."""
        return area.role == Role.PALISADE or not self.having(Role.PALISADE)

    def quarters(self, spot: Spot) -> tuple[str, ...]:
        """The quarter of the table that holds a spot, or both if it is on a diagonal (AL-9)."""
        x, y = spot[0] - self.centre[0], spot[1] - self.centre[1]
        return tuple(wall for wall, out in zip(WALLS, (-y, x, y, -x), strict=True) if out == max(abs(x), abs(y)))

    def _shut(self, open_gates: Gates) -> frozenset[str]:
        return frozenset(gate.id for gate in self.gates if gate.id not in open_gates)

    def men(self, open_gates: Gates = ()) -> Walker:
        """Paths inside the fort for a figure (AL-15)."""
        return walker_of(self.terrain, self._man, self._shut(open_gates))

    def guns(self, open_gates: Gates = ()) -> Walker:
        """Paths for a gun, priced in its crew's allowance (AL-20)."""
        return walker_of(self.terrain, self._gun, self._shut(open_gates))

    def prepare(self) -> None:
        """For the window, where the first preview of a move would otherwise build these in one frame."""
        self.men().prepare()
        self.guns().prepare()

    @property
    def outside(self) -> Outside:
        """Paths for the head of a column (AL-14)."""
        return outside_of(self.terrain, _BERTH)

    def sight(self, open_gates: Gates = ()) -> Sight:
        """AL-7."""
        return sight_of(self.terrain, self.measures.sight_over_raised, self._shut(open_gates))

    def screen(self, texans: Spots, levels: Levels | None = None, spared: Mask | None = None) -> Screen:
        """Texans as blocks to sight (AL-7), save those touching the viewer. For guns, `spared` marks the crews."""
        return Screen(texans, FIGURE, self.touch_distance, levels, spared)

    def figures(self, spots: Spots) -> Discs:
        return Discs(spots, FIGURE)

    def pieces(self, figures: Spots, guns: Spots = ()) -> Discs:
        return self.figures(figures) + Discs(guns, GUN)

    def free_places(
        self,
        near: Spot,
        count: int = 1,
        occupied: Discs = NOBODY,
        *,
        surface: int | None = None,
        areas: Collection[str] | None = None,
        within: int | None = None,
        apart: bool = True,
    ) -> list[Spot]:
        """The nearest places where figures may stand (AL-16). `within` is between centres."""
        return free_places(
            self.terrain, near, FIGURE, count, occupied, surface=surface, areas=areas, within=within, apart=apart
        )

    @property
    def touch_distance(self) -> int:
        """The most that the centres of two touching figures are apart."""
        return FIGURE + self.measures.reach

    def touch(
        self,
        one: Spot,
        other: Spot,
        open_gates: Gates = (),
        level: int | None = None,
        other_level: int | None = None,
        *,
        gun: bool = False,
    ) -> bool:
        """Whether a figure touches another, or a gun (AL-3). Give the level of a man on a ladder or the stairs."""
        if gap(one, FIGURE, other, GUN if gun else FIGURE) > self.measures.reach:
            return False
        shared = (level or self.terrain.level_at(one)) & (other_level or self.terrain.level_at(other))
        return self.terrain.joined(one, other, bool(shared), open_gates)

    def touching(
        self,
        ones: Spots,
        others: Spots,
        open_gates: Gates = (),
        levels: Levels | None = None,
        other_levels: Levels | None = None,
    ) -> tuple[Ints, Ints]:
        """The indices of every pair of figures that touch, in order."""
        return self.terrain.contacts(ones, others, self.touch_distance, open_gates, (levels, other_levels))

    def first_touch(
        self, path: Sequence[Spot], others: Spots, open_gates: Gates = (), other_levels: Levels | None = None
    ) -> Meeting | None:
        """Where a figure on a path first touches one of the others (AL-16). Leave out those it starts touching."""
        from_levels = self.terrain.levels(others) if other_levels is None else other_levels
        return first_contact(self.terrain, path, array(others), from_levels, self.touch_distance, open_gates)

    def gates_touched(self, path: Sequence[Spot]) -> list[Line]:
        """The gates that a figure touches from inside at some point of a path, which may be one spot (AL-19)."""
        far = FIGURE / 2 + self.measures.reach
        leaves = [edge for edge in self.terrain.edges if edge.kind is Kind.GATE]
        touched = {edge.line for edge in leaves if passes_near(self.terrain, path, edge, far)}
        return [gate for gate in self.gates if gate.id in touched]

    def texan_reach(
        self,
        start: Spot,
        allowance: int,
        mexicans: Spots,
        occupied: Discs = NOBODY,
        open_gates: Gates = (),
        mexican_levels: Levels | None = None,
    ) -> Reach:
        """Where a Texan could end a move that stops at each new touch (AL-16). `occupied` are friends and guns."""
        terrain, spots = self.terrain, array(mexicans)
        levels = terrain.levels(spots) if mexican_levels is None else np.asarray(mexican_levels, np.int64)
        fresh = np.ones(len(spots), np.bool_)
        fresh[self.touching([start], spots, open_gates, None, levels)[1]] = False
        halo = Discs(spots[fresh], FIGURE + 2 * self.measures.reach + 1)
        halts = halting_cells(terrain, halo, levels[fresh], FIGURE, SLACK)
        return self.men(open_gates).reach(start, allowance, self.figures(spots), occupied, halts, halo)

    def can_get_away(
        self,
        start: Spot,
        allowance: int,
        mexicans: Spots,
        occupied: Discs = NOBODY,
        open_gates: Gates = (),
        mexican_levels: Levels | None = None,
    ) -> bool:
        """Whether a Texan has a move, if only to stay put, that ends out of touch of all Mexicans (AL-17)."""
        spots = array(mexicans)
        if not len(self.touching([start], spots, open_gates, None, mexican_levels)[0]):
            return True
        # A step back is nearly always enough, and is much quicker to find.
        for far in sorted({min(allowance, 2 * self.touch_distance), allowance}):
            near = np.abs(spots - start).max(axis=1) <= far + 2 * self.touch_distance
            levels = None if mexican_levels is None else np.asarray(mexican_levels, np.int64)[near]
            reach = self.texan_reach(start, far, spots[near], occupied, open_gates, levels)
            ends = reach.spots[~reach.halted]
            if len(set(self.touching(ends, spots[near], open_gates, None, levels)[0].tolist())) < len(ends):
                return True
        return False
