"""Memory over long play: ten battles in a row, and one to its end. Run alone, it prints the first as JSON."""

import json
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.window import FRAME, at_the_menu, children_of, open_in, peak_memory

if TYPE_CHECKING:
    import pygame

    from game.ui.app import App

_ROUNDS = 2  # of all five
_TURNS, _COMMANDS = 2, 12  # A battle is left after so many turns, or commands from the computer.
_PATIENCE = 300  # seconds for one battle


def ten_battles() -> dict[str, float]:
    """In megabytes, which are 0 where the system does not say, but for `children` and `objects`.

    `after N` is the window's resident size back at the menu. The first round loads each battle's code and fills
    its caches, so `growth` is what the second round adds. `peak` is of the window and its children, added up.
    `objects` is the percentage that the second round adds to Python's live blocks, without the gaps between them.
    """
    from game.rules import BATTLES
    from game.storage.games import new_game
    from game.ui.screens.menu import Menu

    window, app = at_the_menu()
    sizes, blocks, peak, children = [], [], 0.0, 0
    for seed, battle in enumerate(list(BATTLES) * _ROUNDS):
        open_in(window, app, new_game(battle, seed))
        app.tidy()
        _play_a_little(window, app)
        peak = max(peak, peak_memory(os.getpid()))
        app.show(Menu(app))
        app.frame([], 0)
        window.flip()
        app.tidy()
        sizes.append(_resident())
        blocks.append(sys.getallocatedblocks())
        children = max(children, len(children_of(os.getpid())))
    app.close()
    figures = {f"after {number}": size for number, size in enumerate(sizes, 1)}
    fifth = len(BATTLES) - 1
    growth = {"growth": sizes[-1] - sizes[fifth], "objects": 100 * (blocks[-1] / blocks[fifth] - 1)}
    return figures | growth | {"peak": peak, "children": children}


def whole_battle(battle: str) -> dict[str, float]:
    """Two veterans are watched. `peak` is as above; `shared` counts the libraries' pages once, at the end."""
    from game.storage.games import new_game
    from game.ui.play.screen import Play

    window, app = at_the_menu()
    game = new_game(battle, 1)
    game.players |= dict.fromkeys(game.players, "veteran")
    app.show(Play(app, game))
    while game.match.decisions:
        if app.failed:
            raise RuntimeError(f"{battle} has failed at turn {game.match.turn}")
        app.frame([], 1)
        window.flip()
        app.tidy()
        time.sleep(FRAME)
    shared = _resident() + sum(map(_private, children_of(os.getpid())))
    figures = {"peak": peak_memory(os.getpid()), "shared": shared}
    app.close()
    return figures


def _play_a_little(window: "pygame.Window", app: "App") -> None:
    """The person presses the gold button, and skips the showing of what follows."""
    import pygame

    from game.ui.play.screen import Play

    play, began = app.screens[0], time.monotonic()
    assert isinstance(play, Play)
    session, match = play.session, play.game.match

    def enough() -> bool:
        answers = sum(entry.seat not in session.hands for entry in match.history)
        return not match.decisions or answers >= _COMMANDS or (answers > 0 and match.turn > _TURNS)

    while not enough() or play.ground.refining:
        if app.failed or time.monotonic() - began > _PATIENCE:
            raise RuntimeError(f"{match.rules.id} has failed or stuck at turn {match.turn}")
        key = pygame.K_RETURN if session.hand and not enough() else pygame.K_SPACE
        app.frame([pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode="")], 0.1)
        window.flip()
        time.sleep(0.05)


def _resident() -> float:
    sizes = Path("/proc/self/statm")
    return int(sizes.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if sizes.exists() else 0


def _private(process: int) -> float:
    """What is resident, less what is mapped from files."""
    _, resident, mapped, *_ = Path("/proc", str(process), "statm").read_text().split()
    return (int(resident) - int(mapped)) * os.sysconf("SC_PAGE_SIZE") / 2**20


if __name__ == "__main__":
    print(json.dumps(ten_battles()))
