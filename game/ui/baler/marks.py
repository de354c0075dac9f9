"""Highlights on the dark table."""

from dataclasses import dataclass

import pygame

from game.rules.baler.state import Piece
from game.ui.baler import light
from game.ui.baler.layout import Layout
from game.ui.baler.pieces import Pieces
from game.ui.brush import Brush
from game.ui.laying import lay_faded
from game.ui.play.camera import Camera
from game.ui.play.marks import Underlay
from game.ui.theme import GOLD, Colour


@dataclass(frozen=True)
class Shadow(Underlay):
    """A piece where it would stand: its men if it has any."""

    layout: Layout
    piece: Piece

    def draw(self, brush: Brush, camera: Camera) -> None:
        pieces, place = Pieces(brush, camera, self.layout), self.layout.place(self.piece.at)
        if self.piece.real and not self.piece.indoors:
            pieces.draw_men(self.piece, self.layout.figures(self.piece), 0.6)
        else:
            lay_faded(brush.surface, pieces.marker(self.piece), camera.to_screen(place), 0.6)


class Arc(Underlay):
    """The edge of what a piece can see."""

    def __init__(self, layout: Layout, piece: Piece, colour: Colour = GOLD) -> None:
        self._rings, self._colour = [ring for ring, _ in light.rings(light.sight_of(layout, piece))], colour

    def draw(self, brush: Brush, camera: Camera) -> None:
        for ring in self._rings:
            pygame.draw.aalines(brush.surface, self._colour, True, [camera.to_screen(point) for point in ring])
