"""Choosing who plays, for a new game from a turn of an old one."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ai.levels import HUMAN
from game.engine.steps import side_of
from game.storage.games import Game, game_from_turn
from game.ui.brush import Brush
from game.ui.screens import starting
from game.ui.screens.page import Page, draw_sheet
from game.ui.screens.seating import draw_seats
from game.ui.widgets import BODY, Button

if TYPE_CHECKING:
    from game.ui.app import App

_PITCH = 54
_TERMS = (
    "This begins a new game, and the old one is not changed. The dice are the same, so the same orders would "
    "meet the same luck. Standing orders begin afresh."
)
_SECRETS = " The old game is not over: if you take the other side, you will see its secrets."
_STYLE = BODY._replace(size=18)


def start_name(turn: int) -> str:
    return f"the start of turn {turn}" if turn else "the set-up"


class TakingCommand(Page):
    def __init__(self, app: "App", game: Game, turn: int, side: str) -> None:
        """If the computer played every seat, those of `side` are offered to the player."""
        super().__init__(app)
        self._game, self._turn, self._players = game, turn, dict(game.players)
        if HUMAN not in self._players.values():
            self._players |= {seat: HUMAN for seat in self._players if side_of(seat) == side}

    @property
    def _sheet(self) -> FRect:
        return self.centred(780, 380 + _PITCH * len(self._players))

    def enter(self) -> None:
        self.add_buttons(self._sheet, [Button("Back", self.back), Button("Begin", self._begin)])

    def paint(self, brush: Brush) -> None:
        room = draw_sheet(brush, self._sheet, "Take command", f"From {start_name(self._turn)}")
        seats = FRect(room.topleft, (room.w, 64 + _PITCH * len(self._players)))
        draw_seats(brush, seats, self._game.battle.rules.id, self._players)
        words = _TERMS + _SECRETS * self._game.match.keeps_secrets
        brush.paragraph(words, room.move_to(top=seats.bottom), _STYLE)

    def _begin(self) -> None:
        starting.start(self.app, game_from_turn(self._game, self._turn, self._players))
