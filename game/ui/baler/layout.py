"""Where every marker and figure is drawn, worked out from one side's scene."""

import math

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.boards.table import INCH, Spot
from game.boards.table.geometry import Ints
from game.engine.events import Scene, pieces
from game.rules.baler import ranks, telling
from game.rules.baler.scene import Clock, Heap, Muster
from game.rules.baler.state import SIDES, Charge, Formation, Kind, Piece
from game.rules.baler.terms import Terms
from game.ui.brush import Point
from game.ui.play.marks import around

CARD, COUNTER, BASE = (1.5, 2.2), 1.3, 0.8  # in inches
_SLOT = 1.6, 2.3  # for a marker indoors
_FAN = 0.8
_ELBOW = round(BASE * INCH)
_AROUND = np.mgrid[-15:16, -15:16].reshape(2, -1).T * (_ELBOW // 2)  # the places tried for a man with no room


class Layout:
    def __init__(self, terms: Terms, scene: Scene) -> None:
        self.terms, self.town = terms, terms.town
        self.clock = pieces(scene, "clock", Clock)[0]
        found = (
            each._replace(kind=Kind(each.kind), formation=Formation(each.formation))
            for each in pieces(scene, "piece:", Piece)
        )
        self.pieces = {piece.id: piece for piece in sorted(found)}
        self.musters = {muster.id: muster for muster in pieces(scene, "unit:", Muster)}
        self.heaps, self.charges = pieces(scene, "litter:", Heap), pieces(scene, "charge:", Charge)
        self.centres: dict[int, Point] = {}
        self.men: dict[int, list[Point]] = {}  # for each piece that is drawn as figures
        self._standing = np.empty((0, 2), np.int64)
        for piece in self.pieces.values():
            if not piece.indoors:
                self.centres[piece.id] = self.place(piece.at) if self.shows_men(piece) else self._uncovered(piece)
                if self.shows_men(piece):
                    self.men[piece.id] = self._elbowed(piece)
        for building in {piece.inside for piece in self.pieces.values() if piece.indoors}:
            self._furnish(building)
        self.lifted = {p.inside for p in self.pieces.values() if p.indoors and (p.face_up or self.is_own(p))}

    def place(self, spot: Spot) -> Point:
        return self.town.to_plan(spot)

    def is_own(self, piece: Piece) -> bool:
        return self.clock.viewer in (piece.side, "")

    def shows_men(self, piece: Piece) -> bool:
        return piece.real and piece.unit in self.musters and (piece.face_up or not self.clock.viewer)

    def figures(self, piece: Piece) -> list[Point]:
        """Where a real piece's men stand, or would if it were face up."""
        return [self.place((x, y)) for x, y in self._ranks(piece).tolist()]

    def _ranks(self, piece: Piece) -> Ints:
        count = max(1, len(self.musters[piece.unit].men))
        return ranks.places(self.town, piece.at, piece.formation, count, piece.facing)

    def _elbowed(self, piece: Piece) -> list[Point]:
        """Units may share ground. A man who would hide another is drawn in the nearest gap, to be seen."""
        town, men = self.town, self._ranks(piece).copy()
        clear = _clear_of(men, self._standing)
        if not clear.all():
            gaps = _AROUND + piece.at
            gaps = gaps[((gaps > 0) & (gaps < town.size)).all(axis=1)]
            gaps = gaps[town.solid.free(gaps) & _clear_of(gaps, np.vstack([self._standing, men[clear]]))]
            for man in (~clear).nonzero()[0]:
                if len(gaps):
                    men[man] = gaps[((gaps - men[man]) ** 2).sum(axis=1).argmin()]
                    gaps = gaps[_clear_of(gaps, men[man : man + 1])]
        self._standing = np.vstack([self._standing, men])
        return [self.place((x, y)) for x, y in men.tolist()]

    def outline(self, building: int) -> tuple[Point, ...]:
        return tuple(map(self.place, self.town.buildings[building].block.outline))

    def _uncovered(self, piece: Piece) -> Point:
        """Markers on one spot are fanned out, so that each can be seen and picked."""
        x, y = self.place(piece.at)
        others = [centre for number, centre in self.centres.items() if number not in self.men]
        while any(math.dist((x, y), other) < _FAN for other in others):
            x, y = x + _FAN * 0.8, y + _FAN * 0.65
        return x, y

    def _furnish(self, building: int) -> None:
        """Markers lie in rows, and the men of face-up units fill the rest of the floor."""
        room, within = (
            around(self.outline(building), -0.35),
            [p for p in self.pieces.values() if p.inside == building],
        )
        markers, units = [p for p in within if not self.shows_men(p)], [p for p in within if self.shows_men(p)]
        across = max(1, min(len(markers), int(room.w / _SLOT[0])))
        rows = -(-len(markers) // across)
        pitch = min(_SLOT[1], room.h * (0.45 if units else 1) / max(1, rows))
        top = room.top if units else room.centery - pitch * rows / 2
        for number, piece in enumerate(markers):
            row, column = divmod(number, across)
            wide = min(across, len(markers) - row * across)
            self.centres[piece.id] = room.centerx + (column - (wide - 1) / 2) * _SLOT[0], top + (row + 0.5) * pitch
        floor = FRect(room.left, top + pitch * rows, room.w, room.h - pitch * rows)
        count = sum(len(self.musters[piece.unit].men) for piece in units)
        step = min(1.05, math.sqrt(floor.w * floor.h / max(1, count)))
        files, first = max(1, min(count, int(floor.w / step))), 0
        deep = -(-count // files)
        for piece in units:
            places = (divmod(first + man, files) for man in range(len(self.musters[piece.unit].men)))
            self.men[piece.id] = [
                (
                    floor.centerx + (file - (files - 1) / 2) * step,
                    floor.centery + (rank - (deep - 1) / 2) * min(step, floor.h / deep),
                )
                for rank, file in places
            ] or [floor.center]
            self.centres[piece.id], first = around(self.men[piece.id], 0).center, first + len(self.men[piece.id])

    def box(self, number: int) -> FRect:
        if number in self.men:
            return around(self.men[number], BASE / 2 + 0.1)
        size = CARD if self.pieces[number].kind is Kind.CARD else (COUNTER, COUNTER)
        return FRect((0, 0), size).move_to(center=self.centres[number])

    def piece_at(self, place: Point, margin: float = 0.0) -> Piece | None:
        def gap(number: int) -> float:
            return min(math.dist(place, each) for each in self.men.get(number, [self.centres[number]]))

        under = [
            number
            for number in self.pieces
            if self.box(number).inflate(2 * margin, 2 * margin).collidepoint(place)
            and (number not in self.men or gap(number) < 1.2)
        ]
        return self.pieces[min(under, key=gap)] if under else None

    def name(self, piece: Piece) -> str:
        """Short, for a label."""
        return telling.short(self.terms.companies[piece.unit].name)


def _clear_of(spots: Ints, others: Ints) -> NDArray[np.bool_]:
    return np.asarray((((spots[:, None] - others) ** 2).sum(axis=2) >= _ELBOW**2).all(axis=1))


def side_number(side: str) -> int:
    return SIDES.index(side)
