"""The table as the rules see it, read from the map: trails, and jungle everywhere else (ST-2)."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import numpy as np

from game.boards.outlines import encloses
from game.boards.plan import Plan, PlanError, Shape
from game.boards.table import INCH, Spot, Spots, distance, distances, hundredths, length
from game.boards.table.geometry import Mask, Vector, array, closest, distance_to, rounded
from game.boards.table.segments import Segments
from game.boards.table.tabletop import LARGEST, Tabletop, in_order, in_sentence, only, place_of
from game.faults import Faults
from game.rules.silver_train.network import TrailNetwork
from game.rules.silver_train.state import SPANISH
from game.rules.silver_train.strips import Strips
from game.wording import unknown

_MOST_LEGS, _LONGEST = 200, 2400  # straight stretches and inches, of all the trails together
_NARROWEST, _WIDEST = 1.5, 12  # inches; a file of two must fit
_SLACK = INCH // 2  # by which the end of a major trail may miss the table's edge


class Rank(StrEnum):
    MAIN = "main"
    MAJOR = "major"
    FOOTPATH = "footpath"


class Trail(NamedTuple):
    id: int
    title: str
    rank: Rank
    breadth: int
    line: tuple[Spot, ...]  # a major trail's runs from the west edge to the east

    @property
    def major(self) -> bool:
        return self.rank is not Rank.FOOTPATH

    @property
    def called(self) -> str:
        return f"the {in_sentence(self.title)}"

    def gap(self, spot: Spot) -> float:
        return min(distance_to(spot, *leg) for leg in pairwise(self.line)) - self.breadth / 2

    def onward(self, spot: Spot) -> tuple[Spot, ...]:
        """The centre line from its nearest point to its east end."""
        legs = list(pairwise(self.line))
        at = min(reversed(range(len(legs))), key=lambda leg: round(distance_to(spot, *legs[leg])))
        return tuple(dict.fromkeys((rounded(*closest(spot, *legs[at])), *self.line[at + 1 :])))


class Forest(Tabletop):
    def __init__(self, plan: Plan) -> None:
        """Raises PlanError, with every fault that it finds."""
        super().__init__(plan)
        self._shapes = in_order(plan, "trail")
        with Faults() as faults:
            with faults.noted():
                self.ambush = self._ambush(only(plan, "ambush"))
            self.trails = self._trails(faults)
        self.majors = tuple(trail for trail in self.trails if trail.major)
        mains = [trail for trail in self.trails if trail.rank is Rank.MAIN]
        self.main = mains[0]
        self.ways, self.major_ways, self._main_way = (
            Strips([(trail.line, trail.breadth) for trail in some]) for some in (self.trails, self.majors, mains)
        )
        self._main_line = Segments(list(pairwise(self.main.line)))

    def __getstate__(self) -> dict[str, Any]:
        """A computer player is sent the forest with every question, and should not work out its ways each time."""
        return self.__dict__ | {"network": self.network}

    @cached_property
    def network(self) -> TrailNetwork:
        return TrailNetwork([(trail.line, trail.breadth) for trail in self.trails])

    def on_trail(self, spot: Vector) -> bool:
        """The way to the west edge counts as trail (ST-3)."""
        return spot[0] < 0 or self.ways.holds(spot)

    def may_hide_at(self, spot: Spot) -> bool:
        edges = pairwise((*self.ambush, self.ambush[0]))
        within = encloses(self.ambush, spot) or any(distance_to(spot, *edge) < 0.5 for edge in edges)
        return within and self.on_table(spot) and not self.on_trail(spot)

    def is_exit(self, side: str, spot: Spot) -> bool:
        """ST-27."""
        if side == SPANISH:
            return spot[0] >= self.size[0] and self.major_ways.holds(spot)
        return not 0 < spot[1] < self.size[1]

    def entry(self, waiting: Spot) -> Trail:
        """The trail by which a waiting figure is to come on."""
        return min(self.majors, key=lambda trail: abs(trail.line[0][1] - waiting[1]))

    def nearest_major(self, spot: Spot) -> Trail:
        """For a waiting figure, his own."""
        return self.entry(spot) if spot[0] < 0 else min(self.majors, key=lambda trail: trail.gap(spot))

    def sight(self, ones: Spots, others: Spots, reach: int, thickness: int) -> Mask:
        """A row for each of the first spots: which are within reach, with no more jungle between (ST-13)."""
        first, second = array(ones), array(others)
        far = distances(first, second)
        clear: Mask = far <= thickness
        doubtful = (far <= reach) & ~clear
        if doubtful.any():
            depths = np.maximum(self.ways.gaps(np.concatenate((first, second))), 0)
            rows, columns = (doubtful & (depths[: len(first), None] + depths[len(first) :] <= thickness)).nonzero()
            if len(rows):
                jungle = far[rows, columns] - self.ways.covered(first[rows], second[columns])
                clear[rows, columns] = jungle <= thickness + 1e-6
        return clear

    def across(self, start: Spot, end: Spot) -> bool:
        """Whether a shot would cross the main trail (ST-16)."""
        on_it = self._main_way.holds(start) or self._main_way.holds(end)
        return not on_it and bool(self._main_line.crossed(start, end))

    def whereabouts(self, spot: Spot) -> str:
        if spot[0] < 0:
            return f"waiting to enter by {self.entry(spot).called}"
        trail = min(self.trails, key=lambda each: each.gap(spot))
        gap = trail.gap(spot)
        return (
            f"on {trail.called}" if gap <= 0 else f"by {trail.called}" if gap <= 6 * INCH else "deep in the jungle"
        )

    def fault(self, trail: Trail, cause: str) -> PlanError:
        return self._shapes[trail.id].fault(cause)

    def _ambush(self, shape: Shape) -> tuple[Spot, ...]:
        outline = tuple(map(self.spot, shape.points))
        if shape.form != "polygon" or len(outline) > _MOST_LEGS:
            raise shape.fault(f"it must be a rectangle or a polygon, with at most {_MOST_LEGS} corners")
        spans = zip(zip(*outline, strict=True), self.size, strict=True)
        if not all(max(ats) > 0 and min(ats) < size for ats, size in spans):
            raise shape.fault("it lies off the table; draw it where the raiders may hide")
        if not all(self.near_table(spot, LARGEST * INCH) for spot in outline):
            raise shape.fault("it reaches far beyond the table; bring its corners in to the edge")
        return outline

    def _trails(self, faults: Faults) -> tuple[Trail, ...]:
        shapes, trails = self._shapes, list[Trail]()
        if (legs := sum(max(1, len(shape.points) - 1) for shape in shapes)) > _MOST_LEGS:
            raise PlanError(f"the trails may have at most {_MOST_LEGS} straight stretches between them, not {legs}")
        ranks = [faults.each(_rank, [shape]) for shape in shapes]
        for number, (shape, rank) in enumerate(zip(shapes, ranks, strict=True)):
            breadth = faults.each(_breadth, [shape])
            with faults.noted():
                line = self._line(shape, major=any(each is not Rank.FOOTPATH for each in rank))
                if rank and breadth:
                    title = shape.text("title", "") or ("Footpath" if rank == [Rank.FOOTPATH] else "Trail")
                    trails.append(Trail(number, title, rank[0], breadth[0], line))
        mains = [shape for shape, rank in zip(shapes, ranks, strict=True) if rank == [Rank.MAIN]]
        cause = f'exactly one trail must have the rank "main", not {len(mains)}'
        if len(mains) > 1:
            faults.add(mains[1].fault(f'{cause}; make this or object {mains[0].number} "major"'))
        elif not mains and all(ranks):
            faults.add(PlanError(f"{cause}; give it to one that runs from the west edge to the east"))
        faults.add(*self._entries([trail for trail in trails if trail.major]))
        if (far := sum(length(trail.line) for trail in trails) // INCH) > _LONGEST:
            raise PlanError(f"the trails may be at most {_LONGEST} inches long between them, not {far}")
        return tuple(trails)

    def _entries(self, majors: Sequence[Trail]) -> Iterator[PlanError]:
        """A waiting figure's place is all that tells its trail."""
        for number, trail in enumerate(majors):
            start = trail.line[0]
            rivals = [o for o in majors[:number] if distance(o.line[0], start) <= max(o.breadth, trail.breadth)]
            if not trail.breadth / 2 <= start[1] <= self.size[1] - trail.breadth / 2:
                yield self.fault(trail, "a major trail must enter clear of the table's corners; move its west end")
            elif rivals:
                other = self._shapes[rivals[0].id].number
                cause = f"two major trails enter at the same place; move its west end away from object {other}'s"
                yield self.fault(trail, cause)

    def _line(self, shape: Shape, *, major: bool) -> tuple[Spot, ...]:
        """From west to east, whichever way it was drawn."""
        line = [spot for spot, _ in groupby(map(self.spot, shape.points))]
        if shape.form != "polyline" or len(line) < 2:
            raise shape.fault("a trail must be a polyline; draw it with the polygon tool, and leave it open")
        line = min(line, line[::-1])
        if major:
            ends = {line[0]: (0, line[0][1]), line[-1]: (self.size[0], line[-1][1])}
            if astray := [place_of(end) for end, edge in ends.items() if distance(end, edge) > _SLACK]:
                raise shape.fault(
                    "a major trail must run from the west edge of the table to the east; move its end at "
                    f'{" and that at ".join(astray)} to the edge, or make it a "footpath"'
                )
            line = list(dict.fromkeys((ends[line[0]], *line[1:-1], ends[line[-1]])))
        if stray := next((spot for spot in line if not self.on_table(spot)), None):
            raise shape.fault(f"it leaves the table; move its point at {place_of(stray)} in to the edge")
        return tuple(line)


def _rank(shape: Shape) -> Rank:
    word = shape.text("rank", "").lower() or Rank.FOOTPATH.value
    if word not in set(Rank):
        raise shape.fault(unknown("rank", word, Rank))
    return Rank(word)


def _breadth(shape: Shape) -> int:
    text = shape.text("breadth", "")
    if not text:
        raise shape.fault(f'the property "breadth" is missing; add it, from {_NARROWEST} to {_WIDEST} inches')
    try:
        if _NARROWEST <= float(text) <= _WIDEST:
            return hundredths(float(text))
    except ValueError:
        pass
    raise shape.fault(f'"breadth" must be from {_NARROWEST} to {_WIDEST} inches, not "{text}"')
