"""The settings. Each takes effect, and is kept, as soon as it is chosen."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.storage.settings import Settings
from game.ui.brush import Brush
from game.ui.display import ui_scale
from game.ui.screens.page import Page, draw_sheet
from game.ui.sound import Noise
from game.ui.widgets import ASIDE, HAIRLINE, STRONG, Button, draw_button


class _Row(NamedTuple):
    setting: str
    title: str
    aside: str
    choices: Mapping[object, str]


_SWITCH: Mapping[object, str] = {False: "Off", True: "On"}
_ROWS = (
    _Row("scale", "Size of type and cards", "", {each: f"{each}%" for each in (80, 90, 100, 110, 120)}),
    _Row("full_screen", "Full screen", "F11 switches it at any time", _SWITCH),
    _Row("high_contrast", "High contrast", "Black on white, over plainer ground", _SWITCH),
    _Row("speed", "Animation speed", "", {"slow": "Slow", "ordinary": "Ordinary", "fast": "Fast"}),
    _Row("reduced_motion", "Reduced motion", "Nothing slides, tumbles or flickers", _SWITCH),
    _Row("volume", "Volume", "", {0: "Off", 25: "25%", 50: "50%", 75: "75%", 100: "100%"}),
    _Row("hints", "Hints", "The first time that each mechanic appears", _SWITCH),
    _Row("warnings", "Warnings", "Before you end a phase with something undone", _SWITCH),
)
_PITCH, _CHOICES = 62, 440


class Options(Page):
    @property
    def _sheet(self) -> FRect:
        return self.centred(940, 216 + _PITCH * len(_ROWS))

    def enter(self) -> None:
        self.app.gui.clear()
        again = Button("Show the hints again", self._forget_hints if self.app.settings.hints_seen else None)
        self.add_buttons(self._sheet, [again, Button("Defaults", self._restore), Button("Done", self.back)])

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "Settings")
        for number, row in enumerate(_ROWS):
            rect = FRect(room.left, room.top + _PITCH * number, room.w, _PITCH)
            aside = row.aside or ("Larger needs a larger window" if self._cramped(row) else "")
            brush.text(row.title, (rect.left, rect.centery - 10 * bool(aside)), STRONG._replace(size=20))
            brush.text(aside, (rect.left, rect.centery + 13), ASIDE, room=rect.w - _CHOICES - 10)
            brush.rule(rect.left, rect.right, rect.bottom, HAIRLINE)
            width, current = (_CHOICES + 6) / len(row.choices), getattr(self.app.settings, row.setting)
            for at, (value, label) in enumerate(row.choices.items()):
                place = FRect(rect.right - _CHOICES + width * at, rect.top + 11, width - 6, 40)
                button = Button(label, partial(self._choose, row.setting, value), chosen=value == current)
                draw_button(brush, place, button, size=19, name=f"{row.title}: {label}")

    def _cramped(self, row: _Row) -> bool:
        size = self.app.surface.size
        return row.setting == "scale" and ui_scale(size, 120) < 1.01 * ui_scale(size, 110)

    def _choose(self, setting: str, value: object) -> None:
        self.app.change(**{setting: value})
        if setting == "volume":
            self.app.sounds.prepare()
            self.app.sound(Noise.DRUM)

    def _forget_hints(self) -> None:
        self.app.change(hints=True, hints_seen=())
        self.enter()

    def _restore(self) -> None:
        self.app.change(**{row.setting: getattr(Settings(), row.setting) for row in _ROWS})
