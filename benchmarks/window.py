"""A window to time, and the battles and scenes to time it in. It imports late, since imports are timed too."""

import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pygame

    from game.storage.games import Game
    from game.ui.app import App
    from game.ui.play.playback import Moment

FRAME = 1 / 60
_MOVES = ("move", "march", "give")


def at_the_menu() -> "tuple[pygame.Window, App]":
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


def open_in(window: "pygame.Window", app: "App", game: "Game") -> None:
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
        app.tidy()
        time.sleep(0 if ready else FRAME)


def heaviest(battle: str, seed: int = 1) -> "tuple[Game, list[Moment]]":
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
    scene, heard, most, fullest = match.scene(side), len(match.events), 0, match.snapshot()
    while match.decisions:
        decision, before, pieces = match.decisions[0], match.snapshot(), len(match.scene(side))
        play_one(match, decision.seat, "veteran")
        moving = decision.side == side and match.history[-1].command.kind in _MOVES
        if moving and getattr(before.state, "raining", True) and pieces > most:
            most, fullest = pieces, before
    if not most:
        return heaviest(battle, seed + 1)
    moments = []
    for event in match.seen_by(side, heard):
        moments.append(Moment(scene, scene := apply_changes(scene, event.changes.get(side, {})), event, 0))
    kinds = ([each for each in moments if each.event and each.event.kind == kind] for kind in _MOVES)
    largest = [
        max(alike, key=lambda m: sum(m.before.get(k) != m.after[k] for k in m.after)) for alike in kinds if alike
    ]
    game.match = Match.resume(match.rules, match.seed, fullest, match.history, match.events, match.turn_starts)
    return game, largest


def peak_memory(process: int) -> float:
    """The peak resident sizes of a process and its children, added up. 0 where the system does not say."""
    folder = Path("/proc", str(process))
    if not folder.exists():
        return 0
    peak = next(line for line in (folder / "status").read_text().splitlines() if line.startswith("VmHWM"))
    return int(peak.split()[1]) / 1024 + sum(map(peak_memory, children_of(process)))


def children_of(process: int) -> list[int]:
    lists = Path("/proc", str(process)).glob("task/*/children")
    return [int(child) for path in lists for child in path.read_text().split()]
