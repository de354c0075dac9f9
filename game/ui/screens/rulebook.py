"""A battle's rulebook, read from the same Markdown as the docs."""

import re
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.storage.files import as_text, read_bytes
from game.storage.folders import shipped
from game.ui.brush import Brush
from game.ui.play.sidebar import draw_scroll_bar
from game.ui.screens.markdown import Typeset, typeset
from game.ui.screens.page import Page, draw_sheet
from game.ui.widgets import ASIDE, Button, draw_button

if TYPE_CHECKING:
    from game.ui.app import App

_CONTENTS = 250
_NOTCH = 70


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    text: str

    @property
    def secret(self) -> bool:
        return "secret" in self.title.lower()


def read_chapters(battle: str) -> list[Chapter]:
    path = shipped("docs", "rules", f"{battle}.md")
    opening, *parts = re.split(r"^## +(.*)$", as_text(path, read_bytes(path)), flags=re.MULTILINE)
    first = Chapter("Introduction", re.sub(r"^# .*", "", opening))
    return [first, *(Chapter(title.strip(), text) for title, text in zip(parts[::2], parts[1::2], strict=True))]


class Rulebook(Page):
    def __init__(self, app: "App", battle: str, rule: str, *, secrets: bool) -> None:
        """Opens at `rule`, if one is named. With `secrets`, a chapter that would give them away starts folded."""
        super().__init__(app)
        self._chapters = read_chapters(battle)
        self._folded = secrets
        self._rule = rule
        self._turn_to(next((c for c in self._chapters if rule and f"**{rule} " in c.text), self._chapters[0]))

    @property
    def _sheet(self) -> FRect:
        return self.centred(1300, 1000)

    def _turn_to(self, chapter: Chapter) -> None:
        self._chapter, self._scrolled = chapter, 0.0
        self._set: Typeset | None = None

    def enter(self) -> None:
        self._set = None
        self.add_buttons(self._sheet, [Button("Close", self.back)])

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            keys = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_PAGEUP: 8, pygame.K_PAGEDOWN: -8}
            self._scroll(keys.get(event.key, 0))
        super().handle(event)

    def _scroll(self, notches: int) -> None:
        self._scrolled -= _NOTCH * notches

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "The rules")
        pitch = min(38, (room.h + 60) / len(self._chapters))
        for number, chapter in enumerate(self._chapters):
            button = Button(chapter.title, partial(self._turn_to, chapter), chosen=chapter is self._chapter)
            draw_button(
                brush, FRect(room.left, room.top + pitch * number, _CONTENTS - 30, pitch - 5), button, size=17
            )
        page = FRect(room.left + _CONTENTS, room.top, room.w - _CONTENTS - 20, room.h)
        if self._chapter.secret and self._folded:
            words = (
                "This chapter tells what one side is hiding. The other side will enjoy the battle more without it."
            )
            brush.text(words, page.move(0, -50).center, ASIDE._replace(size=20), "centre", page.w)
            unfold = Button("Read it all the same", partial(setattr, self, "_folded", False))
            draw_button(brush, FRect(0, 0, 240, 40).move_to(center=page.center), unfold, size=19)
            return
        if self._set is None:
            self._set = typeset(brush, self._chapter.text, page.w, lit=f"**{self._rule} ")
            self._scrolled = self._set.lit.top - 30 if self._set.lit else 0
        spare = max(0.0, self._set.height - page.h)
        self._scrolled = max(0.0, min(spare, self._scrolled))
        brush.spot(page, "Rules", scroll=self._scroll)
        with brush.within(page.inflate(20, 0)):
            self._set.draw(brush, page, self._scrolled)
        if spare:
            draw_scroll_bar(brush, FRect(room.right - 5, page.top, 5, page.h), self._scrolled, spare)
            for label, notches, left in (("Page up", 8, page.left), ("Page down", -8, page.left + 130)):
                able = self._scrolled > 0 if notches > 0 else self._scrolled < spare
                button = Button(label, partial(self._scroll, notches) if able else None)
                draw_button(brush, FRect(left, page.bottom + 22, 120, 34), button, size=18)
