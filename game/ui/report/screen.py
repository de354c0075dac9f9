"""The report on the screen, with a turn's figures under the pointer."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.storage.games import Game
from game.ui.brush import Brush
from game.ui.report.charts import across, draw_mark, plot_area
from game.ui.report.findings import Findings, Graph, findings_of
from game.ui.report.picture import save_picture
from game.ui.report.plate import CHART_ROOMS, HEIGHT, WIDTH, print_plate
from game.ui.screens.page import BUTTON_HEIGHT, MARGIN, Page, draw_sheet
from game.ui.theme import CARD, CLOTH, INK, WHITE, mix
from game.ui.widgets import ASIDE, BODY, DIM, STRONG, Button

if TYPE_CHECKING:
    from game.ui.app import App

_FOOT = 60  # under the plate, for the buttons
_LINE = 22


class Report(Page):
    covers = True

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.findings = findings_of(game)
        self._name = game.battle.rules.id
        self._plate: Brush | None = None

    @property
    def _place(self) -> FRect:
        """The plate's, as large as the page allows."""
        page = self.app.brush().page
        zoom = min((page.w - 16) / WIDTH, (page.h - _FOOT - 8) / HEIGHT)
        return FRect(0, 0, WIDTH * zoom, HEIGHT * zoom).move_to(center=(page.centerx, (page.h - _FOOT + 8) / 2))

    def enter(self) -> None:
        back = Button("Back", self.back)
        if self.findings is None:
            self.add_buttons(self.centred(700, 290), [back])
            return
        place = self._place
        foot = FRect(place.left, place.top, place.w + MARGIN, place.h + 7 + BUTTON_HEIGHT + 34)
        self.add_buttons(foot, [Button("Save as a picture", self._save), back])

    def paint(self, brush: Brush) -> None:
        brush.fill(brush.page, CLOTH)
        if self.findings is None:
            room = draw_sheet(brush, self.centred(700, 290), "No report yet")
            brush.paragraph("It is written once the battle is over.", room, BODY._replace(size=20), "centre")
            return
        place = self._place
        scale = brush.scale * place.w / WIDTH
        if self._plate is None or (self._plate.scale, self._plate.stark) != (scale, brush.stark):
            self._plate = print_plate(self.findings, scale, stark=brush.stark)
        brush.cut_short += self._plate.cut_short
        area = brush.surface.blit(self._plate.surface, brush.pixels(place))
        hint = "Point at a chart for the figures of a turn."
        brush.text(hint, (place.left + 4, place.bottom + _FOOT / 2), ASIDE._replace(size=18, colour=DIM))
        pointer = (brush.pointer[0] - area.x) / scale, (brush.pointer[1] - area.y) / scale
        for room, graph in zip(CHART_ROOMS, self.findings.graphs, strict=True):
            if plot_area(room).inflate(24, 60).collidepoint(pointer):
                shown = brush.surface.subsurface(area)
                _draw_figures(Brush(shown, scale, stark=brush.stark), room, pointer[0], graph, self.findings)

    def _save(self) -> None:
        if self.findings:
            path = save_picture(self.findings, self._name, stark=self.app.settings.high_contrast)
            self.app.tell("The picture is saved", str(path))


def _draw_figures(brush: Brush, room: FRect, pointer: float, graph: Graph, findings: Findings) -> None:
    """Those of the turn nearest to the pointer, which is marked on every chart."""
    plot, turns = plot_area(room), findings.turns
    at = min(range(len(turns)), key=lambda at: abs(across(plot, turns, turns[at]) - pointer))
    for each in map(plot_area, CHART_ROOMS):
        brush.fill(FRect(across(each, turns, turns[at]) - 1, each.top, 2, each.h), INK)
    x = across(plot, turns, turns[at])
    card = FRect(0, plot.top + 6, 196, _LINE * (len(graph.curves) + 1) + 12)
    card.left = x + 12 if x < plot.centerx else x - 12 - card.w
    brush.plate(card, mix(CARD, WHITE, 0.7), INK)
    y = card.top + 6 + _LINE / 2
    brush.text(f"End of turn {turns[at]}" if turns[at] else "At the start", (card.left + 10, y), STRONG)
    for curve in graph.curves:
        y += _LINE
        draw_mark(brush, (card.left + 15, y), curve)
        brush.text(curve.name, (card.left + 27, y), BODY)
        brush.text(f"{curve.values[at]:,}", (card.right - 10, y), STRONG, "right")
