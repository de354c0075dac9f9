"""Drawing markers, figures and what lies on the ground."""

from collections.abc import Collection, Mapping

from pygame import Surface, Vector2

from game.rules.baler.scene import Muster
from game.rules.baler.state import DUMMY, SPANISH, Formation, Kind, Piece
from game.ui.baler import figures, roofs
from game.ui.baler.layout import BASE, Layout, side_number
from game.ui.brush import Brush, Point
from game.ui.chits import dart
from game.ui.laying import lay_faded
from game.ui.play.camera import Camera
from game.ui.play.marks import dashes
from game.ui.play.measures import Halo, angle_of
from game.ui.sprites import blit_centred
from game.ui.theme import CARD, CLOTH, mix

_TRAIL = mix(CLOTH, CARD, 0.5)


def plight(muster: Muster, turn: int) -> str:
    states = {"asleep": muster.asleep, "routed": muster.routed, "broken": muster.broken}
    states |= {"pinned": muster.pinned >= turn > 0, "panicky": muster.panic >= turn > 0}
    return next((word for word, so in states.items() if so), "")


def draw_fixtures(brush: Brush, camera: Camera, layout: Layout) -> None:
    inch = max(4, round(camera.scale))
    for building in sorted(layout.lifted):
        roofs.draw_lifted(brush.surface, camera, layout.town, building)
    for heap in layout.heaps:
        sprite = figures.litter(inch, min(heap.rifles, 3), min(heap.wounded, 3), side_number(heap.side))
        blit_centred(brush.surface, sprite, camera.to_screen(layout.place((heap.x, heap.y))))
    for piece in layout.pieces.values():
        if piece.last_x is not None and piece.last_y is not None and not layout.is_own(piece):
            line = [
                camera.to_screen(layout.place((piece.last_x, piece.last_y))),
                camera.to_screen(layout.centres[piece.id]),
            ]
            dashes(brush.surface, _TRAIL, line, 1.5 * brush.scale, 4 * brush.scale)
            brush.disc((line[0][0] / brush.scale, line[0][1] / brush.scale), 4, None, _TRAIL)


class Pieces:
    def __init__(self, brush: Brush, camera: Camera, layout: Layout, selected: Collection[str] = ()) -> None:
        self.brush, self.camera, self.layout, self.selected = brush, camera, layout, selected
        self.inch = max(4, round(camera.scale))

    def draw_all(self, moving: Mapping[int, Point]) -> None:
        """Those in `moving` are drawn with their centres there."""
        layout = self.layout
        shifts = {n: Vector2(moving.get(n, layout.centres[n])) - layout.centres[n] for n in layout.pieces}
        for piece in sorted(layout.pieces.values(), key=lambda each: (layout.is_own(each), each.real)):
            self._draw(piece, shifts[piece.id])
        for piece in layout.pieces.values():
            if piece.flash:
                self._blit(figures.flash_token(self.inch), layout.box(piece.id).move(shifts[piece.id]).topright)

    def _draw(self, piece: Piece, shift: Vector2) -> None:
        layout, chosen = self.layout, f"piece:{piece.id}" in self.selected
        if piece.id in layout.men:
            places = [(x + shift.x, y + shift.y) for x, y in layout.men[piece.id]]
            if chosen:
                Halo(places, BASE / 2).draw(self.brush, self.camera)
            self.draw_men(piece, places)
            return
        x, y = layout.centres[piece.id] + shift
        self._blit(self.marker(piece, selected=chosen), (x, y))
        if not piece.indoors and (piece.kind is Kind.SENTRY or (piece.real and layout.is_own(piece))):
            self.draw_dart(piece, (x, y))

    def marker(self, piece: Piece, *, selected: bool = False) -> Surface:
        face = "real" if piece.real else "dummy" if piece.unit == DUMMY else "unknown"
        return figures.marker(
            self.inch, side_number(piece.side), piece.kind is not Kind.CARD, face, selected=selected
        )

    def draw_dart(self, piece: Piece, place: Point, *, lit: bool = False) -> None:
        angle = angle_of(piece.facing)
        out = Vector2(1, 0).rotate(angle)
        reach = (
            0.95
            if piece.kind is not Kind.CARD
            else 0.3 + min(0.75 / max(abs(out.x), 0.01), 1.1 / max(abs(out.y), 0.01))
        )
        x, y = place + out * reach
        self._blit(dart(round(self.inch * 1.7), angle, side_number(piece.side), lit=lit), (x, y))

    def draw_men(self, piece: Piece, places: list[Point], opacity: float = 1.0) -> None:
        muster, size = self.layout.musters[piece.unit], max(6, round(BASE * self.camera.scale))
        police = piece.side == SPANISH and not self.layout.terms.companies[piece.unit].troops.bayonet
        prone, angle = piece.formation is Formation.PRONE and not piece.indoors, angle_of(piece.facing)
        for place, kind, load in zip(places, muster.men, muster.loads, strict=False):
            sprite = figures.man(
                size, side_number(piece.side), angle, kind, load, prone=prone, asleep=muster.asleep, police=police
            )
            lay_faded(self.brush.surface, sprite, self.camera.to_screen(place), opacity)

    def _blit(self, sprite: Surface, place: Point) -> None:
        blit_centred(self.brush.surface, sprite, self.camera.to_screen(place))
