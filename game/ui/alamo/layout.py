"""A scene as things to draw, in the plan's inches."""

from functools import cached_property
from typing import Any

import numpy as np
from pygame import FRect

from game.caching import kept
from game.engine.events import Scene, pieces
from game.rules.alamo import bodies
from game.rules.alamo.scene import Clock, Tally
from game.rules.alamo.state import Figure, Gun, Heap, Unit, in_column, is_texan, on_ladder, unit_of
from game.rules.alamo.terms import Terms
from game.ui.brush import Point
from game.ui.play.marks import around, bearing

BASE = bodies.BASE / 100
_NOTICED = 600  # a man faces an enemy this near; otherwise he faces out of the fort


class Layout:
    def __init__(self, terms: Terms, scene: Scene) -> None:
        self.terms = terms
        clock: Any = scene["clock"]
        tally: Any = scene["tally"]
        self.clock, self.tally = Clock(*clock), Tally(*tally)
        self.men = {man.id: man for man in pieces(scene, "man:", Figure)}
        self.guns = pieces(scene, "gun:", Gun)
        self.units = {unit.id: unit for unit in pieces(scene, "unit:", Unit)}
        self.fallen = pieces(scene, "fallen:", Heap)
        self.open_gates = [key.removeprefix("gate:") for key in scene if key.startswith("gate:")]
        self.names: dict[tuple[float, float], dict[int, FRect]] = {}  # the heroes', at each scale of map and type

    def place(self, spot: tuple[float, float]) -> Point:
        return self.terms.ground.to_plan(spot)

    def middle_of(self, unit: Unit) -> Point:
        """Of its column; or, if nobody is left outside, where one of its men is."""
        inside = next(
            (man for man in self.men.values() if not is_texan(man.id) and unit_of(man.id) == unit.id), None
        )
        if not unit.men and inside:
            return self.place(inside.at)
        return self.place(bodies.behind_head(unit, ranks(unit) * bodies.BASE / 2))

    def place_of(self, figure: int) -> Point | None:
        """None if he is not on the table."""
        if figure in self.men:
            return self.place(self.men[figure].at)
        unit = None if is_texan(figure) else self.units.get(unit_of(figure))
        if unit and on_ladder(figure):
            return self.place(unit.head)
        standing = bodies.column_figures(unit) if unit and in_column(figure) else ()
        return next((self.place(man.at) for man in standing if man.id == figure), None)

    def box_of(self, unit: Unit) -> FRect:
        places = [self.place(man.at) for man in bodies.column_figures(unit)] or [self.middle_of(unit)]
        return around(places, BASE)

    @cached_property
    def facings(self) -> dict[int, int]:
        texans = [man for man in self.men.values() if is_texan(man.id)]
        loose = [man for man in self.men.values() if not is_texan(man.id)]
        heads = [unit.head for unit in self.units.values() if unit.men]
        facings = {man.id: self._outwards(man) for man in texans}
        for own, enemy, far in (
            (texans, [man.at for man in loose] + heads, _NOTICED),
            (loose, [man.at for man in texans], 1e9),
        ):
            if own and enemy:
                apart = np.linalg.norm(np.array([man.at for man in own])[:, None] - np.array(enemy), axis=2)
                for man, nearest, gap in zip(own, apart.argmin(axis=1), apart.min(axis=1), strict=True):
                    if gap < far:
                        facings[man.id] = compass(bearing(man.at, enemy[nearest]))
        return facings

    def _outwards(self, man: Figure) -> int:
        return _facing_out(self.terms, man.at)


@kept(512)
def _facing_out(terms: Terms, spot: tuple[int, int]) -> int:
    return compass(bearing(spot, terms.terrain.nearest_stretch(spot)[1]))


def ranks(unit: Unit) -> int:
    return -(-unit.men // bodies.FILES)


def compass(angle: float) -> int:
    """Few facings make few sprites."""
    return round(angle / 45) * 45 % 360


def middle(places: list[Point]) -> Point:
    return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)
