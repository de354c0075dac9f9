"""Telling the player when a battle or its result could not be kept, and letting him try again."""

from functools import partial
from typing import TYPE_CHECKING

from game.storage.errors import FileError
from game.storage.games import Game
from game.storage.record import note_result
from game.ui.brush import Action
from game.ui.play.session import Session
from game.ui.screens.dialogs import Dialog
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


def tell_of_autosave(app: "App", session: Session, save_by_name: Action) -> bool:
    """Says whether there was a failure to tell of."""

    def again() -> None:
        session.autosaver.try_again(session.game)
        if not tell_of_autosave(app, session, save_by_name):
            app.tell("Saved", "The autosave is working again.")

    if problem := session.autosaver.problem():
        words = f"{problem}. Earlier saves are untouched. Save lets you choose another folder."
        answers = [Button("Close", None), Button("Save", save_by_name), Button("Try again", again)]
        app.push(Dialog(app, "The autosave failed", words, answers))
    return problem is not None


def keep_result(app: "App", game: Game) -> None:
    try:
        note_result(game)
    except FileError as error:
        answers = [Button("Close", None), Button("Try again", partial(keep_result, app, game))]
        app.push(Dialog(app, "Your record", f"{error}.", answers))
