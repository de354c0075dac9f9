"""Loading, and continuing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.ai.levels import HUMAN, human_sides
from game.engine.steps import side_of
from game.rules import BATTLES
from game.storage.errors import FileError
from game.storage.folders import saves_folder
from game.storage.saves.listing import SaveSummary, delete_save, list_saves, to_continue
from game.ui.bills import filling
from game.ui.brush import Brush, Style
from game.ui.fronts import FRONTS
from game.ui.screens import starting
from game.ui.screens.dialogs import Dialog
from game.ui.screens.leaves import KEYS, Leaves
from game.ui.screens.page import BUTTON_HEIGHT, Page, draw_sheet
from game.ui.screens.starting import open_save
from game.ui.screens.telling import shortened, stage, trimmed
from game.ui.theme import BRASS, CARD, GOLD, INK, PAPER, SEPIA, WHITE, mix
from game.ui.thumbnails import Thumbnails
from game.ui.widgets import ASIDE, BODY, HARM, LIT, STRONG, TITLE, Button, draw_button
from game.wording import capitalised, counted, listed

if TYPE_CHECKING:
    from game.ui.app import App

_ACROSS, _DOWN, _GAP = 4, 2, 16
_WORDS = 112  # the depth of a card below its picture
_CALLED = {HUMAN: ("person", "people"), "random": ("random player", "")}
_fitted = lru_cache(maxsize=_ACROSS * _DOWN)(filling)


def continue_latest(app: "App") -> None:
    """Opens the newest unfinished battle that can be read, and says so if a newer one cannot."""
    passed_over: list[FileError] = []
    for save in to_continue(list_saves(saves_folder())):
        try:
            if isinstance(save, FileError):
                raise save
            open_save(app, save.path)
        except FileError as error:
            passed_over.append(error)
            continue
        if passed_over:
            app.tell("An earlier save was opened", f"The newest one cannot be used. {passed_over[0]}")
        return
    raise passed_over[0] if passed_over else FileError(saves_folder(), "there is no save here")


def who_plays(players: Mapping[str, str]) -> str:
    """Given each seat's player: "you as the Mexicans, against a recruit"."""
    sides: dict[str, Counter[str]] = {}
    for seat, player in players.items():
        sides.setdefault(side_of(seat), Counter())[player] += 1
    teams = {
        side: listed(starmap(_team_mates, sorted(team.items(), key=lambda each: each[0] != HUMAN)))
        for side, team in sides.items()
    }
    yours = human_sides(players)
    if len(yours) != 1:
        return "hot-seat: " * bool(yours) + " against ".join(teams.values())
    us, name = teams.pop(yours[0]).replace("a person", "you"), _side_name(yours[0], set(sides))
    return f"{us} as the {name}, against {listed(teams.values())}"


def _side_name(side: str, sides: set[str]) -> str:
    """A save's heading does not name its rules, but its sides tell them."""
    battle = next((name for name, rules in BATTLES.items() if set(rules.sides) == sides), None)
    return FRONTS[battle].side_names[BATTLES[battle].sides.index(side)] if battle else side.title()


def _team_mates(player: str, seats: int) -> str:
    one, many = _CALLED.get(player, (player, ""))
    return f"a {one}" if seats == 1 else counted(seats, one, many)


class Load(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._leaves = Leaves(list_saves(saves_folder()), _ACROSS * _DOWN)
        self.thumbnails = Thumbnails()

    @property
    def moving(self) -> bool:
        return super().moving or bool(self.thumbnails.lacking(self._wanted))

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return KEYS

    @property
    def _wanted(self) -> list[Path]:
        return [save.path for save in self._leaves.shown if isinstance(save, SaveSummary)]

    @property
    def _sheet(self) -> FRect:
        return self.centred(1480, 900) if self._leaves.items else self.centred(900, 380)

    def enter(self) -> None:
        self.app.gui.clear()
        self.add_buttons(self._sheet, [Button("Back", self.back)])

    def close(self) -> None:
        self.thumbnails.close()

    def handle(self, event: pygame.Event) -> None:
        if not self._leaves.takes(event):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.thumbnails.update(self._wanted)

    def paint(self, brush: Brush) -> None:
        sheet, saves = self._sheet, self._leaves.shown
        how = "Click a save to open it, or drop one" if saves else "You can drop a save"
        room = draw_sheet(brush, sheet, "Load a battle", f"{how} on the window at any time")
        brush.spot(room, "Saves", scroll=self._leaves.scroll)
        if not saves:
            words = "Nothing has been saved yet. A battle saves itself as you play."
            brush.text(words, room.center, BODY._replace(size=21), "centre")
        width, height = (room.w + _GAP) / _ACROSS, (room.h + _GAP) / _DOWN
        for number, save in enumerate(saves):
            down, across = divmod(number, _ACROSS)
            card = FRect(room.left + width * across, room.top + height * down, width - _GAP, height - _GAP)
            self._paint_card(brush, card, self.thumbnails.damaged.get(Path(save.path), save))
        self._leaves.draw(brush, (room.left, sheet.bottom - 34 - BUTTON_HEIGHT / 2))

    def _paint_card(self, brush: Brush, card: FRect, save: SaveSummary | FileError) -> None:
        path = Path(save.path)
        name = path.name.removesuffix(".gz").removesuffix(".json")
        lit = brush.spot(card, name, partial(open_save, self.app, path))
        brush.fill(card, LIT if lit else mix(CARD, WHITE, 0.6))
        picture = FRect(card.topleft, (card.w, card.h - _WORDS))
        left, room = card.left + 12, card.w - 24

        def line(words: str, down: float, style: Style, room: float = room) -> None:
            brush.text(trimmed(brush, words, style, room * 1.12), (left, picture.bottom + down), style, room=room)

        called = "Autosave" if name.startswith("autosave-") else name
        if isinstance(save, FileError):
            cause = save.cause.partition("\n")[0]
            brush.fill(picture, mix(CARD, HARM, 0.12))
            with brush.within(picture):
                brush.paragraph(f"{capitalised(cause)}.", picture.inflate(-32, -84), ASIDE.inked(HARM), "centre")
            line("Cannot be opened", 21, TITLE._replace(size=22, colour=HARM))
            line(called, 47, STRONG)
        else:
            self._paint_picture(brush, picture, path)
            used = brush.text(capitalised(stage(save)), (left + room, picture.bottom + 22), STRONG, "right", 100)
            line(save.title, 21, TITLE._replace(size=22), room - used - 10)
            line(capitalised(who_plays(save.players)), 46, ASIDE)
            line(called, 71, STRONG, room - 88)
            line(f"{save.saved.day} {save.saved:%B %Y, %H:%M}", 93, BODY, room - 88)
            replay = Button("Replay", partial(self._replay, path), "Watch this battle from its beginning")
            draw_button(
                brush, FRect(card.right - 90, card.bottom - 44, 80, 34), replay, size=18, name=f"{name}: Replay"
            )
        if path != saves_folder():  # It is listed if it cannot be read.
            delete = Button("Delete", partial(self._ask_to_delete, save, called))
            draw_button(brush, FRect(card.right - 78, card.top + 8, 70, 28), delete, name=f"{name}: Delete")
        brush.outline(card, mix(GOLD, INK, 0.2) if lit else SEPIA, 3 if lit else 1)

    def _paint_picture(self, brush: Brush, rect: FRect, path: Path) -> None:
        if picture := self.thumbnails.pictures.get(path):
            area = brush.pixels(rect)
            brush.surface.blit(_fitted(picture, area.size), area)
        else:
            brush.fill(rect, mix(PAPER, BRASS, 0.25))
            brush.text(
                "No picture" if path in self.thumbnails.failed else "Drawing the plan", rect.center, ASIDE, "centre"
            )

    def _ask_to_delete(self, save: SaveSummary | FileError, called: str) -> None:
        what = f" ({shortened(save.title)}, {stage(save)})" if isinstance(save, SaveSummary) else ""
        answers = [Button("Delete", partial(self._delete, save)), Button("Keep it", None)]
        words = f'"{called}"{what} will be gone for good. Your record is not affected.'
        self.app.push(Dialog(self.app, "Delete this save?", words, answers))

    def _delete(self, save: SaveSummary | FileError) -> None:
        delete_save(Path(save.path))
        at, left = self._leaves.items.index(save), [each for each in self._leaves.items if each is not save]
        self._leaves = Leaves(left, _ACROSS * _DOWN)
        if left:
            self._leaves.turn_to(left[min(at, len(left) - 1)])
        self.enter()

    def _replay(self, path: Path) -> None:
        starting.replay(self.app, starting.playable(path))
