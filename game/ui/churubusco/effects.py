"""How events look on the map."""

from collections.abc import Sequence

from game.engine.events import Event
from game.ui.brush import Brush, Point
from game.ui.churubusco.layout import Layout, Token
from game.ui.play.camera import Camera
from game.ui.play.effects import draw_result, draw_steel, draw_volley
from game.ui.play.marks import Arrow, Target, along
from game.ui.theme import VERMILION

MOVES = ("move", "leader_move", "retreat", "advance")
_FATES = {  # the word, and whether it is harm
    "disorder": ("disordered", True),
    "loss": ("a loss", True),
    "eliminated": ("destroyed", True),
    "rout": ("routs", True),
    "captured": ("captured", True),
    "leader_lost": ("a leader falls", True),
    "hold": ("holds the wall", False),
    "rally": ("rallies", False),
    "return": ("re-forms", False),
    "balk": ("no assault", False),
}


def _hexes(event: Event, fact: str) -> list[int]:
    parts = str(event.facts.get(fact) or "").split(",")
    return [int(part) for part in parts if part.isdecimal() and int(part)]


def focus(layout: Layout, event: Event) -> Point | None:
    hexes = _hexes(event, "hex") or _hexes(event, "path")
    return layout.centre(hexes[-1]) if hexes else None


def in_motion(before: Layout, events: Sequence[Event], travelled: float) -> dict[Token, Point]:
    found = {}
    for event in (event for event in events if event.kind in MOVES):
        leader = event.kind == "leader_move"
        token = Token(int(event.facts.get("leader" if leader else "unit") or 0), leader)
        hexes = [*([before.hex_of[token]] if token in before.hex_of else []), *_hexes(event, "path")]
        if hexes:
            found[token] = along([before.centre(here) for here in hexes], travelled)
    return found


def draw(brush: Brush, camera: Camera, layout: Layout, event: Event, progress: float) -> None:
    place, sources = focus(layout, event), [layout.centre(here) for here in _hexes(event, "hexes")]
    if place is None:
        return
    outcome = event.roll.outcome if event.roll else ""
    if event.kind == "fire":
        Target(place, 0.56).draw(brush, camera)
        draw_volley(brush, camera, sources, place, progress, 0.5 if event.facts.get("guns") else 0.36)
        words = outcome if outcome == "no effect" else "cohesion check" if outcome[:1] == "d" else "hit"
        draw_result(brush, camera, place, words, words == "hit", progress)
    elif event.kind in ("assault", "shock"):
        for source in sources:
            Arrow((along([source, place], 0.25), along([source, place], 0.8)), colour=VERMILION).draw(brush, camera)
        if event.kind == "shock":
            draw_steel(brush, camera, place, progress)
            draw_result(brush, camera, place, outcome, True, progress)
    elif event.kind in _FATES:
        draw_result(brush, camera, place, *_FATES[event.kind], progress)
    elif event.kind == "check":
        draw_result(brush, camera, place, outcome, outcome != "passes", progress)
