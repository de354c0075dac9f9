"""The battle as pieces to draw. Events carry these, so each record may gain fields only at its end.

The keys are `clock`, `cup`, `drawn`, `acting` (brigades), `entries`, `unit:ID` (a `Unit`), `leader:ID` (a `Leader`)
and `brigade:ID` (a `Standing`).
"""

from functools import cache
from typing import NamedTuple

from game.engine.events import Scene
from game.rules.churubusco.state import MEXICANS, US, State


class Clock(NamedTuple):
    turn: int
    phase: str
    crossed: int


@cache
def keys(kind: str, count: int) -> tuple[str, ...]:
    return tuple(f"{kind}:{number}" for number in range(count))


def scenes(state: State) -> dict[str, Scene]:
    scene: Scene = {
        "clock": Clock(state.turn, state.phase, state.crossed),
        "cup": state.cup,
        "drawn": state.drawn,
        "acting": state.acting,
        "entries": state.entries,
    }
    scene.update(zip(keys("unit", len(state.units)), state.units, strict=True))
    scene.update(zip(keys("leader", len(state.leaders)), state.leaders, strict=True))
    scene.update(zip(keys("brigade", len(state.brigades)), state.brigades, strict=True))
    return {US: scene, MEXICANS: scene}
