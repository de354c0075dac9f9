"""The battle as pieces to draw. Events carry these, so each record may gain fields only at its end.

The keys are `clock`, `tally`, `man:ID` (a `Figure`: a Texan or a loose Mexican), `gun:ID` (a `Gun`), `unit:ID` (a
`Unit`, with its column and ladder), `gate:ID` (there once it is open) and `fallen:X,Y` (a `Heap`).
"""

from functools import lru_cache
from typing import NamedTuple

from game.engine.events import Scene
from game.rules.alamo.state import MEXICANS, TEXANS, State


class Clock(NamedTuple):
    turn: int
    wave: int
    phase: str
    dice_left: int
    allowance: int
    quiet_turns: int


class Tally(NamedTuple):
    texans: int
    mexicans: int  # on the table
    mexicans_lost: int
    mexicans_fled: int
    zapadores_wave: int


@lru_cache(maxsize=2048)
def man_key(figure: int) -> str:
    return f"man:{figure}"


def scenes(state: State) -> dict[str, Scene]:
    on_table = len(state.loose) + sum(unit.outside for unit in state.units.values())
    scene: Scene = {
        "clock": Clock(state.turn, state.wave, state.phase, state.dice_left, state.allowance, state.quiet_turns),
        "tally": Tally(len(state.texans), on_table, state.mexicans_lost, state.mexicans_fled, state.zapadores_wave),
    }
    scene.update(state.fallen)
    for figures in state.texans, state.loose:
        scene.update(zip(map(man_key, figures), figures.values(), strict=True))
    scene.update({f"gun:{gun.id}": gun for gun in state.guns})
    scene.update({f"unit:{unit.id}": unit for unit in state.units.values()})
    scene.update({f"gate:{gate}": (gate,) for gate in state.open_gates})
    return {TEXANS: scene, MEXICANS: scene}
