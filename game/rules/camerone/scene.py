"""The battle as pieces to draw. Events carry these, so each record may gain fields only at its end."""

from typing import NamedTuple

from game.engine.events import Scene
from game.rules.camerone import french_moves
from game.rules.camerone.state import FRENCH, MEXICANS, Arm, Duty, State


class Clock(NamedTuple):
    turn: int
    phase: str


class Tally(NamedTuple):
    infantry_pool: int
    cavalry_pool: int
    reproaches: int
    hospital: str


class ManPiece(NamedTuple):
    section: str  # none for a prisoner
    rounds: int
    wounds: int
    armed: bool
    spent: bool  # has used his move
    crossing: str
    fate_turn: int


class Crowd(NamedTuple):
    mounted: int
    foot: int
    dismounted: int
    snipers: int
    crossing: int
    on_top: int
    working: int
    way: str  # a link that some of them are crossing

    @property
    def men(self) -> int:
        return self.mounted + self.foot + self.dismounted + self.snipers


class Place(NamedTuple):
    loopholes: int
    blaze: str
    fallen: int


class Lurking(NamedTuple):
    section: str
    snipers: int


def scenes(state: State) -> dict[str, Scene]:
    scene: Scene = {
        "clock": Clock(state.turn, state.phase),
        "tally": Tally(state.infantry_pool, state.cavalry_pool, len(state.wronged), state.hospital),
    }
    for man in state.men:
        spent = french_moves.has_moved(state, man)
        scene[f"man/{man.id}"] = (
            man.section,
            man.rounds,
            man.wounds,
            man.armed,
            spent,
            man.crossing,
            man.fate_turn,
        )
    for name in state.mexicans:
        scene[f"crowd/{name}"] = _crowd(state, name)
    for name in state.terms.sections:
        place = state.loopholes.get(name, 0), state.blazes.get(name, ""), state.fallen.get(name, 0)
        if any(place):
            scene[f"place/{name}"] = place
    scene.update((f"barricade/{name}", ()) for name in state.barricades)
    scene.update((f"breach/{name}", ()) for name in state.breaches)
    if not state.lurking:
        return {FRENCH: scene, MEXICANS: scene}
    return {
        FRENCH: scene,
        MEXICANS: scene | {"lurking": Lurking(state.lurking, state.terms.scenario.mexicans.snipers)},
    }


def _crowd(state: State, section: str) -> Crowd:
    arms = dict.fromkeys(Arm, 0)
    crossing = on_top = working = 0
    way = ""
    for band in state.bands(section):
        arms[band.arm] += band.count
        on_top += band.count * band.on_top
        working += band.count * (band.duty is Duty.WORKING)
        if band.crossing:
            crossing, way = crossing + band.count, way or band.crossing
    return Crowd(
        arms[Arm.MOUNTED], arms[Arm.FOOT], arms[Arm.DISMOUNTED], arms[Arm.SNIPER], crossing, on_top, working, way
    )
