"""One timed trial, printed as JSON. It imports late, since the imports are part of what is timed."""

import json
import math
import os
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from benchmarks import baselines
from benchmarks.window import FRAME, at_the_menu, heaviest, open_in, peak_memory

if TYPE_CHECKING:
    import pygame

    from game.ui.app import App

_FRAMES = 900
_PAIRS = 40


def menu(launched: float) -> dict[str, float]:
    at_the_menu()
    return {"seconds": time.time() - launched, "window": os.environ.get("SDL_VIDEODRIVER") != "dummy"}


def bare_window(launched: float) -> dict[str, float]:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    baselines.bare_window()
    return {"seconds": time.time() - launched}


def bare_frame() -> dict[str, float]:
    """In a process of its own, since beside the window's painter it takes twice as long."""
    return {"milliseconds": baselines.bare_frame()}


def opening(battle: str) -> dict[str, float]:
    window, app = at_the_menu()
    start = time.perf_counter()
    from game.storage.games import new_game

    open_in(window, app, new_game(battle, 1))
    seconds = time.perf_counter() - start
    app.close()
    return {"seconds": seconds}


def _paced(window: "pygame.Window", app: "App", count: int, before: Callable[[int], None]) -> list[float]:
    """The milliseconds that each of so many frames takes, with the rest of each sixtieth left to the painter."""
    import pygame

    times = []
    for frame in range(count):
        start = time.perf_counter()
        before(frame)
        app.frame(pygame.event.get(), FRAME)
        window.flip()
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(max(0, FRAME - times[-1] / 1000))
    return times


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def frames(battle: str) -> dict[str, float]:
    from game.ui.play.screen import Play

    window, app = at_the_menu()
    game, moves = heaviest(battle)
    open_in(window, app, game)
    play = app.screens[0]
    assert isinstance(play, Play)
    camera, playback, rest = play.camera, play.session.playback, play.session.playback.moment

    def roam(frame: int) -> None:
        """The camera circles, and zooms a notch every tenth frame, in to the closest view and out again."""
        camera.pan(12 * math.cos(frame / 25), 12 * math.sin(frame / 25))
        if frame % 10 == 0:
            camera.zoom(-1 if frame // 80 % 2 else 1, camera.area.center)

    def replay(frame: int) -> None:
        playback.moment = replace(moves[frame // 240], progress=frame % 80 / 84)

    while play.ground.refining:  # The painter would take its share of the time.
        _paced(window, app, 1, lambda frame: None)
    roaming = _paced(window, app, _FRAMES, roam)
    camera.reset()
    moving = _paced(window, app, 240 * len(moves), replay)
    playback.moment = rest
    megabytes = peak_memory(os.getpid())
    app.close()
    return {"p95": _p95(roaming), "moving": _p95(moving), "megabytes": megabytes}


def games(battle: str, level: str, count: str) -> dict[str, float]:
    """The median game, and how long a level takes over all its commands of one step."""
    from game.ai.levels import play_one
    from game.engine.match import Match
    from game.storage.games import new_game

    rules, times, steps, baseline = new_game(battle).battle.rules, [], [], baselines.chess_game()
    for seed in range(int(count)):
        match, began = Match(rules, seed), time.perf_counter()
        while match.decisions:
            step, start = (match.turn, match.decisions[0]), time.perf_counter()
            while match.decisions and (match.turn, match.decisions[0]) == step:
                play_one(match, step[1].seat, level)
            steps.append(time.perf_counter() - start)
        times.append(time.perf_counter() - began)
    baseline = (baseline + baselines.chess_game()) / 2
    return {"seconds": statistics.median(times), "baseline": baseline, "longest": max(steps), "p95": _p95(steps)}


def jobs() -> dict[str, float]:
    """The time of one ladder with two jobs, as a share of its time with one."""
    from game import ladder

    times = []
    for count in (1, 2):
        start = time.perf_counter()
        ladder("camerone", "veteran", "recruit", pairs=_PAIRS, jobs=count)
        times.append(time.perf_counter() - start)
    return {"percent": 100 * times[1] / times[0]}


def _trial(name: str) -> Callable[..., dict[str, float]]:
    if name in ("memory", "whole"):
        from benchmarks.memory import ten_battles, whole_battle

        return ten_battles if name == "memory" else whole_battle
    if name in ("previews", "autosave", "idle"):
        from benchmarks import responses

        return cast(Callable[..., dict[str, float]], getattr(responses, name))
    own: dict[str, Callable[..., dict[str, float]]] = {
        "open": opening,
        "blits": bare_frame,
        "frames": frames,
        "games": games,
        "jobs": jobs,
    }
    return own[name]


if __name__ == "__main__":
    launched, name, *arguments = sys.argv[1:]
    launches = {"menu": menu, "window": bare_window}
    print(json.dumps(launches[name](float(launched)) if name in launches else _trial(name)(*arguments)))
