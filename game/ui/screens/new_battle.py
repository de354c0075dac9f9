"""Choosing a battle, who plays each seat, and the options."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, takewhile
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pydantic.fields import FieldInfo
from pygame import FRect

from game.ai.levels import HUMAN, levels
from game.engine.steps import side_of
from game.rules import BATTLES
from game.storage.copying import copy_scenario, spare_folder
from game.storage.errors import FileError
from game.storage.folders import shipped
from game.storage.games import game_of
from game.storage.record import Record
from game.storage.scenarios import Battle, ScenarioFile, open_battle, read_scenario, with_settings
from game.ui.brush import Brush, Style
from game.ui.screens.battle_card import draw_battle_card
from game.ui.screens.chapters import read_chapters
from game.ui.screens.dialogs import Dialog
from game.ui.screens.leaves import KEYS, Leaves
from game.ui.screens.option_notes import draw_note, note_on
from game.ui.screens.page import BUTTON_HEIGHT, MARGIN, Page, backdrop
from game.ui.screens.problems import if_sound
from game.ui.screens.repertory import repertory
from game.ui.screens.rulebook import Rulebook
from game.ui.screens.seating import depth_of_seats, draw_seats
from game.ui.screens.starting import start
from game.ui.screens.telling import trimmed
from game.ui.theme import BRASS, CARD, CLOTH, GOLD, INK, Face
from game.ui.widgets import ASIDE, BODY, HAIRLINE, HARM, HEAD, STRIPE, Button, Look, draw_button
from game.wording import listed

if TYPE_CHECKING:
    from game.ui.app import App

_CARDS, _GAP = 5, 16
_HEADING, _SHEET = 56, 424  # the depth above the cards, and of the sheet below them
_ROW, _LIST = 41, 300
_TEXT = BODY._replace(size=19)
_SENTENCE = re.compile(r".+?(?:[.?!](?=\s)|$)", re.DOTALL)
_COPIED = (
    "The copy is in {}. Change its forces in {} with any text editor. To change the map, open the project there in"
    " Tiled, which is free, and then {}. Begin always reads the files afresh, and shows what needs mending."
)


class NewBattle(Page):
    covers = True

    def __init__(
        self, app: "App", record: Record, scenario: str | Path = "", players: Mapping[str, str] | None = None
    ) -> None:
        """Opens on the scenario with that id or path, or else the first. Raises FileError if none can be read.

        `players` are by side. Without them the record chooses the opponent.
        """
        super().__init__(app)
        self._record = record
        self._open_on(scenario, players)

    def _open_on(self, scenario: str | Path, players: Mapping[str, str] | None = None) -> None:
        files, self._damaged = repertory(scenario if isinstance(scenario, Path) else None)
        if not files:
            raise self._damaged[0] if self._damaged else FileError(shipped("scenarios"), "it holds no scenario")
        self._leaves = Leaves(files, _CARDS)
        self._choose(next((file for file in files if scenario in (file.id, file.path)), files[0]), players)
        self._leaves.turn_to(self._file)

    def _choose(self, file: ScenarioFile, players: Mapping[str, str] | None = None) -> None:
        self._file, self._rules = file, BATTLES[file.scenario.rules]
        self._options = {name: str(value) for name, value in file.scenario.options}
        opponent = self._record.next_opponent([level for level in levels(self._rules.id) if level != "random"])
        self._players = dict(players or zip(self._rules.sides, (HUMAN, opponent), strict=True))
        chapters = read_chapters(self._rules.id)
        self._notes = {name: note_on(chapters, name, _labels(field)) for name, field in self._fields.items()}
        self._seat()

    def _seat(self) -> None:
        """The options say how many seats there are."""
        self._players = self._seated(self._rules.seats_of(with_settings(self._file, self._options).scenario))

    def _seated(self, seats: Sequence[str]) -> dict[str, str]:
        """A new seat is played as its side was."""
        by_side = {side_of(seat): player for seat, player in reversed(self._players.items())}
        return {seat: self._players.get(seat, by_side[side_of(seat)]) for seat in seats}

    def _set_option(self, name: str, value: str) -> None:
        self._options[name] = value
        self._seat()

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return KEYS

    @property
    def _fields(self) -> dict[str, FieldInfo]:
        return type(self._file.scenario.options).model_fields

    @property
    def _whole(self) -> FRect:
        return self.centred(1720, 1010)

    @property
    def _sheet(self) -> FRect:
        whole = self._whole
        depth = _SHEET + (whole.h - 868) * 0.3
        return FRect(whole.left, whole.bottom - depth, whole.w, depth)

    def _column(self, number: int) -> FRect:
        sheet = self._sheet
        return FRect(
            sheet.left + MARGIN + number * (sheet.w / 2 - 12), sheet.top + 16, sheet.w / 2 - 84, sheet.h - 100
        )

    def _option_row(self, number: int) -> FRect:
        column = self._column(1)
        pitch = min(_ROW + 6, (column.h - 34) / max(1, len(self._fields)))
        return FRect(column.left, column.top + 34 + pitch * number, column.w, pitch - 6)

    def enter(self) -> None:
        self.app.gui.clear()
        self.add_buttons(
            self._sheet.move(0, 12),
            [Button("Copy to edit", self._copy), Button("Back", self.back), Button("Begin", self._begin)],
        )
        brush = self.app.brush()
        for number, (name, field) in enumerate(self._fields.items()):
            row = self._option_row(number)
            self.app.gui.menu(
                brush.pixels(FRect(row.right - _LIST, row.top, _LIST, row.h)),
                field.title or name,
                _labels(field),
                self._options[name],
                partial(self._set_option, name),
            )

    def handle(self, event: pygame.Event) -> None:
        if self._leaves.takes(event):
            self._keep_in_sight()
        else:
            super().handle(event)

    def paint(self, brush: Brush) -> None:
        whole, sheet = self._whole, self._sheet
        brush.surface.blit(backdrop(brush.surface.size), (0, 0))
        brush.veil(brush.page, CLOTH, 0.9)
        heading = Style(Face.TITLE, 30, CARD, spacing=5)
        brush.text("CHOOSE YOUR BATTLE", (whole.centerx, whole.top + 20), heading, "centre")
        self._paint_pages(brush, FRect(whole.left, whole.top, whole.w, 40))
        brush.fill(sheet, CARD)
        brush.outline(sheet, BRASS, 2)
        self._paint_cards(
            brush, FRect(whole.left, whole.top + _HEADING, whole.w, sheet.top - whole.top - _HEADING - 18)
        )
        left, right = self._column(0), self._column(1)
        self._paint_seats(brush, left)
        brush.fill(FRect((left.right + right.left) / 2, left.top + 6, 1, left.h - 12), HAIRLINE)
        brush.text("OPTIONS", (right.left, right.top + 14), HEAD)
        brush.text(
            "Point at one to learn more. A first battle needs none changed",
            (right.right, right.top + 14),
            ASIDE,
            "right",
        )
        foot = sheet.bottom - 22 - BUTTON_HEIGHT / 2
        if self._damaged:
            self._paint_damaged(brush, FRect(left.left, foot - 20, right.right - left.left - 520, 40))
        self._paint_options(brush)

    def _paint_pages(self, brush: Brush, row: FRect) -> None:
        files, shown = self._leaves.items, self._leaves.shown
        if shown[0] is not files[0]:
            draw_button(
                brush, row.move_to(w=220), Button("Earlier battles", partial(self._turn, -1)), Look.CLOTH, 20
            )
        if shown[-1] is not files[-1]:
            more = Button("More battles", partial(self._turn, 1))
            draw_button(brush, FRect(row.right - 220, row.top, 220, row.h), more, Look.CLOTH, 20)

    def _turn(self, pages: int) -> None:
        self._leaves.turn(pages)
        self._keep_in_sight()

    def _keep_in_sight(self) -> None:
        """The sheet below is never that of a battle on another page."""
        if not any(file is self._file for file in self._leaves.shown):
            self._switch(self._leaves.shown[0])

    def _paint_damaged(self, brush: Brush, place: FRect) -> None:
        paths = [Path(error.path) for error in self._damaged]
        examine = partial(if_sound, self.app, paths, lambda file, _: self._reopen(file.path))
        lit = brush.spot(place, "Left out", examine)
        style = _TEXT.inked(INK if lit else HARM)
        names = trimmed(brush, listed(path.name for path in paths), style, place.w - 220)
        brush.text(f"Left out: {names}. Click to see why", place.midleft, style, room=place.w)

    def _paint_options(self, brush: Brush) -> None:
        """The one whose list is open, or else the one under the pointer, is explained."""
        unrolled = self.app.gui.open_list
        for number, (name, field) in enumerate(self._fields.items()):
            row, title, note = self._option_row(number), field.title or name, self._notes[name]
            pointed = brush.pixels(row.inflate(0, 6)).collidepoint(brush.pointer)
            if title == unrolled or (pointed and not unrolled):
                brush.fill(row.inflate(16, 0), STRIPE)
                draw_note(brush, note, (row.left - 16, row.centery))
            width = brush.text(title, row.midleft, _TEXT, room=row.w - _LIST - 10)
            if note.rules:
                brush.spot(row.move_to(w=width), f"{title}: rule", partial(self._read, note.rules))

    def _read(self, rules: str) -> None:
        self.app.push(Rulebook(self.app, self._file.scenario, rules, secrets=True))

    def _paint_cards(self, brush: Brush, row: FRect) -> None:
        brush.spot(row, "Battles", scroll=lambda notches: self._turn((notches < 0) - (notches > 0)))
        pitch, files = (row.w + _GAP) / _CARDS, self._leaves.shown
        for number, file in enumerate(files):
            card = FRect(row.left + pitch * number, row.top, pitch - _GAP, row.h)
            draw_battle_card(brush, card, file, partial(self._switch, file), chosen=file is self._file)
            if file is self._file:
                x, y = card.midbottom
                brush.polygon([(x - 18, y), (x + 18, y), (x, y + 17)], GOLD)

    def _paint_seats(self, brush: Brush, column: FRect) -> None:
        """Under as many sentences of the history as they leave room for."""
        scenario, top = self._file.scenario, column.top
        brush.text(trimmed(brush, scenario.title.upper(), HEAD, column.w), (column.left, top + 14), HEAD)
        room = column.h - 32 - depth_of_seats(len(self._players))
        openings = accumulate(_SENTENCE.findall(scenario.history[:1000]))
        if fitting := list(takewhile(lambda words: brush.depth(words, _TEXT, column.w) <= room, openings)):
            top += brush.paragraph(fitting[-1], column.move(0, 32), _TEXT) + 14
        draw_seats(
            brush, FRect(column.left, top + 34, column.w, column.bottom - top - 18), self._rules.id, self._players
        )

    def _switch(self, file: ScenarioFile) -> None:
        self._choose(file)
        self.enter()

    def _reopen(self, path: Path) -> None:
        self._open_on(path)
        self.enter()

    def _copy(self) -> None:
        scenario, tiled, *_ = copy_scenario(self._file, spare_folder(self._file))
        self._reopen(scenario)
        answers = [Button("Copy the folder's path", partial(_to_clipboard, scenario.parent)), Button("Close", None)]
        words = _COPIED.format(scenario.parent, scenario.name, tiled.name)
        self.app.push(Dialog(self.app, "Your own battle", words, answers))

    def _begin(self) -> None:
        """From the file as it now is."""
        if self._file.is_shipped:
            self._start(read_scenario(self._file.path))
        else:
            if_sound(self.app, [self._file.path], self._start)

    def _start(self, file: ScenarioFile, as_written: Battle | None = None) -> None:
        """An option that was left alone here follows any change in the file."""
        if file.scenario.rules != self._rules.id:
            self._reopen(file.path)
            self.app.tell("Other rules", "The file now names other rules. Choose the players, and begin again.")
            return
        before = {name: str(value) for name, value in self._file.scenario.options}
        chosen = {name: value for name, value in self._options.items() if value != before[name]}
        if as_written is None:
            battle = open_battle(with_settings(file, chosen))
        else:
            battle = with_settings(file, chosen).on(as_written.plan) if chosen else as_written
        game = game_of(battle)
        game.players = self._seated(battle.rules.seats)
        start(self.app, game)


def _to_clipboard(folder: Path) -> None:
    with suppress(pygame.error, UnicodeError):
        pygame.scrap.put_text(str(folder))


def _labels(field: FieldInfo) -> dict[str, str]:
    labels = field.json_schema_extra if isinstance(field.json_schema_extra, dict) else {}
    return {value: str(label) for value, label in labels.items()}
