"""No command: the window, on the main menu."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.outcomes import Refusal

if TYPE_CHECKING:
    from game.storage.games import Game


def run(arguments: Namespace) -> int:
    return open_window(None)


def open_window(game: "Game | None") -> int:
    from game.ui import app
    from game.ui.display import NoDisplay

    try:
        return app.run(game)
    except NoDisplay as error:
        advice = 'With no display, "simulate" has the computer play a battle and "picture" draws one.'
        raise Refusal(f"{str(error).rstrip('.')}. {advice}") from error
