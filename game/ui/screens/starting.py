"""The ways into a battle. The menu imports this, so the rules are imported only when they are needed."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.errors import FileError
from game.wording import unknown

if TYPE_CHECKING:
    from game.storage.games import Game
    from game.ui.app import App


def start(app: "App", game: "Game") -> None:
    """Opens a battle in place of all else. One that has not begun opens on its briefing."""
    from game.ui.play.screen import Play

    def show() -> None:
        play = Play(app, game)
        app.show(play)
        if not game.match.history:
            play.show_briefing()

    app.leave(show)


def playable(path: Path) -> "Game":
    """Raises FileError if the save is damaged, or names a player that there is not."""
    from game.storage.saves.reading import read_save

    game = read_save(path)
    check_players(path, game)
    return game


def check_players(path: Path, game: "Game") -> None:
    """Storage knows nothing of levels, so a save's are checked here."""
    from game.ai.levels import HUMAN, levels

    known = [HUMAN, *levels(game.battle.rules.id)]
    for seat, player in game.players.items():
        if player not in known:
            raise FileError(path, f"the player of {seat}: {unknown('level', player, known)}")


def open_save(app: "App", path: Path) -> None:
    """Raises FileError, leaving whatever is on the screen as it was."""
    start(app, playable(path))


def learn(app: "App") -> None:
    """Opens the guided battle."""
    from game.ui.fronts import guided
    from game.ui.play.screen import Play

    begin, lessons = guided()
    app.leave(lambda: app.show(Play(app, begin(), lessons)))


def replay(app: "App", game: "Game", viewer: str | None = None) -> None:
    """Lays the replay viewer over whatever is on the screen. `viewer` is the side that is at it, if one is."""
    from game.ui.replay.screen import Replay

    app.push(Replay(app, game, viewer))
