"""Highlights on a map of hexes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from game.boards.hexes import Grid, Hex, neighbours
from game.rules.churubusco.state import State, Unit
from game.ui import chits
from game.ui.brush import Brush, Point
from game.ui.churubusco.layout import Layout, Token, corner_of
from game.ui.churubusco.pieces import Pieces, picture, unit_picture
from game.ui.laying import lay_faded
from game.ui.play.camera import Camera
from game.ui.play.marks import Mark, Underlay, dashes, in_frame, stroke
from game.ui.sprites import blit_centred
from game.ui.theme import BLACK, BRASS, CLOTH, GOLD, WHITE, Colour


class Region(Underlay):
    """Some hexes within one dashed edge, lightened unless it is only a range."""

    def __init__(self, grid: Grid, hexes: Collection[Hex], colour: Colour = GOLD, *, lit: bool = True) -> None:
        self._cells = [grid.corners(here) for here in hexes] if lit else []
        self._edges = [grid.edge(here, there) for here in hexes for there in neighbours(here) if there not in hexes]
        self._colour = colour
        self._light: tuple[float, Point, Surface] | None = None

    def draw(self, brush: Brush, camera: Camera) -> None:
        if self._cells:
            corner, light = self._lit(camera.scale)
            brush.surface.blit(light, camera.to_screen(corner), special_flags=pygame.BLEND_RGB_ADD)
        edges = [(camera.to_screen(start), camera.to_screen(end)) for start, end in self._edges]
        dark = sum(self._colour) < 400
        for start, end in edges:
            stroke(brush.surface, WHITE if dark else self._colour, start, end, 5 * brush.scale)
        for edge in edges:
            dashes(
                brush.surface,
                self._colour if dark else BLACK,
                edge,
                (3 if dark else 1.5) * brush.scale,
                9 * brush.scale,
            )

    def _lit(self, scale: float) -> tuple[Point, Surface]:
        if self._light is None or self._light[0] != scale:
            xs, ys = zip(*(point for cell in self._cells for point in cell), strict=True)
            left, top = min(xs), min(ys)
            light = Surface(((max(xs) - left) * scale + 2, (max(ys) - top) * scale + 2))
            for cell in self._cells:
                pygame.draw.polygon(light, (22, 24, 30), [((x - left) * scale, (y - top) * scale) for x, y in cell])
            self._light = scale, (left, top), light
        return self._light[1:]


@dataclass(frozen=True)
class Figures(Mark):
    """A small figure or word at each of some places."""

    figures: Sequence[tuple[Point, str, Colour]]
    under: bool = True

    @property
    def beneath(self) -> bool:
        return self.under

    def draw(self, brush: Brush, camera: Camera) -> None:
        for place, words, fill in self.figures:
            blit_centred(brush.surface, chits.tab(max(15, brush.thick(21)), words, fill), camera.to_screen(place))


@dataclass(frozen=True)
class Ready(Mark):
    """A gold stud on each counter that has something left to do."""

    places: Sequence[Point]

    def draw(self, brush: Brush, camera: Camera) -> None:
        radius = max(5.5, 0.085 * camera.scale / brush.scale)
        for place in self.places:
            brush.disc(in_frame(brush, camera, place), radius, GOLD, BLACK)


@dataclass(frozen=True)
class Corners(Mark):
    """A pip near each corner of a hex that could be faced."""

    grid: Grid
    hex: Hex
    facings: Collection[int]

    def draw(self, brush: Brush, camera: Camera) -> None:
        for facing in self.facings:
            brush.disc(in_frame(brush, camera, corner_of(self.grid, self.hex, facing)), 4, WHITE, BLACK)


@dataclass(frozen=True)
class Shadow(Mark):
    """A unit or a leader where it would stand."""

    state: State
    who: Unit | Token
    place: Point

    def draw(self, brush: Brush, camera: Camera) -> None:
        pieces, who = Pieces(brush, camera, self.state), self.who
        sprite = (
            unit_picture(self.state, who, pieces.size)
            if isinstance(who, Unit)
            else picture(self.state, who, pieces.size)
        )
        lay_faded(brush.surface, sprite, camera.to_screen(self.place), 0.62)
        if isinstance(who, Unit):
            pieces.draw_dart(self.place, who.facing, self.state.terms.counters[who.id].side, lit=True)


@dataclass(frozen=True)
class Fan(Mark):
    """A pile spread out on a tray."""

    layout: Layout
    tray: FRect
    places: Mapping[Token, Point]
    selected: frozenset[str]

    def draw(self, brush: Brush, camera: Camera) -> None:
        size = self.tray.w * camera.scale / brush.scale, self.tray.h * camera.scale / brush.scale
        brush.plate(FRect(in_frame(brush, camera, self.tray.topleft), size), CLOTH, BRASS, 8, 1.5)
        pieces = Pieces(brush, camera, self.layout.state, self.selected)
        for token, place in self.places.items():
            pieces.draw(token, place)
