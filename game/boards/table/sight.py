"""Lines of sight, centre to centre, over two levels."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.boards.table.features import CHANGES_OF_LEVEL, Kind, Level
from game.boards.table.geometry import Floats, Ints, Mask, Spot, Spots, array, distance_to, runs, spot_of
from game.boards.table.grid import PITCH
from game.boards.table.segments import Segments
from game.boards.table.terrain import Levels, Terrain
from game.caching import kept

_RAYS = 720
_TURNS = np.array([[-2 * np.pi], [0], [2 * np.pi]])
_MARGIN = 1e-6  # radians


@dataclass(frozen=True, slots=True)
class Screen:
    """Bases that block lines between pieces on their own level."""

    spots: Spots
    size: int
    near: float  # one whose centre is within this of the viewer's does not block him
    levels: Levels | None = None
    spared: Mask | None = None  # if given, this decides instead of `near`: a row for each viewer


@dataclass(frozen=True, slots=True)
class Viewshed:
    """What can be seen from a spot, for drawing."""

    outline: Floats  # a polygon round the spot: whatever is on the ground within it is seen
    raised: Ints  # the centres of the squares of raised ground that are seen
    pitch: int  # the side of those squares


@kept(32)
def sight_of(terrain: Terrain, over: int, shut: frozenset[str]) -> "Sight":
    return Sight(terrain, over, shut)


class Sight:
    """Raised areas and shut gates block a line to the ground, except within `over` of an end that is raised.

    Levels that are not given are those of the ground. A piece on both levels sees and is seen as a raised one.
    """

    def __init__(self, terrain: Terrain, over: int, shut: frozenset[str]) -> None:
        self.terrain, self.over = terrain, over
        gates = [(edge.start, edge.end) for edge in terrain.edges if edge.kind is Kind.GATE and edge.line in shut]
        faces = _mended([(edge.start, edge.end) for edge in terrain.edges if edge.kind in CHANGES_OF_LEVEL])
        self._walls = Segments([*faces, *gates, *((end, start) for start, end in gates)])

    def _raised(self, spots: Ints, levels: Levels | None) -> Mask:
        raised: Mask = (self.terrain.levels(spots) if levels is None else np.asarray(levels)) != Level.GROUND
        return raised

    def clear(self, one: Spot, other: Spot, level: int | None = None, other_level: int | None = None) -> bool:
        """Whether the terrain leaves one line open."""
        mine, theirs = level or self.terrain.level_at(one), other_level or self.terrain.level_at(other)
        return bool(self.matrix([one], [other], [mine], [theirs])[0, 0])

    def matrix(
        self,
        viewers: Spots,
        targets: Spots,
        viewer_levels: Levels | None = None,
        target_levels: Levels | None = None,
        screen: Screen | None = None,
    ) -> Mask:
        """Who sees whom, with a row for each viewer."""
        if screen is None and len(viewers) > len(targets):
            return self.matrix(targets, viewers, target_levels, viewer_levels).T
        rows = list(self.rows(viewers, targets, viewer_levels, target_levels, screen))
        return np.array(rows, np.bool_).reshape(len(viewers), len(targets))

    def rows(
        self,
        viewers: Spots,
        targets: Spots,
        viewer_levels: Levels | None = None,
        target_levels: Levels | None = None,
        screen: Screen | None = None,
    ) -> Iterator[Mask]:
        """What each viewer sees, worked out only when it is asked for."""
        eyes, marks = array(viewers), array(targets)
        eyes_up, marks_up = self._raised(eyes, viewer_levels), self._raised(marks, target_levels)
        eye_sides, mark_sides = self._walls.sides(eyes), np.ascontiguousarray(self._walls.sides(marks).T)
        # The last wall on a line from above is left from its upper side, and the first from below is met from its
        # lower side, so only half the walls concern any viewer.
        behind = {False: mark_sides > 0, True: (mark_sides <= 0) & ~marks_up}
        columns = marks.T.astype(np.float64)
        bases = array(screen.spots if screen else ())
        bases_up = self._raised(bases, screen.levels if screen else None)
        for at, eye in enumerate(eyes):
            up, lines = bool(eyes_up[at]), columns - eye[:, None]
            facing = ((eye_sides[at] > 0) == up).nonzero()[0]
            crossed = self._walls.spanned(spot_of(eye), lines, facing) & behind[up][facing]
            rows, cut = np.divmod(crossed.ravel().nonzero()[0], max(len(marks), 1))
            walls, spans = facing.take(rows), lines[0] * lines[0] + lines[1] * lines[1]
            before, after = eye_sides[at].take(walls), mark_sides.take(walls * len(marks) + cut)
            # A wall cuts a line in the ratio of the two ends' distances from it.
            upper, whole = before if up else after, before - after
            beyond = upper * upper * spans.take(cut) > self.over * self.over * whole * whole
            seen = np.ones(len(marks), np.bool_)
            seen[cut[beyond if up else beyond | ~marks_up.take(cut)]] = False
            if screen and len(level := (seen & (marks_up == up)).nonzero()[0]):
                offsets = bases - eye
                blocking = offsets[(bases_up == up) & _unspared(screen, at, offsets)]
                seen[level[_hidden(lines[:, level], spans.take(level), blocking, screen.size)]] = False
            yield seen

    def viewshed(self, eye: Spot, level: int | None = None, screen: Screen | None = None) -> Viewshed:
        """For the picture only: its rays are spaced with trigonometry, which platforms round differently."""
        level = level or self.terrain.level_at(eye)
        grid = self.terrain.grid
        high = self.terrain.area_levels[self.terrain.cell_areas] == Level.RAISED
        samples = grid.centres[high]
        seen = next(self.rows([eye], samples, [level], np.full(len(samples), Level.RAISED), screen))
        return Viewshed(self._horizon(eye, level != Level.GROUND, screen), samples[seen], PITCH)

    def _horizon(self, eye: Spot, up: bool, screen: Screen | None) -> Floats:
        firsts, lasts = self._walls.starts - eye, self._walls.stops - eye
        corners = np.unique(np.arctan2(*np.concatenate((firsts, lasts)).T[::-1]))
        angles = np.sort(np.concatenate((np.linspace(-np.pi, np.pi, _RAYS), corners - 1e-4, corners + 1e-4)))
        x, y = np.cos(angles)[:, None], np.sin(angles)[:, None]
        one, other = x * firsts[:, 1] - y * firsts[:, 0], x * lasts[:, 1] - y * lasts[:, 0]
        west, north, east, south = self.terrain.layout.bounds
        with np.errstate(divide="ignore", invalid="ignore"):
            far = (firsts[:, 0] * lasts[:, 1] - firsts[:, 1] * lasts[:, 0]) / (other - one)
            across = np.abs((np.where(x > 0, east, west) - eye[0]) / x)
            rim = np.fmin(across, np.abs((np.where(y > 0, south, north) - eye[1]) / y))
        stops = [rim, np.where(((one > 0) != (other > 0)) & (far > self.over * up), far, np.inf)]
        if screen and not up:
            bases = array(screen.spots)
            bases = bases[~self._raised(bases, screen.levels) & _unspared(screen, 0, bases - eye)] - eye
            ahead, aside = x * bases[:, 0] + y * bases[:, 1], x * bases[:, 1] - y * bases[:, 0]
            stops.append(np.where((ahead > 0) & (np.abs(aside) < screen.size / 2), ahead, np.inf))
        outline: Floats = np.hstack((x, y)) * np.hstack(stops).min(axis=1)[:, None] + eye
        return outline


def _unspared(screen: Screen, viewer: int, offsets: Ints) -> Mask:
    if screen.spared is not None:
        return np.asarray(~screen.spared[viewer])
    return np.asarray(offsets[:, 0] ** 2 + offsets[:, 1] ** 2 > screen.near * screen.near)


def _hidden(lines: Floats, spans: Floats, bases: Ints, size: int) -> Ints:
    """The lines from the origin (columns, with their squared lengths) that pass through a base on the way."""
    x, y = bases.T.astype(np.float64)
    rows, columns = _in_line(lines, x, y, size)
    x, y, dx, dy, spans = x.take(rows), y.take(rows), lines[0].take(columns), lines[1].take(columns), spans[columns]
    dot, cross = x * dx + y * dy, y * dx - x * dy
    hidden: Ints = columns[(cross * cross < spans * (size * size / 4)) & (dot > 0) & (dot < spans)]
    return hidden


def _in_line(lines: Floats, x: Floats, y: Floats, size: int) -> tuple[Ints, Ints]:
    """The pairs of a base and a line whose bearings are near. The margin outweighs how platforms round."""
    bearings = np.arctan2(lines[1], lines[0])
    order = bearings.argsort()
    thrice_round = (_TURNS + bearings[order]).ravel()
    middle, half = np.arctan2(y, x), np.arcsin(size / np.maximum(2 * np.sqrt(x * x + y * y), size)) + _MARGIN
    rows, ranks = runs(thrice_round.searchsorted(middle - half), thrice_round.searchsorted(middle + half))
    return rows, order.take(ranks, mode="wrap")


def _mended(faces: list[tuple[Spot, Spot]]) -> list[tuple[Spot, Spot]]:
    """Joins faces that run on in one straight line."""
    kept: list[tuple[Spot, Spot]] = []
    for start, end in faces:
        for first, last in list(kept):
            if last == start and distance_to(start, first, end) < 1e-6:
                kept.remove((first, last))
                start = first
            elif first == end and distance_to(end, start, last) < 1e-6:
                kept.remove((first, last))
                end = last
        kept.append((start, end))
    return kept
