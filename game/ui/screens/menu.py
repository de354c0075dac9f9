"""The title screen. It must open at once, so the rules are imported only when a button needs them."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.storage.errors import FileError
from game.storage.folders import saves_folder
from game.storage.record import Record, read_record, record_path
from game.storage.saves.listing import SaveSummary, list_saves, to_continue
from game.ui.bills import BILLS, draw_poster
from game.ui.brush import Brush, Style
from game.ui.screens import starting
from game.ui.screens.options import Options
from game.ui.screens.page import Page, backdrop, draw_flourish
from game.ui.screens.telling import in_all, last_result, shortened, stage
from game.ui.theme import BLACK, BRASS, CARD, CLOTH, GOLD, INK, Face, mix
from game.ui.widgets import Button, Look, draw_button

if TYPE_CHECKING:
    from game.ui.app import App

_PANEL, _COLUMN, _BAND = 560, 400, 200
_DEPTH = 780  # from the title down to the record
_ASIDE = Style(Face.ITALIC, 18, mix(CLOTH, CARD, 0.75))


class Menu(Page):
    covers = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._saves: list[SaveSummary | FileError] = []
        self._record = Record(())
        self._notice = self._told = ""

    def enter(self) -> None:
        self._saves = to_continue(list_saves(saves_folder()))
        try:
            self._record = read_record()
            notice = self._record.notice
        except FileError as error:
            self._record, notice = Record(()), error.cause
        if notice:
            self._notice = f"{record_path()} cannot be used: {notice}."
        self._main = self._new_battle if self._seasoned else self._learn

    @property
    def _seasoned(self) -> bool:
        return self.app.settings.guided or bool(self._record.results)

    def back(self) -> None:
        """There is nowhere to go back to."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._notice != self._told:
            self._told = self._notice
            self.app.tell("Your record", self._notice)

    def paint(self, brush: Brush) -> None:
        brush.surface.blit(backdrop(brush.surface.size), (0, -brush.thick(_BAND * 0.7)))
        panel = FRect(0, 0, _PANEL, brush.page.h)
        brush.fill(panel, CLOTH)
        brush.outline(panel.inflate(-28, -28), BRASS)
        brush.fill(FRect(panel.right, 0, 3, panel.h), BRASS)
        x, top = panel.centerx, (panel.h - _DEPTH) / 2
        for word, down in (("FORLORN", 44), ("HOPE", 124)):
            brush.text(word, (x, top + down), Style(Face.TITLE, 74, CARD, spacing=9), "centre")
        draw_flourish(brush, x, top + 188)
        brush.text("Tabletop wargames of desperate stands", (x, top + 224), Style(Face.PLACE, 25, BRASS), "centre")
        self._paint_buttons(brush, FRect(x - _COLUMN / 2, top + 280, _COLUMN, 72))
        self._paint_record(brush, x, top + _DEPTH - 62)
        self._paint_battles(brush, FRect(panel.right + 3, panel.bottom - _BAND, brush.page.w - panel.w, _BAND))

    def _paint_buttons(self, brush: Brush, place: FRect) -> None:
        latest = next((save for save in self._saves if isinstance(save, SaveSummary)), None)
        learn = Button("Learn to play", self._learn), "A guided first battle, in about ten minutes"
        new = Button("New battle", self._new_battle), "Either side, against the computer or a friend"
        nothing = "No save can be read" if self._saves else "Nothing is saved yet"
        resume = (
            Button("Continue", self._continue if self._saves else None),
            f"{shortened(latest.title)}, {stage(latest)}" if latest else nothing,
        )
        for number, (button, aside) in enumerate([new, resume, learn] if self._seasoned else [learn, new, resume]):
            _draw_large(brush, place, button, aside, gold=number == 0)
            place.move_ip(0, place.h + 12)
        small = [
            Button("Load", self._load),
            Button("Record", self._show_record),
            Button("Settings", lambda: self.app.push(Options(self.app))),
            Button("Quit", self.app.quit),
        ]
        width = (place.w - 12) / 2
        for number, button in enumerate(small):
            rect = FRect(place.left + number % 2 * (width + 12), place.top + 10 + number // 2 * 60, width, 48)
            draw_button(brush, rect, button, Look.CLOTH, 21)

    def _paint_record(self, brush: Brush, x: float, y: float) -> None:
        if not (results := self._record.results):
            brush.text("You give the orders. The program is the umpire.", (x, y + 14), _ASIDE, "centre")
            return
        brush.text(
            f"Your record: {in_all(self._record)}", (x, y), Style(Face.BOLD, 20, CARD), "centre", _PANEL - 64
        )
        brush.paragraph(last_result(results[-1]), FRect(40, y + 16, _PANEL - 80, 0), _ASIDE, "centre")

    def _paint_battles(self, brush: Brush, band: FRect) -> None:
        """A way straight to each battle."""
        brush.fill(band, CLOTH)
        brush.rule(band.left, band.right, band.top, BRASS, 2)
        pitch = min(250, (band.w - 32) / len(BILLS))
        for number, (name, bill) in enumerate(BILLS.items()):
            card = FRect(band.centerx + pitch * (number - len(BILLS) / 2) + 8, band.top + 22, pitch - 16, 160)
            lit = brush.spot(card, bill.title, partial(self._new_battle, name), bill.hook)
            picture = FRect(card.topleft, (card.w, 126))
            draw_poster(brush, picture, name)
            brush.outline(picture, GOLD if lit else BRASS, 3 if lit else 1)
            style = Style(Face.TITLE, 21, GOLD if lit else CARD)
            brush.text(bill.title, (card.centerx, card.bottom - 12), style, "centre", card.w)

    def _learn(self) -> None:
        starting.learn(self.app)

    def _new_battle(self, scenario: str = "") -> None:
        from game.ui.screens.new_battle import NewBattle

        self.app.push(NewBattle(self.app, self._record, scenario))

    def _continue(self) -> None:
        from game.ui.screens.saves import continue_latest

        continue_latest(self.app)

    def _load(self) -> None:
        from game.ui.screens.saves import Load

        self.app.push(Load(self.app))

    def _show_record(self) -> None:
        from game.ui.screens.results import Results

        self.app.push(Results(self.app, self._record))


def _draw_large(brush: Brush, rect: FRect, button: Button, aside: str, *, gold: bool) -> None:
    draw_button(brush, rect, Button("", button.action), Look.GOLD if gold else Look.CLOTH, name=button.label)
    faint = mix(CLOTH, CARD, 0.45)
    ink, small = (BLACK, INK) if gold else (CARD, _ASIDE.colour) if button.action else (faint, faint)
    brush.text(button.label, (rect.centerx, rect.top + 24), Style(Face.BOLD, 25, ink), "centre")
    brush.text(aside, (rect.centerx, rect.bottom - 20), _ASIDE.inked(small), "centre", rect.w - 20)
