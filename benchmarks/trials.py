"""One timed trial, printed as JSON. It imports late, since the imports are part of what is timed."""

import json
import math
import os
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pygame

    from game.storage.saves import Game
    from game.ui.app import App
    from game.ui.play.playback import Moment
    from game.ui.play.screen import Play

_FRAMES = 900
_MOVES = ("move", "march", "give")
_FRAME = 1 / 60
_PAIRS = 40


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


def _heaviest(battle: str, seed: int = 1) -> "tuple[Game, list[Moment]]":
    """From a veterans' game: the first side's move with most on the board, and the largest move of each kind.

    In a battle that has weather, it is a move in the rain.
    """
    from game.ai.levels import play_one
    from game.engine.events import apply_changes
    from game.engine.match import Match
    from game.storage.games import new_game
    from game.ui.play.playback import Moment

    game = new_game(battle, seed)
    match, side = game.match, game.match.rules.sides[0]
    scene, heard, most, heaviest = match.scene(side), len(match.events), 0, match.snapshot()
    while match.decisions:
        decision, before, pieces = match.decisions[0], match.snapshot(), len(match.scene(side))
        play_one(match, decision.seat, "veteran")
        moving = decision.side == side and match.history[-1].command.kind in _MOVES
        if moving and getattr(before.state, "raining", True) and pieces > most:
            most, heaviest = pieces, before
    if not most:
        return _heaviest(battle, seed + 1)
    moments = []
    for event in match.seen_by(side, heard):
        moments.append(Moment(scene, scene := apply_changes(scene, event.changes.get(side, {})), event, 0))
    kinds = ([each for each in moments if each.event and each.event.kind == kind] for kind in _MOVES)
    largest = [
        max(alike, key=lambda m: sum(m.before.get(k) != m.after[k] for k in m.after)) for alike in kinds if alike
    ]
    game.match = Match.resume(match.rules, match.seed, heaviest, match.history, match.events, match.turn_starts)
    return game, largest


def _paced(window: "pygame.Window", app: "App", count: int, before: Callable[[int], None]) -> list[float]:
    """The milliseconds that each of so many frames takes, with the rest of each sixtieth left to the painter."""
    import pygame

    times = []
    for frame in range(count):
        start = time.perf_counter()
        before(frame)
        app.frame(pygame.event.get(), _FRAME)
        window.flip()
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(max(0, _FRAME - times[-1] / 1000))
    return times


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def frames(battle: str) -> dict[str, float]:
    from game.ui.play.screen import Play

    window, app = _at_the_menu()
    game, moves = _heaviest(battle)
    _open(window, app, game)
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
    previews = _previews(play)
    roaming = _paced(window, app, _FRAMES, roam)
    camera.reset()
    moving = _paced(window, app, 240 * len(moves), replay)
    playback.moment = rest
    megabytes = _peak_memory(os.getpid())
    app.close()
    figures = {"mean": statistics.mean(roaming), "p95": _p95(roaming), "moving": _p95(moving)}
    return figures | {"preview": _p95(previews), "megabytes": megabytes}


def _previews(play: "Play") -> list[float]:
    """The milliseconds to work out each preview, as a piece of each company is dragged round the camera's view."""
    hand, seen, times = play.session.hand, play.camera.action, []
    assert hand is not None
    for presence in play.front.presences(play.session.playback.moment.scene):
        if presence.side == 0 and hand.grab(presence.place):
            for step in range(60):
                across, down = 0.25 * math.cos(step / 3), 0.3 * math.sin(step / 5)
                start = time.perf_counter()
                hand.intent((seen.centerx + seen.w * across, seen.centery + seen.h * down), dragging=True)
                times.append(1000 * (time.perf_counter() - start))
    hand.cancel()
    return times


def _peak_memory(process: int) -> float:
    """The peak resident sizes of a process and its children, added up. 0 where the system does not say."""
    folder = Path("/proc", str(process))
    if not folder.exists():
        return 0
    peak = next(line for line in (folder / "status").read_text().splitlines() if line.startswith("VmHWM"))
    children = [int(child) for path in folder.glob("task/*/children") for child in path.read_text().split()]
    return int(peak.split()[1]) / 1024 + sum(map(_peak_memory, children))


def games(battle: str, level: str, count: str) -> dict[str, float]:
    """The median game, and how long a level takes over all its commands of one step."""
    from game.ai.levels import play_one
    from game.engine.match import Match
    from game.storage.games import new_game

    rules, times, steps = new_game(battle).battle.rules, [], []
    for seed in range(int(count)):
        match, began = Match(rules, seed), time.perf_counter()
        while match.decisions:
            step, start = (match.turn, match.decisions[0]), time.perf_counter()
            while match.decisions and (match.turn, match.decisions[0]) == step:
                play_one(match, step[1].seat, level)
            steps.append(time.perf_counter() - start)
        times.append(time.perf_counter() - began)
    return {"seconds": statistics.median(times), "longest": max(steps), "p95": _p95(steps)}


def jobs() -> dict[str, float]:
    """The time of one ladder with two jobs, as a share of its time with one."""
    from game import ladder

    times = []
    for count in (1, 2):
        start = time.perf_counter()
        ladder("camerone", "veteran", "recruit", pairs=_PAIRS, jobs=count)
        times.append(time.perf_counter() - start)
    return {"percent": 100 * times[1] / times[0]}


if __name__ == "__main__":
    launched, name, *battle = sys.argv[1:]
    trials: dict[str, Callable[..., dict[str, float]]]
    trials = {"open": opening, "frames": frames, "games": games, "jobs": jobs}
    print(json.dumps(menu(float(launched)) if name == "menu" else trials[name](*battle)))
