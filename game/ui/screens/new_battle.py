"""Choosing a battle, who plays each seat, and the options."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import DEFAULT_LEVEL, HUMAN
from game.engine.steps import side_of
from game.rules import BATTLES
from game.storage.errors import FileError
from game.storage.folders import shipped
from game.storage.games import new_game
from game.storage.scenarios import ScenarioFile, read_scenario, shipped_scenarios, with_settings
from game.ui.brush import Brush
from game.ui.screens.page import Page, draw_sheet
from game.ui.screens.seating import draw_seats
from game.ui.screens.starting import start
from game.ui.widgets import ASIDE, BODY, HAIRLINE, HARM, HEAD, TITLE, Button, draw_button

if TYPE_CHECKING:
    from game.ui.app import App

_ROW = 50
_TEXT = BODY._replace(size=19)


class NewBattle(Page):
    def __init__(self, app: "App") -> None:
        """One damaged scenario does not hide the others. Raises FileError if none can be read."""
        super().__init__(app)
        self._files: list[ScenarioFile] = []
        self._damaged: list[FileError] = []
        for path in shipped_scenarios():
            try:
                self._files.append(read_scenario(path))
            except FileError as error:
                self._damaged.append(error)
        if not self._files:
            raise self._damaged[0] if self._damaged else FileError(shipped("scenarios"), "it holds no scenario")
        self._files.sort(key=lambda file: list(BATTLES).index(file.scenario.rules))
        self._choose(self._files[0])

    def _choose(self, file: ScenarioFile) -> None:
        self._file, self._rules = file, BATTLES[file.scenario.rules]
        self._options = {name: str(value) for name, value in file.scenario.options}
        self._players = dict(zip(self._rules.sides, (HUMAN, DEFAULT_LEVEL), strict=True))
        self._seat()

    def _seat(self) -> None:
        """The options say how many seats there are. A new seat is played as its side was."""
        by_side = {side_of(seat): player for seat, player in reversed(self._players.items())}
        seats = self._rules.seats_of(with_settings(self._file, self._options).scenario)
        self._players = {seat: self._players.get(seat, by_side[side_of(seat)]) for seat in seats}

    def _set_option(self, name: str, value: str) -> None:
        self._options[name] = value
        self._seat()

    @property
    def _sheet(self) -> FRect:
        return self.centred(1280, 820)

    def _column(self, number: int) -> FRect:
        sheet = self._sheet
        left, top = sheet.left + 56 + number * (sheet.w / 2 - 30), sheet.top + 165
        return FRect(left, top, sheet.w / 2 - 82, sheet.bottom - 40 - top)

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
                brush.pixels(FRect(row.right - 290, row.top, 290, row.h)),
                field.title or name,
                {value: str(label) for value, label in labels.items()},
                self._options[name],
                partial(self._set_option, name),
            )

    def paint(self, brush: Brush) -> None:
        room, scenario = draw_sheet(brush, self._sheet, "A new battle"), self._file.scenario
        width = min(220, room.w / len(self._files))
        for number, file in enumerate(self._files):
            place = FRect(room.centerx + width * (number - len(self._files) / 2) + 4, room.top, width - 8, 42)
            button = Button(file.scenario.title, partial(self._switch, file), chosen=file is self._file)
            draw_button(brush, place, button, size=21)
        left, right = self._column(0), self._column(1)
        used = brush.text(scenario.title, (left.left, left.top + 14), TITLE._replace(size=30), room=left.w * 0.6)
        brush.text(scenario.date, (left.left + used + 16, left.top + 17), ASIDE._replace(size=20))
        top = left.top + 60 + brush.paragraph(scenario.history, left.move(0, 44), _TEXT)
        brush.text("WHO PLAYS", (left.left, top + 10), HEAD)
        draw_seats(brush, FRect(left.left, top + 30, left.w, left.bottom - top - 30), self._rules.id, self._players)
        brush.fill(FRect((left.right + right.left) / 2, left.top, 1, left.h - 10), HAIRLINE)
        brush.text("OPTIONS", (right.left, right.top + 16), HEAD)
        brush.text("A first battle needs none changed", (right.right, right.top + 16), ASIDE, "right")
        fields = type(scenario.options).model_fields
        for number, (name, field) in enumerate(fields.items()):
            row = self._option_row(number)
            brush.text(field.title or name, row.midleft, _TEXT, room=row.w - 300)
        for error in self._damaged[:1]:
            brush.paragraph(f"Left out: {error}", self._option_row(len(fields)), ASIDE.inked(HARM))

    def _switch(self, file: ScenarioFile) -> None:
        self._choose(file)
        self.enter()

    def _begin(self) -> None:
        game = new_game(self._file.path, options=self._options)
        game.players = dict(self._players)
        start(self.app, game)
