"""Choosing a battle, who plays each side, and the options."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import DEFAULT_LEVEL, HUMAN, levels
from game.rules import BATTLES
from game.storage.games import new_game
from game.storage.scenarios import read_scenario, shipped_scenarios
from game.ui.brush import Brush
from game.ui.fronts import FRONTS
from game.ui.screens.menu import start
from game.ui.screens.page import Page, draw_sheet
from game.ui.widgets import ASIDE, BODY, HAIRLINE, HEAD, TITLE, Button, draw_button, draw_side_mark

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 50
_TEXT = BODY._replace(size=19)


class NewBattle(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._files = [read_scenario(path) for path in shipped_scenarios()]
        self._choose(0)

    def _choose(self, number: int) -> None:
        self._file = self._files[number]
        self._sides = BATTLES[self._file.scenario.rules].sides
        self._players = dict(zip(self._sides, (HUMAN, DEFAULT_LEVEL), strict=True))
        self._options = {name: str(value) for name, value in self._file.scenario.options}

    @property
    def _sheet(self) -> FRect:
        return self.centred(1240, 700)

    def _column(self, number: int) -> FRect:
        sheet = self._sheet
        top = sheet.top + (170 if len(self._files) > 1 else 125)
        return FRect(sheet.left + 56 + number * (sheet.w / 2 - 30), top, sheet.w / 2 - 82, sheet.bottom - 100 - top)

    def _option_row(self, number: int) -> FRect:
        column = self._column(1)
        return FRect(column.left, column.top + 44 + _ROW * number, column.w, _ROW - 12)

    def enter(self) -> None:
        self.app.gui.clear()
        self.add_buttons(self._sheet, [Button("Back", self.back), Button("Begin", self._begin)])
        brush = self.app.brush()
        for number, (name, field) in enumerate(type(self._file.scenario.options).model_fields.items()):
            labels = field.json_schema_extra if isinstance(field.json_schema_extra, dict) else {}
            row = self._option_row(number)
            self.app.gui.menu(
                brush.pixels(FRect(row.right - 275, row.top, 275, row.h)),
                field.title or name,
                {value: str(label) for value, label in labels.items()},
                self._options[name],
                partial(self._options.__setitem__, name),
            )

    def paint(self, brush: Brush) -> None:
        room, scenario = draw_sheet(brush, self._sheet, "A new battle"), self._file.scenario
        if len(self._files) > 1:
            width = min(220, room.w / len(self._files))
            for number, file in enumerate(self._files):
                place = FRect(room.centerx + width * (number - len(self._files) / 2), room.top, width - 8, 40)
                button = Button(file.scenario.title, partial(self._switch, number), chosen=file is self._file)
                draw_button(brush, place, button, size=20)
        left, right = self._column(0), self._column(1)
        used = brush.text(scenario.title, (left.left, left.top + 14), TITLE._replace(size=30), room=left.w * 0.6)
        brush.text(scenario.date, (left.left + used + 16, left.top + 17), ASIDE._replace(size=20))
        brush.paragraph(scenario.history, left.move(0, 44), _TEXT)
        self._paint_players(brush, FRect(left.left, left.bottom - 220, left.w, 220))
        brush.fill(FRect((left.right + right.left) / 2, left.top, 1, left.h - 10), HAIRLINE)
        brush.text("OPTIONS", (right.left, right.top + 16), HEAD)
        brush.text("A first battle needs none changed", (right.right, right.top + 16), ASIDE, "right")
        for number, (name, field) in enumerate(type(scenario.options).model_fields.items()):
            row = self._option_row(number)
            brush.text(field.title or name, row.midleft, _TEXT, room=row.w - 285)

    def _paint_players(self, brush: Brush, rect: FRect) -> None:
        brush.text("WHO PLAYS", (rect.left, rect.top + 10), HEAD)
        rules = self._file.scenario.rules
        choices = [HUMAN, *levels(rules)]
        for number, side in enumerate(self._sides):
            top, name = rect.top + 34 + 56 * number, FRONTS[rules].side_names[number]
            draw_side_mark(brush, (rect.left + 8, top + 21), number, 15)
            brush.text(name, (rect.left + 26, top + 21), TITLE._replace(size=21), room=108)
            width = (rect.w - 140) / len(choices)
            for at, player in enumerate(choices):
                label = "You" if player == HUMAN else player.capitalize()
                action = partial(self._players.__setitem__, side, player)
                button = Button(label, action, chosen=self._players[side] == player)
                place = FRect(rect.left + 140 + width * at, top, width - 6, 42)
                draw_button(brush, place, button, size=19, name=f"{name}: {label}")
        people = sum(player == HUMAN for player in self._players.values())
        words = (
            "The computer plays both sides while you watch.",
            "You play the computer. A veteran plays hard, a recruit makes mistakes, and random has no plan.",
            "Hot-seat: two people take turns at this screen.",
        )[people]
        brush.paragraph(words, rect.move(0, 148), ASIDE._replace(size=18))

    def _switch(self, number: int) -> None:
        self._choose(number)
        self.enter()

    def _begin(self) -> None:
        game = new_game(self._file.path, options=self._options)
        game.players = {seat: self._players[seat.partition(".")[0]] for seat in game.players}
        start(self.app, game)
