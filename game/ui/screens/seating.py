"""Who plays each seat: chosen before a battle, and changed during one."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import HUMAN, levels
from game.engine.steps import side_of
from game.rules import BATTLES
from game.ui.brush import Brush
from game.ui.fronts import FRONTS
from game.ui.screens.page import Page, draw_sheet
from game.ui.widgets import ASIDE, TITLE, Button, draw_button, draw_side_mark

if TYPE_CHECKING:
    from game.ui.app import App

_PITCH = 54
_WORDS = 50  # the depth of the sentence under the seats


def depth_of_seats(seats: int) -> float:
    """With less than this, they are set closer."""
    return _PITCH * seats + _WORDS


def draw_seats(brush: Brush, rect: FRect, battle: str, players: dict[str, str]) -> None:
    """A click changes `players`. The level `random` is for tests, and is shown only if it already has a seat."""
    choices = [HUMAN, *(level for level in levels(battle) if level != "random" or level in players.values())]
    pitch, width = min(_PITCH, (rect.h - _WORDS) / len(players)), (rect.w - 190) / len(choices)
    for number, seat in enumerate(players):
        row = FRect(rect.left, rect.top + pitch * number, rect.w, pitch * 0.86)
        side = BATTLES[battle].sides.index(side_of(seat))
        name = ", ".join(filter(None, (FRONTS[battle].side_names[side], seat.partition(".")[2])))
        draw_side_mark(brush, (row.left + 8, row.centery), side, 15)
        brush.text(name, (row.left + 26, row.centery), TITLE._replace(size=19), room=160)
        for at, player in enumerate(choices):
            label = "You" if player == HUMAN else player.capitalize()
            button = Button(label, partial(players.__setitem__, seat, player), "", players[seat] == player)
            place = FRect(row.left + 190 + width * at, row.top, width - 6, row.h)
            draw_button(brush, place, button, size=19, name=f"{name}: {label}")
    people = sum(player == HUMAN for player in players.values())
    words = (
        "The computer plays both sides while you watch.",
        "You play the computer. A recruit makes mistakes, a veteran plays hard, and a general thinks ahead.",
        f"Hot-seat: {people} people take turns at this screen.",
    )[min(2, people)]
    top, changed = rect.top + pitch * len(players), sides_changed(players)
    change = Button("Change sides", partial(players.update, changed) if changed != players else None)
    draw_button(brush, FRect(rect.left, top + 6, 160, 38), change, size=19)
    brush.paragraph(words, FRect(rect.left + 190, top + 2, rect.w - 190, 0), ASIDE._replace(size=18))


def sides_changed(players: Mapping[str, str]) -> dict[str, str]:
    """Each side's players take the other's seats. Where there are too few seats, people come first."""
    changed: dict[str, str] = {}
    for side in dict.fromkeys(map(side_of, players)):
        seats = [seat for seat in players if side_of(seat) == side]
        coming = [player for seat, player in players.items() if seat not in seats]
        if len(coming) > len(seats):
            coming.sort(key=lambda player: player != HUMAN)
        changed.update(zip(seats, cycle(coming)))
    return changed


class Seating(Page):
    def __init__(
        self, app: "App", battle: str, players: Mapping[str, str], reseat: Callable[[Mapping[str, str]], None]
    ) -> None:
        super().__init__(app)
        self._battle, self._players, self._reseat = battle, dict(players), reseat

    @property
    def _sheet(self) -> FRect:
        return self.centred(760, 300 + _PITCH * len(self._players))

    def enter(self) -> None:
        self.app.gui.clear()
        self.add_buttons(self._sheet, [Button("Back", self.back), Button("Play on", self._play_on)])

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "Who plays", "Hand any seat to the computer, or take it back")
        draw_seats(brush, room, self._battle, self._players)

    def _play_on(self) -> None:
        self.back()
        self._reseat(self._players)
