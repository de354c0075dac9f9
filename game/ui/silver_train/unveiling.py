"""The ambush with all secrets open, put together from what each side saw."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.engine.events import Event, Scene, pieces
from game.rules.silver_train import tracks
from game.rules.silver_train.scene import Clock, Trace
from game.rules.silver_train.state import IN_PLAY, NOBODY, Fate, Figure
from game.rules.silver_train.terms import Terms


def open_record(terms: Terms, events: Sequence[Event]) -> list[Event]:
    """Each side is told of a turn's movement, and of a spotting, separately. Here each is told once."""
    found = [replace(event, text="") if event.kind == "spotted" and not event.roll else event for event in events]
    moves = [at for at, event in enumerate(events) if event.kind == "move"]
    for first, second in zip(moves[::2], moves[1::2], strict=False):
        found[first] = _as_one(terms, events[first], events[second])
        found[second] = replace(events[second], text="", changes={})
    return found


def _as_one(terms: Terms, first: Event, second: Event) -> Event:
    filmed: dict[int, dict[str, list[tracks.Track]]] = {}
    for event in (first, second):
        for track in tracks.read(event.facts.get("tracks")):
            filmed.setdefault(track.figure, {}).setdefault(str(event.facts.get("viewer")), []).append(track)
    best = [
        seen.get(terms.side_of(figure), []) if figure not in terms.loads else max(seen.values(), key=_watched)
        for figure, seen in filmed.items()
    ]
    told = first if first.facts.get("moved") else second
    facts = told.facts | {"tracks": tracks.written([track for each in best for track in each]), "viewer": ""}
    return replace(told, facts=facts, seen_by=None, changes=first.changes | second.changes)


def _watched(stretches: Sequence[tracks.Track]) -> int:
    """For how many ticks a figure was seen, and not merely heard."""
    return sum(1 + each.glimpses[-1].tick - each.glimpses[0].tick for each in stretches if each.look != "b")


def open_scene(terms: Terms, scenes: Mapping[str, Scene], before: Scene) -> Scene:
    """Men and groups as their own side knows them. The clock comes from the first scene."""
    found: Scene = {"clock": pieces(next(iter(scenes.values())), "clock", Clock)[0]._replace(viewer="")}
    for side, scene in scenes.items():
        for key, piece in scene.items():
            kind, _, name = key.partition("/")
            if kind == "group" or (kind == "figure" and int(name) not in terms.loads):
                found |= {key: piece} if terms.side_of(int(name)) == side else {}
    for number in terms.loads:
        if load := _load(terms, number, scenes, before):
            found[f"figure/{number}"] = load
    return found


def _load(terms: Terms, number: int, scenes: Mapping[str, Scene], before: Scene) -> Figure | None:
    """As its holder knows it; or else as it is seen; or else lying where it was last known to be."""
    key = f"figure/{number}"
    seen = {side: Figure._make(scene[key]) for side, scene in scenes.items() if key in scene}
    for side, load in seen.items():
        if load.fate not in IN_PLAY or (load.holder != NOBODY and terms.side_of(load.holder) == side):
            return load
    if seen or key not in before:
        return next(iter(seen.values()), None)
    load = Figure._make(before[key])
    if load.holder == NOBODY:
        return load
    marks = (f"trace/{number}", f"bell/{number}")
    traces = [Trace._make(scene[mark]) for scene in scenes.values() for mark in marks if mark in scene]
    last = max(traces, key=lambda each: each.turn, default=load)
    fate = Fate.AFOOT if load.fate == Fate.AFOOT else Fate.DROPPED
    return load._replace(x=last.x, y=last.y, fate=fate, holder=NOBODY)
