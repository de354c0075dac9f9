"""Where every figure is drawn, worked out from one side's scene. Places are in inches."""

import math
from collections.abc import Iterable

from pygame import FRect

from game.boards.table import INCH, Spot
from game.engine.events import Scene, pieces
from game.rules.silver_train import terms as roster
from game.rules.silver_train.scene import Clock, Trace
from game.rules.silver_train.state import IN_PLAY, NOBODY, SIDES, Fate, Figure, Formation, Group, State
from game.ui.brush import Point
from game.ui.play.marks import around
from game.ui.silver_train.elbow_room import spread

BASE = roster.BASE / INCH
_WITHIN = 0.75  # of a figure, for a click to be on it


class Layout:
    def __init__(self, terms: roster.Terms, scene: Scene) -> None:
        self.terms, self.forest = terms, terms.forest
        self.clock = pieces(scene, "clock", Clock)[0]
        figures = (each._replace(fate=Fate(each.fate)) for each in pieces(scene, "figure/", Figure))
        groups = (each._replace(formation=Formation(each.formation)) for each in pieces(scene, "group/", Group))
        self.figures = {figure.id: figure for figure in sorted(figures)}
        self.known = State(terms=terms, figures=self.figures, groups={g.id: g for g in sorted(groups)}, knows={})
        self.standing = spread([each for each in self.figures.values() if each.fate in (Fate.AFOOT, Fate.DROPPED)])
        self.figures = self.figures | {each.id: each for each in self.standing}  # as drawn; `known` has the truth
        self.bells, self.traces = (
            [each for each in pieces(scene, prefix, Trace) if each.id not in self.figures]
            for prefix in ("bell/", "trace/")
        )
        self.bearers = self.known.bearers()
        self.bands: dict[int, list[Figure]] = {}  # each group's men, and then its mules
        for figure in self.standing:
            if (group := self.group_of(figure)) != NOBODY:
                self.bands.setdefault(group, []).append(figure)

    def place(self, spot: Point) -> Point:
        return self.forest.to_plan(spot)

    def is_own(self, group: int) -> bool:
        return self.terms.side_of(group) == self.clock.viewer

    def group_of(self, figure: Figure) -> int:
        """A load's is its holder's, if he is seen."""
        holder = self.figures.get(figure.holder)
        return holder.group if holder and figure.fate in IN_PLAY else figure.group

    def box(self, group: int) -> FRect:
        return self.around(each.at for each in self.bands[group])

    def extent(self, margin: float) -> FRect:
        return self.around((each.at for each in self.standing), margin)

    def around(self, spots: Iterable[Spot], margin: float = BASE) -> FRect:
        return around([self.place(spot) for spot in spots], margin)

    def figure_at(self, place: Point, margin: float = 0.0) -> Figure | None:
        def gap(figure: Figure) -> float:
            return math.dist(place, self.place(figure.at))

        nearest = min(self.standing, key=gap, default=None)
        return self.known.figures[nearest.id] if nearest and gap(nearest) <= _WITHIN + margin else None


def side_number(side: str) -> int:
    return SIDES.index(side)
