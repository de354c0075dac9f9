"""What is kept when the program itself goes wrong."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.folders import user_folder

if TYPE_CHECKING:
    from game.storage.games import Game


def note(details: str) -> Path | None:
    """Adds to the log of failures, and says where that is. None if it cannot be written."""
    path = user_folder() / "failures.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"--- {datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
        return path
    return None


def report(error: Exception, game: "Game | None") -> str:
    """Saves the battle, logs the failure, and returns what to tell the player."""
    message = f"Something went wrong inside the program ({type(error).__name__}: {str(error)[:200]})."
    if game:
        from game.storage.saves.autosave import write_crash_save

        try:
            message += f" Your battle is saved, as it stood at the failure, in {write_crash_save(game)}"
        except Exception as second:
            message += f" The battle could not be saved ({second}); its last autosave is untouched."
    if log := note("".join(traceback.format_exception(error))):
        message += f" \N{EM DASH} the details are in {log}"
    return message
