"""All that is wrong with some scenarios, for their author to mend with the game still open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.storage.errors import FileError
from game.storage.examining import examine_scenario
from game.storage.scenarios import Battle, ScenarioFile
from game.ui.brush import Brush
from game.ui.fronts import examine_scenery
from game.ui.screens.leaves import KEYS, Leaves
from game.ui.screens.page import BUTTON_HEIGHT, Page, draw_sheet
from game.ui.screens.telling import trimmed
from game.ui.widgets import ASIDE, BODY, HAIRLINE, HARM, STRONG, Button
from game.wording import capitalised, counted

if TYPE_CHECKING:
    from game.ui.app import App

_ROWS, _PITCH, _LINES = 6, 98, 2
_TEXT = BODY._replace(size=20)

Sequel = Callable[[ScenarioFile, Battle], None]  # is given the first of the scenarios, as it was examined


def if_sound(app: "App", paths: Sequence[Path], then: Sequel, *, despite_doubts: bool = False) -> None:
    """Does something now, or else when the author has mended the files or chosen to bear with their doubts."""
    findings = [examine_scenario(path) for path in paths]
    for found in findings:
        examine_scenery(found)
    problems = [problem for found in findings for problem in found.problems]
    doubts = [doubt for found in findings for doubt in found.doubts]
    if problems or (doubts and not despite_doubts):
        app.push(Problems(app, paths, problems, doubts, then))
    else:
        first = findings[0]
        assert first.file and first.battle
        then(first.file, first.battle)


class Problems(Page):
    def __init__(
        self, app: "App", paths: Sequence[Path], problems: list[FileError], doubts: list[FileError], then: Sequel
    ) -> None:
        super().__init__(app)
        self._paths, self._playable, self._then = paths, not problems, then
        self._leaves = Leaves(problems + doubts, _ROWS)

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return KEYS

    @property
    def _sheet(self) -> FRect:
        return self.centred(1300, 262 + _PITCH * min(_ROWS, len(self._leaves.items)))

    def enter(self) -> None:
        anyway = [Button("Go on anyway", partial(self._again, despite_doubts=True))] * self._playable
        self.add_buttons(self._sheet, [Button("Close", self.back), *anyway, Button("Check again", self._again)])

    def handle(self, event: pygame.Event) -> None:
        if not self._leaves.takes(event):
            super().handle(event)

    def paint(self, brush: Brush) -> None:
        sheet = self._sheet
        title = capitalised(counted(len(self._leaves.items), "thing to mend", "things to mend"))
        aside = "It can be played as it is" if self._playable else "Change the files, save them, and check again"
        room = draw_sheet(brush, sheet, title, aside)
        brush.spot(room, "Problems", scroll=self._leaves.scroll)
        for number, problem in enumerate(self._leaves.shown):
            _draw_problem(brush, FRect(room.left, room.top + _PITCH * number, room.w, _PITCH), problem)
        self._leaves.draw(brush, (room.left, sheet.bottom - 34 - BUTTON_HEIGHT / 2))

    def _again(self, *, despite_doubts: bool = False) -> None:
        self.app.pop()
        if_sound(self.app, self._paths, self._then, despite_doubts=despite_doubts)


def _draw_problem(brush: Brush, row: FRect, problem: FileError) -> None:
    path, heading = Path(problem.path), STRONG._replace(size=20).inked(HARM)
    place = f"{path.name}, line {problem.line}" if problem.line else path.name
    brush.text(trimmed(brush, place, heading, row.w / 2), (row.left, row.top + 16), heading)
    brush.text(trimmed(brush, str(path.parent), ASIDE, row.w / 2 - 20), (row.right, row.top + 16), ASIDE, "right")
    lines = brush.wrap(problem.cause, _TEXT, row.w)
    for number, line in enumerate([*lines[: _LINES - 1], " ".join(lines[_LINES - 1 :])]):
        brush.text(trimmed(brush, line, _TEXT, row.w), (row.left, row.top + 44 + 26 * number), _TEXT)
    if len(lines) > _LINES:
        brush.spot(row, problem.message, tip=problem.cause[:1000])
    brush.rule(row.left, row.right, row.bottom - 6, HAIRLINE)
