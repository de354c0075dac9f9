"""Each unit's name, strength and plight, set beside it where they hide least."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.baler.state import Kind, Piece
from game.ui.baler import ground
from game.ui.baler.layout import BASE, Layout, side_number
from game.ui.baler.pieces import plight
from game.ui.brush import Brush, Point
from game.ui.chits import tab
from game.ui.play.camera import Camera
from game.ui.theme import CARD, CLOTH, VERMILION
from game.ui.widgets import SIDE_COLOURS

_NOBODY = -1
_RINGS = 5  # of places that are tried, each a line farther from the piece
_WAYS = (
    (0, 1),
    (0, -1),
    (1, 0),
    (-1, 0),
    (0.6, 1),
    (-0.6, 1),
    (0.6, -1),
    (-0.6, -1),
    (1, 1),
    (-1, 1),
    (1, -1),
    (-1, -1),
)
_ON_A_LABEL, _ON_A_PIECE, _ON_A_NAME = 200.0, 60.0, 6.0  # the cost of covering each, against a line of distance


class Label(NamedTuple):
    piece: int
    tabs: tuple[Surface, ...]  # one above the other
    box: FRect  # in inches
    tether: Point  # the nearest part of the piece


class Labels:
    """It keeps those that it drew last, since a click on one picks its piece."""

    def __init__(self, lettered: Sequence[FRect]) -> None:
        self._lettered = lettered
        self._made_for: tuple[Layout, float, int] | None = None
        self.shown: list[Label] = []

    def piece_at(self, place: Point) -> int:
        return next((label.piece for label in self.shown if label.box.collidepoint(place)), _NOBODY)

    def draw(self, brush: Brush, camera: Camera, layout: Layout, moving: Mapping[int, Point]) -> None:
        wanted = layout, camera.scale, max(13, brush.thick(17))
        if wanted != self._made_for:
            self._made_for, self.shown = wanted, self._arrange(*wanted)
        centres = layout.centres
        shifts = [Vector2(moving.get(each.piece, centres[each.piece])) - centres[each.piece] for each in self.shown]
        for label, shift in zip(self.shown, shifts, strict=True):
            start, end = (camera.to_screen((x + shift.x, y + shift.y)) for x, y in (label.box.center, label.tether))
            pygame.draw.aaline(brush.surface, CARD, start, end)  # `aalines` ends a lone segment unpredictably
        for label, shift in zip(self.shown, shifts, strict=True):
            x, y = camera.to_screen(label.box.move(shift).midtop)
            for line, sprite in enumerate(label.tabs):
                brush.surface.blit(sprite, (round(x - sprite.width / 2), round(y) + line * sprite.height))

    def _arrange(self, layout: Layout, scale: float, height: int) -> list[Label]:
        bodies = {number: _body(layout, number) for number in layout.pieces}
        taken = [*self._lettered, *(box for body in bodies.values() for box in body)]
        costs = [_ON_A_NAME] * len(self._lettered) + [_ON_A_PIECE] * (len(taken) - len(self._lettered))
        sheet, line, labels = ground.home(layout.town), height / scale, []
        for piece in layout.pieces.values():
            if not piece.real or piece.unit not in layout.musters:
                continue
            tabs, best = _tabs(layout, piece, height), (float("inf"), FRect())
            size = max(each.width for each in tabs) / scale, len(tabs) * line
            for far, box in _places(layout.box(piece.id), size, line):
                if far >= best[0]:
                    break
                box.clamp_ip(sheet)
                hidden = sum(costs[at] * _area(box.clip(taken[at])) for at in box.collidelistall(taken))
                best = min(best, (far + hidden / _area(box), box), key=lambda each: each[0])
            box = best[1]
            nearest = min(bodies[piece.id], key=lambda each: Vector2(each.center).distance_to(box.center))
            x, y = Vector2(nearest.center).move_towards(box.center, nearest.w / 2)
            labels.append(Label(piece.id, tabs, box, (x, y)))
            taken.append(box.inflate(line / 6, line / 6))
            costs.append(_ON_A_LABEL)
        return labels


def _tabs(layout: Layout, piece: Piece, height: int) -> tuple[Surface, ...]:
    muster = layout.musters[piece.unit]
    words = layout.name(piece) + f" {len(muster.men)}" * (piece.kind is Kind.CARD)
    name, state = (
        tab(height, f" {words} ", SIDE_COLOURS[side_number(piece.side)]),
        plight(muster, layout.clock.turn),
    )
    return (name, tab(height, f" {state} ", CLOTH if muster.asleep else VERMILION)) if state else (name,)


def _body(layout: Layout, number: int) -> list[FRect]:
    men = [FRect(0, 0, BASE, BASE).move_to(center=man) for man in layout.men.get(number, ())]
    return men or [layout.box(number)]


def _places(piece: FRect, size: Point, line: float) -> Iterator[tuple[float, FRect]]:
    """Round a piece, the best first, each with what its distance costs."""
    for ring, (turn, (east, south)) in product(range(_RINGS), enumerate(_WAYS)):
        gap = (ring + 0.15) * line
        x = piece.centerx + east * ((piece.w + size[0]) / 2 + gap)
        y = piece.centery + south * ((piece.h + size[1]) / 2 + gap)
        yield ring + turn / len(_WAYS), FRect((0, 0), size).move_to(center=(x, y))


def _area(box: FRect) -> float:
    return box.w * box.h
