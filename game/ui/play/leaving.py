"""Knowing whether a battle has gone on since it was saved by name, and asking before it is left."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.storage.saves.autosave import BATTLES_KEPT
from game.ui.brush import Action
from game.ui.play.session import Session
from game.ui.screens.dialogs import Dialog
from game.ui.screens.save_as import SaveAs
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_TITLE = "Leave this battle?"
_AUTOSAVED = (
    "As it now stands it has no named save. Continue will take up its autosave, "
    f"which is kept until you have played {BATTLES_KEPT + 1} other battles."
)
_LOST = "The autosave is failing, so all that you have done since you last saved will be lost."


class Leaving:
    def __init__(self, app: "App", session: Session, on_saving: Callable[[], None]) -> None:
        self._app, self._session, self._on_saving = app, session, on_saving
        self._kept = self._orders()

    def _orders(self) -> list[object]:
        """Those that people have given. The computer's can be had again."""
        return [entry for entry in self._session.match.history if entry.seat in self._session.hands]

    def save(self, then: Action | None = None) -> None:
        self._app.push(SaveAs(self._app, self._session.game, self._saved, then))

    def _saved(self) -> None:
        self._kept = self._orders()
        self._on_saving()

    def warn(self, leave: Action) -> bool:
        session, top = self._session, self._app.screens[-1]
        session.autosave()
        session.autosaver.close()
        failing = session.autosaver.failing
        if self._orders() == self._kept or not (session.match.decisions or failing):
            return False
        if isinstance(top, Dialog) and top.title == _TITLE:
            self._app.pop()
        answers = [Button("Stay", None), Button("Save first", partial(self.save, leave)), Button("Leave", leave)]
        self._app.push(Dialog(self._app, _TITLE, _LOST if failing else _AUTOSAVED, answers))
        return True
