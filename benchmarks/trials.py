"""One timed trial, printed as JSON. It imports late, since the imports are part of what is timed."""

import json
import math
import os
import statistics
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pygame

    from game.storage.saves import Game
    from game.ui.app import App

_FRAMES = 900
_GAMES = 15
_FRAME = 1 / 60


def _at_the_menu() -> "tuple[pygame.Window, App]":
    from game.ui.app import App
    from game.ui.display import NoDisplay, open_window

    try:
        window = open_window()
    except NoDisplay:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        sys.modules["pygame"].display.quit()
        window = open_window()
    window.size = 1920, 1080
    app = App(window.get_surface())
    app.frame([], 0)
    window.flip()
    return window, app


def _open(window: "pygame.Window", app: "App", game: "Game") -> None:
    """Until the painted ground is on the screen."""
    from game.ui.play.screen import Play

    game.players |= {seat: "veteran" for seat in game.players if seat != game.match.decisions[0].seat}
    play = Play(app, game)
    app.show(play)
    ready = False
    while not ready:
        ready = play.ground.ready
        app.frame([], 0)
        window.flip()
        time.sleep(0 if ready else _FRAME)


def menu(launched: float) -> dict[str, float]:
    _at_the_menu()
    return {"seconds": time.time() - launched, "window": os.environ.get("SDL_VIDEODRIVER") != "dummy"}


def opening(battle: str) -> dict[str, float]:
    window, app = _at_the_menu()
    start = time.perf_counter()
    from game.storage.games import new_game

    _open(window, app, new_game(battle, 1))
    seconds = time.perf_counter() - start
    app.close()
    return {"seconds": seconds}


def _heaviest(battle: str) -> "Game":
    """The moment of a veterans' game at which there is most on the board."""
    from game.ai.levels import play_one
    from game.engine.match import Match
    from game.storage.games import new_game

    game = new_game(battle, 1)
    match, most, heaviest = game.match, 0, game.match.snapshot()
    while match.decisions:
        if (pieces := len(match.scene(match.rules.sides[0]))) > most:
            most, heaviest = pieces, match.snapshot()
        play_one(match, match.decisions[0].seat, "veteran")
    game.match = Match.resume(match.rules, match.seed, heaviest, match.history, match.events, match.turn_starts)
    return game


def frames(battle: str) -> dict[str, float]:
    """The camera circles, and zooms a notch every tenth frame, in to the closest view and out again."""
    import pygame

    from game.ui.play.screen import Play

    window, app = _at_the_menu()
    _open(window, app, _heaviest(battle))
    play, times = app.screens[0], []
    assert isinstance(play, Play)
    for frame in range(_FRAMES):
        start = time.perf_counter()
        play.camera.pan(12 * math.cos(frame / 25), 12 * math.sin(frame / 25))
        if frame % 10 == 0:
            play.camera.zoom(-1 if frame // 80 % 2 else 1, play.camera.area.center)
        app.frame(pygame.event.get(), _FRAME)
        window.flip()
        times.append(time.perf_counter() - start)
        time.sleep(max(0, _FRAME - times[-1]))
    megabytes = _peak_memory(os.getpid())
    app.close()
    p95 = statistics.quantiles(times, n=20)[-1]
    return {"mean": 1000 * statistics.mean(times), "p95": 1000 * p95, "megabytes": megabytes}


def _peak_memory(process: int) -> float:
    """The peak resident sizes of a process and its children, added up. 0 where the system does not say."""
    folder = Path("/proc", str(process))
    if not folder.exists():
        return 0
    peak = next(line for line in (folder / "status").read_text().splitlines() if line.startswith("VmHWM"))
    children = [int(child) for path in folder.glob("task/*/children") for child in path.read_text().split()]
    return int(peak.split()[1]) / 1024 + sum(map(_peak_memory, children))


def games(battle: str) -> dict[str, float]:
    from game.ai.levels import play_out
    from game.engine.match import Match
    from game.storage.games import new_game

    rules, times = new_game(battle).battle.rules, []
    for seed in range(_GAMES):
        start = time.perf_counter()
        play_out(Match(rules, seed), dict.fromkeys(rules.seats, "veteran"))
        times.append(time.perf_counter() - start)
    return {"seconds": statistics.median(times)}


if __name__ == "__main__":
    launched, name, *battle = sys.argv[1:]
    trials = {"open": opening, "frames": frames, "games": games}
    print(json.dumps(menu(float(launched)) if name == "menu" else trials[name](*battle)))
