"""The ambush as pieces to draw, for each side. Events carry these, so each record may gain fields only at its end.

The keys are `clock`, `figure/ID` (a `Figure`), `group/ID` (a `Group`), `bell/ID` and `trace/ID` (a `Trace`).
"""

from typing import NamedTuple

from game.engine.events import Scene
from game.rules.silver_train.state import IN_PLAY, SIDES, State
from game.rules.silver_train.view import known_figures


class Clock(NamedTuple):
    turn: int
    phase: str
    raining: bool
    viewer: str  # empty once all is shown


class Trace(NamedTuple):
    """A figure that is only heard, or where one was last seen."""

    id: int
    x: int
    y: int
    turn: int
    group: int


def scene_of(state: State, side: str) -> Scene:
    """The same from a side's view as from the state."""
    known, figures = state.knows[side], known_figures(state, side)
    scene: Scene = {"clock": Clock(state.turn, state.phase, state.raining, "" if state.over else side)}
    heard = () if state.over else known.heard
    scene.update({f"figure/{number}": figure for number, figure in figures.items() if number not in heard})
    groups = state.groups.values() if state.over else (*state.groups_of(side), *known.groups.values())
    scene.update({f"group/{group.id}": group for group in groups})
    for number, figure in known.figures.items():
        if figure.fate in IN_PLAY and (number in heard or number not in figures):
            trace = Trace(number, figure.x, figure.y, known.when[number], figure.group)
            scene[f"{'bell' if number in heard else 'trace'}/{number}"] = trace
    return scene


def scenes(state: State) -> dict[str, Scene]:
    return {side: scene_of(state, side) for side in SIDES}
