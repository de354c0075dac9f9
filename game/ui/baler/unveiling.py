"""The raid with all secrets open, put together from what each side saw."""

from collections.abc import Mapping

from game.engine.events import Scene, pieces
from game.rules.baler.scene import Clock
from game.rules.baler.state import side_of_piece
from game.rules.baler.terms import Terms


def open_scene(terms: Terms, scenes: Mapping[str, Scene]) -> Scene:
    """Each thing as its owner knows it. What belongs to neither comes from the first scene."""
    first = next(iter(scenes))
    found = {
        key: piece
        for side, scene in scenes.items()
        for key, piece in scene.items()
        if (_owner(terms, key) or first) == side
    }
    return found | {"clock": pieces(found, "clock", Clock)[0]._replace(viewer="")}


def _owner(terms: Terms, key: str) -> str | None:
    kind, _, name = key.partition(":")
    if kind == "piece":
        return side_of_piece(int(name))
    if kind == "unit":
        return terms.companies[int(name)].side
    return name.rpartition(",")[2] if kind == "litter" else None
